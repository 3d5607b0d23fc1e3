"""The import dialog: what it shows of a file, the ways to mend it, and what is then added."""

import json
import re
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from cards.base.problems import Place
from cards.editor.importing import upload as uploads
from cards.editor.importing.originals import Owners
from cards.importers.draft import DraftRule
from cards.importers.mending import MendedRule
from tests.command import write
from tests.editor.editing import Page, Refused, text_of, upload
from tests.importers.importing import SHARED, needs_shared

OURS = "title: Fen\nrules:\n  Soaked: {kind: condition, text: You drip.}\n"
NOTES = """\
# Mist

You see nothing. See [[Bog King]].

**Gnats.** They itch for a day.

They leave at dusk.

# Page 12

More on mist.

# Bog King

He sleeps under the mill.
"""
DEPTHS = """\
# Marsh

It is wet.

**Table: Pools**

| Depth | Time | Cost |
|-|-|-|
| 1 | 1 | 4 |
| 2 | 3 | 5 |
| 3 | 6 | 9 |
| 4 | 9 | 12 |

Boots do not help.

# Inn

Warm.
"""


class Dialog:
    """Keeps the user's choices as the page does."""

    def __init__(self, name, content, page=None, **fields):
        self.page = page or Page(OURS)
        self.fields = {"files": upload(name, content), "mends": []}
        self.choose(**fields)

    def choose(self, **fields):
        self.fields |= fields
        self.listing = self.page.ask("inspect", **self.fields)

    def rule(self, name):
        return next(rule for rule in self.listing["rules"] if rule["name"] == name)

    def details(self, name):
        return self.page.ask("import rule", key=self.listing["key"], id=self.rule(name)["id"])

    def mend(self, action, name, **fields):
        rule = self.rule(name)
        mend = {"action": action, "rule": rule["id"], "span": rule["span"], "reading": self.listing["reading"]}
        self.choose(mends=[*self.fields["mends"], {"on": True, "other": rule["before"]} | mend | fields])

    def split(self, name, opening, new_name=None):
        lines = self.details(name)["lines"]
        at, line = next((at, line) for at, line in enumerate(lines) if line["words"].startswith(opening))
        self.mend("split", name, other=opening, line=at, lineWords=line["words"], words=new_name or line["title"])

    def original(self, name):
        return [cell for row in self.details(name)["original"]["rows"] for cell in row["cells"]]

    def add(self, edition="players"):
        """Return the words of each card of the deck, by its name."""
        self.page.ask("import", **self.fields)
        assert self.page.problems() == []
        return {card["name"]: card["words"] for card in self.page.ask("cards", edition)["cards"]}


@pytest.mark.parametrize(
    "ours", [OURS + "print: {size: tarot}\n", "extends: base.txt\n"], ids=["own rules", "house rules"]
)
def test_the_card_that_is_added_is_the_very_picture_that_was_shown(here, ours):
    write("base.txt", OURS)
    dialog = Dialog("a.md", "# Conditions\n\n## Dazed\nYou lose 1 action. It ends at dawn.\n", Page(ours))
    (card,) = dialog.details("Dazed")["cards"]
    shown = dialog.page.ask("picture", key=card["key"])["pngs"]
    with pytest.raises(Refused, match="game master only"):
        dialog.page.ask("picture", "players", key=card["key"])
    dialog.add()
    assert dialog.page.preview("dazed")["cards"][0]["pngs"] == shown


def test_a_rule_is_split_at_its_missed_title_and_each_half_stands_beside_its_lines(here):
    dialog = Dialog("a.md", NOTES)
    dialog.split("Mist", "Gnats")
    assert dialog.original("Gnats") == ["**Gnats.** They itch for a day.", "They leave at dusk."]
    cards = dialog.add()
    assert "itch" not in cards["Mist"] and re.search("They itch for a day. They leave at dusk.", cards["Gnats"])
    dialog.page.ask("undo")
    assert list(Path().iterdir()) == [Path("rulecards.yaml")]


def test_a_line_that_does_not_become_the_name_stays_in_the_text(here):
    dialog = Dialog("a.md", NOTES)
    dialog.split("Mist", "Gnats", "Midges")
    assert "Gnats. They itch" in dialog.add()["Midges"]


def test_lines_that_were_run_together_are_split_between_sentences_but_not_inside_emphasis(here):
    dialog = Dialog("a.md", "# Mist\n\nIt is *cold. Very cold.*\nIt is grey. Gnats They itch.\n\n1. Run.\n2. Hide.\n")
    lines = [line["words"] for line in dialog.details("Mist")["lines"]]
    assert lines == ["It is cold. Very cold. It is grey.", "Gnats They itch.", "1. Run.", "2. Hide."]
    dialog.split("Mist", "Gnats", "Gnats")
    assert dialog.add()["Gnats"].split()[:4] == ["Gnats", "They", "itch.", "Run."]


def test_a_joined_rule_keeps_its_name_as_a_heading_and_links_to_it_follow(here):
    dialog = Dialog("a.md", NOTES)
    dialog.mend("join", "Bog King")
    assert re.search("More on mist. Bog King:? He sleeps", dialog.add()["Page 12"])
    assert "[[Page 12|Bog King]]" in text_of("a.yaml")


@pytest.mark.parametrize("action", ["join", "leave out"])
def test_players_learn_neither_the_words_nor_the_name_of_a_secret_that_is_joined_or_left_out(here, action):
    dialog = Dialog("a.md", NOTES)
    dialog.mend("secret", "Bog King")
    dialog.mend(action, "Bog King")
    assert not re.search("Bog King|mill", " ".join(dialog.add().values()))
    assert ("under the mill" in text_of("a.yaml")) == (action == "join")


def test_a_split_cannot_part_a_secret_from_its_label(here):
    things = [{"name": "Mayor", "text": "A kind man.\n\nHe is old.\n\nGM note: he lies.\n\nHe takes bribes."}]
    dialog = Dialog("a.json", json.dumps(things))
    details = dialog.details("Mayor")
    assert [line["words"] for line in details["lines"]] == ["A kind man.", "He is old."] and "bribes" in details["gm"]
    dialog.split("Mayor", "He is old", "Age")
    assert not re.search("lies|bribes", " ".join(dialog.add().values())) and "bribes" in text_of("a.yaml")


def test_both_halves_of_a_rule_that_is_secret_by_its_name_stay_secret(here):
    things = [{"name": "Mayor (GM only)", "text": "He lies.\n\nHe takes bribes."}, {"name": "Inn", "text": "Warm."}]
    dialog = Dialog("a.json", json.dumps(things))
    dialog.split("Mayor (GM only)", "He takes", "Bribes")
    assert list(dialog.add()) == ["Soaked", "Inn"]


def test_a_table_that_a_page_broke_is_joined_but_two_whole_tables_are_not(here):
    def table(name, *rows):
        return f"# {name}\n\n| d6 | Sky |\n|-|-|\n" + "".join(f"| {row} |\n" for row in rows) + "\n"

    text = table("Sky", "1|Fog", "2-3|Rain") + table("More", "4-5|Sun", "6|Hail") + table("Sea", "1-5|Calm", "6|Wild")
    dialog = Dialog("a.md", text)
    assert "one table" in dialog.rule("Sea")["whyNotJoined"]
    dialog.mend("join", "More")
    assert re.search("Fog.*Rain.*Sun.*Hail", dialog.add()["Sky"])


def test_a_rule_is_left_out_and_taken_back_and_kinds_are_set_for_all_and_for_one(here):
    dialog = Dialog("a.md", NOTES)
    dialog.mend("leave out", "Mist")
    dialog.mend("leave out", "Page 12")
    dialog.mend("leave out", "Mist", on=False)
    dialog.mend("kind", "Mist", rule="", words="hazard")
    dialog.mend("kind", "Bog King", words="creature")
    dialog.add()
    kinds = {rule["name"]: rule["kind"] for rule in dialog.page.ask("overview")["rules"]}
    assert kinds == {"Soaked": "condition", "Mist": "hazard", "Bog King": "creature"}


def test_a_table_in_the_text_of_a_secret_rule_is_rolled_and_stays_secret(here):
    dialog = Dialog("a.md", DEPTHS)
    (table,) = dialog.listing["tables"]
    assert (table["rule"], table["rolled"]) == (dialog.rule("Marsh")["id"], False)
    dialog.mend("secret", "Marsh")
    dialog.choose(rolled={table["id"]: "yes"})
    assert dialog.listing["names"] == ["Marsh", "Pools", "Inn"]
    assert dialog.original("Marsh")[-1] == "Boots do not help."
    assert list(dialog.add()) == ["Soaked", "Inn"] and "roll: d4" in text_of("a.yaml")


def test_a_secret_row_stays_secret_when_a_table_with_no_rolls_is_rolled(here):
    dialog = Dialog("a.csv", "Name,Text,Secret\nMist,Wet.,no\nKing,He sleeps.,yes\n")
    dialog.choose(rolled={dialog.listing["tables"][0]["id"]: "yes"})
    assert not re.search("King|sleeps", " ".join(dialog.add().values())) and "He sleeps" in text_of("a.yaml")


def test_a_spreadsheets_row_stands_under_its_headings_and_a_change_outlasts_another_name_column(here):
    dialog = Dialog("a.csv", 'Name,Label,Text\nR1,Rope,"Hemp, 50 feet."\nL2,Lamp,It burns.\n')
    assert dialog.details("R1")["original"]["headings"] == ["Name", "Label", "Text"]
    assert dialog.original("R1") == ["R1", "Rope", "Hemp, 50 feet."]
    dialog.mend("leave out", "L2")
    code, label, _ = (column["id"] for column in dialog.listing["columns"])
    dialog.choose(roles={code: "left out", label: "name"})
    cards = dialog.add()
    assert list(cards) == ["Soaked", "Rope"] and "R1" not in cards["Rope"]


def test_columns_can_still_be_said_when_no_rule_is_found(here):
    dialog = Dialog("a.csv", "Name,Text\nRope,Hemp.\n")
    columns = [column["id"] for column in dialog.listing["columns"]]
    dialog.choose(roles=dict.fromkeys(columns, "left out"))
    assert (dialog.listing["names"], [column["id"] for column in dialog.listing["columns"]]) == ([], columns)
    assert "--" not in json.dumps(dialog.listing["problems"])


def test_a_remark_is_shown_with_each_rule_that_it_concerns_and_names_no_flag(here):
    dialog = Dialog("a.csv", "Name,Label,Text\nhit_points,Life,Lose it.\nRope,Cord,Hemp.\narmor_class,Guard,Keep it.\n")
    warnings = [each for each in dialog.listing["problems"] if "program's key" in each["message"]]
    ids = [dialog.rule(name)["id"] for name in ("hit_points", "armor_class")]
    assert [(each["rule"], each["where"]) for each in warnings] == [(ids[0], "line 2"), (ids[1], "line 4")]
    assert "“Columns and tables”" in warnings[0]["message"] and "--" not in warnings[0]["message"]


@needs_shared
def test_no_remark_on_the_shared_samples_names_a_flag(here):
    page = Page(pack=None)
    files = sorted((SHARED / "inputs/imports").glob("*-*.*")) + sorted((SHARED / "real/csv").glob("*-*.csv"))
    listings = [page.ask("inspect", files=upload(file.name, file.read_bytes())) for file in files]
    messages = [remark["message"] for listing in listings for remark in listing["problems"]]
    assert messages and [message for message in messages if re.search("--[a-z]", message)] == []


def test_a_table_with_a_gap_shows_its_card_with_the_missing_row_but_is_added_as_it_is(here):
    dialog = Dialog("a.md", "# Sky\n\n| d6 | Sky |\n|-|-|\n|1|Fog|\n|3-6|Rain|\n")
    details = dialog.details("Sky")
    assert details["isFaulty"] and dialog.page.ask("picture", key=details["cards"][0]["key"])["pngs"]
    dialog.page.ask("import", **dialog.fields)
    assert list(dialog.page.form("sky")["table"]["rows"]) == ["1", "3-6"]


def test_a_rule_that_is_named_like_a_condition_can_be_left_with_no_kind(here):
    dialog = Dialog("a.md", "# Dazed\nYou lose 1 action.\n\n# Prone\nYou crawl.\n")
    assert dialog.rule("Dazed")["kind"] == "condition"
    dialog.mend("kind", "Dazed", words="")
    assert [rule["kind"] for rule in dialog.listing["rules"]] == ["", "condition"]
    dialog.add()
    assert dialog.page.form("dazed") == {"text": "You lose 1 action."}


def test_a_join_does_not_print_the_kind_that_was_guessed(here):
    dialog = Dialog("a.md", "# Dazed\nYou lose an action.\n\n# Prone\nYou crawl.\n")
    dialog.mend("kind", "Dazed", words="")
    dialog.mend("join", "Prone")
    assert "condition" not in dialog.add()["Dazed"].lower()


def test_a_rule_whose_name_keeps_it_secret_says_why_it_cannot_be_shown(here):
    dialog = Dialog("a.json", json.dumps([{"name": "Mayor (GM only)", "text": "He lies."}]))
    dialog.mend("secret", "Mayor (GM only)", on=False)
    assert dialog.listing["rules"][0]["secret"] and "It stays secret" in dialog.listing["problems"][0]["message"]


def test_the_file_is_read_once_however_many_changes_are_made_and_cards_drawn(here, monkeypatch):
    reads, read_draft = [], uploads.read_draft
    monkeypatch.setattr(uploads, "read_draft", lambda *given: reads.append(1) or read_draft(*given))
    dialog = Dialog("a.md", NOTES)
    dialog.mend("secret", "Mist")
    assert dialog.details("Mist")["cards"] and dialog.details("Bog King")["cards"]
    assert len(reads) == 1


def test_a_whole_book_is_not_read_until_its_pages_are_given(here):
    book = Canvas("book.pdf")
    for number in range(1, 61):
        book.drawString(72, 400, "The mist is cold and grey." if number == 58 else "")
        book.showPage()
    dialog = Dialog("book.pdf", book.getpdfdata())
    assert dialog.listing["hasPages"] and "has 60 pages" in dialog.listing["problems"][0]["message"]
    dialog.choose(pages="61")
    assert dialog.listing["problems"][0]["message"].startswith("book.pdf has 60 pages, so it has no page 61.")
    dialog.choose(pages="58")
    assert dialog.original("Book") == ["The mist is cold and grey."]


def test_a_rule_of_a_pdf_runs_on_over_the_end_of_a_page():
    starts = {"first": Place("a.pdf[page 9]", 30), "second": Place("a.pdf[page 10]", 8)}
    owners = Owners(MendedRule(name, DraftRule(place, name)) for name, place in starts.items())
    assert [owners.of(Place("a.pdf[page 10]", line)) for line in (7, 8)] == [["first"], ["second"]]


@pytest.mark.parametrize("pack", [".", "fen.yaml"])
def test_an_imports_language_and_kinds_leave_our_own_cards_alone_and_links_follow_a_renamed_rule(here, pack):
    write("rulecards.yaml" if pack == "." else pack, OURS)
    page = Page(pack=pack)
    before = page.ask("cards")["cards"][0]["key"]
    theirs = """\
language: de
labels: {Ends: Endet}
kinds: {condition: {color: teal, name: Zustand}}
rules:
  Soaked: {kind: condition, text: Du tropfst.}
  Regen: Du bist [[Soaked]] und [[Kalt]].
  Kalt: Du frierst.
"""
    dialog = Dialog("theirs.yaml", theirs, page)
    assert dialog.original("Regen") == ["  Regen: Du bist [[Soaked]] und [[Kalt]]."]
    dialog.mend("leave out", "Kalt")
    dialog.add()
    assert page.ask("cards")["cards"][0]["key"] == before
    assert (page.form("soaked2")["color"], page.form("regen")) == ("teal", "Du bist [[Soaked 2|Soaked]] und Kalt.")


def test_another_tools_yaml_is_imported_and_a_rule_file_with_a_missing_base_is_refused(here):
    item = "_id: abcdefgh12345678\nname: Rope\ntype: loot\nsystem:\n  description:\n    value: <p>Hemp.</p>\n"
    assert Dialog("rope.yml", item).listing["format"] == "foundry"
    dialog = Dialog("Pasted text.txt", "extends: far.yaml\nrules:\n  Mud: You stick.\n")
    with pytest.raises(Refused, match=r'build on the pack "far\.yaml"'):
        dialog.add()


def test_a_folder_is_shown_with_no_project_open_and_each_note_beside_its_card(here):
    files = upload("Fen/Mist.md", "You see nothing.") | upload("Fen/Deep/Mud.md", "You stick in [[Mist]].")
    dialog = Dialog("", "", Page(pack=None), files=files, folder="Fen", title="Ours")
    assert sorted(dialog.listing["names"]) == ["Mist", "Mud"]
    assert dialog.original("Mud") == ["You stick in [[Mist]]."] and dialog.details("Mud")["cards"]
    assert list(Path().iterdir()) == []
