"""What a pack declares for all its rules: dice, symbols, difficulty ladder, ways to test, glossary and kinds."""

from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.nodes import Map, Node, Text, map_at
from cards.base.problems import Problems
from cards.base.schema import Count, Flag, ListOf, MapOf, Record, Schema, Words
from cards.dice.odds import Unresolved
from cards.rules.effects import FOOTNOTES
from cards.rules.inputs import INPUTS, typed_value
from cards.rules.layout_format import LAYOUT_NAME

ICON = Words("A built-in icon's name, or a picture in the pack's folder.", "icon")
COLOR = Words('A colour, such as teal or "#8b1d24".', "color")
BACK = Words("A picture for the back of the card.", "file")
_MEANING = Words("What it means, for the legend.", "prose")


class _LadderSchema(MapOf):
    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """A new step goes where its figure puts it, in place of any that has the same figure."""
        merged = super().merge(old, new, problems)
        figures = {name: figure for name, typed in merged.items() if isinstance(figure := typed_value(typed), int)}
        if len(old or ()) < 2 or len(figures) < len(merged):
            return merged
        names = list(old)
        direction = figures[names[1]] - figures[names[0]]  # harder is lower in some games, and higher in others
        for added in list(merged)[len(old) :]:
            names = [name for name in names if name not in old or figures[name] != figures[added]]
            easier = [name for name in names if (figures[added] - figures[name]) * direction >= 0]
            names.insert(len(easier), added)
        return map_at(((name, merged[name]) for name in names), merged.place)


class _TestingSchema(MapOf):
    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """A lone name is meant for `rolls`."""
        if isinstance(node, Text) and node:
            problems.error(node.place, f"To name a ready-made way to roll, write {quoted(f'rolls: {node}')}.")
            return None
        return super().conform(node, label, problems)


class _OutcomesSchema(MapOf):
    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """A new outcome goes before the inherited one that is named after it, or else before one with no `when`."""
        merged = super().merge(old, new, problems)
        names, written = list(old or ()), list(map(fold, new))
        for added in list(merged)[len(names) :]:
            later = written[written.index(fold(added)) :]
            stops = (at for at, name in enumerate(names) if fold(name) in later or not merged[name].get("when"))
            names.insert(next(stops, len(names)) if old else len(names), added)
        return map_at(((name, merged[name]) for name in names), merged.place)


GAME: dict[str, Schema] = {
    "symbols": MapOf(
        "Symbols that texts cite in braces and that dice show.",
        Record(
            "",
            "symbol",
            {
                "icon": ICON,
                "color": COLOR,
                "text": _MEANING,
                "cancels": Words("The symbol that it cancels, one for one."),
                "counts": Words("The symbol that it also counts as."),
                "explodes": Flag("Whether it adds one more of its die."),
            },
            short="icon",
        ),
    ),
    "dice": MapOf(
        "Dice with symbols on their faces.",
        Record(
            "",
            "die",
            {
                "faces": MapOf('How many faces show what: "success + boon", "2 success", "blank".', Count("", 1, 100)),
                "color": COLOR,
                "aliases": ListOf("Other names, such as black. A table's column of that name draws the die.", Words()),
                "letter": Words("A letter drawn on it, to tell it apart without colour."),
                "icon": ICON,
                "text": _MEANING,
            },
        ),
    ),
    "ladder": _LadderSchema("The named difficulties, easiest first, each with its modifier.", Words()),
    "testing": _TestingSchema(
        "The ways in which tests resolve. The first is the usual one.",
        Record(
            "",
            "way of testing",
            {
                "roll": Words("The dice: a formula that may read the inputs and values.", "formula"),
                "label": Words("How the dice print, if not as rulecards words them."),
                "difficulty": Words('How a difficulty prints, such as "DC {number}". It allows any number.'),
                "inputs": INPUTS,
                "target": Words(
                    'What the roll is judged against: a formula of the inputs and "difficulty".', "formula"
                ),
                "values": MapOf(
                    'Dice, and formulas of "roll" and "target", that rules may read.', Words("", "formula")
                ),
                "natural": MapOf(
                    "Faces of the die that move the outcome, each with its steps: 20: +1. List outcomes best first.",
                    Words(),
                    same=str,
                ),
                "outcomes": _OutcomesSchema(
                    "The outcomes. The first whose condition holds is the result.",
                    Record(
                        "",
                        "possible outcome",
                        {
                            "when": Words("Its condition. Without one it takes every roll that is left.", "formula"),
                            "label": Words("How its condition prints, if not as rulecards words it."),
                            "passes": Flag("Whether the test is passed."),
                            "like": Words("The outcome whose effect it has where a rule gives it none."),
                        },
                        short="when",
                    ),
                ),
            },
        ),
    ),
    "glossary": MapOf("Terms and their meanings. A sheet prints those that it uses.", Words("", "prose")),
    "footnotes": FOOTNOTES,
    "kinds": MapOf(
        "The look and the copies of each kind of rule.",
        Record(
            "",
            "kind",
            {
                "name": Words("How the kind prints."),
                "icon": ICON,
                "color": COLOR,
                "back": BACK,
                "layout": LAYOUT_NAME,
                "copies": Count("How many cards of each rule that does not say.", 0, limits.COPIES),
            },
        ),
    ),
}


class Rung(NamedTuple):
    """One named difficulty of the ladder."""

    name: Text
    value: int
    typed: Text


class Game:
    """What a pack declares for its rules. A rule keeps the game of its own pack, wherever it is used."""

    def __init__(self, name: str, tree: Map) -> None:
        self.name = name
        self.tree = tree
        self.memory: dict[Any, Any] = {}  # what parts work out once for the whole game

    def named(self, key: str) -> dict[str, tuple[Text, Any]]:
        """Return the entries under a key such as "dice", each with its spelling, by folded name."""
        if key not in self.memory:
            self.memory[key] = {fold(name): (name, item) for name, item in self.tree.get(key, {}).items()}
        named: dict[str, tuple[Text, Any]] = self.memory[key]
        return named

    @cached_property
    def ladder(self) -> dict[str, Rung]:
        """The difficulties that have a whole number, easiest first, by folded name."""
        rungs = {}
        for name, typed in self.tree.get("ladder", {}).items():
            value = typed_value(typed)
            if isinstance(value, int):
                rungs[fold(name)] = Rung(name, value, typed)
        return rungs

    @cached_property
    def ladder_has_signs(self) -> bool:
        """Whether its difficulties are modifiers, such as +10, and not numbers to reach."""
        return any("+" in rung.typed for rung in self.ladder.values())

    @cached_property
    def footnotes(self) -> dict[str, Text]:
        """The footnotes that any rule may point to, by folded name."""
        return {fold(name): text for name, text in self.tree.get("footnotes", {}).items()}

    def rung(self, value: object) -> Rung | None:
        """Find the difficulty that has this number."""
        return next((rung for rung in self.ladder.values() if rung.value == value), None)

    def harder(self, difficulty: int | Fraction, steps: int) -> int:
        """Go so many steps down the ladder, stopping at its ends."""
        values = [rung.value for rung in self.ladder.values()]
        if difficulty not in values:
            remedy = 'Use a step of the pack\'s "ladder".'
            raise Unresolved(f"harder() starts from {difficulty}, which is not on the ladder. {remedy}")
        index = values.index(int(difficulty)) + steps
        return values[max(0, min(len(values) - 1, index))]
