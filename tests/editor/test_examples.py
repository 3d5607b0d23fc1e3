"""New rules and parts start as examples that fit the way that the pack rolls."""

import pytest

from cards.editor.yaml_data import from_json
from cards.load.locate import built_in_packs
from cards.load.rolls import ways_to_roll
from tests.editor.editing import Page, text_of, upload

CLIFF = """\
title: Fen  # ours
rules:
  Cliff: {test: {skill: Climb, difficulty: DC 12, outcomes: {Success: Up., Failure: Down.}}}
"""


def test_every_example_and_every_part_is_sound_and_has_one_card(here):
    page = Page("rolls: 2d6\nrules:\n")
    added = [page.ask("new rule", example=each["name"])["id"] for each in page.ask("overview")["examples"]]
    for key in ("table", "track", "test", "course", "stacks"):
        page.set("newrule", key, to=from_json(page.ask("starter", key=key, id="newrule")["data"]))
    assert len(added) == 10 and page.problems() == []
    assert len(page.ask("cards")["cards"]) == 10
    assert list(page.form("newdisease")["test"]["outcomes"]) == ["Success", "Partial success", "Failure"]
    assert "chance" not in page.form("newrule")["course"]
    assert page.ask("starter", key="art") == {"data": ""}


@pytest.mark.parametrize(
    "head", ["", *(f"rolls: {name}" for name in ways_to_roll()), *(f"extends: {name}" for name in built_in_packs())]
)
def test_a_new_disease_is_sound_in_every_game(here, head):
    page = Page(f"{head}\nrules:\n")
    page.ask("new rule", example="Disease")
    project = page.session.project
    snapshot = project.snapshot()
    assert project.problems_of(snapshot, snapshot.rule("newdisease")) == []


def test_a_new_test_takes_the_outcomes_and_the_dice_of_a_packs_own_way(here):
    way = "{roll: 3d6, difficulty: 'TN {number}', outcomes: {Hit: {when: roll >= difficulty, passes: true}, Miss: }}"
    test = from_json(Page(f"testing: {{try: {way}}}\nrules:\n").ask("starter", key="test")["data"])
    assert (test["difficulty"], test["outcomes"]) == ("TN 11", {"Hit": "No effect.", "Miss": "It gets worse."})


def test_the_button_of_a_fault_says_how_the_game_rolls(here):
    page = Page(CLIFF)
    (fault,) = page.preview("cliff")["faults"]
    assert "rolls:" not in fault["message"]
    assert [fix["fields"]["rolls"] for fix in fault["fixes"]] == ["d20", "any"]
    page.ask(fault["fixes"][0]["op"], **fault["fixes"][0]["fields"])
    assert text_of() == CLIFF.replace("rules:", "rolls: d20\nrules:") and page.problems() == []
    overview = page.ask("overview")
    assert overview["rolls"]["chosen"] == "d20" and "Hard" in overview["suggestions"]["difficulties"]
    page.ask("set rolls", rolls="")
    assert text_of() == CLIFF


def test_an_imported_game_keeps_its_own_way_of_testing(here):
    page = Page("rolls: any\nrules:\n")
    way = "{roll: d20, difficulty: 'DC {number}', outcomes: {Success: {when: roll >= target, passes: true}, Failure: }}"
    files = upload("theirs.yaml", f"testing: {{save: {way}}}\n{CLIFF}")
    page.ask("import", files=files, key=page.ask("inspect", files=files)["key"])
    assert page.form("cliff")["test"]["by"] == "save" and page.problems() == []


def test_pasted_text_takes_the_place_of_the_examples_sentences(here):
    page = Page("rules:\n")
    page.ask("new rule", example="Condition")
    page.set("newcondition", "text", to="Mired\nYou lose 1 action. It ends at dawn.")
    page.ask("set out", id="newcondition", pasted=True, unnamed=True)
    form = page.form("mired")
    assert (form["effects"], form["ends"]) == (["You lose **1** action."], "It ends at dawn.")
