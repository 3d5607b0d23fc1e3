"""Gives a rule that prints under another `name` a key made of that name, since players cannot read its own."""

import re
from collections import defaultdict
from itertools import chain, count
from typing import Any

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.base.nodes import Text
from cards.dice.parser import cited
from cards.load.locate import is_built_in_file
from cards.load.pack import Loaded

_LISTS_OF_RULES = ("rules", "only", "remove", "hide old figures", "use")


def new_keys(loaded: Loaded, ids: set[str]) -> dict[str, str]:
    """Return a new key for each of these rules that needs one, by its id."""
    owners: dict[str, set[str]] = defaultdict(set)  # by each folded key or name, the keys of the rules that have it
    for rule in chain.from_iterable(each.pack.rules.values() for each in loaded.ancestry):
        owners[fold(rule.key)].add(rule.key)
        owners[fold(rule.name)].add(rule.key)
    keys: dict[str, str] = {}
    for rule in loaded.pack.rules.values():
        if rule.id in ids and fold(rule.key) != fold(rule.name) and not is_built_in_file(rule.key.place.file):
            words = " ".join(re.findall(r"[^\W_]+", rule.name)) or "rule"
            numbered = (f"{words} {number}" if number > 1 else words for number in count(1))
            keys[rule.id] = next(key for key in numbered if owners[fold(key)] <= {rule.key})
            owners[fold(keys[rule.id])].add(rule.key)
    return keys


def with_keys(node: Any, keys: dict[str, str], names_rules: bool = False) -> Any:
    """Copy what is to be written, with the new keys wherever it names those rules."""
    if isinstance(node, list):
        return [with_keys(item, keys, names_rules) for item in node]
    if isinstance(node, dict):
        copy = {}
        for name, item in node.items():
            is_under_use = names_rules and isinstance(item, list)
            copy[with_keys(name, keys, names_rules)] = with_keys(item, keys, name in _LISTS_OF_RULES or is_under_use)
        return copy
    if not isinstance(node, Text):
        return node
    if node.role in ("link", "like") or (names_rules and node.role == "plain"):
        return keys.get(fold(node.strip("[]").rpartition("/")[2]), node)

    def citation(found: re.Match[str]) -> str:
        old = found["link"] or cited(found["value"] or "").rule
        return found[0].replace(old, keys.get(fold(old), old), 1)

    text = CITATION.sub(citation, node)
    for old, new in keys.items() if " step" in text else ():  # a move gives names such as "Hull step"
        text = re.sub(rf"(?i)\b{'[ -]?'.join(map(re.escape, old))}(?= steps?\b)", new, text)
    return node if text == node else text
