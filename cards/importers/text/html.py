"""Reads HTML as passages. Markdown, wiki text and Word documents are turned into HTML, and come this way too.

Our own converters pass on what HTML cannot say in attributes: `data-line` is the line of the original,
`data-rule` makes a link to another rule, `data-anchor` names the table or list just before it,
`data-bullet` takes the number off a list's item, and
`data-secret-box` gives the rest of the quotation or section around it to the game master.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote

from cards.base.problems import Place
from cards.importers.secrets.marks import marks_as_secret, note_gm_text
from cards.importers.secrets.texts import parted_passages
from cards.importers.size_limits import limit_count, limit_depth
from cards.importers.source import ImportSource
from cards.importers.text.hidden_styles import BLENDS_IN, SHIFT, is_hidden_by, with_hidden_marked
from cards.importers.text.html_tables import HtmlCell, table_passages
from cards.importers.text.inline_icons import InlineIcon, icon_of, picture_of, with_icons_in_words
from cards.importers.text.markup import (
    USE_TARGETS_NAME,
    StyledText,
    anchor_of,
    bold,
    from_styled,
    lowered,
    plain,
    raised,
)
from cards.importers.text.passages import PagePassage, markup_of
from cards.importers.vocabulary import means, spelled_out
from cards.load.gm_labels import is_gm_label, may_be_gm_field, may_be_gm_label

Attributes = dict[str, str]
_Runs = list[StyledText | InlineIcon]

LAID_OUT_IN_HTML = re.compile(r"(?i)<br ?/?>|</(?:p|li|tr)>")

_STARS = {"b": 2, "strong": 2, "dt": 2, "summary": 2, "legend": 2, "i": 1, "em": 1, "cite": 1, "u": 1, "mark": 1}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_NOT_CONTENT = {"script", "style", "title", "template", "nav", "select", "noscript"}
_MEDIA = {"video", "audio", "iframe", "object", "embed"}
_STRUCK = {"s", "del", "strike"}
_CELLS = {"td", "th"}
_ROW_GROUPS = {"table", "tbody", "thead", "tfoot"}
_NESTING = {"ul", "ol", "blockquote", "table"}
_BLOCKS = {
    *("p", "div", "section", "article", "aside", "pre", "hr", "dl", "dt", "dd", "center", "figure", "figcaption"),
    *("caption", "details", "summary", "header", "footer", "main", "body", "html", "form", "li", "tr", "spoiler"),
    *("fieldset", "legend", "dialog"),
    *_HEADINGS,
    *_NESTING,
    *_CELLS,
}
_VOID = {"br", "hr", "img", "wbr", "col", "link", "meta", "source", "input", "embed", "icon", "area", "base"}
_INLINE = {
    *("a", "abbr", "big", "code", "colgroup", "font", "head", "ins", "kbd", "label", "nobr", "q", "samp", "small"),
    *("span", "sub", "sup", "time", "tt", "var", "button", "o:p", "picture", "option"),
    *("acronym", "address", "bdi", "data", "dfn", "hgroup", "map", "svg"),
}
_KNOWN = {*_STARS, *_NOT_CONTENT, *_MEDIA, *_STRUCK, *_ROW_GROUPS, *_BLOCKS, *_VOID, *_INLINE}
_TAG = re.compile(r"<(?:/?(?P<name>[A-Za-z][\w:-]*+)(?:[\s/][^<>]*+)?>|(?P<comment>!--|![dD][^<>]*+>))?")
_END_TAG = re.compile(r"</([A-Za-z][\w:-]*+)>")
_TAG_WITH_ATTRIBUTES = re.compile(r"<([A-Za-z][\w:-]*+)\s++(?:hidden\b|[\w-]++=)")
_CONTAINERS = {"blockquote", "aside", "details", "fieldset", "figure"}
_BOLD_STYLE = re.compile(r"font-weight: *(?:bold|[6-9]00)")
_SHIFT_STYLE = re.compile(r"(?i)vertical-align: *(sup|sub)")
_ICON_TAGS = {"i", "em", "span", "svg"}
_NOTE_OR_HEADING = re.compile(r"(?:(?:[^:#?]*/)?(?P<note>[^:#?/]+)\.md)?(?:#(?P<heading>.+))?")
_PARAGRAPH_END = "\x02"  # cleaned text has none
_WIDEST_SPAN = 100
_LONGEST_ADDRESS = 300
_MOST_OPEN = 300  # old pages never close their <font> and <p>; past this, those that change nothing are skipped
_SMALLEST_RULE_HEADING = 4  # in a box, a smaller heading titles a side note


def from_html(html: str, place: Place, source: ImportSource) -> str:
    """Return HTML as markup, for a place that can hold neither secrets nor pictures."""
    public, secret = parted_html(html, place, source)
    if secret:
        source.report.warning(place, 'Text for the game master only is left out. Add it under "gm:".')
    return public


def parted_html(html: str, place: Place, source: ImportSource) -> tuple[str, str]:
    """Return the markup that everyone may read, and that for the game master."""
    return parted_passages(passages_in(html, place, source), source.report)


def words_of(html: str, place: Place, source: ImportSource) -> str:
    """Return HTML as plain text, for a name or a label."""
    if "<" in html:
        return plain(markup_of(passage for passage in passages_in(html, place, source) if not passage.secret))
    return " ".join(source.report.cleaned(unescape(html), place).split())


def passages_in(
    html: str, place: Place, source: ImportSource, has_own_lines: bool = False, is_page: bool = False
) -> list[PagePassage]:
    """Return the passages of some HTML. They stand at `place`, unless the HTML is the file itself.

    A whole page may open with links to the pages above it, which are left out.
    """
    limit_count(html.count("<") // 2, "tags", place)
    html = with_hidden_marked(html, place, source)
    own_tags = _own_tags(html)
    last_comment_end = html.rfind("-->")

    def as_tag_or_text(found: re.Match[str]) -> str:
        # "<name>" and "a <b" are someone's words, not tags.
        is_comment = found["comment"] and (found["comment"] != "!--" or found.end() <= last_comment_end)
        name = (found["name"] or "").lower()
        is_known = name in _KNOWN or name in own_tags
        return found[0] if is_comment or is_known else f"&lt;{found[0][1:]}"

    reader = _HtmlReader(place, source, has_own_lines, is_page or has_own_lines)
    reader.feed(_TAG.sub(as_tag_or_text, html))
    reader.close()
    reader.close_down_to(1)
    reader.end_passage()
    return reader.passages


def _own_tags(html: str) -> set[str]:
    """Find the tags that are not HTML's, but plainly tags: closed, and with attributes or named for a secret."""
    closed = {name.lower() for name in _END_TAG.findall(html)} - _KNOWN
    if not closed:
        return closed
    with_attributes = {name.lower() for name in _TAG_WITH_ATTRIBUTES.findall(html)}
    return {name for name in closed if name in with_attributes or may_be_gm_field(name)}


def rule_link(target: str, label: str) -> str:
    """Return HTML for a link to the rule with this name or anchor. If there is none, the label is left."""
    return anchor_link(anchor_of(target), label)


def anchor_link(anchor: str, label: str) -> str:
    """Return HTML for a link whose anchor is in the form in which they are compared."""
    return f'<a data-rule="{anchor}" data-label="{escape(label).replace("|", "&#124;")}"></a>'


def list_html(items: Iterable[tuple[int, list[str], str]], source: ImportSource) -> str:
    """Return a wiki's list as HTML. Each item is its line, the tags of the lists that it is in, and its HTML."""
    html = []
    opened: list[str] = []
    for line, tags, content in items:
        limit_depth(len(tags), source.at(line))
        while opened != tags[: len(opened)]:
            html.append(f"</{opened.pop()}>")
        html += [f"<{tag}>" for tag in tags[len(opened) :]]
        opened = list(tags)
        html.append(f'<li data-line="{line}">{content}')
    return "".join(html) + "".join(f"</{tag}>" for tag in reversed(opened))


@dataclass
class _Box:
    """A quotation, stat block or side note."""

    is_quotation: bool
    level: int = 0  # of the heading that made it a rule


class _Context(NamedTuple):
    """What an element passes on to all that is inside it."""

    stars: int = 0
    heading: int = 0
    list_depth: int = 0
    depth: int = 0
    keeps_lines: bool = False
    shift: str = ""  # "sup" or "sub"
    is_action_sign: bool = False
    is_button: bool = False
    address: str = ""  # of the link that it is in
    secret: bool = False
    container: int = 0
    omitted: str | None = None  # what to tell the user of it, if anything
    blends_in: bool = False  # its own text does; an element inside may have other colours
    box: _Box | None = None


@dataclass
class _Element:
    tag: str
    context: _Context
    place: Place
    attributes: Attributes = field(default_factory=dict)
    next_number: int = 0  # of a numbered list
    rows: list[list[HtmlCell]] = field(default_factory=list)  # of a table
    secret_columns: list[bool] = field(default_factory=list)  # what each of its <col> says
    caption: str = ""
    outer_passages: list[PagePassage] | None = None  # set aside while a cell or caption gathers its own
    outer_runs: tuple[_Runs, str] | None = None  # and the marker, while a secret interrupts a line
    pieces_before: int = 0  # how many texts and icons came before it


class _HtmlReader(HTMLParser):
    def __init__(self, place: Place, source: ImportSource, has_own_lines: bool, is_page: bool) -> None:
        super().__init__()
        self.place = self.start = place
        self.source, self.report, self.has_own_lines = source, source.report, has_own_lines
        self.passages: list[PagePassage] = []
        self.runs: _Runs = []
        self.pieces = 0  # texts and icons so far
        self.last_text = ""  # as it was typed
        self.has_own_words = False  # the open paragraph is more than links to other pages
        self.trail: list[PagePassage] | None = [] if is_page else None  # such links, until the first heading
        self.marker = ""
        self.tags_seen = 0
        self.open = [_Element("", _Context(), place)]

    @property
    def context(self) -> _Context:
        return self.open[-1].context

    def innermost(self, tags: Iterable[str], barriers: Iterable[str] = ()) -> int:
        """Find an open element, looking no further out than a barrier. 0 is none."""
        for position in range(len(self.open) - 1, 0, -1):
            if self.open[position].tag in tags:
                return position
            if self.open[position].tag in barriers:
                break
        return 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: value or "" for key, value in attrs}
        self.close_implied_by(tag)
        if tag in _BLOCKS:
            self.end_passage()
        line = self.getpos()[0] if self.has_own_lines else _number(attributes.get("data-line", ""))
        if line:
            self.place = Place(self.place.file, line)
        self.tags_seen += 1
        context = _context_of(tag, attributes, self.context, self.tags_seen)
        limit_depth(context.depth, self.place)
        element = _Element(tag, context, self.place, attributes, pieces_before=self.pieces)
        if context.omitted is None:
            self.begin(element)
        if tag not in _VOID and (len(self.open) < _MOST_OPEN or context != self.context or tag in {"tr", *_CELLS}):
            self.open.append(element)
            limit_depth(len(self.open) - _MOST_OPEN, self.place)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        barriers = {"table"} if tag in {"tr", "caption", *_CELLS, *_ROW_GROUPS} else _CELLS
        if position := self.innermost({tag}, barriers):
            self.close_down_to(position)
        elif tag == "br":
            self.add("\n")
        elif tag in _BLOCKS:
            self.end_passage()

    def handle_data(self, data: str) -> None:
        context = self.context
        if context.omitted is not None:
            self.report.omitted.append(data)
            if context.omitted and data.strip():
                outermost = next(element for element in self.open if element.context.omitted)
                self.report.note(outermost.place, context.omitted)
            return
        if context.blends_in and data.strip():
            self.report.omitted.append(data)
            self.report.note(self.place, "Text in the colour of its background is left out.")
            return
        text = self.report.cleaned(data, self.place)
        if context.is_action_sign and text.strip():
            words = spelled_out(text.strip().upper(), "actions")
            self.add_icon(InlineIcon(self.place, context.stars, text, text if words == text.upper() else words))
            return
        if context.shift:
            shifted = raised if context.shift == "sup" else lowered
            text = shifted(text, self.last_text if self.runs else "")
        if not context.address or context.address.startswith("#"):
            self.has_own_words = self.has_own_words or any(map(str.isalnum, text))
        if self.runs or text.strip():
            is_whole_link = self.open[-1].tag == "a" and text == text.strip() and not context.heading
            anchor = _anchor_in(context.address) if is_whole_link else ""
            self.add(text if context.keeps_lines else text.replace("\n", " "), anchor)
        self.last_text = text

    def handle_comment(self, data: str) -> None:
        self.report.omitted.append(data)

    def add(self, text: str, anchor: str = "") -> None:
        if not self.runs:
            self.start = self.place
        self.runs.append(StyledText(text, self.context.stars, anchor))
        self.pieces += bool(text.strip())
        self.last_text = text

    def add_icon(self, icon: InlineIcon | None) -> None:
        if not icon or (self.context.is_button and icon.address is None and not self.context.is_action_sign):
            return
        if not self.runs:
            self.start = self.place
        self.runs.append(icon._replace(label=self.report.cleaned(icon.label, self.place)))
        self.pieces += 1
        self.last_text = ""

    def close_implied_by(self, tag: str) -> None:
        """HTML lets the ends of cells, rows, items and paragraphs go unwritten."""
        if tag in _CELLS:
            position = self.innermost({"caption", *_CELLS}, {"table"})
        elif tag == "tr":
            position = self.innermost({"tr"}, {"table"}) or self.innermost({"caption", *_CELLS}, {"table"})
        elif tag in ("li", "dt", "dd"):
            position = self.innermost({"li", "dt", "dd"}, {"dl", *_NESTING})
        elif tag in _BLOCKS:
            position = self.innermost({"p", *_HEADINGS} if tag in {"p", *_HEADINGS} else {"p"}, _BLOCKS)
        else:
            return
        if position:
            self.close_down_to(position)

    def begin(self, element: _Element) -> None:
        tag, attributes = element.tag, element.attributes
        if "data-secret-box" in attributes:
            self.make_box_secret(element)
        if element.context.secret and not self.context.secret:
            note_gm_text(_secret_label(tag, attributes), self.place, self.report)
            if tag not in {*_BLOCKS, *_VOID}:
                element.outer_runs, self.runs, self.marker = (self.runs, self.marker), [], ""
        if tag == "br":
            self.add("\n")
        elif tag == "img":
            self.begin_picture(attributes, element.context)
        elif tag == "icon":
            self.add_icon(icon_of(tag, attributes, self.place, self.context.stars))
        elif tag in _MEDIA:
            self.report.warning(self.place, "A sound, film or embedded page is left out.")
        elif tag == "a":
            self.begin_link(attributes)
        elif tag == "ol":
            element.next_number = _number(attributes.get("start", "")) or 1
            if attributes.get("type", "1") != "1":
                self.report.note(self.place, "A list with letters is numbered 1, 2, 3.")
        elif tag == "li":
            parent = self.open[self.innermost({"ul", "ol"}, _CELLS)]
            parent.next_number = _number(attributes.get("value", "")) or parent.next_number
            self.marker = f"{parent.next_number}." if parent.next_number and "data-bullet" not in attributes else "-"
            parent.next_number += bool(parent.next_number)
        elif tag == "col":
            table = self.open[self.innermost({"table"})]
            span = min(_number(attributes.get("span", "")) or 1, _WIDEST_SPAN)
            table.secret_columns += [element.context.secret] * span
        elif tag == "tr":
            self.open[self.innermost({"table"})].rows.append([])
        elif tag in {"caption", *_CELLS} and self.innermost({"table"}):
            element.outer_passages, self.passages = self.passages, []
        elif "data-anchor" in attributes and self.passages:
            anchor, rolled = attributes["data-anchor"], "data-rolled" in attributes
            self.passages[-1] = self.passages[-1]._replace(anchor=anchor, rolled=rolled)

    def make_box_secret(self, element: _Element) -> None:
        """A callout says what it is only in its first line, when its quotation is open already."""
        self.end_passage()
        note_gm_text(element.attributes["data-secret-box"], self.place, self.report)
        outermost = self.innermost({"blockquote", "section"}) or len(self.open)
        for each in (*self.open[outermost:], element):
            each.context = each.context._replace(secret=True, container=self.tags_seen)

    def begin_link(self, attributes: Attributes) -> None:
        if "data-rule" in attributes:
            label = " ".join(self.report.cleaned(attributes.get("data-label", ""), self.place).split())
            # A link that takes its target's name stands for a roll or a stat block, and leads to no page.
            self.has_own_words = self.has_own_words or attributes["data-rule"].startswith(USE_TARGETS_NAME)
            self.add(label, attributes["data-rule"] if re.fullmatch(r"=?\w+", attributes["data-rule"]) else "")
        elif attributes.get("href") and not attributes["href"].startswith("#") and not _anchor_in(attributes["href"]):
            self.report.note(self.place, "A link is kept as its words, without its address.")

    def begin_picture(self, attributes: Attributes, context: _Context) -> None:
        opens_line = self.last_text.rstrip(" ").endswith("\n")
        picture = picture_of(attributes, self.place, context.stars, opens_line)
        if context.secret == self.context.secret:
            self.add_icon(picture)
        else:
            self.add_picture(picture, context.secret)

    def add_picture(self, shown: InlineIcon, secret: bool) -> None:
        if picture := self.source.pictures.find(shown.address or "", shown.place, shown.name):
            self.passages.append(self.with_box(PagePassage("picture", shown.place, picture=picture, secret=secret)))

    def end_icon(self, element: _Element) -> None:
        """An element that had no text to show may be an icon."""
        outer = self.open[-2].context
        # What is inside a drawing is left out with nothing said, though the drawing itself is seen.
        is_shown = outer.omitted is None and not element.context.omitted
        if (
            is_shown
            and element.pieces_before == self.pieces
            and (element.outer_runs or outer.secret == element.context.secret)
        ):
            self.add_icon(icon_of(element.tag, element.attributes, element.place, outer.stars))

    def close_down_to(self, position: int) -> None:
        while len(self.open) > position:
            element = self.open[-1]
            if element.tag in _ICON_TAGS and (element.attributes or element.tag == "svg"):
                self.end_icon(element)
            if element.tag in _BLOCKS or element.outer_runs:
                self.end_passage()
            self.open.pop()
            if element.outer_runs:
                self.runs, self.marker = element.outer_runs
            if element.outer_passages is not None:
                self.end_cell(element, element.outer_passages)
            if element.tag == "table":
                is_inner = bool(self.innermost(_CELLS))
                tables = table_passages(
                    element.rows, element.caption, element.context.secret, is_inner, element.secret_columns
                )
                self.passages += [self.with_box(passage) for passage in tables]
            elif element.tag == "li":
                self.marker = ""

    def end_cell(self, element: _Element, outer_passages: list[PagePassage]) -> None:
        content, self.passages = self.passages, outer_passages
        table = self.open[self.innermost({"table"})]
        if element.tag == "caption":
            table.caption = markup_of(passage for passage in content if passage.secret == table.context.secret)
            return
        columns, rows = (_number(element.attributes.get(key, "")) or 1 for key in ("colspan", "rowspan"))
        table.rows = table.rows or [[]]
        table.rows[-1].append(HtmlCell(element.place, content, element.tag == "th", min(columns, _WIDEST_SPAN), rows))

    def end_passage(self) -> None:
        mixed, self.runs = self.runs, []
        has_own_words, self.has_own_words = self.has_own_words, False
        if not mixed:
            return
        is_cell = bool(self.innermost(_CELLS))
        runs, pictures = with_icons_in_words(mixed, is_cell, bool(self.context.heading), self.report)
        for picture in pictures:
            self.add_picture(picture, self.context.secret)
        for text in from_styled(_with_paragraph_ends(runs)).split(_PARAGRAPH_END):
            text = re.sub(r"\A(?:\\\n| )+", "", text).rstrip(" ").removesuffix("\\\n")
            if text:
                self.passages.append(self.passage_of(text))
                self.marker = ""
                self.follow_trail(self.passages[-1], has_own_words)

    def follow_trail(self, passage: PagePassage, has_own_words: bool) -> None:
        """Leave out the lines of links, such as "Home > Rules", that stand above a page's first heading."""
        if self.trail is None or self.innermost(_CELLS):
            return
        if passage.kind == "paragraph" and not has_own_words and any(map(str.isalpha, passage.text)):
            self.trail.append(passage)
        elif passage.kind == "heading":
            for line in self.trail:
                self.report.note(line.place, "A line of links to other pages is left out.")
                self.report.omitted.append(plain(line.text))
            left_out = set(map(id, self.trail))
            self.passages[:] = [each for each in self.passages if id(each) not in left_out]
            self.trail = None

    def passage_of(self, text: str) -> PagePassage:
        context = self.context
        passage = PagePassage("paragraph", self.start, text, secret=context.secret)
        if context.heading:
            passage = _heading(passage, context.heading, context.box)
        elif self.marker or context.list_depth:
            passage = passage._replace(kind="item", level=context.list_depth or 1, marker=self.marker)
        return self.with_box(passage)

    def with_box(self, passage: PagePassage) -> PagePassage:
        box = self.context.box
        return passage._replace(boxed=bool(box and box.level) or passage.boxed, container=self.context.container)


def _heading(passage: PagePassage, level: int, box: _Box | None) -> PagePassage:
    """In a box, the first heading names a rule, and the others are its subheadings."""
    if box and box.level and (level > box.level or not box.is_quotation):
        return passage._replace(kind="subheading")
    if box and level > _SMALLEST_RULE_HEADING:
        return passage._replace(text=bold(plain(passage.text)))
    if box:
        box.level = level
    return passage._replace(kind="heading", level=level)


def _context_of(tag: str, attributes: Attributes, outer: _Context, number: int) -> _Context:
    classes, style = attributes.get("class", "").split(), attributes.get("style", "")
    stars = outer.stars | _STARS.get(tag, 0)
    if _BOLD_STYLE.search(style):
        stars |= 2
    is_secret = not outer.secret and bool(_secret_label(tag, attributes))
    is_box = tag in ("blockquote", "aside") or any(means(name, "box") for name in classes)
    is_container = is_box or tag in _CONTAINERS or "data-callout" in attributes or (is_secret and tag not in _HEADINGS)
    return _Context(
        stars=stars,
        heading=_HEADINGS.get(tag, outer.heading),
        list_depth=0 if tag in _CELLS else outer.list_depth + (tag in ("ul", "ol")),
        depth=outer.depth + (tag in _NESTING),
        keeps_lines=outer.keeps_lines or tag == "pre",
        shift="" if tag in _BLOCKS else _shift_of(tag, attributes) or outer.shift,
        is_action_sign=any(means(name, "action sign") for name in classes),
        is_button=outer.is_button or any(means(name, "button") for name in classes),
        address=attributes.get("href", "") if tag == "a" else outer.address,
        secret=outer.secret or is_secret,
        container=number if is_container else outer.container,
        omitted=outer.omitted if outer.omitted is not None else _why_omitted(tag, attributes, classes),
        blends_in=attributes[BLENDS_IN] == "yes" if BLENDS_IN in attributes else outer.blends_in,
        box=outer.box or (_Box(tag == "blockquote") if is_box else None),
    )


def _anchor_in(address: str) -> str:
    """Return the anchor of the rule that a link to a heading or to another note may lead to."""
    found = _NOTE_OR_HEADING.fullmatch(address[:_LONGEST_ADDRESS])
    return anchor_of(unquote(found["heading"] or found["note"] or "")) if found else ""


def _shift_of(tag: str, attributes: Attributes) -> str:
    if tag in ("sup", "sub"):
        return tag
    styled = _SHIFT_STYLE.search(attributes.get("style", ""))
    return styled[1].lower() if styled else attributes.get(SHIFT, "")


def _secret_label(tag: str, attributes: Attributes) -> str:
    """Return the name, class, id or attribute that makes an element the game master's."""
    if tag not in _KNOWN and may_be_gm_field(tag):
        return tag
    for name in (tag, *attributes.get("class", "").split(), attributes.get("data-callout", "")):
        if may_be_gm_label(name):
            return name
    if is_gm_label(attributes.get("id", "")) and tag not in _HEADINGS:
        return attributes["id"]
    for key, value in attributes.items():
        is_foundrys = key == "data-visibility" and value != "all" and not means(value, "for players")
        if is_foundrys or (key.startswith("data-") and marks_as_secret(key.removeprefix("data-"), value or "yes")):
            return f"{key}={value}"
    return ""


def _why_omitted(tag: str, attributes: Attributes, classes: list[str]) -> str | None:
    style = attributes.get("style", "")
    if tag in _NOT_CONTENT:
        return ""
    if tag in ("html", "body"):  # their classes speak of the whole page, and scripts unhide them
        return None
    if tag in _STRUCK or "line-through" in style:
        return "Struck-out text is left out."
    has_hiding_class = any(means(name, "hiding class") for name in classes)
    is_closed_dialog = tag == "dialog" and "open" not in attributes
    if "hidden" in attributes or is_closed_dialog or has_hiding_class or is_hidden_by(style):
        return "Hidden text is left out."
    names = classes + attributes.get("id", "").split()
    if tag not in _HEADINGS and any(means(name, "furniture") for name in names):
        return "Menus, contents lists and page numbers are left out."
    if tag == "svg" or any(means(name, "icon by name") for name in classes):
        return ""
    return None


def _with_paragraph_ends(runs: list[StyledText]) -> list[StyledText]:
    """Two breaks in a row are how many people end a paragraph."""
    marked = []
    after_break = False
    for run in runs:
        if run.text == "\n":
            marked.append(StyledText(f"{_PARAGRAPH_END}\n" if after_break else "\n"))
            after_break = True
        else:
            marked.append(run)
            after_break = after_break and not run.text.strip()
    return marked


def _number(text: str) -> int:
    return int(text) if re.fullmatch(r"[0-9]{1,8}", text) else 0
