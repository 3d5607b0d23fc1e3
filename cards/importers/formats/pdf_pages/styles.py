"""Asks PDFium how each character is set."""

import re
from collections.abc import Mapping
from ctypes import c_float, c_int, c_size_t, c_ubyte, c_uint, create_string_buffer, pointer
from functools import lru_cache
from math import hypot
from typing import Any, NamedTuple

from pypdfium2 import raw
from uharfbuzz import Face

_BOLD_NAME = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|-bd|^(?:cm|sf)\w*bx")
_ITALIC_NAME = re.compile(r"(?i:ital|obli|kursiv|^(?:cm|sf)\w*ti\d)|It$")
_REAL_NAME = re.compile(r"[A-Za-z]{3}")  # Windows prints fonts as "F1", "F2"
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_MAC_STYLE = 45  # the byte of a font's "head" table that says bold and italic
_BOLD_WEIGHT = 600
_SLANT = 0.1  # about six degrees: more than a crooked scan, and less than any italic
_OUTLINED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)


class TypeStyle(NamedTuple):
    """How a word is set."""

    font: str
    size: float
    bold: bool
    italic: bool
    grey: int  # of its ink, from 0 to 255
    is_level: bool


class _LetterWidths(dict[str, float]):
    """How many ems each letter of a font takes. A space counts as none."""

    def __init__(self, font: Any) -> None:
        super().__init__({" ": 0})
        self._font = font

    def __missing__(self, letter: str) -> float:
        width = c_float()
        raw.FPDFFont_GetGlyphWidth(self._font, ord(letter), 1, width)
        self[letter] = width.value
        return width.value


class StyleReader:
    """Reads the styles of one page. `turn` is the first four numbers of the matrix from its space to ours."""

    def __init__(self, text_page: Any, turn: tuple[float, ...]) -> None:
        self._text, self._turn = text_page, turn
        self._fonts: dict[bytes, tuple[tuple[str, bool, bool], _LetterWidths]] = {}
        self._styles: dict[bytes, TypeStyle] = {}
        self._widths: dict[bytes, _LetterWidths] = {}
        # Browsers make an object of every letter, so these are made once.
        self._matrix, self._color = raw.FS_MATRIX(), [c_uint() for _ in "rgba"]
        self._at_matrix, self._at_color = pointer(self._matrix), list(map(pointer, self._color))

    def at(self, character: int) -> tuple[TypeStyle, bytes]:
        """Return a character's style, and the address of the object that draws it."""
        text_object = raw.FPDFText_GetTextObject(self._text, character)
        address = bytes(text_object)
        if address not in self._styles:
            self._styles[address] = self._style_of(text_object, character)
        return self._styles[address], address

    def address_at(self, character: int) -> bytes:
        """Return the address of the object that draws a character."""
        return bytes(raw.FPDFText_GetTextObject(self._text, character))

    def widths(self, address: bytes) -> Mapping[str, float]:
        """Return the widths of the letters in the font of an object that `at` has given."""
        return self._widths[address]

    def _style_of(self, text_object: Any, character: int) -> TypeStyle:
        font = raw.FPDFTextObj_GetFont(text_object)
        address = bytes(font)
        if address not in self._fonts:
            self._fonts[address] = _described(font), _LetterWidths(font)
        described, self._widths[bytes(text_object)] = self._fonts[address]
        raw.FPDFText_GetMatrix(self._text, character, self._at_matrix)
        is_outlined = raw.FPDFTextObj_GetTextRenderMode(text_object) in _OUTLINED
        get_color = raw.FPDFPageObj_GetStrokeColor if is_outlined else raw.FPDFPageObj_GetFillColor
        get_color(text_object, *self._at_color)
        red, green, blue, _ = self._color
        grey = (30 * red.value + 59 * green.value + 11 * blue.value) // 100
        size, own = raw.FPDFText_GetFontSize(self._text, character), self._matrix
        return _style(described, size, (own.a, own.b, own.c, own.d), self._turn, is_outlined, grey)


@lru_cache(maxsize=1000)
def _style(
    font: tuple[str, bool, bool],
    size: float,
    own: tuple[float, ...],
    turn: tuple[float, ...],
    outlined: bool,
    grey: int,
) -> TypeStyle:
    """An outline fakes bold, and a slant fakes italic."""
    name, bold, italic = font
    a, b, c, d = (size * each for each in own)
    forward, drop = a * turn[0] + b * turn[2], a * turn[1] + b * turn[3]
    lean, height = c * turn[0] + d * turn[2], abs(c * turn[1] + d * turn[3])
    is_level = abs(drop) < _SLANT * forward
    size = round(height if is_level else hypot(c, d), 1)
    return TypeStyle(name, size, bold or outlined, italic or lean > _SLANT * height, grey, is_level)


def _described(font: Any) -> tuple[str, bool, bool]:
    """Return a font's name, and whether it is bold and italic."""
    buffer, angle = create_string_buffer(200), c_int()
    raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    raw.FPDFFont_GetItalicAngle(font, angle)
    name = buffer.value.decode("latin-1").rpartition("+")[2]
    flags = max(raw.FPDFFont_GetFlags(font), 0)
    bold = bool(_BOLD_NAME.search(name) or flags & _BOLD_FLAG)
    italic = bool(_ITALIC_NAME.search(name) or flags & _ITALIC_FLAG or angle.value)
    if _REAL_NAME.search(name):
        return name, bold, italic
    # PDFium's weight comes from a width of stems that many programs only guess, so the font's own word comes first.
    length = c_size_t()
    raw.FPDFFont_GetFontData(font, None, 0, length)
    data = (c_ubyte * length.value)()
    raw.FPDFFont_GetFontData(font, data, length.value, length)
    if head := Face(bytes(data)).reference_table("head").data[_MAC_STYLE:]:
        return name, bold or bool(head[0] & 1), italic or bool(head[0] & 2)
    return name, bold or raw.FPDFFont_GetWeight(font) >= _BOLD_WEIGHT, italic
