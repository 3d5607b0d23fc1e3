"""Gives each condition a colour of its own."""

from collections.abc import Iterator
from colorsys import hls_to_rgb
from functools import cache
from itertools import count
from zlib import crc32

from cards.base.names import fold
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_own_yaml
from cards.style.colors import readable
from cards.style.icon_words import icon_for_name

_SATURATION = 0.6
_LIGHTNESSES = (0.22, 0.28, 0.34)


def colors_for(names: list[str], language: str, taken: set[str]) -> list[str]:
    """Return a colour for each name, other than those taken.

    A colour follows from its name and not from its position, so that a new rule moves few others.
    """
    taken = set(taken)
    colors = [""] * len(names)
    for position, name in enumerate(names):
        icon = icon_for_name(name, language)
        fitting = (color for color, icons in _palette().items() if icon in icons and color not in taken)
        colors[position] = next(fitting, "")
        taken.add(colors[position])
    for position, name in enumerate(names):
        colors[position] = colors[position] or next(color for color in _choices(name) if color not in taken)
        taken.add(colors[position])
    return colors


def has_usual_color(name: str, language: str) -> bool:
    """Say whether a name is that of a well-known condition, for which the palette has a colour."""
    return any(icon_for_name(name, language) in icons for icons in _palette().values())


def _choices(name: str) -> Iterator[str]:
    """Yield the palette from the name's own place in it, and then shades of any hue."""
    palette = list(_palette())
    digest = crc32(fold(name).encode(errors="replace"))
    start = digest % len(palette)
    yield from palette[start:] + palette[:start]
    for attempt in count():
        digest = crc32(str(attempt).encode(), digest)
        lightness = _LIGHTNESSES[attempt % len(_LIGHTNESSES)]
        levels = hls_to_rgb(digest / 2**32, lightness, _SATURATION * (1 - digest % 50 / 100))
        yield readable("#" + "".join(f"{round(level * 255):02x}" for level in levels), "#ffffff")


@cache
def _palette() -> dict[str, list[str]]:
    table = read_own_yaml(LAYOUTS / "condition-colors.yaml")
    return {str(color): icons.split() for color, icons in table.items()}
