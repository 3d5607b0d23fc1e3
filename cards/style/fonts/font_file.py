"""One font, read by HarfBuzz: its names, the characters it has, their shapes, and subsets of it."""

import struct
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cards.base.interrupts import ctrl_c_put_off
from cards.style.fonts.scripts import is_complex
from cards.style.outlines import Outline, Step, moved

# What reading a missing file, or one that is no font, can raise.
DAMAGED = (OSError, ValueError, struct.error, hb.HarfBuzzError)

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_WEIGHT_AXIS = "wght"
_LAYOUT_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "MATH", "STAT")
# We print such a font in one colour. WeasyPrint would leave its glyphs blank unless the system's HarfBuzz is very new.
_COLOR_TABLES = ("COLR", "CPAL", "SVG ")
_MEANT_TO_BE_BLANK = "\u2800\u3164\uffa0\ufffc"  # the empty Braille cell, and fillers
# Bits of the OS/2 table's fsType, by which a font's maker limits embedding.
_USE_BITS, _RESTRICTED, _BITMAPS_ONLY = 0x000E, 0x0002, 0x0200
_MOST_IN_A_COLLECTION = 99  # real ones have a few dozen at most; a damaged header can claim billions


class FontFile(NamedTuple):
    """Where a font is."""

    path: str
    number: int = 0  # within a .ttc collection
    saved: int = 0  # so that a running preview notices a new file under an old name
    installed: bool = False  # it is the system's, or came with rulecards
    weight: float = 0  # chosen from those that a variable font offers; 0 for the font's own


class GlyphBitmap(NamedTuple):
    """A colour emoji. Lengths are in ems, from the glyph's origin to its lower left corner."""

    png: bytes
    left: float
    bottom: float
    width: float
    height: float


def fonts_in(path: Path, installed: bool = False) -> list[FontFile]:
    """The fonts in a file: several in a collection, and none if it is not a font file."""
    saved = path.stat().st_mtime_ns
    count = hb.Face(hb.Blob.from_file_path(str(path))).count
    return [FontFile(str(path), number, saved, installed) for number in range(min(count, _MOST_IN_A_COLLECTION))]


class Font:
    """An open font. Lengths are in ems."""

    def __init__(self, file: FontFile) -> None:
        self.file = file
        # Mapping a file is quicker, but then it could not be saved over while a preview runs.
        blob = hb.Blob.from_file_path(file.path) if file.installed else hb.Blob(Path(file.path).read_bytes())
        self.face = hb.Face(blob, file.number)
        self.harfbuzz = hb.Font(self.face)
        if file.weight:
            self.harfbuzz.set_variations({_WEIGHT_AXIS: file.weight})
        self.em: int = self.face.upem
        self.tables = set(self.face.table_tags)
        self.has_bitmaps: bool = self.face.has_color_png
        self._glyphs: dict[str, int] = {}

    @property
    def weight(self) -> float:
        """400 is regular and 700 is bold."""
        return float(self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def italic(self) -> bool:
        """Whether it is italic or slanted."""
        return bool(self.harfbuzz.get_style_value(hb.StyleTag.ITALIC))

    @property
    def condensed(self) -> bool:
        """Whether it is narrower than its family's plain style."""
        return bool(self.harfbuzz.get_style_value(hb.StyleTag.WIDTH) < 100)

    @property
    def usable(self) -> bool:
        """Whether it has pictures, or outlines that its maker allows us to embed."""
        rights = int.from_bytes(self.table("OS/2")[8:10])
        forbidden = rights & _USE_BITS == _RESTRICTED or rights & _BITMAPS_ONLY
        return self.has_bitmaps or (bool(self.tables & _OUTLINE_TABLES) and not forbidden)

    @property
    def postscript_name(self) -> str:
        """The name that a PDF knows it by."""
        return self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"

    def nearest_to(self, weight: float) -> "Font":
        """A variable font at this weight, or as near to it as it goes. Any other font is returned as it is."""
        for axis in self.face.axis_infos:
            if axis.tag == _WEIGHT_AXIS:
                return open_font(self.file._replace(weight=min(max(weight, axis.min_value), axis.max_value)))
        return self

    def family_names(self) -> set[str]:
        """The names of its family, in every language that it gives them in."""
        wanted = (hb.OTNameIdPredefined.FONT_FAMILY, hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY)
        names = (self.face.get_name(*entry) for entry in self.face.list_names() if entry.name_id in wanted)
        return set(filter(None, names))

    def table(self, tag: str) -> bytes:
        """One of its tables, or nothing."""
        return bytes(self.face.reference_table(tag).data)

    def glyph(self, letter: str) -> int:
        """The number of a character's glyph, or 0 if it has none that we can draw."""
        if letter not in self._glyphs:
            glyph: int = self.harfbuzz.get_nominal_glyph(ord(letter)) or 0
            # Free fonts often leave accents or digits blank, and a colour glyph may have no one-colour form.
            is_blank = glyph and not self.has_bitmaps and _needs_ink(letter) and not self.outline(letter)
            self._glyphs[letter] = 0 if is_blank else glyph
        return self._glyphs[letter]

    def width(self, glyph: int) -> float:
        """A glyph's own advance, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.em)

    def outline(self, letter: str) -> Outline:
        """A character's shape, with y upwards from the baseline."""
        steps: list[Step] = []
        with ctrl_c_put_off():  # HarfBuzz ignores an exception in a callback, and would go on without that step
            self.harfbuzz.draw_glyph(self.harfbuzz.get_nominal_glyph(ord(letter)) or 0, _tracer(), steps)
        return moved(tuple(steps), 1 / self.em, 1 / self.em)

    def bitmap(self, glyph: int) -> GlyphBitmap | None:
        """A glyph's picture, if it has one."""
        png = self.harfbuzz.get_glyph_color_png(glyph).data
        if not png:
            return None
        left, top, width, height = (length / self.em for length in self.harfbuzz.get_glyph_extents(glyph))
        return GlyphBitmap(png, left, top + height, width, -height)  # HarfBuzz's height is negative


def _needs_ink(letter: str) -> bool:
    """A font for a script that joins may put other glyphs in the place of blank ones, so those are not judged."""
    is_visible = unicodedata.category(letter)[0] in "LNPS" and letter not in _MEANT_TO_BE_BLANK
    return is_visible and not is_complex(letter)


@cache
def open_font(file: FontFile) -> Font:
    """The font, opened once. Raises one of `DAMAGED` if its file cannot be read."""
    return Font(file)


def font_fault(path: Path) -> str:
    """Why a user's font file cannot be used, as the end of a sentence. Empty if it can."""
    try:
        files = fonts_in(path)
        whole = bool(files) and not _cut_short(path.read_bytes())
    except DAMAGED:
        whole = False
    if not whole or not open_font(files[0]).face.unicodes:
        return "is not a whole font"
    if not open_font(files[0]).usable:
        return "has no shapes that can be printed, or its maker forbids embedding it"
    return ""


def _cut_short(data: bytes) -> bool:
    """HarfBuzz reads half a file without complaint, and finds blank glyphs in it."""
    start = struct.unpack_from(">L", data, 12)[0] if data.startswith(b"ttcf") else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    directory = data[start + 12 : start + 12 + 16 * count]
    return any(offset + length > len(data) for offset, length in struct.iter_unpack(">8xLL", directory))


def subset(file: FontFile, letters: str) -> bytes:
    """A font file for a browser or WeasyPrint, with all that it needs to shape these characters."""
    font = open_font(file)
    request = hb.SubsetInput()
    request.unicode_set.update({ord(letter) for letter in letters if font.glyph(letter)})
    if not is_complex(letters):
        request.layout_feature_tag_set.clear()  # the others would only add bytes
    request.layout_feature_tag_set.update({_tag("kern"), _tag("lnum"), _tag("mark")})
    request.flags = hb.SubsetFlags.NO_HINTING
    return bytes(_plain_subset(request, font.face, file.weight).blob.data)


def whole_font(file: FontFile, letters: str) -> bytes:
    """The font as a file of its own, with all its characters but those of `letters` that it leaves blank."""
    font = open_font(file)
    face, mapped = font.face, font.face.unicodes
    blank = {ord(letter) for letter in letters if ord(letter) in mapped and not font.glyph(letter)}
    request = hb.SubsetInput()
    request.keep_everything()
    if blank:
        request.glyph_set.clear()
        request.unicode_set.difference_update(hb.Set(blank))
    elif not face.has_var_data:  # copying the tables is much quicker than subsetting them
        request.no_subset_table_tag_set.update({_tag(name) for name in face.table_tags})
    return bytes(_plain_subset(request, face, file.weight).blob.data)


def glyph_subset(file: FontFile, glyphs: Iterable[int]) -> hb.Face:
    """A font for a PDF, with only these glyphs. They keep their numbers."""
    return _for_pdf(open_font(file).face, glyphs, file.weight)


def font_for_pdf(font: bytes) -> hb.Face:
    """All the glyphs of a font file, as `glyph_subset` would give them."""
    face = hb.Face(font)
    return _for_pdf(face, range(face.glyph_count))


def _for_pdf(face: hb.Face, glyphs: Iterable[int], weight: float = 0) -> hb.Face:
    """Viewers look glyphs up by a CID-keyed font's CIDs, so those are made equal to the glyphs' numbers."""
    request = hb.SubsetInput()
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update({_tag(name) for name in _LAYOUT_TABLES})
    request.flags = (
        hb.SubsetFlags.RETAIN_GIDS
        | hb.SubsetFlags.CFF_IDENTITY_CHARSET
        | hb.SubsetFlags.DESUBROUTINIZE
        | hb.SubsetFlags.NO_HINTING
        | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    )
    return _plain_subset(request, face, weight)


def _plain_subset(request: hb.SubsetInput, face: hb.Face, weight: float) -> hb.Face:
    """The subset in one colour and one weight, since a PDF can hold no other kind of font."""
    request.drop_table_tag_set.update({_tag(name) for name in _COLOR_TABLES})
    if face.has_var_data:
        request.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
        request.pin_all_axes_to_default(face)
    if weight:
        request.pin_axis_location(face, _WEIGHT_AXIS, weight)
    return request.subset(face)


def _tag(name: str) -> int:
    return int.from_bytes(name.encode())


@cache
def _tracer() -> hb.DrawFuncs:
    """Appends each step to a list. HarfBuzz turns quadratic curves into cubic ones for it."""
    tracer = hb.DrawFuncs()
    tracer.set_move_to_func(lambda x, y, steps: steps.append(("M", (x, y))))
    tracer.set_line_to_func(lambda x, y, steps: steps.append(("L", (x, y))))
    tracer.set_cubic_to_func(lambda *given: given[-1].append(("C", given[:-1])))
    tracer.set_close_path_func(lambda steps: steps.append(("Z", ())))
    return tracer
