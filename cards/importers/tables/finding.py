"""Finds the tables in a sheet: side by side or one under another, with or without titles and headers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cards.dice.ranges import Range
from cards.importers.tables.dice import DIE, die_in
from cards.importers.tables.grid import LONGEST_HEADING, CellGrid, Cells, evened, grid_of, last_word, names_rolls
from cards.importers.tables.ranges import bottom, range_or_date, ranges_among, tiling, typed_range
from cards.importers.vocabulary import means, rank
from cards.load.gm_labels import is_gm_label

_HEADER_WITHIN = 15  # rows from the top
_SAMPLE = 200  # rows that show what a sheet is like
_MOST_TITLE_LINES = 3
_HEADING_ROLES = ("name", "text", "count", "kind", "roll", "thing", "low", "high", "weight")


def grids_in(rows: Sequence[Cells], chosen: Sequence[str]) -> list[CellGrid]:
    """Return every table in a sheet. `chosen` are the headings that the user named."""
    if not any(map(_filled, rows)):
        return []
    return [grid for part in _side_by_side(evened(rows)) for grid in _one_under_another(part, chosen)]


def _side_by_side(rows: list[Cells]) -> list[list[Cells]]:
    """An empty column parts two tables only if each side has rolls or names of its own."""
    whole_rows = [row for row in rows if row]
    width = len(whole_rows[0])
    starts = []
    for is_used, group in groupby(range(width), key=lambda column: any(row[column].text for row in whole_rows)):
        columns = list(group)
        if is_used and len(columns) > 1 and _stands_alone(whole_rows, columns):
            starts.append(columns[0])
    edges = [0, *starts[1:], width]
    return [[row[start:end] for row in rows] for start, end in pairwise(edges)]


def _stands_alone(rows: list[Cells], columns: list[int]) -> bool:
    if any(means(row[column].words, "name") for row in rows[:_HEADER_WITHIN] for column in columns):
        return True
    first_column = [row[columns[0]].roll_text for row in rows[:_SAMPLE] if row[columns[0]].text]
    if any(DIE.fullmatch(text) or means(text, "roll") for text in first_column[:2]):
        return True
    return tiling(ranges_among(first_column)) > 0.5


def _one_under_another(rows: list[Cells], chosen: Sequence[str]) -> Iterator[CellGrid]:
    after_gap = {id(row) for before, row in pairwise(rows) if not _filled(before)}
    rows = [row for row in rows if _filled(row)]
    start, headed = _first_row(rows, chosen)
    above = rows[:start]
    body = [rows[start]]
    for position in range(start + 1, len(rows)):
        row = rows[position]
        end = len(body) - _title_lines_ending(body, after_gap)
        is_set_apart = end < len(body) or id(row) in after_gap
        repeats_header = headed and _texts(row) == _texts(body[0])
        is_header = repeats_header or _heads_rolls(row, rows[position + 1 : position + 2])
        if is_set_apart and not is_header:
            all_differ = len({cell.text for cell in _filled(row)}) == len(_filled(row))
            is_header = all_differ and known_headings(row, chosen) > 1
        starts_table = is_header or (is_set_apart and _rolls_start_again(row, body[max(end - 9, 0) : end]))
        if starts_table and len(_filled(row)) > 1 and end > headed:
            yield grid_of(body[:end], headed, [_filled(line) for line in above])
            above, headed, body = body[end:], is_header, []
        body.append(row)
    yield grid_of(body, headed, [_filled(line) for line in above])


def _title_lines_ending(body: list[Cells], after_gap: set[int]) -> int:
    """Count the last rows that could be the next table's title: a lone cell each, with no roll."""
    count = 0
    for row in reversed(body[max(1, len(body) - _MOST_TITLE_LINES) :]):
        if len(_filled(row)) != 1 or _first_rolls(row):
            break
        count += 1
        if id(row) in after_gap:
            break
    return count


def _texts(row: Cells) -> list[str]:
    return [cell.text for cell in row]


def _filled(row: Cells) -> Cells:
    return tuple(cell for cell in row if cell.text)


def _first_rolls(row: Cells) -> Range | None:
    return range_or_date(_filled(row)[0].roll_text)


def _rolls_start_again(row: Cells, recent: list[Cells]) -> bool:
    here, last = _first_rolls(row), _first_rolls(recent[-1])
    if not (here and last and len(recent) > 1):
        return False
    if bottom(here) > 3 or bottom(last) <= bottom(here):  # no usual dice start above 3d6's lowest
        return False
    return tiling(filter(None, (typed_range(_filled(line)[0].text) for line in recent))) > 0.5


def known_headings(row: Cells, chosen: Sequence[str]) -> int:
    """Count the cells of a row that are usual headings, or are among those `chosen`."""
    wanted = {choice.casefold() for choice in chosen}
    count = 0
    for heading in (cell.words for cell in row if 0 < len(cell.text) < LONGEST_HEADING):
        is_usual = means(heading, *_HEADING_ROLES) or means(last_word(heading), "name", "text")
        count += is_usual or heading.casefold() in wanted or (heading != row[0].words and is_gm_label(heading))
    return count


def _heads_rolls(row: Cells, below: Sequence[Cells]) -> bool:
    """Say whether the row's first cell names a die, and stands over a range."""
    column = next(column for column, cell in enumerate(row) if cell.text)
    if not below or not names_rolls(row[column].words):
        return False
    return range_or_date(below[0][column].roll_text) is not None


def _first_row(rows: list[Cells], chosen: Sequence[str]) -> tuple[int, bool]:
    """Find where the first table starts, under any title rows, and whether that row is a header."""
    widths = [len(_filled(row)) for row in rows[:_SAMPLE]]
    wide = Counter(width for width in widths if width > 1)
    is_one_column = wide.total() * 5 < len(widths)
    if is_one_column and not known_headings(rows[0], chosen):
        return 0, not wide and bool(die_in(_filled(rows[0])[0].text[:60]))
    if not wide:
        return 0, True
    usual_width = wide.most_common(1)[0][0]
    candidates = [position for position, width in enumerate(widths[:_HEADER_WITHIN]) if width > 1] or [0]
    for position in candidates:
        row, below = rows[position], rows[position + 1 : position + 2]
        if _heads_rolls(row, below):
            return position, True
        if _first_rolls(row) and known_headings(row[1:], chosen) < 2:
            break
        if _is_best_header(row, below, usual_width, chosen):
            return position, True
    full_rows = (position for position in candidates if widths[position] >= usual_width or _first_rolls(rows[position]))
    position = next(full_rows, candidates[0])
    has_body = position + 1 < len(rows) or bool(DIE.match(rows[position][0].text))
    return position, has_body and _could_be_headings(rows[position])


def _is_best_header(row: Cells, below: Sequence[Cells], usual_width: int, chosen: Sequence[str]) -> bool:
    known, width = known_headings(row, chosen), len(_filled(row))
    if any(known_headings(line, chosen) > known and len(_filled(line)) >= width for line in below):
        return False
    is_over_names = rank(_filled(row)[0].words, "name") == 0  # then figures are headings too: "Name, 1st, 2nd"
    return known > 1 or (known == 1 and width >= usual_width and (is_over_names or _could_be_headings(row)))


def _could_be_headings(row: Cells) -> bool:
    texts = _texts(_filled(row))
    for text in texts:
        is_sentence = len(text.split()) > 2 and (text[-1] in ".!" or len(texts) == 2)
        if is_sentence or len(text) > LONGEST_HEADING:
            return False
    figures = sum(text[0].isdigit() for text in texts)
    return not _first_rolls(row) and figures * 3 < len(texts)
