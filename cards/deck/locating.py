"""Finds which of a card's texts is printed at a point.

Typesetting keeps no record of where a text went. So the letters at the point, with as many of their neighbours as
possible, are looked for among the texts. That holds for any layout, and costs nothing until someone asks.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import hypot
from typing import NamedTuple

from cards.compose.blocks import Line, plain
from cards.deck.faces import Face
from cards.style.layouts import Box
from cards.typeset.primitives import Group, Icon, Image, Primitive, Shared, Shifted, TextLines, TextRun
from cards.typeset.shaping import text_width

_ASCENT, _DESCENT = 0.8, 0.25  # ems: together about a line's height
_TELLING = 8  # signs in a row. Fewer may agree by chance, unless they are a whole text.


class _Run(NamedTuple):
    """Some words on one line, or one picture."""

    signs: list[str]
    box: Box
    words: str
    cell: tuple[int, int] | None


def text_at(face: Face, x: float, y: float, texts: Sequence[Line]) -> tuple[int, str] | None:
    """Return the index of the text that is printed nearest to a point, and its words on that line."""
    runs = _in_reading_order(_runs(face.marks, 0, 0, None))
    drawn = [sign for run in runs for sign in run.signs]
    run_of = [number for number, run in enumerate(runs) for _ in run.signs]
    signs_of_texts = [_signs_of(text) for text in texts]
    written = [sign for signs in signs_of_texts for sign in signs]
    text_of = [number for number, signs in enumerate(signs_of_texts) for _ in signs]

    # Of a picture and the words on it, the words are meant.
    for number in sorted(range(len(runs)), key=lambda at: (_distance(runs[at].box, x, y), runs[at].box.height)):
        run = runs[number]
        share = min(max(x - run.box.left, 0) / (run.box.width or 1), 1)
        position = run_of.index(number) + round(share * (len(run.signs) - 1))
        matches: dict[int, int] = {}
        for at in (at for at, sign in enumerate(written) if sign == drawn[position]):
            start, end = _stretch_in_common(drawn, position, written, at)
            index, length = text_of[at], end - start
            is_whole = text_of[start:end].count(index) == len(signs_of_texts[index]) and length >= len(run.signs)
            is_exact = plain(texts[index]).strip() == run.words.strip()  # "2" is not "−2"
            if is_whole or length >= _TELLING:
                matches[index] = max(matches.get(index, 0), length + _TELLING * is_whole + is_exact)
        if matches:
            return max(matches, key=matches.__getitem__), run.words
    return None


def _stretch_in_common(drawn: list[str], position: int, written: list[str], at: int) -> tuple[int, int]:
    """Return the start and end in `written` of all that agrees with `drawn`, when `at` is laid on `position`."""
    shift = position - at
    start = end = at
    while start > max(0, -shift) and written[start - 1] == drawn[start - 1 + shift]:
        start -= 1
    while end < min(len(written), len(drawn) - shift) and written[end] == drawn[end + shift]:
        end += 1
    return start, end


def _letters(words: str) -> list[str]:
    """Spaces and hyphens come and go with the ends of lines."""
    return [letter for letter in words.casefold() if letter.isalnum()]


def _signs_of(text: Line) -> list[str]:
    """Return its letters, and the name of each icon among them."""
    signs = []
    for span in text:
        signs += [span.symbol.icon or span.symbol.name] if span.symbol else _letters(span.text)
    return signs


def _distance(box: Box, x: float, y: float) -> float:
    return hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def _runs(marks: Iterable[Primitive], x: float, y: float, cell: tuple[int, int] | None) -> Iterator[_Run]:
    for mark in marks:
        if isinstance(mark, Shifted):
            yield from _runs(mark.marks, x + mark.x, y + mark.y, mark.cell or cell)
        elif isinstance(mark, Group):
            yield from _runs(mark.marks, x + mark.x, y + mark.y, cell)
        elif isinstance(mark, Shared):
            yield from _runs(mark.marks, x, y, cell)
        elif isinstance(mark, TextLines):
            yield from _runs(mark.runs(), x, y, cell)
        elif isinstance(mark, TextRun) and _letters(mark.text):
            left, baseline = x + mark.x, y + mark.y
            right = left + text_width(mark.face, mark.text) * mark.size
            box = Box(left, baseline - _ASCENT * mark.size, right, baseline + _DESCENT * mark.size)
            yield _Run(_letters(mark.text), box, mark.text, cell)
        elif isinstance(mark, Icon):
            box = Box(x + mark.x, y + mark.y, x + mark.x + mark.side, y + mark.y + mark.side)
            yield _Run([mark.symbol.icon or mark.symbol.name], box, mark.symbol.name, cell)
        elif isinstance(mark, Image):
            box = Box(x + mark.x, y + mark.y, x + mark.x + mark.width, y + mark.y + mark.height)
            yield _Run([mark.path], box, "", cell)


def _in_reading_order(runs: Iterable[_Run]) -> list[_Run]:
    """A table's row is drawn line by line, and read cell by cell."""
    rows = groupby(runs, lambda run: run.cell and run.cell[0])
    return [run for _, row in rows for run in sorted(row, key=lambda run: run.cell or ())]
