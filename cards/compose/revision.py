"""The words that a card prints, and their digest, whose start is the revision mark."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from cards.compose.blocks import (
    Band,
    Block,
    Boxes,
    Effects,
    Entry,
    Figures,
    Ladder,
    Line,
    Paragraph,
    Picture,
    Plot,
    Table,
    is_icon,
)

MARK = 4  # the characters of a digest that are printed
DIGEST = 12  # those that are recorded
COPY_OF = "copy-of-"  # and then a digest, in the name of a picture that has lost its properties but not its card's mark


def words_of(entry: Entry) -> tuple[str, ...]:
    """A line for the name, the subtitle, and each paragraph, tile or row, in order. Notes and the footer have none.

    Dice, symbols and pictures are named in brackets.
    """
    lines = [entry.title, entry.subtitle]
    for block in entry.blocks:
        lines += _lines(block)
    return tuple(filter(None, lines))


def words_digest(entry: Entry) -> str:
    """The digest of an entry's words."""
    return short_digest("\x1e".join(words_of(entry)))


def short_digest(text: str) -> str:
    """As much of a text's digest as is recorded."""
    return sha256(text.encode("utf-8", "replace")).hexdigest()[:DIGEST]


def picture_digest(icon: str) -> str:
    """A file counts by its bytes, so that moving or renaming it changes nothing. A built-in icon counts by name."""
    if "/" not in icon and "\\" not in icon:
        return icon
    if re.fullmatch(f"{COPY_OF}[0-9a-f]{{{DIGEST}}}", Path(icon).stem):
        return f"picture {Path(icon).stem.removeprefix(COPY_OF)}"
    data = Path(icon).read_bytes()
    if icon.lower().endswith(".svg"):
        data = data.replace(b"\r\n", b"\n")  # git on Windows changes the line ends of text
    return f"picture {sha256(data).hexdigest()[:DIGEST]}"


def _lines(block: Block) -> list[str]:
    if isinstance(block, Paragraph):
        return [f"{block.bullet} {_named(block.text)}".strip()]
    if isinstance(block, Effects):
        return [_sign(tile.figure) + _named(tile.caption) for tile in block.tiles]
    if isinstance(block, Figures | Boxes):
        return [_joined(": ", (tile.caption, tile.figure)) for tile in block.tiles]
    if isinstance(block, Table | Ladder):
        header = block.header if isinstance(block, Table) else ()
        rows = [header, *([cell.text for cell in row.cells] for row in block.rows)]
        return [" | ".join(map(_named, row)) for row in rows]
    if isinstance(block, Band):
        return [_joined(": ", (block.heading, block.text))]
    if isinstance(block, Plot):
        return [block.description]
    if isinstance(block, Picture):
        return [f"[{picture_digest(block.path)}]"]
    return [_named(block.text)]


def _sign(sign: Line) -> str:
    """An effect's icon is part of its look, as a card's is."""
    return f"({_named(sign)}) " if sign and not is_icon(sign) else ""


def _joined(separator: str, lines: Iterable[Line]) -> str:
    return separator.join([_named(line) for line in lines if line])


def _named(line: Line) -> str:
    text = ""
    for span in line:
        if span.symbol:
            text += f"[{span.symbol.name}]"
        else:
            text += span.text
    return text
