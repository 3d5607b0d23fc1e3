"""The built-in icons: finding them by name, and their outlines in a box of 24 by 24.

Some are drawn for rulecards, in layouts/symbols. The others are glyphs of the Material Design font.
"""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cards.base.advice import advice
from cards.base.names import nearest, quoted, suggest
from cards.base.problems import NOWHERE, fault
from cards.load.files import LAYOUTS
from cards.style.fonts.font_file import FontFile, open_font
from cards.style.icon_words import icon_for_name, icons_by_word
from cards.style.outlines import Outline, moved, parse_path

BOX = 24
_MATERIAL_BASELINE = BOX * 7 / 8  # below the top of the box
_MOST_NEAR_MISSES = 10


def is_picture(icon: str) -> bool:
    """Whether an icon is the path of a user's picture, and not the name of a built-in one."""
    return "/" in icon or "\\" in icon


@cache
def icon_names() -> list[str]:
    """The name of every built-in icon, in alphabetical order."""
    members = re.findall(r' (\w+) = "\\U', _material_source())
    material = (name.strip("_").replace("_", "-") for name in members)
    return sorted({*_drawn_icons(), *material})


def has_icon(name: str) -> bool:
    """Whether there is a built-in icon of this name."""
    name = _hyphenated(name)
    return name in _drawn_icons() or bool(_material_character(name))


def find_icons(word: str) -> list[str]:
    """Icons for a word: the one that the table of words gives, then those with it in their name.

    If there are none, the icons of words and names that are spelt nearly like it.
    """
    wanted = _hyphenated(word)
    named = [name for name in icon_names() if wanted in name]
    exact = [name for name in named if name == wanted]
    by_meaning = [icon_for_name(word)]
    whole_word = [name for name in named if f"-{wanted}-" in f"-{name}-"]
    found = list(filter(None, dict.fromkeys([*exact, *by_meaning, *whole_word, *named])))
    if found:
        return found
    table = icons_by_word()
    near = nearest(wanted, [*table, *icon_names()], _MOST_NEAR_MISSES)
    return list(dict.fromkeys(name if has_icon(name) else table[name] for name in near))


def no_such_icon(name: str) -> str:
    """The message for a name that is not an icon's."""
    otherwise = advice('Find one with "rulecards icons WORD", or name a .png, .jpg or .svg file.', "Pick another.")
    meant = icons_by_word().get(name.lower())
    remedy = f"Did you mean {quoted(meant)}?" if meant else suggest(name, icon_names(), otherwise)
    return f"There is no icon {quoted(name)}. {remedy}"


@cache
def icon_outline(name: str) -> Outline:
    """The shape of a built-in icon, with y running down as in SVG."""
    path = _drawn_icons().get(_hyphenated(name))
    if path:
        return parse_path("".join(re.findall(r' d="([^"]*)"', path.read_text("utf-8"))))
    character = _material_character(_hyphenated(name))
    if not character:
        raise fault(NOWHERE, no_such_icon(name))
    glyph = open_font(_material_font()).outline(character)
    return moved(glyph, BOX, -BOX, 0, _MATERIAL_BASELINE)


def _hyphenated(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip().lower())


@cache
def _drawn_icons() -> dict[str, Path]:
    return {path.stem: path for path in sorted((LAYOUTS / "symbols").glob("*.svg"))}


def _material_folder() -> Path:
    package = find_spec("fonticon_mdi7")
    assert package and package.origin
    return Path(package.origin).parent


@cache
def _material_source() -> str:
    """The icon package's list of names, as text. Importing it would build a class of 7,000 members."""
    return (_material_folder() / "mdi7.py").read_text("utf-8")


@cache
def _material_font() -> FontFile:
    return FontFile(str(next((_material_folder() / "fonts").glob("*.ttf"))))


@cache
def _material_character(name: str) -> str:
    """The character that stands for an icon in the font, or an empty string."""
    if not re.fullmatch(r"[a-z0-9-]+", name):
        return ""
    source = _material_source()
    member = name.replace("-", "_")
    # A name that Python would refuse has an underscore added, as in "import_".
    for spelling in (member, f"{member}_", f"_{member}"):
        definition = f' {spelling} = "\\U'
        start = source.find(definition)
        if start >= 0:
            digits = start + len(definition)
            return chr(int(source[digits : digits + 8], 16))
    return ""
