"""Joins lines into paragraphs, and writes them as markup."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from cards.base.problems import NOWHERE
from cards.importers.formats.pdf_pages.drawing import UNREADABLE
from cards.importers.formats.pdf_pages.lines import MARKER, SMALL_SIZE, TITLE_SIZE, PageLine
from cards.importers.report import ImportReport
from cards.importers.text.markup import StyledText, from_styled, lowered, raised
from cards.importers.vocabulary import means, vocabulary

_SENTENCE_END = re.compile(r"""[.!?:]["”’')»]?$""")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_SPLIT_WORD = re.compile(r"\b([^\W\d_]++)-\n([^\W\d_]+)")
_RUNS_ON = re.compile(r"\S[-–—/]$|[\u3000-\u9fff]$")  # with no space after it
_OPENS_SENTENCE = re.compile(r"[A-ZÀ-Ý]\S*(?: \S+){3}")  # the end of a wrapped figure is shorter
_FIRST_LETTER = re.compile(r"([B-DF-HJ-NP-TV-XZ]) ([^\W\d_]{3,})")  # a vowel may be a word
_USUAL_LEADING = 1.45  # ems, at most
_PARAGRAPH_GAP = 0.17  # ems, beyond the leading
_INDENT = 0.4  # ems


class SetLine(NamedTuple):
    """A line in its column."""

    line: PageLine
    indent: float
    room: float  # that is left after it
    step: float | None  # from the baseline above, or None at the head of a column


class Typesetting:
    """Knows how the text was set: its leading, and which words it spells with a hyphen."""

    def __init__(self, lines: Sequence[PageLine], is_all_bold: bool) -> None:
        self._bold_stars = 0 if is_all_bold else 2
        steps: dict[float, Counter[float]] = defaultdict(Counter)
        for above, line in pairwise(lines):
            if line.text[0].islower() and 0.9 < (line.baseline - above.baseline) / line.size < 2.5:
                steps[line.size][round(line.baseline - above.baseline, 1)] += 1
        self.halves: list[str] = []  # of the words that were joined
        self._leadings = {size: counts.most_common(1)[0][0] for size, counts in steps.items()}
        text = "\n".join(line.text for line in lines).lower()
        pieces = _SPLIT_WORD.split(text) if "-\n" in text else [text]
        whole, splits = " ".join(pieces[::3]), zip(pieces[1::3], pieces[2::3], strict=True)
        self._words = set(_WORD.findall(" ".join(set(whole.split()))))
        self._is_hyphenated = any(start + end in self._words or end not in self._words for start, end in splits)

    def goes_on(self, paragraph: Sequence[SetLine], below: SetLine) -> bool:
        """Say whether a line belongs to the paragraph above it."""
        above = paragraph[-1]
        last, line = above.line, below.line
        em = line.size
        is_finished = bool(_SENTENCE_END.search(last.text[-2:]))
        # Two words may be tied together, and so go to the next line as one.
        is_full = above.room < em or above.room < em + _width_of_words(line, 1 if is_finished else 2)
        marker = MARKER.match(line.text)
        if marker and (is_finished or not is_full or marker[0][0] not in "-–+0123456789"):
            return False
        if max(em, last.size) > TITLE_SIZE * min(em, last.size):
            return False
        leading = self._leadings.get(em, _USUAL_LEADING * em)
        if not is_finished and min(last.smallest_size, line.smallest_size) < em:
            leading += 0.75 * em  # browsers make room for what is raised
        is_spaced = below.step is not None and below.step > leading + _PARAGRAPH_GAP * em
        if last.is_bold and len(paragraph) == 1 and not (line.words[0].style.bold or is_full):
            return False
        if line.text[0].islower() and not is_finished:
            return is_full or not is_spaced
        if is_spaced or not (is_full or last.text[-1] in ",-"):
            return False
        if len(paragraph) == 1 and _is_whole_figure(last.text) and _OPENS_SENTENCE.match(line.text):
            return False
        opens_bold = line.words[0].style.bold and not last.words[-1].style.bold
        if not is_finished:
            label = "".join(word.text for word in line.words[:6] if word.style.bold)
            opens_alike = paragraph[0].line.words[0].style.bold and not (
                last.text[-1].islower() or last.text[-1] == ","
            )
            return not (opens_bold and (":" in label or line.is_bold or opens_alike)) and not marker
        if opens_bold or (below.step is None and above.room > em):
            return False
        shift = (below.indent - above.indent) / em
        if len(paragraph) > 1:
            return abs(shift) < _INDENT
        return shift > _INDENT or not MARKER.match(last.text)

    def markup(self, lines: Sequence[PageLine], is_plain: bool = False) -> str:
        """Return lines as one paragraph."""
        runs: list[tuple[int, str]] = []
        for position, line in enumerate(lines, 1):
            texts = _with_small_type_read(line, is_plain) if line.smallest_size < line.size else list(line.texts)
            if position == 1 and self._has_first_letter_apart(line):
                texts[0] = texts[0].replace(" ", "", 1)
            if position < len(lines):
                if halves := self._split_word(line.text, lines[position].text):
                    texts[-1] = texts[-1][:-1]
                    self.halves += halves
                elif not _RUNS_ON.search(line.text[-2:]):
                    texts[-1] += " "
            stars = [word.style.italic + self._bold_stars * word.style.bold for word in line.words]
            runs += zip([0] * len(texts) if is_plain else stars, texts, strict=True)
        same = groupby(runs, key=itemgetter(0))
        return from_styled(StyledText(_printable("".join(map(itemgetter(1), run))), stars) for stars, run in same)

    def _has_first_letter_apart(self, line: PageLine) -> bool:
        """Say whether a line opens with an initial that is set off from the rest of a word of this text."""
        found = _FIRST_LETTER.match(line.text)
        return bool(found and found[2].islower() and (found[1] + found[2]).lower() in self._words)

    def _split_word(self, line: str, below: str) -> tuple[str, ...]:
        """Return the halves of a word that only the end of a line has split, if there is one."""
        found = line.endswith("-") and _SPLIT_WORD.search(f"{line[-40:]}\n{below[:40]}")
        if not found or (found[2][0].isupper() and not found[1].isupper()):
            return ()
        return found.groups() if self._is_one_word(found[1].lower(), found[2].lower()) else ()

    def _is_one_word(self, start: str, end: str) -> bool:
        if f"{start}-{end}" in self._words:
            return False
        if start + end in self._words:
            return True
        is_compound = start in vocabulary()["hyphenated"].split() and len(end) > 3
        return self._is_hyphenated and not is_compound


def _is_whole_figure(line: str) -> bool:
    """Say whether a line is a spell's figure, such as its duration, with no list or bracket left open."""
    label, colon, _ = line.partition(":")
    is_open = line.endswith((",", "-", ":")) or line.count("(") > line.count(")")
    return bool(colon) and not is_open and means(label, "casting time", "spell figure")


def _with_small_type_read(line: PageLine, is_title: bool) -> list[str]:
    """Return a line's texts with what is raised or lowered marked, and a title's small capitals in lower case."""
    has_small_capitals = is_title and _has_small_capitals(line)
    texts = [""]
    for word, text in zip(line.words, line.texts, strict=True):
        if word.style.size < line.size and line.size / 10 < line.baseline - word.baseline:
            text = raised(text, texts[-1])
        elif word.style.size < line.size and line.size / 10 < word.baseline - line.baseline:
            text = lowered(text, texts[-1])
        elif has_small_capitals:
            text = text.lower() if word.style.size < SMALL_SIZE * line.size else text.upper()
        texts.append(text)
    return texts[1:]


def _has_small_capitals(line: PageLine) -> bool:
    """Say whether a word goes on in smaller type after its first letter."""
    for (word, after), text in zip(pairwise(line.words), line.texts, strict=False):
        is_smaller = after.style.size < SMALL_SIZE * word.style.size and abs(after.baseline - word.baseline) < 0.5
        if is_smaller and len(text) == 1 and text.isalpha():
            return True
    return False


def _width_of_words(line: PageLine, count: int) -> float:
    ends: list[float] = []
    for word, text in zip(line.words, line.texts, strict=True):
        ends += word.ends
        if text.endswith(" "):
            ends.append(word.right)
        if len(ends) >= count:
            return ends[count - 1] - line.left
    return line.right - line.left


def _printable(text: str) -> str:
    """Each line's faults were reported when it was numbered."""
    return ImportReport().cleaned(text.replace(UNREADABLE, ""), NOWHERE)
