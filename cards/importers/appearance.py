"""Picks icons and colours for imported rules, among those that rulecards can print."""

import re
from functools import lru_cache

from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.vocabulary import vocabulary
from cards.style.colors import parse_color
from cards.style.icons import has_icon

_RGB = re.compile(r"rgba?\( *([0-9]{1,3})[, ]+([0-9]{1,3})[, ]+([0-9]{1,3})[^()]*\)")
_LONGEST_NAME = 200  # of a title, an icon or a colour; more is not looked at


def icon_for(name: str, place: Place, report: ImportReport) -> str:
    """Return our icon nearest to another tool's, or nothing."""
    icon = _nearest_icon(name[:_LONGEST_NAME].lower())
    if name and not icon:
        remedy = advice('Find one with "rulecards icons WORD".', "Pick another.", "Pick one once the rule is added.")
        report.warning(place, f"There is no icon like {quoted(name)}. {remedy}")
    elif icon != name.lower():
        report.note(place, f"The icon {quoted(name)} becomes {icon}.")
    return icon


def is_color(text: str) -> bool:
    """Say whether `color_for` would understand a text."""
    return bool(_RGB.fullmatch(text) or parse_color(text[:_LONGEST_NAME]))


def color_for(text: str, place: Place, report: ImportReport) -> str:
    """Return a colour as the rule format spells it, or nothing."""
    if rgb := _RGB.fullmatch(text):
        return "#" + "".join(f"{min(int(channel), 255):02x}" for channel in rgb.groups())
    if text and not is_color(text):
        report.warning(place, f"The colour {quoted(text)} is unknown, and is left out.")
        return ""
    return text.lower()


@lru_cache(maxsize=1024)
def _nearest_icon(name: str) -> str:
    if not name or has_icon(name):
        return name
    icons = vocabulary()["icons"]
    for word in reversed(re.findall("[a-z]+", name)):
        if word in icons:
            return str(icons[word])
    return ""
