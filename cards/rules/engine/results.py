"""What a rule can come to: the exact odds of each of its results, or one roll of it, step by step."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from cards.base import limits
from cards.base.names import fold
from cards.base.nodes import texts_in
from cards.dice.modifiers import Modifiers
from cards.dice.odds import Chances, TooLarge, Value
from cards.dice.parser import (
    READINGS,
    SUMMARIES,
    Call,
    Dice,
    DiceGroup,
    Expr,
    Name,
    calls_in,
    names_in,
    parts_of,
    rolls,
)
from cards.rules.engine.evaluation import Evaluation, chances
from cards.rules.engine.rolling import Roller, RollStep
from cards.rules.formatting import format_plain, style_of
from cards.rules.model import Given, Missing, Rule, Scope, Variable
from cards.rules.part import Part


class Result(NamedTuple):
    """The odds of one thing that a rule can come to."""

    label: str
    expr: Expr
    chances: Chances  # in the rule's own order
    inputs: tuple[str, ...]  # the folded names of those that it read
    cases: int = 1  # how many rolls were tried to find its odds


class RolledRule(NamedTuple):
    """One real roll of one rule."""

    scope: Scope
    steps: list[RollStep]
    results: dict[str, Value]


def results_of(rule: Rule, given: Collection[str] = ()) -> dict[str, Expr]:
    """Give a rule's results by label: those of its parts, then each value that is not always the same."""
    results = {label: expr for part in Part.all_in(rule) for label, expr in part.results().items()}
    for key, source in rule.sources.items():
        if not source.define or key in map(fold, results) or key.endswith("difficulty"):
            continue
        exprs = {rule.meaning(text).expr for text in source.texts}
        varies = len(exprs) > 1 or any(rolls(expr) or names_in(expr) for expr in exprs)
        if varies and not _lacks_a_figure(rule, Name(source.name), given):
            results[source.name] = Name(source.name)
    return results


def _lacks_a_figure(rule: Rule, value: Name, given: Collection[str]) -> bool:
    """Tell whether a value without dice reads a character's figure that is not given and has no `default`."""
    inputs = rule.tree.get("inputs", {})
    unknown = {fold(name) for name, node in inputs.items() if "default" not in node and rule.inputs[fold(name)].stat}
    exprs = [expr for exprs in rule.formulas_behind(value).values() for expr in exprs] if unknown else []
    read = {fold(name.name) for expr in exprs for name in names_in(expr) if not name.rule}
    return bool(read & unknown.difference(given)) and not any(map(rolls, exprs))


def odds_of(rule: Rule, given: Given) -> list[Result]:
    """Work out the odds of each of a rule's results."""
    found = []
    for label, expr in results_of(rule, given).items():
        with suppress(Missing):  # a value that only some rows have has no odds of its own
            found.append(_result_or_its_mean(rule, given, label, expr))
    return found


def _result_or_its_mean(rule: Rule, given: Given, label: str, expr: Expr) -> Result:
    """A running total may have too many values to follow, though its mean is quick to find."""
    try:
        return result_of(rule, given, label, expr)
    except TooLarge:
        source = source_of(expr, rule)
        if source is None or source.mean is None:
            raise
        return result_of(rule, given, f"mean {label}", Call("mean", (expr,)))


def result_of(rule: Rule, given: Given, label: str, expr: Expr) -> Result:
    """Work out the odds of one result. Numbers come in order of size, then words as the rule lists them."""
    read: set[str] = set()
    cases = 0

    def evaluate(evaluation: Evaluation) -> Value:
        nonlocal cases
        cases += 1
        return evaluation.evaluate(expr)

    found = chances(rule, given, evaluate, inputs=read)
    source = source_of(expr, rule)
    position: dict[str, int] = {}
    for word in source.words if source else ():
        position.setdefault(word, len(position))
    numbers = sorted(value for value in found if not isinstance(value, str))
    words = sorted((value for value in found if isinstance(value, str)), key=lambda word: position.get(word, 0))
    in_order = {value: found[value] for value in (*numbers, *words)}
    return Result(label, expr, in_order, tuple(key for key in rule.inputs if key in read), cases)


def source_of(expr: Expr, rule: Rule) -> Variable | None:
    """Find the variable that an expression is, if it is just one of the rule's names."""
    if isinstance(expr, Name) and not expr.rule:
        return rule.sources.get(fold(expr.name))
    return None


def input_left_by(result: Expr, rule: Rule) -> str:
    """Give the folded name of the input whose last value in a course a result is, or is the mean of."""
    if isinstance(result, Call) and result.name == "mean":
        result = result.args[0]
    source = source_of(result, rule)
    return source.last_of if source else ""


def roll_once(rule: Rule, given: Given, seed: int | None, shows_dice: bool = False) -> list[RolledRule]:
    """Roll a rule, and then whatever that roll calls for: another rule, or more rolls on the same table."""
    resolver = Roller(seed)
    rolled: list[RolledRule] = []
    rules_rolled: set[Rule] = set()
    waiting: list[Scope] = [Evaluation(rule, resolver, given)]
    while waiting and len(rolled) < limits.ROUNDS:
        scope = waiting.pop(0)
        resolver.steps = []
        resolver.shows_dice = shows_dice or _single_dice_matter(scope.rule)
        is_first_roll = scope.rule not in rules_rolled
        rules_rolled.add(scope.rule)
        rolled.append(RolledRule(scope, resolver.steps, _roll_results(scope, with_course=is_first_roll)))
        waiting[:0] = [further for part in Part.all_in(scope.rule) for further in part.further_rolls(scope)]
    return rolled


def _single_dice_matter(rule: Rule) -> bool:
    """Tell whether a rule reads, keeps or explodes single dice, so that a total would not show what was rolled."""
    formulas = [text for text in texts_in(rule.tree) if text.role in ("value", "formula")]
    exprs = [rule.meaning(text).expr for text in formulas]
    for part in (part for expr in exprs for part in parts_of(expr)):
        if isinstance(part, DiceGroup) or (isinstance(part, Dice) and part.modifiers != Modifiers()):
            return True
    return any(calls_in(expr, *READINGS) for expr in exprs)


def _roll_results(scope: Scope, with_course: bool) -> dict[str, Value]:
    results = {}
    last = {label for part in Part.all_in(scope.rule) if part.repeats_rule for label in part.results()}
    for label, expr in sorted(results_of(scope.rule, scope.given).items(), key=lambda result: result[0] in last):
        if _is_summary(expr, scope.rule) or (label in last and not with_course):
            continue
        with suppress(Missing):
            results[label] = scope.evaluate(expr)
            if not _is_told(label, expr, scope):
                scope.tell(label, _with_unit(results[label], expr, scope))
    return results


def _is_summary(expr: Expr, rule: Rule) -> bool:
    """A mean or a chance speaks of all rolls, and has no place in one."""
    source = source_of(expr, rule)
    if source is None:
        return False
    return source.summary or any(calls_in(rule.meaning(text).expr, *SUMMARIES) for text in source.texts)


def _is_told(label: str, expr: Expr, scope: Scope) -> bool:
    """Parts tell of the named steps and rows that they reach as they go."""
    source = source_of(expr, scope.rule)
    if source and source.words:
        return True
    return any(step.what == label for step in scope.resolver.steps or ())


def _with_unit(value: Value, expr: Expr, scope: Scope) -> str:
    if isinstance(value, str):
        return value
    figure = format_plain(value, style_of(expr, scope.rule))
    source = source_of(expr, scope.rule)
    if source and source.define:
        unit = scope.rule.meaning(source.define(scope)).unit
        return f"{figure} {unit}".strip()
    return figure
