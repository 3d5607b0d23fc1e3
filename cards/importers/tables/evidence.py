"""Decides whether a column of numbers is rolled, where its own heading names no die."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cards.dice.ranges import ENDLESS, Range
from cards.importers.tables.dice import DIE, USUAL_SIDES, dice_before, reach, without_die
from cards.importers.tables.ranges import bottom, is_span, top
from cards.importers.vocabulary import means

_SENTENCE_END = re.compile(r"(?<=[.;])\s|(?<=[!?])\s(?![a-z])")
_WORD = re.compile(r"[^\W\d_]+")
# "d6 rumours:", "Loot, d6", "What they carry (d6)."
_CAPTION = re.compile(rf"(?:^{DIE.pattern}.*[^.]|{DIE.pattern}[)\]]?:?|\({DIE.pattern}\)\.)$")
_PERCENTILE_END = re.compile(r"(?<![0-9.,])00$")  # as in "91-00"
# No count of levels or stages runs between these: 2d6, 3d6, d66 and the like.
_ONLY_DICE = {(2, 12), (3, 18), (2, 16), (2, 20), (11, 66), (111, 666), (1, 100), (1, 1000)}
_NEARBY = 600  # characters before a table that may speak of it
_LONGEST_ORDER = 8  # words, in a sentence such as "Roll d6 for the depth:"
_STEM = 5  # letters, by which a word is known with another ending


class LeadIn(NamedTuple):
    """What stands before a table."""

    title: str = ""
    text: str = ""


def is_list_rolled(ranges: Sequence[Range], lead: LeadIn) -> bool:
    """Say whether anything shows that a list, which has no heading over its numbers, is rolled on."""
    return is_rolled("", [""], ranges, lead)


def is_rolled(heading: str, texts: Sequence[str], ranges: Sequence[Range], lead: LeadIn) -> bool:
    """Say whether anything shows that the ranges under `heading` are rolls. `texts` are the ranges as typed."""
    extent = min(map(bottom, ranges)), max(map(top, ranges))
    title_names_die = without_die(lead.title) != lead.title or _names_fitting_die(lead.title, ranges)
    if title_names_die and (lead.title.endswith((")", "]")) or not means(heading, "counted")):
        return True
    if any(map(is_span, ranges)) and (_PERCENTILE_END.search(texts[-1]) or (texts[0][:2], extent[1]) == ("01", 100)):
        return True
    sentences = _SENTENCE_END.split(lead.text[-_NEARBY:].strip())
    if names_a_quantity(heading):
        return _is_said_to_be_rolled(heading, sentences, ranges)
    if _speaks_of_rolling(lead.title) or _leads_into_rolls(sentences[-1], ranges):
        return True
    if any(_orders_a_roll(sentence, ranges) for sentence in sentences):
        return True
    if means(heading, "distance") and (heading.casefold() in lead.text[-_NEARBY:].casefold() or _widen(ranges)):
        return False
    return extent in _ONLY_DICE or covers_a_die(ranges)


def names_a_quantity(heading: str) -> bool:
    """Say whether a heading tells what its numbers are, in whatever language. "#" and "Result" do not."""
    return any(map(str.isalpha, heading)) and not means(heading, "identifier", "number")


def _is_said_to_be_rolled(heading: str, sentences: list[str], ranges: Sequence[Range]) -> bool:
    """A text that goes on about levels may well order a roll, but then not on the table of levels."""
    stems = [word[:_STEM] for word in _WORD.findall(heading.casefold()) if len(word) > 2]
    is_explained = any(stem in sentence.casefold() for stem in stems for sentence in sentences)
    if is_explained:
        sentences = [sentence for sentence in sentences[-1:] if len(sentence.split()) <= _LONGEST_ORDER]
        return any(_names_fitting_die(sentence, ranges) and _speaks_of_rolling(sentence) for sentence in sentences)
    return any(_orders_a_roll(sentence, ranges) for sentence in sentences)


def _leads_into_rolls(sentence: str, ranges: Sequence[Range]) -> bool:
    """Neither "Each room holds 1d6 rats" nor "Roll initiative, then follow these steps" does."""
    if _names_fitting_die(sentence, ranges) and (_CAPTION.search(sentence) or _has_word(sentence, "table")):
        return True
    return _speaks_of_rolling(sentence) and not _has_word(sentence, "other business", "steps")


def _has_word(sentence: str, *roles: str) -> bool:
    return any(means(word, *roles) for word in _WORD.findall(sentence))


def _widen(ranges: Sequence[Range]) -> bool:
    """Say whether each row is as wide as the last or wider, as a weapon's short, medium and long ranges are."""
    widths = [top(rolls) - bottom(rolls) for rolls in ranges]
    return widths == sorted(widths) and 0 < widths[0] < widths[-1]


def _orders_a_roll(sentence: str, ranges: Sequence[Range]) -> bool:
    names_table = _has_word(sentence, "table") and not _has_word(sentence, "steps")
    if dice_before(sentence):
        return _speaks_of_rolling(sentence) and _names_fitting_die(sentence, ranges, may_be_modified=names_table)
    return names_table and _speaks_of_rolling(sentence)


def _speaks_of_rolling(text: str) -> bool:
    """An "attack roll" is a roll of another kind."""
    pairs = pairwise(["", *_WORD.findall(text)])
    return any(means(word, "rolling") and not means(before, "other rolls") for before, word in pairs)


def _names_fitting_die(text: str, ranges: Sequence[Range], may_be_modified: bool = False) -> bool:
    low, high = min(map(bottom, ranges)), max(map(top, ranges))
    for least, most in filter(None, map(reach, dice_before(text))):
        starts_alike = low == least or (low == -ENDLESS and least <= min(map(top, ranges)))
        ends_alike = high == most or (high == ENDLESS and most >= max(map(bottom, ranges)))
        if starts_alike and (ends_alike or may_be_modified or high == ENDLESS):
            return True
    return False


def covers_a_die(ranges: Sequence[Range]) -> bool:
    """Say whether rows of several numbers each share out a usual die, or read "6-", "7-9", "10+"."""
    low, high = min(map(bottom, ranges)), max(map(top, ranges))
    if (low, high) == (-ENDLESS, ENDLESS):
        return 8 < max(map(bottom, ranges)) <= 13
    has_spans = any(is_span(rolls) and top(rolls) != ENDLESS for rolls in ranges)
    return has_spans and low in (0, 1) and (high + 1 - low in USUAL_SIDES or 90 <= high < 100)
