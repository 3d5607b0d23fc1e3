"""The editor's only way to the disk: atomic saves inside the project, with undo and redo."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from cards.base.problems import UsageError
from cards.editor.yaml_data import EditConflict
from cards.load.files import shown
from cards.load.locate import is_spreadsheet
from cards.publish.saving import save

_MOST_STEPS = 200


class FileChange(NamedTuple):
    """A file's bytes before and after an edit. None means that there is no such file."""

    path: Path
    before: bytes | None
    after: bytes | None


class UndoStep(NamedTuple):
    """One thing that the user did."""

    label: str
    changes: tuple[FileChange, ...]
    rule_before: str = ""  # the id of the rule to show when it is undone
    rule_after: str = ""
    burst: str = ""  # the page's name for a run of typing in one field, which is undone as one

    def reversed(self) -> "UndoStep":
        """Return the step that takes this one back."""
        changes = tuple(FileChange(path, after, before) for path, before, after in self.changes)
        return UndoStep(self.label, changes, self.rule_after, self.rule_before)


class ProjectStore:
    """Writes only under `root`, and only over the very bytes that an edit was made from."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []
        self.step = 1  # counts what is saved, undone and redone, so that a page can say which step it means

    def commit(self, step: UndoStep) -> None:
        """Save a step. Raises EditConflict if a file has changed since it was read."""
        # A link is followed, so that it stays a link and cannot lead out of the project.
        resolved = (change._replace(path=change.path.resolve()) for change in step.changes)
        changes = tuple(change for change in resolved if change.before != change.after)
        if not changes:
            return
        self._write(changes)
        step = step._replace(changes=changes)
        if self.done and _continues(self.done[-1], step):
            first = self.done.pop()
            joined = (new._replace(before=old.before) for old, new in zip(first.changes, changes, strict=True))
            step = step._replace(changes=tuple(joined), rule_before=first.rule_before)
        self.done = [*self.done[-_MOST_STEPS:], step]
        self.undone = []

    def take_back(self, verb: Literal["undo", "redo"], merged: Callable[[FileChange], FileChange]) -> UndoStep:
        """Take back the last step or undo, and return what was saved. `merged` fits a change to its file as it is."""
        steps, others = (self.done, self.undone) if verb == "undo" else (self.undone, self.done)
        if not steps:
            raise UsageError(f"There is nothing to {verb}.")
        step = steps[-1].reversed()
        try:
            step = step._replace(changes=tuple(map(merged, step.changes)))
            self._write(step.changes)
        except EditConflict:
            files = ", ".join(shown(change.path) for change in step.changes)
            message = f"Another program has changed the same part of {files} since. To {verb} would overwrite that."
            raise UsageError(message) from None
        steps.pop()
        others.append(step)
        return step

    def _write(self, changes: Sequence[FileChange]) -> None:
        files: dict[Path, bytes | None] = {}
        modes: dict[Path, int] = {}
        for change in changes:
            path = change.path.resolve()  # again, since an undo may come much later
            if not path.is_relative_to(self.root):
                raise UsageError(f"{shown(change.path)} lies outside the project, so the editor does not change it.")
            if is_spreadsheet(path):
                raise UsageError(f"{shown(path)} is a spreadsheet, so the editor does not change it.")
            exists = path.exists()
            if (path.read_bytes() if exists else None) != change.before:
                raise EditConflict
            if exists and not os.access(path, os.W_OK):
                raise UsageError(f"{shown(path)} is read-only. Allow writing to it, and try again.")
            if exists:
                modes[path] = path.stat().st_mode
            files[path] = change.after
        save(files)
        self.step += 1
        for path, mode in modes.items():
            with suppress(OSError):
                path.chmod(mode)


def _continues(last: UndoStep, step: UndoStep) -> bool:
    """Whether `step` is more of the same typing, on top of what `last` saved."""
    if not step.burst or step.burst != last.burst:
        return False
    left = [(change.path, change.after) for change in last.changes]
    found = [(change.path, change.before) for change in step.changes]
    return left == found
