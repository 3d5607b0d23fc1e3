"""Decides what a table on a page becomes: roll tables, cards or a lookup, or else it stays in the text."""

from cards.importers.draft import DraftRule
from cards.importers.kinds import kind_named
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.card_rows import cards_in
from cards.importers.tables.dice import die_in
from cards.importers.tables.grid import CellGrid, grid_of, starts_with_header
from cards.importers.tables.lookups import lookup_in
from cards.importers.tables.roll_tables import roll_tables_in
from cards.importers.text.passages import PagePassage
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label

_CARD_ROLES = ("name", "thing", "text")


def rules_of_table(table: PagePassage, name: str, fallback: str, nearby: str, source: ImportSource) -> list[DraftRule]:
    """Return the rules that a table makes, or none if it stays in the text. `nearby` is the text before it."""
    grid = grid_of(table.rows, starts_with_header(table.rows, table.headed))
    if not grid.rows:
        return []
    is_rolled_list = len(grid.header) == 1 and bool(table.anchor or die_in(grid.headings[0]) or die_in(name))
    rules = roll_tables_in(grid, name, fallback, source, nearby, is_rolled=table.rolled or is_rolled_list)
    rules = rules or _cards(grid, name or fallback, source)
    # A wider table, or one of figures, reads best where it stands in the text.
    is_of_words = len(grid.header) == 2 and sum(cell.text[:1].isalpha() for cell in grid.column(1)) * 2 > len(grid.rows)
    return rules or (lookup_in(grid, name or fallback, source) if is_of_words else [])


def _cards(grid: CellGrid, group: str, source: ImportSource) -> list[DraftRule]:
    """A table of names and descriptions is a card per row, and a box with a heading is one card."""
    if len(grid.header) == len(grid.rows) == 1 and grid.headings[0] and not is_bare_gm_label(grid.headings[0]):
        return [DraftRule(grid.header[0].place, grid.headings[0], text=grid.rows[0][0].markup)]
    if (
        not any(grid.headings)
        and len(grid.rows) > 1
        and all(means(cell.words, *_CARD_ROLES) for cell in grid.rows[0][:2])
    ):
        grid = grid_of(grid.rows, headed=True)
    chosen = columns.chosen_columns(grid, source)
    roles = columns.headed_columns(grid, _CARD_ROLES, chosen)
    is_described = "text" in roles and ("name" in roles or "thing" in roles)
    return cards_in(grid, kind_named(group), source) if chosen or is_described else []
