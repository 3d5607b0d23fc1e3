"""Spreadsheets: CSV, TSV, xlsx and ods."""

import io
from datetime import date, datetime, time

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

from cards.base.problems import RulesError, UsageError
from cards.importers.tables.number_formats import format_number
from tests.importers.importing import imported, png, zipped

WEATHER = ("d6", {"1-3": "Fog", "4-5": "Rain", "6": "Storm"})
CARDS = "Name,Text,Cost,Copies\nDazed,Lose your action.,2,3\nBetäubt,Würfle neu.,1,1\n"


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_each_row_is_a_card_and_other_columns_are_key_figures(tmp_path):
    assert imported(tmp_path, "cards.csv", CARDS.replace("Dazed", "Daze")).yaml == (
        "title: Cards\nrules:\n"
        "  Daze:\n    copies: 3\n    facts:\n      Cost: 2\n    text: Lose your action.\n\n"
        "  Betäubt:\n    facts:\n      Cost: 1\n    text: Würfle neu.\n"
    )


@pytest.mark.parametrize(
    "content",
    [
        CARDS.encode("utf-8-sig"),
        CARDS.encode("utf-16"),
        CARDS.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CARDS.replace(",", "\t"),
        CARDS.replace(",", ", "),
        CARDS.replace(" ", "\u00a0"),
        CARDS.replace("\n", ",\n,,,,\n"),
        CARDS.replace("Name,Text,Cost,Copies", "NAME ,text ,COST,copies"),
        "sep=;\n" + CARDS.replace(",", ";"),
        "Cards,,,\n,,,\n" + CARDS,
        "Exported by,the club\nOn,Monday\n\n" + CARDS,
        "Exported today\n" + CARDS,
        ",,Numbers\n" + CARDS,
        "Card,Card,Numbers,Numbers\n" + CARDS,
        f"```csv\n{CARDS}```\n",
    ],
)
@pytest.mark.parametrize("name", ["cards.csv", "cards.txt"])
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, content, name):
    assert imported(tmp_path, name, content).yaml == imported(tmp_path, "cards.csv", CARDS).yaml


@pytest.mark.parametrize(
    "content",
    [
        "d6,Result\n1-3,Fog\n4-5,Rain\n6,Storm",
        "1W6;Ergebnis\n1 – 3;Fog\n4—5;Rain\n6.0;Storm",
        "1-3 Fog\n4-5 Rain\n6 Storm",
        "01-03|Fog\n04-05|Rain\n06|Storm",
        "Result,Roll\nFog,1-3\nRain,4-5\nStorm,6",
        "Min,Max,Result\n1,3,Fog\n4,5,Rain\n6,,Storm",
        "Result,Weight\nFog,3\nRain,2\nStorm,1",
        "Range,Result\n3-Jan,Fog\n5-Apr,Rain\n6,Storm",
        "Wurf;Ergebnis\n01. Mrz;Fog\n04. Mai;Rain\n6;Storm",
        "Roll,Result\n1/3/2024,Fog\n05.04.2024,Rain\n6,Storm",
        "Roll,Result\n45294,Fog\n45387,Rain\n6,Storm",
        "d6,Result,d6,Result\n1-3,Fog,6,Storm\n4-5,Rain,,",
    ],
)
def test_a_table_is_found_however_its_rolls_are_written(tmp_path, content):
    result = imported(tmp_path, "weather.csv", content)
    assert result.tables == {"Weather": WEATHER}
    assert not result.warnings


@pytest.mark.parametrize(
    ("rolls", "die"),
    [
        ("1-50 51-00", "d100"),
        ("1-50 51-95", "d100"),
        ("2-6 7 8-12", "2d6"),
        ("3-9 10-18", "3d6"),
        ("11-36 41-66", "d66"),
        ("0-4 5-9", "d10-1"),
        ("1-5 6-9 0", "d10"),
        ("6- 7-9 10+", "2d6"),
        ("1-3 4-7", "d7"),
        ("1-9 10-66", "d066"),
    ],
)
def test_a_missing_die_is_inferred_and_the_inference_stated(tmp_path, rolls, die):
    result = imported(tmp_path, "t.csv", "Roll,Result\n" + "".join(f"{each},x\n" for each in rolls.split()))
    assert result.table[0] == die
    assert f"so {die} is inferred" in result.said


def test_a_month_and_year_was_a_range_too(tmp_path):
    rows = [["d20", "Result"], [date(2024, 10, 1), "Low"], [date(2020, 11, 1), "High"]]
    result = imported(tmp_path, "t.xlsx", saved(xlsx(Sheet1=rows)))
    assert result.table == ("d20", {"1-10": "Low", "11-20": "High"})
    assert "dates were read as ranges" in result.said


def test_tables_beside_and_under_each_other_are_all_read(tmp_path):
    sheet = "Weather,,,Loot (d4),\nd6,Result,,Roll,Item\n1-3,Fog,,1,Rope\n4-5,Rain,,2-4,Gold\n6,Storm\n"
    sheet += "\nSlips\n2-7,Trip\n8-12,Fall"
    assert imported(tmp_path, "t.csv", sheet).tables == {
        "Weather": WEATHER,
        "Slips": ("2d6", {"2-7": "Trip", "8-12": "Fall"}),
        "Loot": ("d4", {"1": "Rope", "2-4": "Gold"}),
    }


def test_several_dice_may_share_one_column_of_results(tmp_path):
    assert imported(tmp_path, "luck.csv", "Easy,Hard,Result\n1-4,-,Win\n5,1-3,Draw\n6,4-6,Lose").tables == {
        "Luck: Easy": ("d6", {"1-4": "Win", "5": "Draw", "6": "Lose"}),
        "Luck: Hard": ("d6", {"1-3": "Draw", "4-6": "Lose"}),
    }


@pytest.mark.parametrize(
    "content",
    [
        "Weapon,Range\nBow,20-60\nSling,10-30",
        "Item,Weight\nBow,2\nSling,1",
        "Name,Level\nBow,1-4\nSling,5-10",
        "ID,Name,Text\n1,Bow,Shoots.\n2,Sling,Hurls.",
        "Bow,It shoots a long way.\nSling,It hurls stones.",
    ],
)
def test_numbers_that_are_not_rolls_leave_the_rows_as_cards(tmp_path, content):
    result = imported(tmp_path, "gear.csv", content)
    assert (list(result.rules), result.tables) == (["Bow", "Sling"], {})


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
@pytest.mark.parametrize("heading", ["Weather", "Result", "Name"])
def test_a_column_of_few_words_names_each_row_whatever_the_order(tmp_path, order, heading):
    rows = [("d2", heading, "Notes"), ("1", "Fog", "You see very little."), ("2", "Rain", "Fires go out at once.")]
    result = imported(tmp_path, "t.csv", "\n".join(",".join(row[at] for at in order) for row in rows))
    assert result.table[1]["1"] == {"name": "Fog", "text": "You see very little."}


@pytest.mark.parametrize("header", [("Item", "Cost", "Size"), ("She", "He", "Clan")])
def test_a_row_of_short_results_prints_them_all_in_the_table(tmp_path, header):
    row = {"name": "Ada", "facts": {header[1]: "Bo", header[2]: "Cole"}}
    assert imported(tmp_path, "t.csv", f"d2,{','.join(header)}\n1-2,Ada,Bo,Cole").table[1] == {"1-2": row}


def test_gaps_and_overlaps_are_kept_and_reported_on_the_original_line(tmp_path):
    result = imported(tmp_path, "t.csv", "d7,Result\n1,A\n1,B\n3-6,C\n")
    assert result.table == ("d7", {"1": "A", "1-1": "B", "3-6": "C"})
    assert [problem.place.line for problem in result.warnings] == [3, 4, 4]
    for words in ("two rows for a roll of 1", "(line 2)", "no row for a roll of 2", "one too large"):
        assert words in result.said


def test_rows_past_the_die_are_reached_by_a_modifier(tmp_path):
    result = imported(tmp_path, "t.csv", "d6,Result\n1-6,Hurt\n7-9,Maimed\n10+,Dead")
    assert result.table[0] == "d6 + modifier"
    assert not result.warnings


def test_a_row_that_cannot_be_read_is_named(tmp_path):
    result = imported(tmp_path, "t.csv", "d6,Result\n1-3,Fog\n4-x,Rain\n6,Storm")
    assert 't.csv:3:1: warning: "4-x" is not a range' in result.said and '"Rain"' in result.said


def test_flags_override_the_guess(tmp_path):
    sheet = "Name,Alias,Text,Lore,N,School\nA,Amber,Short.,Long ago.,4,fire"
    columns = {"name_column": "alias", "text_column": "D", "count_column": "5", "kind_column": "School"}
    assert imported(tmp_path, "t.csv", sheet, **columns).rules == {
        "Amber": {"kind": "fire", "copies": "4", "facts": {"Name": "A", "Text": "Short."}, "text": "Long ago."}
    }
    with pytest.raises(UsageError, match=r'no column "Alais". Did you mean "Alias"'):
        imported(tmp_path, "t.csv", sheet, name_column="Alais")


def test_cards_that_share_a_name_both_print_it(tmp_path):
    rules = imported(tmp_path, "t.csv", "Name,Type,Text\nFire,spell,a\nfire,hazard,b\nFire,hazard,c").rules
    assert {key: rule.get("name") for key, rule in rules.items()} == {
        "Fire": None,
        "fire (hazard)": "fire",
        "Fire (2)": "Fire",
    }


def test_quotes_in_a_cell_stay_and_one_left_open_is_reported(tmp_path):
    result = imported(tmp_path, "t.csv", 'Name,Text\nA,"Hold!" he cries\nB,"Open\nC,x\n')
    assert result.rules["A"]["text"] == '"Hold!" he cries'
    assert "t.csv:3:1: warning: A quote" in result.said


def test_each_worksheet_is_read_with_its_numbers_as_shown(tmp_path):
    weather = [["d6", "Result"], [date(2024, 3, 1), "Fog"], [date(2024, 4, 5), "Rain"], [6, "Storm"]]
    spells = [["Name", "Bonus", "Cost", "CR", "Level", "Text"], ["Light", 0.1, 1500, 0.25, 2.0, "=A2"], ["Dark", -0.2]]
    book = xlsx(Weather=weather, Spells=spells, Empty=[])
    for cell, code in {"B2": "+0%;-0%", "B3": "+0%;-0%", "C2": '#,##0 "gp"', "D2": "# ?/?"}.items():
        book["Spells"][cell].number_format = code
    book["Spells"].merge_cells("E2:E3")
    result = imported(tmp_path, "book.dat", saved(book))
    assert (result.format, result.tables) == ("xlsx", {"Weather": WEATHER})
    assert result.rules["Light"]["facts"] == {"Bonus": "+10%", "Cost": "1,500 gp", "CR": "1/4", "Level": "2"}
    assert result.rules["Dark"] == {"kind": "spell", "facts": {"Bonus": "-20%", "Level": "2"}}
    assert "book.dat[Spells]:2:6: warning: This cell has a formula with no result" in result.said


def test_a_lone_column_is_a_table_under_a_die_and_otherwise_notes(tmp_path):
    book = xlsx(About=[["Made for our club."], ["Ask before sharing."]], Sheet2=[["Weather (d2)"], ["Fog"], ["Rain"]])
    result = imported(tmp_path, "t.xlsx", saved(book))
    assert result.tables == {"Weather": ("d2", {"1": "Fog", "2": "Rain"})}
    assert result.rules["About"] == {"copies": "0", "text": "Made for our club.\n\nAsk before sharing."}


def test_a_libreoffice_sheet_is_read_past_its_million_empty_rows(tmp_path):
    def cell(text="", **attributes):
        made = TableCell(**attributes)
        made.addElement(P(text=text))
        return made

    book, sheet = OpenDocumentSpreadsheet(), Table(name="Weather")
    for cells in (
        [cell("d6"), cell("Result"), cell(numbercolumnsrepeated=16000)],
        [cell("03 Jan", valuetype="date", datevalue="2024-01-03"), cell("Fog")],
        [cell("4-5"), cell("Rain", numberrowsspanned=2)],
        [cell("6", valuetype="float", value=6), CoveredTableCell()],
    ):
        sheet.addElement(row := TableRow())
        for each in cells:
            row.addElement(each)
    sheet.addElement(row := TableRow(numberrowsrepeated=1_048_000))
    row.addElement(cell(numbercolumnsrepeated=16000))
    book.spreadsheet.addElement(sheet)
    result = imported(tmp_path, "book.ods", saved(book))
    assert result.tables == {"Weather": ("d6", {"1-3": "Fog", "4-5": "Rain", "6": "Rain"})}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"Name,Text\n", "no rules or table rows"),
        (b"%PDF-1.7", "PDF is damaged"),
        (b"\xd0\xcf\x11\xe0\0\0", "Save it as .xlsx"),
        (b"PK\x03\x04xl/workbook.xml", "is damaged"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(tmp_path, content, words):
    with pytest.raises(RulesError, match=words):
        imported(tmp_path, "t.csv", content)


def test_a_sheet_saved_on_windows_keeps_its_letters_and_names_its_encoding(tmp_path):
    sheet = 'Unsere Flüche;;\r\n;;\r\nName;Text;Anzahl\r\nMüde;"Gähnen:\n–5 auf alles.";2\r\n'
    result = imported(tmp_path, "t.csv", sheet.encode("cp1252"))
    assert result.pack["title"] == "Unsere Flüche"
    assert result.rules == {"Müde": {"copies": "2", "text": "Gähnen:\\\n–5 auf alles."}}
    assert "note: This file is not Unicode, so it is read as Windows-1252" in result.said


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (2.5, "0", "3"),
        (-2.5, "0", "-3"),
        (1.005, "0.00", "1.01"),
        (0.125, "0%", "13%"),
        (0.125, "0.0%", "12.5%"),
        (2.25, "# ?/?", "2 1/4"),
        (3, '# ?/? "lb"', "3 lb"),
        (0.25, "?/16", "4/16"),
        (-4500, "#,##0_);[Red](#,##0)", "(4,500)"),
        (7, "[$€-407] 0.00", "€ 7.00"),
        (2.5, "0.0##", "2.5"),
        (3_400_000, '0.0,,"M"', "3.4M"),
        (250, '[>=100]0" gp";0" cp"', "250 gp"),
        (0, '+0;-0;"none"', "none"),
        (7, "000", "007"),
        (506, "0-00", "5-06"),
        (12345, "0.00E+00", "1.23E+04"),
        (2 / 3, "General", "0.666666667"),
        (90 / 86400, "m:ss", "1:30"),
        (2.25, "[h]:mm", "54:00"),
        (0.5, "h AM/PM", "12 PM"),
        (45000, "ddd d mmmm yyyy", "Wed 15 March 2023"),
        (5, ";;;", ""),
        (5, "[DBNum1]0", None),
    ],
)
def test_a_number_reads_as_the_spreadsheet_shows_it(number, code, shown):
    assert format_number(number, code, datetime(1899, 12, 30)) == shown


def test_a_number_format_that_is_not_known_names_its_cell(tmp_path):
    book = xlsx(Gear=[["Name", "Cost", "Time"], ["Rope", 5, time(0, 1, 30)]])
    book["Gear"]["B2"].number_format = "[DBNum1]0"
    book["Gear"]["C2"].number_format = "mm:ss"
    result = imported(tmp_path, "t.xlsx", saved(book))
    assert result.rules["Rope"]["facts"] == {"Cost": "5", "Time": "01:30"}
    assert 't.xlsx[Gear]:2:2: warning: The number format "[DBNum1]0"' in result.said


def test_a_format_for_text_adds_its_words(tmp_path):
    book = xlsx(Gear=[["Name", "Reach", "Cost"], ["Rope", "fifty", "free"]])
    book["Gear"]["B2"].number_format = '@" ft"'
    book["Gear"]["C2"].number_format = '0" gp"'
    assert imported(tmp_path, "t.xlsx", saved(book)).rules["Rope"]["facts"] == {"Reach": "fifty ft", "Cost": "free"}


def hidden_things_in_xlsx():
    struck = CellRichText("Deals ", TextBlock(InlineFont(strike=True), "SECRET "), "d8.")
    rows = [["Name", "Truth", "Text"], ["Axe", "SECRET", struck], ["SECRET"], ["SECRET", None, "Old."]]
    book = xlsx(Gear=[*rows, ["Bow", None, "#REF!"]], Plot=[["Name", "Text"], ["SECRET", "SECRET"]])
    sheet = book["Gear"]
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
    sheet["A4"].font = Font(strike=True)
    book["Plot"].sheet_state = "veryHidden"
    return saved(book)


def hidden_things_in_ods():
    def row(*cells, attributes=""):
        cells = (cell if cell.startswith("<") else f"<table-cell><p>{cell}</p></table-cell>" for cell in cells)
        return f"<table-row {attributes}>{''.join(cells)}</table-row>"

    styles = '<style name="h"><p display="false"/></style><style name="s"><p text-line-through-style="solid"/></style>'
    gear = [
        '<table-column/><table-column visibility="collapse"/>',
        row("Name", "Truth", "Text"),
        row(
            "Axe",
            "SECRET",
            'Deals <span style-name="s">SECRET </span>d8.',
            "<covered-table-cell><p>SECRET</p></covered-table-cell>",
        ),
        row("SECRET", attributes='visibility="filter"'),
        row('<table-cell style-name="s"><p>SECRET</p></table-cell>', "", "Old."),
        row("Bow", "", '<table-cell formula="of:=A0"><p>#REF!</p></table-cell>'),
    ]
    tables = f'<table name="Gear">{"".join(gear)}</table><table name="Plot" style-name="h">{row("SECRET")}</table>'
    return zipped({"content.xml": f"<d><styles>{styles}</styles><body><spreadsheet>{tables}</spreadsheet></body></d>"})


@pytest.mark.parametrize("workbook", [hidden_things_in_xlsx, hidden_things_in_ods])
def test_what_the_game_master_hid_or_struck_out_is_left_out_with_a_note(tmp_path, workbook):
    result = imported(tmp_path, "book", workbook())
    assert result.rules == {"Axe": {"text": "Deals d8."}, "Bow": {"text": ""}}
    for words in ('worksheet "Plot"', "hidden row", "hidden column", "Struck-out", "]:5:3: warning: This cell shows"):
        assert words in result.said


def test_a_total_row_is_no_card_and_no_row(tmp_path):
    deck = imported(tmp_path, "t.csv", "Name,Text,Qty\nTotal,It ends all.,1\nSum Up,Draw.,2\nTOTAL:,,3")
    assert list(deck.rules) == ["Total", "Sum Up"] and "t.csv:4:1: note" in deck.said
    assert imported(tmp_path, "t.csv", "Result,Weight\nFog,3\nRain,2\nStorm,1\nTotal,6").table == WEATHER


def test_rolls_that_begin_again_for_each_label_make_a_table_each(tmp_path):
    sheet = "Land,d4,Result\nHill,1-2,Goat\n,3-4,Troll\nBog,1-3,Frog\n,4,Hag"
    assert imported(tmp_path, "met.csv", sheet).tables == {
        "Met: Hill": ("d4", {"1-2": "Goat", "3-4": "Troll"}),
        "Met: Bog": ("d4", {"1-3": "Frog", "4": "Hag"}),
    }


def test_a_picture_on_a_worksheet_goes_to_the_card_of_its_row(tmp_path):
    book = xlsx(Gear=[["Name", "Text"], ["Axe", "Chops."], ["Bow", "Shoots."]])
    book["Gear"].add_image(Image(io.BytesIO(png())), "C3")
    result = imported(tmp_path, "t.xlsx", saved(book))
    assert "art" not in result.rules["Axe"]
    assert result.imported.pictures == {result.rules["Bow"]["art"]: png()}
