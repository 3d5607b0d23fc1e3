"""Finds characters that cannot be printed, before anything is."""

import re
import unicodedata
from collections.abc import Mapping

from cards.base.advice import advice
from cards.base.problems import Place, Problem
from cards.style.fonts.families import Family, font_for
from cards.style.fonts.scripts import is_complex

# Joiners, direction marks, variation selectors and the tags in flags have no shape of their own.
UNSEEN = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U000e0020-\U000e01ef]")
_MOST_LISTED = 20  # characters in one message
_CONTROL = "is an invisible control character, which cannot be printed. Delete it and retype that spot."


def is_control(letter: str) -> bool:
    """Whether no font could help with this character."""
    return unicodedata.category(letter) in ("Cc", "Cs")


def unprintable(letters: list[str], place: Place) -> Problem:
    """The problem with characters that are all controls, or all in no font."""
    first, *others = letters
    name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    shown = f'"{first}" ({name})' if first.isprintable() else name
    remedy = advice(
        'Install a font that has it, or put a font file beside a theme that names it under "fonts:" as '
        '"fallback: file.ttf", and choose that theme with --theme.',
        "Add a font file under Pack, Fonts.",
    )
    message = f"{shown} {_CONTROL}" if is_control(first) else f"{shown} is in no font here. {remedy}"
    if others:
        listed = " ".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in others[:_MOST_LISTED])
        if len(others) > _MOST_LISTED:
            listed += f" and {len(others) - _MOST_LISTED} more"
        message += f" The same goes for {listed}."
    return Problem(place, message)


def check_letters(letters: Mapping[str, Place], families: tuple[Family, ...]) -> list[Problem]:
    """One problem for each place and cause. `letters` gives each character's first place."""
    found: dict[tuple[Place, bool], list[str]] = {}
    for letter, place in letters.items():
        if letter.isspace() or UNSEEN.match(letter):
            continue
        if is_control(letter) or not font_for(letter, families, bold=False, italic=False):
            found.setdefault((place, is_control(letter)), []).append(letter)
    return [unprintable(each, place) for (place, _), each in found.items()]


def needs_reportlab(text: str, families: tuple[Family, ...]) -> bool:
    """Whether a sheet with these characters must be painted by ReportLab.

    WeasyPrint cannot lay out right-to-left text. Scripts that join or reorder, and colour emoji, go
    the same way so that sheets set them just as cards do.
    """
    if is_complex(text):
        return True
    for letter in set(UNSEEN.sub("", text)):
        if not letter.isascii() and not letter.isspace():
            font = font_for(letter, families, bold=False, italic=False)
            if font and font.has_bitmaps:
                return True
    return False
