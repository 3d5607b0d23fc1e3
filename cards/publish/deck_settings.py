"""The settings that a deck was printed with, and how they differ from those that are asked for now."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from cards.base.advice import advice
from cards.base.names import fold
from cards.load.files import LAYOUTS, shown
from cards.load.unpacking import on_disk
from cards.load.zip_paths import through_zips
from cards.publish.build_cache import fingerprint
from cards.publish.job import Job
from cards.publish.record import PrintedRecord
from cards.rules.model import Pack

# The settings that change the cards themselves. The others only say how cards lie on the page.
_OF_CARDS = ("size", "orientation", "theme", "backs", "overflow", "corners")


def settings_of(job: Job) -> dict[str, str]:
    """All the settings in force, as flags that would give the same deck from any folder."""
    settings = {key: value for key, value in asdict(job.settings).items() if value}
    theme = job.flags.get("theme") or _theme_asked_for(job.loaded.pack) or job.theme.name
    settings["theme"] = str(through_zips(Path(theme).resolve())) if Path(theme).is_file() else theme
    return settings


def asked_by(pack: Pack) -> dict[str, str]:
    """What the pack says under `print` about its cards."""
    return {str(key): str(value) for key, value in pack.tree.get("print", {}).items() if key in _OF_CARDS}


def theme_digest(job: Job) -> str:
    """A digest of the user's own theme files, as far as cards use them."""
    own = [file for file in job.theme.files if not file.is_relative_to(LAYOUTS) and file.suffix.lower() != ".css"]
    return fingerprint(files=own) if own else ""


def kept_settings(record: PrintedRecord | None, pack: Pack) -> dict[str, str]:
    """The settings with which new cards match those of a record: all that the pack has not changed since."""
    if record is None:
        return {}
    asked = asked_by(pack)
    return {key: value for key, value in record.settings.items() if asked.get(key) == record.asked.get(key)}


def differing(printed: Mapping[str, str], wanted: Mapping[str, str]) -> list[str]:
    """The settings of the cards that are wanted otherwise than they were printed."""
    known = [key for key in _OF_CARDS if key in printed and key in wanted]
    return [key for key in known if _effect(key, printed[key]) != _effect(key, wanted[key])]


def settings_notes(printed: Mapping[str, str], wanted: Mapping[str, str]) -> list[str]:
    """Says which settings of the cards have changed, if any, and how to print with the old ones."""
    keys = differing(printed, wanted)
    if not keys:
        return []
    changes = ", ".join(f"{key} {named(printed[key])} → {named(wanted[key])}" for key in keys)
    flags = " ".join(f"--{key} {as_typed(named(printed[key]))}" for key in keys)
    remedy = advice(f'give "rulecards reprint" the old ones: {flags}', "put the old ones back under Deck.")
    return [
        f"The print settings have changed since the deck was printed: {changes}. "
        f"To keep the cards on the table and match them, {remedy}"
    ]


def as_typed(word: str) -> str:
    """A word of a command, in quotes if it has spaces."""
    return f'"{word}"' if " " in word else word


def named(setting: str) -> str:
    """A setting as messages give it. A theme's file goes by its shortest path."""
    file = on_disk(Path(setting))
    return shown(file.resolve()) if file.is_file() else setting


def _effect(key: str, setting: str) -> object:
    """A card is the same however its back got there."""
    return fold(setting) == "none" if key == "backs" else fold(named(setting))


def _theme_asked_for(pack: Pack) -> str:
    name = pack.tree.get("print", {}).get("theme")
    if not name:
        return ""
    file = Path(name.path, name)
    return str(file) if file.is_file() else str(name)
