"""Reads a list of JSON objects like the rows of a spreadsheet, with their keys for headings."""

from typing import Any

from cards.base.names import fold, listed, quoted
from cards.base.problems import Place
from cards.importers.records import JsonObject, record_at, strings_in, whole_number
from cards.importers.secrets.keys import secret_mark, without_inner_secrets
from cards.importers.secrets.marks import is_yes_or_no, marks_as_secret
from cards.importers.size_limits import limit_columns, limit_count
from cards.importers.source import ImportSource
from cards.importers.tables.cell_markup import with_marks_read
from cards.importers.tables.grid import CellGrid, GridCell
from cards.importers.vocabulary import means, rank, spelled_out, vocabulary
from cards.load.gm_labels import may_be_gm_field

_LONGEST_INLINE_ITEM = 40  # longer items of a list get a line each
_SECRET, _INNER_SECRETS = "Is secret", "GM only details"  # keys of our own
_DATA_TYPES = ("String", "Number", "Boolean")  # older Foundry systems describe each field beside its value


def grid_of_records(records: list[JsonObject], source: ImportSource, is_markdown: bool = False) -> CellGrid:
    """Return a row for each object. `is_markdown` says that the format's texts are always Markdown."""
    records = [_with_secrets_on_top(record) for record in records]
    if not source.choices.columns:
        records = [_with_usual_keys(record) for record in _without_bookkeeping(records, source)]
    header: dict[str, GridCell] = {}
    for record in records:
        for key in record:
            header.setdefault(fold(key), GridCell(record.place, key))
    limit_columns(len(header), source.at())
    limit_count(len(header) * len(records), "values", source.at())
    rows = []
    for record in records:
        values = {fold(key): value for key, value in record.items()}
        rows.append(tuple(_cell(key, values.get(key), record.place, is_markdown, source) for key in header))
    return CellGrid((), tuple(header.values()), tuple(rows))


def figure_in(value: Any) -> str:
    """Return a key figure that another tool keeps in parts, such as `{"value": 60, "units": "ft"}`."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(figure_in, value)))
    if not isinstance(value, JsonObject):
        return spelled_out(value.strip()) if isinstance(value, str) else ""
    if value.text("type") in _DATA_TYPES:
        value = record_at(value.place, {key: value[key] for key in value if key not in ("type", "label")})
    value = without_inner_secrets(value, []) or JsonObject()
    keys = vocabulary()["parts of a figure"]
    amounts = [value[key] for key in keys["amount"] if key in value]
    unit = figure_in(value.text(*keys["unit"]))
    if not amounts and not unit:
        return ", ".join(filter(None, (_counted(key, inner) for key, inner in value.items())))
    if amounts and isinstance(amounts[0], JsonObject):
        return figure_in(amounts[0])
    amount = figure_in(amounts[:1])
    return "" if amount == "0" and unit else spelled_out(f"{amount} {unit}".strip())


def _counted(key: str, value: Any) -> str:
    """One entry of `{"gp": 4, "sp": 5}` or `{"v": true, "s": true}`."""
    if value is True:
        return key.upper()
    figure = figure_in(value)
    if figure in ("", "0"):
        return ""
    return f"{figure} {key}" if figure[0].isdigit() else f"{key.upper()} ({figure})"


def is_bookkeeping(key: str) -> bool:
    """Say whether a key is one that a program keeps for itself, such as `_id` or `created_at`."""
    is_for_programs = key.startswith(("_", "$")) or "__" in key or means(key, "bookkeeping")
    return is_for_programs and not may_be_gm_field(key)


def _with_secrets_on_top(record: JsonObject) -> JsonObject:
    """Move the secrets that lie deep in an object's values to a key of its own, which then is a column."""
    found: list[tuple[str, Any]] = []
    fields = {}
    for key, value in record.items():
        fields[key] = value if may_be_gm_field(key) else without_inner_secrets(value, found)
        if means(key, "about itself") and isinstance(value, JsonObject) and secret_mark(value):
            return record_at(record.place, {**record, _SECRET: True})
    if found:
        fields[_INNER_SECRETS] = [value for _, value in found]
    return record_at(record.place, fields)


def _without_bookkeeping(records: list[JsonObject], source: ImportSource) -> list[JsonObject]:
    keys = dict.fromkeys(key for record in records for key in record)
    if not any(means(key, "name") for key in keys):
        return records  # "id" may then be the roll of a table's row
    dropped = dict.fromkeys(key for key in keys if is_bookkeeping(key) and not means(key, "name"))
    if dropped:
        names = listed(map(quoted, list(dropped)[:20]))
        source.report.note(records[0].place, f"Keys that only a program needs are left out: {names}.")
    kept = []
    for record in records:
        source.report.omitted += strings_in([value for key, value in record.items() if key in dropped])
        kept.append(record_at(record.place, {key: value for key, value in record.items() if key not in dropped}))
    return kept


def _with_usual_keys(record: JsonObject) -> JsonObject:
    """One object may have "desc" where the next has "description"."""
    renamed = {}
    for role in ("name", "text"):
        ranks = {key: rank(key, role) for key, value in record.items() if value}
        ranked = [(usualness, key) for key, usualness in ranks.items() if usualness is not None]
        if ranked:
            renamed[min(ranked)[1]] = role
    fields = {renamed.get(key, key): value for key, value in record.items() if value or key not in renamed.values()}
    return record_at(record.place, fields)


def _cell(key: str, value: Any, place: Place, is_markdown: bool, source: ImportSource) -> GridCell:
    is_pair = isinstance(value, list) and len(value) == 2 and None not in map(whole_number, value)
    if is_pair and key in ("range", "roll"):
        return GridCell(place, "-".join(value))
    is_prose = means(key, "text")
    text = _words(value, is_prose).strip()
    return with_marks_read(GridCell(place, text), source, is_markdown and is_prose, is_html_source=True)


def _words(value: Any, is_prose: bool) -> str:
    """Return any value as text."""
    if isinstance(value, list):
        items = [words for item in value if (words := _words(item, is_prose))]
        one_to_a_line = is_prose or any(len(item) > _LONGEST_INLINE_ITEM for item in items)
        return ("\n" if one_to_a_line else ", ").join(items)
    if isinstance(value, JsonObject):
        value = record_at(value.place, {key: inner for key, inner in value.items() if not _is_tick(key, inner)})
        if not is_prose:
            return _object_in_words(value)
        parts = (_words(inner, True) for key, inner in value.items() if not means(key, "identifier", "kind"))
        return "\n".join(filter(None, parts))
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return value or ""


def _is_tick(key: str, value: Any) -> bool:
    """An inner object's "secret: true" has been obeyed. In words, it would seem to speak of the whole rule."""
    words = "" if isinstance(value, list | JsonObject) else _words(value, False)
    return (is_yes_or_no(words) or means(words, "unseen")) and not words.isdigit() and marks_as_secret(key, words)


def _object_in_words(record: JsonObject) -> str:
    """An object such as `{"name": "Wizard", "url": "/wizard"}` reads as its name."""
    name = ""
    details = []
    for key, value in record.items():
        words = "" if means(key, "identifier") else _words(value, means(key, "text"))
        if not words:
            continue
        if means(key, "name") and not name:
            name = words
        elif means(key, "text") or key == "value":
            details.append(words)
        else:
            details.append(f"{key.replace('_', ' ')}: {words}")
    return ": ".join(filter(None, [name, "; ".join(details)]))
