"""Finds the columns that hold rolls, or the weights of rows."""

from cards.base.names import fold
from cards.dice.ranges import Range
from cards.importers.records import whole_number
from cards.importers.tables.columns import Roles, headed_columns
from cards.importers.tables.dice import DIE
from cards.importers.tables.evidence import LeadIn, covers_a_die, is_rolled
from cards.importers.tables.grid import CellGrid, words_in
from cards.importers.tables.ranges import bottom, is_span, ranges_among, tiling, top
from cards.importers.vocabulary import means

_SAMPLE = 300  # cells that show what a column is like
# How well a column's ranges must tile, by how much else says that they are rolls.
_TILING_WITH_GOOD_REASON, _TILING_WITH_SOME_REASON, _TILING_ALONE = 0.3, 0.5, 0.7


def roll_columns(grid: CellGrid, chosen: Roles, taken: list[int], lead: LeadIn) -> list[int]:
    """Find the columns that hold the ranges of rolls, among those that are not `taken`."""
    width = len(grid.header)
    if width < 2:
        return []
    found: list[int] = []
    for column in range(width):
        if column not in taken and _holds_rolls(grid, column, chosen, lead, found):
            found.append(column)
    return found if len(found) < width else found[:1]


def likely_rolls(grid: CellGrid) -> int | None:
    """Find the column that could hold the rolls of a grid that is known to be rolled on."""
    if len(grid.header) < 2:
        return None
    for column in range(len(grid.header)):
        ranges = grid.ranges(column)
        could_tile = len(grid.rows) == 1 or tiling(ranges) >= _TILING_WITH_SOME_REASON
        if could_tile and len(ranges) * 2 > len(grid.rows):
            return column
    return None


def _holds_rolls(grid: CellGrid, column: int, chosen: Roles, lead: LeadIn, found: list[int]) -> bool:
    texts = [cell.roll_text for cell in grid.column(column) if cell.filled][:_SAMPLE]
    if len(texts) > 3 and all(text[0].isalpha() for text in texts):
        return False
    ranges = ranges_among(texts)
    if not ranges or len(ranges) * 2 < len(texts):
        return False
    heading, tiled, has_spans = grid.header[column].words, tiling(ranges), any(map(is_span, ranges))
    if means(heading, "roll") or DIE.fullmatch(heading):
        # The same heading twice is one die for several things, whose rolls need not tile.
        is_repeated = heading == grid.header[0].words or grid.headings.count(heading) > 1
        return is_repeated or tiled >= _TILING_WITH_GOOD_REASON or (has_spans and not found)
    if DIE.search(heading) or _has_word_for_rolls(heading):
        return tiled >= _TILING_WITH_SOME_REASON
    if found and heading == grid.headings[found[0]]:  # a second set of columns
        return tiled >= _TILING_ALONE and min(map(bottom, ranges)) > 0
    if has_spans and tiled >= _TILING_ALONE and _is_one_of_several_dice(grid, column, ranges):
        return True
    if has_spans:
        lowest = min(map(bottom, ranges))
        starts_like_dice = lowest != 0 and lowest <= 11  # d66 starts the highest
        needed = _TILING_WITH_GOOD_REASON if column == 0 else _TILING_ALONE
        could_be_rolls = tiled >= needed and (starts_like_dice or not heading)
    else:
        is_numbered_list = len(grid.header) == 2 or not means(heading, "identifier")
        could_be_rolls = column == 0 and tiled >= _TILING_ALONE and is_numbered_list and "name" not in chosen
    if not could_be_rolls:
        return False
    texts = [cell.roll_text for cell in grid.column(column) if cell.filled]
    return is_rolled(heading, texts, ranges_among(texts), lead)


def _has_word_for_rolls(heading: str) -> bool:
    """The "Hit Dice" are counted, and the German "Die Stufe" opens with an article."""
    words = words_in(heading)
    if any(means(word, "counted") or means(word.removesuffix("s"), "counted") for word in [heading, *words]):
        return False
    is_a_total = any(means(word, "number") for word in words[1:])  # "Dice total"
    words = [word for word in words[heading.startswith("Die ") :] if is_a_total or not means(word, "several dice")]
    return any(means(word, "roll") for word in words)


def _is_one_of_several_dice(grid: CellGrid, column: int, ranges: list[Range]) -> bool:
    """Say whether a column shares out the same die as its neighbour, as under "Easy | Hard | Result"."""
    if not covers_a_die(ranges):
        return False
    for other in {column - 1, column + 1} & set(range(len(grid.header))):
        theirs = ranges_among([cell.roll_text for cell in grid.column(other)[:_SAMPLE]])
        if theirs and covers_a_die(theirs) and max(map(top, theirs)) == max(map(top, ranges)):
            return True
    return False


def holds_weights(grid: CellGrid, column: int) -> bool:
    """Say whether a column has a heading such as "Chance", and a number in every row."""
    return means(grid.header[column].words, "weight") and all(weight_in(cell.text) > 0 for cell in grid.column(column))


def weight_column(grid: CellGrid, taken: list[int]) -> int | None:
    """Find a column of chances. "Weight" is one only where it cannot be in pounds."""
    column = headed_columns(grid, ("weight",), {}, taken).get("weight")
    if column is None or len(grid.header) < 2 or not holds_weights(grid, column):
        return None
    weights = [weight_in(cell.text) for cell in grid.column(column)]
    others = [heading for other, heading in enumerate(grid.headings) if other != column]
    if fold(grid.headings[column]) != "weight":
        is_chance = len(others) <= 2 or sum(weights) == 100
    elif any(means(heading, "carried") for heading in others):
        is_chance = False
    else:
        lists_things = any(means(heading, "name", "thing") for heading in others)
        is_chance = len(others) == 1 or (len(others) == 2 and not lists_things)
    return column if is_chance else None


def weight_in(text: str) -> int:
    """Read a weight such as "3" or "30%". Anything else is 0."""
    return whole_number(text.removesuffix("%")) or 0
