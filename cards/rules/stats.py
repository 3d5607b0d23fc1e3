"""A character's figures, and the inputs of a rule that they set."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from cards.base.names import fold, quoted, suggest
from cards.base.problems import NOWHERE
from cards.dice.odds import Unresolved, Value
from cards.dice.ranges import range_of
from cards.rules.inputs import among, typed_value
from cards.rules.model import Rule, Variable
from cards.rules.references import rules_named_by, rules_read_by

Stats = Mapping[str, str]  # a character's figures by name, both as they were typed
NO_STATS: Stats = MappingProxyType({})


class OpenInput(NamedTuple):
    """An input that a character's figure can set for a rule."""

    owner: Rule  # that rule, or one that it reads
    source: Variable
    names: tuple[str, ...]  # all that it answers to, the most exact first
    key: str  # under which an evaluation of that rule is given it
    is_holders: bool  # if not, a setting can name it, but a hand cannot

    def name_in(self, stats: Stats) -> str | None:
        """Find the name, as it was typed, under which a character has this figure."""
        typed = {fold(name): name for name in stats}
        return next((typed[fold(name)] for name in self.names if fold(name) in typed), None)

    def value_of(self, text: str) -> Value:
        """Read a figure for it. Raise Unresolved, at the text's place, if it cannot be that."""
        return read_value(self.owner, self.source, text)


def open_inputs(rule: Rule) -> list[OpenInput]:
    """List the inputs that a hand can set for a rule's cards: its own, and then those of the rules that it reads."""
    return [each for each in named_inputs(rule) if each.is_holders]


def stat_names(rules: Iterable[Rule]) -> set[str]:
    """Collect the folded names by which a hand can give figures to these rules."""
    return {fold(name) for rule in rules for each in open_inputs(rule) for name in each.names}


def named_inputs(rule: Rule) -> list[OpenInput]:
    """List the open inputs, and those that are someone else's."""
    found = {each.key: each for each in _own_inputs(rule)}
    for reader in (rule, *rules_read_by(rule)):
        for other in rules_named_by(reader):
            if other is rule or other.secret:
                continue
            for each in _own_inputs(other):
                if not other.takes_from(reader, fold(each.source.name)):
                    key = other.qualified(each.key) if each.key in other.inputs else each.key
                    found.setdefault(key, each._replace(key=key))
    return list(found.values())


def _own_inputs(rule: Rule) -> Iterator[OpenInput]:
    """Where tests of several skills read one input, each skill has a figure of its own besides."""
    tested = [skill for part in rule.parts for skill in part.skills()]
    for key, source in rule.inputs.items():
        namesake = rule.pack.find(source.name, rule)
        if namesake and namesake.secret and key not in map(fold, rule.tree.get("inputs", ())):
            continue  # a part named it after a condition
        skills = {fold(skill): skill for its_key, skill, _ in tested if its_key == key}
        of_others = {fold(skill) for its_key, skill, is_holders in tested if its_key == key and not is_holders}
        taken = {fold(name) for each in rule.inputs.values() if each is not source for name in (each.name, each.stat)}
        named = [skill for folded, skill in skills.items() if folded and folded not in taken]
        shared = (source.stat, source.name) if source.stat and fold(source.stat) not in skills else (source.name,)
        if len(skills) > 1:
            for skill in named:
                is_holders = source.is_holders and fold(skill) not in of_others
                yield OpenInput(rule, source, (skill, *shared), rule.qualified(skill), is_holders)
            named = []
        yield OpenInput(rule, source, (*named, *shared), key, source.is_holders and not of_others)


def given_to(rule: Rule, stats: Stats, inputs: Callable[[Rule], list[OpenInput]] = open_inputs) -> dict[str, Value]:
    """Return the values that a character's figures give to a rule, as an evaluation takes them."""
    given = {}
    for each in inputs(rule) if stats else ():
        if name := each.name_in(stats):
            given[each.key] = each.value_of(stats[name])
    return given


def read_value(rule: Rule, source: Variable, text: str) -> Value:
    """Read what was typed for one of a rule's names. Raise Unresolved, at the text's place, if it cannot be that."""
    value = 100 if source.rolled and text == "00" else typed_value(text)
    options: list[Any] = source.options.outcomes if source.options else list(source.words)
    rung = rule.game.ladder.get(fold(text))
    if options:
        for candidate in [value, rung.value] if rung else [value]:
            if (found := among(candidate, options)) is not None:
                return found
    elif rung:
        return rung.value
    elif not isinstance(value, str) or source.define:
        return value

    if not options:
        remedy = "Give a whole number."
    elif all(type(option) is int for option in options):
        remedy = f"It can be {range_of(options).written()}."
    else:
        remedy = suggest(text, map(str, options))
    raise Unresolved(f"{quoted(source.name)} cannot be {quoted(text)}. {remedy}", getattr(text, "place", NOWHERE))
