"""Makes a card of each row of a grid."""

import unicodedata

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import fold, quoted
from cards.base.problems import Place, fault
from cards.importers import appearance
from cards.importers.choices import USE_COLUMNS
from cards.importers.draft import DraftRule, FieldPlaces
from cards.importers.kinds import kind_meant, kind_named
from cards.importers.pictures import PICTURE_NAME
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import notes_of, public_columns
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.card_fields import CardField, card_fields, facts_and_sections
from cards.importers.tables.grid import CellGrid, Cells, GridCell, words_in
from cards.importers.tables.paired_columns import column_groups
from cards.importers.vocabulary import means, rank

_ROLES = ("name", "text", "count", "kind", "subtitle", "color", "icon")
_KEY_OF_ROLE = {"picture": "art", "count": "copies"}  # other roles are named as their keys are


def cards_in(grid: CellGrid, kind: str, source: ImportSource) -> list[DraftRule]:
    """Return a rule for each row. `kind` is for the rows that give none."""
    limit_rules(len(grid.rows), source.at())
    grid = public_columns(grid, source, source.report)
    chosen = columns.chosen_columns(grid, source)
    settled = columns.columns_with_roles(grid, source)
    as_sections = columns.columns_chosen_as(grid, source, "section")
    groups = column_groups(grid, {*chosen.values(), *settled} - {*as_sections})
    taken = [*settled, *(column for group in groups for column in (group.name, *group.others))]
    roles = _card_roles(grid, chosen, taken, source)
    if "name" in roles:
        kind = _kind_in_heading(grid.headings[roles["name"]]) or kind
    if "kind" in roles and "kind" not in chosen and _only_sorts_one_kind(grid, roles["kind"], kind):
        roles.setdefault("subtitle", roles.pop("kind"))
    fields = card_fields(grid, roles, groups, source)
    if "name" not in roles:
        return []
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
        remedy = 'Lower it. If the column is no number of cards, give it another heading, such as "Stock".'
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
        places=_places(row, roles, fields),
    )


def _places(row: Cells, roles: columns.Roles, fields: list[CardField]) -> FieldPlaces:
    columns_by_key: dict[tuple[str, ...], int] = {(_KEY_OF_ROLE.get(role, role),): roles[role] for role in roles}
    for field in fields:
        columns_by_key["sections" if field.is_section else "facts", field.label] = field.column
    return tuple((key, row[column].place) for key, column in columns_by_key.items())


def _kind_in_heading(heading: str) -> str:
    """Return the kind that a heading such as "Spell" or "spell_name" gives the names under it."""
    words = [word for word in words_in(heading) if not means(word, "name")]
    return kind_named(words[0]) if len(words) == 1 else ""


def _only_sorts_one_kind(grid: CellGrid, column: int, kind: str) -> bool:
    """Under "Type", a sheet of spells says "Evocation", and its cards are still spells."""
    if not kind_named(kind) or rank(grid.headings[column], "kind") == 0:
        return False
    sorts = {cell.words for cell in grid.column(column)}
    return not any(kind_meant(sort) or kind_named(sort) not in ("", kind_named(kind)) for sort in sorts)


def _card_roles(grid: CellGrid, chosen: columns.Roles, taken: list[int], source: ImportSource) -> columns.Roles:
    chosen = dict(chosen)
    picture = _picture_column(grid)
    if picture is not None and picture not in (*chosen.values(), *taken):
        chosen.setdefault("picture", picture)
    roles = columns.headed_columns(grid, _ROLES, chosen, taken)
    is_color_guessed = "color" in roles and "color" not in chosen
    if is_color_guessed and not any(appearance.is_color(cell.words) for cell in grid.column(roles["color"])):
        del roles["color"]
    for role, guess in (("name", columns.likely_name), ("text", columns.likely_text)):
        column = None if role in roles else guess(grid, [*roles.values(), *taken])
        if column is not None:
            roles[role] = column
            _note_guess(role, grid.header[column], source.report)
    if "name" not in roles and "text" in roles:
        roles["name"] = roles.pop("text")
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
        other_way = advice(f", or import with --{role}-column.", ".", f".{USE_COLUMNS}")
        remedy = f'To pick another, give it the heading "{role.capitalize()}"{other_way}'
        report.note(heading.place, f"Column {column} is taken for each card's {role}. {remedy}")
