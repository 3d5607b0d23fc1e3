"""A saved web page."""

import re
from html import unescape

from cards.importers.draft import DraftPack
from cards.importers.secrets.keys import made_secret
from cards.importers.source import MARKDOWN_ENDINGS, ImportSource
from cards.importers.text.hidden_styles import with_hidden_marked
from cards.importers.text.html import passages_in
from cards.importers.text.outline import read_outline
from cards.load.gm_labels import is_gm_label

_TITLE = re.compile(r"(?i)<title>([^<>]{1,200})</title>")
_WRAPPER = re.compile(r"(?i)<(/?)(?:html|body|div|section|article)\b([^<>]*)>")
_NAMES = re.compile(r"""(?i)\b(?:class|id)=["']?([\w -]*)""")
_LAST_FOOTER = re.compile(r"(?s)<footer\b.*?</footer>(?:\s++|</div>)*+(?=<script|</body|\Z)")
_DEEPEST = 100
_PAGE_START = re.compile(r"(?i)\s*+<(?:!doctype html|html|body|table|h[1-3]|p)[ >]")


def fits(source: ImportSource) -> bool:
    """Recognise HTML by the file's name or its first tag."""
    if source.ending in MARKDOWN_ENDINGS:
        return False
    return source.ending in (".html", ".htm") or bool(_PAGE_START.match(source.text))


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each title, and a roll table for each table of dice."""
    html = source.text
    if "<main" in html:  # the style sheets lie outside it, so they are applied first
        html = with_hidden_marked(html, source.at(), source)
    before, opening, rest = html.partition("<main")
    content, _, after = rest.rpartition("</main>")
    if content:
        source.report.note(source.at(), "Menus and all else around the page's <main> part are left out.")
        source.report.omitted += [before, after]
        html = "\n" * before.count("\n") + opening + content
    elif html.count("<footer") == 1 and (footer := _LAST_FOOTER.search(html)):
        source.report.note(source.at(html.count("\n", 0, footer.start()) + 1), "The page's footer is left out.")
        source.report.omitted.append(footer[0])
        html = html.replace("<footer", "<nav").replace("</footer>", "</nav>")
    draft = read_outline(passages_in(html, source.at(), source, has_own_lines=True), source)
    title = _TITLE.search(source.text)
    labels = [unescape(title[1]).strip()] if title else []
    if content:  # what is marked around <main> holds for all in it
        labels += _labels_left_open(before)
    return draft._replace(rules=made_secret(draft.rules, next(filter(is_gm_label, labels), ""), source.report))


def _labels_left_open(html: str) -> list[str]:
    opened: list[list[str]] = []
    for is_end, attributes in _WRAPPER.findall(html):
        opened = opened[:-1] if is_end else [*opened[-_DEEPEST:], " ".join(_NAMES.findall(attributes)).split()]
    return [name for names in opened for name in names]
