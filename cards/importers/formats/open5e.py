"""Open5e's data: the fixture files of its repository, and the answers of its API, in versions 1 and 2."""

import re
from typing import Any

from cards.base.problems import RulesError
from cards.importers.draft import DraftPack
from cards.importers.kinds import kind_named
from cards.importers.records import JsonObject, parse_json, record_at, strings_in, top_records
from cards.importers.report import ImportReport
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.card_rows import cards_in
from cards.importers.tables.record_rows import grid_of_records
from cards.importers.vocabulary import means

_SAYS_NOTHING: tuple[Any, ...] = (None, False, "", "no", "null", [], {})
_FOR_PROGRAMS = re.compile(r".*_sort|level_int|.*_list_?s?|icon|crossreferences|initialHeaderLevel|v2_converted_path")
_COMPONENT = re.compile(r"requires_\w+_components")
_DOCUMENT_PREFIX = re.compile(r"\b[a-z0-9-]+_(?=[a-z])")  # "srd_wizard"


def fits(source: ImportSource) -> bool:
    """Recognise fixtures by their "model", and the API's answers by the document that each names."""
    if not source.has_records:
        return False
    for record in _records(source):
        is_fixture = bool(record.text("model") and record.record("fields"))
        if is_fixture or record.text("document__slug") or (record.text("key") and record.value("document")):
            return True
    return False


def read(source: ImportSource) -> DraftPack:
    """Return a card for each thing."""
    records = _records(source)
    limit_rules(len(records), source.at())
    by_model: dict[str, list[JsonObject]] = {}
    for record in records:
        model = record.text("model").rpartition(".")[2].removesuffix("description")
        by_model.setdefault(model, []).append(_flattened(record, source))
    rules = []
    for model, things in by_model.items():
        kind = kind_named(model or source.title) or model
        rules += cards_in(grid_of_records(things, source, is_markdown=True), kind, source)
    return DraftPack(rules)


def _records(source: ImportSource) -> list[JsonObject]:
    return [record for root in top_records(source.values) for record in root.records("results") or [root]]


def _flattened(record: JsonObject, source: ImportSource) -> JsonObject:
    """Return a thing's own fields, without those that are empty or only for programs."""
    fields = {}
    for key, value in (record.record("fields") or record).items():
        if key.endswith("_json") and isinstance(value, str):  # version 1 keeps its lists as JSON in a text
            source.report.omitted.append(value)
            key, value = key.removesuffix("_json"), _unpacked(value)
        if _FOR_PROGRAMS.fullmatch(key) or (_COMPONENT.fullmatch(key) and record.text("components")):
            source.report.note(record.place, "Fields that only a program can read are left out.")
            source.report.omitted += strings_in(value)
        elif value not in _SAYS_NOTHING or means(key, "public"):
            fields[key] = _without_prefixes(value)
    thing = record_at(record.place, fields)
    if thing.records("descriptions"):
        first, *others = thing.records("descriptions")
        fields["desc"] = first.text("desc")
        del fields["descriptions"]
        if others:
            source.report.warning(record.place, "Of the descriptions from several books, only the first is kept.")
            source.report.omitted += strings_in(others)
    if not thing.text("name"):
        key = str(fields.pop("describes", "") or _without_prefixes(record.text("pk")))
        fields["name"] = key.replace("-", " ").title()
    if thing.text("parent"):
        fields["subtitle"] = str(fields.pop("parent")).replace("-", " ").title()
    if thing.text("range_text"):
        fields["range"] = fields.pop("range_text")
        fields.pop("range_unit", None)
    return record_at(record.place, fields)


def _unpacked(text: str) -> Any:
    try:
        return next(iter(parse_json(text, "", ImportReport())), None)
    except RulesError:
        return text


def _without_prefixes(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_prefixes(item) for item in value]
    is_key = isinstance(value, str) and " " not in value
    return _DOCUMENT_PREFIX.sub("", value, count=1) if is_key else value
