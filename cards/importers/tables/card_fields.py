"""Makes key figures and sections of the columns that have no other role. A column is the same in every row."""

import re
from collections import Counter
from typing import NamedTuple

from cards.base.names import fold
from cards.importers.draft import LabelledTexts, gathered
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.grid import CellGrid, Cells
from cards.importers.tables.paired_columns import ColumnGroup, section_of
from cards.importers.text.markup import literal, one_line

_TICKS = ("x", "×", "✓", "✔", "☑", "•", "true")
_EMPTY_BOX = "false"  # as a spreadsheet saves a checkbox
_LABEL_OF_TICKS = "Tags"


class CardField(NamedTuple):
    """A key figure or a section, and the column that fills it."""

    column: int
    label: str
    is_section: bool
    group: ColumnGroup | None = None  # which gives each row a label of its own
    is_tick: bool = False  # its label is all that it says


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
    chosen = [column for column in columns.columns_with_roles(grid, source) if column not in taken]
    labels = dict(columns.figure_columns(grid, [*taken, *chosen], source.report))
    labels |= {column: columns.column_label(grid.header[column]) for column in chosen}
    uses = Counter(map(fold, labels.values()))
    ticked = [column for column in labels if column not in chosen and _holds_ticks(grid, column)]
    fields = [CardField(group.name, group.label, True, group) for group in groups]
    for column in others:
        heading = grid.header[column]
        if column not in labels:
            columns.record_role(heading, "left out", source)
            continue
        choice = source.choices.roles.get(heading.place)
        is_section = choice in ("section", "text") or (choice != "fact" and columns.holds_prose(grid.column(column)))
        is_section = is_section or uses[fold(labels[column])] > 1  # a label has only one figure, but can head a list
        columns.record_role(heading, "section" if is_section else "fact", source)
        fields.append(CardField(column, labels[column], is_section, is_tick=column in ticked and len(ticked) > 1))
    return sorted(fields, key=lambda field: field.column)


def facts_and_sections(row: Cells, fields: list[CardField]) -> tuple[LabelledTexts, LabelledTexts]:
    """Return a row's key figures and sections. Several texts under one label make a list."""
    facts, sections, ticks = [], [], []
    for field in fields:
        cell = row[field.column]
        if field.group:
            sections.append(section_of(row, field.group))
        elif cell.filled and field.is_section:
            sections.append((field.label, _without_label(cell.markup, field.label)))
        elif cell.filled and not field.is_tick:
            facts.append((field.label, one_line(cell.markup)))
        elif cell.filled and cell.words.casefold() != _EMPTY_BOX:
            ticks.append(literal(field.label))
    if ticks:
        facts.append((_LABEL_OF_TICKS, ", ".join(ticks)))
    return tuple(facts), gathered(sections)


def _holds_ticks(grid: CellGrid, column: int) -> bool:
    """Say whether a column only marks some rows, with a tick or with its own heading: "Bard" under "Bard"."""
    heading = grid.header[column].words.casefold()
    marks = {cell.words.casefold() for cell in grid.column(column) if cell.filled}
    return bool(heading) and marks <= {heading, _EMPTY_BOX, *_TICKS}


def _without_label(markup: str, label: str) -> str:
    """Some programs start each cell with its column's heading, which would print twice."""
    return re.sub(rf"(?i)^(\**){re.escape(label)}(?:[.:]\1|\1[.:]) +(?=\S)", "", markup)
