"""The examples that new rules and their parts start as, each fitted to the way that the pack rolls."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache

from cards.base.names import fold, quoted
from cards.base.problems import UsageError
from cards.dice.odds import Unresolved
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.rolling import pack_ways
from cards.editor.yaml_data import Data, as_dict, data_of, to_json, with_entry_before, with_value
from cards.load.files import RULES_DATA
from cards.load.yaml_file import read_own_yaml
from cards.rules.engine.evaluation import chances
from cards.rules.engine.rolling import TooMany
from cards.rules.model import Pack
from cards.rules.parts.test import tests_in
from cards.rules.parts.test.check import has_not_said
from cards.rules.parts.test.difficulty import NUMBER, worded
from cards.rules.parts.test.way import Way

_NUMBERS_TRIED = range(31)  # as difficulties where there is no ladder; enough for a d20 and its modifier
_FAIR_CHANCE = Fraction(1, 2)


@cache
def examples(section: str) -> dict[str, Data]:
    """Read one section of the examples."""
    return as_dict(data_of(read_own_yaml(RULES_DATA / "examples.yaml")[section]))


def example_choices() -> list[dict[str, str]]:
    """List what a new rule can start as."""
    entries = {name: as_dict(entry) for name, entry in examples("new rules").items()}
    return [{"name": name, "about": str(each["about"]), "icon": str(each["icon"])} for name, each in entries.items()]


def example_rule(name: str, pack: Pack) -> Data:
    """Return the example of this name, fitted to the pack."""
    if name not in examples("new rules"):
        raise UsageError(f"There is no example called {quoted(name)}. Reload the page.")
    rule = as_dict(examples("new rules")[name])["rule"]
    fields = as_dict(rule)
    if "test" not in fields:
        return rule
    test = _fitted_test(as_dict(fields["test"]), pack_ways(pack, pack.game)[0])
    if skill := _usual_skill(str(fields["kind"]), pack):
        test["skill"] = skill
    return fields | {"test": test}


def is_from_example(key: str, value: Data) -> bool:
    """Tell whether a rule's field is still as an example has it."""
    return any(as_dict(as_dict(entry)["rule"]).get(key) == value for entry in examples("new rules").values())


def starter(project: Project, request: Request) -> Reply:
    """Return the first "data" of the part with this "key", for the rule "id". It is "" if the part needs none."""
    snapshot, key = project.snapshot(), request.text("key")
    pack = snapshot.loaded.pack
    rule = pack.rules.get(request.text("id", ""))
    way = pack_ways(pack, rule.game if rule else pack.game)[0]
    stacks = as_dict(examples("parts")["stacks"])
    penalties = examples("penalties").get(way.node.get("roll", ""), stacks["penalties"])
    data = (examples("parts") | {"stacks": stacks | {"penalties": penalties}, "penalties": penalties}).get(key, "")
    if key == "test":
        data = _fitted_test(as_dict(data), way)
    if key == "course" and rule and rule.tree.keys() & {"test", "tests"}:
        data = with_value(data, ("chance",), None)
    return {"data": to_json(data)}


def _fitted_test(test: dict[str, Data], way: Way) -> dict[str, Data]:
    """An outcome that the example lacks takes the words of its first or its last, unless it is like another."""
    written = {fold(name): words for name, words in as_dict(test["outcomes"]).items()}
    passed, *_, failed = written.values()
    outcomes: dict[str, Data] = {}
    for name, outcome in way.outcomes.items():
        if fold(name) in written or "like" not in outcome:
            outcomes[str(name)] = written.get(fold(name), passed if name in way.passing else failed)
    fitted = test | {"outcomes": outcomes}
    with suppress(Unresolved, TooMany):  # the way has a fault of its own, which the checker reports
        if difficulty := _fair_difficulty(way):
            return as_dict(with_entry_before(fitted, "outcomes", "difficulty", difficulty))
    return fitted


def _fair_difficulty(way: Way) -> str:
    """Find the difficulty that a usual character passes about half the time, if the way has any."""
    game = way.scope.game
    if has_not_said(game) or {"difficulty", "target"}.isdisjoint(way.reads):
        return ""
    wording = way.node.get("difficulty", NUMBER)
    steps = {str(rung.name): rung.value for rung in game.ladder.values()}
    difficulties = steps or {worded(str(number), wording): number for number in _NUMBERS_TRIED}
    usual = {key: source.default for key, source in way.scope.inputs.items()}

    def unfairness(name: str) -> Fraction:
        odds = chances(way.scope, usual | {"difficulty": difficulties[name]}, way.outcome_in)
        return abs(sum(odds.get(outcome, 0) for outcome in way.passing) - _FAIR_CHANCE)

    return min(difficulties, key=unfairness)


def _usual_skill(kind: str, pack: Pack) -> str:
    """Find the skill that the pack's rules of a kind test most often."""
    rules = (rule for rule in pack.rules.values() if fold(rule.kind) == kind and not rule.secret)
    skills = Counter(str(test.node.get("skill", "")) for rule in rules for test in tests_in(rule)[:1])
    del skills[""]
    return max(skills, key=skills.__getitem__, default="")
