"""Undo and redo, which keep whatever another program has saved meanwhile."""

from itertools import pairwise

from cards.base.problems import RulesError
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.rule_file import RuleFile, matching_lines
from cards.editor.store import FileChange
from cards.editor.yaml_data import EditConflict, merged_edit

_Edit = tuple[int, int, list[str]]  # the first line that is replaced, the line after the last, and the new lines


def undo(project: Project, request: Request) -> Reply:
    """Take back the last step or, with "redo", make it again."""
    step = project.store.take_back("redo" if request.flag("redo") else "undo", _merged)
    project.note_save()
    return {"label": step.label, "id": step.rule_after}


def _merged(change: FileChange) -> FileChange:
    """Return a change as it applies to its file now. Raises EditConflict if it meets a later edit."""
    path = change.path
    current = path.read_bytes() if path.exists() else None
    if current in (change.before, change.after):
        return change._replace(before=current)
    if current is None or change.before is None or change.after is None or path.suffix.lower() not in (".yaml", ".yml"):
        raise EditConflict
    try:
        base, mine, theirs = (RuleFile(path, content) for content in (change.before, change.after, current))
        merged = theirs.with_typed_lines(_merged_lines(base.typed_lines, mine.typed_lines, theirs.typed_lines))
        # Lines that do not meet may still belong together, as a key does with the rule that it was added to.
        if RuleFile(path, merged.after).data != merged_edit(theirs.data, base.data, mine.data, force=False):
            raise EditConflict
    except RulesError:
        raise EditConflict from None
    return merged


def _merged_lines(base: list[str], mine: list[str], theirs: list[str]) -> list[str]:
    # Where both insert at one place, theirs come last.
    edits = sorted([*_edits(base, mine), *_edits(base, theirs)], key=lambda edit: edit[:2])
    if any(first[1] > second[0] for first, second in pairwise(edits)):
        raise EditConflict
    lines = list(base)
    for start, end, new in reversed(edits):
        lines[start:end] = new
    return lines


def _edits(old: list[str], new: list[str]) -> list[_Edit]:
    edits = []
    for (old_at, new_at, count), (old_next, new_next, _) in pairwise(matching_lines(old, new)):
        if (old_at + count, new_at + count) != (old_next, new_next):
            edits.append((old_at + count, old_next, new[new_at + count : new_next]))
    return edits
