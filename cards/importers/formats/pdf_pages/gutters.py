"""Puts lines in reading order, by cutting a page at the white channels that part its columns."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cards.importers.formats.pdf_pages.lines import (
    MARKER,
    TITLE_SIZE,
    PageLine,
    Span,
    covered,
    is_large_title,
    lines_of,
)
from cards.importers.tables.ranges import tiling, typed_range
from cards.style.layouts import Box

Strip = list[PageLine]  # parts of lines that no level cut can separate

# In ems of the body's type:
NARROWEST_COLUMN = 7
INDENT = 2.5  # at most
_NARROWEST_GUTTER = 0.45
_NARROWEST_TABLE = 12  # that has a column of the page to itself
_LEADING = 1.4  # at most
_SPANNING_TITLE = 1.5
_TITLE_ROOM = 5

_FULL_LINE = 0.7  # of a column's width
_MOST_ROW_LINES = 8
_MOST_LAST_LINES = 4
_MOST_TRIED = 20  # channels; a page's gutters are among its longest


class _Channel(NamedTuple):
    """Upright white space at `x`, through the strips from `start` up to `end`."""

    start: int
    end: int
    x: float


def regions_of(parts: list[PageLine], paths: list[Box], em: float) -> list[list[PageLine]]:
    """Cut at the surest gutter into what is above it, left, right and below, and then cut each of those."""
    strips = _strips(parts)
    if len(strips) == len(parts):  # nothing stands side by side
        return [parts] if parts else []
    longest = sorted(_channels(strips, em), key=lambda channel: channel.start - channel.end)[:_MOST_TRIED]
    channels = [piece for channel in longest for piece in _pieces(channel, strips, paths, em)]
    if len(channels) > 1:
        channels.sort(key=lambda each: -sum(_running_text(strips[each.start : each.end], each.x, em)))
    for start, end, x in channels:
        if _is_gutter(strips[start:end], x, em):
            pieces = _flat(strips[:start]), *_sides(_flat(strips[start:end]), x), _flat(strips[end:])
            return [region for piece in pieces for region in regions_of(piece, paths, em)]
    return [parts]


def _strips(parts: list[PageLine]) -> list[Strip]:
    strips: list[Strip] = []
    bottom = 0.0
    for part in sorted(parts, key=lambda part: part.top):
        if not strips or part.top > bottom:
            strips.append([])
        strips[-1].append(part)
        bottom = max(bottom, part.baseline)
    return strips


def _channels(strips: list[Strip], em: float) -> list[_Channel]:
    """Follow each gap in each strip down and up, as far as it stays clear."""
    spans = [covered(((part.left, part.right) for part in strip), _NARROWEST_GUTTER * em) for strip in strips]
    found: list[_Channel] = []
    for position, own in enumerate(spans):
        passing = [channel.x for channel in found if position < channel.end]
        for (_, left), (right, _) in pairwise(own):
            if any(left < x < right for x in passing):
                continue
            clear = left, right
            start = end = position
            while end < len(spans) and (narrowed := _narrowed(clear, spans[end], em)):
                clear, end = narrowed, end + 1
            while start and (narrowed := _narrowed(clear, spans[start - 1], em)):
                clear, start = narrowed, start - 1
            found.append(_Channel(start, end, max(sum(clear) / 2, clear[1] - em)))
    found = [channel for channel in found if channel.start < channel.end]
    return sorted(found, key=lambda channel: channel.x)


def _narrowed(clear: Span, spans: list[Span], em: float) -> Span | None:
    """Return what the spans leave of a channel, on its right if there is a choice."""
    inside = [edge for span in spans if span[1] > clear[0] and span[0] < clear[1] for edge in span]
    if not inside:
        return clear
    gaps = list(pairwise([clear[0], *inside, clear[1]]))[::2]
    return next((gap for gap in reversed(gaps) if gap[1] - gap[0] > _NARROWEST_GUTTER * em), None)


def _pieces(channel: _Channel, strips: list[Strip], paths: list[Box], em: float) -> list[_Channel]:
    """Part a channel at each rule, title and table that spans the columns, though its words leave the gutter clear."""
    start, end, x = channel
    own = strips[start:end]
    if _parts_cards(own, x, em):
        return [channel]
    across = [path for path in paths if path.left < x - 2 * em < x < path.right and path.height < _TITLE_ROOM * em]
    rules = [edge for path in across for edge in (path.top, path.bottom)]
    breaks = {0, len(own), *_spanning_tables(own, x, em)}
    # The last lines of what spans the columns may be short.
    if start and not _is_set_off(strips, start, em):
        breaks.update([at for at in range(1, min(len(own), _MOST_LAST_LINES)) if _is_set_off(own, at, em)][:1])
    ruled = set()
    for position in range(1, len(own)):
        floor = max(part.baseline for part in own[position - 1])
        if any(floor < top < own[position][0].top for top in rules):
            ruled.add(position)
        elif _is_spanning_title(own, position, x, em):
            breaks.add(position)
    pieces = []
    for first, last in pairwise(sorted(breaks | ruled)):
        is_table_row = len(ruled) > 2 and {first, last} <= {*ruled, len(own)} and last - first < _MOST_ROW_LINES
        if not is_table_row or any(part.size > TITLE_SIZE * em for part in _flat(own[first:last])):
            pieces.append(_Channel(start + first, start + last, x))
    return pieces


def _parts_cards(strips: list[Strip], x: float, em: float) -> bool:
    """Say whether a channel runs between cards: titles stand side by side at its head, and at every title after."""
    if not any(is_large_title(part, em) for part in strips[0]):
        return False
    rows = [[part for part in strip if is_large_title(part, em)] for strip in strips]
    are_abreast = [all(_sides(titles, x)) for titles in rows if titles]
    is_grid = len(rows[0]) > 2 or sum(are_abreast) > 1
    # The last row of cards may be short.
    return is_grid and are_abreast[0] and all(are_abreast[:-1])


def _is_spanning_title(strips: list[Strip], position: int, x: float, em: float) -> bool:
    """Say whether a large title on the left has both columns end above it, and start again below."""
    title = strips[position][0]
    if title.size < _SPANNING_TITLE * em or any(part.left > x for part in strips[position]):
        return False
    floor = strips[position - 1][-1].baseline
    above, below = (_sides(_flat(some), x)[1] for some in (strips[:position], strips[position:]))
    if not above or floor - above[-1].baseline > _TITLE_ROOM * em:
        return False
    if not below:
        return position + 1 == len(strips)
    return floor + title.size + INDENT * em < below[0].baseline < title.baseline + _TITLE_ROOM * em


def _spanning_tables(strips: list[Strip], x: float, em: float) -> Iterator[int]:
    """Yield the start and end of each run of rows that go across the channel, with no running text among them."""
    if sum(len(strip) > 2 for strip in strips) < 3:
        return
    is_prose = list(_running_text(strips, x, em))
    beside_prose = [_sides(strip, x)[1] for strip, is_so in zip(strips, is_prose, strict=True) if is_so]
    right_edge = min((part.left for part in _flat(beside_prose)), default=x)
    for is_so, positions in groupby(range(len(strips)), key=is_prose.__getitem__):
        rows = [] if is_so else [at for at in positions if _is_row(strips[at], x, right_edge)]
        if len(rows) < 3 or len(rows) * 2 <= rows[-1] - rows[0]:
            continue
        if not (_is_set_off(strips, rows[0], em) or all(part.is_bold for part in strips[rows[0]])):
            continue
        start, end = rows[0], rows[-1] + 1
        while not _is_set_off(strips, end, em) and not is_prose[end]:
            end += 1
        left, right = map(lines_of, _sides(_flat(strips[start:end]), x))
        if _line_up(left, right, em) and not _are_two_tables(left, right, x, em):
            yield from (start, end)


def _is_set_off(strips: list[Strip], position: int, em: float) -> bool:
    """Say whether there is more space above a strip than between lines."""
    if position in (0, len(strips)):
        return True
    return strips[position][0].baseline - strips[position - 1][-1].baseline > _LEADING * em


def _is_row(strip: Strip, x: float, right_edge: float) -> bool:
    left, right = _sides(strip, x)
    if not (left and right) or len(strip) < 3 or all(abs(part.baseline - left[0].baseline) > 1 for part in right):
        return False
    return len(right) > 1 or abs(right[0].left - right_edge) > INDENT * right[0].size


def _is_gutter(strips: list[Strip], x: float, em: float) -> bool:
    """Tell a gutter from the gap between two columns of a table, and from a wide space."""
    left, right = _sides(_flat(strips), x)
    edge = min((part.left for part in left), default=x)
    if not right or x - edge < NARROWEST_COLUMN * em:
        return False
    if _parts_cards(strips, x, em):
        return True
    has_prose = any(_running_text(strips, x, em))
    is_wide = max(part.right for part in right) - x > NARROWEST_COLUMN * em
    if has_prose and is_wide and len({part.baseline for part in right}) > _MOST_ROW_LINES:
        return True
    left, right = lines_of(left), lines_of(right)
    # The end of the text may leave a column short or narrow.
    full = [line for line in left if line.right - edge > _FULL_LINE * (x - edge)]
    is_at_top = right[0].baseline < left[0].baseline + 2 * em
    is_unbroken = all(below.baseline - above.baseline < 2 * em for above, below in pairwise(right))
    if has_prose and is_at_top and is_unbroken and len(full) > 1 and len(left) > len(right) + 2:
        return True
    if len(right) < 3:
        is_clear = right[0].left - max(line.right for line in left) > _LEADING * em
        return has_prose and is_wide and is_clear and len(full) + len(right) > 2
    return _are_two_tables(left, right, x, em) or (is_wide and (has_prose or not _line_up(left, right, em)))


def _running_text(strips: list[Strip], x: float, em: float) -> Iterator[bool]:
    """Say of each strip whether a title, or prose or a list on the left, has text beside it."""
    edge = min(part.left for part in _flat(strips))
    return (_has_running_text(strip, edge, x, em) for strip in strips)


def _has_running_text(strip: Strip, edge: float, x: float, em: float) -> bool:
    left, right = _sides(strip, x)
    if not (left and right):
        return False
    smaller, larger = sorted((max(side, key=lambda part: part.size) for side in (left, right)), key=lambda it: it.size)
    if larger.size > TITLE_SIZE * max(smaller.size, em) and larger.text[:3].isalpha():
        return True
    for part in left:
        is_full = part.right - part.left > max(_FULL_LINE * (x - edge), NARROWEST_COLUMN * em)
        is_prose = part.text[0].islower() or part.text[-1] in ".,-" or MARKER.match(part.text)
        if is_full and is_prose and part.left - edge < INDENT * em and part.text.count(" ") > 2:
            return True
    return False


def _are_two_tables(left: list[PageLine], right: list[PageLine], x: float, em: float) -> bool:
    """Say whether the sides have the same heading row, or each its own run of rolls and results."""
    if x - min(line.left for line in left) < _NARROWEST_TABLE * em:
        return False
    if len(right[0].cells) > 1 and right[0].text in {line.text for line in left if line.is_bold}:
        return True
    for side in (left, right):
        edge = min(line.left for line in side)
        rolls = [typed_range(line.cells[0].text) for line in side if line.left - edge < INDENT * em]
        has_results = any(cell.text[:1].isalpha() for line in side[1:] for cell in line.cells[1:])
        if not has_results or tiling(filter(None, rolls)) < 0.5:
            return False
    return True


def _line_up(left: list[PageLine], right: list[PageLine], em: float) -> bool:
    """Say whether most lines on one side stand level with those on the other, or midway, as a table's cells do."""
    for own, other in ((left, right), (right, left)):
        levels = [line.baseline for line in other]
        levels = sorted(levels + [(above + below) / 2 for above, below in pairwise(levels)])
        beside = [line.baseline for line in own if levels[0] - em < line.baseline < levels[-1] + em]
        level = [y for y in beside if bisect(levels, y - em / 10) < bisect(levels, y + em / 10)]
        if len(level) >= 0.75 * len(beside):
            return True
    return False


def _sides(parts: Sequence[PageLine], x: float) -> tuple[list[PageLine], list[PageLine]]:
    return [part for part in parts if part.left < x], [part for part in parts if part.left >= x]


def _flat(strips: Iterable[Strip]) -> list[PageLine]:
    return [part for strip in strips for part in strip]
