"""Puts each step of a real roll in the rule's own words."""

from typing import NamedTuple

from cards.base.nodes import Map
from cards.compose.block_builder import BlockBuilder
from cards.compose.blocks import plain
from cards.compose.edition import Edition
from cards.compose.lines import joined
from cards.dice.odds import Value
from cards.rules.engine.results import RolledRule
from cards.rules.model import Given, Rule
from cards.rules.parts.test import tests_in


class StepInWords(NamedTuple):
    """One thing that happened in a roll, with what the rule says about it."""

    what: str
    result: str
    text: str


def steps_in_words(rolls: list[RolledRule]) -> list[StepInWords]:
    """Word what `results.roll_once` gave. The words are those of the players' edition."""
    steps = []
    edition = Edition(rolls[0].scope.rule.pack, gm=False)
    worded: set[Rule] = set()
    for roll in rolls:
        rule = roll.scope.rule
        builder = _builder_after(roll, edition, rolls[0].scope.given)
        if rule not in worded and (words := _words(builder, rule.tree, *(test.node for test in tests_in(rule)))):
            steps.append(StepInWords("rule", str(rule.name), words))
        worded.add(rule)
        for what, result, says in roll.steps:
            name = plain(builder.prose(result)) if _is_markup(result) else str(result)
            text = _words(builder, says) if says else ""
            steps.append(StepInWords(str(what), name, "" if text == name else text))
    return steps


def _words(builder: BlockBuilder, *nodes: Map) -> str:
    return plain(builder.agreeing(joined(map(builder.account, nodes), " ")))


def without_markup(value: Value, rule: Rule) -> Value:
    """Turn a result into a plain string or number, with no markup and no place in a file."""
    if _is_markup(value):
        return plain(Edition(rule.pack, gm=False).builder(rule).prose(str(value)))
    return str(value) if isinstance(value, str) else value


def _is_markup(value: Value) -> bool:
    return getattr(value, "role", "") in ("prose", "value")


def _builder_after(roll: RolledRule, edition: Edition, given: Given) -> BlockBuilder:
    """Settle the inputs, rows and outcomes, but not the values: the text still reads "1d6", as on the card.

    A character's figure that was not `given` stays in words, since its default is nobody's figure.
    """
    rule, known = roll.scope.rule, roll.scope.known
    stats = {key for key, source in rule.inputs.items() if source.stat}
    figures = {key: roll.scope.get(key) for key in stats if key in given or key in roll.scope.given}
    names = {key for key, source in rule.sources.items() if source.words or source.options} - stats
    settled = {key: value for key, value in known.items() if key in names or _is_state_of_part(key)}
    return edition.builder(rule, figures=figures).at(known=settled)


def _is_state_of_part(key: object) -> bool:
    return isinstance(key, tuple) and not isinstance(key[0], str)
