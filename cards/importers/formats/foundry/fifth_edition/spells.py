"""The subtitle and key figures of a spell of Foundry's fifth-edition system."""

from cards.base.names import capitalized, counted
from cards.importers.creatures import joined, phrase, spell_rank
from cards.importers.formats.foundry.fifth_edition.figures import (
    ActorFigures,
    UnknownFigure,
    codes_in,
    distance,
    fraction,
    game,
)
from cards.importers.records import JsonObject, whole_number
from cards.importers.vocabulary import spelled_out


def is_spell(item: JsonObject) -> bool:
    """Say whether an item is a spell of this system."""
    return item.text("type") == "spell" and item.text("system.school", "data.school") in game()["spell"]["schools"]


def spell_subtitle(system: JsonObject) -> str:
    """Return a line such as "Level 3 evocation"."""
    school = str(game()["spell"]["schools"][system.text("school")])
    return spell_rank(system.text("level"), school, phrase("ritual") if "ritual" in _properties(system) else "")


def spell_figures(system: JsonObject) -> list[tuple[str, str]]:
    """Return each figure's label and words."""
    words, properties = game()["spell"], _properties(system)
    duration = _span(_amount(system, "duration.value"), system.text("duration.units"))
    figures = {
        "time": _span(system.text("activation.value", "activation.cost") or "1", system.text("activation.type")),
        "range": _range(system),
        "area": _area(system),
        "components": joined(str(letter) for code, letter in words["components"].items() if code in properties),
        "duration": phrase("concentration", duration) if "concentration" in properties else duration,
        "trigger": system.words("activation.condition"),
        "materials": system.words("materials.value"),
    }
    return [(str(words["labels"][key]), capitalized(figure)) for key, figure in figures.items() if figure]


def _properties(system: JsonObject) -> list[str]:
    return codes_in(system.value("properties")) + codes_in(system.value("components"))


def _amount(system: JsonObject, *paths: str) -> str:
    """Return an amount that may grow with the slot, at the spell's own level."""
    try:
        return ActorFigures(JsonObject()).amount(system.text(*paths), {"item.level": system.number("level") or 0})
    except UnknownFigure:
        return phrase("special")


def _span(amount: str, code: str) -> str:
    """Return a time such as "10 minutes". A code such as "inst" takes no amount."""
    unit = str(game()["spell"]["times"].get(code, code))
    if spelled_out(unit) != unit or unit in ("", "special") or amount in ("", "0"):
        return spelled_out(unit)
    count = whole_number(amount)
    return counted(count, unit) if count else _with_unit(amount, f"{amount} {unit}")


def _range(system: JsonObject) -> str:
    units, amount = system.text("range.units"), _amount(system, "range.value")
    if units in game()["units"]:
        return _with_unit(amount, distance(amount, units))
    return system.words("range.special") or spelled_out(units).replace("none", "")


def _area(system: JsonObject) -> str:
    target = system.record("target.template", "target")
    shape, units = target.text("type"), target.text("units")
    if not shape or shape in game()["spell"]["no areas"] or units not in game()["units"]:
        return ""
    size = _amount(system, "target.template.size", "target.value")
    return _with_unit(size, f"{distance(size, units)} {shape}")


def _with_unit(amount: str, words: str) -> str:
    """Return the words for an amount, if it is a number that says something."""
    return words if fraction(amount) else amount.removeprefix("0")
