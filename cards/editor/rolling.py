"""How the pack's game rolls: the answers to that question."""

from cards.base.names import quoted
from cards.base.problems import UsageError
from cards.editor.request import Reply, Request
from cards.load.rolls import ways_to_roll


def answers() -> list[Reply]:
    """List the ready-made ways to roll."""
    return [{"name": name, "title": way["title"], "about": way["about"]} for name, way in ways_to_roll().items()]


def answer_in(request: Request) -> str:
    """Return the name under "rolls", which may be empty."""
    name = request.text("rolls", "")
    if name and name not in ways_to_roll():
        raise UsageError(f"There is no way to roll called {quoted(name)}.")
    return name
