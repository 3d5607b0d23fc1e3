"""An actor of Foundry's fifth-edition system, as the figures and features of a stat block."""

from cards.base.names import capitalized, quoted
from cards.importers import creatures
from cards.importers.creatures import either, joined, phrase, signed, with_detail
from cards.importers.draft import DraftRule
from cards.importers.formats.foundry.fifth_edition.features import ActorFeatures
from cards.importers.formats.foundry.fifth_edition.figures import (
    ActorFigures,
    UnknownFigure,
    codes_in,
    distance,
    fraction,
    game,
    is_true,
)
from cards.importers.formats.foundry.tables import FoundryText
from cards.importers.records import JsonObject
from cards.importers.text.markup import literal, paragraphs
from cards.importers.vocabulary import spelled_out, vocabulary


def is_creature(record: JsonObject) -> bool:
    """Say whether a document is an actor of this system: it has a score for each of the abilities."""
    system = record.record("system", "data")
    scores = (system.text(f"abilities.{ability}.value") for ability in vocabulary()["creature"]["abilities"])
    is_foreign = any(system.value(path) for path in game()["of other editions"])
    return record.text("type") in ("npc", "character") and all(scores) and not is_foreign


def creature_of(document: JsonObject, text: FoundryText) -> DraftRule:
    """Return an actor's one rule, with its features on it."""
    actor = ActorFigures(document)
    system, name, report = actor.system, document.words("name"), text.source.report
    features = ActorFeatures(actor, text)
    workings = {"ac": _armour_class, "hp": _hit_points, "speed": _speed, "initiative": _initiative}
    workings |= {"saves": _saves, "skills": _skills, "senses": _senses, "languages": _languages}
    figures = {str(key): system.text(f"abilities.{key}.value") for key in vocabulary()["creature"]["abilities"]}
    figures |= {str(key): _trait(system.record(f"traits.{code}")) for key, code in game()["traits"].items()}
    figures |= {"cr": system.text("details.cr"), "level": str(actor.level or "")}
    for key, working in workings.items():
        try:
            figures[key] = working(actor)
        except UnknownFigure:
            label = quoted(creatures.label_of_figure(key))
            report.warning(document.place, f"{label} cannot be worked out from the file. Type it in the pack.")
    worn = figures.get("ac", "")
    figures["gear"] = joined(name for name in features.gear if name.lower() not in worn)
    if _has_effects(actor):
        message = "Active effects change this actor's figures during play, and are not counted. Compare with its sheet."
        report.warning(document.place, message)
    markup = {key: literal(figure) for key, figure in figures.items()}
    block = creatures.StatBlock(document.place, name, markup, features.groups, *_what_it_is(system))
    return creatures.creature_rule(block)._replace(gm=paragraphs(*features.secrets), secret=features.are_secret)


def _what_it_is(system: JsonObject) -> tuple[str, str, str, str]:
    """Return its size, type, subtype and alignment."""
    sizes, kind = game()["sizes"], system.record("details.type")
    size = str(sizes.get(system.text("traits.size"), ""))
    type = system.words("details.type.value", "details.type")
    if type == "custom":
        type = kind.words("custom")
    if swarm := kind.text("swarm"):
        type = phrase("swarm", f"{sizes.get(swarm, swarm)} {type}")
    return size, type, kind.words("subtype"), system.words("details.alignment")


def _armour_class(actor: ActorFigures) -> str:
    stored = actor.system.record("attributes.ac")
    way = stored.text("calc")
    if not way and stored.text("value"):
        return stored.text("value")
    worn = {}
    for item in actor.items:
        system = item.record("system", "data")
        if item.text("type") == "equipment" and is_true(system.value("equipped")):
            type = system.text("type.value", "armor.type")
            worn["body" if type in game()["body armour"] else type] = (item.words("name"), type, system)
    own = {"armor": int(game()["unarmoured"]), "dex": actor.modifier("dex")}
    sources = [phrase("natural")] if way == "natural" else []
    if "body" in worn and way in ("default", "custom"):
        name, type, armour = worn["body"]
        own["armor"] = _protection(armour, actor)
        most = armour.number("armor.dex")
        own["dex"] = 0 if type == "heavy" else min(own["dex"], own["dex"] if most is None else most)
        sources.append(name.lower())
    own |= {f"attributes.ac.{key}": value for key, value in own.items()}
    if (flat := stored.number("flat")) is not None:
        own["flat"] = flat
    formula = stored.text("formula") if way == "custom" else str(game()["armour class"].get(way, ""))
    if not formula:
        raise UnknownFigure
    total = actor.number(formula, own=own)
    is_unarmoured = total == int(game()["unarmoured"]) + own["dex"]
    if way == "natural" and (is_unarmoured or actor.system.text("source.rules") == "2024"):
        sources = []  # the system's own monsters have "natural" also where their books name no armour
    if "shield" in worn and way != "flat":
        name, _, shield = worn["shield"]
        total += _protection(shield, actor)
        sources.append(name.lower())
    return with_detail(str(total), joined(sources))


def _protection(armour: JsonObject, actor: ActorFigures) -> int:
    return actor.number(armour.text("armor.value"), armour.text("armor.magicalbonus"))


def _hit_points(actor: ActorFigures) -> str:
    points = actor.system.record("attributes.hp")
    if not points.text("max"):
        raise UnknownFigure
    return with_detail(points.text("max"), points.words("formula"))


def _speed(actor: ActorFigures) -> str:
    movement = actor.system.record("attributes.movement")
    if not movement:
        return joined([actor.system.words("attributes.speed.value"), actor.system.words("attributes.speed.special")])
    speeds = []
    for key, words in game()["speeds"].items():
        amount = movement.text(key, f"speeds.{key}")
        if amount and (amount != "0" or key == "walk"):
            hover = phrase("hover") if key == "fly" and is_true(movement.value("hover")) else ""
            speed = distance(actor.amount(amount), movement.text("units"))
            speeds.append(with_detail(str(words).replace("$", speed), hover))
    if not speeds:
        raise UnknownFigure
    return joined([*speeds, movement.words("special")])


def _initiative(actor: ActorFigures) -> str:
    """Return its bonus, unless that is only the usual ability's."""
    if actor.system.text("attributes.init.bonus") in ("", "0"):
        return ""
    return signed(actor.value("attributes.init.total"))


def _saves(actor: ActorFigures) -> str:
    bonuses = {ability: actor.value(f"abilities.{ability}.save") for ability in vocabulary()["creature"]["abilities"]}
    better = (ability for ability, bonus in bonuses.items() if bonus != actor.modifier(ability))
    return joined(f"{ability.title()} {signed(bonuses[ability])}" for ability in better)


def _skills(actor: ActorFigures) -> str:
    skills = actor.system.record("skills")
    bonuses = []
    for code in skills:
        if fraction(skills.text(f"{code}.value")) or skills.text(f"{code}.bonuses.check"):
            bonus = actor.value(f"skills.{code}.total")
            bonuses.append(f"{spelled_out(code)} {signed(bonus)}")
    return joined(sorted(bonuses))


def _senses(actor: ActorFigures) -> str:
    stored = actor.system.record("attributes.senses")
    senses = [actor.system.words("traits.senses")]
    for key in game()["senses"]:
        amount = stored.text(key, f"ranges.{key}")
        if amount not in ("", "0"):
            senses.append(f"{key} {distance(amount, stored.text('units'))}")
    senses.append(stored.words("special"))
    skill = f"skills.{game()['passive skill']}"
    if actor.system.text(f"{skill}.ability"):
        senses.append(phrase("passive", actor.value(f"{skill}.passive")))
    return joined(senses)


def _languages(actor: ActorFigures) -> str:
    stored = actor.system.record("traits.languages")
    codes = [code for code in codes_in(stored.value("value")) if code != "custom"]
    languages = [str(game()["languages"].get(code, capitalized(code))) for code in codes]
    languages.append(stored.words("custom"))
    ways = stored.record("communication")
    for way in ways:
        if ways.number(f"{way}.value"):
            languages.append(f"{way} {distance(ways.text(f'{way}.value'), ways.text(f'{way}.units'))}")
    return joined(languages)


def _trait(stored: JsonObject) -> str:
    """Return a list of damage types or conditions, with the weapons that get past it."""
    codes = [code for code in codes_in(stored.value("value")) if code != "custom"]
    bypasses = [str(game()["bypasses"].get(code, code)) for code in codes_in(stored.value("bypasses"))]
    if "physical" in codes:  # older versions' one code for all three types
        codes = [*(code for code in codes if code != "physical"), *map(str, game()["physical damage"])]
        bypasses = [str(game()["bypasses"]["mgc"])]
    physical = [code for code in codes if bypasses and code in game()["physical damage"]]
    parts = [joined(code for code in codes if code not in physical)]
    if physical:
        parts.append(f"{phrase('bypass', joined(physical))} {either(bypasses)}")
    return joined([*parts, stored.words("custom")], "; ")


def _has_effects(actor: ActorFigures) -> bool:
    effects = actor.actor.records("effects")
    for item in actor.items:
        if item.text("type") != "spell":
            effects += [effect for effect in item.records("effects") if is_true(effect.value("transfer"))]
    active = (effect for effect in effects if not is_true(effect.value("disabled")))
    return any(effect.sequence("changes", "system.changes") for effect in active)
