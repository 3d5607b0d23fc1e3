"""Exports the handbook as one page for phones. Fonts, pictures and the search are all inside it."""

import re
from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup

from cards.compose.blocks import Block, Look, Sheet, Table
from cards.sheet.arrange import arranged
from cards.sheet.flow import SheetFlow
from cards.sheet.page_style import page_style
from cards.sheet.pieces import bookmarks
from cards.sheet.table_fitting import reads_well
from cards.sheet.templates import TEMPLATES, HtmlTheme, render
from cards.sheet.typefaces import letters_in, own_faces, text_of
from cards.sheet.typesetting import PieceSetter
from cards.style.fonts.font_file import subset
from cards.style.fonts.scripts import reads_right_to_left
from cards.style.theme import Theme
from cards.typeset.svg import plot_svg
from cards.typeset.table_measures import TableColumn

# In CSS pixels: the width of the text on a 320 pixel phone, and from the width at which phone.css stops stacking.
_NARROW, _WIDE = 288, 544
_PLOT = 350  # the width that a plot is drawn in; it is then scaled to the screen
_TEXT_SIZE, _LARGE_TEXT_SIZE = 17, 21
_LARGE_PRINT = 12  # points; a theme with no smaller text gets the larger size
_BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


def page_of(sheet: Sheet, theme: Theme) -> bytes:
    """Return the handbook as a page."""
    pictures: dict[str, str] = {}

    def address(data: bytes, media_type: str) -> str:
        name = f"picture-{sha256(data).hexdigest()[:12]}"
        pictures[name] = _data_url(data, media_type)
        return name

    sheet = arranged(sheet._replace(handbook=True), has_pages=False)
    size = _LARGE_TEXT_SIZE if theme.smallest >= _LARGE_PRINT else _TEXT_SIZE
    setter = PieceSetter(page_style(theme, "", (_WIDE, _WIDE), is_screen=False)._replace(width=_WIDE, size=size))
    letters = letters_in(sheet) + sheet.labels("Search") + sheet.labels("Nothing found")
    script = (TEMPLATES / "phone.js").read_text("utf-8")
    right_to_left = reads_right_to_left(text_of(sheet), sheet.language)
    page = render(
        "phone.html",
        sheet=sheet,
        theme=HtmlTheme(theme, address),
        size=size,
        right_to_left=right_to_left,
        contents=bookmarks(piece for passage in SheetFlow(sheet, setter).passages() for piece in passage),
        faces=[(face, _data_url(subset(face.file, letters), "font/sfnt")) for face in own_faces(theme)],
        table_form=lambda block, look: _table_form(block, look, setter),
        plot_svg=lambda plot, look: Markup(plot_svg(plot, setter.column(look, _PLOT), right_to_left)),
        pictures=pictures,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return _by_reference(page, pictures).encode()


def _table_form(block: Block, look: Look, setter: PieceSetter) -> tuple[str, tuple[TableColumn, ...]]:
    """Return a table's CSS class and columns. One that is too wide for a screen is stacked, a row at a time."""
    if not isinstance(block, Table):
        return "", ()
    narrow, wide = (setter.measured(block, look, width) for width in (_NARROW, _WIDE))
    if narrow.count < 3 or reads_well(narrow):
        return "", narrow.plan()
    return "stacked" if reads_well(wide) else "stacked always", wide.plan()


def _by_reference(page: str, pictures: dict[str, str]) -> str:
    """Store each picture once, in a CSS variable, however often it is shown."""

    def refer(found: re.Match[str]) -> str:
        if found[1] in pictures:
            return f'src="{_BLANK}" data-shows="{found[1]}"'
        return f"var(--{found[2]})" if found[2] in pictures else found[0]

    return re.sub(r'src="(picture-\w+)"|url\((picture-\w+)\)', refer, page)


def _data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
