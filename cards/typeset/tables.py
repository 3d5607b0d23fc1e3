"""Typesets tables. One that is too wide for its column is divided, and each part repeats the first column."""

from collections.abc import Sequence
from statistics import median

from cards.compose.blocks import Cell, Table
from cards.typeset.column import BASELINE, LEADING, Column, notes_of, plain_line
from cards.typeset.line_breaking import Wrapped, width_of
from cards.typeset.primitives import Anchor, Primitive, Rectangle, Shifted
from cards.typeset.shading import Shade, heat_shade
from cards.typeset.strips import ALWAYS, RATHER, Strip, together
from cards.typeset.table_measures import MeasuredTable, TableColumn, TableStyle, with_columns

HEADER_RULE = 0.6  # points
CHART_GAP = 0.35  # ems between a bar and its text
_CARD_EDGE = 2.5  # points
_NOTE_GAP = 0.5  # ems between a house rule's note and the text on either side
_SLIVER = 0.25  # of the longest bar
_SHORT_TABLE = 20  # rows; a table up to this long is better kept in one column
_LEAN = {"c": 0.5, "r": 1.0}


def table_strips(table: Table, column: Column) -> list[Strip]:
    """Return the strips of a table on a card."""
    table = without_slivers(_with_dice_flush_right(table))
    pad = 0.01 + 0.14 * column.air + 0.06 * max(0, column.air - 1)  # rows take much of any spare room
    style = TableStyle(edge=_CARD_EDGE / column.size, gutter=0.6, pad=pad, capitals=True, notes_beside=True)
    measured = MeasuredTable(table, column, style)
    if not measured.count:
        return []
    if measured.excess() > 0 and _bars(table):  # they are not worth a row's second line
        return table_strips(_without_bars(table), column)
    if measured.excess() > 0:  # capitals are wide, so a crowded table does without
        crowded = MeasuredTable(table, column, style._replace(gutter=0.5, capitals=False))
        if measured.cuts_words() or crowded.mean_lines() < measured.mean_lines():
            measured, style = crowded, crowded.style
    groups = measured.groups()
    if len(groups) == 1:
        return _whole_table(measured)
    strips = []
    for group in groups:
        part = with_columns(table, group, group is groups[0], group is groups[-1])
        strips += _whole_table(MeasuredTable(part, column, style))
    return [strip._replace(divided=True) for strip in strips]


def without_slivers(table: Table) -> Table:
    """Return the table with no odds bars, if most of them would be too short to compare."""
    bars = _bars(table)
    return _without_bars(table) if bars and median(bars) < _SLIVER else table


def _bars(table: Table) -> list[float]:
    return [cell.bar for row in table.rows for cell in row.cells if cell.bar is not None]


def _without_bars(table: Table) -> Table:
    rows = (row._replace(cells=tuple(cell._replace(bar=None) for cell in row.cells)) for row in table.rows)
    return table._replace(rows=tuple(rows))


def _with_dice_flush_right(table: Table) -> Table:
    """A last column of drawn dice is counted by eye, like figures. Its other cells may hold a dash."""
    spans = [span for row in table.rows if len(row.cells) > 1 for span in row.cells[-1].text]
    if any(span.symbol for span in spans) and all(span.symbol or not span.text.strip(" +−–-") for span in spans):
        return table._replace(align=table.align[:-1] + "r")
    return table


def _whole_table(measured: MeasuredTable) -> list[Strip]:
    setter = TableSetter(measured, measured.plan())
    header = setter.header()
    rows = [setter.row(number) for number in range(len(measured.table.rows))]
    if len(rows) > 3:  # no lone last row
        rows[-2][-1] = rows[-2][-1]._replace(keep=RATHER)
    strips = [*header, *(strip._replace(header=header) for row in rows for strip in row)]
    if strips:
        strips[0] = strips[0]._replace(gap=0.6 * measured.column.size)
    return together(strips) if len(rows) <= _SHORT_TABLE else strips


def is_striped(table: Table) -> bool:
    """Whether every other row is tinted. Stripes would falsify the shades of a table that has some."""
    return all(cell.heat is None for row in table.rows for cell in row.cells)


class TableSetter:
    """Sets a table's header and rows in columns whose places are decided."""

    def __init__(self, measured: MeasuredTable, places: Sequence[TableColumn]) -> None:
        self.measured = measured
        self.places = places
        self.table = measured.table
        self.column = measured.column
        self.style = measured.style
        self.leans = [_LEAN.get(self.table.align[index : index + 1], 0.0) for index in range(len(places))]
        self.striped = is_striped(self.table) and not self.style.is_list

    def title_lines(self) -> list[Wrapped]:
        """Return each column's title, broken into lines."""
        titles = zip(self.measured.titles, self.places, strict=False)
        return [self.column.wrap(title, place.width, self.column.small) for title, place in titles]

    def cell_lines(self, number: int) -> list[Wrapped]:
        """Return each cell of one row, broken into lines."""
        row, wrapped = self.table.rows[number], []
        for index, (words, place) in enumerate(zip(self.measured.words[number], self.places, strict=False)):
            room = place.width - place.chart - self.measured.indent(row, index)
            wrapped.append(self.column.wrap(words, room, self.column.size))
        return wrapped

    def header(self) -> tuple[Strip, ...]:
        """Return the strips of the header, with titles resting on a rule."""
        if not self.table.header:
            return ()
        column, size = self.column, self.column.small
        titles = self.title_lines()
        lines: list[list[Primitive]] = [[] for _ in range(max(len(title.lines) for title in titles))]
        for index, (title, place, lean) in enumerate(zip(titles, self.places, self.leans, strict=False)):
            for marks, words in zip(lines[-len(title.lines) :], title.lines, strict=True):
                x = place.left + place.width * lean
                drawn = column.line(words, x, BASELINE * size, size, column.accent, "", lean)
                marks.append(Shifted(0, 0, tuple(drawn), (-2, index)))
        *upper, last = column.band(lines, size, 0, ())
        rule = Rectangle(0, last.height + HEADER_RULE, column.width, HEADER_RULE, column.accent)
        last = last._replace(height=last.height + 2 * HEADER_RULE, marks=(*last.marks, rule))
        cramped = any(title.cramped for title in titles)
        return tuple(strip._replace(keep=ALWAYS, cramped=cramped) for strip in (*upper, last))

    def row(self, number: int) -> list[Strip]:
        """Return the strips of one row, with its house-rule note."""
        column, size, row = self.column, self.column.size, self.table.rows[number]
        pad = self.style.pad * size
        stripe = column.tint if self.striped and number % 2 == 0 else ""
        panels = [Rectangle(0, 0, column.width, 0, stripe)]
        wrapped = self.cell_lines(number)
        lines: list[list[Primitive]] = [[] for _ in range(max(len(cell.lines) for cell in wrapped))]
        for index, (cell, text) in enumerate(zip(self.measured.cells[number], wrapped, strict=False)):
            place, lean = self.places[index], self.leans[index]
            shade = Shade(stripe, "")
            if cell.shade is not None:
                shade = heat_shade(column.theme, column.color, cell.shade)
                panels.append(self._cell_panel(index, shade.background))
            lines[0] += self._chart(cell, index)
            start = place.left + place.chart + self.measured.indent(row, index)
            x = start + (place.left + place.width - start) * lean
            for marks, words in zip(lines, text.lines, strict=False):
                drawn = column.line(words, x, BASELINE * size, size, shade.text, shade.background, lean)
                marks.append(Shifted(0, 0, tuple(drawn), (number, index)))
        lines[0] += self._rule_above(number, pad)
        if row.anchor:
            lines[0].append(Anchor(0, row.anchor))
        note = self._note_beside(number, wrapped, stripe) if row.change and self.style.notes_beside else []
        if note:
            lines[0] += [*note, column.change_bar(-pad, LEADING * size + 2 * pad)]
        strips = column.band(lines, size, pad, panels)
        if any(cell.cramped for cell in wrapped):
            strips = [strip._replace(cramped=True) for strip in strips]
        return strips if note else column.changed(strips, notes_of(row.change), self.style.edge * size)

    def _note_beside(self, number: int, wrapped: Sequence[Wrapped], stripe: str) -> list[Primitive]:
        """Return a one-line row's note, set in the last gap between its texts that holds it; or nothing."""
        column, size, row = self.column, self.column.size, self.table.rows[number]
        words = column.text.words(plain_line(row.change))
        if not self.striped or len(words) > 1 or any(len(cell.lines) > 1 for cell in wrapped):
            return []
        edges = []  # where each cell's ink starts and ends
        for index, (cell, place, lean) in enumerate(zip(wrapped, self.places, self.leans, strict=False)):
            start = place.left + place.chart + self.measured.indent(row, index)
            width = width_of(cell.lines[0]) * size
            left = start + (place.left + place.width - start - width) * lean
            edges += [place.left if place.chart else left, left + width]
        small = max(column.theme.smallest, column.small - 0.5)
        needed = width_of(words[0]) * small + 2 * _NOTE_GAP * size
        gaps = list(zip(edges[1::2], [*edges[2::2], column.width], strict=True))
        for index, (left, right) in reversed(list(enumerate(gaps))):
            if right - left >= needed:
                is_before_last = index == len(gaps) - 2 and self.leans[-1] == 1 and not self.places[-1].chart
                x = (right - needed if is_before_last else left) + _NOTE_GAP * size
                note = column.line(words[0], x, BASELINE * size, small, column.theme.change, stripe)
                return [Shifted(0, 0, tuple(note), (number, len(gaps)))]
        return []

    def _cell_panel(self, index: int, color: str) -> Rectangle:
        """Return a background that meets those of the cells beside it."""
        place, half_gutter = self.places[index], self.style.gutter * self.column.size / 2
        left = place.left - half_gutter if index else 0.0
        right = self.column.width if index == len(self.places) - 1 else place.left + place.width + half_gutter
        return Rectangle(left, 0, right - left, 0, color)

    def _rule_above(self, number: int, pad: float) -> list[Primitive]:
        column = self.column
        if number and not column.tint and not self.style.is_list:
            return [Rectangle(0, -pad, column.width, 0.25, column.hairline)]
        if not number and self.table.header:
            # Viewers round a background out to whole pixels, which would wipe out the header's rule.
            return [Rectangle(0, -pad - HEADER_RULE, column.width, HEADER_RULE, column.accent)]
        return []

    def _chart(self, cell: Cell, index: int) -> list[Primitive]:
        """Return a cell's odds bar. Bars end together, close to their figures."""
        if not cell.bar:
            return []
        place, size, color = self.places[index], self.column.size, self.column.accent
        room = chart_room(place, size)
        length = max(0.5, room * min(1, cell.bar))
        return [Rectangle(place.left + room - length, 0.32 * size, length, 0.56 * size, color)]


def chart_room(place: TableColumn, size: float) -> float:
    """Return the length of the longest bar in a column."""
    return place.chart - min(CHART_GAP * size, place.chart / 3)
