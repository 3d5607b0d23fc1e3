"""Keeps the words that a rule inherits true to what a house rule, or a rule that is `like` it, has changed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cards.base.markup import citations
from cards.base.names import fold, listed, quoted
from cards.base.nodes import Map, Text, in_role, map_at, text_at, texts_in
from cards.base.problems import Problems
from cards.dice.odds import Unresolved
from cards.rules.effects import ENDS, content_of
from cards.rules.model import Rule
from cards.rules.parts import parts_of

_PERIOD = "{course each}"
_SENTENCE = re.compile(r"(?s).+?(?:[.!?](?:\*+|\[\^[^\]]*\])*(?:\s+|$)|$)")


def note_what_is_left_off(rule: Rule, before: Rule) -> None:
    """Print what has changed since `before`, even if a list that it inherits leaves that off."""
    for key in ("sheet only", "omit"):
        names, earlier = rule.tree.get(key), before.tree.get(key)
        if names and earlier and names.place == earlier.place:
            rule.left_off[key] = [name for name in before.left_off[key] if _is_same(name, rule, before)]
    section = f"sections.{ENDS}"
    if not content_of(rule.tree, section):
        return
    has_new_section = not _is_same(section, rule, before) or "ends" in before.left_off["omit"]
    has_same_ending = _is_same("ends", rule, before) and "heading" not in rule.tree.get("ends", ())
    if has_new_section and has_same_ending:
        rule.left_off["omit"] = [*rule.left_off["omit"], "ends"]


def _is_same(name: str, rule: Rule, before: Rule) -> bool:
    return content_of(rule.tree, name) == content_of(before.tree, name)


def follow_figures(rule: Rule, before: Rule, problems: Problems) -> None:
    """Have the sentences that a rule inherits follow what has become of its parts' figures since `before`."""
    tree = _without_lost_figures(rule, before, problems)
    if tree is not rule.tree:
        give_tree(rule, tree)
    _note_replaced_values(rule, before)


def give_tree(rule: Rule, tree: Map) -> None:
    """Give a merged rule another tree, and forget what was worked out from the old one."""
    rule.tree = tree
    rule.parts = parts_of(rule, Problems())
    rule.summaries.clear()
    rule.chart_figures.clear()
    for worked_out in ("sources", "plain_numbers", "inputs", "own_names", "figures", "cited_footnotes"):
        vars(rule).pop(worked_out, None)
    for part in rule.parts:
        part.link()


def _note_replaced_values(rule: Rule, before: Rule) -> None:
    """Where a part passed a value on and now has a figure of its own, texts that cite the value print that figure."""
    replaced = dict(before.replaced_values)
    for name, figures in before.figures.items():
        old = figures[0].texts
        if len(old) == 1 and old[0].role in ("value", "formula") and fold(old[0]) in before.own_names:
            replaced[fold(old[0])] = name
    still_read = {fold(text) for figures in rule.figures.values() for text in figures[0].texts}
    for value, name in replaced.items():
        is_same_value = _is_same(f"values.{value}", rule, before) and content_of(rule.tree, f"values.{value}")
        if not is_same_value or value in still_read or name not in rule.figures:
            continue
        if value not in values_behind(rule.figures[name][0].texts, rule):
            rule.replaced_values[value] = name


def values_behind(texts: Sequence[Text], rule: Rule) -> set[str]:
    """Find the rule's own values that formulas read, directly or not."""
    found = set()
    for text in texts:
        with suppress(Unresolved):  # a faulty formula is reported by the checker
            behind = rule.formulas_behind(rule.meaning(text).expr) if text.role in ("value", "formula") else ()
            found |= {key for owner, key in behind if owner is rule}
    return found


def _without_lost_figures(rule: Rule, before: Rule, problems: Problems) -> Map:
    """Return a rule without the inherited sentences that cite the figures of a part which is gone."""
    lost = before.figures.keys() - rule.figures.keys() - rule.own_names
    lost |= {"difficulty"} & before.sources.keys() - rule.sources.keys()
    if not lost:
        return rule.tree
    inherited = {text.place for text in texts_in(before.tree)}
    dropped: list[str] = []
    # A new course that names no period says nothing against the old one.
    period = before.figures["courseeach"][0].texts[0] if "courseeach" in lost and "course" in rule.tree else _PERIOD

    def kept(node: Any) -> Any:
        if isinstance(node, Map):
            return map_at(((key, kept(item)) for key, item in node.items()), node.place)
        if not isinstance(node, Text) or node.role != "prose" or node.place not in inherited:
            return node
        sentences = _SENTENCE.findall(node.replace(_PERIOD, period))
        gone = [each for each in sentences if any(fold(cited.name) in lost for cited in citations(each))]
        dropped.extend(each.strip() for each in gone)
        words = "".join(each for each in sentences if each not in gone).strip()
        return in_role(text_at(words, node.place), "prose") if words != node.strip() else node

    tree: Map = kept(rule.tree)
    if not dropped:
        return tree
    problems.warning(
        rule.tree.place,
        f"This takes figures from {quoted(rule.name)}, so what cites them no longer prints: "
        f"{listed(map(quoted, dropped))} To keep any of it, write it here in other words.",
    )
    return tree
