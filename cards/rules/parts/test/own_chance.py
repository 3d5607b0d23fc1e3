"""Words a test for one character: "Your target is 55, and you pass 55% of the time."."""

from contextlib import suppress
from fractions import Fraction

from cards.base.names import capitalized, fold
from cards.base.nodes import Text
from cards.base.schema import NO
from cards.dice.odds import Unresolved, Value
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.engine.rolling import Uncertain
from cards.rules.entry_builder import EffectRow, EntryBuilder
from cards.rules.formatting import format_value, percent
from cards.rules.formula_words import in_words
from cards.rules.how_to_roll import as_sentence, inputs_in_words
from cards.rules.parts.test.resolve import Test
from cards.rules.parts.test.way import BARE_CHANCE, Setting, Way

_OPEN_ICON = Text("account")  # the sign where her chance is not settled


def fixed_setting(test: Test, evaluation: CardEvaluation) -> Setting:
    """Find what the way reads that is the same for every use of this test."""
    setting = []
    for key in test.way.supplied:
        with suppress(Uncertain, Unresolved):
            setting.append((key, test.supplied(key, evaluation)))
    return tuple(setting)


def own_keys(test: Test, evaluation: CardEvaluation) -> set[str]:
    """Name what the way reads that only a character's figures settle."""
    if not evaluation.figures:
        return set()
    for_all = fixed_setting(test, evaluation.without(evaluation.figures))
    return dict(fixed_setting(test, evaluation)).keys() - dict(for_all).keys()


def own_chance(test: Test, builder: EntryBuilder, dice: str) -> EffectRow | None:
    """Say as much as her figures settle. `dice` are hers, if the card does not name them elsewhere."""
    way, say = test.way, builder.say
    target = way.node.get("target") if "target" in way.reads else None
    read = {*way.reads, *way.names_read([target] if target else [])}
    own = own_keys(test, builder.evaluation) & read
    if not own:
        return None
    plain_case = _plain_case(test, builder.evaluation, read)
    setting = dict(fixed_setting(test, builder.evaluation.at(plain_case)))
    if fold(str(setting.get("difficulty"))) == "automatic":
        return None

    chance = percent(_chance_to_pass(way, setting)) if read <= setting.keys() else ""
    clauses = [say("you roll {dice}", dice=dice)] if dice else []
    shown = {way.skill_input} if "label" in way.node else set(way.dice_read)
    if target and way.skill_input in setting:
        shown.update(way.names_read([target]))
        found = format_value(target, way.evaluation(tuple(setting.items())))
        if not (chance and way.node is BARE_CHANCE):  # there it is her chance
            clauses.append(say("your target is {target}", target=in_words(found, say).text))
    if chance:
        clauses.append(say("you pass {chance} of the time", chance=chance))
    if not clauses:
        return None

    *first, last = clauses
    words = say("{a}, and {b}", a=", ".join(first), b=last) if first else last
    unsaid = [key for key in test.rule.inputs if key in plain_case or key in own - shown]
    unsaid = [key for key in unsaid if str(setting[key]).lower() not in NO]
    if chance and unsaid:
        words = say("{a}, with {b}", a=words, b=inputs_in_words(test.rule, unsaid, setting))
    skill = test.node.get("skill", "")
    name = f"{test.label} ({skill})" if test.label and skill else test.label or capitalized(skill)
    lead = builder.plain(f"{name}: ", bold=True) if name else ()
    sign = builder.plain(chance) or builder.icon(_OPEN_ICON)
    return EffectRow(f"{test.label} chance", lead + builder.plain(as_sentence(words)), sign)


def _chance_to_pass(way: Way, setting: dict[str, Value]) -> Fraction:
    outcomes = way.judgements(tuple((key, setting[key]) for key in way.reads)).outcomes
    return Fraction(sum(weight for outcome, weight in outcomes.weights if outcome in way.passing), outcomes.total)


def _plain_case(test: Test, evaluation: CardEvaluation, read: set[str]) -> dict[str, Value]:
    """Settle the way's other inputs that are nothing unless said, such as advantage. A course's are as they start."""
    rule, settled = test.rule, {}
    for key in test.way.scope.inputs:
        source = rule.inputs.get(key)
        if source is None or key == test.way.skill_input or key not in read:
            continue
        if key not in evaluation.figures and str(source.default).lower() in {"0", *NO}:
            settled[key] = source.default
        elif key in evaluation.figures and key in rule.moving_inputs:
            settled[key] = evaluation.figures[key]
    return settled
