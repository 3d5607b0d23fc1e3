"""Makes nodes of an imported pack, as though it had been read from YAML, each at the cell that it came from."""

from collections.abc import Mapping, Sequence

from cards.base.nodes import Node, map_at, seq_at, text_at
from cards.base.problems import Place
from cards.importers.pack_tree import KeyPath
from cards.load.yaml_writer import Value


def node_of(value: Value, places: Mapping[KeyPath, Place], place: Place, path: KeyPath = ()) -> Node:
    """Return a value as a node. It stands at `place`, unless `places` has a cell for its path."""
    place = places.get(path, place)
    if isinstance(value, Mapping):
        pairs = []
        for key, item in value.items():
            node = node_of(item, places, place, (*path, key))
            pairs.append((text_at(key, places.get((*path, key), node.place)), node))
        # A rule starts at its row's first cell, so that every place up to the next rule is within it.
        return map_at(pairs, min([place, *(node.place for _, node in pairs)]))
    if isinstance(value, Sequence) and not isinstance(value, str):
        return seq_at((node_of(item, {}, place) for item in value), place)
    text = text_at(str(value).lower() if isinstance(value, bool) else str(value), place)
    text.in_quotes = True  # so it is not suspected of a slip in typing YAML
    return text
