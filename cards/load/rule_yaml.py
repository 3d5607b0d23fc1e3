"""Writes a rule as YAML again, with all that it inherits, ready to paste into a house rule."""

from typing import Any

from cards.base.nodes import Text
from cards.base.schema import ListOf, MapOf, Record, Schema
from cards.load.yaml_writer import Value, write_yaml
from cards.rules.format import RULE
from cards.rules.model import Rule

_LEFT_OUT = ("examples", "rulings")  # a house rule would be judged by the old examples


def rule_yaml(rule: Rule) -> str:
    """Return a pack that holds only this rule."""
    tree = {key: item for key, item in rule.tree.items() if key not in _LEFT_OUT}
    return write_yaml({"rules": {str(rule.key): shortest_form(tree, RULE)}})


def shortest_form(node: Any, schema: Schema) -> Value:
    """Return a checked node as plain values, in the short form where its schema has one."""
    if isinstance(schema, ListOf):
        return [shortest_form(item, schema.item) for item in node]
    if isinstance(schema, MapOf):
        return {key: shortest_form(item, schema.item) for key, item in node.items()}
    if not isinstance(schema, Record):
        return node if isinstance(node, bool) else str(node)
    fields = {}
    for key, item in node.items():
        already_merged = key == "like" and isinstance(item, Text) and item.role == "link"
        if not already_merged:
            fields[str(key)] = shortest_form(item, schema.fields[key])
    if schema is not RULE and list(fields) in ([schema.short], [schema.listed]):
        return next(iter(fields.values()))
    return fields or ""
