"""The subtitle and key figures of a spell of Foundry's fifth-edition system."""

from cards.base.names import capitalized, counted
from cards.importers.creatures import joined, with_detail
from cards.importers.formats.foundry.fifth_edition.figures import codes_in, distance, game
from cards.importers.records import JsonObject, whole_number
from cards.importers.vocabulary import spelled_out


def is_spell(item: JsonObject) -> bool:
    """Say whether an item is a spell of this system."""
    return item.text("type") == "spell" and item.text("system.school", "data.school") in game()["spell"]["schools"]


def spell_subtitle(system: JsonObject) -> str:
    """Return a line such as "Level 3 evocation"."""
    school, level = str(game()["spell"]["schools"][system.text("school")]), system.text("level")
    line = _phrase("cantrip", school) if level == "0" else f"{_phrase('level', level) if level else ''} {school}"
    return with_detail(capitalized(line.strip()), _phrase("ritual") if "ritual" in _properties(system) else "")


def spell_figures(system: JsonObject) -> list[tuple[str, str]]:
    """Return each figure's label and words."""
    words, properties = game()["spell"], _properties(system)
    time = system.text("activation.type")
    duration = system.text("duration.units")
    duration = _span(system.text("duration.value"), str(words["durations"].get(duration, duration)))
    figures = {
        "time": _span(system.text("activation.value", "activation.cost") or "1", str(words["times"].get(time, time))),
        "range": _range(system.record("range")),
        "area": _area(system.record("target.template", "target")),
        "components": joined(str(letter) for code, letter in words["components"].items() if code in properties),
        "duration": _phrase("concentration", duration) if "concentration" in properties else duration,
        "trigger": system.words("activation.condition"),
        "materials": system.words("materials.value"),
    }
    return [(str(words["labels"][key]), capitalized(figure)) for key, figure in figures.items() if figure]


def _phrase(key: str, figure: str = "") -> str:
    return str(game()["spell"]["phrases"][key]).replace("$", figure)


def _properties(system: JsonObject) -> list[str]:
    return codes_in(system.value("properties")) + codes_in(system.value("components"))


def _span(amount: str, unit: str) -> str:
    """Return a time such as "10 minutes". A code such as "inst" takes no amount."""
    if spelled_out(unit) != unit or unit in ("", "special") or amount in ("", "0"):
        return spelled_out(unit)
    count = whole_number(amount)
    return counted(count, unit) if count else f"{amount} {unit}"


def _range(stored: JsonObject) -> str:
    units, amount = stored.text("units"), stored.text("value")
    if units in game()["units"]:
        return distance(amount, units) if amount not in ("", "0") else ""
    return stored.words("special") or spelled_out(units).replace("none", "")


def _area(stored: JsonObject) -> str:
    shape, size = stored.text("type"), stored.text("size", "value")
    if not (shape and size and stored.text("units") in game()["units"]) or shape in game()["spell"]["no areas"]:
        return ""
    return f"{distance(size, stored.text('units'))} {shape}"
