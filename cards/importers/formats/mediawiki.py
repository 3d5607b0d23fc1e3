"""MediaWiki pages, as on Fandom and D&D Wiki. They are turned into HTML, and read as that."""

import re
from html import escape
from itertools import groupby

from cards.base.names import quoted
from cards.importers.draft import DraftPack
from cards.importers.pictures import PICTURE_NAME
from cards.importers.secrets.keys import made_secret
from cards.importers.secrets.marks import is_secret_field
from cards.importers.size_limits import limit_count, limit_depth, limit_rules
from cards.importers.source import CSV_ENDINGS, MARKDOWN_ENDINGS, ImportSource
from cards.importers.tables.columns import label_of
from cards.importers.text.html import list_html, passages_in, rule_link
from cards.importers.text.inline_icons import icon_words
from cards.importers.text.outline import read_outline
from cards.load.gm_labels import may_be_gm_field

_SURE_SIGNS = re.compile(r"(?m)^ *\{\|.*\n *[|!]|'''[^'\n]{1,200}'''|\[\[(?:Category|File):")
_TOP_HEADING = re.compile(r"(?m)^== ?[^=\n]{1,200}== *$")
_DOKUWIKI_SIGNS = re.compile(r"(?m)^(?: ?={5}|\^|  +[-*] )|\*\*\w[^*\n]{0,200}\*\*|(?<!:)//\w")
_HEADING = re.compile(r"(={1,6}) *+(.{1,500}?) *={1,6}")
_UNPRINTED = re.compile(r"(?s)<!--(?:(?!<!--).)*?-->|__[A-Z]{3,20}__|</?(?:noinclude|includeonly|onlyinclude|poem)>")
_FOOTNOTE = re.compile(r"(?s)<references ?/>|<ref\b[^<>]{0,200}?(?:/>|>(.{0,2000}?)</ref>)")
_NOWIKI = re.compile(r"(?s)<nowiki>(.{0,2000}?)</nowiki>")
_TEMPLATE = re.compile(r"\{\{([^{}]{1,20000})\}\}")
_LINK = re.compile(r"\[\[([^\[\]]{1,1000})\]\]([a-z]*)")
_CATEGORY = re.compile(r"(?i)\[\[(?:category|kategorie):([^\[\]|]{1,200})")
_BEGIN_OR_END = re.compile(r"(?i)^(?:begin|start|end)|(?:begin|start|top|end|bottom)$")
_WEB_LINK = re.compile(r"\[(https?://[^\s\[\]]{1,1000}) ?([^\[\]]{0,500})\]")
_EMPHASIS = {"'''''": "<b><i>{}</i></b>", "'''": "<b>{}</b>", "''": "<i>{}</i>"}
_CELL_ATTRIBUTES = re.compile(r"""((?: *+[\w-]++ *+= *+(?:"[^"]*"|'[^']*'|[^\s|]++))*+) *+\|(?!\|)""")
_PICTURE_SIZE = re.compile(r"x?([0-9]{1,5})(?:x[0-9]+)? ?px")
_PICTURE_SETTING = re.compile(r"\w+=.*|frameless|border|baseline|middle|sub|super|(?:text-)?(?:top|bottom)|upright")
_PICTURE_APART = {"thumb", "thumbnail", "mini", "frame", "framed", "left", "right", "center", "none"}
_DEEPEST = 6  # templates in templates, and links in a picture's caption


def fits(source: ImportSource) -> bool:
    """Recognise a table, bold or a category; or "== Title ==" where nothing speaks for DokuWiki."""
    if source.ending in MARKDOWN_ENDINGS + CSV_ENDINGS:
        return False
    if source.ending in (".wiki", ".mediawiki", ".wikitext") or _SURE_SIGNS.search(source.text):
        return True
    first_heading = next((line for line in source.lines if line.startswith("==")), "")
    return bool(_TOP_HEADING.match(first_heading)) and not _DOKUWIKI_SIGNS.search(source.text)


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each heading, and a roll table for each table of dice."""
    limit_count(sum(map(source.text.count, "|![{")) + len(source.lines), "lines and marks", source.at())
    limit_rules(source.text.count("\n==") + source.text.count("\n|-"), source.at())
    lines = _with_inline_html(source).split("\n")
    html = []
    open_tables = 0
    for is_list, group in groupby(enumerate(lines, 1), key=lambda line: line[1].startswith(("*", "#"))):
        if is_list:
            html.append(list_html((_item(number, line) for number, line in group), source))
            continue
        for number, line in group:
            line = line.strip()
            if line.lstrip(":").startswith("{|"):
                open_tables += 1
                limit_depth(open_tables, source.at(number))
                html.append(f'<table {_attributes(line.partition("|")[2])} data-line="{number}">')
            elif open_tables and line.startswith("|}"):
                open_tables -= 1
                html.append("</table>")
            elif open_tables and line.startswith(("|", "!")):
                html.append(_table_line(number, line))
            else:
                html.append(_text_line(number, line))
    draft = read_outline(passages_in("\n".join(html), source.at(), source), source)
    category = next(filter(may_be_gm_field, _CATEGORY.findall(source.text)), "")
    return draft._replace(rules=made_secret(draft.rules, category, source.report))


def _with_inline_html(source: ImportSource) -> str:
    """Rewrite all that may hold a bar or span lines, keeping the number of lines."""

    def omit(found: re.Match[str]) -> str:
        source.report.omitted.append(found[0])
        return "\n" * found[0].count("\n")

    text = _NOWIKI.sub(lambda found: re.sub(r"[^\w\s]", lambda sign: f"&#{ord(sign[0])};", found[1]), source.text)
    text = _FOOTNOTE.sub(lambda found: f" ({found[1]})" if found[1] else "", _UNPRINTED.sub(omit, text))
    text = text.replace("{{!}}", "&#124;")
    for _ in range(_DEEPEST):
        text = _LINK.sub(_link, text)
    for _ in range(_DEEPEST):
        text = _with_templates_in_words(text, source)
    text = _WEB_LINK.sub(lambda found: f'<a href="page">{found[2] or found[1]}</a>', text)
    for mark, html in _EMPHASIS.items():
        text = re.sub(f"{mark}(.{{1,2000}}?){mark}", html.format(r"\1"), text)
    return text


def _link(found: re.Match[str]) -> str:
    target, *options = found[1].split("|")
    space, _, name = target.partition(":")
    lines = "\n" * found[0].count("\n")
    is_translation = name and not options and re.fullmatch("[a-z]{2}", space)
    if is_translation or space.lower() in ("category", "kategorie"):
        return lines
    if name and PICTURE_NAME.fullmatch(name.strip()):
        return _picture(name.strip(), options) + lines
    page, _, section = target.partition("#")
    label = (options[-1] if options else "") or page or section
    if "<" in label or "''" in label:
        return label + found[2]
    return rule_link(section or page.rpartition(":")[2], " ".join(label.split()) + found[2]) + lines


def _picture(name: str, options: list[str]) -> str:
    """The last option that is no setting is the caption, which an unframed picture has for its alt text."""
    options = [" ".join(option.split()) for option in options]
    if _PICTURE_APART.intersection(options):
        return f'<img src="{escape(name)}" align="right">'
    sizes = [found[1] for option in options if (found := _PICTURE_SIZE.fullmatch(option))]
    labels = [
        option for option in options if not _PICTURE_SIZE.fullmatch(option) and not _PICTURE_SETTING.fullmatch(option)
    ]
    labels += [option.removeprefix("alt=") for option in options if option.startswith("alt=")]
    label = labels[-1] if labels and "<" not in labels[-1] else ""
    return f'<img src="{escape(name)}" alt="{escape(label)}" width="{sizes[0] if sizes else ""}">'


def _known_template(name: str, arguments: list[str]) -> str:
    """Return what a template prints, if it is one that most wikis have, or names a die or an action."""
    if name.lower() in ("sup", "sub") and len(arguments) == 1:
        return f"<{name.lower()}>{arguments[0].removeprefix('1=')}</{name.lower()}>"
    if name.lower() in ("frac", "sfrac") and len(arguments) in (2, 3):
        return " ".join([*arguments[:-2], "/".join(arguments[-2:])])
    icon = " ".join([name, *arguments])
    return f'<icon name="{escape(icon)}">' if icon_words(icon) else ""


def _with_templates_in_words(text: str, source: ImportSource) -> str:
    """What a template prints is not in the file, so only the values given to it can be kept."""
    line, counted_to = 1, 0

    def in_words(found: re.Match[str]) -> str:
        nonlocal line, counted_to
        line += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        name, *arguments = (" ".join(part.split()) for part in found[1].split("|"))
        if known := _known_template(name, arguments):
            return known + "\n" * found[0].count("\n")
        source.report.warning(source.at(line), f"Of the template {quoted(name)}, only the values given to it are kept.")
        words = []
        for argument in arguments:
            named = re.fullmatch(r"([\w -]{1,40}?) ?= ?(.*)", argument)
            if named and named[2] and is_secret_field(named[1], [named[2]]):
                words.append(f'<section class="secret"><b>{label_of(named[1])}:</b> {named[2]}</section>')
            elif not named:
                words.append(argument)
            elif named[2].startswith("<img "):
                words.append(named[2])
            elif PICTURE_NAME.fullmatch(named[2]):
                words.append(f'<img src="{escape(named[2])}">')
            elif named[2]:
                words.append(f"<p><b>{label_of(named[1])}:</b> {named[2]}</p>")
        if may_be_gm_field(_BEGIN_OR_END.sub(" ", name)):
            words = _as_secret(name, words)
        return " ".join(words) + "\n" * found[0].count("\n")

    return _TEMPLATE.sub(in_words, text)


def _as_secret(template: str, words: list[str]) -> list[str]:
    """A template that is given no text is a banner over the rest of the page, or one of a pair around a secret."""
    edge = _BEGIN_OR_END.search(template)
    if edge and edge[0].lower() in ("end", "bottom"):
        return ["</section>"]
    opened = ['<section class="secret">', *words]
    return opened if edge or not words else [*opened, "</section>"]


def _item(number: int, line: str) -> tuple[int, list[str], str]:
    content = line.lstrip("*#:")
    signs = line.removesuffix(content).replace(":", "")
    return number, ["ul" if sign == "*" else "ol" for sign in signs], content


def _text_line(number: int, line: str) -> str:
    if heading := _HEADING.fullmatch(line):
        level = len(heading[1])
        return f'<h{level} data-line="{number}">{heading[2]}</h{level}>'
    if not line or line.startswith("----"):
        return f'<hr data-line="{number + 1}">'
    if line.startswith(";"):
        term, _, definition = line[1:].partition(":")
        return f'<hr data-line="{number}"><b>{term.strip()}:</b> {definition}'
    return f'<wbr data-line="{number}">{line.lstrip(":")}'


def _table_line(number: int, line: str) -> str:
    if line.startswith("|-"):
        return f'<tr {_attributes(line.lstrip("|-"))} data-line="{number}">'
    if line.startswith("|+"):
        tag, cells = "caption", [line[2:]]
    elif line.startswith("!"):
        tag, cells = "th", re.split(r"!!|\|\|", line[1:])
    else:
        tag, cells = "td", line[1:].split("||")
    html = []
    for cell in cells:
        found = _CELL_ATTRIBUTES.match(cell)
        attributes, content = (found[1], cell[found.end() :]) if found else ("", cell)
        html.append(f'<{tag} {_attributes(attributes)} data-line="{number}">{content}')
    return "".join(html)


def _attributes(text: str) -> str:
    return " ".join(re.findall(r"""[\w-]++ *= *(?:"[^"<>]*"|'[^'<>]*'|\w+)""", text[:500]))
