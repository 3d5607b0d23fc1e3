"""OpenDocument spreadsheets, as LibreOffice saves them. The file holds each cell as it is shown."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError, fromstring

from cards.importers.archive import damaged, unpack
from cards.importers.draft import DraftPack
from cards.importers.size_limits import limit_depth
from cards.importers.source import ImportSource
from cards.importers.tables.visible_cells import Position, WorksheetBuilder
from cards.importers.tables.workbook import read_sheets
from cards.importers.text.markup import StyledText

Look = dict[str, str]  # what a style says of each property in _LOOKS

_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:[0-9]{3}")
_LOOKS = (
    "color",
    "background-color",
    "display",
    "cell-protect",
    "print-content",
    "text-line-through-style",
    "font-weight",
    "font-style",
)
_SPACING = {"s": " ", "tab": " ", "line-break": "\n"}


def fits(source: ImportSource) -> bool:
    """Recognise the zip by its main part, unless it says that it is a text document."""
    return source.is_zip and b"content.xml" in source.data and b"opendocument.text" not in source.data[:200]


def read(source: ImportSource) -> DraftPack:
    """Return the cards and roll tables of every worksheet that is not hidden."""
    parts = unpack(source, "workbook")
    try:
        content = fromstring(parts["content.xml"])
    except (ParseError, ValueError, LookupError):
        raise damaged(source, "workbook") from None
    reader = _OdsReader(parts, WorksheetBuilder(source))
    with suppress(ParseError, ValueError, LookupError):  # named styles may be missing
        reader.read_styles(fromstring(parts["styles.xml"]))
    reader.read_styles(content)
    for table in content.iterfind("{*}body/{*}spreadsheet/{*}table"):
        reader.read_table(table)
    return read_sheets(reader.builder.sheets, source, reader.builder.merged)


class _OdsReader:
    def __init__(self, parts: dict[str, bytes], builder: WorksheetBuilder) -> None:
        self.parts, self.builder = parts, builder
        self.looks: dict[str, Look] = {}  # by the name of the style

    def read_styles(self, root: Element) -> None:
        for style in root.iterfind("*/{*}style"):
            look = dict(self.look_of(style, "parent-style-name"))
            for properties in style:
                look.update({key: value.lower() for key in _LOOKS if (value := _attribute(properties, key))})
            self.looks[_attribute(style, "name")] = look

    def look_of(self, element: Element, attribute: str = "style-name") -> Look:
        return self.looks.get(_attribute(element, attribute), {})

    def read_table(self, table: Element) -> None:
        if not self.builder.start(_attribute(table, "name"), self.look_of(table).get("display") == "false"):
            return
        columns = list(_repeated(table.iterfind(".//{*}table-column"), "number-columns-repeated"))
        rows = list(_repeated(table.iterfind(".//{*}table-row"), "number-rows-repeated"))
        column_ends = [span.stop for span, _ in columns]
        column_looks = [*(self.look_of(column, "default-cell-style-name") for _, column in columns), {}]
        for row_span, row in rows:
            for column_span, cell in _repeated(iter(row), "number-columns-repeated"):
                if len(cell) or _attribute(cell, "value"):
                    inherited = column_looks[bisect_right(column_ends, column_span.start)]
                    look = self.look_of(cell) if _attribute(cell, "style-name") else inherited
                    self.read_cell(cell, row_span, column_span, look)
        self.builder.finish(_hidden(rows), _hidden(columns))

    def read_cell(self, cell: Element, rows: range, columns: range, look: Look) -> None:
        corner = rows.start, columns.start
        runs = []
        for paragraph in cell.iterfind("{*}p"):
            runs += [*self.runs(paragraph, look, corner, 0), ("\n", {})]
        if not runs and _is_unseen(look):
            self.builder.put_unseen(corner)
        elif not runs:
            runs = [(_attribute(cell, "value"), look)]
        kept = [StyledText(words, _stars(style)) for words, style in runs if not _is_struck(style)]
        text = "".join(run.text for run in kept).strip()
        has_struck_text = any(words.strip() and _is_struck(style) for words, style in runs)
        if _local(cell.tag) == "covered-table-cell":
            if text:
                self.builder.report.note(self.builder.place(corner), "Text under a merged cell is left out.")
            return
        self.read_attachments(cell, corner)
        if _attribute(cell, "formula") and _ERROR.fullmatch(text):
            self.builder.put_error(corner, text)
        elif text or has_struck_text:
            self.builder.count(len(rows) * len(columns))
            for position in ((row, column) for row in rows for column in columns):
                self.builder.put(position, text, _attribute(cell, "date-value")[:10], has_struck_text, kept)
            self.builder.merge(corner, _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned"))

    def read_attachments(self, cell: Element, position: Position) -> None:
        if lines := ["".join(line.itertext()) for line in cell.iterfind("{*}annotation/{*}p")]:
            self.builder.put_comment(position, "\n".join(lines))
        for image in cell.iterfind("{*}frame/{*}image"):
            name = _attribute(image, "href")
            self.builder.put_picture(position, name.rpartition("/")[2], self.parts.get(name, b""))

    def runs(self, element: Element, look: Look, position: Position, depth: int) -> Iterator[tuple[str, Look]]:
        """Yield each stretch of text, with its style."""
        limit_depth(depth, self.builder.place(position))
        look = look | self.look_of(element)
        if _is_unseen(look) or _local(element.tag) == "hidden-text":
            self.builder.put_unseen(position)
            return
        yield _SPACING.get(_local(element.tag), "") + (element.text or ""), look
        for inner in element:
            yield from self.runs(inner, look, position, depth + 1)
            yield inner.tail or "", look


def _stars(look: Look) -> int:
    is_bold = look.get("font-weight") in ("bold", "600", "700", "800", "900")
    return 2 * is_bold + (look.get("font-style") in ("italic", "oblique"))


def _is_struck(look: Look) -> bool:
    return look.get("text-line-through-style", "none") != "none"


def _is_unseen(look: Look) -> bool:
    """Say whether a style hides its text, on screen or in print, or gives it the colour of its cell."""
    behind = look.get("background-color", "transparent").replace("transparent", "#ffffff")
    is_protected = look.get("cell-protect") == "hidden-and-protected" or look.get("print-content") == "false"
    return is_protected or look.get("display") == "none" or look.get("color") == behind


def _repeated(elements: Iterator[Element], attribute: str) -> Iterator[tuple[range, Element]]:
    """Yield each row, column or cell with the numbers that it stands for."""
    start = 1
    for element in elements:
        end = start + _count(element, attribute)
        yield range(start, end), element
        start = end


def _hidden(lines: list[tuple[range, Element]]) -> list[range]:
    return [span for span, element in lines if _attribute(element, "visibility") in ("collapse", "filter")]


def _count(element: Element, attribute: str) -> int:
    text = _attribute(element, attribute)
    return max(int(text), 1) if re.fullmatch("[0-9]{1,12}", text) else 1


def _local(name: str) -> str:
    """Return a tag or attribute without its namespace, which differs between versions of the format."""
    return name.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if _local(key) == name), "")
