"""What a sheet's columns and cells are taken for, and how the user says otherwise."""

import json
from pathlib import Path

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TextProperties
from odf.table import Table, TableCell, TableRow
from odf.text import P, Span
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cards.importers.choices import ImportChoices
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from tests.importers.test_import_sheets import saved, xlsx

GEAR = "Name,Text,Cost,GM notes,Lore\nRope,Fifty feet.,1 gp,It is rotten.,Elves made it.\n"


def read(content, name="t.csv", **roles):
    """Return the draft's rules and its source. Each of `roles` is given to the column with that heading."""
    data = content if isinstance(content, bytes) else content.encode()
    source = ImportSource(Path(name), data, ImportChoices())
    rules = read_draft(source).rules
    if roles:
        chosen = {place: roles[each.heading] for place, each in source.columns_read.items() if each.heading in roles}
        source = ImportSource(Path(name), data, ImportChoices(roles=chosen))
        rules = read_draft(source).rules
    return rules, source


def roles_in(source):
    return dict(source.columns_read.values())


def text_of(cell):
    return read(json.dumps([{"name": "A", "text": cell}]), "t.json")[0][0].text


@pytest.mark.parametrize("name", ["t.csv", "t.json"])
def test_every_column_is_recorded_with_its_role(name):
    record = dict(zip(*(line.split(",") for line in GEAR.splitlines()), strict=True))
    _, source = read(GEAR if name == "t.csv" else json.dumps([record]), name)
    assert list(roles_in(source).values()) == ["name", "text", "fact", "gm", "fact"]


def test_the_user_says_what_each_column_is():
    roles = {"Lore": "text", "Text": "gm", "GM notes": "section", "Cost": "left out"}
    (rope,), source = read(GEAR, **roles)
    assert (rope.text, rope.facts, rope.sections) == ("Elves made it.", (), (("GM notes", "It is rotten."),))
    assert "Fifty feet." in rope.gm
    assert roles_in(source) == {"Name": "name"} | roles


def test_leaving_out_the_column_of_secrets_shows_no_secret_row():
    rules, _ = read("Name,Text,Secret\nMayor,Kind.,no\nVampire,Asleep.,yes\n", Secret="left out")
    assert [rule.secret for rule in rules] == [False, True]


def test_a_workbook_gives_the_cells_that_are_seen():
    book = xlsx(Gear=[["Name", "Text"], ["Rope", "Long."], ["Hidden", "Unseen."]])
    book["Gear"].row_dimensions[3].hidden = True
    assert list(read(saved(book), "t.xlsx")[1].extracted.values()) == ["Name", "Text", "Rope", "Long."]


def test_a_column_is_one_kind_of_field_in_every_row():
    long = "1 reaction that you take when you are hit by an attack"
    rules, _ = read(f"Name,Time,Text,Lore\nA,1 action,x,Old.\nB,{long},y,{long * 4}\n")
    assert [[label for label, _ in rule.facts] for rule in rules] == [["Time"], ["Time"]]
    assert [[label for label, _ in rule.sections] for rule in rules] == [["Lore"], ["Lore"]]


@pytest.mark.parametrize(
    "pair",
    [
        "Feat # Name,Feat # Text",
        "Action Name #,Action Description #",
        "ability_#_name,ability_#_desc",
        "Move#Title,Move#Effect",
        "Trait #,Trait # Text",
        "Zug # Auslöser,Zug # Wirkung",
    ],
)
def test_numbered_pairs_of_columns_go_together(pair):
    header = ",".join(pair.replace("#", number) for number in "12")
    rules, _ = read(f"Name,{header}\nWolf,Bite,It bites.,Howl,It howls.\nRat,Gnaw,It gnaws.,,\n")
    assert [rule.sections for rule in rules] == [
        (("Bite", "It bites."), ("Howl", "It howls.")),
        (("Gnaw", "It gnaws."),),
    ]


def test_an_attack_keeps_its_figures_under_its_name():
    (wolf,), _ = read("Name,Attack 1 Text,Attack 1 Damage,Attack 1 Name,Level 1,Level 2\nWolf,It bites.,1d6,Bite,3,4\n")
    assert wolf.sections == (("Bite", "**Damage:** 1d6\n\nIt bites."),)
    assert wolf.facts == (("Level 1", "3"), ("Level 2", "4"))


def test_a_pair_of_secret_columns_stays_secret():
    (wolf,), _ = read("Name,Text,Secret 1 Name,Secret 1 Text\nWolf,Grey.,Curse,It is the mayor.\n")
    assert not wolf.sections and not wolf.facts and "It is the mayor." in wolf.gm


@pytest.mark.parametrize(
    ("cell", "markup"),
    [
        ("**8d6 fire** damage", "**8d6 fire** damage"),
        ("Cast _mage armor_ or *shield*.", "Cast *mage armor* or *shield*."),
        ("**Hit:** STR*2 + DEX*3 for <name>", r"**Hit:** STR\*2 + DEX\*3 for <name>"),
        ("See [the book](https://example.org/a).", "See the book."),
        ("2*3 and 4*5 at a 5* hotel or a 4* inn", r"2\*3 and 4\*5 at a 5\* hotel or a 4\* inn"),
        ("snake_case_name and _id", r"snake_case_name and \_id"),
        (r"Fills a room.\nLasts.", "Fills a room.\n\nLasts."),
        (r"yes\no, in C:\new", r"yes\\no, in C:\\new"),
    ],
)
def test_markdown_in_a_cell_is_markdown_and_other_stars_are_text(cell, markup):
    assert text_of(cell) == markup
    assert read(f'Name,Text\nA,"{cell}"\n')[0][0].text == markup


def test_a_link_in_a_cell_leads_to_its_row():
    assert "[[paralyzed|Paralyzed]]" in text_of("Save or [[Paralyzed]]")


def test_a_workbook_keeps_the_bold_and_italic_words_of_a_cell():
    runs = CellRichText("Deals ", TextBlock(InlineFont(b=True), "8d6"), ".\n• ", TextBlock(InlineFont(i=True), "Burns"))
    rules, _ = read(saved(xlsx(S=[["Name", "Text"], ["Fireball", runs]])), "t.xlsx")
    assert rules[0].text == "Deals **8d6**.\n\n- *Burns*"


def test_so_does_an_open_document():
    book, table, bold = OpenDocumentSpreadsheet(), Table(name="S"), Style(name="B", family="text")
    bold.addElement(TextProperties(fontweight="bold"))
    book.automaticstyles.addElement(bold)
    styled = P(text="Deals ")
    styled.addElement(Span(stylename=bold, text="8d6"))
    for paragraphs in ([P(text="Name"), P(text="Text")], [P(text="Fireball"), styled]):
        table.addElement(row := TableRow())
        for paragraph in paragraphs:
            row.addElement(cell := TableCell())
            cell.addElement(paragraph)
    book.spreadsheet.addElement(table)
    assert read(saved(book), "t.ods")[0][0].text == "Deals **8d6**"


@pytest.mark.parametrize(
    ("number", "value", "shown"), [(44, 12.5, "$12.50"), (47, 0.01, "14:24.0"), (31, 45294, "2024-01-03")]
)
def test_formats_that_a_workbook_names_by_number_read_as_shown(number, value, shown):
    book = xlsx(S=[["Name", "Text", "Value"], ["A", "Thing.", value]])
    book["S"]["C2"].number_format = "0.0"
    book["S"]["C2"]._style.numFmtId = number
    assert read(saved(book), "t.xlsx")[0][0].facts == (("Value", shown),)


@pytest.mark.parametrize(
    "headings",
    [
        "Name,Damage,,Text\n,Normal,Crit,",
        ",Damage,,\nName,Normal,Crit,Text",
        "Weapons\nName,Damage,Damage,Text\nName,Normal,Crit,Text",
    ],
)
def test_two_rows_of_headings_are_one(headings):
    (axe,), source = read(f"{headings}\nAxe,1d6,2d6,It chops.\n")
    assert (axe.name, axe.text) == ("Axe", "It chops.")
    assert axe.facts == (("Normal (Damage)", "1d6"), ("Crit (Damage)", "2d6"))
    assert not [problem for problem in source.report.problems() if problem.severity == "warning"]


def test_a_numbered_upper_heading_makes_a_pair():
    (wolf,), _ = read(",,Feat 1,,Feat 2,\nName,Text,Name,Text,Name,Text\nWolf,Grey.,Bite,It bites.,Howl,It howls.\n")
    assert (wolf.text, wolf.sections) == ("Grey.", (("Bite", "It bites."), ("Howl", "It howls.")))


def test_the_cards_own_name_and_text_are_no_pair():
    (axe,), _ = read("Card Name,Card Text,Cost\nAxe,It chops.,5 gp\n")
    assert (axe.name, axe.text) == ("Axe", "It chops.")


def test_a_column_headed_1st_is_not_the_storytellers():
    (wizard,), _ = read("Name,1st,2nd\nWizard,4,3\n")
    assert (wizard.facts, wizard.gm) == ((("1st", "4"), ("2nd", "3")), "")


def test_columns_under_the_game_masters_heading_stay_secret():
    (mayor,), _ = read("Name,Text,GM only,\n,,Motive,Type\nMayor,Kind.,Greed,Vampire\n")
    assert (mayor.text, mayor.facts, mayor.kind) == ("Kind.", (), "")
    assert "Greed" in mayor.gm and "Vampire" in mayor.gm


def test_merged_cells_hold_for_all_that_they_cover():
    rows = [["Name", "Damage", None, "Cost"], [None, "Normal", "Crit"], ["Blades"], ["Axe", "1d6", None, "5 gp"]]
    book = xlsx(S=[*rows, ["Spoilers"], ["Doom", "1d8", "2d8", "9 gp"]])
    for cells in ("A1:A2", "B1:C1", "D1:D2", "A3:D3", "B4:C4", "A5:D5"):
        book["S"].merge_cells(cells)
    axe, doom = read(saved(book), "t.xlsx")[0]
    assert axe.facts == (("Normal (Damage)", "1d6"), ("Crit (Damage)", "1d6"), ("Cost", "5 gp"))
    assert (axe.subtitle, axe.secret, doom.secret) == ("Blades", False, True)


@pytest.mark.parametrize(("name", "heading"), [("t.csv", "Spell"), ("t.csv", "spell_name"), ("my-spells.csv", "Name")])
def test_a_sheet_of_spells_gives_spells_whatever_their_type(name, heading):
    (light,), _ = read(f"{heading},Type,Text\nLight,Evocation,It glows.\n", name)
    assert (light.kind, light.subtitle) == ("spell", "Evocation")


def test_a_workbook_of_spells_may_have_a_sheet_for_each_level():
    rows = [["Name", "Text"], ["Light", "It glows."]]
    rules, _ = read(saved(xlsx(**{"Level 1": rows, "Conditions": rows})), "spells.xlsx")
    assert [(rule.kind, rule.subtitle) for rule in rules] == [("spell", "Level 1"), ("condition", "")]


def test_columns_of_ticks_make_one_figure():
    (light, _), _ = read("Name,Text,Bard,Druid,Ritual\nLight,It glows.,Bard,FALSE,x\nVine,It grows.,,TRUE,\n")
    assert light.facts == (("Tags", "Bard, Ritual"),)


def test_a_cell_that_starts_with_its_heading_does_not_print_it_twice():
    more = "The light reaches ten feet further for each level."
    (light,), source = read(f"Name,Text,At Higher Levels\nLight,It glows.,At Higher Levels. {more}\n")
    assert (light.sections, source.report.problems()) == ((("At Higher Levels", more),), [])


def test_a_cantrip_under_type_is_still_a_spell():
    (light,), _ = read("Name,Type,Text\nLight,Evocation cantrip,It glows.\n", "spells.csv")
    assert (light.kind, light.subtitle) == ("spell", "Evocation cantrip")


def test_a_number_of_creatures_is_no_identifier():
    (met,), _ = read("d2,Creature,No.\n1,Boar,1d4\n2,Troll,1\n")
    assert [row.facts for row in met.table.rows] == [(("No.", "1d4"),), (("No.", "1"),)]


def test_a_roll_tables_two_rows_of_headings_read_alike_in_a_workbook_and_in_markdown():
    rows = [["d2", "Day", "", "Night", "", "Loot"], ["", "Creature", "HP", "Creature", "HP", ""]]
    rows += [["1", "Boar", "9", "Owl", "2", "5"], ["2", "Nothing", "", "", "", ""]]
    book = xlsx(S=rows)
    book["S"].merge_cells("B4:F4")
    lines = [f"|{'|'.join(row)}|" for row in (rows[0], "-" * 6, *rows[1:])]
    for content, name in ((saved(book), "t.xlsx"), ("\n".join(lines), "t.md")):
        table = read(content, name)[0][0].table
        headings = [heading.words for heading in table.headings]
        assert headings == ["Creature (Day)", "HP (Day)", "Creature (Night)", "HP (Night)", "Loot"]
        assert table.rows[1].facts == ()
