"""A pack that extends a spreadsheet, which its user goes on editing."""

import io
from pathlib import Path

import pytest
from openpyxl.drawing.image import Image

from cards.base.nodes import texts_in
from cards.base.problems import RulesError
from cards.check import check
from cards.importers.extended import reading
from cards.publish.opening import open_pack
from tests.command import done, run, words_in, write
from tests.editor.editing import Page, text_of
from tests.importers.importing import png
from tests.importers.test_import_sheets import saved, xlsx

GEAR = "Name,Cost,Text,GM notes,Secret\nRope,1 gp,Fifty feet of hemp.,It is rotten.,no\nIdol,9 gp,It whispers.,,yes\n"
ROWS = [["Cost", "Name", "Text"], ["1 gp", "Rope", "Fifty feet of hemp."], ["2 gp", "Lamp", "It shines."]]


def project(rules="", sheet=GEAR):
    write("gear.csv", sheet)
    write("rulecards.yaml", f"extends: gear.csv\n{rules}")


def workbook(rows=ROWS):
    Path("gear.xlsx").write_bytes(saved(xlsx(Gear=rows)))
    write("rulecards.yaml", "extends: gear.xlsx")


def loaded():
    return open_pack(Path.cwd())


def built():
    done("build", "--only", "cards", "-o", "out")
    return words_in(next(Path("out").rglob("*cards.pdf")))


def test_each_build_prints_the_spreadsheet_as_it_stands_and_yaml_adjusts_it():
    project("rules:\n  Rope: {facts: {Cost: 3 gp}}\n  Manners: Roll in the open.")
    words = built()
    assert "Fifty feet" in words and "3 gp" in words and "Roll in the open." in words and "Gear" in words
    assert "house rule" not in words.lower() and "rotten" not in words and "Idol" not in words
    write("gear.csv", GEAR.replace("Fifty", "Sixty"))
    assert "Sixty feet" in built()
    assert {file.name for file in Path().iterdir() if file.name[0] != "."} == {"gear.csv", "rulecards.yaml", "out"}
    done("printed", "-o", "out")
    write("gear.csv", GEAR)
    said = done("diff")
    assert "Rope" in said and "Manners" not in said


def test_beside_a_game_its_rules_are_new_ones_and_only_the_game_has_house_rules():
    project()
    write("game.yaml", "title: Marsh\nkinds: {tool: {color: red}}\nrules:\n  Dazed: Lose a turn.")
    write("rulecards.yaml", "extends: [gear.csv, game.yaml]\nremove: [Idol]\nrules:\n  Rope: {kind: tool}")
    pack = loaded()
    assert (pack.pack.title, list(pack.pack.rules)) == ("Marsh + house rules", ["rope", "dazed"])
    assert list(pack.baseline.rules) == ["dazed"]
    assert "tool" in pack.pack.rules["rope"].game.named("kinds")


def test_a_fault_points_at_its_very_cell():
    book = xlsx(
        Gear=[*ROWS, ["3 gp", "Rune", "It shows \U00013000."]], Fog=[["d6", "Result"], ["1-3", "A"], ["5-6", "B"]]
    )
    Path("gear.xlsx").write_bytes(saved(book))
    write("rulecards.yaml", "extends: gear.xlsx")
    pack = loaded()
    assert str(pack.spreadsheets[0].written.letters["\U00013000"]) == "gear.xlsx[Gear]:4:3"
    assert str(pack.pack.rules["rope"].tree["facts"]["Cost"].place) == "gear.xlsx[Gear]:2:1"
    (gap,) = check(pack).problems
    assert str(gap).startswith('gear.xlsx[Fog]:3:1: error: "Fog" has no row for a roll of 4')


def test_warnings_are_always_told_and_guesses_only_by_check():
    project(sheet="Thing,Text,Icon\nRope,Long.,zzzz\n")
    assert [problem.severity for problem in loaded().problems] == ["warning"]
    said = done("check")
    assert "gear.csv:2:1: warning: There is no icon" in said and 'the heading "Name"' in said


@pytest.mark.parametrize("change", ["{color: red}", "{facts: {Cost: 3 gp}}", "{secret: true, text: Cursed.}"])
def test_a_change_to_a_renamed_row_stops_the_build(change):
    project(f"rules:\n  Rope: {change}", GEAR.replace("Rope", "Rope Ladder"))
    (problem,) = loaded().problems
    assert str(problem).startswith('rulecards.yaml:3:3: error: No row of gear.csv is called "Rope"')
    assert 'Did you mean "Rope Ladder"?' in problem.message


def test_a_sheet_of_secrets_is_not_named_on_public_cards():
    project()
    write("traitors.csv", "Name,Text,Secret\nMayor,He takes bribes.,yes")
    write("rulecards.yaml", "extends: [gear.csv, traitors.csv]")
    assert loaded().pack.title == "Gear"


def test_pictures_lie_beside_it_or_inside_it():
    book = xlsx(Gear=[["Name", "Text", "Art"], ["Rope", "Long.", "rope.png"], ["Lamp", "Bright."]])
    book["Gear"].add_image(Image(io.BytesIO(png("blue"))), "B3")
    Path("gear.xlsx").write_bytes(saved(book))
    write("rulecards.yaml", "extends: gear.xlsx")
    assert "art" not in loaded().pack.rules["rope"].tree
    Path("rope.png").write_bytes(png())
    rope, lamp = (rule.tree["art"] for rule in loaded().pack.rules.values())
    assert (rope, rope.path) == ("rope.png", str(Path("rope.png").resolve()))
    assert Path(lamp.path).read_bytes() == png("blue")


def test_the_same_bytes_are_read_once():
    workbook()
    assert loaded().spreadsheets[0].written is loaded().spreadsheets[0].written


@pytest.mark.parametrize("half", [None, 0, 900])
def test_a_save_that_is_under_way_is_waited_for(monkeypatch, half):
    workbook()
    file = Path("gear.xlsx")
    whole = file.read_bytes()
    file.unlink()
    if half is not None:
        file.write_bytes(whole[:half])
    monkeypatch.setattr(reading.time, "sleep", lambda _: file.write_bytes(whole))
    assert list(loaded().pack.rules) == ["rope", "lamp"]


def test_a_missing_or_damaged_spreadsheet_is_named(monkeypatch):
    monkeypatch.setattr(reading, "_SAVE_SECONDS", 0)
    workbook()
    Path("gear.xlsx").write_bytes(Path("gear.xlsx").read_bytes()[:900])
    with pytest.raises(RulesError, match=r"gear\.xlsx:1:1: error: This workbook is damaged"):
        loaded()
    write("rulecards.yaml", "extends: gears.xlsx")
    with pytest.raises(
        RulesError, match=r'yaml:1:10: error: There is no spreadsheet "gears\.xlsx"\. Did you mean "gear\.xlsx"'
    ):
        loaded()


def test_the_editor_follows_its_saves_and_writes_only_yaml():
    workbook()
    page, before = Page(), Path("gear.xlsx").read_bytes()
    page.set("rope", "facts", "Cost", to="5 gp")
    page.ask("delete", id="lamp")
    assert "Cost: 5 gp" in text_of() and "hemp" not in text_of() and "Lamp" in text_of()
    assert Path("gear.xlsx").read_bytes() == before
    Path("~$gear.xlsx").write_bytes(b"owner")
    Path("A1B2C3").write_bytes(saved(xlsx(Gear=[*ROWS, ["3 gp", "Pole", "Ten feet."]])))
    Path("A1B2C3").replace("gear.xlsx")
    assert (page.names(), page.problems()) == (["Rope", "Pole"], [])


def test_the_editor_reads_a_locked_spreadsheet_once_it_is_free(monkeypatch):
    project()
    page, open_file = Page(), Path.open

    def locked(path, *arguments, **keys):
        if path.name == "gear.csv":
            raise PermissionError(13, "Permission denied")
        return open_file(path, *arguments, **keys)

    with monkeypatch.context() as patch:
        patch.setattr(reading, "_SAVE_SECONDS", 0)
        patch.setattr(Path, "open", locked)
        assert "If another program has locked it" in page.problems()[0]["message"]
    assert page.names() == ["Rope", "Idol"]


def test_a_project_starts_from_a_spreadsheet_which_the_editor_will_not_open_alone():
    write("gear.csv", GEAR)
    assert "rulecards init . --from" in run("edit", "gear.csv").said
    done("init", ".", "--from", "gear.csv")
    assert (loaded().pack.title, list(loaded().pack.rules)) == ("Gear", ["rope", "idol"])


def test_a_text_in_yaml_takes_the_place_of_the_effects_that_were_made_of_the_rows_text():
    sheet = "Condition,Text\nDazed,You cannot act. It ends at dawn.\nSore,You ache. It ends at dusk.\n"
    project("rules:\n  Dazed: Lose a turn.\n  Sore: {color: red}", sheet)
    dazed, sore = (rule.tree for rule in loaded().pack.rules.values())
    assert (dazed["text"], dazed.keys() & {"effects", "ends"}) == ("Lose a turn.", set())
    assert (str(texts_in(sore["effects"])[-1].place), sore["ends"]["text"]) == ("gear.csv:3:2", "It ends at dusk.")


def test_a_whole_text_for_a_renamed_row_is_said_to_be_a_new_rule():
    project("rules:\n  Cord: Ten feet.\n  Manners: {kind: rule, text: Be kind.}")
    (note,) = loaded().problems
    assert 'cards of their own: "Cord". If a row was renamed' in note.message


def test_a_cell_links_to_a_games_rule_and_its_language_leaves_the_game_alone():
    text = "Du bist [[Off Guard|offen]] und [[Prone]], und das ist nicht [[Gut]] für dich oder die anderen."
    project(sheet=f"Zustand;Text\nNass;{text}\n")
    assert (loaded().pack.tree["language"], loaded().pack.tree["labels"]["Ends"]) == ("de", "Endet")
    write("game.yaml", "rules: {Prone: Lie down., Off Guard: Open.}")
    write("rulecards.yaml", "extends: [game.yaml, gear.csv]")
    pack = loaded().pack
    assert not pack.tree.keys() & {"language", "labels"}
    assert texts_in(pack.rules["nass"].tree["effects"])[-1].replace("*", "") == text.replace("[[Gut]]", "Gut")


@pytest.mark.parametrize(
    "sheet",
    [
        '"What the old folk of the mill say, secret: yes"\nName,Text\nMayor,A thief.',
        'Name,Text\nMayor,"He is tall and has been so for many a long year, secret: yes"',
    ],
)
def test_a_label_that_only_check_knows_makes_its_rows_secret(sheet):
    project(sheet=sheet)
    assert loaded().pack.rules["mayor"].secret
