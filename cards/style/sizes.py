"""Sizes of cards and paper, by name or by measure, and lengths as people type them."""

import re
from functools import cache

from cards.base.names import fold, quoted, suggest
from cards.base.problems import UsageError
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_own_yaml

MM = 72 / 25.4  # points in a millimetre
POKER = (63.0, 88.0)  # the card for which type sizes are given
SMALLEST_CARD = 35  # mm along each side
SMALLEST_PIECE = 12
_SMALLEST_PAPER = 70
_LARGEST = 1200
_MM_PER_UNIT = {"": 1, "mm": 1, "in": 25.4}
_MEASURE = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?)[x×]([0-9]{1,4}(?:\.[0-9]+)?)(mm|in)")
_LENGTH = re.compile(r"([-+]?(?:[0-9]{1,4}\.?[0-9]*|\.[0-9]+)) ?(mm|in|)")


@cache
def named_sizes(group: str) -> dict[str, str]:
    """The "cards" or the "papers" of layouts/sizes.yaml."""
    sizes = read_own_yaml(LAYOUTS / "sizes.yaml")
    return {str(name): str(measure) for name, measure in sizes[group].items()}


def card_mm(size: str, least: int = SMALLEST_CARD) -> tuple[float, float]:
    """The width and height of a card. Raises UsageError for a size that makes no sense."""
    return _width_and_height(size, "cards", "card size", least)


def paper_size_mm(paper: str) -> tuple[float, float]:
    """The width and height of a paper, upright. Raises UsageError for one that makes no sense."""
    width, height = sorted(_width_and_height(paper, "papers", "paper size", _SMALLEST_PAPER))
    return width, height


def is_landscape(paper: str) -> bool:
    """Whether a paper is given with its longer side first, as 297x210mm is."""
    width, height = _width_and_height(paper, "papers", "paper size", _SMALLEST_PAPER)
    return width > height


def length_mm(text: str) -> float | None:
    """A length such as 3, 1.5mm or 1in, in millimetres. None if the text is not one."""
    found = _LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    return float(found[1]) * _MM_PER_UNIT[found[2]] if found else None


def _width_and_height(size: str, group: str, noun: str, least: int) -> tuple[float, float]:
    named = named_sizes(group)
    measure = next((measure for name, measure in named.items() if fold(name) == fold(size)), size)
    found = _MEASURE.fullmatch("".join(measure.lower().replace(",", ".").split()))
    if not found:
        advice = f"Choose from {', '.join(named)}, or give a measure such as 63x88mm or 2.5x3.5in."
        raise UsageError(f"{quoted(size)} is not a {noun}. {suggest(size, named, advice)}")
    width, height = (float(side) * _MM_PER_UNIT[found[3]] for side in found.group(1, 2))
    if min(width, height) < least or max(width, height) > _LARGEST:
        raise UsageError(f"The {noun} {quoted(size)} is out of range. Keep each side from {least} to {_LARGEST} mm.")
    return width, height
