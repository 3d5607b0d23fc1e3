"""The pack that is open in the editor: read again when its files change, and checked rule by rule."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cards.base.names import counted
from cards.base.problems import Place, Problem, Problems, RulesError, UsageError
from cards.check import check_rule, examples, texts
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.editor.fingerprints import CheckFingerprints
from cards.editor.pictures import PictureCache, digest_of
from cards.editor.request import Reply
from cards.editor.store import ProjectStore, UndoStep
from cards.load.files import LAYOUTS, RULES_DATA
from cards.load.locate import SPREADSHEET_ENDINGS, rule_files
from cards.load.pack import Loaded
from cards.load.spreadsheets import IS_LOCKED
from cards.publish.documents import Documents
from cards.publish.job import Job, check_job, job_of
from cards.publish.last_build import BuiltCards
from cards.publish.opening import open_pack
from cards.publish.print_check import PrintCheck
from cards.publish.record import record_path
from cards.rules.model import Rule
from cards.style import pictures
from cards.style.fonts import families

WORK_SLICE = 0.03  # seconds of background work in one request; a keystroke may have to wait for it
_BUILT_IN_FOLDERS = (f"{LAYOUTS}{os.sep}", f"{RULES_DATA}{os.sep}")
_ART_ENDINGS = (".css", *pictures.ENDINGS, *families.ENDINGS)
_AWAITED_ENDINGS = (".yaml", *SPREADSHEET_ENDINGS, *_ART_ENDINGS)

FileState = tuple[str, int, int, int]  # path, time of change, size, inode


class Snapshot:
    """The pack as its files stood at one moment. It has no `job` if they could not be loaded."""

    def __init__(self, job: Job | None, problems: Iterable[Problem]) -> None:
        self.job = job
        self.problems = tuple(problems)  # those of loading, until `is_checked`
        self.is_checked = job is None
        self.printing: PrintCheck | None = None  # begun once the rules themselves have passed
        self.art_version = ""  # changes with any picture, font or stylesheet
        self.rule_problems: dict[Rule, Problems] = {}
        self.documents: dict[object, Documents] = {}  # by edition and print settings
        self.undrawn: dict[Documents, list[Rule]] = {}  # the rules that the background work has yet to reach

    @property
    def errors(self) -> int:
        """How many errors have been found so far."""
        return sum(problem.severity == "error" for problem in self.problems)

    @property
    def loaded(self) -> Loaded:
        """The loaded pack. Raises UsageError if there is none."""
        if self.job is None:
            raise UsageError("The rule files cannot be read as they stand. Mend their faults first.")
        return self.job.loaded

    @cached_property
    def copy_for_odds(self) -> Loaded:
        """The pack, loaded once more. Odds are worked out beside other requests, and a rule caches what it solves."""
        return open_pack(self.loaded.path)

    @cached_property
    def players(self) -> Edition:
        """The players' edition, for a form that must work while `Project.documents` refuses to."""
        return Edition(self.loaded.pack, gm=False)

    @cached_property
    def fingerprints(self) -> CheckFingerprints:
        """What tells whether a rule must be checked again."""
        return CheckFingerprints(self.loaded.pack)

    def rule(self, rule_id: str) -> Rule:
        """Return the rule with this id. Raises UsageError if there is none."""
        rule = self.loaded.pack.rules.get(rule_id)
        if rule is None:
            raise UsageError("That rule is no longer in the pack.")
        return rule


class Project:
    """A pack's folder or file. `flags` are print settings that override the pack's own."""

    def __init__(self, path: Path, flags: Mapping[str, str]) -> None:
        self.path, self.flags = path, flags
        self.folder = path if path.is_dir() else path.parent
        self.store = ProjectStore(self.folder)
        self.pictures = PictureCache()
        self.downloaded: dict[str, BuiltCards] = {"players": {}, "gm": {}}  # by edition, and then by recipe
        self.inputs_shown: dict[str, set[str]] = {}  # the keys of those that a rule's cards show, by its fingerprint
        self.last_typed: dict[str, str] = {}  # what the YAML pane last held, by the lines that were written for it
        self._exercise_seconds: dict[str, float] = {}  # how long each rule's last exercise took, by id
        self._sound: set[str] = set()  # the fingerprints of rules that were checked and had no fault
        self._printable: tuple[str, set[str]] = ("", set())  # a digest of the look, and the trials passed with it
        self._packs = {path}
        self._named_files = {record_path(path)}
        self._states: list[FileState] = []
        self._snapshot: Snapshot | None = None
        self._locked: list[Path] = []  # spreadsheets that another program kept from being read
        self._has_faults = False
        self._saves = 0

    def version(self) -> str:
        """Look at the files, and return a name that changes whenever one of them does."""
        if any(map(_can_be_opened, self._locked)):  # unlocking a file does not change its time
            self._locked = []
            self.note_save()
        states = sorted(set(_states_of(self._files())))
        if states != self._states:
            self._states, self._snapshot = states, None
        return digest_of(states, self._saves)

    def snapshot(self) -> Snapshot:
        """Return the pack as it now stands, loaded but perhaps not yet checked."""
        self.version()
        while self._snapshot is None:
            self._snapshot = self._read()
            self._has_faults = any(problem.severity != "note" for problem in self._snapshot.problems)
            self.version()  # it may name files that were not watched, or one may have been saved meanwhile
        return self._snapshot

    def commit(self, step: UndoStep) -> None:
        """Save an edit."""
        self.store.commit(step)
        self.note_save()

    def note_save(self) -> None:
        """Forget the last snapshot. On some disks, a quick second save does not change a file's time."""
        self._saves += 1
        self._snapshot = None

    def checked(self, seconds: float = float("inf")) -> Snapshot:
        """Check the rules that edits have touched. If that takes longer than `seconds`, a later call goes on."""
        snapshot = self.snapshot()
        if snapshot.is_checked or snapshot.job is None:
            return snapshot
        deadline = time.monotonic() + seconds
        for rule in snapshot.loaded.pack.rules.values():
            if rule not in snapshot.rule_problems:
                if time.monotonic() > deadline:
                    return snapshot
                self.problems_of(snapshot, rule)
        if snapshot.printing is None:
            sound = {rule for rule, problems in snapshot.rule_problems.items() if not problems}
            snapshot.problems, _ = check_job(snapshot.job, sound)
            if not snapshot.errors:
                snapshot.printing = self._print_check(snapshot, snapshot.job)
        if snapshot.printing:
            if not snapshot.printing.go_on(deadline):
                return snapshot
            snapshot.problems += tuple(snapshot.printing.problems)
        snapshot.is_checked = True
        return snapshot

    def _print_check(self, snapshot: Snapshot, job: Job) -> PrintCheck:
        """It tries only what has not yet passed with the pack's present look."""
        tree = job.loaded.pack.tree
        look = digest_of(job.theme, job.settings, snapshot.art_version, tree.get("title"), tree.get("hands"))
        if look != self._printable[0]:
            self._printable = look, set()
        return PrintCheck(job, self._printable[1], snapshot.fingerprints.of_whole)

    def problems_of(self, snapshot: Snapshot, rule: Rule) -> Problems:
        """Check one rule and its examples, as far as they differ from a version that was sound."""
        if rule in snapshot.rule_problems:
            return snapshot.rule_problems[rule]
        loaded, found = snapshot.loaded, Problems()
        whole, exercise = snapshot.fingerprints.of_whole(rule), snapshot.fingerprints.of_exercise(rule)
        if exercise not in self._sound:
            start = time.monotonic()
            check_rule(rule, loaded, found)
            if "examples" in rule.tree and not found.failed:
                examples.check(loaded, found, skipped={*loaded.pack.rules.values()} - {rule})
            self._exercise_seconds[rule.id] = time.monotonic() - start
        elif whole not in self._sound:
            texts.check(rule, rule.tree, loaded.removed, found)
        if not found:
            self._sound |= {whole, exercise}
        snapshot.rule_problems[rule] = found
        return found

    def is_quick_to_check(self, snapshot: Snapshot, rule: Rule) -> bool:
        """Whether checking the rule is unlikely to keep its card waiting."""
        is_exercised = snapshot.fingerprints.of_exercise(rule) in self._sound
        return is_exercised or self._exercise_seconds.get(rule.id, 0) < WORK_SLICE

    def documents(self, edition: str, settings: Mapping[str, str]) -> Documents:
        """Return the composer of one edition, with further print settings. Raises UsageError if the pack has errors."""
        snapshot = self.checked()
        if snapshot.errors or snapshot.job is None:
            # The faults are not quoted, since they may quote the game master's notes.
            raise UsageError(f"The rules have {counted(snapshot.errors, 'fault')} to mend first.")
        key = edition, tuple(settings.items())
        if key not in snapshot.documents:
            job = job_of(snapshot.loaded, {**self.flags, **settings}) if settings else snapshot.job
            snapshot.documents[key] = Documents(job, edition)
        return snapshot.documents[key]

    def offer_cards(self, documents: Documents, deck: Deck) -> list[Reply]:
        """Return the deck's cards as the page takes them, each with the key of its pictures."""
        keys = self.pictures.offer_cards(documents.edition, deck, documents.job, self.snapshot().art_version)
        return [
            {"id": entry.id, "key": key, "name": entry.name, "owner": entry.owner, "copies": entry.copies}
            for key, entry in zip(keys, deck.entries, strict=True)
        ]

    def _read(self) -> Snapshot:
        try:
            job = job_of(open_pack(self.path), self.flags)
        except RulesError as error:
            self._named_files |= {_file_at(each.place) for each in error.problems if each.place.file}
            self._locked = [_file_at(each.place) for each in error.problems if each.message == IS_LOCKED]
            return Snapshot(None, error.problems)
        self._packs = set(filter(self._may_change, (each.path for each in job.loaded.ancestry)))
        self._named_files |= set(filter(self._may_change, job.files))
        snapshot = Snapshot(job, Problems([*job.problems, *job.loaded.problems]).in_order())
        snapshot.art_version = digest_of([state for state in self._states if state[0].lower().endswith(_ART_ENDINGS)])
        return snapshot

    def _may_change(self, path: Path) -> bool:
        """What came with rulecards is not watched, unless it is being edited. Each new file costs a second load."""
        return str(path).startswith(str(self.folder)) or not str(path).startswith(_BUILT_IN_FOLDERS)

    def _files(self) -> Iterator[Path]:
        yield from self._named_files
        for pack in self._packs:
            yield from rule_files(pack)
        if self._has_faults:  # one may be a picture, font or theme that is about to be put there
            for folder, folders, names in os.walk(self.folder):
                is_searched = self.path.is_dir() or Path(folder) == self.folder
                folders[:] = [name for name in folders if is_searched and name[0] != "." and name != "output"]
                saved = (name for name in names if not name.startswith("~$"))  # Excel's mark on an open workbook
                yield from (Path(folder, name) for name in saved if name.lower().endswith(_AWAITED_ENDINGS))


def _file_at(place: Place) -> Path:
    """A place in a workbook also names its worksheet, whose name can have no bracket."""
    name = place.file.rpartition("[")[0] if place.file.endswith("]") else place.file
    return Path(name).resolve()


def _can_be_opened(file: Path) -> bool:
    with suppress(OSError), file.open("rb"):
        return True
    return False


def _states_of(files: Iterable[Path]) -> Iterator[FileState]:
    for file in files:
        with suppress(OSError):
            status = file.stat()
            yield str(file), status.st_mtime_ns, status.st_size, status.st_ino
