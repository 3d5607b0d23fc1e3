"""Leaves out contents lists, page numbers and other signposts, which would otherwise become rules or rows."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile, zip_longest
from statistics import median

from cards.base.names import fold, listed, quoted
from cards.importers.report import ImportReport
from cards.importers.source import ImportSource
from cards.importers.text.markup import plain
from cards.importers.text.passages import PagePassage
from cards.importers.vocabulary import means

_LEFT_OUT = "The contents list is left out."
_DOT_LEADER = re.compile(r"(?:[.·…] ?){4} *[0-9]{1,4}$")
_AROUND_A_TITLE = " \t¶#=*-•.·…_0123456789"  # ornaments, leaders, and the numbers of chapters and pages
_LONGEST_ENTRY = 120
# Alone, or beside a running title. Fewer words could be a heading such as "Level 2".
_PAGE_NUMBER = re.compile(r"(?i)(?:page |((?:\S+ +){4,}))?([0-9]{1,3})|([0-9]{1,3})((?: +\S+){4,})")
_SHORTEST_PAGE = 20  # lines
_LETTER = re.compile("[A-Z]")
_FEWEST_ENTRIES = 3
_SHARE_OF_TITLES = 0.75  # in a pasted contents list; some entries are out of date, or worded otherwise


def without_contents(lines: list[str], source: ImportSource) -> list[str]:
    """Blank the lines of plain text that repeat titles, with dot leaders or under "Contents"."""
    counts = Counter(_title_in(line) for line in lines if len(line) <= _LONGEST_ENTRY)
    kept = list(lines)
    heading = None  # the position of "Contents", while its list goes on
    entries: set[str] = set()
    for position, line in enumerate(lines):
        title = _title_in(line) if len(line) <= _LONGEST_ENTRY else ""
        if means(title, "contents"):
            heading = position
        elif line.strip():
            signs = [heading is not None, counts[title] > 1 and title not in entries, bool(_DOT_LEADER.search(line))]
            if not title or sum(signs) < 2:
                heading = None
                continue
            first = position if heading is None else heading
            kept[position] = kept[first] = ""
            entries.add(title)
            source.report.omitted.append(line)
            source.report.note(source.at(first + 1), _LEFT_OUT)
    return kept


def without_page_numbers(lines: list[str], source: ImportSource) -> list[str]:
    """Blank the lines of plain text that come again a page later, with the next number."""
    by_words: dict[str, list[tuple[int, int]]] = {}
    for position, line in enumerate(lines):
        if len(line) <= _LONGEST_ENTRY and (found := _PAGE_NUMBER.fullmatch(line.strip())):
            by_words.setdefault(fold(found[1] or found[4] or ""), []).append((position, int(found[2] or found[3])))
    kept = list(lines)
    for pages in by_words.values():
        steps = [(later - position, number - before) for (position, before), (later, number) in pairwise(pages)]
        counts_up = all(step in (1, 2) for _, step in steps)  # left and right pages may differ
        is_series = steps and counts_up and median(length for length, _ in steps) >= _SHORTEST_PAGE
        if is_series or _is_lone_number(lines, pages[0][0]):
            for position, _ in pages:
                kept[position] = ""
                source.report.omitted.append(lines[position])
                source.report.note(source.at(position + 1), "A line with a page number is left out.")
    return kept


def _is_lone_number(lines: list[str], position: int) -> bool:
    """A number after a full stop can be no roll, if no other line starts with one."""
    follows_a_sentence = "".join(lines[max(position - 2, 0) : position]).endswith(".")
    return lines[position].isdigit() and follows_a_sentence and sum(line[:1].isdigit() for line in lines) == 1


def without_signposts(passages: Sequence[PagePassage], report: ImportReport) -> list[PagePassage]:
    """Leave out lines such as "Back to top", and the letters over the parts of an alphabetical list."""
    letters = {each.text for each in passages if each.kind == "heading" and _LETTER.fullmatch(each.text)}
    kept = []
    for passage, below in zip_longest(passages, passages[1:]):
        is_letter = passage.kind == "heading" and passage.text in letters and len(letters) > 1
        words = plain(passage.text[:_LONGEST_ENTRY])
        is_link = passage.kind == "paragraph" and means(words, "navigation")
        is_label = is_letter or (passage.kind == "paragraph" and means(words, "contents"))
        if is_link or (is_label and (not below or below.kind == "heading")):
            report.omitted.append(words)
        else:
            kept.append(passage)
    return kept


def without_contents_list(
    passages: list[PagePassage], headings: set[str], is_titled_so: bool, report: ImportReport
) -> list[PagePassage]:
    """Return a section's passages, less a list that repeats the page's `headings`, which are folded."""
    kept: list[PagePassage] = []
    for is_list, group in groupby(passages, key=lambda passage: is_titled_so or passage.kind == "item"):
        run = list(group)
        entries = [plain(line) for passage in run for line in passage.text.split("\n") if line.strip()]
        entries += [" ".join(cell.text for cell in row) for passage in run for row in passage.rows]
        if not is_list or not _are_contents(entries, headings, is_titled_so):
            kept += run
            continue
        report.note(run[0].place, _LEFT_OUT)
        report.omitted += entries
        if kept and means(plain(kept[-1].text), "contents"):
            kept.pop()
    return kept


def without_opening_contents(passages: list[PagePassage], report: ImportReport) -> tuple[list[PagePassage], set[str]]:
    """Take out a list of titles that opens a pasted text, or stands under its title. Return their stems too."""
    start = 1 if passages and passages[0].kind == "heading" else 0
    items = list(takewhile(lambda passage: passage.kind == "item", passages[start:]))
    rest = passages[start + len(items) :]
    entries = [plain(item.text) for item in items]
    titles = {stem_of(plain(passage.text)) for passage in rest if passage.kind == "heading"}
    strays = [entry for entry in entries if stem_of(entry) not in titles]
    if len(entries) - len(strays) < max(_FEWEST_ENTRIES, _SHARE_OF_TITLES * len(entries)):
        return passages, set()
    remark = f" It names {listed(map(quoted, strays))}, for which the text has no title." if strays else ""
    report.note(items[0].place, _LEFT_OUT + remark)
    report.omitted += entries
    return passages[:start] + rest, set(map(stem_of, entries))


def stem_of(title: str) -> str:
    """Return the form in which a title is looked for in a contents list."""
    return fold(title).removesuffix("s")


def _are_contents(entries: list[str], headings: set[str], is_titled_so: bool) -> bool:
    matches = sum(fold(entry) in headings or _title_in(entry) in headings for entry in entries)
    if not is_titled_so:
        return matches == len(entries) >= _FEWEST_ENTRIES
    with_pages = sum(entry[-1:].isdigit() for entry in entries)
    return max(matches, with_pages) * 2 >= len(entries)


def _title_in(line: str) -> str:
    return fold(line.strip(_AROUND_A_TITLE))
