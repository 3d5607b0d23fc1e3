"""Takes the comments and properties out of pictures and CSS. What they draw stays the same."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring, tostring

from cards.base import limits
from cards.load.files import read_bytes, read_text
from cards.style.pictures import ENDINGS, load_picture

_JPEG_SEGMENT = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")  # the markers that neither stand alone nor are picture data
_JPEG_END = 0xD9
_JPEG_PROPERTIES = {*range(0xE1, 0xF0), 0xFE} - {0xEE}  # Adobe's segment says how the colours are stored
_SVG = "{http://www.w3.org/2000/svg}"
_SVG_PROPERTIES = ("metadata", "title", "desc", "script")
_ATTRIBUTE_DRAWN = re.compile(r"(?!data-|aria-)[^{]+|\{http://www.w3.org/(1999/xlink\}href|XML/1998/namespace\}\w+)")


def bare_file(path: Path, is_secret: Callable[[str], bool]) -> bytes:
    """Return a file for players. CSS also loses each rule whose selector `is_secret`."""
    if path.suffix.lower() == ".css":
        return _bare_css(read_text(path), is_secret).encode()
    if path.suffix.lower() not in ENDINGS:
        return read_bytes(path, limits.PICTURE_BYTES)
    art = load_picture(str(path))  # upright, since the property that says which way is up will go
    if art.kind == "png":  # loading has saved it anew, with no properties
        return art.data
    return b"".join(_jpeg_segments(art.data)) if art.kind == "jpeg" else _bare_svg(art.data)


def _jpeg_segments(data: bytes) -> Iterator[bytes]:
    start = 0
    while (found := _JPEG_SEGMENT.search(data, start)) and found[0][1] != _JPEG_END:
        end = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        yield data[start : found.start() if found[0][1] in _JPEG_PROPERTIES else end]
        start = end
    yield data[start : found.end() if found else None]


def _bare_svg(data: bytes) -> bytes:
    """The parser drops comments. Drawing programs keep their own notes in other namespaces."""
    root = fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
        element[:] = [part for part in element if _is_drawn(part.tag.removeprefix(_SVG))]
        element.attrib = {name: value for name, value in element.items() if _ATTRIBUTE_DRAWN.fullmatch(name)}
        if f"#{element.get('id')}".encode() not in data:  # only a layer's name
            element.attrib.pop("id", None)
        if element.tag == "style":
            element.text = _bare_css(element.text or "", lambda selector: False)
    root.set("xmlns", _SVG.strip("{}"))
    return bytes(tostring(root))


def _is_drawn(tag: str) -> bool:
    return tag not in _SVG_PROPERTIES and not tag.startswith("{")


def _bare_css(css: str, is_secret: Callable[[str], bool]) -> str:
    import tinycss2

    def is_kept(rule: Any) -> bool:
        return rule.type != "error" and not is_secret(tinycss2.serialize(rule.prelude))

    rules = tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)
    return "".join(f"{rule.serialize()}\n" for rule in rules if is_kept(rule))
