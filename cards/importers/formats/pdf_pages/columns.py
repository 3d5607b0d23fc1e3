"""Puts a page in reading order: boxes are lifted out, and the rest is cut at its gutters."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.importers.formats.pdf_pages.drawing import PageShape
from cards.importers.formats.pdf_pages.lines import MARKER, TITLE_SIZE, PageLine, lines_of
from cards.importers.tables.ranges import tiling, typed_range

Strip = list[PageLine]  # parts of lines that no level cut can separate
Span = tuple[float, float]

# In ems:
_GUTTER = 0.45
_NARROWEST_COLUMN = 7
_INDENT = 2.5
_SPANNING_TITLE = 1.5
_TITLE_ROOM = 5
_BAND = 1.9  # from one baseline to the next, across all columns
_MOST_IN_BOX = 0.7  # of a page's lines; a shape that holds more is its background
_MOST_GUTTERS_TRIED = 40


class PageColumn(NamedTuple):
    """Lines that are read from the top down."""

    lines: list[PageLine]
    rules: list[PageShape]  # the paths on its page, whose edges may part a table's rows
    boxes: "list[tuple[float, list[PageColumn]]]"  # each with its top


def columns_of(parts: list[PageLine], shapes: list[PageShape], em: float) -> list[PageColumn]:
    """Return the columns that the parts of lines make. `em` is the size of the body's type."""
    paths = [shape for shape in shapes if not shape.is_picture and shape.right - shape.left > em]
    boxes = {}
    for shape in sorted(shapes, key=lambda shape: (shape.left - shape.right) * (shape.bottom - shape.top)):
        if inside := _in_box(shape, parts, paths, em):
            parts = [part for part in parts if part not in inside]
            own = [path for path in paths if shape.top - 1 < path.top and path.bottom < shape.bottom + 1]
            own = [path for path in own if shape.left - 1 < path.left and path.right < shape.right + 1]
            paths = [path for path in paths if path not in own]
            # A stand-in keeps the box's place. It is narrow where text flows past, so that it blocks no gutter.
            has_text_beside = any(shape.top < part.baseline < shape.bottom for part in parts)
            right = inside[0].left if has_text_beside else shape.right - em
            stand_in = PageLine([inside[0].words[0]._replace(right=right, text="□")])
            boxes[stand_in] = columns_of(inside, [path for path in own if path.top > shape.top + em], em)
    columns = []
    for region in _regions([*parts, *boxes], paths, em):
        own_boxes = sorted(((part.baseline, boxes[part]) for part in region if part in boxes), key=lambda box: box[0])
        columns.append(PageColumn(lines_of(part for part in region if part not in boxes), paths, own_boxes))
    return columns


def covered(spans: Iterable[Span], least_gap: float = 0) -> list[Span]:
    """Merge the spans that overlap, or nearly do."""
    merged: list[Span] = []
    for left, right in sorted(spans):
        if merged and left - merged[-1][1] < least_gap:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _in_box(shape: PageShape, parts: list[PageLine], paths: list[PageShape], em: float) -> list[PageLine]:
    """Return the text in a shape, unless that is a background, or a table's frame, row or cell."""
    if shape.bottom - shape.top < 2 * em or shape.right - shape.left < _NARROWEST_COLUMN * em:
        return []
    inside = [part for part in parts if shape.holds(part.words[0]) or shape.holds(part.words[-1])]
    if not 1 < len(inside) < _MOST_IN_BOX * len(parts):
        return []
    if any(part.left < shape.left - 1 or part.right > shape.right + 1 for part in inside):
        return []
    if min(part.left for part in inside) - shape.left > _INDENT * em:
        return []
    for other in paths:
        touches = min(abs(other.right - shape.left), abs(other.left - shape.right)) < em / 3
        if touches and abs(other.top - shape.top) < 1:
            return []
    return inside if len(covered((part.left, part.right) for part in inside)) == 1 else []


def _regions(parts: list[PageLine], paths: list[PageShape], em: float) -> list[list[PageLine]]:
    """Cut at the longest gutter: what is above it, to its left, to its right, and below it."""
    strips = _strips(parts)
    for first, last, x in _channels(strips, em)[:_MOST_GUTTERS_TRIED]:
        for start, end in pairwise([first, *_breaks(strips, first, last, x, paths, em), last]):
            start, end = _without_spanning_tables(strips, start, end, x, em)
            if _parts_columns(strips[start:end], x, em):
                above, beside, below = (_flat(some) for some in (strips[:start], strips[start:end], strips[end:]))
                pieces = (above, *_sides(beside, x), below)
                return [region for piece in pieces for region in _regions(piece, paths, em)]
    return [parts] if parts else []


def _strips(parts: list[PageLine]) -> list[Strip]:
    strips: list[Strip] = []
    bottom = 0.0
    for part in sorted(parts, key=lambda part: part.baseline - 0.7 * part.size):
        if not strips or part.baseline - 0.7 * part.size > bottom:
            strips.append([])
        strips[-1].append(part)
        bottom = max(bottom, part.baseline)
    return strips


def _channels(strips: list[Strip], em: float) -> list[tuple[int, int, float]]:
    """Return each upright channel of white space, longest first: its first strip, its end, and where it runs."""
    spans = [covered(((part.left, part.right) for part in strip), _GUTTER * em) for strip in strips]
    found: list[tuple[int, int, float]] = []
    for position, own in enumerate(spans):
        for (_, left), (right, _) in pairwise(own):
            if any(start <= position < end and left < x < right for start, end, x in found):
                continue
            clear = left, right
            start = end = position
            while end < len(spans) and (narrowed := _narrowed(clear, spans[end], em)):
                clear, end = narrowed, end + 1
            while start and (narrowed := _narrowed(clear, spans[start - 1], em)):
                clear, start = narrowed, start - 1
            found.append((start, end, max(sum(clear) / 2, clear[1] - em)))
    return sorted(found, key=lambda channel: (-sum(map(len, strips[channel[0] : channel[1]])), channel[2]))


def _narrowed(clear: Span, spans: list[Span], em: float) -> Span | None:
    """Return what the spans leave of a channel, on its right if there is a choice."""
    edges = [
        clear[0],
        *(edge for span in spans if span[1] > clear[0] and span[0] < clear[1] for edge in span),
        clear[1],
    ]
    gaps = [(left, right) for left, right in zip(edges[::2], edges[1::2], strict=True) if right - left > _GUTTER * em]
    return gaps[-1] if gaps else None


def _breaks(strips: list[Strip], start: int, end: int, x: float, paths: list[PageShape], em: float) -> list[int]:
    """Return the strips at which columns start afresh: under a rule across them, or at a title with none beside it."""
    across = [
        path for path in paths if path.left < x - 2 * em and x + em < path.right and path.bottom - path.top < _BAND * em
    ]
    breaks = []
    for position in range(start + 1, end):
        above, strip = strips[position - 1 : position + 1]
        floor, first = max(part.baseline for part in above), strip[0]
        is_ruled = any(floor < path.top < first.baseline - first.size / 2 for path in across)
        is_title = first.size > _SPANNING_TITLE * em and all(part.left < x for part in strip)
        if is_title and not is_ruled:
            before, after = (_sides(_flat(some), x)[1] for some in (strips[start:position], strips[position:end]))
            is_level = bool(before) and floor - before[-1].baseline < _TITLE_ROOM * em
            resumes = bool(after) and first.size + _INDENT * em < after[0].baseline - floor
            resumes = resumes and after[0].baseline - first.baseline < _TITLE_ROOM * em
            is_ruled = is_level and (resumes or position + 1 == end)
        if is_ruled:
            breaks.append(position)
    return breaks


def _without_spanning_tables(strips: list[Strip], start: int, end: int, x: float, em: float) -> tuple[int, int]:
    """Shorten a channel by a table at either end that has the whole width, and happens to leave it clear."""
    cuts = [at for at in range(start + 1, end) if strips[at][0].baseline - strips[at - 1][-1].baseline > _BAND * em]
    bands = [band for band in pairwise([start, *cuts, end]) if _has_running_text(strips[slice(*band)], x, em)]
    if not bands:
        return start, end
    first, last = bands[0][0], bands[-1][1]
    return first if _is_table(strips[start:first], x, em) else start, last if _is_table(
        strips[last:end], x, em
    ) else end


def _is_table(strips: list[Strip], x: float, em: float) -> bool:
    left, right = (lines_of(side) for side in _sides(_flat(strips), x))
    has_rows = sum(len(strip) > 2 and all(_sides(strip, x)) for strip in strips) > 2
    return has_rows and _line_up(left, right, em) and not _are_two_tables(left, right)


def _parts_columns(strips: list[Strip], x: float, em: float) -> bool:
    """Tell a gutter from the gap between two columns of a table, and from a wide space."""
    left, right = _sides(_flat(strips), x)
    if not (left and right) or x - min(part.left for part in left) < _NARROWEST_COLUMN * em:
        return False
    gutter = min(part.left for part in right) - max(part.right for part in left)
    is_wide = max(part.right for part in right) - x > _NARROWEST_COLUMN * em
    left_lines, right_lines = lines_of(left), lines_of(right)
    if len(right_lines) < 3:  # only the end of the text leaves a column so short
        is_at_top = right_lines[0].baseline < left_lines[0].baseline + _BAND * em or len(left_lines) > 5
        has_room = len(left_lines) > 3 or (is_wide and len(left_lines) > 1 and gutter > 1.5 * em)
        return is_at_top and has_room and gutter > _GUTTER * em and _has_running_text(strips, x, em)
    if _are_two_tables(left_lines, right_lines):
        return True
    return is_wide and (_has_running_text(strips, x, em) or not _line_up(left_lines, right_lines, em))


def _has_running_text(strips: list[Strip], x: float, em: float) -> bool:
    """Say whether prose, a list or a title stands on the left with text beside it, or a title on the right."""
    edge = min(part.left for part in _flat(strips))
    for strip in strips:
        left, right = _sides(strip, x)
        if not (left and right):
            continue
        small, large = sorted(max(part.size for part in side if part) for side in (left, right))
        if large > TITLE_SIZE * max(small, em) and any(
            part.size == large and part.text[:3].isalpha() for part in strip
        ):
            return True
        for part in left:
            if part.left - edge < _INDENT * em and part.right - part.left > max(
                0.6 * (x - edge), _NARROWEST_COLUMN * em
            ):
                is_prose = part.text[0].islower() or part.text[-1] in ".,-" or MARKER.match(part.text)
                if is_prose and part.text.count(" ") > 2:
                    return True
    return False


def _are_two_tables(left: list[PageLine], right: list[PageLine]) -> bool:
    """Say whether the sides have the same heading row, or each its own run of rolls and results."""
    if len(right[0].cells) > 1 and right[0].text in {line.text for line in left if line.is_bold}:
        return True
    for side in (left, right):
        edge = min(line.left for line in side)
        firsts = [line.cells[0] for line in side if line.left - edge < _INDENT * line.size]
        has_results = any(cell.text[:2].isalpha() for line in side[1:] for cell in line.cells[1:])
        if not has_results or tiling(filter(None, (typed_range(cell.text) for cell in firsts))) < 0.5:
            return False
    return True


def _line_up(left: list[PageLine], right: list[PageLine], em: float) -> bool:
    """Say whether the lines on one side stand level with those on the other, or midway, as a table's cells do."""
    for own, other in ((left, right), (right, left)):
        levels = [line.baseline for line in other]
        levels = sorted(levels + [(above + below) / 2 for above, below in pairwise(levels)])
        misses = []
        for line in own:
            at = bisect(levels, line.baseline)
            if levels[0] - em < line.baseline < levels[-1] + em:
                misses.append(min(abs(level - line.baseline) for level in levels[max(at - 1, 0) : at + 1]) > em / 10)
        if sum(misses) * 4 <= len(misses):
            return True
    return False


def _sides(parts: Sequence[PageLine], x: float) -> tuple[list[PageLine], list[PageLine]]:
    return [part for part in parts if part.left < x], [part for part in parts if part.left >= x]


def _flat(strips: Iterable[Strip]) -> list[PageLine]:
    return [part for strip in strips for part in strip]
