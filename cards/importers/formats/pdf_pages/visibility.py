"""Finds the words that a reader sees, by painting the page with its text and without.

That one test finds text that is invisible, covered, cut off or on a hidden layer.
"""

from collections.abc import Iterator
from math import log
from statistics import median_low
from typing import Any, NamedTuple

from pypdfium2 import raw

from cards.importers.formats.pdf_pages.drawing import PageDrawing
from cards.importers.formats.pdf_pages.objects import PageShape, PageWord

_LONGEST_SIDE = 2000  # pixels; a page of usual size gets one for each point
_CONTRAST = 24  # of 255 greys; ink that is nearer to its background cannot be read
_MOST_TEXTS = 400  # objects; with more, it is quicker to paint the page than to ask about each
_SMALLEST_TYPE = 2.5
_LETTER_HEIGHTS, _SIGN_HEIGHTS = (0.45, 0.2), (0.8, -0.2)  # ems over the baseline, between which ink is looked for
_SCAN_AREA = 0.5  # of the page, in pictures
_SCANNED_CONTRAST = 60  # within a word, which artwork seldom has
_SCANNED_SIZE_STEP = 1.5
_STAMP = 0.2  # of a scan's words may be real text, such as a buyer's name


class SeenWords(NamedTuple):
    """What is left of a page's words."""

    words: list[PageWord]
    has_hidden: bool
    is_scan: bool


def seen_words(page: Any, drawing: PageDrawing) -> SeenWords:
    """Return the words that show. In a scan those are the invisible ones that lie on pictured letters."""
    if not drawing.words or _plainly_shows(drawing):
        return SeenWords(drawing.words, False, False)
    # Pictures take long to paint, so those behind the text wait until a word on one is missed.
    behind = {picture for picture in drawing.objects.pictures if not _words_under(picture, drawing.words)}
    painting = _Painting(page, drawing, behind)
    missed = {word for word in drawing.words if not painting.shows(word)}
    if any(word.lies_in(picture.bounds) for picture in behind for word in missed):
        for text_object in drawing.objects.texts.values():
            raw.FPDFPageObj_SetIsActive(text_object, True)
        painting = _Painting(page, drawing, set())
        missed = {word for word in drawing.words if not painting.shows(word)}
    seen = [word for word in drawing.words if word not in missed] if missed else drawing.words
    width, height = page.get_size()
    areas = [picture.bounds.width * picture.bounds.height for picture in drawing.objects.pictures]
    is_scan = False
    if sum(areas) > _SCAN_AREA * width * height and len(seen) < _STAMP * len(drawing.words):
        pictured = [word for word in drawing.words if word not in missed or painting.pictures(word)]
        if is_scan := len(pictured) * 2 > len(drawing.words):
            seen = _evenly_sized(pictured)
    seen = _without_replaced(seen, drawing.objects.shapes)
    has_hidden = len(seen) < len(drawing.words) and any(word.text[0].isalnum() for word in {*drawing.words} - {*seen})
    return SeenWords(seen, has_hidden, is_scan)


def _plainly_shows(drawing: PageDrawing) -> bool:
    """Say whether all of a page's text is dark, large enough and in the open, so that it need not be painted."""
    if len(drawing.objects.texts) > _MOST_TEXTS:
        return False
    styles = {word.style for word in drawing.words}
    if any(style.size < _SMALLEST_TYPE or style.grey >= 255 - _CONTRAST for style in styles):
        return False
    return all(map(drawing.objects.is_in_the_open, {word.order for word in drawing.words}))


class _Painting:
    def __init__(self, page: Any, drawing: PageDrawing, left_out: set[PageShape]) -> None:
        self.scale = min(1, _LONGEST_SIDE / max(page.get_size()))
        for picture, its_object in drawing.objects.pictures.items():
            raw.FPDFPageObj_SetIsActive(its_object, picture not in left_out)
        whole = page.render(self.scale, grayscale=True)
        for text_object in drawing.objects.texts.values():
            raw.FPDFPageObj_SetIsActive(text_object, False)
        bare = page.render(self.scale, grayscale=True)
        self.whole, self.bare = bytes(whole.buffer), bytes(bare.buffer)
        self.width, self.stride = whole.width, whole.stride

    def shows(self, word: PageWord) -> bool:
        style = word.style
        if style.size < _SMALLEST_TYPE or not style.is_level:
            return style.size >= _SMALLEST_TYPE
        for row in self._rows(word):
            ground = self.bare[row]
            if ground != self.whole[row]:
                return abs(ground[0] - style.grey) > _CONTRAST or abs(ground[-1] - style.grey) > _CONTRAST
        return False

    def pictures(self, word: PageWord) -> bool:
        ground = b"".join(self.bare[row] for row in self._rows(word))
        return bool(ground) and (max(ground) - min(ground) > _SCANNED_CONTRAST or not word.text[0].isalnum())

    def _rows(self, word: PageWord) -> Iterator[slice]:
        """Yield the pixels of a word's middle, which its neighbours do not reach and a tight cover still hides."""
        left, right, baseline, text, style = word[:5]
        inset = (right - left) / 5 if len(text) > 2 else 0
        first, last = int((left + inset) * self.scale), int((right - inset) * self.scale) + 1
        top, bottom = _LETTER_HEIGHTS if text[0].isalnum() else _SIGN_HEIGHTS
        highest = int((baseline - top * style.size) * self.scale)
        lowest = int((baseline - bottom * style.size) * self.scale)
        if highest >= 0 and 0 <= first < self.width:
            for y in range(highest, lowest + 1):
                yield slice(y * self.stride + first, y * self.stride + last)


def _evenly_sized(words: list[PageWord]) -> list[PageWord]:
    """A program that recognises text guesses the size of each line anew."""
    usual = max(median_low(word.style.size for word in words), _SMALLEST_TYPE)
    evened = []
    for word in words:
        steps = round(log(max(word.style.size, 1) / usual, _SCANNED_SIZE_STEP))
        evened.append(word._replace(style=word.style._replace(size=usual * _SCANNED_SIZE_STEP ** max(steps, 0))))
    return evened


def _words_under(cover: PageShape, words: list[PageWord]) -> list[PageWord]:
    bounds = cover.bounds
    return [word for word in words if word.order < cover.order and bounds.top < word.baseline and word.lies_in(bounds)]


def _without_replaced(words: list[PageWord], shapes: list[PageShape]) -> list[PageWord]:
    """Leave out words that were covered and then written over, since the new words' ink passes for theirs."""
    replaced: set[PageWord] = set()
    for cover in shapes:
        bounds = cover.bounds
        if min(bounds.width, bounds.height) > 2 * _SMALLEST_TYPE and (under := _words_under(cover, words)):
            over = [word for word in words if word.order > cover.order and word.style.is_level and word.lies_in(bounds)]
            replaced.update(word for word in under if any(_overlap(word, other) for other in over))
    return [word for word in words if word not in replaced] if replaced else words


def _overlap(word: PageWord, other: PageWord) -> bool:
    is_near = abs(word.baseline - other.baseline) < word.style.size and other.style.size < 2 * word.style.size
    return is_near and word.left < other.right and other.left < word.right
