"""Makes roll tables of a grid whose columns hold ranges or weights."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import quoted
from cards.importers.choices import USE_COLUMNS
from cards.importers.draft import DraftRule, DraftTable
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import public_columns
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.dice import die_in, reach, table_of, with_dice_respelled, with_plain_sides, without_die
from cards.importers.tables.evidence import LeadIn
from cards.importers.tables.grid import CellGrid, Cells, GridCell, grid_of, names_rolls, numbered, starts_with_header
from cards.importers.tables.ranges import bottom, is_span, ranges_among, ranges_by_weight, tiling, top, typed_range
from cards.importers.tables.roll_tables.nesting import nested_rows, within_limit
from cards.importers.tables.roll_tables.rolls import holds_weights, likely_rolls, roll_columns, weight_column, weight_in
from cards.importers.tables.roll_tables.rows import TableBody, body_of, worth_printing
from cards.importers.text.markup import literal, paragraphs
from cards.importers.vocabulary import means

_ADDS_TO_THE_ROLL = re.compile(r"\+ *[^\W\d]{2}")  # "d20 + level"


class _Columns(NamedTuple):
    """A column of rolls, its columns of results, and the rows read from them."""

    rolled: int
    results: list[int]
    body: TableBody
    shares_results: bool  # with other columns of rolls


def roll_tables_in(
    grid: CellGrid, name: str, fallback: str, source: ImportSource, nearby: str = "", is_rolled: bool = False
) -> list[DraftRule]:
    """Return the roll tables in a grid, if it has any, and record whether it has.

    Without a `name`, a table is named for its results, or else `fallback`. `nearby` is the text before it.
    `is_rolled` says that the file itself rolls on the grid. The user's choice counts for more.
    """
    choice = source.choices.rolled.get(grid.place)
    columns_before = len(source.columns_read)
    rules = []
    if choice is not False:
        rules = _roll_tables(grid, name, fallback, source, nearby, is_rolled=bool(choice) or is_rolled)
    source.tables_read[grid.place] = any(rule.table for rule in rules)
    while not source.tables_read[grid.place] and len(source.columns_read) > columns_before:
        source.columns_read.popitem()  # the next reader says what the columns are
    return rules


def _roll_tables(
    grid: CellGrid, name: str, fallback: str, source: ImportSource, nearby: str, is_rolled: bool = False
) -> list[DraftRule]:
    if is_rolled and len(grid.header) == 1:
        grid = numbered(grid, die_in(name))
    whole = _upright(grid)
    # Its notes are kept only if it is a roll table, or else the next reader gives them.
    notes = ImportReport()
    grid = public_columns(whole, source, notes)
    grid, rolled = _with_rolls_found(grid, LeadIn(name or fallback, nearby), source)
    if is_rolled and grid.rows and not rolled:
        grid, rolled = _with_rolls_supplied(grid, die_in(name))
    if not rolled:
        return []
    source.report.take_over(notes)
    for column in rolled:
        columns.record_role(grid.header[column], "rolls", source)
    is_secret = all(row[0].secret for row in grid.rows)
    title = without_die(name) or fallback
    if rolled == [1] and (groups := _groups(grid)):
        columns.record_role(grid.header[0], "subtitle", source)
        named = ((f"{title}: {label}", part) for label, part in groups)
        return [rule for own, part in named for rule in _roll_tables(part, own, own, source, nearby, is_rolled)]
    if _is_cross_table(grid, rolled) and grid.place not in source.choices.rolled:
        message = "This grid is more than one roll table, so it prints as it is, with no odds."
        source.report.note(grid.place, message)
        return [DraftRule(grid.place, title, text=whole.markup(), secret=is_secret)]
    found = _read_columns(grid, rolled, source)
    rules = []
    for each in found:
        heading = grid.header[each.rolled]
        own = _name_of(grid, each, len(found) == 1, name, fallback)
        die = die_in(heading.words) or die_in(name)
        modified = bool(_ADDS_TO_THE_ROLL.search(heading.words))
        about = paragraphs(literal(heading.words) if modified else "", each.body.groups)
        headings = worth_printing(each.body.headings, own)
        rows = nested_rows(each.body.rows, die, headings, source.report) or each.body.rows
        table = table_of(own, heading.place, rows, die, source.report, nearby, modified)
        table = within_limit(table._replace(headings=headings), source.report)
        rules.append(DraftRule(table.place, own, text=about, table=table, secret=is_secret))
    return rules


def _with_rolls_found(grid: CellGrid, lead: LeadIn, source: ImportSource) -> tuple[CellGrid, list[int]]:
    """Return the columns of rolls, and the grid in which they are ranges."""
    chosen = columns.chosen_columns(grid, source)
    said = columns.columns_chosen_as(grid, source, "rolls")
    with_roles = columns.columns_with_roles(grid, source)
    taken = [column for column in (*chosen.values(), *with_roles) if column not in said]
    grid = _with_plain_dice(grid)
    grid = _with_column_of_ranges(grid, chosen, taken, said, lead, source)
    rolled = []
    for column in said:
        cells = [cell for cell in grid.column(column) if cell.filled]
        if ranges_among([cell.roll_text for cell in cells]):
            rolled.append(column)
        elif cells:
            message = f"Column {quoted(columns.column_label(grid.header[column]))} holds no rolls, such as 4 or 4-6."
            source.report.warning(grid.header[column].place, f"{message} Pick another for them.")
    if not 0 < len(rolled) < len(grid.header):
        rolled = roll_columns(grid, chosen, taken, lead)
    return grid, rolled


def _with_plain_dice(grid: CellGrid) -> CellGrid:
    """Respell a heading that might be dice, where the rows under it end on just their highest roll."""
    header = list(grid.header)
    for column, heading in enumerate(grid.header):
        respelled = with_dice_respelled(heading.words)
        extent = reach(die_in(respelled)) if die_in(respelled) != die_in(heading.words) else None
        ranges = grid.ranges(column) if extent else []
        if extent and tiling(ranges) >= 0.5 and max(map(top, ranges)) == extent[1]:
            header[column] = GridCell(heading.place, respelled)
    return grid._replace(header=tuple(header))


def _with_rolls_supplied(grid: CellGrid, die: str) -> tuple[CellGrid, list[int]]:
    """Take any numbers of a grid that is known to be rolled on for its rolls, or else number its rows."""
    likely = likely_rolls(grid)
    return (numbered(grid, die), [0]) if likely is None else (grid, [likely])


def _upright(grid: CellGrid) -> CellGrid:
    """Turn a table whose rolls run across the top, with their results below."""
    lines = [grid.header, *grid.rows] if any(grid.headings) else list(grid.rows)
    if not 1 < len(lines) < len(grid.header):
        return grid
    corner = lines[0][0].words
    has_labels = not typed_range(corner)
    across = [cell.roll_text for cell in lines[0][has_labels:]]
    ranges = ranges_among(across)
    if len(ranges) < len(across) or tiling(ranges) < 0.5 or any(typed_range(line[0].text) for line in lines[1:]):
        return grid
    is_rolled = names_rolls(corner) if has_labels else any(map(is_span, ranges))
    return grid_of(list(zip(*lines, strict=True)), has_labels, grid.above) if is_rolled else grid


def _with_column_of_ranges(
    grid: CellGrid, chosen: columns.Roles, taken: list[int], said: list[int], lead: LeadIn, source: ImportSource
) -> CellGrid:
    """Rewrite columns of lowest and highest rolls, or a column of weights, as a column of ranges.

    `said` are the columns that the user gave for the rolls, and `taken` those given for anything else.
    """
    ends = columns.headed_columns(grid, ("low", "high"), {}, taken)
    if "low" in ends and "high" in ends:
        texts = [f"{row[ends['low']].text}-{row[ends['high']].text}".strip("-") for row in grid.rows]
        texts = [re.sub(r"\.0\b", "", text) for text in texts]
        if tiling(ranges_among(texts)) < 0.5:
            return grid
        columns.record_role(grid.header[ends["high"]], "rolls", source)
        grid = _with_texts(grid, ends["high"], [""] * (len(texts) + 1))
        return _with_texts(grid, ends["low"], ["", *texts])
    if said:
        weights = said[0] if holds_weights(grid, said[0]) else None
    else:
        weights = None if chosen or roll_columns(grid, chosen, taken, lead) else weight_column(grid, taken)
    if weights is None or not grid.rows:
        return grid
    ranges = ranges_by_weight(weight_in(cell.text) for cell in grid.column(weights))
    die = with_plain_sides(f"d{top(ranges[-1])}")
    guess = f"Column {quoted(grid.headings[weights])} is read as chances, which make a {die} table."
    other_way = advice(", or import with --name-column.", ".", f".{USE_COLUMNS}")
    source.report.note(grid.header[weights].place, f"{guess} For a card per row, rename it{other_way}")
    return _with_texts(grid, weights, [die, *(rolls.written() for rolls in ranges)])


def _with_texts(grid: CellGrid, column: int, texts: list[str]) -> CellGrid:
    rows = []
    for row, text in zip((grid.header, *grid.rows), texts, strict=True):
        rows.append((*row[:column], row[column]._replace(text=text, styled="", date=""), *row[column + 1 :]))
    return grid._replace(header=rows[0], rows=tuple(rows[1:]))


def _restarts(grid: CellGrid, column: int) -> list[int]:
    """Find the rows at which a column's rolls begin again from the first."""
    ranges = [(position, typed_range(cell.text)) for position, cell in enumerate(grid.column(column))]
    starts = [(position, bottom(rolls)) for position, rolls in ranges if rolls]
    return [position for (_, before), (position, start) in pairwise(starts) if start == starts[0][1] < before]


def _groups(grid: CellGrid) -> list[tuple[str, CellGrid]]:
    """Split a grid such as "Terrain | d6 | Encounter", whose rolls begin again for each label on the left."""
    restarts = _restarts(grid, 1)
    if not restarts or len(grid.header) < 3:
        return []
    groups = []
    for start, end in pairwise([0, *restarts, len(grid.rows)]):
        rows = grid.rows[start:end]
        labels = {row[0].words for row in rows if row[0].text}
        if len(labels) != 1:
            return []
        groups.append((labels.pop(), grid._replace(rows=rows).only(range(1, len(grid.header)))))
    return groups


def _is_cross_table(grid: CellGrid, rolled: list[int]) -> bool:
    """Say whether a result depends on more than one thing: a level and a roll, or two rolls."""
    if len(rolled) > 1 and any(_restarts(grid, column) for column in rolled):
        return True
    across = grid.headings[1:]
    return rolled[0] == 0 and len(across) > 2 and all(map(typed_range, across))


def _read_columns(grid: CellGrid, rolled: list[int], source: ImportSource) -> list[_Columns]:
    """Either each die has its results to its right, or several dice share the same results."""
    width = len(grid.header)
    others = [column for column in range(width) if column not in rolled]
    side_by_side = rolled[0] == 0 and all(column + 1 in others for column in rolled)
    shared = len(rolled) > 1 and not side_by_side

    def read_inner(rows: Sequence[Cells]) -> DraftTable | None:
        inner = grid_of(rows, starts_with_header(rows, marked=False))
        rules = _roll_tables(inner, "", "The inner table", source, nearby="Roll:")
        return rules[0].table if len(rules) == 1 else None

    parts: list[tuple[list[int], CellGrid]] = []  # the columns of each table, with the rolls first
    twins: list[tuple[GridCell, GridCell]] = []  # each heading of a second half, and that of the first
    for column, end in pairwise([*rolled, width]):
        results = list(range(column + 1, end)) if side_by_side else others
        results = [each for each in results if any(cell.text for cell in grid.column(each))] or results[:1]
        part = grid.only([column, *results])
        if parts and side_by_side and _carries_on(parts[-1][1], part):
            positions, left = parts.pop()
            parts.append((positions, left._replace(rows=left.rows + part.rows)))
            twins += zip(part.header, left.header, strict=True)
        else:
            parts.append(([column, *results], part))
    found = []
    for (column, *results), part in parts:
        body = body_of(part.column(0), part.only(range(1, len(part.header))), source, shared, read_inner)
        if body.rows:
            found.append(_Columns(column, results, body, shared))
    for each, first in twins:
        columns.record_role(each, source.columns_read[first.place].role, source)
    return found


def _carries_on(left: CellGrid, right: CellGrid) -> bool:
    """Say whether two sets of columns are one long table, set in halves."""
    earlier, later = left.ranges(0), right.ranges(0)
    is_later = bool(earlier and later) and bottom(later[0]) > bottom(earlier[0])
    return is_later and left.headings[1:] == right.headings[1:]


def _name_of(grid: CellGrid, table: _Columns, is_alone: bool, name: str, fallback: str) -> str:
    heading = grid.headings[table.results[0]] if len(table.results) == 1 else ""
    if means(heading, "name", "text"):
        heading = ""
    own = without_die(name)
    if is_alone:
        return own or ("" if means(heading, "thing") else heading) or fallback
    if table.shares_results:
        return ": ".join(filter(None, [own or fallback, without_die(grid.headings[table.rolled])]))
    return ": ".join(filter(None, [own, heading])) or fallback
