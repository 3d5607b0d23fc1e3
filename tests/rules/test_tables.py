"""The ways to write a table, and what house rules do to its rows."""

from fractions import Fraction as F

import pytest

import cards
from tests.command import done, pages_in, run, words_in, write


def table(text, inputs=""):
    return write("p.yaml", f"rules:\n  T:\n    inputs: {{{inputs}}}\n    table: {text}\n")


def house_rule(text):
    return write("h.yaml", f"extends: p.yaml\nrules:\n  T:\n    table: {text}\n")


def row_odds(path):
    done("check", path, "--strict")
    return cards.odds(path, "T").results["row"]


def printed(path):
    done("build", path, "--only", "cards")
    return words_in(f"output/{path.stem}/cards.pdf")


@pytest.mark.parametrize("text", ["{rows: [Fog, Rain, Sun, Hail]}", "[Fog, Rain, Sun, Hail]"])
def test_a_list_of_four_rows_is_a_d4_table(here, text):
    assert row_odds(table(text)) == dict.fromkeys(["Fog", "Rain", "Sun", "Hail"], F(1, 4))
    assert "roll d4" in printed(table(text))


def test_a_list_takes_the_totals_of_the_dice_that_are_named(here):
    assert row_odds(table("{roll: 2d2, rows: [Fog, Rain, Sun]}")) == {"Fog": F(1, 4), "Rain": F(1, 2), "Sun": F(1, 4)}


def test_a_list_of_66_rows_is_not_rolled_on_two_six_sided_dice(here):
    assert set(row_odds(table(str([f"Find {number}" for number in range(66)]))).values()) == {F(1, 66)}


def test_a_list_too_short_for_its_die_has_a_gap(here):
    assert "no row for a roll of 4-6" in run("check", table("{roll: d6, rows: [Fog, Rain, Sun]}")).said


def test_a_house_rule_changes_one_row_of_a_list_or_gives_a_new_list(here):
    table("[Fog, Rain, Sun, Hail]")
    assert list(row_odds(house_rule("{rows: {4: Snow}}"))) == ["Fog", "Rain", "Sun", "Snow"]
    assert row_odds(house_rule("[Day, Night]")) == {"Day": F(1, 2), "Night": F(1, 2)}


def test_six_and_a_dash_is_six_or_less(here):
    move = table("{roll: 2d6 + stat, rows: {6-: Miss, 7-9: Weak, 10+: Strong}}", "stat: -3-3")
    assert row_odds(move) == {"Miss": F(15, 36), "Weak": F(15, 36), "Strong": F(6, 36)}
    assert "6- Miss" in printed(move)


def test_the_odds_can_be_left_off_the_card(here):
    assert "%" not in printed(table("{roll: d6, odds: false, rows: {1-4: Fog, 5-6: Rain}}"))


def test_rows_with_texts_can_stay_on_the_tables_card(here):
    rows = "rows: [{name: Fog, text: You lose your way.}, {name: Rain, text: You get wet.}]"
    assert printed(table(f"{{{rows}}}")).count("rev ") == 3
    assert printed(table(f"{{cards: one, {rows}}}")).count("rev ") == 1
    assert "Fog. You lose your way." in pages_in("output/p/cards.pdf")[0]


def test_a_lookup_prints_in_the_order_of_its_choices(here):
    words = printed(
        table("{by: light, rows: {Torch: Far, Dark: Nothing, Candle: Near}}", "light: [Dark, Candle, Torch]")
    )
    assert words.index("Dark") < words.index("Candle") < words.index("Torch")


@pytest.mark.parametrize(
    ("base", "rows", "odds"),
    [
        ("d20, rows: {1-14: A, 15+: B}", "15-20: C", {"A": F(7, 10), "C": F(3, 10)}),
        ("d20, rows: {<=5: A, 6+: B}", "1-2: C", {"A": F(3, 20), "B": F(3, 4), "C": F(1, 10)}),
        ("d6, rows: {1-3: A, 4-6: B}", "odd: C", {"A": F(1, 6), "B": F(1, 3), "C": F(1, 2)}),
        ("d100, rows: {1-50: A, 51+: B}", "even: C", {"A": F(1, 4), "B": F(1, 4), "C": F(1, 2)}),
        ("d6, rows: {1-3: A, 4-6: B}", "odd: C, even: D", {"C": F(1, 2), "D": F(1, 2)}),
        ("d4, rows: {odd: A, even: B}", "'1, 3': C", {"B": F(1, 2), "C": F(1, 2)}),
        ("d6, rows: {1-3: A, otherwise: B}", "4-6: C", {"A": F(1, 2), "C": F(1, 2)}),
    ],
)
def test_a_house_rule_takes_its_rolls_from_any_kind_of_row(here, base, rows, odds):
    table(f"{{roll: {base}}}")
    assert row_odds(house_rule(f"{{rows: {{{rows}}}}}")) == odds


def test_what_is_left_of_a_row_prints_as_the_rolls_that_it_keeps(here):
    table("{roll: d20, rows: {1-3: Fog, 4-17: Rain, 18+: Sun}}")
    words = printed(house_rule("{rows: {odd: Hail, 18: Snow, 20: Snow}}"))
    assert "4–16 even Rain" in words and "21" not in words.partition("rev ")[0]


def test_a_table_on_exploding_dice_needs_an_open_last_row(here):
    assert 'needs an open last row. Write "7+"' in run("check", table("{roll: d6!, rows: {1-5: A, 7-500: B}}")).said
    assert row_odds(table("{roll: d6!, rows: {1-5: A, 7-11: B, 13+: C}}")) == {
        "A": F(5, 6),
        "B": F(5, 36),
        "C": F(1, 36),
    }


def test_a_row_can_call_for_two_more_rolls(here):
    path = table("[Rope, Gold, Salt, {roll more: 2}]")
    assert "Roll twice more 25%" in printed(path)
    rows = [step.result for step in cards.roll(path, "T", seed=1, roll=4).steps if step.what == "row"]
    assert len(rows) == 1 + 2 * rows.count("Roll 2 more") >= 3


@pytest.mark.parametrize(
    "words",
    ["Roll again", "Re-roll.", "'*Reroll this result!*'", "Ignore and roll again", "Erneut würfeln", "Relancez"],
)
def test_a_row_that_only_says_to_roll_again_is_no_result(here, words):
    path = table(f"[Rope, Roll again if it rains, Roll, {words}]")
    assert cards.odds(path, "T").results["row"] == {"Rope": F(1, 3), "Roll again if it rains": F(1, 3), "Roll": F(1, 3)}
    assert f"3 Roll 33.3% 4 {words.strip(chr(39) + '*')} p rev" in printed(path)


def test_a_row_that_only_says_to_roll_twice_is_rolled_twice(here):
    path = table("[Rope, Gold, Salt, Roll twice.]")
    assert "4 Roll twice. 25%" in printed(path)
    rows = [step.result for step in cards.roll(path, "T", seed=1, roll=4).steps if step.what == "row"]
    assert len(rows) == 1 + 2 * rows.count("Roll twice.") >= 3


def test_a_reroll_can_be_a_prize(here):
    assert cards.odds(table("[Gold, {name: Reroll, reroll: false}]"), "T").results["row"]["Reroll"] == F(1, 2)


def test_a_row_that_is_rolled_again_keeps_its_own_words(here):
    assert "2 Empty chest (Roll again)" in printed(table("[Gold, {name: Empty chest, reroll: true}]"))


def test_rolling_more_must_be_likely_to_stop(here):
    assert "may never stop" in run("check", table("[Rope, {roll more: 2}]")).said


def test_a_new_row_of_a_lookup_is_pointed_to_the_choices(here):
    table("{by: light, rows: {Dark: Nothing, Torch: Far}}", "light: [Dark, Torch]")
    assert 'add it to the "choices"' in run("check", house_rule("{rows: {Moon: Near}}")).said


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        ("(n)d6kh1", "a d6 per n, keep the best"),
        ("2d6kl1 if n = 1 else (n)d6kh1", "2d6, keep the worst (if n is 1); otherwise a d6 per n, keep the best"),
        ("(n)d6kh1, label: your best die", "roll your best die"),
    ],
)
def test_a_table_says_how_to_roll_in_words(here, roll, words):
    card = printed(table(f"{{roll: {roll}, rows: {{1-3: Bad, 4-6: Good}}}}", "n: 1-4"))
    assert words in card and "kh" not in card


@pytest.mark.parametrize(("roll", "last"), [("d100", 60), ("d100 + luck", 1)])
def test_three_nested_d100_tables_are_checked_and_have_their_odds(here, roll, last):
    row = "Gem"
    for _ in range(3):
        row = f"{{table: {{roll: {roll}, rows: {{1-{last}: {row}, {last + 1}+: Dust}}}}}}"
    path = table(row.removeprefix("{table: ").removesuffix("}"), "luck: [0]")
    done("check", path, "--strict")
    assert cards.odds(path, "T").results["result"]["Gem"] == F(last, 100) ** 3


def test_a_roll_that_is_read_after_its_row_agrees_with_the_row(here):
    rows = "{1-2: {values: {v: roll}}, 3-5: {values: {v: roll * 10}}, 6: {reroll: true}}"
    path = table(f"{{roll: d6, rows: {rows}}}")
    assert cards.odds(path, "T").results["v"] == dict.fromkeys([1, 2, 30, 40, 50], F(1, 5))


def test_a_lookup_can_leave_the_range_of_its_dice_off_the_card(here):
    lookup = "by: fall, columns: [harm], rows: {low: d4, high: d8}"
    assert "average" in printed(table(f"{{{lookup}}}", "fall: [low, high]"))
    assert "average" not in printed(table(f"{{{lookup}, odds: false}}", "fall: [low, high]"))


def test_a_row_whose_only_cell_says_to_roll_again_is_no_result(here):
    path = table("{roll: d3, columns: [foe, number], rows: {1: [Orc, 2], 2: [Roll again, '–'], 3: [Reroll, 1]}}")
    assert sorted(cards.odds(path, "T").results["row"].items()) == [("1", F(1, 2)), ("3", F(1, 2))]
