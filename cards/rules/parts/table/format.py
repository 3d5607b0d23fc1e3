"""How a table is written, and how a house rule's rows take rolls from inherited ones."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from cards.base import limits
from cards.base.names import fold
from cards.base.nodes import Map, Node, Seq, Text, in_role, map_at, text_at
from cards.base.problems import Problems
from cards.base.schema import Choice, Count, Flag, ListOf, MapOf, Record, Words
from cards.dice.arithmetic import is_plain_roll, plain_odds
from cards.dice.odds import Unresolved
from cards.dice.parser import BadFormula, parse
from cards.dice.ranges import Range, parse_range
from cards.rules.effects import OMIT
from cards.rules.game import COLOR, ICON
from cards.rules.text_keys import BORROWS, INHERITS, SAYS

OTHERWISE = "otherwise"  # the key of the row that takes whatever no other does


class Remainder(Text):
    """The key of an inherited row from which a house rule has taken some rolls."""

    rolls: Range | None


def remainder_key(key: Text, rolls: Range | None) -> Remainder:
    """Make the key for what is left of a row. "odd", "even" and "otherwise" stay as they are."""
    keeps_word = rolls is None or fold(key) in ("odd", "even")
    remainder = Remainder(key if keeps_word or rolls is None else rolls.written())
    remainder.place = key.place
    remainder.rolls = rolls
    return remainder


def rolls_of(key: str) -> Range | None:
    """Return the rolls that a row's key stands for, or None if the key is a word."""
    return key.rolls if isinstance(key, Remainder) else parse_range(key)


class _RowSchema(Record):
    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        row = super().conform(node, label, problems)
        if row.bare and "name" in row:
            row["name"] = in_role(row["name"], "prose")
        return row

    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        is_bare_text = new.bare and "name" in new
        if is_bare_text or "like" in new or new.get("reroll") or "roll more" in new:
            old = None
        return super().merge(old, new, problems)


class _RowsSchema(MapOf):
    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """A list of rows is numbered from 1, and marked `bare` until its table is merged."""
        if not isinstance(node, Seq) or any(map(_has_range_as_key, node)):
            return super().conform(node, label, problems)
        numbered = [(text_at(str(number), row.place), row) for number, row in enumerate(node, 1)]
        rows = super().conform(map_at(numbered, node.place), label, problems)
        rows.bare = bool(rows)
        return rows

    def schema(self, shared: dict[str, Any]) -> dict[str, Any]:
        return {"anyOf": [super().schema(shared), {"type": "array", "items": self.item.schema(shared)}]}

    def answers_to(self, wanted: object, key: Text, item: Any) -> bool:
        rolls = rolls_of(key)
        has_these_rolls = rolls is not None and rolls == parse_range(str(wanted))
        return has_these_rolls or super().answers_to(wanted, key, item)

    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """A row with an inherited row's key changes that row. Any other takes its rolls from those around it."""
        old = old or {}
        inherited = {rolls_of(key) or fold(key): key for key in old}
        changes = {}  # the new key, by the inherited key
        added = []
        for key in new:
            twin = inherited.pop(rolls_of(key) or fold(key), None)
            if twin is None:
                added.append(key)
            else:
                changes[twin] = key
        taken = [rolls for key in added if (rolls := rolls_of(key))]

        merged = map_at((), new.place)
        for key, row in old.items():
            rolls = rolls_of(key)
            if key in changes:
                merged[changes[key] if rolls else key] = self.item.merge(row, new[changes[key]], problems)
            elif rolls is None:
                may_be_emptied = added and fold(key) == OTHERWISE
                merged[remainder_key(key, None) if may_be_emptied else key] = row
            elif (left := _without(rolls, taken)) == rolls:
                merged[key] = row
            elif left.spans:
                merged[remainder_key(key, left)] = row
        for key in added:
            merged[key] = self.item.merge(None, new[key], problems)
        return merged


def _has_range_as_key(item: Node) -> bool:
    """Recognise "- 1-3: Fog", where the dash is a mistake."""
    return isinstance(item, Map) and any(map(parse_range, item))


def _without(rolls: Range, taken: Iterable[Range]) -> Range:
    for other in taken:
        rolls = rolls.without(other)
    return rolls


class _TableSchema(Record):
    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """A list of rows replaces all inherited ones, and gets a die if the table has none that fits."""
        rows = new.get("rows")
        if not rows or not rows.bare:
            return super().merge(old, new, problems)
        if old:
            old = map_at([pair for pair in old.items() if pair[0] != "rows"], old.place)
        table = super().merge(old, new, problems)
        if "by" in table:
            problems.error(rows.place, 'Rows in a list are rolled for. In a table with "by", write "key: row" lines.')
            return table
        totals = _totals(table.get("roll", ""))
        if len(totals) == len(rows):
            keys = [text_at(str(total), key.place) for total, key in zip(totals, rows, strict=True)]
            table["rows"] = map_at(zip(keys, table["rows"].values(), strict=True), rows.place)
        elif "roll" not in new:
            # "d66" is two six-sided dice, and "d066" has 66 sides.
            die = f"d0{len(rows)}" if len(rows) in (66, 666) else f"d{len(rows)}"
            table[text_at("roll", rows.place)] = in_role(text_at(die, rows.place), "formula")
        return table


def _totals(roll: str) -> list[int]:
    """List the totals that plain dice can roll. For any other formula, list none."""
    with suppress(BadFormula, Unresolved):
        expr = parse(roll).expr
        if is_plain_roll(expr):
            return sorted(plain_odds(expr).outcomes)
    return []


ROW = _RowSchema(
    "",
    "row",
    {
        "name": Words("Its name. A row with a name and a text gets a card of its own."),
        **SAYS,
        "cells": ListOf("Its values, in the order of the table's columns.", Words("", "value")),
        "like": Words("Another row to repeat, or a rule to go on to.", "like"),
        "reroll": Flag("Roll again; the odds follow."),
        "roll more": Count("Roll so many more times on this table, and use every result.", 1, limits.MORE_ROLLS),
        "omit": OMIT,
        "icon": ICON,
        "color": COLOR,
        **INHERITS,
    },
    short="name",
    listed="cells",
)
TABLE = _TableSchema(
    "Rows, found by a roll or by looking up a value.",
    "table",
    {
        "roll": Words("The dice, such as d100 or 2d6 + bonus.", "formula"),
        "by": Words("The input or formula to look up, in place of a roll.", "formula"),
        "label": Words("How the roll or lookup prints, if not as rulecards words it."),
        "columns": ListOf("The values that print as columns, and that a row may give as a list.", Words()),
        "headings": MapOf(
            "Headings for columns of text, in order, each with the key of the rows that fills it.",
            Choice("", "name", "text", "facts", "sections"),
        ),
        "rows": _RowsSchema('The rows, by range or by name, or in a list. "otherwise" takes what is left.', ROW),
        "odds": Flag("Whether each row's chance prints. It does unless this is false."),
        "cards": Choice("Whether each row with a name and a text gets a card, or all stay on one.", "each", "one"),
        **BORROWS,
    },
    listed="rows",
)
ROW.fields["table"] = TABLE
