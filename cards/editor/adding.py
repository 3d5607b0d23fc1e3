"""The operations that bring in pictures and icons, and the names of the files that are added."""

import re
from collections.abc import Iterable
from pathlib import Path

from cards.base import limits
from cards.base.names import fold, quoted
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.rule_list import unused_name
from cards.editor.store import FileChange, UndoStep
from cards.style import pictures
from cards.style.icons import find_icons, has_icon, icon_outline
from cards.style.outlines import path_data

_MOST_ICONS = 96
_PICTURE_FOLDER = "pictures"


def file_stem(name: str) -> str:
    """Return a name that is safe for a file or folder on any system."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-").lower()[:60] or "rules"
    is_reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d|rulecards|output|themes", stem)
    return f"{stem}-1" if is_reserved else stem


def unused_path(folder: Path, stem: str, ending: str = "") -> Path:
    """Return a path in `folder` at which there is nothing yet."""
    taken = {fold(path.name.removesuffix(ending)) for path in folder.glob(f"*{ending}")}
    return folder / (unused_name(stem, taken).replace(" ", "-") + ending)


def path_for_upload(folder: Path, name: str, data: bytes) -> Path:
    """Return where an uploaded file goes: to its own earlier copy, or else to a new name."""
    stem, ending = file_stem(Path(name).stem), Path(name).suffix.lower()
    path = folder / f"{stem}{ending}"
    return path if path.is_file() and path.read_bytes() == data else unused_path(folder, stem, ending)


def add_picture(project: Project, request: Request) -> Reply:
    """Save an uploaded picture in the project, and return the "name" by which a rule gives it.

    That is None if the picture cannot be printed as it is. The page then has the browser convert it.
    """
    name, data = next(iter(request.files().items()))
    ending = pictures.printable_ending(data) if len(data) <= limits.PICTURE_BYTES else ""
    if not ending:
        return {"name": None}
    path = path_for_upload(project.folder / _PICTURE_FOLDER, Path(name).stem + ending, data)
    if not path.exists():
        project.commit(UndoStep(f"adding {quoted(path.name)}", (FileChange(path, None, data),)))
    return {"name": f"{_PICTURE_FOLDER}/{path.name}"}


def icon_paths(names: Iterable[str]) -> dict[str, str]:
    """Return the SVG path of each built-in icon among the names, in a box of 24 by 24."""
    return {name: path_data(icon_outline(name)) for name in names if has_icon(name)}


def search_icons(project: Project, request: Request) -> Reply:
    """Return the icons for some "words", best first. With no words, give those of the theme's kinds."""
    words = request.text("words")[:80].strip()
    job = project.snapshot().job
    found = [name for each in dict.fromkeys([words, *words.split()[:4]]) if each for name in find_icons(each)]
    usual = [*(look.icon for look in job.theme.kinds), *job.theme.other_icons] if job else []
    names = list(dict.fromkeys([*found, *(usual if request.flag("pad") or not words else ())]))
    return {"icons": list(icon_paths(names[:_MOST_ICONS]).items())}
