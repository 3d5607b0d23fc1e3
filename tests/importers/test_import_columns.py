"""A table keeps its columns and headings, spans are read, and the user may say whether it is rolled."""

import json
from pathlib import Path

import pytest
import yaml

from cards.base.problems import Place
from cards.importers.choices import ImportChoices
from cards.importers.pack_text import PackText
from cards.importers.packing import packed
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from tests.command import done, pages_in, run, words_in, write
from tests.importers.importing import imported

INJURIES = (
    "d2,Severity,Injury,Effect\n"
    "1,Minor,Black eye,You see little on that side until the morning.\n"
    "2,Minor,Sprain,You move at half your speed for a week.\n"
)


def with_choices(name, text, **choices):
    source = ImportSource(Path(name), text.encode(), ImportChoices(**choices))
    result = packed(read_draft(source), source)
    return source, result, yaml.load(result.yaml, yaml.BaseLoader)["rules"]


def table_in(folder, name, text):
    (rule,) = imported(folder, name, text).rules.values()
    return rule["table"]


def test_each_heading_prints_once_and_no_cell_is_worked_out(here):
    text = (
        "# Names\n|d2|Given name|Family name|\n|-|-|-|\n|1|Odo|Reed|\n|2|Wil|2 + 2|\n"
        "# Hurts\n|d2|Injury|Days|Effect|Treatment|\n|-|-|-|-|-|\n"
        "|1|Black eye|3|You see little on that side.|A cold steak halves the time that it takes to fade.|\n"
        "|2|Sprain|7|You move at half your speed.|A tight bandage lets you walk as far as before.|\n"
    )
    done("import", write("t.md", text), "-o", "t.yaml")
    assert "warning" not in done("build", "t.yaml")
    printed = words_in("output/t/cards.pdf").lower()
    assert "given name family name odds 1 odo reed 50% 2 wil 2 + 2 50%" in printed
    assert "injury days odds 1 black eye 3 50% 2 sprain 7 50%" in printed
    assert "a cold steak" in printed
    (sheet,) = pages_in("output/t/players.pdf")
    assert "Injury Days Effect Treatment" in sheet
    assert [sheet.count(words) for words in ("Family name", "Treatment", "Days", "steak")] == [1, 1, 1, 1]


def test_a_slip_in_a_packs_headings_is_reported(here):
    rows = "[{text: Odo, facts: {Clan: Reed}}, Wil]"
    _, said = run(
        "check",
        write("p.yaml", f"rules: {{T: {{table: {{headings: {{A: text, B: text, Clam: facts}}, rows: {rows}}}}}}}"),
    )
    assert 'A row has only one "text"' in said
    assert 'Did you mean "Clan"?' in said


def test_a_named_row_gets_a_card_only_if_it_has_much_to_say(tmp_path):
    long = table_in(tmp_path, "t.csv", INJURIES)
    assert (long["headings"], long.get("cards")) == ({"Severity": "facts", "Injury": "name", "Effect": "text"}, None)
    assert table_in(tmp_path, "t.csv", "d2,Weather,Effect\n1,Fog,Half sight\n2,Rain,No fires\n")["cards"] == "one"


@pytest.mark.parametrize(("heading", "kept"), [("Smell", {"Smell": "text"}), ("Result", None), ("Cellar", None)])
def test_a_lone_heading_is_kept_if_it_says_something_new(tmp_path, heading, kept):
    table = table_in(tmp_path, "t.md", f"# Cellar\n|d2|{heading}|\n|-|-|\n|1|Damp|\n|2|Tar|")
    assert table.get("headings") == kept


def test_columns_of_which_a_row_fills_any_one_all_keep_their_labels(tmp_path):
    rows = table_in(tmp_path, "t.csv", "d2,Copper,Gold\n1,3d8,\n2,,1d4\n")["rows"]
    assert rows == {"1": {"facts": {"Copper": "3d8"}}, "2": {"facts": {"Gold": "1d4"}}}


def test_neither_a_sentence_nor_a_column_with_no_heading_gets_into_a_rows_name(tmp_path):
    text = "d2,Rumour,Source\n1-2,The miller pays the bandits.,A carter who has been at the inn since noon.\n"
    assert "name" not in table_in(tmp_path, "t.csv", text)["rows"]["1-2"]
    rows = table_in(tmp_path, "t.csv", "d2,Name,,Effect\n1-2,Horns,+1,You may butt.\n")["rows"]
    assert rows == {"1-2": {"name": "Horns", "text": "+1 · You may butt."}}


def test_a_column_is_the_same_field_in_both_halves_of_a_long_table(tmp_path):
    text = "d4,Find,Place,d4,Find,Place\n1,Rope,Hall,3,Key,Under the third stair from the top\n2,Lamp,Cell,4,Map,Well\n"
    rows = table_in(tmp_path, "t.csv", text)["rows"]
    assert len({tuple(row) for row in rows.values()}) == 1


def test_a_roll_that_spans_rows_takes_all_their_lines_and_a_delay_names_no_row(tmp_path):
    table = table_in(
        tmp_path,
        "t.html",
        "<table><tr><th>d6<th>Trouble<th>Delay<tr><td rowspan=2>1-2<td>The rope frays, and the ferry"
        "<td rowspan=3>Two hours<tr><td>drifts away.<tr><td rowspan=2>3-5<td rowspan=2>The ferryman wants double.<tr>"
        "<tr><td>6<td colspan=2>Nothing at all happens.</table>",
    )
    assert table["rows"] == {
        "1-2": {"text": "The rope frays, and the ferry drifts away.", "facts": {"Delay": "Two hours"}},
        "3-5": {"text": "The ferryman wants double.", "facts": {"Delay": "Two hours"}},
        "6": "Nothing at all happens.",
    }


def test_headings_between_the_rows_are_kept_with_their_rolls(tmp_path):
    text = "<h1>Road</h1><table><tr><th>d4<th>Met<tr><th colspan=2>By day<tr><td>1<td>Monk<tr><td>2<td>Fox"
    result = imported(tmp_path, "t.html", f"{text}<tr><th colspan=2>By night<tr><td>3-4<td>Owl</table>")
    assert (result.rules["Road"]["text"], result.warnings) == ("**By day:** 1–2\\\n**By night:** 3–4", [])


@pytest.mark.parametrize(
    "header",
    [
        "<tr><th rowspan=2>Lamp<th colspan=2>Light<th rowspan=2>Oil<tr><th>Bright<th>Dim",
        "<tr><td rowspan=2>Lamp<td colspan=2>Light<td rowspan=2>Oil<tr><td>Bright<td>Dim",
        "<tr><th>Lamp<th>Light<th><th>Oil<tr><th><th>Bright<th>Dim<th>",
        "<tr><th><th>Light<th><th>Oil<tr><td>Lamp<td>Bright<td>Dim<td>Oil",
    ],
)
def test_two_rows_of_headings_are_joined(tmp_path, header):
    body = "<tr><td>Orb<td colspan=3>Never dark<tr><td>Rush<td>2<td>4<td>1"
    text = imported(tmp_path, "t.html", f"<h1>T</h1><table>{header}{body}</table>").rules["T"]["text"]
    assert text.startswith("| Lamp | Bright (Light) | Dim (Light) | Oil |\n")
    assert text.count("Never dark") == 1


def test_a_first_row_under_a_wide_heading_is_no_heading(tmp_path):
    table = "<tr><th><th colspan=2>Damage<tr><td>Sword<td>1d8<td>cuts<tr><td>Club<td>1d4<td>bruises"
    text = imported(tmp_path, "t.html", f"<h1>T</h1><table>{table}</table>").rules["T"]["text"]
    assert "\n| Sword | 1d8 | cuts |" in text


@pytest.mark.parametrize(
    "table",
    [
        "<tr><th>d2<th>Room<th class=secret>Truth<tr><td>1<td rowspan=2>Hall<td>HIDDEN<tr><td>2<td>HIDDEN",
        "<tr><th rowspan=2>d2<th colspan=2>Room<tr><th>Seen<th class=secret>Truth<tr><td>1-2<td>Hall<td>HIDDEN",
        "<tr><th rowspan=2>d2<th rowspan=2>Room<th colspan=2>GM only<tr><th>A<th>B<tr><td>1-2<td>Hall<td>x<td>HIDDEN",
        "<tr><th>d2<th>Room<th>Smell. GM: HIDDEN<tr><td>1<td>Hall<td>It is of hot tar<tr><td>2<td>Cell<td>It is so wet",
    ],
)
def test_spans_and_headings_give_no_secret_away(tmp_path, table):
    def for_players(node):
        if not isinstance(node, dict):
            return node
        return {key: for_players(item) for key, item in node.items() if key != "gm"}

    result = imported(tmp_path, "t.html", f"<h1>T</h1><table>{table}</table>")
    public = str(for_players(result.cards["T"]))
    assert ("Hall" in public, "HIDDEN" in public, "HIDDEN" in result.yaml) == (True, False, True)


@pytest.mark.parametrize(
    ("heading", "low", "high", "die"),
    [
        ("k6+k4", 2, 10, "d6+d4"),
        ("T6", 1, 6, "d6"),
        ("Slag (T20)", 1, 20, "d20"),
        ("2n6", 2, 12, "2d6"),
        ("２Ｄ６", 2, 12, "2d6"),
        ("2 W6", 2, 12, "2d6"),
    ],
)
def test_dice_are_known_in_other_languages(tmp_path, heading, low, high, die):
    result = imported(tmp_path, "t.md", f"|{heading}|X|\n|-|-|\n|{low}|a|\n|{low + 1}-{high}|b|")
    assert (result.table[0], result.said) == (die, "")


def test_an_oracles_texts_keep_their_labels(tmp_path):
    rows = [{"roll": {"min": 1, "max": 2}, "text": "Fen", "text2": "Wet and wide", "text3": "d6"}]
    labels = {"roll": "Roll", "text": "Land", "text2": "Look", "text3": "Days"}
    oracle = {"name": "Lands", "oracle_type": "table_text3", "dice": "1d2", "column_labels": labels, "rows": rows}
    table = table_in(tmp_path, "t.json", json.dumps(oracle))
    assert table["headings"] == {"Land": "name", "Look": "text", "Days": "facts"}
    assert table["rows"] == {"1-2": {"name": "Fen", "text": "Wet and wide", "facts": {"Days": "d6"}}}


def test_foundrys_short_names_and_descriptions_stand_side_by_side(tmp_path):
    results = [{"range": [1, 2], "name": "Odo", "description": "A ferryman"}]
    table = table_in(tmp_path, "t.json", json.dumps({"name": "Folk", "formula": "1d2", "results": results}))
    assert (table["headings"], table["cards"]) == ({"Result": "name", "Effect": "text"}, "one")


@pytest.mark.parametrize(
    ("name", "text", "die"),
    [
        ("t.md", "# T\n|Level|Effect|\n|-|-|\n|1|Tired|\n|2|Asleep|", "d2"),
        ("t.md", "# T\n|Ship|Cost|\n|-|-|\n|Cog|50|\n|Raft|5|\n|Hulk|90|", "d3"),
        ("t.md", "# T\n- Fog\n- Rain\n- Sun\n- Hail", "d4"),
        ("t.md", "# T\n1. Fog\n2. Rain", "d2"),
        ("t.csv", "Name,Text\nFog,Grey\nRain,Wet\n", "d2"),
        ("t.txt", "Fog\nRain\nSun\nHail\n", "d4"),
    ],
)
def test_the_user_can_have_any_table_or_list_rolled(name, text, die):
    source, result, _ = with_choices(name, text)
    ((place, guess),) = source.tables_read.items()
    assert (guess, result.tables) == (False, 0)
    source, _, rules = with_choices(name, text, rolled={place: True})
    assert ([rule["table"]["roll"] for rule in rules.values()], source.tables_read) == ([die], {place: True})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.md", "# T\n|d2|Effect|\n|-|-|\n|1|Fog|\n|2|Rain|"),
        ("t.md", "# T\nRoll d2:\n\n1. Fog\n2. Rain"),
        ("t.csv", "d66,Weather\n11-36,Fog\n41-66,Rain\n"),
        ("t.txt", "d6 Weather\n1-2 Fog\n3-6 Rain\n"),
    ],
)
def test_a_table_that_the_user_says_is_not_rolled_keeps_its_rows_and_has_no_die(name, text):
    source, _, _ = with_choices(name, text)
    ((place, guess),) = source.tables_read.items()
    source, result, rules = with_choices(name, text, rolled={place: False})
    assert (guess, source.tables_read, result.tables, len(rules)) == (True, {place: False}, 0, 1)
    assert "Fog" in result.yaml
    assert not result.problems


def test_the_user_says_what_each_column_of_a_roll_table_is():
    text = "Stage,Weather,Truth,Price,Tint\n1,Fog,A spell,3,red\n2,Rain,Natural,4,blue\n"
    wanted = ["rolls", "text", "gm", "left out", "color"]
    roles = {Place("t.csv", 1, column): role for column, role in enumerate(wanted, 1)}
    source, _, rules = with_choices("t.csv", text, roles=roles)
    assert [column.role for column in source.columns_read.values()] == wanted
    row = rules["T"]["table"]["rows"]["1"]
    assert (set(row), row["text"], row["gm"]) == ({"text", "gm", "color"}, "Fog", "**Truth:** A spell")


@pytest.mark.parametrize("text", [INJURIES, "Chance,Result\n3,Fog\n1,Rain\n", "Min,Max,Result\n1,2,Fog\n3,4,Rain\n"])
def test_confirming_the_guessed_roles_changes_nothing(text):
    source, guessed, _ = with_choices("t.csv", text)
    roles = {place: column.role for place, column in source.columns_read.items()}
    assert with_choices("t.csv", text, roles=roles)[1].yaml == guessed.yaml


def test_a_rows_field_leads_back_to_its_own_cell():
    source = ImportSource(Path("t.csv"), INJURIES.encode(), ImportChoices())
    pack = PackText(read_draft(source), source, "pictures")
    line = pack.text.split("\n").index("          name: Sprain") + 1
    assert pack.origin(line) == Place("t.csv", 3, 3)


def test_foundry_gets_the_headings_of_a_tables_names_and_texts(here):
    done("import", write("t.csv", INJURIES), "-o", "t.yaml")
    done("export", "foundry", "t.yaml", "-o", "out")
    assert "Injury · Effect" in json.loads(Path("out/t/foundry/t.json").read_text("utf-8"))["description"]
