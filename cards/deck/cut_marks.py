"""The marks on a page of cards that show where to cut and fold. All lie where the printer can reach."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.deck.impose import PageGrid
from cards.style.colors import BLACK
from cards.style.layouts import Box
from cards.style.sizes import MM
from cards.typeset.primitives import Primitive, Rectangle

CUT_LINE = "#777777"
_HAIRLINE = 0.3
_LONGEST_TICK = 5 * MM
_SHORTEST_TICK = 3.2 * MM  # that is easy to lay a ruler on
_BEFORE_TICK = 0.5 * MM  # between the bleed and a crop mark


class _Stroke(NamedTuple):
    """A stretch of a mark, measured along its cut."""

    start: float
    end: float
    color: str


def cut_marks(grid: PageGrid, filled: int) -> list[Primitive]:
    """Crop marks or cut lines, and dashed fold marks, for a page with so many cards on it."""
    cuts = grid.settings.cuts
    if cuts == "none":
        return []
    corners = [grid.corner(slot) for slot in range(filled)]
    width, height = grid.slot
    marks: list[Primitive] = []
    if cuts == "lines":
        marks += [_cut_line(Box(x, y, x + width, y + height), grid) for x, y in corners]

    xs = _distinct(x + side for x, _ in corners for side in (0, width))
    ys = _distinct(y + side for _, y in corners for side in (0, height))
    upright = dict.fromkeys(xs if cuts == "marks" else (), False)  # whether each is a fold
    level = dict.fromkeys(ys if cuts == "marks" else (), False)
    if grid.back_is_beside:
        upright |= dict.fromkeys(_distinct(x + grid.card[0] for x, _ in corners), True)
    if grid.back_is_below:
        level |= dict.fromkeys(_distinct(y + grid.card[1] for _, y in corners), True)

    reach = grid.reach
    for x, is_fold in upright.items():
        left = _edge_of_line(x, reach.left, reach.right)
        for start, end, color in _ticks((ys[0], ys[-1]), (reach.top, reach.bottom), grid.bleed, is_fold):
            marks.append(Rectangle(left, start, _HAIRLINE, end - start, color))
    for y, is_fold in level.items():
        top = _edge_of_line(y, reach.top, reach.bottom)
        for start, end, color in _ticks((xs[0], xs[-1]), (reach.left, reach.right), grid.bleed, is_fold):
            marks.append(Rectangle(start, top, end - start, _HAIRLINE, color))
    return marks


def _cut_line(slot: Box, grid: PageGrid) -> Rectangle:
    """A line around a slot. Where that is on the very limit of the printer's reach, it moves inside it."""
    limit = grid.reach.inset(*[_HAIRLINE / 2] * 4)
    left, top = max(slot.left, limit.left), max(slot.top, limit.top)
    right, bottom = min(slot.right, limit.right), min(slot.bottom, limit.bottom)
    return Rectangle(left, top, right - left, bottom - top, "", grid.radius, CUT_LINE, _HAIRLINE)


def _ticks(cut: tuple[float, float], reach: tuple[float, float], bleed: float, is_dashed: bool) -> Iterator[_Stroke]:
    """The marks at both ends of a cut. Where the margin is too narrow, a mark runs on along the cut itself."""
    for end, limit, outwards in zip(cut, reach, (-1, 1), strict=True):
        # These are distances outwards from the cut's end.
        far = min(bleed + _BEFORE_TICK + _LONGEST_TICK, (limit - end) * outwards)
        near = min(bleed + _BEFORE_TICK, far - _SHORTEST_TICK)
        fifth = (far - near) / 5
        dashes = [(near + n * fifth, near + (n + 1) * fifth) for n in (0, 2, 4)] if is_dashed else [(near, far)]
        strokes = [_Stroke(low, high, BLACK) for low, high in dashes]
        # Grey shows on a dark card as well as on a pale one.
        strokes += [_Stroke(low, min(high, bleed), CUT_LINE) for low, high in dashes if low < bleed]
        for low, high, color in strokes:
            start, stop = sorted((end + low * outwards, end + high * outwards))
            yield _Stroke(start, stop, color)


def _edge_of_line(middle: float, least: float, most: float) -> float:
    """Where a hairline starts. One on the very limit of the printer's reach moves inside it."""
    return max(least, min(middle - _HAIRLINE / 2, most - _HAIRLINE))


def _distinct(positions: Iterable[float]) -> list[float]:
    return sorted({round(position, 3) for position in positions})
