"""Asks PDFium what is drawn on a page: its words, with their styles and places."""

import re
from collections import Counter
from ctypes import c_double, c_ushort, pointer
from math import pi
from typing import Any

from pypdfium2 import PdfMatrix, raw

from cards.importers.formats.pdf_pages.objects import PageObjects, PageWord
from cards.importers.formats.pdf_pages.styles import StyleReader, TypeStyle

_LINE = re.compile(r"\S(?:[^\r\n]*[\S\v\f\x1c-\x1f])?")
# Three or more words that read as prose. Any bullet or rolls before them stay apart.
_PHRASE = re.compile(r"(?<!\S)[^\W\d]\S*+ (?P<second>[a-z]\S*+) (?=.{0,200}[a-z]{2})\S.*")
_DOUBTFUL = re.compile("^.|[^a-z ]")  # a font that names one small letter names them all
# One style seldom changes within these, so PDFium is asked only about their ends.
_PIECE = re.compile(r"[^\W\d]+|\d+|\S|[\v\f\x1c-\x1f]")  # a ligature with no letters may pass for a space
_PLAIN_LETTERS = str.maketrans(
    {"\xad": "-", "‐": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
)
_WIDEST_LETTER = 1.2  # ems
_PLAIN_SPACE = 0.2  # ems; a gap so wide needs no space character to tell it
_KERNING = 0.15  # ems in a line; less than a space, so that a missing or a second one shows
_SAMPLES = 15  # characters that tell which way up a page is
UNREADABLE = "\ufffd"


class PageDrawing:
    """All that a page draws, seen or not, turned so that most of its text is upright."""

    def __init__(self, page: Any) -> None:
        self._text_page = page.get_textpage()  # it closes when nothing refers to it
        self._text = self._text_page.raw
        count = raw.FPDFText_CountChars(self._text)
        matrix = _upright(page, self._text, count)
        self._matrix = matrix.get()
        self.objects = PageObjects(page, matrix)
        self._styles = StyleReader(self._text, self._matrix[:4])
        self._x, self._y, self._box = c_double(), c_double(), raw.FS_RECTF()
        self._at_x, self._at_y, self._at_box = pointer(self._x), pointer(self._y), pointer(self._box)
        self.words: list[PageWord] = []
        self._characters = _characters(self._text, count)
        for line in _LINE.finditer(self._characters):
            self._add_run(*line.span())

    def _add_run(self, start: int, end: int) -> None:
        """Halve the characters until each half has one style, since calls into PDFium take most of the time."""
        style, address = self._styles.at(start)
        order = self.objects.orders.get(address, 0)
        is_one_object = self._styles.address_at(end - 1) == address
        if is_one_object and end - start > 1 and self.objects.is_doubled(order):
            self._add_words(self._pieces(start, end), style._replace(bold=True), order)
            return
        if is_one_object and (phrase := _PHRASE.search(self._characters, start, end)):
            if phrase.start() > start:
                self._add_words(self._pieces(start, phrase.start()), style, order)
                start = phrase.start()
            if self._add_phrase(phrase, style, order):
                return
        pieces = self._pieces(start, end)
        if is_one_object or (len(pieces) == 1 and style == self._styles.at(end - 1)[0]):
            self._add_words(pieces, style, order)
        elif len(pieces) == 1:
            self._add_letters(start, end)
        else:
            middle = len(pieces) // 2
            self._add_run(start, pieces[middle - 1][1])
            self._add_run(pieces[middle][0], end)

    def _pieces(self, start: int, end: int) -> list[tuple[int, int]]:
        return list(map(re.Match.span, _PIECE.finditer(self._characters, start, end)))

    def _add_phrase(self, phrase: re.Match[str], style: TypeStyle, order: int) -> bool:
        """Add the words as one, if their width shows that all their spaces are like the first.

        Then they have no gap between cells, and no later step has to look at each of them.
        """
        start, end = phrase.span()
        text, second = phrase[0], phrase.start("second")
        if not (style.is_level and text.isprintable() and self.objects.is_in_the_open(order)):
            return False
        left, first_right, baseline, _ = self._edges(start, second - 1)
        second_left, right, _, _ = self._edges(second, end)
        space = second_left - first_right
        rest = self._characters[second:end]
        width_of = self._styles.widths(bytes(self.objects.texts[order])).__getitem__
        expected = sum(map(width_of, rest)) * style.size + rest.count(" ") * space
        if abs(right - second_left - expected) > _KERNING * style.size or space < _PLAIN_SPACE * style.size:
            return False
        for letter in _DOUBTFUL.finditer(text):
            if raw.FPDFText_HasUnicodeMapError(self._text, start + letter.start()):
                return False
        second_right = second_left + sum(map(width_of, phrase["second"])) * style.size
        self._add(PageWord(left, right, baseline, text, style, order, space, (first_right, second_right)), start)
        return True

    def _add_letters(self, start: int, end: int) -> None:
        for at in range(start, end):
            style, address = self._styles.at(at)
            self._add_words([(at, at + 1)], style, self.objects.orders.get(address, 0))

    def _add_words(self, pieces: list[tuple[int, int]], style: TypeStyle, order: int) -> None:
        is_doubtful = True
        for start, end in pieces:
            left, right, baseline, foot = self._edges(start, end)
            is_together = 0 < right - left < (end - start) * style.size * _WIDEST_LETTER
            if end - start > 1 and style.is_level and not (is_together and abs(foot - baseline) < style.size * 0.7):
                self._add_letters(start, end)
                continue
            text = self._characters[start:end]
            if is_doubtful or not text.islower():
                is_doubtful = text == "\0" or bool(raw.FPDFText_HasUnicodeMapError(self._text, start))
                text = UNREADABLE * len(text) if is_doubtful else text
            self._add(PageWord(left, max(right, left + 0.01), baseline, text, style, order), start)

    def _add(self, word: PageWord, start: int) -> None:
        if self.words and self._characters[start - 1] == " ":
            is_near = abs(word.left - self.words[-1].right) < _PLAIN_SPACE * word.style.size
            if is_near or not word.style.is_level:
                self._mark_narrow_space(start - 1)
        self.words.append(word if word.text.isascii() else word._replace(text=word.text.translate(_PLAIN_LETTERS)))

    def _edges(self, start: int, end: int) -> tuple[float, float, float, float]:
        """Return the left and right of some characters, the baseline of the first, and the foot of the last."""
        raw.FPDFText_GetCharOrigin(self._text, start, self._at_x, self._at_y)
        raw.FPDFText_GetLooseCharBox(self._text, end - 1, self._at_box)
        a, b, c, d, e, f = self._matrix
        x, y, box = self._x.value, self._y.value, self._box
        last_x = box.right if a + b > 0 else box.left
        last_y = box.top if c + d > 0 else box.bottom
        return a * x + c * y + e, a * last_x + c * last_y + e, b * x + d * y + f, b * last_x + d * last_y + f

    def _mark_narrow_space(self, character: int) -> None:
        """Put a space after the last word. PDFium's guess at one counts only where a letter may hang over the gap."""
        word = self.words[-1]
        hangs_over = len(word.text) > 1 and (word.style.italic or word.text[-1] == "f")
        if hangs_over or not raw.FPDFText_IsGenerated(self._text, character):
            self.words[-1] = word._replace(text=word.text + " ")


def _characters(text: Any, count: int) -> str:
    """Return one character for each of PDFium's, so that their positions agree."""
    buffer = (c_ushort * (2 * count + 1))()
    length = raw.FPDFText_GetText(text, 0, count, buffer) - 1
    characters = bytes(buffer)[: 2 * count].decode("utf-16-le", "surrogatepass")
    if not count == length == len(characters):  # it has passed over some, such as those of no known letter
        characters = "".join(chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF)) for at in range(count))
    # Either stands for a hyphen at the end of a line.
    return characters.replace("\x02", "-").replace("\ufffe", "-")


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
