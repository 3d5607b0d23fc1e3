"""Reads a list, or lines that start with ranges, as the rows of a roll table."""

import re
from collections.abc import Sequence

from cards.importers.draft import DraftRow
from cards.importers.tables.dice import dice_before
from cards.importers.tables.evidence import LeadIn, is_rolled
from cards.importers.tables.ranges import is_span, single_span, tiling, typed_range
from cards.importers.text.markup import plain
from cards.importers.text.passages import PagePassage

_ROLLS_THEN_TEXT = re.compile(
    r"\**(?P<rolls>[0-9]{1,4}(?: ?[-–—] ?[0-9]{1,4}|\+)?)(?:\\?[.):])?\**:? +(?:[-–—] +)?(?P<text>\S.*)",
    re.S,
)
_BREAK_BEFORE_ROLLS = re.compile(r"\\\n(?=\**[0-9])")
_NEARBY = 300  # characters before a list in which its die may be named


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


def listed_rolls(group: list[PagePassage], lead: LeadIn) -> list[DraftRow]:
    """Return the rows, if the lines start with ranges or the list has an item for each face of a die above it."""
    is_list = group[0].kind == "item"
    if not (is_list or group[0].kind == "paragraph"):
        return []
    if is_list and any(item.level > 1 or not item.marker for item in group):
        return []
    lines = [(passage, line) for passage in group for line in _BREAK_BEFORE_ROLLS.split(passage.text)]
    rows = [row for passage, line in lines if (row := _row(passage, line))]
    nearby = f"{lead.title} {lead.text}"
    dice = dice_before(nearby[-_NEARBY:])
    ranges = [row.rolls for row in rows]
    if len(rows) == len(lines) and tiling(ranges) >= 0.5 and (dice or any(map(is_span, ranges))):
        return rows if is_rolled("", [plain(line).partition(" ")[0] for _, line in lines], ranges, lead) else []
    fits_a_die = f"d{len(group)}" in dice and (group[0].marker == "1." or "roll" in nearby.lower())
    rows = [DraftRow(item.place, single_span(roll, roll), item.text) for roll, item in enumerate(group, 1)]
    is_on_a_die = fits_a_die and is_rolled("", [""], [row.rolls for row in rows], lead)
    return rows if is_list and (is_on_a_die or group[-1].rolled) else []


def _row(passage: PagePassage, line: str) -> DraftRow | None:
    found = _ROLLS_THEN_TEXT.match(line)
    rolls = typed_range(found["rolls"]) if found else None
    if not (found and rolls):
        return None
    # Bold that opens before the rolls and closes after them must open again.
    opening = line[: len(line) - len(line.lstrip("*"))]
    is_closed = line[: found.start("text")].count("*") > len(opening)
    return DraftRow(passage.place, rolls, found["text"] if is_closed else opening + found["text"])
