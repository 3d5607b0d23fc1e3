"""Reads the Markdown tables that the parser's own rule cannot: with merged or surplus cells, or two heading rows.

The syntax is the Homebrewery's. A cell that ends in "^|" joins the cell above, and "||" spans two columns.
"""

import re

from markdown_it.rules_block import StateBlock

from cards.importers.text.spanned_cells import TypedCell, TypedRow, merged_rows

IS_BREW = "is_brew"  # in the parser's `env`. Elsewhere "||" alone is an empty cell

_RULER = re.compile(r"\|? *+:?-++(?: *+[0-9]{1,3}% *+-++)?:? *+(?:\| *+:?-++(?: *+[0-9]{1,3}% *+-++)?:? *+)*+\|?")
_CELL = re.compile(r"((?:[^|\\]|\\.?)*+)(\|++|$)")
_BETWEEN_DASHES = re.compile(r" *+[-–—]++ *+(\w.{0,200}?) *[-–—]+ *")  # as a heading over several columns often is
_ENDS_TABLE = re.compile(r"#{1,6} |>|```|</?(?:div|section|hr)\b")
_MOST_HEADING_ROWS = 4


def spanned_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Take such a table, as a block rule of markdown-it."""

    def line_at(number: int) -> str:
        if number >= end or state.sCount[number] < state.blkIndent:
            return ""
        line = state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()
        return line if "|" in line and not _ENDS_TABLE.match(line) else ""

    ruler = start + 1
    while line_at(start) and line_at(ruler) and not _RULER.fullmatch(line_at(ruler)):
        ruler += 1
        if ruler - start > _MOST_HEADING_ROWS:
            return False
    if not (line_at(start) and line_at(ruler)):
        return False
    width = _width(_cells(line_at(ruler)))
    if any(_width(_cells(line_at(number))) != width for number in range(start, ruler)):
        return False
    after = ruler + 1
    while line_at(after):
        after += 1
    head, body = (
        [(n + 1, _cells(line_at(n))) for n in lines] for lines in (range(start, ruler), range(ruler + 1, after))
    )
    cells = [cell for _, row in head + body for cell in row]
    is_wide = bool(state.env.get(IS_BREW)) and any(cell.columns > 1 for cell in cells)
    has_surplus = any(cell.text for _, row in body for cell in row[width:])  # which the parser's rule would drop
    is_merged = is_wide or any(cell.joins_above for cell in cells)
    if not (len(head) > 1 or is_merged or has_surplus or "%" in line_at(ruler)):
        return False
    if not silent:
        state.push("table_open", "table", 1).map = [start, after]
        _push_rows(state, "thead", "th", head)
        _push_rows(state, "tbody", "td", [(line, _narrowed(row, width)) for line, row in body])
        state.push("table_close", "table", -1)
        state.line = after
    return True


def _cells(line: str) -> list[TypedCell]:
    cells = []
    for typed, bars in _CELL.findall(line.removeprefix("|")):
        if typed or bars:
            # Carets in pairs mark raised text. Other tools put one or two alone in a cell.
            is_only_mark = typed.strip() in ("^", "^^")
            joins_above = is_only_mark or (typed.endswith("^") and typed.count("^") % 2 == 1)
            text = "" if is_only_mark else typed.removesuffix("^" * joins_above)
            if len(bars) > 1 and (titled := _BETWEEN_DASHES.fullmatch(text)):
                text = titled[1]
            cells.append(TypedCell(text.strip().replace("\\|", "|"), len(bars) or 1, joins_above=joins_above))
    return cells


def _narrowed(cells: list[TypedCell], width: int) -> list[TypedCell]:
    """A row with more cells than its table has columns had bars in its last one."""
    if len(cells) <= width:
        return cells
    last = " | ".join(cell.text for cell in cells[width - 1 :] if cell.text)
    return [*cells[: width - 1], TypedCell(last)]


def _width(cells: list[TypedCell]) -> int:
    return sum(cell.columns for cell in cells)


def _push_rows(state: StateBlock, group: str, tag: str, rows: list[TypedRow]) -> None:
    state.push(f"{group}_open", group, 1)
    for line, cells in merged_rows(rows):
        state.push("tr_open", "tr", 1).map = [line - 1, line]
        for cell in cells:
            state.push(f"{tag}_open", tag, 1).attrs = {"colspan": cell.columns, "rowspan": cell.rows}
            inline = state.push("inline", "", 0)
            inline.content, inline.children = cell.text, []
            state.push(f"{tag}_close", tag, -1)
        state.push("tr_close", "tr", -1)
    state.push(f"{group}_close", group, -1)
