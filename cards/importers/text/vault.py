"""A file among the others of a folder: what it may know of them, and how a link picks one of them."""

import posixpath
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from cards.importers.choices import ImportChoices
from cards.importers.source import ImportSource

Steps = tuple[str, ...]  # the names of a file's folders, then its own


@dataclass
class Vault:
    """What is known of a folder's notes before any is read. Names are in the form of anchors."""

    notes: set[str] = field(default_factory=set)
    rolled: set[tuple[str, str]] = field(default_factory=set)  # each note and block that some note rolls on
    headings: Counter[str] = field(default_factory=Counter)  # how many notes have each


class VaultSource(ImportSource):
    """One file of a folder. Its `path` starts at that folder."""

    def __init__(self, path: Path, data: bytes, choices: ImportChoices, vault: Vault, file: str) -> None:
        super().__init__(path, data, choices)
        self.file = file
        self.vault = vault
        self.aliases: list[str] = []  # what links may call it, besides its name
        self.links: dict[tuple[str, str], None] = {}  # the anchor and words of each of its links


def vault_of(source: ImportSource) -> Vault:
    """Return what a file knows of the notes around it. One that is imported alone knows of none."""
    return source.vault if isinstance(source, VaultSource) else Vault()


def from_vault(address: str, own: str) -> str:
    """Return an address such as "../Ghoul.md", in the file `own`, from the top of the vault."""
    if not address.startswith(("./", "../")):
        return address
    return posixpath.normpath(posixpath.join("/", own, "..", address)).lstrip("/")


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
    return len(list(takewhile(bool, map(str.__eq__, first, second))))
