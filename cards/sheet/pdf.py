"""Makes a sheet's PDF: arranges it, lays it out, and hands it to one of the two painters."""

import gc
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from io import StringIO
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import counted, listed, quoted
from cards.base.problems import Problem, UsageError
from cards.compose.blocks import Sheet
from cards.sheet.arrange import arranged
from cards.sheet.layout import SheetLayout, choose_layout
from cards.sheet.orientation import orientation_of
from cards.sheet.page_style import PageStyle, page_style
from cards.sheet.pieces import Title
from cards.sheet.typefaces import letters_in, text_of
from cards.style.fonts.coverage import needs_reportlab
from cards.style.fonts.scripts import reads_right_to_left
from cards.style.printer_margins import INKJET_MARGINS, PrinterMargins
from cards.style.sizes import MM, paper_size_mm
from cards.style.theme import Theme

_MOST_NAMED = 8  # rules in a warning
_HOW_TO_GET_PANGO = {
    "win32": 'install MSYS2 (msys2.org) and run "pacman -S mingw-w64-ucrt-x86_64-pango" in it',
    # Python from python.org does not look in Homebrew's folders unless it is told to.
    "darwin": 'run "brew install pango", add the line '
    '"export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:/usr/local/lib" to ~/.zprofile, and open a new terminal',
}.get(sys.platform, 'install it, as with "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"')
PANGO_ADVICE = (
    "Sheets were painted by ReportLab, as the Pango library is missing. They look the same, but a theme's CSS is not "
    f"applied and the handbook has no tags for screen readers. For those, {_HOW_TO_GET_PANGO}."
)


class SheetPdf(NamedTuple):
    """A finished sheet."""

    data: bytes
    pages: int
    plain: bool = False  # painted by ReportLab only because Pango is missing: tell the user `PANGO_ADVICE`
    warnings: tuple[Problem, ...] = ()
    by_weasyprint: bool = False


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes millions of objects that stay alive, and the collector would walk them over and over."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def sheet_pdf(
    sheet: Sheet, theme: Theme, paper: str, engine: str = "", margins: PrinterMargins = INKJET_MARGINS
) -> SheetPdf:
    """Return a sheet as a PDF. The same arguments always give the same bytes.

    `engine` is "reportlab", "weasyprint", or empty for WeasyPrint wherever Pango is. Screens, booklets and
    scripts that WeasyPrint cannot set are always painted by ReportLab.
    """
    layout = sheet_layout(sheet, theme, paper, margins)
    wants_weasyprint = engine != "reportlab" and sheet.style == "reference"
    has_hard_script = wants_weasyprint and needs_reportlab(letters_in(layout.sheet), theme.families())
    if wants_weasyprint and not has_hard_script and has_pango():
        from cards.sheet.weasyprint_painter import paint_html

        data, layout = paint_html(layout)
        return SheetPdf(data, len(layout.pages), warnings=_warnings(layout), by_weasyprint=True)

    lacks_pango = wants_weasyprint and not has_hard_script
    if lacks_pango and engine == "weasyprint":
        raise UsageError(f"WeasyPrint needs the Pango library. Leave --engine out, or {_HOW_TO_GET_PANGO}.")
    problems = _warnings(layout)
    if has_hard_script and (engine == "weasyprint" or theme.css):
        message = (
            f"ReportLab painted the sheet {quoted(sheet.name)}, since WeasyPrint cannot set its script or emoji. "
            f"It has no CSS and no tags for screen readers.{advice(' Add --engine reportlab to accept that.', '')}"
        )
        problems += (Problem(sheet.place, message, "warning"),)
    return SheetPdf(*_painted_by_reportlab(layout), lacks_pango, problems)


def _painted_by_reportlab(layout: SheetLayout) -> tuple[bytes, int]:
    """Return the PDF and its number of pages."""
    from cards.sheet.booklet import paint_booklet
    from cards.sheet.reportlab_painter import paint

    right_to_left = reads_right_to_left(text_of(layout.sheet), layout.sheet.language)
    if layout.sheet.style == "booklet":
        return paint_booklet(layout, right_to_left)
    return paint(layout, right_to_left), len(layout.pages)


def sheet_layout(sheet: Sheet, theme: Theme, paper: str, margins: PrinterMargins = INKJET_MARGINS) -> SheetLayout:
    """Return where everything on a sheet goes, without painting it."""
    return choose_layout(arranged(sheet), _page_style(sheet, theme, paper, margins))


@cache
def has_pango() -> bool:
    """Whether WeasyPrint loads. It prints a banner when it does not."""
    try:
        with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"), _no_library_search():
            import_module("weasyprint")
    except (OSError, ImportError, AttributeError):  # the last from a Pango too old to have some function
        return False
    return True


@contextmanager
def _no_library_search() -> Iterator[None]:
    """On Linux, WeasyPrint first tries Windows' names for its libraries, and each try starts ldconfig, gcc and ld.

    Its names for Linux need no search.
    """
    import ctypes.util

    find_library = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = find_library


def _page_style(sheet: Sheet, theme: Theme, paper: str, margins: PrinterMargins) -> PageStyle:
    short, long = (side * MM for side in paper_size_mm(paper))
    if sheet.style == "booklet":
        return page_style(theme, sheet.language, (long / 2, short), False, margins.on_page(long, short)).folded()
    size = (long, short) if orientation_of(sheet, paper) == "landscape" else (short, long)
    return page_style(theme, sheet.language, size, sheet.style == "screen", margins.on_page(*size))


def _names_over_the_limit(layout: SheetLayout) -> list[str]:
    """Return the titles that come after the last page that `fit` allows, led by that of a rule that runs on."""
    fit = layout.sheet.fit
    within = [mark.text for mark in layout.bookmarks[1:] if layout.page_of[mark.anchor] <= fit and mark.role != "row"]
    over = [mark.text for mark in layout.bookmarks if layout.page_of[mark.anchor] > fit]
    firsts = [box.parts[0].piece for box in layout.pages[fit] if box.parts[0].piece.level != 1]
    runs_on = any(isinstance(piece.block, Title) and not piece.anchor for piece in firsts[:1])
    return [*within[-1:], *over] if runs_on else over


def _warnings(layout: SheetLayout) -> tuple[Problem, ...]:
    """Return a warning for each thing that the sheet asked for and did not get."""
    sheet, messages = layout.sheet, []
    if sheet.columns > layout.style.columns:
        messages.append(
            f"The sheet {quoted(sheet.name)} has {counted(layout.style.columns, 'column')}, since {sheet.columns} "
            'would be too narrow to read. Lower "columns", or use larger paper.'
        )
    if sheet.fit and sheet.place.file and len(layout.pages) > sheet.fit:
        over = list(map(quoted, _names_over_the_limit(layout)))
        if len(over) > _MOST_NAMED:
            over[_MOST_NAMED:] = [f"{len(over) - _MOST_NAMED} more"]
        what = listed(over) if over else "the end of its last rule"
        messages.append(
            f'The sheet {quoted(sheet.name)} takes {len(layout.pages)} pages, and "fit" asks for {sheet.fit}. '
            f'It prints whole. Over the limit: {what}. Take some rules off it, "omit" some sections, or raise "fit".'
        )
    return tuple(Problem(sheet.place, message, "warning") for message in messages)
