"""Any other JSON or YAML, if it is plainly a list of named things. It is read like a spreadsheet."""

from typing import Any, NamedTuple

from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.problems import fault
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.kinds import kind_named
from cards.importers.records import JsonObject, record_at, strings_in
from cards.importers.review import is_machine_key
from cards.importers.secrets.keys import made_secret, secret_mark
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.card_rows import cards_in
from cards.importers.tables.grid import last_word, names_rolls
from cards.importers.tables.lookups import lookup_in
from cards.importers.tables.record_rows import grid_of_records, is_bookkeeping
from cards.importers.tables.roll_tables import roll_tables_in
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_field, may_be_gm_label


class _NamedList(NamedTuple):
    key: str  # that holds it
    records: list[JsonObject]
    secret_mark: str = ""  # of that key, or of one further out


_UNKNOWN_SHAPE = (
    "This is not a list of named things, nor a file of Foundry VTT, 5etools, Open5e, Datasworn or rpg-cards."
)
_MOST_KEYS_BESIDE_LISTS = 3
_ROLL_ROLES = ("low", "weight", "identifier")


def fits(source: ImportSource) -> bool:
    """Take all JSON and YAML, so that the rest is refused here and not read as prose."""
    return source.has_records


def read(source: ImportSource) -> DraftPack:
    """Return a card for each thing, or a roll table for a list of rolls and results."""
    root = source.values[0] if len(source.values) == 1 else source.values
    if source.is_yaml and isinstance(root, JsonObject) and _is_a_pack(root):
        raise fault(source.at(), _a_pack())
    lists = _lists(root, "", source)
    limit_rules(sum(len(each.records) for each in lists), source.at())
    title = root.words("title", "name") if isinstance(root, JsonObject) and lists and lists[0][0] else ""
    rules: list[DraftRule] = []
    for group, records, mark in lists:
        grid = grid_of_records(records, source)
        name = title if len(lists) == 1 else group
        may_be_rolled = any(names_rolls(key) or means(key, *_ROLL_ROLES) or key == "range" for key in grid.headings)
        if may_be_rolled and (tables := roll_tables_in(grid, name, source.title, source)):
            rules += made_secret(tables, mark, source.report)
        elif source.choices.columns or _are_named(records):
            kind = kind_named(group or source.title) or (group if len(lists) > 1 else "")
            rules += made_secret(cards_in(grid, kind, source), mark, source.report)
        elif any(means(key, "text") for key in grid.headings) and (
            lookups := lookup_in(grid, name or source.title, source)
        ):
            rules += made_secret(lookups, mark, source.report)
        else:
            source.report.warning(records[0].place, f"{quoted(group)} holds no named things, and is left out.")
            source.report.omitted += strings_in(records)
    if not rules:
        raise fault(source.at(), f"{_UNKNOWN_SHAPE} {_remedy(lists)}")
    return DraftPack(rules, title)


def _is_a_pack(root: JsonObject) -> bool:
    return bool(root.value("extends") or root.record("rules", "sheets", "kinds"))


def _a_pack() -> str:
    return advice(
        "This is a pack already, and needs no import. "
        'Use it as a .yaml file, with "rulecards check" or "rulecards build".',
        'This is a rule file, but it has no "rules:" to add.',
    )


def _remedy(lists: list[_NamedList]) -> str:
    """Advise --name-column only where some key holds words in every record, and so could name them."""
    records = lists[0].records if lists else []
    for key in records[0] if len(records) > 1 else ():
        names = [record.words(key) for record in records]
        if all(any(map(str.isalpha, name)) and not is_machine_key(name) for name in names):
            how = advice(f"add --name-column {quoted(key)}", 'call it "name" in the file')
            return f"If {quoted(key)} holds the names, {how}."
    return 'Give each thing a "name" and a "text".'


def _are_named(records: list[JsonObject]) -> bool:
    """Say whether most have a name that a person would read, and something more to say."""
    named = 0
    for record in records:
        names = [record.words(key) for key in record if means(key, "name", "thing") or _ends_in_name(key)]
        says_more = sum(not is_bookkeeping(key) for key in record) > 1
        named += says_more and any(name and not is_machine_key(name) for name in names)
    return named * 2 > len(records)


def _ends_in_name(key: str) -> bool:
    return last_word(key).lower() in ("name", "title")


def _lists(value: Any, group: str, source: ImportSource) -> list[_NamedList]:
    if isinstance(value, list):
        records = [item for item in value if isinstance(item, JsonObject) and item]
        if len(records) < len(value):
            place = records[0].place if records else source.at()
            source.report.warning(place, "List items that are not objects with keys are left out.")
        return [_NamedList(group, records)] if records else []
    if not isinstance(value, JsonObject):
        return []
    inner = {key: each for key, each in value.items() if _holds_records(each) and not is_bookkeeping(key)}
    has_long_list = any(isinstance(each, list) and len(each) > 1 for each in inner.values())
    is_wrapper = has_long_list and len(value) <= len(inner) + _MOST_KEYS_BESIDE_LISTS
    if _is_one_thing(value) and not is_wrapper:
        return [_NamedList(group, [value])]
    if any(isinstance(each, list) or _is_collection(each) for each in inner.values()):
        if others := [key for key in value if key not in inner and not means(key, "name")]:
            source.report.warning(value.place, f"{quoted(', '.join(others))} outside the lists is left out.")
            source.report.omitted += strings_in([value[key] for key in others])
        lists = []
        for key, each in inner.items():
            mark = key if may_be_gm_field(key) else secret_mark(value)
            found = _lists(each, " ".join(key.split()), source)
            lists += [named._replace(secret_mark=mark or named.secret_mark) for named in found]
        return lists
    named = _keyed_by_name(value, source)
    return [_NamedList(group, named, secret_mark(value))] if named else []


def _is_one_thing(record: JsonObject) -> bool:
    """A program's own manifest has a name and a description too, but also a version."""
    has_name, has_text = (any(means(key, role) for key in record) for role in ("name", "text"))
    return has_name and has_text and "version" not in record


def _keyed_by_name(value: JsonObject, source: ImportSource) -> list[JsonObject]:
    """Read `{"Dazed": "You lose your action."}` or `{"Dazed": {...}}`, but not a program's settings."""
    records = []
    described = 0
    for key, each in value.items():
        if is_bookkeeping(key):
            source.report.note(value.place, f"{quoted(key)} is only for a program, and is left out.")
            continue
        is_record = isinstance(each, JsonObject)
        fields = dict(each) if is_record else {"description": each}
        has_own_name = any(means(own, "name") for own in fields)
        if not has_own_name:
            fields["name"] = key
        if may_be_gm_label(key):
            fields["secret"] = True
        if is_record:
            described += has_own_name or key[:1].isupper() or any(means(own, "text") for own in each)
        else:
            described += any(text.endswith((".", "!")) or len(text.split()) > 2 for text in strings_in(each))
        records.append(record_at(each.place if is_record else value.place, fields))
    return records if described * 2 > len(records) or source.choices.columns else []


def _holds_records(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return any(isinstance(item, JsonObject) for item in items)


def _is_collection(value: JsonObject) -> bool:
    return len(value) > 1 and all(isinstance(each, JsonObject) for each in value.values())
