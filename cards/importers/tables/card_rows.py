"""Makes a card of each row of a grid."""

import unicodedata

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.problems import Place, fault
from cards.importers import appearance
from cards.importers.draft import DraftRule
from cards.importers.pictures import PICTURE_NAME
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import notes_of, public_columns
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.card_fields import CardField, card_fields, facts_and_sections
from cards.importers.tables.grid import CellGrid, Cells, GridCell
from cards.importers.vocabulary import means

_ROLES = ("name", "text", "count", "kind", "subtitle", "color", "icon")


def cards_in(grid: CellGrid, kind: str, source: ImportSource) -> list[DraftRule]:
    """Return a rule for each row. `kind` is for the rows that give none."""
    limit_rules(len(grid.rows), source.at())
    grid = public_columns(grid, source, source.report)
    roles = _card_roles(grid, source)
    fields = card_fields(grid, roles, source)
    if "name" not in roles:
        return []
    name_heading = grid.headings[roles["name"]]
    if means(name_heading, "thing"):
        kind = appearance.kind_named(name_heading) or kind
    rules = []
    spellings: dict[str, str] = {}  # "Spell" and "spell" are one kind
    for row in grid.rows:
        if any(cell.filled or cell.gm for cell in row):
            rule = _card(row, roles, fields, source)
            own_kind = spellings.setdefault(fold(rule.kind), rule.kind)
            rules.append(rule._replace(kind=own_kind or kind))
    return rules


def copies_of(text: str, place: Place, report: ImportReport) -> int:
    """Read how many copies of a card are wanted."""
    copies = columns.copies_in(text) if text else 1
    if copies is None:
        report.warning(place, f'{quoted(text)} is no number of copies, so there is one. Set "copies:" on the rule.')
        return 1
    if copies > limits.COPIES:
        remedy = "Lower it, or pick another --count-column."
        raise fault(place, f"{copies:,} copies is past the limit of {limits.COPIES}. {remedy}")
    return copies


def _card(row: Cells, roles: columns.Roles, fields: list[CardField], source: ImportSource) -> DraftRule:
    place, report = row[0].place, source.report

    def cell(role: str) -> GridCell:
        if role in roles and row[roles[role]].filled:
            return row[roles[role]]
        return GridCell(place, "")

    name = cell("name").words
    if not name:
        name = f"Row {place.line}"
        report.warning(place, 'This row has no name, so its card is named "Row" and its line.')
    art = next((each.picture for each in row if each.picture), None)
    if cell("picture").text:
        art = source.pictures.find(cell("picture").words, cell("picture").place) or art
    facts, sections = facts_and_sections(row, fields)
    return DraftRule(
        cell("name").place,
        name,
        kind=unicodedata.normalize("NFKC", cell("kind").words).removesuffix("."),
        subtitle=cell("subtitle").words,
        icon=appearance.icon_for(cell("icon").words, place, report),
        color=appearance.color_for(cell("color").words, place, report),
        art=art,
        copies=copies_of(cell("count").words, cell("count").place, report),
        facts=facts,
        text=cell("text").markup,
        sections=sections,
        gm=notes_of(row),
        secret=row[0].secret,
    )


def _card_roles(grid: CellGrid, source: ImportSource) -> columns.Roles:
    chosen = columns.chosen_columns(grid, source)
    taken = [column for column, cell in enumerate(grid.header) if cell.place in source.choices.roles]
    picture = _picture_column(grid)
    if picture is not None and picture not in (*chosen.values(), *taken):
        chosen.setdefault("picture", picture)
    roles = columns.headed_columns(grid, _ROLES, chosen, taken)
    if "color" in roles and "color" not in chosen:
        if not any(appearance.is_color(cell.words) for cell in grid.column(roles["color"])):
            del roles["color"]
    for role, guess in (("name", columns.likely_name), ("text", columns.likely_text)):
        column = None if role in roles else guess(grid, [*roles.values(), *taken])
        if column is not None:
            roles[role] = column
            _note_guess(role, grid.header[column], source.report)
    if "name" not in roles and "text" in roles:
        roles["name"] = roles.pop("text")
    for role in columns.ONE_COLUMN_ROLES:
        if role in roles:
            columns.record_role(grid.header[roles[role]], role, source)
    return roles


def _picture_column(grid: CellGrid) -> int | None:
    """Find a column of the file names of pictures: best one under a heading such as "Art"."""
    found = []
    for column in range(len(grid.header)):
        names = [cell.words for cell in grid.column(column) if cell.filled]
        if names and all(map(PICTURE_NAME.fullmatch, names)):
            found.append(column)
    return max(found, key=lambda column: means(grid.headings[column], "picture"), default=None)


def _note_guess(role: str, heading: GridCell, report: ImportReport) -> None:
    if not means(heading.words, "thing"):
        column = quoted(heading.words) if heading.words else heading.place.column
        remedy = f"To pick another, use --{role}-column."
        report.note(heading.place, f"Column {column} is taken for each card's {role}. {remedy}")
