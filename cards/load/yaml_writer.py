"""Writes YAML as a person would: block style, short lines, and quotes only where they are needed.

Whatever is written here reads back exactly through `parse_yaml`. That reader retypes nothing, so
`no` and `010` need no quotes.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cards.load.gm_labels import is_gm_label

Value = str | int | bool | None | Sequence["Value"] | Mapping[str, "Value"]

WIDTH = 100
_INDENT = 2
_LONGEST_FLOW_LIST = 60  # characters; a longer list reads better with an item to a line
_LONGEST_SIMPLE_KEY = 250  # YAML allows 1,024, which its C parser may count in bytes

_NEEDS_QUOTES = re.compile(
    r"""^$ | ^=$ | ^(---|\.\.\.)
    | ^[\s!&*\[\]{},\#|>@`"'%] | ^[-?:](\ |$)   # starts as YAML's own syntax does
    | :\  | :$ | \ \# | \s$                     # would end early
    | ^[“‘„].*[”’“]$                            # our reader takes curly quotes for quotes
    """,
    re.VERBOSE,
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_JOINERS_AND_DIRECTION_MARKS = re.compile("[\u200c-\u200f]")  # ordinary in Persian, Hebrew and emoji
_FOLD_AT = re.compile(r"(?<=\S) (?=\S)(?!\w+ ?:)")  # "secret:" at the start of a line would look like a key


class YamlLine(NamedTuple):
    """One line of output, with the keys and list positions that lead to what it holds."""

    text: str
    path: tuple[str | int, ...]


def write_yaml(tree: Mapping[str, Value], indent: int = 0) -> str:
    """Return the entries of a mapping as lines of YAML, each key `indent` spaces in."""
    return "".join(f"{line.text}\n" for line in yaml_lines(tree, indent))


def write_item(item: Value, indent: int = 0) -> str:
    """Return one item of a block list as lines of YAML, its dash `indent` spaces in."""
    return "".join(f"{line.text}\n" for line in _item_lines(item, indent, ()))


def write_flow(value: Value) -> str:
    """Return any value on one line, in a form that may stand inside `[...]` or `{...}`."""
    if isinstance(value, Mapping):
        entries = (f"{write_flow(key)}: {write_flow(item)}" for key, item in value.items())
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, Sequence) and not isinstance(value, str):
        items = map(_quoted, map(str, value)) if _is_prose(value) else map(write_flow, value)
        return "[" + ", ".join(items) + "]"
    text = _as_text(value)
    if _NEEDS_QUOTES_IN_FLOW.search(text):
        return _quoted(text)
    return write_scalar(text)


def write_scalar(text: str) -> str:
    """Return a key or a value on one line, for use outside `[...]` and `{...}`."""
    needs_its_quotes = getattr(text, "in_quotes", False) and is_gm_label(text)  # they say that it is for players
    if _is_printable(text) and not _NEEDS_QUOTES.search(text) and not needs_its_quotes:
        return text
    return _quoted(text)


def yaml_lines(tree: Mapping[str, Value], indent: int = 0, path: tuple[str | int, ...] = ()) -> Iterator[YamlLine]:
    """Yield the lines of `write_yaml`, for a caller that must know what each line holds."""
    margin = " " * indent
    for key, value in tree.items():
        head = f"{margin}{write_scalar(key)}:"
        if len(key) > _LONGEST_SIMPLE_KEY:
            yield YamlLine(f"{margin}? {write_scalar(key)}", (*path, key))
            head = f"{margin}:"
        yield from _value_lines(head, value, indent + _INDENT, (*path, key))


def _value_lines(head: str, value: Value, indent: int, path: tuple[str | int, ...]) -> Iterator[YamlLine]:
    """Yield `head`, which is a key or a dash, and the value after it or under it."""
    if value is None or isinstance(value, str | int):
        for line in _scalar_lines(head, _as_text(value), indent):
            yield YamlLine(line, path)
    elif not value or (_is_short_list(value) and path[-1] != "effects"):
        yield YamlLine(f"{head} {write_flow(value)}", path)
    elif isinstance(value, Mapping):
        yield YamlLine(head, path)
        yield from yaml_lines(value, indent, path)
    else:
        yield YamlLine(head, path)
        for position, item in enumerate(value):
            yield from _item_lines(item, indent, (*path, position))


def _item_lines(item: Value, indent: int, path: tuple[str | int, ...]) -> Iterator[YamlLine]:
    dash = " " * indent + "-"
    if isinstance(item, Mapping) and item:
        first, *others = yaml_lines(item, indent + _INDENT, path)
        yield YamlLine(f"{dash} {first.text.lstrip(' ')}", first.path)
        yield from others
    else:
        yield from _value_lines(dash, item, indent + _INDENT, path)


def _is_prose(items: Sequence[Value]) -> bool:
    """Without their quotes, a list of sentences would look like one sentence that its commas have cut."""
    texts = [item for item in items if isinstance(item, str)]
    return len(texts) == len(items) and any(" " in text and text.endswith((".", "!", "?")) for text in texts)


def _is_short_list(value: Sequence[Value] | Mapping[str, Value]) -> bool:
    if isinstance(value, Mapping) or not all(isinstance(item, str | int) for item in value):
        return False
    written = write_flow(value)
    return len(written) <= _LONGEST_FLOW_LIST and '"' not in written and "'" not in written


def _scalar_lines(head: str, text: str, indent: int) -> list[str]:
    if not text:
        return [head]
    room = WIDTH - len(head) - 1
    if "\n" in text and _fits_a_block(text):
        style, lines = "|", text.split("\n")
    elif " " in text and _fits_a_block(text) and (len(text) > room or len(write_scalar(text)) > room):
        style, lines = ">", _folded(text, WIDTH - indent)
    else:
        return [f"{head} {write_scalar(text)}"]
    return [f"{head} {style}", *((" " * indent + line).rstrip() for line in lines)]


def _fits_a_block(text: str) -> bool:
    """Whether `|` or `>` would keep every character. Editors trim spaces at the ends of lines."""
    return text == text.strip() and " \n" not in text and _is_printable(text.replace("\n", ""))


def _folded(text: str, width: int) -> list[str]:
    """Fold at the last place that fits a line, or else at the first place after it."""
    lines = []
    start = 0
    while len(text) - start > width:
        space = text.rfind(" ", start, start + max(width, 0) + 1)
        while space > start and not _FOLD_AT.match(text, space):
            space = text.rfind(" ", start, space)
        fold = _FOLD_AT.search(text, max(space, start))
        if not fold:
            break
        lines.append(text[start : fold.start()])
        start = fold.end()
    return [*lines, text[start:]]


def _quoted(text: str) -> str:
    if _is_printable(text) and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    written = json.dumps(text, ensure_ascii=False)
    return "".join(letter if _is_printable(letter) else f"\\U{ord(letter):08x}" for letter in written)


def _is_printable(text: str) -> bool:
    return text.isprintable() or _JOINERS_AND_DIRECTION_MARKS.sub("", text).isprintable()


def _as_text(value: str | int | None) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else str(value)
