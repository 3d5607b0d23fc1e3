"""Exports a PNG for each card."""

from collections.abc import Sequence

from cards.base.names import counted
from cards.compose.blocks import Deck
from cards.deck.credit import CREDIT, credit_cards
from cards.deck.faces import Face
from cards.deck.make_cards import Card, fit_deck
from cards.deck.pdf import faces_pdf
from cards.deck.raster import page_images
from cards.deck.settings import PrintSettings
from cards.exporters.credit import credit_file
from cards.exporters.file_names import card_name, file_stems
from cards.exporters.files import ExportedFiles
from cards.exporters.pictures import signed_png
from cards.style.theme import Theme


def export(deck: Deck, theme: Theme, settings: PrintSettings, dpi: int = 300, credit: str = "") -> ExportedFiles:
    """A picture of each card, and of the credit. If the settings ask for backs, each goes once in `backs/`."""
    cards = fit_deck(deck, theme, settings)
    credits = credit_cards(credit, cards[0].face, deck, theme, settings)
    names = [card_name(card.entry.name, card.number, card.of) for card in cards]
    names += [card_name(CREDIT, card.number, card.of) for card in credits]
    faces = {f"{stem}.png": card.face for stem, card in zip(file_stems(names), [*cards, *credits], strict=True)}
    backs = _backs(cards)
    faces |= backs
    images = page_images(faces_pdf(faces.values(), deck, settings), dpi)
    files = {name: signed_png(image, dpi, credit) for name, image in zip(faces, images, strict=True)}
    contents = counted(len(cards), "card")
    if backs:
        contents += f" and {counted(len(backs), 'back')}"
    return ExportedFiles(files | credit_file(credit, deck), contents=contents)


def _backs(cards: Sequence[Card]) -> dict[str, Face]:
    """Each back, named after its kind; or after its card, if the layout gives each card its own."""
    names: dict[Face, str] = {}
    for card in cards:
        if card.back.marks:
            own_name = card_name(card.entry.name, card.number, card.of)
            names.setdefault(card.back, own_name if card.has_own_back else card.entry.back.name)
    stems = file_stems(names.values())
    return {f"backs/{stem}.png": back for stem, back in zip(stems, names, strict=True)}
