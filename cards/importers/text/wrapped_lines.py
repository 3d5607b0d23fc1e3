"""Joins the lines that a narrow page broke, as in text pasted from a PDF."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cards.importers.text.figures import is_spell_figure
from cards.importers.text.titles import opens_with_name
from cards.importers.vocabulary import means, vocabulary

SENTENCE_END = re.compile(r"""[.!?:]["”’')]?$""")
_OPENS_ITEM = re.compile(r"(?:[0-9]+[.)]|[-*–])\s|[•●▪◦‣]")
_SPLIT_WORD = re.compile(r"(?<![^\W\d])([^\W\d]{1,40})[-‐]$")
_HYPHENATED_WORD = re.compile(r"\b[^\W\d]++-[^\W\d]++")
_FULL_LINE = 0.75  # of the page's width; a shorter line was ended on purpose
_NARROWEST_PAGE = 30  # characters


class WrappedLines:
    """Knows how wide the page was, and which words the text itself spells with a hyphen."""

    def __init__(self, lines: Sequence[str]) -> None:
        broken = sorted(len(line) for line, below in pairwise(lines) if _is_plainly_broken(line, below))
        self._width = max(broken[len(broken) // 2], _NARROWEST_PAGE) if broken else 0
        self._hyphenated = {word.lower() for line in lines for word in _HYPHENATED_WORD.findall(line)}
        self.joined_words: list[str] = []

    def runs_on(self, line: str, below: str) -> bool:
        """Say whether `below` carries on the sentence of `line`."""
        if opens_item(below) or not _is_unfinished(line):
            return False
        if below[0].islower() or below[0].isdigit():
            return True
        if is_spell_figure(line) and not line.endswith(","):
            return line.count("(") > line.count(")") or _ends_in_small_word(line)
        is_full = bool(self._width) and len(line) >= self._width * _FULL_LINE
        return (is_full or line.endswith((",", "-"))) and not opens_with_name(below)

    def unwrapped(self, lines: Sequence[str]) -> str:
        """Return the lines as one text, with a line break only where the writer made one."""
        pieces = list(lines[:1])
        for line, below in pairwise(lines):
            if not self.runs_on(line, below):
                pieces.append("\n")
            elif self._splits_a_word(line, below):
                pieces[-1] = pieces[-1][:-1]
            elif not re.search(r"\w[-‐/]$", line[-2:]):
                pieces.append(" ")
            pieces.append(below)
        return "".join(pieces)

    def _splits_a_word(self, line: str, below: str) -> bool:
        first = _SPLIT_WORD.search(line[-42:])
        second = re.match(r"[^\W\d]+", below)
        if not (first and second and below[0].islower()):
            return False
        keeps_hyphen = first[1].lower() in vocabulary()["hyphenated"].split()
        if keeps_hyphen or f"{first[1]}-{second[0]}".lower() in self._hyphenated:
            return False
        self.joined_words.append(first[1] + second[0])
        return True


def opens_item(line: str) -> bool:
    """Say whether a line starts with a bullet, or with the number of a step."""
    return bool(_OPENS_ITEM.match(line))


def _is_plainly_broken(line: str, below: str) -> bool:
    if not _is_unfinished(line):
        return False
    if below[:1].islower():
        return True
    # In German, many a line of a sentence starts with a capital.
    is_long = len(line) > _NARROWEST_PAGE and line[-1].isalpha() and not (line[0].isdigit() or "\t" in line)
    ends_sentence = below.endswith(".") and not (opens_item(below) or opens_with_name(below))
    return is_long and ends_sentence and line.rpartition(" ")[2].islower() and not is_spell_figure(line)


def _ends_in_small_word(line: str) -> bool:
    return means(line.rpartition(" ")[2], "determiner")


def _is_unfinished(line: str) -> bool:
    return bool(line) and not SENTENCE_END.search(line[-2:])
