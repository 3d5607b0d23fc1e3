"""Finds the words that a reader sees, by painting the page with its text and without.

That one test finds text that is invisible, covered, cut off or on a hidden layer.
"""

from typing import Any, NamedTuple

from pypdfium2 import raw

from cards.importers.formats.pdf_pages.drawing import PageDrawing, PageShape, PageWord

_LONGEST_SIDE = 2000  # pixels; a page of usual size gets one for each point
_CONTRAST = 24  # of 255 greys; ink that is nearer to its background cannot be read
_SMALLEST_TYPE = 2.5
_SCAN_AREA = 0.5  # of the page, in one picture
_STAMP = 0.2  # of a scan's words may be real text, such as a buyer's name


class SeenWords(NamedTuple):
    """What is left of a page's words."""

    words: list[PageWord]
    has_hidden: bool
    is_scan: bool


def seen_words(page: Any, drawing: PageDrawing) -> SeenWords:
    """Return the words that show. In a scan those are the invisible ones that lie on pictured letters."""
    if not drawing.words:
        return SeenWords([], False, False)
    painting = _Painting(page, drawing)
    seen = [word for word in drawing.words if painting.shows(word)]
    width, height = page.get_size()
    areas = [each.width * each.height for each in drawing.shapes if each.is_picture]
    is_scan = False
    if sum(areas) > _SCAN_AREA * width * height and len(seen) < _STAMP * len(drawing.words):
        pictured = [word for word in drawing.words if painting.pictures(word)]
        if is_scan := len(pictured) * 2 > len(drawing.words):
            seen = pictured
    seen = _without_replaced(seen, drawing.shapes)
    letters = (sum(word.text[0].isalnum() for word in words) for words in (seen, drawing.words))
    return SeenWords(seen, next(letters) < next(letters), is_scan)


class _Painting:
    def __init__(self, page: Any, drawing: PageDrawing) -> None:
        self.scale = min(1, _LONGEST_SIDE / max(page.get_size()))
        whole = page.render(self.scale, grayscale=True)
        for text_object in drawing.text_objects:
            raw.FPDFPageObj_SetIsActive(text_object, False)
        bare = page.render(self.scale, grayscale=True)
        self.whole, self.bare = bytes(whole.buffer), bytes(bare.buffer)
        self.width, self.height, self.stride = whole.width, whole.height, whole.stride

    def shows(self, word: PageWord) -> bool:
        if word.style.size < _SMALLEST_TYPE:
            return False
        if not word.style.is_level:
            return True
        for row in self._rows(word):
            ground = self.bare[row]
            if ground != self.whole[row]:
                return word.style.grey - min(ground) > _CONTRAST or max(ground) - word.style.grey > _CONTRAST
        return False

    def pictures(self, word: PageWord) -> bool:
        ground = b"".join(self.bare[row] for row in self._rows(word))
        return bool(ground) and (max(ground) - min(ground) > _CONTRAST or not word.text[0].isalnum())

    def _rows(self, word: PageWord) -> list[slice]:
        """Return the pixels of a word's middle, which its neighbours do not reach and a tight cover still hides."""
        is_long = len(word.text) > 2
        inset = (word.right - word.left) / 5 if is_long else 0
        left = max(int((word.left + inset) * self.scale), 0)
        right = min(int((word.right - inset) * self.scale) + 1, self.width)
        above, below = (0.45, -0.2) if word.text[0].isalnum() else (0.8, 0.2)
        top = max(int((word.baseline - above * word.style.size) * self.scale), 0)
        bottom = min(int((word.baseline + below * word.style.size) * self.scale) + 1, self.height)
        starts = range(top * self.stride, bottom * self.stride, self.stride) if left < right else ()
        return [slice(start + left, start + right) for start in starts]


def _without_replaced(words: list[PageWord], shapes: list[PageShape]) -> list[PageWord]:
    """Leave out words that were covered and then written over, since the new words' ink passes for theirs."""
    first = min((word.order for word in words), default=0)
    replaced = set()
    for cover in shapes:
        if cover.order < first or min(cover.width, cover.height) < 2 * _SMALLEST_TYPE:
            continue
        inside = [word for word in words if cover.top < word.baseline < cover.bottom + 9 and cover.holds(word)]
        later = [word for word in inside if word.order > cover.order and word.style.is_level]
        for word in inside:
            if word.order < cover.order and any(_overlap(word, other) for other in later):
                replaced.add(word)
    return [word for word in words if word not in replaced] if replaced else words


def _overlap(word: PageWord, other: PageWord) -> bool:
    is_near = abs(word.baseline - other.baseline) < word.style.size and other.style.size < 2 * word.style.size
    return is_near and word.left < other.right and other.left < word.right
