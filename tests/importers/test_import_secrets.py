"""What is the game master's stays so through every format, and nothing else is kept back."""

import json

import pytest

from cards.check import check
from cards.compose.edition import Edition
from cards.load.pack import load_pack
from tests.command import done, words_in
from tests.importers.importing import imported, png
from tests.importers.planted_secrets import (
    HIDDEN,
    KEPT,
    WHOLLY_SECRET,
    document,
    journal,
    leaf,
    note,
    page,
    paragraph,
    sheet,
    word_style,
)


def for_players(folder, result):
    """All that any renderer is given for them."""
    path = folder / "pack.yaml"
    path.write_text(result.yaml, "utf-8")
    loaded = load_pack(path)
    assert [str(problem) for problem in check(loaded).problems if problem.severity == "error"] == []
    return result.pack["title"] + repr(Edition(loaded.pack, gm=False).deck().entries)


@pytest.mark.parametrize("case", [*KEPT, *WHOLLY_SECRET])
def test_a_planted_secret_is_kept_for_the_game_master_and_a_note_says_so(tmp_path, case):
    result = imported(tmp_path, *(KEPT | WHOLLY_SECRET)[case])
    seen = for_players(tmp_path, result)
    assert "zqx" not in seen.lower()
    assert "Kind." in seen or case in WHOLLY_SECRET
    assert "zqx" in result.yaml
    assert "for the game master" in result.said


@pytest.mark.parametrize("case", HIDDEN)
def test_text_that_a_style_hides_is_left_out_and_a_note_says_so(tmp_path, case):
    result = imported(tmp_path, *HIDDEN[case])
    assert "zqx" not in result.yaml
    assert "Kind." in result.yaml
    assert "left out" in result.said


def test_the_printed_cards_have_no_secret_and_the_game_masters_sheet_has_them_all(tmp_path):
    rows = ["Name,Text,Keeper,Secret", "Smith,Kind.,zqxspy,no", "Zqxbat,zqxbites,,yes"]
    (tmp_path / "town.yaml").write_text(imported(tmp_path, *sheet(*rows)).yaml, "utf-8")
    done("build", tmp_path / "town.yaml", "-o", tmp_path, "--engine", "reportlab")
    texts = {path.name: words_in(path).lower() for path in (tmp_path / "town").glob("*.pdf")}
    assert [name for name, text in texts.items() if "zqx" in text] == ["reference.pdf"]
    assert all(word in texts["reference.pdf"] for word in ("zqxspy", "zqxbat", "zqxbites"))
    assert "kind." in texts["cards.pdf"]


@pytest.mark.parametrize(
    "file",
    [
        note("## Secret Door\n\nKind2.\n\n## Innkeeper\n\nKind3."),
        note("**Secret Door:** Kind2.\n\n**Hidden:** Kind3."),
        note("The Game Master (GM) rules. Ask the GM: Kind2.\n\n**Secret** doors are Kind3."),
        note("**GM note:** Hm.\n\n**Looks:** Kind2.\n\n- GM: Hm.\n- Kind3."),
        note("> [!secret]\n> Hm.\n\nKind2.\n\n<details><summary>Spoiler</summary>Hm.</details>\n\nKind3."),
        note("**Looks**\n\nKind2.\n\n**GM notes**\n\nHm.\n\n**Voice**\n\nKind3."),
        note("| Sky | Range DM |\n|-|-|\n| Kind2. | -1 |\n| Kind3. | +2 |"),
        page(
            "<p class='a b'>Kind2.</p><p class=c>Kind3.</p>", ".a{display:none} p.b{display:block} .c:after{opacity:0}"
        ),
        page("<div class=overflow-hidden>Kind2.<p class=c>Kind3.</div>", "@media (max-width: 9em) {.c{display:none}}"),
        page("<p class=a>Kind2.<p class=d-print-none>Kind3.", "@media print {.a{display:none}}"),
        page("<style media=print>p{display:none}</style><p>Kind2.<p>Kind3."),
        page(
            "<div style='background:black'><p class=a>Kind2.</p></div><div class=b><p class=a>Kind3.</p></div>",
            ".a{color:white} @media screen {.b{background:url(night.png)}}",
        ),
        note("GM rolls Kind2. Ask the gm: he knows.\n\nSee GM notes below.\n\n## SECRET DOORS\n\nKind3."),
        sheet("Name,Text,Secret,GM notes", 'A,Kind2.,X marks the spot,"Yes, he lies"', "B,Kind3.,True name is Bo,"),
        document(
            paragraph("Kind2.", "A", run='<w:vanish w:val="0"/>') + paragraph("Kind3.", "B"),
            word_style("A", run="<w:vanish/>") + word_style("B", run='<w:vanish w:val="false"/>', base="A"),
        ),
        sheet("Name,Job,Text", "Secret Door,Keeper,Kind2.", "Hidden,Referee,Kind3."),
        sheet("d4,Find", "1,Secret", "2,Keeper", "3,Kind2.", "4,Kind3."),
    ],
)
def test_ordinary_names_and_what_follows_a_secret_stay_public(tmp_path, file):
    seen = for_players(tmp_path, imported(tmp_path, *file))
    assert "Kind2." in seen
    assert "Kind3." in seen


def test_a_column_that_the_user_picks_is_public_whatever_its_heading(tmp_path):
    result = imported(tmp_path, *sheet("Keeper,Text", "Tom,Kind."), name_column="Keeper")
    assert result.rules == {"Tom": {"text": "Kind."}}


def test_a_secret_row_keeps_its_rolls_and_sends_players_to_the_game_master(tmp_path):
    result = imported(tmp_path, *KEPT["csv rolled flag"])
    assert result.table == ("d4", {"1-2": "Kind.", "3-4": {"text": "Ask the game master.", "gm": "zqx"}})


def test_a_style_sheet_that_was_saved_beside_a_page_hides_its_text(tmp_path):
    (tmp_path / "my files").mkdir()
    (tmp_path / "my files" / "a.css").write_text(".x { display: none }")
    html = '<html><link rel=stylesheet href="my%20files/a.css?2"><h1>Mayor</h1><p>Kind.</p><p class=x>zqx</p>'
    assert imported(tmp_path, "t.html", html).rules == {"Mayor": {"text": "Kind."}}


@pytest.mark.parametrize(
    "file",
    [
        sheet("Name,Text,GM map", "Smith,Kind.,map.png"),
        note("**GM only:** the map.\n\n![](map.png)"),
        note("| Name | Text | Spoiler |\n|-|-|-|\n| Well | Deep. | ![](map.png) |"),
        ("t.md", "---\ngm_map: map.png\n---\n# Smith\nKind."),
        ("t.json", json.dumps(journal("Town", leaf("Smith", "Kind."), {"name": "GM map", "src": "map.png"}))),
    ],
)
def test_the_game_masters_picture_is_on_no_public_card(tmp_path, file):
    (tmp_path / "map.png").write_bytes(png())
    assert "art:" not in imported(tmp_path, *file).yaml


def test_a_foundry_row_keeps_a_note_under_any_key_that_a_table_does(tmp_path):
    rows = [{"range": [1, 1], "text": "Kind.", "darkSecret": "zqx"}, {"range": [2, 2], "text": "Tall."}]
    result = imported(tmp_path, "t.json", json.dumps({"name": "Folk", "formula": "1d2", "results": rows}))
    assert result.table == ("d2", {"1": {"text": "Kind.", "gm": "zqx"}, "2": "Tall."})


def test_a_secret_col_keeps_its_cells_back_beside_a_cell_that_spans_rows(tmp_path):
    rows = "<tr><td rowspan=2>Mill<td>Flour<td>Zebra<tr><td>Rats<td>Zebra"
    (rule,) = imported(tmp_path, "town.html", f"<table><col><col><col class=secret>{rows}</table>").rules.values()
    assert ("Zebra" in rule["text"], rule["gm"].count("Zebra")) == (False, 2)
