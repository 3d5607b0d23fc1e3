"""Pictures of cards and pages, made from the real PDFs when the page first asks for them."""

import struct
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Any

from cards.base.problems import UsageError
from cards.compose.blocks import Deck, Entry
from cards.deck.faces import Face
from cards.deck.make_cards import fit_deck
from cards.deck.pdf import faces_pdf
from cards.deck.settings import PrintSettings
from cards.editor.request import Reply
from cards.publish.job import Job
from cards.publish.rendering import Renderable, Rendered, SheetDocument
from cards.style.theme import Theme

CARD_DPI = 220  # sharp at the size that the page shows it, on a dense screen
PAGE_DPI = 130
_MOST_OFFERS = 50_000
_MOST_DRAWN = 400
_MOST_PDFS = 24
_GONE = "That picture is no longer there."

Draw = Callable[[], list[bytes]]


def digest_of(*things: object) -> str:
    """Return a short name that changes whenever the repr of one of the things does."""
    return sha256(repr(things).encode(errors="replace")).hexdigest()[:24]


@dataclass(frozen=True)
class OfferedCard:
    """One entry of a deck, which may take several cards. Calling it draws them."""

    deck: Deck
    theme: Theme
    settings: PrintSettings
    entry: Entry

    def faces(self) -> list[Face]:
        """Return the front of each card."""
        return [card.face for card in fit_deck(self.deck._replace(entries=(self.entry,)), self.theme, self.settings)]

    def __call__(self) -> list[bytes]:
        """Return a PNG of each."""
        return _page_pngs(faces_pdf(self.faces(), self.deck, self.settings), CARD_DPI)


class PictureCache:
    """Pictures by edition and key. One edition's key finds nothing in the other."""

    def __init__(self) -> None:
        self._offers: dict[tuple[str, str], Draw] = {}
        self._drawn: dict[tuple[str, str], list[bytes]] = {}
        self._pdfs: dict[str, Rendered] = {}

    def draft_pdf(self, document: Renderable, theme: Theme, art_version: str) -> Rendered:
        """Return a PDF to show. ReportLab paints its sheets, since that is many times quicker than WeasyPrint."""
        if isinstance(document, SheetDocument):
            document = replace(document, engine="reportlab")
        key = digest_of(document, theme, art_version)
        if key not in self._pdfs:
            self._pdfs[key] = document.render(theme)
            _drop_oldest(self._pdfs, _MOST_PDFS)
        return self._pdfs[key]

    def _offer(self, edition: str, key: str, draw: Draw) -> str:
        """Note how to draw a picture, and return its key."""
        self._offers.pop((edition, key), None)
        self._offers[edition, key] = draw
        _drop_oldest(self._offers, _MOST_OFFERS)
        return key

    def offer_cards(self, edition: str, deck: Deck, job: Job, art_version: str) -> list[str]:
        """Offer each entry of a deck, which may take several cards. Return their keys."""
        style = digest_of(deck._replace(entries=()), job.theme, job.settings, art_version)
        draw = partial(OfferedCard, deck, job.theme, job.settings)  # not the job, which would keep a pack in memory
        return [self._offer(edition, digest_of(style, entry), draw(entry)) for entry in deck.entries]

    def offer_pages(self, edition: str, pdf: bytes) -> list[Reply]:
        """Offer each page of a PDF. Return the key, the size in points and the text of each."""
        whole = digest_of(pdf)
        pages = []
        with _opened(pdf) as document:
            for number, page in enumerate(document):
                key = self._offer(edition, digest_of(whole, number), partial(_page_pngs, pdf, PAGE_DPI, number))
                width, height = page.get_size()
                words = page.get_textpage().get_text_range()
                pages.append({"key": key, "width": width, "height": height, "words": words})
        return pages

    def card(self, edition: str, key: str) -> OfferedCard:
        """Return what a card's picture shows. Raises UsageError if it was not offered for this edition."""
        offer = self._offers.get((edition, key))
        if not isinstance(offer, OfferedCard):
            raise UsageError(_GONE)
        return offer

    def pngs(self, edition: str, key: str) -> list[bytes]:
        """Return the pictures of a key. Raises UsageError if it was not offered for this edition."""
        if (edition, key) not in self._offers:
            raise UsageError(_GONE)
        if (edition, key) not in self._drawn:
            self._drawn[edition, key] = self._offers[edition, key]()
            _drop_oldest(self._drawn, _MOST_DRAWN)
        return self._drawn[edition, key]


def _drop_oldest(cache: dict[Any, Any], most: int) -> None:
    if len(cache) > most:
        del cache[next(iter(cache))]


def _opened(pdf: bytes) -> closing[Any]:
    """PDFium must not be entered by two threads at once."""
    import pypdfium2

    return closing(pypdfium2.PdfDocument(pdf))


def _page_pngs(pdf: bytes, dpi: float, number: int | None = None) -> list[bytes]:
    """Return a PNG of every page, or of one."""
    with _opened(pdf) as document:
        pages = list(document) if number is None else [document[number]]
        bitmaps = (page.render(dpi / 72, rev_byteorder=True) for page in pages)
        return [_png(bytes(each.buffer), each.width, each.height, each.stride, each.n_channels) for each in bitmaps]


def _png(pixels: bytes, width: int, height: int, stride: int, channels: int) -> bytes:
    """Encode RGB or RGBA pixels. Pillow is not to be had in a browser, and its filters take three times as long."""
    rows = b"".join(b"\0" + pixels[at : at + width * channels] for at in range(0, height * stride, stride))
    color_type = {3: 2, 4: 6}[channels]
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, color_type, 0, 0, 0),
        b"IDAT": zlib.compress(rows, 1),
        b"IEND": b"",
    }
    framed = (
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks.items()
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
