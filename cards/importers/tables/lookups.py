"""Makes a table with no die of a grid whose rows are numbered by something else, such as a level."""

import re
from itertools import pairwise

from cards.base.advice import advice
from cards.base.names import quoted
from cards.dice.parser import BadFormula, names_in, parse
from cards.dice.ranges import ENDLESS
from cards.importers.draft import DraftHeading, DraftLookup, DraftRule, DraftTable
from cards.importers.secrets.grids import public_columns
from cards.importers.source import ImportSource
from cards.importers.tables import columns
from cards.importers.tables.dice import without_die
from cards.importers.tables.evidence import names_a_quantity
from cards.importers.tables.grid import CellGrid, names_rolls
from cards.importers.tables.ranges import bottom, single_span, top
from cards.importers.tables.roll_tables.rows import body_of, worth_printing
from cards.importers.vocabulary import means

_UNNAMED = "number"
_USUAL_HEADINGS = (DraftHeading("Effect", "text"),)  # as a lookup prints when it has none
_MOST_VALUES = 1000  # that an input may take; a wider table is checked slowly, and reads as well as text


def lookup_in(grid: CellGrid, name: str, source: ImportSource) -> list[DraftRule]:
    """Return the grid's rule, if its first column counts up with no gap and it is no list of named things.

    Numbers with gaps, which the user says are not rolled, make a plain table.
    """
    has_chosen_names = "name" in columns.chosen_columns(grid, source) and grid.place not in source.choices.rolled
    if source.choices.columns or has_chosen_names or len(grid.header) < 2 or len(grid.rows) < 2:
        return []
    ranges = grid.ranges(0)
    if len(ranges) < len(grid.rows) or any(means(each, "name", "thing") for each in grid.headings):
        return []
    ends = [end for rolls in ranges for end in (bottom(rolls), top(rolls)) if abs(end) != ENDLESS]
    counts_up = all(top(rolls) + 1 == bottom(after) for rolls, after in pairwise(ranges))
    heading, name = grid.header[0], without_die(name)
    if not counts_up or max(ends) - min(ends) >= _MOST_VALUES:
        is_said_to_be_plain = source.choices.rolled.get(grid.place) is False
        return [DraftRule(heading.place, name, text=grid.markup())] if is_said_to_be_plain else []
    grid = public_columns(grid, source, source.report)
    if len(grid.header) < 2 or grid.header[0].words != heading.words:
        return []
    columns.record_role(grid.header[0], "rolls", source)
    is_named = names_a_quantity(heading.words) or means(heading.words, "distance")
    label = columns.label_of(heading.words) if is_named and not names_rolls(heading.words) else _UNNAMED
    body = body_of(grid.column(0), grid.only(range(1, len(grid.header))), source)
    if heading.place not in source.choices.rolled:
        remedy = 'If it is rolled, put its die, such as "d6", over the numbers, and import again.'
        remedy = advice(remedy, remedy, "If it is rolled, tick that.")
        source.report.note(heading.place, f"Nothing says that {quoted(name)} is rolled, so it has no die. {remedy}")
    rows = [row if row.text or row.name or row.facts or row.gm else row._replace(text="—") for row in body.rows]
    lookup = DraftLookup(_input_name(label), single_span(min(ends), max(ends)))
    headings = () if body.headings == _USUAL_HEADINGS else worth_printing(body.headings, name)
    table = DraftTable(heading.place, "", tuple(rows), lookup=lookup, headings=headings)
    return [DraftRule(heading.place, name, table=table, secret=all(row.secret for row in rows))]


def _input_name(label: str) -> str:
    """Return a name that a formula can hold."""
    name = " ".join(re.findall(r"[^\W\d_]+", label))
    try:
        is_usable = len(names_in(parse(name).expr)) == 1
    except BadFormula:
        is_usable = False
    return name if is_usable and name.lower() not in ("roll", "row", "result") else _UNNAMED
