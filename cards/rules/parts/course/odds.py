"""The exact odds of a course: which ending it reaches, and how long that takes."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cards.base import limits
from cards.dice.odds import Distribution, Unresolved, from_chances, weighted


class CourseRoll(NamedTuple):
    """One thing that a roll of the course can give, and how it counts."""

    name: str  # the test's outcome, or just "pass" or "fail"
    passes: int
    failures: int


class Counts(NamedTuple):
    """How far a course has come, or how far an ending needs it to come."""

    passes: int = 0
    failures: int = 0
    streak: int = 0
    after: int = 0  # rolls, so without the grace


class Ending(NamedTuple):
    """What an ending needs: these counts, and the last roll to be one of `outcomes` if there are any."""

    counts: Counts
    outcomes: tuple[str, ...]


State = Counts | int  # under way, or ended: then the number of the ending, from 1
ONGOING = 0  # in place of an ending's number
START = Counts()


class TimedEnding(NamedTuple):
    """An ending that time alone brings, before any roll."""

    time: int
    ending: int  # its number


class Plan(NamedTuple):
    """A course with every formula worked out."""

    rolls: tuple[CourseRoll, ...]  # those that can come up
    chances: tuple[Fraction, ...]  # of each of them
    grace: int
    endings: tuple[Ending, ...]
    unrolled: TimedEnding | None

    @property
    def transitions(self) -> dict[Counts, tuple[State, ...]]:
        """For every state under way that can be reached, the state after each of `rolls`."""
        return _transitions(self.rolls, self.endings)


class Outlook(NamedTuple):
    """How a course goes when it runs to its end. The means are None if it may never end."""

    endings: Distribution
    mean_rolls: Fraction | None
    mean_failures: Fraction | None


def _highest_counts(endings: tuple[Ending, ...]) -> Counts:
    """Find the most that any ending asks of each counter. Counting no further keeps the states few."""
    return Counts(*map(max, zip(START, *(ending.counts for ending in endings), strict=True)))


@lru_cache(maxsize=1024)
def _transitions(rolls: tuple[CourseRoll, ...], endings: tuple[Ending, ...]) -> dict[Counts, tuple[State, ...]]:
    caps = _highest_counts(endings)
    transitions: dict[Counts, tuple[State, ...]] = {}
    waiting = [START]
    for state in waiting:
        if state not in transitions:
            transitions[state] = tuple(_after_roll(state, roll, endings, caps) for roll in rolls)
            if len(transitions) > limits.COURSE_STATES:
                raise Unresolved(f"This course is past the limit of {limits.COURSE_STATES} states. Lower its counts.")
            waiting += [new for new in transitions[state] if isinstance(new, Counts)]
    return transitions


@lru_cache(maxsize=1024)
def reachable_endings(rolls: tuple[CourseRoll, ...], endings: tuple[Ending, ...]) -> set[int]:
    """Find the numbers of the endings that these rolls can lead to."""
    following = _transitions(rolls, endings).values()
    return {state for states in following for state in states if isinstance(state, int)}


def _after_roll(state: Counts, roll: CourseRoll, endings: tuple[Ending, ...], caps: Counts) -> State:
    streak = 0 if roll.failures else state.streak + roll.passes
    counts = Counts(state.passes + roll.passes, state.failures + roll.failures, streak, state.after + 1)
    for number, ending in enumerate(endings, 1):
        has_counts = all(count >= needed for count, needed in zip(counts, ending.counts, strict=True))
        if has_counts and (not ending.outcomes or roll.name in ending.outcomes):
            return number
    return Counts(*map(min, counts, caps))


@lru_cache(maxsize=1024)
def endings_within(plan: Plan, rolls: int) -> Distribution:
    """Work out the odds of each ending after so many rolls, by following every state forwards."""
    odds = from_chances(dict(enumerate(plan.chances)))
    transitions = plan.transitions
    weights: Counter[State] = Counter({START: 1})
    for _ in range(rolls):
        before, weights = weights, Counter()
        for state, weight in before.items():
            if isinstance(state, int):
                weights[state] += weight * odds.total
                continue
            for index, roll_weight in odds.weights:
                weights[transitions[state][index]] += weight * roll_weight
    endings: Counter[int] = Counter()
    for state, weight in weights.items():
        endings[state if isinstance(state, int) else ONGOING] += weight
    return weighted(sorted(endings.items()))


@lru_cache(maxsize=1024)
def outlook(plan: Plan) -> Outlook:
    """Solve the course's Markov chain exactly.

    Each state has a row: the chances of the states that follow, and the rolls and failures on the way.
    States are eliminated from the last to the first by putting each one's row into those that lead to
    it. A state has only a few successors, so this is far quicker than a general solver.
    """
    failures = sum((chance * roll.failures for roll, chance in zip(plan.rolls, plan.chances, strict=True)), Fraction(0))
    rows: dict[Counts, dict[State | str, Fraction]] = {}
    leading_to: dict[State | str, set[Counts]] = {}
    for state, following in plan.transitions.items():
        row = rows[state] = {"rolls": Fraction(1), "failures": failures}
        for later, chance in zip(following, plan.chances, strict=True):
            row[later] = row.get(later, 0) + chance
            leading_to.setdefault(later, set()).add(state)

    for state in reversed(list(rows)):
        row = rows.pop(state)
        stays = row.pop(state, 0)
        if stays == 1:
            row = {ONGOING: Fraction(1)}
        elif stays:
            row = {target: share / (1 - stays) for target, share in row.items()}
        for earlier in leading_to.get(state, set()) & rows.keys():
            chance = rows[earlier].pop(state)
            for target, share in row.items():
                rows[earlier][target] = rows[earlier].get(target, 0) + chance * share
                leading_to.setdefault(target, set()).add(earlier)

    # `row` is now that of the start, and names no state under way.
    endings = from_chances({number: row[number] for number in range(len(plan.endings) + 1) if number in row})
    if ONGOING in row:
        return Outlook(endings, None, None)
    return Outlook(endings, row["rolls"], row["failures"])
