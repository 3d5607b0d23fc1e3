"""Checks a user's SVG, and gives one that has a single colour another colour."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from cards.base import limits
from cards.base.names import quoted
from cards.base.problems import Place, fault
from cards.style.colors import BLACK, parse_color
from cards.style.fonts.families import house_family
from cards.style.fonts.font_file import open_font

_EMBEDDED = re.compile(r"#|data:image/(png|jpe?g);base64,")
_ADDRESS_IN_STYLE = re.compile(r"(?i)(?:url\(|@import)[\s'\"]*([^)'\";]*;?[^)'\"]{0,9})")
# A paint, as an attribute or in CSS.
_PAINT = re.compile(rb"""((?<![\w:-])(?:fill|stroke|color)\s*(?:=\s*["']|:)\s*)([^"';}<]+)""")
_NO_PAINT = ("none", "transparent", "inherit")
_FILLED_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "text")
_MOST_ASPECT = 1000
# svglib leaves these out without a word. The first are used by their ids, and the second hold text.
_PAINTS_NOT_DRAWN = {"pattern": "a pattern", "mask": "a mask", "marker": "arrowheads or other markers"}
_TEXT_NOT_DRAWN = ("flowRoot", "foreignObject")
_USED_ID = re.compile(r"""url\([\s'"]*#([^)'"\s]+)""")


class CheckedSvg(NamedTuple):
    """An SVG that is safe to draw."""

    data: bytes
    aspect: float  # width over height
    has_one_color: bool


def read_svg(data: bytes, place: Place) -> CheckedSvg:
    """Raises RulesError for a file that is damaged, too large, refers to another, or would not print whole."""
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise fault(place, 'This SVG declares entities, which are not read. Save it as "plain SVG".')
    try:
        root = fromstring(data)
        if _name(root) != "svg":
            raise ParseError
        _refuse_other_files(root, place)
        _refuse_missing_letters(root, place)
        by_id = {element.get("id", ""): element for element in root.iter()}
        _refuse_what_is_not_drawn(root, by_id, place)
        if _count_parts(root, by_id, {}) > limits.SVG_PARTS:
            raise fault(place, f"This SVG is over the limit of {limits.SVG_PARTS:,} parts. Save it as a PNG.")
        aspect = _aspect(root)
        if not re.match(rb"(<\?xml[^>]*>)?\s*<svg", data):
            data = _root_alone(root)
        return CheckedSvg(data, aspect, _has_one_color(root, data))
    except (ParseError, ValueError, LookupError, ZeroDivisionError, RecursionError):
        message = 'This is not a whole SVG with a size or viewBox. Save it again as "plain SVG".'
        raise fault(place, message) from None


def recolored(data: bytes, color: str) -> bytes:
    """A one-colour SVG with every fill and line in `color`."""

    def repaint(paint: re.Match[bytes]) -> bytes:
        if paint[2].strip().lower().decode("latin-1") in _NO_PAINT:
            return paint[0]
        return paint[1] + color.encode()

    data = _PAINT.sub(repaint, data)
    if "fill" in fromstring(data).attrib:
        return data
    return data.replace(b"<svg", f'<svg fill="{color}"'.encode(), 1)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    return [value for key, value in element.items() if key.endswith("href")]


def _styles(element: Element) -> str:
    """All of an element in which CSS may be."""
    sheet = element.text if _name(element) == "style" else ""
    return " ".join([*element.attrib.values(), sheet or ""])


def _root_alone(root: Element) -> bytes:
    """The drawing without a doctype or a style sheet's address, in the default namespace."""
    return re.sub(rb"(</?|xmlns:)ns0:?", lambda found: found[1].rstrip(b":"), tostring(root))


def _refuse_other_files(root: Element, place: Place) -> None:
    for element in root.iter():
        addresses = _ADDRESS_IN_STYLE.findall(_styles(element))
        if _name(element) != "a":
            addresses += _links(element)
        for address in addresses:
            if not _EMBEDDED.match(address.strip()):
                message = f"This SVG refers to {quoted(address)}, and nothing is fetched. Embed that in it."
                raise fault(place, message)


def _refuse_missing_letters(root: Element, place: Place) -> None:
    """Text in an SVG is set in our own font, with no fallback."""
    for element in root.iterfind(".//{*}text"):
        font = open_font(house_family().regular)
        for letter in "".join(element.itertext()):
            if not letter.isspace() and not font.glyph(letter):
                raise fault(place, f"This SVG has text with {quoted(letter)} in it. Convert its text to paths.")


def _refuse_what_is_not_drawn(root: Element, by_id: dict[str, Element], place: Place) -> None:
    for element in root.iter():
        for used in (by_id[name] for name in _USED_ID.findall(_styles(element)) if name in by_id):
            # Some programs put a mask of one rectangle around every icon, and it hides nothing.
            is_frame = _name(used) == "mask" and [_name(part) for part in used] == ["rect"]
            if _name(used) in _PAINTS_NOT_DRAWN and not is_frame:
                what = _PAINTS_NOT_DRAWN[_name(used)]
                raise fault(place, f"This SVG has {what}, which would be left out. Save it as a PNG.")
        has_alternative = _name(element) == "switch" and len(element) > 1
        for part in element:
            if _name(part) in _TEXT_NOT_DRAWN and "".join(part.itertext()).strip() and not has_alternative:
                raise fault(place, "This SVG has text in a frame, which would be left out. Convert its text to paths.")


def _count_parts(element: Element, by_id: dict[str, Element], counted: dict[Element, int]) -> int:
    """How many elements are drawn, with each `<use>` written out."""
    if element not in counted:
        used = [by_id[link[1:]] for link in _links(element) if link[1:] and link[1:] in by_id]
        counted[element] = 1 + sum(_count_parts(each, by_id, counted) for each in [*element, *used])
    return counted[element]


def _aspect(root: Element) -> float:
    view_box = [float(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    width, height = view_box[-2:] or (0, 0)
    if not width:
        sides = (root.get(side, "").strip() for side in ("width", "height"))
        width, height = (float(re.sub(r"[a-z%]+$", "", side)) for side in sides)
    if not 1 / _MOST_ASPECT < width / height < _MOST_ASPECT:
        raise ParseError
    return width / height


def _has_one_color(root: Element, data: bytes) -> bool:
    if any(_name(element) in ("image", "stop", "mask") for element in root.iter()):
        return False
    paints = {paint.strip().lower().decode("latin-1") for _, paint in _PAINT.findall(data)}
    colors = {parse_color(paint) or paint for paint in paints - {*_NO_PAINT, "currentcolor"}}
    if _has_default_fill(root):
        colors.add(BLACK)
    return len(colors) <= 1


def _has_default_fill(element: Element) -> bool:
    """Whether a shape here is black because nothing says how to fill it."""
    styles = element.get("style", "").replace(" ", "")
    if "fill" in element.attrib or "class" in element.attrib or "fill:" in styles:
        return False
    if _name(element) in ("defs", "clipPath"):
        return False
    return _name(element) in _FILLED_SHAPES or any(map(_has_default_fill, element))
