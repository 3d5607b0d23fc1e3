"""Builds a table from HTML's rows and cells, and tells a table of data from one that only lays out a page."""

from bisect import bisect_left
from functools import partial, reduce
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.secrets.marks import IN_PLACE_OF_A_ROW
from cards.importers.size_limits import limit_count, limit_repeated_text
from cards.importers.tables.grid import LONGEST_HEADING, Cells, GridCell, rows_in_words
from cards.importers.tables.heading_rows import are_two_rows_of_headings, joined_headings
from cards.importers.tables.ranges import typed_range
from cards.importers.text.markup import labelled, paragraphs, plain
from cards.importers.text.passages import PagePassage, markup_of
from cards.importers.text.titles import ALL_BOLD
from cards.load.gm_labels import is_gm_label

_TITLES = ("heading", "subheading")
_MOST_TITLE_ROWS = 2  # a title, and a line that says how to use the table
_MOST_HEADER_ROWS = 3  # a heading made of more could not be read


class HtmlCell(NamedTuple):
    """What a `<td>` or `<th>` holds."""

    place: Place
    passages: list[PagePassage]
    is_header: bool
    columns: int
    rows: int
    column: int = 0  # the first that it covers, once its table is laid out


def table_passages(
    rows: list[list[HtmlCell]], caption: str, secret: bool, is_inner: bool, secret_columns: list[bool]
) -> list[PagePassage]:
    """Return the table and then its secrets; or, for a layout table, all that its cells hold.

    `secret_columns` is what each <col> says.
    """
    rows = _with_secret_columns(_laid_out(rows), {column for column, is_so in enumerate(secret_columns) if is_so})
    if not rows:
        return []
    if _is_layout(rows):
        return [passage for row in rows for cell in row for passage in cell.passages]
    if not secret:
        rows = [_with_public_rolls(row) for row in _with_secret_columns(rows, _under_secret_headings(rows, is_inner))]
    secrets = [] if secret else _secrets(rows)
    above: list[PagePassage] = []
    for _ in range(_title_rows(rows)):
        title = [each for each in rows.pop(0)[0].passages if each.secret == secret]
        if caption:
            above += [each._replace(kind="paragraph") if each.kind in _TITLES else each for each in title]
        else:
            caption = plain(markup_of(title))
    below: list[PagePassage] = []
    while len(rows) > 2 and _is_remark(rows[-1], rows[-2:-20:-1]):
        below[:0] = [each for each in rows.pop()[0].passages if each.secret == secret]
    depth = _header_depth(rows)
    spread = _spread(rows, secret, depth)
    if depth > 1:
        has_spans = any(cell.columns > 1 or cell.rows > 1 for cell in rows[0])
        spread[:depth] = [reduce(partial(joined_headings, spreads=not has_spans), spread[:depth])]
    grid = tuple(row for row in spread if any(cell.text for cell in row))
    if not grid:
        return above + [passage for row in rows for cell in row for passage in cell.passages]
    table = PagePassage("table", grid[0][0].place, caption, rows=grid, headed=depth > 0, secret=secret)
    return [*above, table, *below, *secrets]


def _laid_out(rows: list[list[HtmlCell]]) -> list[list[HtmlCell]]:
    """Give each cell its column, and leave out the rows that hold nothing."""
    kept = [number for number, row in enumerate(rows) if any(cell.passages for cell in row)]
    covered_until: dict[int, int] = {}  # by column: the first row that no cell from above covers
    laid_out = []
    count = 0
    for number, row in enumerate(rows):
        cells = []
        column = 0
        for cell in row:
            while covered_until.get(column, 0) > number:
                column += 1
            height = bisect_left(kept, number + cell.rows) - bisect_left(kept, number)
            cells.append(cell._replace(column=column, rows=height))
            covered_until |= dict.fromkeys(range(column, column + cell.columns), number + cell.rows)
            column += cell.columns
            limit_count(count + column, "cells", cell.place)
        count += column
        laid_out.append(cells)
    return [laid_out[number] for number in kept]


def _title_rows(rows: list[list[HtmlCell]]) -> int:
    """Count the rows of one cell across the top, if a table of several rows and columns follows."""
    wide = (number for number, row in enumerate(rows[:-1]) if len(row) > 1)
    count = next(wide, 0)
    return count if count <= _MOST_TITLE_ROWS else 0


def _is_remark(row: list[HtmlCell], above: list[list[HtmlCell]]) -> bool:
    """Say whether a last row is a footnote across the table, or prose that follows with no empty line."""
    if any(cell.passages for cell in row[1:]) or all(len(each) == 1 for each in above):
        return False
    words = _words(row[0])
    is_prose = row[0].columns > 1 or (len(row) > 1 and len(words.split()) > 3 and words.endswith((".", ":")))
    return is_prose and not typed_range(words)


def _header_depth(rows: list[list[HtmlCell]]) -> int:
    """Count the rows of headings. There are several where one heading spans columns that each have their own."""
    depth = 1
    while depth < min(len(rows) - 1, _MOST_HEADER_ROWS) and _holds_lower_headings(rows, depth):
        depth += 1
    if depth > 1:
        return depth
    return int(_is_header(rows[0]) and not (len(rows) > 1 and _is_header(rows[1]) and not rows[0][-1].is_header))


def _holds_lower_headings(rows: list[list[HtmlCell]], number: int) -> bool:
    """Word and Markdown mark one row as a header at most, so there the spans or the empty cells must tell."""
    corner, upper, lower, last = rows[0][0], rows[number - 1], rows[number], rows[-1]
    is_band = len(lower) == 1 and lower[0].column == 0
    if is_band or any(row[0].column == 0 and typed_range(_words(row[0])) for row in (upper, lower)):
        return False
    spans_columns = any(cell.columns > 1 for cell in upper)
    if all(cell.is_header or not cell.passages for cell in upper + lower):
        return spans_columns or corner.rows > number or not _is_header(last)
    if any(len(_words(cell)) > LONGEST_HEADING for cell in upper + lower):
        return False
    if corner.rows > number:
        return spans_columns or (corner.is_header and upper[-1].is_header)
    if number > 1:
        return False
    if corner.passages and lower[0].passages:
        return spans_columns and _is_header(lower) and not _is_header(last)
    is_unlike_body = (corner.is_header or spans_columns) and _has_figures(last) and not _has_figures(lower)
    if lower[0].passages and not is_unlike_body:
        return False
    above, below = _spread([upper, lower], secret=False, header_depth=1)
    return are_two_rows_of_headings(above, below, {}, is_unlike_body)


def _has_figures(row: list[HtmlCell]) -> bool:
    return any(_words(cell)[:1].isdigit() for cell in row)


def _words(cell: HtmlCell) -> str:
    return plain(markup_of(cell.passages))


def _is_layout(rows: list[list[HtmlCell]]) -> bool:
    has_header = len(rows) > 1 and len(rows[0]) > 1 and _is_header(rows[0])
    has_rolls = any(len(row) > 1 and typed_range(_words(row[0])) for row in rows)
    if has_header or has_rolls:
        return False
    for cell in (cell for row in rows for cell in row):
        kinds = [passage.kind for passage in cell.passages]
        if "table" in kinds or ("heading" in kinds and len(kinds) > 1):
            return True
    return False


def _is_header(row: list[HtmlCell]) -> bool:
    """Word processors and many editors have no `<th>`, and set a header in bold."""
    filled = [cell for cell in row if cell.passages]
    if row[-1].is_header:
        return True
    firsts = [cell.passages[0] for cell in filled if len(cell.passages) == 1]
    stand_out = all(first.kind in _TITLES or ALL_BOLD.fullmatch(first.text) for first in firsts)
    return len(firsts) == len(filled) > 1 and stand_out


def _under_secret_headings(rows: list[list[HtmlCell]], is_inner: bool) -> set[int]:
    """Find the columns whose heading is secret by its class, or by its words in a table that will become a line."""
    secret_columns: set[int] = set()
    header = [cell for row in rows[: max(_header_depth(rows), 1)] for cell in row]
    for cell in header:
        is_marked = cell.is_header and cell.passages and all(passage.secret for passage in cell.passages)
        if is_marked or (is_inner and cell.column and is_gm_label(_words(cell))):
            secret_columns.update(range(cell.column, cell.column + cell.columns))
    return secret_columns


def _with_secret_columns(rows: list[list[HtmlCell]], secret_columns: set[int]) -> list[list[HtmlCell]]:
    return [[_secret(cell) if cell.column in secret_columns else cell for cell in row] for row in rows]


def _with_public_rolls(row: list[HtmlCell]) -> list[HtmlCell]:
    """A secret row keeps its rolls, or its table would have a gap."""
    first, *others = row
    is_secret = all(passage.secret for cell in row for passage in cell.passages)
    if not (is_secret and others and typed_range(_words(first))):
        return row
    rolls = first._replace(passages=[passage._replace(secret=False) for passage in first.passages])
    stand_in = PagePassage("paragraph", first.place, IN_PLACE_OF_A_ROW)
    return [rolls, others[0]._replace(passages=[stand_in, *others[0].passages]), *others[1:]]


def _secret(cell: HtmlCell) -> HtmlCell:
    return cell._replace(passages=[passage._replace(secret=True) for passage in cell.passages])


def _secrets(rows: list[list[HtmlCell]]) -> list[PagePassage]:
    """A cell cannot keep a secret, so each goes to the game master's note, under its row's first cell."""
    secrets = []
    for row in rows:
        hidden = [passage for cell in row for passage in cell.passages if passage.secret]
        if hidden:
            label = plain(markup_of(passage for passage in row[0].passages if not passage.secret))
            secrets.append(PagePassage("paragraph", hidden[0].place, labelled(label, markup_of(hidden)), secret=True))
    return secrets


def _spread(rows: list[list[HtmlCell]], secret: bool, header_depth: int) -> list[Cells]:
    """Fill all that each cell covers. One that spans rows is repeated in each, unless it holds their one roll.

    One that spans columns stands in the first, unless it is a heading over other headings.
    """
    width = max(cell.column + cell.columns for row in rows for cell in row)
    limit_count(len(rows) * width, "cells", rows[0][0].place)
    spread = [[GridCell(row[0].place, "")] * width for row in rows]
    characters = 0
    for number, row in enumerate(rows):
        for cell in row:
            own = _grid_cell(cell, secret)
            stands_once = number < header_depth or (cell.column == 0 and typed_range(own.text))
            below = spread[number : number + (1 if stands_once else cell.rows)]
            across = cell.columns if number + cell.rows < header_depth else 1
            characters += len(own.text) * len(below) * across
            limit_repeated_text(characters, cell.place)
            for cells in below:
                cells[cell.column : cell.column + across] = [own] * across
    return [tuple(cells) for cells in spread]


def _grid_cell(cell: HtmlCell, secret: bool) -> GridCell:
    passages = [passage for passage in cell.passages if passage.secret == secret]
    tables = [passage.rows for passage in passages if passage.kind == "table"]
    prose = [
        passage._replace(kind="paragraph") if passage.kind in _TITLES else passage
        for passage in passages
        if passage.kind != "table"
    ]
    markup = paragraphs(markup_of(prose), *map(rows_in_words, tables))
    picture = next((passage.picture for passage in passages if passage.picture), None)
    return GridCell(cell.place, plain(markup), markup, picture=picture, inner=tables[-1] if tables else ())
