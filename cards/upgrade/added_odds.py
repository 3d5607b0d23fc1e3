"""Courses and charts that were added to a released game. They give way to house rules that do not fit them.

A stored house rule may take away a test, narrow a range or bring a course of its own. It knew nothing of what
was added, so it must still open.
"""

from collections.abc import Iterator
from functools import cache
from operator import methodcaller
from pathlib import Path

from cards.base.names import fold
from cards.base.nodes import Map, Text, map_at, texts_in, without
from cards.dice.odds import Unresolved
from cards.dice.parser import BadFormula, Word, calls_in, names_in
from cards.rules.engine.evaluation import chances
from cards.rules.given_inputs import read_given
from cards.rules.model import Rule
from cards.rules.references import has_same_odds, references
from cards.upgrade.layer_edit import KeyPath, at
from cards.upgrade.released_names import game_table

WHOLE_RULE: KeyPath = ("all",)
_TABLE_FILE = "added-odds.toml"  # in the game's folder
_ENDING_COUNTS = ("passes", "failures", "streak", "after", "outcome")  # as released, whatever is added later


@cache
def added_odds(game: Path) -> dict[str, list[KeyPath]]:
    """Read a game's table: for each rule, the paths of what was added to it."""
    table = game_table(game / _TABLE_FILE)
    return {rule: [tuple(name.split(".", 1)) for name in names] for rule, names in table.items()}


def replaces_added_course(layer: Map, added: list[KeyPath]) -> bool:
    """Tell whether a house rule has a whole course in the released form, which is not meant to join the added one."""
    course = layer.get("course")
    if not course or not any(path[0] == "course" for path in added):
        return False
    endings = course.get("ends", {}).values()
    if "next" in course or any("when" in ending for ending in endings):
        return False
    return "until" in course or any(key in ending for ending in endings for key in _ENDING_COUNTS)


def misfits(rule: Rule, added: list[KeyPath]) -> list[KeyPath]:
    """Find what was added to a rule and no longer fits it. A chart goes alone, and all else goes together."""
    must_play = not (rule.before and has_same_odds(rule.before, rule))  # else it plays as it did in its game
    if added == [WHOLE_RULE]:
        charts_fit = (_chart_fits(rule, chart, must_play) for chart in rule.tree.get("charts", {}).values())
        return [] if _course_fits(rule, [rule.tree], must_play) and all(charts_fit) else added
    nodes = {path: node for path in added if (node := at(rule.tree, path)) is not None}
    of_course = [node for path, node in nodes.items() if path[0] != "charts"]
    if of_course and not _course_fits(rule, of_course, must_play):
        return list(nodes)
    return [path for path, node in nodes.items() if path[0] == "charts" and not _chart_fits(rule, node, must_play)]


def without_paths(tree: Map, paths: list[KeyPath]) -> Map:
    """Copy a rule without these keys."""
    tree = map_at(tree.items(), tree.place)
    for key, *name in paths:
        if not name:
            tree.pop(key, None)
        elif key in tree:
            tree[key] = without(tree[key], name)
    return tree


def _course_fits(rule: Rule, nodes: list[Map], must_play: bool) -> bool:
    """Look at its names, and work out its first round. The checker would try every round, which takes too long."""
    values = set(map(fold, rule.tree.get("values", ())))
    if "course" not in rule.tree or values & rule.inputs.keys() or not _knows_names(rule, nodes):
        return False
    try:
        if must_play:
            chances(rule, {"within": 1}, lambda evaluation: evaluation.get("ending"))
    except Unresolved:
        return False
    return True


def _chart_fits(rule: Rule, chart: Map, must_play: bool) -> bool:
    try:
        for settings in _settings_in(chart):
            read_given(rule, settings)
        if must_play and "plot" not in chart:
            for text in chart.get("columns", {}).values():
                chances(rule, {}, methodcaller("value_of", text))
    except Unresolved:
        return False
    endings = rule.sources["ending"].words if "ending" in rule.sources else ()
    return set(map(fold, chart.get("plot", ()))) <= set(map(fold, endings)) and _knows_names(rule, [chart])


def _settings_in(chart: Map) -> Iterator[dict[str, str]]:
    yield chart.get("given", {})
    yield from chart.get("rows", {}).values()
    for name, texts in chart.get("down", {}).items():
        yield from ({name: text} for text in texts)


def _knows_names(rule: Rule, nodes: list[Map]) -> bool:
    of_game = {*rule.game.named("symbols"), *rule.game.named("dice")}
    for reference in references(nodes):
        owner = rule.pack.find(reference.rule, rule) if reference.rule else rule
        if owner is None or (owner.secret and not rule.secret):
            return False
        is_known = owner.values_cited_as(reference.name) or (owner is rule and fold(reference.name) in of_game)
        if reference.name and not is_known:
            return False
    return all(_knows_formula(rule, text) for text in texts_in(nodes) if text.role in ("value", "formula"))


def _knows_formula(rule: Rule, text: Text) -> bool:
    try:
        expr = rule.parse(text).expr
    except BadFormula:
        return False
    known_words = {fold(word) for source in rule.sources.values() for word in source.words}
    words = {fold(side.text) for call in calls_in(expr, "=") for side in call.args if isinstance(side, Word)}
    return words <= known_words and all(map(rule.knows, names_in(expr)))
