"""Tells the lines of plain text that start a table's row from those that only start with a number."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.base.problems import Place
from cards.dice.ranges import DASHES, Range
from cards.importers.tables.ranges import bottom, follows, is_span, range_or_date, top, typed_range

_OPEN_END = r"\+| or (?:more|less|higher|lower)|-(?=:)"
ROLLS = rf"(?:[<>≤≥]=? ?)?-?[0-9]{{1,4}}(?: ?(?:[-–—]-?|to|\.\.) ?-?[0-9]{{1,4}}(?![\w%])|{_OPEN_END})?"
_ROW_START = re.compile(rf"[•*(\[ ]*({ROLLS}(?:, ?{ROLLS}){{0,9}})(?:[.):\]|=]+(?![0-9])|\s|$)\s*(?:[-|:=] +)?")
_RULER = re.compile(r"(?:[-=_*~─═] ?){3,}+")
_TAB_AFTER_BULLET = re.compile(r"^\s*+([•●▪◦‣·])\t(?=[^\t]+$)")  # as a word processor copies a list
_PAGE_BREAK = re.compile(r".{39}[a-z,-]\n[a-z][a-z ]")  # a long line stops in mid-sentence, and goes on
_LONGEST_START = 200
_LONGEST_ROW = 30  # lines
_ROWS_AHEAD = 3


class PastedLine(NamedTuple):
    """A line that is not empty."""

    place: Place
    text: str
    after_gap: bool
    after_rule: bool = False  # a line of dashes parts it from the text above
    indent: int = 0
    underlined: bool = False
    rolls: Range | None = None
    rest: str = ""  # what follows the rolls


def pasted_lines(texts: Sequence[str], file: str) -> list[PastedLine]:
    """Return the lines, with rolls on those that start a row."""
    lines: list[PastedLine] = []
    after_rule = False
    for number, (above, text) in enumerate(pairwise(["", *texts]), 1):
        if _RULER.fullmatch(text.strip()):
            if lines and lines[-1].after_gap and lines[-1].place.line == number - 1:
                lines[-1] = lines[-1]._replace(underlined=True)
            else:
                after_rule = True
        elif text.strip():
            indent = len(text) - len(text.lstrip())
            text = _TAB_AFTER_BULLET.sub(r"\1 ", text)
            text = text.strip(" ") if "\t" in text.strip() else text.strip()
            after_gap = not above.strip() or bool(_RULER.fullmatch(above.strip()))
            if lines and _PAGE_BREAK.fullmatch(f"{lines[-1].text[-40:]}\n{text[:2]}"):
                after_gap = False
            lines.append(_with_rolls(PastedLine(Place(file, number), text, after_gap, after_rule, indent)))
            after_rule = False
    return _only_true_rows(lines)


def _with_rolls(line: PastedLine) -> PastedLine:
    first, tab, rest = line.text.partition("\t")
    if tab and (rolls := range_or_date(first.strip())):
        return line._replace(rolls=rolls, rest=rest.strip(" "))
    start = _ROW_START.match(first[:_LONGEST_START].translate(DASHES))
    if not start or (tab and start.end() == len(first)):
        return line
    return line._replace(rolls=typed_range(start[1]), rest=line.text[start.end() :])


def _only_true_rows(lines: list[PastedLine]) -> list[PastedLine]:
    """A wrapped sentence may start with a number too. A row's rolls fit those before it or after it."""
    numbered = [(position, line.rolls) for position, line in enumerate(lines) if line.rolls]
    last_position, last = 0, None
    for index, (position, rolls) in enumerate(numbered):
        line = lines[position]
        if position - last_position >= _LONGEST_ROW:
            last = None
        ahead = numbered[index + 1 : index + 1 + _ROWS_AHEAD]
        later = [bottom(other) for other_position, other in ahead if other_position - position < _LONGEST_ROW]
        above = "." if line.after_gap else lines[position - 1].text
        in_sentence = line.rest[:1].islower() and above[-1] not in ".!?:"
        if _starts_a_row(rolls, last, later, in_sentence, last_position == position - 1):
            last_position, last = position, rolls
        else:
            lines[position] = line._replace(rolls=None)
    return lines


def _starts_a_row(rolls: Range, last: Range | None, later: list[int], in_sentence: bool, is_next_line: bool) -> bool:
    """`last` is the row before, and `later` are the first rolls of the next numbered lines."""
    comes_between = last is not None and any(follows(top(last), roll) for roll in later)
    if last and (follows(top(last), bottom(rolls)) or (top(last), top(rolls)) == (9, 0)):
        return not (in_sentence and bottom(rolls) in later[:1])  # the true row follows, with the same roll
    if any(follows(top(rolls), roll) for roll in later):
        return not (comes_between and in_sentence)
    if in_sentence:
        return False
    if is_span(rolls) and (last or later):
        return True
    if not last or not is_next_line or top(rolls) < top(last):
        return False
    return not comes_between or bottom(rolls) == bottom(last)
