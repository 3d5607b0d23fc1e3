"""A character's figures, and the inputs of a rule that they set."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cards.base.names import fold
from cards.dice.odds import Value
from cards.rules.given_inputs import read_given
from cards.rules.model import Rule, Variable

Stats = Mapping[str, str]  # a character's figures by name, both as they were typed
NO_STATS: Stats = MappingProxyType({})


class OpenInput(NamedTuple):
    """An input that a hand can set for a rule's cards."""

    owner: Rule  # that rule, or one that it reads
    source: Variable
    names: tuple[str, ...]  # all that it answers to, the most exact first

    def name_in(self, stats: Stats) -> str | None:
        """Find the name, as it was typed, under which a character has this figure."""
        typed = {fold(name): name for name in stats}
        return next((typed[fold(name)] for name in self.names if fold(name) in typed), None)

    def value_of(self, text: str) -> Value:
        """Read a figure for it. Raise Unresolved, at the text's place, if it cannot be that."""
        return read_given(self.owner, {self.source.name: text})[fold(self.source.name)]


def open_inputs(rule: Rule) -> list[OpenInput]:
    """List the inputs that a hand can set for a rule's cards."""
    return [OpenInput(rule, each, tuple(filter(None, (each.stat, each.name)))) for each in rule.inputs.values()]


def given_to(rule: Rule, stats: Stats) -> dict[str, Value]:
    """Return the values that a character's figures give to a rule's inputs, by folded name."""
    given = {}
    for each in open_inputs(rule) if stats else ():
        if name := each.name_in(stats):
            given[fold(each.source.name)] = each.value_of(stats[name])
    return given
