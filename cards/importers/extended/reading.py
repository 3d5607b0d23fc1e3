"""Reads a spreadsheet as a pack's files, while another program may be saving it."""

import re
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock

from cards.base.problems import Place, Problem, Problems, RulesError, fault
from cards.importers.choices import ImportChoices
from cards.importers.extended.cell_places import CellPlaces
from cards.importers.extended.picture_files import PictureFiles
from cards.importers.packing import packed
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from cards.load.files import shown
from cards.load.pack_files import PackFiles, imported_pack
from cards.load.spreadsheets import IS_LOCKED
from cards.load.yaml_file import parse_yaml

_SAVE_SECONDS = 1.5  # by then a program has written, renamed and unlocked its file
_SECONDS_BETWEEN_TRIES = 0.1
_SPREADSHEETS_KEPT = 16  # more than a project has
_COLUMN_FLAG = re.compile(r"(use|pick another|pick other names with) --(name|text|count|kind)-column")
_REMEDIES = {
    'delete its "secret: true"': 'give it "secret: false" under "rules"',
    'Save it beside the pack, and give it as "art:"': "Save it beside the spreadsheet, and give its name in the cell",
    "out of the pack": "out of the cell",
    ", and import again": "",
    " and import again": "",
}


class _Reading:
    """All that follows from a spreadsheet's bytes, and from the pictures beside it."""

    def __init__(self, source: ImportSource) -> None:
        self.data = source.data
        self.pictures = source.pictures = PictureFiles(source.path.parent, source.report)
        self.written: PackFiles | None = None
        try:
            self.written, problems = self._read(source)
        except RulesError as error:
            problems = list(error.problems)
        self.problems = list(map(_reworded, problems))

    def _read(self, source: ImportSource) -> tuple[PackFiles, list[Problem]]:
        draft = read_draft(source, _format_of(source))
        imported = packed(draft, source)
        # The pack is checked with whatever extends it, so what the import's own check found is not told twice.
        told = source.report.problems()
        problems = Problems(problem for problem in told if problem.severity != "note")
        root = parse_yaml(imported.yaml, source.file, Problems())
        CellPlaces(source, imported).move_to_cells(root)
        written = imported_pack(root, source.path, self.pictures.files_of(imported), problems)
        written.guesses = [_reworded(problem) for problem in told if problem.severity == "note"]
        written.digest = sha256(source.data).hexdigest()
        return written, problems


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


def _reworded(problem: Problem) -> Problem:
    """Reword the remedies of an import: here there are no flags, and no YAML of the spreadsheet to edit."""

    def by_heading(flag: re.Match[str]) -> str:
        return f'give the right column the heading "{flag[2].capitalize()}"'

    message = _COLUMN_FLAG.sub(by_heading, problem.message)
    for remedy, in_its_place in _REMEDIES.items():
        message = message.replace(remedy, in_its_place)
    return problem._replace(message=message)
