"""Reads a spreadsheet as a pack's files, while another program may be saving it."""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock

from cards.base.problems import Place, Problems, RulesError, fault
from cards.importers.choices import ImportChoices
from cards.importers.draft import DraftPack
from cards.importers.extended.labels import labels_by_rule
from cards.importers.extended.nodes import node_of
from cards.importers.extended.picture_files import PictureFiles
from cards.importers.pack_tree import PackTree
from cards.importers.reading import read_draft
from cards.importers.secrets.drafts import with_secrets_kept
from cards.importers.secrets.keys import made_secret
from cards.importers.setting_out.pack import set_out_pack
from cards.importers.source import ImportSource
from cards.load.files import shown
from cards.load.pack_files import PackFiles, imported_pack
from cards.load.spreadsheets import IS_LOCKED

_SAVE_SECONDS = 1.5  # by then a program has written, renamed and unlocked its file
_SECONDS_BETWEEN_TRIES = 0.1
_SPREADSHEETS_KEPT = 16  # more than a project has


class _Reading:
    """All that follows from a spreadsheet's bytes, and from the pictures beside it."""

    def __init__(self, source: ImportSource) -> None:
        self.data = source.data
        self.pictures = source.pictures = PictureFiles(source.path.parent, source.report)
        self.written: PackFiles | None = None
        self.problems = Problems()
        try:
            self.written = self._read(source)
        except RulesError as error:
            self.problems = Problems(error.problems)

    def _read(self, source: ImportSource) -> PackFiles:
        """Unlike an import, this writes no YAML and checks none: the rules are checked with whatever extends them."""
        draft = read_draft(source, _format_of(source))
        written = self._written(draft, source)
        if any(labels := labels_by_rule(written.tree)):
            pairs = zip(draft.rules, labels, strict=True)
            rules = [made_secret([rule], label, source.report)[0] for rule, label in pairs]
            written = self._written(draft._replace(rules=rules), source)
        told = source.report.problems()
        self.problems.extend(problem for problem in told if problem.severity != "note")
        written.guesses = [problem for problem in told if problem.severity == "note"]
        written.digest = sha256(source.data).hexdigest()
        return written

    def _written(self, draft: DraftPack, source: ImportSource) -> PackFiles:
        pack = PackTree(with_secrets_kept(draft, source), source, f"{source.path.stem}-pictures", links_outwards=True)
        root = node_of(set_out_pack(pack.tree, source.report, source.at()), pack.places, source.at())
        self.problems = Problems()
        return imported_pack(root, source.path, self.pictures.files_of(pack.pictures), self.problems)


_readings: dict[tuple[Path, str], _Reading] = {}  # by the file, and its name in messages; the latest comes last
_one_at_a_time = Lock()  # the editor works out odds beside its other requests


def read_spreadsheet(path: Path, problems: Problems) -> PackFiles:
    """Read a spreadsheet as `import` would, and save nothing. If it is being saved just now, wait for that to end."""
    deadline = time.monotonic() + _SAVE_SECONDS
    while True:
        try:
            return _as_it_stands(path, problems)
        except RulesError as error:
            is_locked = error.problems[0].message == IS_LOCKED
            if time.monotonic() > deadline or not (is_locked or _is_being_saved(path, error)):
                raise
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _as_it_stands(path: Path, problems: Problems) -> PackFiles:
    source = _opened(path)
    key = path, source.file
    with _one_at_a_time:
        reading = _readings.pop(key, None)
        if not (reading and reading.data == source.data and reading.pictures.are_unchanged()):
            reading = _Reading(source)
        _readings[key] = reading
        if len(_readings) > _SPREADSHEETS_KEPT:
            del _readings[next(iter(_readings))]
    if reading.written is None:
        raise RulesError(reading.problems)
    problems.extend(reading.problems)
    return reading.written


def _opened(path: Path) -> ImportSource:
    try:
        if path.is_file():
            path.open("rb").close()
    except PermissionError:
        raise fault(Place(shown(path)), IS_LOCKED) from None
    except OSError:
        pass  # reading it will say what is wrong
    return ImportSource(path, None, ImportChoices())


def _is_being_saved(path: Path, error: RulesError) -> bool:
    """Say whether the file as a whole is at fault, and has only just changed. Excel takes it away for a moment."""
    if error.problems[-1].place != Place(shown(path)):
        return False
    with suppress(OSError):
        changed = (path if path.exists() else path.parent).stat().st_mtime
        return abs(time.time() - changed) < _SAVE_SECONDS
    return False


def _format_of(source: ImportSource) -> str | None:
    """A half-written workbook lacks the parts by which it would be known."""
    formats = {".xlsx": "xlsx", ".xlsm": "xlsx", ".ods": "ods"}
    return formats.get(source.ending) if source.is_zip else None
