"""What the editor's operations do to a game master's files."""

import os
from pathlib import Path

import pytest

from cards.editor import project
from cards.editor.yaml_data import from_json, to_json
from cards.style.fonts.families import find_family
from tests.command import done, write
from tests.editor.editing import Page, Refused, text_of, upload
from tests.importers.importing import png
from tests.sheet.reading import texts

RULES = """\
title: Fen
rules:
  # The usual one.
  Dazed:
    values: {rounds: 2}
    text: You reel for {rounds} rounds.  # short

  Leeches:
    text: You are [[dazed]], or [[Dazed|reeling]], for {Dazed.rounds}. Dazed folk itch.

  Mishaps:
    table:
      roll: 2d6
      rows:
        2-6: Lost boot
        7: {like: Dazed}
        8-12: Sinkhole
"""


@pytest.fixture
def page(here):
    return Page(RULES)


def test_a_keystroke_is_saved_and_drawn(page):
    before = page.preview("dazed")["cards"][0]
    page.set("dazed", "text", to="You sway.")
    assert text_of() == RULES.replace("You reel for {rounds} rounds.", "You sway.")
    after = page.ask("preview", id="dazed", known=before["key"])["cards"][0]
    assert after["pngs"] != before["pngs"]
    assert "pngs" not in page.ask("preview", id="dazed", known=after["key"])["cards"][0]


def test_the_deck_that_is_downloaded_is_the_one_that_build_writes(page):
    done("build", "--only", "cards", "-o", "output")
    assert page.download("cards.pdf") == next(Path("output").glob("*/cards.pdf")).read_bytes()
    chosen = " ".join(texts(page.download("hand.pdf", cards=["mishaps"])))
    assert "Sinkhole" in chosen and "itch" not in chosen


def test_a_renamed_rule_takes_its_links_along_in_every_file(page):
    more = "rules:\n  Stunned: {like: Dazed}\nsheets:\n  fen:\n    rules: [Dazed, Leeches]\n"
    write("deep/er/more.yaml", more)
    assert page.ask("rename", id="dazed", name="Groggy")["id"] == "groggy"
    renamed = RULES.replace("Dazed", "Groggy").replace("[[dazed]]", "[[Groggy]]").replace("Groggy folk", "Dazed folk")
    assert (text_of(), text_of("deep/er/more.yaml")) == (renamed, more.replace("Dazed", "Groggy"))
    assert page.problems() == []
    assert page.ask("undo")["id"] == "dazed"
    assert (text_of(), text_of("deep/er/more.yaml")) == (RULES, more)


@pytest.mark.parametrize("name", ["leeches", " ", "A [[b]]"])
def test_a_name_that_is_taken_or_unusable_is_refused(page, name):
    with pytest.raises(Refused, match="name"):
        page.ask("rename", id="dazed", name=name)
    assert text_of() == RULES


def test_rules_are_added_copied_moved_and_deleted_and_all_is_undone(page):
    write("more.yaml", "rules:\n  Mud: You stick.\n")
    page.ask("new rule", name="Dazed", data=to_json({"kind": "condition"}))
    page.ask("duplicate", id="leeches")
    page.ask("move", id="mishaps", beside="dazed")
    page.ask("move", id="dazed", beside="mud", after=True)
    page.ask("delete", id="leeches")
    assert page.names() == ["Mishaps", "Leeches copy", "Dazed 2", "Mud", "Dazed"]
    assert "rounds.  # short" in text_of("more.yaml")
    edited = text_of()
    for _ in range(5):
        page.ask("undo")
    assert (text_of(), text_of("more.yaml")) == (RULES, "rules:\n  Mud: You stick.\n")
    for _ in range(5):
        page.ask("undo", redo=True)
    assert text_of() == edited


def test_a_burst_of_typing_in_one_field_is_undone_at_once(page):
    page.set("dazed", "kind", to="curse", burst="kind")
    for words in ("Y", "Yo", "You"):
        page.set("dazed", "text", to=words, burst="text")
    page.ask("undo")
    assert page.form("dazed")["text"] == "You reel for {rounds} rounds."
    assert page.form("dazed")["kind"] == "curse"


def test_an_edit_made_meanwhile_in_a_text_editor_is_taken_in(page):
    opened = page.ask("open", id="dazed")
    theirs = RULES.replace("rounds: 2", "rounds: 3").replace("Sinkhole", "Pit")
    write("rulecards.yaml", theirs)
    reply = page.set("dazed", "kind", to="curse", opened=opened)
    assert from_json(reply["data"])["values"] == {"rounds": "3"}
    assert text_of() == theirs.replace("# short\n", "# short\n    kind: curse\n")


def test_two_edits_of_one_field_are_a_conflict_until_one_is_chosen(page):
    opened = page.ask("open", id="dazed")
    theirs = RULES.replace("You reel", "You spin").replace("rounds: 2", "rounds: 3")
    write("rulecards.yaml", theirs)
    with pytest.raises(Refused) as refusal:
        page.set("dazed", "text", to="Mine.", opened=opened)
    assert (refusal.value.kind, text_of()) == ("conflict", theirs)
    page.set("dazed", "text", to="Mine.", opened=opened, force=True)
    assert page.form("dazed") == {"values": {"rounds": "3"}, "text": "Mine."}


def test_undo_does_not_overwrite_what_a_text_editor_saved_since(page):
    page.set("dazed", "kind", to="curse")
    theirs = write("rulecards.yaml", text_of().replace("curse", "hex")).read_text()
    with pytest.raises(Refused, match="would overwrite"):
        page.ask("undo")
    assert text_of() == theirs


def test_a_save_that_fails_leaves_the_file_whole(page, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refused, match="No space"):
        page.set("dazed", "text", to="Lost?")
    assert (text_of(), os.listdir()) == (RULES, ["rulecards.yaml"])  # noqa: PTH208


def test_nothing_outside_the_project_is_written(here):
    outside = write("elsewhere/other.yaml", "rules:\n  Mud: You stick.\n")
    write("fen/rulecards.yaml", "title: Fen\n")
    Path("fen/linked.yaml").symlink_to(outside.resolve())
    page = Page(pack="fen")
    with pytest.raises(Refused, match="outside the project"):
        page.save("mud", lambda _: "Changed.")
    with pytest.raises(Refused, match="not one of this pack's files"):
        page.ask("save file", id="elsewhere/new.yaml", before="", after="x: y", force=True)
    assert page.ask("add picture", files=upload("../../escape.png", png()))["name"] == "pictures/escape.png"
    page.ask("import", files=upload("../../up.csv", "Name,Text\nFog,You see nothing.\n"))
    made = sorted(path.as_posix() for path in Path().rglob("*.*"))
    assert made == [
        "elsewhere/other.yaml",
        "fen/linked.yaml",
        "fen/pictures/escape.png",
        "fen/rulecards.yaml",
        "fen/up.yaml",
    ]
    assert text_of(outside) == "rules:\n  Mud: You stick.\n"


def test_a_rule_is_edited_as_yaml_with_its_comments(page):
    source = page.ask("open", id="dazed")["source"]
    assert source == "# The usual one.\nDazed:\n  values: {rounds: 2}\n  text: You reel for {rounds} rounds.  # short"
    for unsound in ("Dazed:\n  text: [", "Dazed: a\nOther: b", "Groggy: a"):
        with pytest.raises(Refused):
            page.ask("save source", id="dazed", before=source, after=unsound)
    page.ask("save source", id="dazed", before=source, after=f"{source}\n  # two of them\n  copies: 2\n")
    assert text_of() == RULES.replace("# short\n", "# short\n    # two of them\n    copies: 2\n")


def test_a_file_that_cannot_be_read_can_be_mended_in_the_page(page):
    broken = write("rulecards.yaml", RULES + "\tMud: x\n").read_text()
    assert not page.ask("overview")["readable"]
    (problem,) = page.problems()
    assert "tab" in problem["message"]
    page.ask("save file", id=problem["file"], before=broken, after=RULES)
    assert page.names() == ["Dazed", "Leeches", "Mishaps"]


@pytest.mark.parametrize(
    ("rule", "old", "new", "path", "labels"),
    [
        ("mishaps", "2-6", "2-5", ["table", "rows", "7"], ["Widen 2-5", "Widen 7", "Add a row"]),
        ("mishaps", "2-6", "2-7", ["table", "rows", "7"], ["Narrow 2-7 to 2-6"]),
        ("mishaps", "roll: 2d6", "roll: 2d3", ["table", "rows", "7"], ["Roll 2d6"]),
        ("leeches", "[[dazed]]", "[[Dazd]]", ["text"], ["Use “Dazed”"]),
        ("dazed", "for {rounds}", "for {round}", ["text"], ["Use “rounds”"]),
        ("dazed", "text: You reel", "txet: You reel", ["txet"], ["Use “text”", "Use “test”"]),
    ],
)
def test_a_fault_is_shown_at_its_field_and_a_click_mends_it(page, rule, old, new, path, labels):
    write("rulecards.yaml", RULES.replace(old, new))
    preview = page.preview(rule)
    fault = next(fault for fault in preview["faults"] if fault["severity"] == "error")
    assert (fault["path"], [fix["label"] for fix in fault["fixes"]], "cards" in preview) == (path, labels, False)
    page.save(rule, lambda _: from_json(fault["fixes"][0]["data"]))
    assert text_of().lower() == RULES.lower()


def test_rows_show_their_odds_even_while_there_is_a_gap(page):
    write("rulecards.yaml", RULES.replace("2-6", "2-5"))
    odds = {each["path"][-1]: each["chance"] for each in page.preview("mishaps")["odds"]}
    assert odds == {"2-5": "27.8%", "7": "16.7%", "8-12": "41.7%"}


def test_only_what_an_edit_touches_is_checked_again(page, monkeypatch):
    assert page.problems() == []
    checked = []
    check_rule = project.check_rule
    monkeypatch.setattr(project, "check_rule", lambda rule, *rest: checked.append(rule.name) or check_rule(rule, *rest))
    page.set("leeches", "kind", to="pest")
    assert (page.problems(), checked) == ([], ["Leeches"])
    page.set("dazed", "text", to="You are [[Lost]] for {rounds}.")
    assert ([problem["rule"] for problem in page.problems()], checked) == (["dazed"], ["Leeches"])
    page.save("dazed", lambda _: {"text": "You reel."})
    assert [problem["rule"] for problem in page.problems()] == ["leeches"]


@pytest.mark.parametrize(
    ("text", "roll", "rows"),
    [
        ("1-3\tFog\n4-6\tRain, cold\n", "d6", {"1-3": "Fog", "4-6": "Rain, cold"}),
        ("01–50 Fog\n51–00 Rain", "d100", {"1-50": "Fog", "51-100": "Rain"}),
        ("d4\tWeather\n1\tFog\n2\tSun\n3-4\tRain", "d4", {"1": "Fog", "2": "Sun", "3-4": "Rain"}),
        ('1-3\t"Fog,\nthick"\r\n4-6\tRain\r\n', "d6", {"1-3": "Fog, thick", "4-6": "Rain"}),
        ("Fog\tYou see nothing.\nRain\t\n", "d2", {"1": {"name": "Fog", "text": "You see nothing."}, "2": "Rain"}),
        ("- Fog\n- Rain\n", "d2", {"1": "Fog", "2": "Rain"}),
        ("Fog\nRain\nSun\nHail\n", "d4", {"1": "Fog", "2": "Rain", "3": "Sun", "4": "Hail"}),
    ],
)
def test_rows_are_pasted_from_a_book_or_a_spreadsheet(page, text, roll, rows):
    table = from_json(page.ask("paste", text=text)["table"])
    assert (table["roll"], table["rows"]) == (roll, rows)


@pytest.mark.parametrize("pack", [".", "fen.yaml"])
def test_an_import_shows_what_it_found_before_it_adds_anything(here, pack):
    file = write("rulecards.yaml" if pack == "." else pack, RULES)
    page = Page(pack=pack)
    files = upload("Swamp things.csv", "Name,Text\nFog,You see nothing.\nDazed,Another kind.\n")
    found = page.ask("inspect", files=files)
    assert (found["names"], list(Path().iterdir())) == (["Fog", "Dazed"], [file])
    assert found["problems"][0]["message"] == 'You already have "Dazed", so this one gets a number.'
    page.ask("import", files=files)
    assert (page.names(), page.problems()) == (["Dazed", "Leeches", "Mishaps", "Fog", "Dazed 2"], [])
    page.ask("undo")
    assert (list(Path().iterdir()), text_of(file)) == ([file], RULES)


def test_a_picture_is_added_and_a_new_version_of_it_is_noticed(page):
    name = page.ask("add picture", files=upload("Eel King.PNG", png("green")))["name"]
    page.set("dazed", "art", to=name)
    green = page.preview("dazed")["cards"][0]["pngs"]
    Path(name).write_bytes(png("red"))
    assert page.preview("dazed")["cards"][0]["pngs"] != green


def test_changed_cards_are_listed_reprinted_and_marked_as_the_commands_would(page):
    changes = page.ask("changes")
    assert (changes["since"], len(changes["putIn"])) == ("nothing", 3)
    page.download("reprint.pdf")
    page.ask("mark printed", deck="players", version=changes["version"])
    assert "nothing to reprint" in done("reprint")
    page.set("mishaps", "table", "rows", "8-12", to="Quicksand")
    with pytest.raises(Refused, match="changed since"):
        page.ask("mark printed", deck="players", version=changes["version"])
    changes = page.ask("changes")
    assert [card["name"] for card in changes["putIn"] + changes["takeOut"]] == ["Mishaps", "Mishaps"]
    (place,) = changes["reworded"][0]["places"]
    assert "Quicksand" in place["new"] and place["old"].startswith("8") and "Quicksand" not in place["old"]
    assert f"rev {changes['takeOut'][0]['mark']}" in done("reprint")
    assert page.download("reprint.pdf") == next(Path("output").glob("*/reprint.pdf")).read_bytes()


def test_changed_cards_are_downloaded_in_the_theme_of_those_on_the_table(page):
    done("build", "--only", "cards", "--theme", "low-ink")
    done("printed")
    page.set("mishaps", "table", "rows", "8-12", to="Quicksand")
    done("reprint")
    assert page.download("reprint.pdf") == next(Path("output").glob("*/reprint.pdf")).read_bytes()


def test_print_settings_and_sheets_are_saved_to_the_pack(page):
    page.set("", "size", kind="print", to="tarot")
    page.set("", "title", kind="pack", to="Marsh")
    assert text_of() == RULES.replace("Fen", "Marsh") + "print:\n  size: tarot\n"
    assert page.ask("cards", "players")["shape"] == pytest.approx(70 / 120, abs=0.01)
    screen = page.ask("new sheet", name="screen", data=to_json({"style": "screen"}))["id"]
    page.set(screen, "title", kind="sheet", to="Travel")
    assert [sheet["title"] for sheet in page.ask("sheets")["sheets"]] == ["Marsh", "Travel"]
    for file in ("reference.pdf", "screen.pdf"):
        words = page.ask("pages", file=file)["pages"][0]["words"]
        assert "Sinkhole" in words and "Leeches" in words


def test_a_deleted_rule_leaves_the_sheets_that_name_it(page):
    sheets = "sheets:\n  a: {rules: [Dazed, leeches]}\n  b:\n    chapters:\n      - {title: B, rules: Mishaps}\n"
    write("sheets.yaml", sheets)
    page.ask("delete", id="leeches")
    assert (text_of("sheets.yaml"), page.problems()) == (sheets.replace(", leeches", ""), [])
    page.ask("delete", id="mishaps")
    assert [problem["message"][:28] for problem in page.problems()] == ['The sheet "b" takes no rules']


def test_a_letter_that_no_font_has_sends_the_user_to_the_fonts(page):
    page.set("dazed", "text", to="You see \U0010fffd.")
    (fault,) = page.preview("dazed")["faults"]
    assert fault["path"] == ["text"] and fault["message"].endswith("no font here. Add a font file under Pack, Fonts.")


def test_a_font_is_added_with_its_styles_and_stays_under_another_theme(page):
    spectral = find_family("Spectral")
    files = upload("Body.TTF", Path(spectral.regular.path).read_bytes())
    files |= upload("Slanted.ttf", Path(spectral.italic.path).read_bytes())
    with pytest.raises(Refused, match="not a whole font"):
        page.ask("set font", use="text", files=upload("Half.ttf", Path(spectral.bold.path).read_bytes()[:9000]))
    assert text_of() == RULES and not Path("themes").exists()
    page.ask("set font", use="text", files=files)
    page.ask("set base theme", theme="low-ink")
    font = "  text:\n    regular: fonts/body.ttf\n    italic: fonts/slanted.ttf\n"
    assert text_of("themes/own-fonts.yaml") == f"extends: low-ink\nfonts:\n{font}"
    assert page.ask("overview")["fonts"] == {"title": [], "text": ["fonts/body.ttf"], "fallback": []}
    assert b"Spectral" in page.download("cards.pdf")
    page.ask("set font", use="text", remove=True)
    assert b"Spectral" not in page.download("cards.pdf")


@pytest.mark.parametrize("file", ["tokens.pdf", "tents.pdf", "booklet.pdf", "players.pdf"])
def test_pieces_and_the_players_books_are_downloaded(page, file):
    page.set("dazed", "kind", to="condition")
    assert "Dazed" in " ".join(texts(page.download(file)))


def test_a_rule_is_rolled(page):
    steps = page.ask("roll", id="mishaps", given={"roll": "11"})["steps"]
    assert "Sinkhole" in [step["result"] for step in steps]


def test_a_new_project_gets_a_folder_of_its_own_among_other_files(here):
    write("taxes.yaml", "owed: much\n")
    page = Page(pack=None)
    assert "wfrp4" in [game["name"] for game in page.ask("offers")["games"]]
    page.ask("start", title="../Our Table")
    assert (page.names(), page.problems()) == (["Dazed"], [])
    assert "title: ../Our Table" in text_of("our-table/rulecards.yaml")
    again = Page(pack=None)
    assert again.ask("offers")["projects"] == ["our-table"]
    again.ask("start", open="our-table")
    assert again.names() == ["Dazed"]


@pytest.mark.parametrize("request_text", ["", "[1]", "{}", '{"op": 3}', '{"op": "save", "edition": "gm", "id": []}'])
def test_a_malformed_request_gets_a_refusal(page, request_text):
    assert '"kind": "refused"' in page.session.handle(request_text)
