"""Makes roll tables of a grid whose columns hold ranges or weights."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.base.names import fold, quoted
from cards.importers.draft import DraftRow, DraftRule, DraftTable
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import with_secrets_marked
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.dice import die_in, table_of, with_plain_sides, without_die
from cards.importers.tables.evidence import LeadIn
from cards.importers.tables.grid import CellGrid, Cells, grid_of, names_rolls, numbered, starts_with_header
from cards.importers.tables.nesting import nested_rows, within_limit
from cards.importers.tables.ranges import bottom, is_span, ranges_among, ranges_by_weight, tiling, top, typed_range
from cards.importers.tables.roll_columns import likely_rolls, roll_columns, weight_column, weight_in
from cards.importers.tables.roll_rows import rows_of
from cards.importers.text.markup import literal, paragraphs
from cards.importers.vocabulary import means

_ADDS_TO_THE_ROLL = re.compile(r"\+ *[^\W\d]{2}")  # "d20 + level"


class _Columns(NamedTuple):
    """A column of rolls, its columns of results, and the rows read from them."""

    rolled: int
    results: list[int]
    rows: list[DraftRow]
    shares_results: bool  # with other columns of rolls


def roll_tables_in(
    grid: CellGrid, name: str, fallback: str, source: ImportSource, nearby: str = "", is_rolled: bool = False
) -> list[DraftRule]:
    """Return the roll tables in a grid, if it has any, and record whether it has.

    Without a `name`, a table is named for its results, or else `fallback`. `nearby` is the text before it.
    `is_rolled` says that the file itself rolls on the grid. The user's choice counts for more.
    """
    choice = source.choices.rolled.get(grid.place)
    rules = []
    if choice is not False:
        rules = _roll_tables(grid, name, fallback, source, nearby)
    if choice or (choice is None and is_rolled):
        rules = rules or _roll_tables(_with_rolls(grid, die_in(name)), name, fallback, source, nearby, is_rolled=True)
    source.tables_read[grid.place] = any(rule.table for rule in rules)
    return rules


def _with_rolls(grid: CellGrid, die: str) -> CellGrid:
    """Number the rows of a grid that is rolled on, unless they have numbers."""
    return grid if likely_rolls(grid) is not None else numbered(grid, die)


def _roll_tables(
    grid: CellGrid, name: str, fallback: str, source: ImportSource, nearby: str, is_rolled: bool = False
) -> list[DraftRule]:
    lead = LeadIn(name or fallback, nearby)
    whole = _upright(grid)
    # Its notes are kept only if it is a roll table, or else the next reader gives them.
    notes = ImportReport()
    grid = with_secrets_marked(whole, notes, columns.chosen_columns(whole, source).values())
    chosen = columns.chosen_columns(grid, source)
    grid = _with_column_of_ranges(grid, chosen, lead, source.report)
    rolled = [column for column, cell in enumerate(grid.header) if source.choices.roles.get(cell.place) == "rolls"]
    rolled = rolled or roll_columns(grid, chosen, lead)
    if is_rolled and not rolled and (likely := likely_rolls(grid)) is not None:
        rolled = [likely]
    if not rolled:
        return []
    source.report.take_over(notes)
    is_secret = all(row[0].secret for row in grid.rows)
    title = without_die(name) or fallback
    if rolled == [1] and (groups := _groups(grid)):
        named = ((f"{title}: {label}", part) for label, part in groups)
        return [rule for own, part in named for rule in _roll_tables(part, own, own, source, nearby)]
    if _is_cross_table(grid, rolled):
        message = "This grid is more than one roll table, so it prints as it is, with no odds."
        source.report.note(grid.header[0].place, message)
        return [DraftRule(grid.header[0].place, title, text=whole.markup(), secret=is_secret)]
    found = _read_columns(grid, rolled, chosen, source)
    rules = []
    for each in found:
        heading = grid.header[each.rolled]
        own, about = _name_and_remark(grid, each, len(found) == 1, name, fallback)
        die = die_in(heading.words) or die_in(name)
        modified = bool(_ADDS_TO_THE_ROLL.search(heading.words))
        if modified:
            about = paragraphs(literal(heading.words), about)
        rows = nested_rows(each.rows, die, source.report) or each.rows
        table = table_of(own, heading.place, rows, die, source.report, nearby, modified)
        table = within_limit(table, source.report)
        rules.append(DraftRule(table.place, own, text=about, table=table, secret=is_secret))
    return rules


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


def _with_column_of_ranges(grid: CellGrid, chosen: columns.Roles, lead: LeadIn, report: ImportReport) -> CellGrid:
    """Rewrite columns of lowest and highest rolls, or a column of weights, as a column of ranges."""
    ends = columns.headed_columns(grid, ("low", "high"), chosen)
    if "low" in ends and "high" in ends:
        texts = [f"{row[ends['low']].text}-{row[ends['high']].text}".strip("-") for row in grid.rows]
        texts = [re.sub(r"\.0\b", "", text) for text in texts]
        if tiling(ranges_among(texts)) < 0.5:
            return grid
        grid = _with_texts(grid, ends["high"], [""] * (len(texts) + 1))
        return _with_texts(grid, ends["low"], ["", *texts])
    weights = None if roll_columns(grid, chosen, lead) else weight_column(grid, chosen)
    if weights is None or not grid.rows:
        return grid
    ranges = ranges_by_weight(weight_in(cell.text) for cell in grid.column(weights))
    die = with_plain_sides(f"d{top(ranges[-1])}")
    guess = f"Column {quoted(grid.headings[weights])} is read as chances, which make a {die} table."
    report.note(grid.header[weights].place, f"{guess} For a card per row, use --name-column.")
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


def _read_columns(grid: CellGrid, rolled: list[int], chosen: columns.Roles, source: ImportSource) -> list[_Columns]:
    """Either each die has its results to its right, or several dice share the same results."""
    width = len(grid.header)
    others = [column for column in range(width) if column not in rolled]
    side_by_side = rolled[0] == 0 and all(column + 1 in others for column in rolled)
    shared = len(rolled) > 1 and not side_by_side

    def read_inner(rows: Sequence[Cells]) -> DraftTable | None:
        inner = grid_of(rows, starts_with_header(rows, marked=False))
        rules = _roll_tables(inner, "", "The inner table", source, nearby="Roll:")
        return rules[0].table if len(rules) == 1 else None

    found: list[_Columns] = []
    for column, end in pairwise([*rolled, width]):
        results = list(range(column + 1, end)) if side_by_side else others
        results = [each for each in results if any(cell.text for cell in grid.column(each))] or results[:1]
        wanted = {role: results.index(chosen[role]) for role in ("name", "text") if chosen.get(role) in results}
        rows = rows_of(grid.column(column), grid.only(results), wanted, shared, read_inner, source.report)
        table = _Columns(column, results, rows, shared)
        if rows and found and side_by_side and _carries_on(grid, found[-1], table):
            found[-1].rows.extend(rows)
        elif rows:
            found.append(table)
    return found


def _carries_on(grid: CellGrid, left: _Columns, right: _Columns) -> bool:
    """Say whether two sets of columns are one long table, set in halves."""
    same_headings = grid.only(left.results).headings == grid.only(right.results).headings
    return same_headings and bottom(right.rows[0].rolls) > bottom(left.rows[0].rolls)


def _name_and_remark(grid: CellGrid, table: _Columns, is_alone: bool, name: str, fallback: str) -> tuple[str, str]:
    """Name a table, and keep a heading that says more, such as "Effect (lasts 1d10 minutes)"."""
    heading = grid.headings[table.results[0]] if len(table.results) == 1 else ""
    if means(heading, "name", "text"):
        heading = ""
    own = without_die(name)
    if is_alone:
        own = own or ("" if means(heading, "thing") else heading) or fallback
    elif table.shares_results:
        die_label = without_die(grid.headings[table.rolled])
        own = ": ".join(filter(None, [own or fallback, die_label]))
    else:
        own = ": ".join(filter(None, [own, heading])) or fallback
    says_more = len(heading.split()) > 1 and fold(heading) not in fold(own)
    return own, literal(heading) if says_more else ""
