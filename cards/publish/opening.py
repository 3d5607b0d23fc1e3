"""The one way to load a pack for a user: with the importers at hand, for any spreadsheet that it extends."""

from pathlib import Path

from cards.base.problems import Place, Problems, UsageError, fault
from cards.load.files import shown
from cards.load.locate import locate
from cards.load.pack import Loaded, load_pack
from cards.load.pack_files import PackFiles
from cards.load.zip_paths import zip_holding


def open_pack(path: Path) -> Loaded:
    """Load a pack. Raise RulesError only when nothing more can be learnt; other faults are in `problems`."""
    if holder := zip_holding(path):
        try:
            path = locate(holder.file)  # the zip may have been replaced since
        except UsageError as error:
            raise fault(Place(shown(holder.file)), str(error)) from None
    return load_pack(path, _read_spreadsheet)


def _read_spreadsheet(path: Path, problems: Problems) -> PackFiles:
    from cards.importers.extended.reading import read_spreadsheet  # only here: most packs extend none

    return read_spreadsheet(path, problems)
