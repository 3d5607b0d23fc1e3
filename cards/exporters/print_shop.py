"""Exports for a print shop: a card to a page with bleed, and a picture of every front and back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cards.base.names import counted
from cards.base.problems import UsageError
from cards.compose.blocks import Deck
from cards.deck.credit import CREDIT, credit_cards
from cards.deck.faces import Face
from cards.deck.pdf import CardSides, faces_pdf, pieces_of, with_copies
from cards.deck.raster import page_images
from cards.deck.settings import PrintSettings
from cards.exporters.credit import credit_file
from cards.exporters.file_names import card_name, file_stems
from cards.exporters.files import ExportedFiles
from cards.exporters.pictures import signed_png, upright
from cards.exporters.shops import SHOPS, Shop
from cards.style.sizes import MM
from cards.style.theme import Theme

_USUAL_BLEED = "3"
_AMPLE_BLEED = "6"  # covers a shop's bleed even when the card is shrunk, or the shop's is larger
_LEAST_DPI = 300
_NO_SHOP = (
    "These files fit no one shop's template. "
    "For MakePlayingCards, The Game Crafter or DriveThruCards, add --shop mpc, tgc or dtc."
)
_CREDIT_IS_LAST = "The deck ends with the pack's credit, which its licence may ask you to pass on."


class _ShopCard(NamedTuple):
    name: str
    front: Face
    back: Face


def export(
    deck: Deck, theme: Theme, settings: PrintSettings, dpi: int = 300, shop: str = "", credit: str = ""
) -> ExportedFiles:
    """The files for one of SHOPS, or for any shop. Cards of several sizes get a folder for each."""
    if shop:
        exported = _for_shop(SHOPS[shop], deck, theme, settings, dpi, credit)
    else:
        exported = _for_any_shop(deck, theme, settings, dpi, credit)
    notes = (*exported.notes, _CREDIT_IS_LAST) if credit else exported.notes
    return ExportedFiles(exported.files | credit_file(credit, deck), notes, exported.contents)


def _for_any_shop(deck: Deck, theme: Theme, settings: PrintSettings, dpi: int, credit: str) -> ExportedFiles:
    if not settings.points("bleed"):
        settings = replace(settings, bleed=_USUAL_BLEED)
    files = {}
    orders = _orders(deck, theme, settings, credit)
    for folder, cards in orders.items():
        sides = [side for card in cards for side in (card.front, card.back)]
        files[f"{folder}cards.pdf"] = faces_pdf(sides, deck, settings)
        files |= _pictures(folder, cards, deck, settings, dpi, credit)
    return ExportedFiles(files, (_NO_SHOP,), _contents(orders))


def _for_shop(shop: Shop, deck: Deck, theme: Theme, settings: PrintSettings, dpi: int, credit: str) -> ExportedFiles:
    if shop.dpi and dpi != shop.dpi:
        raise UsageError(f"{shop.name} takes pictures at {shop.dpi} dpi only. Leave out --dpi.")
    if dpi < _LEAST_DPI:
        raise UsageError(f"{shop.name} wants at least {_LEAST_DPI} dpi. Leave out --dpi.")
    orders = _orders(deck, theme, replace(settings, bleed=_AMPLE_BLEED), credit, shop)
    settings = replace(settings, bleed=f"{shop.bleed / MM:.4f}")
    files = {}
    notes = [shop.advice]
    for folder, same_size in orders.items():
        if shop.takes_pdf:
            sides = [side for card in same_size for side in (card.back, card.front)]
            files[f"{folder}cards.pdf"] = faces_pdf(sides, deck, settings)
        else:
            files |= _pictures(folder, same_size, deck, settings, dpi, credit)
        face = same_size[0].front
        if not shop.size_for(face):
            notes.append(
                f"We know no template of {shop.name} for cards of {_size_name(face)}, so these keep their size. "
                "Compare them with the shop's template before you order, or use --size poker."
            )
    return ExportedFiles(files, tuple(notes), _contents(orders))


def _contents(orders: dict[str, list[_ShopCard]]) -> str:
    """The count is the one that a shop asks for: with copies, and with the credit."""
    return f"{counted(sum(map(len, orders.values())), 'card')} to order, each with its back"


def _orders(
    deck: Deck, theme: Theme, settings: PrintSettings, credit: str, shop: Shop | None = None
) -> dict[str, list[_ShopCard]]:
    """Every card with its copies, by folder, since a shop takes one size to an order. Each ends with the credit."""
    orders: dict[str, list[_ShopCard]] = {}
    first_faces: dict[str, Face] = {}
    for piece in with_copies(pieces_of(deck, theme, settings)):
        card = _for_the_shop(piece, piece.front.entry.name, shop)
        folder = f"{_size_name(card.front)}/"
        orders.setdefault(folder, []).append(card)
        first_faces.setdefault(folder, piece.front.face)
    for folder, face in first_faces.items():
        for credit_card in credit_cards(credit, face, deck, theme, settings):
            orders[folder].append(_for_the_shop(CardSides(credit_card, credit_card.back), CREDIT, shop))
    if len(orders) == 1:  # one size needs no folder
        return {"": orders.popitem()[1]}
    return orders


def _for_the_shop(piece: CardSides, name: str, shop: Shop | None) -> _ShopCard:
    front, back = piece.front.face, piece.back
    if shop:
        # Shops turn a card over about its long edge. Opposite turns keep both tops on one edge.
        front = shop.placed(upright(front))
        back = shop.placed(upright(back, clockwise=False))
    return _ShopCard(card_name(name, piece.front.number, piece.front.of), front, back)


def _size_name(face: Face) -> str:
    return f"{round(face.width / MM, 1):g}x{round(face.height / MM, 1):g}mm"


def _pictures(
    folder: str, cards: Sequence[_ShopCard], deck: Deck, settings: PrintSettings, dpi: int, credit: str
) -> dict[str, bytes]:
    """The fronts and backs, numbered so that each front sorts with its back."""
    distinct = list(dict.fromkeys(side for card in cards for side in (card.front, card.back)))
    images = page_images(faces_pdf(distinct, deck, settings), dpi)
    pngs = {face: signed_png(image, dpi, credit) for face, image in zip(distinct, images, strict=True)}
    digits = max(3, len(str(len(cards))))
    stems = file_stems(f"{number:0{digits}} {card.name}" for number, card in enumerate(cards, 1))
    files = {}
    for stem, card in zip(stems, cards, strict=True):
        files[f"{folder}fronts/{stem}.png"] = pngs[card.front]
        files[f"{folder}backs/{stem}.png"] = pngs[card.back]
    return files
