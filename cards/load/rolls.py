"""The ready-made ways to roll, of which a pack names one under `rolls`."""

from functools import cache

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, only
from cards.base.problems import Problems
from cards.base.schema import MapOf, Record, Words
from cards.load.files import RULES_DATA
from cards.load.yaml_file import read_own_yaml
from cards.rules.game import GAME

ROLLING_KEYS = ("ladder", "testing")  # what `rolls` brings
_ANSWER = Record("", "way to roll", {"title": Words(), "about": Words(), **{key: GAME[key] for key in ROLLING_KEYS}})


@cache
def ways_to_roll() -> Map:
    """Read them all, by name."""
    root, problems = read_own_yaml(RULES_DATA / "rolls.yaml"), Problems()
    answers: Map = MapOf("", _ANSWER).conform(root, "this file", problems)
    problems.stop_on_errors()
    return answers


def named_way_to_roll(own: Map, problems: Problems) -> Map:
    """Return the ladder and the testing that a pack's `rolls` brings, or nothing if it names none."""
    name = own.get("rolls")
    if not name:
        return Map()
    for known, answer in ways_to_roll().items():
        if fold(known) == fold(name):
            return only(answer, ROLLING_KEYS)
    problems.error(name.place, f"There is no way to roll called {quoted(name)}. {suggest(name, ways_to_roll())}")
    return Map()
