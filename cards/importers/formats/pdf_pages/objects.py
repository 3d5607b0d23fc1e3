"""Asks PDFium for the objects that a page draws, and knows which texts nothing can hide."""

from ctypes import c_float, c_uint, c_ulong, c_ushort, pointer
from math import dist
from typing import Any, NamedTuple

from pypdfium2 import PdfMatrix, raw

from cards.importers.formats.pdf_pages.styles import TypeStyle
from cards.style.layouts import Box

THICKEST_RULE = 2.5  # points
_DOUBLED = 1.5  # points
_MOST_COVERS = 50  # with more, it is quicker to paint the page than to compare each with each text
_LAYER = [*map(ord, "OC"), 0]  # the name of the mark for what may be switched off


class PageWord(NamedTuple):
    """A word, a part of one, or a phrase of evenly spaced words."""

    left: float
    right: float
    baseline: float
    text: str
    style: TypeStyle
    order: int  # its turn in the painting of the page
    space: float = 0  # between the words of a phrase
    ends: tuple[float, ...] = ()  # of a phrase's first two words

    def lies_in(self, bounds: Box) -> bool:
        """Say whether its middle lies inside, and not on an edge."""
        is_level_with = bounds.top < self.baseline - self.style.size / 3 < bounds.bottom
        return is_level_with and bounds.left < (self.left + self.right) / 2 < bounds.right


class PageShape(NamedTuple):
    """A path or a picture."""

    bounds: Box
    order: int
    is_picture: bool


class PageObjects:
    """A page's texts, shapes and pictures. `matrix` leads from the page's own space to ours."""

    def __init__(self, page: Any, matrix: Any) -> None:
        self.shapes: list[PageShape] = []
        self.texts: dict[int, Any] = {}  # by their order
        self.pictures: dict[PageShape, Any] = {}
        self.orders: dict[bytes, int] = {}  # by the address of each object
        self._matrix = matrix
        self._paper = page.get_bbox()
        self._sides = [c_float() for _ in range(4)]
        self._at_sides = list(map(pointer, self._sides))
        self._bounds: dict[int, list[float]] = {}
        self._covers: list[list[float]] = []  # the bounds of what may hide a text
        self._in_the_open: dict[int, bool] = {}
        self._in_forms: set[int] = set()
        self._add([raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))])
        self._covers += _annotated_areas(page)

    def is_doubled(self, order: int) -> bool:
        """Say whether a text is drawn again right away, to fake bold. PDFium gives its characters only once."""
        if order not in self.texts or order + 1 not in self.texts:
            return False
        return dist(self._text_bounds(order), self._text_bounds(order + 1)) < _DOUBLED

    def is_in_the_open(self, order: int) -> bool:
        """Say whether a text is painted in the ordinary way, on the paper, and clear of all that could hide it."""
        if order not in self.texts or order in self._in_forms or len(self._covers) > _MOST_COVERS:
            return False
        if order not in self._in_the_open:
            self._in_the_open[order] = self._is_clear(*self._text_bounds(order)) and _is_ordinary(self.texts[order])
        return self._in_the_open[order]

    def _is_clear(self, left: float, bottom: float, right: float, top: float) -> bool:
        for cover in self._covers:
            if left < cover[2] and cover[0] < right and bottom < cover[3] and cover[1] < top:
                return False
        paper = self._paper
        return bool(paper[0] < left < right < paper[2] and paper[1] < bottom < top < paper[3])

    def _add(self, objects: list[Any], forms: tuple[Any, ...] = ()) -> None:
        """`forms` has the matrix of each form that the objects lie in, from the inmost."""
        for each in objects:
            order = self.orders[bytes(each)] = len(self.orders)
            kind = raw.FPDFPageObj_GetType(each)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.texts[order] = each
                if forms:
                    self._in_forms.add(order)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                matrix = raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(each, matrix)
                inner = [raw.FPDFFormObj_GetObject(each, at) for at in range(raw.FPDFFormObj_CountObjects(each))]
                self._add(inner, (PdfMatrix.from_raw(matrix), *forms))
            else:
                self._add_shape(each, order, kind == raw.FPDF_PAGEOBJ_IMAGE, forms)

    def _add_shape(self, drawn: Any, order: int, is_picture: bool, forms: tuple[Any, ...]) -> None:
        bounds = self._bounds_of(drawn)
        for matrix in forms:
            bounds = matrix.on_rect(*bounds)
        shape = PageShape(Box(*self._matrix.on_rect(*bounds)), order, is_picture)
        self.shapes.append(shape)
        if is_picture:
            self.pictures[shape] = drawn
        is_paper = not self.texts and (is_picture or _is_white_fill(drawn))
        if min(shape.bounds.width, shape.bounds.height) > THICKEST_RULE and not is_paper:
            self._covers.append(bounds)

    def _text_bounds(self, order: int) -> list[float]:
        if order not in self._bounds:
            self._bounds[order] = self._bounds_of(self.texts[order])
        return self._bounds[order]

    def _bounds_of(self, drawn: Any) -> list[float]:
        raw.FPDFPageObj_GetBounds(drawn, *self._at_sides)
        return [side.value for side in self._sides]


def _is_white_fill(drawn: Any) -> bool:
    color = [c_uint() for _ in "rgba"]
    raw.FPDFPageObj_GetFillColor(drawn, *color)
    return all(part.value == 255 for part in color)


def _is_ordinary(text: Any) -> bool:
    """Say whether a text is filled with solid ink, with no clipping and on no layer."""
    if raw.FPDFTextObj_GetTextRenderMode(text) != raw.FPDF_TEXTRENDERMODE_FILL or raw.FPDFPageObj_HasTransparency(text):
        return False
    for position in range(raw.FPDFPageObj_CountMarks(text)):
        name = (c_ushort * len(_LAYER))()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(text, position), name, 2 * len(name), c_ulong())
        if list(name) == _LAYER:
            return False
    return bool(raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(text)) < 0)


def _annotated_areas(page: Any) -> list[list[float]]:
    """Return the bounds of what was drawn over the page in a viewer."""
    areas = []
    for position in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, box = raw.FPDFPage_GetAnnot(page, position), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, box)
        raw.FPDFPage_CloseAnnot(annotation)
        (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
        areas.append([left, bottom, right, top])
    return areas
