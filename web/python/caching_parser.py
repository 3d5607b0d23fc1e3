"""A YAML parser that reads again only the entries of a text that have changed.

The browser has only PyYAML's pure-Python parser, which takes ten times as long as its C parser, and the
editor reads a file several times for each keystroke.
"""

import pickle
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cards.base import limits
from cards.load.yaml_parser import PythonParser

Events = tuple[Any, ...]

PARSED_FOLDER = "parsed"  # beside this file. The build puts the events of our own YAML files there.

_ENTRIES_KEPT = 30_000
_SHORT_ENTRY = 300  # characters; a longer one is split into its own entries
_DEEPEST_SPLIT = 12  # columns of indentation
_LONGEST_TEXT = 2_000_000  # a longer one is read lazily, so that the loader can refuse it early
_CONTENT = re.compile(r"^( *)[^ #\n]", re.MULTILINE)
_DOCUMENT_START = re.compile(r"\A((?:#.*\n|\n)*+)---(?=\n)")
# Other ends of lines, a byte order mark, the markers of documents and directives, and keys after a "?".
_NOT_SPLIT = re.compile(r"[\r\x85\u2028\u2029\ufeff]|^(---|\.\.\.|%|[- \t]*\?\s)", re.MULTILINE)


class _Mark(NamedTuple):
    line: int
    column: int


class CachingParser:
    """Gives `yaml.parse` the events of `PythonParser`, except that block mappings end at no particular place."""

    def __init__(self, text: str) -> None:
        self.events, self.next = _events_in(text), None

    def check_event(self) -> bool:
        """Whether there is another event."""
        self.next = next(self.events, None)
        return self.next is not None

    def get_event(self) -> Any:
        """Return the event that `check_event` found."""
        return self.next

    def dispose(self) -> None:
        """Do nothing."""


def parsed_file(text: str) -> tuple[str, bytes]:
    """Return the name and content of a file for `PARSED_FOLDER`, with which this text need not be parsed."""
    return _name_of(text), pickle.dumps(tuple(_events_in(text)))


def _name_of(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def _events_in(text: str) -> Iterator[Any]:
    parsed = Path(__file__).with_name(PARSED_FOLDER) / _name_of(text)
    if parsed.exists():
        events: Events = pickle.loads(parsed.read_bytes())
        return iter(events)
    content = _DOCUMENT_START.sub(r"\1", text)
    mapping = None if len(text) > _LONGEST_TEXT or _NOT_SPLIT.search(content) else _mapping(content, 0)
    if mapping is None:
        return iter(yaml.parse(text, PythonParser))
    opening = yaml.StreamStartEvent(), yaml.DocumentStartEvent(None, None)
    return iter((*opening, *mapping, yaml.DocumentEndEvent(None, None), yaml.StreamEndEvent(None, None)))


def _mapping(text: str, line: int) -> Events | None:
    """The events of a block mapping that starts on `line`, or None unless each entry can be read by itself."""
    first = _CONTENT.search(text)
    if first is None:
        return None
    indent = len(first[1])
    if indent and re.search(rf"^ {{0,{indent - 1}}}[^ #\n]", text, re.MULTILINE):
        return None
    keys = re.compile(rf"^ {{{indent}}}(?![\s#]|[-:]\s)", re.MULTILINE).finditer(text, first.end())
    mark: Any = _Mark(line + text.count("\n", 0, first.start()), indent)
    events: list[Any] = [yaml.MappingStartEvent(None, None, True, mark, mark, flow_style=False)]
    for begin, end in pairwise([0, *(key.start() for key in keys if key.start() < len(text)), len(text)]):
        entry = _entry(text[begin:end], line, indent)
        if entry is None:
            if begin:
                _raise_fault_in(text[begin:], line, indent)
            return None
        events += entry
        line += text.count("\n", begin, end)
    return (*events, yaml.MappingEndEvent(None, None))


def _raise_fault_in(rest: str, line: int, indent: int) -> None:
    """Raise what a parse of the whole text would, on reaching the `rest` of a mapping, without parsing up to there.

    The loader repairs slips such as `text: **Bold**`, so a file may keep one for good.
    """
    text = f"{' ' * indent}earlier: []\n{rest}"
    try:
        _parsed(text)
    except yaml.MarkedYAMLError as error:
        # A quote or a bracket that is open at the end may be closed further on.
        if error.problem_mark and error.problem_mark.index < len(text):
            for mark in {each for each in (error.problem_mark, error.context_mark) if each}:
                mark.line += line - 1
            raise
    except yaml.YAMLError:
        return


@lru_cache(maxsize=_ENTRIES_KEPT)
def _entry(text: str, line: int, indent: int) -> Events | None:
    """The events of one key and its value, with the comments around them."""
    if len(text) > _SHORT_ENTRY and indent < _DEEPEST_SPLIT and (key := _CONTENT.search(text)):
        end = text.find("\n", key.end()) + 1
        head, body = _entry_as_a_whole(text[:end], indent), _CONTENT.search(text, end)
        if head and len(head) == 2 and _is_nothing(head[1]) and body and len(body[1]) > indent:
            value = _mapping(text[end:], line + text.count("\n", 0, end))
            if value:
                return (_moved(head[0], line), *value)
    events = _entry_as_a_whole(text, indent)
    return events and tuple(_moved(event, line) for event in events)


@lru_cache(maxsize=_ENTRIES_KEPT)
def _entry_as_a_whole(text: str, indent: int) -> Events | None:
    try:
        events = _parsed(text)
    except yaml.YAMLError:
        return None
    root = events[2] if len(events) > 2 else None
    if not isinstance(root, yaml.MappingStartEvent) or root.flow_style or root.anchor or root.tag:
        return None
    return tuple(events[3:-3]) if root.start_mark and root.start_mark.column == indent else None


def _parsed(text: str) -> list[Any]:
    """The events of a text, or none if it is nested so deep that reading on would take long."""
    events, depth = [], 0
    for event in yaml.parse(text, PythonParser):
        events.append(event)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.NESTING:
            return []
    return events


def _is_nothing(event: Any) -> bool:
    return type(event) is yaml.ScalarEvent and not (event.value or event.style or event.anchor or event.tag)


def _moved(event: Any, lines: int) -> Any:
    moved = object.__new__(type(event))  # copy.copy takes five times as long
    moved.__dict__.update(event.__dict__)
    moved.start_mark = _Mark(event.start_mark.line + lines, event.start_mark.column)
    moved.end_mark = _Mark(event.end_mark.line + lines, event.end_mark.column)
    return moved
