"""Gives a YAML text's events, the same with or without PyYAML's C extension."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml.scanner import ScannerError

_QUESTION_MARKS = re.compile(r"(?<=[^\s\[{,:?-]) *\?+")


class PythonParser(yaml.BaseLoader):
    """PyYAML's pure-Python parser, taught to accept and refuse what its C parser does.

    Only the C parser accepts a tab wherever a space may separate things, and a question mark in a
    text inside brackets. The scanner looks at a copy in which these are harmless, and takes values
    from the original.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.original = self.buffer
        masked = _QUESTION_MARKS.sub(lambda found: found[0].replace("?", "."), self.original)
        if "\t" in masked:
            masked = "\n".join(map(_without_inner_tabs, masked.split("\n")))
        self.buffer = masked

    def prefix(self, length: int = 1) -> str:
        """Return the next characters as they were typed."""
        return str(self.original[self.pointer : self.pointer + length])

    def scan_to_next_token(self) -> None:
        """Skip white space and comments. Inside brackets, lines may be indented with tabs."""
        super().scan_to_next_token()
        while self.flow_level and self.peek() == "\t":
            self.forward()
            super().scan_to_next_token()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        """Skip white space within a text. A line that continues it may have tabs after its indentation."""
        spaces = super().scan_plain_spaces(indent, start_mark)
        while self.peek() in " \t" and self.column >= indent:
            self.forward()
        return spaces

    def scan_plain(self) -> Any:
        """Read a text without quotes. Inside brackets, refuse a colon that runs into a bracket or a comma."""
        token = super().scan_plain()
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",[]{}":
            assert isinstance(token.start_mark, yaml.Mark)  # only the C parser's tokens have marks of another class
            raise ScannerError(
                "while scanning a plain scalar", token.start_mark, "found unexpected ':'", self.get_mark()
            )
        return token

    def scan_block_scalar_indentation(self) -> Any:
        """Find how far the text under `|` or `>` is indented. Refuse a tab there."""
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise ScannerError(problem="found a tab character in the indentation", problem_mark=self.get_mark())
        return found


def _without_inner_tabs(line: str) -> str:
    indent = len(line) - len(line.lstrip(" \t"))
    return line[:indent] + line[indent:].replace("\t", " ")


PARSER: Any = getattr(yaml, "CBaseLoader", PythonParser)


def events_in(text: str) -> Iterator[Any]:
    """Parse a text lazily. Raise `yaml.YAMLError` on reaching a fault."""
    events: Iterator[Any] = yaml.parse(text, PARSER)
    return events
