import json
import re
import shutil
from pathlib import Path

import pytest

from cards.compose import wording
from tests.command import ROOT, done, pages_in, run, words_in, write

RULES = """
rules:
  Dazed:
    facts: {Lasts: 1 round, Resist: Grit}
    sections: {First: Sway., Then: Fall.}
  Winded: You move at half speed.
  Soaked: You drip.
  Cold:
    inputs: {wind: [low, high]}
    table: {by: wind, rows: {low: {values: {a: 1, b: 2}, facts: {X: 1, Y: 2}}, high: {values: {a: 3, b: 4}}}}
"""
REORDERED = """
# Our rules
title: A new title
rules:
  Soaked:
    text: You drip.
    gm: Not for players.
  Cold:
    table: {rows: {high: {values: {b: 4, a: 3}}, low: {facts: {X: 1, Y: 2}, values: {a: 1, b: 2}}}, by: wind}
    inputs: {wind: [low, high]}
  Winded: "You move at half speed."
  dazed:
    name: Dazed
    sections: {First: Sway., Then: Fall.}
    facts: {Lasts: 1 round, Resist: Grit}
"""


@pytest.fixture
def project(here):
    write("rulecards.yaml", RULES)
    return Path("output", here.name)


def print_and_record(*flags):
    done("build", "--only", "cards", *flags)
    return done("printed")


def test_only_new_and_changed_cards_are_reprinted_as_they_were_last_printed(project):
    import pypdfium2

    done("build", "--only", "cards", "--size", "tarot", "--paper", "letter", "--theme", "low-ink")
    old_mark = re.search(r"half speed\. \S+ rev (\w+)", words_in(project / "cards.pdf"))[1]
    assert "4 cards on the table: tarot, low-ink theme" in done("printed")
    write("rulecards.yaml", RULES.replace("half", "quarter").replace("Soaked", "Frozen"))
    said = done("reprint")
    assert re.search(rf"Take out:\n  Soaked  rev \w+\n  Winded  rev {old_mark}\nPut in:\n  Winded .*\n  Frozen", said)
    (page,) = pages_in(project / "reprint.pdf")
    assert "quarter" in page and "Frozen" in page and "Dazed" not in page
    assert sorted(pypdfium2.PdfDocument((project / "reprint.pdf").read_bytes())[0].get_size()) == [612, 792]
    done("printed")
    assert json.loads(Path("printed.json").read_text())["print"]["size"] == "tarot"
    assert "Nothing has changed" in done("reprint")
    assert not (project / "reprint.pdf").exists()


def test_comments_and_edits_that_do_not_print_list_no_card(project):
    print_and_record()
    write("rulecards.yaml", REORDERED)
    assert "Nothing has changed" in done("reprint")


def test_sections_in_another_order_list_the_card_which_keeps_its_mark(project):
    print_and_record()
    write("rulecards.yaml", RULES.replace("First: Sway., Then: Fall.", "Then: Fall., First: Sway."))
    said = done("reprint")
    assert re.search(r"Take out:\n  Dazed  rev (\w+)\nPut in:\n  Dazed  rev \1\n.* keeps its mark", said)
    assert "Changed: Dazed" in done("diff")


def test_a_better_wording_of_ours_lists_no_card_but_an_edit_beside_it_does(project, monkeypatch):
    rules = "rules:\n  Dazed: {stacks: {then: Winded}}\n  Sick: {stacks: {then: Winded}, sections: {A: a, B: b}}\n"
    write("rulecards.yaml", rules + "  Winded: You pant.")
    print_and_record()
    reworded = wording._wording()._replace(labels=(("When it is gone, gain", "Next comes"),))
    monkeypatch.setattr(wording, "_wording", lambda: reworded)
    write("rulecards.yaml", rules.replace("A: a, B: b", "B: b, A: a") + "  Winded: You pant.")
    said = done("reprint")
    assert "Sick" in said and "Dazed" not in said
    assert "next comes" in words_in(project / "reprint.pdf").lower()


def test_a_rule_that_runs_on_counts_as_its_cards(project):
    write("rulecards.yaml", f"rules:\n  Saga:\n    copies: 2\n    text: {'And on it goes. ' * 150}")
    count = int(re.search(r"(\d+) cards", done("build", "--only", "cards"))[1])
    assert count > 2 and f"{count} cards on the table" in done("printed")
    write("rulecards.yaml", "rules: {Saga: Short.}")
    assert re.search(rf"Take out:\n  Saga  rev \w+  \({count // 2} cards\)  ×2", done("reprint"))


def test_a_deck_that_was_never_built_is_not_recorded(project):
    status, said = run("printed")
    assert status == 1 and "No build of this deck was found" in said and not Path("printed.json").exists()
    done("build", "--only", "cards")
    assert run("printed", "--edition", "gm").status == 1
    assert run("printed", "--size", "tarot").status == 1
    assert "warning" not in done("printed", "--size", "poker", "--paper", "letter")


@pytest.mark.parametrize("is_on_table", [False, True])
def test_a_card_that_was_edited_after_the_build_is_recorded_as_it_was_built(project, is_on_table):
    done("build", "--only", "cards")
    old_mark = re.search(r"half speed\. \S+ rev (\w+)", words_in(project / "cards.pdf"))[1]
    if is_on_table:
        done("printed")
        shutil.rmtree("output")
    write("rulecards.yaml", RULES.replace("half", "quarter") + "  Frozen: You are stiff.")
    assert 'does not have 2 cards as the rules now stand: "Winded" and "Frozen".' in done("printed")
    assert re.search(rf"Take out:\n  Winded  rev {old_mark}\nPut in:\n  Winded .*\n  Frozen .*\n\S", done("reprint"))
    assert "warning" not in done("printed") and "Nothing has changed" in done("reprint")


def test_copies_that_were_added_after_the_build_are_still_to_print(project):
    done("build", "--only", "cards")
    write("rulecards.yaml", RULES.replace("  Dazed:\n", "  Dazed:\n    copies: 3\n"))
    assert "4 cards on the table" in done("printed")
    assert "1 page, 2 cards" in done("reprint")


def test_a_hand_alone_is_recorded_as_just_that(project):
    done("build", "--rules", "Winded")
    assert "1 card on the table" in done("printed")
    assert "1 page, 3 cards" in done("reprint")


def test_an_edit_that_is_taken_back_after_a_reprint_can_be_built_and_recorded(project):
    done("build", "--only", "cards")
    done("printed")
    write("rulecards.yaml", RULES.replace("half", "quarter"))
    done("reprint")
    done("printed")
    write("rulecards.yaml", RULES)
    assert "warning" in done("printed")
    assert "warning" not in print_and_record()


def test_the_game_masters_deck_is_recorded_and_reprinted_under_its_own_name(project):
    write("rulecards.yaml", RULES + "  King: {secret: true, text: He sleeps.}")
    assert "5 cards on the table" in print_and_record("--edition", "gm")
    write("rulecards.yaml", RULES + "  King: {secret: true, text: He wakes.}")
    done("reprint")
    assert "He wakes." in words_in(project / "reprint-gm.pdf") and not (project / "reprint.pdf").exists()
    assert "warning" not in done("printed") and "Nothing has changed" in done("reprint")
    assert [path.name for path in project.glob("*.pdf")] == ["cards-gm.pdf"]


@pytest.mark.parametrize("command", [["reprint"], ["build", "--rules", "Winded"], ["build", "--only", "cards"]])
def test_recording_cards_that_were_all_built_gets_no_warning(project, command):
    done("build", "--only", "cards")
    assert "warning" not in done("printed")
    write("rulecards.yaml", RULES.replace("half", "quarter"))
    done(*command)
    assert "warning" not in done("printed")


def test_the_last_build_is_found_wherever_it_went(project, tmp_path_factory):
    done("build", "--only", "cards")
    done("build", "--only", "cards", "--size", "tarot", "-o", tmp_path_factory.mktemp("far"))
    assert done("printed").endswith("4 cards on the table: tarot, default theme\n")
    assert "poker" in done("printed", "-o", "output")
    done("build", "--only", "cards", "--size", "mini")
    assert done("printed") == "printed.json  4 cards on the table: mini, default theme\n"


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        ("size: poker", "size: tarot", "size poker → tarot"),
        ("size: tarot", "paper: a4", "size tarot → poker"),
        ("paper: a4", "theme: grim", "theme default → grim"),
    ],
)
def test_a_new_size_or_theme_is_said_with_the_way_to_print_all_anew(project, before, after, told):
    write("rulecards.yaml", f"print: {{{before}}}{RULES}")
    print_and_record()
    write("rulecards.yaml", f"print: {{{after}}}{RULES}")
    said = done("reprint")
    assert told in said and "rulecards build" in said and "Nothing has changed" not in said
    done("build", "--only", "cards")
    done("printed")
    assert "Nothing has changed" in done("reprint")


def test_an_edited_theme_file_is_said(project):
    write("themes/ours.yaml", "marks: true")
    print_and_record("--theme", "themes/ours.yaml")
    assert "Nothing has changed" in done("reprint")
    write("themes/ours.yaml", "marks: false")
    assert "ours.yaml was edited" in done("reprint")


def test_a_size_that_was_changed_after_the_build_is_not_recorded_as_printed(project):
    done("build", "--only", "cards")
    write("rulecards.yaml", "print: {size: tarot}" + RULES)
    said = done("printed")
    assert "on the table: poker" in said and "size poker → tarot" in said


def test_a_new_record_keeps_the_form_that_the_first_release_reads(project):
    print_and_record()
    record = json.loads(Path("printed.json").read_text())
    released = json.loads((ROOT / "tests/frozen/project-1/printed.json").read_text())
    assert record["format"] == 1 and record["print"].keys() == released["print"].keys()
    assert {tuple(card) for card in record["cards"].values()} == {("name", "digest", "copies")}


def test_more_copies_print_only_the_extra_ones(project):
    print_and_record()
    write("rulecards.yaml", RULES.replace("  Dazed:\n", "  Dazed:\n    copies: 3\n"))
    said = done("reprint")
    assert "Take out" not in said and "1 page, 2 cards" in said


def test_without_a_record_the_pack_extended_is_what_is_on_the_table(here):
    write("base.yaml", "rules: {Soaked: You drip., Sky: {table: {roll: d10, rows: {1-4: Fog, 5-10: Rain}}}}")
    write("ours.yaml", "extends: base.yaml\nrules: {Sky: {table: {rows: {10: Hail}}}}")
    assert "1 page, 1 card" in done("reprint", "ours.yaml")
    assert "Hail 10%" in words_in("output/ours/reprint.pdf")


def test_since_names_an_older_copy(project):
    shutil.copy("rulecards.yaml", ".old.yaml")
    write("rulecards.yaml", RULES.replace("drip", "steam"))
    assert "1 page, 1 card" in done("reprint", "--since", ".old.yaml")
    assert "You drip. → You steam." in done("diff", "--since", ".old.yaml")


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"format": 1, "cards": {"a": 3}}', "<<<<<<< HEAD"])
def test_a_damaged_record_is_named_and_recording_again_mends_it(project, damage):
    write("printed.json", damage)
    status, said = run("reprint")
    assert status == 1 and said.startswith("printed.json:1:1: error: This record of printed cards is damaged")
    print_and_record()
    assert "Nothing has changed" in done("reprint")


def test_a_record_of_a_later_format_asks_for_an_upgrade(project):
    write("printed.json", '{"format": 2}')
    assert "Upgrade rulecards" in run("reprint").said


def test_a_project_stored_in_format_1_opens_and_its_cards_keep_their_marks(here):
    shutil.copytree(ROOT / "tests/frozen/project-1", "project")
    done("check", "project", "--strict")
    assert "Nothing has changed" in done("reprint", "project")
    rules = Path("project/rulecards.yaml")
    rules.write_text(rules.read_text("utf-8").replace("until dawn", "until noon"), "utf-8")
    assert re.search(r"Take out:\n  Chilled  rev 3650\nPut in:\n  Chilled  rev \w+\n\S", done("reprint", "project"))


def test_a_stored_record_lists_no_card_however_a_later_version_arranges_them(here):
    shutil.copytree(ROOT / "tests/frozen/project-1", "project")
    record = json.loads((ROOT / "tests/frozen/record-with-details.json").read_text("utf-8"))
    for details in record["details"].values():
        details["printed"] = "otherwise"  # so that only the source digests can vouch for the cards
    write("project/printed.json", json.dumps(record))
    assert "Nothing has changed" in done("reprint", "project")


def test_many_changes_still_make_one_page(here):
    write("base.yaml", "rules:\n" + "".join(f"  Rule {number}: Lose {number} coins at dawn.\n" for number in range(90)))
    write(
        "ours.yaml",
        "extends: base.yaml\nrules:\n" + "".join(f"  Rule {number}: Gain it all.\n" for number in range(90)),
    )
    done("build", "ours.yaml", "--only", "sheets", "--engine", "reportlab")
    (page,) = pages_in("output/ours/changes.pdf")
    assert re.search(r"and \d+ more", page)
