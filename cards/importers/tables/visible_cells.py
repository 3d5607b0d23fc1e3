"""What xlsx and ods share: cells that may lie far apart, merged, hidden or struck out."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.pictures import FoundPicture
from cards.importers.size_limits import limit_columns, limit_count, limit_repeated_text, limit_sheet_rows
from cards.importers.source import ImportSource
from cards.importers.tables.cell_markup import markup_of_runs
from cards.importers.tables.grid import Cells, GridCell
from cards.importers.tables.ranges import typed_range
from cards.importers.tables.workbook import NamedRows
from cards.importers.text.markup import StyledText, from_plain

Position = tuple[int, int]  # row and column, from 1

_DEFAULT_NAME = re.compile(r"(?i)(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha|arkusz|лист) ?[0-9]*")
_UNHIDE = "To import it, unhide it first."


class WorksheetBuilder:
    """Takes the cells of one worksheet after another, and keeps those that the user saw."""

    def __init__(self, source: ImportSource) -> None:
        self.sheets: list[NamedRows] = []
        self.merged: dict[Place, int] = {}  # the last column of each cell that is merged across
        self.source, self.report = source, source.report
        self._cell_count = self._characters = 0  # the limits hold for all the sheets together
        self._name = ""
        self._cells: dict[Position, GridCell] = {}
        self._struck: set[Position] = set()
        self._comments: dict[Position, str] = {}
        self._pictures: dict[Position, FoundPicture] = {}

    def start(self, name: str, hidden: bool) -> bool:
        """Begin a worksheet, and say whether it is to be read."""
        self._name = " ".join(self.report.cleaned(name, self.source.at()).split())
        self._cells, self._struck, self._pictures, self._comments = {}, set(), {}, {}
        if hidden:
            self.report.note(self.place((1, 1)), f"The hidden worksheet {quoted(name)} is left out. {_UNHIDE}")
        return not hidden

    def place(self, position: Position) -> Place:
        """Return a cell's place, for messages."""
        return Place(f"{self.source.file}[{self._name}]", *position)

    def count(self, cells: int) -> None:
        """Count cells against the limit, before they are made."""
        self._cell_count += cells
        limit_count(self._cell_count, "cells", self.source.at())

    def put(
        self, position: Position, text: str, date: str = "", struck: bool = False, runs: Sequence[StyledText] = ()
    ) -> None:
        """Add a cell. `struck` says that struck-out words were taken out of `text`, and `runs` gives its styles."""
        place = self.place(position)
        self._characters += len(text)
        limit_repeated_text(self._characters, self.source.at())
        text = self.report.cleaned(text, place).strip()
        if struck:
            self.report.note(place, "Struck-out text is left out.")
            self._struck.add(position)
        if text:
            cleaned = [run._replace(text=self.report.cleaned(run.text, place)) for run in runs if len(runs) > 1]
            self._cells[position] = GridCell(place, text, markup_of_runs(cleaned), date)

    def put_unseen(self, position: Position) -> None:
        """Report text that its style hides."""
        self.report.note(self.place(position), "Text that its colour or style hides is left out.")

    def put_comment(self, position: Position, text: str) -> None:
        """Keep a cell's comment for the game master."""
        place = self.place(position)
        self.report.note(place, "The comment on this cell is kept for the game master, so players will not see it.")
        self._comments[position] = from_plain(self.report.cleaned(text, place))

    def put_error(self, position: Position, shown: str) -> None:
        """Report a cell whose formula failed."""
        message = f"This cell shows the error {shown}, and is left out. Mend its formula."
        self.report.warning(self.place(position), message)

    def put_picture(self, position: Position, name: str, data: bytes) -> None:
        """Give a picture to the cell that its top left corner lies in."""
        self._pictures.setdefault(position, self.source.pictures.add(name, data, self.place(position)))

    def merge(self, position: Position, rows: int, columns: int) -> None:
        """A cell merged down several rows belongs to each of them, unless it holds their one roll."""
        row, column = position
        cell = self._cells.get(position)
        if cell and columns > 1:
            self.merged[cell.place] = column + columns - 1
        if not cell or ((row, column - 1) not in self._cells and typed_range(cell.text)):
            return
        self.count(max(rows - 1, 0))
        for below in range(row + 1, row + rows):
            self.put((below, column), cell.text, cell.date)
            self._cells[below, column] = cell._replace(place=self.place((below, column)))  # with its styles

    def finish(self, hidden_rows: Iterable[range], hidden_columns: Iterable[range]) -> None:
        """End the worksheet. Each stretch of empty rows or columns shrinks to one."""
        used_rows = {row for row, _ in self._cells}
        used_columns = {column for _, column in self._cells}
        limit_sheet_rows(len(used_rows), self.source.at())
        limit_columns(len(used_columns), self.source.at())
        gone_rows, gone_columns = (
            _among(used_rows, hidden_rows),
            _among(used_columns | {column for _, column in self._pictures}, hidden_columns),
        )
        for row in sorted(gone_rows):
            self.report.note(self.place((row, 1)), f"A hidden row is left out. {_UNHIDE}")
        for column in sorted(gone_columns):
            self.report.note(self.place((1, column)), f"A hidden column is left out. {_UNHIDE}")
        gone_rows |= self._cancelled_rows()
        rows = [row for row in _with_gaps(used_rows) if row not in gone_rows]
        columns = [column for column in _with_gaps(used_columns) if column not in gone_columns]
        self.count(max(len(rows) * len(columns) - len(self._cells), 0))
        name = "" if _DEFAULT_NAME.fullmatch(self._name) else self._name
        pictures: dict[int, dict[int, FoundPicture]] = {}
        for (row, column), picture in self._pictures.items():
            if column not in gone_columns:
                pictures.setdefault(row, {})[column] = picture
        cells = [self._row(row, columns, pictures.get(row, {})) if row in used_rows else () for row in rows]
        self.source.extracted.update((cell.place, cell.text) for row in cells for cell in row if cell.text)
        self.sheets.append((name, cells))

    def _cancelled_rows(self) -> set[int]:
        """Striking out the whole of a row's first cell cancels the row."""
        first_columns: dict[int, int] = {}
        for row, column in sorted({*self._cells, *self._struck}):
            first_columns.setdefault(row, column)
        cancelled = [position for position in first_columns.items() if position not in self._cells]
        for position in cancelled:
            self.report.note(self.place(position), "A row whose first cell is struck out is left out whole.")
        return {row for row, _ in cancelled}

    def _row(self, row: int, columns: list[int], pictures: dict[int, FoundPicture]) -> Cells:
        cells = [self._cells.get((row, column)) or GridCell(self.place((row, column)), "") for column in columns]
        if self._comments:
            cells = [cell._replace(gm=self._comments.get((row, cell.place.column), "")) for cell in cells]
        for column, picture in pictures.items() if cells else ():
            nearest = max(bisect_right(columns, column) - 1, 0)
            cells[nearest] = cells[nearest]._replace(picture=picture)
        return tuple(cells)


def _among(used: set[int], stretches: Iterable[range]) -> set[int]:
    found: set[int] = set()
    for stretch in stretches:
        if len(stretch) < len(used):
            found.update(used.intersection(stretch))
        else:
            found.update(number for number in used if number in stretch)
    return found


def _with_gaps(used: set[int]) -> list[int]:
    """Return the used numbers, and the first of each gap between them."""
    return sorted({*used, *(number + 1 for number in used)})[:-1]
