"""Gathers the Python that the site runs into parts, each of which the browser fetches as one file.

Pure Python comes from this environment, where pip put it, so the site has the same versions as the command.
"""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cards import __version__
from cards.load.files import LAYOUTS, RULES_DATA, read_text
from cards.style.fonts.families import find_family
from web.credits.dictionaries import without_unlicensed_dictionaries
from web.python.caching_parser import PARSED_FOLDER, parsed_file

Files = dict[str, bytes]

ROOT = Path(__file__).resolve().parent.parent
_OWN_PYTHON = ROOT / "web" / "python"
# These have compiled code that we need, and PyPI has it for Pyodide.
_COMPILED = ("charset-normalizer", "pypdfium2", "uharfbuzz")
# These have no use in a browser, or cannot run there. web/python/stand_ins has what is needed of Pillow and lxml.
_ABSENT = ("argcomplete", "filelock", "fontpkg", "lxml", "pillow", "pydyf", "weasyprint")
_OF_PILLOW = re.compile(r"^PIL/ImageColor\.py$|dist-info/(METADATA|.*LICENSE)")
_UNUSED_ENDINGS = (".pyc", ".pyi", ".so", ".pyd", ".dylib", ".c", ".pyx", ".sfd")
_UNUSED_FOLDERS = (
    *("..", "cards/cli/", "cards/editor/page/", "pypdfium2_cli/", "uniseg/docs/"),
    *("reportlab/fonts/", "reportlab/graphics/barcode/", "reportlab/graphics/charts/", "reportlab/graphics/samples/"),
)
# The larger modules of the standard library that are for terminals, tests, processes or networks.
_UNUSED_STANDARD = {
    *("_pyrepl", "bdb", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
    *("cmd", "compileall", "modulefinder", "poplib", "profile", "pstats", "socketserver", "trace", "tracemalloc"),
}


def gather(python: str, abi: str, cache: Path) -> dict[str, Files]:
    """Return the files of each part, by its name. `python` and `abi` are the versions of Pyodide's."""
    required = _required()
    wheels = _download([required[name] for name in _COMPILED], python, abi, cache)
    parts = {name: _installed_files(name) for name in required if name not in _COMPILED}
    for wheel in wheels:
        parts[canonicalize_name(wheel.name.partition("-")[0])] = _read_zip(wheel)
    parts["rulecards"] = _own_files()
    parts["pillow"] = {name: data for name, data in _installed_files("pillow").items() if _OF_PILLOW.search(name)}
    parts["pyphen"] = without_unlicensed_dictionaries(parts["pyphen"])
    # Its own __init__ loads a Rust library. We use only its Python.
    parts["python-bidi"]["bidi/__init__.py"] = b""
    return {name: _used(files) for name, files in sorted(parts.items())}


def standard_library(path: Path) -> Files:
    """Return what the site needs of Pyodide's zip of the standard library."""
    files = _read_zip(path)
    return {name: data for name, data in files.items() if re.split("[/.]", name)[0] not in _UNUSED_STANDARD}


def _read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def _required() -> dict[str, Requirement]:
    """Our dependencies and theirs, without extras."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    waiting: list[str] = list(project["dependencies"])
    found: dict[str, Requirement] = {}
    while waiting:
        requirement = Requirement(waiting.pop(0))
        name = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found and name not in _ABSENT:
            found[name] = requirement
            waiting += distribution(name).requires or []
    return found


def _download(requirements: Iterable[Requirement], python: str, abi: str, cache: Path) -> list[Path]:
    """Fetch the newest wheels for Pyodide, unless those for the installed versions were fetched before."""
    wanted = list(requirements)
    folder = cache / "-".join(["wheels", abi, *(distribution(each.name).version for each in wanted)])
    if len(list(folder.glob("*.whl"))) != len(wanted):
        platform = ["--python-version", python, "--platform", f"pyemscripten_{abi}_wasm32", "--only-binary", ":all:"]
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", str(folder)]
        subprocess.run([*download, *platform, *map(str, wanted)], check=True)
    return sorted(folder.glob("*.whl"))


def _installed_files(name: str) -> Files:
    paths = distribution(name).files or []
    return {path.as_posix(): path.read_binary() for path in paths if not path.name.endswith(_UNUSED_ENDINGS)}


def _own_files() -> Files:
    """The package as a wheel holds it, with the site's own modules beside it."""
    places = {
        "cards": ROOT / "cards",
        "cards/layouts": ROOT / "layouts",
        "cards/rules_data": ROOT / "rules_data",
        "web/python": _OWN_PYTHON,
    }
    files = {f"rulecards.dist-info/licenses/{name}": (ROOT / name).read_bytes() for name in ("LICENSE", "CREDITS.md")}
    files["rulecards.dist-info/METADATA"] = f"Name: rulecards\nVersion: {__version__}\nLicense: MIT\n".encode()
    for prefix, folder in places.items():
        for path in folder.rglob("*"):
            if path.is_file() and not path.name.endswith(_UNUSED_ENDINGS):
                name = f"{prefix}/{path.relative_to(folder).as_posix()}"
                files[name.removeprefix("web/python/stand_ins/")] = path.read_bytes()
    for path in (*LAYOUTS.rglob("*.yaml"), *RULES_DATA.rglob("*.yaml")):
        name, events = parsed_file(read_text(path))
        files[f"web/python/{PARSED_FOLDER}/{name}"] = events
    return files


def _used(files: Files) -> Files:
    packages = {name.partition("/")[0] for name in files if re.match(r"fontpkg_\w+/", name)}
    fonts = {font for package in packages for font in _fonts_in_use(package)}
    used = {}
    for name, data in files.items():
        is_spare_font = name.startswith("fontpkg_") and name.endswith(".ttf") and Path(name).name not in fonts
        is_install_record = name.endswith(("dist-info/RECORD", "dist-info/direct_url.json"))
        if not (is_spare_font or is_install_record or name.startswith(_UNUSED_FOLDERS)):
            used[name] = data
    return used


def _fonts_in_use(package: str) -> Iterator[str]:
    """A package has up to 18 styles of its family, of which the engine picks six."""
    for heavy in (False, True):
        for font in find_family(package.removeprefix("fontpkg_"), heavy) or ():
            yield Path(font.path).name
