"""The printed record: which cards are on the table, and how they were printed. It lies beside the rules."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cards.base.advice import advice
from cards.base.nodes import text_at
from cards.base.print_keys import PRINT
from cards.base.problems import Place, fault
from cards.changes.reprint import OnTable
from cards.load.files import inside, read_text, shown
from cards.load.locate import RECORD_FILE, is_built_in, pack_name
from cards.load.unpacking import on_disk
from cards.load.zip_paths import through_zips, zip_holding
from cards.style.theme import is_built_in_theme
from cards.upgrade.records import OldDigests, upgraded_record

FORMAT = 2
_OF_A_CARD = {"name": str, "mark": str, "copies": int, "pieces": int, "drawing": str, "words": list}


class PrintedRecord(NamedTuple):
    """A deck that is on the table."""

    version: str  # of the rulecards that wrote it
    edition: str
    settings: dict[str, str]  # those that it was printed with
    asked: dict[str, str]  # what the pack said under `print` at the time
    secrets: str  # a digest of what the pack kept from players at the time
    cards: list[OnTable]
    old_digests: Mapping[str, OldDigests] = {}  # by id, in a record of an earlier form


def record_path(pack: Path) -> Path:
    """Where the record of a pack is read. One that came in a zip counts until there is one beside the zip."""
    newest, own = new_record_path(pack), _own_record_path(pack)
    return own if own.exists() and not newest.exists() else newest


def new_record_path(pack: Path) -> Path:
    """Where the record of a pack is written. A zip is never changed."""
    holder = zip_holding(pack)
    return _own_record_path(holder.file if holder else pack)


def _own_record_path(pack: Path) -> Path:
    if is_built_in(pack):
        return Path.cwd() / f"{pack_name(pack)}.{RECORD_FILE}"
    if pack.is_dir():
        return pack / RECORD_FILE
    return pack.parent / f"{pack_name(pack)}.{RECORD_FILE}"


def record_bytes(record: PrintedRecord, path: Path) -> bytes:
    """The record as a file at `path`: one card to a line, in a fixed order, so that git shows just what changed."""
    settings = dict(record.settings)
    if on_disk(Path(settings.get("theme", ""))).is_file():
        settings["theme"] = path_from(path.parent, Path(settings["theme"]))
    head = {
        "format": FORMAT,
        "rulecards": record.version,
        "edition": record.edition,
        "print": settings,
        "pack print": record.asked,
        "secrets": record.secrets,
    }
    lines = [f"  {_json(key)}: {_json(value)}," for key, value in head.items()]
    cards = []
    for card in sorted(record.cards):
        stored = {key: getattr(card, key) for key in _OF_A_CARD}
        cards.append(f"    {_json(card.id)}: {_json(stored)}")
    return "\n".join(["{", *lines, '  "cards": {', ",\n".join(cards), "  }", "}\n"]).encode()


def read_record(path: Path) -> PrintedRecord | None:
    """The record at `path`, if there is one. A damaged one raises RulesError."""
    if not path.exists():
        return None
    try:
        stored = json.loads(read_text(path))
        if stored["format"] > FORMAT:
            message = f"This record is in format {stored['format']}, and this rulecards reads format {FORMAT}."
            raise fault(Place(shown(path)), f"{message} {advice('Upgrade rulecards', 'Use a newer one')}.")
        if stored["format"] == FORMAT:
            return _record(stored, path)
        stored, old_digests = upgraded_record(stored)
        return _record(stored, path)._replace(old_digests=old_digests)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        remedy = advice(
            'Restore it from a backup; or print the whole deck and run "rulecards printed", or compare with an older '
            "copy of the rules with --since.",
            "Download and print the whole deck, and press “Mark as printed”.",
        )
        place = Place(shown(path), getattr(error, "lineno", 1))
        raise fault(place, f"This record of printed cards is damaged. {remedy}") from None


def _record(stored: dict[str, Any], path: Path) -> PrintedRecord:
    folder = path.parent
    settings = {key: value for key, value in _texts(stored["print"]).items() if key in PRINT}
    name = settings.get("theme", "")
    if zip_holding(folder) and name and not is_built_in_theme(name):
        settings["theme"] = str(through_zips(inside(folder, text_at(name, Place(shown(path))))))
    elif on_disk(folder / name).is_file():
        settings["theme"] = str(folder / name)
    if stored["edition"] not in ("players", "gm"):
        raise ValueError
    return PrintedRecord(
        version=str(stored["rulecards"]),
        edition=stored["edition"],
        settings=settings,
        asked=_texts(stored["pack print"]),
        secrets=str(stored["secrets"]),
        cards=[_card(card_id, card) for card_id, card in stored["cards"].items()],
    )


def _card(card_id: str, stored: dict[str, Any]) -> OnTable:
    if any(type(stored[key]) is not expected for key, expected in _OF_A_CARD.items()):
        raise ValueError
    card = OnTable(card_id, **{key: stored[key] for key in _OF_A_CARD})
    if card.copies < 0 or card.pieces < 1 or not all(isinstance(line, str) for line in card.words):
        raise ValueError
    return card._replace(words=tuple(card.words))


def _texts(stored: Any) -> dict[str, str]:
    if not all(isinstance(value, str) for value in stored.values()):
        raise ValueError
    return dict(stored)


def path_from(folder: Path, file: Path) -> str:
    """How a file in `folder` names another, so that both can be moved together, to any system."""
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another drive
        return file.resolve().as_posix()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
