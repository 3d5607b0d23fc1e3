"""Lists a folder's files, and picks those that hold rules."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import translate
from functools import cache
from pathlib import Path, PurePosixPath

from cards.base import limits
from cards.base.problems import Place, fault
from cards.importers.pictures import PICTURE_NAME
from cards.importers.report import ImportReport
from cards.importers.vocabulary import vocabulary
from cards.load.files import read_bytes, shown

_NUMBER = re.compile(r"([0-9]{1,30})")
_SPLIT_IT = "Import the folders inside it one by one."


class FilesOnDisk(Mapping[str, bytes]):
    """A folder's files, by their paths from it. Each is read when it is first asked for."""

    def __init__(self, folder: Path, report: ImportReport, output: Path | None = None) -> None:
        self._folder, self._report = folder.resolve(), report
        self._output = output.resolve() if output else None
        self._read: dict[str, bytes] = {}
        self.sizes: dict[str, int] = {}
        waiting = [self._folder]
        seen = 0
        while waiting:
            for entry in self._entries(waiting.pop()):
                seen += 1
                limit_files(seen, Place(shown(folder)))
                self._add(entry, waiting)

    def __getitem__(self, path: str) -> bytes:
        if path not in self.sizes:
            raise KeyError(path)
        if path not in self._read:
            limit = limits.PICTURE_BYTES if PICTURE_NAME.fullmatch(path) else limits.FILE_BYTES
            self._read[path] = read_bytes(self._folder / path, limit)
        return self._read[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self.sizes)

    def __len__(self) -> int:
        return len(self.sizes)

    def _entries(self, folder: Path) -> Iterator[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as entries:
                yield from entries
        except OSError as error:
            message = f"This folder cannot be read: {error.strerror}. Check its permissions."
            self._report.warning(Place(shown(folder)), message)

    def _add(self, entry: os.DirEntry[str], waiting: list[Path]) -> None:
        path = Path(entry.path)
        if _is_among(entry.name, "for programs") or path == self._output:
            return
        try:
            # Windows' junctions are no symbolic links, but lead elsewhere too.
            if entry.is_symlink() or (entry.is_dir() and path.resolve() != path):
                message = "This is a link, and is not followed. To import what it leads to, copy that here."
                self._report.warning(Place(str(Path(shown(path.parent), path.name))), message)
            elif entry.is_dir():
                waiting.append(path)
            else:
                self.sizes[path.relative_to(self._folder).as_posix()] = entry.stat().st_size
        except OSError as error:
            message = f"This file cannot be read: {error.strerror}. Check its permissions."
            self._report.warning(Place(shown(path)), message)


def limit_files(count: int, place: Place) -> None:
    """Refuse a folder with too many files."""
    if count > limits.FOLDER_FILES:
        raise fault(place, f"This folder passes the limit of {limits.FOLDER_FILES:,} files. {_SPLIT_IT}")


def limit_bytes(files: Mapping[str, bytes], paths: list[str], place: Place) -> None:
    """Refuse a folder with too much to read. A file that is too large by itself will only be left out."""
    sizes = files.sizes if isinstance(files, FilesOnDisk) else {path: len(files[path]) for path in paths}
    if sum(sizes[path] for path in paths if sizes[path] <= limits.FILE_BYTES) > limits.FOLDER_BYTES:
        limit = f"the size limit of {limits.FOLDER_BYTES // 10**6} MB, without its pictures"
        raise fault(place, f"This folder is over {limit}. {_SPLIT_IT}")


def visible_paths(paths: Iterable[str]) -> list[str]:
    """Return the paths that no program keeps for itself, in the order in which people count: 2 before 10."""
    visible = [path for path in paths if not any(_is_among(step, "for programs") for step in path.split("/"))]
    return sorted(visible, key=_natural_order)


def why_passed_over(path: str) -> str:
    """Say why a file is not read, if it is not."""
    if any(_is_among(folder, "templates") for folder in path.split("/")[:-1]):
        return "Templates are left out. To import one, move it to another folder."
    if any(_is_among(folder, "output") for folder in path.split("/")[:-1]):
        return "What programs have written in this folder is left out. To import it, name the folder itself."
    if not _is_among(PurePosixPath(path).name, "known") or _is_among(path, "drawings"):
        return "This file is left out, since its name ends like no format that is read. Import it alone to try."
    return ""


def _is_among(name: str, group: str) -> bool:
    return bool(_names_of(group).match(name.casefold()))


@cache
def _names_of(group: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, vocabulary()["folder files"][group])))


def _natural_order(path: str) -> tuple[list[tuple[bool, list[str | int]]], str]:
    """A folder's own files come before the folders in it."""
    *folders, name = path.casefold().split("/")
    steps = [(True, folder) for folder in folders] + [(False, PurePosixPath(name).stem)]
    return [(is_folder, _words_and_numbers(step)) for is_folder, step in steps], path


def _words_and_numbers(name: str) -> list[str | int]:
    parts = _NUMBER.split(name)
    return [int(part) if position % 2 else part for position, part in enumerate(parts)]
