"""Reads the words of each language, in layouts/languages."""

import re
from functools import cache

from cards.base.nodes import Map
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_own_yaml

_FOLDER = LAYOUTS / "languages"


def without_region(language: str) -> str:
    """Turn "pt-BR" into "pt". A pack that names no language is English."""
    return re.split("[-_]", language.lower())[0] or "en"


@cache
def languages() -> tuple[str, ...]:
    """List the languages that have a file."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@cache
def words_of(language: str) -> Map:
    """Return a language's file, or an empty mapping if it has none."""
    if language not in languages():
        return Map()
    return read_own_yaml(_FOLDER / f"{language}.yaml")


def stems(word: str, language: str) -> list[str]:
    """List a word as it is, and then without each inflection that it may have."""
    return [word, *(word.removesuffix(ending) for ending in _inflections(language) if word.endswith(ending))]


@cache
def _inflections(language: str) -> list[str]:
    return str(words_of(language).get("inflections", "")).split()
