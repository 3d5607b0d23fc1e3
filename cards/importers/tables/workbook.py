"""Makes a pack of the sheets of any kind of spreadsheet."""

import re
from collections.abc import Sequence
from types import MappingProxyType

from cards.base.names import quoted
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.kinds import kind_named
from cards.importers.report import ImportReport
from cards.importers.secrets.keys import made_secret
from cards.importers.size_limits import limit_sheet_rows
from cards.importers.source import ImportSource
from cards.importers.tables.card_rows import cards_in
from cards.importers.tables.cell_markup import with_marks_read
from cards.importers.tables.dice import die_in, without_die
from cards.importers.tables.finding import grids_in
from cards.importers.tables.grid import CellGrid, Cells, numbered
from cards.importers.tables.heading_rows import LastColumns, with_heading_rows_joined
from cards.importers.tables.lookups import lookup_in
from cards.importers.tables.merged_cells import with_merged_values_shared, without_dividers
from cards.importers.tables.roll_tables import roll_tables_in
from cards.importers.text.markup import one_line, paragraphs, plain
from cards.importers.text.titles import is_source_line
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, may_be_gm_field, may_be_gm_label

NamedRows = tuple[str, Sequence[Cells]]  # a worksheet, with its name if someone chose it

_EXPORT_DETAILS = re.compile(r"(?i)#.{0,40}[:=]|(?:# *)?(?:exported|generated|created|downloaded)\b")
_FIGURE = re.compile(r"\W{0,3}[0-9][0-9.,/ ]{0,20}\S{0,6}")  # "$1,200", "12.5 lb"
_LONGEST_HEADING = 60


def read_sheets(
    sheets: Sequence[NamedRows], source: ImportSource, merged: LastColumns = MappingProxyType({})
) -> DraftPack:
    """Return the cards and roll tables of all the sheets."""
    limit_sheet_rows(sum(bool(row) for _, rows in sheets for row in rows), source.at())
    chosen = list(source.choices.columns.values())
    found = [(sheet, grids_in(_prepared(rows, merged, source), chosen)) for sheet, rows in sheets]
    is_only_grid = sum(len(grids) for _, grids in found) == 1
    rules: list[DraftRule] = []
    title, credits = "", []
    for sheet, grids in found:
        label = sheet if may_be_gm_field(sheet) else ""
        for grid in grids:
            name, remarks = _title_and_remarks(grid, source.report)
            if not name and len(grids) == 1:
                name = sheet
            made = _rules_of(grid, name, sheet, remarks, is_only_grid, merged, source)
            own_label = _label_above(grid)
            if is_bare_gm_label(own_label):  # it names no table, so it stands over the rest of the sheet
                label = own_label
            made = made_secret(made, own_label or label, source.report)
            if made and (made[0].table or made[0].secret):
                made[0] = made[0]._replace(text=paragraphs(*remarks, made[0].text))
            else:
                credits += remarks
            rules += made
            if is_only_grid:
                title = name
    return DraftPack(rules, without_die(title), " ".join(map(one_line, credits)))


def _prepared(rows: Sequence[Cells], merged: LastColumns, source: ImportSource) -> list[Cells]:
    read = [tuple(with_marks_read(cell, source) if cell.text else cell for cell in row) for row in rows]
    return with_heading_rows_joined(_without_totals(read, source.report), merged, source.report)


def _rules_of(
    grid: CellGrid,
    name: str,
    sheet: str,
    remarks: list[str],
    is_only_grid: bool,
    merged: LastColumns,
    source: ImportSource,
) -> list[DraftRule]:
    is_one_column = len(grid.header) == 1
    heading = grid.header[0]
    if is_one_column and grid.rows and die_in(heading.words[:_LONGEST_HEADING]):
        grid = numbered(grid)
    elif is_one_column and not is_only_grid and not means(heading.words, "name", "thing"):
        source.report.note(heading.place, "This lone column is taken for notes, and gets no card.")
        notes = paragraphs(heading.markup, *(cell.markup for cell in grid.column(0)))
        return [DraftRule(heading.place, name or sheet or source.title, copies=0, text=notes)]
    if tables := roll_tables_in(grid, name, sheet or source.title, source, plain(" ".join(remarks))):
        return tables
    if lookups := lookup_in(grid, name or sheet or source.title, source):
        return lookups
    group = "" if is_only_grid else name or sheet
    kind = kind_named(name) or kind_named(sheet)
    subtitle = ""
    if not kind and not means(group.removesuffix("s"), "thing"):  # as "Level 1" is, in a file of spells
        kind = kind_named(source.title)
        subtitle = group if kind else ""
    grid, dividers = without_dividers(grid, merged, source.report)
    cards = cards_in(with_merged_values_shared(grid, merged), kind or group, source)
    return [card._replace(subtitle=_subtitle(card, dividers.get(card.place.line) or subtitle)) for card in cards]


def _subtitle(card: DraftRule, group: str) -> str:
    """Return a card's subtitle, after the name of its group. Where it had none, its kind would have printed there."""
    own = card.subtitle or ("" if kind_named(card.kind) else card.kind)
    return " · ".join(filter(None, [group, own])) if group else card.subtitle


def _label_above(grid: CellGrid) -> str:
    """Return the line over a table that gives all of it to the game master."""
    lines = [line[0].words for line in grid.above if _is_about_the_table(line, grid)]
    titles = [words for words in lines[:1] if may_be_gm_label(words)]
    return next(iter(titles + [words for words in lines if is_bare_gm_label(words)]), "")


def _without_totals(rows: Sequence[Cells], report: ImportReport) -> list[Cells]:
    kept: list[Cells] = []
    for row in rows:
        filled = [cell for cell in row if cell.filled]
        labels = [cell for cell in filled if not _FIGURE.fullmatch(cell.words)]
        is_total = len(labels) == 1 and labels[0] is filled[0] and means(labels[0].words, "total")
        if is_total and kept:
            report.note(labels[0].place, f"The row {quoted(labels[0].words)} only adds up the others, and is left out.")
            report.omitted += [cell.text for cell in filled]
        else:
            kept.append(row)
    return kept


def _title_and_remarks(grid: CellGrid, report: ImportReport) -> tuple[str, list[str]]:
    """Sort the lines above a table: the first is its title, unless it only says where the table is from."""
    title, remarks = "", []
    for line in grid.above:
        if not _is_about_the_table(line, grid):
            words = " ".join(cell.text for cell in line)
            report.warning(line[0].place, f"This row above the table is left out: {quoted(words)}.")
            report.omitted.append(words)
        elif title or is_source_line(line[0].words):
            remarks.append(line[0].markup)
        else:
            title = line[0].words.removeprefix("# ")
    return title, remarks


def _is_about_the_table(line: Cells, grid: CellGrid) -> bool:
    place, corner = line[0].place, grid.header[0].place
    heads_some_columns = place.column > corner.column and place.line + 1 == corner.line
    return len(line) == 1 and not heads_some_columns and not _EXPORT_DETAILS.match(line[0].text)
