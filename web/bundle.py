"""Joins the page's modules and style sheets. Fetching some 75 files one by one took an eighth of a first visit."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from web.parts import ROOT, Files

_ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"
# What the pages load by name, and two modules that the site's tests do.
_ENTRIES = (
    *("main.js", "python.js", "backend.js", "disk-folder.js"),
    *("editor.css", "import.css", "start.css", "site.css", "credits.css"),
)
_STANDING_ALONE = ("early.js", "worker.js")


def bundled(page: Files) -> Files:
    """Return the page's files with its modules and style sheets joined, and the rest as they are."""
    sources = {name for name in page if name.endswith((".js", ".css")) and name not in _STANDING_ALONE}
    others = {name: data for name, data in page.items() if name not in sources}
    options = ["--bundle", "--splitting", "--format=esm", "--outdir=joined", "--log-level=warning"]
    options += [f"--external:*{ending}" for ending in sorted({Path(name).suffix for name in others} - {".js"})]
    with TemporaryDirectory() as folder:
        for name in sources:
            Path(folder, name).write_bytes(page[name])
        subprocess.run([str(_ESBUILD), *_ENTRIES, *options], cwd=folder, check=True)
        return others | {path.name: path.read_bytes() for path in Path(folder, "joined").iterdir()}
