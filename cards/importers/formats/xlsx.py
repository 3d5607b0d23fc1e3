"""Excel workbooks, which openpyxl parses. Cells read as they are shown: +10%, though the file holds 0.1."""

import re
import warnings
from datetime import date, datetime, time, timedelta
from typing import Any

from cards.base.names import quoted
from cards.importers.archive import damaged, repack, unpack
from cards.importers.draft import DraftPack
from cards.importers.size_limits import limit_sheet_rows
from cards.importers.source import ImportSource
from cards.importers.tables.number_formats import format_number, format_text, general
from cards.importers.tables.visible_cells import Position, WorksheetBuilder
from cards.importers.tables.workbook import read_sheets
from cards.importers.text.markup import StyledText

_RANGE_OF_CELLS = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"'<>]*:[^"'<>]*)""")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_FILLED_ROW = re.compile(rb"</(?:\w+:)?(?:v|is)>\s*</(?:\w+:)?c>\s*</(?:\w+:)?row>")
_ESCAPED_CHARACTER = re.compile(r"_x([0-9A-Fa-f]{4})_")
_LOCAL_DATE = "mm-dd-yy"  # openpyxl's name for the format that each computer shows in its own order
# A file names these formats only by number, and openpyxl has them wrong or not at all.
_BUILT_IN_FORMATS = {
    32: "h:mm",
    33: "h:mm:ss",
    44: '"$"#,##0.00;"$"(#,##0.00);"$"-',
    47: "mm:ss.0",
    **dict.fromkeys((*range(27, 32), *range(34, 37), *range(50, 59)), "yyyy-mm-dd"),  # East Asian dates
}
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
_LONGEST_FORMAT = 255
_WHITE, _BLACK = ("rgb", "FFFFFF", 0), ("rgb", "000000", 0)
_SAME_COLORS: dict[object, tuple[object, ...]] = {
    ("theme", 0, 0): _WHITE,
    ("indexed", 9, 0): _WHITE,
    ("theme", 1, 0): _BLACK,
    ("indexed", 8, 0): _BLACK,
}


def fits(source: ImportSource) -> bool:
    """Recognise the zip by its main part."""
    return source.is_zip and b"xl/workbook.xml" in source.data


def read(source: ImportSource) -> DraftPack:
    """Return the cards and roll tables of every worksheet that is not hidden."""
    builder = WorksheetBuilder(source)
    parts = unpack(source, "workbook")
    _limit_sheets(parts, builder)
    book = _load(parts, source, results=True)
    has_formulas = any(_FORMULA.search(data) for name, data in parts.items() if name.endswith(".xml"))
    formulas = _load(parts, source, results=False) if has_formulas else book
    for sheet, sheet_of_formulas in zip(book.worksheets, formulas.worksheets, strict=True):
        if builder.start(sheet.title, hidden=sheet.sheet_state != "visible"):
            _read_sheet(sheet, sheet_of_formulas, book.epoch, builder)
    return read_sheets(builder.sheets, source, builder.merged)


def _limit_sheets(parts: dict[str, bytes], builder: WorksheetBuilder) -> None:
    """openpyxl makes an object for every cell of a merged or linked range, so those count first."""
    from openpyxl.utils import range_boundaries

    for data in parts.values():
        limit_sheet_rows(len(_FILLED_ROW.findall(data)), builder.source.at())
        for cells in _RANGE_OF_CELLS.findall(data):
            try:
                left, top, right, bottom = range_boundaries(cells.decode())
            except ValueError:
                raise damaged(builder.source, "workbook") from None
            builder.count(abs(((right or _LAST_COLUMN) - (left or 1) + 1) * ((bottom or _LAST_ROW) - (top or 1) + 1)))


def _load(parts: dict[str, bytes], source: ImportSource, results: bool) -> Any:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # of features that it would lose on saving
            return openpyxl.load_workbook(repack(parts), data_only=results, rich_text=True, keep_links=False)
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise damaged(source, "workbook") from None


def _read_sheet(sheet: Any, formulas: Any, epoch: datetime, builder: WorksheetBuilder) -> None:
    # Tables and conditional formats paint backgrounds that no cell names.
    is_on_white = not (sheet.tables or sheet.conditional_formatting)
    # iter_rows would make every empty cell up to the last styled one, which may be a million rows down.
    for position, cell in sheet._cells.items():
        if cell.comment:
            builder.put_comment(position, cell.comment.text or "")
        if cell.data_type == "e":
            builder.put_error(position, str(cell.value))
        elif cell.value is not None:
            builder.count(1)
            try:
                _read_cell(cell, position, epoch, is_on_white, builder)
            except IndexError:  # it names a style that is not there
                raise damaged(builder.source, "workbook") from None
        elif cell.data_type == "n" and formulas.cell(*position).data_type == "f":
            remedy = "Open the workbook in a spreadsheet program, and save it again."
            message = f"This cell has a formula with no result, and is left out. {remedy}"
            builder.report.warning(builder.place(position), message)
    for merged in sheet.merged_cells.ranges:
        builder.merge((merged.min_row, merged.min_col), merged.size["rows"], merged.size["columns"])
    for image in sheet._images:  # openpyxl reads pictures, but has no public way to them
        corner = getattr(image.anchor, "_from", None)
        position = (corner.row + 1, corner.col + 1) if corner else (0, 0)
        builder.put_picture(position, f"picture.{image.format}", image.ref.getvalue())
    rows, columns = sheet.row_dimensions.items(), sheet.column_dimensions.values()
    builder.finish(
        hidden_rows=[range(number, number + 1) for number, row in rows if row.hidden or row.ht == 0],
        hidden_columns=[range(each.min or 0, (each.max or 0) + 1) for each in columns if each.hidden or not each.width],
    )


def _blends_in(font: Any, cell: Any, is_on_white: bool) -> bool:
    """Say whether a font has the colour of its cell."""
    ink = _color(font.color) if font else None
    if ink is None:
        return False
    if pattern := cell.fill.fill_type:
        return pattern == "solid" and ink == _color(cell.fill.fgColor)
    return is_on_white and ink == _WHITE


def _color(color: Any) -> tuple[object, ...] | None:
    if color is None or color.type == "auto":
        return None
    value = color.value[-6:].upper() if color.type == "rgb" else color.value
    found = (color.type, value, color.tint)
    return _SAME_COLORS.get(found, found)


def _styled(text: str, font: Any) -> StyledText:
    stars = 2 * bool(font.b) + bool(font.i) if font else 0
    return StyledText(_ESCAPED_CHARACTER.sub(lambda found: chr(int(found[1], 16)), text), stars)


def _read_cell(cell: Any, position: Position, epoch: datetime, is_on_white: bool, builder: WorksheetBuilder) -> None:
    from openpyxl.utils.datetime import to_excel

    if _blends_in(cell.font, cell, is_on_white):
        builder.put_unseen(position)
        return
    value, is_struck = cell.value, bool(cell.font.strike)
    code = _BUILT_IN_FORMATS.get(cell._style.numFmtId) or cell.number_format[:_LONGEST_FORMAT]
    if isinstance(value, bool):
        value = str(value).upper()
    if isinstance(value, str | list):
        # Each run of a rich text either has a font of its own, or the cell's.
        written = [value] if isinstance(value, str) else value
        runs = [run for run in written if isinstance(run, str) or not _blends_in(run.font, cell, is_on_white)]
        fonts = [cell.font if isinstance(run, str) else run.font for run in runs]
        kept = [_styled(str(run), font) for run, font in zip(runs, fonts, strict=True) if not (font and font.strike)]
        text = "".join(run.text for run in kept)
        if code == ";;;" or len(runs) < len(written):
            builder.put_unseen(position)
        if code != ";;;":
            shown_text = format_text(text, code)
            builder.put(position, shown_text, struck=len(kept) < len(runs), runs=kept if shown_text == text else ())
        return
    day = f"{value:%Y-%m-%d}" if isinstance(value, date) else ""
    number = value
    if isinstance(value, date | time | timedelta):
        number = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    shown = day if day and code == _LOCAL_DATE else format_number(number, code, epoch)
    if shown is None:
        shown = day or general(number)
        message = f"The number format {quoted(code)} is not known, so this cell may not read as it is shown. Check it."
        builder.report.warning(builder.place(position), message)
    builder.put(position, "" if is_struck else shown, day, is_struck)
