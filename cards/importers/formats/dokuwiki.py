"""DokuWiki pages. They are turned into HTML, and read as that."""

import re
from html import escape
from itertools import groupby

from cards.importers.draft import DraftPack
from cards.importers.secrets.keys import made_secret
from cards.importers.size_limits import limit_count, limit_rules
from cards.importers.source import CSV_ENDINGS, MARKDOWN_ENDINGS, ImportSource
from cards.importers.text.html import list_html, passages_in
from cards.importers.text.outline import read_outline
from cards.importers.text.spanned_cells import TypedCell, merged_rows
from cards.load.gm_labels import may_be_gm_field

NumberedLine = tuple[int, str]

_HEADING_OR_TABLE = re.compile(r"(?m)^ ?={2,7} *+[^=\n].{0,200}?={2,} *$|^\^.*[\^|] *\n[|^]")
_HEADING = re.compile(r" ?(={2,7}) *+([^=].{0,500}?)={2,}")
_ITEM = re.compile(r"((?:  |\t)+) ?([-*]) *(?![*])(.*)")
_CAPTION = re.compile(r"\^([^|^]+)\^{2,}")
_LINK = r"\[\[(?P<target>[^\[\]|]{1,500})(?:\|(?P<label>[^\]]{0,500}))?\]\]"
_MEDIA = r"\{\{(?P<media>[^{}]{1,500})\}\}"
_AS_TYPED = r"%%(?P<typed>.{0,2000}?)%%|<nowiki>(?P<nowiki>.{0,2000}?)</nowiki>"
_INLINE = re.compile(
    rf"""{_AS_TYPED} | {_LINK} | {_MEDIA} | (?P<address>\b[a-z]{{3,6}}://\S+)
    | \(\((?P<footnote>[^()].{{0,2000}}?)\)\) | (?P<mark>\*\*|//|__|'') | (?P<line_break>\\\\(?=\s|$))
    | <(?P<end>/?)(?P<tag>(?i:wrap|hidden|spoiler|secret|gm|ifauth))\b(?P<options>[^<>]{{0,200}})>
    | (?P<html></?(?:del|sub|sup)>) | (?P<sign>&|<(?!/?(?:code|file|html|nowiki)\b))
    | ~~[A-Z]{{3,20}}~~ | <[^<>]{{0,200}}>""",
    re.VERBOSE,
)
_CELL_EDGE = re.compile(rf"{_AS_TYPED}|{_LINK}|{_MEDIA}|(?P<edge>[|^])")
_PAGE_TAGS = re.compile(r"\{\{tag>([^{}]{1,500})\}\}")
_TAGS = {"**": "b", "//": "i", "__": "u", "''": "tt"}


def fits(source: ImportSource) -> bool:
    """Recognise the page by a heading or a table."""
    return source.ending not in MARKDOWN_ENDINGS + CSV_ENDINGS and bool(_HEADING_OR_TABLE.search(source.text))


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each heading, and a roll table for each table of dice."""
    limit_count(sum(map(source.text.count, "|^")), "cells", source.at())
    limit_rules(source.text.count("\n==") + source.text.count("\n|"), source.at())
    html = []
    for kind, group in groupby(enumerate(source.lines, 1), key=lambda line: _kind(line[1])):
        lines = list(group)
        first = lines[0][0]
        if kind == "heading":
            html += [_heading(number, line) for number, line in lines]
        elif kind == "table":
            html.append(_table(lines))
        elif kind == "list":
            html.append(_list(lines, source))
        elif kind == "menu":
            source.report.warning(source.at(first), "This line of links to other pages is left out.")
            source.report.omitted += [line for _, line in lines]
        elif kind == "text":
            words = " ".join(line.lstrip("> ") for _, line in lines)
            html.append(f'<p data-line="{first}">{_inline(words)}</p>')
    draft = read_outline(passages_in("".join(html), source.at(), source), source)
    tags = (tag for line in _PAGE_TAGS.findall(source.text) for tag in line.split())
    return draft._replace(rules=made_secret(draft.rules, next(filter(may_be_gm_field, tags), ""), source.report))


def _kind(line: str) -> str:
    if not line.strip() or re.fullmatch(r" *-{4,}", line):
        return ""
    if _HEADING.fullmatch(line):
        return "heading"
    if line[0] in "^|":
        return "table"
    if _ITEM.fullmatch(line):
        return "list"
    is_only_links = "[[" in line and not any(map(str.isalnum, re.sub(_LINK, "", line)))
    return "menu" if is_only_links else "text"


def _heading(number: int, line: str) -> str:
    signs = len(line.lstrip()) - len(line.lstrip().lstrip("="))
    level = max(7 - signs, 1)
    return f'<h{level} data-line="{number}">{escape(line.strip("= "))}</h{level}>'


def _table(lines: list[NumberedLine]) -> str:
    caption = _CAPTION.fullmatch(lines[0][1]) if len(lines) > 2 and lines[1][1].startswith("^") else None
    html = [f"<caption>{_inline(caption[1])}</caption>"] if caption else []
    for number, cells in merged_rows((number, _cells(line)) for number, line in lines[bool(caption) :]):
        tag = "th" if all(cell.is_header or not cell.text for cell in cells) else "td"
        html.append(f'<tr data-line="{number}">')
        html += [
            f'<{tag} colspan="{cell.columns}" rowspan="{cell.rows}">{_inline(cell.text)}</{tag}>' for cell in cells
        ]
    return f"<table>{''.join(html)}</table>"


def _cells(line: str) -> list[TypedCell]:
    """A cell with not even a space in it widens the one before, and ":::" lengthens the one above."""
    edges = [found.start() for found in _CELL_EDGE.finditer(line) if found["edge"]]
    cells: list[TypedCell] = []
    for start, end in zip(edges, [*edges[1:], len(line)], strict=True):
        typed = line[start + 1 : end]
        if typed.strip() == ":::":
            cells.append(TypedCell("", joins_above=True, is_header=True))
        elif typed or not cells:
            cells.append(TypedCell(typed.strip(), is_header=line[start] == "^"))
        elif end < len(line):
            cells[-1].columns += 1
    return cells


def _list(lines: list[NumberedLine], source: ImportSource) -> str:
    items = []
    tags: list[str] = []
    for number, line in lines:
        if item := _ITEM.fullmatch(line):
            depth = len(item[1].replace("\t", "  ")) // 2
            tags = [*tags[: depth - 1], "ul" if item[2] == "*" else "ol"]
            items.append((number, tags, _inline(item[3])))
    return list_html(items, source)


def _inline(text: str) -> str:
    opened: set[str] = set()
    last_marks = {mark: text.rfind(mark) for mark in _TAGS}

    def as_html(found: re.Match[str]) -> str:
        if mark := found["mark"]:
            if mark in opened:
                opened.remove(mark)
                return f"</{_TAGS[mark]}>"
            if last_marks[mark] < found.end():
                return mark
            opened.add(mark)
            return f"<{_TAGS[mark]}>"
        if found["target"]:
            return _link(found["target"], found["label"] or "")
        if found["media"]:
            return _picture(found["media"])
        if found["footnote"]:
            return f" ({_inline(found['footnote'].replace('((', '( ('))})"
        if found["tag"]:
            return _plugin_tag(found["tag"], found["options"], is_end=bool(found["end"]))
        if found["line_break"]:
            return "<br>"
        return found["html"] or escape(found["typed"] or found["nowiki"] or found["address"] or found["sign"] or "")

    html = _INLINE.sub(as_html, text)
    return html + "".join(f"</{_TAGS[mark]}>" for mark in sorted(opened))


def _picture(media: str) -> str:
    """Read "rules:d6.png?20|a die". A space on one side of the address floats the picture."""
    address, _, label = media.partition("|")
    name, _, options = address.strip().partition("?")
    path = name if "://" in name else name.strip(":").replace(":", "/")
    width = re.search(r"[0-9]+", options)
    align = "left" if address != address.strip() else ""
    return f'<img src="{escape(path)}" alt="{escape(label)}" width="{width[0] if width else ""}" align="{align}">'


def _plugin_tag(name: str, options: str, is_end: bool) -> str:
    """The Wrap plugin gives its text classes. The others hide theirs from readers."""
    tag = "span" if name == "wrap" else "section"
    classes = escape(options) if name.lower() == "wrap" else "secret"
    return f"</{tag}>" if is_end else f'<{tag} class="{classes}">'


def _link(target: str, label: str) -> str:
    if not label:
        label = target if "://" in target else re.split("[:>#]", target)[-1].replace("_", " ")
    return f'<a href="page">{_inline(label) if "{{" in label else escape(label)}</a>'
