"""Finds the titles among the lines of plain text, and ranks them as chapters, rules or parts."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cards.base.names import fold
from cards.importers.kinds import kind_named
from cards.importers.secrets.sentences import parted_paragraph
from cards.importers.source import ImportSource
from cards.importers.tables.dice import DIE
from cards.importers.tables.grid import names_rolls
from cards.importers.text.contents import stem_of, without_opening_contents
from cards.importers.text.figures import is_spell_figure, opens_spell
from cards.importers.text.markup import plain
from cards.importers.text.numbered_lines import PastedLine
from cards.importers.text.passages import PagePassage
from cards.importers.text.titles import (
    MarkedTitle,
    has_capitals,
    heads_outcomes,
    is_name,
    is_part_label,
    is_short_name,
    marked_title,
    names_list,
    opens_with_name,
)
from cards.importers.text.wrapped_lines import SENTENCE_END, WrappedLines, opens_item
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, may_be_gm_label

_HOUSE_STYLE = 3  # with so many decorated titles, other titles are only subheadings
_LINE_OF_PROSE = 30  # characters; a shorter line must end as a sentence does
_MOST_WORDS_BEFORE_COLON = 4
_TAKEN_FOR_CHAPTER = "This title has no text of its own, so it is taken for a chapter over the rules below it."
_COUNT = re.compile(r"[1-9][0-9]?(?= [^\W\d])")
_PAGE, _CHAPTER, _DEEPEST = 1, 2, 6  # levels
_OFTEN = 3  # times that a title must come, to be a part of each rule whatever it says


class PastedTitles:
    """Says which lines are titles."""

    def __init__(self, lines: Sequence[PastedLine], wrapped: WrappedLines) -> None:
        self._lines = lines
        self._wrapped = wrapped
        self._marked = [marked_title(line.text) for line in lines]
        self.has_house_style = sum(bool(title and title.is_decorated) for title in self._marked) >= _HOUSE_STYLE
        self.found: dict[int, MarkedTitle] = {}  # by the position of the line
        self._is_in_secret = False  # a label of the game master's has come since the last title
        for position, line in enumerate(lines):
            if not line.rolls and (title := self._title_at(position)):
                self.found[position] = title
                self._is_in_secret = False
            if not (self._is_in_secret or line.rolls):
                self._is_in_secret = is_bare_gm_label(line.text) or bool(parted_paragraph(line.text))

    def _title_at(self, position: int) -> MarkedTitle | None:
        line, marked = self._lines[position], self._marked[position]
        heads_secrets = line.after_gap and line.text[-1] not in ":." and is_bare_gm_label(line.text)
        if heads_secrets or self._names_spell(position):
            return MarkedTitle(marked.words if marked else line.text, is_decorated=True)
        if marked and (marked.is_decorated or not self._is_amid_capitals(position)):
            return marked
        if is_name(line.text) and self._stands_as_title(position):
            return MarkedTitle(line.text, is_decorated=False)
        return None

    def _below(self, position: int) -> PastedLine | None:
        return self._lines[position + 1] if position + 1 < len(self._lines) else None

    def _names_spell(self, position: int) -> bool:
        return is_name(self._lines[position].text) and self._opens_spell(position + 1)

    def _opens_spell(self, position: int) -> bool:
        texts = [line.text for line in self._lines[position : position + 3]]
        if len(texts) > 2 and texts[0].endswith(","):  # a list of classes goes on in the next line
            texts[:2] = [" ".join(texts[:2])]
        return opens_spell(texts)

    def _is_amid_capitals(self, position: int) -> bool:
        """Say whether a line in capitals is only part of a sentence, or of a passage in capitals."""
        below = self._below(position)
        in_passage = below is not None and below.text.isupper() and not self._lines[position].after_gap
        return in_passage or _carries_on(below) or self._opens_spell(position)

    def _stands_as_title(self, position: int) -> bool:
        line, below = self._lines[position], self._below(position)
        if line.underlined:
            return True
        if below and below.rolls:
            return self._titles_rows(position)
        if _carries_on(below) or self._is_labelled_line(position) or self._opens_spell(position):
            return False
        if line.text.endswith(":"):
            return line.after_rule and has_capitals(line.text)
        return line.after_gap or self._stands_between_texts(position)

    def _stands_between_texts(self, position: int) -> bool:
        """With no empty line to go by, a title stands between the end of one text and the start of another."""
        text, below = self._lines[position].text, self._below(position)
        if not below or self.has_house_style or ":" in text or not (text[-1].isalpha() or text[-1] in ")]"):
            return False
        if not self._follows_an_end(position):
            return False
        is_line_of_prose = len(below.text) > max(len(text), _LINE_OF_PROSE)
        starts_text = is_line_of_prose or opens_item(below.text) or bool(DIE.match(below.text))
        if has_capitals(text) and starts_text:
            return True
        # A title ends a secret, so only the plainest may do that.
        if self._is_in_secret or not (has_capitals(text) or is_short_name(text)):
            return False
        if opens_item(below.text) or names_list(text):
            return True
        starts_short_text = below.text.endswith(".") or opens_with_name(below.text) or "\t" in below.text
        return bool(self.found) and (starts_text or starts_short_text)

    def _titles_rows(self, position: int) -> bool:
        line, above = self._lines[position], self._lines[position - 1]
        is_wrapped = not (line.after_gap or above.rolls) and self._wrapped.runs_on(above.text, line.text)
        is_lead_in = line.text.endswith(":") and len(line.text.split()) > _MOST_WORDS_BEFORE_COLON
        return not (is_wrapped or is_lead_in)

    def _is_labelled_line(self, position: int) -> bool:
        """Tell "Range: Self" from a title such as "Appendix A: Conditions"."""
        text = self._lines[position].text
        if not opens_with_name(text):
            return False
        label, _, value = text.partition(": ")
        if is_part_label(label) or is_spell_figure(text) or not has_capitals(value or text):
            return True
        below = self._below(position)
        return bool(below and opens_with_name(below.text) and not SENTENCE_END.search(below.text))

    def _follows_an_end(self, position: int) -> bool:
        text, above = self._lines[position].text, self._lines[position - 1]
        if position - 1 in self.found and names_list(above.text):
            return True
        if above.text.isupper() or (above.text[-1].isdigit() and not above.rolls):  # a chapter or a page's number
            return text.istitle() or position - 1 in self.found
        if SENTENCE_END.search(above.text[-2:]):
            return above.text[-1] != ":"
        return (opens_item(above.text) or "\t" in above.text) and not self._wrapped.runs_on(above.text, text)


def _carries_on(line: PastedLine | None) -> bool:
    """Say whether a line is the rest of a sentence, so that the line above it is no title."""
    if not line or line.after_gap or not line.text[0].islower():
        return False
    return not DIE.match(line.text) or line.text.endswith(".")


def with_titles_ranked(passages: list[PagePassage], source: ImportSource) -> list[PagePassage]:
    """Return the passages with a level on each heading, and less their contents list."""
    passages, entries = without_opening_contents(_with_parts_marked(passages), source.report)
    is_list = not entries and names_list(_first_title(passages))
    ranked = []
    in_entry = False  # under a title of the contents list
    chapter_level = 0  # of the open chapter
    is_page_a_chapter = False  # its title names a list, and rules stand right under it
    for position, passage in enumerate(passages):
        if passage.kind != "heading":
            ranked.append(passage)
            continue
        title = plain(passage.text)
        if position == 0 and _titles_page(passages, source):
            level = _PAGE
        elif stem_of(title) in entries:
            level, in_entry, chapter_level = _CHAPTER, True, 0
        elif _opens_chapter(passages, position):
            level = chapter_level = _PAGE if is_page_a_chapter else _CHAPTER + in_entry
            if not (kind_named(title) or names_list(title) or may_be_gm_label(title)):
                source.report.note(passage.place, _TAKEN_FOR_CHAPTER)
        elif chapter_level:
            level = chapter_level + 1
        else:
            level = _CHAPTER + in_entry
            is_page_a_chapter = is_list
        ranked.append(passage._replace(level=level))
    return _with_secrets_open_ended(_with_count_obeyed(ranked))


def _with_secrets_open_ended(passages: list[PagePassage]) -> list[PagePassage]:
    """Where a chapter ends is a guess. So one of the game master's, or such a first title, runs to the end."""
    for position, (passage, below) in enumerate(pairwise(passages)):
        heads_rest = passage.kind == "heading" and (position == 0 or below.kind == "heading")
        if heads_rest and may_be_gm_label(plain(passage.text)):
            return passages[: position + 1] + _lowered(passages[position + 1 :], passage.level)
    return passages


def _lowered(passages: list[PagePassage], levels: int) -> list[PagePassage]:
    return [
        each._replace(level=min(each.level + levels, _DEEPEST)) if each.kind == "heading" else each for each in passages
    ]


def _with_count_obeyed(passages: list[PagePassage]) -> list[PagePassage]:
    """Under a title such as "4 New Conditions", a fifth title is about something else."""
    title = _first_title(passages)
    count = _COUNT.match(title)
    if not count or not names_list(title):
        return passages
    headings = [position for position, passage in enumerate(passages) if passage.kind == "heading"]
    end = next(iter(headings[int(count[0]) + 1 :]), len(passages))
    return passages[:end] + _lowered(passages[end:], -1)


def _with_parts_marked(passages: list[PagePassage]) -> list[PagePassage]:
    """Make a subheading of each title such as "Symptoms" or "Heal Test result"."""
    counts = Counter(fold(passage.text) for passage in passages if passage.kind == "heading")
    marked = list(passages)
    owner = None  # the position of the last title that stays one
    for position, passage in enumerate(passages[:-1]):
        if passage.kind != "heading":
            continue
        has_owner = owner is not None and not names_list(plain(passages[owner].text))
        if has_owner and _heads_part(plain(passage.text), counts[fold(passage.text)], passages[position + 1]):
            marked[position] = passage._replace(kind="subheading")
        else:
            owner = position
    return marked


def _heads_part(title: str, times: int, below: PagePassage) -> bool:
    if _has_rolls(below) or below.kind == "heading" or may_be_gm_label(title):
        return False
    if means(title, "only a part") or heads_outcomes(title, below):
        return True
    return times >= _OFTEN or (times > 1 and (below.kind == "table" or is_part_label(title)))


def _has_rolls(passage: PagePassage) -> bool:
    return passage.kind == "table" and (not passage.rows[0][0].text or names_rolls(passage.rows[0][0].words))


def _first_title(passages: list[PagePassage]) -> str:
    return plain(passages[0].text) if passages and passages[0].kind == "heading" else ""


def _titles_page(passages: list[PagePassage], source: ImportSource) -> bool:
    """Say whether the first title is that of the whole text, and not only of its first rule or chapter."""
    title, below = plain(passages[0].text), passages[1:3]
    if not below or below[0].kind == "heading" or names_list(title):
        return True
    is_rule = below[0].kind == "item" or opens_spell([each.text for each in below])
    return not (is_rule or _has_rolls(below[0]) or kind_named(title) or names_list(source.title))


def _opens_chapter(passages: list[PagePassage], position: int) -> bool:
    """A chapter has no text of its own, or it names a list of rules and has only an introduction."""
    kinds = [passage.kind for passage in passages[position + 1 : position + 3]]
    if kinds == ["paragraph", "heading"]:
        return names_list(plain(passages[position].text))
    return kinds[:1] == ["heading"]
