"""Finds the HTML that a browser would not show because of its CSS."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, groupby
from typing import Any, NamedTuple
from urllib.parse import unquote

import tinycss2
from tinycss2.color4 import Color, parse_color

from cards.base.advice import advice
from cards.base.nodes import text_at
from cards.base.problems import Place, RulesError
from cards.importers.size_limits import limit_count, limit_depth
from cards.importers.source import ImportSource
from cards.load.files import inside, read_text

Properties = dict[str, list[Any]]  # the tokens of each property's value
Shade = tuple[object, ...] | None  # a colour's space, its coordinates and, last, its opacity; None if it is not known

BLENDS_IN = "data-rulecards-blends-in"  # "yes" or "no", for an element's text and all within that does not say
SHIFT = "data-rulecards-shift"  # "sup" or "sub", where a style sheet raises or lowers an element

_START_TAG = re.compile(r"<[A-Za-z][\w:-]*+(?=[\s/>])")
_HAS_STYLE_SHEET = re.compile(r"(?i)<style\b|<link\b[^<>]*stylesheet")
_WHOLE_PAGE = re.compile(r"(?i)<(?:html|body)\b")
_SETS_COLOR = re.compile(r"(?i)color *[:=]")
_SETS_BACKGROUND = re.compile(r"(?i)background(?:-color)? *:|bgcolor *=")
_HAS_OTHER_COLORS = re.compile(r"(?i)color-scheme|@import")
_ONLY_ON_PAPER = re.compile(r"(?i)\s*(?:(?:only\s+)?print|not\s+screen)\b[^,]*")
_WHITE, _BLACK = ("srgb", 1, 1, 1, 1), ("srgb", 0, 0, 0, 1)
_COLOR_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background", "background": "background-image"}
_COLOR_PROPERTIES = set(_COLOR_ATTRIBUTES.values())
_UNCHANGED = ("inherit", "unset", "none", "transparent", "currentcolor")
_NUMBER = "data-rulecards-tag"
_HIDING_WORDS = {
    "display": {"none"},
    "visibility": {"hidden", "collapse"},
    "content-visibility": {"hidden"},
    "mso-hide": {"all"},
}
_OFF_THE_PAGE = -999  # in any unit; smaller shifts only move things about
_LONGEST_CHAIN = 5  # of variables that each name the next
_TREE_DEPTH = 300  # beyond the nesting limit, for old pages that never close their <font>
_MATCHES_PER_VALUE = 100  # trying a selector on a tag is much quicker than reading a value


class _Inherited(NamedTuple):
    """What an element passes on to those inside it."""

    ink: Shade
    paper: Shade
    variables: Properties
    is_marked: bool = False  # as blending in


def is_hidden_by(style: str) -> bool:
    """Say whether a `style` attribute hides its element."""
    return bool(style) and _hides(_cascaded(_declarations(style)))


def with_hidden_marked(html: str, place: Place, source: ImportSource) -> str:
    """Give the attribute `hidden` to each element that the HTML's style sheets hide, and mark BLENDS_IN and SHIFT."""
    is_whole = bool(_WHOLE_PAGE.search(html))
    if not (_HAS_STYLE_SHEET.search(html) or _SETS_BACKGROUND.search(html) or (is_whole and _SETS_COLOR.search(html))):
        return html
    import cssselect2
    import tinyhtml5

    numbers = count()
    numbered = _START_TAG.sub(lambda tag: f'{tag[0]} {_NUMBER}="{next(numbers)}" ', html)
    root = tinyhtml5.parse(numbered, namespace_html_elements=False)
    matcher = cssselect2.Matcher()
    sheets = list(_style_sheets(root, place, source))
    for sheet in filter(None, sheets):
        for selectors, declarations in _rules(tinycss2.parse_stylesheet(sheet), "", place, 0):
            for tokens in _listed(selectors):
                with suppress(cssselect2.SelectorError):  # one that only some browser knows
                    for selector in cssselect2.compile_selector_list(tokens):
                        matcher.add_selector(selector, declarations)
    limit_count(len(matcher.other_selectors) * next(numbers) // _MATCHES_PER_VALUE, "styles and tags", place)
    page = _Inherited(_BLACK, _WHITE if is_whole else None, {})
    if any(text is None or _HAS_OTHER_COLORS.search(text) for text in (html, *sheets)):
        page = _Inherited(None, None, {})
    inherited: dict[Any, _Inherited] = {}
    marks = {}
    for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
        limit_depth(len(element.ancestors) - _TREE_DEPTH, place)
        matched = [each for _, _, pseudo, declarations in matcher.match(element) if not pseudo for each in declarations]
        attributes = element.etree_element.attrib
        outer = inherited.get(element.parent, page)
        own = _cascaded([*_old_colors(attributes), *matched, *_declarations(attributes.get("style", ""))])
        properties, variables = _with_variables(own, outer.variables)
        inner = _with_colors(outer._replace(variables=variables), properties)
        blends_in = inner.ink is not None and inner.ink == inner.paper
        if _hides(properties):
            marks[attributes.get(_NUMBER)] = " hidden "
        elif _NUMBER in attributes and (blends_in != outer.is_marked or properties.keys() & _COLOR_PROPERTIES):
            marks[attributes[_NUMBER]] = f' {BLENDS_IN}="{"yes" if blends_in else "no"}" '
            inner = inner._replace(is_marked=blends_in)
        if (alignment := _word(properties.get("vertical-align", []))) in ("super", "sub"):
            number = attributes.get(_NUMBER)
            marks[number] = marks.get(number, "") + f' {SHIFT}="{alignment[:3]}" '
        inherited[element] = inner
    numbers = count()
    return _START_TAG.sub(lambda tag: tag[0] + marks.get(str(next(numbers)), ""), html)


def _old_colors(attributes: dict[str, str]) -> list[Any]:
    """Return what attributes such as `bgcolor` say, and a link's own colour, as declarations."""
    styles = ["color: blue"] if "href" in attributes else []
    for attribute, name in _COLOR_ATTRIBUTES.items():
        if value := attributes.get(attribute):
            styles.append(f"{name}: {re.sub('(?i)^(?=[0-9a-f]{6}$)', '#', value)}")
    return _declarations(";".join(styles))


def _with_variables(properties: Properties, variables: Properties) -> tuple[Properties, Properties]:
    """Return the properties with the value of each lone `var()`, and the variables that are now known."""
    own = {name: tokens for name, tokens in properties.items() if name.startswith("--")}
    variables = variables | own if own else variables
    filled = {}
    for name, tokens in properties.items():
        for _ in range(_LONGEST_CHAIN):
            if len(tokens) != 1 or tokens[0].type != "function" or tokens[0].lower_name != "var":
                break
            arguments = [token for token in tokens[0].arguments if token.type != "whitespace"]
            tokens = variables.get(_word(arguments), arguments[2:] or tokens)
        filled[name] = tokens
    return filled, variables


def _with_colors(outer: _Inherited, properties: Properties) -> _Inherited:
    def is_set(name: str) -> bool:
        tokens = properties.get(name, [])
        return bool(tokens) and (tokens[0].type != "ident" or _word(tokens) not in _UNCHANGED)

    ink = _color(properties["color"]) if is_set("color") else outer.ink
    paper = outer.paper
    if _word(properties.get("position", [])) in ("absolute", "fixed"):  # it may lie over anything
        paper = None
    if is_set("background"):
        paper = _color(properties["background"])
    if is_set("background-image") or is_set("text-shadow"):
        paper = None
    return outer._replace(ink=ink, paper=paper)


def _style_sheets(root: Any, place: Place, source: ImportSource) -> Iterator[str | None]:
    """Yield each style sheet for the screen, or None if it is not at hand."""
    for element in root.iter():
        if _ONLY_ON_PAPER.fullmatch(element.get("media", "")):
            continue
        if element.tag == "style":
            yield element.text or ""
        elif element.tag == "link" and "stylesheet" in element.get("rel", "").lower():
            yield _linked_sheet(element.get("href", ""), place, source)


def _linked_sheet(address: str, place: Place, source: ImportSource) -> str | None:
    """A browser saves a page's style sheets in a folder beside it. Nothing is fetched."""
    name = unquote(re.split("[?#]", address)[0])
    if source.folder:
        with suppress(RulesError):
            return read_text(inside(source.folder, text_at(name, place)))
    remedy = advice(
        "If it hides secrets, save the page whole, with its folder of files, and import it with the command.",
        "If it hides secrets, look for them on these cards, and tick “Secret” or leave those rules out.",
    )
    source.report.note(place, f"A style sheet of this page is not at hand, so what it hides is not known. {remedy}")
    return None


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
        elif "max-width" in prelude or _ONLY_ON_PAPER.fullmatch(prelude) or node.lower_at_keyword.endswith("keyframes"):
            continue  # what only a small screen, a printer or a moment hides is no secret
        contents = tinycss2.parse_blocks_contents(node.content)
        declarations = [each for each in contents if each.type == "declaration"]
        is_conditional = node.type == "at-rule" or depth > 0
        # A rule under a condition may hide, but cannot be counted on to show.
        if is_conditional and not _hides(properties := _cascaded(declarations)):
            declarations = _declarations(";".join(f"{name}: unknown" for name in _COLOR_PROPERTIES & set(properties)))
        if selectors and declarations:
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
        return _word(properties.get(name, []))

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


def _word(tokens: list[Any]) -> str:
    return str(getattr(tokens[0], "lower_value", "")) if tokens else ""


def _is_shrunk_to_nothing(token: Any) -> bool:
    """Say whether a value is `scale(0)` or `rect(0, 0, 0, 0)`."""
    if token.type != "function" or token.lower_name not in ("scale", "rect"):
        return False
    return {each.value for each in token.arguments if each.type in ("number", "dimension")} == {0}


def _color(tokens: list[Any]) -> Shade:
    color = parse_color(tokens[0]) if len(tokens) == 1 else None
    return (color.space, *color) if isinstance(color, Color) else None
