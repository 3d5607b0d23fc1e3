"""Reads columns one after another as titles, paragraphs, items and tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import inf
from string import capwords
from typing import NamedTuple

from cards.importers.formats.pdf_pages.columns import PageColumn, lines_in
from cards.importers.formats.pdf_pages.lines import MARKER, SMALL_SIZE, TITLE_SIZE, PageLine, is_large_title
from cards.importers.formats.pdf_pages.prose import SetLine, Typesetting
from cards.importers.formats.pdf_pages.styles import TypeStyle
from cards.importers.formats.pdf_pages.tables import TableRow, with_tables
from cards.importers.report import ImportReport
from cards.importers.tables.grid import GridCell
from cards.importers.text.markup import StyledText, from_styled, plain
from cards.importers.text.outline import without_caption_label
from cards.importers.text.passages import PagePassage

_LONGEST_TITLE = 80
_MOST_INTERRUPTIONS = 6
_SAME_RANK = 0.96  # of a size
_LARGEST_SUBTITLE = 1.3  # times the body's size
_LEAST_FILLED = 2 / 3  # of a table's cells
_STRAY = "This is read as a table, but may be cards, a chart or a form. Compare the pack with the page."


class _Rank(NamedTuple):
    """What ranks a title among the others."""

    size: float
    is_bold: bool
    may_be_subtitle: bool


class _Block(NamedTuple):
    """A paragraph's lines, or a table's rows."""

    lines: list[SetLine]
    rows: list[TableRow]
    box: int


def passages_of(stretches: Sequence[Sequence[PageColumn]], body: TypeStyle, report: ImportReport) -> list[PagePassage]:
    """Return the passages of each stretch of pages. No paragraph runs on from one stretch to the next."""
    setting = Typesetting([line for columns in stretches for line in lines_in(columns)], body.bold)
    box_numbers = count(1)
    blocks = [block for columns in stretches for block in _blocks(columns, setting, 0, box_numbers)]
    ranks = _without_subtitles([_title_rank(block, below, body) for block, below in pairwise([*blocks, None]) if block])
    levels = _levels({rank for rank in ranks if rank})
    passages: list[PagePassage] = []
    indents: list[float] = []  # of the lists that are open
    for block, rank in zip(blocks, ranks, strict=True):
        lines = [each.line for each in block.lines]
        if block.rows:
            passage = _table(block.rows, setting)
            if not any(cell.text for row in passage.rows for cell in row):
                continue  # it holds only unknown symbols, and those are reported at their lines
            if _is_stray(block.rows, body):
                report.warning(passage.place, _STRAY)
        elif rank:
            title, label = _title_and_label(lines)
            name = _evenly_cased(setting.markup(title, is_plain=True))
            passage = PagePassage("heading", lines[0].place, name, levels[rank])
            if label:
                passages.append(_in_box(passage, block.box, passages))
                passage = PagePassage("paragraph", passage.place, from_styled([StyledText(label, stars=1)]))
        elif MARKER.match(lines[0].text):
            indent = block.lines[0].indent
            indents = [each for each in indents if each < indent - lines[0].size * 0.7] + [indent]
            passage = _item(lines, len(indents), setting)
        else:
            passage = PagePassage("paragraph", lines[0].place, setting.markup(lines))
        if passage.kind != "item":
            indents = []
        passages.append(_in_box(passage, block.box, passages))
    report.omitted += setting.halves
    return passages


def _blocks(columns: Sequence[PageColumn], setting: Typesetting, box: int, box_numbers: Iterator[int]) -> list[_Block]:
    """A box comes after the paragraph that it interrupts."""
    blocks: list[_Block] = []
    last = _Block([], [], box)
    for column in columns:
        left = min((line.left for line in column.lines), default=0)
        right = max((line.right for line in column.lines), default=0)
        boxes = list(column.boxes)
        above: PageLine | None = None
        for each in with_tables(column, bool(last.rows)):
            line = each if isinstance(each, PageLine) else next(cell[0] for cell in each[0] if cell)
            while boxes and boxes[0][0] < line.baseline:
                blocks += _blocks(boxes.pop(0)[1], setting, next(box_numbers), box_numbers)
            if isinstance(each, PageLine):
                step = line.baseline - above.baseline if above else None
                set_line = SetLine(line, line.left - left, _room_after(line, right, column), step)
                if last.lines and setting.goes_on(last.lines, set_line):
                    last.lines.append(set_line)
                elif broken_off := _broken_off(blocks, set_line, setting, box):
                    last = broken_off
                    last.lines.append(set_line)
                elif last.rows and not above and line.text[0].islower():
                    max(last.rows[-1], key=len).append(line)
                    continue
                else:
                    blocks.append(last := _Block([set_line], [], box))
            elif above or not _carry_on(last.rows, each):
                blocks.append(last := _Block([], each, box))
            above = line
        for _, inner in boxes:
            blocks += _blocks(inner, setting, next(box_numbers), box_numbers)
    return blocks


def _broken_off(blocks: list[_Block], line: SetLine, setting: Typesetting, box: int) -> _Block | None:
    """Return the paragraph that a line in mid-sentence goes on with, past a footnote, a caption or a table."""
    for block in reversed(blocks[-_MOST_INTERRUPTIONS:] if line.line.text[0].islower() else []):
        is_same_text = block.box == box or (block is blocks[-1] and line.step is None)
        if block.lines and is_same_text and block.lines[-1].line.size >= line.line.size:
            is_open = block.lines[-1].line.text[-1] not in ".!?:" and (len(block.lines) > 1 or block.box != box)
            if is_open and setting.goes_on(block.lines, line._replace(step=None)):
                return block
            if block.box == box:
                break
    return None


def _room_after(line: PageLine, right: float, column: PageColumn) -> float:
    """Measure up to the column's edge, or to a picture or box that the text flows round."""
    beside = [
        shape.left - line.size
        for shape in column.shapes
        if shape.top - line.size < line.top < shape.bottom + line.size and shape.height > 2 * line.size
    ]
    return min([right, *(left for left in beside if left > line.right - line.size)]) - line.right


def _carry_on(rows: list[TableRow], more: list[TableRow]) -> bool:
    """Add the rows at the head of a column to the table before them, if they are more of it."""
    if not rows or len(rows[0]) != len(more[0]):
        return False
    if _texts(more[0]) == _texts(rows[0]):
        more = more[1:]
    elif _is_heading(more):
        return False
    if more and not more[0][0]:
        for cell, rest in zip(rows[-1], more[0], strict=True):
            cell += rest
        more = more[1:]
    rows += more
    return True


def _texts(row: TableRow) -> list[str]:
    return [" ".join(line.text for line in cell) for cell in row]


def _is_heading(rows: list[TableRow]) -> bool:
    """Say whether the first row is set otherwise than the next."""
    styles = [{word.style for line in row[-1] for word in line.words} for row in rows[:2]]
    return len(styles) == 2 and all(styles) and not styles[0] & styles[1]


def _is_stray(rows: list[TableRow], body: TypeStyle) -> bool:
    """Say whether text may only happen to line up: it has titles side by side, one row, or a grid of many gaps."""
    cells = [cell for row in rows for cell in row]
    titles = [cell for cell in rows[0] if cell and is_large_title(cell[0], body.size)]
    is_sparse = len(rows[0]) > 2 and sum(map(bool, cells)) <= _LEAST_FILLED * len(cells) and not _is_heading(rows)
    return len(titles) > 1 or len(rows) == 1 or is_sparse


def _table(rows: list[TableRow], setting: Typesetting) -> PagePassage:
    headed = _is_heading(rows)
    written = []
    for number, row in enumerate(rows):
        start = min(line.place for cell in row for line in cell)
        markups = [setting.markup(cell, is_plain=headed and not number) for cell in row]
        places = [start._replace(column=column) for column in range(1, len(row) + 1)]
        written.append(tuple(GridCell(place, plain(text), text) for place, text in zip(places, markups, strict=True)))
    return PagePassage("table", written[0][0].place, rows=tuple(written), headed=headed)


def _item(lines: list[PageLine], level: int, setting: Typesetting) -> PagePassage:
    first = lines[0]
    start = next(position for position, text in enumerate(first.texts, 1) if text.endswith(" "))
    number = first.texts[0]
    marker = f"{int(number)}." if number.isdecimal() else "-"
    return PagePassage("item", first.place, setting.markup([PageLine(first.words[start:]), *lines[1:]]), level, marker)


def _title_rank(block: _Block, below: _Block | None, body: TypeStyle) -> _Rank | None:
    """Return what ranks a title among the others, or None for what is no title."""
    lines = [each.line for each in block.lines]
    text = " ".join(line.text for line in lines)
    if len(text) > _LONGEST_TITLE or not any(map(str.isalpha, text)) or text.endswith((".", ",", ";")):
        return None
    first = lines[0]
    under = below.lines[0].line if below and below.lines else None
    if below and below.rows and without_caption_label(text) != text.removesuffix(":"):
        return None
    styles = {word.style for line in lines for word in line.words if word.text[0].isalnum()}
    is_italic = all(style.italic and not style.bold for style in styles)
    rank = _Rank(first.size, first.is_bold, is_italic and first.size < _LARGEST_SUBTITLE * body.size)
    if first.size > TITLE_SIZE * body.size:
        return rank
    if below and below.rows and not first.is_bold:  # a bold line over a table is its caption
        under = next(cell[0] for cell in below.rows[-1] if cell)
    if not under or first.size < _SAME_RANK * under.size or text.endswith(":") or MARKER.match(text):
        return None
    fonts_below = {word.style.font for word in under.words[-3:]} | {body.font}
    has_own_font = all(style.font not in fonts_below and not style.italic for style in styles)
    is_bold = all(style.bold for style in styles) and not body.bold
    return rank if is_bold or (has_own_font and text[0].isalnum()) else None


def _without_subtitles(ranks: list[_Rank | None]) -> list[_Rank | None]:
    """Large italics are subtitles, unless they stand again and again after prose, and seldom after a title."""
    balance: Counter[_Rank] = Counter()
    for above, rank in pairwise(ranks):
        if rank:
            balance[rank] += -1 if above else 1
    return [None if rank and rank.may_be_subtitle and balance[rank] < 2 else rank for rank in ranks]


def _title_and_label(lines: list[PageLine]) -> tuple[list[PageLine], str]:
    """Take the icon before a title off it, and part it from any words in smaller type that follow on its line."""
    first = lines[0]
    start = 1 if first.texts[0] == "• " else 0
    for end in range(start + 1, len(first.words) if len(lines) == 1 else 0):
        is_small = all(word.style.size < SMALL_SIZE * first.size for word in first.words[end:])
        if is_small and first.texts[end - 1].endswith(" ") and first.words[end - 1].style.size == first.size:
            return [PageLine(first.words[start:end])], "".join(first.texts[end:])
    return [PageLine(first.words[start:]), *lines[1:]], ""


def _evenly_cased(title: str) -> str:
    """Fonts of small capitals may give each letter in either case: "bLinDeD"."""
    words = [word for word in title.split() if word.isalpha() and not word.isupper()]
    is_uneven = any(word[-1].isupper() or (word[0].islower() and not word.islower()) for word in words if len(word) > 3)
    return capwords(title) if is_uneven else title


def _levels(ranks: set[_Rank]) -> dict[_Rank, int]:
    """Number the ranks from the largest type down. Levels past 6 would count as mere bold lines."""
    levels = {}
    level, above = 0, _Rank(inf, False, False)
    for rank in sorted(ranks, reverse=True):
        level += rank.size < _SAME_RANK * above.size or rank.is_bold != above.is_bold
        levels[rank], above = min(level, 6), rank
    return levels


def _in_box(passage: PagePassage, box: int, before: list[PagePassage]) -> PagePassage:
    """A box that opens with a title is one rule, and its other titles are parts of that."""
    if not box:
        return passage
    above = before[-1] if before else None
    if not above or above.container != box:
        return passage._replace(container=box, boxed=passage.kind == "heading")
    kind = "subheading" if passage.kind == "heading" and above.boxed else passage.kind
    return passage._replace(kind=kind, container=box, boxed=above.boxed)
