"""Pages: Markdown, DokuWiki, HTML and pasted text."""

import pytest

from tests.importers.importing import imported, zipped

WEATHER = {"Weather": ("d6", {"1-3": "Fog", "4-5": "Rain", "6": "Storm"})}


@pytest.mark.parametrize(
    ("format", "page"),
    [
        ("markdown", "## Weather\n\n| d6 | Result |\n|--|--|\n| 1–3 | Fog |\n| 4-5 | Rain |\n| 6 | Storm |\n| | |"),
        ("markdown", "Table: Weather\n\n| `dice: 1d6` | Result |\n|--|--|\n|1-3|Fog|\n|4-5|Rain|\n|6|Storm|"),
        ("markdown", "# Weather\n| | |\n|-|-|\n|**d6**|**Result**|\n|1-3|Fog|\n|4-5|Rain|\n|6|Storm|"),
        ("markdown", "# Weather\n|1-3|Fog|\n|-|-|\n|4-5|Rain|\n|6|Storm|"),
        ("markdown", "# Weather\n- **1-3** Fog\n- **4-5:** Rain\n- 6 Storm"),
        ("markdown", "# Weather (D6)\n1-3 Fog\n4-5 Rain\n6 Storm"),
        ("dokuwiki", "=== Weather ===\n^ W6 ^ Result ^\n| 1-3 | [[a:b|Fog]] |\n| 4-5 | Rain |\n| 6 | Storm |"),
        ("dokuwiki", "^ Weather ^^\n^ d6 ^ Result ^\n| 1-3 | Fog |\n| 4-5 | Rain |\n| 6 | Storm |"),
        ("html", "<h1>Weather</h1><table><tr><th>d6<th>Result<tr><td>1-3<td>Fog<tr><td>4-5<td>Rain<tr><td>6<td>Storm"),
        ("text", "d6 Weather\n1-3 Fog\n4-5 Rain\n6 Storm"),
        ("text", "Weather (1D6)\n\n1 — 3: Fog\n\n4 to 5. Rain\n\n6) Storm"),
        ("csv", "Weather\nd6\tResult\n01-03\tFog\n04-05\tRain\n06\tStorm"),
        ("text", "Weather\nRoll Result\n1-3\nFog\n4-5\nRain\n6\nStorm"),
    ],
)
def test_a_dice_table_on_a_page_is_told_by_content(tmp_path, format, page):
    result = imported(tmp_path, "notes.txt", page)
    assert (result.format, result.tables, len(result.rules)) == (format, WEATHER, 1)


def test_a_spell_in_markdown_gets_its_subtitle_figures_and_sections(tmp_path):
    spell = "## {}\n*1st-level evocation*\n\n**Range:** 30 feet\n**Duration**: Instant\n\nIt {}.\n\n"
    spell += "### Higher Levels\nMore.\n"
    result = imported(tmp_path, "t.md", "# Spells\n" + spell.format("Flame", "burns") + spell.format("Ice", "bites"))
    assert (result.pack["title"], list(result.rules)) == ("Spells", ["Flame", "Ice"])
    assert result.rules["Flame"] == {
        "kind": "spell",
        "subtitle": "1st-level evocation",
        "facts": {"Range": "30 feet", "Duration": "Instant"},
        "text": "It burns.",
        "sections": {"Higher Levels": "More."},
    }


def test_a_numbered_list_is_a_table_only_under_its_die(tmp_path):
    page = "## Weather\nRoll 1d3:\n1. Fog\n2. Rain\n3. Sun\n\n## Camp\n1. Stop\n2. Eat\n3. Sleep\n"
    result = imported(tmp_path, "t.md", page)
    assert result.tables == {"Weather": ("d3", {"1": "Fog", "2": "Rain", "3": "Sun"})}
    assert result.rules["Camp"]["text"] == "1. Stop\n2. Eat\n3. Sleep"


def test_several_tables_under_one_heading_are_named_for_their_results(tmp_path):
    page = "# Monk\n|d2|Ideal|\n|-|-|\n|1-2|Peace|\n\n|d2|Flaw|\n|-|-|\n|1-2|Pride|\n"
    rules = imported(tmp_path, "t.md", page).rules
    assert {name: rule["subtitle"] for name, rule in rules.items()} == {"Ideal": "Monk", "Flaw": "Monk"}


@pytest.mark.parametrize("header", ["d6 Effect (lasts 1d10 minutes)", "d6     Sky", "Roll Result"])
def test_a_pasted_tables_header_is_no_title_though_an_empty_line_is_above_it(tmp_path, header):
    result = imported(
        tmp_path, "t.txt", f"Travel\n\nMind the sky.\n\nTable 3-1: Weather\n\n{header}\n1-3 Fog\n4-5 Rain\n6 Storm\n"
    )
    assert (result.tables, result.warnings) == (WEATHER, [])


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("t.md", "# Tired\n| Level | Effect |\n|-|-|\n| 1 | Slow |\n| 2 | Dead |\n"),
        ("t.txt", "====== Tired ======\n^Level^Effect^\n|1|Slow|\n|2|Dead|\n"),
        ("t.txt", "Tired\n\nLevel Effect\n1 Slow\n2 Dead\n"),
    ],
)
def test_a_table_of_levels_is_looked_up(tmp_path, name, page):
    result = imported(tmp_path, name, page)
    assert result.rules["Tired"] == {
        "inputs": {"Level": {"range": "1-2"}},
        "table": {"by": "Level", "rows": {"1": "Slow", "2": "Dead"}},
    }


def test_links_become_their_words_and_pictures_are_listed_by_line(tmp_path):
    page = "---\ntags: [a]\n---\n# Dazed\nSee [[a/b/Prone]], [[c|this]] or [that](x.md) {now} <name> 2*3*4.\n"
    page += "\n![a map](m.png)\n"
    result = imported(tmp_path, "t.md", page)
    assert result.rules["Dazed"]["text"] == r"See Prone, this or that \{now\} <name> 2\*3\*4."
    assert 't.md:7:1: warning: The picture "a map"' in result.said
    assert "front matter, this is left out: tags" in result.said


def test_dokuwiki_markup_becomes_ours(tmp_path):
    page = (
        "== Dazed ==\n//Very// **bad**\\\\ see http://a.example/b %%//raw//%% ((note))\n  * one\n    * two\n  - first\n"
    )
    text = imported(tmp_path, "t.txt", page).rules["Dazed"]["text"]
    assert text == "*Very* **bad**\\\nsee http://a.example/b //raw// (note)\n\n- one\n  - two\n1. first"


def test_a_wrapped_line_that_starts_with_a_number_is_no_row(tmp_path):
    result = imported(tmp_path, "t.txt", "1-3 Fog hides all past\n5 feet, and more.\n4-5 Rain.\n6 Storm.\n")
    assert result.table == ("d6", {"1-3": "Fog hides all past 5 feet, and more.", "4-5": "Rain.", "6": "Storm."})


def test_a_forum_post_of_tables_without_rolls(tmp_path):
    post = "Dungeons\n\nd4 It holds...\nA lich.\n2 ogres.\nA demon.\nRats.\n\nd4 It lies...\nUnder a hill.\nAt sea.\n"
    result = imported(tmp_path, "t.txt", post)
    assert result.pack["title"] == "Dungeons"
    assert result.tables == {
        "It holds...": ("d4", {"1": "A lich.", "2": "2 ogres.", "3": "A demon.", "4": "Rats."}),
        "It lies...": ("d4", {"1-2": "Under a hill.", "3-4": "At sea."}),
    }


@pytest.mark.parametrize(
    "page",
    [
        "Dazed: You lose your action.\nProne: You crawl, slowly.\n",
        "Dazed\nYou lose your action.\n\nProne\n\nYou crawl, slowly.\n",
    ],
)
def test_pasted_rules_become_cards(tmp_path, page):
    rules = imported(tmp_path, "t.txt", page).rules
    assert rules == {"Dazed": {"text": "You lose your action."}, "Prone": {"text": "You crawl, slowly."}}


TWO_RULES = {"Dazed": {"text": "You lose your action."}, "Prone": {"text": "You crawl, slowly."}}


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("t.txt", "{} ¶\n{}\n"),
        ("t.txt", "*** {} ***\n{}\n"),
        ("t.txt", "-- {} --\n{}\n"),
        ("t.txt", "{}\n======\n{}\n\n"),
        ("t.txt", "{} – {}\n"),
        ("t.html", "<p><b>{}:</b> {}</p>"),
        ("t.html", "<p><strong><em>{}.</em></strong> {}"),
        ("t.html", '<p><span style="font-weight:700">{}</span></p><p>{}</p>'),
        ("t.html", "<dl><dt>{}<dd>{}</dl>"),
        ("t.html", "<table><tr><td><h3>{}</h3><p>{}</td></tr></table>"),
        ("t.md", "- **{}**: {}\n"),
        ("t.wiki", "; {} : {}\n"),
        ("t.txt", "== {} ==\n{}\n"),
    ],
)
def test_titles_are_found_however_they_are_set(tmp_path, name, shape):
    page = "".join(shape.format(title, rule["text"]) for title, rule in TWO_RULES.items())
    assert imported(tmp_path, name, page).rules == TWO_RULES


def test_labels_within_one_rule_are_no_titles(tmp_path):
    page = "# Fever\n**Symptoms.** You sweat a lot.\n\n**Cure.** Rest for a week.\n\n**Chills.** They come at night.\n"
    assert list(imported(tmp_path, "t.md", page).rules) == ["Fever"]


def test_text_from_a_pdf_is_unwrapped_and_its_table_ends_where_prose_begins(tmp_path):
    page = """\
CONTENTS
Fright ........ 3
Rest ........ 4
FRIGHT
Source: Our house book
Roll when a well-known thing goes bump in the night, or
a ﬂame dies. The one who holds the guttering can-
dle rolls ﬁrst, and then the most well-
known hero, who is seldom the brav\u00ad
est.
d4 Result
1-2 Freeze
3 Drop what you hold, even if it is
4 feet long
4 Run
Nobody rolls twice.
REST
Sleep it off.
"""
    result = imported(tmp_path, "t.txt", page)
    assert (list(result.rules), result.warnings) == (["FRIGHT", "REST"], [])
    assert result.table == ("d4", {"1-2": "Freeze", "3": "Drop what you hold, even if it is 4 feet long", "4": "Run"})
    text = " ".join(result.rules["FRIGHT"]["text"].split())
    assert text.endswith(
        "candle rolls first, and then the most well-known hero, who is seldom the bravest. Nobody rolls twice."
    )


def test_a_source_line_and_a_contents_list_are_no_rules(tmp_path):
    page = "# Ills\n**Source: Our book**\n\n## Contents\n1. Dazed\n2. Prone\n\n"
    page += "".join(f"## {title}\n{rule['text']}\n" for title, rule in TWO_RULES.items())
    result = imported(tmp_path, "t.md", page)
    assert (result.rules, result.pack["credit"]) == (TWO_RULES, "**Source: Our book**")


def html_table(*rows):
    return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}" for cell in row.split(",")) for row in rows) + "</table>"


@pytest.mark.parametrize(
    "table",
    [
        html_table("d4,Result", "1-3,Beast" + html_table("d2,Kind", "1,Wolf", "2,Bear"), "4,Nobody"),
        html_table("d4,Result", "1-3,Beast", "1,Wolf", "2,Bear", "4,Nobody"),
    ],
)
def test_a_table_inside_a_row_is_rolled_too(tmp_path, table):
    inner = {"roll": "d2", "rows": {"1": "Wolf", "2": "Bear"}}
    result = imported(tmp_path, "t.html", f"<h1>Met</h1>{table}")
    assert result.table == ("d4", {"1-3": {"text": "Beast", "table": inner}, "4": "Nobody"})


def test_a_table_may_lie_on_its_side_or_inside_a_layout_table(tmp_path):
    sideways = html_table("1-3,4-5,6", "Fog,Rain,Storm")
    assert imported(tmp_path, "t.html", f"<h1>Weather</h1><table><tr><td>{sideways}</table>").tables == WEATHER


def test_a_grid_of_several_dice_by_level_prints_as_it_is(tmp_path):
    grid = html_table(
        "<b>Level,<b>d6,<b>Coins,<b>d6,<b>Gems", "1st,1-3,A,1-5,B", ",4-6,C,6,D", "2nd,1-2,E,1-6,F", ",3-6,G"
    )
    result = imported(tmp_path, "t.html", f"<h1>Loot</h1>{grid}")
    assert (result.tables, result.warnings) == ({}, [])
    assert "| 2nd | 1-2 | E | 1-6 | F |" in result.rules["Loot"]["text"]


@pytest.mark.parametrize(
    "brew",
    [
        "## Bog\nWet {{color:red ground}}.\n{{monster,frame\n## Hag\n**AC** :: 12\n:\n### Bite\nOuch.\n}}\n"
        "\\column\nDeep.\n{{pageNumber,auto}}\n{{footnote PART 1 | BOGS}}\n",
        "<style>\n.phb{color:red}\n</style>\n<div class='wide'>\n##Bog\nWet ground.\n</div>\n\n___\n> ## Hag\n"
        "> - **AC** 12\n> ___\n> ### Bite\n> Ouch.\n\n\\page\nDeep.\n<div class='footnote'>PART 1 | BOGS</div>\n",
    ],
)
def test_both_of_homebrewerys_syntaxes_give_the_same_rules(tmp_path, brew):
    result = imported(tmp_path, "brew.md", brew)
    assert (result.format, result.warnings) == ("homebrewery", [])
    assert result.rules == {
        "Bog": {"text": "Wet ground.\n\nDeep."},
        "Hag": {"facts": {"AC": "12"}, "sections": {"Bite": "Ouch."}},
    }


def test_obsidians_dice_roller_leads_from_table_to_table(tmp_path):
    note = """\
# Market
Go: `dice: [[Market#^stall]]`

| dice: 1d6 | Stall |
|---|---|
| 1-4 | `dice: [[Market#^fruit]]` |
| 5 | `dice: 2d6|nodice` of [[Goods/Salt|salt]] and a [[Cup\\|mug]] |
| 6 | `dice: 2d[[Market^fruit]]` | extra |
^stall

| Fruit |
|---|
| Fig |
| Plum |

^fruit
"""
    result = imported(tmp_path, "t.md", note)
    rows = {"1-4": {"like": "Fruit"}, "5": "2d6 of salt and a mug", "6": "2 × [[Fruit]] \\| extra"}
    assert result.tables == {"Stall": ("d6", rows), "Fruit": ("d2", {"1": "Fig", "2": "Plum"})}
    assert (len(result.rules), result.warnings) == (2, [])


def test_tables_that_roll_on_each_other_still_pass_the_check(tmp_path):
    table = "|d2|{0}|\n|-|-|\n|1|Stop|\n|2|`dice: [[N^{1}]]`|\n^{0}\n\n"
    assert not imported(tmp_path, "t.md", table.format("Up", "Down") + table.format("Down", "Up")).warnings


def test_a_notes_front_matter_fills_its_card_and_its_secrets_stay_secret(tmp_path):
    note = "---\ntitle: Fever\ntype: disease\nonset: 2 days\ntags: [ill]\n---\nYou ==sweat==. %%COMMENT%%\n\n"
    note += "> [!secret] Cause\n> The well.\n\n> [!tip] Rest\n> It helps.\n"
    assert imported(tmp_path, "t.md", note).rules == {
        "Fever": {
            "kind": "disease",
            "facts": {"Onset": "2 days"},
            "text": "You *sweat*.\n\n**Rest**\\\nIt helps.",
            "gm": "**Cause**\n\nThe well.",
        }
    }


def test_roll20s_weights_are_odds_and_a_hidden_table_is_secret(tmp_path):
    commands = """\
!import-table --Road-Luck --show
!import-table-item --Road-Luck --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> crows --3 --
!import-table-item --Road-Luck --[[1t[Inn]]] --1 --
!import-table-item --Inn --A bed --1 --
!import-table --Plot --hide
!import-table-item --Plot --Ambush --2 --
"""
    result = imported(tmp_path, "t.txt", commands)
    assert result.tables["Road Luck"] == ("d4", {"1-3": "1d4 crows", "4": {"like": "Inn"}})
    assert [name for name, rule in result.rules.items() if "secret" in rule] == ["Plot"]


def test_a_mediawiki_page_is_not_taken_for_dokuwikis(tmp_path):
    page = """\
== Sky ==
'''Look''' ''up'' at [[Cloud|the cloud]]s.<ref>A book</ref>
* one
** two
{| class="wikitable"
|+ Weather
! d6 !! Result
|-
| style="color:red" | 1-3 || [[Mist|Fog]]
|-
| 4-5
| {{Sky|Rain}}
|-
! 6
| Storm
|}
[[Category:Rules]]
"""
    result = imported(tmp_path, "t.txt", page)
    assert (result.format, result.tables) == ("mediawiki", WEATHER)
    assert result.rules["Sky"] == {"text": "**Look** *up* at the clouds. (A book)\n\n- one\n  - two"}
    assert 't.txt:12:1: warning: Of the template "Sky"' in result.said


def test_a_word_document_gives_its_rules_and_tables_but_not_its_hidden_text(tmp_path):
    def paragraph(text, style="", run=""):
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:rPr>{run}</w:rPr><w:t>{text}</w:t></w:r></w:p>'

    rows = [("d6", "Result"), ("1-3", "Fog"), ("4-5", "Rain"), ("6", "Storm")]
    table = "".join(f"<w:tr><w:tc>{paragraph(roll)}</w:tc><w:tc>{paragraph(text)}</w:tc></w:tr>" for roll, text in rows)
    body = (
        paragraph("Weather", "Heading1") + paragraph("Look up.", run="<w:i/>") + paragraph("SECRET", run="<w:vanish/>")
    )
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    document = f"<w:document {namespace}><w:body>{body}<w:tbl>{table}</w:tbl></w:body></w:document>"
    result = imported(tmp_path, "t.docx", zipped({"word/document.xml": document}))
    assert (result.format, result.tables, result.rules["Weather"]["text"]) == ("docx", WEATHER, "*Look up.*")
    assert "Hidden text is left out" in result.said


@pytest.mark.parametrize(
    ("declared", "saved_as", "words"),
    [
        ("windows-1250", "cp1250", "Ztrácí příští tah, člověče."),
        ("koi8-r", "koi8-r", "Теряет ход."),
        ("iso-8859-1", "cp1252", "It’s “très” bad."),
        ("windows-1250", "utf-8", "Ztrácí příští tah."),
    ],
)
def test_an_old_web_page_is_read_in_the_encoding_that_it_declares(tmp_path, declared, saved_as, words):
    html = f'<html><meta charset="{declared}"><h2>Jed</h2><p>{words}</p>'
    assert imported(tmp_path, "t.html", html.encode(saved_as)).rules == {"Jed": {"text": words}}
