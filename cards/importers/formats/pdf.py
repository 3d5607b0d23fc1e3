"""The text of a PDF. Messages give the page, and the number of the line in reading order."""

import re
from contextlib import closing
from typing import Any

from cards.base.advice import advice
from cards.base.names import counted, quoted
from cards.base.problems import UsageError, fault
from cards.importers.draft import DraftPack
from cards.importers.source import ImportSource

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:([-–])\s*([0-9]{1,9})?\s*)?")
_LOCKED = "This PDF is locked. Open it with its password, save or print a copy that has none, and import that."
_DAMAGED = "This PDF is damaged, and cannot be read. Download or export it again."


def fits(source: ImportSource) -> bool:
    """Recognise a PDF by its first bytes."""
    return source.data[:1024].lstrip().startswith(b"%PDF")


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each title on the chosen pages, and a roll table for each table of dice."""
    # Every import asks this module whether it fits, and only a PDF should wait for PDFium to load.
    from pypdfium2 import PdfDocument, PdfiumError, raw

    from cards.importers.formats.pdf_pages.book import passages_on
    from cards.importers.text.outline import read_outline

    try:
        with closing(PdfDocument(source.data)) as document:
            numbers = _chosen_pages(source, len(document))
            _note_printed_numbers(document, numbers, source)
            passages = passages_on(document, numbers, source)
    except PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise fault(source.at(), _LOCKED if is_locked else _DAMAGED) from None
    return read_outline(passages, source)


def _chosen_pages(source: ImportSource, count: int) -> list[int]:
    """Return the numbers of the pages to read, in the file's order."""
    numbers: set[int] = set()
    size = f"{source.file} has {counted(count, 'page')}"
    flag = advice("--pages: ", "")
    for part in (source.choices.pages.strip() or "1-").split(","):
        found = _RANGE.fullmatch(part)
        first = last = int(found[1]) if found else 0
        if found and found[2]:
            last = int(found[3] or max(first, count))
        if not 1 <= first <= last:
            remedy = 'Write pages as "3", "3-5, 9" or "3-".'
            raise UsageError(f"{flag}{quoted(part.strip())} is not a range of pages. {remedy} {size}.")
        if last > count:
            raise UsageError(f"{flag}{size}, so it has no page {last}. Count from the first page of the file.")
        numbers.update(range(first, last + 1))
    return sorted(numbers)


def _note_printed_numbers(document: Any, numbers: list[int], source: ImportSource) -> None:
    first = str(numbers[0])
    own_label = document.get_page_label(numbers[0] - 1)
    if not source.choices.pages or own_label in ("", first):
        return
    message = f"Pages are counted from the start of the file, and its page {first} is labelled {quoted(own_label)}."
    labels = [document.get_page_label(index) for index in range(len(document))]
    if first in labels:
        message += f" For the page labelled {quoted(first)}, ask for page {labels.index(first) + 1}."
    source.report.note(source.at(), message)
