"""Works out the smallest house rule that turns an inherited rule into an edited one."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from cards.base.names import fold
from cards.base.nodes import Map
from cards.base.problems import Problems
from cards.base.schema import ListOf, MapOf, Record, Schema
from cards.dice.ranges import parse_range
from cards.editor.yaml_data import Data, KeyPath, as_dict, identical, merged_edit, node_of, value_at, with_value
from cards.load.rule_yaml import shortest_form
from cards.rules.parts.track import STEP, STEPS

# These speak of the pack that wrote them, so a house rule neither shows nor changes the inherited ones.
NOT_INHERITED = ("examples", "rulings")


class _CannotRemove(Exception):
    """A key must go from a record that takes no `remove`."""


def form_data(tree: Map, schema: Record) -> Data:
    """Return a merged rule as a form shows it."""
    shown = {key: item for key, item in tree.items() if key not in NOT_INHERITED}
    return _in_order(shortest_form(shown, schema), schema)


def _in_order(value: Any, schema: Schema) -> Data:
    """Put keys whose order means nothing in a fixed one, so that equal rules compare equal."""
    if isinstance(value, list):
        item = schema.item if isinstance(schema, ListOf) else schema
        return [_in_order(each, item) for each in value] or ""
    if not isinstance(value, dict):
        return str(value).lower() if isinstance(value, bool) else str(value)
    if isinstance(schema, Record):
        return {key: _in_order(value[key], field) for key, field in schema.fields.items() if key in value}
    keys = list(value)
    if _are_rolls(keys):
        keys.sort(key=lambda key: (parse_range(key) or [()])[0])
    return {key: _in_order(value[key], schema.item if isinstance(schema, MapOf) else schema) for key in keys} or ""


def _are_rolls(keys: list[str]) -> bool:
    return all(parse_range(key) for key in keys)


def edited_layer(written: Data | None, base: Map, before: Data, after: Data, schema: Record) -> Data | None:
    """Return the house rule `written`, changed so that its form reads `after`. None if none is needed."""
    smallest = _smallest(base, after, schema)
    layer = _spelled_out(written or "", schema)
    kept = merged_edit(layer, _smallest(base, before, schema), smallest, force=True) or ""
    if _outcome(base, kept, schema) == _outcome(base, smallest, schema):
        return kept or None
    # What was written says the same in another way, such as with `replace`, and cannot be built on.
    return smallest or None


def _smallest(base: Map, wanted: Data, schema: Record) -> Data:
    layer: Data = _record_difference(form_data(base, schema), wanted, schema)
    goal = _outcome(base, layer, schema)
    # A new row takes over its rolls, so the old row need be neither removed nor written again.
    for path in list(_records_that_remove(layer)):
        names = list(value_at(layer, (*path, "remove")) or ())
        for name in list(names):
            fewer = [each for each in names if each != name]
            shorter = with_value(layer, (*path, "remove"), [*fewer] or None)
            if _outcome(base, shorter, schema) == goal:
                layer, names = shorter, fewer
        for key in as_dict(value_at(layer, (*path, "rows"))):
            shorter = with_value(layer, (*path, "rows", key), None)
            if _outcome(base, shorter, schema) == goal:
                layer = shorter
    return layer


def _records_that_remove(data: Data, path: KeyPath = ()) -> Iterator[KeyPath]:
    for key, item in as_dict(data).items():
        if key == "remove" and isinstance(item, list):
            yield path
        else:
            yield from _records_that_remove(item, (*path, key))


def _outcome(base: Map, layer: Data, schema: Record) -> str:
    """Return what `laid_over` does as text, in which the order of keys counts."""
    return repr(laid_over(base, layer, schema))


def laid_over(base: Map, layer: Data, schema: Record) -> tuple[Data, int]:
    """Return what a house rule makes of `base`, and how many faults it has."""
    problems = Problems()
    merged = schema.merge(base, schema.conform(node_of(layer), "", problems), problems)
    return form_data(merged, schema), len(problems)


def _spelled_out(data: Data, schema: Record) -> dict[str, Data]:
    if isinstance(data, dict) or not data:
        return as_dict(data)
    return {schema.listed if isinstance(data, list) else schema.short: data}


def _record_difference(old: Data, new: Data, schema: Record) -> dict[str, Data]:
    olds, news = _spelled_out(old, schema), _spelled_out(new, schema)
    layer: dict[str, Data] = {}
    removed: list[Data] = [key for key in olds if key not in news]
    for key, value in news.items():
        field = schema.fields.get(key)
        if identical(olds.get(key), value):
            continue
        if key not in olds:
            layer[key] = value
        elif isinstance(field, MapOf) and not isinstance(value, list):
            entries, gone = _entries_difference(as_dict(olds[key]), as_dict(value), field)
            removed += [f"{key}.{name}" for name in gone]
            if entries:
                layer[key] = entries
        else:
            difference, starts_afresh = _difference(olds[key], value, field)
            if starts_afresh:
                removed.append(key)
            if difference != {}:
                layer[key] = difference
    if removed and "remove" not in schema.fields:
        raise _CannotRemove
    return {"remove": removed, **layer} if removed else layer


def _difference(old: Data, new: Data, schema: Schema | None) -> tuple[Data, bool]:
    """Return what to write, and whether the old value must be removed first."""
    if identical(old, new):
        return {}, False
    if not isinstance(schema, Record):
        return new, isinstance(schema, MapOf)
    if new and not isinstance(old, dict) and type(old) is type(new):
        return new, False
    try:
        return _record_difference(old, new, schema), False
    except _CannotRemove:
        return new, True


def _under_old_names(old: dict[str, Data], new: dict[str, Data]) -> dict[str, Data]:
    """Return a track's steps, each renamed one under the key that it had and with a `name`."""
    olds, news = list(old), list(new)
    former: dict[str, str] = {}
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, olds, news).get_opcodes():
        if tag == "replace":
            pairs = zip(olds[old_start:old_end], news[new_start:new_end], strict=False)
            former |= {name: key for key, name in pairs if key not in new and name not in old}
    steps: dict[str, Data] = {}
    for name, step in new.items():
        steps[former.get(name, name)] = {**_spelled_out(step, STEP), "name": name} if name in former else step
    return steps


def _entries_difference(old: dict[str, Data], new: dict[str, Data], schema: MapOf) -> tuple[dict[str, Data], list[str]]:
    """Return the entries to write, and the names to remove."""
    if schema is STEPS:
        new = _under_old_names(old, new)
    entries: dict[str, Data] = {}
    staying = set()
    # New names go last. So from the first name that is new or out of order, all are written again.
    order_matters = not _are_rolls([key for key in new if fold(key) != "otherwise"])
    ahead = list(old)
    for key, value in new.items():
        if key not in ahead:
            ahead = [] if order_matters else ahead
            entries[key] = value
            continue
        difference, starts_afresh = _difference(old[key], value, schema.item)
        if difference != {}:
            entries[key] = difference
        if not starts_afresh:
            staying.add(key)
        if order_matters:
            ahead = [] if starts_afresh else ahead[ahead.index(key) + 1 :]
    return entries, [key for key in old if key not in staying]
