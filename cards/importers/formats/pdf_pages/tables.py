"""Finds the tables in a column by the alignment of their cells, and parts them into rows."""

from bisect import bisect
from itertools import pairwise
from statistics import median

from cards.importers.formats.pdf_pages.columns import PageColumn, Span, covered
from cards.importers.formats.pdf_pages.drawing import PageShape
from cards.importers.formats.pdf_pages.lines import TITLE_SIZE, PageLine
from cards.importers.tables.ranges import typed_range

TableRow = list[list[PageLine]]  # the lines of each cell

_WIDEST_ROW_GAP = 3.5  # ems from one baseline to the next
_PADDING = 1.2  # points: the least by which rows are further apart than the lines of a cell


def with_tables(column: PageColumn, follows_table: bool) -> list[PageLine | list[TableRow]]:
    """Return a column's lines and tables. One row is enough for a table that goes on from the column before."""
    lines = column.lines
    found: list[PageLine | list[TableRow]] = []
    position = 0
    while position < len(lines):
        end, spans = _extent(lines, position)
        start = position
        while spans and found and isinstance(found[-1], PageLine) and _hangs_over(lines, start - 1, end, spans):
            start -= 1
            if position - start == len(found) or not isinstance(found[start - position - 1], PageLine):
                break
        if spans and _is_table(lines[start:end], follows_table and not start):
            found[len(found) - (position - start) :] = [_rows(lines[start:end], spans, column.rules)]
            position = end
        else:
            found.append(lines[position])
            position += 1
    return found


def _extent(lines: list[PageLine], start: int) -> tuple[int, list[Span]]:
    """Return the end of the lines that keep to the columns of the first, and those columns."""
    first = lines[start]
    if len(first.cells) == 1:
        return start, []
    spans = [(cell.left, cell.right) for cell in first.cells]
    counts = [len(spans)]
    end, kept_spans = start + 1, spans
    for position in range(start + 1, len(lines)):
        above, line = lines[position - 1 : position + 1]
        if line.baseline - above.baseline > _WIDEST_ROW_GAP * line.size or line.size > TITLE_SIZE * first.size + 0.5:
            break
        is_heading = line.is_bold and not above.is_bold and position > start + 1
        if is_heading and (len(line.cells) > 1 or line.baseline - above.baseline > 2 * line.size):
            break
        spans = covered([*spans, *((cell.left, cell.right) for cell in line.cells)])
        if len(spans) < max(2, int(median(counts))):
            break
        if len(line.cells) > 1:
            counts.append(len(line.cells))
        is_wrapped = end == position and line.baseline - above.baseline < 1.35 * line.size and above.text[-1] != "."
        if line.right > spans[1][0] or is_wrapped:
            end, kept_spans = position + 1, spans
    return end, kept_spans


def _hangs_over(lines: list[PageLine], position: int, end: int, spans: list[Span]) -> bool:
    """Say whether a line is the top of a cell whose row has its roll lower down."""
    line, below = lines[position : position + 2]
    is_near = line.baseline - max(below.baseline - 1.5 * line.size, 0) > 0 and abs(line.size - below.size) < 0.5
    return is_near and any(abs(line.left - left) < 1 for left, _ in spans[1:])


def _is_table(lines: list[PageLine], goes_on: bool) -> bool:
    """Wide spaces in prose may fall under each other, but they leave no straight edge."""
    rows = [line.cells for line in lines if len(line.cells) > 1]
    if goes_on and (typed_range(rows[0][0].text) or rows[0][1].left - rows[0][0].right > lines[0].size):
        return True
    edges = [[(each.left, each.right, (each.left + each.right) / 2) for each in line.cells] for line in lines]
    is_apart = all(row[1].left - row[0].right > 1.5 * row[0].size for row in rows)
    for position, own in enumerate(edges):
        for other in edges[position + 1 : position + 4]:
            for cell in own[1:]:
                if any(abs(cell[0] - each[0]) < 0.2 or abs(cell[2] - each[2]) < 0.2 for each in other):
                    is_apart = True
    return is_apart and (
        len(rows) > 1
        or sum(bool(typed_range(line.cells[0].text)) for line in lines) > 0
        and lines[0].is_bold
        and len(lines) > 2
    )


def _rows(lines: list[PageLine], spans: list[Span], paths: list[PageShape]) -> list[TableRow]:
    columns = _columns(lines, spans)
    left, right = spans[0][0], spans[-1][1]
    across = [path for path in paths if path.left < right and path.right > left and path.right - path.left > 0]
    rules = sorted(edge for path in across for edge in (path.top, path.bottom))
    keys = _first_cells(columns, lines, rules)
    cuts: list[float] = []
    levels = [line.baseline for line in lines]
    alignment = _alignment(keys, levels)
    for key, following in pairwise(keys):
        top = levels[bisect(levels, cuts[-1])] if cuts else levels[0]
        between = [level for level in levels if key[-1].baseline - 1 < level < following[0].baseline + 1]
        gaps = list(pairwise(between)) or [(key[-1].baseline, following[0].baseline)]
        gaps = [gap for gap in gaps if _is_ruled(gap, rules, key[0].size)] or gaps
        widest = max(below - above for above, below in gaps)
        gaps = [(above, below) for above, below in gaps if below - above > widest - _PADDING]
        last_line = {"top": following[0].baseline, "bottom": key[-1].baseline}.get(
            alignment, key[0].baseline + key[-1].baseline - top
        )
        cuts.append(sum(min(gaps, key=lambda gap: abs(gap[0] - last_line))) / 2)
    if alignment == "top" and levels[0] < keys[0][0].baseline - 1 and not lines[0].is_bold:
        cuts.insert(0, keys[0][0].baseline - 1)  # the end of a row from the column before
    rows: list[TableRow] = [[[] for _ in columns] for _ in range(len(cuts) + 1)]
    for position, column in enumerate(columns):
        for cell in column:
            rows[bisect(cuts, cell.baseline)][position].append(cell)
    return rows


def _columns(lines: list[PageLine], spans: list[Span]) -> list[list[PageLine]]:
    """Return the lines of each column. A heading that is centred over short cells is no column of its own."""
    columns: list[list[PageLine]] = [[] for _ in spans]
    lefts = [left for left, _ in spans[1:]]
    for line in lines:
        words: dict[int, list[PageLine]] = {}
        for cell in line.cells:
            words.setdefault(bisect(lefts, cell.left + 1), []).append(cell)
        for position, cells in words.items():
            cell = PageLine([word for each in cells for word in each.words])
            cell.place, cell.baseline = line.place._replace(column=position + 1), line.baseline
            columns[position].append(cell)
    kept = columns[:1]
    for column in columns[1:]:
        first = lines[0].baseline
        is_lone_heading = [cell.baseline for cell in column] == [first] and kept[-1][0].baseline > first
        is_under_heading = [cell.baseline for cell in kept[-1]] == [first] and column[0].baseline > first
        if is_lone_heading or is_under_heading:
            kept[-1] = sorted(kept[-1] + column, key=lambda cell: cell.baseline)
        else:
            kept.append(column)
    return kept


def _first_cells(columns: list[list[PageLine]], lines: list[PageLine], rules: list[float]) -> list[list[PageLine]]:
    """Group the lines of the first column into cells, since each of those makes a row."""
    steps = [below.baseline - above.baseline for column in columns for above, below in pairwise(column)]
    leading = min(steps, default=0)
    gaps = [(above.baseline, below.baseline) for above, below in pairwise(lines)]
    is_padded = sum(below - above > leading + _PADDING for above, below in gaps) > 1
    is_padded = is_padded and leading < 1.45 * lines[0].size
    starts = {cell.baseline for column in columns[1:] for cell in column if not cell.text[0].islower()}
    cells = [columns[0][:1]]
    for above, line in pairwise(columns[0]):
        is_close = line.baseline - above.baseline < min(leading + _PADDING, 1.5 * line.size)
        is_apart = typed_range(line.text) or _is_ruled((above.baseline, line.baseline), rules, line.size)
        if is_close and not is_apart and (is_padded or line.baseline not in starts):
            cells[-1].append(line)
        else:
            cells.append([line])
    return cells


def _alignment(keys: list[list[PageLine]], levels: list[float]) -> str:
    """Say where the first cells stand in their rows: at the top, middle or bottom."""
    body = keys[1:] if len(keys) > 1 and keys[0][0].is_bold and not keys[1][0].is_bold else keys
    first = next(level for level in levels if body is keys or level > keys[0][-1].baseline + 1)
    has_lines_above = first < body[0][0].baseline - 1
    has_lines_below = levels[-1] > keys[-1][-1].baseline + 1
    if any(below - above < 0.8 * keys[0][0].size for above, below in pairwise(levels)):
        return "middle"
    if has_lines_above and not has_lines_below:
        return "bottom"
    return "middle" if has_lines_above and body is not keys else "top"


def _is_ruled(gap: Span, rules: list[float], size: float) -> bool:
    """Say whether a line or the edge of a fill runs between two baselines."""
    return bisect(rules, gap[0] + 0.15 * size) < bisect(rules, gap[1] - 0.6 * size)
