"""The odds of one rule, or of two side by side: at the same settings, with their results matched."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cards.base.names import fold, quoted, suggest
from cards.compose.roll_steps import without_markup
from cards.compose.time_units import time_unit
from cards.compose.wording import labels_of
from cards.dice.odds import Chances, OpenEnds, Unresolved, Value
from cards.dice.parser import Expr, Name
from cards.rules.engine.results import input_left_by, odds_of
from cards.rules.entry_builder import TimeUnit
from cards.rules.given_inputs import names_to_give, read_given, takes
from cards.rules.inputs import among
from cards.rules.model import Given, Rule
from cards.rules.parts.course import Course
from cards.rules.parts.course.timeline import period_of
from cards.rules.stats import named_inputs


class ResultOdds(NamedTuple):
    """One result of one rule, with no markup in its outcomes."""

    label: str
    expr: Expr
    chances: Chances
    ends: OpenEnds
    unit: TimeUnit | None = None  # what it counts in, if it is the length of a course
    last_of: str = ""  # the folded name of an input, if it says where a course leaves that

    @property
    def is_numbers(self) -> bool:
        """Whether it has an average."""
        return not any(isinstance(outcome, str | bool) for outcome in self.chances)


class SideOdds(NamedTuple):
    """One rule's odds."""

    rule: Rule
    given: Given  # by folded name, as the engine takes it
    inputs: dict[str, Value]  # those that mattered, as given or at their defaults
    results: tuple[ResultOdds, ...]
    read: set[str]  # the folded names of the inputs on which its results rest


Match = tuple[ResultOdds | None, ...]  # one result as each rule has it, or None for a rule that has it not


class SideBySide(NamedTuple):
    """A side for each rule, and the same results again, matched."""

    sides: tuple[SideOdds, ...]
    matches: tuple[Match, ...]


def side_by_side(rules: Sequence[Rule], typed: Mapping[str, str]) -> SideBySide:
    """Work out the odds of one checked rule or two. Raises Unresolved if the `name=value` settings do not fit."""
    sides = tuple(map(side_of, rules, given_to_each(rules, typed)))
    if len(sides) == 1:
        return SideBySide(sides, tuple((result,) for result in sides[0].results))
    return SideBySide(sides, _matched(*sides))


def side_of(rule: Rule, given: Given) -> SideOdds:
    """Work out the odds of one rule."""
    results = []
    read: set[str] = set()
    for result in odds_of(rule, given):
        read.update(result.inputs)
        chances: Chances = {}
        for outcome, chance in result.chances.items():
            value = without_markup(outcome, rule)
            chances[value] = chances.get(value, 0) + chance
        unit = _course_unit(rule, given) if result.label == "mean length" and Course.of(rule) else None
        ends, last_of = rule.open_ends(result.expr), input_left_by(result.expr, rule)
        results.append(ResultOdds(str(result.label), result.expr, chances, ends, unit, last_of))
    return SideOdds(rule, given, inputs_that_mattered(rule, given, read), tuple(results), read)


def _course_unit(rule: Rule, given: Given) -> TimeUnit:
    """Find the words in which a rule's course counts."""
    return time_unit(period_of(rule, given), labels_of(rule.pack), english=True)


def inputs_that_mattered(rule: Rule, given: Given, read: set[str]) -> dict[str, Value]:
    """Report what was given, and the defaults of the other inputs that were read."""
    inputs = {}
    for key, source in rule.sources.items():
        if key in given or (key in read and source.options and not source.optional):
            inputs[str(source.name)] = without_markup(given.get(key, source.default), rule)
    for each in named_inputs(rule) if given.keys() - rule.sources.keys() else ():
        if each.key in given and each.key not in rule.sources:
            inputs[str(each.names[0])] = without_markup(given[each.key], rule)
    return inputs


def given_to_each(rules: Sequence[Rule], typed: Mapping[str, str]) -> list[Given]:
    """Give each setting to the rules that have its name, and one value to each other input that both have."""
    if len(rules) == 1:
        return [read_given(rules[0], typed)]
    for name in typed:
        if not any(takes(rule, name) for rule in rules):
            known = list(dict.fromkeys(each for rule in rules for each in names_to_give(rule)))
            remedy = suggest(name, known) if known else "They take none."
            raise Unresolved(f"Neither of the two has an input {quoted(name)}. {remedy}")
    first, second = rules
    for_first, for_second = common_defaults(first, second)
    return [for_first | _own_settings(first, typed, "first"), for_second | _own_settings(second, typed, "second")]


def _own_settings(rule: Rule, typed: Mapping[str, str], which: str) -> dict[str, Value]:
    try:
        return read_given(rule, {name: text for name, text in typed.items() if takes(rule, name)})
    except Unresolved as error:
        raise Unresolved(f"In the {which} of the two rules, {error.message}", error.place) from None


def common_defaults(first: Rule, second: Rule) -> tuple[dict[str, Value], dict[str, Value]]:
    """Where the defaults of an input differ, pick one value for both rules, so that like is compared with like.

    It is the first rule's default if the second allows that. Each rule gets it in its own spelling.
    """
    for_first, for_second = {}, {}
    for key, ours in first.inputs.items():
        theirs = second.inputs.get(key)
        if not (ours.options and theirs and theirs.options) or ours.default == theirs.default:
            continue
        our_options, their_options = ours.options.outcomes, theirs.options.outcomes
        for value in (ours.default, theirs.default, *our_options):
            our_value, their_value = among(value, our_options), among(value, their_options)
            if our_value is not None and their_value is not None:
                for_first[key], for_second[key] = our_value, their_value
                break
    return for_first, for_second


def _matched(first: SideOdds, second: SideOdds) -> tuple[Match, ...]:
    """Pair results by the surest sign first. Those that only the second rule has come last."""

    def are_the_only_rolled_numbers(ours: ResultOdds, theirs: ResultOdds) -> bool:
        return _rolled_numbers(first) == [ours] and _rolled_numbers(second) == [theirs]

    signs: list[Callable[[ResultOdds, ResultOdds], bool]] = [
        _have_one_label,
        _have_one_formula,
        _share_a_word,
        are_the_only_rolled_numbers,
    ]
    partners: dict[str, ResultOdds] = {}
    spare = list(second.results)
    for are_alike in signs:
        for ours in first.results:
            alike = [theirs for theirs in spare if ours.label not in partners and are_alike(ours, theirs)]
            if alike:
                partners[ours.label] = alike[0]
                spare.remove(alike[0])
    matches: list[Match] = [(ours, partners.get(ours.label)) for ours in first.results]
    return (*matches, *((None, theirs) for theirs in spare))


def _have_one_label(ours: ResultOdds, theirs: ResultOdds) -> bool:
    return fold(ours.label) == fold(theirs.label)


def _have_one_formula(ours: ResultOdds, theirs: ResultOdds) -> bool:
    """A bare name is no formula: "step" is on another track in each rule."""
    return ours.expr == theirs.expr and not isinstance(ours.expr, Name)


def _share_a_word(ours: ResultOdds, theirs: ResultOdds) -> bool:
    return any(isinstance(outcome, str) and outcome in theirs.chances for outcome in ours.chances)


def _rolled_numbers(side: SideOdds) -> list[ResultOdds]:
    return [result for result in side.results if result.is_numbers and len(result.chances) > 1]
