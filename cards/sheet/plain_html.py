"""Turns blocks into plain HTML with no classes or styles, for pasting into another program."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape

from cards.compose.blocks import Band, Block, Effects, Footnote, Line, Paragraph, Plot, Span, as_paragraphs
from cards.sheet.templates import render


class BlockList(NamedTuple):
    """A bulleted or numbered list. Each item is its own paragraph, then whatever is nested in it."""

    start: str  # the first number; empty for bullets
    items: list[list["Block | BlockList"]]


def html_of(blocks: Iterable[Block], escape_text: Callable[[str], str] = escape) -> str:
    """Return the blocks as HTML.

    `escape_text` turns a user's text into HTML. A lone paragraph comes without its `<p>`.
    """

    def runs(line: Line) -> Iterator[tuple[bool, bool, Markup]]:
        for (bold, italic), spans in groupby(line, key=lambda span: (span.bold, span.italic)):
            html = str(escape_text("".join(span.text for span in spans)))
            yield bold, italic, Markup(html.replace("\n", "<br>"))

    return render("fragment.html", passages=_nested(blocks), runs=runs)


def _simplified(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Effects | Band | Footnote):
            yield from as_paragraphs(block)
        elif isinstance(block, Plot):  # other programs strip an SVG from their pages
            yield Paragraph((Span(block.description),))
        else:
            yield block


def _nested(blocks: Iterable[Block]) -> list[Block | BlockList]:
    """Gather the paragraphs that are list items into lists, by their depth."""
    top: list[Block | BlockList] = []
    open_lists: list[BlockList] = []
    for block in _simplified(blocks):
        depth, bullet = (block.depth, block.bullet) if isinstance(block, Paragraph) else (0, "")
        number = bullet[:-1]  # "3." gives "3", and "•" nothing
        del open_lists[depth:]
        if bullet and open_lists and len(open_lists) == depth and bool(open_lists[-1].start) != bool(number):
            open_lists.pop()
        parent = open_lists[-1].items[-1] if open_lists else top
        if not bullet:
            parent.append(block)
        elif open_lists and len(open_lists) == depth:
            open_lists[-1].items.append([block])
        else:
            open_lists.append(BlockList(number, [[block]]))
            parent.append(open_lists[-1])
    return top
