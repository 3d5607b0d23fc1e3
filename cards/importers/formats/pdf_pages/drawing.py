"""Asks PDFium what is drawn on a page: its words with their styles, and its shapes."""

import re
from collections import Counter
from ctypes import c_double, c_float, c_int, c_size_t, c_ubyte, c_uint, create_string_buffer
from math import hypot, pi
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw
from uharfbuzz import Face

# One style seldom changes within these, so PDFium is asked only about their ends.
_PIECE = re.compile(r"[^\W\d]+|\d+|\S")
# PDFium gives U+0002 for a hyphen at the end of a line.
_PLAIN_LETTERS = str.maketrans(
    {"\x02": "-", "\xad": "-", "‐": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
_BOLD_NAME = re.compile(r"(?i)bold|black|heavy|demi|-medi(?!um)|-bd|^(?:cm|sf)\w*bx")
_REAL_NAME = re.compile(r"[A-Za-z]{3}")  # Windows prints fonts as "F1", "F2"
_MAC_STYLE = 45  # the byte of a font's "head" table that says bold and italic
_ITALIC_NAME = re.compile(r"(?i:ital|obli|kursiv|^(?:cm|sf)\w*ti\d)|It$")
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
_BOLD_WEIGHT = 600
_SLANT = 0.1  # about six degrees: more than a crooked scan, and less than any italic
_WIDEST_LETTER = 1.2  # ems
_SAMPLES = 15  # characters that tell which way up a page is
UNREADABLE = "\ufffd"


class TypeStyle(NamedTuple):
    """How a word is set."""

    font: str
    size: float
    bold: bool
    italic: bool
    grey: int  # of its ink, from 0 to 255
    is_level: bool


class PageWord(NamedTuple):
    """A word, or a part of one. `order` is its turn in the painting of the page."""

    left: float
    right: float
    baseline: float
    text: str
    style: TypeStyle
    order: int


class PageShape(NamedTuple):
    """The bounds of a path or a picture."""

    left: float
    top: float
    right: float
    bottom: float
    order: int
    is_picture: bool

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.bottom - self.top

    def surrounds(self, other: "PageShape") -> bool:
        """Say whether another shape lies inside, give or take a border."""
        margins = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(margins) > -1

    def holds(self, word: PageWord) -> bool:
        """Say whether the middle of a word lies inside."""
        is_level_with = self.top < word.baseline - word.style.size / 3 < self.bottom
        return is_level_with and self.left < (word.left + word.right) / 2 < self.right


class PageDrawing:
    """All that a page draws, seen or not, turned so that most of its text is upright."""

    def __init__(self, page: Any) -> None:
        self._text_page = page.get_textpage()  # it closes when nothing refers to it
        self._text = self._text_page.raw
        count = raw.FPDFText_CountChars(self._text)
        self._matrix = _upright(page, self._text, count)
        self.shapes: list[PageShape] = []
        self.text_objects: list[Any] = []
        self._orders: dict[bytes, int] = {}
        self._fonts: dict[bytes, tuple[str, bool, bool]] = {}
        self._styles: dict[bytes, TypeStyle] = {}
        self._x, self._y, self._box = c_double(), c_double(), raw.FS_RECTF()
        self._add_objects([raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))])
        self.words: list[PageWord] = []
        self._characters = "".join([chr(min(raw.FPDFText_GetUnicode(self._text, at), 0x10FFFF)) for at in range(count)])
        for piece in _PIECE.finditer(self._characters):
            self._add_word(piece.start(), piece.end() - 1)

    def _add_objects(self, objects: list[Any], forms: tuple[Any, ...] = ()) -> None:
        """`forms` has the matrix of each form that the objects lie in, from the inmost."""
        for each in objects:
            order = self._orders[bytes(each)] = len(self._orders)
            kind = raw.FPDFPageObj_GetType(each)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.text_objects.append(each)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                matrix = raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(each, matrix)
                inner = [raw.FPDFFormObj_GetObject(each, at) for at in range(raw.FPDFFormObj_CountObjects(each))]
                self._add_objects(inner, (PdfMatrix.from_raw(matrix), *forms))
            else:
                sides = [c_float() for _ in range(4)]
                raw.FPDFPageObj_GetBounds(each, *sides)
                bounds = [side.value for side in sides]
                for matrix in (*forms, self._matrix):
                    bounds = matrix.on_rect(*bounds)
                left, top, right, bottom = bounds
                self.shapes.append(PageShape(left, top, right, bottom, order, kind == raw.FPDF_PAGEOBJ_IMAGE))

    def _add_word(self, first: int, last: int) -> None:
        """Add the characters from `first` to `last`, in parts if they differ in style or lie apart."""
        style, order = self._style_at(first)
        raw.FPDFText_GetCharOrigin(self._text, first, self._x, self._y)
        left, baseline = self._matrix.on_point(self._x.value, self._y.value)
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._text, last, box)
        x, y = self._matrix.on_point(box.left, box.bottom)
        other_x, other_y = self._matrix.on_point(box.right, box.top)
        right = max(x, other_x)
        if first < last:
            is_in_line = (y - baseline) * (other_y - baseline) <= 0
            is_together = is_in_line and 0 < right - left < (last - first + 1) * style.size * _WIDEST_LETTER
            if (style.is_level and not is_together) or self._style_at(last)[0] != style:
                for at in range(first, last + 1):
                    self._add_word(at, at)
                return
        text = self._characters[first : last + 1]
        if raw.FPDFText_HasUnicodeMapError(self._text, first) or text == "\0":
            text = UNREADABLE * len(text)
        elif not text.isascii() or text == "\x02":
            text = text.translate(_PLAIN_LETTERS)
        if self._characters[last + 1 : last + 2] == " ":
            # PDFium's own guesses at spaces are taken only where a letter may hang over the gap.
            hangs_over = first < last and (style.italic or text[-1] == "f")
            if hangs_over or not raw.FPDFText_IsGenerated(self._text, last + 1):
                text += " "
        self.words.append(PageWord(left, right, baseline, text, style, order))

    def _style_at(self, character: int) -> tuple[TypeStyle, int]:
        text_object = raw.FPDFText_GetTextObject(self._text, character)
        key = bytes(text_object)
        if key not in self._styles:
            self._styles[key] = self._style_of(text_object, character)
        return self._styles[key], self._orders.get(key, 0)

    def _style_of(self, text_object: Any, character: int) -> TypeStyle:
        font = raw.FPDFTextObj_GetFont(text_object)
        if bytes(font) not in self._fonts:
            self._fonts[bytes(font)] = _described(font)
        name, bold, italic = self._fonts[bytes(font)]
        own, page = raw.FS_MATRIX(), self._matrix
        raw.FPDFText_GetMatrix(self._text, character, own)
        size = raw.FPDFText_GetFontSize(self._text, character)
        forward, drop = size * (own.a * page.a + own.b * page.c), size * (own.a * page.b + own.b * page.d)
        lean, height = size * (own.c * page.a + own.d * page.c), abs(size) * hypot(own.c, own.d)
        mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
        is_outlined = mode in (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        get_color = raw.FPDFPageObj_GetStrokeColor if is_outlined else raw.FPDFPageObj_GetFillColor
        get_color(text_object, red, green, blue, alpha)
        grey = (30 * red.value + 59 * green.value + 11 * blue.value) // 100
        is_slanted = lean > _SLANT * height
        size = round(abs(height**2 - lean**2) ** 0.5 if is_slanted else height, 1)
        return TypeStyle(name, size, bold or is_outlined, italic or is_slanted, grey, abs(drop) < _SLANT * forward)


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


def _upright(page: Any, text: Any, count: int) -> Any:
    """Turn the page so that its text is upright, and return the matrix from its own space to ours."""
    samples = range(0, count, count // _SAMPLES + 1)
    angles = [raw.FPDFText_GetCharAngle(text, at) for at in samples if not raw.FPDFText_IsGenerated(text, at)]
    turns = Counter(-round(angle * 2 / pi) % 4 for angle in angles)
    turn = max(turns, key=turns.__getitem__, default=0)
    page.set_rotation(90 * turn)
    left, bottom, right, top = page.get_bbox()
    matrices = [
        (1, 0, 0, -1, -left, top),
        (0, 1, 1, 0, -bottom, -left),
        (-1, 0, 0, 1, right, -bottom),
        (0, -1, -1, 0, top, right),
    ]
    return PdfMatrix(*matrices[turn])
