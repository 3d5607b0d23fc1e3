"""A game's own words print with no tricks: checks, values, degrees of success and the symbols of actions."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import cards
from cards.api.packs import readable
from cards.compose.edition import Edition
from cards.compose.revision import words_of
from tests.command import done, run, words_in, write

GAME = """\
symbols: {two actions: {icon: action-2, text: Most of a turn.}, reaction: action-reaction}
testing:
  check:
    inputs: {modifier: 0-12}
    roll: d20 + modifier
    difficulty: DC {number}
    natural: {20: +1, 1: -1}
    outcomes:
      Triumph: {when: roll >= difficulty + 10, passes: true, like: Success}
      Success: {when: roll >= difficulty, passes: true}
      Failure: roll > difficulty - 10
      Disaster: {like: Failure}
rules:
"""
OUTCOMES = "outcomes: {Success: Good., Failure: Bad.}"


def card(rules, game=GAME):
    """The words of the last rule's card."""
    pack = readable(write("game.yaml", f"{game}  {rules}\n")).pack
    return " | ".join(words_of(Edition(pack, gm=False).deck().entries[-1]))


@pytest.mark.parametrize(
    ("way", "skill", "title"),
    [
        ("check", "Climb", "Climb check"),
        ("check", "Throw", "Throw check"),
        ("check", "Fortitude saving throw", "Fortitude saving throw"),
        ("check", "Save vs. Poison", "Save vs. Poison"),
        ("check", "Stand against fear", "Stand against fear check"),
        ("death save", "Death", "Death save"),
        ("d20", "Recovery check", "Recovery check"),
        ("d20", "Climb", "Climb test"),
    ],
)
def test_a_test_is_called_what_the_game_calls_it(here, way, skill, title):
    words = card(f"Cliff: {{test: {{skill: {skill}, difficulty: 15, {OUTCOMES}}}}}", GAME.replace("check:", f"{way}:"))
    assert f"| {title}: DC 15 | {title} |" in words


@pytest.mark.parametrize(("skill", "title"), [("Klettern", "Klettern-Probe"), ("Mutprobe", "Mutprobe")])
def test_a_translated_word_for_a_test_wins_and_is_not_said_twice(here, skill, title):
    game = 'labels: {"{skill} test": "{skill}-Probe"}\n' + GAME
    assert f"| {title}: DC 15 |" in card(f"Fels: {{test: {{skill: {skill}, difficulty: 15, {OUTCOMES}}}}}", game)


@pytest.mark.parametrize("name", ["dying", "value", "dying value", "stacks"])
def test_a_condition_with_a_value_never_speaks_of_stacks(here, name):
    stacks = "stacks: {called: value, max: 3, penalties: {all: -1}}"
    words = card(f"Dying: {{{stacks}, test: {{skill: Recovery check, difficulty: 10 + {name}, {OUTCOMES}}}}}")
    for phrase in ("has a value", "DC 10 + dying value", "to all checks, per value", "−2: Value 2", "DC or more"):
        assert phrase in words
    assert "stack" not in words
    found = cards.odds("game.yaml", "Dying", modifier=0, **{name: 3}).results
    assert (found["penalty"], found["outcome"]["Success"]) == ({-3: 1}, Fraction(7, 20))


def test_a_condition_that_is_like_another_has_one_value(here):
    shaken = "Shaken: {inputs: {shaken: 1-3}, stacks: {called: level, penalties: {all: -1}}}"
    assert "−3: Level 3" in card(f"{shaken}\n  Rattled: {{like: Shaken}}")
    for name in ("shaken", "rattled", "level"):
        assert cards.odds("game.yaml", "Rattled", **{name: 3}).results["penalty"] == {-3: 1}


def test_a_tracker_may_count_by_the_name_of_its_condition(here):
    words = card("Rattled: {stacks: {called: value, by name: true, max: 3, penalties: {all: -1}}}")
    assert "−2: Rattled 2" in words and "Value" not in words


def test_a_difficulty_that_goes_on_is_not_summed_up_by_its_first_number(here):
    words = card("Daze: {inputs: {level: 1-3}, test: {difficulty: 5 + level, text: 'Beat **DC {difficulty}**.'}}")
    assert words == "Daze | Beat DC 5 + level."


def test_thresholds_come_with_what_a_natural_roll_does(here):
    words = card(f"Cliff: {{test: {{difficulty: 15, {OUTCOMES}}}}}")
    assert "(15+) Success: Good. | (≤14) Failure: Bad. | A natural 20 is 1 step better. A natural 1 is" in words


def test_the_name_of_a_formula_is_no_threshold(here):
    way = "{roll: d20, values: {degree: floor((roll - difficulty) / 10) + 2}, "
    way += "outcomes: {Success: {when: degree >= 2, passes: true}, Failure: }}"
    game = f"testing: {{usual: {way}}}\nrules:\n"
    words = card(f"Cliff: {{inputs: {{height: 1-9}}, test: {{difficulty: height, {OUTCOMES}}}}}", game)
    assert "Success: Good." in words and "egree" not in words


@pytest.mark.parametrize(
    ("roll", "total"),
    [
        ("roll: modifier + 2d20kh - 1", lambda a, b, _: (max(a, b), max(a, b) + 3)),
        ("roll: natural + d4 + modifier\n    values: {natural: d20}", lambda a, _, extra: (a, a + extra + 4)),
    ],
)
def test_a_natural_roll_is_that_of_the_die_alone(here, roll, total):
    card(f"Cliff: {{test: {{difficulty: 16, {OUTCOMES}}}}}", GAME.replace("roll: d20 + modifier", roll))
    expected = Counter()
    for dice in product(range(1, 21), range(1, 21), range(1, 5)):
        die, rolled = total(*dice)
        step = (rolled > 6) + (rolled >= 16) + (rolled >= 26) + (die == 20) - (die == 1)
        expected[["Disaster", "Failure", "Success", "Triumph"][max(0, min(3, step))]] += Fraction(1, 1600)
    assert cards.odds("game.yaml", "Cliff", modifier=4).results["outcome"] == expected


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("20: +1", "twenty: +1", 'game.yaml:7:15: error: "twenty" is not a roll of the die'),
        ("20: +1", "20: up", "Write +1 for one step better"),
        ("20: +1", "21: +1", "never show a natural 21. Choose from 1 to 20."),
        ("d20 + modifier", "d20 + d4", "cannot tell which die"),
        ("Failure: roll > difficulty - 10", "Failure: roll <= difficulty - 10", "from the best to the worst"),
    ],
)
def test_a_natural_roll_that_cannot_work_is_refused(here, right, wrong, message):
    write("game.yaml", GAME.replace(right, wrong) + f"  Cliff: {{test: {{difficulty: 15, {OUTCOMES}}}}}\n")
    status, said = run("check", "game.yaml")
    assert status == 1 and message in said


def test_the_cost_of_an_action_is_drawn_beside_its_name_and_in_its_subtitle(here):
    rules = 'Aid: {beside name: "{two actions}", subtitle: "{reaction} Skill", text: Help.}\n  Ask: "See [[Aid]]."'
    assert card(rules) == "Ask | See Aid."
    done("build", "game.yaml", "-o", "out", "--engine", "reportlab")
    for file in ("cards", "reference"):
        words = words_in(f"out/game/{file}.pdf")
        assert "Aid" in words and "{" not in words
    assert "Most of a turn." in words
    done("export", "html", "game.yaml", "-o", "out")
    (page,) = here.glob("out/**/*.html")
    assert 'Aid <img class="symbol" alt="two actions"' in page.read_text("utf-8")
    write("ours.yaml", 'extends: game.yaml\nrules: {Aid: {beside name: "{reaction}"}}')
    assert "Aid {reaction}" in done("diff", "ours.yaml")
