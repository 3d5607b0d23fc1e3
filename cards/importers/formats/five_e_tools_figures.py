"""Puts into words the figures that 5etools keeps in parts and codes. The words may still hold its tags."""

import re
from collections.abc import Callable
from typing import Any

from cards.base.names import capitalized
from cards.importers.creatures import either, joined, phrase, with_detail
from cards.importers.records import JsonObject, strings_in
from cards.importers.secrets.keys import without_inner_secrets
from cards.importers.tables.record_rows import figure_in
from cards.importers.vocabulary import spelled_out, vocabulary

_GEAR_SOURCE = re.compile(r"\|\w*")  # as in "javelin|xphb"


def figure_of(thing: JsonObject, key: str) -> str:
    """Return the figure under a key, such as a creature's "ac" or a spell's "range"."""
    value = without_inner_secrets(thing.value(key), [])
    items = value if isinstance(value, list) else [value]
    read = _READERS.get(key, _qualified)
    parts = [read(item) if isinstance(item, JsonObject) else figure_in(item) for item in items]
    if key == "gear":
        parts = [_GEAR_SOURCE.sub("", part) for part in parts]
    if key in ("time", "duration"):
        return either(parts)
    # A condition holds only for its own part, as in "cold; piercing, slashing from plain weapons".
    has_groups = any(isinstance(item, JsonObject) and item.sequence(key) for item in items)
    return joined(parts, "; " if has_groups else ", ")


def what_it_is(creature: JsonObject) -> list[str]:
    """Return a creature's size, type, subtype and alignment."""
    size = either(_word("sizes", code) for code in strings_in(creature.value("size")))
    kind = creature.text("type", "type.type") or either(strings_in(creature.value("type.type.choose")))
    if swarm := creature.text("type.swarmsize"):
        kind = phrase("swarm", f"{_word('sizes', swarm)} {kind}")
    tags = (" ".join(reversed(list(strings_in(tag)))) for tag in creature.sequence("type.tags"))
    alignment = joined([creature.text("alignmentprefix"), _alignment(creature.sequence("alignment"))], " ")
    return [size, kind, joined(tags), alignment]


def spell_lists(casting: JsonObject) -> list[tuple[str, list[str]]]:
    """Return a caster's spells under labels such as "3/day each" and "Level 1 (4 slots)"."""
    lists = []
    for key, template in vocabulary()["5etools"]["spell lists"].items():
        if key in casting.sequence("hidden"):
            continue
        lists.append((str(template), casting.sequence(key)))
        for count, spells in casting.record(key).items():
            label = str(template).replace("$", count.removesuffix("e"))
            if isinstance(spells, JsonObject):
                slots = spells.text("slots") and phrase("slots", spells.text("slots"))
                label = with_detail(phrase("cantrips") if count == "0" else label, slots)
                spells = spells.sequence("spells")
            lists.append((f"{label} {phrase('each')}" if count.endswith("e") else label, spells))
    return [(label, names) for label, spells in lists if (names := _spell_names(spells))]


def _spell_names(spells: Any) -> list[str]:
    names = []
    for spell in spells if isinstance(spells, list) else ():
        if isinstance(spell, JsonObject) and not spell.value("hidden"):
            names.append(spell.text("entry"))
        elif isinstance(spell, str):
            names.append(spell)
    return names


def _word(table: str, code: str) -> str:
    return str(vocabulary()["5etools"][table].get(code, code))


def _alignment(codes: list[Any]) -> str:
    if choices := [choice for choice in codes if isinstance(choice, JsonObject)]:
        return either(choice.text("special") or _alignment(choice.sequence("alignment")) for choice in choices)
    letters = list(strings_in(codes))
    whole = " ".join(sorted(letters))
    if whole in vocabulary()["5etools"]["alignments"]:
        return _word("alignments", whole)
    return " ".join(_word("alignments", code) for code in letters)


def _qualified(value: JsonObject) -> str:
    """Read `{"resist": ["cold"], "note": "in water"}` and its like."""
    inner = next((key for key in value if key in vocabulary()["5etools"]["figures"]), "")
    if not (inner or value.text("special")):
        return figure_in(value)
    words = joined(
        [value.text("prenote"), value.text("special") or figure_of(value, inner), value.text("note", "condition")], " "
    )
    return with_detail(words, joined(strings_in(value.sequence("from"))))


def _counted(value: JsonObject) -> str:
    """Read hit points with their dice, or gear with its count."""
    figure = with_detail(value.text("average", "item"), value.text("formula", "quantity"))
    return value.text("special") or figure or figure_in(value)


def _speeds(value: JsonObject) -> str:
    others = value.record("alternate")
    ways = [*value.items(), *((way, speed) for way in others for speed in others.sequence(way))]
    speeds = []
    for way, speed in ways:
        condition = ""
        if isinstance(speed, JsonObject):
            condition = speed.text("condition")
            speed = speed.text("number")
        if isinstance(speed, str) and speed:
            speeds.append(joined([way.removeprefix("walk"), phrase("feet", speed), condition], " "))
        elif speed is True and way != "canHover":
            speeds.append(way)
    return joined(speeds)


def _bonuses(value: JsonObject) -> str:
    return joined(f"{capitalized(name)} {bonus}" for name, bonus in value.items() if isinstance(bonus, str))


def _challenge(value: JsonObject) -> str:
    others = joined(f"{key} {value.text(key)}" for key in ("lair", "coven") if value.text(key))
    return with_detail(value.text("cr"), others)


def _amount(value: JsonObject) -> str:
    """Read `{"number": 10, "unit": "minute"}` or `{"type": "feet", "amount": 30}`."""
    count, unit = value.text("number", "amount"), _word("units", value.text("unit", "type"))
    if count not in ("", "1") and not unit.endswith(("s", "feet")):
        unit += "s"
    words = f"{count} {unit}" if count else capitalized(unit)
    return joined([words.strip(), value.text("condition")])


def _range(value: JsonObject) -> str:
    shape, distance = value.text("type"), value.record("distance")
    if not distance:
        return capitalized(shape) or figure_in(value)
    if shape == "point":
        return _amount(distance)
    area = f"{distance.text('amount')}-{_word('one of', distance.text('type'))} {shape}"
    return with_detail(phrase("self"), area)


def _components(value: JsonObject) -> str:
    return joined(with_detail(key.upper(), value.text(key, f"{key}.text")) for key, given in value.items() if given)


def _duration(value: JsonObject) -> str:
    if length := value.record("duration"):
        if value.value("concentration"):
            return phrase("concentration", _amount(length))
        return phrase("up to", _amount(length)) if length.value("upto") else _amount(length)
    if ends := [_word("endings", end) for end in strings_in(value.sequence("ends"))]:
        return phrase("until", either(ends))
    return capitalized(spelled_out(value.text("type"))) or figure_in(value)


def _classes(value: JsonObject) -> str:
    return joined(each.text("name") for each in value.records("fromclasslist"))


_READERS: dict[str, Callable[[JsonObject], str]] = {
    "hp": _counted,
    "speed": _speeds,
    "save": _bonuses,
    "skill": _bonuses,
    "cr": _challenge,
    "gear": _counted,
    "time": _amount,
    "range": _range,
    "components": _components,
    "duration": _duration,
    "classes": _classes,
}
