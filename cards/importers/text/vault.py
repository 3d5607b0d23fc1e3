"""A file among the others of a folder: what it may know of them, and how a link picks one of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from cards.base.problems import RulesError
from cards.importers.choices import ImportChoices
from cards.importers.pictures import PictureFinder
from cards.importers.report import ImportReport
from cards.importers.source import ImportSource
from cards.load.files import normalize

Steps = tuple[str, ...]  # the names of a file's folders, then its own


@dataclass
class Vault:
    """What is known of a folder's notes before any is read. Names are in the form of anchors."""

    notes: set[str] = field(default_factory=set)
    rolled: set[tuple[str, str]] = field(default_factory=set)  # each note and block that some note rolls on
    usual_headings: set[str] = field(default_factory=set)  # those that many notes have


class VaultSource(ImportSource):
    """One file of a folder. Its `path` starts at that folder."""

    def __init__(self, path: Path, data: bytes, choices: ImportChoices, vault: Vault, file: str = "") -> None:
        super().__init__(path, data, choices)
        self.file = file
        self.is_left_out = False
        self.vault = vault
        self.aliases: list[str] = []  # what links may call it, besides its name
        self.links: dict[tuple[str, str], None] = {}  # the anchor and words of each of its links


class VaultPictures(PictureFinder):
    """Finds a picture anywhere among a folder's files, and nowhere else."""

    where = "the folder being imported"

    def __init__(self, files: Mapping[str, bytes], by_name: dict[str, list[str]], own: str, report: ImportReport):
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
            return PurePosixPath(path).name, self._files[path]
        except RulesError as error:  # its note is still read
            for problem in error.problems:
                self._report.warning(problem.place, problem.message)
            return None


def vault_of(source: ImportSource) -> Vault:
    """Return what a file knows of the notes around it. One that is imported alone knows of none."""
    return source.vault if isinstance(source, VaultSource) else Vault()


def steps_of(path: str) -> Steps:
    """Return a path in the form in which paths are compared."""
    return PurePosixPath(normalize(path).casefold()).parts


def from_vault(address: str, own: str) -> str:
    """Return an address such as "../Ghoul.md", in the file `own`, from the top of the vault."""
    if not address.startswith(("./", "../")):
        return address
    steps = list(PurePosixPath(own).parent.parts)
    for step in PurePosixPath(address).parts:
        if step == "..":
            del steps[-1:]
        else:
            steps.append(step)
    return "/".join(steps)


def best_fits(wanted: Steps, paths: Iterable[Steps], own: Steps) -> list[Steps]:
    """Return the paths that a link in the file `own` may mean. There are several only if nothing tells them apart.

    As in Obsidian, the very path wins, then the one that ends most like it, then the nearest.
    """
    fits = {
        path: (path == wanted, _shared(path[::-1], wanted[::-1]), _shared(path[:-1], own[:-1]), -len(path))
        for path in paths
    }
    best = max(fits.values())
    return [path for path, fit in fits.items() if fit == best]


def _shared(first: Steps, second: Steps) -> int:
    """Count the steps with which both begin."""
    count = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        count += 1
    return count
