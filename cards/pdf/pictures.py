"""Draws pictures on a ReportLab canvas. An SVG stays a vector drawing."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.lib.utils import ImageReader

from cards.base.problems import Place, fault
from cards.load.files import shown
from cards.style.fonts.families import house_family
from cards.style.pictures import load_picture


@cache
def drawing_font() -> str:
    """The name of the font that sets any text within an SVG."""
    from reportlab.pdfbase import pdfmetrics, ttfonts

    pdfmetrics.registerFont(ttfonts.TTFont("rulecards", house_family().regular.path))
    return "rulecards"


def draw_bitmap(canvas: Any, data: bytes, side: float) -> None:
    """Draw a PNG or JPEG, stretched over a square at the origin."""
    canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, side, side, mask="auto")


def try_picture(path: str) -> None:
    """Draw a picture file on a page that is thrown away. Raises RulesError if it cannot be drawn."""
    from reportlab.pdfgen.canvas import Canvas

    draw_picture(Canvas(BytesIO()), path, 1)


def draw_picture(canvas: Any, path: str, side: float, color: str = "") -> None:
    """Draw a picture file, stretched over a square at the origin."""
    art = load_picture(path, color)
    if art.kind != "svg+xml":
        draw_bitmap(canvas, art.data, side)
        return
    import logging

    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    try:
        drawing: Any = svg2rlg(BytesIO(art.data))
        canvas.scale(side / drawing.width, side / drawing.height)
        renderPDF.draw(drawing, canvas, 0, 0)
    except Exception as error:  # svglib lets through whatever a strange file provokes
        message = 'This SVG cannot be drawn. Save it again as "plain SVG", or as a PNG.'
        raise fault(Place(shown(Path(path))), message) from error
