"""What a character brings has one name throughout a built-in game, and her cards print it."""

import re
from functools import cache

import pytest

from cards.api.playing import roll_of_rule
from cards.base.names import fold
from cards.compose.edition import Edition
from cards.compose.revision import words_of
from cards.load.locate import built_in_packs
from cards.load.pack import load_pack
from cards.rules.given_inputs import read_given
from cards.rules.stats import open_inputs
from tests.command import ROOT

# The manual's table. Each line has the game's term, its other name, a figure, a rule, and what that rule then says.
FIGURES = {
    "zweihander": [
        ("Brawn Bonus", "BB", "4", "Bleeding", "more than 4 turns"),
        ("Fellowship Bonus", "FB", "3", "Hypnosis", "for 3 days"),
        ("Intelligence Bonus", "IB", "15", "Elixir", "after 15 weeks"),
        ("Perception Bonus", "PB", "1", "Hunting and Foraging", "for 1 day "),
        ("Damage Threshold", "threshold", "7", "Damage Condition Track", "7 2 steps: 13 3 steps: 19 Slain!: 25"),
        ("Peril Threshold", "threshold", "9", "Peril Condition Track", "9 2 steps: 15 3 steps: 21 Incapacitated!: 27"),
        ("Toughness", "skill", "45", "Snake", "target is 35"),
    ],
    "srd5": [
        ("Constitution", "modifier", "4", "Malice", "d20+4"),
        ("Constitution modifier", "con modifier", "2", "Food", "for 5 days."),
        ("HP maximum", "max HP", "38", "Instant Death", "HP maximum (38)"),
        ("proficiency bonus", "PB", "3", "Ability Checks", "proficiency bonus (3)"),
        ("hit die", "", "10", "Short Rest", "Hit Die (d10)"),
        ("level", "", "9", "Long Rest", "and 4 Hit Dice."),
        ("speed", "", "30", "Prone", "Spend 15 feet"),
    ],
    "srd52": [
        ("Constitution modifier", "con modifier", "2", "Suffocation", "for 3 minutes"),
        ("Constitution score", "con score", "14", "Frigid Water", "for 14 minutes"),
        ("Dexterity", "modifier", "17", "Slippery Ice", "d20+17"),
    ],
    "pf2e": [
        ("Constitution modifier", "con modifier", "3", "Rest", "3 × your level"),
        ("Strength modifier", "str modifier", "-1", "Encumbered", "Bulk than 4."),
        ("Maximum HP", "max HP", "68", "Instant Death", "136 or more"),
        ("Medicine rank", "rank", "Expert", "Treat Wounds", "[yours] Expert"),
        ("level", "", "5", "Drained", "your level (5)"),
        ("Fortitude", "modifier", "38", "Mire Shakes", "d20+38"),
    ],
    "wfrp3": [
        ("Toughness", "", "4", "Natural Healing", "heal 4 normal wounds."),
        ("Willpower", "", "3", "Fatigue and Stress", "stress equal to 3."),
        ("Earth", "", "4", "Everhammer", "wounds reach 5,"),
    ],
    "wfrp4": [
        ("Toughness Bonus", "TB", "10", "Poisoned", "after 10 rounds"),
        ("armour", "AP", "2", "Ablaze", "armour (2)"),
        ("Movement", "M", "4", "Prone", "Movement (4)"),
        ("Athletics", "final skill", "100", "Ablaze", "target is 100"),
    ],
    "zones": [("STR", "chance", "60", "Suffocation", "60%"), ("AGI", "chance", "45", "Falls", "45%")],
    "crushing": [("Willpower", "WP", "12", "Crushing Criticals", "roll under 24 to stay")],
}
SHARED_NAMES = ("threshold", "skill", "modifier", "final skill", "chance")  # each sets several figures at once


@cache
def pack_of(game):
    return load_pack(built_in_packs()[game]).pack


def said(game, rule, given, on_sheet=False):
    pack = pack_of(game)
    entries = Edition(pack, gm=False, given=given).composed(pack.find(rule), on_sheet).entries
    return " ".join(line for entry in entries for line in words_of(entry)).replace("\u00a0", " ")


@pytest.mark.parametrize("game", built_in_packs())
def test_a_figure_prints_under_either_of_its_names(game):
    for term, other, figure, rule, words in FIGURES[game]:
        for name in filter(None, (term, other)):
            assert words in said(game, rule, {name: figure}), name
        assert words not in said(game, rule, {})


@pytest.mark.parametrize("game", built_in_packs())
def test_a_figure_has_the_same_names_and_range_in_every_rule(game):
    inputs = [each for rule in pack_of(game).rules.values() for each in open_inputs(rule)]
    for term, other, *_ in FIGURES[game]:
        named = [each for each in inputs if fold(term) in map(fold, each.names)]
        assert len({tuple(each.source.options.outcomes) for each in named}) == 1, term
        if other and other not in SHARED_NAMES:
            assert all(fold(other) in map(fold, each.names) for each in named), term


def test_one_threshold_does_not_set_the_other():
    assert "Threshold + 6" in said("zweihander", "Peril Condition Track", {"Damage Threshold": "7"})
    assert "2 steps: 15" in said("zweihander", "Peril Condition Track", {"threshold": "7", "Peril Threshold": "9"})


@pytest.mark.parametrize(
    ("game", "rule", "name"),
    [
        ("zweihander", "Surgery", "BB"),
        ("zweihander", "Surgery", "Brawn Bonus"),
        ("zweihander", "Frostbite", "skill"),
        ("wfrp4", "Bleeding", "final skill"),
        ("zweihander", "Disorder", "FB"),
        ("zweihander", "Disorder", "Fellowship Bonus"),
        ("zweihander", "Frostbite", "Heal"),
        ("zweihander", "Heatstroke", "Heal"),
        ("zweihander", "Red Death", "Heal"),
        ("wfrp4", "Bleeding", "Heal"),
    ],
)
def test_her_figure_is_not_taken_for_that_of_her_patient_or_her_healer(game, rule, name):
    assert said(game, rule, {name: "12"}) == said(game, rule, {})


@pytest.mark.parametrize(("rule", "skill"), [("Stunned", "Endurance"), ("Poisoned", "Endurance"), ("Broken", "Cool")])
def test_a_condition_that_hinders_its_own_test_prints_no_odds_for_an_unhindered_skill(rule, skill):
    assert said("wfrp4", rule, {skill: "45"}) == said("wfrp4", rule, {})


@pytest.mark.parametrize(("given", "words"), [({}, "2 × your Willpower"), ({"Willpower": "12"}, "24")])
def test_a_roll_makes_up_no_willpower(given, words):
    rule = pack_of("crushing").find("Crushing Criticals")
    rolled = roll_of_rule(rule, read_given(rule, {"roll": "5", **given}), seed=1)
    assert any(f"roll under {words} to" in step.text for step in rolled.steps)
    assert rolled.results.get("roll under") == (24 if given else None)


def test_her_chance_to_pass_is_not_how_an_incurable_disease_ends():
    words = said("zones", "Digworm", {"STR": "60"})
    assert "STR: You pass 60% of the time." in words and "How it ends" not in words


def test_a_difficulty_in_her_marked_row_is_not_said_again():
    assert "DC 20" not in said("pf2e", "Treat Wounds", {"rank": "Expert", "Medicine": "9"})


def test_a_card_names_her_figure_from_the_rule_that_it_reads():
    assert "more than 8 yards (your Brawn Bonus is 5)" in said("zweihander", "Jumping", {"BB": "5"})


@pytest.mark.parametrize(
    ("game", "rule", "given", "title"),
    [
        ("pf2e", "Mire Shakes", {"stage": "3"}, "Chance to have died"),
        ("pf2e", "Dying", {"doomed": "1"}, "Chance to have died"),
        ("wfrp4", "Ablaze", {"AP": "2"}, "with no armour"),
        ("srd52", "Malnutrition", {"exhaustion": "2"}, "Chance of death"),
        ("srd52", "Sewer Plague", {"exhaustion": "3"}, "Chance that the plague"),
        ("zweihander", "Falling", {"Damage Threshold": "8"}, "Chance to drop"),
    ],
)
def test_a_chart_keeps_to_what_its_own_words_say(game, rule, given, title):
    hers, deck = (said(game, rule, each, on_sheet=True).split(title)[1] for each in (given, {}))
    assert re.sub(r" Odds with [^.]*\.", "", hers) == deck


@pytest.mark.parametrize("game", built_in_packs())
def test_the_manual_lists_each_games_figures(game):
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \| (.*)", (ROOT / "docs/hands.md").read_text("utf-8")))
    listed = rows[game] + (rows["srd5"] if rows[game].startswith("The same") else "")
    assert [name for line in FIGURES[game] for name in line[:2] if name and f"`{name}`" not in listed] == []
