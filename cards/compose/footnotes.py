"""Footnotes: `[^name]` in a text becomes an asterisk, and its small print follows the blocks."""

from collections.abc import Callable, Mapping, Sequence

from cards.base.markup import FOOTNOTE_MARK
from cards.base.names import fold
from cards.compose.blocks import Block, Footnote, Line, Span, with_lines
from cards.compose.lines import tidied


def marked(line: Line, footnotes: Mapping[str, str], read: Callable[[str], Line]) -> Line:
    """The line with an asterisk for each mark of a known footnote. `footnotes` are markup, by folded name."""
    spans = []
    for span in line:
        start = 0
        for match in FOOTNOTE_MARK.finditer(span.text):
            text = footnotes.get(fold(match[1]))
            if text is None:
                continue
            spans.append(span._replace(text=span.text[start : match.start()]))
            if text:  # a house rule drops a footnote by emptying it
                spans.append(Span("*", footnote=read(text)))
            start = match.end()
        spans.append(span._replace(text=span.text[start:]))
    return tuple(span for span in spans if span.text)


def with_footnotes(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, followed by the footnotes that they point to. The first gets *, the second **."""
    marks: dict[Line, str] = {}

    def numbered(span: Span) -> Span:
        if not span.footnote:
            return span
        return span._replace(text=marks.setdefault(span.footnote, "*" * (len(marks) + 1)))

    def numbered_line(line: Line) -> Line:
        return tuple(map(numbered, line))

    body = [with_lines(block, numbered_line) for block in blocks if not isinstance(block, Footnote)]
    return body + [Footnote(small_print(mark, text)) for text, mark in marks.items()]


def small_print(mark: str, text: Line) -> Line:
    """A footnote after its mark."""
    return tidied([Span(f"{mark}\u00a0"), *text])
