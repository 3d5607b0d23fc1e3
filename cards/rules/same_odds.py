"""Compares what a rule's odds depend on: the other rules whose figures it reads, and its own workings."""

from cards.base.nodes import without
from cards.rules.model import Rule
from cards.rules.references import rules_read_by


def has_same_odds(old: Rule, new: Rule) -> bool:
    """Tell whether two versions of a rule agree in all that its odds can depend on."""
    return _mechanics(old) == _mechanics(new)


def _mechanics(rule: Rule) -> str:
    words = ("text", "facts", "sections", "effects", "gm", "rulings", "examples", "icon", "color", "art", "back")
    trees = [without(each.tree, words) for each in (rule, *rules_read_by(rule))]
    game = without(rule.game.tree, ("kinds", "glossary", "footnotes"))
    # As text, since the order of rows and endings counts.
    return repr([trees, {key: entries for key, entries in sorted(game.items()) if entries}])
