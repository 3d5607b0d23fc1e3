"""Finds running heads and page numbers."""

import re
from collections.abc import Sequence

from cards.importers.formats.pdf_pages.lines import TITLE_SIZE, PageLine

# As shares of the page's height:
_MARGIN = 0.15
_OUTER_MARGIN = 0.07  # where small type is never the text itself
_MOST_ROWS = 3
_USUAL_SIZE = 9  # points; a running head may be that large over smaller text
_SET_OFF = 1.8  # ems from one baseline to the next
_NUMBER = re.compile(r"[0-9]+")
_PAGE_NUMBER = re.compile(
    r"(?i)\W*(?:(?:page|seite|página|p\.) )?(?:[0-9]{1,4}|[ivx]{1,5})(?: ?(?:/|\w\w\w?) ?[0-9]+)?\W*"
)


def margin_rows(rows: Sequence[PageLine], height: float) -> list[PageLine]:
    """Return the rows at the head and foot of a page that are set off from its text."""
    found: list[PageLine] = []
    for inward in (rows, rows[::-1]):
        count = 0
        for position, row in enumerate(inward[:_MOST_ROWS], 1):
            if _MARGIN < row.baseline / height < 1 - _MARGIN:
                break
            following = inward[position : position + 1]
            if all(abs(each.baseline - row.baseline) > _SET_OFF * min(each.size, row.size) for each in following):
                count = position
        found += inward[:count]
    return found


def is_running(row: PageLine, height: float, nearby: Sequence[tuple[int, PageLine]], body_size: float) -> bool:
    """Judge a margin row. `nearby` has those of other pages, each with how many pages later it comes."""
    level = [(pages, other) for pages, other in nearby if abs(other.baseline - row.baseline) < row.size / 2]
    is_outer = not _OUTER_MARGIN < row.baseline / height < 1 - _OUTER_MARGIN
    is_title = row.size > TITLE_SIZE * max(body_size, _USUAL_SIZE)
    if _PAGE_NUMBER.fullmatch(row.text):
        return True
    if is_outer and not is_title and any(_PAGE_NUMBER.fullmatch(cell.text) for cell in row.cells):
        if len(row.cells) <= _MOST_ROWS and len(row.text) < 100 and not row.text.endswith("."):
            return True
    for pages, other in level:
        is_alike = _NUMBER.sub("", row.text) == _NUMBER.sub("", other.text)
        if row.text == other.text and (is_outer or not row.is_bold or len(row.cells) == 1):
            return True
        numbers = zip(_outer_numbers(row), _outer_numbers(other), strict=True)
        counts_pages = any(own and theirs and theirs - own == pages for own, theirs in numbers)
        if counts_pages and (not is_title and (is_alike or is_outer)):
            return True
    is_small = row.size * TITLE_SIZE < body_size
    return is_outer and not row.text.endswith(".") and (is_small or (bool(level) and not is_title and not row.is_bold))


def _outer_numbers(row: PageLine) -> list[int]:
    """Return the number that opens a row and the one that closes it, or 0."""
    words = row.text.split()
    return [int(word) if word.isdecimal() and len(word) < 5 else 0 for word in (words[0], words[-1])]
