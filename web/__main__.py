"""Builds the site into site/.

    *.html, service-worker.js         the only files whose content changes under one name
    app-DIGEST/                       the editor's page, with web/page laid over it, joined into a few files
    pyodide-DIGEST/                   Pyodide
    parts/NAME-DIGEST.bin             Python: the standard library, ours, and each other library
    cards/DIGEST/, downloads/DIGEST/  the first screen's pictures, and its PDFs, which are fetched only on a click
    source/NAME-DIGEST.zip            the source of what is copyleft, which only credits.html links to

So no cache can mix two versions, and a new version costs only the files that changed.
"""

import gzip
import json
import lzma
import re
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from web.bundle import bundled
from web.credits.credit import Credit, NoLicenceError
from web.credits.packages import npm_credit
from web.credits.page import credits_page, page_fonts
from web.first_screen import DOWNLOADS, first_screen, with_games
from web.parts import ROOT, Files, gather, standard_library

WEB = ROOT / "web"
_PYODIDE = ROOT / "node_modules" / "pyodide"
_JPEG = ROOT / "node_modules" / "jpeg-js"
_CACHE = ROOT / ".site_cache"
_STANDARD_LIBRARY = "python"
# The parts that the first card of a built-in game needs, in the stages in which the browser fetches them. While it
# fetches one stage, Python imports the module that names the stage before. Other parts are fetched when imported.
_STAGES = {
    "web.python.host": ("pyyaml", "reportlab", "rulecards", "uharfbuzz"),
    "pypdfium2": ("pypdfium2",),
    "PIL.Image": (
        *("fonticon-materialdesignicons7", "fontpkg-alegreya-sans", "fontpkg-fira-sans-condensed"),
        *("icepool", "markdown-it-py", "mdurl", "pillow"),
    ),
}
_FIRST_PARTS = (_STANDARD_LIBRARY, *(name for names in _STAGES.values() for name in names))
# What no first card needs of those parts: by a name for it, the part and patterns for the starts of its paths there.
_SET_APART = {
    "importers": ("rulecards", r"cards/importers/(?!(__init__|choices|imported)\.py)"),
    "exporters": ("rulecards", r"cards/exporters/(?!(__init__|address|file_names|files|signature)\.py)"),
    "sheets": ("rulecards", r"cards/sheet/(?!(__init__|orientation)\.py)"),
    "pypdfium2-notices": ("pypdfium2", r"pypdfium2-.*\.dist-info/"),
    "reportlab-extras": (
        "reportlab",
        r"reportlab/(graphics|platypus)/",
        r"reportlab/lib/(codecharts|corp|fontfinder|normalDate|pdfencrypt|randomtext|testutils)\.py",
        r"reportlab/pdfbase/(_cidfontdata|_glyphlist|acroform|cidfonts|pdfform)\.py",
    ),
    "python-extras": (
        _STANDARD_LIBRARY,
        r"(email|http|sqlite3|xml|zoneinfo)/",
        r"(_pydatetime|_pyio|_strptime|calendar|configparser|gzip|plistlib|stringprep|symtable|tarfile|wave)\.py",
    ),
}
_XZ_EFFORT = 4  # more takes much longer, and saves little
_POLICY = "default-src 'self'; img-src 'self' data: blob:"


def build() -> Files:
    """Return the files of the site, by their paths."""
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    packages = gather(lock["python"], lock["abi_version"], _CACHE)
    library = standard_library(_PYODIDE / "python_stdlib.zip")
    parts = _divided({_STANDARD_LIBRARY: library, **packages})
    zips = _compiled(parts)
    paths = {name: f"parts/{name}-{_digest({name: data})}.bin" for name, data in zips.items()}
    site = {paths[name]: data for name, data in zips.items()}

    runtime, runtime_credits = _runtime(library)
    pyodide = _add_folder(site, "pyodide", runtime)
    first = [f"{pyodide}/pyodide.asm.wasm", *(paths[name] for name in _FIRST_PARTS)]
    installed = {path for name in _FIRST_PARTS for path in parts[name]}
    later = {name: files for name, files in parts.items() if name not in _FIRST_PARTS}
    manifest = {
        "pyodide": pyodide,
        "lock": {"info": lock, "packages": {}},
        "standardLibrary": paths[_STANDARD_LIBRARY],
        "stages": [{"parts": [paths[name] for name in names], "module": module} for module, names in _STAGES.items()],
        "firstBytes": sum(len(site[path]) for path in first),
        "laterParts": {module: paths[name] for name in later for module in _modules_in(later[name], installed)},
    }
    page = _files_in(ROOT / "cards" / "editor" / "page") | _files_in(WEB / "page") | page_fonts()
    index, service_worker = page.pop("index.html").decode(), page.pop("service-worker.js")
    app = _add_folder(site, "app", bundled(page) | {"manifest.json": json.dumps(manifest).encode()})
    games, shown = first_screen(_CACHE)
    site |= shown | {"index.html": with_games(_index(index, app), games).encode()}

    rest = sorted(paths[name] for name in later)
    site |= credits_page(packages, runtime_credits, app, _POLICY)
    kept = {path for path in site if not path.startswith(("source/", DOWNLOADS))}
    listed = {"version": _digest(site), "app": app, "first": sorted(kept - {*rest}), "rest": rest}
    site["service-worker.js"] = service_worker.replace(b'JSON.parse("{}")', json.dumps(listed).encode())
    return site


def _divided(packages: dict[str, Files]) -> dict[str, Files]:
    """Return the parts: one for each package, and one for each piece that is set apart from its package."""
    parts = {name: dict(files) for name, files in packages.items()}
    for name, (package, *patterns) in _SET_APART.items():
        pattern = "|".join(patterns)
        parts[name] = {path: parts[package].pop(path) for path in packages[package] if re.match(pattern, path)}
    return parts


def _compiled(parts: dict[str, Files]) -> Files:
    """Return each part as a compressed zip of bytecode. Only those that changed since the last build are compiled."""
    tools = {
        path.name: path.read_bytes() for path in (WEB / "bytecode.py", WEB / "compile.js", _PYODIDE / "package.json")
    }
    tools["first parts"] = " ".join(_FIRST_PARTS).encode()  # they are compressed in another way
    cached = {name: _CACHE / f"{name}-{_digest(files | tools)}.zip" for name, files in parts.items()}
    missing = [name for name in parts if not cached[name].exists()]
    with TemporaryDirectory(dir=_CACHE) as folder:
        for name in missing:
            with ZipFile(Path(folder, f"{name}.source"), "w") as archive:
                for path, data in sorted(parts[name].items()):
                    archive.writestr(ZipInfo(path), data)
        if missing:
            subprocess.run(["node", str(WEB / "compile.js"), folder], check=True)
        for name in missing:
            compiled = Path(folder, f"{name}.zip")
            compiled.write_bytes(_compressed(name, compiled.read_bytes()))
            compiled.replace(cached[name])
    for stale in {*_CACHE.glob("*.zip")} - {*cached.values()}:
        stale.unlink()
    return {name: path.read_bytes() for name, path in cached.items()}


def _compressed(name: str, stored_zip: bytes) -> bytes:
    """The browser itself unpacks gzip, ten times as fast as Python unpacks xz. But xz is a quarter smaller."""
    if name in _FIRST_PARTS:
        return gzip.compress(stored_zip, mtime=0)
    return lzma.compress(stored_zip, preset=_XZ_EFFORT)


def _runtime(library: Files) -> tuple[Files, list[Credit]]:
    """Return what the site takes from npm, and its credits. Modules are named .js, as some hosts do not know .mjs."""
    pyodide = {
        "pyodide.js": (_PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (_PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }
    jpeg = {"jpeg-encoder.js": (_JPEG / "lib" / "encoder.js").read_bytes() + b"\nexport { encode };\n"}
    credits = [npm_credit(_PYODIDE, pyodide | library, _pyodide_source(library)), npm_credit(_JPEG, jpeg, jpeg)]
    return pyodide | jpeg, credits


def _pyodide_source(library: Files) -> Files:
    """Return as much of Pyodide's source as npm has: its Python, and the loader from its source map."""
    source = {f"src/py/{name}": data for name, data in library.items() if name.startswith(("pyodide/", "_pyodide/"))}
    mapped = json.loads((_PYODIDE / "pyodide.mjs.map").read_bytes())
    for name, text in zip(mapped["sources"], mapped["sourcesContent"], strict=True):
        source[name.removeprefix("../")] = text.encode()
    return source


def _index(html: str, app: str) -> str:
    """The editor's own page, with its files in the folder `app`, the rule that it may load no others, and credits."""
    added = f'  <meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
    added += '  <script src="python.js" type="module" async></script>\n'
    html = html.replace(
        "  <script", '  <link rel="stylesheet" href="site.css">\n  <script src="early.js"></script>\n  <script'
    )
    html = html.replace("  <title>", f"{added}  <title>")
    html = re.sub(r'\b(href|src)="', rf'\1="{app}/', html)
    # It opens in another tab, since leaving this one would stop Python and lose the steps to undo.
    return html.replace(
        "  </header>", '    <a id="credits" href="credits.html" target="_blank">Credits</a>\n  </header>'
    )


def _modules_in(files: Files, installed: set[str]) -> list[str]:
    """List a part's uppermost modules, by the names under which they are imported. Some lie in `installed` packages."""
    modules = set()
    for path in files:
        steps = path.removesuffix(".py").split("/")
        depth = 1
        while "/".join([*steps[:depth], "__init__.py"]) in installed:
            depth += 1
        if steps[depth - 1].isidentifier():
            modules.add(".".join(steps[:depth]))
    return sorted(modules)


def _files_in(folder: Path) -> Files:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _add_folder(site: Files, stem: str, files: Files) -> str:
    folder = f"{stem}-{_digest(files)}"
    site.update({f"{folder}/{name}": data for name, data in files.items()})
    return folder


def _digest(files: Files) -> str:
    whole = sha256()
    for name, data in sorted(files.items()):
        whole.update(name.encode() + sha256(data).digest())
    return whole.hexdigest()[:12]


def main() -> None:
    """Write the site into site/, in place of what was there."""
    try:
        site, folder = build(), ROOT / "site"
    except NoLicenceError as error:
        raise SystemExit(f"The site was not built. {error}") from None
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"Wrote site/: {len(site)} files, {sum(map(len, site.values())) / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
