"""The operations that describe the whole pack: its list of rules, and its faults."""

from dataclasses import asdict
from pathlib import Path

from cards.base.names import fold
from cards.compose.looks import card_look
from cards.deck.settings import default_paper
from cards.editor.adding import icon_paths
from cards.editor.examples import example_choices
from cards.editor.faults import FormIndex, described
from cards.editor.fonts import own_fonts
from cards.editor.project import WORK_SLICE, Project
from cards.editor.request import Reply, Request, setting_choices
from cards.editor.rolling import how_it_rolls
from cards.load.files import shown
from cards.load.locate import built_in_packs, is_spreadsheet, pack_name, rule_files
from cards.load.pack import Loaded
from cards.publish.job import Job
from cards.publish.record import record_path
from cards.rules.model import Rule
from cards.style.icons import has_icon
from cards.style.layout_reader import card_layout_names, layout_names

_MOST_PROBLEMS = 200
_SEARCHED_KEYS = ("subtitle", "text", "facts", "sections")
_SEARCHED_CHARACTERS = 400


def overview(project: Project, request: Request) -> Reply:
    """Return the pack's title, settings and players and, for the game master, its rules.

    If it is to be "brief", what the first card does not need is left out.
    """
    job = project.snapshot().job
    reply: Reply = {"title": pack_name(project.path), "choices": setting_choices(), "rules": [], "readable": bool(job)}
    if job:
        settings = asdict(job.settings) | {"paper": job.settings.paper or default_paper(), "theme": job.theme.name}
        reply |= {"title": job.loaded.pack.title, "settings": settings}
        reply["hands"] = list(job.loaded.pack.tree.get("hands", ()))
    if request.edition != "gm":
        return reply
    store = project.store
    own_themes = sorted(file.relative_to(project.folder).as_posix() for file in project.folder.glob("themes/*.y*ml"))
    reply["choices"]["theme"] += own_themes
    reply |= {
        "files": [shown(file) for file in rule_files(project.path)],
        "games": [*built_in_packs(), *_spreadsheets_in(project.folder)],
        "printed": record_path(project.path).exists(),
        "undo": store.done[-1].label if store.done else "",
        "step": store.step,
        "redo": store.undone[-1].label if store.undone else "",
    }
    if job is None:
        return reply
    reply |= _contents(job) | own_fonts(project)
    return reply if request.flag("brief") else reply | _icons_and_layouts(job, reply["rules"])


def _contents(job: Job) -> Reply:
    loaded = job.loaded
    rules = [_listed(rule, job) | _standing(rule, loaded) for rule in loaded.pack.rules.values()]
    kinds = [*(rule.kind for rule in loaded.pack.rules.values()), *(look.kind for look in job.theme.kinds)]
    return {
        **how_it_rolls(loaded),
        "examples": example_choices(),
        "rules": rules,
        "ownGame": loaded.is_own_game,
        "removed": loaded.written.tree.get("remove", []),
        "kinds": sorted({fold(kind): kind for kind in reversed(kinds) if kind}.values()),
    }


def _icons_and_layouts(job: Job, rules: list[Reply]) -> Reply:
    named = {text for each in job.loaded.ancestry for text in each.written.art if text.role == "icon"}
    return {
        "icons": icon_paths(named | {each["icon"] for each in (*rules, *example_choices())}),
        "layouts": card_layout_names(job.theme.layouts),
        "allLayouts": layout_names(job.theme.layouts),  # for a piece, or for a layout to build on
    }


def _spreadsheets_in(folder: Path) -> list[str]:
    """Excel keeps a file whose name starts with "~$" beside each that is open."""
    return sorted(
        path.name for path in folder.iterdir() if is_spreadsheet(path) and not path.name.startswith(("~$", "."))
    )


def _listed(rule: Rule, job: Job) -> Reply:
    look = card_look(rule, rule.tree)
    words = []
    for key in _SEARCHED_KEYS:
        value = rule.tree.get(key, "")
        words += [*value, *value.values()] if isinstance(value, dict) else [value]
    icon = job.theme.icon(look, rule.name)
    return {
        "id": rule.id,
        "name": rule.name,
        "kind": rule.kind,
        "secret": rule.secret,
        "color": job.theme.color(look),
        "icon": icon if has_icon(icon) else "image",
        "words": " ".join(words)[:_SEARCHED_CHARACTERS],
    }


def _standing(rule: Rule, loaded: Loaded) -> Reply:
    """Return the title of the pack that a rule is inherited from, and whether this pack changes it."""
    merged = loaded.drafts[rule]
    source = next((each.pack.title for each in loaded.ancestry[1:] if each.path == merged.origin), "")
    is_changed = merged.origin not in loaded.own_origins and merged.layers[-1].place.file in loaded.own_files
    return {"from": source, "houseRuled": bool(source) and is_changed}


def check_pack(project: Project, request: Request) -> Reply:
    """Check for a moment. Once "done", give the problems; players are told only how many errors there are."""
    edition, snapshot = request.edition, project.checked(WORK_SLICE)
    if not snapshot.is_checked:
        return {"done": False}
    if edition != "gm":
        return {"done": True, "errors": snapshot.errors, "problems": []}
    index = FormIndex(snapshot.loaded) if snapshot.job else None
    problems = sorted(snapshot.problems, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    listed = [described(each) | (index.owner_of(each.place) if index else {}) for each in problems]
    return {"done": True, "errors": snapshot.errors, "problems": listed}
