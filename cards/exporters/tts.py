"""Exports to Tabletop Simulator: sheets of card pictures, and a saved object that deals from them."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import NamedTuple, TypedDict
from zlib import crc32

from PIL import Image

from cards.base.names import counted
from cards.compose.blocks import Back, Deck
from cards.deck.credit import credit_cards
from cards.deck.faces import Face
from cards.deck.make_cards import plain_back
from cards.deck.pdf import CardSides, faces_pdf, pieces_of, with_copies
from cards.deck.raster import page_images
from cards.deck.settings import PrintSettings
from cards.exporters.credit import credit_file
from cards.exporters.file_names import file_stems
from cards.exporters.files import ExportedFiles
from cards.exporters.pictures import is_landscape, signed_jpeg, upright
from cards.exporters.signature import SIGNATURE
from cards.style.theme import Theme

# The game's limits for one sheet.
_MOST_PIXELS = 4096
_MOST_COLUMNS = 10
_MOST_ROWS = 7
_FEWEST_COLUMNS_OR_ROWS = 2
_IDS_PER_SHEET = 100  # a card's id is its sheet's number times this, plus its slot

_STYLE_TAG = re.compile(r"(?i)\[(?=/?(?:[biusc-]|su[bp]|url(?:=[^\]]*)?|[0-9a-f]{2}|[0-9a-f]{6,8})\])")

_CARD_PIXELS = 1024  # along the longer side: fewer cards to a sheet, but small print stays sharp
_PILE_SPACING = 4  # in the game's units; a card is about 2.2 wide and 3.1 long


class _SheetInfo(TypedDict):
    """An entry of "CustomDeck": a sheet of fronts and the matching sheet of backs."""

    FaceURL: str
    BackURL: str
    NumWidth: int
    NumHeight: int
    BackIsHidden: bool
    UniqueBack: bool


class _Grid(NamedTuple):
    columns: int
    rows: int


def export(
    deck: Deck,
    theme: Theme,
    settings: PrintSettings,
    folder: Path,
    for_gm: bool = False,
    credit: str = "",
    url: str = "",
) -> ExportedFiles:
    """A pile for each size of card, and one for the credit.

    The saved object finds the sheets at `url`, which ends in a slash, or else in `folder`.
    """
    settings = replace(settings, bleed="0", corners="0")
    by_size: dict[tuple[float, float], list[CardSides]] = {}
    for piece in with_copies(pieces_of(deck, theme, settings)):
        face = piece.front.face
        by_size.setdefault((face.width, face.height), []).append(piece)

    # Saved objects are copied into one folder of the game's, so the name must tell the edition.
    title = f"{deck.title} ({deck.labels('GM')})" if for_gm else deck.title
    first, *others = by_size.values()
    cards = credit_cards(credit, first[0].front.face, deck, theme, settings)
    credits = [CardSides(card, card.back) for card in cards]
    sheets = _Sheets(deck, theme, settings, url or f"{folder.resolve().as_uri()}/", credit)
    for pieces in ([*first, *credits], *others):
        sheets.add(pieces)

    piles = [_pile(title, credit, pieces, sheets, position) for position, pieces in enumerate(by_size.values())]
    if credits:  # it lies face up beside the others, so that nobody draws it
        face_up = _face_down(len(piles)) | {"rotZ": 0}
        pile = _pile(title, credit, credits, sheets, len(piles))
        piles.append(pile | {"Description": _untagged(credit), "Transform": face_up})
    note = f"{credit}\n\n{SIGNATURE}".strip()
    saved_object = {"SaveName": title, "Note": _untagged(note), "ObjectStates": piles}
    (stem,) = file_stems([deck.title or "deck"])
    name = f"{stem}-gm.json" if for_gm else f"{stem}.json"
    files = sheets.files | {name: json.dumps(saved_object, indent=2).encode()}
    count = counted(sum(map(len, by_size.values())), "card")
    contents = f"{count} on {counted(len(sheets.files), 'sheet')} of fronts and backs, with the saved object {name}"
    return ExportedFiles(files | credit_file(credit, deck), (_advice(url, for_gm),), contents)


def _advice(url: str, for_gm: bool) -> str:
    if not url:
        return (
            "The saved object works only on this computer. To send it to a friend, export again with --url and "
            "the web address of a folder to which you can upload the sheets."
        )
    advice = f"Upload the .jpg files to {url} under the same names. Then the .json file is all that a friend needs."
    return f"{advice} Anyone who finds the sheets there can read your secrets." if for_gm else advice


class _Sheets:
    """Draws cards on sheets, and remembers where each one went."""

    def __init__(self, deck: Deck, theme: Theme, settings: PrintSettings, address: str, credit: str) -> None:
        self._deck = deck
        self._theme = theme
        self._settings = settings
        self._address = address
        self._credit = credit
        self._card_ids: dict[int, int] = {}  # by `id` of the piece, which its copies share
        self._infos: dict[int, _SheetInfo] = {}
        self.files: dict[str, bytes] = {}

    def add(self, pieces: Sequence[CardSides]) -> None:
        """Draws cards of one size, each once however many copies it has."""
        distinct = list({id(piece): piece for piece in pieces}.values())
        face = pieces[0].front.face
        back = Back(self._deck.title or "?", "")
        hidden = plain_back(back, self._deck, self._theme, self._settings, face.width, face.height)
        width, height = _pixels(face)
        largest = _Grid(min(_MOST_COLUMNS, _MOST_PIXELS // width), min(_MOST_ROWS, _MOST_PIXELS // height))
        capacity = largest.columns * largest.rows - 1  # the last slot is what other players see
        for start in range(0, len(distinct), capacity):
            self._add_sheet(distinct[start : start + capacity], hidden, largest.columns)

    def card_id(self, piece: CardSides) -> int:
        """The id by which the game finds the card's pictures."""
        return self._card_ids[id(piece)]

    def holding(self, pieces: Sequence[CardSides]) -> dict[str, _SheetInfo]:
        """The "CustomDeck" of these cards."""
        numbers = (self.card_id(piece) // _IDS_PER_SHEET for piece in pieces)
        return {str(number): self._infos[number] for number in numbers}

    def _add_sheet(self, pieces: Sequence[CardSides], hidden: Face, most_columns: int) -> None:
        number = len(self._infos) + 1
        slots = len(pieces) + 1
        columns = max(_FEWEST_COLUMNS_OR_ROWS, min(most_columns, slots))
        grid = _Grid(columns, max(_FEWEST_COLUMNS_OR_ROWS, ceil(slots / columns)))
        fronts = [piece.front.face for piece in pieces]
        backs = [piece.back if piece.back.marks else hidden for piece in pieces]
        self._infos[number] = {
            "FaceURL": self._draw(f"fronts-{number}", fronts, hidden, grid),
            "BackURL": self._draw(f"backs-{number}", backs, hidden, grid),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": False,
            "UniqueBack": True,
        }
        for slot, piece in enumerate(pieces):
            self._card_ids[id(piece)] = number * _IDS_PER_SHEET + slot

    def _draw(self, stem: str, faces: Sequence[Face], hidden: Face, grid: _Grid) -> str:
        """Adds one sheet to `files`, and gives its URL."""
        width, height = _pixels(hidden)
        # Slots are always upright. The game turns a card that is marked as sideways.
        pdf = faces_pdf(map(upright, [*faces, hidden]), self._deck, self._settings)
        dpi = _CARD_PIXELS * 72 / max(hidden.width, hidden.height)
        slots = [*range(len(faces)), grid.columns * grid.rows - 1]
        sheet = Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
        for slot, image in zip(slots, page_images(pdf, dpi), strict=True):
            row, column = divmod(slot, grid.columns)
            sheet.paste(image, (column * width, row * height))
        data = signed_jpeg(sheet, self._credit)
        # The game caches pictures by URL, so a changed sheet needs a new name.
        name = f"{stem}-{crc32(data):08x}.jpg"
        self.files[name] = data
        return self._address + name


def _pixels(face: Face) -> tuple[int, int]:
    """The width and height of the face's upright slot."""
    shorter, longer = sorted((face.width, face.height))
    return round(shorter / longer * _CARD_PIXELS), _CARD_PIXELS


def _pile(title: str, credit: str, pieces: Sequence[CardSides], sheets: _Sheets, position: int) -> dict[str, object]:
    cards = [_card(piece, sheets, position) for piece in pieces]
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": _untagged(title),
        "Description": _untagged(credit),
        "Transform": _face_down(position),
        "SidewaysCard": is_landscape(pieces[0].front.face),
        "DeckIDs": [sheets.card_id(piece) for piece in pieces],
        "CustomDeck": sheets.holding(pieces),
        "ContainedObjects": cards,
    }


def _card(piece: CardSides, sheets: _Sheets, position: int) -> dict[str, object]:
    card = piece.front
    name = card.entry.name
    if card.of > 1:
        name += f" {card.number}/{card.of}"
    return {
        "Name": "Card",
        "Nickname": _untagged(name),
        "Description": _untagged(card.entry.subtitle),
        "Transform": _face_down(position),
        "SidewaysCard": is_landscape(card.face),
        "CardID": sheets.card_id(piece),
        "CustomDeck": sheets.holding([piece]),
    }


def _untagged(text: str) -> str:
    """The game takes [b] or [ff0000] in a name or description for a style. A space of no width stops that."""
    return _STYLE_TAG.sub("[\u200b", text)


def _face_down(position: int) -> dict[str, int]:
    """The "Transform" of the pile at this position in a row of piles."""
    place = {"posX": position * _PILE_SPACING, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180}
    scale = {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return place | rotation | scale
