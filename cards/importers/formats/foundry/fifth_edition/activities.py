"""What an item of Foundry's fifth-edition system does: its attacks, damage and saves, in a stat block's words."""

from html import escape
from typing import Any

from cards.importers.creatures import either, joined, phrase, signed
from cards.importers.formats.foundry.fifth_edition.figures import (
    ActorFigures,
    DiceSum,
    UnknownFigure,
    codes_in,
    distance,
    game,
    is_true,
)
from cards.importers.records import JsonObject, strings_in
from cards.importers.vocabulary import spelled_out

Damage = list[tuple[str, list[str]]]  # each part's formula, and its types


class Activity:
    """One thing that an item does. Its methods return HTML, or raise UnknownFigure."""

    def __init__(self, record: JsonObject, item: JsonObject, actor: ActorFigures) -> None:
        self.record, self.item, self.actor = record, item, actor
        self.system = item.record("system", "data")
        self.type = record.text("type")
        self.properties = codes_in(self.system.value("properties"))
        self._is_weapon = item.text("type") == "weapon"
        self._weapon_type = self.system.text("type.value", "weapontype")
        by_weapon = str(game()["weapons"].get(self._weapon_type, "melee"))
        self._distance = record.text("attack.type.value") or by_weapon
        by_item = "spell" if item.text("type") == "spell" else "weapon"
        self._means = record.text("attack.type.classification") or by_item
        self._is_of_2024 = (actor.system.text("source.rules") or self.system.text("source.rules")) == "2024"

    def setting(self, key: str) -> JsonObject:
        """Return its range, target, duration or activation. Unless it overrides them, an item's own count."""
        is_the_items = key in self.system and not is_true(self.record.value(f"{key}.override"))
        return (self.system if is_the_items else self.record).record(key)

    def to_hit(self) -> str:
        """Return the attack's bonus."""
        formulas = [self.record.text("attack.bonus")]
        if not is_true(self.record.value("attack.flat")):
            formulas += ["@mod", self._actors_bonus("attack"), self.system.text("magicalbonus")]
            if self.system.value("proficient") not in (False, "false", "0"):
                formulas.append("@prof")
        total = self.sum(*formulas)
        return f"+{total}" if total.dice else signed(total.bonus)

    def attack(self, is_extended: bool) -> str:
        """Return "+4 to hit", or the whole opening of an attack."""
        bonus = self.to_hit() if self._is_of_2024 else phrase("to hit", self.to_hit())
        if not is_extended:
            return bonus
        is_thrown = self._distance == "melee" and ("thr" in self.properties or self._has_reach_and_range())
        distances = either(["Melee", "Ranged"] if is_thrown else [self._distance.title()])
        if self._is_of_2024:
            kind, target = phrase("attack 2024", distances), ""
        else:
            kind, target = phrase("attack", f"{distances} {self._means.title()}"), self.target()
        return f"<em>{escape(kind)}</em> {escape(joined([bonus, self._reach(is_thrown), target]))}"

    def target(self) -> str:
        """Return whom it affects, as in "one creature"."""
        affects = self.setting("target").record("affects")
        count, code = affects.text("count"), affects.text("type")
        noun = str(game()["targets"].get(code, code))
        if not count:
            return ""
        count = str(self.actor.number(count))
        return f"{game()['numbers'].get(count, count)} {noun or phrase('target')}{'' if count == '1' else 's'}"

    def damage_parts(self, is_two_handed: bool = False) -> Damage:
        """Return the formula and types of each part of its damage or healing."""
        records = [self.record.record("healing")] if self.type == "heal" else self.record.records("damage.parts")
        parts = [(_formula_of(part), codes_in(part.value("types"))) for part in records]
        if self.type == "attack" and self.record.value("damage.includebase") not in (False, "false"):
            parts.insert(0, self._base_damage(is_two_handed))
        elif is_two_handed and parts:
            parts[0] = (self.system.text("damage.versatile"), parts[0][1])
        parts = [part for part in parts if part[0]]
        if parts and self.type == "attack":
            formula, types = parts[0]
            bonuses = [self._actors_bonus("damage"), self.system.text("magicalbonus")]
            parts[0] = (joined([formula, *bonuses], " + "), types)
        return parts

    def damage(self, parts: Damage, has_average: bool) -> list[str]:
        """Return each part, as in "9 (2d6 + 2) piercing"."""
        worded = []
        for formula, types in parts:
            total = self.sum(formula)
            amount = f"{total.average} ({total})" if has_average and total.dice else str(total)
            names = either([str(game()["damage types"].get(code, code)) for code in types])
            worded.append(escape(f"{amount} {names.title() if self._is_of_2024 else names}".strip()))
        return worded

    def save(self) -> str:
        """Return a save such as "DC 10 Constitution"."""
        abilities = either([spelled_out(code) for code in codes_in(self.record.value("save.ability"))])
        if not self.actor.system and self.record.text("save.dc.calculation") and abilities:
            return escape(abilities)  # the DC is that of whoever uses it
        return escape(f"{phrase('save', self.difficulty('save'))} {abilities}".strip())

    def difficulty(self, of: str) -> int:
        """Return the DC of its "save" or its "check"."""
        calculation = self.record.text(f"{of}.dc.calculation")
        if calculation not in ("", "flat"):
            return self.actor.value(f"abilities.{calculation}.dc")
        formula = self.record.text(f"{of}.dc.formula")
        total = self.sum(formula)
        if not formula or total.dice:
            raise UnknownFigure
        return total.bonus

    def sum(self, *formulas: str) -> DiceSum:
        """Add up formulas, which may use its own modifier and its item's level."""
        own = {"mod": self._modifier()} if any("@mod" in formula for formula in formulas) else {}
        if (level := self.system.number("level")) is not None:
            own["item.level"] = level
        return self.actor.sum(*formulas, own=own)

    def _modifier(self) -> int:
        chosen = self.record.text("attack.ability")
        if chosen:
            return 0 if chosen == "none" else self.actor.modifier(chosen)
        abilities = game()["attack abilities"]
        is_natural = self._weapon_type == "natural" and "activities" in self.system
        if self._is_weapon and ("fin" in self.properties or is_natural):
            return max(self.actor.modifier(str(ability)) for ability in abilities.values())
        if self._means == "spell":
            return self.actor.modifier("spell")
        if self.type != "attack" and not self._is_weapon:
            ability = self.record.text("save.dc.calculation") or "".join(codes_in(self.record.value("save.ability")))
            return self.actor.modifier(ability)
        return self.actor.modifier(str(abilities.get(self._distance, "")))

    def _has_reach_and_range(self) -> bool:
        """A natural weapon has no property that says so."""
        is_open = self._weapon_type == "natural" and not self.record.text("attack.type.value")
        return is_open and bool(self.system.number("range.reach") and self.system.number("range.value"))

    def _actors_bonus(self, to: str) -> str:
        codes = (code for code, kind in game()["action types"].items() if kind == [self._distance, self._means])
        return self.actor.system.text(f"bonuses.{next(codes, '')}.{to}")

    def _base_damage(self, is_two_handed: bool) -> tuple[str, list[str]]:
        base = self.system.record("damage.base")
        formula = _formula_of(base)
        if is_two_handed:
            formula = _formula_of(self.system.record("damage.versatile"), base)
        is_natural_spell = self._means == "spell" and self._weapon_type == "natural"
        if self._is_weapon and "@mod" not in formula and not is_natural_spell and self.sum(formula).dice:
            formula += " + @mod"
        return formula, codes_in(base.value("types"))

    def _reach(self, is_thrown: bool) -> str:
        span = self.setting("range")
        units = span.text("units")
        if units and units not in game()["units"]:
            return ""
        far = joined([span.text("value"), span.text("long")], "/").removesuffix("/0")
        near = span.text("reach")
        if not is_thrown and ("reach" not in span or not self._is_weapon):
            near = span.text("value")
        if not near and self._is_weapon:
            usual = float(game()["usual reach"].get(units or "ft", 0))
            near = f"{usual * (2 if 'rch' in self.properties else 1):g}"
        parts = []
        if near and self._distance == "melee":
            parts.append(phrase("reach", distance(near, units)))
        if far and (is_thrown or self._distance == "ranged"):
            parts.append(phrase("range", distance(far, units)))
        return either(parts)


def activities_of(item: JsonObject, actor: ActorFigures) -> list[Activity]:
    """Return what an item does, whichever version of the system wrote it."""
    system = item.record("system", "data")
    records = [each for each in system.record("activities").values() if isinstance(each, JsonObject)]
    records.sort(key=lambda record: record.number("sort") or 0)
    if "activities" not in system:
        records = _older_activities(system)
    return [Activity(record, item, actor) for record in records]


def _older_activities(system: JsonObject) -> list[JsonObject]:
    """Write an item's one action and its save as activities."""
    action = system.text("actiontype")
    parts = [[*strings_in(part), "", ""] for part in system.sequence("damage.parts")]
    parts = [part for part in parts if part[0]]
    damage = [{"custom": {"enabled": True, "formula": formula}, "types": [type]} for formula, type, *_ in parts]
    made: list[dict[str, object]] = []
    if action in game()["action types"]:
        attack = {
            "type": dict(zip(("value", "classification"), map(str, game()["action types"][action]), strict=True)),
            "ability": system.text("ability"),
            "bonus": system.text("attack.bonus", "attackbonus"),
            "flat": system.value("attack.flat"),
        }
        made.append({"type": "attack", "attack": attack, "damage": {"parts": damage, "includeBase": False}})
    if system.text("save.ability"):
        dc = {"calculation": system.text("save.scaling"), "formula": system.text("save.dc")}
        save = {"ability": system.text("save.ability"), "dc": dc}
        made.append({"type": "save", "save": save, "damage": {"parts": [] if made else damage}})
    if not made and system.text("activation.type"):
        made.append({"type": "damage", "damage": {"parts": damage}, "attack": {"ability": system.text("ability")}})
    return [_as_records(fields) for fields in made]


def _as_records(value: Any) -> Any:
    if isinstance(value, dict):
        return JsonObject({key: _as_records(inner) for key, inner in value.items()})
    return list(map(_as_records, value)) if isinstance(value, list) else value


def _formula_of(part: JsonObject, base: JsonObject | None = None) -> str:
    """A weapon in two hands rolls the next larger die than its `base`, unless it says otherwise."""
    if is_true(part.value("custom.enabled")):
        return part.text("custom.formula")
    count, sides = part.number("number"), part.number("denomination")
    if base and (usual := base.number("denomination")):
        count, sides = count or base.number("number"), sides or int(game()["larger die"].get(str(usual), usual))
    return joined([f"{count}d{sides}" if count and sides else "", part.text("bonus")], " + ")
