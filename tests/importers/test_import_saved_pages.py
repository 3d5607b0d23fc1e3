"""Notes, site pages and pasted lists come out well as people really save them."""

from pathlib import Path

import pytest

from cards.importers.choices import ImportChoices
from cards.importers.folder import FolderSource, read_folder
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from tests.importers.importing import imported, zipped


def read(name, content):
    source = ImportSource(Path(name), content if isinstance(content, bytes) else content.encode(), ImportChoices())
    return {rule.name: rule for rule in read_draft(source).rules}, source


def texts(name, content):
    return {name: rule.text for name, rule in read(name, content)[0].items()}


def test_a_vaults_note_keeps_its_name_whatever_its_first_words():
    files = {"Ring.md": b"Black iron. It is cold.", "Mira.md": b"**Goal:** get very rich.\n\n**Flaw:** drinks a lot."}
    draft = read_folder(FolderSource(Path("v"), files, ImportChoices()))
    assert [rule.name for rule in draft.rules] == ["Mira", "Ring"]


@pytest.mark.parametrize(
    "top", ["---\ntype: npc\n---\n# Holt\n", "> [!infobox]\n> # Holt\n> ### Bio\n> Old.\n\n# Holt\n"]
)
def test_a_note_about_one_person_is_one_card_with_its_text_first(top):
    assert texts("t.md", f"{top}Kind.\n\n## Rumours\nRich.\n\n## Debts\nMany.") == {"Holt": "Kind."}


def test_a_note_shows_its_public_properties_where_it_asks_for_them():
    note = "---\nlevel: 3\ngm notes: zqx\n---\n# `=this.file.name`\nLevel `=this.level` fire `$= dv.x` `=this.gm-notes`"
    rules, source = read("Blast.md", note)
    assert (rules["Blast"].text, rules["Blast"].gm) == ("Level 3 fire", "zqx")
    assert [each.place.line for each in source.report.problems() if each.severity == "warning"] == [6, 6]


def test_a_sites_styles_and_signposts_do_not_print_and_a_secret_class_holds():
    page = "# Rules\n{: .no_toc }\n- TOC\n{:toc}\n\n## Wet {#wet}\nYou drip.\n\nzqx\n{: .gm-only }\n\n[To top](#a)"
    assert texts("t.md", page) == {"Wet": "You drip."}


def test_a_chest_keeps_the_label_over_its_contents():
    assert texts("t.md", "# Chest\n**Contents:**\n- Rope") == {"Chest": "**Contents:**\n\n- Rope"}


def test_a_label_on_a_line_within_a_paragraph_starts_a_secret():
    assert texts("t.md", "# Mayor\nA kind man.\nGM notes\nHe is zqx.") == {"Mayor": "A kind man."}


def test_numbered_headings_under_a_die_are_the_rows_of_its_table():
    rules, _ = read("t.md", "# Rot\nRoll 1d4.\n### 1\nFur grows.\n### 2-3\nScales grow.\n### 4\nYou melt.")
    assert [row.text for row in rules["Rot"].table.rows] == ["Fur grows.", "Scales grow.", "You melt."]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_names_that_nothing_sets_off_title_the_rules_of_a_list(gap):
    page = f"Conditions\n\nWet{gap}You drip.\n\nOn Fire{gap}You burn."
    assert texts("t.md", page) == {"Wet": "You drip.", "On Fire": "You burn."}


def test_the_letters_of_an_index_and_a_pages_footer_are_on_no_card():
    page = "<h1>Spells</h1><h2>A</h2><h2>B</h2><h3>Bolt</h3><p>Zap.</p><footer>Made by me</footer>"
    (rule,) = read("t.html", page)[0].values()
    assert (rule.name, rule.subtitle, rule.text) == ("Bolt", "", "Zap.")


def test_text_above_a_title_that_repeats_the_files_name_makes_no_second_card(tmp_path):
    assert list(imported(tmp_path, "fog.md", "Read this.\n\n# Fog\nThick.").rules) == ["Fog"]


def test_a_pasted_spell_with_no_colons_has_its_figures_and_no_page_number():
    (rule,) = read("t.txt", "FLY\nCasting Time 1 action\nRange touch\nYou fly.\n290")[0].values()
    assert (rule.facts, rule.text) == ((("Casting Time", "1 action"), ("Range", "touch")), "You fly.")


@pytest.mark.parametrize(
    ("page", "kinds"),
    [
        ("# Powers & Conditions\n## Powers\nMany.\n### Flight\nUp.", ["", ""]),
        ("# Book\n## Spell Resistance\nSome.\n### Beating It\nRoll.\n## Spell List\n### Bolt\nZap.", ["", "", "spell"]),
        ("# Hazards & healing\n## Extreme weather\n### Frostbite\nCold.", ["hazard"]),
    ],
)
def test_a_title_gives_its_kind_only_to_rules_of_that_kind(page, kinds):
    assert [rule.kind for rule in read("t.md", page)[0].values()] == kinds


def test_the_paragraph_above_a_table_is_still_checked_for_losses():
    _, source = read("t.md", "# Loot\nSearch the body.\n\n| d2 | Find |\n|-|-|\n| 1 | Rope |\n| 2 | Ring |")
    assert "Search the body." not in source.report.omitted


def test_a_word_sublist_keeps_its_letters():
    main = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    names = f'xmlns="{main}" xmlns:w="{main}"'
    level = '<lvl w:ilvl="{}"><start w:val="1"/><numFmt w:val="{}"/><lvlText w:val="%{}."/></lvl>'
    pattern = f'<abstractNum w:abstractNumId="0">{level.format(0, "decimal", 1)}{level.format(1, "lowerLetter", 2)}'
    numbering = f'{pattern}</abstractNum><num w:numId="1"><abstractNumId w:val="0"/></num>'
    item = '<p><pPr><numPr><ilvl w:val="{}"/><numId w:val="1"/></numPr></pPr><r><t>{}</t></r></p>'
    body = item.format(0, "Look") + item.format(1, "Left") + item.format(1, "Right") + item.format(0, "Leap")
    parts = {
        "word/document.xml": f"<document {names}><body>{body}</body></document>",
        "word/numbering.xml": f"<numbering {names}>{numbering}</numbering>",
    }
    assert texts("t.docx", zipped(parts)) == {"T": "1. Look\n   - a. Left\n   - b. Right\n2. Leap"}
