"""A page as a flat list of headings, paragraphs, list items, tables and pictures."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cards.base.problems import Place
from cards.importers.pictures import FoundPicture
from cards.importers.tables.grid import Cells
from cards.importers.text.markup import bold, one_line, paragraphs, pipe_table, plain


class PagePassage(NamedTuple):
    """One piece of a page. A heading starts a rule; a subheading stays within one."""

    kind: Literal["heading", "subheading", "paragraph", "item", "table", "picture"]
    place: Place
    text: str = ""  # markup; a table's caption
    level: int = 0  # of a heading, or of an item in nested lists
    marker: str = ""  # "-" or "3." on the first paragraph of an item
    rows: tuple[Cells, ...] = ()
    headed: bool = False  # the table's first row is its header
    picture: FoundPicture | None = None
    secret: bool = False
    boxed: bool = False  # it stands in a box, such as a stat block, that holds one rule
    container: int = 0  # tells one quotation, callout or side note from the next; 0 is none
    anchor: str = ""  # what links call this table or list
    rolled: bool = False  # the page rolls on this table or list


def markup_of(passages: Iterable[PagePassage]) -> str:
    """Return passages as one text. Pictures are passed over."""
    written: list[str] = []
    indents = [0]  # where the text of each open list item starts
    for passage in passages:
        if passage.kind == "item":
            written += _item(passage, indents)
        elif passage.kind != "picture":
            indents = [0]
            written += ["\n\n", _block(passage)]
    return "".join(written[1:])


def _item(passage: PagePassage, indents: list[int]) -> tuple[str, str]:
    """Return the gap before an item and its text, and bring `indents` up to date."""
    gap = "\n\n"
    if passage.marker:
        level = min(passage.level, len(indents))
        # Right under a line of text, only "-" or "1." can open a list.
        needs_gap = level == len(indents) and passage.marker not in ("-", "1.")
        if len(indents) > 1 and not needs_gap:
            gap = "\n"
        indents[level:] = [indents[level - 1] + len(passage.marker) + 1]
    else:
        level = min(passage.level, len(indents) - 1)
    if not level:
        return gap, passage.text
    margin = indents[level]
    return gap, f"{passage.marker} ".rjust(margin) + passage.text.replace("\n", "\n" + " " * margin)


def _block(passage: PagePassage) -> str:
    if passage.kind in ("heading", "subheading"):
        return "# " + re.sub(r"(?<= )#+$", r"\\\g<0>", one_line(passage.text))
    if passage.kind == "table":
        rows = [[cell.markup for cell in row] for row in passage.rows]
        return paragraphs(bold(plain(passage.text)), pipe_table(rows if passage.headed else [[""], *rows]))
    return passage.text
