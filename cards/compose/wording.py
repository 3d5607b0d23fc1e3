"""Our own wording, from `layouts/wording.yaml`: the nouns that follow their number, and the names of tests."""

from collections.abc import Collection
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from cards.base.labels import Labels
from cards.base.patterns import lazy_pattern
from cards.compose.blocks import Line, Tile, plain
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_own_yaml
from cards.rules.model import Pack

# A figure that came from a value, and the word after it. The word is empty where the figure ends its text.
CitedFigure = tuple[str, str]

_WORD = r"[^\W\d_]+"
COUNT = lazy_pattern(r"[+−]?(?:[0-9]*d[0-9]+(?: ?[-+−] ?[0-9]+)?|[0-9]+)")  # a whole number, or plain dice
_FIGURE_BEFORE_WORD = lazy_pattern(rf"(?<![\w.,–/])({COUNT.pattern})[ \u00a0]({_WORD})")
_EITHER_NUMBER = lazy_pattern(rf"((?:{_WORD} )?{_WORD})\((e?s|e?n|e)\)")  # "wound(s)", "Wunde(n)"
_NEXT_WORD = lazy_pattern(rf"({_WORD})(?:[ -]({_WORD}))?")
_RATE = lazy_pattern(rf"(?i)(?:{_WORD} ){{1,2}}(?:per|each|every|an?|for) ")
_TESTS = lazy_pattern(rf"(?i)(?:{_WORD} )?(?:test|attack)s?\b")
# "a 2 round delay" and "rank 2 attack" count nothing, but "each level 2 wounds" does.
_NO_COUNT = lazy_pattern(r"(?i)\b(?:an?|the|DC|page|(?<!each )(?<!per )(?:rank|level|tier|grade|stage)) $")


class _Wording(NamedTuple):
    forms: dict[str, tuple[str, str]]  # the singular and the plural, by either
    linking_words: frozenset[str]
    periods: frozenset[str]
    test_nouns: tuple[str, ...]  # in the singular, each after a space
    against: frozenset[str]
    not_tested: frozenset[str]
    states: frozenset[str]


@cache
def _wording() -> _Wording:
    tree = read_own_yaml(LAYOUTS / "wording.yaml")
    pairs = [(noun, f"{noun}s") for noun in tree["nouns"].split()]
    pairs += [(str(one), str(many)) for one, many in tree["irregular nouns"].items()]
    return _Wording(
        forms={form: pair for pair in pairs for form in pair},
        linking_words=frozenset(tree["linking words"].split()),
        periods=frozenset(tree["periods"].split()),
        test_nouns=tuple(f" {noun}" for noun in tree["test nouns"]),
        against=frozenset(tree["against"]),
        not_tested=frozenset(tree["not tested"].split()),
        states=frozenset(tree["states"].split()),
    )


def labels_of(pack: Pack) -> Labels:
    """The labels as the pack prints them: in its own translation, or else in English."""
    translations = tuple((str(english), str(own)) for english, own in pack.tree.get("labels", {}).items())
    return Labels(translations)


def count_nouns() -> list[str]:
    """The nouns that follow a figure in number, in both forms."""
    return list(_wording().forms)


def plural(name: str) -> str:
    """The English plural of a name, such as "misfortune dice". One that ends in no known noun stays as it is."""
    start, space, noun = name.rpartition(" ")
    return start + space + _in_number(noun, many=True)


def noun_forms(word: str, english: bool) -> tuple[str, str] | None:
    """The singular and the plural of a known English noun, or of any that is written as "Runde(n)" is."""
    if either := _EITHER_NUMBER.fullmatch(word):
        return either[1], either[1] + either[2]
    if english and word.lower() in _wording().periods:
        return word, f"{word}s"
    if english and word.lower() in _wording().forms:
        return _in_number(word, many=False), _in_number(word, many=True)
    return None


def name_of_test(skill: str, way: str, several: bool, say: Labels) -> str:
    """A test of a skill: "Climb test", or "Climb check" if its `way` of testing is called "check".

    A skill that names its test already, as "Recovery check" does, stays as it is.
    """
    label = "{scope} tests" if several else "{skill} test"
    is_translated = say(label) != label
    noun = say(label, skill="", scope="").strip(" -").casefold()
    if _names_test(skill):
        return skill.removesuffix("s") + "s" if several else skill
    before_against = takewhile(lambda word: word not in _wording().against, skill.lower().split())
    if not several and _names_test(" ".join(before_against)):
        return skill
    if several and not _takes_test_noun(skill):
        return skill
    if is_translated and noun and skill.casefold().endswith(noun):
        return skill
    if _names_test(way) and not is_translated:
        way_noun = way.lower().removesuffix("s")
        words = skill.split()
        # "Death" and "death save" make "Death save".
        words += [word for word in way_noun.split() if word not in skill.lower().split()]
        return " ".join(words) + ("s" if several else "")
    return say(label, skill=skill, scope=skill).strip()


def _names_test(words: str) -> bool:
    return f" {words.lower()}".removesuffix("s").endswith(_wording().test_nouns)


def _takes_test_noun(words: str) -> bool:
    """Tell a skill from what a penalty applies to as it stands: "attacks", "damage", "checks that need sight"."""
    wording = _wording()
    has_test_noun = any(f"{noun}s " in f" {words.lower()} " for noun in wording.test_nouns)
    return not has_test_noun and wording.not_tested.isdisjoint(words.lower().split())


def counted_name(figure: str, name: str) -> str:
    """Write "2 chaos ranks" or "1 failure carried over". A name that is no English plural gives nothing."""
    words = name.split()
    has_one_phrase = _wording().linking_words.isdisjoint(word.lower() for word in words)
    for place in (0, len(words) - 1) if has_one_phrase else (0,):
        forms = _wording().forms.get(words[place].lower())
        if forms and forms[1] == words[place].lower() and not figure.startswith("−"):
            words[place] = _in_number(words[place], many=figure != "1")
            return " ".join([figure, *words])
    return ""


def is_state(name: str) -> bool:
    """Whether one can be this: "Dead" or "Well", but not "Death" or "Recovery"."""
    return name.lower() in _wording().states


def agreeing_line(line: Line, cited: Collection[CitedFigure], english: bool) -> Line:
    """The line with the noun after each cited figure in the right number."""
    if not any(figure in span.text for figure, _ in cited for span in line):
        return line
    text = plain(line)
    for match in reversed(list(_FIGURE_BEFORE_WORD.finditer(text))):
        if match.groups() in cited and not _NO_COUNT.search(text, 0, match.start()):
            line = _agreeing_from(line, match.start(2), match[1], english)
    return line


def agreeing_effect(tile: Tile, cited: Collection[CitedFigure], english: bool) -> Tile:
    """The effect with the noun that starts its phrase in the number of its sign: "2 wounds"."""
    figure = "".join(span.text for span in tile.figure if not span.footnote)
    is_modifier = figure.startswith(("+", "−"))  # "−1 Agility tests" is no count of tests
    names_tests = _TESTS.match(plain(tile.caption))
    if (figure, "") not in cited or (is_modifier and names_tests):
        return tile
    return tile._replace(caption=_agreeing_from(tile.caption, 0, figure, english))


def agreeing_fact(tile: Tile, cited: Collection[CitedFigure], english: bool) -> Tile:
    """The same for a key figure, if it reads as a phrase: "2 wounds per star". Most are labels: "Spell level: 3"."""
    caption = plain(tile.caption)
    is_phrase = _RATE.match(caption) or _EITHER_NUMBER.match(caption)
    return agreeing_effect(tile, cited, english) if is_phrase else tile


def _agreeing_from(line: Line, start: int, figure: str, english: bool) -> Line:
    """Puts the noun at `start`, or the one after a single adjective, in the number of the figure."""
    text = plain(line)
    many = figure.lstrip("+−") != "1"
    if either := _EITHER_NUMBER.match(text, start):
        return _replaced(line, either.end(1), either.end(), either[2] if many else "")
    if not english:
        return line
    wording = _wording()
    for _ in range(2):
        word = _NEXT_WORD.match(text, start)
        if not word or word[1].lower() in wording.linking_words or text.startswith(("'", "’"), word.end(1)):
            break
        is_plural = wording.forms.get(word[1].lower(), ("", ""))[1] == word[1].lower()  # "arrows hit"
        ends_phrase = is_plural or word[2] is None or word[2].lower() in wording.linking_words
        if ends_phrase:
            return _replaced(line, start, word.end(1), _in_number(word[1], many))
        start = word.start(2)
    return line


def _in_number(noun: str, many: bool) -> str:
    forms = _wording().forms.get(noun.lower())
    if not forms:
        return noun
    form = forms[1] if many else forms[0]
    return form.upper() if noun.isupper() else noun[0] + form[1:]


def _replaced(line: Line, start: int, end: int, text: str) -> Line:
    """The line with a stretch of its text replaced, if that lies in one span of plain words."""
    offset = 0
    for index, span in enumerate(line):
        if offset <= start and end <= offset + len(span.text) and not (span.symbol or span.link):
            changed = span._replace(text=span.text[: start - offset] + text + span.text[end - offset :])
            return (*line[:index], changed, *line[index + 1 :])
        offset += len(span.text)
    return line
