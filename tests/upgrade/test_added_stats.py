"""House rules that were stored before cards could print a character's figures still open, and mean what they did."""

import pytest

from cards.check import check
from cards.compose.edition import Edition
from cards.compose.revision import words_of
from cards.load.pack import load_pack
from tests.command import write


def said(game, rule, keys, **given):
    """Only this rule is exercised, which is quicker."""
    loaded = load_pack(write("ours.yaml", f"extends: {game}\nrules:\n  {rule}: {{{keys}}}").resolve())
    ours = loaded.pack.find(rule)
    problems = check(loaded, sound=set(loaded.pack.rules.values()) - {ours}).problems
    assert [problem for problem in problems if problem.severity != "note"] == []
    entries = Edition(loaded.pack, gm=False, given=given).composed(ours).entries
    return " ".join(line for entry in entries for line in words_of(entry)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("keys", "own_words"),
    [
        ('values: {speed: 5 feet}, text: "Crawl {speed}."', "Crawl 5 feet."),
        ("inputs: {speed: [Slow, Fast]}, table: {by: speed, rows: {Slow: Wait., Fast: Rise.}}", "Fast | Rise."),
        ('table: {roll: d2, rows: {1-2: {text: "Slide {speed}.", values: {speed: 2}}}}', "Slide 2."),
        ('values: {standing up: 1 action}, text: "In mud: {standing up}."', "In mud: 1 action."),
        ('like: Prone, values: {speed: slow}, text: "You are {speed}."', "You are slow."),
    ],
)
def test_a_name_of_your_own_keeps_its_meaning_and_our_sentence_its_words(keys, own_words):
    words = said("srd5", "Tripped" if "like" in keys else "Prone", keys)
    assert own_words in words and "Spend half of your speed to stand up." in words


def test_a_name_of_your_own_stays_out_of_the_rows():
    words = said("crushing", "Crushing Criticals", 'values: {WP: wound points}, text: "Lose {WP}."')
    assert "Lose wound points." in words and "under 2 × your Willpower" in words and "under your Willpower" in words


def test_an_input_that_a_sentence_now_cites_can_still_be_removed():
    words = said("srd5", "Suffocating", "remove: [con modifier], values: {minutes: 2, rounds: 3}")
    assert "equal to 1 + your Constitution modifier (at least 30 seconds)" in words


def test_your_own_sentence_may_leave_a_figure_unused():
    assert "Ends: Use an action." in said("srd5", "Prone", "ends: Use an action.", speed="30")


def test_a_lookup_that_ends_where_the_range_did_has_no_gap():
    assert "Long." in said(
        "zweihander", "Venom", "table: {replace: true, by: brawn bonus, rows: {1-4: Short., 5-10: Long.}}"
    )


@pytest.mark.parametrize(
    ("rule", "keys", "words"),
    [
        ("Prone", "inputs: {speed: {range: 5-200}}", "Spend 15 feet"),
        ("Prone", "values: {standing up: 10}", "Spend 10 "),
        ("Prone", 'values: {standing up: speed / 3}, ends: "Pay {standing up}."', "Pay 10."),
        ("Long Rest", "remove: [Limit]", "and 4 Hit Dice."),
        ("Tripped", "like: Prone, values: {reach: 10 feet}", "Spend 15 feet"),
    ],
)
def test_a_house_rule_for_todays_rule_keeps_her_figure(rule, keys, words):
    assert words in said("srd5", rule, keys, speed="30", level="9")


def test_a_name_is_added_to_one_rule_and_not_to_another_that_had_it():
    keys = 'values: {fellowship bonus: 2}, effects: {Alone: "Lose {fellowship bonus} friends."}'
    assert "Lose 2 friends." in said("zweihander", "Disorder", keys)
    keys = 'inputs: {fellowship bonus: 1-8}, effects: {Bonus: "Add {fellowship bonus}."}'
    assert "Add 3." in said("zweihander", "Hypnosis", keys, FB="3")


@pytest.mark.parametrize(("given", "words"), [({}, "your Toughness."), ({"Toughness": "4"}, "your Toughness (4).")])
def test_a_sentence_written_before_a_label_gained_its_your_says_it_once(given, words):
    keys = 'effects: {Body: "Remove fatigue up to your **{fatigue}**."}'
    assert f"up to {words}" in said("wfrp3", "Fatigue and Stress", keys, **given)
