"""Imposition: where cards go on a page, and where their backs go. All lie where the printer can reach."""

from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import listed
from cards.base.problems import UsageError
from cards.deck.faces import BACK_BLEED
from cards.deck.settings import PrintSettings, default_paper, paper_mm
from cards.style.layouts import Box
from cards.style.outlines import Outline, Point, rounded
from cards.style.sizes import MM

_ROUNDING = 1e-9  # cards that fill a page exactly must still fit it


class Spot(NamedTuple):
    """The arguments of `Document.paint` that put one face in its place."""

    x: float
    y: float
    turned: bool
    clip: Outline


class PageGrid:
    """Rows of cards of one size, on a page turned whichever way holds most. Lengths are in points.

    A slot holds a card, or with folded backs a card and its back. Slots count across, then down.
    If a `page` is given, it is not turned.
    """

    def __init__(self, settings: PrintSettings, card: Point, is_round: bool = False, page: Point | None = None) -> None:
        self.settings = settings
        self.card = width, height = card
        self.is_round = is_round
        self.bleed = settings.points("bleed")
        self.radius = min(card) / 2 if is_round else settings.points("corners")
        self.between = settings.points("gap") + 2 * self.bleed
        self.page, self.slot = _best_fit(settings, card, page)
        self.reach = reach_of(settings, self.page)
        self.offset = settings.offset_points() if settings.is_two_sided else (0, 0)
        right, up = self.offset
        self.across = _count(settings, self.reach.width - abs(right), self.slot[0])
        self.down = _count(settings, self.reach.height - abs(up), self.slot[1])
        self.slots = self.across * self.down
        if not self.slots:
            raise self._too_large()
        self.back_is_beside = self.slot[0] > width
        self.back_is_below = self.slot[1] > height
        # Paper turned about its upright edge mirrors left and right; about the other, top and bottom.
        is_landscape = self.page[0] > self.page[1]
        self.back_is_upside_down = (settings.backing == "duplex-short") != is_landscape
        self.left, self.top = self._first_corner()

    def corner(self, slot: int) -> Point:
        """The top left of a slot."""
        row, column = divmod(slot, self.across)
        return self.left + column * (self.slot[0] + self.between), self.top + row * (self.slot[1] + self.between)

    def front(self, slot: int) -> Spot:
        """Where a front goes. It has no bleed along a fold."""
        bleed = self.bleed
        right = 0 if self.back_is_beside else bleed
        bottom = 0 if self.back_is_below else bleed
        clip = self._clip(bleed, bleed, right, bottom) if bleed or self.radius else ()
        return Spot(*self.corner(slot), False, clip)

    def back(self, slot: int) -> Spot:
        """Where a back goes: beside or below its front if it is folded, else on a page of backs."""
        x, y = self.corner(slot)
        width, height = self.card
        bleed = self.bleed
        if self.back_is_beside:
            return Spot(x + width, y, False, self._clip(0, bleed, bleed, bleed))
        if self.back_is_below:
            return Spot(x + width, y + 2 * height, True, self._clip(bleed, bleed, bleed, 0))

        right, up = self.offset
        reach = self.reach
        if self.back_is_upside_down:
            x, y = x + width + right, self.page[1] - y - up
            room = (reach.right - x, reach.bottom - y, x - width - reach.left, y - height - reach.top)
        else:
            x, y = self.page[0] - x - width + right, y - up
            room = (x - reach.left, y - reach.top, reach.right - x - width, reach.bottom - y - height)

        # A back's left is behind its front's right. It spreads into the margin, or half way to its neighbour.
        row, column = divmod(slot, self.across)
        at_margin = (column == self.across - 1, row == 0, column == 0, row == self.down - 1)
        most = bleed if self.is_round else bleed + BACK_BLEED
        limits = (limit if is_outer else self.between / 2 for limit, is_outer in zip(room, at_margin, strict=True))
        clip = self._clip(*(min(most, max(0.0, limit)) for limit in limits))
        return Spot(x, y, self.back_is_upside_down, clip)

    def _first_corner(self) -> Point:
        """The block of cards is centred. Where the offset would take the backs out of reach, the fronts give way."""
        width = self.across * (self.slot[0] + self.between) - self.between
        height = self.down * (self.slot[1] + self.between) - self.between
        right, up = self.offset
        too_far_right = _excess(right, (self.reach.width - width) / 2 - self.bleed)
        too_far_up = _excess(up, (self.reach.height - height) / 2 - self.bleed)
        sign = -1 if self.back_is_upside_down else 1
        return (self.page[0] - width) / 2 + sign * too_far_right, (self.page[1] - height) / 2 + sign * too_far_up

    def _clip(self, left: float, top: float, right: float, bottom: float) -> Outline:
        """The card with so much to spare on each side."""
        width, height = self.card
        radius = 0 if left or top or right or bottom else self.radius
        if self.is_round:
            radius = self.radius + left
        return rounded(-left, -top, width + left + right, height + top + bottom, radius)

    def _too_large(self) -> UsageError:
        settings = self.settings
        what = "A card"
        extras, remedies = (
            [],
            [advice("a larger --paper", "larger paper"), advice("a smaller --size", "a smaller card size")],
        )
        if self.card != settings.card_points():
            remedies[1] = 'a smaller "size" for its layout or piece'
        if self.slot != self.card:
            extras.append("its folded back")
            remedies.append(advice("--backs by-hand", "backs that are turned by hand"))
        if self.bleed and not self.is_round:  # a token's bleed is not the user's to choose
            extras.append("its bleed")
            remedies.append(advice("less --bleed", "less bleed"))
        if any(self.offset):
            extras.append("the offset")
            remedies.append(advice("less --offset", "less offset"))
        if extras:
            what += f" with {listed(extras)}"
        needed = [side + 2 * self.bleed + abs(offset) for side, offset in zip(self.slot, self.offset, strict=True)]
        return UsageError(
            f"{what} takes {_in_mm(*needed)}, which is too large for {settings.paper or default_paper()} paper. "
            f"The printer is taken to leave {settings.printer_margins().in_words()} blank, and so to reach "
            f"{_in_mm(self.reach.width, self.reach.height)}. Choose {' or '.join(remedies)}. "
            f"If your printer reaches further, give a smaller {advice('--margin', 'margin')}."
        )


def reach_of(settings: PrintSettings, page: Point) -> Box:
    """The part of a page that the printer can reach."""
    across, down = settings.printer_margins().on_page(*page)
    return Box(across, down, page[0] - across, page[1] - down)


def usual_page(settings: PrintSettings) -> Point:
    """The page, turned as it is for cards of the usual size."""
    page, _ = _best_fit(settings, settings.card_points(), None)
    return page


def calibrated_page(settings: PrintSettings) -> Point | None:
    """The page that an offset was measured on, if there is one. It would be wrong for a page turned the other way."""
    if settings.is_two_sided and any(settings.offset_points()):
        return usual_page(settings)
    return None


def _best_fit(settings: PrintSettings, card: Point, page: Point | None) -> tuple[Point, Point]:
    """The page and the slot that give most cards to a page. The offset has no say, or it would turn its own page."""
    short, long = (side * MM for side in paper_mm(settings.paper))
    pages = [page] if page else [(short, long), (long, short)]
    width, height = card
    slots = [(2 * width, height), (width, 2 * height)] if settings.backing == "fold" else [card]

    def cards_held(choice: tuple[Point, Point]) -> int:
        page, slot = choice
        reach = reach_of(settings, page)
        return _count(settings, reach.width, slot[0]) * _count(settings, reach.height, slot[1])

    return max(((page, slot) for slot in slots for page in pages), key=cards_held)


def _count(settings: PrintSettings, room: float, slot: float) -> int:
    """How many slots fit in a row, each with its bleed."""
    gap = settings.points("gap")
    return max(0, int((room + gap) / (slot + 2 * settings.points("bleed") + gap) + _ROUNDING))


def _excess(length: float, most: float) -> float:
    """By how much a length goes beyond `most` in either direction, with its sign."""
    return length - max(-most, min(length, most))


def _in_mm(width: float, height: float) -> str:
    return " × ".join(f"{round(max(0, side) / MM, 1):g}" for side in (width, height)) + " mm"
