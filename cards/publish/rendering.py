"""The kinds of document, and how each becomes a PDF in memory.

A document holds all that its PDF depends on, except the theme. So its fields tell the cache
whether it has changed, and it can be sent to a worker process.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cards.base.problems import Problem
from cards.compose.blocks import Deck, Sheet
from cards.deck.settings import PrintSettings
from cards.style.printer_margins import INKJET_MARGINS, PrinterMargins
from cards.style.theme import Theme

if TYPE_CHECKING:
    from cards.deck.make_cards import MapBatches


class Rendered(NamedTuple):
    """A finished PDF, or a file of an export."""

    data: bytes
    pages: int = 0
    cards: int = 0
    plain: bool = False  # a sheet that was made without Pango, since it is missing
    warnings: tuple[Problem, ...] = ()
    by_weasyprint: bool = False


class Renderable(Protocol):
    """Content and settings that are ready to be made into one PDF."""

    def render(self, theme: Theme) -> Rendered:
        """Makes the PDF, with no output file, thread or process."""


@dataclass(frozen=True)
class DeckDocument:
    """Cards, imposed on pages."""

    deck: Deck
    settings: PrintSettings
    guides: bool = False  # whether the cards show their regions and a grid
    credit: str = ""  # to print on a card of its own
    is_for_one_player: bool = False  # and so in the players' edition, whichever was asked for

    def render(self, theme: Theme, map_batches: "MapBatches" = map) -> Rendered:
        """Makes the PDF. `map_batches` may fit the cards in other processes."""
        from cards.deck.pdf import deck_pdf

        pdf = deck_pdf(self.deck, theme._replace(guides=self.guides), self.settings, map_batches, self.credit)
        return Rendered(pdf.data, pdf.pages, pdf.cards)


@dataclass(frozen=True)
class SheetDocument:
    """A sheet or the handbook. Of several versions, the first that fits one page is used."""

    versions: tuple[Sheet, ...]
    paper: str
    engine: str = ""  # one of choices.ENGINES, or empty for WeasyPrint wherever Pango is
    margins: PrinterMargins = INKJET_MARGINS

    @property
    def is_slow(self) -> bool:
        """Whether WeasyPrint may be its painter, which takes long enough to be worth a worker process."""
        return self.engine != "reportlab" and self.versions[0].style == "reference"

    def render(self, theme: Theme) -> Rendered:
        """Makes the PDF. If no version fits one page, the last is used."""
        from cards.sheet.pdf import sheet_layout, sheet_pdf

        for version in self.versions:
            is_last = version is self.versions[-1]
            if is_last or len(sheet_layout(version, theme, self.paper, self.margins).pages) == 1:
                pdf = sheet_pdf(version, theme, self.paper, self.engine, self.margins)
                if pdf.pages == 1:  # a theme's CSS can make it longer than the typesetter found
                    break
        return Rendered(pdf.data, pdf.pages, plain=pdf.plain, warnings=pdf.warnings, by_weasyprint=pdf.by_weasyprint)
