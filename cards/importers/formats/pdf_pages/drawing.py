"""Asks PDFium what is drawn on a page: its words with their styles, and its shapes."""

import re
from collections import Counter
from ctypes import c_double, c_float, c_ushort, pointer
from math import dist, pi
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from cards.importers.formats.pdf_pages.styles import StyleReader, TypeStyle

_LINE = re.compile(r"\S[^\r\n]*")
# One style seldom changes within these, so PDFium is asked only about their ends.
_PIECE = re.compile(r"[^\W\d]+|\d+|\S|[\v\f\x1c-\x1f]")  # a ligature with no letters may pass for a space
_PLAIN_LETTERS = str.maketrans(
    {"\xad": "-", "‐": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
_WIDEST_LETTER = 1.2  # ems
_PLAIN_SPACE = 0.2  # ems; a gap so wide needs no space character to tell it
_DOUBLED = 1.5  # points
_SAMPLES = 15  # characters that tell which way up a page is
UNREADABLE = "\ufffd"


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
        self.text_objects: dict[int, Any] = {}  # by their order
        self.pictures: dict[PageShape, Any] = {}
        self._orders: dict[bytes, int] = {}
        self._styles = StyleReader(self._text, self._matrix.get()[:4])
        self._x, self._y, self._box = c_double(), c_double(), raw.FS_RECTF()
        self._pointers = pointer(self._x), pointer(self._y), pointer(self._box)
        self._add_objects([raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))])
        self.words: list[PageWord] = []
        self._characters = _characters(self._text, count)
        for line in _LINE.finditer(self._characters):
            pieces = [piece.span() for piece in _PIECE.finditer(self._characters, *line.span())]
            self._add_pieces(pieces)

    def _add_objects(self, objects: list[Any], forms: tuple[Any, ...] = ()) -> None:
        """`forms` has the matrix of each form that the objects lie in, from the inmost."""
        for each in objects:
            order = self._orders[bytes(each)] = len(self._orders)
            kind = raw.FPDFPageObj_GetType(each)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.text_objects[order] = each
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                matrix = raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(each, matrix)
                inner = [raw.FPDFFormObj_GetObject(each, at) for at in range(raw.FPDFFormObj_CountObjects(each))]
                self._add_objects(inner, (PdfMatrix.from_raw(matrix), *forms))
            else:
                bounds = _bounds(each)
                for matrix in (*forms, self._matrix):
                    bounds = matrix.on_rect(*bounds)
                left, top, right, bottom = bounds
                self.shapes.append(PageShape(left, top, right, bottom, order, kind == raw.FPDF_PAGEOBJ_IMAGE))
                if self.shapes[-1].is_picture:
                    self.pictures[self.shapes[-1]] = each

    def _add_pieces(self, pieces: list[tuple[int, int]]) -> None:
        """Halve the pieces until each half has one style, since calls into PDFium take most of the time."""
        start, end = pieces[0][0], pieces[-1][1]
        style, address = self._styles.at(start)
        last_style, last_address = self._styles.at(end - 1)
        if address == last_address and end - start > 1 and self._is_doubled(address):
            self._add_words(pieces, style._replace(bold=True), address)
        elif address == last_address or (len(pieces) == 1 and style == last_style):
            self._add_words(pieces, style, address)
        elif len(pieces) == 1:
            self._add_letters(start, end)
        else:
            self._add_pieces(pieces[: len(pieces) // 2])
            self._add_pieces(pieces[len(pieces) // 2 :])

    def _is_doubled(self, address: bytes) -> bool:
        """Say whether a text is drawn again right away, to fake bold. PDFium gives its characters only once."""
        order = self._orders.get(address, -2)
        if order + 1 not in self.text_objects:
            return False
        own, following = (_bounds(self.text_objects[each]) for each in (order, order + 1))
        return dist(own, following) < _DOUBLED

    def _add_letters(self, start: int, end: int) -> None:
        for at in range(start, end):
            self._add_words([(at, at + 1)], *self._styles.at(at))

    def _add_words(self, pieces: list[tuple[int, int]], style: TypeStyle, address: bytes) -> None:
        a, b, c, d, e, f = self._matrix.get()
        page, words = self._text, self.words
        x, y, box = self._x, self._y, self._box
        at_x, at_y, at_box = self._pointers
        order = self._orders.get(address, 0)
        is_doubtful = True
        for start, end in pieces:
            raw.FPDFText_GetCharOrigin(page, start, at_x, at_y)
            raw.FPDFText_GetLooseCharBox(page, end - 1, at_box)
            left, baseline = a * x.value + c * y.value + e, b * x.value + d * y.value + f
            right = a * (box.right if a > 0 else box.left) + c * (box.top if c > 0 else box.bottom) + e
            foot = b * (box.right if b > 0 else box.left) + d * (box.top if d > 0 else box.bottom) + f
            is_together = 0 < right - left < (end - start) * style.size * _WIDEST_LETTER
            if end - start > 1 and style.is_level and not (is_together and abs(foot - baseline) < style.size * 0.7):
                self._add_letters(start, end)
                continue
            text = self._characters[start:end]
            if is_doubtful or not text.islower():
                is_doubtful = text == "\0" or bool(raw.FPDFText_HasUnicodeMapError(page, start))
                text = UNREADABLE * len(text) if is_doubtful else text
            is_near = words and (not style.is_level or abs(left - words[-1].right) < _PLAIN_SPACE * style.size)
            if is_near and self._characters[start - 1] == " ":
                self._mark_narrow_space(start - 1)
            if not text.isascii():
                text = text.translate(_PLAIN_LETTERS)
            words.append(PageWord(left, max(right, left + 0.01), baseline, text, style, order))

    def _mark_narrow_space(self, character: int) -> None:
        """Put a space after the last word. PDFium's guess at one counts only where a letter may hang over the gap."""
        word = self.words[-1]
        hangs_over = len(word.text) > 1 and (word.style.italic or word.text[-1] == "f")
        if hangs_over or not raw.FPDFText_IsGenerated(self._text, character):
            self.words[-1] = word._replace(text=word.text + " ")


def _bounds(page_object: Any) -> list[float]:
    sides = [c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(page_object, *sides)
    return [side.value for side in sides]


def _characters(text: Any, count: int) -> str:
    """Return one character for each of PDFium's, so that their positions agree."""
    buffer = (c_ushort * (2 * count + 1))()
    length = raw.FPDFText_GetText(text, 0, count, buffer) - 1
    codes = buffer[:count]
    if length != count or not count:  # it has passed over some, such as those of no known letter
        codes = [min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF) for at in range(count)]
    # Either stands for a hyphen at the end of a line.
    return "".join(map(chr, codes)).replace("\x02", "-").replace("\ufffe", "-")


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
