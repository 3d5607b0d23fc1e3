"""Importing a text or a file in a test, and reading the result."""

import io
import zipfile
from pathlib import Path

import pytest
import yaml
from PIL import Image

from cards.importers import import_file

SHARED = Path(__file__).resolve().parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared files are absent")


class Result:
    """An import, with its YAML read back as plain strings."""

    def __init__(self, path, format=None, **columns):
        self.imported = import_file(path, format, **columns)
        self.format, self.yaml = self.imported.format, self.imported.yaml
        self.pack = _trimmed(yaml.load(self.yaml, yaml.BaseLoader))
        self.rules = self.pack["rules"]
        self.said = "\n".join(map(str, self.imported.problems))
        self.warnings = [problem for problem in self.imported.problems if problem.severity == "warning"]

    @property
    def tables(self):
        """Each roll table as its die and its rows."""
        tables = {name: rule["table"] for name, rule in self.rules.items() if "table" in rule}
        return {name: (table["roll"], table["rows"]) for name, table in tables.items() if "roll" in table}

    @property
    def table(self):
        (table,) = self.tables.values()
        return table


def _trimmed(node):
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
