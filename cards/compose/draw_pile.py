"""A roll table as a deck to draw from blind: identical backs, and copies in proportion to the odds."""

import heapq
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from cards.base import limits
from cards.base.names import quoted
from cards.base.problems import UsageError
from cards.compose.block_builder import BlockBuilder
from cards.compose.blocks import Back, Entry
from cards.compose.edition import Edition
from cards.rules.model import Rule
from cards.rules.parts.table import table_of
from cards.rules.parts.table.show import TablePrinter

_LARGEST_UNASKED = 100  # the largest deck chosen unasked, unless there are more rows than that


class DrawDeck(NamedTuple):
    """The cards of one table, and how close their shares come to its odds."""

    entries: list[Entry]
    worst_row: str
    worst_error: Fraction  # how far that row's share of the deck is from its odds


def can_be_drawn(rule: Rule) -> bool:
    """Whether the rule has a table that is rolled on."""
    table = table_of(rule)
    return bool(table and table.top.roll)


def closest_counts(odds: Sequence[Fraction], size: int) -> list[int]:
    """How many cards each row gets. After one each, every card goes to the row that is furthest below its share."""
    counts = [1] * len(odds)
    surpluses = [(1 - chance * size, row) for row, chance in enumerate(odds)]
    heapq.heapify(surpluses)
    for _ in range(size - len(odds)):
        surplus, row = surpluses[0]
        counts[row] += 1
        heapq.heapreplace(surpluses, (surplus + 1, row))
    return counts


def draw_deck(edition: Edition, rule: Rule, size: int) -> DrawDeck:
    """The rule's table as `size` cards. A size of 0 asks for the smallest exact deck, if that is small enough."""
    table = table_of(rule)
    assert table
    shown = TablePrinter(table.top, rule, {})
    rows = [row for row in table.top.rows if shown.odds.get(row)]
    odds = [shown.odds[row] for row in rows]
    size = size or min(lcm(*(chance.denominator for chance in odds)), max(_LARGEST_UNASKED, len(rows)))
    if not len(rows) <= size <= limits.CARDS:
        raise UsageError(
            f"{quoted(rule.name)} has {len(rows)} rows and each needs a card. Give --draw a size from {len(rows)} "
            f"to the limit of {limits.CARDS:,}."
        )
    counts = closest_counts(odds, size)

    def write_rows(builder: BlockBuilder) -> None:
        for row in rows:
            shown.drawn_card(builder, row)

    cards = edition.written_by(write_rows, rule).entries[1:]
    overview = edition.composed(rule).entries[0]
    back = Back(overview.name, overview.source, overview.look, overview.back.picture, blind=True)
    entries = [entry._replace(copies=count, back=back) for entry, count in zip(cards, counts, strict=True)]
    errors = [abs(Fraction(count, size) - chance) for count, chance in zip(counts, odds, strict=True)]
    error, name = max(zip(errors, (entry.name for entry in entries), strict=True))
    return DrawDeck(entries, name, error)
