"""Finds the field of a rule's form that printed what is at a point of its card."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cards.base.markup import CITATION
from cards.compose.blocks import (
    Block,
    Boxes,
    Effects,
    Entry,
    Figures,
    Footnote,
    Ladder,
    Line,
    Picture,
    Table,
    Tile,
    lines_in,
    plain,
)
from cards.compose.lines import line_of, with_symbols
from cards.compose.signs import icon_sign
from cards.deck.fields import RuleContent, content_of
from cards.deck.locating import text_at
from cards.editor.editing import subject_of
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.yaml_data import Data, KeyPath, as_dict, spelling, value_at

_WORD = re.compile(r"0*([^\W_]+)")  # the row "1-5" prints as "01–05"
_PRINTED = 0.5  # With a smaller share of a field's words in a text, they are there by chance.


class _Printed(NamedTuple):
    """A text or a picture on a card, and what is known of where it came from."""

    text: Line
    path: KeyPath  # of its field, or of the part that it is in; empty for what no field of the rule prints
    row: tuple[Line, ...] = ()  # the cells of the row that it is in
    is_anywhere: bool = False  # any part may have written it, and `path` is the last resort


def field_at(project: Project, request: Request) -> Reply:
    """Return the "path" in a rule's form for a point of the picture "key" of the edition "card", or None.

    "face" counts that picture's cards from 0. "x" and "y" are in thousandths of its width and height.
    """
    shown = subject_of(project, request).shown
    data: Data = {"text": shown} if isinstance(shown, str) else shown
    picture = project.pictures.card(request.text("card"), request.text("key"))
    entry, faces = picture.entry, picture.faces()
    face = faces[request.count("face") % len(faces)]
    bleed = picture.settings.points("bleed")
    x = request.count("x") / 1000 * (face.width + 2 * bleed) - bleed
    y = request.count("y") / 1000 * (face.height + 2 * bleed) - bleed

    row = () if entry.id == request.text("id") else _row_with_card(entry, data)
    printed = list(_printed_on(content_of(entry, picture.deck.labels, picture.theme), data, row))
    found = text_at(face, x, y, [each.text for each in printed])
    if found is None or not printed[found[0]].path:
        return {"path": None}
    return {"path": _field_of(printed[found[0]], found[1], data)}


def _row_with_card(entry: Entry, data: Data) -> KeyPath:
    """Return the path of the table's row that has this card. Its subtitle has its rolls."""
    rows = [path[:-1] for path, text in _fields(data, ()) if len(path) > 2 and text == entry.name]
    return max(rows, key=lambda row: _likeness(_words(str(row[-1])), _words(entry.subtitle)), default=())


def _printed_on(content: RuleContent, data: Data, row: KeyPath) -> Iterator[_Printed]:
    """Yield all that a card may show, in its usual order. `row` leads to the table's row whose card it is, if any."""
    entry = content.entry
    has_own_icon = "icon" in as_dict(value_at(data, row))
    yield _Printed(icon_sign(content.icon), (*row, "icon") if has_own_icon else ("icon",))
    yield _Printed(line_of(entry.name), (*row, "name"))
    yield _Printed(with_symbols(entry.beside_name, entry.symbols), ("beside name",))
    subtitle = str(as_dict(data).get("subtitle", ""))
    first_part = next((block.part for block in entry.blocks if block.part), "kind")
    for words in entry.subtitle.split(" · "):
        text = with_symbols(words, entry.symbols)
        if row or words in subtitle:
            yield _Printed(text, row or ("subtitle",))
        elif words == entry.back.name:
            yield _Printed(text, ("kind",))
        else:
            yield _Printed(text, (first_part,), is_anywhere=True)
    for block in entry.blocks:
        yield from _printed_by(block, row)
    yield _Printed(line_of(entry.back.name), ("kind",))
    for words in (entry.edition, entry.source, content.revision):
        yield _Printed(line_of(words), ())


def _printed_by(block: Block, row: KeyPath) -> Iterator[_Printed]:
    path = _path_of(block, row)
    if isinstance(block, Picture):
        yield _Printed(icon_sign(block.path), path)
    elif isinstance(block, Boxes) and block.is_clock:
        return  # its segments print no numbers
    elif isinstance(block, Effects | Figures | Boxes):
        for tile in block.tiles:
            own = _path_of(tile, row) if tile.field else path
            box = (tile.figure, tile.caption) if isinstance(block, Boxes) else ()
            yield from (_Printed(text, own, box) for text in (tile.figure, tile.caption, line_of(tile.change)))
    elif isinstance(block, Table | Ladder):
        yield from (_Printed(text, path) for text in (block.header if isinstance(block, Table) else ()))
        for each in block.rows:
            cells = tuple(cell.text for cell in each.cells)
            yield from (_Printed(text, path, cells) for text in (*cells, line_of(each.change)))
    else:
        yield from (_Printed(text, path) for text in lines_in(block))
    yield _Printed(line_of(block.change), path)


def _path_of(block: Block | Tile, row: KeyPath) -> KeyPath:
    if block.part or isinstance(block, Footnote):
        return (block.part or block.field,)
    return (*row, *block.field.split(".", 1)) if block.field else row


def _field_of(printed: _Printed, clicked: str, data: Data) -> KeyPath:
    """Return the field within a text's part whose words fit it best, or else the part."""
    path: KeyPath = ()
    for step in printed.path:
        path += (spelling(value_at(data, path), step) if isinstance(step, str) else step,)
    within = () if printed.is_anywhere else path
    while value_at(data, within) is None:
        within = within[:-1]
    if not within and "like" in as_dict(data) and path[0] not in ("name", "kind", "icon"):
        return ("like",)
    if len(path) == 1 and within != path and not printed.is_anywhere:
        return path  # the form has a field for it, which is empty

    icons = " ".join(span.symbol.icon for span in printed.text if span.symbol)
    in_text, on_line = _words(f"{plain(printed.text)} {icons}"), _words(clicked)
    first_cell = _words(plain(printed.row[0])) if printed.row else set()

    def fit(field: tuple[KeyPath, str]) -> float:
        keys = (_words(key if isinstance(key, str) else str(key + 1)) for key in field[0][len(within) :])
        of_row = max((_likeness(key, first_cell) for key in keys), default=0)
        own = _words(CITATION.sub(lambda cited: cited["link"] or " ", field[1])) or _words(field[1])
        is_printed = len(own & in_text) >= _PRINTED * len(own)
        of_text = _likeness(own, in_text) + len(own & on_line) / (len(on_line) or 1)
        return 2 * of_row**2 + is_printed * of_text

    best = max(_fields(value_at(data, within), within), key=fit, default=None)
    if best and fit(best):
        return best[0]
    return path if printed.is_anywhere or path[-1] == "name" else within or path[:1]


def _fields(data: Data | None, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    """Yield each key and each value, with its path."""
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _fields(item, (*path, index))
    for key, item in as_dict(data).items():
        yield (*path, key), key
        yield from _fields(item, (*path, key))


def _words(text: str) -> set[str]:
    """A card may print a noun in another number than it was typed in."""
    return {word.removesuffix("s") for word in _WORD.findall(text.casefold())}


def _likeness(first: set[str], second: set[str]) -> float:
    """Return the share of all their words that both have."""
    return len(first & second) / (len(first | second) or 1)
