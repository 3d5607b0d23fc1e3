"""Finds what a page keeps for the game master by a title or a label, with all that lies under it."""

import re
from collections.abc import Sequence

from cards.base.problems import NOWHERE
from cards.importers.report import ImportReport
from cards.importers.secrets.marks import note_gm_text
from cards.importers.secrets.sentences import parted_paragraph
from cards.importers.tables.grid import names_rolls
from cards.importers.text.markup import plain
from cards.importers.text.passages import PagePassage
from cards.importers.text.titles import ALL_BOLD, LONGEST_TITLE, marked_title
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, is_gm_label, may_be_gm_divider, may_be_gm_label

Passages = Sequence[PagePassage]

_BELOW_HEADINGS = 7
_OPENS_WITH_LABEL = re.compile(r"\*\*[^*\n]{1,50}(?:[:.]\*+|\*+:)|[^\s:.*]{1,20}(?: [^\s:.*]{1,20}){0,2}: \S")


def with_labelled_secrets(passages: Passages, report: ImportReport) -> list[PagePassage]:
    """Mark as secret all under such a title, and a paragraph from such a label on."""
    marked: list[PagePassage] = []
    secret_until = section_level = 0
    follows_minor_title = False
    has_headings = sum(passage.kind == "heading" for passage in passages) > 1
    for position, passage in enumerate(passages):
        if position < secret_until:
            marked.append(passage._replace(secret=True))
            continue
        label = _title_label(passage)
        # Lines in bold are the titles of rules where the page has no better, and else the parts of one rule.
        ends_at_minor_title = follows_minor_title or (not has_headings and passage.kind != "subheading")
        end = _end_of_title(passages, position, section_level, ends_at_minor_title) if label else 0
        if may_be_gm_divider(label):
            end = len(passages)
        parted = parted_paragraph(passage.text) if passage.kind in ("paragraph", "item") else None
        has_more = passage.kind not in ("paragraph", "item") or ("\\\n" in passage.text and not parted)
        if end > position + 1 or (label and has_more):
            note_gm_text(label, passage.place, report)
            marked.append(passage._replace(secret=True))
            secret_until = end
        elif parted and not passage.secret:
            note_gm_text(parted.label, passage.place, report)
            if parted.public:
                marked.append(passage._replace(text=parted.public))
            marked.append(passage._replace(text=parted.secret, secret=True))
            if passage.text.endswith(parted.secret):
                opens_paragraph = not parted.public and not parted.is_last
                secret_until = _end_of_remark(passages, position, opens_paragraph)
        else:
            marked.append(passage)
            if level := _title_level(passage):
                follows_minor_title = level == _BELOW_HEADINGS
                section_level = section_level if follows_minor_title else level
    return marked


def without_secret_rules(passages: Passages, is_one_rule: bool) -> tuple[list[PagePassage], list[list[PagePassage]]]:
    """Take out each stretch of secrets that holds rules of its own, and is no mere note on the rule above."""
    kept: list[PagePassage] = []
    stretches = []
    # The last public heading. A text that is one rule stands under a title that it does not hold.
    owner = PagePassage("heading", NOWHERE) if is_one_rule else None
    position = 0
    while position < len(passages):
        first = passages[position]
        stretch = passages[position : _end_of_stretch(passages, position)]
        position += len(stretch)
        owner_has_text = is_one_rule or (bool(kept) and kept[-1] is not owner)
        if first.secret and _holds_rules(stretch, owner, owner_has_text):
            stretches.append([passage._replace(secret=False) for passage in stretch])
            continue
        kept += stretch
        if first.kind == "heading" and not first.secret and not is_one_rule:
            owner = first
    return kept, stretches


def _title_level(passage: PagePassage) -> int:
    if passage.kind == "heading":
        return passage.level
    is_short = passage.kind == "paragraph" and len(passage.text) < 2 * LONGEST_TITLE
    stands_out = is_short and (ALL_BOLD.fullmatch(passage.text) or marked_title(plain(passage.text)))
    return _BELOW_HEADINGS if stands_out or passage.kind == "subheading" else 0


def _title_label(passage: PagePassage) -> str:
    """Return the words of a heading, a caption or a line that marks what follows as the game master's."""
    first_line = passage.text.partition("\\\n")[0]
    if len(first_line) > 2 * LONGEST_TITLE:
        return ""
    words = plain(first_line)
    label = words.removesuffix(":").strip()
    if passage.kind in ("heading", "subheading", "table"):
        is_hidden_by_class = passage.kind == "heading" and passage.secret and not passage.container
        is_label = is_hidden_by_class or may_be_gm_label(label)
    elif ":" in label:
        is_label = False  # it has its text beside it
    elif _title_level(passage) or words.endswith(":"):
        is_label = may_be_gm_label(label)
    else:
        is_label = is_bare_gm_label(label) or may_be_gm_divider(label)
    return label if is_label else ""


def _end_of_title(passages: Passages, position: int, section_level: int, ends_at_minor_title: bool) -> int:
    """Return the position after all that lies under a title. `section_level` is that of the last public heading."""
    title = passages[position]
    if title.kind == "table":
        return position + 1
    if title.kind == "item":
        return _end_of_remark(passages, position, takes_paragraphs=False)
    level = _title_level(title) or _BELOW_HEADINGS
    below = passages[position + 1 : position + 2]
    if not below:
        return position + 1
    container = title.container if below[0].container == title.container else 0
    if title.secret and title.container and not container and not may_be_gm_label(plain(title.text)):
        return position + 1
    # A title with no text of its own stands over the titles that follow, even those of its own size.
    next_level = 0 if "\\\n" in title.text else _title_level(below[0])
    if next_level == level or (level == _BELOW_HEADINGS and next_level > section_level):
        level = next_level - 1
    elif level == _BELOW_HEADINGS and not ends_at_minor_title:
        level -= 1
    for end in range(position + 1, len(passages)):
        passage = passages[end]
        own_level = _title_level(passage)
        is_for_players = own_level == _BELOW_HEADINGS and means(plain(passage.text), "for players")
        is_in_its_box = container and passage.container == container and title.kind == "paragraph" and not title.boxed
        if (0 < own_level <= level and not is_in_its_box) or (is_for_players and title.kind != "heading"):
            return end
        if container and passage.container != container:
            return end
    return len(passages)


def _end_of_remark(passages: Passages, position: int, takes_paragraphs: bool) -> int:
    """Return the position after a labelled paragraph or item, with its lists and tables, or the rest of its box.

    Nothing tells whether the next paragraph goes on with a secret, so it may be taken too, up to another label.
    """
    remark = passages[position]
    depth = remark.level if remark.kind == "item" else 0
    for end in range(position + 1, len(passages)):
        above, passage = passages[end - 1], passages[end]
        if remark.container and passage.container != remark.container:
            return end
        if passage.kind == "item":
            belongs = passage.level > depth or not passage.marker
        elif _title_level(passage):
            belongs = False
        elif passage.kind == "paragraph":
            goes_on = takes_paragraphs and not depth and not _OPENS_WITH_LABEL.match(passage.text)
            belongs = goes_on or above.text.rstrip("*").endswith(":")
        else:
            belongs = True
        in_same_box = remark.container and passage.container == remark.container and not (remark.boxed or depth)
        if not (belongs or in_same_box):
            return end
    return len(passages)


def _end_of_stretch(passages: Passages, position: int) -> int:
    first = passages[position]
    level = first.level if first.kind == "heading" else _BELOW_HEADINGS
    if not first.secret:
        return position + 1
    for end in range(position + 1, len(passages)):
        passage = passages[end]
        if not passage.secret or (passage.kind == "heading" and passage.level <= level and end > position + 1):
            return end
    return len(passages)


def _holds_rules(stretch: Passages, owner: PagePassage | None, owner_has_text: bool) -> bool:
    first = stretch[0]
    if any(passage.kind == "table" and names_rolls(passage.rows[0][0].words) for passage in stretch):
        return True
    if first.kind != "heading" or len(stretch) == 1:
        return False
    if owner and owner_has_text and first.level > owner.level:
        return False
    words = plain(first.text)
    is_note = is_bare_gm_label(words) or (owner is None and owner_has_text and is_gm_label(words))
    return stretch[1].kind == "heading" or not is_note
