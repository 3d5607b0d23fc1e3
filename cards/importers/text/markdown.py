"""Reads other people's Markdown as passages."""

import re
from functools import cache
from html import escape
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from cards.base import limits
from cards.base.problems import Place
from cards.importers.draft import LONGEST_FIGURE
from cards.importers.size_limits import limit_count, limit_depth, limit_rules
from cards.importers.source import ImportSource
from cards.importers.text.html import passages_in
from cards.importers.text.inline_icons import icon_words
from cards.importers.text.markdown_tables import IS_BREW, spanned_table
from cards.importers.text.passages import PagePassage
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, may_be_gm_field, may_be_gm_label

FENCE = re.compile(r"[> ]*(?:```|~~~)+ *([\w-]*)[^`]*")

_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")  # "1d6*10" opens no italics
_STARTS_WITH_ROLLS = re.compile(r"[0-9]+(?: ?[-–—] ?[0-9]+|[.:)] | [A-Z])")
_WRAPPER_TAG = r"</?(?:div|section|nav|aside|details|center|hr|br|img)\b[^<>]*>"
_WRAPPER_TAGS = re.compile(rf"(?i)(?:{_WRAPPER_TAG} *)++(?:<summary\b.*</summary> *)?|<summary\b.*</summary> *")
_BRACKET_OR_GAP = re.compile(r"\\.|[\[\]]|\n *\n")
_FIELD = re.compile(r"^([-> *]*?)(?:\*\*([^*:|]{1,40}?):?\*\*|([^\W\d][\w ]{0,30}?)) *:: *(?=\S)")
_CALLOUT = re.compile(r"((?:\s*+(?:[-*+] |[0-9]{1,3}[.)] )?\s*+>)++ *+)\[!([^\]]{1,60})\][-+]? *(.*)")
_SPOILER = re.compile(r"\|\|([^\s|][^|]{0,2000})\|\||>!(.{1,2000}?)!<")
_FOOTNOTE_MARK = re.compile(r"\[\^([\w-]{1,30})\]")
_FOOTNOTE = re.compile(rf"{_FOOTNOTE_MARK.pattern}: +(.*)")
_OPENING_COMMENT = re.compile(r"^([> ]*+)((?:<!--(?:(?!-->).)*+--> *+)++)(?=[^<]|<(?:a|b|i|em|strong|span)\b)")
# Outside a brew, the marks must be tight around one word, or "2^3+2^4" and "1~3, 4~6" would be misread.
_SHIFTED = re.compile(
    r"\^(?P<sup>[-+−]?[\w†‡]{1,10}(?:,\w{1,2})*)\^(?![0-9])|(?<=[A-Za-z)])~(?P<sub>\w{1,3})~(?![0-9~])"
)
_SHIFTED_IN_BREW = re.compile(r"\^\^(?P<sub>[^\s^][^\n^]{0,200}(?<!\s))\^\^|\^(?P<sup>[^\s^][^\n^]{0,200}(?<!\s))\^")
_ICON = re.compile(r":(?P<name>(?:fa[srb]?|df|ei|gi)_\w{1,60}):|`(?P<action>pf2:\w)`|:(?P<die>d[0-9]{1,3}):")
_SHORT_FIELD = re.compile(rf"[^\W\d_]+(?: [^\W\d_]+){{0,2}} ?: .{{0,{LONGEST_FIGURE - 1}}}[^.!?]")
_TOKENS_IN_A_HEAD = 60  # a list of ten lines
_WRAPPED_LINE = 45  # characters; no editor wraps lines shorter than this
_PROGRAM_FENCES = {
    *("css", "js", "javascript", "dataview", "dataviewjs", "mermaid", "leaflet", "button", "query"),
    *("statblock", "encounter", "encounter-table"),
}


def html_of_markdown(text: str, place: Place) -> str:
    """Return a short text in Markdown as HTML."""
    _limit_brackets(text, place)
    lines = map(with_secret_box_marked, _TIMES.sub(r"\\*", text).split("\n"))
    return str(_parser().render("\n".join(lines)))


def with_secret_box_marked(line: str) -> str:
    """Rewrite a line that opens a callout such as "> [!secret] Title", or that has a chat's ||spoiler|| in it."""
    if callout := _CALLOUT.fullmatch(line):
        quote, kind, title = callout.groups()
        labels = [kind] if any(map(may_be_gm_field, kind.split("|"))) else filter(may_be_gm_label, [title])
        if label := next(iter(labels), ""):
            return f'{quote}<b data-secret-box="{escape(label)}">{title}</b><br><br>'
        return f"{quote}<b>{title}</b><br>" if title else quote
    if line.lstrip("> ").startswith("|") and not line.lstrip("> ").startswith("||"):
        return line  # a table's empty cells
    return _SPOILER.sub(lambda found: f'<span class="spoiler">{found[1] or found[2]}</span>', line)


def limit_page(source: ImportSource) -> None:
    """Refuse a Markdown file with more marks than can be read in good time."""
    text = source.text
    marks = len(source.lines) + sum(map(text.count, "|[<")) + text.count("*") // 4
    limit_count(marks, "lines and marks", source.at())
    limit_rules(text.count("\n#") + text.count("\n|"), source.at())
    _limit_brackets(text, source.at())


def passages_of_page(lines: list[str], source: ImportSource, is_brew: bool = False) -> list[PagePassage]:
    """Return the passages of a whole file, each at its own line."""
    lines = [_FIELD.sub(_as_label, line) if "::" in line else line for line in lines]
    # CommonMark would take all of a line that opens with a comment for HTML.
    lines = [_OPENING_COMMENT.sub(r"\1<wbr>\2", line) for line in _with_footnotes_in_place(lines)]
    parser = _parser()
    tokens = []
    parsed = parser.parse(_TIMES.sub(r"\\*", "\n".join(lines)), {IS_BREW: is_brew})
    for position, token in enumerate(parsed):
        if token.type == "heading_close":
            _stress_labels(parsed[position + 1 : position + _TOKENS_IN_A_HEAD])
        line = token.map[0] + 1 if token.map else 0
        if token.type == "fence" and token.info.strip() in _PROGRAM_FENCES:
            source.report.note(source.at(line), f"A block of {token.info.strip()} code is left out.")
            source.report.omitted.append(token.content)
            continue
        if token.type == "fence" and may_be_gm_field(token.info):
            token.type, token.content = "html_block", f'<pre class="secret">{escape(token.content)}</pre>'
        if line and token.type == "html_block":
            token.content = f'<wbr data-line="{line}">{token.content}'
        elif line and token.nesting == 1:
            token.attrSet("data-line", line)
        _keep_meant_breaks(token.children or [])
        _mark_lines(token.children or [], line)
        tokens.append(token)
    return passages_in(parser.renderer.render(tokens, parser.options, {}), source.at(), source, is_page=True)


@cache
def _parser() -> MarkdownIt:
    # Notes are often indented by accident, and hold no code.
    parser = MarkdownIt("commonmark", {"maxNesting": 200}).enable(["table", "strikethrough"]).disable("code")
    parser.block.ruler.before("html_block", "wrapper", _wrapper_line, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.block.ruler.before("table", "spanned_table", spanned_table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.before("backticks", "shifted", _shifted_text)
    parser.inline.ruler.before("backticks", "icon", _icon)
    return parser


def _shifted_text(state: StateInline, silent: bool) -> bool:
    """Read "ft^2^", and "H~2~O" or a brew's "H^^2^^O"."""
    found = (_SHIFTED_IN_BREW if state.env.get(IS_BREW) else _SHIFTED).match(state.src, state.pos, state.posMax)
    if not found or not found.lastgroup:
        return False
    if not silent:
        tag = found.lastgroup
        state.push("html_inline", "", 0).content = f"<{tag}>{state.md.renderInline(found[tag])}</{tag}>"
    state.pos = found.end()
    return True


def _icon(state: StateInline, silent: bool) -> bool:
    """Read an icon's short code, such as ":df_d20:"."""
    found = _ICON.match(state.src, state.pos, state.posMax)
    if not found or not (found["name"] or icon_words(found[0])):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = f'<icon name="{found[0].strip(":`")}">'
    state.pos = found.end()
    return True


def _wrapper_line(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Take a line such as `<div class="wide">` alone. CommonMark would take the Markdown under it for HTML."""
    content = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if not _WRAPPER_TAGS.fullmatch(content):
        return False
    if not silent:
        token = state.push("html_block", "", 0)
        token.content, token.map = content, [line, line + 1]
        state.line = line + 1
    return True


def _limit_brackets(text: str, place: Place) -> None:
    """The parser looks far ahead for the end of each open bracket."""
    if text.count("[") <= limits.NESTING:
        return
    depth = 0
    for found in _BRACKET_OR_GAP.finditer(text):
        if found[0] == "[":
            depth += 1
        elif found[0] == "]":
            depth = max(depth - 1, 0)
        elif found[0].isspace():
            depth = 0
        if depth > limits.NESTING:
            limit_depth(depth, place._replace(line=place.line + text.count("\n", 0, found.start())))


def _with_footnotes_in_place(lines: list[str]) -> list[str]:
    """Put each footnote where it is cited, so that it stays with its rule, and a secret's stays secret."""
    notes: dict[str, str] = {}
    kept = []
    name = ""
    for line in lines:
        if found := _FOOTNOTE.fullmatch(line):
            name, notes[found[1]] = found[1], found[2]
        elif name and line.startswith(("  ", "\t")):
            notes[name] += f" {line.strip()}"
        elif line.strip():
            name = ""
        kept.append("" if name else line)

    def cited(mark: re.Match[str]) -> str:
        return f" ({notes.pop(mark[1]).replace('|', '&#124;')})" if mark[1] in notes else f"({mark[1]})"

    kept = [_FOOTNOTE_MARK.sub(cited, line) for line in kept]
    return [*kept, *(line for name, note in notes.items() for line in ("", f"({name}) {note}"))]


def _as_label(field: re.Match[str]) -> str:
    """Homebrewery and Obsidian's Dataview both write "Label :: value"."""
    return f"{field[1]}**{field[2] or field[3]}:** "


def _stress_labels(tokens: list[Token]) -> None:
    """A list of lines such as "Alias: Prone", between a heading and its text, gives the rule's key figures."""
    types = [token.type for token in tokens]
    if types[:1] != ["bullet_list_open"] or "bullet_list_close" not in types[:-1]:
        return
    end = types.index("bullet_list_close")
    if types[end + 1] == "heading_open" or "bullet_list_open" in types[1:end]:
        return
    lines = [token.children or [] for token in tokens[:end] if token.type == "inline"]
    are_fields = all(_SHORT_FIELD.fullmatch(_text_of(line)) for line in lines)
    if are_fields and all(":" in line[0].content and line[0].type == "text" for line in lines):
        for line in lines:
            label, _, line[0].content = line[0].content.partition(":")
            line.insert(0, Token("html_inline", "", 0, content=f"<b>{label.strip()}:</b>"))


def _text_of(line: list[Token]) -> str:
    return "".join(map(_words_of, line))


def _words_of(token: Token) -> str:
    if token.type == "text":
        return token.content
    link = re.search(r'data-label="([^"]*)"', token.content)
    return link[1] if link else ""


def _mark_lines(tokens: list[Token], first_line: int) -> None:
    """Give an icon or a picture in a paragraph of several lines its own line, for messages."""
    line = first_line
    for token in tokens if first_line else ():
        line += token.type in ("softbreak", "hardbreak")
        if token.type == "image":
            token.attrSet("data-line", line)
        elif token.type == "html_inline" and token.content.startswith(("<icon ", "<i ", "<span ", "<img ")):
            token.content = token.content.replace(" ", f' data-line="{line}" ', 1)


def _keep_meant_breaks(tokens: list[Token]) -> None:
    """Keep the line breaks that are no mere wrapping, as note-taking apps show them."""
    lines: list[list[Token]] = [[]]
    breaks = []
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            breaks.append(token)
            lines.append([])
        elif token.type != "text" or token.content:
            lines[-1].append(token)
    for token, (above, below) in zip(breaks, pairwise(lines), strict=True):
        words = _text_of(below)
        if words[:1].isupper() and words[-1] != "." and below is not lines[-1] and is_bare_gm_label(words):
            token.type, token.content = "html_inline", "<br><br>"  # a label heads a paragraph of its own
        elif below and (_opens_own_line(below) or _ends_own_line(above, words)):
            token.type = "hardbreak"


def _opens_own_line(line: list[Token]) -> bool:
    """Say whether a line opens with a roll, a bold label, or a label of the game master's."""
    first, *label = line[:4]
    has_colon = any(part.content.startswith(":") or part.content.endswith(":") for part in label)
    is_stressed = first.type in ("strong_open", "em_open") and bool(label)
    opening, colon, _ = (label[0] if is_stressed else first).content.partition(":")
    is_gm_line = bool(colon or is_stressed or has_colon) and is_bare_gm_label(opening)
    return (first.type == "strong_open" and has_colon) or is_gm_line or bool(_STARTS_WITH_ROLLS.match(first.content))


def _ends_own_line(line: list[Token], words_below: str) -> bool:
    """Say whether a line is a label, or stops short with no full stop though a new sentence follows."""
    words = _text_of(line)
    if is_bare_gm_label(words):
        return not words_below.startswith(":")
    depth = sum(int(token.nesting) for token in line)
    if not line or line[-1].content.startswith("<br") or depth:
        return False  # it has a break already, or stops inside a link or italics
    stops_short = len(words) < _WRAPPED_LINE and words[-1:].isalnum() and not means(words.split()[-1], "determiner")
    return stops_short and words_below[:1].isupper()
