"""The operations that bring things in: imported files, pictures and icons."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.problems import Place, UsageError
from cards.editor.faults import described
from cards.editor.form_target import main_file
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.rule_file import RuleFile
from cards.editor.rule_list import rule_names, unused_name
from cards.editor.store import FileChange, UndoStep
from cards.editor.yaml_data import Data, as_dict, spelling, value_at, with_key_renamed, with_value
from cards.importers import import_file
from cards.importers.imported import Imported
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


def _imported(request: Request, picture_folder: str = "") -> Imported:
    name, data = next(iter(request.files().items()))
    path = Path(PurePosixPath(name.replace("\\", "/")).name)
    if path.suffix.lower() in (".yaml", ".yml"):
        file = RuleFile(path, data)
        names = tuple(as_dict(value_at(file.data, (spelling(file.data, "rules"),))))
        if not names:
            raise UsageError(f'{quoted(path.name)} has no "rules:", so there is nothing to add.')
        return Imported(file.text, "rulecards", len(names), 0, (), {}, names, lambda line: Place(path.name, line))
    return import_file(path, data=data, picture_folder=picture_folder)


def inspect_import(project: Project | None, request: Request) -> Reply:
    """Say what an uploaded file holds. Nothing is added."""
    imported = _imported(request)
    taken = rule_names(project) if project else set()
    return {
        "format": imported.format,
        "names": imported.names,
        "tables": imported.tables,
        "pictures": len(imported.pictures),
        "taken": [name for name in imported.names if fold(name) in taken],
        "problems": [described(problem) for problem in imported.problems],
        "yaml": imported.yaml,
    }


def add_import(project: Project, request: Request) -> Reply:
    """Add the rules of an uploaded file: as a new file if the pack is a folder, or else to its one file."""
    source = next(iter(request.files()))
    stem = file_stem(Path(source).stem)
    imported = _imported(request, unused_path(project.folder, f"{stem}-pictures").name)
    file = RuleFile(unused_path(project.folder, stem, ".yaml"), imported.yaml.encode())
    key = spelling(file.data, "rules")
    rules, taken = as_dict(value_at(file.data, (key,))), rule_names(project)
    for name in [name for name in rules if fold(name) in taken]:
        rules = with_key_renamed(rules, name, unused_name(name, taken | set(map(fold, rules))))
    data = with_value(with_value(file.data, (key,), rules), (spelling(file.data, "title"),), None)
    if project.path.is_dir():
        change = file.holding(data)._replace(before=None)
    else:
        main = main_file(project)
        change = main.holding(_joined(main.data, data))
    art = [FileChange(project.folder / name, None, picture) for name, picture in imported.pictures.items()]
    first = fold(next(iter(rules)))
    project.commit(UndoStep(f"importing {quoted(source)}", (change, *art), "", first))
    return {"id": first, "count": len(rules)}


def _joined(pack: Data, added: Data) -> Data:
    """Return a pack with another's rules, kinds and credit added. Where both give a thing, the first stays."""
    for name, value in as_dict(added).items():
        key = spelling(pack, name)
        own = value_at(pack, (key,))
        if isinstance(value, dict):
            new = {inner: item for inner, item in value.items() if spelling(own, inner) not in as_dict(own)}
            pack = with_value(pack, (key,), as_dict(own) | new)
        elif key == "credit" and own and own != value:
            pack = with_value(pack, (key,), f"{own} {value}")
        elif not own:
            pack = with_value(pack, (key,), value)
    return pack


def add_picture(project: Project, request: Request) -> Reply:
    """Save an uploaded picture in the project, and return the name by which a rule gives it."""
    name, data = next(iter(request.files().items()))
    if Path(name).suffix.lower() not in pictures.ENDINGS:
        raise UsageError(f"{quoted(name)} is not a picture that can be printed. Use {', '.join(pictures.ENDINGS)}.")
    if len(data) > limits.PICTURE_BYTES:
        raise UsageError(f"{quoted(name)} is over the limit of {limits.PICTURE_BYTES // 10**6} MB. Make it smaller.")
    path = path_for_upload(project.folder / _PICTURE_FOLDER, name, data)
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
