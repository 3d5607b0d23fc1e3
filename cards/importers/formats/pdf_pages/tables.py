"""Finds the tables in a column by the alignment of their cells, and parts them into rows."""

from bisect import bisect
from collections import Counter
from itertools import groupby, pairwise
from statistics import median_low

from cards.importers.formats.pdf_pages.columns import PageColumn
from cards.importers.formats.pdf_pages.lines import TITLE_SIZE, PageLine, Span, covered
from cards.importers.tables.dice import DIE
from cards.importers.tables.ranges import typed_range
from cards.style.layouts import Box

TableCell = list[PageLine]
TableRow = list[TableCell]

# In ems, from one baseline to the next:
_WIDEST_LEADING = 1.5
_WIDEST_ROW_GAP = 3.5
_PLAIN_GAP = 1.5  # ems between cells, which is more than justified text has in two lines running
_LINES_SEEN = 12  # above a line, for the edges of its table
_MOST_ROLL_PARTS = 4  # words, as in "3 or less"
_PADDING = 1.2  # points: the least by which rows are further apart than the lines of a cell


def with_tables(column: PageColumn, follows_table: bool) -> list[PageLine | list[TableRow]]:
    """Return a column's lines and tables. One row is enough for a table that goes on from the column before."""
    lines = list(column.lines)
    found: list[PageLine | list[TableRow]] = []
    done = position = 0
    while position < len(lines):
        end, spans = _extent(lines, position)
        if spans and lines[position].is_bold and position + 1 < end:
            below = next((at for at in range(position + 1, end) if _may_open_table(lines[at])), position)
            body_end, body_spans = _extent(lines, below)
            if len(body_spans) > len(spans) and body_end >= end:  # headings stand close, or span columns
                end, spans = body_end, body_spans
                lines[position] = _parted(lines[position], spans)
        start = position
        while start > done and _hangs_over(lines[start - 1], lines[start], spans):
            start -= 1
        goes_on = follows_table and not start
        is_cut_off = start == len(lines) - 1 and _may_be_heading(lines[start])
        if spans and (is_cut_off or _is_table(lines[start:end], spans, goes_on)):
            found += [*lines[done:start], _rows(lines[start:end], spans, column.shapes, goes_on)]
            done = position = end
        else:
            position += 1
    return [*found, *lines[done:]]


def _extent(lines: list[PageLine], start: int) -> tuple[int, list[Span]]:
    """Return the end of the lines that keep to the columns of the first, and those columns."""
    first = lines[start]
    if not _may_open_table(first):
        return start, []
    spans = kept_spans = covered((cell.left, cell.right) for cell in first.cells)
    counts = [2, len(spans)] if len(spans) > 1 else [2]
    end = start + 1
    for position in range(start + 1, len(lines)):
        above, line = lines[position - 1 : position + 1]
        step = (line.baseline - above.baseline) / line.size
        is_heading = line.is_bold and not above.is_bold and not typed_range(line.cells[0].text) and len(counts) > 2
        has_rows = any(
            len(each.cells) > 1 or each.left > line.left + line.size for each in lines[position + 1 : position + 2]
        )
        if is_heading and (has_rows if len(line.cells) > 1 else step > _WIDEST_LEADING):
            break
        if len(line.cells) == 1 and _is_text_after(line, lines[max(start, position - _LINES_SEEN) : position]):
            break
        spans = covered([*spans, *((cell.left, cell.right) for cell in line.cells)])
        if len(spans) < median_low(counts) or step > _WIDEST_ROW_GAP or line.size > TITLE_SIZE * first.size + 1:
            break
        if len(line.cells) > 1:
            counts.append(len(line.cells))
        # A short line on the left may be the text after the table, until another row follows it.
        is_wrapped = end == position and step < _WIDEST_LEADING
        is_wrapped = is_wrapped and (above.left >= spans[1][0] or above.cells[0].text[-1] not in ".0123456789")
        if line.right > spans[1][0] or is_wrapped or typed_range(line.text):
            end, kept_spans = position + 1, spans
    return end, kept_spans if len(kept_spans) > 1 else []


def _parted(heading: PageLine, spans: list[Span]) -> PageLine:
    """Give each word of a heading row to the nearest column."""
    borders = [(right + left) / 2 for (_, right), (left, _) in pairwise(spans)]
    cells = []
    for position, words in groupby(heading.words, key=lambda word: bisect(borders, (word.left + word.right) / 2)):
        cells.append(PageLine(list(words)))
        cells[-1].left = spans[position][0]
    parted = PageLine(heading.words, cells)
    parted.place = heading.place
    return parted


def _may_open_table(line: PageLine) -> bool:
    first, *others = line.cells
    if first.text.count(" ") < _MOST_ROLL_PARTS and (typed_range(first.text) or DIE.fullmatch(first.text)):
        return True
    return any(not cell.text[0].islower() or cell.left - first.right > 2 * line.size for cell in others)


def _is_text_after(line: PageLine, above: list[PageLine]) -> bool:
    """Say whether a line has a bullet of its own, or runs over the straight edge of a table's second column."""
    edges = [round(each.cells[1].left) for each in above if len(each.cells) > 1]
    if len(edges) > 1 and edges[-1] == edges[-2] and line.left + line.size < edges[-1] < line.right:
        return True
    return line.text.startswith("• ") and line.left < above[0].cells[0].right


def _may_be_heading(line: PageLine) -> bool:
    """Say whether a line at the foot of a column is a heading row, whose table follows in the next."""
    is_apart = all(after.left - cell.right > line.size for cell, after in pairwise(line.cells))
    is_even = line.smallest_size == line.size and not any(cell.text[0].islower() for cell in line.cells[1:])
    return is_apart and is_even


def _hangs_over(line: PageLine, below: PageLine, spans: list[Span]) -> bool:
    """Say whether a line over a table is the top of one of its cells."""
    is_near = below.baseline - line.baseline < 2 * line.size and line.size < TITLE_SIZE * below.size
    is_in_column = any(left - 1 < line.left and line.right < right + line.size for left, right in spans[1:])
    return is_near and (any(abs(line.left - left) < 1 for left, _ in spans[1:]) or (is_in_column and below.is_bold))


def _is_table(lines: list[PageLine], spans: list[Span], goes_on: bool) -> bool:
    """Wide spaces in prose may fall under each other, but they leave no straight edge."""
    rows = [line.cells for line in lines if len(line.cells) > 1]
    rolls = sum(bool(typed_range(line.cells[0].text)) for line in lines)
    is_apart = all(row[1].left - row[0].right > _PLAIN_GAP * row[0].size for row in rows)
    if goes_on or (rolls and lines[0].is_bold and len(lines) > 1):
        return bool(rolls) or is_apart or len(rows) > 1
    cells = [cell for line in lines for cell in line.cells if cell.left >= spans[1][0]]
    edges = Counter(round(cell.left, 1) for cell in cells) + Counter(-round(cell.left + cell.right) for cell in cells)
    return max(len(rows), rolls) > 1 and (is_apart or max(edges.values()) * len(spans) > len(cells) + 1)


def _rows(lines: list[PageLine], spans: list[Span], shapes: list[Box], goes_on: bool) -> list[TableRow]:
    """Each cell of the first column makes a row. The other lines go to the row that they most likely belong to."""
    columns = _columns(lines, spans)
    levels = [line.baseline for line in lines]
    first = next((line for line in lines if not line.is_bold), lines[0])  # under the heading
    across = [shape for shape in shapes if shape.left < spans[-1][1] and shape.right > spans[0][0]]
    under_heading = first.top - 1
    rules = sorted([under_heading, *(edge for shape in across for edge in (shape.top, shape.bottom))])
    heights = [(cell[0].baseline, cell[-1].baseline) for cell in _first_cells(columns, lines, rules)]
    if first is not lines[0] and heights[0][0] >= first.baseline:
        heights.insert(0, (levels[0], levels[0]))  # the first column has no heading

    # Do the first cells stand at the top of their rows, or lower down?
    mid_sentence = {line.baseline for line in max(columns[1:] or columns, key=len) if line.text[0].islower()}
    has_lines_above = not any(top == first.baseline for top, _ in heights)
    opens_mid_sentence = first.baseline in mid_sentence
    is_at_top = not any(below - above < 0.8 * first.size for above, below in pairwise(levels))
    if has_lines_above or not opens_mid_sentence:  # else all its cells may be in lower case
        is_at_top = is_at_top and not any(top in mid_sentence for top, _ in heights)
    if has_lines_above and (opens_mid_sentence or (is_at_top and goes_on)):
        heights = sorted([*heights, (first.baseline, first.baseline)])  # the end of a row from the column before
    elif has_lines_above:
        is_at_top = False

    cuts: list[float] = []
    row_top = levels[0]
    for (top, bottom), (next_top, _) in pairwise(heights):
        gaps = list(pairwise(levels[bisect(levels, bottom) - 1 : bisect(levels, next_top)])) or [(bottom, next_top)]
        last_line = next_top if is_at_top else bottom + top - row_top
        above, row_top = _between_rows(gaps, rules, mid_sentence, last_line, first.size)
        cuts.append((above + row_top) / 2)
    rows: list[TableRow] = [[[] for _ in columns] for _ in heights]
    for position, column in enumerate(columns):
        for line in column:
            rows[bisect(cuts, line.baseline)][position].append(line)
    return [row for row in rows if any(row)]


def _between_rows(gaps: list[Span], rules: list[float], mid_sentence: set[float], near: float, size: float) -> Span:
    """Pick the gap that parts two rows: by a rule in it, else its width, else a capital after it, else its place."""
    gaps = [gap for gap in gaps if _is_ruled(gap, rules, size)] or gaps
    widest = max(below - above for above, below in gaps)
    gaps = [(above, below) for above, below in gaps if below - above > widest - _PADDING]
    gaps = [gap for gap in gaps if gap[1] not in mid_sentence] or gaps
    return min(gaps, key=lambda gap: abs(gap[0] - near))


def _columns(lines: list[PageLine], spans: list[Span]) -> list[list[PageLine]]:
    """Return the lines of each column. A heading that is centred over short cells is no column of its own."""
    columns: list[list[PageLine]] = [[] for _ in spans]
    lefts = [left for left, _ in spans[1:]]
    for line in lines:
        for cell in line.cells:
            column = columns[bisect(lefts, cell.left)]
            before = column.pop().words if column and column[-1].baseline == line.baseline else []
            column.append(PageLine(before + cell.words))
            column[-1].place, column[-1].baseline = line.place, line.baseline
    kept = columns[:1]
    for column in columns[1:]:
        upper, lower = sorted((kept[-1], column), key=len)
        is_heading = len(upper) == 1 and upper[0].baseline == lines[0].baseline < lower[0].baseline
        if is_heading and (len(columns) > 2):
            kept[-1] = upper + lower
        else:
            kept.append(column)
    return kept


def _first_cells(columns: list[list[PageLine]], lines: list[PageLine], rules: list[float]) -> list[TableCell]:
    """Group the lines of the first column into cells."""
    steps = [below.baseline - above.baseline for column in columns for above, below in pairwise(column)]
    leading = min(steps, default=0)
    is_padded = sum(below.baseline - above.baseline > leading + _PADDING for above, below in pairwise(lines)) > 1
    starts = {line.baseline for column in columns[1:] for line in column if not line.text[0].islower()}
    cells = [columns[0][:1]]
    for above, line in pairwise(columns[0]):
        is_close = line.baseline - above.baseline < min(leading + _PADDING, _WIDEST_LEADING * line.size)
        is_roll = typed_range(line.text) and not above.text.endswith(("-", "–"))
        is_apart = is_roll or _is_ruled((above.baseline, line.baseline), rules, line.size)
        is_filled = all(any(each.baseline == line.baseline for each in column) for column in columns)
        if is_close and not is_apart and (is_padded or not (line.baseline in starts or is_filled)):
            cells[-1].append(line)
        else:
            cells.append([line])
    return cells


def _is_ruled(gap: Span, rules: list[float], size: float) -> bool:
    """Say whether a line or the edge of a fill runs between two baselines."""
    return bisect(rules, gap[0] + 0.2 * size) < bisect(rules, gap[1] - 0.6 * size)
