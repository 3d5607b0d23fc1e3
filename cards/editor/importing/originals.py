"""Finds the part of an uploaded file that each rule came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby

from cards.base.problems import Place
from cards.editor.request import Reply
from cards.importers.draft import DraftPack, DraftRule, rows_within
from cards.importers.draft_texts import texts_of
from cards.importers.mending import MendedRule, Position, position_of
from cards.importers.text.markup import anchor_of

PlacedText = tuple[Place, str]

_MOST_LINES = 500  # shown for one rule
_LONGEST_LINE = 5000  # characters; a longer one is a picture's data, or a whole page with no line breaks
_LETTERS_COMPARED = 24  # enough to tell lines apart, and fewer than a wrapped line has


class Owners:
    """Tells which rules a place belongs to. A rule, or a row of its table, reaches up to the next one."""

    def __init__(self, rules: Iterable[MendedRule]) -> None:
        self._ids: dict[Position, dict[str, None]] = {}
        for mended in rules:
            places = [each.rule.place for each in (mended, *mended.joined)]
            places += [row.place for row in rows_within(mended.rule.table)]
            for place in places:
                self._ids.setdefault(position_of(place), {})[mended.id] = None
        self._starts = sorted(self._ids)

    def of(self, place: Place) -> list[str]:
        """Return the ids of the rules that start on its line, or else of the nearest above it."""
        position = position_of(place)
        index = bisect_right(self._starts, position)
        before = [start for start in self._starts[max(index - 1, 0) : index] if start.file == position.file]
        after = [start for start in self._starts[index : index + 1] if start.file == position.file]
        on_its_line = [start for start in (*before, *after) if (start.page, start.line) == (position.page, place.line)]
        nearest = on_its_line or before
        return list(self._ids[nearest[0]]) if nearest else []


class Original:
    """What a file says, in the order of its places. `headings` are those of a spreadsheet's columns."""

    def __init__(self, texts: Iterable[PlacedText], headings: Mapping[Place, str]) -> None:
        self._texts = sorted(((place, text) for place, text in texts if text.strip()), key=_position)
        self._headings = headings

    def parts(self, owners: Owners, rules: Mapping[str, MendedRule]) -> dict[str, list[PlacedText]]:
        """Return each rule's texts, by its id."""
        heading_lines = {(place.file, place.line) for place in self._headings}
        parts: dict[str, list[PlacedText]] = {}
        last_prose = ""

        @cache
        def letters_of(rule_id: str) -> str:
            return anchor_of("".join(text.words for text in texts_of(DraftPack([rules[rule_id].rule]))))

        for place, text in self._texts:
            ids = [] if (place.file, place.line) in heading_lines else owners.of(place)
            if ids and rules[ids[0]].rule.text:
                last_prose = ids[0]
            elif ids and last_prose:
                # A rule's text may go on below a table that became a rule of its own.
                opening = anchor_of(text)[:_LETTERS_COMPARED]
                if opening in letters_of(last_prose) and opening not in letters_of(ids[0]):
                    ids = [last_prose]
            for rule_id in ids:
                parts.setdefault(rule_id, []).append((place, text))
        return parts

    def places_between(self, first: Place, last: Place) -> list[Place]:
        """Return the places of the texts from one to another, with both."""
        start = bisect_left(self._texts, position_of(first), key=_position)
        end = bisect_right(self._texts, position_of(last), key=_position)
        return [place for place, _ in self._texts[start:end]]

    def place_of(self, rule: DraftRule, words: str) -> Place | None:
        """Find where a line of a rule stands in the file."""
        opening = anchor_of(words)[:_LETTERS_COMPARED]
        letters = [(place, anchor_of(text)) for place, text in self._after(rule.place) if opening]
        found = [place for place, text in letters if text[:_LETTERS_COMPARED] == opening]
        found += [place for place, text in letters if opening in text]
        return found[0] if found else None

    def first_under(self, heading: Place) -> str:
        """Return the first cell under a column's heading that holds more than a dash."""
        cells = (text for place, text in self._after(heading) if place.column == heading.column)
        return next((text for text in cells if text.strip("-–— ")), "")

    def shown(self, texts: Sequence[PlacedText]) -> Reply:
        """Return some of the texts as the page takes them: as lines, or as rows of cells under their headings."""
        lines = [list(line) for _, line in groupby(texts, key=lambda each: (each[0].file, each[0].line))]
        more, lines = max(len(lines) - _MOST_LINES, 0), lines[:_MOST_LINES]
        headings = self._headings_over(texts[0][0]) if texts else {}
        if not headings:
            rows = [{"line": line[0][0].line, "cells": [_clipped(text) for _, text in line]} for line in lines]
            return {"headings": [], "rows": rows, "more": more}
        columns = sorted({place.column for line in lines for place, _ in line})
        rows = []
        for line in lines:
            cells = {place.column: _clipped(text) for place, text in line}
            rows.append({"line": line[0][0].line, "cells": [cells.get(column, "") for column in columns]})
        return {"headings": [headings.get(column, "") for column in columns], "rows": rows, "more": more}

    def _after(self, place: Place) -> list[PlacedText]:
        position = position_of(place)
        start = bisect_right(self._texts, position, key=_position)
        return [each for each in self._texts[start : start + _MOST_LINES] if _position(each).file == position.file]

    def _headings_over(self, place: Place) -> dict[int, str]:
        above = sorted(each for each in self._headings if each.file == place.file and each.line <= place.line)
        return {each.column: self._headings[each] for each in above}


def _position(placed: PlacedText) -> Position:
    return position_of(placed[0])


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}…"
