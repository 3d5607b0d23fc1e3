"""The measures and colours of a sheet's pages. Both painters take every figure from here."""

from functools import lru_cache
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.problems import UsageError
from cards.compose.blocks import Heading, Look, Paragraph, Table
from cards.sheet.dense_blocks import Form
from cards.sheet.pieces import INK, Hold, Listing, SheetPiece, Title, TitleRole
from cards.style.colors import mix, readable, text_on
from cards.style.outlines import Point
from cards.style.sizes import MM
from cards.style.theme import Theme
from cards.typeset.column import LEADING, TINT
from cards.typeset.table_measures import TableStyle

_TEXT_SHARE = 0.9  # of the theme's size for cards: a sheet is read from closer, and holds more
_SMALL_SHARE = 0.85  # of that size too; 8.5 pt by default

# All in ems of the text.
GAPS = {
    "block": 0.28,
    "item": 0.12,
    "heading": 0.4,
    "under-heading": 0.12,
    "title-under-title": 0.45,
    "below-sheet-title": 0.8,
    "opening-note": 0.9,
    "listing-heading": 0.4,
}
LIST_INDENT = 1.0
EFFECT_ICON, EFFECT_ICON_TOP, EFFECT_INDENT = 1.04, 0.07, 1.32
DEEPEST_INDENT = 4
GM_PADDING = (0.4, 0.15)  # across and down
BOX_INSET = 0.5
BOX_FOOT = 0.25
ICON_SIZE, ICON_TOP, ICON_ROOM = 1.05, 0.06, 1.28  # in ems of the title
CONTINUED_GAP = 0.2  # below "Fire (continued)"
ASIDE_GAP = 0.6
LISTING_PAD, LISTING_INDENT, LISTING_NUMBER = 0.08, 0.7, 2.2
TALLEST_PICTURE = 12
TABLE = TableStyle(edge=0.5, gutter=1.0, pad=0.1)
LIST = TableStyle(edge=0, gutter=0.7, pad=0, is_list=True)

# In points: an ornate page has a double frame between its text and its edge.
FRAME_WIDTH, FRAME_PADDING = 3.0, 2.6 * MM
SCREEN_FRAME_PADDING = 1.6 * MM
_AROUND_FRAME = 1 * MM  # of coloured paper, before the printer's blank border
FOOTER_GAP = 1.8 * MM
_USUAL_MARGIN = 9.5 * MM
_OVERHANG = 0.3 * MM  # by which a tall letter may stand out of its line
_CHANGE_BAR = 3.7  # by which the bar that marks a house rule stands out of its column
_LEAST_ROOM = 6  # ems across and down a page


class TitleStyle(NamedTuple):
    """How one role of title is set. Lengths are in ems of the text, and colours are names in `palette`."""

    size: float
    gap: float
    rule: float = 0  # the weight of a line below it
    rule_color: str = "accent"
    padding: tuple[float, float] = (0, 0)  # across and down
    background: str = ""
    edge: str = ""  # a line around it
    color: str = "accent"
    aside_color: str = "muted"


TITLE_EDGE = 0.14
TITLE_RULE_GAP = 0.1


class PageStyle(NamedTuple):
    """The geometry of a sheet's pages, and the size of its text. Lengths are in points."""

    theme: Theme
    language: str
    paper: tuple[float, float]
    left: float
    top: float
    width: float  # of the text
    height: float
    gutter: float
    size: float
    columns: int = 1
    is_screen: bool = False
    blank: Point = (0, 0)  # what the printer cannot reach at the left and right, and at the top and bottom

    @property
    def small(self) -> float:
        """The size of asides, notes and the titles of a table's columns."""
        usual = max(self.theme.smallest, self.theme.largest * _SMALL_SHARE)
        return round(min(self.size, max(usual, self.size - 1)), 2)

    @property
    def footer_size(self) -> float:
        """The size of the footer. It does not grow with the text, since its room is fixed."""
        return self._replace(size=text_size(self.theme)).small

    @property
    def frame(self) -> float:
        """How far an ornate theme's frame stands out from the text."""
        if self.theme.frame != "ornate":
            return 0
        return FRAME_WIDTH + (SCREEN_FRAME_PADDING if self.is_screen else FRAME_PADDING)

    def least_margins(self) -> tuple[float, float, float]:
        """Return the side, top and foot margins of the text that keep all of a page within the printer's reach."""
        across, down = self.blank
        around = self.frame + _AROUND_FRAME if self.frame else _OVERHANG
        below = around if self.is_screen else self.frame + FOOTER_GAP + LEADING * self.footer_size + _OVERHANG
        return across + max(around, _CHANGE_BAR), down + around, down + below

    def folded(self) -> "PageStyle":
        """Return the style of a booklet's left-hand page. At the fold, the printer needs no margin."""
        return self._replace(width=self.paper[0] - self.left - _USUAL_MARGIN)

    def facing(self) -> "PageStyle":
        """Return the style with its left and right margins swapped."""
        return self._replace(left=self.paper[0] - self.left - self.width)

    def span_width(self, span: int, columns: int) -> float:
        """Return the width of so many columns, on a page that has `columns`."""
        return (self.width + self.gutter) * span / columns - self.gutter

    def column_left(self, column: int, columns: int) -> float:
        """Return where a column starts."""
        return (self.width + self.gutter) * column / columns

    def title(self, role: TitleRole) -> TitleStyle:
        """Return the style of one role of title."""
        style = title_styles(self.theme)[role]
        if self.is_screen and role == "sheet":
            return style._replace(size=1.6, rule=0, padding=(style.padding[0], style.padding[1] / 2))
        return style

    def table(self, table: Table) -> TableStyle:
        """Return the style of a table. In a box, its stripes reach the box's edges."""
        style = LIST if table.field == Form.OUTCOMES else TABLE
        return style._replace(edge=BOX_INSET) if self.is_screen else style

    def gap_above(self, piece: SheetPiece) -> float:
        """Return the space above a piece that does not start a column."""
        block = piece.block
        name = gap_name(piece)
        if name:
            return GAPS[name] * self.size
        return self.title(block.role).gap * self.size if isinstance(block, Title) else 0.0


def page_style(theme: Theme, language: str, paper: Point, is_screen: bool, blank: Point = (0, 0)) -> PageStyle:
    """Return the style of pages of this size in points, with the theme's usual text in one column."""
    edge, foot, gutter = (6.5 * MM, 6.5 * MM, 3.5 * MM) if is_screen else (_USUAL_MARGIN, 13 * MM, 5.5 * MM)
    style = PageStyle(theme, language, paper, 0, 0, *paper, gutter, text_size(theme), 1, is_screen, blank)
    side, top, foot = map(max, (edge, edge, foot), style.least_margins())
    width, height = paper[0] - 2 * side, paper[1] - top - foot
    if min(width, height) < _LEAST_ROOM * style.size:
        raise UsageError(
            f"Pages of {paper[0] / MM:.0f} × {paper[1] / MM:.0f} mm have no room for text within their margins. "
            + advice("Choose a larger --paper, or a smaller --margin.", "Choose larger paper, or a smaller margin.")
        )
    return style._replace(left=side, top=top, width=width, height=height)


def text_size(theme: Theme) -> float:
    """Return the usual size of a sheet's text."""
    return max(theme.smallest, round(theme.largest * _TEXT_SHARE, 2))


def gap_name(piece: SheetPiece) -> str:
    """Return which of `GAPS` is above a piece. It is none for a title with its own gap, or for no gap."""
    block = piece.block
    is_held = piece.hold == Hold.HEADING
    if isinstance(block, Title):
        return "title-under-title" if is_held else ""
    if isinstance(block, Listing):
        return "listing-heading" if block.is_heading or is_held else ""
    if is_held:
        return "under-heading"
    if isinstance(block, Paragraph) and block.tone == "note" and piece.look == INK:
        return "opening-note"
    if isinstance(block, Heading):
        return "heading"
    return "item" if isinstance(block, Paragraph) and (block.depth or block.bullet) else "block"


@lru_cache(maxsize=8)
def title_styles(theme: Theme) -> dict[TitleRole, TitleStyle]:
    """Return the style of each role of title in a theme."""
    weight = 0.5 if theme.monochrome else 1
    entry = TitleStyle(1.25, 0.85)
    chapter = TitleStyle(1.5, 1.2, rule=0.1 * weight)
    part = TitleStyle(1.9, 1.7, rule=0.25 * weight)
    sheet = TitleStyle(2.3, 0, rule=0.2 * weight)
    box = TitleStyle(1.17, 0.7, padding=(BOX_INSET, 0.16), background="fill", color="on-fill", aside_color="on-fill")
    if theme.monochrome:
        box = TitleStyle(1.17, 0.7, rule=0.06, padding=(BOX_INSET, 0.12))
    if theme.frame == "ornate":
        plate = TitleStyle(2.0, 0, 0, "", (0.9, 0.35), "border", "metal", "on-border", "metal-on-border")
        sheet = plate
        part = plate._replace(size=1.6, gap=part.gap, padding=(0.9, 0.2))
        chapter = chapter._replace(rule=0.16)
        entry = entry._replace(rule=0.05, rule_color="metal")
    continued = TitleStyle(1, 0)
    roles = {"sheet": sheet, "part": part, "chapter": chapter, "topic": chapter, "entry": entry, "box": box}
    return {**roles, "continued": continued}  # type: ignore[dict-item]


@lru_cache(maxsize=512)
def palette(theme: Theme, look: Look) -> dict[str, str]:
    """Return the colours of one kind of rule, by the names of their CSS variables."""
    fill = theme.ink if look == INK else theme.color(look)
    tint = theme.paper if theme.monochrome else mix(theme.paper, fill, TINT)
    darkest_tint = theme.paper if theme.monochrome else mix(theme.paper, theme.ink, TINT)
    return {
        "fill": fill,
        "tint": tint,
        "accent": readable(fill, mix(theme.paper, fill, 0.16)),
        "on-fill": text_on(fill),
        "ink": theme.ink,
        "paper": theme.paper,
        "muted": readable(theme.muted, darkest_tint),
        "change": readable(theme.change, darkest_tint),
        "hairline": mix(theme.paper, theme.ink, 0.3),
        "border": theme.border,
        "metal": theme.metal,
        "on-border": readable(theme.paper, theme.border),
        "metal-on-border": readable(theme.metal, theme.border),
    }
