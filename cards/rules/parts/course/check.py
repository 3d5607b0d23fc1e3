"""Checks a course: its names, that every state can lead to an ending, and that each ending can be reached."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from math import prod

from cards.base import limits
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import texts_in
from cards.base.problems import Problems
from cards.dice.odds import Unresolved, Value
from cards.dice.parser import names_in
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.model import Given, Rule, Scope
from cards.rules.parts.course import chain
from cards.rules.parts.course.chain import State, TooManyStates, Transition
from cards.rules.parts.course.format import COUNTERS, NOT_ENDED
from cards.rules.parts.course.plan import Plan, Planner
from cards.rules.parts.course.process import Process, Solver, circumstances, in_words
from cards.rules.parts.table import table_of
from cards.rules.parts.test import tests_in

_SIGNS = ("+", "-", "−", "–")
# Each setting of the inputs that stay put is a chain of its own. No more are tried once either of these is spent.
_MOST_SETTINGS = 60
_MOST_CASES = 60_000
# A course that need not end is tried only for faults of arithmetic, and its values are exercised by themselves.
_MOST_CASES_IF_IT_MAY_GO_ON = 5_000


def has_sound_names(planner: Planner, problems: Problems) -> bool:
    """Report the names and keys that lead nowhere."""
    before = len(problems)
    node, test = planner.node, planner.test
    for name, end in planner.ends.items():
        if not any(end.values()):
            keys = ", ".join(["when", *COUNTERS, "after", "outcome"])
            problems.error(name.place, f"Nothing leads to {quoted(name)}. Give it one of: {keys}.")
        elif fold(name) == fold(NOT_ENDED) and planner.has_state:
            problems.error(name.place, f"{quoted(name)} is the word for a course that has not ended. Rename it.")
    for name in planner.outcomes_named:
        if test is None or "chance" in node:
            message = 'Only a course that rolls a test has outcomes. Give the rule a "test", and no "chance".'
            problems.error(name.place, message)
        elif not test.way.outcome_called(name):
            problems.error(name.place, f"Tests have no outcome {quoted(name)}. {suggest(name, test.way.outcomes)}")
    _check_next(planner, problems)
    with suppress(Unresolved):  # a text that is no formula is reported with the texts
        _check_more_rolls(planner, problems)
    for key in ("chance", "counts"):
        if key in node and planner.has_state and not planner.counts_rolls:
            remedy = 'Remove it, and roll in "next" or "when", as in "d100 <= 40".'
            problems.error(node[key].place, f'No ending counts passes or failures, so "{key}" does nothing. {remedy}')
    return len(problems) == before


def _check_next(planner: Planner, problems: Problems) -> None:
    rule = planner.rule
    inputs = {key: source.name for key, source in rule.inputs.items() if key != "within"}
    for name, node in planner.node.get("next", {}).items():
        if rule.input_called(name) not in inputs:
            remedy = 'Put it under "inputs" with its range, and say in its "default" where it starts.'
            if fold(name) not in rule.sources:
                remedy = suggest(name, inputs.values(), remedy)
            problems.error(
                name.place, f"{quoted(name)} cannot change, as it is no input of {quoted(rule.name)}. {remedy}"
            )
        elif not node.get("to"):
            problems.error(name.place, f'{quoted(name)} has no next value. Give it one, such as "{name} - 1".')
        elif node["to"].startswith(_SIGNS) and fold(name) not in fold(node["to"]):
            to = node["to"]
            remedy = f'To change it by that much, write "{name} {to}". To set it to that, write "0 {to}".'
            problems.error(to.place, f"{quoted(to)} may be a change or a new value. {remedy}")


def _check_more_rolls(planner: Planner, problems: Problems) -> None:
    """A round reads one row, so the rows that "roll more" adds would count for nothing."""
    rule, table = planner.rule, table_of(planner.rule)
    rows = [row for row in table.rows() if row.more_rolls] if table else []
    if not table or not rows:
        return
    of_table = {fold(source.name) for source in table.sources()} | {fold(figure.value) for figure in table.figures()}
    formulas = [planner.node.get("next", {}), *(end.get("when") for end in planner.ends.values())]
    exprs = [rule.meaning(text).expr for text in texts_in(formulas) if text.role == "formula"]
    exprs += [each for expr in exprs for behind in rule.formulas_behind(expr).values() for each in behind]
    if any(fold(name.name) in of_table for expr in exprs for name in names_in(expr) if not name.rule):
        remedy = "Give this row values of its own for what the further rolls come to, or make it a plain reroll."
        problems.error(rows[0].key.place, f"A round of a course reads one row, and cannot roll more. {remedy}")


class CourseCheck:
    """The exercise of one course."""

    def __init__(self, solver: Solver, checker: ExhaustiveCheck) -> None:
        self.solver = solver
        self.checker = checker
        self.rule = rule = solver.rule
        self.planner = planner = solver.rounds.planner
        self.ends_in_words = any(each.tree.get("ends") for each in rule.forebears)
        # The rule's `ends` may only be the words for the endings, so it is no sure excuse for a state that has none.
        has_states_and_endings = planner.has_state and planner.ends
        self.may_go_on = "until" in planner.node or (self.ends_in_words and not has_states_and_endings)
        self.reached: set[int] = set()
        self.inputs_read: set[str] = set()
        self.is_complete = True  # whether all was tried that might reach an ending
        self.has_no_bound = False  # whether states that are all but impossible were left out
        self._tried: set[object] = set()
        self._cases = 0

    def run(self) -> None:
        """Follow every state, for every plan and for the settings of the other inputs."""
        checker, place = self.checker, self.planner.node.place
        before = len(checker.problems)
        plans = checker.every(self._plan, place)
        try:
            for plan, inputs in plans:
                self._try(plan, dict(inputs), must_end=True)
            if self.planner.has_state:
                # That a hopeless character can never pass is no fault of the rule.
                brought = {fold(source.name) for test in tests_in(self.rule) for source in test.way.inputs}
                self._vary(plans, besides=brought, must_end=True)
            if self._unreached():
                self._vary(plans, besides=(), must_end=False)
        except Unresolved as error:
            checker.report(error, place)
            checker.has_more_later_rounds = self.planner.has_state
            return
        checker.has_more_later_rounds = bool(checker.later_rounds) and (self.has_no_bound or not self.is_complete)
        if len(checker.problems) == before and (self.reached or self.planner.has_state):
            self._report_unreached()

    def _plan(self, scope: Scope) -> tuple[Plan, tuple[tuple[str, Value], ...]]:
        plan = self.planner.plan(scope)
        return plan, tuple((key, scope.known[key]) for key in self.rule.inputs if key in scope.known)

    def _vary(
        self, plans: list[tuple[Plan, tuple[tuple[str, Value], ...]]], besides: Collection[str], must_end: bool
    ) -> None:
        """Try other values of the inputs that rounds read. Some are read only at certain values of others."""
        most_cases = _MOST_CASES_IF_IT_MAY_GO_ON if must_end and self.may_go_on else _MOST_CASES
        varied: list[str] = []
        tried_before, self._cases = len(self._tried), 0
        while True:
            read = self.inputs_read.difference(besides, self.solver.rounds.moving)
            if len(read) == len(varied):
                return
            varied = [key for key in self.rule.inputs if key in read]
            for setting in _settings(self.rule, varied):
                for plan, inputs in plans:
                    if len(self._tried) - tried_before > _MOST_SETTINGS or self._cases > most_cases:
                        self.is_complete = False
                        return
                    self._try(plan, setting | dict(inputs), must_end)
                if not read.issuperset(self.inputs_read.difference(besides, self.solver.rounds.moving)):
                    break

    def _try(self, plan: Plan, setting: Given, must_end: bool) -> None:
        if plan.unplayed:
            self.checker.cases += plan.unplayed.time + 1
            self.reached.add(plan.unplayed.ending)
            return
        key: object = (plan, frozenset(setting.items()))
        if plan.chance is not None:
            # Such a round reads no input, and where it can lead depends only on whether it can be passed and failed.
            key = (plan.needs, plan.chance == 0, plan.chance == 1)
        if key not in self._tried:
            self._tried.add(key)
            self.solver.ask(plan, setting, partial(self._follow, setting, must_end and not self.may_go_on))

    def _follow(self, setting: Given, must_end: bool, process: Process) -> None:
        starts = self._starts(process, setting)
        try:
            if self.planner.ends:
                transitions = chain.all_that_matters(starts, process.follow)
            else:
                transitions = next(chain.explore(starts, process.follow))  # to find faults in its formulas
        except TooManyStates as error:
            error.message += self._growth(process, error)
            raise
        cases = sum(transition.cases for transition in transitions.values())
        self._cases += cases
        self.has_no_bound |= bool(chain.beyond(transitions))
        self.checker.cases += cases
        self.inputs_read |= process.inputs_read
        self.reached.update(end.ending for end in chain.ends_in(transitions))
        if "table" in self.rule.tree:
            self._note_later_rounds(process, setting, list(transitions)[len(starts) :])
        if must_end:
            self._check_ends(process, setting, starts, transitions)

    def _note_later_rounds(self, process: Process, setting: Given, states: Iterable[State]) -> None:
        """A table must answer these too, and may have rows that only they reach."""
        defaults = self.rule.defaults
        for inputs in map(process.inputs_in, states):
            if not self.rule.is_within_range(inputs):
                self.checker.later_rounds[frozenset({**defaults, **setting, **inputs}.items())] = None

    def _starts(self, process: Process, setting: Given) -> list[State]:
        """List the states in which it can start, that of the defaults first."""
        values = [[setting[key]] if key in setting else _default_first(self.rule, key) for key in process.moving]
        if prod(map(len, values)) > limits.COURSE_STATES:
            raise Unresolved(
                f"This course can start in more states than the limit of {limits.COURSE_STATES:,}. Narrow the "
                '"range" of the inputs under "next": it bounds only where they start.'
            )
        return [process.start(dict(zip(process.moving, each, strict=True))) for each in product(*values)]

    def _check_ends(
        self, process: Process, setting: Given, starts: list[State], transitions: dict[State, Transition]
    ) -> None:
        stuck = chain.stuck(transitions, chain.beyond(transitions) if self.planner.ends else ())
        if not stuck:
            return
        state = process.inputs_in(stuck[0]) if len(stuck) < len(transitions) else {}
        once = f" once {in_words(self.rule, state)}" if state else ""
        others = {key: value for key, value in setting.items() if key not in state}
        message = f"The course of {quoted(self.rule.name)} can never end{once}.{circumstances(self.rule, others)}"
        remedy = 'Give it an ending under "ends" that its rolls can reach'
        if not self.ends_in_words:
            raise Unresolved(f'{message} {remedy}, or say under "until" what ends it from outside.')
        remedy += """. If the rule's own "ends" says what ends it from outside, add until: ""."""
        self.checker.problems.warning(self.planner.node.place, f"{message} {remedy}")
        self.may_go_on = True

    def _growth(self, process: Process, error: TooManyStates) -> str:
        """Name an early state from which no end was in sight, or else the input that took the most values."""
        states = list(error.transitions)
        if not states or not process.moving:
            return ""
        early = set(states[: len(states) // 2])
        stuck = [state for state in chain.stuck(error.transitions, ()) if state in early]
        if 0 < len(stuck) < len(early):
            inputs = in_words(self.rule, process.inputs_in(stuck[0]))
            return f' It may be that it can never end once {inputs}: then give that state an ending under "ends".'
        counts = {key: len({process.inputs_in(state)[key] for state in states}) for key in process.moving}
        key = max(counts, key=counts.__getitem__)
        return f" By then, {quoted(self.rule.inputs[key].name)} had taken {counts[key]:,} values."

    def _unreached(self) -> list[int]:
        """An inherited ending of a course that prints nothing misleads nobody, so a house rule may rule it out."""
        before = self.rule.before
        is_silent = self.planner.node.get("text") == ""
        spared = before.tree.get("course", {}).get("ends", ()) if before and is_silent else ()
        numbered = enumerate(self.planner.ends, 1)
        return [ending for ending, name in numbered if ending not in self.reached and name not in spared]

    def _report_unreached(self) -> None:
        node, ends = self.planner.node, list(self.planner.ends.items())
        problems = self.checker.problems
        for ending in self._unreached():
            name, end = ends[ending - 1]
            if "when" in end:
                cause = 'its "when" never holds, or another ending comes first. Change it, or put this ending higher.'
            else:
                cause = "another ending comes first. Change its counts."
            if "grace" in node and any("after" in each for _, each in ends):
                cause += ' The time under "after" counts from the very start, with the "grace".'
            if self.has_no_bound:
                problems.warning(name.place, f"{quoted(name)} is all but never reached: {cause}")
            elif self.is_complete or not self.planner.has_state:
                problems.error(name.place, f"{quoted(name)} is never reached: {cause}")
            else:
                problems.warning(
                    name.place, f"{quoted(name)} is never reached with the inputs that were tried: {cause}"
                )


def _default_first(rule: Rule, key: str) -> list[Value]:
    source = rule.inputs[key]
    assert source.options
    return sorted(source.options.outcomes, key=lambda option: option != source.default)


def _settings(rule: Rule, keys: list[str]) -> Iterator[dict[str, Value]]:
    """Yield every setting of these inputs, without their defaults. Those where faults most often lie come first."""
    options = {key: options.outcomes for key in keys if (options := rule.inputs[key].options)}

    def setting(values: Given) -> dict[str, Value]:
        return {key: value for key, value in values.items() if value != rule.inputs[key].default}

    for end in (0, -1):
        yield from (setting({key: values[end]}) for key, values in options.items())
        yield setting({key: values[end] for key, values in options.items()})
    for key, values in options.items():
        yield from (setting({key: value}) for value in values)
    for each in product(*options.values()):
        yield setting(dict(zip(options, each, strict=True)))
