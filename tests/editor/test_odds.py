"""What the Odds pane is told: a rule's controls, and its bars at the settings of those."""

from collections import Counter
from fractions import Fraction
from itertools import product
from xml.etree import ElementTree

import pytest

from cards.editor.yaml_data import value_at, with_key_renamed, with_value
from cards.rules.formatting import percent
from tests.command import write
from tests.editor.editing import Page, Refused, text_of

pytestmark = pytest.mark.usefixtures("here")

GAME = """\
rules:
  Fall:
    inputs:
      yards: {range: 1-6, default: 2, label: yards fallen}
      ground: [mud, stone]
      armour: 0-3
    values:
      harm: (yards)d6 - (armour if ground = "stone" else 0)
      limps: harm > 7
    text: Take {harm}.
  Tumble:
    values: {bruises: "{Fall.harm}"}
    text: You get {bruises} bruises.
  Weather:
    table: {roll: d6, rows: {1-3: "**Fog**", 4-5: Rain, 6: Sun}}
  Soaked: You drip.
  Mending:
    inputs: {wounds: {range: 1-20, default: 12}}
    values: {healed: 1d6}
    text: Heal {healed}.
    course: {each: night, next: {wounds: wounds - healed}, ends: {Well: {when: wounds <= 0}}}
    charts: {Healing: {plot: Well, given: {wounds: 6}}}
"""


def house_ruled(rules):
    write("game.txt", GAME)
    return Page(f"extends: game.txt\nrules:\n  {rules}\n")


def bars(odds, label, side="now"):
    (group,) = [group for group in odds["groups"] if group.get("label") == label]
    return {bar["label"]: bar[side]["chance"] for bar in group["bars"]}


def is_compared(odds):
    return any("before" in bar for group in odds["groups"] for bar in group["bars"])


def thrown(dice, sides, less=0):
    totals = Counter(sum(faces) - less for faces in product(range(1, sides + 1), repeat=dice))
    return {str(total): percent(Fraction(count, sides**dice)) for total, count in totals.items()}


def test_the_bars_follow_the_settings_and_no_file_changes():
    page = Page(GAME)
    odds = page.ask("odds", id="fall")
    assert bars(odds, "Harm") == thrown(2, 6)
    assert bars(odds, None) == {"Limps": "41.7%"}
    controls = [(each["label"], each["usual"], each["matters"]) for each in odds["inputs"]]
    assert controls == [("Yards fallen", "2", True), ("Ground", "mud", True), ("Armour", "1", False)]

    odds = page.ask("odds", id="fall", given={"yards": "3", "ground": "stone", "armour": "2"})
    assert bars(odds, "Harm") == thrown(3, 6, less=2)
    assert odds["inputs"][2]["matters"]
    assert bars(page.ask("odds", id="weather"), "Row") == {"Fog": "50%", "Rain": "33.3%", "Sun": "16.7%"}
    assert text_of() == GAME


def test_settings_that_an_edit_has_outdated_are_passed_over():
    page = Page(GAME)
    given = {"yards": "9", "gone": "1", "harm": "3", "ground": "stone"}
    assert bars(page.ask("odds", id="fall", given=given), "Harm") == thrown(2, 6, less=1)
    assert page.ask("roll", id="fall", given=given)["steps"][0]["result"] == "ground stone"


def test_odds_are_not_worked_out_again_for_an_edit_of_the_text():
    page = Page(GAME)
    key = page.ask("odds", id="tumble")["key"]
    page.set("tumble", "text", to="Ouch: {bruises}.")
    assert page.ask("odds", id="tumble", known=key) == {"key": key}
    page.set("fall", "values", "harm", to="1d4")
    assert bars(page.ask("odds", id="tumble", known=key), "Bruises") == thrown(1, 4)


def test_the_original_stands_behind_a_house_rule_at_the_same_settings():
    page = house_ruled("Fall: {inputs: {yards: {range: 1-8, default: 3}}, values: {harm: (yards)d4}}")
    odds = page.ask("odds", id="fall")
    assert bars(odds, "Harm", "before") == thrown(3, 6)
    assert bars(odds, "Harm") == dict.fromkeys(thrown(3, 6), "0%") | thrown(3, 4)
    assert is_compared(page.ask("odds", id="tumble"))
    assert not is_compared(page.ask("odds", id="weather"))

    further = page.ask("odds", id="fall", given={"yards": "7"})
    assert (is_compared(further), further["note"]) == (False, "The original rule has no odds with these settings.")


def test_a_house_rule_that_moves_no_odds_says_so():
    odds = house_ruled("Weather: {text: Roll at dawn.}").ask("odds", id="weather")
    assert not is_compared(odds) and "same as in the original" in odds["note"]


@pytest.mark.parametrize(
    ("formula", "first", "last"),
    [("d1000", "1–20", "981–1000"), ("d6!", "1", "23+"), ("2d6 * 10", "20", "120"), ("d20 / 2", "0.5", "10")],
)
def test_any_roll_fits_in_the_pane_with_all_of_its_chance(formula, first, last):
    page = Page(f"rules:\n  Loot: {{values: {{gold: {formula}}}, text: '{{gold}}'}}")
    (group,) = page.ask("odds", id="loot")["groups"]
    assert (group["bars"][0]["label"], group["bars"][-1]["label"]) == (first, last)
    chances = [float(bar["now"]["chance"].strip("<%")) for bar in group["bars"]]
    assert len(chances) <= 60 and sum(chances) == pytest.approx(100, abs=1)


def test_a_rule_with_no_odds_gets_a_sentence():
    page = Page(GAME.replace("4-5", "4"))
    assert page.ask("odds", id="soaked")["note"].startswith("This rule rolls nothing.")
    with pytest.raises(Refused, match=r"faults are mended\.$"):
        page.ask("odds", id="weather")
    with pytest.raises(Refused, match="game master only"):
        page.ask("odds", "players", id="fall")
    page.set("fall", "values", "harm", to="500d6")
    with pytest.raises(Refused, match="faults are mended"):
        page.ask("odds", id="fall")
    assert any("limit" in problem["message"] for problem in page.problems())


def words_in(plot):
    return [text.text for text in ElementTree.fromstring(plot["svg"]).iter("{http://www.w3.org/2000/svg}text")]


def test_a_course_is_plotted_with_the_original_behind_it():
    page = house_ruled("Mending: {values: {healed: 1d4}}")
    plot = page.ask("odds", id="mending")["plot"]
    assert plot["length"] == {"label": "Average length", "now": "5.2 nights", "before": "3.9 nights"}
    assert {"Well", "Well, original", "nights"} <= set(words_in(plot))
    fewer = page.ask("odds", id="mending", given={"wounds": "8", "within": "2"}, rounds=plot["rounds"])
    assert (
        fewer["plot"]["rounds"]
        == plot["rounds"]
        > page.ask("odds", id="mending", given={"wounds": "8"})["plot"]["rounds"]
    )
    assert [group["label"] for group in fewer["groups"]] == ["Ending", "Healed", "Wounds at the end"]
    assert bars(fewer, "Ending") == {"Well": "6.3%", "Ongoing": "93.8%"}
    assert bars(fewer, "Ending", "before")["Well"] == "41.7%"


def test_a_house_rule_that_counts_in_other_periods_or_has_other_endings_is_plotted_too():
    ends = "ends: {<b>&amp;: {when: healed = 1}}"
    plot = house_ruled(f"Mending: {{course: {{each: week, {ends}}}}}").ask("odds", id="mending")["plot"]
    assert {"<b>&amp;", "Well", "Well, original"} <= set(words_in(plot))
    assert (plot["length"]["now"].split()[1], plot["length"]["before"]) == ("weeks", "3.9 nights")


@pytest.mark.parametrize(
    ("path", "old", "faulty"),
    [(("inputs",), "wounds", {"next", "ends", "Healing"}), (("course", "ends"), "Well", {"Healing"})],
)
def test_renaming_an_input_or_an_ending_points_at_what_still_has_the_old_name(path, old, faulty):
    page = Page(GAME)
    page.save("mending", lambda data: with_value(data, path, with_key_renamed(value_at(data, path), old, "other")))
    faults = page.preview("mending")["faults"]
    assert {fault["path"][1] for fault in faults if fault["severity"] == "error"} == faulty
    with pytest.raises(Refused, match="faults are mended"):
        page.ask("odds", id="mending")
