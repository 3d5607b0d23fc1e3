"""Word documents, which mammoth turns into HTML. Messages give a paragraph's number for a line."""

import re
from xml.etree.ElementTree import ParseError, fromstring, tostring

from cards.importers.archive import damaged, repack, unpack
from cards.importers.draft import DraftPack
from cards.importers.formats.docx.numbering import WordNumbering
from cards.importers.formats.docx.paragraphs import mark_paragraphs, with_places
from cards.importers.formats.docx.styles import SECRET_STYLE, WordStyles
from cards.importers.source import ImportSource
from cards.importers.text.html import passages_in
from cards.importers.text.outline import read_outline

# The title goes above all headings, so each of those moves down a level.
_STYLE_MAP = "\n".join(
    [
        f"r.{SECRET_STYLE} => span.secret",
        "p[style-name='Title'] => h1:fresh",
        "p[style-name='Subtitle'] => p:fresh > i",
        "p[style-name^='toc '] => nav:fresh",
        "p[style-name='TOC Heading'] => nav:fresh",
        *(f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)),
    ]
)
_TEXT_PART = re.compile(r"word/(?:document|footnotes|endnotes)[0-9]*\.xml")
_NOTE_MARK = re.compile(r'<sup><a href="#((?:foot|end)note-[0-9]+)" id="[\w-]+">\[[0-9]+\]</a></sup>')
_NOTE = re.compile(r'<li id="((?:foot|end)note-[0-9]+)">(.*?) <a href="#[\w-]+">↑</a>(?:</p>)?</li>', re.S)


def fits(source: ImportSource) -> bool:
    """Recognise the zip by its main part."""
    return source.is_zip and b"word/document" in source.data


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each title, and a roll table for each table of dice."""
    import mammoth

    parts = unpack(source, "document")
    _prepare(parts, source)
    if b"<w:comment " in parts.get("word/comments.xml", b""):
        source.report.note(source.at(), "The document's comments are left out.")
    try:
        html = mammoth.convert_to_html(repack(parts), style_map=_STYLE_MAP, include_embedded_style_map=False).value
    except Exception:  # mammoth has no error of its own for a damaged file
        raise damaged(source, "document") from None
    html = with_places(_with_notes_in_place(html))
    return read_outline(passages_in(html, source.at(), source), source)


def _prepare(parts: dict[str, bytes], source: ImportSource) -> None:
    """Write into the document's parts what mammoth would not work out: places, numbering, and what styles mean."""
    try:
        styles = WordStyles(fromstring(parts.get("word/styles.xml", b"<styles/>")))
        numbering = WordNumbering(fromstring(parts.get("word/numbering.xml", b"<numbering/>")), styles)
        roots = {name: fromstring(parts[name]) for name in filter(_TEXT_PART.fullmatch, parts)}
        places = mark_paragraphs(list(roots.values()), numbering, source)
        for name, root in roots.items():
            styles.apply(root)
            parts[name] = tostring(root, "utf-8")
    except (ParseError, ValueError, LookupError, RecursionError):
        raise damaged(source, "document") from None
    for paragraph, text in styles.hidden.items():
        source.report.note(
            places.get(paragraph, source.at()), "Hidden text is left out. To import it, unhide it first."
        )
        source.report.omitted.append(text)


def _with_notes_in_place(html: str) -> str:
    """Put each footnote where it is cited, so that it stays with its rule, and a secret's stays secret."""
    notes = {name: re.sub(r"</?p>", " ", note).strip() for name, note in _NOTE.findall(html)}
    return _NOTE_MARK.sub(lambda mark: f" ({notes.pop(mark[1], '…')})", _NOTE.sub("", html))
