"""Gives each paragraph of a Word document its place and its number, and records its text.

mammoth passes on nothing of a paragraph but its bookmarks, so a bookmark's name carries these into the HTML.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from cards.base.problems import Place
from cards.importers.formats.docx.numbering import WordNumbering
from cards.importers.formats.docx.styles import attribute_of
from cards.importers.size_limits import limit_count
from cards.importers.source import ImportSource
from cards.importers.text.markup import lowered, raised

_BOOKMARK = re.compile(r'(?P<opened>(?:<[a-z][^<>]*+>){0,20}?)<a id="rulecards-(?P<line>\d+)-(?P<value>\d+)"></a>')
# Word keeps these, and does not show them. A text box is stored twice, once as a "Choice".
_NOT_SHOWN = ("del", "moveFrom", "Choice", "pPr")
_SIGNS = {"tab": "\t", "br": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": raised, "subscript": lowered}
_PICTURES = ("drawing", "pict", "object")
_PLAIN_MATHS = {"oMathPara", "oMath", "r", "e", "num", "den", "sSup", "sSub", "sSubSup"}


def mark_paragraphs(parts: list[Element], numbering: WordNumbering, source: ImportSource) -> dict[Element, Place]:
    """Number the paragraphs that are not empty, fill `source.extracted`, and return their places."""
    notes = {(_name(note), attribute_of(note, "id")): note for part in parts for note in part}
    body = [each for part in parts if _name(part) == "document" for each in _shown(part) if _name(each) == "p"]
    limit_count(len(body), "paragraphs", source.at())
    places: dict[Element, Place] = {}
    for paragraph in body:
        place = source.at(len(places) + 1)
        namespace = paragraph.tag.removesuffix("p")
        _write_out_equations(paragraph, place, source)
        _put_floating_pictures_first(paragraph)
        number = numbering.next_number(paragraph)
        text = _text_of(paragraph, notes)
        if number and not (number.is_plain and text.strip()):
            # A list holds no empty item, and its numbers are plain. Typed, these are read as any typed rolls are.
            label = f"{number.label} " if text.strip() else number.label.strip("(.):")
            _type_number(paragraph, label, leaves_list=not number.is_inner)
            text = label + text
        elif number:
            text = f"{number.label} {text}"
        if text.strip() or any(_name(each) in (*_PICTURES, "sym") for each in paragraph.iter()):
            places[paragraph] = place
            source.extracted[place] = text
            name = f"rulecards-{place.line}-{number.value if number and number.is_plain else 0}"
            paragraph.insert(0, Element(f"{namespace}bookmarkStart", {f"{namespace}name": name}))
        if paragraph.find("{*}r/{*}sym") is not None:
            _report_symbols(paragraph, place, source)
    return places


def with_places(html: str) -> str:
    """Turn the bookmarks in mammoth's HTML into lines and numbers. A row or cell has those of its first paragraph."""

    def placed(bookmark: re.Match[str]) -> str:
        item = "<li data-bullet>" if bookmark["value"] == "0" else f'<li value="{bookmark["value"]}">'
        opened = re.sub(r"<li>$", item, bookmark["opened"])
        return f'<wbr data-line="{bookmark["line"]}">{opened}'

    return _BOOKMARK.sub(placed, html)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _shown(element: Element, barrier: str = "") -> Iterator[Element]:
    """Yield all that Word shows inside an element, but for what is inside a barrier."""
    for child in element:
        is_deleted_row = _name(child) == "tr" and child.find("{*}trPr/{*}del") is not None
        if _name(child) not in (*_NOT_SHOWN, barrier) and not is_deleted_row:
            yield child
            yield from _shown(child, barrier)


def _text_of(paragraph: Element, notes: dict[tuple[str, str], Element]) -> str:
    """Return a paragraph's words, with each footnote where it is cited."""
    pieces: list[str] = []
    alignment = ""
    for element in _shown(paragraph, barrier="txbxContent"):
        name = _name(element)
        if name == "r":
            alignment = attribute_of(element.find("{*}rPr/{*}vertAlign"), "val")
        elif name == "t" and alignment in _SHIFTS:
            pieces.append(_SHIFTS[alignment](element.text or "", "".join(pieces[-1:])))
        elif name == "t":
            pieces.append(element.text or "")
        elif name.endswith("noteReference"):
            note = notes.pop((name.removesuffix("Reference"), attribute_of(element, "id")), ())
            pieces.append(f" ({' '.join(_text_of(each, {}) for each in note).strip()})")
        elif name in _SIGNS:
            pieces.append(_SIGNS[name])
    return "".join(pieces)


def _run(paragraph: Element, text: str) -> Element:
    namespace = paragraph.tag.removesuffix("p")
    run = Element(f"{namespace}r")
    SubElement(run, f"{namespace}t").text = text
    return run


def _type_number(paragraph: Element, label: str, leaves_list: bool) -> None:
    """Put a paragraph's number before its text."""
    namespace = paragraph.tag.removesuffix("p")
    properties = paragraph.find("{*}pPr")
    if properties is None:
        properties = SubElement(paragraph, f"{namespace}pPr")
    if leaves_list:
        no_list = Element(f"{namespace}numPr")
        for name in ("ilvl", "numId"):
            SubElement(no_list, f"{namespace}{name}", {f"{namespace}val": "0"})
        properties.insert(0, no_list)
    run = _run(paragraph, label)
    run.extend(properties.findall("{*}rPr"))  # a number is set, or hidden, as its paragraph's mark is
    paragraph.insert(0, run)


def _put_floating_pictures_first(paragraph: Element) -> None:
    """Such a picture may be anchored anywhere, and is no part of the sentence there."""
    for run in paragraph.findall("{*}r/{*}drawing/{*}anchor/../.."):
        if run.find("{*}t") is None:
            paragraph.remove(run)
            paragraph.insert(0, run)


def _write_out_equations(paragraph: Element, place: Place, source: ImportSource) -> None:
    for position, child in enumerate(paragraph):
        if _name(child) not in ("oMath", "oMathPara"):
            continue
        try:
            paragraph[position] = _run(paragraph, _on_one_line(child))
        except NotImplementedError:
            source.report.warning(place, "An equation is left out. Type it as plain text, and import again.")
        else:
            paragraph[position].extend(child.findall(".//{*}rPr/{*}vanish/..")[:1])


def _on_one_line(maths: Element) -> str:
    """Write out an equation of sums, fractions, brackets and powers."""
    name = _name(maths)
    if name == "t":
        return maths.text or ""
    parts = [_on_one_line(child) for child in maths if not _name(child).endswith("Pr")]
    if name == "f":
        return "/".join(part if part.isalnum() else f"({part})" for part in parts)
    if name == "d":
        opening, closing = (attribute_of(maths.find(f"{{*}}dPr/{{*}}{end}Chr"), "val") for end in ("beg", "end"))
        return f"{opening or '('}{', '.join(parts)}{closing or ')'}"
    if name in ("sup", "sub"):
        return raised("".join(parts)) if name == "sup" else lowered("".join(parts))
    if parts and name not in _PLAIN_MATHS:
        raise NotImplementedError(name)
    return "".join(parts)


def _report_symbols(paragraph: Element, place: Place, source: ImportSource) -> None:
    """mammoth knows the signs of Word's own symbol fonts, and leaves out all others."""
    fonts = {attribute_of(symbol, "font") for symbol in paragraph.iterfind("{*}r/{*}sym")}
    if any(not font.startswith(("Symbol", "Wingdings", "Webdings")) for font in fonts):
        source.report.warning(place, "A sign from a symbol font is left out. Type its words, and import again.")
