"""Finds packs: by a path, by a built-in name, or as the project in the current folder."""

import os
from functools import cache
from pathlib import Path

from cards.base.advice import advice
from cards.base.names import fold, quoted, suggest
from cards.base.problems import UsageError
from cards.load.files import PROJECT_FILE as PROJECT_FILE
from cards.load.files import RULES_DATA
from cards.load.unpacking import unpacked
from cards.load.zip_paths import is_zip, zip_holding

RECORD_FILE = "printed.json"
_ENDINGS = (".yaml", ".yml")
SPREADSHEET_ENDINGS = (".xlsx", ".xlsm", ".ods", ".csv", ".tsv", ".tab", ".xls")  # the last only to say how to save it
ROWS_ENDING = ".spreadsheet-rows.yaml"  # of the public rows of a spreadsheet, which stand for it in a players' zip
_NOT_RULES = ("themes", "output")


@cache
def built_in_packs() -> dict[str, Path]:
    """Find the folder of each built-in pack, by name."""
    return {path.name: path for path in sorted(RULES_DATA.iterdir()) if any(path.glob("*.yaml"))}


def is_built_in(path: Path) -> bool:
    """Tell whether a pack ships with rulecards."""
    return path.parent == RULES_DATA


def is_built_in_file(name: str) -> bool:
    """Tell whether a file, named as places name it, is of a pack that ships with rulecards."""
    return Path(name).absolute().is_relative_to(RULES_DATA)


def is_spreadsheet(name: str | Path) -> bool:
    """Tell a spreadsheet by its ending."""
    endings = (*SPREADSHEET_ENDINGS, ROWS_ENDING)
    return str(name).lower().endswith(endings) and not (isinstance(name, Path) and name.is_dir())


def rule_files(path: Path) -> list[Path]:
    """List the YAML files of a pack, the project file first."""
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if _may_hold_rules(Path(folder, name))]
        visible = [name for name in files if not name.startswith((".", "~"))]
        found += [Path(folder, name) for name in visible if name.lower().endswith(_ENDINGS)]
    return sorted(found, key=lambda file: (file != path / PROJECT_FILE, file.as_posix().casefold()))


def _may_hold_rules(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name.lower() in _NOT_RULES:
        return False
    return not (folder / "pyvenv.cfg").exists()  # a Python environment


def locate(name: str | os.PathLike[str], folder: Path = Path()) -> Path:
    """Find the file or folder of a pack. A path that holds rules wins over a built-in name."""
    typed = os.fspath(name)
    path = folder / typed.replace("\\", "/")
    built_in = {fold(name): path for name, path in built_in_packs().items()}
    try:
        holder = zip_holding(folder)
        if holder and not path.resolve().is_relative_to(holder.folder):
            raise UsageError(f"{quoted(typed)} lies outside the zip's project. Ask for a zip that has it inside.")
        if is_zip(path):
            return pack_in(unpacked(path.resolve()))
        if typed and (path.is_file() or (path.is_dir() and rule_files(path))):
            return path.resolve().parent if path.name == PROJECT_FILE else path.resolve()
        if fold(typed) in built_in:
            return built_in[fold(typed)]
        for ending in _ENDINGS:
            if (file := Path(f"{path}{ending}")).is_file():
                return file.resolve()
        if typed and path.is_dir():
            remedy = advice('Start one with "rulecards init".', "Name a game or a rule file instead.")
            raise UsageError(f"The folder {quoted(typed)} holds no .yaml files. {remedy}")
        packs = [*path.parent.glob("*.y*ml"), *path.parent.glob("*.zip")] if Path(typed).name else []
        nearby = [str(Path(typed).with_name(file.name)) for file in packs]
    except (OSError, RuntimeError) as error:
        raise UsageError(f"{quoted(typed)} cannot be opened: {error}. Check the path.") from None
    if is_spreadsheet(typed):
        beside = [str(Path(typed).with_name(file.name)) for file in path.parent.glob("[!~.]*") if is_spreadsheet(file)]
        remedy = suggest(typed, beside, advice("Check its name and its folder.", "Check its name."))
        raise UsageError(f"There is no spreadsheet {quoted(typed)}. {remedy}")
    others = f"Give a path, or one of: {', '.join(built_in)}."
    raise UsageError(f"There is no pack {quoted(typed)}. {suggest(typed, [*built_in, *nearby], others)}")


def pack_in(folder: Path) -> Path:
    """Find the pack of a project's folder. A file that was printed by itself stays a pack, so its record is found."""
    files = rule_files(folder)
    is_lone_file = len(files) == 1 and files[0].with_suffix(f".{RECORD_FILE}").exists()
    return files[0] if is_lone_file else folder


def default_packs() -> list[Path]:
    """List the project in the current folder, or else every built-in pack."""
    return [Path.cwd()] if Path(PROJECT_FILE).is_file() else list(built_in_packs().values())


def pack_name(path: Path) -> str:
    """Return a pack's name: its folder's, or its file's without the ending."""
    return path.name if path.is_dir() else Path(path.name.replace(ROWS_ENDING, ".yaml")).stem
