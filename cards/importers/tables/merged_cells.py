"""Reads what a sheet says by merging cells across the rows of a table: shared values, and lines that head rows."""

from cards.importers.report import ImportReport
from cards.importers.secrets.grids import secret_row
from cards.importers.secrets.marks import note_secret_rules
from cards.importers.tables.grid import LONGEST_HEADING, CellGrid, GridCell
from cards.importers.tables.heading_rows import LastColumns
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, may_be_gm_label


def with_merged_values_shared(grid: CellGrid, merged: LastColumns) -> CellGrid:
    """A short value that is merged across several key figures is each one's."""
    if not merged:
        return grid
    plain_columns = [not means(heading, "name", "thing", "text") for heading in grid.headings]
    rows = []
    for row in grid.rows:
        cells = list(row)
        for column in range(2, len(row)):
            left = cells[column - 1]
            is_covered = merged.get(left.place, 0) >= row[column].place.column and not row[column].text
            if is_covered and len(left.text) <= LONGEST_HEADING and all(plain_columns[column - 1 : column + 1]):
                cells[column] = GridCell(left.place, left.text, left.styled, gm=row[column].gm)
        rows.append(tuple(cells))
    return grid._replace(rows=tuple(rows))


def without_dividers(grid: CellGrid, merged: LastColumns, report: ImportReport) -> tuple[CellGrid, dict[int, str]]:
    """Take out the lines that are merged across a table, such as "Level 1". Return each row's, by the row's line."""
    rows = []
    dividers = {}
    divider = ""
    for row in grid.rows:
        first = row[0]
        is_across = len(row) > 1 and merged.get(first.place, 0) >= grid.header[-1].place.column
        is_short = 0 < len(first.text) <= LONGEST_HEADING
        if is_across and is_short and row is not grid.rows[-1] and not is_bare_gm_label(first.words):
            divider = first.words
            report.note(first.place, "A line that is merged across the table is the subtitle of the cards under it.")
            if may_be_gm_label(divider):
                note_secret_rules(divider, first.place, report)
            continue
        dividers[first.place.line] = divider
        rows.append(secret_row(row) if may_be_gm_label(divider) else row)
    return grid._replace(rows=tuple(rows)), dividers
