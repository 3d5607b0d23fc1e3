"""No edit loses a comment or a house rule, or does its work on the wrong thing."""

import pytest

from cards.editor.yaml_data import with_key_renamed
from tests.command import write
from tests.editor.editing import Page, Refused, text_of, upload

BASE = """\
rules:
  Fever: {text: You burn., values: {days: 3}}
  Wade:
    kind: move
    inputs: {brawn: 1-9}
    text: Go {brawn} yards.
hands:
  Tom: [Fever, Wade]
"""
OURS = """\
extends: ../base.yaml
rules:
  # Ours
  Mud:
    text: You stick.  # short
    # ask Sam
  # Harsher
  Wade:  # since May
    name: Ford
    text: Go {brawn} feet.  # as agreed

  Fog: You see nothing.
hands:
  Tom:  # new
    rules: [Fever, Mud]
  Mira: {rules: [Mud, Wade], kinds: [move], given: {brawn: 7}}
sheets:
  fen: {rules: [Wade, Mud]}  # ours
"""
FILE = "fen/rulecards.yaml"


@pytest.fixture
def page(here):
    write("base.yaml", BASE)
    write(FILE, OURS)
    return Page(pack="fen")


@pytest.mark.parametrize(("kind", "id", "listed"), [("rule", "wade", "Wade"), ("hand", "Tom", "hands.Tom")])
def test_a_house_rule_is_back_with_its_rule_even_after_a_restart(page, kind, id, listed):
    page.ask("delete", kind=kind, id=id)
    overview = page.ask("overview")
    assert (page.problems(), "Ford" in page.names(), "Tom" in overview["hands"]) == ([], kind != "rule", kind == "rule")
    assert page.ask("hand cards", "players", player="Mira")["cards"]
    Page(pack="fen").ask("put back", id=listed, removed=True)
    assert text_of(FILE) == OURS


def test_a_rule_that_a_sheet_calls_by_its_house_rules_name_can_be_removed(page):
    write(FILE, OURS.replace("[Wade, Mud]", "[Ford, Mud]"))
    page.ask("delete", id="wade")
    assert page.problems() == []
    page.ask("put back", id="Wade", removed=True)
    assert text_of(FILE) == OURS


def test_a_house_rule_that_shares_an_anchor_is_put_back_too(page):
    write(FILE, "extends: ../base.yaml\nrules:\n  Fever:\n    text: &hot Hot.  # ours\n  Mud:\n    text: *hot\n")
    page.ask("delete", id="fever")
    assert (page.form("mud"), page.problems()) == ({"text": "Hot."}, [])
    page.ask("put back", id="Fever", removed=True)
    assert (page.form("fever")["text"], text_of(FILE).count("# ours")) == ("Hot.", 1)


def test_an_only_field_that_is_emptied_has_its_comment_again_when_it_is_filled(page):
    page.set("mud", "text", to=None)
    assert "# short" in text_of(FILE)
    Page(pack="fen").set("mud", "text", to="You sink.")
    assert text_of(FILE) == OURS.replace("stick", "sink")


def test_a_house_rule_that_is_typed_past_the_original_keeps_its_comment(page):
    ours = "extends: ../base.yaml\nrules:\n  Fever:\n    values:\n      days: 5  # as agreed\n"
    write(FILE, ours)
    for typed in (None, "3", "30"):
        page.set("fever", "values", "days", to=typed)
    assert text_of(FILE) == ours.replace("5", "30")


def test_a_deleted_or_copied_rule_gives_its_neighbour_no_comment(page):
    page.ask("duplicate", id="mud")
    assert text_of(FILE) == OURS.replace("  # Harsher", "  Mud copy:\n    text: You stick.\n  # Harsher")
    page.ask("delete", id="mud")
    assert "rules:\n  # Ours\n\n  Mud copy:\n    text: You stick.\n  # Harsher" in text_of(FILE)


def test_the_yaml_pane_keeps_an_anchor_that_another_rule_needs(here):
    page = Page("rules:\n  Mud: &wet Wet.\n  Bog: *wet\n")
    with pytest.raises(Refused, match="anchor"):
        page.ask("save source", id="mud", before="Mud: &wet Wet.", after="Mud: Wet.")


def test_undo_and_redo_keep_what_a_text_editor_saved_elsewhere(page):
    page.set("mud", "text", to="You sink.")
    write(FILE, "").write_bytes(OURS.replace("stick", "sink").replace("Sam", "Jo").replace("\n", "\r\n").encode())
    page.ask("undo")
    assert text_of(FILE) == OURS.replace("Sam", "Jo")
    write(FILE, f"# Ours\n{text_of(FILE)}")
    page.ask("undo", redo=True)
    assert text_of(FILE) == "# Ours\n" + OURS.replace("Sam", "Jo").replace("stick", "sink")


def test_undo_does_not_give_a_new_rules_key_to_the_rule_above(page):
    page.ask("duplicate", id="mud")
    write(FILE, text_of(FILE).replace("  # Harsher", "    copies: 2\n  # Harsher"))
    with pytest.raises(Refused, match="would overwrite"):
        page.ask("undo")


def test_a_tab_does_not_act_on_what_another_has_changed(page):
    page.set("mud", "copies", to="2", tab="old")
    step = page.ask("overview", tab="old")["step"]
    page.ask("rename", id="fog", name="Mist", tab="new")
    page.ask("new rule", name="Fog", data="Another one.", tab="new")
    page.set("wade", "copies", to="2", tab="new")
    saved = text_of(FILE)
    for op, id in [("undo", ""), ("delete", "fog"), ("rename", "fog"), ("duplicate", "fog"), ("put back", "wade")]:
        with pytest.raises(Refused, match=r"[aA]nother"):
            page.ask(op, id=id, name="Haze", tab="old")
    page.ask("overview", tab="old")
    with pytest.raises(Refused, match="Another tab"):
        page.ask("undo", step=step, tab="old")
    assert text_of(FILE) == saved
    page.ask("delete", id="fog", tab="old")
    assert "Fog" not in page.names()


def test_a_renamed_step_is_one_line_of_a_house_rule_and_other_rules_still_find_it(here):
    track = "  Hull: {track: {steps: {Sound: Fine, Holed: Slow, Sunk: Gone}, over: {5: Holed}}}\n"
    ram = "  Ram: {inputs: {start: {steps: Hull, default: Holed}}, moves: {Hull: {to: Holed}}}\n"
    write("base.yaml", f"rules:\n{track}{ram}")
    write(FILE, "extends: ../base.yaml\n")
    page = Page(pack="fen")
    page.set("hull", "track", "steps", to=with_key_renamed(page.form("hull")["track"]["steps"], "Holed", "Leaking"))
    assert text_of(FILE).endswith("  Hull:\n    track:\n      steps:\n        Holed:\n          name: Leaking\n")
    assert (list(page.form("hull")["track"]["steps"]), page.problems()) == (["Sound", "Leaking", "Sunk"], [])
    assert "Leaking → Leaking" in [step["result"] for step in page.ask("roll", id="ram")["steps"]]


THEIRS = """\
rules:
  Dazed:
    values: {rounds: 2}
    track: {steps: {Clear: Fine, Dull: Slow}}
    text: Lasts {rounds} rounds.
  Groggy: {like: Dazed}
  Blow:
    inputs: {start: {steps: Dazed}}
    values: {harm: "{Dazed.rounds} + 1"}
    text: You are [[ dazed ]] for {harm} rounds, or {Dazed.rounds}.
    moves: {Dazed: {down: 1}}
    facts: {Like: Dazed, See: [[Dazed]]}
  Mishaps:
    table: {roll: d2, rows: {1: {like: Dazed}, 2: Fog}}
sheets:
  theirs: {rules: [Dazed, Blow], remove: [Dazed]}
hands:
  Ann: [Dazed]
  Bo: {where: {name: Dazed}}
"""


def test_an_imported_rule_whose_printed_name_is_taken_gets_a_number_too(here):
    page = Page("rules:\n  Dazed: Mine.\n")
    page.ask("import", files=upload("theirs.yaml", "rules:\n  Stun: {name: Dazed}\n  Blow: You are [[Dazed]].\n"))
    assert (page.names(), page.form("blow")) == (["Dazed", "Dazed 2", "Blow"], "You are [[Dazed 2|Dazed]].")


def test_each_reference_in_an_import_leads_to_its_own_numbered_rule(here):
    page = Page("rules:\n  Dazed: Mine.\n")
    page.ask("import", files=upload("theirs.yaml", THEIRS))
    numbered = THEIRS.replace("Dazed", "Dazed 2").replace("Like: Dazed 2", "Like: Dazed")
    assert text_of("theirs.yaml") == numbered.replace("[[Dazed 2]]", '"[[Dazed 2|Dazed]]"').replace(
        "[[ dazed ]]", "[[Dazed 2|dazed]]"
    )


def test_a_text_that_is_set_out_takes_its_comment_along(here):
    Page("rules:\n  Dazed:\n    text: You lose 1 action.  # ask Sam\n    copies: 2\n").ask("set out", id="dazed")
    assert "    kind: condition\n    effects:  # ask Sam\n" in text_of()


@pytest.mark.parametrize("typo", ["rules: [Fever, move]", "kinds: [brawn]", "sort: move", "given: {move: 3}"])
def test_a_removed_rule_excuses_its_names_in_a_hand_only_in_their_own_roles(page, typo):
    write(FILE, f"extends: ../base.yaml\nremove: [Wade, hands.Tom]\nhands:\n  Mira: {{{typo}}}\n")
    assert [each["severity"] for each in page.problems()].count("error") == 1
