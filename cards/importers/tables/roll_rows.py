"""Reads the rows of a roll table from a column of ranges and the columns of results beside it."""

from collections.abc import Callable, Sequence

from cards.base.names import quoted
from cards.dice.ranges import Range
from cards.importers.draft import DraftRow, DraftTable, figures_and_sections
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import notes_of
from cards.importers.tables import columns
from cards.importers.tables.dice import says_to_roll
from cards.importers.tables.grid import CellGrid, Cells, GridCell, rows_in_words
from cards.importers.tables.ranges import read_ranges
from cards.importers.text.markup import labelled, literal, paragraphs, plain
from cards.importers.vocabulary import means

InnerTableReader = Callable[[Sequence[Cells]], DraftTable | None]

_WORDS_IN_A_TEXT = 4  # on average; fewer is a name or a figure
_LONGEST_NAME = 60
_DATES_SHOWN = 12
_NAME_THEN_TEXT = " ### "  # as Foundry's Roll Table Importer writes a row


def rows_of(
    rolled: list[GridCell],
    results: CellGrid,
    chosen: columns.Roles,
    may_be_blank: bool,
    read_inner: InnerTableReader,
    report: ImportReport,
) -> list[DraftRow]:
    """Return a row for each range in `rolled`. `may_be_blank` is for a die that gives only some results."""
    roles = _row_roles(results, chosen)
    figures = columns.figure_columns(results, list(roles.values()), report)
    rows: list[DraftRow] = []
    for cell, rolls, cells in zip(rolled, _ranges(rolled, report), results.rows, strict=True):
        words = " ".join(each.words for each in cells if each.text)
        has_lost_words = bool(words) and not may_be_blank
        if rolls:
            row = DraftRow(cell.place, rolls, gm=notes_of((cell, *cells)), secret=cell.secret)
            cells, table = _without_inner_table(cells, read_inner)
            rows.append(_row(row._replace(table=table), cells, roles, figures))
        elif has_lost_words and rows and not cell.text:
            report.note(cells[0].place, "This line has no roll, so it is joined to the row above.")
            text = paragraphs(*(each.markup for each in cells))
            public, secret = ("", text) if cell.secret else (text, "")
            gm = paragraphs(rows[-1].gm, secret, notes_of(cells))
            rows[-1] = rows[-1]._replace(text=paragraphs(rows[-1].text, public), gm=gm)
        elif cell.filled or has_lost_words:
            cause = f"{quoted(cell.text)} is not a range such as 4-6, so this row is left out: {quoted(words)}."
            report.warning(cell.place, f'{cause} Add it under "rows:".')
            report.omitted += [cell.text, words]
    return rows


def _ranges(cells: list[GridCell], report: ImportReport) -> list[Range | None]:
    ranges, dated = read_ranges([cell.roll_text for cell in cells])
    examples = [f"{cells[row].text} as {rolls.written()}" for row in dated[:_DATES_SHOWN] if (rolls := ranges[row])]
    if examples:
        message = "A spreadsheet turned these ranges into dates, and the dates were read as ranges"
        report.note(cells[dated[0]].place, f"{message}: {', '.join(examples)}.")
    return ranges


def _without_inner_table(cells: Cells, read_inner: InnerTableReader) -> tuple[Cells, DraftTable | None]:
    for column, cell in enumerate(cells):
        table = read_inner(cell.inner) if cell.inner else None
        if table:
            own = cell.styled.removesuffix(rows_in_words(cell.inner)).strip()
            return (*cells[:column], GridCell(cell.place, plain(own), own), *cells[column + 1 :]), table
    return cells, None


def _row_roles(grid: CellGrid, chosen: columns.Roles) -> columns.Roles:
    """Pick the results that are a row's name and text. The rest print under their headings."""
    width = len(grid.header)
    if width == 1:
        return {"text": 0}
    roles = columns.headed_columns(grid, ("name", "text"), chosen)
    words = [columns.wordiness(grid.column(column)) for column in range(width)]
    free = [column for column in range(width) if column not in roles.values()]
    wordiest = max(free, key=lambda column: words[column], default=None)
    if wordiest is not None and words[wordiest] >= _WORDS_IN_A_TEXT:
        if "text" not in roles:
            roles["text"] = wordiest
        elif "name" not in roles and "text" not in chosen and words[roles["text"]] * 2 < words[wordiest]:
            roles["name"], roles["text"] = roles["text"], wordiest  # "Result | Notes"
    text = roles.get("text", width)
    for column in free:
        if "name" in roles or column in roles.values() or not _could_be_names(grid.column(column)):
            continue
        if column < text or (width == 2 and words[column] * 2 < words[text]):
            roles["name"] = column
    if list(roles) == ["name"] and not chosen and not means(grid.headings[roles["name"]], "name", "thing"):
        has_gaps = not all(cell.filled for cell in grid.column(roles["name"]))
        if width > 2 or has_gaps:
            return {}  # columns of equal rank, such as "Male | Female | Surname"
    if width and not roles and not all(grid.headings):
        return {"text": 0}
    return roles


def _could_be_names(cells: list[GridCell]) -> bool:
    return any(cell.text[:1].isalpha() for cell in cells) and all(len(cell.text) <= _LONGEST_NAME for cell in cells)


def _row(row: DraftRow, cells: Cells, roles: columns.Roles, figures: list[tuple[int, str]]) -> DraftRow:
    filled = [cell for cell in cells if cell.filled]
    if len(cells) > 1 and filled and all(says_to_roll(cell.words) for cell in filled):
        return row._replace(text=filled[-1].markup)
    blank = GridCell(row.place, "")
    name_cell, text_cell = (cells[roles[role]] if role in roles else blank for role in ("name", "text"))
    name, text = name_cell.words, text_cell.markup
    if not name and _NAME_THEN_TEXT in text_cell.text:
        name, _, rest = text_cell.text.partition(_NAME_THEN_TEXT)
        name, text = " ".join(name.split()), GridCell(row.place, rest).markup
    others = ((label, cells[column].markup) for column, label in figures if cells[column].filled)
    facts, sections = figures_and_sections(others)
    text = paragraphs(text, *(labelled(label, words) for label, words in sections))
    if facts and not (name and text) and "\n" not in text:
        # That is too little for a card of its own, so the row says it all.
        parts = [literal(name), text, *(labelled(label, figure) for label, figure in facts)]
        name, text, facts = "", " · ".join(filter(None, parts)), ()
    return row._replace(text=text, name=name, facts=facts)
