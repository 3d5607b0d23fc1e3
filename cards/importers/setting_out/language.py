"""Tells the language of a text, and finds that language's phrases in it."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from cards.load.files import LAYOUTS
from cards.load.languages import languages, words_of
from cards.load.yaml_file import read_own_yaml
from cards.style.icon_words import icon_for_name

WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 20_000  # characters that show a language
_LEAST_COMMON_WORDS = 2
_LEAST_SHARE = 0.12  # of a text's words; prose has about a third, and a language that we do not know a few by chance
_NOTHING = "(?!)"


class ProseWords(NamedTuple):
    """The words by which one language's prose is set out. layouts/languages/en.yaml describes them."""

    language: str
    common: frozenset[str]
    abbreviations: frozenset[str]
    has_ordinals: bool
    agreement: str
    endings: re.Pattern[str]
    weak_endings: re.Pattern[str]
    itself: re.Pattern[str]
    no_endings: re.Pattern[str]
    ending_labels: re.Pattern[str]
    effect_labels: re.Pattern[str]
    sequels: re.Pattern[str]
    deciding: re.Pattern[str]
    ranks: re.Pattern[str]
    conditions: re.Pattern[str]
    no_conditions: re.Pattern[str]
    harm: re.Pattern[str]
    measures: re.Pattern[str]
    scores: re.Pattern[str]


def language_of(text: str) -> str:
    """Return the code of a text's language, or an empty string if its words do not tell."""
    words = Counter(word.lower() for word in WORD.findall(text[:_SAMPLE]) if not word[1:].isupper())  # "CE" is a code
    found = {language: common & words.keys() for language, common in _common_words().items()}
    uses = {language: sum(words[word] for word in common) for language, common in found.items()}
    best = max(found, key=lambda language: (len(found[language]), uses[language]))
    # "a", "no" and the "s" of "it's" do not speak against English.
    telling = found[best] if best == "en" else {word for word in found[best] - found["en"] if len(word) > 1}
    if len(telling) < _LEAST_COMMON_WORDS or uses[best] < _LEAST_SHARE * words.total():
        return ""
    return best


def language_of_names(names: list[str]) -> str:
    """Return the language that knows the most of some rules' names, for a list too terse to have common words."""
    known = {language: sum(bool(icon_for_name(name, language)) for name in names) for language in languages()}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= known["en"] + _LEAST_COMMON_WORDS else "en"


@cache
def prose_words(language: str) -> ProseWords:
    """Return a language's words. One that has no file finds nothing by them."""
    words = words_of(language)
    prose, signs = words.get("prose", {}), words.get("signs", {})
    common = _common_words().get(language, frozenset())

    def phrases(key: str) -> re.Pattern[str]:
        return _pattern(prose.get(key, "").split(", "), common)

    inflections = ["", *words.get("inflections", "").split()]
    measures = [unit + ending for unit in signs.get("measures", "").split() for ending in inflections]
    return ProseWords(
        language=language,
        common=common,
        abbreviations=frozenset(prose.get("abbreviations", "").split()),
        has_ordinals="ordinals" in prose,
        agreement=prose.get("agreement", ""),
        endings=phrases("endings"),
        weak_endings=phrases("weak endings"),
        itself=phrases("itself"),
        no_endings=phrases("no endings"),
        ending_labels=phrases("ending labels"),
        effect_labels=phrases("effect labels"),
        sequels=phrases("sequels"),
        deciding=phrases("deciding"),
        ranks=phrases("ranks"),
        conditions=phrases("conditions"),
        no_conditions=phrases("no conditions"),
        harm=phrases("harm"),
        measures=_pattern(measures, common),
        scores=re.compile("|".join(signs.get("scores", "").split()) or _NOTHING),
    )


@cache
def _common_words() -> dict[str, frozenset[str]]:
    table = read_own_yaml(LAYOUTS / "common-words.yaml")
    return {str(language): frozenset(words.split()) for language, words in table.items()}


def _pattern(phrases: list[str], common: frozenset[str]) -> re.Pattern[str]:
    """Match any of the phrases as whole words, the longest first."""
    telling_word = rf"(?!(?:{'|'.join(sorted(common))})\b)[^\W\d_]+"
    meanings = {"*": r"[^\W\d_]*", "_": telling_word, "~": r"\S+(?:\s\S+){0,3}?", "^": "^", "'": "['’]", " ": r"\s"}
    meanings["$"] = r"(?=[.,;!)]|$)"
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    choices = ("".join(meanings.get(letter) or re.escape(letter) for letter in phrase) for phrase in longest_first)
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices) or _NOTHING})(?!\w)", re.IGNORECASE)
