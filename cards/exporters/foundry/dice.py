"""Chooses what Foundry rolls for a table: our own dice if it rolls them as we do, and else one weighted die."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from cards.dice.arithmetic import is_plain_roll, plain_odds, whole
from cards.dice.odds import NEGLIGIBLE, Unresolved, from_chances
from cards.dice.parser import BadFormula, Expr, parse
from cards.dice.ranges import ENDLESS, joined, range_of
from cards.exporters.foundry.formula import foundry_agrees_to_roll, foundry_formula
from cards.exporters.foundry.odds import RowChances, as_shares
from cards.exporters.foundry.schema import OriginalDice, Rolls
from cards.rules.formatting import unparse
from cards.rules.parts.table.rows import Level, TableRow

RowRanges = list[tuple[Rolls, TableRow]]

# Foundry stops after 10,000 rolls that find no row. With this chance of finding one, that never happens.
_LEAST_STANDING = Fraction(1, 100)
_MOST_SIDES = 10**12  # far finer than Foundry's random numbers, which have 32 bits
_SIMPLE_DENOMINATOR = 100_000  # two such fractions differ by much more than NEGLIGIBLE


class TableDice(NamedTuple):
    """A formula, and the rolls of it that each row answers, from lowest to highest."""

    formula: str
    ranges: RowRanges
    is_weighted: bool = False
    original: OriginalDice | None = None  # what a weighted die stands for, if that can be written as plain dice


def dice_for_odds(level: Level, odds: RowChances, roll: Expr, other_totals: Sequence[int]) -> TableDice:
    """Dice that give each row these odds. `roll` is the table's own, with its names filled in as far as they can be."""
    # It can look right and have other odds: a named die may be read twice, or by the table above too.
    with suppress(Unresolved):
        if is_plain_roll(roll) and as_shares(_standing(level, roll)) == odds:
            return dice_for_plain_roll(level, roll, other_totals)
    return _weighted_die(level, odds)


def dice_for_plain_roll(level: Level, roll: Expr, other_totals: Sequence[int] = ()) -> TableDice:
    """Dice for a roll of only dice and numbers. `other_totals` are those that the table's inputs can also lead to."""
    standing = _standing(level, roll)
    possible = sorted({*map(whole, plain_odds(roll).outcomes), *other_totals})
    ranges = [(rolls, row) for row in level.rows for rolls in _closed_ranges(row, level, possible)]
    ranges.sort(key=lambda pair: pair[0])
    has_every_row = len({row for _, row in ranges}) == len(level.rows)
    available = [rolls for rolls, row in ranges if not _rolls_again(row)]

    formula = foundry_formula(roll)
    finds_a_row = sum(standing.values()) >= _LEAST_STANDING
    if formula and has_every_row and finds_a_row and foundry_agrees_to_roll(roll, available):
        return TableDice(formula, ranges)
    weighted = _weighted_die(level, as_shares(standing))
    if has_every_row and _reads_back(roll):
        return weighted._replace(original=_original(roll, ranges, weighted))
    return weighted


def _standing(level: Level, roll: Expr) -> RowChances:
    """The chance that one roll finds each row, but for the rows that roll again."""
    standing: RowChances = {}
    for total, chance in plain_odds(roll).chances.items():
        for row in level.answering(total):
            if not _rolls_again(row):
                standing[row.repeats or row] = standing.get(row.repeats or row, 0) + chance
    return standing


def _rolls_again(row: TableRow) -> bool:
    return bool(row.node.get("reroll"))


def _closed_ranges(row: TableRow, level: Level, possible: list[int]) -> Sequence[Rolls]:
    """Foundry has no "20+", "odd" or "otherwise", so these are spelled out over the possible rolls."""
    if row.rolls is None or row.rolls.parity is not None:
        return range_of(roll for roll in possible if row in level.answering(roll)).spans
    ranges = []
    for low, high in row.rolls.spans:
        if low == -ENDLESS:
            low = min(possible[0], high)
        if high == ENDLESS:
            high = max(possible[-1], low)
        ranges.append((low, high))
    return ranges


def _weighted_die(level: Level, odds: RowChances) -> TableDice:
    """One die on which each row has its share of faces. Rows that need other inputs lie beyond its last face."""
    rows = [row for row in level.rows if not row.repeats and not _rolls_again(row)]
    faces = _faces(odds)
    ranges: RowRanges = []
    last = 0
    for row in sorted(rows, key=lambda row: row not in faces):
        first, last = last + 1, last + faces.get(row, 1)
        ranges.append(((first, last), row))
    return TableDice(f"1d{sum(faces.values())}", ranges, is_weighted=True)


def _faces(odds: RowChances) -> dict[TableRow, int]:
    """The fewest faces for each row that give it its odds."""
    weights = from_chances({row: _uncut(chance) for row, chance in odds.items()}).weights
    common = gcd(*(weight for _, weight in weights))
    faces = {row: weight // common for row, weight in weights}
    if sum(faces.values()) <= _MOST_SIDES:
        return faces
    faces = {row: max(1, round(chance * _MOST_SIDES)) for row, chance in odds.items()}
    faces[max(odds, key=odds.__getitem__)] += _MOST_SIDES - sum(faces.values())
    return faces


def _uncut(chance: Fraction) -> Fraction:
    """We follow exploding dice only so far, which leaves a chance a hair off the simple fraction that it is."""
    simple = chance.limit_denominator(_SIMPLE_DENOMINATOR)
    return simple if simple and abs(simple - chance) < NEGLIGIBLE else chance


def _reads_back(roll: Expr) -> bool:
    """Whether the roll is the same once it is written down. A fraction with a large divisor is rounded."""
    try:
        return plain_odds(parse(unparse(roll)).expr).chances == plain_odds(roll).chances
    except (BadFormula, Unresolved):
        return False


def _original(roll: Expr, ranges: RowRanges, weighted: TableDice) -> OriginalDice:
    spans: dict[TableRow, list[Rolls]] = {}
    for rolls, row in ranges:
        spans.setdefault(row.repeats or row, []).append(rolls)
    return {
        "formula": weighted.formula,
        "roll": unparse(roll),
        "rows": [{"range": faces, "rolls": joined(spans[row]).written()} for faces, row in weighted.ranges],
        "reroll": joined(rolls for rolls, row in ranges if _rolls_again(row)).written(),
    }
