"""CSV and TSV, with commas, semicolons, tabs or bars between the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from cards.base import limits
from cards.importers.draft import DraftPack
from cards.importers.size_limits import limit_count, limit_sheet_rows
from cards.importers.source import CSV_ENDINGS, MARKDOWN_ENDINGS, ImportSource
from cards.importers.tables.dice import DIE
from cards.importers.tables.grid import Cells, GridCell
from cards.importers.tables.workbook import read_sheets

_STATED_SEPARATOR = re.compile(r'"?sep=([,;|\t:~^])"?[,; ]*\n')  # as Excel reads it
_PASTED_ROW = re.compile(r" *[0-9]+(?: ?[-–—] ?[0-9]+)?[.:)]? +[^\W\d]")
_PAGE_MARKUP = re.compile(r"(?m)^(?:#+ |==|\^|-{3}|\|? *:?-+:? *\|[-:| ]*$)")
_SEPARATORS = ",|;\t"  # of two that fit as well, the later is less likely to be punctuation
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 100_000, 200
_MOST_ROWS = 0.75


def fits(source: ImportSource) -> bool:
    """Recognise a separator that cuts most lines, where they are neither prose nor pasted rows."""
    if _STATED_SEPARATOR.match(source.text):
        return True
    sample = source.text[:_SAMPLE_CHARACTERS]
    lines = [line for line in sample.split("\n") if line.strip()]
    pasted_rows = sum(bool(_PASTED_ROW.match(line)) for line in lines)
    if source.ending in CSV_ENDINGS:
        return pasted_rows * 2 <= len(lines) or _separator(sample)[1] >= _MOST_ROWS
    if source.ending in MARKDOWN_ENDINGS or len(lines) < 2 or _PAGE_MARKUP.search(sample):
        return False
    separator, share_cut = _separator(sample)
    if share_cut < _MOST_ROWS or pasted_rows * 2 >= len(lines):
        return False
    first = lines[0]
    if separator == "\t":
        return first.count("\t") > 1 or not (first[0].isdigit() or DIE.match(first))
    return not (separator in ",;" and f"{separator} " in first and first.endswith("."))


def read(source: ImportSource) -> DraftPack:
    """Return a card for each row, or roll tables."""
    return read_sheets([("", rows_in(source))], source)


def rows_in(source: ImportSource) -> list[Cells]:
    """Return the cells of each row, at the line that it starts on."""
    text = source.text
    if stated := _STATED_SEPARATOR.match(text):
        separator, text = stated[1], text[stated.end() - 1 :]
    else:
        separator, _ = _separator(text[:_SAMPLE_CHARACTERS])
    limit_count(text.count("\n"), "lines", source.at())
    limit_count(text.count(separator) // 10, "cells", source.at())  # empty cells at a row's end cost little
    records = list(_records(text, separator))
    width = filled = 0
    for line, record in records:
        while record and not record[-1].strip():
            record.pop()
        width, filled = max(width, len(record)), filled + bool(record)
        limit_count(width * filled, "cells", source.at(line))
        limit_sheet_rows(filled, source.at(line))
    for line, record in records[-1:]:
        if record and record[-1].count("\n") > 1 and record[-1].endswith("\n"):
            message = 'A quote (") on this line is never closed, so the rest of the file is one cell. Close it.'
            source.report.warning(source.at(line), message)
    return [
        tuple(GridCell(source.at(line, column), cell.strip()) for column, cell in enumerate(record, 1))
        for line, record in records
    ]


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the line that it starts on."""
    csv.field_size_limit(limits.FILE_BYTES)
    edge = re.escape(separator)
    opens_with_quote = re.compile(rf'(?:^|(?<={edge})) *+"(?:[^"]++|"")*+"(?P<rest> *+(?={edge}|$)|[^{edge}\n]*)', re.M)

    def quoted_whole(cell: re.Match[str]) -> str:
        # A cell such as `"Hold!" he cries` starts with a quote, but was never quoted as a cell.
        return '"' + cell[0].replace('"', '""') + '"' if cell["rest"].strip() else cell[0]

    file = io.StringIO(opens_with_quote.sub(quoted_whole, text))
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
    line = 1
    for record in reader:
        yield line, record
        line = reader.line_num + 1


def _separator(sample: str) -> tuple[str, float]:
    """Find the separator that cuts the most rows into the same number of cells, and the share that it cuts."""
    scores = []
    for preference, separator in enumerate(_SEPARATORS):
        records = [record for _, record in islice(_records(sample, separator), _SAMPLE_ROWS) if "".join(record).strip()]
        widths = Counter(len(record) for record in records if len(record) > 1)
        if not widths:
            continue
        usual_rows, usual_width = max((rows, width) for width, rows in widths.items())
        share_cut = widths.total() / len(records)
        score = usual_rows / len(records) + share_cut
        if separator in ",;" and sample.count(f"{separator} ") == sample.count(separator):
            score -= 0.25  # prose has a space after each comma, and a table seldom has
        scores.append((score, usual_width > 2, preference, separator, share_cut))
    if not scores:
        return ",", 0.0
    *_, separator, share_cut = max(scores)
    return separator, share_cut
