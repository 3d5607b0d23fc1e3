"""Removes the players' files of earlier runs that may hold what has since become a secret.

Words can be moved into `gm` and reworded on the way, so no search for them is safe. Instead, in a pack that has
secrets, a file goes once it says anything that the players' edition no longer says.
"""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from pathlib import Path

from cards.base.names import counted, first_names, listed
from cards.base.problems import Place, Problem
from cards.load.files import shown
from cards.publish.choices import EXPORT_FORMATS
from cards.publish.documents import Documents
from cards.publish.links import is_behind_link
from cards.publish.output_folder import Origin, OutputFolder
from cards.publish.output_names import FOR_PLAYERS, GM_ON_REQUEST, with_edition
from cards.publish.own_secrets import own_secrets
from cards.publish.public_passages import PublicPassages

_STALE = "which may have shown players what is now secret. Build or export again what you need"


class PackOutput:
    """A pack's output folder, with those of the players' exports inside it."""

    def __init__(self, root: Path, documents: Documents) -> None:
        self.folder = OutputFolder(root, documents.job.name)
        self.passages = PublicPassages(documents)
        self._loaded = documents.job.loaded
        self._inputs = set(documents.job.files)
        self._exports: dict[str, OutputFolder] = {}
        self._is_stale = cache(self._may_hold_secrets)

    @property
    def folders(self) -> list[OutputFolder]:
        """The folders to save."""
        return [self.folder, *self._exports.values()]

    def export(self, name: str) -> OutputFolder:
        """The folder of one export."""
        if name not in self._exports:
            folder = self._exports[name] = OutputFolder(self.folder.root, f"{self.folder.path.name}/{name}")
            if not folder.files:
                folder.adopt(_files_in(folder))
        return self._exports[name]

    def withdraw_stale(self, up_to_date: Collection[str] = ()) -> list[Problem]:
        """Marks the stale files for removal, and warns of those that are not ours to remove.

        Files that are known to be `up_to_date` need not be looked into.
        """
        sheets = self._loaded.pack.tree["sheets"]
        cheat_sheets = {f"{name}.pdf" for name, sheet in sheets.items() if sheet.get("for") == "players"}
        gm_sheets = {f"{name}.pdf" for name in (*sheets, "reference", "reference2")} - cheat_sheets
        players_sheets = [with_edition(name, "players") for name in gm_sheets]
        hands = {file.name for file in self.folder.path.glob("hand-*.pdf")} - set(GM_ON_REQUEST)
        self.folder.adopt(sorted({*FOR_PLAYERS, *hands, *cheat_sheets, *players_sheets} - gm_sheets))

        # Where the ledger gives no edition, the name tells it.
        names = [name for name, entry in self.folder.files.items() if entry.origin.edition or name not in gm_sheets]
        warnings = self._withdraw(self.folder, [name for name in names if name not in up_to_date])
        for name in EXPORT_FORMATS:
            if (self.folder.path / name).is_dir():
                warnings += self._withdraw(self.export(name), self.export(name).files)
        return warnings

    def still_stale(self) -> list[Problem]:
        """Warns of the stale files that a run which could not save has left."""
        on_disk = OutputFolder(self.folder.root, self.folder.path.name).files
        stale = [name for name, entry in on_disk.items() if entry.origin.edition and self._is_stale(entry.origin)]
        message = f"Until a build succeeds, these may show players what is now secret: {first_names(stale)}."
        return [Problem(Place(shown(self.folder.path)), message, "warning")] if stale else []

    def removals(self) -> list[str]:
        """Says what saving has removed, and why."""
        by_reason: dict[str, list[str]] = {}
        for name, reason in self.folder.removed.items():
            by_reason.setdefault(reason, []).append(name)
        for name, folder in self._exports.items():
            reasons = list(folder.removed.values())
            for reason in dict.fromkeys(reasons):
                by_reason.setdefault(reason, []).append(f"{counted(reasons.count(reason), 'file')} in {name}/")
        return [f"Removed {listed(names)}, {reason}." for reason, names in by_reason.items()]

    def _withdraw(self, folder: OutputFolder, names: Iterable[str]) -> list[Problem]:
        stale = [name for name in names if not folder.is_new(name) and self._is_stale(folder.files[name].origin)]
        stale = [name for name in stale if (folder.path / name).resolve() not in self._inputs]  # a zip may be both
        theirs = [name for name in stale if (folder.path / name).exists() and not folder.is_intact(name)]
        folder.remove(sorted({*stale} - {*theirs}), _STALE)
        if not theirs:
            return []
        message = (
            f"These may show players what is now secret: {first_names(theirs)}. They stay, since you have changed "
            "or linked them. Look before you share them."
        )
        return [Problem(Place(shown(folder.path)), message, "warning")]

    def _may_hold_secrets(self, origin: Origin) -> bool:
        if origin.edition == "gm" or not self._has_secrets:
            return False
        return not origin.edition or not self.passages.has_all(origin.passages)

    @cached_property
    def _has_secrets(self) -> bool:
        return any(own_secrets(self._loaded))


def _files_in(folder: OutputFolder) -> list[str]:
    if is_behind_link(folder.root, folder.path):
        return []
    return sorted(path.relative_to(folder.path).as_posix() for path in folder.path.rglob("[!.]*"))
