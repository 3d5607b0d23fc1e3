"""Finds the titles that are not marked as headings: in capitals, decorated, in bold, or run into the text."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.importers.kinds import kind_named
from cards.importers.tables.evidence import LeadIn, is_list_rolled
from cards.importers.tables.ranges import ranges_by_weight
from cards.importers.text.figures import as_paragraph, opens_spell
from cards.importers.text.markup import literal, plain
from cards.importers.text.passages import PagePassage
from cards.importers.vocabulary import means

LONGEST_TITLE = 60

_ORNAMENT = r"[=*~_#+<>\[\]•◆◇■□●★☆❖✦✧§¶─═—–-]"
_DECORATED = re.compile(
    rf"(?P<before>(?:{_ORNAMENT} ?){{0,40}}+) *+(?P<words>.*?) *(?P<after>(?:{_ORNAMENT} ?){{0,40}})",
)
_SPACED_CAPITALS = re.compile(r"(?:[^\W\d_] {1,3}){2,}[^\W\d_]")
_SOURCE_LINE = re.compile(r"[(\[]?([^\W\d]{2,12}) ?:")
_PAGE_NUMBER = re.compile(r"(?i)(?:p|pp|pg|page|s)\.? ?[0-9][-–0-9]*")
ALL_BOLD = re.compile(r"(\*{2,3})[^*\n]+\1:?")
_BOLD_RUN_IN = re.compile(r"(\*{2,3})(?P<name>[^*\n]{2,50}?)(?:[:.]\1|\1 ?[:.–—-]|\1\\\n)\s*(?P<text>\S.*)", re.S)
_PLAIN_RUN_IN = re.compile(r"(?P<name>[^\W\d][^.:!?,*\t\n]{1,38}?)(?::| [-–—]) +(?P<text>\S.*)", re.S)
_STOPPED_RUN_IN = re.compile(r"(?P<name>[^\W\d][^.:!?,*\t\n]{2,38})\. +(?P<text>[^\Wa-z].*)", re.S)
_SENTENCE = re.compile(r"\S+ .*[.!?:]", re.S)
_AFTER_FIRST_LINE = re.compile(r"\\\n|(?<=\w\*\*) (?=\*\w)")  # Markdown runs a bold line and an italic one together
_WORD = re.compile(r"[^\W\d_]+")
_MOST_WORDS = 7
_MOST_RUN_IN_WORDS = 4
MOST_STEPS = 5  # a longer numbered list is a table, or a list of rules
_FEWEST_PLAIN_TITLES = 3  # lines that nothing sets off, where nothing says that the page is a list
_LONG_LIST = 15  # so many run-ins in one section are a list of rules, whatever its title

Titles = dict[int, tuple[str, str]]  # by the position of a passage: the name that it opens with, and its other text


class MarkedTitle(NamedTuple):
    """A line that stands out as a title."""

    words: str
    is_decorated: bool  # or else only in capitals


def marked_title(line: str) -> MarkedTitle | None:
    """Read a line of plain text such as "== Fire ==", "Fire ¶" or "FIRE" as a title."""
    found = _DECORATED.fullmatch(line) if len(line) <= 2 * LONGEST_TITLE and "\t" not in line else None
    if not found:
        return None
    before, words, after = found["before"].strip(), found["words"], found["after"].strip()
    if _SPACED_CAPITALS.fullmatch(words) and words.isupper():
        words = " ".join(word.replace(" ", "") for word in words.split("  "))
    if len(words) > LONGEST_TITLE or not any(map(str.isalpha, words)) or is_source_line(words):
        return None
    if (before and after) or after.endswith("¶") or before.startswith(("#", "§")):
        return MarkedTitle(words, True)
    is_figures = len(re.findall(r"[0-9]+", words)) > 1 or ": " in words  # "AC 12 HP 7"
    is_short = len(words.split()) <= _MOST_WORDS and sum(map(str.isalpha, words)) > 2
    if words.isupper() and is_short and not (before or is_figures or words.endswith((",", ".", ";"))):
        return MarkedTitle(words.removesuffix(":"), False)
    return None


def is_source_line(words: str) -> bool:
    """Say whether a line only tells where a text is from, as "Source: Core Rules" and "p. 167" do."""
    labelled = _SOURCE_LINE.match(words)
    return bool(labelled and means(labelled[1], "source")) or bool(_PAGE_NUMBER.fullmatch(words))


def opens_with_name(line: str) -> bool:
    """Say whether a line of plain text reads "Name: what it does"."""
    found = _PLAIN_RUN_IN.fullmatch(line)
    return bool(found and _is_run_in_name(found["name"]))


def is_name(words: str) -> bool:
    """Say whether a line could be a title, by its own words."""
    is_sentence = words.endswith((".", ",", ";", "!")) and not words.endswith("...")
    opens_well = words[:1].isalnum() and not words[0].islower()
    return opens_well and len(words) <= LONGEST_TITLE and not (is_sentence or "\t" in words or is_source_line(words))


def has_capitals(words: str) -> bool:
    """Say whether all but the small words start with a capital, as in an English title."""
    return all(not word[0].islower() or len(word) < 4 for word in words.split())


def is_short_name(words: str) -> bool:
    """Say whether a few words are a name such as "Out of action", and no sentence such as "You fall"."""
    first, *others = words.split()
    return len(others) < _MOST_RUN_IN_WORDS - 1 and not first[0].islower() and not means(first, "pronoun")


def is_part_label(words: str) -> bool:
    """Say whether words such as "Effect" or "Actions" can head a part of a rule."""
    return means(words, "part", "outcome")


def names_list(title: str) -> bool:
    """Say whether a title such as "Appendix A: Conditions" or "Estados alterados" stands over a list of rules."""
    words = _WORD.findall(title) or [""]
    return means(words[-1], "glossary") or (len(words) == 2 and means(words[0], "glossary") and words[1].islower())


def heads_outcomes(title: str, below: PagePassage) -> bool:
    """Say whether a title such as "Climb test" stands over a table of success and failure."""
    has_outcomes = any(means(cell.words, "outcome") for row in below.rows[:2] for cell in row[:1])
    return has_outcomes and any(means(word, "test") for word in _WORD.findall(title))


def are_numbered_rules(texts: Sequence[str], lead: LeadIn) -> bool:
    """Say whether the items of a numbered list are each a rule with its name, such as the diseases of a chapter."""
    if len(texts) <= MOST_STEPS or not kind_named(lead.title):
        return False
    if not all(_run_in(text, may_be_stopped=True) for text in texts):
        return False
    return not is_list_rolled(ranges_by_weight([1] * len(texts)), lead)


def with_titles_found(passages: list[PagePassage], name: str, level: int, is_whole_file: bool) -> list[PagePassage]:
    """Return a section's passages with headings for its unmarked titles, if it is plainly a list of rules.

    `name` and `level` are those of its own heading, and the level is 0 if it has none.
    """
    is_glossary = names_list(name)
    is_untitled = is_whole_file and not level
    first_line = plain(passages[0].text) if passages and passages[0].kind == "paragraph" else ""
    if is_untitled and is_name(first_line) and names_list(first_line) and not passages[0].secret:
        rules = with_titles_found(passages[1:], first_line, 1, is_whole_file)
        if rules != passages[1:]:
            return _split(passages[:1], {0: (first_line.removesuffix(":"), "")}, 1) + rules
    if spells := _opening_names(passages, lambda _, below: opens_spell(below)):
        return _split(passages, spells, level + 1)
    lines = _distinct_titles(_title_lines(passages))
    if len(lines) >= (2 if is_glossary or is_whole_file else _LONG_LIST) or (lines and is_untitled):
        return _split(passages, lines, level + 1)
    if numbered := _numbered_names(passages, name):
        return _split(passages, numbered, level + 1)
    if is_glossary or is_untitled:
        names = _distinct_titles(_opening_names(passages, _titles_prose))
        if len(names) >= (2 if is_glossary else _FEWEST_PLAIN_TITLES):
            return _split(passages, names, level + 1)
    is_list = is_glossary or is_untitled or (is_whole_file and name.lower().endswith("s"))
    run_ins = _distinct_titles(_run_ins(passages, may_be_stopped=False))
    if len(run_ins) < 2 and (is_glossary or is_untitled):
        run_ins = _distinct_titles(_run_ins(passages, may_be_stopped=True))
    # One name is enough where it comes first, or after the introduction to a list.
    opens_list = (is_untitled and 0 in run_ins) or (is_whole_file and is_glossary and (0 in run_ins or 1 in run_ins))
    if opens_list or len(run_ins) >= (2 if is_list else _LONG_LIST):
        return _split(passages, run_ins, level + 1)
    return passages


def with_labels_in_bold(prose: list[PagePassage], is_spell: bool) -> list[PagePassage]:
    """Set in bold the labels that open a rule's paragraphs, such as "At Higher Levels.", where pasting lost it."""
    labels = {}
    for position, passage in enumerate(prose):
        found = _STOPPED_RUN_IN.fullmatch(passage.text) if passage.kind == "paragraph" else None
        if found and _is_run_in_label(found["name"]):
            labels[position] = passage._replace(text=f"**{found['name']}.** {found['text']}")
    if len(labels) < 2 and not is_spell:  # one alone may be a short sentence
        return prose
    return [labels.get(position, passage) for position, passage in enumerate(prose)]


def _is_run_in_label(words: str) -> bool:
    is_in_capitals = _is_run_in_name(words) and has_capitals(words) and not means(words.split()[0], "pronoun")
    return words[-1].isalnum() and (is_in_capitals or is_part_label(words))


def _opening_names(passages: list[PagePassage], is_title: Callable[[str, list[str]], bool]) -> Titles:
    """Find the paragraphs whose first line is a name, and is a title by `is_title`, given the texts below it."""
    found = {}
    for position, passage in enumerate(passages):
        first_line, rest = [*_AFTER_FIRST_LINE.split(passage.text, maxsplit=1), ""][:2]
        below = [rest, *(each.text for each in passages[position + 1 : position + 3])]
        if passage.kind != "paragraph" or passage.secret or len(first_line) > 2 * LONGEST_TITLE:
            continue
        name = plain(first_line)
        if is_name(name) and is_title(name, list(filter(None, below))):
            found[position] = name, rest
    return found


def _titles_prose(name: str, below: list[str]) -> bool:
    is_bare_name = name[-1].isalpha() and ":" not in name and _is_run_in_name(name) and has_capitals(name)
    return is_bare_name and any(plain(text).endswith((".", "!", ":")) for text in below[:1])


def _title_lines(passages: list[PagePassage]) -> Titles:
    """Find the paragraphs that are only a title, with prose below. One over a table is its caption."""
    found = {}
    for position, (passage, below) in enumerate(pairwise(passages)):
        if passage.kind != "paragraph" or passage.secret or below.kind in ("table", "heading"):
            continue
        words = plain(passage.text)
        if len(words) > LONGEST_TITLE or words.endswith((".", ",", ";")):
            continue
        if title := marked_title(words):
            found[position] = title.words, ""
        elif ALL_BOLD.fullmatch(passage.text) and not is_source_line(words):
            found[position] = words.removesuffix(":"), ""
    return found


def _numbered_names(passages: list[PagePassage], title: str) -> Titles:
    items = {position: each for position, each in enumerate(passages) if each.marker not in ("", "-")}
    above = " ".join(plain(each.text) for each in passages[: min(items, default=0)][-2:])
    if not are_numbered_rules([item.text for item in items.values()], LeadIn(title, above)):
        return {}
    found = {position: _run_in(item.text, may_be_stopped=True) for position, item in items.items() if not item.secret}
    return {position: name for position, name in found.items() if name}


def _run_ins(passages: list[PagePassage], may_be_stopped: bool) -> Titles:
    """Find the names that open paragraphs, or else those that open the items of a list."""
    in_paragraphs, in_items = {}, {}
    for position, passage in enumerate(passages):
        if passage.secret:
            continue
        has_list_below = any(below.marker for below in passages[position + 1 : position + 2])
        if passage.kind == "paragraph" and has_list_below and _is_lone_label(passage.text):
            in_paragraphs[position] = plain(passage.text).rstrip(": "), ""
        elif passage.kind == "paragraph" and (found := _run_in(passage.text, may_be_stopped)):
            in_paragraphs[position] = found
        elif (passage.marker, passage.level) == ("-", 1) and (found := _run_in(passage.text, may_be_stopped=False)):
            in_items[position] = found
    return in_paragraphs if len(_distinct_titles(in_paragraphs)) > 1 or 0 in in_paragraphs else in_paragraphs | in_items


def _is_lone_label(markup: str) -> bool:
    return markup.endswith(":") and is_name(markup[:-1]) and is_short_name(markup) and has_capitals(markup)


def _run_in(markup: str, may_be_stopped: bool) -> tuple[str, str] | None:
    """Part "Dazed: You lose a turn" into a name and a text. Only in a list can a plain "Dazed." be known as one."""
    found = _BOLD_RUN_IN.fullmatch(markup) or _PLAIN_RUN_IN.fullmatch(markup)
    if not found and may_be_stopped:
        found = _STOPPED_RUN_IN.fullmatch(markup)
    if not found:
        return None
    name, text = plain(found["name"]), found["text"]
    is_phrase = text[0].isalpha() and " " in text and not has_capitals(text)
    if not (is_phrase or _SENTENCE.match(text)):
        return None
    if found.re is _STOPPED_RUN_IN and (not is_short_name(name) or any(map(str.isdigit, name))):
        return None
    return (name, text) if found.re is _BOLD_RUN_IN or _is_run_in_name(name) else None


def _is_run_in_name(name: str) -> bool:
    return len(name.split()) <= _MOST_RUN_IN_WORDS and not name[:1].islower()


def _distinct_titles(found: Titles) -> Titles:
    """A label such as "Effect", or one that comes again and again, names a part of a rule."""
    counts = Counter(name.casefold() for name, _ in found.values())
    distinct = {}
    for position, (name, text) in found.items():
        if name and counts[name.casefold()] == 1 and not (is_part_label(name) or means(name, "source", "name", "kind")):
            distinct[position] = name, text
    return distinct


def _split(passages: list[PagePassage], titles: Titles, level: int) -> list[PagePassage]:
    split = []
    for position, passage in enumerate(passages):
        if position not in titles:
            split.append(passage)
            continue
        name, text = titles[position]
        split.append(PagePassage("heading", passage.place, literal(name), level))
        if text:
            split.append(PagePassage("paragraph", passage.place, as_paragraph(text)))
    return split
