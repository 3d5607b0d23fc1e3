"""What the page offers to filter and sort rules by, and the deck's cards as they are filtered and sorted."""

from collections.abc import Iterable, Sequence

from cards.base.names import fold
from cards.base.problems import Problems
from cards.compose.edition import Edition
from cards.compose.facts import fact_names, fact_of, fact_order, items_of, sorted_by
from cards.compose.hands import Hand, read_hand, rules_in
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.yaml_data import Data, node_of
from cards.rules.hand_format import HAND
from cards.rules.model import Rule


def by_folded_name(names: Iterable[str]) -> dict[str, str]:
    """Return the first spelling of each name, by its folded form."""
    spellings: dict[str, str] = {}
    for name in filter(None, dict.fromkeys(names)):
        spellings.setdefault(fold(name), str(name))
    return spellings


def facts_in(rules: Iterable[Rule]) -> dict[str, str]:
    """Return the names of the rules' facts, by their folded forms."""
    return by_folded_name(name for rule in rules for name in fact_names(rule))


def values_of(fact: str, rules: Iterable[Rule], edition: Edition) -> dict[str, str]:
    """Return the values that the rules have for a fact, by their folded forms. With no fact, return their kinds."""
    if not fact:
        return by_folded_name(rule.kind for rule in rules)
    texts = dict.fromkeys(fact_of(edition, rule, fact) for rule in rules)
    return by_folded_name(item for text in texts for item in items_of(text, edition))


def choices(fact: str, rules: Sequence[Rule], edition: Edition) -> Reply:
    """Return the facts that the rules have, and the values of one of them, each in order."""

    def in_order(names: dict[str, str]) -> list[str]:
        return sorted(names.values(), key=lambda name: fact_order(name, edition))

    return {"facts": in_order(facts_in(rules)), "fact": fact, "values": in_order(values_of(fact, rules, edition))}


def hand_of(data: Data) -> Hand:
    """Return the hand that a form's content describes."""
    return read_hand("", HAND.conform(node_of(data), "", Problems()))


def pick_cards(project: Project, request: Request) -> Reply:
    """Filter and sort the deck by "picks", which has the keys of a hand, and list the values of one "fact"."""
    edition = project.documents(request.edition, request.settings).usual
    ids: dict[Rule, list[str]] = {}
    for entry in edition.deck().entries:
        ids.setdefault(edition.rule_of(entry.id), []).append(entry.id)
    hand = hand_of(request.data("picks"))
    passing = rules_in(hand._replace(sort=()), edition) if hand.kinds or hand.where else ids
    return {
        "order": [card for rule in sorted_by(hand.sort, ids, edition) for card in ids[rule]],
        "passing": [card for rule in passing for card in ids.get(rule, ())],
        "choices": choices(request.text("fact", ""), list(ids), edition),
    }
