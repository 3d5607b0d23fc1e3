"""Reads ranges of rolls as other people write them, even those that a spreadsheet turned into dates."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import pairwise

from cards.dice.ranges import DASHES, Range, parse_range
from cards.importers.vocabulary import vocabulary

_LONGEST_RANGE = 60  # characters
# Spellings that only books and spreadsheets use, each with ours.
_RESPELLINGS = [
    (re.compile(r"(?<=[0-9])(?:\.0|[.:)%])$"), ""),
    (re.compile(r"(?<=[0-9]) *(?:--+(?= *[1-9])|~|bis|à) *(?=[0-9])"), "-"),
    (re.compile(r"(?<=[0-9]) *(?:or|&) *(?=[0-9])"), ","),
    (re.compile(r"^([1-9]) *- *0$"), r"\1-10"),  # a ten-sided die shows 0
]
_TWO_NUMBERS = re.compile(r"[0-9] +[0-9]")
_DATE_SERIAL = re.compile(r"[34][0-9]{4}")  # days since 1900, for the years 1982 to 2036
_DAY_ZERO = date(1899, 12, 30)
_LAST_DAY = 31
_DATE_WITH_MONTH_NAME = re.compile(
    r"(?:(?P<before>[0-9]{1,2})[-./ ]{1,2})?(?P<month>[^\W\d]{3,9})\.?"
    r"(?:[-./ ](?P<after>[0-9]{1,2}|[0-9]{4}))?(?:[-, ]+[0-9]{2,4})?"
)
_FOOTNOTE_MARKS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹†‡]")  # "3¹" is no 31
_DATE_IN_FIGURES = re.compile(r"([0-9]{1,4})([-./])([0-9]{1,2})\2([0-9]{1,4})?(?:[ T][0:]+)?")


def typed_range(text: str) -> Range | None:
    """Return the range that a text spells, if it is one."""
    if len(text) > _LONGEST_RANGE:
        return None
    text = unicodedata.normalize("NFKC", _FOOTNOTE_MARKS.sub("", text)).translate(DASHES).strip(" '’=\"()[]").lower()
    for spelling, ours in _RESPELLINGS:
        text = spelling.sub(ours, text)
    return None if _TWO_NUMBERS.search(text) else parse_range(text)


def range_or_date(text: str) -> Range | None:
    """Return the range that a lone cell spells, or spelled before it became a date."""
    ranges, _ = read_ranges([text])
    return ranges[0]


def ranges_among(texts: Sequence[str]) -> list[Range]:
    """Return the ranges in a column, passing over the cells that hold none."""
    ranges, _ = read_ranges(texts)
    return [rolls for rolls in ranges if rolls]


def read_ranges(texts: Sequence[str]) -> tuple[list[Range | None], list[int]]:
    """Return the range in each cell of a column, and the positions of the cells that were dates."""
    ranges = [typed_range(text) for text in texts]
    dated = []
    for position, text in enumerate(texts):
        before = ranges[position - 1] if position else None
        next_roll = top(before) + 1 if before else 1
        may_be_date = not ranges[position] or (_DATE_SERIAL.fullmatch(text) and next_roll <= _LAST_DAY)
        spans = _spans_in_date(text) if may_be_date else []
        if spans:
            after = ranges[position + 1] if position + 1 < len(texts) else None
            last_roll = bottom(after) - 1 if after else None
            best = max(spans, key=lambda span: (span[0] == next_roll, span[1] == last_roll))
            ranges[position] = single_span(*best)
            dated.append(position)
        elif text == "0" and next_roll == 10:
            ranges[position] = single_span(10, 10)
    return ranges, dated


def _spans_in_date(text: str) -> list[tuple[int, int]]:
    """Ranges run upwards, so day and month may be in either order. "11-20" may also be November 2020."""
    parts = _date_parts(text)
    if not parts:
        return []
    month, day, year = parts
    low, high = sorted((month, day))
    spans = [(low, high)]
    if year and low == 1 and _two_digits(year) > high:
        spans.append((high, _two_digits(year)))
    return spans


def _date_parts(text: str) -> tuple[int, int, str] | None:
    """Return a date's month and day, in either order, and its year if it has one."""
    if _DATE_SERIAL.fullmatch(text):
        text = (_DAY_ZERO + timedelta(int(text))).isoformat()
    if named := _DATE_WITH_MONTH_NAME.fullmatch(text.translate(DASHES)):
        month, day = _month_number(named["month"]), named["before"] or named["after"]
        if not (month and day):
            return None
        return month, _two_digits(day), named["after"] if named["before"] else ""
    if figures := _DATE_IN_FIGURES.fullmatch(text):
        first, _, middle, last = figures.groups("")
        day, year = (last, first) if len(first) == 4 else (first, last)
        low, high = sorted((int(middle), int(day or 0)))
        if 0 < low <= 12 and high <= _LAST_DAY:
            return low, high, year
    return None


def _month_number(name: str) -> int:
    for number, spellings in enumerate(vocabulary()["months"], 1):
        if name.lower().startswith(tuple(spellings.split())):
            return number
    return 0


def _two_digits(year: str) -> int:
    return int(year) % 100 or 100


def single_span(low: int, high: int) -> Range:
    """Return the range from `low` to `high`."""
    return Range(((low, high),))


def bottom(rolls: Range) -> int:
    """Return a range's lowest roll."""
    return rolls.spans[0][0]


def top(rolls: Range) -> int:
    """Return a range's highest roll."""
    return rolls.spans[-1][1]


def is_span(rolls: Range) -> bool:
    """Say whether a range has more than one roll, which a mere row number never has."""
    return bottom(rolls) < top(rolls)


def follows(before: int, roll: int) -> bool:
    """Say whether `roll` is the next after `before`, on any die or on dice read as digits (16, then 21)."""
    if roll == before + 1:
        return True
    return before > 10 and before % 10 in (4, 6, 8) and roll % 10 == 1 and 0 < roll - before < 8


def tiling(ranges: Iterable[Range]) -> float:
    """Return the share of rows that start where the one before ends: near 1 even for a faulty roll table."""
    spans = sorted(span for rolls in ranges for span in rolls.spans)
    if len(spans) < 2:
        return 0
    touching = sum(follows(high, start) or low < high == start for (low, high), (start, _) in pairwise(spans))
    return touching / (len(spans) - 1)


def ranges_by_weight(weights: Iterable[int], first: int = 1) -> list[Range]:
    """Give each row as many rolls as its weight."""
    ranges = []
    for weight in weights:
        ranges.append(single_span(first, first + weight - 1))
        first += weight
    return ranges
