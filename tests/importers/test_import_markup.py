"""Markup keeps its meaning, or is reported at its line."""

import json
from pathlib import Path

import pytest

from cards.importers.choices import ImportChoices
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from cards.importers.text.markup import lowered, raised
from cards.style.fonts.families import house_family
from cards.style.fonts.font_file import open_font
from tests.importers.importing import SHARED, Result, imported, needs_shared, zipped

WORD = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
WORD += " " + WORD.replace("xmlns", "xmlns:w")
MATHS = 'xmlns="http://schemas.openxmlformats.org/officeDocument/2006/math"'


def read(name, content):
    """Return a file's source, and its rules by name."""
    source = ImportSource(Path(name), content if isinstance(content, bytes) else content.encode(), ImportChoices())
    return source, {rule.name: rule for rule in read_draft(source).rules}


def text_of(name, content):
    source, rules = read(name, content)
    (rule,) = rules.values()
    return rule.text, warnings_of(source)


def warnings_of(source):
    return [(each.place.line, each.message) for each in source.report.problems() if each.severity == "warning"]


def rows_of(rule):
    return rule.table.roll, [row.text for row in rule.table.rows]


def run(words, settings=""):
    return f"<r><rPr>{settings}</rPr><t>{words}</t></r>"


def paragraph(*runs, style="", numbered=""):
    settings = f'<pStyle w:val="{style}"/>' if style else ""
    settings += f'<numPr><ilvl w:val="0"/><numId w:val="{numbered}"/></numPr>' if numbered else ""
    return f"<p><pPr>{settings}</pPr>{''.join(each if '<' in each else run(each) for each in runs)}</p>"


def document(*body, start=1):
    level = f'<lvl w:ilvl="0"><start w:val="{start}"/><numFmt w:val="decimal"/><lvlText w:val="%1."/></lvl>'
    again = '<lvlOverride w:ilvl="0"><startOverride w:val="1"/></lvlOverride>'
    lists = "".join(f'<num w:numId="{id}"><abstractNumId w:val="0"/>{own}</num>' for id, own in [(1, ""), (2, again)])
    styles = '<style w:type="character" w:styleId="Up"><rPr><vertAlign w:val="superscript"/></rPr></style>'
    pattern = f'<abstractNum w:abstractNumId="0">{level}</abstractNum>'
    content = paragraph("Trap", style="Heading1") + "".join(body)
    return zipped(
        {
            "word/document.xml": f"<document {WORD}><body>{content}</body></document>",
            "word/styles.xml": f"<styles {WORD}>{styles}</styles>",
            "word/numbering.xml": f"<numbering {WORD}>{pattern}{lists}</numbering>",
        }
    )


def word_table(*rows):
    return "<tbl>" + "".join(f"<tr>{''.join(f'<tc>{cell}</tc>' for cell in row)}</tr>" for row in rows) + "</tbl>"


def five_e(*entries, group="variantrule", **keys):
    return json.dumps({"_meta": {}, group: [{"name": "Trap", "source": "X", "entries": entries, **keys}]})


def foundry(html):
    return json.dumps({"_id": "a", "name": "Trap", "type": "loot", "system": {"description": {"value": html}}})


IN_HTML = "DC 14<sup>1</sup> or H<sub>2</sub>O"
LOW = run("2", '<position w:val="-2"/><sz w:val="14"/>')


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.html", f"<h1>Trap</h1>{IN_HTML}"),
        ("t.html", "<style>.c{vertical-align:super}</style><h1>Trap</h1>DC 14<span class=c>1</span> or H₂O"),
        ("t.md", "# Trap\nDC 14^1^ or H~2~O"),
        ("t.md", "# Trap\nDC 14^1^ or H^^2^^O\n\\page"),
        ("t.wiki", "== Trap ==\nDC 14{{sup|1}} or H<sub>2</sub>O"),
        ("t.txt", f"====== Trap ======\n{IN_HTML}"),
        ("t.json", five_e("DC 14{@sup 1} or H{@sub 2}O")),
        ("t.json", foundry("<p>@UUID[Item.aaaaaaaaaaaaaaaa]{DC 14<sup>1</sup>} or H<sub>2</sub>O</p>")),
        ("t.docx", document(paragraph("DC 14", run("1", '<rStyle w:val="Up"/>'), " or H", LOW, "O"))),
    ],
    ids=["html", "css", "markdown", "brew", "mediawiki", "dokuwiki", "5etools", "foundry", "docx"],
)
def test_a_footnote_mark_never_becomes_a_digit_of_the_figure_before_it(name, content):
    assert text_of(name, content) == ("DC 14¹ or H₂O", [])


@pytest.mark.parametrize(
    ("before", "mark", "printed"),
    [("10", "-45", "⁻⁴⁵"), ("2", "nd", "nd"), ("14", "b", "(b)"), ("Web", "XGE", " (XGE)"), ("5", "†", "†")],
)
def test_raised_letters_go_in_brackets_unless_they_end_an_ordinal(before, mark, printed):
    assert raised(mark, before) == printed


def test_the_house_font_prints_every_raised_and_lowered_character():
    small = raised("0123456789+-=()nx") + lowered("0123456789+-=()")
    assert not set(small) & set("0123456789+-=()nx")
    assert all(open_font(style).glyph(character) for style in house_family() for character in small)


def test_carets_tildes_and_dollars_in_a_note_stay_as_typed():
    typed = "2^3+2^4 on 1~3, 4~6 at 10:30:45 in $[a,b]$"
    assert text_of("t.md", f"# Trap\n{typed}")[0] == typed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Roll :df_d20: and 2:df_d6:. On a {{df,df-d6-6}} win.", "Roll d20 and 2d6. On a 6 win."),
        ('On <i class="fas fa-dice-five"></i><i class="fa-solid fa-dice-six"></i>win.', "On 5 6 win."),
        ("Pay 3 ![gold](g.png) and roll ![](dice/d8.png).", "Pay 3 gold and roll d8."),
        ('Strike<span class="action-glyph">2</span>or `pf2:r`.', "Strike 2 actions or reaction."),
        ('Take <a class="inline-roll"><i class="fas fa-dice-d20"></i> 1d6</a>.', "Take 1d6."),
    ],
)
def test_an_icon_in_a_sentence_becomes_its_words(typed, printed):
    assert text_of("t.md", f"# Trap\n{typed}") == (printed, [])


def test_an_icon_with_no_words_is_reported_at_its_line():
    text, [(line, message)] = text_of("t.md", "# Trap\nIt snaps\nfor :fas_fire: harm.")
    assert (text, line, '"fas_fire" is left out' in message) == ("It snaps for harm.", 3, True)


def test_a_picture_beside_the_text_is_no_word_of_it():
    assert text_of("t.md", "# Trap\n![A pit](pit.png) It is deep.")[0] == "It is deep."


def test_a_secret_icon_stays_secret():
    _, rules = read(
        "t.html", '<h1>Trap</h1>It <img class=secret alt=zqx src=a.png> bites <i class="secret df d4"></i>.'
    )
    assert (rules["Trap"].text, rules["Trap"].gm) == ("It bites .", "d4")


def test_a_brews_variables_are_filled_in_and_its_sums_worked_out():
    brew = "```metadata  \ntitle: Pits\n```  \n[max hp]: 59\n\n# Trap\n"
    brew += "$[max hp / 2], $[floor(max hp / 2)], $[signed(late - 1)], $[n](1), $[n]($[n + 1]), $[n]"
    assert text_of("t.md", f"{brew}\n\n[late]: 3") == ("29.5, 29, +2, 1, 2, 2", [])


@pytest.mark.parametrize("use", ["missing", "circle", "one / 0", "1d6 + one"])
def test_a_variable_with_no_value_is_reported_at_its_line(use):
    text, warnings = text_of("t.md", f"[circle]: $[circle]\n[one]: 1\n\n# Trap\n$[one] and $[{use}]")
    assert (text, [line for line, _ in warnings]) == (f"1 and ({use})", [5])


def test_a_brews_row_may_go_on_in_the_next_line():
    brew = "# Trap\n> | d4 | Find |\n> |:-20%-:|---|\n> | 1-2 | A coil |\n> | ^| of rope ^|\n> | 3-4 | 9 ft^2^|"
    rule = read("t.md", brew)[1]["Trap"]
    assert rows_of(rule) == ("d4", ["A coil of rope", "9 ft²"])
    assert [row.place.line for row in rule.table.rows] == [4, 6]


def merged(words, setting=""):
    return f"<tcPr>{setting}</tcPr>{paragraph(run(words, '<b/>'))}"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.md", "# Trap\n| Lamp | Light ||\n| ^| Bright | Dim |\n|-|-|-|\n| Horn | 6 | 12 |"),
        ("t.txt", "====== Trap ======\n^ Lamp ^ Light ^^\n^ ::: ^ Bright ^ Dim ^\n| Horn | 6 | 12 |"),
        ("t.wiki", "== Trap ==\n{|\n! rowspan=2|Lamp !! colspan=2|Light\n|-\n! Bright !! Dim\n|-\n|Horn||6||12\n|}"),
        (
            "t.docx",
            document(
                word_table(
                    [merged("Lamp", '<vMerge w:val="restart"/>'), merged("Light", '<gridSpan w:val="2"/>')],
                    [merged("", "<vMerge/>"), merged("Bright"), merged("Dim")],
                    map(paragraph, ["Horn", "6", "12"]),
                )
            ),
        ),
    ],
    ids=["brew", "dokuwiki", "mediawiki", "docx"],
)
def test_a_heading_over_two_columns_belongs_to_both(name, content):
    heading, _, row = text_of(name, content)[0].replace("*", "").split("\n")
    assert (heading, row) == ("| Lamp | Bright (Light) | Dim (Light) |", "| Horn | 6 | 12 |")


FINDS = ["Rope", "Ring", "Map", "Key", "Cup", "Pin", "Hat"]


@pytest.mark.parametrize(("die", "start", "finds"), [("d4", 1, FINDS[:4]), ("2d4", 2, FINDS)])
def test_words_own_numbering_gives_the_rolls_of_a_table_or_a_list(die, start, finds):
    rows = ([paragraph(numbered=1), paragraph(find)] for find in finds)
    table = document(word_table([paragraph(die), paragraph("Find")], *rows), start=start)
    listed = document(paragraph(f"Roll {die}:"), *(paragraph(find, numbered=1) for find in finds), start=start)
    assert [rows_of(read("t.docx", each)[1]["Trap"]) for each in (table, listed)] == [(die, finds)] * 2


def test_a_word_list_counts_on_after_a_remark_unless_it_starts_again():
    body = [paragraph("Look", numbered=1), paragraph("Then:"), paragraph("Leap", numbered=1), paragraph("Or:")]
    text, _ = text_of("t.docx", document(*body, paragraph("Run", numbered=2)))
    assert text == "1. Look\n\nThen:\n\n2. Leap\n\nOr:\n\n1. Run"


def test_each_word_paragraph_is_recorded_at_the_place_of_its_rule():
    table = word_table(map(paragraph, ["d2", "Find"]), map(paragraph, ["1", "Rope"]), map(paragraph, ["2", "Ring"]))
    source, rules = read("t.docx", document(paragraph(), paragraph("Deep.", run("zqx", "<vanish/>")), table))
    assert list(source.extracted.values()) == ["Trap", "Deep.zqx", "d2", "Find", "1", "Rope", "2", "Ring"]
    places = [rules["Trap"].place, *(row.place for row in rules["Trap"].table.rows)]
    assert [source.extracted[place] for place in places] == ["Trap", "1", "2"]
    assert (rules["Trap"].text, "zqx" in source.report.omitted) == ("Deep.", True)


def test_a_simple_word_equation_is_written_out_and_another_is_reported():
    half = f"<oMath {MATHS}><f><num><r><t>level+1</t></r></num><den><r><t>2</t></r></den></f></oMath>"
    root = f"<oMath {MATHS}><rad><e><r><t>2</t></r></e></rad></oMath>"
    text, warnings = text_of("t.docx", document(paragraph("Take ", half), paragraph("or", root)))
    assert (text, [line for line, _ in warnings]) == ("Take (level+1)/2\n\nor", [3])


@pytest.mark.parametrize(
    ("entry", "printed"),
    [
        ("{@dice d20+#$prompt_number:title=Enter a Modifier$#}", "d20+(Modifier)"),
        ("{@atk mw,rw} {@actSaveFail 2} {@ability str 20}", "Melee or Ranged Weapon Attack: Second Failure: 20 (+5)"),
        ("{@unit 1|egg|eggs}, {@footnote word|tip}, {@coinflip}", "egg, word (tip), flip a coin"),
        ({"type": "dice", "toRoll": [{"number": 1, "faces": 4, "modifier": 2}]}, "1d4+2"),
        (
            {"type": "attack", "attackType": "MW", "attackEntries": ["{@hit 4} to hit."], "hitEntries": ["5."]},
            "Melee Weapon Attack: +4 to hit. Hit: 5.",
        ),
        (
            {"type": "abilityDc", "name": "Ki", "attributes": ["wis"]},
            "**Ki save DC** = 8 + your proficiency bonus + your Wisdom modifier",
        ),
    ],
)
def test_what_5etools_writes_out_from_parts_is_printed(entry, printed):
    assert text_of("t.json", five_e(entry)) == (printed, [])


def test_a_5etools_monster_is_a_creature_card():
    figures = {"size": ["M"], "type": "fey", "alignment": ["C", "E"], "ac": [{"ac": 17, "from": ["hide"]}], "str": 18}
    figures |= {"hp": {"average": 9, "formula": "2d8"}, "speed": {"walk": 30, "swim": 20}}
    figures |= {"resist": ["cold", {"resist": ["fire", "acid"], "note": "in water"}]}
    casting = {"name": "Magic", "headerEntries": ["She casts:"], "daily": {"2e": ["{@spell fly}", "light"]}}
    source, rules = read("t.json", five_e(group="monster", spellcasting=[casting], **figures))
    rule = rules["Trap"]
    assert (rule.kind, rule.layout, rule.subtitle) == ("creature", "creature", "Medium fey, chaotic evil")
    values = ["17", "9 (2d8)", "30 ft., swim 20 ft.", "18"]
    assert rule.text == "**Armor:** hide. **Resistances:** cold; fire, acid in water."
    assert ([value for _, value in rule.facts], warnings_of(source)) == (values, [])
    assert rule.sections[0][1].startswith("**Magic.** She casts:\n\n*2/day each:* ")


def test_a_5etools_spell_has_its_school_and_its_figures_in_words():
    figures = {
        "level": 3,
        "school": "V",
        "time": [{"number": 1, "unit": "bonus"}],
        "components": {"v": True, "m": "ash"},
    }
    figures["range"] = {"type": "cone", "distance": {"type": "feet", "amount": 15}}
    figures["duration"] = [{"type": "timed", "duration": {"type": "minute", "amount": 10}, "concentration": True}]
    rule = read("t.json", five_e("Boom.", group="spell", **figures))[1]["Trap"]
    values = ["1 bonus action", "Self (15-foot cone)", "V, M (ash)", "Concentration, up to 10 minutes"]
    assert (rule.kind, rule.subtitle, [value for _, value in rule.facts]) == ("spell", "Level 3 evocation", values)


def test_a_brews_stat_block_is_a_creature_card():
    lines = [
        "## Crab",
        "*Small beast*",
        "___",
        "- **Armor Class** 12",
        "- **Hit Points** 5",
        "- **Speed** 20 ft.",
        "___",
    ]
    lines += ["|STR|DEX|CON|INT|WIS|CHA|", "|-|-|-|-|-|-|", "|6|12|16|1|8|2|", "___", "- **Senses** darkvision", "___"]
    rule = read("t.md", "___\n" + "".join(f"> {line}\n" for line in [*lines, "***Shell.*** It hides."]))[1]["Crab"]
    assert (rule.kind, rule.layout, rule.text) == ("creature", "creature", "***Shell.*** It hides.")
    assert (len(rule.facts), rule.facts[3], rule.facts[-1]) == (10, ("STR", "6"), ("Senses", "darkvision"))


def test_what_foundry_reads_from_a_character_is_named():
    html = "<p>[[/r 1d20 + @abilities.str.mod]], [[/save dex dc=@attributes.spelldc]]</p>"
    assert text_of("t.json", foundry(html))[0] == "1d20 + Strength modifier, DC (spell save DC) Dexterity"


def test_links_above_the_first_heading_make_no_card(tmp_path):
    note = "> <!--a-->[Home](home.md) > [Rules](/rules)\n\n# Wet\n- Alias: [Damp](/damp)\n\nYou drip.\n"
    assert imported(tmp_path, "t.md", note).rules == {"Wet": {"facts": {"Alias": "Damp"}, "text": "You drip."}}


@needs_shared
def test_a_french_page_with_comments_in_its_lines_gives_sixteen_rules():
    result = Result(SHARED / "real/wild-2/markdown/conditions_hd.md")
    assert (len(result.rules), "](" in result.yaml, result.warnings) == (16, False, [])
