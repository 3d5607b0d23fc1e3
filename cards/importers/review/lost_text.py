"""Finds what a file says and its draft does not, whatever the format.

Words, and runs of two and three, are counted on both sides, so text may move and the work stays linear. A run is
missing if the file has it more often than the draft, and the rule or row made of its line does not have it.
What a reader left out on purpose, hidden text above all, counts as kept, and so is never quoted.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.draft import DraftPack
from cards.importers.draft_texts import DraftText
from cards.importers.review.original_pieces import Line, OriginalPiece, OriginalPieces, line_of
from cards.importers.review.word_counts import (
    STAND_IN,
    STOP,
    Run,
    RunCounts,
    RunIndex,
    counted_runs,
    triples,
    words_in,
    words_of_each,
)
from cards.importers.source import ImportSource
from cards.importers.text.markup import plain
from cards.importers.vocabulary import vocabulary
from cards.load.gm_labels import may_be_gm_label

_WIDEST_GAP = 8  # words; a longer loss is found as a phrase
_SHORTEST_PHRASE = 4  # words in a row; fewer may be a label or a caption that a reader has put to use
_ORNAMENT = re.compile("[\u2190-\u267f\u2686-\u2bff]")  # it may have become a list or a title; a die's face has not
_TEXTS_COMPARED = 40  # a rule has fewer; a file on one line has all its texts there
_LONGEST_WORD = 40
_DIGITS_IN_A_GROUP = 3  # as in 1,000


class Loss(NamedTuple):
    """Words of the file that are not in the draft."""

    place: Place
    words: str  # as they were typed
    printed: str = ""  # the figure that prints, where two have run together


def losses_in(draft: DraftPack, texts: list[DraftText], source: ImportSource) -> list[Loss]:
    """Return the first loss in each line, cell or string of the file."""
    original = OriginalPieces(draft, source)
    comparison = _Comparison(original, texts, [draft.title, plain(draft.credit), *source.report.omitted])
    losses = (next(comparison.losses_in(piece), None) for piece in original.to_check())
    return [loss for loss in losses if loss]


class _Reading:
    """Follows wrapped prose through the draft's words, which most often come in the file's own order."""

    def __init__(self, printed_by_line: dict[Line, list[list[str]]]) -> None:
        self._words: list[str] = []
        self._starts: dict[Line, int] = {}  # where the next piece of each rule or row should be
        for line, texts in printed_by_line.items():
            self._starts[line] = len(self._words)
            self._words += chain.from_iterable(texts)

    def goes_on_with(self, piece: OriginalPiece, line: Line) -> bool:
        """Pass over a piece if it comes next in the rule at that line, between the same words as in the file."""
        if line not in self._starts or not (piece.before or piece.after):
            return False
        start = self._starts[line]
        end = start + len(piece.words)
        if self._words[start - len(piece.before) : end + len(piece.after)] != piece.in_context:
            return False
        self._starts[line] = end
        return True


class _Comparison:
    """The words of a file beside those of its draft."""

    def __init__(self, original: OriginalPieces, texts: list[DraftText], omitted: list[str]) -> None:
        self._pieces = original
        self._omitted_texts = omitted
        self._printed_by_line: dict[Line, list[list[str]]] = {}
        for text in texts:
            self._printed_by_line.setdefault(line_of(text.place), []).append(words_in(text.words))
        files = dict.fromkeys(piece.place.file for piece in original.pieces)
        self._file_order = {file: position for position, file in enumerate(files)}  # page 9 comes before page 10
        self._lines = sorted(self._printed_by_line, key=self._in_file_order)
        self._positions = list(map(self._in_file_order, self._lines))
        self._counts_by_line: dict[Line, RunCounts] = {}
        self._reading = _Reading({line: self._printed_by_line[line] for line in self._lines})

    # Most pieces print whole in their own rule. Only one that does not needs the counts of the whole file.
    @cached_property
    def _original(self) -> RunIndex:
        return RunIndex([list(chain.from_iterable(piece.words for piece in self._pieces.pieces))])

    @cached_property
    def _printed(self) -> RunIndex:
        return RunIndex(chain.from_iterable(self._printed_by_line.values()))

    @cached_property
    def _omitted(self) -> RunCounts:
        # A reader may give what it left out with its markup, or without.
        counts = counted_runs(map(words_in, self._omitted_texts)) | counted_runs(words_of_each(self._omitted_texts))
        counts.update(self._parts_of_joined_words(counts))
        return counts

    def losses_in(self, piece: OriginalPiece) -> Iterator[Loss]:
        """Yield what is lost of a piece, the largest losses first."""
        line = self._line_near(piece.place)
        if self._reading.goes_on_with(piece, line):
            return
        words, in_context = piece.words, piece.in_context
        if in_context in self._printed_by_line.get(line, [])[:_TEXTS_COMPARED]:
            return
        if line not in self._counts_by_line:
            self._counts_by_line[line] = counted_runs(self._printed_by_line.get(line, []))
        near = self._counts_by_line[line]
        if all(map(near.__contains__, triples(in_context) if len(in_context) > 2 else [*words, *pairwise(words)])):
            return
        yield from self._lost_phrases(piece, near)
        is_parted = all(self._is_short_of(pair) and pair not in near for pair in pairwise(words))
        if is_parted and self._is_all_gone(words, near) and self._pieces.must_print(piece):
            yield _loss(piece, words)
        for position, pair in enumerate(pairwise(in_context)):
            if self._is_short_of(pair):
                yield from self._joined_figures(piece, in_context, position, near)
                yield from self._closed_gap(piece, in_context, position, near)
        if not is_parted:
            yield from self._lost_figures(piece, near)

    def _parts_of_joined_words(self, omitted: RunCounts) -> list[str]:
        """Find the halves of words that the file splits, at the end of a line or after a large first letter."""

        def is_short_of(half: str) -> bool:
            return self._printed[half] + omitted[half] < self._original[half]

        parts = []
        for word in self._printed.positions:
            count = self._printed[word]
            if word.isalpha() and len(word) < _LONGEST_WORD and count > self._original[word]:
                cuts = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
                halves = [half for cut in cuts if all(map(is_short_of, cut)) for half in cut]
                parts += halves * (count - self._original[word])
        return parts

    def _in_file_order(self, line: Line) -> tuple[int, int]:
        return self._file_order.get(line[0], -1), line[1]

    def _line_near(self, place: Place) -> Line:
        """Return a place's line if a rule or a row starts there, or else the last such line before it."""
        position = bisect_right(self._positions, self._in_file_order(line_of(place)))
        return self._lines[position - 1] if position else line_of(place)

    def _is_short_of(self, run: Run) -> bool:
        return self._printed[run] + self._omitted[run] < self._original[run]

    def _is_gone(self, word: str, near: RunCounts) -> bool:
        """A common word may be added elsewhere as often as it is lost, so its own rule has a say too."""
        return self._is_short_of(word) or not (word in near or word in self._omitted)

    def _is_all_gone(self, words: list[str], near: RunCounts) -> bool:
        said = [word for word in words if word.isalnum()]
        is_any_surely = any(word not in near and self._is_short_of(word) for word in said)
        return is_any_surely and all(self._is_gone(word, near) for word in said)

    def _is_new(self, run: Run, near: RunCounts) -> bool:
        return run in near and self._printed[run] > self._original[run]

    def _lost_phrases(self, piece: OriginalPiece, near: RunCounts) -> Iterator[Loss]:
        """Find several words in a row that are in no run of three which is kept."""
        is_kept = [False] * len(piece.words)
        for position, run in enumerate(triples(piece.words)):
            is_elsewhere = self._pieces.has_records and (self._printed[run] or run in self._omitted)
            if run in near or is_elsewhere or not self._is_short_of(run):  # records often hold a text twice
                is_kept[position : position + 3] = True, True, True
        for kept, stretch in groupby(zip(is_kept, piece.words, strict=True), key=lambda each: each[0]):
            phrase = [word for _, word in stretch]
            proper = [word for word in phrase if word.isalpha()]
            if kept or len(proper) < _SHORTEST_PHRASE or may_be_gm_label(piece.as_typed(phrase)):
                continue
            moved = sum(pair in near or not self._is_short_of(pair) for pair in pairwise(phrase))
            if moved * 2 < len(phrase) and sum(map(self._is_short_of, proper)) * 2 > len(proper):
                yield _loss(piece, phrase)

    def _joined_figures(self, piece: OriginalPiece, words: list[str], at: int, near: RunCounts) -> Iterator[Loss]:
        """Find two figures that print as one, such as a 14 and the mark of a footnote."""
        first, second = words[at : at + 2]
        if second[0] == STAND_IN:
            second = re.sub(r"\D", "", second)
        is_figures = first.isdigit() and second.isdigit() and len(second) != _DIGITS_IN_A_GROUP
        if is_figures and self._is_new(first + second, near):
            joined = [*words[at - 1 : at], first + second, *words[at + 2 : at + 3]]
            if len(joined) == 1 or any(pair in near for pair in pairwise(joined)):
                yield Loss(piece.place, f"{first} and {second}", first + second)

    def _closed_gap(self, piece: OriginalPiece, words: list[str], before: int, near: RunCounts) -> Iterator[Loss]:
        """Find words between two others that are now neighbours, as the die in "roll a d20 and add"."""
        for after in range(before + 2, min(before + 2 + _WIDEST_GAP, len(words))):
            if not self._is_new((words[before], words[after]), near):
                continue
            gap = words[before + 1 : after]
            said = [word for word in gap if word != STOP and not _ORNAMENT.match(word)]
            # Between sentences, a stand-in is a picture, an anchor or a footnote.
            if words[before] == STOP or self._pieces.has_remark(piece):
                said = [word for word in said if word[0] != STAND_IN]
            # A line may open with the mark of a list or a row's rolls, or be the number of a page.
            opens_line = before < len(piece.before)
            if opens_line and (words[before] == STOP or STOP in gap or gap[0] in near or len(gap) == len(piece.words)):
                continue
            closed = [*words[max(before - 1, 0) : before + 1], *words[after : after + 2]]
            is_closed = len(closed) == 2 or any(run in near for run in triples(closed))
            is_broken = all(map(self._is_short_of, [(gap[-1], words[after]), *triples(words[before : after + 1])]))
            is_moved = len(said) > 1 and not any(map(self._is_short_of, pairwise(gap)))
            if said and is_closed and is_broken and not is_moved and all(self._is_gone(word, near) for word in said):
                yield _loss(piece, gap)

    def _lost_figures(self, piece: OriginalPiece, near: RunCounts) -> Iterator[Loss]:
        """Find a figure that is gone from a stand-in or from the end of a line, while the rest is kept."""
        for word in piece.words:
            figure = _figure_in(word) if word[0] == STAND_IN else ""
            if figure and figure not in near and self._is_short_of(word) and not self._pieces.has_remark(piece):
                yield _loss(piece, [word])
        before, last = piece.words[-2:]
        if last.isdigit() and before != STOP and before in near and last not in near and self._is_short_of(last):
            yield _loss(piece, [last])


def _figure_in(stand_in: str) -> str:
    for pattern in vocabulary()["leftovers"]["figures"]:
        if found := re.fullmatch(pattern, stand_in[1:], re.I):
            return found[1].lstrip("0")
    return ""


def _loss(piece: OriginalPiece, words: list[str]) -> Loss:
    return Loss(piece.place, piece.as_typed(words))
