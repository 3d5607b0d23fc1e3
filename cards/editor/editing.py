"""The operations that save what is typed: in a form, as YAML, or in a whole file. Each can be undone."""

from cards.base.names import fold, quoted
from cards.base.problems import Problems, RulesError, UsageError
from cards.editor.form_target import Subject
from cards.editor.pictures import digest_of
from cards.editor.project import Project
from cards.editor.renaming import renamed_references, rewritten_files
from cards.editor.request import Reply, Request
from cards.editor.rule_file import RuleFile
from cards.editor.store import FileChange, UndoStep
from cards.editor.upgrading import upgrades
from cards.editor.yaml_data import (
    Data,
    EditConflict,
    KeyPath,
    as_dict,
    data_of,
    merged_edit,
    spelling,
    to_json,
    value_at,
    with_key_renamed,
    with_value,
)
from cards.editor.yaml_spans import paths_under, read_spans
from cards.load.files import shown
from cards.load.locate import rule_files
from cards.load.yaml_file import parse_yaml

_SHARED = "Other rules repeat this part with a YAML *alias, so they have changed too."
_NOT_IN_NAMES = "[]{}|"  # a link could not hold them


def subject_of(project: Project, request: Request) -> Subject:
    """Return what the request's "kind" and "id" name."""
    return Subject(project, request.text("kind", "rule"), request.text("id", ""))


def save_form(project: Project, request: Request) -> Reply:
    """Save a form's edit from "before" to "after", which was opened at "version"."""
    subject = subject_of(project, request)
    before, after = request.data("before"), request.data("after")
    is_behind = request.text("version") != subject.version
    if is_behind:
        before, after = subject.shown, merged_edit(subject.shown, before, after, request.flag("force")) or ""
    changes, changed_aliases = changes_of_edit(subject, before, after, {})
    label = f"editing {quoted(subject.rule.name)}" if subject.rule else "a setting"
    rule_id = subject.rule.id if subject.rule else ""
    project.commit(UndoStep(label, changes, rule_id, rule_id, request.text("burst", "")))
    saved = Subject(project, subject.kind, subject.name)
    reply: Reply = {"id": subject.name, "version": saved.version}
    if is_behind:
        reply["data"] = to_json(saved.shown)
    if changed_aliases:
        reply["notice"] = _SHARED
    return reply


def changes_of_edit(
    subject: Subject, before: Data, after: Data, pack_keys: dict[str, Data]
) -> tuple[tuple[FileChange, ...], bool]:
    """Return what a form's edit and some new keys of the pack do to the files, and whether aliases change with it."""
    changes = upgrades(subject.snapshot.loaded) if subject.rule else {}
    upgrade = changes.get(subject.file.name)
    file = RuleFile(subject.file.path, upgrade.after) if upgrade else subject.file
    data = subject.file_data_after(before, after)
    for key, value in pack_keys.items():
        data = with_value(data, (key,), value)
    changes[file.name] = file.holding(data)._replace(before=subject.file.bytes)
    return tuple(changes.values()), file.changed_aliases


def rename_rule(project: Project, request: Request) -> Reply:
    """Give a rule a new "name", in every link to it as well."""
    subject = subject_of(project, request)
    loaded, rule = subject.snapshot.loaded, subject.snapshot.rule(subject.name)
    name = " ".join(request.text("name").split())
    if not fold(name) or set(name) & set(_NOT_IN_NAMES):
        raise UsageError(f"A rule needs a name, without any of {' '.join(_NOT_IN_NAMES)}.")
    if loaded.pack.find(name) not in (None, rule):
        raise UsageError(f"There is already a rule called {quoted(name)}. Choose another name.")

    # An inherited rule keeps its key, by which the pack that it came from links to it.
    keeps_key = subject.merged is not None or rule.name != rule.key
    old_names = {fold(rule.name)} - {fold(rule.key)} if keeps_key else {fold(rule.key)}
    replaced = renamed_references(loaded, rule, name, old_names)
    changes = rewritten_files(loaded, replaced, but_for=subject.file)

    data = data_of(subject.file.root, replaced)
    if keeps_key:
        written = value_at(data, subject.path)
        layer: Data | None = {"text": written} if written and isinstance(written, str) else written
        is_as_inherited = rule.id in loaded.inherited and name == loaded.inherited[rule.id].name
        layer = with_value(layer, (spelling(layer, "name"),), None if is_as_inherited else name)
        data = subject.with_house_rule(data, layer)
    else:
        rules = with_key_renamed(value_at(data, subject.path[:1]), str(subject.path[1]), name)
        data = with_value(data, subject.path[:1], rules)
    new_id = rule.id if keeps_key else fold(name)
    changes.append(subject.file.holding(data))
    project.commit(UndoStep(f"renaming to {quoted(name)}", tuple(changes), rule.id, new_id, request.text("burst", "")))
    saved = Subject(project, "rule", new_id)
    return {"id": new_id, "version": saved.version, "data": to_json(saved.shown)}


def save_source(project: Project, request: Request) -> Reply:
    """Save a rule or sheet that was edited as YAML, from the text "before" to the text "after"."""
    subject, source = subject_of(project, request), request.text("after")
    if subject.source is None:
        raise UsageError(f"This shares its lines with other things. Edit {subject.file.name} as a whole.")
    if subject.source.strip() not in (request.text("before").strip(), source.strip()) and not request.flag("force"):
        raise EditConflict
    entry = as_dict(_parsed(source))
    if len(entry) != 1:
        raise UsageError('Start with one name and a colon, such as "Dazed:", and indent all else under it.')
    (key,) = entry
    if fold(key) != fold(str(subject.path[-1])):
        raise UsageError(f"Keep the name {quoted(str(subject.path[-1]))} here. Rename it in the form, so links follow.")

    file = subject.file
    if subject.written is None:
        change = file.holding_as_typed(with_value(file.data, subject.path, entry[key]), subject.path, source)
    else:
        text = file.with_source(subject.path, source)
        _parsed(text)
        change = file.with_text(text)
        if _aliases_outside(file.text, subject.path) - _aliases_outside(text, subject.path):
            raise UsageError("Another rule repeats a part of this with a YAML *alias. Keep its &anchor.")
    rule_id = subject.rule.id if subject.rule else ""
    project.commit(UndoStep(f"editing {quoted(key)}", (change,), rule_id, rule_id, request.text("burst", "")))
    # The file may have it indented otherwise, or without its last blank line. The pane goes on showing what was typed.
    project.last_typed = {}
    saved = Subject(project, subject.kind, subject.name)
    project.last_typed = {saved.source: source} if saved.source else {}
    return {"id": subject.name, "version": saved.version, "source": source}


def _aliases_outside(text: str, path: KeyPath) -> set[KeyPath]:
    _, root = read_spans(text)
    entries = paths_under(root) if root else ()
    return {each for each, entry in entries if entry.value.style == "*" and each[: len(path)] != path}


def _parsed(text: str) -> Data:
    try:
        return data_of(parse_yaml(text, "", Problems()))
    except RulesError as error:
        problem = error.problems[0]
        raise UsageError(f"Line {problem.place.line}: {problem.message}") from None


def open_file(project: Project, request: Request) -> Reply:
    """Return the text of one of the pack's files, which need not be sound."""
    file = _own_file(project, request.text("id"))
    return {"id": file.name, "source": file.text, "version": digest_of(file.text)}


def save_file(project: Project, request: Request) -> Reply:
    """Save a whole file, from the text "before" to the text "after"."""
    file, text = _own_file(project, request.text("id")), request.text("after")
    if file.text not in (request.text("before"), text) and not request.flag("force"):
        raise EditConflict
    project.commit(UndoStep(f"editing {file.path.name}", (file.with_text(text),), burst=request.text("burst", "")))
    return open_file(project, request)


def _own_file(project: Project, name: str) -> RuleFile:
    for path in rule_files(project.path):
        if shown(path) == name:
            return RuleFile(path)
    raise UsageError(f"{quoted(name)} is not one of this pack's files.")
