"""The Homebrewery's Markdown, in its legacy and V3 syntaxes. GM Binder's is the same as the legacy one."""

import re
from html import escape

from cards.importers.draft import DraftPack
from cards.importers.formats.homebrewery.creatures import with_creature_set_out
from cards.importers.formats.homebrewery.variables import has_variables, with_variables_filled
from cards.importers.source import CSV_ENDINGS, ImportSource
from cards.importers.text.front_matter import split_front_matter, with_front_matter
from cards.importers.text.markdown import limit_page, passages_of_page, with_secret_box_marked
from cards.importers.text.outline import read_outline

_BREAK = r"\\(?:page|column)(?:break(?:Num)?)?\b"
_SIGNS = re.compile(
    rf"(?m)^(?:{_BREAK}|```metadata[ \t]*$|\{{\{{[a-z][^\s{{}}|=]*[ \t]*$|___+ *\n> ?## )"
    rf"|\.phb\b|\bclassTable\b|\{{\{{pageNumber"
    r"|:df_\w+:|\{\{(?:df|ei|gi|fa[srb]?),|^:-: \w|\w\^\^\w+\^\^"
)
_SETTINGS = re.compile(r"(?ms)^```(?:metadata|snippets)[ \t]*$.*?(?:^```[ \t]*$|\Z)")
_STYLE_SHEET = re.compile(r"(?ms)^```css[ \t]*$(.*?)^```[ \t]*$")
_TITLE = re.compile(r"(?m)^title: *['\"]?(.{0,500}?)['\"]?[ \t]*$")
_STYLES = r'(?:"[^"]{0,200}"|[^\s"{}])*+'
_STYLE = re.compile(r'(?:"[^"]*"|[^",])+')
_BLOCK_START = re.compile(rf"[> ]*\{{\{{ ?({_STYLES})")
_BLOCK_END = re.compile(r"[> ]*\}\}")
_SPAN = re.compile(rf"\{{\{{({_STYLES}) ?([^{{}}]{{0,2000}})\}}\}}")
_INJECTED_STYLES = re.compile(rf"(?:^|(?<=[)*_}}])) ?\{{(?!\{{){_STYLES}\}}(?!\}})")
_STYLED_PICTURE = re.compile(rf"!\[([^\[\]]{{0,200}})\]\(([^\s()]{{1,2000}})\) ?\{{(?!\{{)({_STYLES})\}}")
_ONLY_LAYOUT = re.compile(rf"[> ]*(?:{_BREAK}.*|:+)")
_ALIGNMENT = re.compile(r"^([> ]*)(?::-:|:-|-:) (?=[^\s|:-])")
_SPACES = re.compile(r":>+")
_UNSPACED_HEADING = re.compile(r"^([> ]*#{1,6})(?=[^\W\d])")
_LEGACY_FOOTER = re.compile(r"""(?<=class=['"])(?:footnote|artist)\b""")
# What is printed around the text on every page, or only decorates it.
_FURNITURE = {"pageNumber", "footnote", "toc", "index", "artist", "watermark", "logo", "banner", "imageMask"}
_DEEPEST_SPAN = 10


def fits(source: ImportSource) -> bool:
    """Recognise a brew by its page breaks, blocks, style sheet, variables or dice."""
    if source.ending in (".html", ".htm", *CSV_ENDINGS):
        return False
    return bool(_SIGNS.search(source.text)) or has_variables(source.text)


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each heading and each stat block."""
    limit_page(source)
    settings = "\n".join(_SETTINGS.findall(source.text))
    source.report.omitted.append(settings)
    title = _TITLE.search(settings)
    front = split_front_matter(source)
    text = _SETTINGS.sub(lambda found: "\n" * found[0].count("\n"), front.text)
    text = with_variables_filled(text, source)
    lines = [_as_markdown(line.rstrip("\t"), source) for line in _with_injections_as_blocks(text).split("\n")]
    for sheet in _STYLE_SHEET.findall(text):
        lines += ["", f"<style>{' '.join(sheet.split())}</style>"]
    draft = read_outline(passages_of_page(lines, source, is_brew=True), source, title[1] if title else "")
    draft = draft._replace(rules=[with_creature_set_out(rule) for rule in draft.rules])
    return with_front_matter(draft, front, source)


def _with_injections_as_blocks(text: str) -> str:
    """A line such as "{secret}" styles the block above it, which therefore gets a wrapper."""
    lines = text.split("\n")
    start = 0
    for position, line in enumerate(lines):
        if not line.strip():
            start = position + 1
        elif start and position > start and _INJECTED_STYLES.fullmatch(line) and "}}" not in lines[position - 1]:
            lines[start - 1], lines[position] = "{" + line.strip()[:-1], "}}"
            start = 0
    return "\n".join(lines)


def _as_markdown(line: str, source: ImportSource) -> str:
    bare = line.strip()
    if _ONLY_LAYOUT.fullmatch(bare):
        return ""
    if _BLOCK_END.fullmatch(bare):
        return "</div>"
    if block := _BLOCK_START.fullmatch(bare):
        return f"<div {_attributes(block[1])}>"

    def words_of(span: re.Match[str]) -> str:
        if _classes(span[1]) == "pageNumber":
            source.report.omitted.append(span[2])
            return ""
        return f"<span {_attributes(span[1])}>{span[2]}</span>" if span[1] else span[2]

    line = _STYLED_PICTURE.sub(_picture, with_secret_box_marked(line))
    line = _INJECTED_STYLES.sub("", line)
    for _ in range(_DEEPEST_SPAN if "{{" in line else 0):
        line = _SPAN.sub(words_of, line)
    if line.endswith("}}") and "{{" not in line:
        line = line.removesuffix("}}") + "</div>"
    line = _UNSPACED_HEADING.sub(r"\1 ", _ALIGNMENT.sub(r"\1", _SPACES.sub(" ", line)))
    line = re.sub(r"^:: *(?=\S)", "<br>", line)  # a definition under its term
    return _LEGACY_FOOTER.sub("pageNumber", line)


def _picture(found: re.Match[str]) -> str:
    """Keep a picture's styles, whose size tells an icon from an illustration."""
    label, address, styles = found.groups()
    return f'<img src="{escape(address)}" alt="{escape(label)}" {_attributes(styles)}>'


def _attributes(styles: str) -> str:
    """Return the classes, id and CSS of a block or span as HTML's attributes."""
    parts = _STYLE.findall(styles)
    ids = "".join(part[1:] for part in parts[:10] if part.startswith("#"))
    css = ";".join(part.replace('"', "") for part in parts if ":" in part)
    return f'class="{_classes(styles)}" id="{escape(ids)}" style="{escape(css)}"'


def _classes(styles: str) -> str:
    """Return the classes among a block's styles. All furniture gets the one class that pages know as such."""
    classes = [name for name in styles.split(",") if re.fullmatch(r"[\w-]+", name)]
    return "pageNumber" if _FURNITURE.intersection(classes) else " ".join(classes)
