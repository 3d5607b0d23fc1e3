"""Parts a finished text into what players may read and what they may not."""

import re

from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.secrets.grids import notes_of, with_secrets_marked
from cards.importers.secrets.marks import note_gm_text
from cards.importers.secrets.pages import with_labelled_secrets
from cards.importers.secrets.sentences import parted_paragraph
from cards.importers.tables.grid import Cells, GridCell, grid_of
from cards.importers.text.markup import labelled, paragraphs, plain
from cards.importers.text.passages import PagePassage, markup_of
from cards.load.gm_labels import is_gm_label

_MAY_HAVE_A_LABEL = re.compile(r"[\n:：*(\[–—]| - |^# |[A-Z]{4}")
_ITEM = re.compile(r"(?P<indent> *)(?:(?P<marker>-|[0-9]+\.) )?(?P<text>.*)", re.S)
_BEFORE_AN_ITEM = re.compile(r"\n(?= *(?:-|[0-9]+\.) )")
_BETWEEN_CELLS = re.compile(r"(?<= )\|(?= )")


def parted_text(markup: str, place: Place, report: ImportReport) -> tuple[str, str]:
    """Return the public part of some markup, and the secret part."""
    if not _MAY_HAVE_A_LABEL.search(markup):
        return markup, ""
    passages = [passage for block in markup.split("\n\n") for passage in _passages_of(block, place)]
    public, secret = parted_passages(passages, report)
    return (public, secret) if secret else (markup, "")


def parted_passages(passages: list[PagePassage], report: ImportReport) -> tuple[str, str]:
    """Return the markup of the public passages, and of the secret ones."""
    marked: list[PagePassage] = []
    for passage in with_labelled_secrets(passages, report):
        marked += _parted_table(passage, report) if passage.kind == "table" and not passage.secret else [passage]
    public = markup_of(passage for passage in marked if not passage.secret)
    return public, markup_of(passage for passage in marked if passage.secret)


def _passages_of(block: str, place: Place) -> list[PagePassage]:
    """Read back one block of the markup that importers write."""
    if block.startswith("| "):
        header, _, *lines = block.split("\n")
        rows = tuple(_cells_of(line, place) for line in (header, *lines))
        is_headed = any(cell.text for cell in rows[0])
        return [PagePassage("table", place, rows=rows if is_headed else rows[1:], headed=is_headed)]
    if block.startswith("# "):
        return [PagePassage("subheading", place, block.removeprefix("# "))]
    passages = []
    for part in filter(None, map(_ITEM.fullmatch, _BEFORE_AN_ITEM.split(block))):
        marker, text = part["marker"] or "", re.sub(r"\n +", "\n", part["text"])
        level = len(part["indent"]) // 2 + bool(marker)
        passages.append(PagePassage("item" if level else "paragraph", place, text, level, marker))
    return passages


def _cells_of(line: str, place: Place) -> Cells:
    texts = (text.strip() for text in _BETWEEN_CELLS.split(line[1:-1]))
    return tuple(GridCell(place, plain(text), text) for text in texts)


def _parted_table(table: PagePassage, report: ImportReport) -> list[PagePassage]:
    """Return the public part of a table in prose, and then its secrets, each under its row's first cell."""
    if not any(cell.text for row in table.rows for cell in row):
        return [table]
    grid = with_secrets_marked(grid_of(table.rows, table.headed), report)
    rows, secrets = [], []
    for row in grid.rows:
        label = row[0].words
        if row[0].secret or (is_gm_label(label) and len(row) > 1):
            note_gm_text(label, table.place, report)
            secret = paragraphs(" · ".join(cell.markup for cell in row[1:] if cell.text), notes_of(row))
        else:
            rows.append(tuple(_parted_cell(cell, report) for cell in row))
            secret = notes_of(rows[-1])
            if not secret:
                continue
        secrets.append(PagePassage("paragraph", table.place, labelled(label, secret), secret=True))
    if not secrets:
        return [table]
    if not rows:
        return [table._replace(secret=True)]
    is_headed = any(grid.headings)
    return [table._replace(rows=(grid.header, *rows) if is_headed else tuple(rows), headed=is_headed), *secrets]


def _parted_cell(cell: GridCell, report: ImportReport) -> GridCell:
    parted = parted_paragraph(cell.markup)
    if not parted:
        return cell
    note_gm_text(parted.label, cell.place, report)
    return GridCell(cell.place, plain(parted.public), parted.public, gm=paragraphs(parted.secret, cell.gm))
