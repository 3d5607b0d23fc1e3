"""Points each key and value of an imported pack at the cell that it came from."""

import re

from cards.base.names import fold
from cards.base.nodes import Map, Node, Seq, Text
from cards.base.problems import Place
from cards.importers.formats import csv_file
from cards.importers.imported import Imported
from cards.importers.source import ImportSource

_WORD = re.compile(r"\w+|[^\x00-\x7f]")
_ROLE_OF_KEY = {"art": "picture", "copies": "count"}  # other keys are named as their roles are


class CellPlaces:
    """The import knows a value's row. Its cell is the one in that row which has the most of its words."""

    def __init__(self, source: ImportSource, imported: Imported) -> None:
        self._origin = imported.origin
        self._rows: dict[tuple[str, int], list[tuple[Place, set[str]]]] = {}
        cells = source.extracted
        if imported.format == "csv":
            cells = {cell.place: cell.text for row in csv_file.rows_in(source) for cell in row if cell.text}
        for place, text in cells.items():
            self._rows.setdefault((place.file, place.line), []).append((place, _words(text)))
        self._column_names: dict[tuple[str, int], set[str]] = {}  # its heading and its role
        for place, column in source.columns_read.items():
            self._column_names.setdefault((place.file, place.column), set()).update(map(fold, column))

    def move_to_cells(self, node: Node, key: str = "") -> None:
        """Give a node, and all under it, places in the spreadsheet for those in the YAML. `key` is what holds it."""
        origin = self._origin(node.place.line)
        if isinstance(node, Text):
            node.place = self._cell_of(node, key, origin)
            node.block, node.typed_lines = False, ()
            return
        if isinstance(node, Seq):
            for item in node:
                self.move_to_cells(item, key)
        else:
            self._move_entries(node, key)
        # A rule starts at its row's first cell, so that every place up to the next rule is within it.
        row = self._rows.get((origin.file, origin.line))
        node.place = min(origin, row[0][0]) if row else origin

    def _move_entries(self, mapping: Map, under: str) -> None:
        for key, value in mapping.items():
            self.move_to_cells(value, key)
            is_a_cell = under in ("rules", "rows") or not isinstance(value, Text)
            key.place = self._origin(key.place.line) if is_a_cell else value.place

    def _cell_of(self, text: str, key: str, origin: Place) -> Place:
        words, name = _words(text), fold(_ROLE_OF_KEY.get(key, key))
        best, best_merit = origin, (0, False, 0)
        for place, held in self._rows.get((origin.file, origin.line), ()):
            is_its_column = name in self._column_names.get((place.file, place.column), ())
            merit = len(words & held), is_its_column, -len(held)
            if merit > best_merit:
                best, best_merit = place, merit
        return best


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
