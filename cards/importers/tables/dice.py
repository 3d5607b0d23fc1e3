"""Finds the die that a table is rolled on: in its heading or title, or else from its rows."""

import re
import unicodedata
from collections.abc import Sequence

from cards.base.names import quoted
from cards.base.nodes import map_at, text_at
from cards.base.problems import NOWHERE, Place
from cards.dice.ranges import DASHES, ENDLESS, Range
from cards.importers.draft import DraftRow, DraftTable
from cards.importers.report import ImportReport
from cards.importers.size_limits import limit_rules
from cards.importers.tables.ranges import bottom, single_span, top
from cards.rules.parts.table.rolls_in_words import with_roll_key

# A die is W in German, K in Polish and Czech, К or Д in Russian, ק in Hebrew and ζ in Greek.
_DIE_LETTERS = "dDwWkKкКдДקζ"
# It is T in Swedish, N in Finnish and Z in Turkish. These need a count, since "T6" alone could be a tier.
_UNSURE_LETTERS = "tTnNzZ"
_ONE_DIE = (
    rf"(?:[0-9]{{0,3}}[{_DIE_LETTERS}]|[0-9]{{1,3}}[{_UNSURE_LETTERS}])"
    r"(?:[0-9]{1,5}|%|F\b)(?:[kd][hl][0-9]{0,3})?"
)
DIE = re.compile(rf"(?<!\w){_ONE_DIE}(?: ?[-+−] ?(?:{_ONE_DIE}|[0-9]{{1,4}})){{0,9}}(?![\w%]| [Ss]ystem)")
ROLL_TWICE = re.compile(r"(?i)\b(?:re-?)?roll\b.{0,20}\b(?:twice|thrice|times|again)\b")

_DIE_IN_TITLE = re.compile(rf"(?i)^(?:roll )?{DIE.pattern}[ :–—-]+(?=\S)|[ :–—-]*[(\[](?:roll )?{DIE.pattern}[)\]]:?$")
_LOOSE_DIE = re.compile(rf"(?<!\w)(?:([0-9]+) ?)?[{_DIE_LETTERS}{_UNSURE_LETTERS}] ?([0-9]+)(?!\w)")
_PLAIN_SUM = re.compile(r"[0-9]*d[0-9]+(?:\+[0-9]*d?[0-9]+)*")
_SUMMED_SIDES = (6, 4, 8, 10, 12, 20)  # of dice that are rolled several at a time
USUAL_SIDES = (*_SUMMED_SIDES, 100, 3, 2, 30, 1000)
_LONGEST_TITLE = 200
_NEARBY = 1000  # characters before a table in which its die may be named
_WIDEST_MODIFIER = 200


def die_in(text: str) -> str:
    """Return the first die that a heading or title names, or nothing."""
    found = DIE.search(text[:_LONGEST_TITLE])
    return tidy_die(found[0]) if found else ""


def with_dice_respelled(heading: str) -> str:
    """Return a heading with all that could be dice, such as "T6", "2 W 6" or "１Ｄ６", in our spelling."""
    return _LOOSE_DIE.sub(r"\1d\2", unicodedata.normalize("NFKC", heading))


def dice_before(text: str) -> list[str]:
    """Return the dice that the end of a text names."""
    return [tidy_die(found[0]) for found in DIE.finditer(text[-_NEARBY:])]


def without_die(title: str) -> str:
    """Return the title "Weather (d12)" as "Weather"."""
    return _DIE_IN_TITLE.sub("", title) if len(title) < _LONGEST_TITLE else title


def tidy_die(die: str) -> str:
    """Return dice such as "1W6", "k6" or "d%" in one spelling."""
    die = "".join(die.translate(DASHES).split()).lower()
    die = re.sub(rf"(?<!\w)([0-9]*)[{_DIE_LETTERS}{_UNSURE_LETTERS}](?=[0-9%f])", r"\1d", die).replace("df", "dF")
    die = re.sub(r"d(?:%|00)", "d100", die)
    return re.sub(r"^1(?=d)", "", die)


def with_plain_sides(die: str) -> str:
    """Write d66 as d066, for a tool in which it has 66 sides and is not two dice read as digits."""
    return re.sub(r"d(666?)\b", r"d0\1", die)


def table_of(
    name: str,
    place: Place,
    rows: Sequence[DraftRow],
    die: str,
    report: ImportReport,
    nearby: str = "",
    modified: bool = False,
) -> DraftTable:
    """Make a table on `die`, or else on the die that its ranges and the text `nearby` point to.

    `modified` says that the original adds something to the roll, as in "d20 + level".
    """
    limit_rules(len(rows), place)
    rows = _tidy_rows(rows, report)
    ranges = [row.rolls for row in rows]
    if not die:
        die = _inferred_die(ranges, nearby)
        low, high = min(map(bottom, ranges)), max(map(top, ranges))
        extent = "" if (low, high) == (-ENDLESS, ENDLESS) else f" ({single_span(low, high).written()})"
        guess = f"{quoted(name)} names no die, so {die} is inferred from its rows{extent}."
        report.note(place, f'{guess} If that is wrong, change "roll:".')
    modifiers = _modifiers(ranges, die, modified)
    if modifiers:
        guess = f"{quoted(name)} has rows beyond its dice, so a modifier of {modifiers.written()} is inferred."
        report.note(place, f'{guess} See "inputs:".')
    return DraftTable(place, die, rows, modifiers)


def says_to_roll(words: str) -> bool:
    """Say whether a row that has only these words rolls again, as the rule format reads it."""
    row = map_at([(text_at("text", NOWHERE), text_at(words, NOWHERE))], NOWHERE)
    return with_roll_key(row) is not row


def _tidy_rows(rows: Sequence[DraftRow], report: ImportReport) -> tuple[DraftRow, ...]:
    """Sort the rows, fill the empty ones, and keep one of several that all say "roll twice"."""
    tidy = []
    rolling_twice = set()
    for row in sorted(rows, key=lambda row: bottom(row.rolls)):
        if not (row.text or row.name or row.reroll or row.more_rolls or row.facts or row.table or row.gm):
            report.note(row.place, 'This row has no text, so it prints as "—".')
            row = row._replace(text="—")
        if row.name and row.text and all(map(says_to_roll, (row.name, row.text))):
            row = row._replace(name="")
        if ROLL_TWICE.search(row.text or row.name):
            if (row.rolls, row.name, row.text) in rolling_twice:
                continue
            rolling_twice.add((row.rolls, row.name, row.text))
        tidy.append(row)
    return tuple(tidy)


def reach(die: str) -> tuple[int, int] | None:
    """Return the least and the most that a plain sum of dice can give."""
    if not _PLAIN_SUM.fullmatch(die):
        return None
    least = most = 0
    for term in die.split("+"):
        count, _, sides = term.partition("d")
        least += int(count or 1)
        most += int(count or 1) * int(sides or 1)
    return least, most


def _inferred_die(ranges: Sequence[Range], nearby: str) -> str:
    ends = [end for rolls in ranges for span in rolls.spans for end in span]
    numbers = [end for end in ends if abs(end) != ENDLESS] or [1, 6]
    low, high = min(numbers), max(numbers)
    if ENDLESS in ends or -ENDLESS in ends:
        return _die_for_open_rows(low, high, -ENDLESS in ends, nearby)
    for die in reversed(dice_before(nearby)):
        if reach(die) == (low, high):
            return die
    read_as_digits = all(set(str(number)) <= set("123456") for number in numbers)
    if (low, high) in ((11, 66), (111, 666)) and read_as_digits:
        return f"d{high}"
    if 1 < low <= 10 and high % low == 0 and high // low in _SUMMED_SIDES:
        return f"{low}d{high // low}"
    if low > 0 and 90 <= high < 100 and len(ranges) < high / 2:
        return "d100"  # wide rows that stop just short of it
    if low == 1 or (1 < low <= high / 2 and high in USUAL_SIDES):
        return with_plain_sides(f"d{high}")
    return with_plain_sides(f"d{high - low + 1}") + f"{low - 1:+}"


def _die_for_open_rows(low: int, high: int, open_below: bool, nearby: str) -> str:
    for die in reversed(dice_before(nearby)):
        extent = reach(die)
        if extent and extent[0] <= low and high <= extent[1]:
            return die
    if open_below and low > 1 and 8 < high <= 12:
        return "2d6"  # "6-", "7-9", "10+"
    return f"d{min((sides for sides in USUAL_SIDES if sides >= high), default=high)}"


def _modifiers(ranges: Sequence[Range], die: str, modified: bool) -> Range | None:
    """Find what must be added to reach every row. Unless `modified`, only a row such as "21+" asks for that."""
    least, most = reach(die) or (-ENDLESS, ENDLESS)
    beyond = [rolls for rolls in ranges if top(rolls) < least or bottom(rolls) > most]
    is_open = any(top(rolls) == ENDLESS or bottom(rolls) == -ENDLESS for rolls in beyond)
    if not beyond or not (modified or is_open):
        return None
    highest = max(map(top, ranges))
    if highest == ENDLESS:
        highest = max(map(bottom, beyond))
    down = min(0, min(map(top, beyond)) - least)
    up = max(0, highest - most)
    return single_span(down, up) if up - down <= _WIDEST_MODIFIER else None
