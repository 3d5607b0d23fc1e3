"""Writes an imported pack as YAML, and knows where in the imported file each line came from."""

from cards.base.problems import Place
from cards.importers.draft import DraftPack
from cards.importers.pack_tree import KeyPath, PackTree
from cards.importers.setting_out.pack import set_out_pack
from cards.importers.source import ImportSource
from cards.load.yaml_writer import Value, yaml_lines


class PackText:
    """A pack's YAML (`text`), the keys of its rules, and the picture files that it names."""

    def __init__(self, draft: DraftPack, source: ImportSource, picture_folder: str) -> None:
        pack = PackTree(draft, source, picture_folder)
        self.keys = pack.keys
        self.pictures = pack.pictures
        self._places = pack.places
        self._paths: list[KeyPath] = []  # what each line holds
        self.text = self._lines_of(set_out_pack(pack.tree, source.report, source.at()))

    def origin(self, line: int) -> Place:
        """Return the place in the imported file that a line of `text` came from."""
        path = self._paths[line - 1] if 0 < line <= len(self._paths) else ()
        while path not in self._places:
            path = path[:-1]
        return self._places[path]

    def key_at(self, line: int) -> str:
        """Return the key of the rule that a line of `text` belongs to, if any."""
        path = self._paths[line - 1] if 0 < line <= len(self._paths) else ()
        return str(path[1]) if path[:1] == ("rules",) and path[1:] else ""

    def _lines_of(self, tree: dict[str, Value]) -> str:
        later_rules: set[KeyPath] = {("rules", key) for key in self.keys[1:]}
        lines = []
        for line in yaml_lines(tree):
            if line.path in later_rules:
                later_rules.remove(line.path)
                lines.append("\n")
                self._paths.append(line.path)
            lines.append(f"{line.text}\n")
            self._paths.append(line.path)
        return "".join(lines)
