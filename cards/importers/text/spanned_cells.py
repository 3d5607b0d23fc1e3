"""Merges the cells that a typed table marks as part of the cell above, as HTML's `rowspan` needs."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass
class TypedCell:
    """A cell of a table in Markdown or a wiki."""

    text: str
    columns: int = 1
    rows: int = 1
    joins_above: bool = False
    is_header: bool = False


TypedRow = tuple[int, list[TypedCell]]  # a line, and its cells


def merged_rows(rows: Iterable[TypedRow]) -> list[TypedRow]:
    """Return the rows without the cells that join those above. A line that only goes on with its row is no row."""
    merged = []
    above: dict[int, TypedCell] = {}  # by first column
    for line, cells in rows:
        own, lengthened = [], []
        here: dict[int, TypedCell] = {}
        column = 0
        for cell in cells:
            target = above.get(column)
            if cell.joins_above and target and target.columns == cell.columns:
                if cell.text:
                    target.text = f"{target.text} {cell.text}".strip()
                lengthened.append(target)
                here[column] = target
            else:
                own.append(cell)
                here[column] = cell
            column += cell.columns
        if lengthened and not any(cell.text for cell in own):
            continue
        for target in lengthened:
            target.rows += 1
        merged.append((line, own))
        above = here
    return merged
