"""Finds the kind of rule that a title speaks of, in any language that has a file in layouts/languages."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from cards.load.languages import languages, words_of
from cards.style.theme import load_theme

_TOO_GENERAL = {"rule", "table", "dice", "track", "effect"}  # words that any title may hold
_LONGEST_TITLE = 200  # characters; more are not looked at


class _KindWord(NamedTuple):
    kind: str
    is_plural: bool


def kind_named(title: str) -> str:
    """Return the kind that a title such as "Appendix A: Conditions" speaks of, if themes know it."""
    found = _last_kind_word(title)
    return found.kind if found else ""


def kind_meant(word: str) -> str:
    """Return the kind that this is nothing but another word for, as "Zustand" is for "condition"."""
    found = _kind_words().get(word.lower())
    return found.kind if found else ""


def names_a_group(title: str) -> bool:
    """Say whether a title speaks of several rules of a kind, as "Sample Diseases" does."""
    found = _last_kind_word(title)
    return bool(found and found.is_plural)


def _last_kind_word(title: str) -> _KindWord | None:
    words = ["", *re.findall(r"[^\W\d_]+", title[:_LONGEST_TITLE].lower())]
    known = _kind_words()
    for before, word in reversed(list(pairwise(words))):
        if found := known.get(f"{before} {word}") or known.get(word):
            return found
    return None


@cache
def _kind_words() -> dict[str, _KindWord]:
    known = {}
    for kind in {look.kind for look in load_theme("default").kinds} - _TOO_GENERAL:
        known[kind] = _KindWord(kind, False)
        known[f"{kind}s"] = _KindWord(kind, True)
    for language in languages():
        for kind, (singulars, plurals) in words_of(language)["kinds"].items():
            known |= {word: _KindWord(str(kind), False) for word in singulars.split(", ") if word}
            known |= {word: _KindWord(str(kind), True) for word in plurals.split(", ")}
    return known
