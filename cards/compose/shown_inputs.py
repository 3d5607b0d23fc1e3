"""Finds which of a character's figures a rule's cards would show."""

from functools import cache

from cards.compose.edition import Edition
from cards.dice.odds import Unresolved, Value
from cards.rules.model import Rule, Variable
from cards.rules.stats import OpenInput, open_inputs


def inputs_shown(edition: Edition, rule: Rule) -> list[OpenInput]:
    """List the inputs whose being given changes the words of a rule's cards: alone, or along with all the others."""
    inputs = open_inputs(rule)
    samples = {each.key: _unusual_value(each.source) for each in inputs}
    # One that tests of several skills share is listed once for each skill, and not again for itself.
    inputs = [each for each in inputs if not any(_is_part_of(other, each) for other in inputs)]
    every = frozenset(each.key for each in inputs)

    @cache
    def digests(keys: frozenset[str]) -> list[str]:
        try:
            return edition.digests_with(rule, {key: samples[key] for key in keys})
        except Unresolved:  # a build says why, if her figures come to that
            return []

    def is_shown(alone: frozenset[str]) -> bool:
        return digests(alone) != digests(frozenset()) or digests(every - alone) != digests(every)

    return [each for each in inputs if is_shown(frozenset([each.key]))]


def _unusual_value(source: Variable) -> Value:
    """Pick the value after its default. The odds with that are on the cards already."""
    assert source.options
    options: list[Value] = source.options.outcomes
    return options[(options.index(source.default) + 1) % len(options)]


def _is_part_of(part: OpenInput, whole: OpenInput) -> bool:
    return part.owner is whole.owner and part.source is whole.source and len(part.names) > len(whole.names)
