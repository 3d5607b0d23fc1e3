"""Builds nodes from a YAML text. Every node keeps its place, and every scalar stays as typed."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.nodes import Map, Node, Seq, Text, map_at, seq_at, text_at
from cards.base.patterns import lazy_pattern
from cards.base.problems import Place, Problems, RulesError, fault
from cards.load.files import read_text, shown
from cards.load.yaml_commas import comma_in_brackets, comma_in_number, mark_cut_keys
from cards.load.yaml_comments import SENTENCE_ENDS, rest_of_sentence
from cards.load.yaml_parser import events_in

FORMAT = 1
_AFTER_HASH = lazy_pattern(r" *#(\S.*)")
_COLOR = lazy_pattern(r"(?:[0-9a-fA-F]{3}){1,2}(?= +#| *$)")
_DICE_IN_BRACES = lazy_pattern(r"\{ *[0-9]*[dDwW][0-9%(][^:]*\}")
_CURLY_QUOTED = lazy_pattern(r"“([^“”]*)”|‘([^‘’]*)’|„([^„“]*)“")


def read_yaml(path: Path, problems: Problems) -> Node:
    """Read a YAML file. Faults that leave the rest readable go to `problems`; others are raised."""
    return parse_yaml(read_text(path, problems), shown(path), problems)


def read_own_yaml(path: Path) -> Map:
    """Read one of our own files of data, which is a mapping and has no faults."""
    data = read_yaml(path, Problems())
    assert isinstance(data, Map)
    return data


def parse_yaml(text: str, file: str, problems: Problems) -> Node:
    """Read YAML from a text, as `read_yaml` does. `file` is the name that messages give."""
    try:
        builder = _NodeBuilder(text, file)
        root = builder.document()
    except yaml.YAMLError:
        from cards.load.yaml_repair import explain, mend

        try:
            builder = _NodeBuilder(mend(text), file)
            root = builder.document()
        except yaml.YAMLError as error:
            raise RulesError([explain(error, text, file)]) from None
    _refuse_later_format(root)
    problems.extend(builder.problems)
    return root


def _refuse_later_format(root: Node) -> None:
    # This comes before any other check, to which a later format's keys would all be mistakes.
    if not isinstance(root, Map):
        return
    for key, number in root.items():
        if key.lower() == "format" and re.fullmatch(r"[0-9]{1,9}", str(number)) and int(number) > FORMAT:
            cause = f"This file is in format {number}, and this rulecards reads format {FORMAT}."
            raise fault(number.place, f"{cause} {advice('Upgrade rulecards', 'Use a newer one')}.")


class _Anchored(NamedTuple):
    """A node with an `&anchor`, and what each alias of it adds towards the limits."""

    node: Node
    size: int
    height: int


class _NodeBuilder:
    """Turns the parser's events into nodes, and enforces the limits on size and nesting."""

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.lines = text.split("\n")
        self.events = events_in(text)
        self.problems = Problems()
        self.anchors: dict[str, _Anchored] = {}
        self.size = 0  # nodes so far, with aliases written out
        self.deepest = 0  # the deepest level within the node being built

    def document(self) -> Node:
        roots = []
        for event in self.events:
            if type(event) is yaml.DocumentStartEvent:
                roots.append(self.node(next(self.events), 0))
        roots = [root for root in roots if root != ""]
        if len(roots) > 1:
            raise fault(roots[1].place, 'A second document starts here. Remove the "---" above, or split the file.')
        return roots[0] if roots else text_at("", Place(self.file))

    def node(self, event: Any, depth: int) -> Node:
        start = event.start_mark
        place = Place(self.file, start.line + 1, start.column + 1)
        size_before, deepest_before = self.size, self.deepest
        self.size += 1
        self.deepest = depth
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node: Node = self.scalar(event, place)
            if event.end_mark.line > start.line and event.style != "|" and isinstance(node, Text):
                last = event.end_mark.line - (event.style == ">" and not event.end_mark.column)
                node.typed_lines = tuple(self.lines[start.line : last + 1])
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise yaml.MarkedYAMLError(problem="alias", problem_mark=start)
            node, size, height = self.anchors[event.anchor]
            self.size += size
            self.deepest += height
        elif depth <= limits.NESTING:
            node = self.collection(event, place, depth + 1)
        if self.deepest > limits.NESTING:
            raise fault(place, f"This is nested past the limit of {limits.NESTING} levels. Flatten it.")
        if self.size > limits.NODES:
            raise fault(
                place,
                f"This file passes the limit of {limits.NODES:,} keys and values, counting what each *alias "
                "repeats. Split it, or use fewer aliases.",
            )
        if event.anchor and kind is not yaml.AliasEvent:
            self.anchors[event.anchor] = _Anchored(node, self.size - size_before, self.deepest - depth)
        self.deepest = max(deepest_before, self.deepest)
        return node

    def line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""

    def scalar(self, event: Any, place: Place) -> Text:
        if event.style in ("|", ">"):
            first_line = self.line(place.line)
            indent = len(first_line) - len(first_line.lstrip())
            text = text_at(event.value.rstrip("\n"), place._replace(column=indent + 1))
            text.block = True
            return text
        if event.style:
            text = text_at(event.value, place)
            text.in_quotes = True
            return text
        text = text_at(self.unquoted_value(event, place), place)
        text.cut_off = rest_of_sentence(self.line(event.end_mark.line), event.end_mark.column)
        return text

    def unquoted_value(self, event: Any, place: Place) -> str:
        """Return what the user meant by a scalar without quotes, where YAML reads it otherwise."""
        value: str = event.value
        has_tag = event.tag and not event.tag.startswith("tag:")
        has_unused_anchor = event.anchor and f"*{event.anchor}" not in self.text
        if has_tag or has_unused_anchor:
            # "!Ouch" and "&c." start words here, not YAML tags and anchors.
            first_word = self.lines[place.line - 1][place.column - 1 :].split()[0]
            value = f"{first_word} {value}".strip()
        last_line = self.line(event.end_mark.line)
        if "#" in last_line and (comment := _AFTER_HASH.fullmatch(last_line, event.end_mark.column)):
            value = self.with_hash_restored(value, comment, place)
        if value.startswith(("“", "‘", "„")) and (curly := _CURLY_QUOTED.fullmatch(value)):
            value = curly[curly.lastindex or 0]  # a word processor has replaced YAML's quotes
        return value

    def with_hash_restored(self, value: str, comment: re.Match[str], place: Place) -> str:
        """YAML ends a value at " #", but nobody starts a comment with "#3" or "#8b1d24"."""
        if not value and (color := _COLOR.match(comment[1])):
            return f"#{color[0]}"
        if comment[1][0].isdigit():
            return (value + comment[0].partition(" # ")[0]).strip()
        if comment[1][0] != "#":
            is_phrase = " " in value or value[:1].isupper()
            is_mid_sentence = is_phrase and comment[0].startswith(" #") and not value.endswith(SENTENCE_ENDS)
            report = self.problems.error if is_mid_sentence else self.problems.warning
            report(
                place,
                f"{quoted(comment[0])} is read as a comment and will not print. To keep it, put the whole text "
                'in quotes; if it is a comment, put a space after the "#".',
            )
        return value

    def collection(self, start: Any, place: Place, depth: int) -> Node:
        items: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            items.append(self.node(event, depth))
        is_list = type(start) is yaml.SequenceStartEvent
        typed = ""
        if start.flow_style and event.end_mark and event.end_mark.line == start.start_mark.line:
            typed = self.lines[place.line - 1][place.column - 1 : event.end_mark.column]
        if _DICE_IN_BRACES.fullmatch(typed) and len(set(map(str, items[::2]))) < len(items[::2]):
            return text_at(typed, place)  # {d6,d6,d8} can be no mapping
        if start.flow_style and (problem := comma_in_number(items, self.lines)):
            self.problems.append(problem)
        elif start.flow_style and is_list:
            self.problems.extend(filter(None, [comma_in_brackets(items)]))
        elif start.flow_style:
            mark_cut_keys(items, self.lines)
        node = seq_at(items, place) if is_list else self.mapping(items, place)
        node.typed = typed
        return node

    def mapping(self, items: list[Node], place: Place) -> Map:
        """Build a mapping from its keys and values in turn."""
        mapping = map_at((), place)
        keys: dict[str, Text] = {}
        merged: list[Node] = []  # by YAML's "<<" key
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                key = text_at(key.typed, key.place)
            if key == "<<":
                merged += value if isinstance(value, Seq) else [value]
                continue
            first = keys.setdefault(key, key)
            if first is key:
                mapping[key] = value
            else:
                self.problems.error(
                    key.place,
                    f"{quoted(key)} is given twice, on lines {first.place.line} and {key.place.line}. "
                    "Rename one, or join the two.",
                )
        for other in merged:
            if not isinstance(other, Map):
                raise fault(other.place, '"<<" takes the *alias of a mapping. To build on a rule, use "like:".')
            for key, value in other.items():
                mapping.setdefault(key, value)
        return mapping
