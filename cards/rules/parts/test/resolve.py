"""Resolves one test: its difficulty, its roll, and the outcome that comes up."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import cached_property, partial
from operator import methodcaller

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, in_role, text_at
from cards.base.problems import Problems
from cards.dice.arithmetic import number
from cards.dice.odds import Unresolved, Value, evenly, weighted
from cards.dice.parser import Expr, Name
from cards.rules.engine.evaluation import Evaluation
from cards.rules.engine.rolling import Resolver, Roller
from cards.rules.figures import PartFigure, value_figures
from cards.rules.formatting import format_plain
from cards.rules.model import Alternatives, Rule, Scope, Variable
from cards.rules.parts.test.difficulty import AS_TYPED, as_formula
from cards.rules.parts.test.way import BARE_CHANCE, JudgedRoll, Setting, Way, ways_of


class Test:
    """One test. `label` is its name under `tests`."""

    def __init__(self, node: Map, rule: Rule, problems: Problems, label: str = "") -> None:
        self.node = node
        self.rule = rule
        self.label = label
        ways = ways_of(rule.game, rule)
        by = node.get("by")
        if by and fold(by) not in ways:
            known = [way.name for way in ways.values()]
            problems.error(by.place, f"The pack has no way of testing called {quoted(by)}. {suggest(by, known)}")
        self._game_way = ways.get(fold(by or "")) or next(iter(ways.values()))
        if node.get("roll") and self._game_way.node is BARE_CHANCE:
            problems.error(node["roll"].place, 'Nothing says which rolls pass. Give the pack its "testing".')
        self.effects: dict[str, Map] = {fold(name): effect for name, effect in node.get("outcomes", {}).items()}
        wording, typed = self._game_way.node.get("difficulty", ""), node.get("difficulty")
        self.takes_words = wording == AS_TYPED
        self.wording: str = "" if self.takes_words else wording  # such as "DC {number}"
        self.difficulty: Text | None = as_formula(typed, wording, rule.game) if typed else None
        self.varies = fold(self.difficulty or "") == "varies"
        self.skill_key = rule.qualified(node.get("skill", ""))  # of its own figure, if other skills share its input
        self._possible_values: dict[str, list[Value]] = {}
        self._short_names: dict[str, Callable[[Scope], Value]] = {}

    @cached_property
    def way(self) -> Way:
        """How it resolves."""
        roll = self.node.get("roll")
        return self._game_way.with_roll(roll, self.rule) if roll else self._game_way

    def full_name(self, name: str) -> str:
        """Return a name with the test's own in front. Only a rule's first test answers to plain "outcome"."""
        return f"{self.label or 'test'} {name}"

    def sources(self) -> Iterable[Variable]:
        """The way's inputs and values, and `difficulty`, `outcome`, `passed`, `target` and `roll`."""
        way = self._game_way
        yield from way.inputs
        yield from self._difficulty_sources()
        outcomes = tuple(way.outcomes)
        own = [
            Variable("outcome", resolve=self.draw_outcome, possible=lambda _: outcomes, words=outcomes),
            Variable("passed", resolve=lambda scope: self.outcome(scope) in way.passing),
            Variable("target", resolve=self._target),
            Variable("roll", resolve=lambda scope: self._roll(scope).total, possible=self._totals, rolled=True),
        ]
        for name in way.values:
            own.append(Variable(name, resolve=partial(self._value, name), possible=partial(self._values, name)))
        for source in own:
            full = self.full_name(source.name)
            yield source._replace(name=full)
            resolve = self._short_names.setdefault(source.name, methodcaller("get", full))
            yield Variable(source.name, resolve=resolve, words=source.words, rolled=source.rolled)

    def skills(self) -> Iterable[tuple[str, str, bool]]:
        """The input that stands for its skill, if its way has one."""
        if key := self._game_way.skill_input:
            yield key, self.node.get("skill", ""), self.node.get("stat", True)

    def figures(self) -> Iterable[PartFigure]:
        """Its skill and difficulty, and the values of its outcomes."""
        if skill := self.node.get("skill"):
            yield PartFigure(self.full_name("skill"), [skill])
        if self.varies:
            yield PartFigure(self.full_name("difficulty"), [Text("varies")], is_label=True)
        else:
            of_rule = in_role(text_at("difficulty", self.node.place), "value")
            yield PartFigure(self.full_name("difficulty"), [self.difficulty or of_rule])
        for name, outcome in self.node.get("outcomes", {}).items():
            yield from value_figures(name, outcome, {fold(self.full_name("outcome")): name})

    def _difficulty_sources(self) -> Iterable[Variable]:
        if self.varies:
            values = [rung.value for rung in self.rule.game.ladder.values()] or [0]
            yield Variable("difficulty", evenly(values), min(values, key=abs))
        elif text := self.difficulty:
            for name in ("difficulty", self.full_name("difficulty")):
                yield Variable(name, define=lambda _: text, texts=(text,))
        else:
            yield Variable("difficulty", resolve=_no_difficulty)

    def outcome(self, scope: Scope) -> str:
        """Return the outcome that comes up."""
        outcome = scope.get(self.full_name("outcome"))
        return outcome if isinstance(outcome, str) else str(outcome)

    def total_rolled(self, scope: Scope) -> Value | None:
        """Return the total of its dice, if any have been rolled."""
        roll: JudgedRoll | None = scope.known.get((self, "roll"))
        return roll.total if roll else None

    def _given(self, name: str, scope: Scope) -> Value | None:
        """Return what the user gave for this test. A plain "roll" is the table's, if the rule has one."""
        if not scope.given:
            return None
        if fold(self.full_name(name)) in scope.given:
            return scope.given[fold(self.full_name(name))]
        is_ours = self.rule.sources[name].resolve is self._short_names[name]
        return scope.given.get(name) if is_ours else None

    @property
    def states_difficulty(self) -> bool:
        """Whether it has a difficulty, of its own or from its rule."""
        return bool(self.difficulty) or self.rule.sources["difficulty"].resolve is not _no_difficulty

    def difficulty_in(self, scope: Scope) -> Value:
        """Work out its difficulty."""
        has_own = self.difficulty and not self.varies and fold(self.difficulty) != "difficulty"
        return scope.get(self.full_name("difficulty") if has_own else "difficulty")

    def is_automatic(self, scope: Scope) -> bool:
        """Tell whether it is passed without a roll."""
        return fold(str(self.difficulty_in(scope))) == "automatic"

    def _target(self, scope: Scope) -> Value:
        if (given := self._given("target", scope)) is not None:
            return given
        text = self.way.node.get("target")
        if not text:
            return self.difficulty_in(scope)
        names = [key for key in self.way.names_read([text]) if key != "target"]
        return self.way.evaluation(self._setting(scope, names), scope.resolver).read_as(number, text)

    def supplied(self, key: str, scope: Scope) -> Value:
        """Work out a name that the way of testing reads."""
        if key == "target":
            return scope.get(self.full_name("target"))
        if self.skill_key in scope.given and key == self._game_way.skill_input:
            return scope.given[self.skill_key]
        return self.difficulty_in(scope) if key == "difficulty" else scope.get(key)

    def _setting(self, scope: Scope, names: list[str] | None = None) -> Setting:
        return tuple((key, self.supplied(key, scope)) for key in (self.way.reads if names is None else names))

    def draw_outcome(self, scope: Scope) -> Value:
        """Roll for the outcome, unless that was given or the test is automatic."""
        if (given := self._given("outcome", scope)) is not None:
            outcome = str(given)
        elif self.is_automatic(scope):
            outcome = min(self.way.passing, key=lambda name: "like" in self.way.outcomes[name])
        elif scope.resolver.steps is not None or self._given("roll", scope) is not None:
            outcome = self._roll_first(scope).outcome
        else:
            # A few outcomes are far fewer cases than every roll. The roll is drawn later, if it is read.
            outcome = scope.resolver.draw(self.way.judgements(self._setting(scope)).outcomes)
        scope.tell(self.label or "outcome", outcome, self.effect(outcome))
        return outcome

    def _roll_first(self, scope: Scope) -> JudgedRoll:
        """Really roll the dice, or take the total that was given, and judge that."""
        way, setting = self.way, self._setting(scope)
        total = self._given("roll", scope)
        roll: JudgedRoll
        if total is not None:
            matching = weighted(pair for pair in way.judgements(setting).rolls.weights if pair[0].total == total)
            if not matching.total:
                raise Unresolved(f"{way.node['roll']} cannot roll {quoted(format_plain(total))}.")
            roll = scope.resolver.draw(matching)
        elif way.plain_dice:
            roll = scope.resolver.draw(way.judgements(setting).rolls)
        else:
            roll = way.judge(way.evaluation(setting, _showing_dice(scope.resolver)))
        scope.known[self, "roll"] = roll
        what = f"{self.node.get('skill', 'test')}, {way.node['roll'] if way.plain_dice else 'total'}"
        if way.node.get("target") or "difficulty" in way.reads or "target" in way.reads:
            what += f" against {scope.get(self.full_name('target'))}"
        scope.tell(what, roll.total)
        return roll

    def _roll(self, scope: Scope) -> JudgedRoll:
        """Draw the roll from among those that give the outcome."""
        outcome = self.outcome(scope)
        if (self, "roll") not in scope.known:
            odds = None if self.is_automatic(scope) else self.way.judgements(self._setting(scope)).by_outcome[outcome]
            if odds is None or not odds.total:
                raise Unresolved("No die is rolled for this outcome, so nothing can be read from it.", self.node.place)
            scope.known[self, "roll"] = scope.resolver.draw(odds)
        roll: JudgedRoll = scope.known[self, "roll"]
        return roll

    def _value(self, name: Text, scope: Scope) -> Value:
        way, roll = self.way, self._roll(scope)
        setting = self._setting(scope)
        if name not in way.dice_values:
            return way.after_total(setting, roll.total).get(name)
        if not roll.dice_values:
            agreeing = [pair for pair in way.with_dice_values(setting).weights if pair[0][:2] == roll[:2]]
            roll = scope.known[self, "roll"] = scope.resolver.draw(weighted(agreeing))
        return roll.dice_values[way.dice_values.index(name)]

    def _totals(self, scope: Scope) -> list[Value]:
        """List every total that the dice can give."""
        if dice := self.way.plain_dice:
            return dice.outcomes
        rolls = self.way.judgements(self._setting(scope)).rolls.outcomes
        return list(dict.fromkeys(roll.total for roll in rolls))

    def _values(self, name: Text, _: Scope) -> list[Value]:
        """List all that one of the way's values can be, at the inputs' defaults."""
        if name not in self._possible_values:
            setting = self._setting(Evaluation(self.rule, Roller(seed=0), {}))
            way = self.way
            if name in way.dice_values:
                index = way.dice_values.index(name)
                values = [roll.dice_values[index] for roll in way.with_dice_values(setting).outcomes]
            else:
                rolls = way.judgements(setting).rolls.outcomes
                values = [way.after_total(setting, roll.total).get(name) for roll in rolls]
            self._possible_values[name] = list(dict.fromkeys(values))
        return self._possible_values[name]

    def row_of(self, outcome: str) -> str:
        """Find the outcome whose effect serves for this one: itself, or else the one that it is like."""
        node = self._game_way.outcomes.get(Text(outcome), Map())
        if fold(outcome) in self.effects or "like" not in node:
            return outcome
        return self._game_way.outcome_called(node["like"]) or outcome

    def effect(self, outcome: str) -> Map | None:
        """Find what the rule says of an outcome."""
        return self.effects.get(fold(self.row_of(outcome)))

    def alternatives(self) -> Iterable[Alternatives]:
        """Its outcomes."""
        yield Alternatives(list(self.effects.values()), lambda scope: filter(None, [self.effect(self.outcome(scope))]))

    def results(self) -> dict[str, Expr]:
        """The outcome."""
        return {f"{self.label} outcome".strip().lower(): Name(self.full_name("outcome"))}


def _no_difficulty(_: Scope) -> Value:
    return 0


def _showing_dice(resolver: Resolver) -> Resolver:
    """Get a resolver that makes the same rolls, and tells each die."""
    showing = copy(resolver)
    showing.shows_dice = True
    return showing
