"""Works out what Word's styles hide, strike out, raise or name for the game master. mammoth looks only at a run."""

from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from cards.importers.records import whole_number
from cards.load.gm_labels import may_be_gm_field

SECRET_STYLE = "rulecards-secret"  # given to each run that is the game master's

_OFF = ("0", "false", "off")
_NO_COLOR = ("", "AUTO", "NONE")
_WHITE = "FFFFFF"
_USUAL_SIZE = 10  # points, where no style gives one
_SMALL_FIGURE = 0.85  # of the size of the text before it


class WordStyles:
    """The styles of one document."""

    def __init__(self, styles: Element) -> None:
        self._by_id = {attribute_of(style, "styleId"): style for style in styles.iterfind("{*}style")}
        defaults = (style for style in self._by_id.values() if attribute_of(style, "default") in ("1", "true"))
        self._default_paragraph = next(
            (style for style in defaults if attribute_of(style, "type") == "paragraph"), None
        )
        self._defaults = styles.findall("{*}docDefaults/{*}rPrDefault")
        self.hidden: dict[Element, str] = {}  # the text that is hidden in each paragraph

    def apply(self, part: Element) -> None:
        """Empty the hidden runs of a document's body or footnotes, and mark the secret, struck-out and raised ones."""
        table_styles = {}
        for table in part.iterfind(".//{*}tbl"):
            styles = self._with_bases(table.find("{*}tblPr/{*}tblStyle"))
            table_styles.update(dict.fromkeys(table.iterfind(".//{*}p"), styles))
        in_text_boxes = set(part.iterfind(".//{*}txbxContent//{*}p"))
        is_page_white = part.find("{*}background") is None
        for paragraph in part.findall(".//{*}p"):
            outer = [paragraph, *self.of_paragraph(paragraph), *table_styles.get(paragraph, ()), *self._defaults]
            is_on_white = is_page_white and paragraph not in table_styles and paragraph not in in_text_boxes
            runs = paragraph.findall(".//{*}r")
            for before, run in pairwise([paragraph, *runs]):
                self._apply_to_run(run, before, outer, is_on_white)

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """Return a paragraph's style, and then those that it is based on."""
        styles = self._with_bases(paragraph.find("{*}pPr/{*}pStyle"))
        if not styles and self._default_paragraph is not None:
            return [self._default_paragraph]
        return styles

    def _apply_to_run(self, run: Element, before: Element, outer: list[Element], is_on_white: bool) -> None:
        # From the nearest to the furthest. A paragraph's own run properties are only those of its mark.
        holders = [run, *self._with_bases(run.find("{*}rPr/{*}rStyle")), *outer]
        if _is_on(holders, "vanish") or _blends_in(holders, is_on_white):
            if any(child.text or len(child) for child in _content(run)):
                self.hidden[outer[0]] = self.hidden.get(outer[0], "") + "".join(run.itertext())
            run[:] = []
            return
        namespace = run.tag.removesuffix("r")
        is_struck = _is_on(holders, "strike") or _is_on(holders, "dstrike")
        is_secret = any(may_be_gm_field(attribute_of(holder.find("{*}name"), "val")) for holder in holders)
        properties = run.find("{*}rPr")
        if properties is None:
            properties = SubElement(run, f"{namespace}rPr")
        if alignment := _alignment(holders, [before, *outer]):
            properties.insert(0, Element(f"{namespace}vertAlign", {f"{namespace}val": alignment}))
        if is_struck:
            properties.insert(0, Element(f"{namespace}strike"))
        if is_secret:
            properties.insert(0, Element(f"{namespace}rStyle", {f"{namespace}val": SECRET_STYLE}))

    def _with_bases(self, reference: Element | None) -> list[Element]:
        """Return the style that is named, and then those that it is based on."""
        styles: list[Element] = []
        while (style := self._by_id.get(attribute_of(reference, "val"))) is not None and style not in styles:
            styles.append(style)
            reference = style.find("{*}basedOn")
        return styles


def _content(run: Element) -> list[Element]:
    return [child for child in run if not child.tag.endswith("}rPr")]


def _alignment(holders: list[Element], holders_before: list[Element]) -> str:
    """Say whether a run is a "superscript" or a "subscript"."""
    run = holders[0]
    alignment = attribute_of(nearest(holders, "{*}rPr/{*}vertAlign"), "val")
    if alignment and any(child.tag.endswith("noteReference") for child in run):
        return "baseline"  # the note itself will stand here
    # LibreOffice, and programs that convert a PDF, move a smaller figure up or down instead.
    height = _points(run.find("{*}rPr/{*}position"), 0)
    if alignment or not height or not run.findtext("{*}t", "").strip().isalnum():
        return alignment
    size, size_before = (_points(nearest(each, "{*}rPr/{*}sz"), _USUAL_SIZE) for each in (holders, holders_before))
    if size > size_before * _SMALL_FIGURE:
        return ""
    return "superscript" if height > 0 else "subscript"


def _points(setting: Element | None, default: float) -> float:
    half_points = whole_number(attribute_of(setting, "val"))
    return default if half_points is None else half_points / 2


def nearest(holders: list[Element], path: str) -> Element | None:
    """Return a setting from the first of a run, its paragraph and their styles that has it."""
    return next((found for holder in holders if (found := holder.find(path)) is not None), None)


def _is_on(holders: list[Element], name: str) -> bool:
    setting = nearest(holders, f"{{*}}rPr/{{*}}{name}")
    return setting is not None and attribute_of(setting, "val") not in _OFF


def _blends_in(holders: list[Element], is_on_white: bool) -> bool:
    """Say whether text has the colour of what lies behind it."""
    ink = attribute_of(nearest(holders, "{*}rPr/{*}color"), "val").upper()
    highlight = attribute_of(nearest(holders, "{*}rPr/{*}highlight"), "val").upper()
    if ink in _NO_COLOR:
        return highlight == "BLACK"  # Word turns such text white on dark shading, but not on a highlight
    fills = (attribute_of(nearest(holders, f"{{*}}{part}/{{*}}shd"), "fill").upper() for part in ("rPr", "pPr"))
    behind = [color for color in (highlight, *fills) if color not in _NO_COLOR]
    if not behind:
        return is_on_white and ink == _WHITE
    return ink == {"BLACK": "000000", "WHITE": _WHITE}.get(behind[0], behind[0])


def attribute_of(element: Element | None, name: str) -> str:
    """Return an attribute in its element's own namespace, or "" if either is missing."""
    if element is None:
        return ""
    return element.get(element.tag.partition("}")[0] + "}" + name, "")
