"""The format of card layouts, which a pack or a theme may hold, and of a pack's tokens and tents."""

from typing import Any

from cards.base import limits
from cards.base.nodes import Node, in_role
from cards.base.problems import Problems
from cards.base.schema import Choice, Count, Flag, ListOf, MapOf, Record, Schema, Words

SHAPES = ("rectangle", "rounded", "circle", "diamond", "hexagon", "shield")
FRAME_PARTS = ("sheet", "header", "badge", "back", "emblem", "plate")


class _ColorOrPicture(Words):
    """A colour, or the name of a picture file. Only a file's name has a full stop."""

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        text = super().conform(node, label, problems)
        if text is not None and "." in text:
            return in_role(text, "file")
        return text


REGION = Record(
    "",
    "region",
    {
        "show": ListOf("The field of the rule that it shows, or several facts for a row.", Words()),
        "at": ListOf("Left, top, width and height, in millimetres.", Words()),
        "words": Words("Fixed words to show, in place of a field."),
        "otherwise": Words("A field to show when the first is empty."),
        "id": Words("A name by which a layout that extends this one can change the region."),
        "fill": _ColorOrPicture("A colour or a picture behind the content."),
        "border": Words("The colour of a line around it."),
        "border-width": Words("The width of that line, in millimetres."),
        "shape": Choice("The outline of the fill, the border and a picture.", *SHAPES),
        "frame": Choice("A part of the theme's frame to paint here.", *FRAME_PARTS),
        "font": Words("text, title, the name of a family, or a font file."),
        "size": Words("The largest size of its text, in points."),
        "color": Words("The colour of its text or icon."),
        "bold": Flag("Whether its text is bold."),
        "italic": Flag("Whether its text is italic."),
        "capitals": Flag("Whether a short line is set in capitals."),
        "align": Choice("Where its content sits across.", "left", "center", "right"),
        "valign": Choice("Where its content sits up and down.", "top", "middle", "bottom"),
        "padding": ListOf("Millimetres inside its edge: one figure, or left, top, right, bottom.", Words()),
        "fit": Choice("Whether a picture fills the region or is shown whole.", "cover", "contain"),
        "icon": Words("An icon to draw, alone or before the text.", "icon"),
        "label": Flag("Whether a fact or a section is shown with its name."),
        "grow": Flag("Whether it may take height from the body when its text needs more."),
        "compact": Flag("Whether facts and headings run into the text, with lines close together."),
        "spare": Choice("What the room left over in the body goes to.", "spacing", "icon", "nothing"),
    },
)
_SIDE: dict[str, Schema] = {
    "background": _ColorOrPicture("A colour or a picture that fills the card and its bleed."),
    "regions": ListOf("The regions, painted in order.", REGION),
    "without": ListOf("Inherited regions to leave out, each by its field or its id.", Words()),
}
LAYOUT = Record(
    "",
    "layout",
    {
        "extends": Words("The layout to build on."),
        "size": Words("The size of the card, such as poker or 63x88mm."),
        "stretch": Flag("Whether it is stretched from that size to the size of the deck."),
        "orientation": Choice("Which way a stretched card lies.", "portrait", "landscape"),
        **_SIDE,
        "back": Record("The back of the card.", "layout's back", dict(_SIDE)),
    },
)
LAYOUTS_BY_NAME = MapOf("Card layouts, by name.", LAYOUT)
LAYOUT_NAME = Words("The card layout: a built-in one, or one of the pack's or the theme's.")

_PIECE = Record(
    "",
    "kind of piece",
    {
        "kinds": ListOf("The kinds of rule that get one.", Words()),
        "rules": ListOf("Other rules that get one.", Words()),
        "copies": Count("How many of each.", 1, limits.COPIES),
        "size": Words("A token's diameter, such as 30mm; or a tent's face, such as 50x60mm."),
        "layout": Words("The layout that draws it."),
    },
)
PIECES = Record(
    "Tokens and tents.",
    "set of pieces",
    {"tokens": _PIECE, "tents": _PIECE},
)
