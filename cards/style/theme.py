"""Themes: colours, fonts and icons, read from YAML. A theme extends another and says only what differs."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from cards.base import limits
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text
from cards.base.problems import Place, Problems, UsageError, fault
from cards.base.schema import Choice, Count, Flag, ListOf, MapOf, Record, Words
from cards.compose.blocks import Look, Symbol
from cards.load.files import LAYOUTS, inside, read_text, shown
from cards.load.languages import without_region
from cards.load.unpacking import on_disk
from cards.load.yaml_file import parse_yaml
from cards.rules.layout_format import LAYOUT_NAME, LAYOUTS_BY_NAME
from cards.style.colors import LEAST_CONTRAST, contrast, contrast_in_words, parse_color
from cards.style.fonts.families import Family
from cards.style.icon_words import icon_for_name
from cards.style.layout_reader import find_layout, no_such_layout, read_layouts
from cards.style.layouts import CardLayout
from cards.style.stylesheets import files_loaded_by
from cards.style.symbols import dice_that_look_alike
from cards.style.value_reader import ValueReader

THEMES = LAYOUTS / "themes"

_FONT = Record(
    "A family's name, a font file beside the theme, or a file for each style.",
    "font",
    {
        "regular": Words("A family's name, or the file of the plain style."),
        "bold": Words("The file of the bold style."),
        "italic": Words("The file of the italic style."),
        "bold-italic": Words("The file of the bold italic style."),
    },
    short="regular",
)
_COLORS = {
    "ink": Words("Text."),
    "paper": Words("The ground behind the text."),
    "muted": Words("Footers and asides."),
    "change": Words("House-rule marks."),
    "border": Words("The border of the ornate frame."),
    "metal": Words("The ornaments of the ornate frame."),
}
_FONTS = {"text": _FONT, "title": _FONT, "fallback": ListOf("Fonts for characters that the others lack.", _FONT)}
_TYPE = {
    "largest": Words("The size of running text, in points. Sheets take nine tenths of it."),
    "short": Words("A larger size, for the body of every card that has room for it."),
    "smallest": Words("No text is smaller than this."),
}
_KIND = {
    "icon": Words("A built-in icon, or a picture beside the theme."),
    "color": Words("A hex colour or a name."),
    "layout": LAYOUT_NAME,
}
_SPARE = {"colors": ListOf("Colours to choose from.", Words()), "icons": ListOf("Icons to choose from.", Words())}
THEME = Record(
    "How cards and sheets look.",
    "theme",
    {
        "format": Count("The version of this file format.", 1, 1),
        "extends": Words("A built-in theme or a theme file. Unsaid, it is default."),
        "frame": Choice("What surrounds a card's text.", "band", "line", "ornate"),
        "monochrome": Flag("Print every kind in the colour of the ink, with no shading."),
        "marks": Flag("Print a bar and a note where a house rule applies."),
        "colors": Record("The colours that all kinds share.", "theme's colors", {**_COLORS}),
        "fonts": Record("The fonts of cards and sheets.", "theme's fonts", {**_FONTS}),
        "type": Record("The range of text sizes on a poker card.", "theme's type", {**_TYPE}),
        "kinds": MapOf("The icon and colour of each kind of rule.", Record("", "theme's kind", {**_KIND})),
        "other-kinds": Record("For kinds that nothing names.", "theme's other kinds", {**_SPARE}),
        "layouts": LAYOUTS_BY_NAME,
        "css": Words("A file of extra CSS for sheets."),
    },
)


class Theme(NamedTuple):
    """Colours are "#rrggbb". An icon is a built-in icon's name or a picture's absolute path."""

    name: str
    files: tuple[Path, ...]  # every file that it read or names
    css: tuple[Path, ...]  # that of the theme it extends comes first
    frame: str
    monochrome: bool
    marks: bool
    ink: str
    paper: str
    muted: str
    change: str
    border: str
    metal: str
    text_font: Family
    title_font: Family  # titles take its bold
    fallback_fonts: tuple[Family, ...]
    largest: float
    smallest: float
    short: float  # the size of a card's body, unless the rule is too long for it
    kinds: tuple[Look, ...]
    other_colors: tuple[str, ...]
    other_icons: tuple[str, ...]
    kinds_with_own_icon: tuple[str, ...] = ()  # chosen in a user's theme, so a name does not change it
    kinds_with_own_color: tuple[str, ...] = ()  # chosen in a user's theme, so a built-in rule does not change it
    kind_layouts: tuple[tuple[str, str], ...] = ()  # kinds, each with the name of its layout
    layouts: tuple[CardLayout, ...] = ()  # the theme's and then the pack's; of two with one name, the last counts
    guides: bool = False  # whether cards show their regions and a grid
    # The pack that is being printed adds these; see `for_pack`.
    language: str = "en"  # in which names pick icons: "Gift" means another thing in German
    lettered_dice: tuple[str, ...] = ()

    def color(self, look: Look) -> str:
        """The colour to fill with. Use `readable` for text in it, and `text_on` for text on it."""
        if self.monochrome:
            return self.ink
        kind = self._kind(look)
        if look.yields_to_theme and kind.kind in self.kinds_with_own_color:
            return kind.color
        return parse_color(look.color) or kind.color or _pick(self.other_colors, look.kind)

    def icon(self, look: Look, name: str = "") -> str:
        """The icon that the user chose; else the one that the rule's `name` suggests; else its kind's."""
        if look.icon:
            return look.icon
        return self.own_icon(look, name) or self._kind(look).icon or _pick(self.other_icons, look.kind)

    def own_icon(self, look: Look, name: str) -> str:
        """The icon that was chosen for this very rule, or that its `name` suggests; else nothing."""
        if look.icon:
            return "" if look.shares_icon else look.icon
        if name and self._kind(look).kind not in self.kinds_with_own_icon:
            return icon_for_name(name, self.language)
        return ""

    def symbol(self, symbol: Symbol) -> Symbol:
        """The symbol as it is drawn. A die has a letter only if its shape and colour are not enough."""
        if symbol.icon:
            return symbol
        if self.monochrome or symbol.name in self.lettered_dice:
            return symbol._replace(letter=symbol.letter or symbol.name[:1].upper())
        return symbol._replace(letter="")

    def families(self, title: bool = False) -> tuple[Family, ...]:
        """The fonts, in the order in which they are asked for a character."""
        if title:
            return (self.title_font, self.text_font, *self.fallback_fonts)
        return (self.text_font, *self.fallback_fonts)

    def for_pack(self, dice: Iterable[Symbol], language: str) -> "Theme":
        """The theme as it applies to a pack with these dice, written in this language."""
        lettered = sorted(dice_that_look_alike(dice, self.ink))
        return self._replace(language=without_region(language), lettered_dice=tuple(lettered))

    def with_layouts(self, written: Map, problems: Problems) -> "Theme":
        """The theme with a pack's `layouts` added. Their faults go to `problems`."""
        reader = ValueReader(problems, folder=None)
        layouts = read_layouts(written, self.layouts, reader)
        return self._replace(layouts=self.layouts + layouts, files=(*self.files, *reader.files))

    def _kind(self, look: Look) -> Look:
        name = fold(look.kind) or "rule"
        for kind in self.kinds:
            if kind.kind == name:
                return kind
        return Look()


def theme_names() -> list[str]:
    """The names of the built-in themes."""
    return sorted(path.stem for path in THEMES.glob("*.yaml"))


def is_built_in_theme(name: str) -> bool:
    """Whether a name is that of a built-in theme, however it is spelled."""
    return _built_in(name) is not None


def load_theme(name_or_path: str) -> Theme:
    """Reads a theme. Raises UsageError when there is no such theme, and RulesError for faults in one."""
    if built_in := _built_in(name_or_path or "default"):
        return _read_built_in(built_in)
    path = on_disk(Path(name_or_path))
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        advice = f"Choose from {', '.join(theme_names())}, or give the path of a theme file."
        remedy = suggest(name_or_path, theme_names(), advice)
        raise UsageError(f"There is no theme {quoted(name_or_path)}. {remedy}")
    return _read_theme(path)


def theme_files(theme: Theme) -> list[Map]:
    """The keys of each of the user's own files that make up a theme, those that are extended first."""
    own = [file for file in theme.files if file.suffix.lower() in (".yaml", ".yml") and file.parent != THEMES]
    return [_keys_in(read_text(file), shown(file))[0] for file in own]


@cache
def _read_built_in(path: Path) -> Theme:
    """It names only what comes with rulecards, so it is the same for every pack of a run and every edit."""
    return _read_theme(path)


def _read_theme(path: Path) -> Theme:
    builder = _ThemeBuilder()
    for file, keys in reversed(_with_ancestors(path.resolve(), builder.problems)):
        builder.apply(file, keys)
    return builder.finish(path.stem)


def _pick(choices: tuple[str, ...], kind: str) -> str:
    """The same choice for the same kind, on every computer."""
    return choices[crc32(fold(kind).encode("utf-8", "replace")) % len(choices)]


def _built_in(name: str) -> Path | None:
    return next((THEMES / f"{each}.yaml" for each in theme_names() if fold(each) == fold(name)), None)


def _with_ancestors(path: Path, problems: Problems) -> list[tuple[Path, Map]]:
    """A theme's file and keys, then those of each theme that it extends, ending with the default."""
    found: dict[Path, Map] = {}
    while True:
        keys, faults = _keys_in(read_text(path, problems), shown(path))
        problems.extend(faults)
        found[path] = keys
        if path == (THEMES / "default.yaml").resolve():
            return list(found.items())
        base = keys.get("extends") or Text("default")
        if not _built_in(base) and not base.lower().endswith((".yaml", ".yml")):
            raise fault(base.place, f"There is no theme {quoted(base)}. {suggest(base, theme_names())}")
        path = (_built_in(base) or inside(path.parent, base)).resolve()
        if path in found or len(found) > limits.CHAIN:
            raise fault(base.place, f'Extending {quoted(base)} goes round in a circle. Remove one "extends".')


@lru_cache(maxsize=16)
def _keys_in(source: str, file: str) -> tuple[Map, Problems]:
    """Every pack of a run, and every edit in the editor, reads the same few files."""
    problems = Problems()
    return THEME.conform(parse_yaml(source, file, problems), file, problems), problems


class _ThemeBuilder:
    """Applies theme files in turn. A later file overrides an earlier one, key by key."""

    def __init__(self) -> None:
        self.problems = Problems()
        self.reader = ValueReader(self.problems)
        self.fields: dict[str, Any] = dict.fromkeys(
            ("css", "fallback_fonts", "kinds_with_own_icon", "kinds_with_own_color", "kind_layouts", "layouts"), ()
        )
        self.color_places: dict[str, Place] = {}  # where each colour was set, the latest last
        self.kinds: dict[str, Look] = {}

    def apply(self, file: Path, keys: Map) -> None:
        self.reader.folder = file.parent
        self.reader.files.append(file)
        if "frame" in keys:
            self.fields["frame"] = str(keys["frame"])
        self.fields.update({key: keys[key] for key in ("monochrome", "marks") if key in keys})
        self._apply_colors(keys.get("colors", Map()))
        self._apply_type(keys.get("type", Map()))
        self._apply_fonts(keys.get("fonts", Map()))
        self.fields["layouts"] += read_layouts(keys.get("layouts", Map()), self.fields["layouts"], self.reader)
        self._apply_kinds(keys.get("kinds", Map()), is_built_in=file.parent == THEMES.resolve())
        for key, texts in keys.get("other-kinds", {}).items():
            read = self.reader.color if key == "colors" else self.reader.icon
            if texts:
                self.fields[f"other_{key}"] = tuple(map(read, texts))
        css = self.reader.file(keys["css"]) if keys.get("css") else None
        if css:
            self.fields["css"] += (css,)
            self.reader.files += files_loaded_by(css)

    def finish(self, name: str) -> Theme:
        files = tuple(dict.fromkeys(self.reader.files))
        theme = Theme(name, files, kinds=tuple(self.kinds.values()), **self.fields)
        for key in ("ink", "muted", "change"):
            self._check_contrast(key, theme.paper)
        self.problems.stop_on_errors()
        largest = max(theme.largest, theme.smallest)
        return theme._replace(largest=largest, short=max(theme.short, largest))

    def _apply_colors(self, colors: Map) -> None:
        for key, text in colors.items():
            color = self.reader.color(text)
            if color:
                self.fields[str(key)] = color
                self.color_places.pop(key, None)
                self.color_places[key] = text.place

    def _apply_type(self, sizes: Map) -> None:
        for key, text in sizes.items():
            size = self.reader.type_size(text)
            if size:
                self.fields[str(key)] = size
        # A theme that names a largest size, and no other, means that no text is larger.
        if "largest" in sizes and "short" not in sizes:
            self.fields["short"] = 0

    def _apply_fonts(self, fonts: Map) -> None:
        for key, font in fonts.items():
            if key == "fallback":
                added = filter(None, map(self.reader.font, font))
                self.fields["fallback_fonts"] = (*added, *self.fields["fallback_fonts"])
                continue
            family = self.reader.font(font, heavy=key == "title")
            if family:
                self.fields[f"{key}_font"] = family

    def _apply_kinds(self, kinds: Map, is_built_in: bool) -> None:
        for name, keys in kinds.items():
            kind = str(fold(name))
            look = self.kinds.get(kind, Look(kind))
            if "color" in keys:
                look = look._replace(color=self.reader.color(keys["color"]))
                if not is_built_in:
                    self.fields["kinds_with_own_color"] += (kind,)
            if "icon" in keys:
                look = look._replace(icon=self.reader.icon(keys["icon"]))
                if not is_built_in:
                    self.fields["kinds_with_own_icon"] += (kind,)
            if "layout" in keys:
                self._apply_kind_layout(kind, keys["layout"])
            self.kinds[kind] = look

    def _apply_kind_layout(self, kind: str, name: Text) -> None:
        if not find_layout(name, self.fields["layouts"]):
            self.problems.error(name.place, no_such_layout(name, self.fields["layouts"]))
        self.fields["kind_layouts"] += ((kind, str(name)),)

    def _check_contrast(self, key: str, paper: str) -> None:
        color = self.fields[key]
        if contrast(color, paper) >= LEAST_CONTRAST:
            return
        set_last = [place for name, place in self.color_places.items() if name in (key, "paper")][-1]
        self.problems.error(
            set_last,
            f'The "{key}" colour {color} has a contrast of {contrast_in_words(color, paper)} on the paper '
            f"{paper}, and text needs {LEAST_CONTRAST}:1. Make one darker or the other lighter.",
        )
