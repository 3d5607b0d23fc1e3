"""One YAML file as it is on disk, and the bytes that it would have after an edit."""

import re
import textwrap
from collections.abc import Callable
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from cards.base.nodes import Node
from cards.base.problems import RulesError, UsageError
from cards.editor.comments import bottom_of, column, comments_in, top_of
from cards.editor.splice import parsed, splice
from cards.editor.store import FileChange
from cards.editor.yaml_data import Data, KeyPath, data_of, value_at, with_value
from cards.editor.yaml_spans import EntrySpan, read_spans
from cards.load.files import decode, detect_encoding, read_bytes, shown
from cards.load.yaml_writer import write_yaml

_LINE_END = re.compile("(\r\r\n|\r\n?|[\n\x85\u2028\u2029])")
_BLOCK_TEXT = re.compile(r": +[|>]")
_BYTE_ORDER_MARK = "\ufeff"
_BY_FIRST_BYTES = {
    b"\xff\xfe\0\0": "utf_32_le",
    b"\0\0\xfe\xff": "utf_32_be",
    b"\xff\xfe": "utf_16_le",
    b"\xfe\xff": "utf_16_be",
}


class RuleFile:
    """Reads the file once, unless it is given its `content`. Raises RulesError if it cannot be read."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path, self.name = path, shown(path)
        self.bytes = read_bytes(path) if content is None else content
        self.text = decode(self.bytes, self.name)
        self.changed_aliases = False  # whether the last edit also changed what an *alias repeats

    @cached_property
    def root(self) -> Node:
        """Its parsed content."""
        return parsed(self.text, self.name)

    @cached_property
    def data(self) -> Data:
        """Its content as plain values."""
        return data_of(self.root)

    def holding(self, wanted: Data, aliases_follow: bool = True) -> FileChange:
        """Return the change that makes the file hold `wanted`."""
        before, after, self.changed_aliases = splice(self.text, self.name, wanted, aliases_follow)
        change = self._change(before, after)
        if before == self.text:
            return change
        # The file has slips that the loader repairs. They stay as typed, unless repairing would now misread a line.
        with suppress(RulesError):
            if RuleFile(self.path, change.after).data == data_of(parsed(after, self.name)):
                return change
        return self._change(self.text, after)

    def holding_as_typed(self, wanted: Data, path: KeyPath, source: str) -> FileChange:
        """Do as `holding` does, with the lines `source` for one entry. Raises UsageError rather than lose a comment."""
        plain = self.holding(wanted)
        written = RuleFile(self.path, plain.after)
        with suppress(LookupError, RulesError):
            typed = written.with_text(written.with_source(path, source))
            if RuleFile(self.path, typed.after).data == wanted:
                return typed._replace(before=self.bytes)
        if RuleFile(self.path, source.encode()).comments_of(path[-1:]):
            raise UsageError(f"{self.name} has its rules between braces, with no place for their comments.")
        return plain

    def taking_out(self, path: KeyPath, left: Callable[[str], list[str]] = lambda _: []) -> tuple[FileChange, str]:
        """Return the change that takes an entry out, and YAML for it that has its comments and needs no other lines.

        `left` gives the comment lines to leave in its place, from that YAML as it would be indented there.
        """
        wanted, alone = with_value(self.data, path, None), {str(path[-1]): value_at(self.data, path) or ""}
        with suppress(LookupError, RulesError):
            start, end, _ = self._lines_of(path)
            lines, source = self.text.split("\n"), self.source_of(path)
            lines[start:end] = left("\n".join(lines[start:end]))
            change = self.with_text("\n".join(lines))
            if data_of(parsed(source, self.name)) == alone and RuleFile(self.path, change.after).data == wanted:
                return change, source
        # It shares its lines with other entries, or an anchor.
        source = "\n".join([*self.comments_of(path, above=False), write_yaml(alone).rstrip()])
        rest = RuleFile(self.path, self.holding(wanted).after)
        text = "\n".join([rest.text.rstrip("\n"), *left(textwrap.indent(source, "  ")), ""])
        return rest.with_text(text)._replace(before=self.bytes), source

    def with_text(self, text: str) -> FileChange:
        """Return the change that gives the file a new text."""
        return self._change(self.text, text)

    def source_of(self, path: KeyPath) -> str:
        """Return the lines of one entry and its comments as they are written, moved to the left margin."""
        start, end, margin = self._lines_of(path)
        return "\n".join(line.removeprefix(margin) for line in self.text.split("\n")[start:end])

    def with_source(self, path: KeyPath, source: str) -> str:
        """Return the file's text with other lines in place of one entry's. `source_of` then finds all of them."""
        start, end, margin = self._lines_of(path)
        lines = self.text.split("\n")
        above, body, below = _parts_of(source)
        # A comment that stood left of the entry stays there.
        outdented = {line for line in lines[start:end] if not line.startswith(margin)}
        body = [line if not line or line in outdented else margin + line for line in body]
        following = next(iter(lines[end:]), "")
        if (following.startswith(margin) and following.strip()) or not all(below) or len(path) != 2:
            # At the margin, they would not read as this entry's.
            depth = min((_depth(line) for line in body[1:] if _depth(line) > len(margin)), default=len(margin) + 2)
            step = " " if _BLOCK_TEXT.search(body[0]) else " " * (depth - len(margin))
            below = [line if not line.startswith("#") else step + line for line in below]
        lines[start:end] = [*(margin + line for line in above), *body, *(line and margin + line for line in below)]
        return "\n".join(lines)

    def comments_of(self, path: KeyPath, above: bool = True) -> list[str]:
        """Return the comments of one entry. Those in a rule that shares its lines are not its own."""
        try:
            text, entry, top = self._entry_at(path)
        except LookupError:
            return []
        comments = comments_in(text, entry, top if above else entry.start, bottom_of(text, entry))
        return [comment.strip() for comment in comments.values()]

    def _entry_at(self, path: KeyPath) -> tuple[str, EntrySpan, int]:
        """Return the parsed text, an entry and the top of its comments. Raises LookupError if it shares its lines."""
        text, span = read_spans(self.text)
        limit = 0
        for key in path:
            if span is None or span.style != ":":
                raise LookupError(key)
            position = {each.key.words: at for at, each in enumerate(span.entries) if each.key}[str(key)]
            entry = span.entries[position]
            top = top_of(text, entry, bottom_of(text, span.entries[position - 1]) if position else limit)
            span, limit = entry.value, entry.head_end
        return text, entry, top

    def _lines_of(self, path: KeyPath) -> tuple[int, int, str]:
        """Return the number of an entry's first line, that after its last, and its margin."""
        text, entry, top = self._entry_at(path)
        margin = " " * column(text, entry.start)
        return text.count("\n", 0, top), text.count("\n", 0, bottom_of(text, entry)) + 1, margin

    @cached_property
    def typed_lines(self) -> list[str]:
        """Its lines, with the special spaces and the like that `text` has replaced."""
        return _LINE_END.split(self.bytes.decode(self._encoding()).removeprefix(_BYTE_ORDER_MARK))[::2]

    def with_typed_lines(self, lines: list[str]) -> FileChange:
        """Return the change that gives the file these very lines."""
        return self._change("\n".join(self.typed_lines), "\n".join(lines))

    def _change(self, before: str, after: str) -> FileChange:
        """Lines that are the same in `before` and `after` keep their very bytes."""
        encoding = self._encoding()
        typed = self.bytes.decode(encoding)
        mark = _BYTE_ORDER_MARK if typed.startswith(_BYTE_ORDER_MARK) else ""
        pieces = _LINE_END.split(typed.removeprefix(mark))
        line_ends = pieces[1::2] or ["\n"]
        usual_end = max(set(line_ends), key=line_ends.count)
        typed_lines = list(zip(pieces[::2], [*pieces[1::2], usual_end], strict=True))
        old_lines, new_lines = before.split("\n"), after.split("\n")

        as_typed = dict(zip(old_lines, typed_lines, strict=True))
        lines = [as_typed.get(line, (line, usual_end)) if line else ("", usual_end) for line in new_lines]
        for old_at, new_at, count in matching_lines(old_lines, new_lines):
            lines[new_at : new_at + count] = typed_lines[old_at : old_at + count]
        text = mark + "".join(line + end for line, end in lines[:-1]) + lines[-1][0]
        try:
            return FileChange(self.path, self.bytes, text.encode(encoding))
        except UnicodeEncodeError:  # a letter that Windows-1252 lacks
            return FileChange(self.path, self.bytes, text.encode())

    def _encoding(self) -> str:
        """Return a codec that leaves a byte order mark in the text, so that it is written back as it was."""
        encoding = detect_encoding(self.bytes, self.name)
        if encoding in ("utf_16", "utf_32"):
            return next((codec for start, codec in _BY_FIRST_BYTES.items() if self.bytes.startswith(start)), encoding)
        return encoding


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _parts_of(source: str) -> tuple[list[str], list[str], list[str]]:
    """Return the comments above an entry, its own lines and the comments below it, all moved left to its key."""
    lines = source.rstrip().split("\n")
    first = next(at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#"))
    above = [line.lstrip() for line in lines[:first] if line.strip()]
    margin = " " * _depth(lines[first])
    lines = [line.removeprefix(margin) if line.strip() else "" for line in lines[first:]]
    text, root = read_spans("\n".join(lines))
    end = text.count("\n", 0, root.end) + 1 if root else len(lines)
    return above, lines[:end], lines[end:]


def matching_lines(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Return runs of equal lines, as (start in old, start in new, count)."""
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at] != new[at]), most)
    tail = next((at for at in range(most - head) if old[-1 - at] != new[-1 - at]), most - head)
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    runs = [(head + run.a, head + run.b, run.size) for run in middle.get_matching_blocks()]
    return [(0, 0, head), *runs, (len(old) - tail, len(new) - tail, tail)]
