"""Evaluates one rule once. Each name is worked out when first read, and keeps its value from then on."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.nodes import Map, Text
from cards.dice.arithmetic import (
    ON_WHOLE_NUMBERS,
    OPERATIONS,
    apply,
    is_plain_roll,
    number,
    plain_odds,
    plain_set,
    reading_of,
    whole,
)
from cards.dice.dice_sets import (
    TOTAL,
    DiceReading,
    DiceSet,
    MixedSet,
    check_reading,
    one_die,
    reading_odds,
    split,
    total_odds,
)
from cards.dice.odds import Chances, Distribution, Unresolved, Value, evenly, mean_of
from cards.dice.parser import (
    READINGS,
    SUMMARIES,
    Call,
    Dice,
    DiceGroup,
    Expr,
    Name,
    Number,
    Word,
    parts_of,
    plain_sides,
    rolls,
    with_inner,
)
from cards.rules.engine.rolling import EveryResult, Resolver, RollStep
from cards.rules.model import QUALIFIER, Rule, Scope, Variable
from cards.rules.model import Given as Given

T = TypeVar("T")
# Keys of `known`, each paired with a folded name.
_READ_IN_SUMMARY = "input read in a summary"
_DEFINITION = "definition"


class _RolledDice(NamedTuple):
    """Dice on the table. Each new reading is drawn given the earlier ones, so all are of the one roll."""

    dice: DiceSet | MixedSet
    readings: tuple[DiceReading, ...] = ()
    figures: tuple[int, ...] = ()
    faces: tuple[int, ...] | None = None  # those that count, if each die was really rolled


class Evaluation(Scope):
    """One evaluation of a rule. `Scope` documents the methods that parts use."""

    def __init__(self, rule: Rule, resolver: Resolver, given: Given, caller: "Evaluation | None" = None) -> None:
        self.rule = rule
        self.resolver = resolver
        self.given = given
        self.caller = caller  # the evaluation of the rule that cites this one
        self.known: dict[Any, Any] = {}
        self.under_way: list[tuple[Rule, str]] = caller.under_way if caller else []  # names being worked out

    def get(self, name: str) -> Value:
        """Return the value of a name."""
        key = fold(name)
        if key not in self.known:
            self.known[key] = self._work_out(key)
        value: Value = self.known[key]
        return value

    def _work_out(self, key: str) -> Value:
        source = self.rule.sources.get(key)
        if source is None:
            if key in self.rule.game.ladder:
                return self.rule.game.ladder[key].value
            raise Unresolved
        if key in self.given and not source.rolled:
            return self.given[key]
        if key in self.rule.plain_numbers:
            return self.rule.plain_numbers[key]
        if source.options:
            caller = self.caller
            if caller and self.rule.takes_from(caller.rule, key) and (caller.rule, key) not in self.under_way:
                return caller.get(key)
            filled: Value = self.resolver.fill(source.options, source.default)
            return filled
        if key in self.rule.rerolled:
            self.rule.rerolled[key](self)
            if key in self.known:
                rolled: Value = self.known[key]
                return rolled
        self._begin(key, source)
        try:
            if self.resolver.exercising and source.possible:
                values = source.possible(self)
                if not values:
                    raise Unresolved
                any_value: Value = self.resolver.draw(evenly(values))
                return any_value
            if source.define:
                return self._read_value(key, source.define(self), TOTAL)
            assert source.resolve
            return source.resolve(self)
        finally:
            self.under_way.pop()

    def _begin(self, key: str, source: Variable) -> None:
        if (self.rule, key) in self.under_way:
            message = f"{quoted(source.name)} depends on itself. Give one link of the circle a figure of its own."
            raise Unresolved(message)
        if len(self.under_way) > limits.CHAIN:
            raise Unresolved(f"Values read values past the limit of {limits.CHAIN} deep. Shorten the chain.")
        self.under_way.append((self.rule, key))

    def value_of(self, text: Text) -> Value:
        """Work out a formula."""
        try:
            return self.evaluate(self.rule.meaning(text).expr)
        except Unresolved as error:
            locate(error, text)
            raise

    def read_as(self, kind: Callable[[Value], T], text: Text) -> T:
        """Work out a formula and convert it."""
        value = self.value_of(text)
        try:
            return kind(value)
        except Unresolved as error:
            locate(error, text)
            raise

    def evaluate(self, expr: Expr) -> Value:
        """Work out an expression. This is the checker's innermost loop, so types are compared directly."""
        if type(expr) is Name:
            return self.other(expr.rule).get(expr.name) if expr.rule else self.get(expr.name)
        if type(expr) is Number:
            return expr.value
        if type(expr) is Call:
            return self._call(expr)
        if type(expr) is Dice or type(expr) is DiceGroup:
            return self._read_dice(expr, TOTAL)
        assert isinstance(expr, Word)
        return expr.text

    def _call(self, call: Call) -> Value:
        name, args = call.name, call.args
        if name in OPERATIONS:
            if call.rolls and (odds := self._as_one_roll(call)) is not None:
                rolled: Value = self.resolver.draw(odds)
                return rolled
        elif name == "if":
            return self.evaluate(self.chosen_branch(call))
        elif name == "and":
            return all(number(self.evaluate(arg)) for arg in args)
        elif name == "or":
            return any(number(self.evaluate(arg)) for arg in args)
        elif name in SUMMARIES:
            return self._summary(name, args[0])
        elif name in READINGS:
            return self._read_dice(*reading_of(call, self.evaluate))
        elif name == "harder":
            return self.rule.game.harder(number(self.evaluate(args[0])), whole(self.evaluate(args[1])))
        if len(args) != 2:
            return apply(name, [self.evaluate(arg) for arg in args])
        first, second = self.evaluate(args[0]), self.evaluate(args[1])
        if type(first) is int and type(second) is int and name in ON_WHOLE_NUMBERS:
            result: Value = ON_WHOLE_NUMBERS[name](first, second)
            return result
        return apply(name, (first, second))

    def _as_one_roll(self, call: Call) -> Distribution | None:
        """Find the odds of an operation on dice, to draw it at once: `d6 + d6 + d6` is 16 totals, not 216 cases."""
        notes = call.__dict__  # hashing an expression for a cache would take as long as evaluating it
        if "odds" not in notes:
            notes["odds"] = plain_odds(call) if is_plain_roll(call) else None
            notes["fill names"] = _is_worth_filling(call)
        if self.resolver.shows_dice:
            return None
        if notes["odds"] is None and notes["fill names"]:
            return plain_odds(self._with_names_filled(call))
        odds: Distribution | None = notes["odds"]
        return odds

    def chosen_branch(self, expr: Expr) -> Expr:
        """Follow `a if condition else b` to the branch that holds."""
        while type(expr) is Call and expr.name == "if":
            condition, then, otherwise = expr.args
            expr = then if number(self.evaluate(condition)) else otherwise
        return expr

    def _with_names_filled(self, expr: Expr) -> Expr:
        """Work out all of an expression but its dice."""
        if is_plain_roll(expr):
            return expr
        if isinstance(expr, Dice):
            dice = self._dice_set(expr)
            return Dice(Number(dice.number), dice.sides, dice.modifiers)
        if isinstance(expr, DiceGroup):
            return with_inner(expr, self._plain_member)
        if rolls(expr):
            return with_inner(expr, self._with_names_filled)
        return Number(number(self.evaluate(expr)))

    def _plain_member(self, member: Expr) -> Expr:
        """Leave a member of a group as dice and numbers. One that is more than arithmetic on dice is rolled now."""
        member = self.chosen_branch(member)
        if is_plain_roll(member) or _is_arithmetic(member):
            return self._with_names_filled(member)
        return Number(number(self.evaluate(member)))

    def _set_of(self, dice: Dice | DiceGroup) -> DiceSet | MixedSet:
        return plain_set(self._with_names_filled(dice)) if isinstance(dice, DiceGroup) else self._dice_set(dice)

    def _dice_set(self, dice: Dice) -> DiceSet:
        count = whole(self.evaluate(dice.count))
        if isinstance(dice.sides, str):
            return DiceSet(count, dice.sides, dice.modifiers)
        return DiceSet(count, plain_sides(whole(self.evaluate(dice.sides))), dice.modifiers)

    def _roll(self, expr: Dice | DiceGroup) -> _RolledDice:
        if not self.resolver.shows_dice:
            return _RolledDice(self._set_of(expr))
        dice: DiceSet | MixedSet
        if isinstance(expr, DiceGroup):
            throws = [[whole(self.evaluate(member))] for member in expr.members]
            dice = MixedSet(tuple(map(evenly, throws)), expr.kept, expr.typed)
        else:
            dice = self._dice_set(expr)
            throws = [self._throws(dice) for _ in range(dice.number)]
        kept, dropped = split(throws, dice.kept)
        faces = [*map(_added_up, kept), *(f"({_added_up(die)})" for die in dropped)]
        self.tell(str(dice), ", ".join(faces) or "no dice")
        return _RolledDice(dice, faces=tuple(map(sum, kept)))

    def _throws(self, dice: DiceSet) -> list[int]:
        """Throw one die of a set, and again for as long as it explodes."""
        die = one_die(dice)
        throws = [self.resolver.draw(die.throw)]
        while throws[-1] in die.exploding:
            throws.append(self.resolver.draw(die.throw))
        return throws

    def _read(self, rolled: _RolledDice, reading: DiceReading) -> tuple[int, _RolledDice]:
        """Read dice in one more way. Return the figure, and the dice with that figure noted."""
        if rolled.faces is not None:
            check_reading(rolled.dice, reading)
            return reading.of(rolled.faces), rolled
        if reading in rolled.readings:
            return rolled.figures[rolled.readings.index(reading)], rolled
        readings = (*rolled.readings, reading)
        figure = self.resolver.draw(reading_odds(rolled.dice, readings)[rolled.figures])
        return figure, _RolledDice(rolled.dice, readings, (*rolled.figures, figure))

    def _read_dice(self, expr: Expr, reading: DiceReading) -> Value:
        """Read dice that are written out, or those of the value that `expr` names."""
        expr = self.chosen_branch(expr)
        if isinstance(expr, Dice | DiceGroup):
            return self._read(self._roll(expr), reading)[0]
        if isinstance(expr, Name):
            return self.owner_of(expr)._read_named_dice(fold(expr.name), reading)
        raise _no_dice(reading)

    def _read_named_dice(self, key: str, reading: DiceReading) -> Value:
        source = self.rule.sources.get(key)
        if source is None or source.define is None:
            raise _no_dice(reading)
        if key in self.rule.rerolled:
            self.rule.rerolled[key](self)
        self._begin(key, source)
        try:
            return self._read_value(key, source.define(self), reading)
        finally:
            self.under_way.pop()

    def _read_value(self, key: str, text: Text, reading: DiceReading) -> Value:
        """Work out a value, or read its dice in another way than by their total."""
        try:
            expr = self.rule.meaning(text).expr
            may_be_dice = type(expr) in (Dice, DiceGroup) or (type(expr) is Call and expr.name == "if")
            definition = (self.known.get((_DEFINITION, key)) or self._define(key, expr)) if may_be_dice else expr
            if isinstance(definition, _RolledDice):
                figure, self.known[_DEFINITION, key] = self._read(definition, reading)
                return figure
            if reading is TOTAL:
                return self.evaluate(definition)
            if isinstance(definition, Name):
                return self._read_dice(definition, reading)
        except Unresolved as error:
            locate(error, text)
            raise
        raise _no_dice(reading)

    def _define(self, key: str, expr: Expr) -> Expr | _RolledDice:
        """Settle which branch of a value's formula holds, and roll it if it is dice."""
        branch = self.chosen_branch(expr)
        if not isinstance(branch, Dice | DiceGroup):
            if branch is not expr:
                self.known[_DEFINITION, key] = branch
            return branch
        if key not in self.given:
            return self._roll(branch)
        dice, total = self._set_of(branch), self.given[key]
        if total not in total_odds(dice).outcomes:
            raise Unresolved(f"{dice} cannot roll {quoted(str(total))}. Give its total.")
        return _RolledDice(dice, (TOTAL,), (whole(total),))

    def owner_of(self, name: Name) -> "Evaluation":
        """Return the evaluation to which a name belongs: this one, unless it names another rule."""
        return self.other(name.rule) if name.rule else self

    def other(self, name: str) -> "Evaluation":
        """Return the evaluation of a rule that this one reads."""
        rule = self.rule.pack.find(name, self.rule)
        if rule is None:
            raise Unresolved
        if rule is self.rule:
            return self
        if rule in self.rule.rerolled:
            self.rule.rerolled[rule](self)
        if rule not in self.known:
            self.known[rule] = Evaluation(rule, self.resolver, self._given_to(rule), self)
        evaluation: Evaluation = self.known[rule]
        return evaluation

    def _qualified(self) -> dict[str, Value]:
        return {key: value for key, value in self.given.items() if QUALIFIER in key}

    def _given_to(self, rule: Rule) -> Given:
        """Pass on a character's figures to a rule that this one reads."""
        given = self._qualified()
        for key in rule.inputs if given else ():
            if rule.qualified(key) in given and not rule.takes_from(self.rule, key):
                given[key] = given[rule.qualified(key)]
        return given

    def again(self, changed: Given | None = None) -> "Evaluation":
        """Start another roll of the rule with the same inputs, but for those that are `changed`."""
        return Evaluation(self.rule, self.resolver, {**self.settled(), **(changed or {})}, self)

    def settled(self) -> Given:
        """Return what holds before any die is rolled."""
        sources = self.rule.sources
        given = {key: value for key, value in self.given.items() if key in sources and not sources[key].rolled}
        given |= self._qualified()
        if self.caller and not self.resolver.exercising:
            shared = [key for key in self.rule.inputs if self.rule.takes_from(self.caller.rule, key)]
            given |= {key: self.get(key) for key in shared}
        return given

    def over_all_rolls(self, read: Callable[[Scope], Any], key: Hashable) -> Chances:
        """Work out the chance of each thing that `read` can find."""
        given = self.settled()
        key = (key, tuple(given.items()))
        if key not in self.rule.summaries:
            inputs: set[str] = set()
            self.rule.summaries[key] = chances(self.rule, given, read, self, inputs), inputs
        found, inputs = self.rule.summaries[key]
        for name in inputs:
            self.known[_READ_IN_SUMMARY, name] = True
        return found

    def _summary(self, name: str, expr: Expr) -> Value:
        if name == "mean" and isinstance(expr, Name) and not expr.rule:
            source = self.rule.sources.get(fold(expr.name))
            if source and source.mean and (mean := source.mean(self)) is not None:
                return mean
        found = self.over_all_rolls(lambda scope: number(scope.evaluate(expr)), expr)
        if name == "chance":
            return 100 * sum((chance for value, chance in found.items() if value), Fraction(0))
        if name == "mean":
            return mean_of(found)
        ends = self.rule.open_ends(expr)
        if ends.above if name == "highest" else ends.below:
            raise Unresolved(f"It can go on without end, so it has no {name} result. Use mean(), or cap it with min().")
        extreme: Value = max(found) if name == "highest" else min(found)
        return extreme

    def inputs_read(self) -> list[str]:
        """List the folded names of the inputs on which its results rest so far."""
        return [key for key in self.rule.inputs if key in self.known or (_READ_IN_SUMMARY, key) in self.known]

    def snapshot(self) -> Hashable:
        """Record all that has been worked out and rolled so far, in this rule and those that it reads."""
        return tuple((key, value.snapshot() if isinstance(key, Rule) else value) for key, value in self.known.items())

    def restore(self, snapshot: Any) -> None:
        """Go back, or on, to what a snapshot recorded."""
        self.known = dict(snapshot)
        for key, value in snapshot:
            if isinstance(key, Rule):
                self.known[key] = Evaluation(key, self.resolver, self._given_to(key), self)
                self.known[key].restore(value)

    def tell(self, what: str, result: object, says: Map | None = None) -> None:
        """Note a step of a real roll. What a cited rule does on the way is left out."""
        if self.resolver.steps is not None and not self.caller:
            words = result if isinstance(result, str) else str(result)  # str() would drop a Text's role
            self.resolver.steps.append(RollStep(what, words, says))


def chances(
    rule: Rule,
    given: Given,
    read: Callable[[Evaluation], Any],
    within: Evaluation | None = None,
    inputs: set[str] | None = None,
) -> Chances:
    """Work out the exact chance of each thing that `read` can find.

    `within` is the evaluation that asks, so that a circle is noticed. The inputs that mattered are added
    to `inputs`.
    """
    resolver = EveryResult()

    def run() -> Any:
        evaluation = Evaluation(rule, resolver, given)
        if within:
            evaluation.under_way = within.under_way
        found = read(evaluation)
        if inputs is not None:
            inputs.update(evaluation.inputs_read())
        return found

    return resolver.chances(run)


def locate(error: Unresolved, text: Text) -> None:
    """Give a fault that has no place yet that of the formula in which it arose."""
    if error.message and not error.place.file:
        error.message = f"{quoted(text)} cannot be worked out. {error.message}"
        error.place = text.place


def _added_up(throws: list[int]) -> str:
    return "+".join(map(str, throws)).replace("+-", "-")


def _no_dice(reading: DiceReading) -> Unresolved:
    return Unresolved(
        f'{reading.kind}() looks at dice with nothing added: 4d6, {{d6,d8}}, or a value such as "dice: 4d6". '
        "Put those first inside its brackets, and any sum outside."
    )


def _is_worth_filling(call: Call) -> bool:
    """Tell whether an operation has dice with so many totals that they should be summed for each set of inputs."""
    dice = [part for part in parts_of(call) if isinstance(part, Dice)]
    sizes_vary = any(each.modifiers.explodes or not isinstance(each.sides, str) for each in dice)
    return len(dice) > 1 and sizes_vary and _is_arithmetic(call)


def _is_arithmetic(expr: Expr) -> bool:
    """Tell whether all that is done to the dice of an expression is to reckon with their totals."""
    return all(part.name in OPERATIONS for part in parts_of(expr) if isinstance(part, Call) and rolls(part))
