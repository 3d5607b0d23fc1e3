"""A character's figures that were added to a released game. They give way to stored house rules that clash."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.base.nodes import Map, Text, text_at, texts_in
from cards.base.problems import Problems
from cards.rules.format import RULE
from cards.rules.references import names_cited
from cards.upgrade.layer_edit import KeyPath, LayerEdit, at, prose_at
from cards.upgrade.released_names import game_table

_GROUPS = ("inputs", "values")
_Nodes = dict[KeyPath, Any]  # all that a layer holds, by path


class AddedStats(NamedTuple):
    """What a game's `added-stats.toml` says about one rule."""

    added: list[str]  # its new inputs and values, such as "inputs.speed"
    words: dict[str, str]  # what stood in a sentence where it now cites a name
    ranges: dict[str, str]  # those of inputs, as released


def added_stats(game: Path, key: str, of_model: AddedStats | None) -> AddedStats | None:
    """Read a game's table for one of its rules."""
    table = game_table(game / "added-stats.toml")
    if not table:
        return None
    added = table["added"].get(key, of_model.added if of_model else [])
    return AddedStats(added, table.get("words", {}), table.get("ranges", {}))


def give_way(edit: LayerEdit, stats: AddedStats) -> None:
    """Put a rule back as it was released, where a house rule needs that."""
    own = _nodes(edit.written)
    removed = {fold(name.split(".")[-1]) for name in edit.written.get("remove", ())}
    added = [name for name in stats.added if at(edit.inherited, tuple(name.split("."))) is not None]
    cited = {fold(name) for group in _GROUPS for name in edit.inherited.get(group, ()) if name in stats.words}
    if removed & {*_GROUPS, *cited} or _clashes(added, own):
        _restore_words(edit, stats.words)
        if left := [name for name in added if removed.isdisjoint(fold(name).split("."))]:
            edit.set_names("remove", [*left, *edit.layer.get("remove", ())])
    _restore_range(edit, stats.ranges)


def _clashes(added: list[str], own: _Nodes) -> bool:
    """Tell whether a house rule has a use of its own for an added name."""
    clashes = False
    for group, name in (each.split(".") for each in added):
        definitions = [path for path in own if path[1:] and path[-2] in _GROUPS and fold(path[-1]) == fold(name)]
        is_read = _reads(own, name)
        if is_read and not definitions:
            return False  # it counts on ours, so it was written for today's rule
        only_sets_ours = not is_read and all(path[:-1] == (group,) for path in definitions)
        clashes = clashes or not only_sets_ours
    return clashes


def _reads(own: _Nodes, name: str) -> bool:
    formulas = " ".join(text for text in texts_in(own) if text.role in ("value", "formula"))
    return fold(name) in names_cited(own) or bool(re.search(rf"(?i)\b{name}\b", formulas))


def _restore_words(edit: LayerEdit, words: dict[str, str]) -> None:
    """Write out the citations in each inherited sentence that the house rule keeps."""
    merged = RULE.merge(edit.inherited, edit.layer, Problems())
    for path, text in _nodes(edit.inherited).items():
        if isinstance(text, Text) and at(merged, path) is text:
            restored = CITATION.sub(lambda cited: words.get(cited["value"], cited[0]), text)
            if restored != text:
                edit.set(path, prose_at(restored, text))


def _restore_range(edit: LayerEdit, ranges: dict[str, str]) -> None:
    """A house rule's lookup that ends where its input's range did would now have a gap."""
    table = edit.written.get("table", {})
    last_row = next(reversed(table.get("rows", {})), "")
    for name, span in ranges.items():
        path = ("inputs", name, "range")
        ends_with_range = fold(table.get("by", "")) == fold(name) and last_row.endswith(span.split("-")[1])
        if ends_with_range and at(edit.inherited, path) and not at(edit.written, path):
            edit.set(path, text_at(span, table.place))


def _nodes(node: Map, above: KeyPath = ()) -> _Nodes:
    found: _Nodes = {}
    for key, item in node.items():
        found[(*above, key)] = item
        if isinstance(item, Map):
            found |= _nodes(item, (*above, key))
    return found
