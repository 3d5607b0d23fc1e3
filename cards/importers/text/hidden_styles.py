"""Finds the HTML that a browser would not show because of its CSS."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, groupby
from typing import Any
from urllib.parse import unquote

import tinycss2
from tinycss2.color4 import Color, parse_color

from cards.base.nodes import text_at
from cards.base.problems import Place, RulesError
from cards.importers.size_limits import limit_count, limit_depth
from cards.importers.source import ImportSource
from cards.load.files import inside, read_text

Properties = dict[str, list[Any]]  # the tokens of each property's value

_START_TAG = re.compile(r"<[A-Za-z][\w:-]*+(?=[\s/>])")
_HAS_STYLE_SHEET = re.compile(r"(?i)<style\b|<link\b[^<>]*stylesheet")
_WHOLE_PAGE = re.compile(r"(?i)<(?:html|body)\b")
_MAY_HAVE_A_BACKGROUND = re.compile(r"(?i)background|bgcolor|color-scheme|<link\b|@import")
_WHITE = ("srgb", 1, 1, 1, 1)
_NUMBER = "data-rulecards-tag"
_HIDING_WORDS = {
    "display": {"none"},
    "visibility": {"hidden", "collapse"},
    "content-visibility": {"hidden"},
    "mso-hide": {"all"},
}
_OFF_THE_PAGE = -999  # in any unit; smaller shifts only move things about
_TREE_DEPTH = 300  # beyond the nesting limit, for old pages that never close their <font>
_MATCHES_PER_VALUE = 100  # trying a selector on a tag is much quicker than reading a value


def is_hidden_by(style: str) -> bool:
    """Say whether a `style` attribute hides its element."""
    return bool(style) and _hides(_cascaded(_declarations(style)))


def with_hidden_marked(html: str, place: Place, source: ImportSource) -> str:
    """Give the attribute `hidden` to each element that the HTML's style sheets hide, or that is white on white."""
    is_on_white = bool(_WHOLE_PAGE.search(html)) and not _MAY_HAVE_A_BACKGROUND.search(html)
    if not (_HAS_STYLE_SHEET.search(html) or (is_on_white and "color" in html)):
        return html
    import cssselect2
    import tinyhtml5

    numbers = count()
    numbered = _START_TAG.sub(lambda tag: f'{tag[0]} {_NUMBER}="{next(numbers)}" ', html)
    root = tinyhtml5.parse(numbered, namespace_html_elements=False)
    matcher = cssselect2.Matcher()
    for sheet in _style_sheets(root, place, source):
        for selectors, declarations in _rules(tinycss2.parse_stylesheet(sheet), "", place, 0):
            for tokens in _listed(selectors):
                with suppress(cssselect2.SelectorError):  # one that only some browser knows
                    for selector in cssselect2.compile_selector_list(tokens):
                        matcher.add_selector(selector, declarations)
    limit_count(len(matcher.other_selectors) * next(numbers) // _MATCHES_PER_VALUE, "styles and tags", place)
    hidden = set()
    for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
        limit_depth(len(element.ancestors) - _TREE_DEPTH, place)
        matched = [each for _, _, pseudo, declarations in matcher.match(element) if not pseudo for each in declarations]
        attributes = element.etree_element.attrib
        properties = _cascaded([*matched, *_declarations(attributes.get("style", ""))])
        if _hides(properties) or (is_on_white and _color(properties.get("color", [])) == _WHITE):
            hidden.add(attributes.get(_NUMBER))
    numbers = count()
    return _START_TAG.sub(lambda tag: f"{tag[0]} hidden " if str(next(numbers)) in hidden else tag[0], html)


def _style_sheets(root: Any, place: Place, source: ImportSource) -> Iterator[str]:
    for element in root.iter():
        if element.tag == "style":
            yield element.text or ""
        elif element.tag == "link" and "stylesheet" in element.get("rel", "").lower():
            yield _linked_sheet(element.get("href", ""), place, source)


def _linked_sheet(address: str, place: Place, source: ImportSource) -> str:
    """A browser saves a page's style sheets in a folder beside it. Nothing is fetched."""
    name = unquote(re.split("[?#]", address)[0])
    if source.folder:
        with suppress(RulesError):
            return read_text(inside(source.folder, text_at(name, place)))
    remedy = "If it hides secrets, save the page whole, with its folder of files, and import it with the command."
    source.report.note(place, f"A style sheet of this page is not at hand, so what it hides is not known. {remedy}")
    return ""


def _rules(nodes: Iterable[Any], outer: str, place: Place, depth: int) -> Iterator[tuple[str, list[Any]]]:
    """Yield each rule's selectors and declarations. `outer` are the selectors of the rule that it is nested in."""
    limit_depth(depth, place)
    for node in nodes:
        if node.type not in ("qualified-rule", "at-rule") or node.content is None:
            continue
        prelude = tinycss2.serialize(node.prelude).strip()
        selectors = outer
        if node.type == "qualified-rule":
            selectors = _nested(prelude, outer)
        elif "max-width" in prelude or node.lower_at_keyword.endswith("keyframes"):
            continue  # what only a small screen or a moment hides is no secret
        contents = tinycss2.parse_blocks_contents(node.content)
        declarations = [each for each in contents if each.type == "declaration"]
        is_conditional = node.type == "at-rule" or depth > 0
        # A rule under a condition may hide, but cannot be counted on to show.
        if selectors and declarations and (not is_conditional or _hides(_cascaded(declarations))):
            yield selectors, declarations
        yield from _rules(contents, selectors, place, depth + 1)


def _listed(selectors: str) -> list[list[Any]]:
    groups = groupby(tinycss2.parse_component_value_list(selectors), key=lambda token: token == ",")
    return [list(tokens) for is_comma, tokens in groups if not is_comma]


def _nested(selectors: str, outer: str) -> str:
    if not outer:
        return selectors
    if "&" in selectors:
        return selectors.replace("&", f":is({outer})", 1)
    return f":is({outer}) {selectors}"


def _declarations(style: str) -> list[Any]:
    return [each for each in tinycss2.parse_blocks_contents(style) if each.type == "declaration"]


def _cascaded(declarations: Iterable[Any]) -> Properties:
    """Return the value that wins for each property: the last, unless an earlier one is `!important`."""
    properties = {}
    for declaration in sorted(declarations, key=lambda each: each.important):
        tokens = [token for token in declaration.value if token.type not in ("whitespace", "comment")]
        properties[declaration.lower_name.replace("background-color", "background")] = tokens
    return properties


def _hides(properties: Properties) -> bool:
    def word(name: str) -> str:
        return str(getattr(next(iter(properties.get(name, ())), None), "lower_value", ""))

    def amount(name: str) -> float:
        value = getattr(next(iter(properties.get(name, ())), None), "value", None)
        return value if isinstance(value, float) else 1

    if any(word(name) in words for name, words in _HIDING_WORDS.items()):
        return True
    if amount("opacity") == 0 or amount("font-size") == 0:
        return True
    if any(_is_shrunk_to_nothing(token) for name in ("transform", "clip") for token in properties.get(name, ())):
        return True
    is_flat = any(amount(name) == 0 for name in ("height", "max-height", "width", "max-width"))
    if is_flat and word("overflow") in ("hidden", "clip"):
        return True
    if any(amount(name) <= _OFF_THE_PAGE for name in ("left", "top", "text-indent", "margin-left")):
        return True
    ink, paper = (_color(properties.get(name, [])) for name in ("color", "background"))
    shows_background = word("background-clip") == "text" or word("-webkit-background-clip") == "text"
    return ink is not None and not shows_background and (ink == paper or ink[-1] == 0)


def _is_shrunk_to_nothing(token: Any) -> bool:
    """Say whether a value is `scale(0)` or `rect(0, 0, 0, 0)`."""
    if token.type != "function" or token.lower_name not in ("scale", "rect"):
        return False
    return {each.value for each in token.arguments if each.type in ("number", "dimension")} == {0}


def _color(tokens: list[Any]) -> tuple[object, ...] | None:
    """Return a colour's space, its coordinates and, last, its opacity."""
    color = parse_color(tokens[0]) if len(tokens) == 1 else None
    return (color.space, *color) if isinstance(color, Color) else None
