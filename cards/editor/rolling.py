"""How the pack's game rolls: the answers to that question, and the operation that changes the pack's."""

from collections.abc import Iterator

from cards.base.names import fold, quoted
from cards.base.nodes import Map, Text
from cards.base.problems import UsageError
from cards.editor.form_target import file_with
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.store import UndoStep
from cards.editor.yaml_data import as_dict, spelling, with_entry_before, with_value
from cards.load.pack import Loaded
from cards.load.rolls import ways_to_roll
from cards.rules.game import Game
from cards.rules.model import Pack, Rule
from cards.rules.parts.test.check import SAY_HOW_IT_ROLLS, has_not_said
from cards.rules.parts.test.difficulty import AS_TYPED, NUMBER, figure_in, worded
from cards.rules.parts.test.way import Way, ways_of


def answers() -> list[Reply]:
    """List the ready-made ways to roll."""
    return [{"name": name, "title": way["title"], "about": way["about"]} for name, way in ways_to_roll().items()]


def answer_in(request: Request) -> str:
    """Return the name under "rolls", which may be empty."""
    name = request.text("rolls", "")
    if name and name not in ways_to_roll():
        raise UsageError(f"There is no way to roll called {quoted(name)}.")
    return name


def pack_ways(pack: Pack, game: Game) -> list[Way]:
    """List the ways of testing of one of the pack's games, the usual one first."""
    return list(ways_of(game, Rule(Text(game.name), Map(), game, pack)).values())


def how_it_rolls(loaded: Loaded) -> Reply:
    """Return the pack's answer and what is in force without one, and the words to suggest in a test's fields."""
    pack, own = loaded.pack, loaded.written.tree
    ways, has_ways = pack_ways(pack, pack.game), bool(pack.game.tree.get("testing"))
    bases = [base.pack for base in loaded.extended[:1] if base.pack.game.tree.get("testing")]
    rolls = {
        "answers": answers(),
        "chosen": fold(own.get("rolls", "")),
        "inherited": str(bases[0].title) if bases else "",
        "hasOwn": bool(own.get("testing") or own.get("ladder")),
    }
    suggestions = {
        "difficulties": _difficulties(ways[0], pack.game),
        "testing": [way.name for way in ways if has_ways],
        "outcomes": list(ways[0].outcomes),
    }
    return {"rolls": rolls, "suggestions": suggestions}


def _difficulties(way: Way, game: Game) -> list[str]:
    """List the steps of the ladder or, where there is none, some figures as the way of testing takes them."""
    wording = way.node.get("difficulty", NUMBER)
    if game.ladder or wording == AS_TYPED:
        return [rung.name for rung in game.ladder.values()]
    return ["+20%", "-20%"] if has_not_said(game) else [worded("10", wording)]


def set_rolls(project: Project, request: Request) -> Reply:
    """Give the pack the answer "rolls", or take its answer away if that is empty."""
    name, file = answer_in(request), file_with(project, project.snapshot(), "rolls")
    key = spelling(file.data, "rolls")
    data = with_value(file.data, (key,), name or None)
    if name and key not in as_dict(file.data):
        data = with_entry_before(file.data, spelling(file.data, "rules"), key, name)
    project.commit(UndoStep("changing how the game rolls", (file.holding(data),)))
    return {}


def rolling_fixes(message: str) -> Iterator[Reply]:
    """For a fault that asks how the game rolls, yield a remedy for each answer that gives its difficulty a meaning."""
    if SAY_HOW_IT_ROLLS not in message:
        return
    difficulty = message.split('"')[1]
    for name, answer in ways_to_roll().items():
        game = Game(name, answer)
        wording = next(iter(answer["testing"].values())).get("difficulty", "")
        is_target = difficulty.isdecimal() and not game.ladder_has_signs
        if is_target or wording == AS_TYPED or figure_in(difficulty, wording) or fold(difficulty) in game.ladder:
            yield {"label": f"Use “{answer['title']}”", "op": "set rolls", "fields": {"rolls": name}}
