"""Proves a test: each outcome has an effect, and each roll has an outcome at every difficulty."""

import re
from functools import partial

from cards.base.advice import advice
from cards.base.names import fold, listed, quoted, suggest
from cards.base.nodes import Map, in_role, text_at
from cards.base.problems import Problems
from cards.dice.odds import Unresolved, Value
from cards.dice.ranges import DASHES
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.formatting import Style, format_plain, ladder_style
from cards.rules.game import Game
from cards.rules.model import Scope
from cards.rules.parts.test.difficulty import NUMBER, figure_in, worded
from cards.rules.parts.test.resolve import Test
from cards.rules.references import names_cited
from cards.rules.text_keys import has_words

_LITERAL = re.compile(r"(?P<figure>[-−+]?[0-9]{1,15}) ?(?:%|[^\W\d]+)?")  # "12", "+10%", "2 successes"
SAY_HOW_IT_ROLLS = "For any other difficulty, pick how your game rolls."  # the editor offers a button for each way


def exercise(test: Test, checker: ExhaustiveCheck) -> None:
    """Report every fault of a test."""
    try:
        way = test.way
    except Unresolved:
        return  # its roll is no formula, which is reported with the texts
    if not way.check(checker.problems):
        return
    _check_effects(test, checker.problems)
    _check_figure(test, checker.problems)
    _check_rising_difficulty(test, checker.problems)
    cases_before = way.cases
    has_own_inputs = any(test.rule.sources[fold(source.name)] is not source for source in way.inputs)
    for difficulty in checker.every(partial(_allowed_difficulty, test), test.node.place):
        if has_own_inputs or difficulty not in way.exercised:
            checker.every(partial(_outcome_at, test, difficulty), test.node.place)
        if not has_own_inputs:
            way.exercised.add(difficulty)
    checker.cases += way.cases - cases_before


def _check_effects(test: Test, problems: Problems) -> None:
    way = test.way
    for name in test.node.get("outcomes", ()):
        if not way.outcome_called(name):
            problems.error(name.place, f"Tests have no outcome {quoted(name)}. {suggest(name, way.outcomes)}")
    lacking = [name for name in way.outcomes if not has_words(test.effect(name) or Map())]
    if lacking and not _was_told(test):
        has_no_failure = all(name in lacking for name in way.outcomes if name not in way.passing)
        what = "failure" if has_no_failure else "effect for an outcome"
        problems.error(
            test.node.get("outcomes", test.node).place,
            f"This test of {quoted(test.rule.name)} has no {what}. "
            f'Under "outcomes", say what happens on {listed(map(quoted, lacking))}.',
        )


def _check_figure(test: Test, problems: Problems) -> None:
    """Warn of a figure that does not mean here what its writer is likely to think. Its odds stay as they are."""
    text, game = test.difficulty, test.rule.game
    is_target = bool(test.wording) and not game.ladder_has_signs
    if is_target and not test.states_difficulty and not {"difficulty", "target"}.isdisjoint(test.way.reads):
        reading = f"This test has no difficulty, which is read as {quoted(worded('0', test.wording))}."
        problems.warning(test.node.place, f"{reading} {_what_to_write(test)}")
    literal = _LITERAL.fullmatch(text or "")
    if not text or not literal or test.takes_words:
        return
    figure, unit = int(literal["figure"].translate(DASHES)), test.rule.meaning(text).unit
    if has_not_said(game) and figure and (text.isdecimal() or (unit and text[0].isdigit())):
        reading = f"The difficulty {quoted(text)} adds {figure}% to the chance."
        problems.warning(text.place, f'{reading} Did you mean "{figure:+}%"? {_how_to_say(test)}')
        return
    is_modifier = (text.endswith("%") and "%" not in test.wording) or (figure < 0 and _all_above_zero(game))
    if (is_target and is_modifier) or (unit and (test.wording or game.ladder_has_signs)):
        reading = quoted(worded(format_plain(figure, Style(signed=game.ladder_has_signs)), test.wording or NUMBER))
        problems.warning(text.place, f"The difficulty {quoted(text)} is read as {reading}. {_what_to_write(test)}")


def _check_rising_difficulty(test: Test, problems: Problems) -> None:
    """Warn if a card would say "DC 12" and "Add 1 to DC", while the odds stay at 12."""
    text, tree = test.node.get("difficulty"), test.rule.tree
    if not text or not test.wording or "tests" in tree:
        return
    is_fixed = figure_in(text, test.wording) or text.isdecimal() or fold(text) in test.rule.game.ladder
    for name in tree.get("course", {}).get("next", ()):
        if is_fixed and fold(name) == fold(test.wording.replace(NUMBER, "")):
            cause = f"{quoted(name)} changes over time, but the odds keep this test at {quoted(text)}."
            remedy = f'Make its difficulty {quoted(name)}, and give that input a "default" to start from.'
            problems.warning(text.place, f"{cause} {remedy}")


def _all_above_zero(game: Game) -> bool:
    return min((rung.value for rung in game.ladder.values()), default=0) > 0


def has_not_said(game: Game) -> bool:
    """Tell whether a game has neither a ladder nor a way of testing."""
    return not game.ladder and not game.tree.get("testing")


def _how_to_say(test: Test) -> str:
    if test.rule.game is test.rule.pack.game:
        command = 'For any other difficulty, say how the game rolls, with a first line such as "rolls: d20".'
        return advice(command, SAY_HOW_IT_ROLLS)
    return "This rule keeps the tests of its own game. Make a copy of it, which rolls as your pack does."


def _what_to_write(test: Test) -> str:
    game = test.rule.game
    if has_not_said(game):
        return f"Write a modifier to the chance, such as +10%. {_how_to_say(test)}"
    steps = ", ".join(f"{rung.name} {rung.typed}" for rung in game.ladder.values())
    if not steps:
        return f'Write a number, as in {quoted(worded("12", test.wording or NUMBER))}, or give the pack a "ladder".'
    if test.wording:
        figure = format_plain(next(iter(game.ladder.values())).value, Style(signed=game.ladder_has_signs))
        return f"Write one like {quoted(worded(figure, test.wording))}, or choose from: {steps}."
    return f"Choose from: {steps}."


def _was_told(test: Test) -> bool:
    """Tell whether sentences say what a test does. A house rule may reword those without citing it."""
    skill = fold(test.full_name("skill"))
    return "text" in test.node or any(skill in names_cited(rule.tree) for rule in test.rule.forebears)


def _outcome_at(test: Test, difficulty: Value, scope: Scope) -> Value:
    scope.known["difficulty"] = scope.known[fold(test.full_name("difficulty"))] = difficulty
    return test.draw_outcome(scope)


def _allowed_difficulty(test: Test, scope: Scope) -> Value:
    """Work out the difficulty, and refuse one that the game does not have."""
    value, game = test.difficulty_in(scope), test.rule.game
    takes_any_number = test.wording or not game.ladder
    if not test.states_difficulty or test.is_automatic(scope) or game.rung(value):
        return value
    if test.takes_words or (takes_any_number and not isinstance(value, str)):
        return value

    text = test.difficulty or in_role(text_at("difficulty", test.node.place), "value")
    while (source := test.rule.sources.get(fold(text))) and source.define and source.define(scope) is not text:
        text = source.define(scope)  # on to where the figure is written
    remedy = _what_to_write(test)
    if not isinstance(value, str):
        remedy += ' To allow any number, give the way of testing a line such as "difficulty: DC {number}".'
    cause = "is not one of this game's" if game.ladder else "has no meaning here"
    figure = format_plain(value, ladder_style(test.rule))
    raise Unresolved(f"The difficulty {quoted(figure)} {cause}. {remedy}", text.place)
