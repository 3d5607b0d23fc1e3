"""Gives a file to each picture of a spreadsheet, without writing in the user's folders."""

import shutil
import weakref
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from cards.importers.pictures import PictureFinder
from cards.importers.report import ImportReport
from cards.load.pack_files import ImportedPictures

_FileState = tuple[Path, int, int] | None  # with its time of change and its size


class PictureFiles(PictureFinder):
    """Finds pictures as for any import, and remembers which files they are."""

    def __init__(self, folder: Path, report: ImportReport) -> None:
        super().__init__(folder, report)
        self._beside = folder
        self._states: dict[str, _FileState] = {}  # by address

    def are_unchanged(self) -> bool:
        """Say whether every address still leads to the same picture, or still to none."""
        return all(_state_of(PictureFinder._path_of(self, each)) == state for each, state in self._states.items())

    def files_of(self, pictures: dict[str, bytes]) -> ImportedPictures:
        """Return the files of a pack's pictures. One that lay inside the workbook, or was converted, gets a copy."""
        originals = {data: path for path, data in self._read.items()}
        named = {}
        for name, data in pictures.items():
            if data in originals:
                named[name] = originals[data].relative_to(self._beside).as_posix(), originals[data]
            else:
                copy = Path(self._copies, Path(name).name)
                copy.write_bytes(data)
                named[name] = name, copy
        return ImportedPictures(named, list(self._read))

    @cached_property
    def _copies(self) -> str:
        """A temporary folder, which is removed with this object or when the program ends."""
        folder = mkdtemp(prefix="rulecards-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder

    def _path_of(self, address: str) -> Path | None:
        path = super()._path_of(address)
        self._states[address] = _state_of(path)
        return path


def _state_of(path: Path | None) -> _FileState:
    with suppress(OSError):
        if path:
            status = path.stat()
            return path, status.st_mtime_ns, status.st_size
    return None
