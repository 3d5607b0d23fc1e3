"""`track`: ordered steps, and thresholds that say how far a total moves you along them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, map_at, text_at, without
from cards.base.problems import Problems
from cards.base.schema import MapOf, Record, Words
from cards.dice.arithmetic import number, same
from cards.dice.odds import Unresolved, Value, evenly
from cards.dice.parser import Expr, Name
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.entry_builder import EntryBuilder
from cards.rules.figures import PartFigure, value_figures
from cards.rules.inputs import typed_value
from cards.rules.model import Alternatives, Rule, Scope, Variable
from cards.rules.part import Part
from cards.rules.text_keys import BORROWS, INHERITS, SAYS

# The input `total`, unless the rule declares its own. This covers the damage rolls of most games.
_TOTALS = range(41)
_USUAL_TOTAL = 10


class _StepsSchema(MapOf):
    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """A step with a `name` keeps its place, and other rules still find it by its old one."""
        merged = super().merge(old, new, problems)
        steps = map_at((), merged.place)
        in_use = {fold(step.get("name") or key) for key, step in merged.items()}
        for key, step in merged.items():
            name = key
            if step.get("name"):
                name = text_at(step["name"], step["name"].place)
                name.former_names = tuple({*key.former_names, fold(key)} - in_use)
            if fold(name) in map(fold, steps):
                problems.error(name.place, f"Two steps are called {quoted(name)}. Give one another name.")
            steps[name] = without(step, ("name",)) if "name" in step else step
        return steps


STEP = Record("", "step", {**SAYS, "name": Words("A new name for an inherited step."), **INHERITS}, short="text")
STEPS = _StepsSchema("The steps, and what each does.", STEP, bare=True)


class Track(Part):
    """A track, such as one of wounds."""

    key = kind = "track"
    schema = Record(
        "Ordered steps, best first.",
        "track",
        {
            "steps": STEPS,
            "over": MapOf(
                "Thresholds, lowest first: a total over one moves so many steps, or to the step named.",
                Words(),
                same=lambda formula: "".join(formula.split()).casefold(),
                keys="formula",
            ),
            **BORROWS,
        },
    )

    def __init__(self, node: Map, rule: Rule, problems: Problems) -> None:
        super().__init__(node, rule, problems)
        self.names: list[Text] = list(node.get("steps", ()))
        self.over: list[tuple[Text, Text]] = list(node.get("over", {}).items())  # each threshold, with its move
        if len(self.names) < 2:
            problems.error(node.place, 'A track needs two steps or more. List them under "steps".')

    def steps(self) -> Sequence[Text]:
        """Its steps, best first."""
        return self.names

    def index(self, step: Value) -> int:
        """Find a step's position, from 0."""
        for index, name in enumerate(self.names):
            if same(name, str(step)):
                return index
        raise Unresolved(f"{quoted(self.rule.name)} has no step {quoted(str(step))}. {suggest(str(step), self.names)}")

    def moved(self, start: Value, down: int) -> Text:
        """Find the step that lies so many below another, stopping at the track's ends."""
        return self.names[max(0, min(len(self.names) - 1, self.index(start) + down))]

    def after(self, start: Value, total: Value, scope: Scope) -> Text:
        """Find where a total leaves you. The highest threshold that it is over counts."""
        for threshold, move in reversed(self.over):
            if number(total) > scope.read_as(number, threshold):
                return self._after_move(start, move)
        return self.moved(start, 0)

    def _after_move(self, start: Value, move: Text) -> Text:
        """Apply a threshold's move, which is a number of steps or a step's name."""
        steps = typed_value(move)
        try:
            return self.moved(start, steps) if isinstance(steps, int) else self.moved(move, 0)
        except Unresolved as error:
            raise Unresolved(error.message, move.place) from None

    def sources(self) -> Iterable[Variable]:
        """The inputs `start` and `total`, and the `step` that they lead to."""
        if self.names:
            words = tuple(self.names)
            yield Variable("start", evenly(words), words[0], words=words)
            yield Variable("total", evenly(_TOTALS), _USUAL_TOTAL, optional=not self.over)
            yield Variable("step", resolve=self._step, possible=lambda _: words, words=words)

    def _step(self, scope: Scope) -> Value:
        step = self.after(scope.get("start"), scope.get("total"), scope)
        scope.tell(self.rule.name, step, self.node["steps"][step])
        return step

    def alternatives(self) -> Iterable[Alternatives]:
        """Its steps."""
        steps = self.node.get("steps", {})
        yield Alternatives(list(steps.values()), lambda scope: [steps[self.moved(scope.get("step"), 0)]])

    def figures(self) -> Iterable[PartFigure]:
        """The values of each step."""
        for name, step in self.node.get("steps", {}).items():
            yield from value_figures(name, step, {"step": name})

    def results(self) -> dict[str, Expr]:
        """The step."""
        return {"step": Name("step")}

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Check the order of the thresholds, and try every total from every step."""
        if len(self.names) > 1:
            checker.every(self._check_order, self.node.place)
            checker.every(self._step, self.node.place)

    def _check_order(self, scope: Scope) -> None:
        distance = {move: self.index(self._after_move(self.names[0], move)) for _, move in self.over}
        for (lower, shorter), (higher, longer) in pairwise(self.over):
            is_higher = scope.read_as(number, higher) > scope.read_as(number, lower)
            if not is_higher or distance[longer] < distance[shorter]:
                raise Unresolved(
                    f"The thresholds are out of order: {quoted(higher)} must be higher than {quoted(lower)}, and "
                    "move at least as far. List them from the lowest up.",
                    higher.place,
                )

    def show(self, builder: EntryBuilder) -> None:
        """Write its steps, and its thresholds as boxes."""
        rows = []
        for name, step in self.node["steps"].items():
            effect = builder.at(known={"step": name}).account(step)
            rows.append(builder.row([builder.plain(name, bold=True), effect]))
        builder.ladder(rows)
        if self.over:
            builder.heading(builder.say("If the total is over"))
            boxes = [(builder.figure(over), builder.plain(_move_label(builder, move))) for over, move in self.over]
            builder.boxes(boxes)


def _move_label(builder: EntryBuilder, move: str) -> str:
    steps = typed_value(move)
    if isinstance(steps, str):
        return move
    return builder.say("1 step") if steps == 1 else builder.say("{count} steps", count=steps)


def track_of(rule: Rule | None) -> Track | None:
    """Find a rule's track, unless it has no steps."""
    track = Track.of(rule)
    return track if track and track.names else None
