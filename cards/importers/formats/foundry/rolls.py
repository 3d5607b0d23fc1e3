"""Gives the rows of a Foundry roll table the dice that they have there."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cards.base import limits
from cards.base.names import quoted
from cards.dice.arithmetic import is_plain_roll, plain_odds
from cards.dice.odds import Distribution, OpenEnds, Unresolved
from cards.dice.parser import BadFormula, parse
from cards.dice.ranges import ENDLESS, Range, parse_range, range_of
from cards.importers.draft import DraftLookup, DraftRow, DraftRule, DraftTable
from cards.importers.formats.foundry.dice import NoSuchRoll, our_roll
from cards.importers.records import JsonObject, whole_number
from cards.importers.report import ImportReport
from cards.importers.tables.dice import table_of
from cards.importers.tables.ranges import bottom, ranges_by_weight, single_span, top
from cards.importers.text.markup import literal, paragraphs

_CHARACTERS_BONUS = re.compile(r"[-+] *@[\w.]++(?! *[*/])")
_ONE_DIE = re.compile(r"d([0-9]+)")


def with_table(rule: DraftRule, table: JsonObject, rows: list[DraftRow], report: ImportReport) -> DraftRule:
    """Give a rule the table's rows. If we cannot roll its formula, they are looked up by the total, with no odds."""
    formula = table.text("formula")
    if not formula:
        return rule._replace(table=table_of(rule.name, table.place, rows, "", report))
    try:
        return rule._replace(table=_rolled_table(table, rule.name, rows, report))
    except NoSuchRoll as reason:
        message = f"The formula {quoted(formula)} cannot be rolled here: {reason}."
        remedy = 'The table prints it, with no odds. To have odds, put a "roll:" in place of "by:" and "inputs:".'
        report.warning(table.place, f"{message} {remedy}")
    how_to_roll = literal(f"Roll {formula}, in Foundry's notation.")
    return rule._replace(text=paragraphs(rule.text, how_to_roll), table=_lookup(table, rows))


def _lookup(table: JsonObject, rows: Sequence[DraftRow]) -> DraftTable:
    in_words = []
    for row in sorted(rows, key=lambda row: bottom(row.rolls)):
        text = paragraphs(row.text, "Roll again." if row.reroll else "")
        if row.more_rolls:
            text = paragraphs(text, f"Roll {row.more_rolls} more times.")
        in_words.append(row._replace(text=text or ("" if row.name else "—"), reroll=False, more_rolls=0))
    ends = {end for row in rows for span in row.rolls.spans for end in span if abs(end) != ENDLESS} or {1}
    is_narrow = max(ends) - min(ends) < limits.DICE_TOTALS
    totals = single_span(min(ends), max(ends)) if is_narrow else range_of(ends)
    return DraftTable(table.place, "", tuple(in_words), lookup=DraftLookup("total", totals))


def _rolled_table(table: JsonObject, name: str, rows: list[DraftRow], report: ImportReport) -> DraftTable:
    """Make the table with its formula in our notation, or with the dice from which we exported it."""
    formula = table.text("formula")
    roll, rows = _as_exported(table, rows) or (our_roll(_CHARACTERS_BONUS.sub("", formula)), rows)
    if bonus := _CHARACTERS_BONUS.search(formula):
        report.warning(table.place, f"{quoted(bonus[0])} in the formula comes from a character, and is left out.")
    roll, rows = _within_the_dice_limit(roll, rows, table, report)
    odds = _odds(roll)
    takes_inputs = table.value("flags.rulecards.modified") is True
    if odds and takes_inputs:
        rows = _opened(rows, OpenEnds(below=True, above=True))
    elif odds:
        rows = _opened(rows, _ends_that_stand_for_open(rows, odds))
    made = table_of(name, table.place, rows, roll, report, modified=bool(bonus))
    if odds and takes_inputs:
        return made._replace(modifiers=_modifiers_for(rows, odds))
    return made


def _as_exported(table: JsonObject, rows: Sequence[DraftRow]) -> tuple[str, list[DraftRow]] | None:
    """The dice and rows that a weighted die of ours stands for, unless its formula or ranges were changed since."""
    original = table.record("flags.rulecards.original")
    roll = original.text("roll")
    if original.text("formula") != table.text("formula") or not _odds(roll):
        return None
    rolls_by_faces: dict[tuple[int | None, ...], Range] = {}
    for row in original.records("rows"):
        if rolls := parse_range(row.text("rolls")):
            rolls_by_faces[tuple(map(whole_number, row.sequence("range")))] = rolls
    if set(rolls_by_faces) != {row.rolls.spans[0] for row in rows}:
        return None
    restored = [row._replace(rolls=rolls_by_faces[row.rolls.spans[0]]) for row in rows]
    if again := parse_range(original.text("reroll")):
        restored.append(DraftRow(table.place, again, reroll=True))
    return roll, restored


def _odds(roll: str) -> Distribution | None:
    """The odds of a roll of plain dice. What is wrong with any other roll, the check of the new pack will say."""
    try:
        expr = parse(roll).expr
        return plain_odds(expr) if is_plain_roll(expr) else None
    except (BadFormula, Unresolved):
        return None


def _within_the_dice_limit(
    roll: str, rows: list[DraftRow], table: JsonObject, report: ImportReport
) -> tuple[str, list[DraftRow]]:
    """Scale a weighted die with more sides than we can roll down to the largest that we can."""
    die = _ONE_DIE.fullmatch(roll)
    sides = int(die[1]) if die else 0
    rows_in_order = sorted(rows, key=lambda row: bottom(row.rolls))
    ends = [0, *(top(row.rolls) for row in rows_in_order)]
    leaves_no_gap = all(bottom(row.rolls) == end + 1 for row, end in zip(rows_in_order, ends, strict=False))
    if sides <= limits.DICE_TOTALS or sides not in ends or not leaves_no_gap or len(rows) > limits.DICE_TOTALS // 2:
        return roll, rows

    weights = [max(1, round((end - start) * limits.DICE_TOTALS / sides)) for start, end in pairwise(ends)]
    on_the_die = weights[: ends.index(sides)]
    weights[on_the_die.index(max(on_the_die))] += limits.DICE_TOTALS - sum(on_the_die)
    if min(weights) < 1:
        return roll, rows
    smaller = f"d{limits.DICE_TOTALS}"
    message = f"{roll} has more sides than rulecards rolls, so the rows' odds are rounded to fit a {smaller}."
    report.warning(table.place, message)
    ranges = ranges_by_weight(weights)
    return smaller, [row._replace(rolls=rolls) for row, rolls in zip(rows_in_order, ranges, strict=True)]


def _ends_that_stand_for_open(rows: Sequence[DraftRow], odds: Distribution) -> OpenEnds:
    """Foundry has no "8+", so exploding dice get a last row that reaches as far as they ever will."""
    below = odds.open_ends.below and min(bottom(row.rolls) for row in rows) <= min(odds.outcomes)
    above = odds.open_ends.above and max(top(row.rolls) for row in rows) >= max(odds.outcomes)
    return OpenEnds(below, above)


def _opened(rows: Sequence[DraftRow], ends: OpenEnds) -> list[DraftRow]:
    """Let the first row take all lower rolls, or the last all higher ones."""
    lowest = min(bottom(row.rolls) for row in rows)
    highest = max(top(row.rolls) for row in rows)
    opened = []
    for row in rows:
        spans = []
        for low, high in row.rolls.spans:
            start = -ENDLESS if ends.below and low == lowest else low
            end = ENDLESS if ends.above and high == highest else high
            spans.append((low if (start, end) == (-ENDLESS, ENDLESS) else start, end))
        opened.append(row._replace(rolls=row.rolls._replace(spans=tuple(spans))))
    return opened


def _modifiers_for(rows: Sequence[DraftRow], odds: Distribution) -> Range | None:
    """What must be added to the dice so that they reach every row, as the inputs of the exported rule did."""
    down = min(0, min(top(row.rolls) for row in rows) - min(odds.outcomes))
    up = max(0, max(bottom(row.rolls) for row in rows) - max(odds.outcomes))
    return single_span(down, up) if down or up else None
