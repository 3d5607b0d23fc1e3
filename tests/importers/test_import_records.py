"""Other tools' JSON and YAML: rpg-cards, plain lists, Foundry and Datasworn."""

import json

import pytest

from cards.base.problems import RulesError, UsageError
from tests.importers.importing import imported


def card(tmp_path, *contents, **keys):
    result = imported(tmp_path, "deck.json", json.dumps([{"title": "Card", "count": 1, "contents": contents, **keys}]))
    assert result.format == "rpg-cards"
    return result.rules["Card"], result.said


def foundry(tmp_path, *results, formula="1d4"):
    table = {"_id": "self", "name": "Table", "formula": formula, "results": results}
    return imported(tmp_path, "table.json", json.dumps(table))


@pytest.mark.parametrize(
    ("contents", "rule"),
    [
        (
            ["subtitle | Cantrip | Fire", "rule", "fill | 2", "text | Hot"],
            {"kind": "spell", "subtitle": "Cantrip · Fire", "text": "Hot"},
        ),
        (["property | AC | 12 | HP | 7"], {"facts": {"AC": "12", "HP": "7"}}),
        (["property | Effect | a", "property | Effect | b"], {"sections": {"Effect": "- a\n- b"}}),
        (["section | Actions", "description | Bite | <i>Hit:</i>8"], {"sections": {"Actions": "**Bite.** *Hit*:8"}}),
        (["center | a<br>b", "justify | c &amp; d", "italic | e"], {"text": "a\\\nb\n\nc & d\n\n*e*"}),
        (["bullet | a", "bullet | b", "boxes | 3 | 2 | uses"], {"text": "- a\n- b\n\n□ □ □ uses"}),
        (
            ["table_start", "table_head | A | B", "table_row | 1 | 2", "table_end"],
            {"text": "| A | B |\n| --- | --- |\n| 1 | 2 |"},
        ),
        (["dndstats | 8 | 14"], {"text": "| STR | DEX |\n| --- | --- |\n| 8 (-1) | 14 (+2) |"}),
        (["swstats | 6"], {"text": "| Agility |\n| --- |\n| d6 |"}),
        (
            ["pill | Fire | red", "p2e_trait | rare | Rare", "p2e_activity | Hit | 2 | Ow"],
            {"text": "**Fire** · **Rare**\n\n**Hit (2 actions).** Ow"},
        ),
        (["html | <ul><li>a</li></ul>", "divider", "footer | p. 3"], {"text": "- a\n\n*p. 3*"}),
    ],
)
def test_each_element_of_an_rpg_card_is_carried_over(tmp_path, contents, rule):
    assert card(tmp_path, *contents) == (rule, "")


def test_an_rpg_card_keeps_its_look_and_names_what_it_cannot(tmp_path):
    keys = {"count": "2", "color_front": "#AA0000", "icon_front": "white-book-1", "tags": ["spell"]}
    rule, said = card(tmp_path, "picture | http://a.example/b.png", "sparkle | Words", **keys)
    assert rule == {"kind": "spell", "icon": "book-open-variant", "color": "#aa0000", "copies": "2", "text": "Words"}
    assert "A picture is left out: it is on the web" in said and '"sparkle" is no element' in said


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "Dazed", "desc": ["Lose 1.10."]}, {"Name": "Prone", "Description": "Crawl."}]',
        '// ours\n{"results": [{"name": "Dazed", "text": "Lose 1.10."}, {"name": "Prone", "text": "Crawl."},]}',
        '{"name": "Dazed", "text": "Lose 1.10."}\n{"name": "Prone", "text": "Crawl."}',
        '{"name": "A", "results": [{"name": "Dazed", "text": "Lose 1.10."}, {"name": "Prone", "text": "Crawl."}]}',
        '{"Dazed": "Lose 1.10.", "Prone": "Crawl."}',
        '{"Dazed": {"text": "Lose 1.10."}, "Prone": {"text": "Crawl.\\u0000"}}',
    ],
)
def test_a_plain_json_list_is_read_in_any_wrapping(tmp_path, text):
    assert imported(tmp_path, "t.txt", text).rules == {"Dazed": {"text": "Lose 1.10."}, "Prone": {"text": "Crawl."}}


def test_other_keys_of_a_json_object_are_key_figures(tmp_path):
    text = (
        '[{"name": "Ice", "desc": "Cold.", "cost": 1.50, "ritual": false, "classes": [{"name": "Bard", "url": "/b"}]}]'
    )
    assert imported(tmp_path, "t.json", text, "conditions-json").rules["Ice"]["facts"] == {
        "Cost": "1.50",
        "Ritual": "No",
        "Classes": "Bard",
    }


def test_broken_json_and_a_wrong_format_name_say_what_to_do(tmp_path):
    with pytest.raises(RulesError, match=r"t.json:2:10: .*straight double quotes"):
        imported(tmp_path, "t.json", '[\n{"name": “Ice”}]')
    with pytest.raises(UsageError, match='Did you mean "foundry"'):
        imported(tmp_path, "t.json", "[]", "fondry")


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        ("[[/r 1d6 # wolves]] and [[2d4+1]] rats", "1d6 wolves and 2d4+1 rats"),
        ("[[/roll 2d6[fire]]]{burning}", "burning (2d6 fire)"),
        ("@UUID[Actor.abc]{an ogre} or @Item[Rope]", "an ogre or Rope"),
        ("<p><strong>Ouch. </strong>a &lt; b<br>{x} [[Dazed]]</p>", "**Ouch.** a < b\\\n\\{x\\} \\[\\[Dazed]]"),
    ],
)
def test_foundry_html_and_inline_rolls_become_our_markup(tmp_path, html, markup):
    assert foundry(tmp_path, {"range": [1, 4], "text": html}).table == ("d4", {"1-4": markup})


def test_a_secret_block_is_for_the_game_master_alone(tmp_path):
    row = {
        "range": [1, 4],
        "name": "Chest",
        "description": '<p>Locked.</p><section class="secret"><p>Mimic.</p></section>',
    }
    assert foundry(tmp_path, row).table[1] == {"1-4": {"name": "Chest", "text": "Locked.", "gm": "Mimic."}}


def test_rows_that_foundry_draws_together_on_purpose_are_no_overlap(tmp_path):
    def link(roll, table):
        return {"range": [roll, roll], "type": "document", "name": table.title(), "documentUuid": f"RollTable.{table}"}

    twice = {"range": [4, 4], "text": "Roll twice more"}
    result = foundry(
        tmp_path, link(1, "self"), link(2, "self"), link(2, "self"), link(3, "action"), link(3, "theme"), twice, twice
    )
    assert result.table[1] == {
        "1": {"reroll": "true"},
        "2": {"roll more": "2"},
        "3": "Action + Theme",
        "4": "Roll twice more",
    }
    # Two of its three outcomes roll twice more, which is its only fault.
    assert ["may never stop rolling" in warning.message for warning in result.warnings] == [True]


def test_a_die_one_too_large_is_named_as_the_cause(tmp_path):
    result = foundry(tmp_path, {"range": [1, 4], "text": "A"}, formula="1d5")
    assert result.table[0] == "d5" and "one too large" in result.said


def test_foundrys_d66_has_sixty_six_sides(tmp_path):
    assert not foundry(
        tmp_path, {"range": [1, 9], "text": "A"}, {"range": [10, 66], "text": "B"}, formula="1d66"
    ).warnings


def test_a_compendium_keeps_the_last_line_about_each_table(tmp_path):
    lines = [
        {"_id": "a", "name": "Gone", "formula": "1d1", "results": ["x"]},
        {"_id": "b", "name": "Old", "formula": "1d1", "results": ["x"]},
        {"_id": "b", "name": "New", "formula": "", "results": [{"text": "A", "weight": 3}, {"text": "B"}]},
        {"$$deleted": True, "_id": "a"},
    ]
    result = imported(tmp_path, "tables.db", "\n".join(map(json.dumps, lines)))
    assert result.tables == {"New": ("d4", {"1-3": "A", "4": "B"})}


def test_datasworn_yaml_may_have_dotted_and_repeated_anchors(tmp_path):
    text = """\
oracles:
  world:
    name: World
    contents:
      near:
        name: Life
        dice: 1d6
        rows:
          - &Row.0 { roll: { min: 1, max: 5 }, text: No }
          - { roll: null, text: Never }
          - &Row.0 { roll: { min: 6, max: 6 }, text: &Unused.1 "[Fungi](id:x)", text2: R &D.x *grows* }
      far:
        name: Life
        rows:
          - roll: { min: 1, max: 100 }
            <<: *Row.0
"""
    result = imported(tmp_path, "t.txt", text)
    fungi = {"name": "Fungi", "text": "R &D.x *grows*"}
    assert result.tables == {"Life": ("d6", {"1-5": "No", "6": fungi}), "Life (World)": ("d100", {"1-100": fungi})}
    assert 't.txt:10:13: warning: The row "Never" cannot be rolled' in result.said


def test_a_datasworn_truth_is_a_table_and_half_a_d100_is_not(tmp_path):
    truth = {
        "name": "Iron",
        "options": [{"min": 1, "max": 100, "summary": "Blades", "description": "{{table>x}}Sworn on."}],
    }
    theme = {"name": "Wild", "features": [{"roll": {"min": 1, "max": 20}, "text": "__Lair__"}]}
    text = json.dumps(
        {"datasworn_version": "0.1.0", "truths": {"iron": truth}, "site_themes": {"wild": theme}, "npcs": {"a": {}}}
    )
    result = imported(tmp_path, "t.json", text)
    assert result.tables == {"Iron": ("d100", {"1-100": {"name": "Blades", "text": "Sworn on."}})}
    assert "| 1–20 | **Lair** |" in result.rules["Wild"]["sections"]["Features"]
    assert [problem.message for problem in result.warnings] == [
        '"npcs" holds no oracles, moves or assets, and is left out.'
    ]


def test_a_5etools_list_keeps_its_bullets_and_its_tags_become_words(tmp_path):
    entries = [{"type": "list", "items": ["You are {@condition prone}.", "Take {@dice 1d6|a d6|x}."]}]
    text = json.dumps({"condition": [{"name": "Floored", "entries": entries}]})
    assert imported(tmp_path, "t.json", text).rules == {
        "Floored": {"kind": "condition", "text": "- You are prone.\n- Take a d6."}
    }


def item(tmp_path, html, data_key="system", **system):
    document = {"_id": "a", "name": "Venom", "type": "poison", data_key: {"description": {"value": html}, **system}}
    result = imported(tmp_path, "item.json", json.dumps(document))
    assert result.format == "foundry"
    return result


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("@Check[type:reflex|dc:21|basic:true]", "DC 21 basic Reflex"),
        ("@Check[will|dc:18|traits:fear]", "DC 18 Will"),
        ("@Check[flat|dc:5]", "DC 5 flat check"),
        ("@Damage[(2d6+4)[persistent,fire],1d4[acid]|options:area]", "2d6+4 persistent fire plus 1d4 acid"),
        ("@Damage[(@item.level)d6[cold]]", "(level)d6 cold"),
        ("@Template[type:cone|distance:15]", "15-foot cone"),
        ("@UUID[Compendium.game.conditions.Item.Off-Guard]", "Off-Guard"),
        ("@Compendium[game.spells.aB3dE5fG7hI9jK1l]{Light}", "Light"),
        ("[[/save ability=con dc=12 format=long]]", "DC 12 Constitution saving throw"),
        ("[[/check dex acr 15]]", "DC 15 Dexterity (Acrobatics)"),
        ("[[/damage formula=2d6 type=fire average=true]]", "2d6 fire"),
        ("&amp;Reference[prone apply=false]", "Prone"),
        ("[[lookup @name]]{the beast}", "the beast"),
        ('<span class="action-glyph">R</span>', "reaction"),
    ],
)
def test_foundrys_tags_read_as_words(tmp_path, tag, words):
    result = item(tmp_path, f"<p>See {tag}.</p>")
    assert (result.rules["Venom"]["text"], result.warnings) == (f"See {words}.", [])


@pytest.mark.parametrize("data_key", ["system", "data"])
def test_a_foundry_item_keeps_its_figures_and_every_secret_goes_to_the_game_master(tmp_path, data_key):
    html = '<p>It <span data-visibility="gm">SPAN</span>stings.</p><section class="secret"><h2>BLOCK</h2></section>'
    html += '<table><tr><td>Dose</td><td>One<div class="secret">CELL</div></td></tr></table>'
    system = {"price": {"value": 5, "denomination": "gp"}, "weight": 0, "gmdescription": {"value": "<p>FIELD</p>"}}
    rule = item(tmp_path, html, data_key, **system).rules["Venom"]
    secret = rule.pop("gm")
    assert all(word in secret for word in ("SPAN", "BLOCK", "CELL", "FIELD"))
    text = "It stings.\n\n|  |  |\n| --- | --- |\n| Dose | One |"
    assert rule == {"kind": "poison", "facts": {"Price": "5 gp"}, "text": text}


def test_a_journal_gives_a_rule_for_each_page_with_links_between_them(tmp_path):
    def page(name, html, **keys):
        return {"_id": name.ljust(16, "0"), "name": name, "type": "text", "text": {"content": html}, **keys}

    pages = [
        page("Cold", "<h1>Cold</h1><p>You get @UUID[.Numb000000000000].</p>"),
        page("Numb", "<p>No feeling.</p>"),
        page("Plot", "<p>It is a spell.</p>", ownership={"default": 0}),
        page("More", "".join(f"<h2>{name}</h2><p>Ouch.</p>" for name in ("Wet", "Lost", "Sore"))),
    ]
    journal = {"name": "Winter", "pages": pages, "ownership": {"default": 2}}
    rules = imported(tmp_path, "t.json", json.dumps({"name": "Adventure", "journal": [journal]})).rules
    assert list(rules) == ["Cold", "Numb", "Plot", "Wet", "Lost", "Sore"]
    assert (rules["Cold"]["text"], rules["Plot"]["secret"]) == ("You get [[Numb]].", "true")


def test_an_old_journal_pack_gives_a_rule_for_each_line(tmp_path):
    lines = ({"name": name, "permission": {"default": 0}, "content": "<p>Roll.</p>"} for name in ("Rest", "Travel"))
    rules = imported(tmp_path, "rules.db", "\n".join(map(json.dumps, lines))).rules
    assert rules == {"Rest": {"text": "Roll."}, "Travel": {"text": "Roll."}}


@pytest.mark.parametrize(
    ("formula", "die"),
    [("1d6x", "d6!"), ("4d6dl", "4d6dl"), ("2d20k", "2d20kh1"), ("1d6r1", "d6ro1"), ("1d6x6", "d6!")],
)
def test_foundrys_dice_keep_their_meaning(tmp_path, formula, die):
    assert foundry(tmp_path, {"range": [1, 6], "text": "A"}, formula=formula).table[0] == die


def test_a_5etools_hazard_has_its_sections_and_its_inner_table_is_rolled(tmp_path):
    rows = [[{"type": "cell", "roll": {"min": 1, "max": 3}}, "{@b Mud}"], ["4", "{@creature ghoul|MM|A ghoul}"]]
    table = {"type": "table", "caption": "Finds", "colLabels": ["{@dice d4}", "Result"], "rows": rows}
    item = {"type": "item", "name": "Fall", "entry": "{@atk mw} {@hit 4}, {@damage 2d6}."}
    escape = {"type": "entries", "name": "Escape", "entries": [{"type": "list", "items": [item]}]}
    hazard = {"name": "Pit", "source": "X", "entries": [table, escape], "trigger": ["A {@i {@dc 12}} step."]}
    book = {"_meta": {"sources": [{"full": "Pits", "authors": ["Us"]}]}, "hazard": [hazard]}
    result = imported(tmp_path, "t.json", json.dumps(book))
    assert (result.format, result.pack["title"], result.warnings) == ("5etools", "Pits", [])
    assert result.tables == {"Finds": ("d4", {"1-3": "**Mud**", "4": "A ghoul"})}
    sections = {"Escape": "- **Fall.** Melee Weapon Attack: +4, 2d6.", "Trigger": "A *DC 12* step."}
    assert result.rules["Pit"] == {"kind": "hazard", "sections": sections}


@pytest.mark.parametrize(
    "data",
    [
        [
            {
                "model": "api.condition",
                "pk": "wet",
                "fields": {"name": "Wet", "desc": "* Drip.\n* *Slip*.", "route": "c/"},
            }
        ],
        [{"model": "api_v2.conditiondescription", "fields": {"describes": "wet", "desc": "* Drip.\r\n* *Slip*."}}],
        {"count": 1, "results": [{"slug": "wet", "name": "Wet", "desc": "* Drip.\n* *Slip*.", "document__slug": "x"}]},
        {"key": "x_wet", "name": "Wet", "document": {"name": "X"}, "descriptions": [{"desc": "* Drip.\n* *Slip*."}]},
    ],
)
def test_open5es_files_and_answers_give_the_same_card(tmp_path, data):
    result = imported(tmp_path, "conditions.json", json.dumps(data))
    assert (result.format, result.rules) == ("open5e", {"Wet": {"kind": "condition", "text": "- Drip.\n- *Slip*."}})


@pytest.mark.parametrize(
    "data",
    [
        {"name": "my-module", "version": "1.0", "description": "A module.", "scripts": {"test": "run"}},
        {"_id": "x", "width": 3, "grid": {"size": 100}},
        [{"x": 1, "y": 2}, {"x": 3, "y": 4}],
        {"walls": [{"c": [1, 2], "door": 0}, {"c": [3, 4], "door": 1}]},
        {"GAME.Dazed.name": "Dazed", "GAME.Dazed.text": "You lose your action."},
        [1, 2, 3],
    ],
)
def test_json_that_is_no_list_of_named_things_is_refused_with_the_known_formats(tmp_path, data):
    with pytest.raises(RulesError, match="not a list of named things, nor a file of Foundry"):
        imported(tmp_path, "t.json", json.dumps(data))
