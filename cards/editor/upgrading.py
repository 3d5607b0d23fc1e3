"""Writes a pack's rules in today's form, so that a form shows and edits what prints."""

from collections.abc import Iterator
from pathlib import Path

from cards.base.nodes import Map
from cards.editor.rule_file import RuleFile
from cards.editor.store import FileChange
from cards.editor.yaml_data import Data, merged_edit, spelling, value_at, with_value
from cards.load.pack import Loaded
from cards.upgrade.rules import with_columns


def upgraded_data(loaded: Loaded, file: RuleFile) -> Data:
    """Return the data of one of the pack's files, with each rule that was stored in an earlier form rewritten."""
    data = file.data
    for key, stored, upgraded in _outdated(loaded):
        if stored.place.file == file.name:
            path = (spelling(data, "rules"), key)
            rewritten = merged_edit(value_at(data, path), _data_of(stored), _data_of(upgraded), force=True)
            data = with_value(data, path, rewritten or "")
    return data


def upgrades(loaded: Loaded) -> dict[str, FileChange]:
    """Return the change that rewrites each such file, by its name. A rule may lean on names that another file loses."""
    changes = {}
    for name in sorted({stored.place.file for _, stored, _ in _outdated(loaded)}):
        file = RuleFile(Path(name))
        changes[name] = file.holding(upgraded_data(loaded, file), aliases_follow=False)
    return changes


def _outdated(loaded: Loaded) -> Iterator[tuple[str, Map, Map]]:
    """Yield the key of each such rule, what the pack wrote under it, and today's form of that."""
    keys = {id(layer): str(key) for key, layer in loaded.written.tree.get("rules", {}).items()}
    for rule, draft in loaded.drafts.items():
        stored, upgraded = draft.layers[-1], draft.upgraded[-1]
        if id(stored) in keys and len(draft.layers) == 1:
            upgraded = with_columns(upgraded, rule)
        if id(stored) in keys and upgraded is not stored and upgraded != stored:
            yield keys[id(stored)], stored, upgraded


def _data_of(node: object) -> Data:
    """Return checked YAML as it could have been typed."""
    if isinstance(node, list):
        return [_data_of(item) for item in node]
    if not isinstance(node, Map):
        return str(node).lower() if isinstance(node, bool) else str(node)
    if node.bare and list(node) == [str(number) for number in range(1, len(node) + 1)]:
        return [_data_of(item) for item in node.values()]
    if node.bare and len(node) == 1:
        return _data_of(*node.values())
    return {str(key): _data_of(item) for key, item in node.items()}
