"""Reads what a sheet says by merging cells across: two rows of headings, shared values and lines that head rows."""

from collections.abc import Mapping, Sequence

from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.secrets.marks import can_mark_as_secret, note_secret_rules
from cards.importers.tables.finding import known_headings
from cards.importers.tables.grid import LONGEST_HEADING, CellGrid, Cells, GridCell, joined_headings, names_rolls
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, may_be_gm_field, may_be_gm_label

LastColumns = Mapping[Place, int]  # of each cell that is merged across

_ROLES = ("count", "subtitle", "color", "icon", "picture")  # their headings are known only if they stand alone


def with_heading_rows_joined(rows: Sequence[Cells], merged: LastColumns, report: ImportReport) -> list[Cells]:
    """Return a sheet's rows, with one row of headings wherever a table starts with two."""
    joined: list[Cells] = []
    upper: Cells = ()  # the row before, if a table may start there
    is_within_table = False
    for row in rows:
        if upper and _are_two_rows_of_headings(*(pair := _evened(upper, row)), merged):
            joined[-1:] = _joined(*pair, merged, report)
            report.omitted += [cell.text for cell in upper]
            upper, is_within_table = (), True
            continue
        joined.append(row)
        filled = sum(bool(cell.text) for cell in row)
        upper = () if is_within_table or not filled else row
        is_within_table = filled > 1 or (is_within_table and filled > 0)
    return joined


def with_merged_values_shared(grid: CellGrid, merged: LastColumns) -> CellGrid:
    """A short value that is merged across several key figures is each one's."""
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
        rows.append(tuple(cell._replace(secret=True) for cell in row) if may_be_gm_label(divider) else row)
    return grid._replace(rows=tuple(rows)), dividers


def _evened(upper: Cells, lower: Cells) -> tuple[Cells, Cells]:
    """Each added cell has the column of the one above or below it."""
    more_above = tuple(GridCell(cell.place._replace(line=upper[0].place.line), "") for cell in lower[len(upper) :])
    return upper + more_above, lower + tuple(GridCell(cell.place, "") for cell in upper[len(lower) :])


def _are_two_rows_of_headings(upper: Cells, lower: Cells, merged: LastColumns) -> bool:
    texts = [cell.text for cell in (*upper, *lower) if cell.text]
    if any(len(text) > LONGEST_HEADING or (" " in text and text.endswith((".", "!"))) for text in texts):
        return False
    groups = [column for column, cell in enumerate(upper) if cell.text and lower[column].text not in ("", cell.text)]
    if not groups or not all(_spans_several(upper, lower, column) for column in groups):
        return False
    if any(upper[column].text.endswith(":") or not any(map(str.isalpha, upper[column].text)) for column in groups):
        return False  # "Author:" and the like, in a line above the table
    first = next(column for column in range(len(upper)) if upper[column].text or lower[column].text)
    if upper[first].text and first not in groups:  # the first heading stands for both rows
        return True
    if not (known_headings(lower, ()) or names_rolls(lower[first].words)):
        return False
    starts_a_table = (names_rolls(lower[each].words) or (each and not lower[each - 1].text) for each in groups)
    if first in groups and any(starts_a_table):  # these are the titles of tables side by side
        return False
    if sum(bool(cell.text) for cell in upper) > 1:
        return True
    lone = upper[groups[0]]  # it may be a title
    return groups != [first] and (lone.place in merged or " " not in lone.words or groups[0] > first + 1)


def _spans_several(upper: Cells, lower: Cells, column: int) -> bool:
    """Say whether an upper heading stands over at least two lower ones. Some programs repeat it over each."""
    text = upper[column].text
    is_repeated = column > 0 and upper[column - 1].text == text
    has_next = column + 1 < len(upper) and upper[column + 1].text in ("", text) and bool(lower[column + 1].text)
    return is_repeated or has_next


def _joined(upper: Cells, lower: Cells, merged: LastColumns, report: ImportReport) -> list[Cells]:
    """Return the rows that stand for the two."""
    header = [below if below.text else above for above, below in zip(upper, lower, strict=True)]
    is_whole_below = all(below.text for above, below in zip(upper, lower, strict=True) if above.text)
    if is_whole_below and any(may_be_gm_field(above.words) for above in upper) and not _shares_a_heading(upper, lower):
        return [upper, lower]  # a label in a line above the header keeps back all the columns up to the next
    joined = joined_headings(upper, lower)
    names = [column for column, cell in enumerate(header) if means(cell.words, "name", "thing")]
    for group, columns in _groups(upper, lower, merged):
        headings = [header[column].words for column in columns]
        if may_be_gm_field(group.words):
            for column in columns:
                header[column] = _secret_heading(header[column], joined[column], group)
            continue
        is_numbered = any(map(str.isdigit, group.text))  # "Feat 1", over "Name" and "Text"
        heads_the_names = not is_numbered and not set(names[:1]).isdisjoint(columns)
        if heads_the_names or names_rolls(group.words) or any(means(heading, *_ROLES) for heading in headings):
            if any(heading != group.words for heading in headings):
                report.note(group.place, "This heading only groups the columns under it, and is left out.")
            continue
        for column, heading in zip(columns, headings, strict=True):
            is_a_mark = can_mark_as_secret(heading) and not means(heading, "kind")
            is_the_text = means(heading, "text") and not is_numbered and not names_rolls(upper[0].words)
            if not is_a_mark and not is_the_text:
                header[column] = joined[column]
    return [tuple(header)]


def _shares_a_heading(upper: Cells, lower: Cells) -> bool:
    return any(above.text and above.text == below.text for above, below in zip(upper, lower, strict=True))


def _secret_heading(own: GridCell, joined: GridCell, group: GridCell) -> GridCell:
    """Return a heading that still says that its column is the game master's, or that still marks secret rows."""
    if may_be_gm_field(own.words) or means(own.words, "public", "audience"):
        return own
    return joined if may_be_gm_field(joined.words) else own._replace(text=group.text, styled="")


def _groups(upper: Cells, lower: Cells, merged: LastColumns) -> list[tuple[GridCell, list[int]]]:
    """Return each upper heading with its columns: as far as it is merged, or else up to the next."""
    groups: list[tuple[GridCell, list[int]]] = []
    for column, (above, below) in enumerate(zip(upper, lower, strict=True)):
        if above.text and not (groups and groups[-1][0].text == above.text):
            groups.append((above, [column]))
        elif groups and below.place.column <= merged.get(groups[-1][0].place, below.place.column):
            groups[-1][1].append(column)
    return groups
