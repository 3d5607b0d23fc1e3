"""Paints primitives into a PDF, through ReportLab. The same primitives always give the same bytes."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from io import BytesIO
from itertools import groupby

from cards.pdf.operators import box_path, painted, path
from cards.pdf.pictures import draw_bitmap, draw_picture
from cards.pdf.reportlab_internals import ExtendedCanvas
from cards.pdf.text import PlacedRun, TextWriter
from cards.style.icons import BOX
from cards.style.outlines import Outline
from cards.style.pictures import load_picture
from cards.style.symbols import EDGE_WIDTH, symbol_shapes
from cards.typeset.primitives import (
    Anchor,
    Group,
    Icon,
    Image,
    Link,
    Primitive,
    Rectangle,
    Shared,
    Shifted,
    TextLines,
    TextRun,
    VectorShape,
)

# The newest feature that we use is the print dialog's "Duplex". Its "PrintScaling" is from 1.6, and transparency 1.4.
_PDF_VERSION = (1, 7)
_LARGEST_PAGE = 4000  # points: the bounds of a form that may hold anything
_PICTURE_SIDE = 100  # a picture is stored as a square this large, and stretched where it is used


class Document:
    """A PDF being written. Call `start_page`, `paint` and at last `finish`.

    Links are made only to the names in `anchors`.
    """

    def __init__(self, title: str, language: str = "", anchors: Container[str] = ()) -> None:
        self._canvas = ExtendedCanvas(
            BytesIO(), invariant=1, pageCompression=1, lang=language or None, pdfVersion=_PDF_VERSION
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("rulecards")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self.anchors = anchors
        self.pages = 0
        self._height = 0.0
        self._text = TextWriter()
        self._forms: dict[object, str] = {}

    def set_duplex(self, mode: str) -> None:
        """Preset the print dialog: "Simplex", "DuplexFlipLongEdge" or "DuplexFlipShortEdge"."""
        self._canvas.setViewerPreference("Duplex", mode)

    def add_bookmark(self, title: str, anchor: str, level: int) -> None:
        """Add an entry to the PDF's outline. The top level is 0."""
        self._canvas.addOutlineEntry(title, anchor, level)

    def start_page(self, width: float, height: float, bleed: float | None = None) -> None:
        """Begin a page. With `bleed`, the page records that it is cut so far inside its edges."""
        if self.pages:
            self._canvas.end_page()
        if bleed is not None:
            self._canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
            self._canvas.setBleedBox((0, 0, width, height))
        self._canvas.setPageSize((width, height))
        self.pages += 1
        self._height = height

    def paint(
        self, marks: Iterable[Primitive], x: float = 0, y: float = 0, turned: bool = False, clip: Outline = ()
    ) -> None:
        """Draw primitives whose origin is at `x`, `y` from the page's top left, `turned` about it by 180°."""
        self._group(Group(x, y, tuple(marks), angle=180 if turned else 0, clip=clip), 0, -self._height)

    def finish(self) -> bytes:
        """The finished PDF."""
        self._canvas.end_page()
        self._text.embed_fonts(self._canvas)
        return bytes(self._canvas.getpdfdata())

    def _group(self, group: Group, x: float, y: float) -> None:
        canvas = self._canvas
        if group == Group(group.x, group.y, group.marks):  # only moved, as most cards are
            self._draw(group.marks, x + group.x, y + group.y)
            return
        canvas.saveState()
        canvas.translate(x + group.x, -y - group.y)
        if group.angle:
            canvas.rotate(-group.angle)
        if group.scale != 1:
            canvas.scale(group.scale, group.scale)
        if group.clip:
            canvas.addLiteral(f"{path(group.clip)} W n")
        if group.opacity < 1:
            canvas.setFillAlpha(group.opacity)
            canvas.setStrokeAlpha(group.opacity)
        self._draw(group.marks)
        canvas.restoreState()

    def _draw(self, marks: Iterable[Primitive], left: float = 0, top: float = 0) -> None:
        """Draw the shapes, then the text above them. Their origin is at `left`, `top`."""
        runs = _Runs()
        self._shapes(marks, left, top, runs)
        if not runs:
            return
        code, emoji = self._text.write(runs.in_reading_order())
        self._canvas.addLiteral(code)
        for bitmap, x, y, size in emoji:
            draw = partial(draw_bitmap, self._canvas, bitmap.png, _PICTURE_SIDE)
            left, foot = x + bitmap.left * size, y - bitmap.bottom * size
            self._picture(bitmap.png, draw, left, foot, bitmap.width * size, bitmap.height * size)

    def _shapes(self, marks: Iterable[Primitive], x: float, y: float, runs: "_Runs") -> None:
        """Draw all but the text, which is put in `runs`. The origin is at `x`, `y`."""
        canvas = self._canvas
        for mark in marks:
            if type(mark) is TextRun or type(mark) is TextLines:
                runs.append((x, y, mark))
            elif type(mark) is Shifted:
                start = len(runs)
                self._shapes(mark.marks, x + mark.x, y + mark.y, runs)
                if mark.cell:
                    runs.cells.update(dict.fromkeys(range(start, len(runs)), mark.cell))
            elif type(mark) is Rectangle:
                traced = box_path(x + mark.x, y + mark.y, mark.width, mark.height, mark.radius)
                canvas.addLiteral(painted(traced, mark))
            elif type(mark) is VectorShape:
                canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {-y:.2f} cm {painted(path(mark.outline), mark)} Q")
            elif type(mark) is Shared:
                self._place(self._form(mark.name, partial(self._draw, mark.marks), _LARGEST_PAGE), x, y, 1, 1)
            elif type(mark) is Icon:
                form = self._form((mark.symbol, mark.color), partial(self._draw_icon, mark), 2 * BOX)
                self._place(form, x + mark.x, y + mark.y, mark.side / BOX, mark.side / BOX)
            elif type(mark) is Group:
                self._group(mark, x, y)
            elif type(mark) is Image:
                self._image(mark, x + mark.x, y + mark.y)
            elif type(mark) is Link and mark.target in self.anchors:
                left, top = x + mark.x, -y - mark.y
                canvas.linkRect("", mark.target, (left, top - mark.height, left + mark.width, top), relative=1)
            elif type(mark) is Anchor and mark.name in self.anchors:
                canvas.bookmarkHorizontal(mark.name, x, -y - mark.y)

    def _draw_icon(self, icon: Icon) -> None:
        shapes = symbol_shapes(icon.symbol, icon.color)
        self._draw(
            [VectorShape(shape.outline, shape.fill, shape.edge, EDGE_WIDTH) for shape in shapes if shape.outline]
        )

    def _image(self, image: Image, x: float, y: float) -> None:
        art = load_picture(image.path, image.color)
        widths = (image.width, image.height * art.aspect)
        width = max(widths) if image.fills else min(widths)
        height = width / art.aspect
        left, foot = x + (image.width - width) / 2, y + (image.height + height) / 2
        self._canvas.addLiteral(f"q {box_path(x, y, image.width, image.height)} W n")
        draw = partial(draw_picture, self._canvas, image.path, _PICTURE_SIDE, image.color)
        self._picture(art.data, draw, left, foot, width, height)
        self._canvas.addLiteral("Q")

    def _picture(
        self, data: bytes, draw: Callable[[], None], left: float, foot: float, width: float, height: float
    ) -> None:
        self._place(self._form(data, draw, _PICTURE_SIDE), left, foot, width / _PICTURE_SIDE, height / _PICTURE_SIDE)

    def _form(self, key: object, draw: Callable[[], None], reach: float) -> str:
        """The name of the form for `key`, which `draw` fills the first time. It is cut off at `reach`."""
        if key not in self._forms:
            self._forms[key] = f"F{len(self._forms)}"
            # ReportLab sets a page's links and code aside for a form only if the page has some code.
            self._canvas.addLiteral("")
            self._canvas.beginForm(self._forms[key], -reach, -reach, reach, reach)
            draw()
            self._canvas.end_form()
        return self._forms[key]

    def _place(self, form: str, x: float, y: float, x_scale: float, y_scale: float) -> None:
        self._canvas.addLiteral(f"q {x_scale:.4f} 0 0 {y_scale:.4f} {x:.2f} {-y:.2f} cm")
        self._canvas.doForm(form)
        self._canvas.addLiteral("Q")


class _Runs(list[PlacedRun]):
    """Text as it was laid out, which in a table is line by line."""

    def __init__(self) -> None:
        self.cells: dict[int, tuple[int, int]] = {}  # the row and column of each run that is in a table

    def in_reading_order(self) -> list[PlacedRun]:
        """Cell by cell, so that a sentence can be searched for, copied or read aloud."""
        if not self.cells:
            return self
        outside_tables = (-1, 0)
        places = [(*self.cells.get(at, outside_tables), at) for at in range(len(self))]
        ordered = []
        for _, row in groupby(places, key=lambda place: place[0]):
            ordered += [self[at] for _, _, at in sorted(row)]
        return ordered
