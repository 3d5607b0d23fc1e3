"""Divides a page into columns, with its side boxes lifted out of the text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.importers.formats.pdf_pages.gutters import INDENT, NARROWEST_COLUMN, regions_of
from cards.importers.formats.pdf_pages.lines import PageLine, covered, lines_of
from cards.importers.formats.pdf_pages.objects import PageShape
from cards.style.layouts import Box

_MOST_SHAPES = 1500  # more are the strokes of artwork, which is drawn before the boxes and rules
_MOST_IN_BOX = 0.7  # of a page's lines; a shape that holds more is its background


class PageColumn(NamedTuple):
    """Lines that are read from the top down."""

    lines: list[PageLine]
    shapes: list[Box]  # of its page
    boxes: "list[tuple[float, list[PageColumn]]]"  # each with its first baseline


def columns_of(parts: list[PageLine], shapes: list[PageShape], em: float) -> list[PageColumn]:
    """Return the columns that the parts of lines make. `em` is the size of the body's type."""
    shapes = [shape for shape in shapes if shape.bounds.width > em][-_MOST_SHAPES:]
    paths = [shape.bounds for shape in shapes if not shape.is_picture]
    return _columns_among(parts, [shape.bounds for shape in shapes], paths, em)


def _columns_among(parts: list[PageLine], shapes: list[Box], paths: list[Box], em: float) -> list[PageColumn]:
    """`paths` are those of the shapes that are not pictures."""
    boxes = {}
    for shape in sorted(shapes, key=lambda shape: -shape.width * shape.height):
        inside = _text_of_box(shape, parts, paths, em)
        if not inside:
            continue
        parts = [part for part in parts if part not in inside]
        own = [path for path in paths if _surrounds(shape, path) and path.top > shape.top + em]
        paths = [path for path in paths if not _surrounds(shape, path)]
        # A stand-in keeps the box's place. It is narrow where the box lies across a gutter, so as not to block that.
        right = inside[0].left if _lies_across_gutter(shape, parts, em) else shape.right - em
        stand_in = PageLine([inside[0].words[0]._replace(right=right, text="□")])
        boxes[stand_in] = _columns_among(inside, own, own, em)
    columns = []
    for region in regions_of([*parts, *boxes], paths, em):
        own_boxes = sorted(((part.baseline, boxes[part]) for part in region if part in boxes), key=lambda box: box[0])
        columns.append(PageColumn(lines_of(part for part in region if part not in boxes), shapes, own_boxes))
    return columns


def add_columns(columns: list[PageColumn], more: list[PageColumn]) -> None:
    """Append columns. A box with no title at the head of one goes on with the box at the foot of the one before."""
    for column in more:
        if columns and columns[-1].boxes and column.boxes:
            (end, broken), (start, rest) = columns[-1].boxes[-1], column.boxes[0]
            is_last = all(line.baseline < end for line in columns[-1].lines)
            is_first = all(line.baseline > start for line in column.lines)
            opening, closing = next(lines_in(rest)), list(lines_in(broken))[-1]
            if is_last and is_first and not opening.is_bold and opening.size <= closing.size:
                broken += rest
                del column.boxes[0]
        if column.lines or column.boxes:
            columns.append(column)


def lines_in(columns: Sequence[PageColumn]) -> Iterator[PageLine]:
    """Yield the lines of the columns and of their boxes."""
    for column in columns:
        yield from column.lines
        for _, box in column.boxes:
            yield from lines_in(box)


def _surrounds(shape: Box, other: Box) -> bool:
    """Say whether another shape lies inside, give or take a border."""
    margins = other.left - shape.left, other.top - shape.top, shape.right - other.right, shape.bottom - other.bottom
    return min(margins) > -1


def _lies_across_gutter(shape: Box, parts: list[PageLine], em: float) -> bool:
    """Say whether text flows past a box, and a column starts over or under the middle of it."""
    long = [part for part in parts if part.right - part.left > NARROWEST_COLUMN * em]
    edges = Counter(round(part.left) for part in long if shape.left + INDENT * em < part.left < shape.right)
    return max(edges.values(), default=0) > 2 and any(shape.top < part.baseline < shape.bottom for part in parts)


def _text_of_box(shape: Box, parts: list[PageLine], paths: list[Box], em: float) -> list[PageLine]:
    """Return the text in a shape, unless that is a background, or a table's frame, row or cell."""
    if shape.height < 2 * em or shape.width < NARROWEST_COLUMN * em:
        return []
    inside = [part for part in parts if part.words[0].lies_in(shape) or part.words[-1].lies_in(shape)]
    if not 1 < len(inside) < _MOST_IN_BOX * len(parts):
        return []
    for path in paths:
        touches = min(abs(path.right - shape.left), abs(path.left - shape.right)) < em / 3
        if touches and abs(path.top - shape.top) < 1:
            return []
    (left, right), *other_columns = covered((part.left, part.right) for part in inside)
    fills_it = -1 < left - shape.left < INDENT * em and right < shape.right + 1
    return inside if fills_it and not other_columns else []
