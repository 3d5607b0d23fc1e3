"""Puts a page in reading order: boxes are lifted out, and the rest is cut at its gutters."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.importers.formats.pdf_pages.drawing import PageShape
from cards.importers.formats.pdf_pages.lines import MARKER, TITLE_SIZE, PageLine, lines_of
from cards.importers.tables.ranges import bottom, follows, top, typed_range

Strip = list[PageLine]  # parts of lines that no level cut can separate
Span = tuple[float, float]

# In ems:
_GUTTER = 0.6
_NARROWEST_COLUMN = 7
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
            # A stand-in keeps the box's place. It is narrow where text flows past, so that it blocks no gutter.
            has_text_beside = any(shape.top < part.baseline < shape.bottom for part in parts)
            right = inside[0].left if has_text_beside else shape.right - em
            stand_in = PageLine([inside[0].words[0]._replace(right=right, text="□")])
            boxes[stand_in] = columns_of(inside, [path for path in paths if path.top > shape.top + em], em)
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
    for other in paths:
        touches = min(abs(other.right - shape.left), abs(other.left - shape.right)) < em / 3
        if touches and abs(other.top - shape.top) < 1:
            return []
    return inside if len(covered((part.left, part.right) for part in inside)) == 1 else []


def _regions(parts: list[PageLine], paths: list[PageShape], em: float) -> list[list[PageLine]]:
    """Cut at the longest gutter: what is above it, to its left, to its right, and below it."""
    strips = _strips(parts)
    for start, end, x in _channels(strips, em)[:_MOST_GUTTERS_TRIED]:
        start, end = _without_spanning(strips, start, end, x, paths, em)
        if _parts_columns(strips[start:end], x, em):
            above, beside, below = (_flat(some) for some in (strips[:start], strips[start:end], strips[end:]))
            pieces = (above, *_sides(beside, x), below)
            return [region for piece in pieces if piece for region in _regions(piece, paths, em)]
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
        for (_, before), (after, _) in pairwise(own):
            if any(start <= position < end and after - 2 * _GUTTER * em < x < after for start, end, x in found):
                continue
            x = after - _GUTTER * em / 2
            start = end = position
            while start and not any(left < x < right for left, right in spans[start - 1]):
                start -= 1
            while end < len(spans) and not any(left < x < right for left, right in spans[end]):
                end += 1
            found.append((start, end, x))
    return sorted(found, key=lambda channel: (-sum(map(len, strips[channel[0] : channel[1]])), channel[2]))


def _without_spanning(
    strips: list[Strip], start: int, end: int, x: float, paths: list[PageShape], em: float
) -> tuple[int, int]:
    """Shorten a channel by the titles and tables at its ends that belong to the whole width, but leave it clear."""
    cuts = [start]
    for position in range(start + 1, end):
        above, below = strips[position - 1], strips[position]
        if min(part.baseline for part in below) - max(part.baseline for part in above) > _BAND * em:
            cuts.append(position)
    bands = list(pairwise([*cuts, end]))
    crossing = [path for path in paths if path.left < x < path.right + _GUTTER * em and path.bottom - path.top < 6 * em]
    return _trimmed(strips, bands, x, em, crossing)


def _trimmed(strips: list[Strip], bands: list[tuple[int, int]], x: float, em: float, _: object) -> tuple[int, int]:
    start, end = bands[0][0], bands[-1][1]
    sure = [band for band in bands if _has_running_text(strips[band[0] : band[1]], x, em)]
    if not sure:
        return start, end
    if _is_one_table(strips[sure[-1][1] : end], x, em):
        end = sure[-1][1]
    if _is_one_table(strips[start : sure[0][0]], x, em):
        start = sure[0][0]
    # Columns start level, so what stands higher on the left alone is read first either way.
    return start, end


def _is_one_table(strips: list[Strip], x: float, em: float) -> bool:
    across = [strip for strip in strips if all(_sides(strip, x))]
    return sum(len(strip) > 2 for strip in across) > 1 and not _parts_columns(strips, x, em)


def _parts_columns(strips: list[Strip], x: float, em: float) -> bool:
    """Tell a gutter from the gap between two columns of a table."""
    left, right = _sides(_flat(strips), x)
    if not (left and right) or x - min(part.left for part in left) < _NARROWEST_COLUMN * em:
        return False
    is_wide = max(part.right for part in right) - x > _NARROWEST_COLUMN * em
    if _has_running_text(strips, x, em):
        return is_wide or len(right) < 3
    left_lines, right_lines = lines_of(left), lines_of(right)
    if _repeats(left_lines, right_lines):
        return True
    return is_wide and len(right_lines) > 2 and not _line_up(left_lines, right_lines, em)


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
            if part.left - edge < 2.5 * em and part.right - part.left > max(0.6 * (x - edge), _NARROWEST_COLUMN * em):
                is_prose = part.text[0].islower() or part.text[-1] in ".,-" or MARKER.match(part.text)
                if is_prose and part.text.count(" ") > 2:
                    return True
    return False


def _repeats(left: list[PageLine], right: list[PageLine]) -> bool:
    """Say whether the right side is a table that goes on from the left: by its heading, or by its rolls."""
    headings = {line.text for line in left if len(line.cells) > 1 and line.is_bold}
    if right[0].text in headings:
        return True
    rolls = []
    for side in (left, right):
        cells = [line.cells for line in side if len(line.cells) > 1 and any(map(str.isalpha, line.cells[1].text))]
        rolls.append([found for row in cells if (found := typed_range(row[0].text))])
    return all(rolls) and follows(top(rolls[0][-1]), bottom(rolls[1][0]))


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
