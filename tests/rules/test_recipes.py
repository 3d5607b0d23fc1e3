"""The manual's dice recipes, against playing each game's own procedure with every roll of the dice."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import cards
from tests.command import ROOT, done, words_in, write

RECIPES = dict(re.findall(r"(?s)```yaml\n# (\S+)\.yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text("utf-8")))


def odds(recipe, **given):
    path = write(f"{recipe}.yaml", RECIPES[recipe])
    return cards.odds(path, cards.list_rules(path)[0], **given).results


def played(play, *sides):
    """The odds of what `play` makes of one die of each size."""
    counts = Counter(play(*roll) for roll in product(*(range(1, size + 1) for size in sides)))
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def test_no_recipe_takes_more_than_a_dozen_lines():
    assert len(RECIPES) == 9
    assert max(text.count("\n") + 1 for text in RECIPES.values()) <= 12


@pytest.mark.parametrize(("edge", "pick"), [("none", lambda a, _: a), ("advantage", max), ("disadvantage", min)])
def test_advantage(here, edge, pick):
    expected = played(lambda a, b: "Success" if pick(a, b) + 3 >= 13 else "Failure", 20, 20)
    assert odds("advantage", modifier=3, edge=edge)["outcome"] == expected


def test_death_saves(here):
    def ending(successes, failures):
        if successes >= 3 or failures >= 3:
            return Counter({"Stable" if successes >= 3 else "Dead": 1})
        found = Counter({"Awake": Fraction(1, 20)})
        for faces, gained, lost in ((10, 1, 0), (8, 0, 1), (1, 0, 2)):
            for name, chance in ending(successes + gained, failures + lost).items():
                found[name] += chance * Fraction(faces, 20)
        return found

    assert odds("death")["ending"] == ending(0, 0)


@pytest.mark.parametrize("modifier", [-5, -2, 0, 7, 8, 9, 17, 27, 30])
def test_four_degrees_of_success(here, modifier):
    def degree(die):
        total = die + modifier
        step = (total > 8) + (total >= 18) + (total >= 28) + (die == 20) - (die == 1)
        return ["Critical Failure", "Failure", "Success", "Critical Success"][max(0, min(3, step))]

    found = odds("degrees", modifier=modifier)["outcome"]
    assert {name: chance for name, chance in found.items() if chance} == played(degree, 20)


@pytest.mark.parametrize("rating", [0, 1, 4])
def test_a_blades_action_roll(here, rating):
    def action(*dice):
        if rating and dice.count(6) > 1:
            return "Critical"
        die = max(dice) if rating else min(dice)
        return {6: "Success", 5: "Partial", 4: "Partial"}.get(die, "Bad")

    assert odds("blades", rating=rating)["outcome"] == played(action, *[6] * (rating or 2))


def test_a_pushed_year_zero_pool(here):
    def force(base, other_base, skill, *again):
        if 6 in (base, other_base, skill):
            return True, False
        bases = [1 if first == 1 else second for first, second in zip((base, other_base), again, strict=False)]
        return 6 in (*bases, again[2]), 1 in bases

    found, expected = odds("year-zero", attribute=2, skill=1), played(force, *[6] * 6)
    assert found["Success"][True] == sum(chance for (success, _), chance in expected.items() if success)
    assert found["Harmed"][True] == sum(chance for (_, harmed), chance in expected.items() if harmed)


@pytest.mark.parametrize("trait", [4, 8])
def test_a_savage_worlds_trait_roll(here, trait):
    def total(sides, *faces):
        return faces[0] + (total(sides, *faces[1:]) if faces[0] == sides and faces[1:] else 0)

    def soaked(*dice):
        return min(3, max(total(trait, *dice[:3]), total(6, *dice[3:])) // 4)

    found, expected = odds("savage", trait=trait), played(soaked, trait, trait, trait, 6, 6)
    assert [found["soaked"][wounds] for wounds in range(3)] == [expected[wounds] for wounds in range(3)]
    assert (found["outcome"]["Raise"], found["outcome"]["Fumble"]) == (
        expected[2] + expected[3],
        Fraction(1, trait * 6),
    )


@pytest.mark.parametrize("bonus", [-2, 0, 1])
def test_call_of_cthulhu_bonus_and_penalty_dice(here, bonus):
    def listen(units, *tens):
        rolls = [10 * (die % 10) + units % 10 or 100 for die in tens]
        roll = min(rolls) if bonus > 0 else max(rolls)
        levels = {"Extreme": 63 // 5, "Hard": 63 // 2, "Regular": 63, "Failure": 100}
        return next(name for name, most in levels.items() if roll <= most)

    assert odds("cthulhu", skill=63, bonus=bonus)["outcome"] == played(listen, *[10] * (2 + abs(bonus)))


def test_a_2d6_move_and_its_card(here):
    def move(*dice):
        return ["Failure", "Partial success", "Success"][(sum(dice) + 2 >= 7) + (sum(dice) + 2 >= 10)]

    assert odds("move", stat=2)["outcome"] == played(move, 6, 6)
    done("build", "move.yaml", "--only", "cards")
    card = words_in("output/move/cards.pdf").replace("\u00a0", " ")
    assert all(words in card for words in ("roll 2d6 + stat", "10+ Success", "7–9 Partial success", "≤6 Failure"))


def test_a_pool_of_d10s(here):
    expected = played(lambda *dice: "Success" if sum(die >= 8 for die in dice) >= 2 else "Failure", 10, 10, 10)
    assert odds("d10-pool", skill=3)["outcome"] == expected
