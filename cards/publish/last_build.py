"""What the last deck that was built held, and where it went, so that `printed` records what was really made."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cards.base.print_keys import PRINT
from cards.compose.blocks import Deck
from cards.compose.revision import short_digest
from cards.load.locate import pack_name
from cards.publish.build_cache import fingerprint
from cards.publish.deck_cards import recipes_of
from cards.publish.deck_settings import asked_by, settings_of
from cards.publish.documents import Documents
from cards.publish.job import Job
from cards.publish.links import USUAL_OUTPUT
from cards.publish.output_folder import LEDGER, OutputFolder
from cards.publish.record import new_record_path
from cards.publish.saving import state_folder


class BuiltCard(NamedTuple):
    """A card as it was last put in a PDF."""

    mark: str
    recipe: str  # see `deck_cards`
    copies: int


BuiltCards = dict[str, BuiltCard]  # by `card_key`


class LastBuild(NamedTuple):
    """The last deck that was built or reprinted into a folder."""

    edition: str
    settings: dict[str, str]
    asked: dict[str, str] | None  # what the pack said under `print`
    cards: dict[str, BuiltCards]  # by edition: those of its last deck, and those dealt singly since


def card_key(card_id: str) -> str:
    """What stands for a card's id in a ledger, which must not give away the name of a secret rule."""
    return short_digest(card_id)


def built_cards(job: Job, deck: Deck, marks: Mapping[str, str]) -> BuiltCards:
    """What to remember of a deck without house-rule notes. `marks` has those of cards that were printed earlier."""
    cards = {}
    for entry, recipe in zip(deck.entries, recipes_of(deck, job), strict=True):
        cards[card_key(entry.id)] = BuiltCard(marks.get(entry.id, entry.mark), recipe, entry.copies)
    return cards


def note_deck(
    folder: OutputFolder, documents: Documents, deck: Deck, is_whole: bool, marks: Mapping[str, str] | None = None
) -> None:
    """Notes in the folder's ledger which cards are made. A whole deck replaces those noted before, and the settings."""
    job, edition = documents.job, documents.deck_edition
    cards = built_cards(job, deck, marks or {})
    if is_whole:
        folder.note("deck", {"edition": documents.edition, **settings_of(job)})
        folder.note("pack print", asked_by(job.loaded.pack))
    else:
        cards = _noted_cards(folder, edition) | cards
    lines = sorted(f"{key}:{mark}:{recipe}:{copies}" for key, (mark, recipe, copies) in cards.items())
    folder.note(f"{edition} cards", " ".join(lines))


def last_build(pack: Path, output: Path | None) -> LastBuild:
    """The last deck made in `output`; or, if that is None, wherever the pack's last deck went."""
    path = output / pack_name(pack) if output else _remembered_folder(pack)
    folder = OutputFolder(path.parent, path.name)
    deck = _texts(folder.notes.get("deck")) or {}
    return LastBuild(
        edition=deck.get("edition", ""),
        settings={key: value for key, value in deck.items() if key in PRINT},
        asked=_texts(folder.notes.get("pack print")),
        cards={edition: _noted_cards(folder, edition) for edition in ("players", "gm")},
    )


def remember_folder(pack: Path, output: Path) -> None:
    """Remembers, outside the user's project, that a deck went elsewhere than usual.

    Failing is harmless: `printed` then says that it finds no such build.
    """
    with suppress(OSError, RuntimeError, ValueError):
        pointer = _pointer(pack)
        if output == USUAL_OUTPUT:
            pointer.unlink(missing_ok=True)
            return
        pointer.parent.mkdir(parents=True, exist_ok=True)
        pointer.write_bytes(os.fsencode((output / pack_name(pack)).resolve()))
        for other in pointer.parent.iterdir():
            target = other.read_bytes()  # it is empty while another run writes it
            if target and not Path(os.fsdecode(target), LEDGER).exists():
                other.unlink()


def _remembered_folder(pack: Path) -> Path:
    with suppress(OSError, RuntimeError, ValueError):
        folder = Path(os.fsdecode(_pointer(pack).read_bytes()))
        if (folder / LEDGER).exists():
            return folder
    return USUAL_OUTPUT / pack_name(pack)


def _pointer(pack: Path) -> Path:
    """Raises RuntimeError if the user has no home folder."""
    # A built-in pack has a record in each folder from which it is printed, and so a last build for each.
    return state_folder() / "last-builds" / fingerprint(str(pack), str(new_record_path(pack)))


def _noted_cards(folder: OutputFolder, edition: str) -> BuiltCards:
    fields = (card.split(":") for card in str(folder.notes.get(f"{edition} cards", "")).split())
    try:
        return {key: BuiltCard(mark, recipe, int(copies)) for key, mark, recipe, copies in fields}
    except ValueError:
        return {}


def _texts(noted: object) -> dict[str, str] | None:
    if not isinstance(noted, dict):
        return None
    return {key: value for key, value in noted.items() if isinstance(value, str)}
