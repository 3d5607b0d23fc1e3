"""The built site holds the libraries that the engine imports."""

import ast
import re
import sys

from web.parts import ROOT
from web.tests.visiting import carried

# These serve the terminal, output folders and WeasyPrint, none of which a browser has.
NEVER_IMPORTED_THERE = {"argcomplete", "filelock", "pydyf", "weasyprint"}


def test_a_library_that_is_imported_only_for_a_rare_file_is_on_the_site_too():
    imported = set()
    for path in (ROOT / "cards").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    libraries = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    held = {re.split("[/.]", path)[0] for files in carried() for path in files}
    assert libraries - held == NEVER_IMPORTED_THERE, "Is each library among the dependencies in pyproject.toml?"
