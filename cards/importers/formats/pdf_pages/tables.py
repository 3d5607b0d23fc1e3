"""Finds the tables in a column by the alignment of their cells, and parts them into rows."""

from bisect import bisect
from collections import Counter
from itertools import pairwise, takewhile
from statistics import median_low

from cards.importers.formats.pdf_pages.columns import PageColumn
from cards.importers.formats.pdf_pages.drawing import PageShape
from cards.importers.formats.pdf_pages.lines import TITLE_SIZE, PageLine, Span, covered
from cards.importers.tables.ranges import typed_range

TableCell = list[PageLine]
TableRow = list[TableCell]

# In ems, from one baseline to the next:
_WIDEST_LEADING = 1.5
_WIDEST_ROW_GAP = 3.5
_PLAIN_GAP = 1.5  # ems between cells, which is more than justified text has in two lines running
_PADDING = 1.2  # points: the least by which rows are further apart than the lines of a cell


def with_tables(column: PageColumn, follows_table: bool) -> list[PageLine | list[TableRow]]:
    """Return a column's lines and tables. One row is enough for a table that goes on from the column before."""
    lines = column.lines
    found: list[PageLine | list[TableRow]] = []
    done = position = 0
    while position < len(lines):
        end, spans = _extent(lines, position)
        start = position
        while start > done and _hangs_over(lines[start - 1], lines[start], spans):
            start -= 1
        goes_on = follows_table and not start
        if spans and _is_table(lines[start:end], spans, goes_on):
            found += [*lines[done:start], _rows(lines[start:end], spans, column.shapes, goes_on)]
            done = position = end
        else:
            position += 1
    return [*found, *lines[done:]]


def _extent(lines: list[PageLine], start: int) -> tuple[int, list[Span]]:
    """Return the end of the lines that keep to the columns of the first, and those columns."""
    first = lines[start]
    if len(first.cells) == 1 and not typed_range(first.text):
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
        if len(line.cells) == 1 and line.left < first.cells[0].right and line.text.startswith("• "):
            break
        spans = covered([*spans, *((cell.left, cell.right) for cell in line.cells)])
        if len(spans) < median_low(counts) or step > _WIDEST_ROW_GAP or line.size > TITLE_SIZE * first.size + 1:
            break
        if len(line.cells) > 1:
            counts.append(len(line.cells))
        # A short line on the left may be the text after the table, until another row follows it.
        is_wrapped = end == position and step < _WIDEST_LEADING and above.cells[0].text[-1] not in ".0123456789"
        if line.right > spans[1][0] or is_wrapped or typed_range(line.text):
            end, kept_spans = position + 1, spans
    return end, kept_spans if len(kept_spans) > 1 else []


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


def _rows(lines: list[PageLine], spans: list[Span], paths: list[PageShape], goes_on: bool) -> list[TableRow]:
    """Each cell of the first column makes a row. The other lines go to the row that they most likely belong to."""
    columns = _columns(lines, spans)
    across = [path for path in paths if path.left < spans[-1][1] and path.right > spans[0][0]]
    rules = [edge for path in across for edge in (path.top, path.bottom)]
    heading = list(takewhile(lambda line: line.is_bold, lines))
    body = lines[len(heading) :] or lines
    if body is not lines and heading:
        rules.append(heading[-1].baseline + heading[-1].size / 4)
    rules.sort()
    firsts = _first_cells(columns, lines, rules)
    levels = [line.baseline for line in lines]
    heights = [(cell[0].baseline, cell[-1].baseline) for cell in firsts]
    if body[0] is not lines[0] and heights[0][0] >= body[0].baseline:
        heights.insert(0, (levels[0], levels[0]))  # the first column has no heading
    prose = max(columns[1:] or columns, key=len)
    mid_sentence = {line.baseline for line in prose if line.text[0].islower()}
    first_top = min((top for top, _ in heights if top >= body[0].baseline), default=levels[-1] + 1)
    has_lines_above = body[0].baseline < first_top
    is_at_top = not any(below - above < 0.8 * body[0].size for above, below in pairwise(levels))
    if has_lines_above or body[0].baseline not in mid_sentence:
        is_at_top = is_at_top and not any(top in mid_sentence for top, _ in heights)
    if has_lines_above and not goes_on and body[0].baseline not in mid_sentence:
        is_at_top = False
    if has_lines_above and (is_at_top or body[0].baseline in mid_sentence):
        heights = sorted([*heights, (body[0].baseline, body[0].baseline)])  # the end of a row from the column before
    cuts: list[float] = []
    for (top, bottom), (next_top, _) in pairwise(heights):
        gaps = list(pairwise(levels[bisect(levels, bottom) - 1 : bisect(levels, next_top)])) or [(bottom, next_top)]
        gaps = [gap for gap in gaps if _is_ruled(gap, rules, body[0].size)] or gaps
        widest = max(below - above for above, below in gaps)
        gaps = [(above, below) for above, below in gaps if below - above > widest - _PADDING]
        gaps = [gap for gap in gaps if gap[1] not in mid_sentence] or gaps
        row_top = min(level for level in (*levels, top) if not cuts or level >= min(cuts[-1], top))
        last_line = next_top if is_at_top else bottom + top - row_top
        cuts.append(sum(min(gaps, key=lambda gap: abs(gap[0] - last_line))) / 2)
    rows: list[TableRow] = [[[] for _ in columns] for _ in heights]
    for position, column in enumerate(columns):
        for line in column:
            rows[bisect(cuts, line.baseline)][position].append(line)
    return [row for row in rows if any(row)]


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
