"""Finds the marks of other tools that are still in a draft, and would print as they were typed."""

import re
from bisect import bisect_left
from collections import Counter
from functools import cache
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.draft_texts import DraftText
from cards.importers.review.word_counts import PLAIN_WORDS
from cards.importers.source import ImportSource
from cards.importers.vocabulary import vocabulary

_OPENING = 12  # characters of a mark by which it is found again in the file, where a line may end inside it


class LeftMark(NamedTuple):
    """A mark that will print."""

    place: Place
    mark: str
    format: str  # that reads such marks, or "none"


def marks_left(texts: list[DraftText], source: ImportSource) -> list[LeftMark]:
    """Return each mark, at the line of the file where it stands."""
    formats = list(vocabulary()["leftovers"]["marks"])
    marks = [
        LeftMark(text.place, found[0], formats[found.lastindex - 1])
        for text in texts
        for found in _any_mark().finditer(text.words)
        if found.lastindex
    ]
    if not marks:
        return []
    places: dict[str, list[Place]] = {}
    for place, text in source.original_texts():
        for found in _any_mark().finditer(text):
            if found.lastindex:
                places.setdefault(found[0][:_OPENING], []).append(place)
    for same in places.values():
        same.sort()
    return _placed(marks, places)


def format_of_most(marks: list[LeftMark], tried: str) -> str:
    """Return the format, other than the one that was tried, which reads the most of the marks."""
    formats = Counter(mark.format for mark in marks if mark.format not in (tried, "none"))
    return max(formats, key=formats.__getitem__, default="")


def _placed(marks: list[LeftMark], places: dict[str, list[Place]]) -> list[LeftMark]:
    """Give each mark the next place where the file has it, from the first line of its rule or row on."""
    placed = []
    used: dict[str, int] = {}
    for mark in sorted(marks):
        opening = mark.mark[:_OPENING]
        same = places.get(opening, [])
        position = max(bisect_left(same, mark.place._replace(column=1)), used.get(opening, 0))
        used[opening] = position + 1
        is_found = position < len(same) and same[position].file == mark.place.file
        placed.append(mark._replace(place=same[position]) if is_found else mark)
    return sorted(placed)


@cache
def _any_mark() -> re.Pattern[str]:
    groups = ("|".join(patterns) for patterns in vocabulary()["leftovers"]["marks"].values())
    return re.compile(f"{PLAIN_WORDS}|({')|('.join(groups)})")
