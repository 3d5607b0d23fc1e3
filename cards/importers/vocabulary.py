"""Looks up the words in `words/`, by which importers recognise things. In a list, an earlier word wins."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cards.base.names import fold
from cards.load.yaml_file import read_own_yaml

_LONGEST_HEADING = 40


@cache
def vocabulary() -> Any:
    """Return all the files as one."""
    whole: dict[str, Any] = {"headings": {}}
    for path in sorted(Path(__file__).with_name("words").glob("*.yaml")):
        part = read_own_yaml(path)
        whole = whole | part | {"headings": whole["headings"] | part.get("headings", {})}
    return whole


def rank(heading: str, role: str) -> int | None:
    """Say how usual `heading` is for a role such as "name": 0 is the most usual, and None is not at all."""
    if len(heading) >= _LONGEST_HEADING:
        return None
    return _ranks(role).get(_folded(heading))


def means(heading: str, *roles: str) -> bool:
    """Say whether `heading` is a usual word for any of the roles."""
    return any(rank(heading, role) is not None for role in roles)


def spelled_out(code: str, table: str = "abbreviations") -> str:
    """Return the words for another tool's short code, or the code itself."""
    return str(vocabulary()[table].get(code, code))


@cache
def _ranks(role: str) -> dict[str, int]:
    words = vocabulary()["headings"][role].split(",")
    return {fold(word): position for position, word in enumerate(words)}


@lru_cache(maxsize=4096)
def _folded(heading: str) -> str:
    return fold(unicodedata.normalize("NFKC", heading).rstrip(":* "))
