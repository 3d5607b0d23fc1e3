"""Card layouts as plain values: regions of a card, each bound to a field of the rule."""

from typing import NamedTuple

from cards.base.problems import NOWHERE, Place
from cards.style.fonts.families import Family

STANDARD = "standard"  # the layout of a rule that picks none

# Fields that are a line of text.
LINE_FIELDS = ("name", "subtitle", "kind", "source", "revision", "summary")
PICTURE_FIELDS = ("icon", "kind-icon", "art")
# Fields that are blocks. "facts.NAME" and "sections.NAME" are one item of such a field.
BLOCK_FIELDS = ("text", "facts", "sections", "effects", "ends", "footnotes", "gm")
FIELDS = (*LINE_FIELDS, *PICTURE_FIELDS, *BLOCK_FIELDS, "footer", "body")
# Colours that depend on the rule's kind or on the theme.
KIND_COLORS = ("kind", "tint", "shade")
THEME_COLORS = ("ink", "paper", "muted", "metal")

Size = tuple[float, float]


class Box(NamedTuple):
    """A rectangle by its four edges, measured from the top left of its card or page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """The distance from left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """The distance from top to bottom."""
        return self.bottom - self.top

    @property
    def center(self) -> tuple[float, float]:
        """The x and y of its middle."""
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The box with each edge moved inwards."""
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def holds(self, x: float, y: float) -> bool:
        """Whether a point lies in it."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Region(NamedTuple):
    """One region, with the keys of docs/layouts.md. Lengths are in mm. What is unsaid is empty or None.

    A colour is "#rrggbb" or a word such as "kind". A picture is an absolute path.
    """

    place: Place = NOWHERE
    box: Box = Box(0, 0, 0, 0)
    drawn_for: Size | None = None  # the card on which `box` was measured, if its layout has a size
    id: str = ""
    show: tuple[str, ...] = ()
    otherwise: str = ""
    words: str = ""
    fill: str = ""
    border: str = ""
    border_width: float = 0.3
    shape: str = "rectangle"
    frame: str = ""
    font: Family | str = ""  # or "text", or "title"
    size: float = 0
    color: str = ""
    bold: bool | None = None
    italic: bool = False
    capitals: bool = False
    align: str = ""
    valign: str = ""
    padding: tuple[float, ...] = ()  # left, top, right, bottom
    fit: str = "cover"
    icon: str = ""
    label: bool | None = None
    grow: bool = False
    compact: bool = False
    spare: str = "spacing"

    @property
    def field(self) -> str:
        """The field that it shows, or the first of them."""
        return self.show[0] if self.show else ""

    @property
    def shows_blocks(self) -> bool:
        """Whether it holds running text, tiles or tables, and not one line or a picture."""
        is_one_fact = len(self.show) == 1 and self.field.startswith("facts.")
        return self.field.partition(".")[0] in (*BLOCK_FIELDS, "body") and not is_one_fact

    @property
    def title(self) -> str:
        """What messages and guides call it."""
        return self.id or ", ".join(self.show) or self.words or self.frame or self.icon or self.shape


class Side(NamedTuple):
    """The front or the back of a layout."""

    background: str = ""
    regions: tuple[Region, ...] = ()

    @property
    def fields(self) -> set[str]:
        """Every field that a region shows, or may fall back on."""
        named = (field for region in self.regions for field in (*region.show, region.otherwise))
        return set(filter(None, named))

    @property
    def has_body(self) -> bool:
        """Whether a region takes all that the others do not show."""
        return any(region.field == "body" for region in self.regions)


class CardLayout(NamedTuple):
    """A layout, with all that it inherits."""

    name: str
    place: Place = NOWHERE
    size: Size | None = None  # in mm; a layout with none is measured on the deck's card
    stretch: bool = False
    orientation: str = ""
    front: Side = Side()
    back: Side | None = None

    def card_size(self, deck: Size) -> Size:
        """The size of its cards, in a deck whose usual card has the size given. Both are in mm."""
        if self.size and not self.stretch:
            return self.size
        short, long = sorted(deck)
        return {"portrait": (short, long), "landscape": (long, short)}.get(self.orientation, deck)
