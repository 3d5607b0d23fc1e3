"""Takes the chosen pages through each step, and reports what is left out of them."""

import re
from contextlib import closing
from typing import Any, NamedTuple

from cards.base.names import quoted
from cards.base.problems import Place, fault
from cards.importers.formats.pdf_pages.columns import PageColumn, add_columns, columns_of, lines_in
from cards.importers.formats.pdf_pages.drawing import UNREADABLE, PageDrawing
from cards.importers.formats.pdf_pages.lines import PageLine, body_style, rows_of
from cards.importers.formats.pdf_pages.margins import MarginRow, contents_rows, is_running, margin_rows
from cards.importers.formats.pdf_pages.objects import PageShape
from cards.importers.formats.pdf_pages.passages import passages_of
from cards.importers.formats.pdf_pages.styles import TypeStyle
from cards.importers.formats.pdf_pages.visibility import seen_words
from cards.importers.secrets.marks import note_gm_text
from cards.importers.size_limits import limit_count
from cards.importers.source import ImportSource
from cards.importers.text.passages import PagePassage
from cards.load.gm_labels import is_gm_label

_NEIGHBOURS = (-2, -1, 1, 2)  # left and right pages have different running heads
_RECOGNISE = "Run it through a program that recognises text (OCR), and import the result."
_NO_TEXT = f"has no text, only pictures or nothing at all, as in a scan. {_RECOGNISE}"
_NO_LETTERS = f"has fonts that do not say which letter each shape is, so its text cannot be read. {_RECOGNISE}"
_NO_LETTER = "The PDF does not say which letter or symbol stands here, so it is left out. Type it into the pack."
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]{2}")
_REVERSED = "Hebrew or Arabic on this page may come out backwards. Copy it into a text file, and import that."
_SCANNED = "This page is a scan, so its text is what a program recognised in it. Check the figures against the page."
_HIDDEN = "Text that does not show on the page is left out: it is invisible, covered, or in the colour of the paper."


class _Page(NamedTuple):
    place: Place
    rows: list[PageLine]
    margins: list[MarginRow]
    shapes: list[PageShape]
    sideways: str
    has_hidden: bool
    is_scan: bool
    is_unreadable: bool


def passages_on(document: Any, numbers: list[int], source: ImportSource) -> list[PagePassage]:
    """Return the passages on the pages with these numbers, which count from 1."""
    nearby = {number + step for number in numbers for step in _NEIGHBOURS if 0 < number + step <= len(document)}
    pages = {}
    line_count = 0
    for number in sorted(nearby.union(numbers)):
        with closing(document[number - 1]) as page:
            pages[number] = _read(page, Place(f"{source.file}[page {number}]"))
        line_count += len(pages[number].rows)
        limit_count(line_count, "lines", source.at())
    lines = [cell for page in pages.values() for row in page.rows for cell in row.cells]
    body = body_style(lines)
    running = {number: _running_rows(number, pages, body) for number in numbers}
    _report_faults([(pages[number], len(pages[number].rows) > len(running[number])) for number in numbers], source)
    if heads := [row.text for rows in running.values() for row in rows if not row.text.isdigit()]:
        example = source.report.cleaned(heads[0], source.at())
        source.report.note(source.at(), f"Running heads and page numbers are left out, such as {quoted(example)}.")
    stretches: list[list[PageColumn]] = []
    secret_pages = set()
    for number in numbers:
        page = pages[number]
        if _leave_out(page, running[number], source):
            secret_pages.add(page.place.file)
        if contents := contents_rows(page.rows):
            source.report.note(page.place, "The contents list is left out.")
            source.report.omitted += [row.text for row in contents]
        left_out = {*running[number], *contents}
        parts = [cell for row in page.rows if row not in left_out for cell in row.cells]
        columns = columns_of(parts, page.shapes, body.size)
        _number_lines(columns, page.place, source)
        if not stretches or number - 1 not in numbers:
            stretches.append([])
        add_columns(stretches[-1], columns)
    passages = passages_of(stretches, body, source.report)
    # As one container, so that no title in it is taken for the label.
    return [each._replace(secret=True, container=-1) if each.place.file in secret_pages else each for each in passages]


def _read(page: Any, place: Place) -> _Page:
    drawing = PageDrawing(page)
    shapes = drawing.objects.shapes
    seen = seen_words(page, drawing)
    level = [word for word in seen.words if word.style.is_level]
    sideways = "".join(word.text for word in seen.words if not word.style.is_level).strip()
    is_unreadable = sum(UNREADABLE in word.text for word in level) * 2 > len(level)
    rows = rows_of(level, [shape.bounds for shape in shapes]) if level and not is_unreadable else []
    margins = margin_rows(rows, page.get_height())
    return _Page(place, rows, margins, shapes, sideways, seen.has_hidden, seen.is_scan, is_unreadable)


def _running_rows(number: int, pages: dict[int, _Page], body: TypeStyle) -> list[PageLine]:
    page = pages[number]
    others = [(step, row) for step in _NEIGHBOURS if number + step in pages for row in pages[number + step].margins]
    return [margin.row for margin in page.margins if is_running(margin, others, body)]


def _report_faults(pages: list[tuple[_Page, bool]], source: ImportSource) -> None:
    """Each page comes with whether it has any text besides running heads."""
    if not any(has_text for _, has_text in pages):
        subject = "This part of the PDF" if source.choices.pages else "This PDF"
        reason = _NO_LETTERS if any(page.is_unreadable for page, _ in pages) else _NO_TEXT
        raise fault(pages[0][0].place, f"{subject} {reason}")
    for page, has_text in pages:
        if not has_text:
            source.report.warning(page.place, f"This page {_NO_LETTERS if page.is_unreadable else _NO_TEXT}")
        if page.is_scan:
            source.report.warning(page.place, _SCANNED)
        if page.has_hidden:
            source.report.note(page.place, _HIDDEN)


def _leave_out(page: _Page, running: list[PageLine], source: ImportSource) -> bool:
    """Report a page's running heads and watermarks, and say whether they mark it as the game master's."""
    texts = [cell.text for row in running for cell in row.cells]
    if page.sideways:
        texts.append(source.report.cleaned(page.sideways, page.place))
        source.report.note(page.place, f"Text that stands sideways is left out: {quoted(texts[-1])}.")
    source.report.omitted += texts
    label = next(filter(is_gm_label, texts), "")
    if label:
        note_gm_text(label, page.place, source.report)
    return bool(label)


def _number_lines(columns: list[PageColumn], page: Place, source: ImportSource) -> None:
    for number, line in enumerate(lines_in(columns), 1):
        line.place = Place(page.file, number)
        source.extracted[line.place] = source.report.cleaned(line.text, line.place)
        if not line.text.isascii() and _RIGHT_TO_LEFT.search(line.text):
            source.report.warning(page, _REVERSED)
        if UNREADABLE in line.text[1:]:
            source.report.warning(line.place, _NO_LETTER)
