"""Reads `name=value` settings for a rule, from the command line, an example or a chart."""

from collections.abc import Mapping

from cards.base.names import fold, quoted, suggest
from cards.base.problems import NOWHERE
from cards.dice.odds import Unresolved, Value
from cards.rules.model import Rule
from cards.rules.stats import given_to, named_inputs, read_value


def read_given(rule: Rule, typed: Mapping[str, str]) -> dict[str, Value]:
    """Turn settings as they were typed into values, by folded name. A character's figures are settings too."""
    given, stats = {}, {}
    for name, text in typed.items():
        source = rule.sources.get(fold(name))
        is_stat = any(each.stat == name for each in rule.inputs.values())  # spelled so, it wins over a value's name
        if source and (source.options or not is_stat):
            key = source.stands_for or fold(name)
            given[key] = read_value(rule, rule.sources[key], text)
        elif takes(rule, name):
            stats[name] = text
        else:
            known = names_to_give(rule)
            remedy = suggest(name, known) if known else "It takes none."
            place = getattr(name, "place", NOWHERE)
            raise Unresolved(f"{quoted(rule.name)} has no input {quoted(name)}. {remedy}", place)
    return given | given_to(rule, stats, named_inputs)


def takes(rule: Rule, name: str) -> bool:
    """Tell whether a setting of this name means anything to the rule."""
    return fold(name) in rule.sources or any(each.name_in({name: ""}) for each in named_inputs(rule))


def names_to_give(rule: Rule) -> list[str]:
    """List the names that a setting can have: the rule's inputs, rolls and values, and a character's figures."""
    own = [each.name for each in rule.sources.values() if each.options or each.rolled or each.define]
    return list(dict.fromkeys([*own, *(name for each in named_inputs(rule) for name in each.names)]))
