"""Writes a deck as a PDF: imposed for a home printer, or a card to a page."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice
from typing import NamedTuple

from cards.base import limits
from cards.base.problems import NOWHERE, fault
from cards.compose.blocks import Deck, Entry
from cards.deck.credit import credit_cards
from cards.deck.cut_marks import cut_marks
from cards.deck.faces import Face
from cards.deck.impose import PageGrid, calibrated_page, usual_page
from cards.deck.make_cards import Card, MapBatches, fit_entries, layout_of
from cards.deck.settings import PrintSettings
from cards.pdf.canvas import Document
from cards.style.layouts import Size
from cards.style.outlines import rounded
from cards.style.sizes import MM
from cards.style.theme import Theme
from cards.typeset.primitives import Shared

_DUPLEX = {"duplex": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Printed(NamedTuple):
    """A finished PDF."""

    data: bytes
    pages: int
    cards: int  # pieces of card, copies included


class CardSides(NamedTuple):
    """A piece of card. Its back has no marks when it has none."""

    front: Card
    back: Face


def pieces_of(
    deck: Deck, theme: Theme, settings: PrintSettings, backed: bool = True, map_batches: MapBatches = map
) -> Iterator[list[CardSides]]:
    """For each entry, the pieces of card that one copy takes."""
    for cards in fit_entries(deck, theme, settings, backed, map_batches):
        if settings.overflow == "back":
            backs = [*(card.face for card in cards[1::2]), cards[-1].back]
            yield [CardSides(front, back) for front, back in zip(cards[::2], backs, strict=False)]
        else:
            yield [CardSides(card, card.back) for card in cards]


def with_copies(entries: Iterable[list[CardSides]]) -> Iterator[CardSides]:
    """Each entry's pieces, as many times as it has copies."""
    total = 0
    for pieces in entries:
        copies = pieces[0].front.entry.copies
        total += len(pieces) * copies
        if total > limits.CARDS:
            raise too_many_cards()
        yield from pieces * copies


def too_many_cards() -> Exception:
    """The error for a deck that is over the limit."""
    return fault(NOWHERE, f"This deck is over the limit of {limits.CARDS:,} cards. Ask for fewer copies.")


def deck_pdf(
    deck: Deck, theme: Theme, settings: PrintSettings, map_batches: MapBatches = map, credit: str = ""
) -> Printed:
    """The deck on paper. Each size of card has its own pages. An empty deck gives one blank page.

    The credit follows the cards of the first size.
    """
    imposer = Imposer(deck, settings)
    backed = settings.backs != "none"
    for index, (grid, entries) in enumerate(grids_of(deck, theme, settings)):
        pieces = pieces_of(deck._replace(entries=tuple(entries)), theme, settings, backed, map_batches)
        own = ((front.face, back) for front, back in with_copies(pieces))
        blank = Face(*grid.card)
        credits = credit_cards(credit, blank, deck, theme, settings) if index == 0 else []
        last = ((card.face, card.back if backed else blank) for card in credits)
        imposer.add(chain(own, last), grid)
    return imposer.finish()


class Imposer:
    """Writes pages of fronts and backs, in the order in which the printer needs them."""

    def __init__(self, deck: Deck, settings: PrintSettings) -> None:
        self._settings = settings
        self._document = Document(deck.title, deck.language)
        self._document.set_duplex(duplex_mode(settings))
        self._count = 0
        self._backs_to_come: list[tuple[list[Face], PageGrid]] = []

    def add(self, pieces: Iterable[tuple[Face, Face]], grid: PageGrid) -> None:
        """Adds pages for fronts and backs of one size."""
        document, settings = self._document, self._settings
        remaining = iter(pieces)
        marks_for = cache(partial(_shared_cut_marks, grid))
        while page := list(islice(remaining, grid.slots)):
            self._count += len(page)
            backs = [back for _, back in page]
            document.start_page(*grid.page)
            for slot, (front, _) in enumerate(page):
                document.paint(front.marks, *grid.front(slot))
            if not settings.is_two_sided:
                self._paint_backs(backs, grid)
            document.paint(marks_for(len(page)))
            if settings.is_two_sided:
                self._backs_to_come.append((backs, grid))
            if settings.backing != "by-hand":
                self._add_pages_of_backs()

    def finish(self) -> Printed:
        """The finished PDF."""
        self._add_pages_of_backs()
        document = self._document
        if not document.pages:
            document.start_page(*usual_page(self._settings))
        return Printed(document.finish(), document.pages, self._count)

    def _add_pages_of_backs(self) -> None:
        for backs, grid in self._backs_to_come:
            self._document.start_page(*grid.page)  # even if it stays blank, or later pages would land on this sheet
            self._paint_backs(backs, grid)
        self._backs_to_come.clear()

    def _paint_backs(self, backs: Iterable[Face], grid: PageGrid) -> None:
        for slot, back in enumerate(backs):
            if back.marks:
                self._document.paint(back.marks, *grid.back(slot))


def duplex_mode(settings: PrintSettings) -> str:
    """What a PDF tells the printer about turning the paper."""
    return _DUPLEX.get(settings.backing, "Simplex")


def card_pdf(cards: Iterable[Card], deck: Deck, theme: Theme, settings: PrintSettings) -> bytes:
    """A page for the front of each card, which `fit_deck` made with the same theme and settings."""
    return faces_pdf((card.face for card in cards), deck, settings)


def faces_pdf(faces: Iterable[Face], deck: Deck, settings: PrintSettings) -> bytes:
    """A page for each front or back: the card with its bleed, and boxes that say where the cut is."""
    document = Document(deck.title, deck.language)
    bleed = settings.points("bleed")
    radius = 0 if bleed else settings.points("corners")
    for width, height, marks in faces:
        page = width + 2 * bleed, height + 2 * bleed
        document.start_page(*page, bleed=bleed)
        document.paint(marks, bleed, bleed, clip=rounded(-bleed, -bleed, *page, radius))
    return document.finish()


def _shared_cut_marks(grid: PageGrid, filled: int) -> list[Shared]:
    marks = tuple(cut_marks(grid, filled))
    return [Shared(repr(marks), marks)]


def grids_of(deck: Deck, theme: Theme, settings: PrintSettings) -> list[tuple[PageGrid, list[Entry]]]:
    """The grid and the entries of each size of card, as the sizes come up. Raises UsageError if one fits no page."""
    usual = settings.card_mm()
    groups: dict[Size, list[Entry]] = {}
    for entry in deck.entries:
        groups.setdefault(layout_of(entry, theme).card_size(usual), []).append(entry)
    page = calibrated_page(settings)
    return [(PageGrid(settings, (width * MM, height * MM), page=page), of) for (width, height), of in groups.items()]
