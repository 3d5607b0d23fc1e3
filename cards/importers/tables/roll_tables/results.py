"""Decides what each column of a table's results is: its rows' name, their text, or a fact or section of each."""

from typing import NamedTuple

from cards.base.names import fold
from cards.importers.choices import ColumnRole
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.grid import CellGrid, GridCell
from cards.importers.vocabulary import means

_WORDS_IN_A_TEXT = 4  # on average; fewer is a name or a figure
_LONGEST_NAME = 60


class ResultColumn(NamedTuple):
    """One field of every row."""

    role: ColumnRole
    label: str  # empty if it has no heading
    positions: list[int]  # its own column, and those beside it that have no heading


def result_columns(grid: CellGrid, source: ImportSource) -> list[ResultColumn]:
    """Return the fields in the order of their columns. A column that means nothing on a card has none."""
    roles = _roles(grid, source)
    found: list[ResultColumn] = []
    for position, heading in enumerate(grid.header):
        role = roles.get(position, "left out")
        columns.record_role(heading, role, source)
        is_labelled = role in ("fact", "section")
        carries_on = (
            heading.words in ("", grid.header[position - 1].words) and heading.place not in source.choices.roles
        )
        if is_labelled and carries_on and found:
            found[-1].positions.append(position)
        elif role != "left out":
            label = columns.column_label(heading) if heading.filled or is_labelled else ""
            positions = [position]
            while found and found[-1].role == "name" and len(found[-1].positions) > 1:
                positions.insert(0, found[-1].positions.pop())  # a card's title takes nothing in
            found.append(ResultColumn(role, _unused(label, found), positions))
    return found


def _unused(label: str, found: list[ResultColumn]) -> str:
    """Number a heading that comes again, as in "Male | Surname | Female | Surname"."""
    taken = {fold(column.label) for column in found}
    spellings = [label, *(f"{label} ({number})" for number in range(2, len(found) + 2))]
    return next(spelling for spelling in spellings if not label or fold(spelling) not in taken)


def _roles(grid: CellGrid, source: ImportSource) -> dict[int, ColumnRole]:
    chosen = columns.chosen_columns(grid, source)
    roles: dict[int, ColumnRole] = {chosen[role]: role for role in ("icon", "color") if role in chosen}
    for position, heading in enumerate(grid.header):
        choice = source.choices.roles.get(heading.place)
        if choice and position not in roles:
            roles[position] = "section" if choice in ("section", "text") else "fact"
    wanted: columns.Roles = {role: chosen[role] for role in ("name", "text") if role in chosen}
    for role, position in _name_and_text(grid, wanted, list(roles)).items():
        roles[position] = "name" if role == "name" else "text"
    for position, _ in columns.figure_columns(grid, list(roles), source.report):
        roles[position] = "section" if columns.holds_prose(grid.column(position)) else "fact"
    return roles


def _name_and_text(grid: CellGrid, chosen: columns.Roles, taken: list[int]) -> columns.Roles:
    roles = columns.headed_columns(grid, ("name", "text"), chosen, taken)
    free = [column for column in range(len(grid.header)) if column not in (*roles.values(), *taken)]
    words = [columns.wordiness(grid.column(column)) for column in range(len(grid.header))]
    wordiest = max(free, key=lambda column: words[column], default=None)
    if wordiest is not None and words[wordiest] >= _WORDS_IN_A_TEXT:
        text = roles.setdefault("text", wordiest)
        is_far_shorter = words[text] * 2 < words[wordiest] and _could_be_names(grid.column(text))
        if is_far_shorter and "name" not in roles and "text" not in chosen:
            roles["name"], roles["text"] = text, wordiest  # "Result | Notes"
    if "text" in roles:
        is_about_another = means(grid.headings[roles["text"]], "remarks") and len(grid.header) == 2
        names = []
        for column in free:
            leads = column < roles["text"] or is_about_another or means(grid.header[column].words, "thing")
            if leads and column != roles["text"] and _could_be_names(grid.column(column)):
                names.append(column)
        if names:
            roles.setdefault("name", max(names, key=lambda column: _merit_as_names(grid, column)))
    elif "name" not in chosen and (roles or free):
        with_words = (column for column in free if _could_be_names(grid.column(column)))
        return _leading_column(grid, roles["name"] if roles else next(with_words, free[0]))
    return roles


def _leading_column(grid: CellGrid, column: int) -> columns.Roles:
    """Give a role to the column that tells the rows apart, in a table with no prose."""
    cells = grid.column(column)
    if len(grid.header) == 1 or not all(grid.headings):
        return {"text": column if grid.headings[0] else 0}
    if not all(cell.filled for cell in cells):
        return {}  # under "Copper | Silver | Gold" a row may fill any one, so each cell keeps its label
    has_links = any("[[" in cell.markup for cell in cells)
    return {"name" if _could_be_names(cells) and not has_links else "text": column}


def _could_be_names(cells: list[GridCell]) -> bool:
    sentences = [cell for cell in cells if cell.text.endswith(".") and len(cell.text.split()) > _WORDS_IN_A_TEXT]
    has_words = any(cell.text[:1].isalpha() for cell in cells)
    return has_words and len(sentences) * 2 < len(cells) and all(len(cell.text) <= _LONGEST_NAME for cell in cells)


def _merit_as_names(grid: CellGrid, column: int) -> tuple[bool, bool]:
    """Under "Severity | Injury | Effect", the injuries differ, and are the things that the table lists."""
    different = {cell.text for cell in grid.column(column) if cell.filled}
    return means(grid.header[column].words, "thing"), len(different) * 3 > len(grid.rows) * 2
