"""Hides the parts of our markup that must not be cut or marked again. Each character keeps its position."""

import re

from cards.base.markup import CITATION, FOOTNOTE_MARK

MASK = "\ufffc"
_EMPHASIS_MARKS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)")


def masked(markup: str) -> str:
    """Return markup with its escapes, links, values and footnote marks hidden."""
    for pattern in (CITATION, FOOTNOTE_MARK):
        markup = pattern.sub(lambda found: MASK * len(found[0]), markup)
    return markup


def emphasised(visible: str) -> list[tuple[int, int]]:
    """List the stretches of masked markup that are bold or italic, with their marks."""
    stretches = []
    start = depth = 0
    for marks in _EMPHASIS_MARKS.finditer(visible):
        before = visible[marks.start() - 1 : marks.start()].strip()
        after = visible[marks.end() : marks.end() + 1].strip()
        if before.isdigit() and after.isdigit():  # it multiplies
            continue
        if depth and before and (before.isalnum() or not after.isalnum()):
            depth = max(depth - len(marks[0]), 0)
            if not depth:
                stretches.append((start, marks.end()))
        elif after:
            start = start if depth else marks.start()
            depth += len(marks[0])
    if depth:
        stretches.append((start, len(visible)))
    return stretches


def with_hidden(visible: str, stretches: list[tuple[int, int]]) -> str:
    """Hide some stretches too."""
    letters = list(visible)
    for start, end in stretches:
        letters[start:end] = MASK * (end - start)
    return "".join(letters)
