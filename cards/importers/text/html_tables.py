"""Builds a table from HTML's rows and cells, and tells a table of data from one that only lays out a page."""

from functools import partial, reduce
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.secrets.marks import IN_PLACE_OF_A_ROW
from cards.importers.size_limits import limit_count, limit_repeated_text
from cards.importers.tables.grid import LONGEST_HEADING, Cells, GridCell, joined_headings, rows_in_words
from cards.importers.tables.ranges import typed_range
from cards.importers.text.markup import labelled, paragraphs, plain
from cards.importers.text.passages import PagePassage, markup_of
from cards.importers.text.titles import ALL_BOLD
from cards.load.gm_labels import is_gm_label

_TITLES = ("heading", "subheading")
_MOST_HEADER_ROWS = 3  # a heading made of more could not be read


class HtmlCell(NamedTuple):
    """What a `<td>` or `<th>` holds."""

    place: Place
    passages: list[PagePassage]
    is_header: bool
    columns: int
    rows: int


def table_passages(rows: list[list[HtmlCell]], caption: str, secret: bool, is_inner: bool) -> list[PagePassage]:
    """Return the table and then its secrets; or, for a layout table, all that its cells hold."""
    rows = [row for row in rows if any(cell.passages for cell in row)]
    if not rows:
        return []
    if _is_layout(rows):
        return [passage for row in rows for cell in row for passage in cell.passages]
    if not secret:
        rows = [_with_public_rolls(row) for row in _with_secret_columns(rows, is_inner)]
    secrets = [] if secret else _secrets(rows)
    if len(rows) > 2 and len(rows[0]) == 1 and len(rows[1]) > 1 and not caption:  # a title across the top
        caption = plain(markup_of(each for each in rows.pop(0)[0].passages if each.secret == secret))
    below: list[PagePassage] = []
    while len(rows) > 2 and _is_remark(rows[-1], rows[-2:-20:-1]):
        below[:0] = [each for each in rows.pop()[0].passages if each.secret == secret]
    depth = _header_depth(rows)
    spread = _spread(rows, secret, depth)
    if depth > 1:
        spread[:depth] = [reduce(partial(joined_headings, spreads=False), spread[:depth])]
    grid = tuple(row for row in spread if any(cell.text for cell in row))
    if not grid:
        return [passage for row in rows for cell in row for passage in cell.passages]
    headed = depth > 0
    table = PagePassage("table", grid[0][0].place, caption, rows=grid, headed=headed, secret=secret)
    return [table, *below, *secrets]


def _is_remark(row: list[HtmlCell], above: list[list[HtmlCell]]) -> bool:
    """Say whether a last row is a footnote across the table, or prose that follows with no empty line."""
    if any(cell.passages for cell in row[1:]) or all(len(each) == 1 for each in above):
        return False
    words = plain(markup_of(row[0].passages))
    is_prose = row[0].columns > 1 or (len(row) > 1 and len(words.split()) > 3 and words.endswith((".", ":")))
    return is_prose and not typed_range(words)


def _header_depth(rows: list[list[HtmlCell]]) -> int:
    """Count the rows of headings. A row goes on below if one heading spans several columns, each with its own."""
    depth = 1
    while depth < min(len(rows) - 1, _MOST_HEADER_ROWS) and _heads_headings(rows[depth - 1], rows[depth], rows[-1]):
        depth += 1
    if depth > 1:
        return depth
    return int(_is_header(rows[0]) and not (len(rows) > 1 and _is_header(rows[1]) and not rows[0][-1].is_header))


def _heads_headings(upper: list[HtmlCell], lower: list[HtmlCell], last: list[HtmlCell]) -> bool:
    """Word and Markdown mark one row as a header at most, so there the spans must tell."""
    spans_columns = any(cell.columns > 1 for cell in upper)
    spans_rows = any(cell.rows > 1 for cell in upper)
    if all(cell.is_header or not cell.passages for cell in upper + lower):
        return spans_columns or spans_rows or not _is_header(last)
    if typed_range(_words(upper[0])) or any(len(_words(cell)) > LONGEST_HEADING for cell in upper + lower):
        return False
    if upper[0].rows > 1 or not (upper[0].passages and lower[0].passages):  # the corner has one heading for both
        return spans_columns or (spans_rows and upper[0].is_header)
    return spans_columns and _is_header(lower) and not _is_header(last)


def _words(cell: HtmlCell) -> str:
    return plain(markup_of(cell.passages))


def _is_layout(rows: list[list[HtmlCell]]) -> bool:
    has_header = len(rows) > 1 and len(rows[0]) > 1 and _is_header(rows[0])
    has_rolls = any(len(row) > 1 and typed_range(plain(markup_of(row[0].passages))) for row in rows)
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


def _with_secret_columns(rows: list[list[HtmlCell]], is_inner: bool) -> list[list[HtmlCell]]:
    """Pass on the secrecy of a heading that is marked by its class, or whose table will become a line of words."""
    secret_columns = set()
    for column, cell in enumerate(rows[0]):
        is_marked = cell.is_header and cell.passages and all(passage.secret for passage in cell.passages)
        if is_marked or (is_inner and column and is_gm_label(plain(markup_of(cell.passages)))):
            secret_columns.add(column)
    if not secret_columns:
        return rows
    return [[_secret(cell) if column in secret_columns else cell for column, cell in enumerate(row)] for row in rows]


def _with_public_rolls(row: list[HtmlCell]) -> list[HtmlCell]:
    """A secret row keeps its rolls, or its table would have a gap."""
    first, *others = row
    is_secret = all(passage.secret for cell in row for passage in cell.passages)
    if not (is_secret and others and typed_range(plain(markup_of(first.passages)))):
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
    """Give every cell its column. One that spans rows is repeated in each, unless it holds their one roll.

    One that spans columns stands in the first, unless it is a heading over other headings.
    """
    spread = []
    from_above: dict[int, tuple[GridCell, int]] = {}  # by column: the cell, and the last row that it covers
    count = characters = 0
    for number, row in enumerate(rows):
        cells: list[GridCell] = []
        for cell in [*row, None]:
            while len(cells) in from_above and from_above[len(cells)][1] >= number:
                cells.append(from_above[len(cells)][0])
            if not cell:
                break
            own, blank = _grid_cell(cell, secret), GridCell(cell.place, "")
            for part in [own] + [own if number < header_depth - 1 else blank] * (cell.columns - 1):
                is_done = (not cells and typed_range(part.text)) or number < header_depth
                repeated = blank if is_done else part
                from_above[len(cells)] = repeated, number + cell.rows - 1
                cells.append(part)
            limit_count(count + len(cells), "cells", cell.place)
        count += len(cells)
        characters += sum(len(cell.text) for cell in cells)
        limit_repeated_text(characters, row[0].place)
        spread.append(tuple(cells))
    limit_count(len(spread) * max(map(len, spread)), "cells", rows[0][0].place)
    return spread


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
