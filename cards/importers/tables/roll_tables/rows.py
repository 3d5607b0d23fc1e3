"""Reads the rows of a roll table from a column of ranges and the columns of results beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cards.base.names import fold, quoted
from cards.dice.ranges import Range, joined
from cards.importers import appearance
from cards.importers.draft import DraftHeading, DraftRow, DraftTable
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import notes_of
from cards.importers.source import ImportSource
from cards.importers.tables.dice import says_to_roll
from cards.importers.tables.grid import CellGrid, Cells, GridCell, rows_in_words
from cards.importers.tables.ranges import read_ranges
from cards.importers.tables.roll_tables.results import ResultColumn, result_columns
from cards.importers.text.markup import labelled, one_line, paragraphs, plain
from cards.importers.vocabulary import means

InnerTableReader = Callable[[Sequence[Cells]], DraftTable | None]

_DATES_SHOWN = 12
_NAME_THEN_TEXT = " ### "  # as Foundry's Roll Table Importer writes a row


class TableBody(NamedTuple):
    """What stands under the header of a table."""

    rows: list[DraftRow]
    headings: tuple[DraftHeading, ...]
    groups: str  # markup that gives each heading between the rows with the rolls under it


class _Line(NamedTuple):
    rolled: GridCell
    rolls: Range
    cells: Cells
    group: str


def body_of(
    rolled: list[GridCell],
    results: CellGrid,
    source: ImportSource,
    may_be_blank: bool = False,
    read_inner: InnerTableReader | None = None,
) -> TableBody:
    """Return a row for each range in `rolled`. `may_be_blank` is for a die that gives only some results."""
    lines = _lines(rolled, results, may_be_blank, source.report)
    fields = result_columns(results._replace(rows=tuple(line.cells for line in lines)), source)
    source.report.omitted += results.headings  # they print as the table's headings, or as its name
    rows = []
    groups: dict[str, list[tuple[int, int]]] = {}
    for line in lines:
        cells, table = _without_inner_table(line.cells, read_inner)
        notes = notes_of((line.rolled, *line.cells))
        row = DraftRow(line.rolled.place, line.rolls, gm=notes, table=table, secret=line.rolled.secret)
        rows.append(_filled_in(row, cells, fields, source.report))
        if line.group:
            groups.setdefault(line.group, []).extend(line.rolls.spans)
    remarks = (labelled(group, joined(spans).written("–")) for group, spans in groups.items())
    return TableBody(rows, _headings(fields), "\\\n".join(remarks))


def _lines(rolled: list[GridCell], results: CellGrid, may_be_blank: bool, report: ImportReport) -> list[_Line]:
    """Return the lines that have rolls, each with the lines below it that have none."""
    lines: list[_Line] = []
    group = ""
    ranges = _ranges(rolled, report)
    for position, (cell, rolls, cells) in enumerate(zip(rolled, ranges, results.rows, strict=True)):
        words = " ".join(each.words for each in cells if each.text)
        has_lost_words = bool(words) and not may_be_blank
        heads_rows = cell.text[:1].isalpha() and any(ranges[position + 1 : position + 2])
        if rolls:
            lines.append(_Line(cell, rolls, cells, group))
        elif has_lost_words and lines and not cell.text:
            report.note(cells[0].place, "This line has no roll, so it is joined to the row above.")
            parts = zip(lines[-1].cells, results.rows[position - 1], cells, strict=True)
            cells = tuple(own if below == above else _continued(own, below) for own, above, below in parts)
            lines[-1] = lines[-1]._replace(cells=cells)
        elif words and [each.words for each in cells] == results.headings:
            report.omitted.append(cell.text)  # a long table repeats its header
        elif heads_rows and not (words or cell.secret or notes_of((cell, *cells))):
            group = cell.words
        elif cell.filled or has_lost_words:
            cause = f"{quoted(cell.text)} is not a range such as 4-6, so this row is left out: {quoted(words)}."
            report.warning(cell.place, f'{cause} Add it under "rows:".')
            report.omitted += [cell.text, words]
    return lines


def _continued(cell: GridCell, below: GridCell) -> GridCell:
    """Add a cell to the one above it: as the rest of its sentence, or as a new paragraph."""
    if below.secret or not below.filled:
        return cell._replace(gm=paragraphs(cell.gm, below.markup if below.filled else "", below.gm))
    if not cell.filled:
        text, markup = below.text, below.markup
    elif below.text[0].islower() and not cell.text.endswith((".", "!", "?")):
        text, markup = f"{cell.text} {below.text}", f"{cell.markup} {below.markup}"
    else:
        text, markup = f"{cell.text} / {below.text}", paragraphs(cell.markup, below.markup)
    return cell._replace(text=text, styled=markup, gm=paragraphs(cell.gm, below.gm), inner=below.inner)


def _ranges(cells: list[GridCell], report: ImportReport) -> list[Range | None]:
    ranges, dated = read_ranges([cell.roll_text for cell in cells])
    examples = [f"{cells[row].text} as {rolls.written()}" for row in dated[:_DATES_SHOWN] if (rolls := ranges[row])]
    if examples:
        message = "A spreadsheet turned these ranges into dates, and the dates were read as ranges"
        report.note(cells[dated[0]].place, f"{message}: {', '.join(examples)}.")
    return ranges


def _without_inner_table(cells: Cells, read_inner: InnerTableReader | None) -> tuple[Cells, DraftTable | None]:
    for column, cell in enumerate(cells):
        table = read_inner(cell.inner) if cell.inner and read_inner else None
        if table:
            own = cell.styled.removesuffix(rows_in_words(cell.inner)).strip()
            return (*cells[:column], GridCell(cell.place, plain(own), own), *cells[column + 1 :]), table
    return cells, None


def _filled_in(row: DraftRow, cells: Cells, fields: list[ResultColumn], report: ImportReport) -> DraftRow:
    filled = [cell for cell in cells if cell.filled]
    if len(cells) > 1 and filled and all(says_to_roll(cell.words) for cell in filled):
        return row._replace(text=filled[-1].markup)
    for field in fields:
        cell = _as_one_cell([cells[position] for position in field.positions])
        if not cell.filled and (filled or field.role != "text"):
            continue
        path: tuple[str, ...] = (field.role,)
        if field.role == "name":
            row = row._replace(name=cell.words)
        elif field.role == "text" and _NAME_THEN_TEXT in cell.text and not row.name:
            name, _, rest = cell.text.partition(_NAME_THEN_TEXT)
            row = row._replace(name=" ".join(name.split()), text=GridCell(cell.place, rest).markup)
        elif field.role == "text":
            row = row._replace(text=cell.markup)
        elif field.role == "icon":
            row = row._replace(icon=appearance.icon_for(cell.words, cell.place, report))
        elif field.role == "color":
            row = row._replace(color=appearance.color_for(cell.words, cell.place, report))
        else:
            markup = one_line(cell.markup.replace("\n\n", " / ")) if field.role == "fact" else cell.markup
            row = row._replace(facts=(*row.facts, (field.label, markup)))
            path = (f"{field.role}s", field.label)
        row = row._replace(places=(*row.places, (path, cell.place)))
    return row


def _as_one_cell(cells: list[GridCell]) -> GridCell:
    filled = [cell for cell in cells if cell.filled] or cells[:1]
    if len(filled) == 1:
        return filled[0]
    text = " · ".join(cell.text for cell in filled)
    return GridCell(filled[0].place, text, " · ".join(cell.markup for cell in filled))


def _headings(fields: list[ResultColumn]) -> tuple[DraftHeading, ...]:
    headings = []
    for field in fields:
        if field.role == "fact":
            headings.append(DraftHeading(field.label, "facts"))
        elif field.role == "section":
            headings.append(DraftHeading(field.label, "sections"))
        elif field.label and field.role in ("name", "text"):
            headings.append(DraftHeading(field.label, "name" if field.role == "name" else "text"))
    return tuple(headings)


def worth_printing(headings: tuple[DraftHeading, ...], name: str) -> tuple[DraftHeading, ...]:
    """Return a table's headings, but not a lone one that is its name already, or that says no more than "Result"."""
    if len(headings) == 1 and headings[0].key == "text":
        words = headings[0].words
        if fold(words) in (fold(name), fold(name.rpartition(": ")[2])) or means(words, "any result"):
            return ()
    return headings
