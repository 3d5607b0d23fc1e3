"""Lists a folder's files, picks those that hold rules, and finds its pictures."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import cache
from pathlib import Path, PurePosixPath

from cards.base import limits
from cards.base.problems import Place, RulesError, fault
from cards.importers.pictures import PictureFinder
from cards.importers.report import ImportReport
from cards.importers.text.vault import Steps, best_fits, from_vault
from cards.importers.vocabulary import vocabulary
from cards.load.files import normalize, read_bytes, shown

_NUMBER = re.compile(r"([0-9]{1,30})")
_SPLIT_IT = "Import the folders inside it one by one."

Files = dict[str, Path | bytes]  # by their paths from the folder: where each lies, or else what it holds


class FolderPictures(PictureFinder):
    """Finds a picture anywhere among a folder's files, and nowhere else."""

    where = "the folder being imported"

    def __init__(self, files: Files, by_name: dict[str, list[str]], own: str, report: ImportReport) -> None:
        super().__init__(None, report)
        self._files, self._by_name, self._own = files, by_name, own

    def file_at(self, address: str) -> tuple[str, bytes] | None:
        """Return the name and bytes of the picture that an address fits best."""
        wanted = steps_of(from_vault(address, self._own))
        paths = {steps_of(path): path for path in self._by_name.get(wanted[-1], [])}
        if not paths:
            return None
        path = paths[best_fits(wanted, paths, steps_of(self._own))[0]]
        try:
            self._files[path] = data = bytes_of(self._files[path], limits.PICTURE_BYTES)  # many notes may show it
        except RulesError as error:  # its note is still read
            self._report.warning(error.problems[0].place, error.problems[0].message)
            return None
        return PurePosixPath(path).name, data


def steps_of(path: str) -> Steps:
    """Return a path in the form in which paths are compared."""
    return PurePosixPath(normalize(path).casefold()).parts


def files_on_disk(folder: Path, report: ImportReport, output: Path | None) -> Files:
    """List the files in a folder and in those under it, but for the pack that will be written."""
    folder, output = folder.resolve(), output.resolve() if output else None
    files: Files = {}
    waiting = [folder]
    seen = 0
    while waiting:
        inner = waiting.pop()
        try:
            for path in inner.iterdir():
                seen += 1
                limit_files(seen, Place(shown(folder)))
                if _is_among(path.name, "for programs") or path == output:
                    continue
                # Windows' junctions are no symbolic links, but lead elsewhere too.
                if path.is_symlink() or (path.is_dir() and path.resolve() != path):
                    message = "This is a link, and is not followed. To import what it leads to, copy that here."
                    report.warning(Place(str(Path(shown(inner), path.name))), message)
                elif path.is_dir():
                    waiting.append(path)
                else:
                    files[path.relative_to(folder).as_posix()] = path
        except OSError as error:
            report.warning(Place(shown(inner)), f"This folder cannot be read: {error.strerror}. Check its permissions.")
    return files


def bytes_of(file: Path | bytes, limit: int) -> bytes:
    """Return what one of a folder's files holds."""
    return read_bytes(file, limit) if isinstance(file, Path) else file


def limit_files(count: int, place: Place) -> None:
    """Refuse a folder with too many files."""
    if count > limits.FOLDER_FILES:
        raise fault(place, f"This folder passes the limit of {limits.FOLDER_FILES:,} files. {_SPLIT_IT}")


def limit_bytes(files: Iterable[Path | bytes], place: Place) -> None:
    """Refuse a folder with too much to read. A file that is too large by itself will only be left out."""
    sizes = (file.stat().st_size if isinstance(file, Path) else len(file) for file in files)
    if sum(size for size in sizes if size <= limits.FILE_BYTES) > limits.FOLDER_BYTES:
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
