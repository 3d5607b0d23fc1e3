"""Importing a text or a file in a test, and reading the result."""

import io
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from PIL import Image

from cards.importers import import_file
from cards.importers.setting_out.pack import set_out_pack
from cards.load.yaml_writer import write_yaml

SHARED = Path(__file__).resolve().parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared files are absent")


class Result:
    """An import as plain strings: `pack` and `rules` as they were read, and `cards` once their prose is set out."""

    def __init__(self, path, format=None, **columns):
        with patch("cards.importers.pack_text.set_out_pack", wraps=set_out_pack) as setting_out:
            self.imported = import_file(path, format, **columns)
        self.format, self.yaml = self.imported.format, self.imported.yaml
        self.pack = _plain(write_yaml(setting_out.call_args.args[0]))
        self.rules = self.pack["rules"]
        self.said = "\n".join(map(str, self.imported.problems))
        self.warnings = [problem for problem in self.imported.problems if problem.severity == "warning"]

    @property
    def written(self):
        return _plain(self.yaml)

    @property
    def cards(self):
        return self.written["rules"]

    @property
    def tables(self):
        """Each roll table as its die and its rows."""
        tables = {name: rule["table"] for name, rule in self.rules.items() if "table" in rule}
        return {name: (table["roll"], table["rows"]) for name, table in tables.items() if "roll" in table}

    @property
    def table(self):
        (table,) = self.tables.values()
        return table


def _plain(text):
    return _trimmed(yaml.load(text, yaml.BaseLoader))


def _trimmed(node):
    if isinstance(node, list):
        return list(map(_trimmed, node))
    if isinstance(node, dict):
        return {key: _trimmed(value) for key, value in node.items()}
    return node.rstrip("\n")


def png(color="red"):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(file, "PNG")
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def imported(folder, name, content, format=None, **columns):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Result(path, format, **columns)
