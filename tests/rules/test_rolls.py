"""The ready-made ways to roll, and difficulties that are typed as their game words them."""

from fractions import Fraction
from itertools import product

import pytest

import cards
from cards.api.packs import readable
from cards.compose.edition import Edition
from tests.command import done, run, write
from tests.compose.test_own_words import card
from tests.printed_cards import card_pages, letters_on

OUTCOMES = "outcomes: {Success: Up., Failure: Down.}"


def cliff(difficulty):
    return f'Cliff: {{test: {{skill: Climb, difficulty: "{difficulty}", {OUTCOMES}}}}}'


def pack(head, difficulty):
    return write("pack.yaml", f"{head}\nrules:\n  {cliff(difficulty)}\n")


def odds(head, difficulty, **given):
    return cards.odds(pack(head, difficulty), "Cliff", **given).results["outcome"]


@pytest.mark.parametrize(
    ("rolls", "difficulty", "given", "sides", "passes"),
    [
        ("d20", "dc12", {"modifier": 3}, [20], lambda die: die + 3 >= 12),
        ("d20", "hard", {"modifier": 3}, [20], lambda die: die + 3 >= 20),
        ("d100", "+15%", {"skill": 40}, [100], lambda die: die <= 55),
        ("d100", "Hard −20%", {"skill": 40}, [100], lambda die: die <= 20),
        ("2d6", "Hard", {"stat": 2}, [6, 6], lambda *dice: sum(dice) + 1 >= 7),
        ("pool", "2 successes", {"skill": 4}, [6] * 4, lambda *dice: sum(die > 4 for die in dice) >= 2),
        ("any", "DC 12", {"chance": 30}, [100], lambda die: die <= 30),
    ],
)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(here, rolls, difficulty, given, sides, passes):
    falls = [passes(*dice) for dice in product(*(range(1, size + 1) for size in sides))]
    assert odds(f"rolls: {rolls}", difficulty, **given)["Failure"] == 1 - Fraction(sum(falls), len(falls))


@pytest.mark.parametrize(
    ("head", "typed", "printed"),
    [
        ("rolls: d20", "12", "DC 12"),
        ("rolls: d20", "Hard (DC 20)", "Hard, DC 20"),
        ("rolls: d100", "12", "+12%"),
        ("rolls: d100", "hard", "Hard −20%"),
        ("rolls: pool", "1", "1 success "),
        ("rolls: pool", "Hard", "Hard, 3 successes"),
        ("rolls: pool", "1 Success", "Roll a d6 per skill point (count each 5+)."),
        ("rolls: 2d6", "automatic", "Cliff | Climb test: automatic | Climb test | Success: Up."),
        ("rolls: any", "Tricky, or DC 12", "Tricky, or DC 12"),
        ("ladder: {Easy: +20%, Hard: -20%}", "20", "Easy +20%"),
    ],
)
def test_a_difficulty_prints_as_its_game_words_it(here, head, typed, printed):
    assert printed in card(cliff(typed), f"{head}\nrules:\n")


@pytest.mark.parametrize(
    ("head", "typed", "said"),
    [
        ("", "DC 12", 'error: The difficulty "DC 12" has no meaning here.'),
        ("", "Hard", '"rolls: d20"'),
        ("", "12", 'warning: The difficulty "12" adds 12% to the chance.'),
        ("rolls: d20", "+10%", 'warning: The difficulty "+10%" is read as "DC 10".'),
        ("rolls: d20", "2 successes", 'is read as "DC 2".'),
        ("rolls: d20", "-2", 'is read as "DC −2".'),
        ("rolls: pool", "", 'has no difficulty, which is read as "0 successes".'),
        ("", "2 successes", '"2 successes" adds 2% to the chance.'),
        ("rolls: 2d6", "DC 12", "Choose from: Very easy +2"),
        ("rolls: d21", "+0", 'There is no way to roll called "d21".'),
        ("testing: d20", "+0", 'write "rolls: d20"'),
    ],
)
def test_a_difficulty_with_no_meaning_says_what_to_do(here, head, typed, said):
    assert said in run("check", pack(head, typed)).said


def test_a_new_step_goes_where_its_figure_puts_it(here):
    said = run("check", pack("rolls: pool\nladder: {Trivial: 0, Fair: 2}", "Medium")).said
    assert "Trivial 0, Easy 1, Fair 2, Hard 3" in said and "out of order" not in said


def test_a_new_outcome_comes_up_before_the_one_that_takes_what_is_left(here):
    head = "rolls: d20\ntesting: {check: {outcomes: {Near miss: {when: roll >= difficulty - 2, like: Failure}}}}"
    assert odds(head, "11", modifier=0) == {
        "Success": Fraction(1, 2),
        "Near miss": Fraction(1, 10),
        "Failure": Fraction(2, 5),
    }


def test_inherited_rules_roll_as_they_did(here):
    write("base.yaml", f"rolls: d100\nrules:\n  {cliff('Hard').replace('Cliff', 'Wall')}\n")
    head = "extends: base.yaml\nrolls: d20\ntesting: {check: {roll: d10 + modifier}}"
    assert odds(head, "Easy", modifier=0)["Success"] == Fraction(1, 10)
    assert cards.odds("pack.yaml", "Wall", skill=50).results["outcome"]["Success"] == Fraction(3, 10)


@pytest.mark.parametrize(
    ("scope", "printed"),
    [
        ("attacks", "to attacks, per"),
        ("melee damage", "to melee damage, per"),
        ("checks that need sight", "to checks that need sight, per"),
        ("Athletics", "to Athletics tests, per"),
    ],
)
def test_a_penalty_is_to_tests_only_of_what_can_be_tested(here, scope, printed):
    assert printed in card(f"Weak: {{stacks: {{penalties: {{{scope}: -1}}}}}}", "rules:\n")


def test_a_card_names_its_only_test_once(here):
    (page,) = card_pages(Edition(readable(pack("rolls: d20", "DC 12")).pack, gm=False).deck())
    letters = letters_on(page).lower()
    assert letters.count("climbcheck") == 1 and "result12+success" in letters


@pytest.mark.parametrize(("difficulty", "is_fixed"), [("DC 12", True), ("12", True), ("Hard", True), ("DC", False)])
def test_a_dc_that_rises_beside_a_test_that_does_not_is_pointed_out(difficulty, is_fixed):
    course = "course: {each: hour, next: {DC: DC + 1}, ends: {Well: {passes: 1}, Dead: {failures: 2}}}"
    test = f"test: {{skill: Grit, difficulty: {difficulty}, {OUTCOMES}}}"
    write("pack.yaml", f"rolls: d20\nrules:\n  Venom: {{inputs: {{DC: 12-13}}, {test}, {course}}}\n")
    assert ("the odds keep this test at" in done("check", "pack.yaml")) == is_fixed
