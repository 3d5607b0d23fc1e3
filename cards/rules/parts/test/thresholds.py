"""Words what a test's dice must show for each outcome: "10+", "7–9", "Skill or less"."""

import math
from collections.abc import Collection
from itertools import product

from cards.base.labels import Labels
from cards.base.names import fold
from cards.base.nodes import Text
from cards.dice.odds import OpenEnds, Unresolved
from cards.dice.open_ends import either
from cards.dice.parser import COMPARISONS, READINGS, Call, Dice, Expr, Name, calls_in, names_in, with_inner
from cards.dice.ranges import ENDLESS, Range, range_of
from cards.rules.engine.rolling import Uncertain
from cards.rules.formatting import format_expr
from cards.rules.formula_words import FormulaWords
from cards.rules.model import value_in
from cards.rules.parts.test.difficulty import NUMBER
from cards.rules.parts.test.way import Setting, Way

_MOST_SETTINGS = 200  # of the inputs that the dice read
_USUAL_TOTALS = range(-100, 201)  # are judged when there are more settings, or the dice read a rule's names
_MOST_SPANS = 2  # an outcome with more, such as "doubles", is no threshold


def thresholds(
    way: Way, setting: Setting, own: Collection[str], printed_as: dict[str, str], say: Labels
) -> dict[str, str]:
    """Word the threshold of each outcome that has a simple one. A pack's own `label` wins.

    `setting` holds what is the same for every use of the test, and `own` names a character's figures in it.
    `printed_as` gives, for each outcome, the one in whose row it prints.
    """
    # What she adds to the dice moves no threshold: "10+" must not become "10–14".
    for_all = tuple((key, value) for key, value in setting if key not in own or key not in way.dice_read)
    found = _ranges(way, for_all, printed_as) or _conditions(way, setting, say)
    found = {name: words for name, words in found.items() if words not in name.split()}  # not "20 Natural 20"
    return found | {name: node["label"] for name, node in way.outcomes.items() if "label" in node}


def _ranges(way: Way, setting: Setting, printed_as: dict[str, str]) -> dict[str, str]:
    """Find the totals that give each outcome, if the total alone decides."""
    if not way.total_decides:
        return {}
    by_row: dict[str, list[int]] = {}
    try:
        totals, (is_open_below, is_open_above) = _totals(way, setting)
        for total in totals:
            outcome = way.first_that_holds(way.after_total(setting, total))
            by_row.setdefault(printed_as[outcome], []).append(total)
    except (Uncertain, Unresolved):
        return {}

    ranges = {}
    for name, its_totals in by_row.items():
        skipped = set(range(min(its_totals), max(its_totals))).difference(totals)  # that the dice never give
        spans = list(range_of([*its_totals, *skipped]).spans)
        spans = [span for span in spans if any(span[0] <= total <= span[1] for total in its_totals)]
        if len(spans) > _MOST_SPANS:
            return {}
        if is_open_below and spans[0][0] == totals[0]:
            spans[0] = (-ENDLESS, spans[0][1])
        if is_open_above and spans[-1][1] == totals[-1]:
            spans[-1] = (spans[-1][0], ENDLESS)
        ranges[name] = Range(tuple(spans)).written("–")
    return ranges if len(ranges) > 1 else {}


def _totals(way: Way, setting: Setting) -> tuple[list[int], OpenEnds]:
    """List the totals that the dice can give. An end is open if they explode, or if an input moves it."""
    options = {fold(source.name): source.options.outcomes for source in way.inputs if source.options}
    options |= {key: [value] for key, value in setting}
    choices = [options.get(key, []) for key in way.dice_read]
    if not 0 < math.prod(map(len, choices)) <= _MOST_SETTINGS:
        return list(_USUAL_TOTALS), OpenEnds(True, True)
    each_setting = [way.totals(tuple(zip(way.dice_read, values, strict=True))).outcomes for values in product(*choices)]
    totals = sorted({total for outcomes in each_setting for total in outcomes})
    if any(type(total) is not int for total in totals):
        raise Uncertain
    moved = OpenEnds(len(set(map(min, each_setting))) > 1, len(set(map(max, each_setting))) > 1)
    return totals, either([moved, way.scope.open_ends(Name("roll"))])


def _conditions(way: Way, setting: Setting, say: Labels) -> dict[str, str]:
    """Word each condition that is a single comparison."""
    found = {}
    for name, outcome in way.outcomes.items():
        when: Text | None = outcome.get("when")
        condition = way.scope.meaning(when).expr if when else None
        if isinstance(condition, Call) and condition.name in COMPARISONS and not calls_in(condition, "mod"):
            found[name] = _comparison(way, setting, condition, say)
    return {name: words for name, words in found.items() if words}


def _comparison(way: Way, setting: Setting, condition: Call, say: Labels) -> str:
    left, right = condition.args
    if any(map(_is_roll, names_in(right))):
        return ""
    left = _as_reading(left, way)
    if any(_is_worked_out(name, way) for name in names_in(left)):
        return ""
    wording = FormulaWords(say)
    right = _with_game_words(format_expr(right, way.evaluation(setting)).expr, way)
    threshold = wording.threshold(condition.name, right)
    in_full = wording.phrase(Call(condition.name, (left, right)))
    if _is_roll(left):
        return threshold
    if not isinstance(left, Call) or left.name not in READINGS:
        return in_full
    (read,) = left.args
    if isinstance(read, Name):
        return say("best die {a}" if left.name == "best" else "worst die {a}", a=threshold)
    if isinstance(read, Call) and left.name == "count" and isinstance(read.args[0], Name):
        return say("{a} dice show {b}", a=threshold, b=wording.threshold(read.name, read.args[1]))
    return in_full


def _as_reading(expr: Expr, way: Way) -> Expr:
    """Write out a value such as `sixes: count(roll = 6)`, whose name means nothing to a player."""
    text = value_in(way.node, fold(expr.name)) if isinstance(expr, Name) else None
    formula = way.scope.meaning(text).expr if text else None
    return formula if isinstance(formula, Call) and formula.name in READINGS else expr


def _is_worked_out(name: Name, way: Way) -> bool:
    """Tell whether a name stands for a formula, which no card shows. A named die is on the table for all to see."""
    text = value_in(way.node, fold(name.name))
    return text is not None and not isinstance(way.scope.meaning(text).expr, Dice)


def _with_game_words(expr: Expr, way: Way) -> Expr:
    """Call a difficulty that is not settled what the game calls it: "DC + 10"."""
    if isinstance(expr, Name) and fold(expr.name) == "difficulty":
        before, number, _ = way.node.get("difficulty", "").partition(NUMBER)
        return Name(before.strip()) if number and before.strip() else expr
    return with_inner(expr, lambda inner: _with_game_words(inner, way))


def _is_roll(expr: Expr) -> bool:
    return isinstance(expr, Name) and fold(expr.name) == "roll"
