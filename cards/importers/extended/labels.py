"""Finds the game master's labels that only `check` knows, without the cost of a whole check."""

from cards.base.nodes import Map, Text, map_at, text_at, texts_in, without
from cards.base.problems import Problems
from cards.check.secrets import check_rule, misplaced_label
from cards.rules.game import Game
from cards.rules.model import Pack, Rule


def labels_by_rule(tree: Map) -> list[str]:
    """Return a label that each rule of a pack would print, or nothing. One in the title counts for every rule."""
    pack = Pack("", tree, Game("", Map()))
    settings = text_at("\n".join(texts_in(without(tree, ("rules", "labels")))), tree.place)
    for_all = _label_in(settings, map_at([("text", settings)], tree.place), pack)
    return [_label_in(key, rule, pack) or for_all for key, rule in tree["rules"].items()]


def _label_in(key: Text, rule: Map, pack: Pack) -> str:
    problems = Problems()
    check_rule(Rule(key, rule, pack.game, pack), problems)
    return next(filter(None, map(misplaced_label, problems)), "")
