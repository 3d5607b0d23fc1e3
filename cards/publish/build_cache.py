"""Decides which PDFs are up to date, from fingerprints of all that goes into them."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from cards.base.problems import Problem
from cards.deck.settings import default_paper
from cards.load.files import LAYOUTS
from cards.load.zip_paths import TEMPORARY_NAME
from cards.publish.build_request import Wanted
from cards.publish.job import Job
from cards.publish.output_folder import Origin, OutputFolder
from cards.publish.rendering import Renderable, Rendered


class BuildCache:
    """What earlier builds of one pack left in its output folder.

    It saves time at two levels. If no input has changed, the pack is not checked or composed
    at all. Otherwise, only the documents that have changed are rendered.
    """

    def __init__(self, folder: OutputFolder, job: Job, wanted: Wanted) -> None:
        self.folder = folder
        paper = job.settings.paper or default_paper()
        packs = [(each.pack.name, each.written.digest) for each in job.loaded.ancestry]
        # What a PDF depends on besides its document.
        self._resources = fingerprint(program(), paper, job.theme, files=[*job.theme.files, *job.pictures])
        self._inputs = fingerprint(self._resources, job.settings, job.given, wanted, packs, files=job.files)
        self._recipes: dict[str, str] = {}

    def unchanged_build(self) -> tuple[list[str], list[str]] | None:
        """The file names and notes of the last build, if its inputs and files are unchanged."""
        last = self.folder.notes.get("last")
        if not isinstance(last, list) or len(last) != 3:
            return None
        checksum, recipes, notes = last
        if checksum != fingerprint(self._inputs, recipes, notes):
            return None
        if not all(self._is_fresh(name, recipe) for name, recipe in recipes):
            return None
        return [name for name, _ in recipes], notes

    def outdated(self, documents: Mapping[str, Renderable]) -> dict[str, Renderable]:
        """The documents whose PDFs are missing, changed or made from something else."""
        self._recipes = {name: fingerprint(self._resources, _written(document)) for name, document in documents.items()}
        return {name: document for name, document in documents.items() if not self._is_fresh(name, self._recipes[name])}

    def store(self, name: str, pdf: Rendered, origin: Origin) -> None:
        """Adds the new PDF of an `outdated` document to the folder, to be written when that is saved."""
        # A PDF with warnings is made again each time, so that they are not forgotten.
        recipe = "" if pdf.warnings else self._recipes[name]
        self.folder.add(name, pdf, origin, recipe)

    def remember(self, names: Sequence[str], notes: list[str], warnings: Sequence[Problem]) -> None:
        """Notes this build for `unchanged_build`. One with warnings is always checked again."""
        if warnings:
            self.folder.note("last", None)
            return
        recipes = [[name, self.folder.files[name].recipe] for name in names]
        self.folder.note("last", [fingerprint(self._inputs, recipes, notes), recipes, notes])

    def _is_fresh(self, name: str, recipe: str) -> bool:
        entry = self.folder.files.get(name)
        if not entry or entry.recipe != recipe or not self.folder.is_intact(name):
            return False
        if entry.plain:
            from cards.sheet.pdf import has_pango

            return not has_pango()  # Pango may have been installed since
        return True


def fingerprint(*values: object, files: Iterable[Path] = ()) -> str:
    """A short hash of the values' `repr` and of the files' contents."""
    digest = sha256(repr(values).replace(TEMPORARY_NAME, "").encode("utf-8", "replace"))
    for file in files:
        try:
            digest.update(sha256(file.read_bytes()).digest())
        except OSError:
            digest.update(b"gone")
    return digest.hexdigest()[:20]


def _written(document: Renderable) -> str:
    """All of a document as text. For a large deck, JSON takes a third of the time of `repr`."""
    return json.dumps([type(document).__name__, vars(document)], default=repr, check_circular=False)


@cache
def program() -> str:
    """A fingerprint of our code and layouts. A version number would miss changes in a checkout."""
    return fingerprint(_stamps(Path(__file__).parent.parent), _stamps(LAYOUTS))


def _stamps(folder: str | Path) -> list[object]:
    """The name, size and time of each file in a folder, at any depth. Reading them all would slow every build."""
    stamps: list[object] = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            stamps.append((entry.name, entry.stat().st_size, entry.stat().st_mtime_ns))
        elif entry.is_dir() and entry.name != "__pycache__":
            stamps.append(_stamps(entry.path))
    return stamps
