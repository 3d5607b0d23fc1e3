"""Makes key figures and sections of the columns that have no other role. A column is the same in every row."""

from collections import Counter
from statistics import median_low
from typing import NamedTuple

from cards.base.names import fold
from cards.importers.draft import LONGEST_FIGURE, LabelledTexts
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.grid import CellGrid, Cells, GridCell
from cards.importers.tables.paired_columns import ColumnGroup, section_of
from cards.importers.text.markup import one_line

_LONGEST_ODD_FIGURE = 160  # characters: about four lines of a card, for the few long values among short ones


class CardField(NamedTuple):
    """A key figure or a section, and the column that fills it."""

    column: int
    label: str
    is_section: bool
    group: ColumnGroup | None = None  # which gives each row a label of its own


def card_fields(
    grid: CellGrid, roles: columns.Roles, groups: list[ColumnGroup], source: ImportSource
) -> list[CardField]:
    """Return a field for each column that has none of `roles`, but for those that mean nothing on a card."""
    taken = {roles[role]: role for role in columns.ONE_COLUMN_ROLES if role in roles}
    for group in groups:
        taken |= dict.fromkeys((group.name, *group.others), "section")
    for column, role in taken.items():
        columns.record_role(grid.header[column], role, source)
    others = [column for column in range(len(grid.header)) if column not in taken]
    chosen = [column for column in others if grid.header[column].place in source.choices.roles]
    labels = dict(columns.figure_columns(grid, [*taken, *chosen], source.report))
    labels |= {column: columns.column_label(grid.header[column]) for column in chosen}
    uses = Counter(map(fold, labels.values()))
    fields = [CardField(group.name, group.label, True, group) for group in groups]
    for column in others:
        heading = grid.header[column]
        if column not in labels:
            columns.record_role(heading, "left out", source)
            continue
        choice = source.choices.roles.get(heading.place)
        is_section = choice in ("section", "text") or (choice != "fact" and _holds_prose(grid.column(column)))
        is_section = is_section or uses[fold(labels[column])] > 1  # a label has only one figure, but can head a list
        columns.record_role(heading, "section" if is_section else "fact", source)
        fields.append(CardField(column, labels[column], is_section))
    return sorted(fields, key=lambda field: field.column)


def facts_and_sections(row: Cells, fields: list[CardField]) -> tuple[LabelledTexts, LabelledTexts]:
    """Return a row's key figures and sections. Several texts under one label make a list."""
    facts = []
    sections: dict[str, tuple[str, list[str]]] = {}
    for field in fields:
        cell = row[field.column]
        label, text = field.label, cell.markup if cell.filled else ""
        if field.group:
            label, text = section_of(row, field.group)
        if text and field.is_section:
            _, texts = sections.setdefault(fold(label), (label, []))
            texts.append(text)
        elif text:
            facts.append((label, one_line(text)))
    return tuple(facts), tuple((label, _as_one_text(texts)) for label, texts in sections.values())


def _holds_prose(cells: list[GridCell]) -> bool:
    """Say whether most of a column is too long for key figures, or any of it could not be one."""
    filled = [cell for cell in cells if cell.filled]
    lengths = [len(cell.text) for cell in filled] or [0]
    if median_low(lengths) > LONGEST_FIGURE or max(lengths) > _LONGEST_ODD_FIGURE:
        return True
    return any("\n" in cell.markup.replace("\\\n", "") for cell in filled)  # paragraphs or a list


def _as_one_text(texts: list[str]) -> str:
    if len(texts) == 1:
        return texts[0]
    return "\n".join("- " + text.replace("\n", "\n  ") for text in texts)
