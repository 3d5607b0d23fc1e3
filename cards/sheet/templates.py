"""Renders blocks as HTML, through the Jinja templates in layouts/templates."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from cards.compose.blocks import Block, Boxes, Cell, Line, Look, Span, Symbol
from cards.load.files import LAYOUTS
from cards.sheet import page_style
from cards.sheet.dense_blocks import CaptionText, FigureText, Form, RunInHeading
from cards.sheet.links import PageReference
from cards.sheet.pieces import INK, Title
from cards.style.fonts.font_file import open_font
from cards.style.icons import is_picture
from cards.style.outlines import path_data
from cards.style.pictures import load_picture
from cards.style.symbols import symbol_svg
from cards.style.theme import Theme
from cards.typeset import column, tables
from cards.typeset.clocks import clock_strips
from cards.typeset.primitives import TextRun, Typeface, VectorShape
from cards.typeset.shading import Shade, heat_shade
from cards.typeset.shaping import text_width
from cards.typeset.svg import Drawing, is_bold
from cards.typeset.table_measures import TableColumn

TEMPLATES = LAYOUTS / "templates"
_LONGEST_WHOLE = 24  # letters; dice longer than this may break after all, as no column could hold them
# Invisible characters that only get in the way. Joiners stay, for Persian and for emoji.
_DROPPED = re.compile("[\u00ad\u200b\u2060\ufeff]")
_CLOCK_ROOM = 20  # ems; wide enough not to shrink it
_SPACES = re.compile("[ \t]{2,}|\t")
_SPAN_CLASSES = {RunInHeading: "heading", FigureText: "figure", CaptionText: "caption", PageReference: "page-reference"}


class HtmlTheme:
    """What the templates ask of a theme. `address` takes a picture's bytes and media type, and gives its URL."""

    def __init__(self, theme: Theme, address: Callable[[bytes, str], str]) -> None:
        self.theme = theme
        self.address = address
        self.styles: dict[str, str] = {}  # the CSS declarations met so far, each with the name of its class
        self.drawn: dict[str, tuple[Symbol, str]] = {}  # our own symbols and their colours, by URL
        self.symbol = cache(self._symbol)

    def colors(self, look: Look) -> dict[str, str]:
        """Return a look's colours by name."""
        return page_style.palette(self.theme, look)

    def styled(self, declarations: str) -> str:
        """Return a CSS class that has these declarations.

        It stands for a `style` attribute. WeasyPrint computes one style for all like elements, but not for any that
        has the attribute or lies inside one that has.
        """
        return self.styles.setdefault(str(declarations), f"style-{len(self.styles)}")

    def classes(self, look: Look) -> str:
        """Return the CSS classes of a look."""
        colors = self.colors(look)
        classes = self.styled("; ".join(f"--{name}: {colors[name]}" for name in ("fill", "tint", "accent")))
        kind = re.sub(r"[\W_]+", "-", look.kind.lower())
        return f"{classes} kind-{kind}" if kind else classes

    def icon_class(self, icon: str, color: str, side: float) -> str:
        """Return the CSS class that gives a title or an effect its icon, within a square of `side` ems."""
        aspect = self.aspect(icon) if is_picture(icon) else 1
        size = f"{side * min(1, aspect):.3f}em {side * min(1, 1 / aspect):.3f}em"
        return self.styled(f"background-image: url({self.symbol(Symbol('', icon), color)}); background-size: {size}")

    def title_word_spacing(self) -> float:
        """Return by how many ems the typesetter widens the title font's space."""
        file = self.theme.title_font.bold
        font = open_font(file)
        return round(text_width(Typeface(file), " ") - font.width(font.glyph(" ")), 3)

    def shade(self, cell: Cell, look: Look) -> Shade | None:
        """Return the shade of a cell that has heat."""
        return None if cell.shade is None else heat_shade(self.theme, self.colors(look)["fill"], cell.shade)

    def picture(self, path: str, color: str = "") -> str:
        """Return the URL of a user's picture. One of a single colour takes `color`."""
        art = load_picture(path, color)
        return self.address(art.data, f"image/{art.kind}")

    def aspect(self, path: str) -> float:
        """Return a picture's width divided by its height."""
        return load_picture(path).aspect

    def clock(self, segments: int, look: Look, size: float) -> tuple[str, float]:
        """Return the URL of a clock among text of `size` points, and its diameter in ems."""
        width = _CLOCK_ROOM * size
        (strip,) = clock_strips(segments, column.Column(self.theme, self.colors(look)["fill"], width, size))
        paths = []
        for shape in strip.marks:
            assert isinstance(shape, VectorShape)
            stroke = f'stroke="{shape.edge}" stroke-width="{shape.edge_width}"'
            paths.append(f'<path d="{path_data(shape.outline)}" fill="none" {stroke}/>')
        box = f'viewBox="{(width - strip.height) / 2} 0 {strip.height} {strip.height}"'
        return self._svg(f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{"".join(paths)}</svg>'), strip.height / size

    def shapes(self, drawing: Drawing) -> str:
        """Return the URL of a plot's drawing without its text."""
        return self._svg(drawing._replace(texts=(), description="").svg())

    def placed(self, run: TextRun) -> str:
        """Return the CSS class that sets one text of a drawing in its place."""
        place = f"left: {run.x:.2f}pt; top: {run.y - column.BASELINE * run.size:.2f}pt"
        weight = "bold" if is_bold(run) else "normal"
        return self.styled(f"{place}; font-size: {run.size:.2f}pt; font-weight: {weight}; color: {run.color}")

    def _symbol(self, symbol: Symbol, color: str) -> str:
        if is_picture(symbol.icon):
            return self.picture(symbol.icon, symbol.color or color)
        symbol = self.theme.symbol(symbol)
        url = self._svg(symbol_svg(symbol, color))
        self.drawn[url] = symbol, color
        return url

    def _svg(self, drawing: str) -> str:
        return self.address(drawing.encode(), "image/svg+xml")


def render(template: str, **values: Any) -> str:
    """Return a template filled in. All text is escaped."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        text=_text,
        sort_of=lambda block: type(block).__name__.lower(),
        block_class=_block_class,
        span_classes=_span_classes,
        tiles=_tiles,
        shares=_shares,
    )
    environment.globals.update(
        ink=INK,
        Form=Form,
        Title=Title,
        measures=page_style,
        tables=tables,
        leading=column.LEADING,
    )
    return environment


def _block_class(block: Block) -> str:
    if isinstance(block.field, Form):
        return block.field
    return "clock" if isinstance(block, Boxes) else type(block).__name__.lower()


def _span_classes(span: Span) -> str:
    flags = {
        _SPAN_CLASSES.get(type(span), ""): True,
        "bold": span.bold,
        "italic": span.italic,
        "quiet": span.quiet,
        "whole": span.whole and len(span.text) <= _LONGEST_WHOLE,
    }
    return " ".join(name for name, is_set in flags.items() if name and is_set)


def _tiles(line: Line) -> Iterator[tuple[bool, Line]]:
    """Divide a line into key figures with their captions, and what stands between them."""
    for is_tile, spans in groupby(line, key=lambda span: isinstance(span, FigureText | CaptionText)):
        yield is_tile, tuple(spans)


def _shares(places: Sequence[TableColumn]) -> list[float]:
    """Return each column's share of its table. Cells meet in the middle of the gutter."""
    middles = [(left.left + left.width + right.left) / 2 for left, right in pairwise(places)]
    width = places[-1].left + places[-1].width + places[0].left
    return [(end - start) / width for start, end in pairwise([0, *middles, width])]


@pass_context
def _text(context: Context, text: str) -> Markup:
    """Escape a text. Lines that the typesetter broke stay newlines, which WeasyPrint sets quicker than `<br>`."""
    if not text.isascii():
        # Pango takes an emoji from a system font of its own choosing, unless it is marked as text.
        text = "".join(f"{letter}\ufe0e" if _is_emoji(letter) else letter for letter in _DROPPED.sub("", text))
    if context.get("lines_are_broken"):
        return escape(_SPACES.sub(" ", text))
    return escape(text).replace("\n", Markup("<br>"))


def _is_emoji(letter: str) -> bool:
    return unicodedata.category(letter) == "So" and unicodedata.east_asian_width(letter) == "W"
