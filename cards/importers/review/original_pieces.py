"""Cuts a file into the lines, cells or strings that are compared with its draft, and knows which need not print."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.draft import DraftPack, rows_within
from cards.importers.formats import format_module
from cards.importers.pictures import PICTURE_NAME
from cards.importers.review.word_counts import STAND_IN, STOP, cells_of_each
from cards.importers.secrets.marks import is_yes_or_no
from cards.importers.source import ImportSource
from cards.importers.tables.dice import die_in, says_to_roll
from cards.importers.vocabulary import means, vocabulary
from cards.load.gm_labels import may_be_gm_label

Line = tuple[str, int]  # a file, and a line of it
Column = tuple[str, int]

_PROSE = re.compile(r"\S++\s++\S++\s++\S")  # in JSON, a text of one or two words may be a program's own value
_SHEETS = ("csv", "xlsx", "ods")
_LONGEST_LABEL = 60
_MOST_HEADING_LINES = 50  # a web page gives each heading a line
_WORDS_QUOTED = 20
_CHARACTERS_SEARCHED = 20_000
# What such a column holds is put to use, and not printed.
_UNPRINTED_ROLES = ("count", "color", "icon", "picture", "rolls", "left out")
_UNPRINTED_HEADINGS = ("count", "color", "icon", "picture", "identifier", "roll", "low", "high", "weight", "number")


class OriginalPiece(NamedTuple):
    """A line, a cell or a string of the file."""

    place: Place
    text: str  # all that stands at its line or in its string
    words: list[str]
    before: list[str]  # the last word of the line above, where prose is wrapped
    after: list[str]  # the first of the line below

    @property
    def in_context(self) -> list[str]:
        """Its words, between those of the lines above and below."""
        return [*self.before, *self.words, *self.after]

    def as_typed(self, words: list[str]) -> str:
        """Return the stretch of the text that some of its words came from, or else the words themselves."""
        shown = [word.removeprefix(STAND_IN) for word in words[:_WORDS_QUOTED] if word != STOP]
        found = re.search(r"[\W_]{0,6}0?".join(map(re.escape, shown)), self.text[:_CHARACTERS_SEARCHED], re.I)
        return found[0] if found else " ".join(shown)


def line_of(place: Place) -> Line:
    """Return a place without its column."""
    return place.file, place.line


def _column_of(place: Place) -> Column:
    return place.file, place.column


class OriginalPieces:
    """All the `pieces` of a file, with what its reader has made known of its tables."""

    def __init__(self, draft: DraftPack, source: ImportSource) -> None:
        self.has_records = not (source.extracted or source.is_zip) and source.has_records
        self.pieces = _pieces(source, draft.format, self.has_records)
        self._remarks = source.report.places()
        self._lines_with_remarks = set(map(line_of, self._remarks))
        self._has_tables = any(rule.table for rule in draft.rules)
        heading_lines = _heading_lines(draft, source)
        headings = [piece for piece in self.pieces if line_of(piece.place) in heading_lines and not self.has_records]
        self._headings = {tuple(piece.words) for piece in headings}
        self._reroll_lines = {
            line_of(row.place)
            for rule in draft.rules
            for row in rows_within(rule.table)
            if row.reroll or row.more_rolls
        }
        self._is_printed: dict[Column, bool] = {}
        for piece in headings:
            if piece.place in self._remarks or _heads_unprinted_column(piece.as_typed(piece.words)):
                self._is_printed[_column_of(piece.place)] = False
        # Where two tables stand in the same columns, an unprinted role is set last.
        for place, column in sorted(source.columns_read.items(), key=lambda each: each[1].role in _UNPRINTED_ROLES):
            self._is_printed[_column_of(place)] = column.role not in _UNPRINTED_ROLES
        self._is_sheet = draft.format in _SHEETS

    def to_check(self) -> Iterator[OriginalPiece]:
        """Yield the pieces whose words should be in the draft."""
        for piece in self.pieces:
            if self.has_records:
                if _PROSE.match(piece.text.lstrip()):
                    yield piece
                continue
            is_put_to_use = self._is_cell(piece) and self._is_printed.get(_column_of(piece.place)) is False
            is_heading = tuple(piece.words) in self._headings
            if not (is_put_to_use or is_heading or line_of(piece.place) in self._reroll_lines):
                yield piece

    def has_remark(self, piece: OriginalPiece) -> bool:
        """Say whether the reader has said something of a piece's line or record."""
        if self.has_records:
            return piece.place in self._remarks
        return line_of(piece.place) in self._lines_with_remarks

    def must_print(self, piece: OriginalPiece) -> bool:
        """Say whether a short line or cell is content: it is no label, rolls, number of a page or name of a file."""
        if self.has_records or piece.place in self._remarks:
            return False
        is_cell = self._is_cell(piece)
        if not is_cell and self.has_remark(piece):
            return False
        if not any(word.isalpha() for word in piece.words):
            return is_cell and (
                not self._has_tables or (self._is_sheet and _column_of(piece.place) in self._is_printed)
            )
        typed = piece.as_typed(piece.words)[:_LONGEST_LABEL]
        may_be_rolls = self._has_tables and piece.place.column == 1 and any(word.isdigit() for word in piece.words)
        is_label = may_be_gm_label(typed) or means(typed, *vocabulary()["headings"])
        is_label = is_label or says_to_roll(typed)
        return not (may_be_rolls or is_label or is_yes_or_no(typed) or PICTURE_NAME.fullmatch(typed))

    def _is_cell(self, piece: OriginalPiece) -> bool:
        return self._is_sheet or piece.place.column > 1


def _pieces(source: ImportSource, format: str, has_records: bool) -> list[OriginalPiece]:
    originals = list(source.original_texts())
    has_own_places = has_records or bool(source.extracted)
    if format == "csv":  # its lines would say nothing of its columns
        rows = format_module(format).rows_in(source)
        originals = [(cell.place, cell.text) for row in rows for cell in row if cell.text]
        has_own_places = True
    pieces = []
    for (place, text), cells in zip(originals, cells_of_each([text for _, text in originals]), strict=True):
        for column, words in enumerate(cells, place.column):
            if words:
                own_place = place if has_own_places else place._replace(column=column)
                pieces.append(OriginalPiece(own_place, text, words, [], []))
    if not has_records and format not in _SHEETS:
        _add_neighbours(pieces)
    return pieces


def _add_neighbours(pieces: list[OriginalPiece]) -> None:
    for upper, lower in pairwise(pieces):
        file, line, column = upper.place
        if lower.place == (file, line + 1, column):
            upper.after.append(lower.words[0])
            lower.before.append(upper.words[-1])


def _heading_lines(draft: DraftPack, source: ImportSource) -> set[Line]:
    lines = set(map(line_of, source.columns_read))
    for rule in draft.rules:
        if rule.table and rule.table.rows:
            start, first_row = rule.table.place, rule.table.rows[0].place
            first_line = max(start.line, first_row.line - _MOST_HEADING_LINES)
            lines.update((start.file, line) for line in range(first_line, first_row.line))
    rows = {line_of(row.place) for rule in draft.rules for row in rows_within(rule.table)}
    return lines | (set(map(line_of, source.tables_read)) - rows)


def _heads_unprinted_column(heading: str) -> bool:
    return means(heading, *_UNPRINTED_HEADINGS) or bool(die_in(heading[:_LONGEST_LABEL]))
