"""Divides a page at its titles."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.base.names import fold
from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.text.contents import without_contents_list, without_signposts
from cards.importers.text.markup import labelled, literal, plain
from cards.importers.text.numbered_lines import ROLLS
from cards.importers.text.passages import PagePassage
from cards.importers.text.titles import heads_outcomes, is_part_label, with_titles_found
from cards.importers.vocabulary import means

_SHORT_INTRODUCTION = 500  # characters


class PageSection(NamedTuple):
    """A heading and all that follows it, up to the next."""

    place: Place
    name: str
    level: int  # 0 for what stands before the first heading
    titles_above: tuple[str, ...]  # from the outermost in
    passages: list[PagePassage]
    boxed: bool = False

    @property
    def parent(self) -> str:
        """The title right above it."""
        return self.titles_above[-1] if self.titles_above else ""


def sections_of(
    passages: Sequence[PagePassage], title: str, start: Place, report: ImportReport, other_titles: Sequence[str] = ()
) -> list[PageSection]:
    """Return a page's sections. `title` names what stands before the first heading.

    `other_titles` are those that a contents list may have besides, as of secrets that were taken out.
    """
    sections = _split_at_headings(without_signposts(passages, report), title, start)
    names = {fold(section.name) for section in sections[1:]} | set(map(fold, other_titles))
    for position, section in enumerate(sections):
        is_titled_so = bool(section.level) and means(section.name, "contents")
        if is_titled_so or position < 2:
            section.passages[:] = without_contents_list(section.passages, names, is_titled_so, report)
    sections = [section for section in sections if section.passages or not means(section.name, "contents")]
    is_whole_file = sum(bool(section.passages) for section in sections) == 1
    has_headings = len(sections) > 1
    marked: list[PagePassage] = []
    for section in sections:
        if section.level:
            marked.append(
                PagePassage("heading", section.place, literal(section.name), section.level, boxed=section.boxed)
            )
        if section.boxed:
            marked += section.passages
        else:
            name = section.name if section.level or not has_headings else ""
            marked += with_titles_found(section.passages, name, section.level, is_whole_file)
    return _with_parts_joined(_split_at_headings(marked, title, start))


def _split_at_headings(passages: Sequence[PagePassage], title: str, start: Place) -> list[PageSection]:
    sections = [PageSection(start, title, 0, (), [])]
    above: list[PageSection] = []
    for passage in passages:
        name = plain(passage.text).removesuffix(":") if passage.kind == "heading" else ""
        if name and not passage.secret:
            outer = [section for section in above if section.level < passage.level]
            titles_above = tuple(section.name for section in outer)
            sections.append(PageSection(passage.place, name, passage.level, titles_above, [], passage.boxed))
            if not passage.boxed:
                above = [*outer, sections[-1]]
        elif sections[-1].boxed and not passage.boxed:
            # A box interrupts the text, which goes on after it.
            (above or sections[:1])[-1].passages.append(passage)
        else:
            sections[-1].passages.append(passage)
    return sections


def _with_parts_joined(sections: list[PageSection]) -> list[PageSection]:
    """A subheading that recurs under several headings, such as "Actions", stays within their rules."""
    parents_by_name = Counter(name for name, _ in {(fold(each.name), each.parent) for each in sections if each.parent})
    kept = sections[:1] if sections[0].passages else []
    for section in sections[1:]:
        subheading = PagePassage("subheading", section.place, literal(section.name))
        is_caption = bool(section.passages) and heads_outcomes(section.name, section.passages[0])
        is_under_last = bool(kept) and section.parent == kept[-1].name and (is_caption or not _has_table(section))
        is_part = parents_by_name[fold(section.name)] > 1 or means(section.name, "text")
        if is_under_last and re.fullmatch(ROLLS, section.name):
            kept[-1].passages.extend(_as_row(section) or [subheading, *section.passages])
            continue
        if is_under_last and (is_part or (kept[-1].passages and (is_caption or is_part_label(section.name)))):
            kept[-1].passages.extend([subheading, *section.passages])
            continue
        if section.boxed and kept and _introduces(kept[-1], section):
            introduction = kept.pop()
            section.passages.append(PagePassage("subheading", introduction.place, literal(introduction.name)))
            section.passages.extend(introduction.passages)
        kept.append(section)
    return kept


def _as_row(section: PageSection) -> list[PagePassage]:
    """A paragraph under a heading such as "1-2" becomes a line that opens with it, and so may be a table's row."""
    if [passage.kind for passage in section.passages] != ["paragraph"]:
        return []
    (paragraph,) = section.passages
    return [paragraph._replace(text=labelled(section.name, paragraph.text))]


def _has_table(section: PageSection) -> bool:
    return any(passage.kind == "table" for passage in section.passages)


def _introduces(section: PageSection, box: PageSection) -> bool:
    """Say whether a few lines before a stat block are about the same thing, by a word that their titles share."""
    own_words, box_words = (set(re.findall(r"[^\W\d]{4,}", each.name.casefold())) for each in (section, box))
    length = sum(len(passage.text) for passage in section.passages)
    is_short = 0 < length < _SHORT_INTRODUCTION and not _has_table(section)
    return section.level > 1 and not section.boxed and is_short and bool(own_words & box_words)
