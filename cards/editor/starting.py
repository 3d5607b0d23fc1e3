"""What the editor offers while it has no project, and the first file of a new one."""

from contextlib import suppress
from pathlib import Path

from cards.base.names import quoted
from cards.base.problems import UsageError
from cards.editor.adding import file_stem, unused_path
from cards.editor.examples import examples
from cards.editor.request import Reply, Request
from cards.editor.rolling import answer_in, answers
from cards.editor.showcase import shown_cards
from cards.editor.store import FileChange, ProjectStore, UndoStep
from cards.load.locate import PROJECT_FILE, built_in_packs
from cards.load.yaml_writer import Value, write_yaml
from cards.publish.opening import open_pack


def projects_in(folder: Path) -> list[str]:
    """Return the names of the projects that lie directly in a folder."""
    with suppress(OSError):
        return sorted(file.parent.name for file in folder.glob(f"*/{PROJECT_FILE}"))
    return []


def offers(folder: Path, suggested: str) -> Reply:
    """Return the built-in games, and the projects that are there already."""
    games = []
    for name in shown_cards():
        pack = open_pack(built_in_packs()[name]).pack
        games.append({"name": name, "title": pack.title, "rules": len(pack.rules)})
    projects = projects_in(folder)
    return {"games": games, "suggested": suggested, "projects": projects, "folder": str(folder), "rolls": answers()}


def start(folder: Path, request: Request) -> Path:
    """Return the project named in "open", or make one with this "title" that "extends" a game or "rolls" so."""
    if existing := request.text("open", ""):
        if existing not in projects_in(folder):
            raise UsageError(f"There is no project {quoted(existing)} here.")
        return folder / existing
    title, base = " ".join(request.text("title").split()) or "Our table", request.text("extends", "")
    if base and base not in built_in_packs():
        raise UsageError(f"There is no built-in game {quoted(base)}.")
    pack: dict[str, Value] = {"format": 1, "title": title}
    if base:
        pack["extends"] = base
    if rolls := answer_in(request):
        pack["rolls"] = rolls
    pack["rules"] = None if base or request.flag("empty") else examples("first rules")
    # Every YAML file under a project is part of it, so it gets a folder of its own unless this one is empty.
    is_empty = not any(folder.glob("[!.]*"))
    home = folder if is_empty else unused_path(folder, file_stem(title))
    first = FileChange(home / PROJECT_FILE, None, write_yaml(pack).encode())
    ProjectStore(folder).commit(UndoStep("starting", (first,)))
    return home
