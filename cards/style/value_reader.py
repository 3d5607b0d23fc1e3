"""Reads the colours, type sizes, icons, pictures and fonts that a theme or a layout names."""

import re
from pathlib import Path

from cards.base.advice import advice
from cards.base.names import quoted, suggest
from cards.base.nodes import Map, Text, text_at
from cards.base.problems import Problems, RulesError
from cards.load.files import LAYOUTS, inside
from cards.load.unpacking import on_disk
from cards.style import pictures
from cards.style.art_check import check_art
from cards.style.colors import parse_color
from cards.style.fonts import families
from cards.style.fonts.families import Family
from cards.style.fonts.font_file import font_fault
from cards.style.icons import is_picture

_SMALLEST_TYPE = 5
# A font's file stands for these styles, until a later key gives one of them its own.
_STYLES = {"italic": ("italic",), "bold": ("bold", "bold_italic"), "bold-italic": ("bold_italic",)}


class ValueReader:
    """Each method gives a value, or reports its fault in `problems` and gives an empty one."""

    def __init__(self, problems: Problems, folder: Path | None = LAYOUTS) -> None:
        self.problems = problems
        self.folder = folder  # in which any file that is named must lie; None for the folder of whatever names it
        self.files: list[Path] = []  # every file named so far

    def file(self, name: Text) -> Path | None:
        """The file of this name."""
        if name.path:  # a pack has found it already
            return Path(name.path)
        try:
            path = inside(self.folder or on_disk(Path(name.place.file)).parent, name)
        except RulesError as error:
            self.problems.extend(error.problems)
            return None
        self.files.append(path)
        return path

    def color(self, text: Text) -> str:
        """A colour as "#rrggbb"."""
        self.problems.extend(check_art((), [text]))
        return parse_color(text) or ""

    def type_size(self, text: Text, most: int = 36) -> float:
        """A size of type, in points."""
        found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]+)?) ?(pt)?", text)
        if found and _SMALLEST_TYPE <= float(found[1]) <= most:
            return float(found[1])
        message = f"{quoted(text)} is not a type size. Give points, from {_SMALLEST_TYPE} to {most}."
        self.problems.error(text.place, message)
        return 0

    def icon(self, text: Text) -> str:
        """A built-in icon's name, or a picture's absolute path."""
        if text.lower().endswith(pictures.ENDINGS) or is_picture(text):
            return self.picture(text)
        # A test looks up the icons of the built-in files, so that each run need not.
        if not (self.folder and self.folder.is_relative_to(LAYOUTS)):
            self.problems.extend(check_art([text], ()))
        return str(text)

    def picture(self, name: Text) -> str:
        """A picture's absolute path."""
        path = self.file(name)
        if not path:
            return ""
        self.problems.extend(check_art([text_at(str(path), name.place)], ()))
        return str(path)

    def font(self, keys: Map, heavy: bool = False) -> Family | None:
        """A family with any styles that have files of their own. Titles ask for a `heavy` bold."""
        if not keys.get("regular"):
            self.problems.error(keys.place, 'This font has no "regular" style. Name a family or a font file.')
            return None
        family = self.family(keys["regular"], heavy)
        for key, styles in _STYLES.items():
            own = self._family_in_file(keys[key]) if key in keys else None
            if family and own:
                family = family._replace(**{style: getattr(own, style) for style in styles})
        return family

    def family(self, name: Text, heavy: bool = False) -> Family | None:
        """The family of this name, or that in a font file."""
        if name.lower().endswith(families.ENDINGS) or "/" in name or "\\" in name:
            return self._family_in_file(name)
        family = families.find_family(str(name), heavy)
        if not family:
            otherwise = advice(
                "Install it, or put its .ttf or .otf file beside this file and name that.",
                "Add a font file under Pack, Fonts.",
            )
            remedy = suggest(name, families.system_family_names(), otherwise)
            where = advice("on this computer", "here")
            self.problems.error(name.place, f"There is no font {quoted(name)} {where}. {remedy}")
        return family

    def _family_in_file(self, name: Text) -> Family | None:
        path = self.file(name)
        if not path:
            return None
        cause = font_fault(path)
        if not cause:
            return families.family_in(path)
        self.problems.error(name.place, f"{quoted(name)} {cause}. Use another .ttf or .otf file.")
        return None
