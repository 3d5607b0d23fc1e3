"""A table of cells, as every format with rows and columns gives it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from cards.base.problems import Place
from cards.dice.ranges import Range
from cards.importers.pictures import FoundPicture
from cards.importers.size_limits import limit_columns, limit_count
from cards.importers.tables.dice import DIE, die_in, reach, without_die
from cards.importers.tables.ranges import ranges_among, ranges_by_weight, typed_range
from cards.importers.text.markup import from_plain, one_line, pipe_table
from cards.importers.vocabulary import means

LONGEST_HEADING = 40
_MEANS_EMPTY = ("", "-", "--", "–", "—")
_BETWEEN_WORDS = re.compile(r"_+|(?<=[a-z]{2})(?=[A-Z][a-z])")


class GridCell(NamedTuple):
    """One cell. `text` is what a reader sees in it."""

    place: Place
    text: str
    styled: str = ""  # the markup, where the format has its own
    date: str = ""  # year first, where a spreadsheet holds a date
    picture: FoundPicture | None = None
    inner: "tuple[tuple[GridCell, ...], ...]" = ()  # a table inside it; `styled` ends with its words
    gm: str = ""  # markup that belongs to it, for the game master only
    secret: bool = False  # its whole row is

    @property
    def markup(self) -> str:
        """The text as our markup."""
        return self.styled or from_plain(self.text)

    @property
    def words(self) -> str:
        """The text on one line."""
        return " ".join(self.text.split())

    @property
    def roll_text(self) -> str:
        """What to read as a range. A date's own format may hide the day or the year."""
        return self.date or self.text

    @property
    def filled(self) -> bool:
        """Whether it holds more than a dash."""
        return self.text not in _MEANS_EMPTY


Cells = tuple[GridCell, ...]


class CellGrid(NamedTuple):
    """One table. Every row is as wide as the header, whose cells are empty when it has none."""

    above: tuple[Cells, ...]  # the filled cells of each line over the header
    header: Cells
    rows: tuple[Cells, ...]

    @property
    def headings(self) -> list[str]:
        """The words of the header."""
        return [cell.words for cell in self.header]

    @property
    def place(self) -> Place:
        """The place of the first cell, by which the user's choices know the table."""
        return self.header[0].place

    def column(self, position: int) -> list[GridCell]:
        """Return a column's cells, without its heading."""
        return [row[position] for row in self.rows]

    def ranges(self, position: int) -> list[Range]:
        """Return the ranges that a column's cells spell."""
        return ranges_among([cell.roll_text for cell in self.column(position)])

    def only(self, columns: Sequence[int]) -> "CellGrid":
        """Return a grid of some of the columns."""
        header, *rows = (tuple(row[column] for column in columns) for row in (self.header, *self.rows))
        return CellGrid((), header, tuple(rows))

    def markup(self) -> str:
        """Return the grid as a table in a rule's text."""
        return pipe_table([[cell.markup for cell in row] for row in (self.header, *self.rows)])


def grid_of(rows: Sequence[Cells], headed: bool, above: Sequence[Cells] = ()) -> CellGrid:
    """Make a grid of rows of any length, without the columns that have no text."""
    rows = evened(rows)
    used = [column for column in range(len(rows[0])) if any(row[column].text or row[column].gm for row in rows)]
    kept = []
    for row in rows:
        cells = [row[column] for column in used]
        for column, cell in enumerate(row):
            if cell.picture and cells:  # a column of pictures has no text, so the cell on its left takes over
                heir = max(bisect_right(used, column) - 1, 0)
                cells[heir] = cells[heir]._replace(picture=cells[heir].picture or cell.picture)
        kept.append(tuple(cells))
    header = kept.pop(0) if headed else tuple(GridCell(cell.place, "") for cell in kept[0])
    return CellGrid(tuple(above), header, tuple(kept))


def evened(rows: Sequence[Cells]) -> list[Cells]:
    """Pad the rows to one width. A row with no cells stays so."""
    longest = max(rows, key=len)
    width = len(longest)
    limit_columns(width, longest[0].place)
    limit_count(width * sum(map(bool, rows)), "cells", longest[0].place)
    return [row + (GridCell(row[-1].place, ""),) * (width - len(row)) if row else row for row in rows]


def numbered(grid: CellGrid, die: str = "") -> CellGrid:
    """Add a column of rolls to rows that have none. They share the die's rolls equally, if they can."""
    header, count = grid.header, len(grid.rows)
    first = header[0]
    if len(header) == 1 and not die and die_in(first.words):
        die = die_in(first.words)
        header = (GridCell(first.place, "" if DIE.fullmatch(first.words) else without_die(first.words)),)
    least, most = reach(die) or (1, count)
    weight = most // count if least == 1 and most >= count and not most % count else 1
    ranges = ranges_by_weight([weight] * count, least)
    rows = []
    for row, rolls in zip(grid.rows, ranges, strict=True):
        rows.append((GridCell(row[0].place, rolls.written(), secret=row[0].secret), *row))
    return CellGrid(grid.above, (GridCell(first.place, die or "Roll"), *header), tuple(rows))


def names_rolls(heading: str) -> bool:
    """Say whether a heading names a die, or is a word such as "Roll"."""
    return len(heading) <= LONGEST_HEADING and bool(DIE.search(heading) or means(heading, "roll"))


def starts_with_header(rows: Sequence[Cells], marked: bool) -> bool:
    """Say whether the first row of a page's table is its header. `marked` is what the page itself says.

    Markdown insists on a header, so people leave it empty and type theirs below, or put a row in it.
    """
    first, *others = (row[0].text for row in rows)
    if others and typed_range(others[0]):
        is_short = all(len(cell.text) <= LONGEST_HEADING for cell in rows[0]) and len(rows[0]) > 1
        return not typed_range(first) and (marked or names_rolls(first) or is_short)
    return marked


def rows_in_words(rows: Sequence[Cells]) -> str:
    """Return a table as one paragraph, for a place that cannot hold a table."""
    lines = (": ".join(one_line(cell.markup) for cell in row if cell.text) for row in rows)
    return "; ".join(lines)


def words_in(heading: str) -> list[str]:
    """Split a heading such as `weapon_dmg` or `castingTime` into words."""
    return _BETWEEN_WORDS.sub(" ", heading).split()


def last_word(heading: str) -> str:
    """Return the word that says what a short heading such as "Spell name" is."""
    words = words_in(heading)
    return words[-1] if 0 < len(words) <= 2 else ""
