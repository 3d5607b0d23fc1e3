"""Reads the marks in a cell or a JSON text: HTML, Markdown, a typed "\\n", and a workbook's own bold and italic."""

import re
from collections.abc import Sequence

from cards.importers.source import ImportSource
from cards.importers.tables.grid import GridCell
from cards.importers.text.html import LAID_OUT_IN_HTML, parted_html, rule_link
from cards.importers.text.markdown import html_of_markdown
from cards.importers.text.markup import StyledText, from_plain, from_styled, paragraphs, plain

# The marks that nobody types for their own sake. "2*3", "5* hotel" and snake_case have none of them.
_MARKDOWN = re.compile(
    r"""(?mx) (?<![0-9*])\*\*[^\s*] (?:[^\n]{0,300}?\S)?? \*\*
    | (?<![^\s("“]) (\*|_{1,3}) [^\W_] (?:[^\W_]|[-+–—\ ,.:;!?'’/()%]){0,300} (?<!\ ) \1 [.,:;!?)"”]* (?!\S)
    | ~~[^\s~][^~\n]{0,300}~~ | \[\[[^\W\d][^\[\]\n]{0,300}\]\] | \]\(https?://[^\s()]{1,500}\)
    | ^\|[-:|\ ]+\|\ *$ | ^\#{2,6}\ \w
    """
)
_WIKI_LINK = re.compile(r"\[\[(?P<target>[^\W\d][^\[\]|\n]{0,300})(?:\|(?P<label>[^\[\]\n]{1,300}))?\]\]")
# In a cell, these are sums and signs, where Markdown would see italics, a quotation, a list or a heading.
_SIGN = re.compile(r"(?m)(?<=[\w)])\*(?=[\w(])|^[>+](?= ?=? ?[0-9])|^#(?= of )")
_BREAK_OUTSIDE_TABLES = re.compile(r"(?<![|\n])\n+|\n++(?!\|)")
_TYPED_BREAK = re.compile(r"(?:\\r)?\\n")
_PLAINLY_A_BREAK = re.compile(r"(?<=\w[.!?:,;)])\\n|\\n(?![a-z])")  # "yes\no" has none
_OTHER_BACKSLASH = re.compile(r"\\[^nr]|\b[A-Za-z]:\\")  # as in a path
_STAR = "\x01"  # holds a mark's place while the text is escaped; cleaned text has none


def with_marks_read(
    cell: GridCell, source: ImportSource, is_markdown: bool = False, is_html_source: bool = False
) -> GridCell:
    """Return a cell with its marks as our markup.

    `is_markdown` says that the format's texts always are. In HTML that a program wrote, a new line is only a space.
    """
    text, place = cell.text, cell.place
    if "\\" in text and _PLAINLY_A_BREAK.search(text) and not _OTHER_BACKSLASH.search(text):
        source.report.note(place, 'A "\\n" that is typed in a text is read as a new line.')
        source.report.omitted.append(text)
        text = _TYPED_BREAK.sub("\n", text).strip()
        cell = cell._replace(text=text, styled="")
    has_html = "<" in text and LAID_OUT_IN_HTML.search(text)
    if _MARKDOWN.search(text) or (is_markdown and not has_html):
        if not is_markdown:
            source.report.note(place, "This text has marks such as **bold**, so it is read as Markdown.")
        html = html_of_markdown(_as_markdown(text), place)
    elif has_html:
        source.report.note(place, "This text is laid out with <br> or <p>, so it is read as HTML.")
        html = text if is_html_source else text.replace("\n", "<br>")
    else:
        return cell
    markup, secret = parted_html(html, place, source)
    return cell._replace(text=plain(markup), styled=markup, gm=paragraphs(secret, cell.gm))


def markup_of_runs(runs: Sequence[StyledText]) -> str:
    """Return a cell whose words differ in style. One that is all in one style is only plain text, so it gives none."""
    if len({run.stars for run in runs if run.text.strip()}) < 2:
        return ""
    lines: list[list[StyledText]] = [[]]
    for run in runs:
        first, *others = run.text.split("\n")
        lines[-1].append(run._replace(text=first))
        lines += [[run._replace(text=line)] for line in others]
    marked = (re.sub(r"\\(.)|\*", lambda found: found[1] or _STAR, from_styled(line)) for line in lines)
    return from_plain("\n".join(marked)).replace(_STAR, "*")


def _as_markdown(text: str) -> str:
    """Whoever starts a new line in a cell means one, so each line is a paragraph."""

    def link(found: re.Match[str]) -> str:
        return rule_link(found["target"], found["label"] or found["target"])

    text = _WIKI_LINK.sub(link, _SIGN.sub(r"\\\g<0>", text))
    lines = "\n".join(line.rstrip() for line in text.split("\n"))
    return _BREAK_OUTSIDE_TABLES.sub("\n\n", lines)
