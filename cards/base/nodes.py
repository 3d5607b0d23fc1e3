"""What a user wrote, as ordinary strings, lists and dicts that remember their place."""

from collections.abc import Container, Iterable
from itertools import chain
from typing import Any, Literal

from cards.base.problems import NOWHERE, Place

# What a scalar is for. "gm" is prose that players never see;
# "like" names a row or else a rule; "value" is a formula or else words.
Role = Literal["plain", "prose", "gm", "value", "formula", "link", "like", "icon", "file", "color"]


class Text(str):
    """A scalar exactly as typed."""

    place: Place = NOWHERE
    block = False  # written under `|` or `>`, so that it starts on the line after `place`
    typed_lines: tuple[str, ...] = ()  # from `place` on, if YAML has joined several lines to make it
    in_quotes = False
    cut_off = ""  # the comment after it, if that may be the rest of it: "# 3 then flee"
    is_cut_by_comma = False  # a key in braces with no colon, which may be a part of its neighbour
    former_names: tuple[str, ...] = ()  # folded, of a step that a house rule has renamed
    role: Role = "plain"
    path = ""  # where the picture is, if it names one

    def place_of(self, offset: int) -> Place:
        """Find where the character at `offset` stands, as nearly as YAML's folding lets us say."""
        file, line, column = self.place
        if self.block:
            return Place(file, line + 1 + self.count("\n", 0, offset), column)
        return self.place


def text_at(value: str, place: Place) -> Text:
    """Make a Text with a place."""
    text = Text(value)
    text.place = place
    return text


def in_role(text: Text, role: Role) -> Text:
    """Copy a Text with another role. A YAML alias may put one scalar in several roles."""
    copy = text_at(text, text.place)
    vars(copy).update(vars(text), role=role, path="")
    return copy


class Seq(list[Any]):
    """A list that remembers its place."""

    place: Place = NOWHERE
    typed = ""  # the source of a one-line [...], which may have been meant as text


class Map(dict[Any, Any]):
    """A mapping that remembers its place. Its keys are `Text`, so each has a place of its own."""

    place: Place = NOWHERE
    typed = ""  # the source of a one-line {...}, which may have been meant as text
    bare = False  # written as a lone scalar or list, in place of its keys

    def key(self, name: str) -> Text:
        """Return a key as it was written, with its place."""
        key: Text = next(key for key in self if key == name)
        return key


Node = Text | Seq | Map


def seq_at(items: Iterable[Any], place: Place) -> Seq:
    """Make a Seq with a place."""
    seq = Seq(items)
    seq.place = place
    return seq


def map_at(pairs: Iterable[tuple[Any, Any]], place: Place) -> Map:
    """Make a Map with a place."""
    mapping = Map(pairs)
    mapping.place = place
    return mapping


def only(mapping: Map, keys: Container[str]) -> Map:
    """Copy a Map with only these keys."""
    return map_at((pair for pair in mapping.items() if pair[0] in keys), mapping.place)


def without(mapping: Map, keys: Container[str]) -> Map:
    """Copy a Map without these keys."""
    return map_at((pair for pair in mapping.items() if pair[0] not in keys), mapping.place)


def texts_in(node: object) -> list[Text]:
    """List every key and scalar under a node."""
    texts: list[Text] = []
    _add_texts((node,), texts)
    return texts


def _add_texts(nodes: Iterable[object], texts: list[Text]) -> None:
    for node in nodes:
        if isinstance(node, Text):
            texts.append(node)
        elif isinstance(node, dict):
            _add_texts(chain.from_iterable(node.items()), texts)
        elif isinstance(node, list):
            _add_texts(node, texts)
