"""Listing and checking packs."""

from os import PathLike
from typing import NamedTuple

from cards.base.names import quoted
from cards.base.problems import Problem, RulesError, UsageError
from cards.load.locate import built_in_packs, locate, pack_name
from cards.load.pack import Loaded
from cards.publish.opening import open_pack
from cards.rules.model import Rule

PackName = str | PathLike[str]


class Report(NamedTuple):
    """What `check_pack` found."""

    pack: str
    rules: int
    cases: int
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]


def list_packs() -> list[str]:
    """The names of the built-in packs."""
    return list(built_in_packs())


def list_rules(pack: PackName) -> list[str]:
    """The names of a pack's rules, secret ones included."""
    return [str(rule.name) for rule in readable(pack).pack.rules.values()]


def check_pack(pack: PackName) -> Report:
    """Exercises every rule. Faults are returned, not raised."""
    report, _ = check_with_notes(pack)
    return report


def check_with_notes(pack: PackName) -> tuple[Report, tuple[Problem, ...]]:
    """The report, and the notes: remarks that are no faults, such as the encoding of a file."""
    from cards.publish.job import check_job, load_job
    from cards.publish.print_check import print_problems

    path = locate(pack)
    rules = cases = 0
    problems: tuple[Problem, ...] = ()
    try:
        job = load_job(path, {})
        problems, cases = check_job(job)
        problems += tuple(guess for each in job.loaded.ancestry for guess in each.written.guesses)
        rules = len(job.loaded.pack.rules)
        if not any(problem.severity == "error" for problem in problems):
            problems += tuple(print_problems(job))
    except RulesError as error:
        problems += error.problems
    errors = tuple(problem for problem in problems if problem.severity == "error")
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    notes = tuple(problem for problem in problems if problem.severity == "note")
    return Report(pack_name(path), rules, cases, errors, warnings), notes


def readable(pack: PackName) -> Loaded:
    """The pack, loaded with no fault in its structure, but not exercised."""
    loaded = open_pack(locate(pack))
    loaded.problems.stop_on_errors()
    return loaded


def rule_named(loaded: Loaded, name: str) -> Rule:
    """The rule of this name. Raises UsageError, with the nearest names, if there is none."""
    pack = loaded.pack
    if rule := pack.find(name):
        return rule
    remedy = pack.suggest(name, '"rulecards list" shows its rules.')
    raise UsageError(f"{pack.name} has no rule {quoted(name)}. {remedy}")
