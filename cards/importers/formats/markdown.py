"""Markdown pages and Obsidian notes."""

import re
from itertools import pairwise

from cards.importers.draft import DraftPack
from cards.importers.source import MARKDOWN_ENDINGS, ImportSource
from cards.importers.tables.dice import DIE
from cards.importers.text.front_matter import FRONT_MATTER, split_front_matter, with_front_matter
from cards.importers.text.markdown import limit_page, passages_of_page
from cards.importers.text.obsidian import secret_tag, without_obsidian_syntax
from cards.importers.text.outline import read_outline

_HEADING_TABLE_OR_BOLD = re.compile(r"(?m)^(?:#{1,6} \S|\|? *:?-+:? *\|[-:| ]*$)|(?<!\*)\*\*\w[^*\n]{0,80}\*\*")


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
    """Return a rule for each heading, and a roll table for each table of dice."""
    limit_page(source)
    front = split_front_matter(source)
    front = front._replace(secret_mark=front.secret_mark or secret_tag(front.text))
    passages = passages_of_page(without_obsidian_syntax(front.text, source), source)
    draft = read_outline(passages, source, front.keys.words("title", "name"))
    return with_front_matter(draft, front, source)
