"""Reads a list, or lines that start with ranges, as the rows of a roll table."""

import re
from collections.abc import Sequence

from cards.base.problems import Place
from cards.importers.draft import DraftRow
from cards.importers.source import ImportSource
from cards.importers.tables.dice import dice_before
from cards.importers.tables.evidence import LeadIn, is_list_rolled, is_rolled
from cards.importers.tables.ranges import is_span, single_span, tiling, typed_range
from cards.importers.text.markup import plain
from cards.importers.text.numbered_lines import ROLLS
from cards.importers.text.passages import PagePassage

_ROLLS_THEN_TEXT = re.compile(
    rf"\**(?P<rolls>{ROLLS})(?:\\?[.):])?\**:? +(?:[-–—] +)?(?P<text>\S.*)",
    re.S,
)
_BREAK_BEFORE_ROLLS = re.compile(r"\\\n(?=\**[0-9])")
_NEARBY = 300  # characters before a list in which its die may be named
_SHORTEST_LIST = 4  # lines with no numbers that could be rolled on: no usual die has fewer sides


def lists_gathered(passages: Sequence[PagePassage]) -> list[list[PagePassage]]:
    """Return each passage alone, but for the items of a list and paragraphs that start with rolls."""
    groups: list[list[PagePassage]] = []
    for passage in passages:
        if groups and _belong_together(groups[-1][-1], passage):
            groups[-1].append(passage)
        else:
            groups.append([passage])
    return groups


def _belong_together(first: PagePassage, second: PagePassage) -> bool:
    if first.kind != second.kind or first.anchor:
        return False
    if first.kind == "paragraph":
        return bool(_ROLLS_THEN_TEXT.match(first.text) and _ROLLS_THEN_TEXT.match(second.text))
    return first.kind == "item"


def listed_rolls(group: list[PagePassage], lead: LeadIn, source: ImportSource) -> list[DraftRow]:
    """Return the rows of a list that is rolled on, and record each list that could be."""
    first = group[0]
    is_list = first.kind == "item"
    if not (is_list or first.kind == "paragraph"):
        return []
    if is_list and any(item.level > 1 or not item.marker for item in group):
        return []
    nearby = f"{lead.title} {lead.text}"
    dice = dice_before(nearby[-_NEARBY:])
    lines = [(passage, line) for passage in group for line in _BREAK_BEFORE_ROLLS.split(passage.text)]
    rows = [row for passage, line in lines if (row := _row(passage, line))]
    ranges = [row.rolls for row in rows]
    has_rolls = len(rows) == len(lines) and tiling(ranges) >= 0.5
    if has_rolls and (dice or any(map(is_span, ranges))):
        guess = is_rolled("", [plain(line).partition(" ")[0] for _, line in lines], ranges, lead)
    elif is_list:
        rows = _numbered([(item.place, item.text) for item in group])
        fits_a_die = f"d{len(group)}" in dice and (first.marker == "1." or "roll" in nearby.lower())
        guess = group[-1].rolled or (fits_a_die and is_list_rolled([row.rolls for row in rows], lead))
    else:
        guess = False
        if not has_rolls:
            rows = _numbered([(passage.place, line) for passage in group for line in passage.text.split("\\\n")])
    if not (guess or has_rolls or len(rows) >= _SHORTEST_LIST or (first.marker == "1." and len(rows) > 1)):
        return []
    source.tables_read[first.place] = source.choices.rolled.get(first.place, guess)
    return rows if source.tables_read[first.place] else []


def _numbered(lines: list[tuple[Place, str]]) -> list[DraftRow]:
    return [DraftRow(place, single_span(roll, roll), text) for roll, (place, text) in enumerate(lines, 1)]


def _row(passage: PagePassage, line: str) -> DraftRow | None:
    found = _ROLLS_THEN_TEXT.match(line)
    rolls = typed_range(found["rolls"]) if found else None
    if not (found and rolls):
        return None
    # Bold that opens before the rolls and closes after them must open again.
    opening = line[: len(line) - len(line.lstrip("*"))]
    is_closed = line[: found.start("text")].count("*") > len(opening)
    return DraftRow(passage.place, rolls, found["text"] if is_closed else opening + found["text"])
