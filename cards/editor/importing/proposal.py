"""What an import would add to a project, once the user's changes are made."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cards.base.names import fold, quoted
from cards.base.problems import Place, Problem, RulesError, UsageError, fault
from cards.editor.adding import file_stem, unused_path
from cards.editor.form_target import main_file
from cards.editor.importing.fitting import bases_of, fitted, free_names, joined, with_rules_renamed
from cards.editor.importing.originals import Owners
from cards.editor.importing.upload import Upload, field_of, is_secret
from cards.editor.project import Project
from cards.editor.rule_file import RuleFile
from cards.editor.rule_list import rule_names
from cards.editor.store import FileChange
from cards.editor.yaml_data import Data, spelling, value_at
from cards.importers.imported import Imported
from cards.importers.mending import Mend, Mending
from cards.load.files import RULES_DATA
from cards.load.locate import locate


class ImportEdit(NamedTuple):
    """A mend. One that was made while the file was read in another way has the first and last place of its rule."""

    mend: Mend
    span: tuple[Place, Place] | None = None


class Proposal:
    """An upload's rules as they would be added. With no `project`, they would start one."""

    def __init__(self, upload: Upload, changes: Sequence[ImportEdit], project: Project | None) -> None:
        self.upload, self.project = upload, project
        self.is_changed = bool(changes)
        self.stem = file_stem(upload.source.path.stem)
        self._picture_folder = f"{self.stem}-pictures"
        if project:
            self._picture_folder = unused_path(project.folder, self._picture_folder).name
        self.source = upload.scratch_source()
        self.mending = Mending(upload.rules, self.source, upload.original.place_of)
        self.unmade = 0  # changes whose rules are no longer there
        if changes:
            self._make(changes)
        self.refusal: tuple[Problem, ...] = upload.refusal
        self.imported: Imported | None = None
        self.data: Data = {}
        self.keys: dict[str, str] = {}  # of the rules that are not left out, by their ids
        self.renamed: dict[str, str] = {}  # the new key of each rule whose name the project has
        try:
            self._pack()
        except RulesError as error:
            self.refusal = error.problems
        if not changes:
            upload.guesses = list(self._guesses())

    def _guesses(self) -> Iterator[Mend]:
        for rule_id in self.keys:
            rule, written = self.mending.rules[rule_id].rule, self.written(rule_id)
            if is_secret(written):
                yield Mend("secret", rule_id)
            if not rule.kind and (kind := field_of(written, "kind")):
                yield Mend("kind", rule_id, words=kind)

    def _make(self, changes: Sequence[ImportEdit]) -> None:
        if self.upload.guesses is None:
            Proposal(self.upload, (), self.project)
        # What was shown holds: a rule stays secret if its label is split off, and a condition if others are left out.
        for guess in self.upload.guesses or ():
            self.mending.apply(guess)
        for mend, span in changes:
            heirs = self._heirs(mend, *span) if span else set()
            for rule_id in heirs:
                self.mending.apply(mend._replace(rule=rule_id))
            self.unmade += not (self.mending.apply(mend) or heirs)

    def _heirs(self, mend: Mend, first: Place, last: Place) -> set[str]:
        """Find the rules that now hold words of one that was made secret, as its table does once it is rolled."""
        if mend.action != "secret" or not mend.is_on:
            return set()
        owners = Owners(self.mending.rules.values())
        places = self.upload.original.places_between(first, last)
        return {rule_id for place in places for rule_id in owners.of(place)}

    def _pack(self) -> None:
        kept = [each.id for each in self.mending.rules.values() if not each.is_left_out]
        if not kept:
            return
        if self.upload.rule_file:
            self._refuse_missing_bases(self.upload.rule_file.data)
        self.imported = self.upload.packed(self.mending.kept_rules(), self.source, self._picture_folder)
        taken = rule_names(self.project) if self.project else set()
        self.renamed = free_names(self.imported.names, taken)
        self.keys = {each: self.renamed.get(key, key) for each, key in zip(kept, self.imported.names, strict=True)}
        # Of a rule file, the links to a rule that is left out are still there.
        gone = {each.rule.name: "" for each in self.mending.rules.values() if each.is_left_out}
        data = with_rules_renamed(self._file, self.renamed | (gone if self.upload.rule_file else {}), taken)
        self.data = fitted(data, self.project.snapshot().loaded if self.project else None)

    def _refuse_missing_bases(self, pack: Data) -> None:
        """A project cannot be opened while one of its files names a pack that is not there."""
        for name in bases_of(pack):
            try:
                self.path_of(name)
            except UsageError:
                message = f"These rules build on the pack {quoted(name)}, which this project does not have."
                raise fault(
                    self.source.at(), f"{message} Import that first, and take it out of this file's “extends”."
                ) from None

    def path_of(self, base: str) -> Path:
        """Return the pack that a name under `extends` or `use` will mean. Raises UsageError if there is none."""
        return locate(base, self.project.folder if self.project else RULES_DATA)

    @cached_property
    def _file(self) -> RuleFile:
        return RuleFile(Path(f"{self.stem}.yaml"), self.imported.yaml.encode() if self.imported else b"")

    @cached_property
    def owners(self) -> Owners:
        """What tells which rules a place in the file belongs to."""
        return Owners(self.mending.rules.values())

    @cached_property
    def parts(self) -> dict[str, list[tuple[Place, str]]]:
        """What the file says of each rule, by its id."""
        return self.upload.original.parts(self.owners, self.mending.rules)

    def written(self, rule_id: str) -> Data | None:
        """Return a rule as it would be written, unless it is left out."""
        return value_at(self.data, (spelling(self.data, "rules"), self.keys.get(rule_id, "")))

    def first_id(self) -> str:
        """Return the id that the first rule will have in the project."""
        return fold(next(iter(self.keys.values())))

    def file_changes(self, project: Project) -> tuple[FileChange, ...]:
        """Return what adds the rules: a new file if the pack is a folder, or else a change to its one file."""
        if project.path.is_dir():
            path = unused_path(project.folder, self.stem, ".yaml")
            change = FileChange(path, None, self._file.holding(self.data).after)
        else:
            main = main_file(project)
            change = main.holding(joined(main.data, self.data))
        pictures = self.imported.pictures if self.imported else {}
        return (change, *(FileChange(project.folder / name, None, data) for name, data in pictures.items()))
