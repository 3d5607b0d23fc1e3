"""Finds the commas inside […] and {…} that were meant as part of a text. YAML ends the text at each one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cards.base.names import quoted
from cards.base.nodes import Node, Text
from cards.base.patterns import lazy_pattern
from cards.base.problems import Problem

_ENDS_IN_NUMBER = lazy_pattern(r"(?:(?<![\w.])|(?<=[0-9]x))[0-9]{1,3}$")
_STARTS_WITH_NUMBER = lazy_pattern(r"[0-9]{1,3}(?![0-9]|[dDwW][0-9%]| ?-)")


def comma_in_number(items: Sequence[Node], lines: Sequence[str]) -> Problem | None:
    """Report the first comma that cuts a number such as "1,000 gold" or "1,5 kg". A list such as [10,20,30] is none."""
    texts = [item for item in items if isinstance(item, Text) and item]
    has_spaced_commas = any(_typed_before(text, lines, 2) == ", " for text in texts)
    for first, second in pairwise(texts):
        if first.in_quotes or second.in_quotes or _typed_before(second, lines, 2) != f"{first[-1]},":
            continue
        digits = _STARTS_WITH_NUMBER.match(second)
        if digits is None or not _ENDS_IN_NUMBER.search(first) or _has_colon(second, lines):
            continue
        has_words = not re.fullmatch(r"[-+]?[0-9]+", first + second)
        is_thousands = len(digits[0]) == 3 and (digits[0][0] == "0" or has_spaced_commas)
        if is_thousands or (has_words and (has_spaced_commas or len(digits[0]) == 3)):
            whole = quoted(f"{first},{second}")
            return Problem(
                first.place,
                f"Inside […] or {{…}}, the comma cuts {whole} in two. Put it in quotes, as here; "
                "if they are two items, put a space after the comma.",
            )
    return None


def comma_in_brackets(items: Sequence[Node]) -> Problem | None:
    """Report the first item of a list that a comma cuts inside round brackets: "Sword (rusty, bent)"."""
    texts = [item for item in items if isinstance(item, Text) and not item.in_quotes]
    for position, first in enumerate(texts):
        if first.count("(") > first.count(")"):
            last = next((at for at in range(position + 1, len(texts)) if ")" in texts[at]), position)
            whole = quoted(", ".join(texts[position : last + 1]))
            message = f"Inside […], a comma cuts {whole} apart. Put it in quotes, as here."
            return Problem(first.place, message) if last > position else None
    return None


def mark_cut_keys(items: Sequence[Node], lines: Sequence[str]) -> None:
    """Mark each key such as "but odd" in {Lore: Kind, but odd}, or "1" in {1,2: Fog}.

    `items` are a mapping's keys and values in turn.
    """
    for before, key in zip(items[1::2], items[2::2], strict=False):
        if isinstance(before, Text) and isinstance(key, Text) and before and not (before.in_quotes or key.in_quotes):
            key.is_cut_by_comma = not _has_colon(key, lines)
    for key, following in pairwise(items[::2]):
        if isinstance(key, Text) and isinstance(following, Text) and key[:1].isdigit() and following[:1].isdigit():
            key.is_cut_by_comma = not (key.in_quotes or _has_colon(key, lines))


def _typed_before(text: Text, lines: Sequence[str], count: int) -> str:
    start = text.place.column - 1
    return lines[text.place.line - 1][max(0, start - count) : start]


def _has_colon(key: Text, lines: Sequence[str]) -> bool:
    end = key.place.column - 1 + len(key)
    return lines[key.place.line - 1][end : end + 20].lstrip().startswith(":")
