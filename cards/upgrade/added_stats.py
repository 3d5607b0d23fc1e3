"""A character's figures that were added to a released game. They give way to stored house rules that clash."""

from typing import Any

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.base.nodes import Map, Text, text_at, texts_in
from cards.base.problems import Problems
from cards.rules.format import RULE
from cards.rules.references import names_cited
from cards.upgrade.layer_edit import KeyPath, LayerEdit, at, prose_at

_GROUPS = ("inputs", "values")


def give_way(edit: LayerEdit, table: dict[str, Any]) -> None:
    """Print a game's `words` for its figures if a house rule removes one, or has its own use for an `added` name."""
    own, inherited, words = _nodes(edit.written), _nodes(edit.inherited), table["words"]
    removed = {fold(name.split(".")[-1]) for path in own if path[-1] == "remove" for name in own[path]}
    added = [name for name in table["added"] if at(edit.inherited, tuple(name.split("."))) is not None]
    needed = {fold(path[-1]) for path in inherited if path[0] in _GROUPS and path[-1] in (*_GROUPS, *words)}
    if removed & needed or any(_clashes(name, own) for name in added):
        merged = RULE.merge(edit.inherited, edit.layer, Problems())
        for path, node in inherited.items():
            if isinstance(node, Text) and names_cited(node) & set(map(fold, words)) and at(merged, path) is node:
                edit.set(path, prose_at(CITATION.sub(lambda cited: words.get(cited["value"], cited[0]), node), node))
        if left := [name for name in added if fold(name.split(".")[1]) not in removed]:
            edit.set_names("remove", [*left, *edit.layer.get("remove", ())])
    for name, span in table.get("ranges", {}).items():  # a lookup that ends where the range did would now have a gap
        by, rows = own.get(("table", "by"), ""), own.get(("table", "rows"), ())
        fits = fold(by) == fold(name) and rows and list(rows)[-1].endswith(span.split("-")[1])
        if fits and at(edit.inherited, ("inputs", name)) and not at(edit.written, ("inputs", name, "range")):
            edit.set(("inputs", name, "range"), text_at(span, by.place))


def _clashes(added: str, own: dict[KeyPath, Any]) -> bool:
    """A house rule that sets our input or value, and itself reads nothing of that name, was written for ours."""
    group, name = added.split(".")
    places = [path[:-1] for path in own if path[1:] and path[-2] in _GROUPS and fold(path[-1]) == fold(name)]
    formulas = [fold(text) for text in texts_in(own) if text.role in ("value", "formula")]
    is_read = fold(name) in names_cited(own) or any(fold(name) in text for text in formulas)
    return any(is_read or place != (group,) for place in places)


def _nodes(node: Any, path: KeyPath = ()) -> dict[KeyPath, Any]:
    inner = [_nodes(item, (*path, key)) for key, item in node.items()] if isinstance(node, Map) else []
    return ({path: node} if path else {}) | {key: item for found in inner for key, item in found.items()}
