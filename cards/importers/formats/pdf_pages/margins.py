"""Finds what only guides a reader through the book: running heads, page numbers and the contents list."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from cards.importers.formats.pdf_pages.lines import TITLE_SIZE, PageLine
from cards.importers.formats.pdf_pages.styles import TypeStyle
from cards.importers.vocabulary import means

# As shares of the page's height:
_MARGIN = 0.15
_NUMBER_MARGIN = 0.2  # TeX sets a page's number far from the edge
_OUTER_MARGIN = 0.07  # where small type is never the text itself
_MOST_ROWS = 3
_NUMBERED_ENTRIES = 0.7  # of a contents list; the others are wrapped
_MOST_PARTS = 3  # left, middle and right
_WIDEST_TITLE = 15  # ems, for a contents list
_USUAL_SIZE = 9  # points; a running head may be that large over smaller text
# In ems, from one baseline to the next:
_SET_OFF = 1.8
_FAR = 2.1
_TABLE_REACH = 5

_NUMBER = re.compile(r"[0-9]+")
_PAGE_NUMBER = re.compile(
    r"(?i)\W*(?:(?:page|seite|página|p\.) )?(?:[0-9]{1,4}|[ivx]{1,5})(?: ?(?:/|\w\w\w?) ?[0-9]+)?\W*"
)


class MarginRow(NamedTuple):
    """A row that may be a running head."""

    row: PageLine
    is_outer: bool  # near the paper's edge, and far from all other text


def margin_rows(rows: Sequence[PageLine], height: float) -> list[MarginRow]:
    """Return the rows at the head and foot of a page that are set off from its text."""
    found = []
    for inward in (rows, rows[::-1]):
        count = 0
        for position, row in enumerate(inward[:_MOST_ROWS], 1):
            following = inward[position : position + _MOST_ROWS]
            margin = _NUMBER_MARGIN if position == 1 and row.text.isdecimal() else _MARGIN
            if margin < row.baseline / height < 1 - margin or _is_table_row(row, following):
                break
            if _is_apart(row, following, _SET_OFF):
                count = position
        for row in inward[:count]:
            is_at_edge = not _OUTER_MARGIN < row.baseline / height < 1 - _OUTER_MARGIN
            found.append(MarginRow(row, is_at_edge and _is_apart(row, inward[: count + 1], _FAR)))
    return found


def _is_apart(row: PageLine, others: Sequence[PageLine], ems: float) -> bool:
    return all(
        abs(other.baseline - row.baseline) > ems * min(row.size, other.size) or other is row
        for other in others[: _MOST_ROWS + 1]
    )


def _is_table_row(row: PageLine, following: Sequence[PageLine]) -> bool:
    """Say whether a row starts and goes on where a row near it does."""
    for other in following:
        is_near = abs(other.baseline - row.baseline) < _TABLE_REACH * row.size and abs(other.size - row.size) < 0.5
        lined_up = sum(any(abs(cell.left - each.left) < 1 for each in other.cells[1:]) for cell in row.cells)
        if is_near and lined_up and (len(row.cells) == 1 or lined_up == len(row.cells) - 1):
            return True
    return False


def is_running(margin: MarginRow, nearby: Sequence[tuple[int, MarginRow]], body: TypeStyle) -> bool:
    """Judge a margin row. `nearby` has those of other pages, each with how many pages later it comes."""
    row, is_outer = margin
    level = [(pages, other) for pages, (other, _) in nearby if abs(other.baseline - row.baseline) < row.size / 2]
    is_table_heading = row.is_bold and len(row.cells) > 1 and not is_outer
    if _PAGE_NUMBER.fullmatch(row.text) or (not is_table_heading and any(row.text == other.text for _, other in level)):
        return True
    if row.size > TITLE_SIZE * max(body.size, _USUAL_SIZE):
        return False
    for pages, other in level:
        is_alike = _NUMBER.sub("", row.text) == _NUMBER.sub("", other.text)
        numbers = zip(_outer_numbers(row), _outer_numbers(other), strict=True)
        if (is_outer or (is_alike and not row.is_bold)) and any(
            own and theirs - own == pages for own, theirs in numbers
        ):
            return True
    if not is_outer or row.text.endswith(".") or len(row.cells) > _MOST_PARTS:
        return False
    has_number = any(_PAGE_NUMBER.fullmatch(cell.text) for cell in row.cells)
    return (
        has_number
        or row.size * TITLE_SIZE < body.size
        or (bool(level) and not row.is_bold and row.words[0].style != body)
    )


def contents_rows(rows: Sequence[PageLine]) -> list[PageLine]:
    """Return a title such as "Contents" and the rows under it, if most of those end in a page's number."""
    short = (at for at, row in enumerate(rows) if row.right - row.left < _WIDEST_TITLE * row.size)
    start = next((at for at in short if means(rows[at].text, "contents")), None)
    if start is None:
        return []
    title = rows[start]
    entries = list(takewhile(lambda row: row.size < title.size or row.text[-1].isdigit(), rows[start + 1 :]))
    while entries and not entries[-1].text[-1].isdigit():
        entries.pop()
    is_list = sum(row.text[-1].isdigit() for row in entries) > _NUMBERED_ENTRIES * len(entries)
    return [title, *entries] if is_list else []


def _outer_numbers(row: PageLine) -> list[int]:
    """Return the number that opens a row and the one that closes it, or 0."""
    words = row.text.split()
    return [int(word) if word.isdecimal() and len(word) < 5 else 0 for word in (words[0], words[-1])]
