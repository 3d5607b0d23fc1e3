"""Finds the numbered columns that belong together, such as "Feat 1 Name" and "Feat 1 Text"."""

import re
from collections.abc import Collection
from typing import NamedTuple

from cards.base.names import fold
from cards.importers.draft import LONGEST_FIGURE
from cards.importers.tables import columns
from cards.importers.tables.grid import CellGrid, Cells, words_in
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.vocabulary import means

_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|[0-9]+")
_LONGEST_LABEL = 80  # characters; a longer name opens the text instead


class ColumnGroup(NamedTuple):
    """Columns that make one section, whose label is in one of them."""

    name: int
    others: dict[int, str]  # each with its caption; the text has none
    label: str  # for a row that gives no name


class _Heading(NamedTuple):
    number: str
    words: tuple[str, ...]

    def words_besides(self, stem: Collection[str]) -> list[str]:
        return [word for word in self.words if fold(word) not in map(fold, stem)]


def column_groups(grid: CellGrid, taken: Collection[int]) -> list[ColumnGroup]:
    """Return the groups among the columns that are not `taken`. A card needs a name, so they never have every one."""
    headings = {column: _parsed(heading) for column, heading in enumerate(grid.headings) if column not in taken}
    # Without a number, "Feat Name" and "Feat Text" are the card's own, unless it has others.
    has_own = all(any(means(heading, role) for heading in grid.headings) for role in ("name", "text"))
    headings = {column: each for column, each in headings.items() if each.words and (each.number or has_own)}
    stems = {column: stem for column in headings if (stem := _stem(grid, column, headings)) is not None}
    groups = []
    # "Legendary Action 1 Name" takes its columns before "Action 1 Name" can.
    for name in sorted(stems, key=lambda column: -len(stems[column])):
        if name in headings and (group := _group(name, stems[name], headings)):
            groups.append(group)
            headings = {column: each for column, each in headings.items() if column not in (name, *group.others)}
    grouped = sum(1 + len(group.others) for group in groups)
    return sorted(groups, key=lambda group: group.name) if grouped < len(grid.header) else []


def section_of(row: Cells, group: ColumnGroup) -> tuple[str, str]:
    """Return the label and the text that a row has in a group. The text is empty if it has neither."""
    filled = [(caption, row[column].markup) for column, caption in group.others.items() if row[column].filled]
    figures = " · ".join(labelled(caption, markup) for caption, markup in filled if caption and "\n" not in markup)
    texts = [labelled(caption, markup) for caption, markup in filled if not caption or "\n" in markup]
    text, name = paragraphs(figures, *texts), row[group.name]
    if not name.filled:
        return group.label, text
    if not text or len(name.words) > _LONGEST_LABEL:
        return group.label, paragraphs(name.markup, text)
    return name.words.rstrip(".: ") or group.label, text


def _parsed(heading: str) -> _Heading:
    parts = _WORD_OR_NUMBER.findall(" ".join(words_in(heading)))
    number = " ".join(part.lstrip("0") or "0" for part in parts if part.isdigit())
    return _Heading(number, tuple(part for part in parts if not part.isdigit()))


def _stem(grid: CellGrid, column: int, headings: dict[int, _Heading]) -> list[str] | None:
    """Return the words that a column of names shares with its fellows, or None if it holds no names."""
    number, words = headings[column]
    stem = [word for word in words if not means(word, "name")]
    if len(stem) < len(words):
        return stem if number or not means(grid.headings[column], "name") else None
    following = headings.get(column + 1)
    if not number or not following or following.number != number or not _holds_names(grid, column):
        return None
    shared = [word for word in words if fold(word) in map(fold, following.words)]
    own_words = following.words_besides(shared)
    if not shared or len(words) - len(shared) > 1 or not own_words:
        return None
    is_text = means(" ".join(own_words), "text") or _longest(grid, column + 1) > LONGEST_FIGURE
    return shared if is_text else None  # "Action 1" beside "Action 1 Text"


def _group(name: int, stem: list[str], headings: dict[int, _Heading]) -> ColumnGroup | None:
    number = headings[name].number
    others = {}
    for column, heading in headings.items():
        own_words = heading.words_besides(stem)
        has_stem = len(heading.words) - len(own_words) >= len(stem)
        if column != name and heading.number == number and has_stem:
            is_text = not own_words or any(means(word, "text") for word in own_words[-1:])
            others[column] = "" if is_text and len(own_words) < 2 else columns.label_of(" ".join(own_words))
    if not others or (not number and all(others.values())):
        return None
    if len(others) == 1 and len(headings[name].words_besides(stem)) == 1 and not _has_name_word(headings[name]):
        others = dict.fromkeys(others, "")
    return ColumnGroup(name, others, columns.label_of(" ".join(stem)) or number)


def _has_name_word(heading: _Heading) -> bool:
    return any(means(word, "name") for word in heading.words)


def _holds_names(grid: CellGrid, column: int) -> bool:
    cells = [cell for cell in grid.column(column) if cell.filled]
    return all(cell.text[0].isalpha() for cell in cells) and _longest(grid, column) <= LONGEST_FIGURE


def _longest(grid: CellGrid, column: int) -> int:
    return max((len(cell.text) for cell in grid.column(column)), default=0)
