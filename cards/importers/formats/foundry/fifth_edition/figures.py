"""Works out the figures that Foundry's fifth-edition system does not store: modifiers, bonuses and difficulties."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from cards.importers.creatures import modifier_of
from cards.importers.records import JsonObject, strings_in, whole_number
from cards.importers.vocabulary import vocabulary

_REFERENCE = re.compile(r"@([\w.]*\w)")
_FLAVOR = re.compile(r"\[[^\[\]]*\]")
_TERM = re.compile(r"([-+]*)(?:([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,6})(?:\*(-?[0-9]{1,6}))?)(?=[-+]|$)")
_NUMBER = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,3}|/[1-9])?")
_LONGEST_FORMULA = 200


class UnknownFigure(Exception):
    """The file does not have all that a figure is worked out from."""


class DiceSum(NamedTuple):
    """Dice, each as a count and its sides, and a number to add."""

    dice: tuple[tuple[int, int], ...]
    bonus: int

    def __str__(self) -> str:
        terms = [f"{count}d{sides}" for count, sides in self.dice]
        if self.bonus or not terms:
            terms.append(str(self.bonus))
        return " + ".join(terms).replace("+ -", "− ")

    @property
    def average(self) -> int:
        """The mean, rounded down as stat blocks give it."""
        return sum(count * (sides + 1) for count, sides in self.dice) // 2 + self.bonus


def game() -> Any:
    """Return the system's tables and words."""
    return vocabulary()["fifth edition"]


def phrase(key: str, figure: object = "") -> str:
    """Return one of the system's phrases, with a figure in it."""
    return str(game()["phrases"][key]).replace("$", str(figure))


def is_true(value: object) -> bool:
    """YAML's values are read as they are typed."""
    return value in (True, "true", "1")


def fraction(text: str) -> Fraction | None:
    """Return a number such as "0.5" or "1/8"."""
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def codes_in(value: object) -> list[str]:
    """Return the codes of a set, which older versions keep as a mapping of each to true or false."""
    if isinstance(value, JsonObject):
        return [key for key, is_set in value.items() if is_true(is_set)]
    return [code for code in strings_in(value) if code]


def distance(amount: str, units: str) -> str:
    """Return a distance such as "30 ft.". With no units, the system takes the first that it knows."""
    known = game()["units"]
    return f"{amount} {known.get(units or next(iter(known)), units)}"


class ActorFigures:
    """An actor's figures. For an item that belongs to nobody the actor is empty, and none is known."""

    def __init__(self, actor: JsonObject) -> None:
        self.actor = actor
        self.system = actor.record("system", "data")
        self.items = sorted(actor.records("items"), key=lambda item: item.number("sort") or 0)

    @cached_property
    def level(self) -> int:
        """The sum of a character's levels in all classes."""
        classes = (item for item in self.items if item.text("type") == "class")
        return sum(item.number("system.levels", "data.levels") or 0 for item in classes)

    def proficiency(self) -> int:
        """Return the proficiency bonus."""
        challenge = fraction(self.system.text("details.cr"))
        if challenge is None and not self.level:
            raise UnknownFigure
        rank = max(challenge or 0, self.level)
        return max(int(bonus) for least, bonus in game()["proficiency"].items() if int(least) <= rank)

    def modifier(self, ability: str) -> int:
        """Return the modifier of an ability, or of the one that the actor casts spells with."""
        if ability in ("spellcasting", "spell"):
            ability = self.system.text("attributes.spellcasting")
        score = self.system.number(f"abilities.{ability}.value")
        if score is None:
            raise UnknownFigure
        return modifier_of(score)

    def number(self, *formulas: str, own: Mapping[str, int] = {}) -> int:
        """Add up formulas that have no dice."""
        total = self.sum(*formulas, own=own)
        if total.dice:
            raise UnknownFigure
        return total.bonus

    def sum(self, *formulas: str, own: Mapping[str, int] = {}) -> DiceSum:
        """Add up formulas such as "2d6 + @mod". `own` has the values that are not the actor's."""

        def value(reference: re.Match[str]) -> str:
            return str(own[reference[1]] if reference[1] in own else self.value(reference[1]))

        formula = "+".join(filter(None, formulas))
        if len(formula) > _LONGEST_FORMULA:
            raise UnknownFigure
        formula = "".join(_REFERENCE.sub(value, _FLAVOR.sub("", formula)).split())
        dice = []
        bonus = position = 0
        while position < len(formula):
            term = _TERM.match(formula, position)
            if not term:
                raise UnknownFigure
            signs, count, sides, number, factor = term.groups()
            sign = (-1) ** signs.count("-")
            if sides:
                dice.append((sign * int(count or 1), int(sides)))
            else:
                bonus += sign * int(number) * int(factor or 1)
            position = term.end()
        return DiceSum(tuple(dice), bonus)

    def value(self, path: str) -> int:
        """Return what a formula means by a path such as "abilities.str.mod"."""
        match path.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return self.proficiency()
            case ["abilities", ability, "mod"]:
                return self.modifier(ability)
            case ["abilities", ability, "dc"]:
                return self.number(str(game()["difficulty"]).replace("$", ability), self._plain("bonuses.spell.dc"))
            case ["attributes", "spelldc"] | ["attributes", "spell", "dc"]:
                return self.value("abilities.spell.dc")
            case ["attributes", "spellmod"] | ["attributes", "spell", "mod"]:
                return self.modifier("spell")
            case ["attributes", "spell", "attack"]:
                return self.modifier("spell") + self.proficiency()
            case ["skills", skill, "total"]:
                return self.skill(skill)
            case ["skills", skill, "passive"]:
                return (
                    int(game()["passive"]["base"]) + self.skill(skill) + self._bonus(f"skills.{skill}.bonuses.passive")
                )
        stored = whole_number(self.system.text(path))
        if stored is None:
            raise UnknownFigure
        return stored

    def skill(self, code: str) -> int:
        """Return the bonus to a skill's checks."""
        ability = self.system.text(f"skills.{code}.ability")
        bonuses = [f"skills.{code}.bonuses.check", f"abilities.{ability}.bonuses.check"]
        bonuses += ["bonuses.abilities.check", "bonuses.abilities.skill"]
        return self.modifier(ability) + self._trained(f"skills.{code}.value") + sum(map(self._bonus, bonuses))

    def save(self, ability: str) -> int:
        """Return the bonus to an ability's saves."""
        bonus = self._bonus(f"abilities.{ability}.bonuses.save") + self._bonus("bonuses.abilities.save")
        return self.modifier(ability) + self._trained(f"abilities.{ability}.proficient") + bonus

    def _trained(self, path: str) -> int:
        times = fraction(self.system.text(path))
        return int(times * self.proficiency()) if times else 0

    def _bonus(self, path: str) -> int:
        return self.number(self._plain(path))

    def _plain(self, path: str) -> str:
        """A bonus that is worked out from other bonuses could go round in a circle."""
        formula = self.system.text(path)
        if any(not name.endswith(("mod", "prof")) for name in _REFERENCE.findall(formula)):
            raise UnknownFigure
        return formula
