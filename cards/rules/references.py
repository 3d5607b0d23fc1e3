"""Finds what a piece of YAML refers to: rules that it links, and values that it reads."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.base.markup import citations
from cards.base.names import fold
from cards.base.nodes import Text, texts_in, without
from cards.base.problems import Place
from cards.dice.parser import Name, cited
from cards.rules.model import Rule

MARKUP = ("prose", "gm", "value", "formula")


class Reference(NamedTuple):
    """One link to a rule, or one citation of a value."""

    text: Text  # in which it stands
    place: Place
    rule: str  # empty for a name of the rule's own
    name: str = ""  # empty for a link


def references(node: object) -> Iterator[Reference]:
    """Yield every reference in the texts under a node."""
    for text in texts_in(node):
        if text.role in ("link", "like"):
            yield Reference(text, text.place, text.removeprefix("[[").removesuffix("]]") or "?")
        elif text.role in MARKUP:
            for offset, name, is_link in citations(text):
                target = Name("", rule=name) if is_link else cited(name)
                yield Reference(text, text.place_of(offset), target.rule, target.name)


def names_cited(node: object) -> set[str]:
    """Find the folded names of the rule's own that the prose under a node cites."""
    prose = (reference for reference in references(node) if reference.text.role == "prose")
    return {fold(reference.name) for reference in prose if reference.name and not reference.rule}


def rules_named_by(rule: Rule) -> list[Rule]:
    """List the rules whose values, steps or rows this one reads directly. A link in prose reads none."""
    others: list[Rule | None] = [other for part in rule.parts for other in part.rules_read()]
    for reference in references(rule.tree):
        if reference.rule and (reference.name or reference.text.role == "link"):
            others.append(rule.pack.find(reference.rule, rule))
    return list(dict.fromkeys(filter(None, others)))


def rules_read_by(rule: Rule) -> list[Rule]:
    """List the rules that this one reads, directly or through others."""
    found, seen = [rule], {rule}
    for reader in found:
        others = [other for other in rules_named_by(reader) if other not in seen]
        found += others
        seen.update(others)
    return found[1:]


def has_same_odds(old: Rule, new: Rule) -> bool:
    """Tell whether two versions of a rule agree in all that its odds can depend on."""
    return _mechanics(old) == _mechanics(new)


def _mechanics(rule: Rule) -> str:
    words = ("text", "facts", "sections", "effects", "gm", "rulings", "examples", "icon", "color", "art", "back")
    trees = [without(each.tree, words) for each in (rule, *rules_read_by(rule))]
    game = without(rule.game.tree, ("kinds", "glossary", "footnotes"))
    # As text, since the order of rows and endings counts.
    return repr([trees, {key: entries for key, entries in sorted(game.items()) if entries}])
