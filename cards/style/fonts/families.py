"""Which font sets each character: the theme's, then its fallbacks, then the system's."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from cards.base.names import fold
from cards.style.fonts.font_file import DAMAGED, Font, FontFile, fonts_in, open_font
from cards.style.fonts.installed import ENDINGS as ENDINGS
from cards.style.fonts.installed import installed_families

_REGULAR, _BOLD = 400, 700
# Installed families are tried in this order: by language, by script, the favoured, then all others.
# Chinese, Japanese and Korean share characters but draw them differently.
_BY_LANGUAGE = {
    "zh-tw": ("Noto Sans CJK TC", "Microsoft JhengHei", "PingFang TC"),
    "zh": ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"),
    "ko": ("Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"),
}
# The keys are the first words of characters' Unicode names. Noto's family for a script is tried too.
_BY_SCRIPT = {
    "ARABIC": ("Noto Sans Arabic UI", "Segoe UI", "Geeza Pro"),
    "DEVANAGARI": ("Nirmala UI", "Kohinoor Devanagari"),
    "HEBREW": ("Segoe UI", "Arial Hebrew"),
}
_FAVOURED = ("DejaVu Sans", "Noto Sans", "Segoe UI", "Noto Sans CJK JP", "Yu Gothic", "Meiryo", "Hiragino Sans")
_EMOJI = ("Noto Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Apple Color Emoji")
_FIRST_PICTOGRAPH = "\U0001f000"


class Family(NamedTuple):
    """The four styles of a font family. One with fewer repeats some."""

    regular: FontFile
    bold: FontFile
    italic: FontFile
    bold_italic: FontFile

    def style(self, bold: bool, italic: bool) -> FontFile:
        """The font of one style."""
        if italic:
            return self.bold_italic if bold else self.italic
        return self.bold if bold else self.regular


@cache
def find_family(name: str, heavy: bool = False) -> Family | None:
    """A family that came with rulecards, or that the system has. Titles ask for a `heavy` bold."""
    return _packaged_family(name, heavy) or _installed_family(fold(name))


def family_in(path: Path) -> Family:
    """The styles that one file has: a variable font's weights, or those of the first family in a collection."""
    first, *others = map(open_font, fonts_in(path))
    return _family_of([first, *(font for font in others if font.usable and font.family_names() & first.family_names())])


def house_family() -> Family:
    """The family that comes with rulecards, and follows a theme's own."""
    family = find_family("Fira Sans Condensed")
    assert family
    return family


def system_family_names() -> list[str]:
    """The names of the installed families."""
    return sorted({name for fonts in installed_families().values() for name in fonts[0].family_names()})


def font_for(letters: str, families: Iterable[Family], bold: bool, italic: bool, language: str = "") -> Font | None:
    """The first font that has all of `letters`. The system's are not looked at unless needed."""
    for family in _candidates(letters, families, language.lower().replace("_", "-")):
        for file in (family.style(bold, italic), family.regular):
            with suppress(*DAMAGED):
                font = open_font(file)
                if all(map(font.glyph, letters)):
                    return font
    return None


def _candidates(letters: str, families: Iterable[Family], language: str) -> Iterator[Family]:
    yield from families
    yield house_family()
    script = unicodedata.name(letters[0], "").replace("-", " ").partition(" ")[0]
    preferred = (
        *(_BY_LANGUAGE.get(language) or _BY_LANGUAGE.get(language[:2], ())),
        *(_EMOJI if _is_emoji(letters) else ()),
        *_BY_SCRIPT.get(script, ()),
        f"Noto Sans {script}",
        *_FAVOURED,
    )
    for name in (*map(fold, preferred), *installed_families()):
        # Last Resort draws a box for every character.
        if "lastresort" not in name and (family := _installed_family(name)):
            yield family


def _is_emoji(letters: str) -> bool:
    """Older signs, such as the skull and the lightning bolt, are left to text fonts unless combined."""
    is_pictograph = letters[0] >= _FIRST_PICTOGRAPH
    is_symbol = unicodedata.category(letters[0]) == "So"
    is_keycap = letters.endswith("\u20e3")
    return is_keycap or (is_symbol and (is_pictograph or len(letters) > 1))


def _packaged_family(name: str, heavy: bool) -> Family | None:
    """A fontpkg package keeps a file for each style, such as files/Spectral-BoldItalic.ttf."""
    package = find_spec("fontpkg_" + re.sub(r"[^a-z0-9]+", "_", name.lower()))
    if not package or not package.origin:
        return None
    paths = sorted(Path(package.origin).with_name("files").glob("*.ttf"))
    if not paths:
        return None
    by_style = {path.stem.rpartition("-")[2]: path for path in paths}

    def first_of(*styles: str) -> FontFile:
        found = [by_style[style] for style in (*styles, "Regular") if style in by_style]
        path = (found or paths)[0]
        return FontFile(str(path), saved=path.stat().st_mtime_ns, installed=True)

    bold = "ExtraBold" if heavy else "SemiBold"
    return Family(
        regular=first_of(),
        bold=first_of(bold, "Bold"),
        italic=first_of("Italic"),
        bold_italic=first_of(f"{bold}Italic", "BoldItalic", bold, "Bold"),
    )


@cache
def _installed_family(folded_name: str) -> Family | None:
    fonts = installed_families().get(folded_name)
    return _family_of(fonts) if fonts else None


def _family_of(fonts: Sequence[Font]) -> Family:
    def closest(weight: int, italic: bool) -> FontFile:
        offered = [font.nearest_to(weight) for font in fonts]
        return min(offered, key=lambda font: (font.italic != italic, abs(font.weight - weight), font.condensed)).file

    return Family(closest(_REGULAR, False), closest(_BOLD, False), closest(_REGULAR, True), closest(_BOLD, True))
