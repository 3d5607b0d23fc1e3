"""The pictures of cards that journal pages show."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from cards.base.problems import RulesError
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.deck.make_cards import Card, fit_entries
from cards.deck.pdf import faces_pdf
from cards.deck.raster import page_images
from cards.deck.settings import PrintSettings
from cards.exporters.file_names import card_name, file_stems
from cards.exporters.pictures import signed_png
from cards.rules.model import Rule
from cards.style.theme import Theme

_PIXELS_TO_A_POINT = 1.6  # a poker card's text is then about as large as a journal's
_DIGEST_LENGTH = 16  # too long to guess


class CardPicture(NamedTuple):
    """A card of a rule, or of one of its rows."""

    rule: Rule
    is_of_row: bool
    title: str
    file: str
    data: bytes
    width: int  # as shown, in CSS pixels


def card_pictures(deck: Deck, edition: Edition, theme: Theme, settings: PrintSettings, dpi: int) -> list[CardPicture]:
    """A picture of each card. A rule that does not fit on cards has none: its page still has its words."""
    settings = replace(settings, bleed="0", corners="0")
    cards: list[Card] = []
    for _, entries in groupby(deck.entries, lambda entry: edition.rule_of(entry.id)):
        cards += _fitted(deck._replace(entries=tuple(entries)), theme, settings)
    if not cards:
        return []

    credit = str(edition.pack.tree["credit"])
    images = page_images(faces_pdf([card.face for card in cards], deck, settings), dpi)
    pictures = []
    for card, image in zip(cards, images, strict=True):
        rule = edition.rule_of(card.entry.id)
        title = card_name(card.entry.name, card.number, card.of)
        data = signed_png(image, dpi, credit)
        file = _file_name("" if rule.secret else title, data)
        width = round(card.face.width * _PIXELS_TO_A_POINT)
        pictures.append(CardPicture(rule, card.entry.id != rule.id, title, file, data, width))
    return pictures


def _fitted(deck: Deck, theme: Theme, settings: PrintSettings) -> Sequence[Card]:
    try:
        return [card for cards in fit_entries(deck, theme, settings, backed=False) for card in cards]
    except RulesError:
        return []


def _file_name(title: str, data: bytes) -> str:
    """Foundry serves a file to anyone who knows its name, and browsers cache it by that. So the name has a digest.

    It is in ASCII, which is the same in an address as on any server's disk.
    """
    (stem,) = file_stems([unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()])
    return f"{stem}-{sha256(data).hexdigest()[:_DIGEST_LENGTH]}.png"
