"""Shapes that public files have, in words of our own."""

import json

import pytest

from tests.importers.importing import imported

FINDS = "| d4 | Find |\n|-|-|\n| 1-2 | Boot |\n| 3-4 | Eel |\n"
ROWS = ("d4", {"1-2": "Boot", "3-4": "Eel"})


def foundry_item(folder, **system):
    return imported(folder, "item.json", json.dumps({"_id": "a", "name": "Latch", "type": "thing", "system": system}))


@pytest.mark.parametrize(
    "secret",
    [
        "\n## GM Notes\nEels did it.\n### More\nMore eels.",
        "\n## Secrets\n- Eels did it.",
        "\n**DM only**\n\nEels did it.",
        "**GM note:** Eels did it.",
        "\nSecret:: Eels did it.",
        "\n```ad-secret\ntitle: Truth\ncollapse: true\nEels did it.\n```",
    ],
)
def test_what_is_labelled_for_the_game_master_is_not_public(tmp_path, secret):
    rules = imported(tmp_path, "notes.md", f"## Mill\nIt is shut.\n{secret}\n\n## Pond\nIt is deep.").rules
    assert "Eels did it." in rules["Mill"].pop("gm")
    assert rules == {"Mill": {"text": "It is shut."}, "Pond": {"text": "It is deep."}}


def test_a_table_of_secrets_is_still_rolled_on(tmp_path):
    assert imported(tmp_path, "notes.md", f"## Mill\nIt is shut.\n## Secrets\n{FINDS}").tables == {"Secrets": ROWS}


@pytest.mark.parametrize("state", [{"identified": False}, {"identification": {"status": "unidentified"}}])
def test_an_unidentified_item_is_secret(tmp_path, state):
    assert foundry_item(tmp_path, description={"value": "Cursed."}, **state).rules["Latch"]["secret"] == "true"


def test_foundry_fields_lose_their_data_types_and_a_hazard_keeps_its_parts(tmp_path):
    rule = foundry_item(
        tmp_path,
        details={"description": "<p>It bites.</p>", "disable": "<p>@Check[thievery|dc:17]</p>"},
        range={"type": "String", "label": "Range", "value": "Touch"},
        price={"type": "String", "label": "Price", "gc": 1, "ss": 0},
        duration={"type": "String", "label": "Duration", "value": ""},
        symptoms={"value": "@Symptom[Fever], Ague"},
    ).rules["Latch"]
    assert rule["facts"] == {"Price": "1 gc", "Range": "Touch", "Symptoms": "Fever, Ague"}
    assert rule["sections"] == {"Disable": "DC 17 Thievery"}


@pytest.mark.parametrize(
    ("tag", "words", "warns"),
    [
        ("[[/damage average]]", "(damage)", True),
        ("[[/save format=long activity=abc]]", "(save)", True),
        ("[[lookup @save.dc.value activity=abc]]", "(save DC)", True),
        ("&amp;Reference[DeepWater apply=false]", "Deep Water", False),
        ("[[/act escape dc=20]]", "escape DC 20", False),
        ("@UUID[Compendium.game.spells.Item.Mr. Toad]", "Mr. Toad", False),
    ],
)
def test_no_foundry_tag_vanishes(tmp_path, tag, words, warns):
    result = foundry_item(tmp_path, description={"value": f"<p>Use {tag} now.</p>"})
    assert (result.rules["Latch"]["text"], bool(result.warnings)) == (f"Use {words} now.", warns)


def test_open5e_lists_that_are_kept_as_text_are_read(tmp_path):
    fields = {"name": "Whip", "desc": "It cracks.", "properties_json": '["finesse", "reach"]', "tags_json": "[]"}
    result = imported(tmp_path, "weapons.json", json.dumps([{"model": "api.weapon", "pk": "whip", "fields": fields}]))
    assert result.rules["Whip"]["facts"] == {"Properties": "finesse, reach"}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("`dice:1d4|noform|avg` (`1d4`)", "1d4"),
        ("`dice:2d6+3|noform|text(10)` (`2d6 + 3`)", "10 (2d6 + 3)"),
        ("`dice:1d20+5|text(+5)`", "+5"),
        ("mud[^1]", "mud(1)"),
    ],
)
def test_a_roller_reads_as_obsidian_shows_it(tmp_path, typed, words):
    assert imported(tmp_path, "n.md", f"# Bog\nTake {typed} now.").rules["Bog"]["text"] == f"Take {words} now."


def test_a_subtitle_may_stand_right_above_the_key_figures(tmp_path):
    rule = imported(tmp_path, "n.md", "# Bolt\n*A small charm*\n**Range:** Self\n\nMud flies.").rules["Bolt"]
    assert (rule["subtitle"], rule["facts"], rule["text"]) == ("A small charm", {"Range": "Self"}, "Mud flies.")


def test_prose_right_under_a_markdown_table_is_no_row(tmp_path):
    result = imported(tmp_path, "n.md", f"# Finds\n{FINDS}Roll once for each hour.")
    assert (result.table, result.rules["Finds"]["text"]) == (ROWS, "Roll once for each hour.")


def test_a_brew_may_have_two_rows_of_headings_and_end_a_block_in_mid_line(tmp_path):
    brew = "# Boats\n{{note\nThey leak.}}\n\n| Boat | Speed ||\n| | up | down |\n|-|-|-|\n| Punt | 1 | 2 |\n\\page"
    text = imported(tmp_path, "brew.md", brew).rules["Boats"]["text"]
    assert text.startswith("They leak.\n\n| Boat | up (Speed) | down (Speed) |")
    assert text.endswith("| --- |\n| Punt | 1 | 2 |")


def test_a_web_page_with_menus_grouped_headings_and_a_footnote(tmp_path):
    result = imported(
        tmp_path,
        "page.html",
        "<header>Home</header><main><h1>Sky</h1><table><tr><th rowspan=2>d4<th colspan=2>Land<tr><th>Cold<th>Hot"
        "<tr><td>1-2<td>Snow<sup>1</sup><td>Dust<tr><td>3-4<td>Ice<td><dfn>Sun</dfn>"
        "<tr><td colspan=3><sup>1</sup> Or sleet</table></main><footer>Privacy</footer>",
    )
    assert (list(result.rules), result.rules["Sky"]["text"], result.warnings) == (["Sky"], "¹ Or sleet", [])
    assert result.table[1]["1-2"] == {"name": "Snow¹", "facts": {"Hot (Land)": "Dust"}}


def test_text_from_a_pdf_loses_its_page_numbers_and_keeps_its_titles(tmp_path):
    prose = "The water is cold and it is deeper than it looks.\n" * 20
    text = (
        f"HAZARDS\nBog Fever\n{prose}The Big Bog Book 12\nItch\n• It itches.\n{prose}The Big Bog Book 13\nRot\n{prose}"
    )
    result = imported(tmp_path, "book.txt", text)
    assert list(result.rules) == ["Bog Fever", "Itch", "Rot"]
    assert "Big Bog Book" not in result.yaml


@pytest.mark.parametrize("header", ["d6 Effect", "d6\nEffect"])
def test_tables_from_a_pdf_end_at_the_next_title_with_no_empty_line(tmp_path, header):
    text = (
        f"Short Fits\n{header}\n1-3 You sing.\nYou dance.\n4-6 You sleep.\n"
        f"Long Fits\n{header}\n1-3 You hum.\nYou sway.\n4-6 “I nap.”\n"
        "Curing Fits\nA bath will rid anyone of a fit at once.\n•\n•\n"
    )
    result = imported(tmp_path, "book.txt", text)
    last_rows = {name: rows["4-6"] for name, (_, rows) in result.tables.items()}
    assert last_rows == {"Short Fits": "You sleep.", "Long Fits": "“I nap.”"}
    assert result.rules["Curing Fits"] == {"text": "A bath will rid anyone of a fit at once."}


def test_a_header_that_a_new_page_repeats_is_no_part_of_a_row(tmp_path):
    assert imported(tmp_path, "book.txt", "Finds\nd4 Result\n1-2 Boot\nd4 Result\n3-4 Eel").table == ROWS


def test_rolls_that_a_pdf_set_in_the_middle_of_their_rows_get_a_warning(tmp_path):
    text = "d6 Fits\n1-2 You sing.\nYou dance on\n3-4 the spot.\nYou sleep in\n5 the mud.\nYou run to\n6 the hills."
    assert "begin and end in mid-sentence" in imported(tmp_path, "book.txt", text).said


def test_a_line_in_capitals_names_the_table_under_it(tmp_path):
    assert imported(tmp_path, "n.md", f"# Bog\nIt is wet.\n\nFINDS\n\n{FINDS}").tables == {"FINDS": ROWS}


def test_secrets_in_a_first_section_a_wiki_template_and_foundry_texts(tmp_path):
    note = imported(tmp_path, "mill.md", "## GM Notes\nEels.\n## Pond\nIt is deep.").rules["Mill"]
    wiki = imported(tmp_path, "mill.wiki", "== Mill ==\nIt is shut. {{Spoiler|Eels.}}").rules["Mill"]
    item = foundry_item(tmp_path, description={"value": "<p>Iron.</p><p><b>GM note:</b> Eels.</p>"}).rules["Latch"]
    tagged = imported(tmp_path, "mill.wiki", "== Mill ==\nShut. <spoiler>Look.\n\nEels.</spoiler>").rules["Mill"]
    for rule in (note, wiki, item, tagged):
        assert [key for key, value in rule.items() if "Eels." in value] == ["gm"]
    pages = [{"name": name, "text": {"content": "<p>Eels.</p>"}} for name in ("Pond", "GM Notes")]
    rules = imported(tmp_path, "mill.json", json.dumps({"name": "Mill", "pages": pages})).rules
    assert [name for name, rule in rules.items() if "secret" in rule] == ["GM Notes"]


def test_a_saving_throw_or_a_skill_in_5etools_reads_as_its_bonus(tmp_path):
    entries = ["Con {@savingThrow con 3}, Stealth {@skillCheck stealth -1}, {@savingThrow str 5|a strong save}."]
    brew = json.dumps({"condition": [{"name": "Braced", "source": "Mill", "entries": entries}]})
    assert imported(tmp_path, "t.json", brew).rules["Braced"]["text"] == "Con +3, Stealth -1, a strong save."
