"""An uploaded file, read once for each set of the user's choices."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from copy import copy, deepcopy
from pathlib import Path

from cards.base.names import fold
from cards.base.problems import Place, Problem, Problems, RulesError, UsageError, fault
from cards.editor.importing.originals import Original
from cards.editor.rule_file import RuleFile
from cards.editor.yaml_data import Data, as_dict, places_in, spelling, value_at, with_value
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.folder import FolderSource, read_folder
from cards.importers.formats import csv_file, pdf
from cards.importers.imported import Imported
from cards.importers.mending import Mend, MendedRule
from cards.importers.packing import packed
from cards.importers.reading import read_draft
from cards.importers.report import ImportReport
from cards.importers.source import ImportSource
from cards.rules.format import PACK

_OWN_FORMAT = "rulecards"
_SPREADSHEETS = ("csv", "xlsx", "ods")
_MOST_PAGES_UNASKED = 50  # they are read in seconds, but a whole book would hold up the editor for minutes
_RULES_KEY = re.compile(rb"(?m)^rules: *\r?$")  # as in a rule file that was pasted


class _ReportByPlace(ImportReport):
    """A copy of a report that makes a remark at each of its places, so that each rule can show its own."""

    def __init__(self, report: ImportReport) -> None:
        vars(self).update(deepcopy(vars(report)))

    def problems(self) -> Problems:
        """Return each remark at each place."""
        return Problems(remark._replace(place=place) for remark, places in self._places.items() for place in places)


class Upload:
    """A file or folder as a draft. If it cannot be read as the user has chosen, `refusal` says why."""

    def __init__(self, source: ImportSource, format: str) -> None:
        self.source = source
        self.rule_file = None if format else _as_rule_file(source.path, source.data)
        self.refusal: tuple[Problem, ...] = ()
        self.draft = DraftPack([])
        try:
            self.draft = self._read(format or None)
        except RulesError as error:
            self.refusal = error.problems
        except UsageError as error:  # such as a page that is not there
            self.refusal = (Problem(source.at(), str(error)),)
        has_columns = self.draft.format in _SPREADSHEETS or bool(self.refusal and source.columns_read)
        self.is_spreadsheet = has_columns and not isinstance(source, FolderSource)
        headings = {place: column.heading for place, column in source.columns_read.items() if self.is_spreadsheet}
        self.original = Original(self._texts(), headings)
        self.rules = list(_with_ids(self.draft.rules))
        self.guesses: list[Mend] | None = None  # the secrets and kinds that packing finds, if the user changes nothing

    def scratch_source(self) -> ImportSource:
        """Return the source with a report of its own, which may be added to and thrown away."""
        source = copy(self.source)
        source.report = _ReportByPlace(self.source.report)
        return source

    def packed(self, rules: Sequence[DraftRule], source: ImportSource, picture_folder: str) -> Imported:
        """Return some of its rules, perhaps changed, as a pack."""
        if not self.rule_file:
            return packed(self.draft._replace(rules=list(rules)), source, picture_folder)
        file, key = self.rule_file, spelling(self.rule_file.data, "rules")
        written = as_dict(value_at(file.data, (key,)))
        as_read = {rule.name: rule for rule in self.draft.rules}
        changed = {rule.name: _changed(written[rule.name], as_read[rule.name], rule) for rule in rules}
        text = RuleFile(file.path, file.holding(with_value(file.data, (key,), changed)).after).text
        return Imported(text, _OWN_FORMAT, len(rules), 0, (), {}, tuple(changed))

    def _read(self, format: str | None) -> DraftPack:
        if self.rule_file:
            return _outline(self.rule_file)
        if isinstance(self.source, FolderSource):
            return read_folder(self.source, format)
        if pdf.fits(self.source) and not self.source.choices.pages:
            _refuse_a_whole_book(self.source)
        return read_draft(self.source, format)

    def _texts(self) -> Iterator[tuple[Place, str]]:
        if self.rule_file:
            for number, line in enumerate(self.rule_file.text.split("\n"), 1):
                yield Place(self.rule_file.name, number), line
        elif self.is_spreadsheet and not self.source.is_zip:
            rows = csv_file.rows_in(self.scratch_source())
            yield from ((cell.place, cell.text) for row in rows for cell in row)
        elif not self.refusal:
            yield from self.source.original_texts()


def _refuse_a_whole_book(source: ImportSource) -> None:
    from pypdfium2 import PdfDocument, PdfiumError

    with suppress(PdfiumError), closing(PdfDocument(source.data)) as document:  # the importer says what is wrong
        count = len(document)
        if count > _MOST_PAGES_UNASKED:
            remedy = f"Say under “Pages” which hold the rules that you want, or type 1-{count} for all."
            raise fault(source.at(), f"This PDF has {count} pages. {remedy}")


def _with_ids(rules: list[DraftRule]) -> Iterator[MendedRule]:
    """A rule is known by its line, and not by its column, which changes when another column gives the names."""
    seen: Counter[tuple[str, int]] = Counter()
    for rule in rules:
        line = rule.place.file, rule.place.line
        seen[line] += 1
        yield MendedRule(f"{rule.place.file}:{rule.place.line}#{seen[line]}", rule)


def _as_rule_file(path: Path, data: bytes) -> RuleFile | None:
    """Other tools write YAML too, and some have a key "rules". Most keys of a rule file are a pack's."""
    if path.suffix.lower() not in (".yaml", ".yml") and not _RULES_KEY.search(data):
        return None
    with suppress(RulesError):  # then the importer reads it, or says what is wrong
        file = RuleFile(path, data)
        keys = [fold(key) for key in as_dict(file.data)]
        has_rules = as_dict(value_at(file.data, (spelling(file.data, "rules"),)))
        if has_rules and sum(key in PACK.fields for key in keys) * 2 >= len(keys) and "_id" not in as_dict(file.data):
            return file
    return None


def _outline(file: RuleFile) -> DraftPack:
    """Return a draft with only what the dialog can change of a rule file's rules."""
    key = spelling(file.data, "rules")
    places = {path: place for place, path in reversed(list(places_in(file.root))) if len(path) == 2}
    rules = []
    for name, rule in as_dict(value_at(file.data, (key,))).items():
        place = places.get((key, name), Place(file.name))
        rules.append(DraftRule(place, name, kind=field_of(rule, "kind"), secret=is_secret(rule)))
    return DraftPack(rules, format=_OWN_FORMAT)


def _changed(data: Data, before: DraftRule, after: DraftRule) -> Data:
    if after.kind != before.kind:
        data = with_field(data, "kind", after.kind or None)
    if after.secret != before.secret:
        data = with_field(data, "secret", "true" if after.secret else None)
    return data


def field_of(rule: Data | None, key: str) -> str:
    """Return the words under one of a rule's keys, or nothing."""
    value = value_at(rule, (spelling(rule, key),))
    return value if isinstance(value, str) else ""


def with_field(rule: Data, key: str, value: Data | None) -> Data:
    """Return a rule with one key set or removed. It may be written as only its text."""
    if rule and isinstance(rule, str):
        rule = {"text": rule}
    return with_value(rule, (spelling(rule, key),), value)


def is_secret(rule: Data | None) -> bool:
    """Say whether a rule is written as secret."""
    return fold(field_of(rule, "secret")) not in ("", "false", "no", "off")
