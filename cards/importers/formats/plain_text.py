"""Plain text, as pasted from a book, a forum or a spreadsheet: numbered rows, and prose under titles."""

import re
from collections.abc import Callable
from itertools import pairwise

from cards.base.names import listed, quoted
from cards.base.problems import Place
from cards.dice.ranges import Range
from cards.importers.draft import DraftPack
from cards.importers.secrets.sentences import parted_paragraph
from cards.importers.size_limits import limit_count, limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.dice import DIE, die_in
from cards.importers.tables.evidence import LeadIn, is_list_rolled
from cards.importers.tables.grid import LONGEST_HEADING, Cells, GridCell, grid_of, names_rolls, numbered
from cards.importers.tables.ranges import bottom, follows, is_span, range_or_date, ranges_by_weight, top
from cards.importers.text.contents import without_contents, without_page_numbers
from cards.importers.text.figures import is_spell_figure, with_spell_colons
from cards.importers.text.markup import from_plain, literal
from cards.importers.text.numbered_lines import PastedLine, pasted_lines
from cards.importers.text.outline import read_outline, without_caption_label
from cards.importers.text.passages import PagePassage
from cards.importers.text.pasted_titles import PastedTitles, with_titles_ranked
from cards.importers.text.titles import (
    LONGEST_TITLE,
    MOST_STEPS,
    are_numbered_rules,
    is_source_line,
    marked_title,
    opens_with_name,
)
from cards.importers.text.wrapped_lines import SENTENCE_END, WrappedLines, opens_item
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label

RowLines = list[tuple[PastedLine, list[str]]]  # each row's first line, and its lines of text

_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_STRAY_BULLETS = re.compile(r"(?m)^•(?:\n++•$)++")  # a PDF may give them apart from their items
_ANY_BULLET = re.compile(r"\A(?:[•●▪◦‣·]\s*+|[-*–]\s++)(?=\S)")
_SURE_BULLET = re.compile(rf"(?![-–]\s++[0-9]){_ANY_BULLET.pattern}")  # "- 2 to hit" may open with a minus
_REST_OF_SENTENCE = re.compile(r" +[a-z][^.]*\.")  # "2d6 wolves attack." titles no table
_TWO_HEADINGS = re.compile(r"(?P<first>\S++)(?P<gap> ++)(?P<second>\S++)(?: \([^\t()]*\))?")
_DESCRIPTION = "### "  # under a table's title, as Foundry's Roll Table Importer has it
_LOOK_AHEAD = 12  # lines in which a table's next row is looked for


def fits(source: ImportSource) -> bool:
    """Any text can be read as this."""
    return bool(source.text)


def read(source: ImportSource) -> DraftPack:
    """Return the tables and titled rules of the text."""
    limit_count(source.text.count("\t"), "cells", source.at())
    limit_rules(sum(line[:1].isdigit() for line in source.lines), source.at())
    text = _STRAY_BULLETS.sub(lambda run: run[0].replace("•", ""), "\n".join(source.lines).translate(_LIGATURES))
    texts = without_page_numbers(without_contents(text.split("\n"), source), source)
    reader = _TextReader(pasted_lines(with_spell_colons(texts), source.file))
    is_named_as_table = is_list_rolled(ranges_by_weight([1] * max(len(reader.lines), 1)), LeadIn(source.title))
    if reader.is_bare_list(is_named_as_table):
        return read_outline(_bare_list(reader.lines, is_named_as_table, source), source)
    passages = with_titles_ranked(reader.read(), source)
    if words := list(dict.fromkeys(reader.wrapped.joined_words)):
        examples = listed(map(quoted, words[:8]))
        source.report.note(source.at(), f"Words that were split at the end of a line are joined, such as {examples}.")
    return read_outline(passages, source)


def _bare_list(lines: list[PastedLine], is_named_as_table: bool, source: ImportSource) -> list[PagePassage]:
    """Lines with no rolls are a table only if the file's name says that it is rolled on."""
    place = lines[0].place
    if is_named_as_table:
        source.report.note(place, "No line has a roll, so each is taken for one row of a table.")
        return [_unnumbered_table(lines, "")]
    remedy = f'If they are, put a line such as "d{len(lines)} Things" above them, and import again.'
    source.report.note(place, f"Nothing says that these lines are rolled on, so they are kept as a list. {remedy}")
    return [PagePassage("paragraph", place, from_plain("\n".join(line.text for line in lines)))]


class _TextReader:
    def __init__(self, lines: list[PastedLine]) -> None:
        self.lines = lines
        self.position = 0
        self.wrapped = WrappedLines([line.text for line in lines])
        self.titles = PastedTitles(lines, self.wrapped)
        self.last_title = ""
        has_dashed_list = any(line.text[0] in "-–" and _SURE_BULLET.match(line.text) for line in lines)
        self.bullet = _ANY_BULLET if has_dashed_list else _SURE_BULLET

    def line(self, position: int) -> PastedLine | None:
        return self.lines[position] if 0 <= position < len(self.lines) else None

    def take(self, carries_on: Callable[[PastedLine], bool]) -> list[PastedLine]:
        """Take the next line, and those right under it that carry on from it."""
        start = self.position
        self.position += 1
        while (line := self.line(self.position)) and not line.after_gap and carries_on(line):
            self.position += 1
        return self.lines[start : self.position]

    def is_bare_list(self, is_named_as_table: bool) -> bool:
        """Say whether the whole file is short lines, one under another."""
        if len(self.lines) < 4 or self.lines[0].text.startswith(_DESCRIPTION) or is_bare_gm_label(self.lines[0].text):
            return False
        if any(line.rolls or DIE.match(line.text) or "\t" in line.text for line in self.lines):
            return False
        entries = [line.text for line in self.lines if opens_with_name(self.bullet.sub("", line.text))]
        has_entries = len(entries) == len(self.lines) or any(entry.endswith((".", "!")) for entry in entries)
        if (has_entries or any(map(is_spell_figure, entries))) and not is_named_as_table:
            return False
        bullets = sum(bool(self.bullet.match(line.text)) for line in self.lines)
        has_title = any(position > 0 for position in self.titles.found) or 0 < bullets < len(self.lines)
        return not (has_title or any(line.after_gap or len(line.text) > LONGEST_TITLE for line in self.lines[1:]))

    def read(self) -> list[PagePassage]:
        passages: list[PagePassage] = []
        while self.position < len(self.lines):
            start = self.position
            passages += self.table()
            if self.position == start:
                passages += [self.title()] if self.is_title(start) else self.prose()
        return passages

    def is_title(self, position: int) -> bool:
        return position in self.titles.found and not self.lines[position].text.startswith(_DESCRIPTION)

    def title(self) -> PagePassage:
        title, place = self.titles.found[self.position], self.lines[self.position].place
        is_main = title.is_decorated or not self.titles.has_house_style or self.position == 0
        self.position += 1
        self.last_title = without_caption_label(title.words) or title.words
        return PagePassage("heading" if is_main else "subheading", place, literal(self.last_title))

    def prose(self) -> list[PagePassage]:
        """Read the lines up to a gap, a title or a table, as paragraphs and the items of lists."""
        first = self.lines[self.position]
        lines = self.take(lambda line: not is_source_line(first.text) and not self.ends_prose(line, first))
        whole = self.paragraph(lines)
        # Numbered steps are counted as one list, and nothing tells in which line a secret ends.
        if any(line.text[0].isdigit() and opens_item(line.text) for line in lines) or parted_paragraph(whole.text):
            return [whole]
        groups = [[first]]
        for above, line in pairwise(lines):
            if self.starts_passage(line, above, groups[-1][0]):
                groups.append([])
            groups[-1].append(line)
        margin = next((line.indent for line in lines if self.bullet.match(line.text)), 0)
        return [self.item(group, margin) or self.paragraph(group) for group in groups]

    def starts_passage(self, line: PastedLine, above: PastedLine, first: PastedLine) -> bool:
        """Say whether a line starts a new paragraph or item. `first` began the one before."""
        if self.bullet.match(line.text):
            return True
        if self.wrapped.runs_on(above.text, line.text):
            return False
        if self.bullet.match(first.text):
            return line.indent <= first.indent
        return above.text[-1] != ":" and bool(SENTENCE_END.search(above.text[-2:]))

    def paragraph(self, lines: list[PastedLine]) -> PagePassage:
        text = self.wrapped.unwrapped([line.text for line in lines])
        return PagePassage("paragraph", lines[0].place, from_plain(text))

    def item(self, lines: list[PastedLine], margin: int) -> PagePassage | None:
        if not self.bullet.match(lines[0].text):
            return None
        text = self.bullet.sub("", self.wrapped.unwrapped([line.text for line in lines]))
        level = 2 if lines[0].indent > margin else 1
        return PagePassage("item", lines[0].place, literal(text.replace("\n", " ")), level, marker="-")

    def ends_prose(self, line: PastedLine, first: PastedLine) -> bool:
        above = self.lines[self.position - 1]
        starts_table = (line.rolls and not first.rolls) or "\t" in line.text or self.heads_rows(self.position)
        starts_entry = opens_with_name(line.text) and not self.wrapped.runs_on(above.text, line.text)
        is_label = line.text[0].isupper() and line.text[-1] != "." and is_bare_gm_label(line.text)
        return bool(starts_table or starts_entry or is_label or self.is_title(self.position))

    def heads_rows(self, position: int) -> bool:
        below = self.line(position + 1)
        if not below or not below.rolls:
            return False
        header = _cells(below.place, self.lines[position].text)
        return names_rolls(header[0].text) or (len(header) == 2 and means(header[1].text, "text"))

    def table(self) -> list[PagePassage]:
        """Read the table that starts here, if one does."""
        start = self.position
        line, below = self.lines[start], self.line(start + 1)
        if not below:
            return []
        if line.rolls:
            rows = self.rows()
            if items := self.named_items(rows, start):
                return items
            if self.are_rolled(rows, start):
                return [self.table_of(rows, ())]
            self.position = start
            return []
        header = _cells(line.place, line.text)
        above = self.line(start - 1)
        if len(header) == 1 and above and not line.after_gap and self.is_title(start - 1) and DIE.match(line.text):
            header = _row_of(line.place, line.text.split(" ", 1))  # under a title, "d6 Thing" heads the columns
        if len(header) > 1 and self.heads_rows(start):
            self.position += 1
            return [self.table_of(self.rows(), header)]
        if "\t" in line.text and "\t" in below.text:
            return [self.tabbed_table()]
        if columns := self.spaced_table():
            return [columns]
        die = DIE.match(line.text) if len(line.text) < 100 else None
        if (die and not _REST_OF_SENTENCE.fullmatch(line.text, die.end())) or line.text.startswith(_DESCRIPTION):
            return self.titled_table()
        return []

    def named_items(self, rows: RowLines, start: int) -> list[PagePassage]:
        """Return numbered lines as a list, if each is a rule with its name."""
        if not all(line.text.startswith(f"{number}. ") for number, (line, _) in enumerate(rows, 1)):
            return []
        texts = [literal(self.wrapped.unwrapped(texts)) for _, texts in rows]
        above = " ".join(line.text for line in self.lines[max(start - 2, 0) : start])
        if not are_numbered_rules(texts, LeadIn(self.last_title, above)):
            return []
        return [
            PagePassage("item", line.place, text, level=1, marker=line.text.partition(" ")[0])
            for (line, _), text in zip(rows, texts, strict=True)
        ]

    def are_rolled(self, rows: RowLines, start: int) -> bool:
        """A short run of single numbers is a list of steps, unless a die is named or the file holds little else."""
        has_spans = any(line.rolls and is_span(line.rolls) for line, _ in rows)
        other_lines = len(self.lines) - (self.position - start)
        names_die = start > 0 and DIE.search(self.lines[start - 1].text[-100:])
        return len(rows) > 1 and bool(has_spans or len(rows) > MOST_STEPS or other_lines < 2 or names_die)

    def tabbed_table(self) -> PagePassage:
        lines = self.take(lambda line: "\t" in line.text)
        rows = tuple(_cells(line.place, line.text) for line in lines)
        is_headed = len(rows[0][-1].text) < LONGEST_HEADING and not means(rows[0][0].text, "outcome")
        return PagePassage("table", lines[0].place, rows=rows, headed=is_headed)

    def spaced_table(self) -> PagePassage | None:
        """A PDF's table has only spaces: one-word headings, over rows that end in as many figures."""
        first = self.lines[self.position]
        rows = [first.text.split()]
        figures = len(rows[0]) - 1
        if not 0 < figures < 8 or not all(word[0].isupper() for word in rows[0]):
            return None
        while (line := self.line(self.position + len(rows))) and not line.rolls and len(line.text) < LONGEST_TITLE:
            cells = line.text.rsplit(" ", figures)
            if len(cells) <= figures or not all(re.search(r"[0-9]|^[-–—]$", cell) for cell in cells[1:]):
                break
            rows.append(cells)
        if len(rows) < 4:
            return None
        lines = self.lines[self.position : self.position + len(rows)]
        self.position += len(rows)
        grid = tuple(_cells(line.place, "\t".join(row)) for line, row in zip(lines, rows, strict=True))
        return PagePassage("table", first.place, rows=grid, headed=True)

    def rows(self) -> RowLines:
        """Read rows until prose follows or the rolls start again."""
        rows: RowLines = []
        last = None
        above = self.line(self.position - 1)
        while line := self.line(self.position):
            if line.rolls:
                starts_again = last and bottom(line.rolls) <= 2 < top(last) and top(line.rolls) < top(last)
                if starts_again and line.after_gap:
                    break
                last = line.rolls
                rows.append((line, [line.rest] if line.rest.strip() else []))
            elif last and above and line.text == above.text and self.goes_on(last):
                pass  # the header again, at the top of a page
            elif last and self.belongs_to_row(line, last, rows):
                rows[-1][1].append(line.text)
            else:
                break
            self.position += 1
        return rows

    def goes_on(self, rolls: Range) -> bool:
        below = self.line(self.position + 1)
        return bool(below and below.rolls and follows(top(rolls), bottom(below.rolls)))

    def belongs_to_row(self, line: PastedLine, rolls: Range, rows: RowLines) -> bool:
        texts = rows[-1][1]
        ahead = self.lines[self.position + 1 : self.position + _LOOK_AHEAD]
        next_rolls = next((each.rolls for each in ahead if each.rolls), None)
        if not texts or (next_rolls and follows(top(rolls), bottom(next_rolls))):
            return True
        if marked_title(line.text) or is_source_line(line.text):
            return False
        if next_rolls and bottom(next_rolls) > bottom(rolls):
            return True  # the table goes on, though with a gap or an overlap
        titles_next_table = bool(next_rolls and ahead[0].rolls) or DIE.match(line.text)
        if line.after_gap or (titles_next_table and not line.text[0].islower()):
            return False
        if self.heads_rows(self.position) or (SENTENCE_END.search(texts[-1][-2:]) and self.is_title(self.position)):
            return False
        # The last row may begin as many new lines as the rows above it did.
        allowed = max((self.new_lines_in(earlier) for _, earlier in rows[-20:-1]), default=0)
        with_rolls = [rows[-1][0].text, *texts[1:]] if rows[-1][0].rest else texts
        return self.new_lines_in([*with_rolls[-50:], line.text]) <= allowed

    def new_lines_in(self, texts: list[str]) -> int:
        return sum(not self.wrapped.runs_on(text, below) for text, below in pairwise(texts))

    def table_of(self, rows: RowLines, header: Cells) -> PagePassage:
        in_columns = len(header) > 2 or all(len(texts) == 1 and "\t" in texts[0] for _, texts in rows)
        body = []
        for line, texts in rows:
            rolls = line.text.removesuffix(line.rest).strip()
            if line.rolls and not range_or_date(rolls):
                rolls = line.rolls.written()
            text = self.wrapped.unwrapped(texts)
            body.append(_row_of(line.place, [rolls, *(text.split("\t") if in_columns else [text])]))
        header = header or (GridCell(body[0][0].place, ""),)
        return PagePassage("table", header[0].place, rows=(header, *body), headed=True)

    def titled_table(self) -> list[PagePassage]:
        """Read a line such as "d10 This place is...", any description, then rows with or without rolls."""
        first = self.lines[self.position]
        passages, die = [], ""
        if found := DIE.match(first.text):
            die = die_in(found[0])
            if title := first.text[found.end() :].strip(" :\t-–—"):
                passages.append(PagePassage("heading", first.place, literal(title)))
            self.position += 1
        while (line := self.line(self.position)) and line.text.startswith(_DESCRIPTION):
            description = line.text.removeprefix(_DESCRIPTION).replace("\\n", "\n")
            passages.append(PagePassage("paragraph", line.place, from_plain(description)))
            self.position += 1
        if not line:
            return passages
        header = [die or "Roll"]  # only Roll Table Importer writes a description so
        below = self.line(self.position + 1)
        if die and not (passages or line.rolls) and below and below.rolls:  # each heading is on a line of its own
            header.append(line.text)
            self.position += 1
        if self.lines[self.position].rolls:
            return [*passages, self.table_of(self.rows(), _row_of(first.place, header))]
        return [*passages, _unnumbered_table(self.take(lambda _: True), die)]


def _row_of(place: Place, texts: list[str]) -> Cells:
    return tuple(GridCell(place._replace(column=column), text.strip()) for column, text in enumerate(texts, 1))


def _cells(place: Place, text: str) -> Cells:
    """Cut a line at its tabs. A header such as "d100 Effect (lasts an hour)" is cut after its first word."""
    if header := _TWO_HEADINGS.fullmatch(text):
        first, second = header["first"], header["second"]
        is_spaced = len(header["gap"]) > 1
        heads_dice = DIE.fullmatch(first) and (is_spaced or means(second, "text", "name"))
        heads_results = (is_spaced or means(first, "counted")) and means(second, "text")
        if means(first, "roll") or heads_dice or heads_results:
            return _row_of(place, [first, text[header.start("second") :]])
    return _row_of(place, text.split("\t"))


def _unnumbered_table(lines: list[PastedLine], die: str) -> PagePassage:
    rows = [(GridCell(line.place, re.sub(r"^[-•*] +", "", line.text)),) for line in lines]
    grid = numbered(grid_of(rows, headed=False), die)
    return PagePassage("table", lines[0].place, rows=(grid.header, *grid.rows), headed=True)
