"""Reads a column whose rolls start again under some rows, as books print a table inside a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cards.base import limits
from cards.importers.draft import DraftHeading, DraftRow, DraftTable, rows_within
from cards.importers.report import ImportReport
from cards.importers.secrets.marks import IN_PLACE_OF_A_ROW
from cards.importers.tables.dice import reach, table_of
from cards.importers.tables.ranges import bottom, top
from cards.importers.text.markup import labelled, literal, one_line, paragraphs, plain

_DEEPEST = 5  # no book nests further


@dataclass
class _Branch:
    row: DraftRow
    children: list["_Branch"] = field(default_factory=list)


def nested_rows(
    rows: Sequence[DraftRow], die: str, headings: tuple[DraftHeading, ...], report: ImportReport
) -> list[DraftRow] | None:
    """Return the outer rows with their inner tables, if every row fits that reading."""
    outer = [_Branch(rows[0])]
    levels = [outer]
    outer_resumes = False
    for row in rows[1:]:
        depths = [depth for depth, level in enumerate(levels) if top(level[-1].row.rolls) + 1 == bottom(row.rolls)]
        if depths:
            if any(len(level) < 2 for level in levels[depths[-1] + 1 :]):
                return None  # one stray row is a fault, not a table
            outer_resumes = outer_resumes or (depths[-1] == 0 and len(levels) > 1)
            del levels[depths[-1] + 1 :]
        elif bottom(row.rolls) == 1 and len(levels) < _DEEPEST:
            levels.append(levels[-1][-1].children)
        else:
            return None
        levels[-1].append(_Branch(row))
    if not outer_resumes:
        return None
    return [_with_table(branch, die, headings, report) for branch in outer]


def within_limit(table: DraftTable, report: ImportReport, cases: int = 1) -> DraftTable:
    """Put an inner table into words, where the rolls that lead to it are too many to check."""
    cases *= (reach(table.roll) or (1, 1))[1]
    rows = []
    for row in table.rows:
        if row.table and cases * (reach(row.table.roll) or (1, 1))[1] > limits.CASES:
            report.note(row.table.place, "This table lies too deep to be checked, so it prints as text.")
            notes = (paragraphs(each.text if each.secret else "", each.gm) for each in rows_within(row.table))
            row = row._replace(text=_in_words(row), name="", facts=(), table=None, gm=paragraphs(row.gm, *notes))
        elif row.table:
            row = row._replace(table=within_limit(row.table, report, cases))
        rows.append(row)
    return table._replace(rows=tuple(rows))


def _in_words(row: DraftRow) -> str:
    if row.secret:
        return IN_PLACE_OF_A_ROW
    figures = (labelled(label, figure) for label, figure in row.facts)
    words = one_line(paragraphs(literal(row.name), row.text, *figures))
    if not row.table:
        return words
    inner = "; ".join(f"{each.rolls.written('–')} {_in_words(each)}" for each in row.table.rows)
    return f"{words} ({row.table.roll}: {inner})".strip()


def _with_table(branch: _Branch, die: str, headings: tuple[DraftHeading, ...], report: ImportReport) -> DraftRow:
    if not branch.children:
        return branch.row
    rows = [_with_table(child, die, headings, report) for child in branch.children]
    own_die = die if reach(die) == (1, top(rows[-1].rolls)) else ""
    name = branch.row.name or plain(branch.row.text)
    report.note(rows[0].place, "The rolls start again here, so these rows are a table inside the row above.")
    table = table_of(name, rows[0].place, rows, own_die, report)
    return branch.row._replace(table=table._replace(headings=headings if len(headings) > 1 else ()))
