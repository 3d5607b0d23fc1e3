"""Finds where each key and value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from cards.editor.yaml_data import KeyPath
from cards.load.yaml_parser import events_in
from cards.load.yaml_repair import mend

_UP_TO_DASH = re.compile(r"(?:\s+|#.*|[&!]\S*)*+")
_UP_TO_COLON = re.compile(r"\s*:")
_GROUPS = ("rules", "sheets", "hands")


@dataclass
class YamlSpan:
    """A value's offsets in the text. They include its anchor, and no comment after it."""

    start: int
    end: int
    style: str  # a scalar's ' " | > or nothing; * for an alias; [ or { in flow; - or : in block style
    anchor: str = ""  # that it defines, or that an alias repeats
    words: str = ""  # of a scalar
    entries: list["EntrySpan"] = field(default_factory=list)


@dataclass
class EntrySpan:
    """A key with its value, or one item of a list."""

    start: int  # of the key or the dash
    head_end: int  # just after the colon or the dash
    key: YamlSpan | None
    value: YamlSpan
    is_whole: bool = False  # a whole rule, sheet or hand


def read_spans(text: str) -> tuple[str, YamlSpan | None]:
    """Return the text as the loader parses it, with slips repaired, and the span of its content."""
    try:
        return text, _SpanReader(text).root()
    except yaml.YAMLError:
        repaired = mend(text)
        return repaired, _SpanReader(repaired).root()


def spans_under(span: YamlSpan) -> list[YamlSpan]:
    """Return a span and those of all the values inside it."""
    found = [span]
    for each in found:
        found.extend(entry.value for entry in each.entries)
    return found


def paths_under(span: YamlSpan, path: KeyPath = ()) -> Iterator[tuple[KeyPath, EntrySpan]]:
    """Yield each entry inside a span, with its path."""
    for position, entry in enumerate(span.entries):
        inner = (*path, entry.key.words if entry.key else position)
        yield inner, entry
        yield from paths_under(entry.value, inner)


class _SpanReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.events = events_in(text)
        self.anchors: set[str] = set()

    def root(self) -> YamlSpan | None:
        roots = [self.span(next(self.events)) for event in self.events if type(event) is yaml.DocumentStartEvent]
        root = next((root for root in roots if root.end > root.start), None)
        for group in root.entries if root else ():
            for entry in group.value.entries:
                entry.is_whole = bool(group.key and group.key.words.lower() in _GROUPS)
        return root

    def offset(self, mark: Any) -> int:
        return int(min(self.line_starts[mark.line] + mark.column, len(self.text)))

    def span(self, event: Any) -> YamlSpan:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        anchor = event.anchor or ""
        if type(event) is yaml.AliasEvent:
            if anchor not in self.anchors:
                raise yaml.YAMLError  # text that starts with a star, which `mend` puts in quotes
            return YamlSpan(start, end, "*", anchor)
        self.anchors.add(anchor)
        if type(event) is yaml.ScalarEvent:
            end = start + len(self.text[start:end].rstrip())
            return YamlSpan(start, end, event.style or "", anchor, event.value)
        return self.collection(event, YamlSpan(start, start, "", anchor))

    def collection(self, opening: Any, span: YamlSpan) -> YamlSpan:
        is_list = type(opening) is yaml.SequenceStartEvent
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            first = self.span(event)
            if not is_list:
                entry = self.pair(first, self.span(next(self.events)))
            elif opening.flow_style:
                entry = EntrySpan(first.start, first.start, None, first)
            else:
                entry = self.item(first, after=span.end)
            span.entries.append(entry)
            span.end = entry.value.end
        if opening.flow_style:
            span.style = "[" if is_list else "{"
            span.end = self.offset(event.end_mark)
        else:
            span.style = "-" if is_list else ":"
        return span

    def pair(self, key: YamlSpan, value: YamlSpan) -> EntrySpan:
        colon = _UP_TO_COLON.match(self.text, key.end)
        head_end = colon.end() if colon else key.end
        if value.start == value.end:
            value.start = value.end = head_end
        return EntrySpan(key.start, head_end, key, value)

    def item(self, value: YamlSpan, after: int) -> EntrySpan:
        skipped = _UP_TO_DASH.match(self.text, after)
        assert skipped
        return EntrySpan(skipped.end(), skipped.end() + 1, None, value)
