"""Takes the game master's columns out of a grid, and marks the rows that are secret."""

from collections.abc import Collection, Iterable

from cards.importers.report import ImportReport
from cards.importers.secrets.marks import (
    can_mark_as_secret,
    is_secret_field,
    is_yes,
    is_yes_or_no,
    marks_as_secret,
    note_gm_text,
    note_secret_rules,
    opens_with,
)
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.grid import CellGrid, Cells, GridCell
from cards.importers.tables.ranges import typed_range
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, is_gm_label, may_be_gm_field


def public_columns(grid: CellGrid, source: ImportSource, report: ImportReport) -> CellGrid:
    """Do as `with_secrets_marked`, but obey the user's roles, and record each column that is taken out."""
    grid = _with_distinct_headings(_with_header_found(grid))
    for_gm = columns.columns_chosen_as(grid, source, "gm")
    left_out = columns.columns_chosen_as(grid, source, "left out")
    with_roles = columns.columns_with_roles(grid, source)
    chosen = [*columns.chosen_columns(grid, source).values(), *with_roles]
    for column, heading in enumerate(grid.header):  # whoever reads the public columns records those again
        columns.record_role(heading, "left out" if column in left_out else "gm", source)
    for column in left_out:
        source.report.omitted += [cell.text for cell in (grid.header[column], *grid.column(column))]
    return with_secrets_marked(grid, report, chosen, for_gm, left_out)


def with_secrets_marked(
    grid: CellGrid,
    report: ImportReport,
    chosen: Collection[int] = (),
    for_gm: Collection[int] = (),
    left_out: Collection[int] = (),
) -> CellGrid:
    """Return the public columns, whose cells hold the others' text as `gm`. No guess is made about those `chosen`."""
    grid = _with_header_found(grid)
    guessed = {column: label for column, label in _secret_columns(grid).items() if column not in chosen}
    labels = guessed | {column: columns.column_label(grid.header[column]) for column in for_gm}
    rows = _with_secret_rows(grid, report)
    if not labels and not left_out:
        return grid._replace(rows=rows)
    kept = [column for column in range(len(grid.header)) if column not in left_out]
    public = [column for column in kept if column not in labels]
    if not kept:
        return CellGrid((), (), ())
    written = [column for column in guessed if any(map(_has_text, grid.column(column)))]
    if not public or (written and _is_table_of_secrets(grid, public, written[0])):
        first = min(labels)
        note_secret_rules(labels[first], grid.header[first].place, report)
        return grid._replace(rows=tuple(map(secret_row, rows))).only(kept)._replace(above=grid.above)
    written = sorted([*written, *for_gm])
    for column in written:
        note_gm_text(labels[column], grid.header[column].place, report)
    # Under "gm:", a heading is worth keeping only if it says more than whose the text is.
    captions = {column: "" if is_bare_gm_label(grid.headings[column]) else grid.headings[column] for column in written}
    return grid._replace(rows=tuple(_with_notes(row, captions, public, for_gm) for row in rows)).only(public)


def secret_row(row: Cells) -> Cells:
    """Return a row that is all the game master's."""
    return tuple(cell._replace(secret=True) for cell in row)


def notes_of(cells: Iterable[GridCell]) -> str:
    """Return what a row's cells hold for the game master."""
    return paragraphs(*(cell.gm for cell in cells))


def _with_distinct_headings(grid: CellGrid) -> CellGrid:
    """Roles go by the place of a heading, but some formats give one place to a whole row."""
    if len({cell.place for cell in grid.header}) == len(grid.header):
        return grid
    header = (cell._replace(place=cell.place._replace(column=number)) for number, cell in enumerate(grid.header, 1))
    return grid._replace(header=tuple(header))


def _with_header_found(grid: CellGrid) -> CellGrid:
    """A first row with such a label is a header, although nothing else says so."""
    if any(grid.headings) or len(grid.rows) < 2:
        return grid
    first, *others = grid.rows
    if typed_range(first[0].text) or not any(is_secret_field(cell.words, [""]) for cell in first[1:] if cell.words):
        return grid
    is_short = all(len(cell.words.split()) < 6 and not cell.words.endswith(".") for cell in first)
    return grid._replace(header=first, rows=tuple(others)) if is_short else grid


def _secret_columns(grid: CellGrid) -> dict[int, str]:
    """Return each with its label: its heading, one above that, or the one that spreads over it from the left."""
    labels: dict[int, str] = {}
    for column, heading in enumerate(grid.header):
        values = (cell.words for cell in grid.column(column) if cell.filled)
        if is_secret_field(heading.words, values):
            labels[column] = heading.words
        elif group := _heading_above(grid, heading):
            labels[column] = group
        elif not heading.words and column - 1 in labels:
            labels[column] = labels[column - 1]
    return labels


def _heading_above(grid: CellGrid, heading: GridCell) -> str:
    for line in grid.above:
        to_the_left = [cell for cell in line if cell.place.column <= heading.place.column]
        is_title = len(line) == 1 and line[0].place.column <= grid.header[0].place.column
        if to_the_left and not is_title and is_gm_label(to_the_left[-1].words):
            return to_the_left[-1].words
    return ""


def _with_secret_rows(grid: CellGrid, report: ImportReport) -> tuple[Cells, ...]:
    """A row is secret by one of its cells, or because it lies under a line that only says "GM only"."""
    rows = []
    is_under_label = False
    headings = grid.headings
    ticked = [column for column, heading in enumerate(headings) if _is_ticked_if_public(heading, grid.column(column))]
    flags = [column for column, heading in enumerate(headings) if _is_flag(heading, grid.column(column))]
    marking = [column for column, heading in enumerate(headings) if can_mark_as_secret(heading)]
    for row in grid.rows:
        filled = [cell for cell in row if cell.filled]
        is_a_line = len(filled) == 1 and filled[0] is row[0] and (len(row) > 1 or row is grid.rows[0])
        if is_a_line and is_bare_gm_label(filled[0].words):
            note_secret_rules(filled[0].words, filled[0].place, report)
            is_under_label = True
            continue
        cells = [(headings[column], row[column].words) for column in marking]
        marks = [f"{heading}: {value}" for heading, value in cells if marks_as_secret(heading, value)]
        answers = [(headings[column], row[column].words) for column in flags if row[column].filled]
        marks += [f"{heading}: {answer}" for heading, answer in answers if _may_be_yes(answer)]
        answers = [(headings[column], row[column].words) for column in ticked]
        marks += [f"{heading}: {answer or 'no'}" for heading, answer in answers if not is_yes(answer)]
        if len(row) > 1 and is_bare_gm_label(row[0].words):
            marks.append(row[0].words)
        if marks:
            note_secret_rules(marks[0], row[0].place, report)
        rows.append(secret_row(row) if marks or is_under_label else row)
    return tuple(rows)


def _is_flag(heading: str, cells: list[GridCell]) -> bool:
    """In a column of "yes" and "no", any other word, such as "maybe", is taken for a yes."""
    if not may_be_gm_field(heading):
        return False
    answers = [cell.words for cell in cells if cell.filled]
    has_words = any(is_yes_or_no(answer) and not answer.isdigit() for answer in answers)
    sentences = (answer for answer in answers if " " in answer)
    return has_words and all(opens_with(answer, "yes") or opens_with(answer, "no") for answer in sentences)


def _may_be_yes(answer: str) -> bool:
    return not (is_yes_or_no(answer) or opens_with(answer, "no"))


def _is_ticked_if_public(heading: str, cells: list[GridCell]) -> bool:
    """Where some rows are ticked as public, the others are not. Where some only say "no", the others are."""
    return means(heading.rstrip("?"), "public") and any(is_yes(cell.words) and cell.words != "1" for cell in cells)


def _is_table_of_secrets(grid: CellGrid, public: list[int], first_secret: int) -> bool:
    """Say whether the secrets are what the table lists, as under "d6 | Secret" or "Secret | Who knows it"."""
    if first_secret == 0:
        return not any(means(grid.headings[column], "name", "thing", "roll") for column in public)
    cells = (cell for column in public for cell in grid.column(column) if cell.filled)
    return all(typed_range(cell.roll_text) for cell in cells)


def _has_text(cell: GridCell) -> bool:
    """A lone figure may be a secret in itself, such as a lever's number."""
    return bool(cell.gm) or (cell.filled and (cell.words.isdigit() or not is_yes_or_no(cell.words)))


def _with_notes(row: Cells, captions: dict[int, str], public: list[int], for_gm: Collection[int]) -> Cells:
    """Give each secret to the public cell on its left, so that tables side by side keep their own."""
    cells = list(row)
    first_result = public[min(1, len(public) - 1)]
    for column, caption in captions.items():
        if _has_text(row[column]) or (column in for_gm and row[column].filled):
            owner = max([first_result, *(each for each in public if each < column)])
            note = labelled(caption, paragraphs(row[column].markup, row[column].gm))
            cells[owner] = cells[owner]._replace(gm=paragraphs(cells[owner].gm, note))
    return tuple(cells)
