"""Decides what each column is for: by the user's choice, else by its heading, else by what it holds."""

import re
from collections.abc import Sequence
from statistics import mean, median_low

from cards.base.names import fold, quoted
from cards.importers.choices import ColumnRead, ColumnRole
from cards.importers.draft import LONGEST_FIGURE
from cards.importers.pictures import PICTURE_NAME
from cards.importers.records import whole_number
from cards.importers.report import ImportReport
from cards.importers.source import ImportSource
from cards.importers.tables.dice import DIE
from cards.importers.tables.grid import CellGrid, GridCell, last_word, words_in
from cards.importers.vocabulary import means, rank

Roles = dict[str, int]  # the column for each role, such as "name"
ONE_COLUMN_ROLES: tuple[ColumnRole, ...] = ("name", "text", "count", "kind", "subtitle", "color", "icon", "picture")

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[A-Z][a-z]{2}")
_LONGEST_KIND = 40
_LONGEST_ODD_FIGURE = 160  # characters: about four lines of a card, for the few long values among short ones
_LONGEST_NAME = 50  # on average
_WORDS_IN_A_SENTENCE = 6
_PLAINEST_HEADINGS = 3  # only so many of a role's words count at the end of a longer heading
_AFTER_WHOLE_HEADINGS = 1000


def record_role(heading: GridCell, role: ColumnRole, source: ImportSource) -> None:
    """Record what a column was taken for, so that the user can be shown it and say otherwise."""
    source.columns_read[heading.place] = ColumnRead(heading.words, role)


def columns_with_roles(grid: CellGrid, source: ImportSource) -> list[int]:
    """Return the columns to which the user gave a role, whichever it is."""
    return [column for column, cell in enumerate(grid.header) if cell.place in source.choices.roles]


def columns_chosen_as(grid: CellGrid, source: ImportSource, *roles: ColumnRole) -> list[int]:
    """Return the columns to which the user gave any of these roles."""
    return [column for column, cell in enumerate(grid.header) if source.choices.roles.get(cell.place) in roles]


def chosen_columns(grid: CellGrid, source: ImportSource) -> Roles:
    """Find the column that the user chose for each role that takes only one.

    A flag names it by heading, by number, or by letter as in a spreadsheet.
    """
    source.headings.update(dict.fromkeys(filter(None, grid.headings)))
    chosen = {}
    for role, choice in source.choices.columns.items():
        number = whole_number(choice)
        if re.fullmatch("[A-Za-z]", choice):
            number = ord(choice.upper()) - ord("A") + 1
        by_heading = [column for column, heading in enumerate(grid.headings) if fold(heading) == fold(choice)]
        by_number = [column for column, cell in enumerate(grid.header) if cell.place.column == number]
        if by_heading or by_number:
            chosen[role] = (by_heading or by_number)[0]
            source.found_columns.add(role)
    chosen = {role: column for role, column in chosen.items() if grid.header[column].place not in source.choices.roles}
    for role in ONE_COLUMN_ROLES:
        if columns := columns_chosen_as(grid, source, role):
            chosen[role] = columns[0]
    return chosen


def headed_columns(grid: CellGrid, roles: tuple[str, ...], chosen: Roles, taken: Sequence[int] = ()) -> Roles:
    """Return `chosen`, and a column for each other role that has one under a usual heading and is not `taken`."""
    found = dict(chosen)
    for role in roles:
        ranked = []
        for column, heading in enumerate(grid.headings):
            usualness = _heading_rank(heading, role)
            if usualness is not None and column not in (*found.values(), *taken) and _suits(role, grid.column(column)):
                ranked.append((usualness, column))
        if ranked:
            found.setdefault(role, min(ranked)[1])
    return found


def _heading_rank(heading: str, role: str) -> int | None:
    whole = rank(heading, role)
    if whole is not None or role not in ("name", "text"):
        return whole
    ending = rank(last_word(heading), role)  # "con_name", "Spell description"
    if ending is None or ending >= _PLAINEST_HEADINGS:
        return None
    return _AFTER_WHOLE_HEADINGS + ending


def _suits(role: str, cells: list[GridCell]) -> bool:
    texts = [cell.text for cell in cells if cell.filled]
    if role == "count":
        return sum(copies_in(text) is not None for text in texts) * 2 > len(texts)
    if role == "kind":
        return all(len(text) <= _LONGEST_KIND for text in texts)
    return True


def copies_in(text: str) -> int | None:
    """Read a number of copies, such as "3" or "x3"."""
    number = whole_number(text.strip("xX× "))
    return number if number is not None and number >= 0 else None


def likely_name(grid: CellGrid, taken: list[int]) -> int | None:
    """Pick the first column of short words that mostly differ, or else the first with anything in it."""

    def merit(column: int) -> tuple[bool, ...]:
        texts = [cell.text for cell in grid.column(column) if cell.filled]
        has_words = sum(any(map(str.isalpha, text)) for text in texts) * 2 > len(texts)
        is_short = mean(map(len, texts)) < _LONGEST_NAME
        mostly_differ = len(set(texts)) * 3 > len(grid.rows) * 2
        return has_words and is_short, mostly_differ, means(grid.header[column].words, "thing")

    return max(_free_columns(grid, taken), key=merit, default=None)


def likely_text(grid: CellGrid, taken: list[int]) -> int | None:
    """Pick the column with the most to say, if it holds sentences or is the only one left."""
    free = _free_columns(grid, taken)
    if not free:
        return None
    best = max(free, key=lambda column: wordiness(grid.column(column)))
    least_words = _WORDS_IN_A_SENTENCE
    if len(free) == 1:
        least_words = _WORDS_IN_A_SENTENCE // 2 if grid.headings[best] else 0
    return best if wordiness(grid.column(best)) >= least_words else None


def _free_columns(grid: CellGrid, taken: Sequence[int]) -> list[int]:
    columns = (column for column in range(len(grid.header)) if column not in taken)
    return [column for column in columns if any(cell.filled for cell in grid.column(column))]


def wordiness(cells: list[GridCell]) -> float:
    """Return how many words a filled cell has on average."""
    return mean([len(cell.text.split()) for cell in cells if cell.filled] or [0])


def holds_prose(cells: list[GridCell]) -> bool:
    """Say whether most of a column is too long for key figures, or any of it could not be one."""
    filled = [cell for cell in cells if cell.filled]
    lengths = [len(cell.text) for cell in filled] or [0]
    if median_low(lengths) > LONGEST_FIGURE or max(lengths) > _LONGEST_ODD_FIGURE:
        return True
    return any("\n" in cell.markup.replace("\\\n", "") for cell in filled)  # paragraphs or a list


def label_of(heading: str) -> str:
    """Turn a heading or a key into the caption of a key figure."""
    words = " ".join(words_in(heading)).rstrip(": ")
    is_abbreviation = (words.islower() and len(words) <= 2) or (words.isupper() and len(words) <= 3)
    if is_abbreviation:
        return words.upper()
    return words.capitalize() if words.isupper() or words[:1].islower() else words


def column_label(heading: GridCell) -> str:
    """Return a column's caption, which is its number if it has no heading."""
    label = label_of(heading.words)
    return label if label.strip("-‐‑–— ") else f"Column {heading.place.column}"


def figure_columns(grid: CellGrid, taken: Sequence[int], report: ImportReport) -> list[tuple[int, str]]:
    """Return the other columns with their labels, but for those that mean nothing on a card."""
    figures = []
    for column in _free_columns(grid, taken):
        heading, place = grid.header[column].words, grid.header[column].place
        cells = [cell for cell in grid.column(column) if cell.filled]
        label = column_label(grid.header[column])
        if all(is_address(cell.words) for cell in cells):
            report.warning(place, f"Column {quoted(label)} is left out: it holds the addresses of pictures or pages.")
        elif _only_identifies(heading, [cell.words for cell in cells]):
            report.warning(place, f"Column {quoted(label)} is left out: it only identifies each row.")
        else:
            figures.append((column, label))
            _warn_of_dates(label, cells, report)
    return figures


def _only_identifies(heading: str, texts: list[str]) -> bool:
    """A column "No." of dice, or of numbers that come again, says how many."""
    if any(" " in text or DIE.fullmatch(text) for text in texts):
        return False
    if means(heading, "identifier"):
        return len(set(texts)) == len(texts) or means(heading, "bookkeeping")
    return "__" in heading and means(last_word(heading), "identifier")  # a database's key to another table


def is_address(text: str) -> bool:
    """Say whether a text is the address of a picture or a web page."""
    return text.startswith(("http://", "https://")) or bool(PICTURE_NAME.fullmatch(text))


def _warn_of_dates(label: str, cells: list[GridCell], report: ImportReport) -> None:
    for cell in cells:
        if cell.date or _DATE.fullmatch(cell.text):
            advice = "If a spreadsheet made them of figures such as 1/2 or 1-3, retype those."
            report.warning(cell.place, f"Column {quoted(label)} holds dates, such as {cell.text}. {advice}")
            return
