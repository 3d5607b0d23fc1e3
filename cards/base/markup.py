"""Finds what a text cites: `{harm}`, `{Marsh Fever.harm}` and `[[Dazed]]`. Its Markdown is read in `compose`."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.base.patterns import lazy_pattern

# Doubled braces, and braces around anything but a name, are plain text. Lengths are bounded to keep the search quick.
_NAME = r"[^\W\d](?:[^{}\[\]\n*=<>|;:,\\]{0,200}[^\s{}\[\]*=<>|;:,\\])?"
_ESCAPED = r"\\[!-/:-@\[-`{-~]"
_LINK = r"\[\[(?P<link>[^\[\]\n|]+?)(?:\\?\|(?P<label>[^\[\]\n]+))?\]\]"
_VALUE = rf"(?<!\{{)\{{(?P<value>{_NAME}|[^{{}}\[\]\n|]{{1,200}}\.{_NAME})\}}(?!\}})"
CITATION = lazy_pattern(f"{_ESCAPED}|{_LINK}|{_VALUE}")
FOOTNOTE_MARK = lazy_pattern(r"\[\^([^\[\]\n]+)\]")
_INLINE_MARKS = lazy_pattern(r"[\\*{}|]|\[(?=\[)|(?<=\[)\[|(?<!\w)_|_(?!\w)")
_LINE_MARKS = lazy_pattern(r"(?m)^( *[0-9]+)([.)](?= |$))|^( *)([-+#](?= |$|#))")  # of a list item or a heading


class Citation(NamedTuple):
    """One link or value in a text."""

    offset: int
    name: str
    is_link: bool


def citations(text: str) -> Iterator[Citation]:
    """Yield what a text cites. A bracket or brace after a backslash cites nothing."""
    if "{" in text or "[[" in text:
        for match in CITATION.finditer(text):
            if name := match["link"] or match["value"]:
                yield Citation(match.start(), name.strip(), bool(match["link"]))


def escape(text: str) -> str:
    """Write markup that prints `text` as it is."""
    text = _INLINE_MARKS.sub(r"\\\g<0>", text)
    return _LINE_MARKS.sub(r"\1\3\\\2\4", text)


def has_digit(text: str) -> bool:
    """Tell whether a text may hold dice or figures. Most prose does not, and this is far quicker than a pattern."""
    return any(map(text.__contains__, "0123456789"))
