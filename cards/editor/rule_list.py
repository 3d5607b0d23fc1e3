"""The operations that add, copy, delete and move whole rules and sheets."""

from collections.abc import Container
from itertools import count, pairwise
from pathlib import Path

from cards.base.names import fold, quoted
from cards.base.problems import UsageError
from cards.editor.editing import subject_of
from cards.editor.examples import example_rule
from cards.editor.form_target import Subject, file_with, main_file
from cards.editor.hand_editing import hands_without
from cards.editor.house_rule import form_data
from cards.editor.project import Project
from cards.editor.renaming import renamed_references, rewritten_files
from cards.editor.request import Reply, Request
from cards.editor.rule_file import RuleFile
from cards.editor.set_aside import with_house_rule_aside, with_house_rule_back
from cards.editor.store import FileChange, UndoStep
from cards.editor.yaml_data import (
    Data,
    as_dict,
    as_list,
    data_of,
    identical,
    spelling,
    value_at,
    with_entry_before,
    with_value,
)
from cards.load.locate import rule_files
from cards.load.merge_settings import names_a_hand
from cards.rules.model import Rule


def unused_name(name: str, taken: Container[str]) -> str:
    """Return `name`, with a number after it if its folded form is taken."""
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if fold(each) not in taken)


def rule_names(project: Project) -> set[str]:
    """Return the folded names that a new rule may not take."""
    loaded = project.snapshot().loaded
    return {fold(name) for rule in loaded.pack.rules.values() for name in (rule.key, rule.name)} | set(loaded.removed)


def new_rule(project: Project, request: Request) -> Reply:
    """Add a rule at the end of the main file: this "example", or else one with this "name" and "data"."""
    if example := request.text("example", ""):
        name, data = f"New {example.lower()}", example_rule(example, project.snapshot().loaded.pack)
    else:
        name, data = request.text("name"), request.data("data")
    return _add_rule(project, main_file(project), unused_name(name, rule_names(project)), data, before=None)


def duplicate_rule(project: Project, request: Request) -> Reply:
    """Add a copy of a rule after it."""
    subject = subject_of(project, request)
    name = unused_name(f"{subject.snapshot.rule(subject.name).name} copy", rule_names(project))
    data = subject.shown if subject.merged is None else form_data(subject.merged, subject.schema)
    if isinstance(data, dict):
        data = {key: item for key, item in data.items() if item and fold(key) != "name"} or ""
    keys = list(as_dict(value_at(subject.file.data, subject.path[:1])))
    following = dict(pairwise(keys)).get(str(subject.path[1]))
    return _add_rule(project, subject.file, name, data, following)


def _add_rule(project: Project, file: RuleFile, name: str, data: Data, before: str | None) -> Reply:
    path = (spelling(file.data, "rules"),)
    rules = with_entry_before(value_at(file.data, path), before, name, data)
    change = file.holding(with_value(file.data, path, rules))
    project.commit(UndoStep(f"adding {quoted(name)}", (change,), "", fold(name)))
    return {"id": fold(name)}


def new_sheet(project: Project, request: Request) -> Reply:
    """Add a sheet with this "name" and the settings in "data". It starts with all the rules."""
    snapshot = project.snapshot()
    pack = snapshot.loaded.pack
    name = unused_name(request.text("name"), set(map(fold, pack.tree["sheets"]))).replace(" ", "-")
    kinds = {fold(rule.kind): str(rule.kind) for rule in pack.rules.values() if rule.kind}
    others: list[Data] = [str(rule.name) for rule in pack.rules.values() if not rule.kind]
    picks: dict[str, list[Data]] = {"kinds": [*kinds.values()], "rules": others}
    everything: dict[str, Data] = {key: names for key, names in picks.items() if names}
    added: dict[str, Data] = {name: as_dict(request.data("data")) | everything}
    if not pack.tree["sheets"]:
        # Until now its rules were on a sheet that no file names, which the new one would leave empty.
        added = {"reference": {"title": str(pack.title), **everything}, **added}
    file = file_with(project, snapshot, "sheets")
    key = spelling(file.data, "sheets")
    change = file.holding(with_value(file.data, (key,), as_dict(value_at(file.data, (key,))) | added))
    project.commit(UndoStep(f"adding {quoted(name)}", (change,)))
    return {"id": name}


def delete(project: Project, request: Request) -> Reply:
    """Delete a sheet, a hand, or a rule and its name in those. An inherited rule or hand is listed under `remove`."""
    subject = subject_of(project, request)
    if len(subject.path) != 2:
        raise UsageError("Only a rule, a sheet or a hand can be deleted.")
    file, key = subject.file, str(subject.path[1])
    if subject.merged is not None and subject.kind != "sheet":
        return _remove(project, subject)
    edited, players = {file: file.data if subject.written is None else with_value(file.data, subject.path, None)}, []
    if subject.rule:
        tree = subject.snapshot.loaded.written.tree
        names = [*tree.get("sheets", ()), *tree.get("hands", ())]
        others = [RuleFile(Path(each)) for each in {name.place.file for name in names} - {file.name}]
        edited |= {each: each.data for each in others}
        for each, content in edited.items():
            path = (spelling(content, "sheets"),)
            if written := value_at(content, path):
                edited[each] = with_value(content, path, _without_rule(written, subject.rule))
        for hand, layer in hands_without(project, subject.rule):
            holder = next(each for each in edited if each.name == hand.file.name)
            edited[holder] = with_value(edited[holder], hand.path, layer)
            players.append(hand.name)
    changes = tuple(each.holding(content) for each, content in edited.items())
    project.commit(UndoStep(f"deleting {quoted(key)}", changes, subject.name if subject.rule else ""))
    return {"hands": players} if players else {}


def _remove(project: Project, subject: Subject) -> Reply:
    """Sheets and hands may go on naming a removed rule, so that it is on them again when it is put back."""
    file, key = subject.file, str(subject.path[1])
    name = f"hands.{key}" if subject.kind == "hand" else key
    loaded, replaced = subject.snapshot.loaded, {}
    if subject.rule and (inherited := loaded.inherited.get(subject.rule.id)):
        # A name that the house rule gave goes with it.
        replaced = renamed_references(loaded, subject.rule, key, {fold(subject.rule.name)} - {fold(inherited.name)})
    data = data_of(file.root, replaced)
    remove = (spelling(data, "remove"),)
    listing = file.holding(with_value(data, remove, [*as_list(value_at(data, remove)), name]))
    after = RuleFile(file.path, listing.after)
    if subject.written is not None:
        after = with_house_rule_aside(after, subject.path, name)
    changes = (listing._replace(after=after.bytes), *rewritten_files(loaded, replaced, but_for=file))
    project.commit(UndoStep(f"deleting {quoted(key)}", changes, subject.name if subject.rule else ""))
    return {}


def _without_rule(sheets: Data, rule: Rule) -> Data:
    """Return sheets, or a part of one, with a rule taken off each list of rules."""
    if isinstance(sheets, str):
        return sheets
    if isinstance(sheets, list):
        return [_without_rule(item, rule) for item in sheets]
    kept: dict[str, Data] = {}
    for key, item in sheets.items():
        if fold(key) not in ("rules", "remove") or isinstance(item, dict):
            kept[key] = _without_rule(item, rule)
        elif names := [name for name in as_list(item) if rule.pack.find(str(name)) is not rule]:
            kept[key] = item if names == as_list(item) else names
    return kept or ""


def put_back(project: Project, request: Request) -> Reply:
    """Drop the house rule of an inherited rule, sheet or hand, or bring back a rule that was "removed"."""
    if not request.flag("removed"):
        subject = subject_of(project, request)
        if subject.merged is None or subject.written is None:
            raise UsageError("There is no house rule here to take away.")
        change = subject.file.holding(with_value(subject.file.data, subject.path, None))
        rule_id = subject.rule.id if subject.rule else ""
        project.commit(UndoStep(f"putting back {quoted(str(subject.path[1]))}", (change,), rule_id, rule_id))
        return {"id": subject.name}
    name = request.text("id")
    if name not in project.snapshot().loaded.written.tree.get("remove", ()):
        raise UsageError(f"{quoted(name)} has been put back already.")
    changes = []
    for file in map(RuleFile, rule_files(project.path)):
        key = spelling(file.data, "remove")
        names = as_list(value_at(file.data, (key,)))
        back = with_house_rule_back(file, "hands" if names_a_hand(name) else "rules", name)
        if name in names:
            unlisted = back.holding(with_value(back.data, (key,), [each for each in names if each != name] or None))
            back = RuleFile(file.path, unlisted.after)
        changes.append(FileChange(file.path, file.bytes, back.bytes))
    project.commit(UndoStep(f"putting back {quoted(name)}", tuple(changes)))
    rule = project.snapshot().loaded.pack.find(name)
    return {"id": rule.id if rule else ""}


def move_rule(project: Project, request: Request) -> Reply:
    """Put one of the pack's own rules just before the rule "beside", or just "after" it."""
    subject, other = subject_of(project, request), Subject(project, "rule", request.text("beside"))
    if subject.merged is not None or other.merged is not None or subject.written is None:
        raise UsageError("Inherited rules keep the order of their own pack.")
    key, target = str(subject.path[1]), other.file
    rules = as_dict(value_at(target.data, other.path[:1]))
    keys: list[str | None] = [*(each for each in rules if each != key or each == other.path[1]), None]
    before = keys[keys.index(str(other.path[1])) + request.flag("after")]
    moved = with_entry_before(rules, before, key, subject.written)
    changes: list[FileChange] = []
    if target.path != subject.file.path:
        wanted = with_value(target.data, other.path[:1], moved)
        taken_out, source = subject.file.taking_out(subject.path)
        changes = [taken_out, target.holding_as_typed(wanted, (other.path[0], key), source)]
    elif key != other.path[1] and not identical(moved, rules):
        changes = [target.holding(with_value(target.data, other.path[:1], moved))]
    project.commit(UndoStep(f"moving {quoted(key)}", tuple(changes), subject.name, subject.name))
    return {}
