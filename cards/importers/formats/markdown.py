"""Markdown pages and Obsidian notes."""

import re
from itertools import pairwise, takewhile

from cards.importers.draft import DraftPack, DraftRule
from cards.importers.kinds import kind_named, names_a_group
from cards.importers.source import MARKDOWN_ENDINGS, ImportSource
from cards.importers.tables.dice import DIE
from cards.importers.text.front_matter import FRONT_MATTER, split_front_matter, with_front_matter
from cards.importers.text.markdown import limit_page, passages_of_page
from cards.importers.text.markup import anchor_of, literal, plain
from cards.importers.text.note_creatures import NoteCreatures
from cards.importers.text.obsidian import secret_tag, without_comments, without_obsidian_syntax
from cards.importers.text.outline import parted_page, read_outline, rules_of_entry
from cards.importers.text.page_fields import with_fields_filled
from cards.importers.text.passages import PagePassage
from cards.importers.text.vault import VaultSource, vault_of
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_label

_HEADING_TABLE_OR_BOLD = re.compile(r"(?m)^(?:#{1,6} \S|\|? *:?-+:? *\|[-:| ]*$)|(?<!\*)\*\*\w[^*\n]{0,80}\*\*")
_USUAL_HEADING = 3  # notes of a vault that have it; two lists of conditions may well share a name
_MOST_PARTS = 15  # a note with more headings is a list of rules, whatever they are


def fits(source: ImportSource) -> bool:
    """Recognise Markdown by the file's name or by its marks."""
    if source.ending in MARKDOWN_ENDINGS:
        return True
    # A pasted table may have "### a description" under a line such as "d10 This place is...".
    lines = [line for line in source.lines[:50] if line]
    if any(DIE.match(line) and below.startswith("### ") for line, below in pairwise(lines)):
        return False
    return bool(_HEADING_TABLE_OR_BOLD.search(source.text) or FRONT_MATTER.match(source.text))


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each heading and stat block, and a roll table for each table of dice."""
    limit_page(source)
    front = split_front_matter(source)
    front = front._replace(secret_mark=front.secret_mark or secret_tag(front.text))
    text = with_fields_filled(without_comments(front.text, source), front.keys, source)
    creatures = NoteCreatures(front, text.split("\n"), source)
    passages = passages_of_page(without_obsidian_syntax(creatures.lines, source), source)
    title = front.keys.words("title", "name")
    kinds = [front.keys.words(key) for key in front.keys if means(key, "kind")]
    names_its_kind = any(means(kind, "subject") or (kind_named(kind) and not names_a_group(kind)) for kind in kinds)
    draft = _as_one_rule(passages, title, creatures.fill_the_note, names_its_kind, source)
    draft = draft or read_outline(_under_its_name(passages, title, source), source, title)
    return with_front_matter(creatures.added_to(draft), creatures.front, source)


def _under_its_name(passages: list[PagePassage], title: str, source: ImportSource) -> list[PagePassage]:
    """In a vault, a note with no heading stands under its name, as Obsidian shows it."""
    name = title or source.title
    has_headings = any(passage.kind == "heading" for passage in passages)
    if has_headings or not isinstance(source, VaultSource) or may_be_gm_label(name):
        return passages
    return [PagePassage("heading", source.at(), literal(name), level=1), *passages]


def _as_one_rule(
    passages: list[PagePassage], title: str, is_creature: bool, names_its_kind: bool, source: ImportSource
) -> DraftPack | None:
    """Read a note about one thing: it says so, or most of its headings are such as "Appearance" and "History"."""
    headings = [passage for passage in passages if passage.kind == "heading"]
    place = source.at()
    if headings and headings[0].level == 1 and not headings[0].secret and not _is_part(headings[0], source):
        first = headings[0]
        titles = [heading for heading in headings if heading.level == 1]  # an infobox repeats the title
        if any(heading.secret or plain(heading.text) != plain(first.text) for heading in titles):
            return None
        title, place = plain(first.text), first.place
        passages = [passage for passage in passages if passage.kind != "heading" or passage.level > 1]
        headings = [heading for heading in headings if heading.level > 1]
        names_its_kind = names_its_kind or len(titles) > 1
    name = title or source.title
    top = min((heading.level for heading in headings), default=0)
    parts = [heading for heading in headings if heading.level == top and not may_be_gm_label(plain(heading.text))]
    is_list = means(name.rpartition(" ")[2], "glossary") or len(parts) > _MOST_PARTS
    has_one_subject = names_its_kind and bool(passages) and not (is_list or names_a_group(name))
    has_parts = not is_list and sum(_is_part(heading, source) for heading in parts) * 2 > len(parts)
    if not (has_parts or has_one_subject or (is_creature and headings)):
        return None
    public, secret_rules = parted_page(passages, source, is_one_rule=True)
    rules = rules_of_entry(DraftRule(place, name), _without_empty_parts(_with_text_first(public)), source)
    return DraftPack(rules + secret_rules, name)


def _is_part(heading: PagePassage, source: ImportSource) -> bool:
    words = plain(heading.text)
    return means(words, "part", "note part") or vault_of(source).headings[anchor_of(words)] >= _USUAL_HEADING


def _with_text_first(passages: list[PagePassage]) -> list[PagePassage]:
    """An infobox is typed above a note's opening text, but stands beside it, and its headings do not head that."""
    box = list(takewhile(lambda passage: passage.boxed, passages))
    text = list(takewhile(lambda passage: passage.kind != "heading", passages[len(box) :]))
    return text + box + passages[len(box) + len(text) :]


def _without_empty_parts(passages: list[PagePassage]) -> list[PagePassage]:
    """A note made from a template keeps the headings that were never filled in."""
    kept: list[PagePassage] = []
    for passage in reversed(passages):
        is_heading = passage.kind == "heading"
        if not (is_heading and (not kept or (kept[-1].kind == "heading" and kept[-1].level <= passage.level))):
            kept.append(passage)
    return kept[::-1]
