"""What one form edits: a rule, a sheet, a hand, the print settings or the pack's other keys."""

from functools import cached_property
from pathlib import Path

from cards.base.names import fold
from cards.base.nodes import Map
from cards.base.problems import UsageError
from cards.editor.forms import schema_of
from cards.editor.house_rule import NOT_INHERITED, edited_layer, form_data
from cards.editor.pictures import digest_of
from cards.editor.project import Project, Snapshot
from cards.editor.rule_file import RuleFile
from cards.editor.sheet_house_rule import edited_sheet
from cards.editor.upgrading import upgraded_data
from cards.editor.yaml_data import Data, KeyPath, as_dict, merged_edit, spelling, value_at, with_value
from cards.load.locate import rule_files
from cards.rules.model import Rule

OWN_FORMS = ("rules", "sheets", "hands", "print")  # keys of a pack that the pack's form leaves to others


def main_file(project: Project) -> RuleFile:
    """Return the file that takes whatever is new."""
    return RuleFile(rule_files(project.path)[0])


def file_with(project: Project, snapshot: Snapshot, key: str) -> RuleFile:
    """Return the first file that has a key of the pack, or else the main one."""
    tree = snapshot.loaded.written.tree
    return RuleFile(Path(tree.key(key).place.file)) if key in tree else main_file(project)


class Subject:
    """Where a form's content is written, and what it inherits. Raises UsageError if there is no such thing."""

    def __init__(self, project: Project, kind: str, name: str) -> None:
        self.snapshot, self._last_typed = project.snapshot(), project.last_typed
        self.kind, self.name, self.schema = kind, name, schema_of(kind)
        self.rule: Rule | None = None
        self.merged: Map | None = None  # with its house rule, if it is inherited
        self.path: KeyPath = ()
        if kind == "rule":
            self._find_rule(project)
        elif kind in ("sheet", "hand"):
            self._find_entry(project, f"{kind}s")
        elif kind == "print":
            self.file = file_with(project, self.snapshot, "print")
            self.path = (spelling(self.file.data, "print"),)
        else:
            self.file = main_file(project)
        self.file_data = upgraded_data(self.snapshot.loaded, self.file) if self.rule else self.file.data
        self.written = value_at(self.file_data, self.path)

    def _find_rule(self, project: Project) -> None:
        loaded = self.snapshot.loaded
        self.rule = self.snapshot.rule(self.name)
        merged = loaded.drafts[self.rule]
        own = loaded.written.tree.get("rules", {})
        key = next((key for key, layer in own.items() if layer is merged.layers[-1]), None)
        self.file = RuleFile(Path(key.place.file)) if key else main_file(project)
        # Two packs may have a rule of one name. Then the id has the pack's name in front.
        prefix = self.rule.id.removesuffix(fold(self.rule.key))
        self.path = (spelling(self.file.data, "rules"), str(key or prefix + self.rule.key_in_game))
        if merged.origin != loaded.path:
            self.merged = self.rule.tree

    def _find_entry(self, project: Project, group: str) -> None:
        loaded = self.snapshot.loaded
        entries = loaded.pack.tree.get(group, {})
        if self.name not in entries:
            raise UsageError(f"That {self.kind} is no longer in the pack.")
        own = loaded.written.tree.get(group, {})
        key = next((key for key in own if fold(key) == fold(self.name)), None)
        self.file = RuleFile(Path(key.place.file)) if key else file_with(project, self.snapshot, group)
        self.path = (spelling(self.file.data, group), str(key or self.name))
        if loaded.as_inherited and self.name in loaded.as_inherited.tree.get(group, ()):
            self.merged = entries[self.name]

    @cached_property
    def inherited(self) -> Map | None:
        """What it would be with no house rule. None if it is the pack's own, or was made to start afresh."""
        starts_afresh = self.rule and any(fold(key) in ("replace", "like") for key in as_dict(self.written))
        if self.merged is None or starts_afresh:
            return None
        baseline = self.snapshot.loaded.as_inherited
        if self.written is None or baseline is None:
            return self.merged
        tree: Map = baseline.rules[self.rule.id].tree if self.rule else baseline.tree[f"{self.kind}s"][self.name]
        return tree

    @cached_property
    def shown(self) -> Data:
        """The form's content."""
        if not self.path:
            return {key: item for key, item in as_dict(self.written).items() if fold(key) not in OWN_FORMS} or ""
        if self.inherited is None or self.merged is None:
            return self.written or ""
        # Merging drops a misspelt key, but the form must show it so that it can be mended.
        known = {fold(key) for key in self.schema.fields if key not in NOT_INHERITED} | {"colour"}
        unmerged = {key: item for key, item in as_dict(self.written).items() if fold(key) not in known}
        data = form_data(self.merged, self.schema)
        return ({self.schema.listed: data} if isinstance(data, list) else as_dict(data)) | unmerged or ""

    @cached_property
    def source(self) -> str | None:
        """Its YAML as written, or None if it shares its lines with other things."""
        if not self.path:
            return self.file.text
        try:
            lines = "" if self.written is None else self.file.source_of(self.path)
        except LookupError:
            return None
        return self._last_typed.get(lines, lines)

    @property
    def version(self) -> str:
        """A name that changes whenever someone changes the form's content."""
        return digest_of(self.shown, self.path[-1:] if self.rule else ())

    def file_data_after(self, before: Data, after: Data) -> Data:
        """Return the data of the whole file, with the form's edit from `before` to `after` made."""
        if self.inherited is None:
            edited = merged_edit(self.written or "", before, after, force=True)
            return with_value(self.file_data, self.path, edited or "")
        if self.kind == "sheet":
            layer = edited_sheet(self.written, self.inherited, before, after)
        else:
            layer = edited_layer(self.written, self.inherited, before, after, self.schema)
        return self.with_house_rule(self.file_data, layer)

    def with_house_rule(self, file_data: Data, layer: Data | None) -> Data:
        """Return a file's data with another house rule. One that changes nothing stays only for its comments."""
        if not layer and self.written is None:
            return file_data
        if not layer:
            layer = "" if self.file.comments_of(self.path) else None
        return with_value(file_data, self.path, layer)
