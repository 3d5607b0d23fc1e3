"""Stat blocks from Obsidian and Foundry become creature cards, and spells get their kind."""

import json

import pytest

from tests.importers.importing import SHARED, Result, imported, needs_shared

SCORES = {"str": 18, "dex": 12, "con": 16, "int": 7, "wis": 13, "cha": 8}
LURKER = """```statblock
layout: Basic 5e Layout
name: Weir Lurker
size: Medium
type: monstrosity
ac: 14 (shell)
hp: !!int "27"
hit_dice: 5d8 + 5
stats: [15, 13, 12, 4, 11, 5]
saves: [{dexterity: 3}]
skillsaves: [{name: "[Stealth](rules/skills.md#Stealth)", desc: "+5"}]
cr: 0.5
diet: eels
spells: [It knows a trick., At will: fog]
actions:
  - name: Drag Under
    desc: "*Melee:* +4 to hit, `dice: 1d8 + 2` damage."
    attack_bonus: 4
legendary_actions: [{name: Sink, desc: It sinks.}]
legendary_description: It acts twice.
```
"""


def public(rule):
    return json.dumps({key: value for key, value in rule.items() if key != "gm"}, ensure_ascii=False)


def words(markup):
    return " ".join(markup.replace("*", "").split())


def item(name, text="", type="feat", **system):
    return {"_id": name, "name": name, "type": type, "system": {"description": {"value": text}, **system}}


def activity(type, activation="action", cost=1, **fields):
    return {"a": {"_id": "a", "type": type, "activation": {"type": activation, "value": cost}, **fields}}


def dice(number, sides, type):
    return {"number": number, "denomination": sides, "types": [type]}


def troll(folder, *items, type="npc", effects=(), **attributes):
    usual = {"ac": {"calc": "natural", "flat": 15}, "hp": {"max": 84, "formula": "8d10 + 40"}, "movement": {"walk": 30}}
    system = {
        "abilities": {key: {"value": score, "proficient": int(key == "con")} for key, score in SCORES.items()},
        "attributes": usual | attributes,
        "details": {"cr": 5, "type": {"value": "giant"}},
        "skills": {"prc": {"value": 2, "ability": "wis"}},
        "traits": {"size": "lg", "dr": {"value": ["cold", "piercing"], "bypasses": ["mgc"]}},
        "resources": {"legres": {"max": 2}},
    }
    actor = {"_id": "t", "name": "Troll", "type": type, "system": system, "items": items, "effects": effects}
    return imported(folder, "troll.json", json.dumps(actor))


def test_a_stat_block_in_a_note_is_one_creature_card(tmp_path):
    result = imported(tmp_path, "note.md", f"Lives under the mill.\n\n{LURKER}")
    (rule,) = result.rules.values()
    assert list(result.rules) == ["Weir Lurker"] and not result.warnings
    assert (rule["kind"], rule["layout"], rule["subtitle"]) == ("creature", "creature", "Medium monstrosity")
    abilities = {"STR": "15", "DEX": "13", "CON": "12", "INT": "4", "WIS": "11", "CHA": "5"}
    assert rule["facts"] == {"Armor": "14", "Hit points": "27 (5d8 + 5)", "Challenge": "1/2", **abilities}
    assert words(rule["text"]) == "Armor: shell. Saves: Dexterity +3. Skills: Stealth +5. Diet: eels."
    assert {heading: words(text) for heading, text in rule["sections"].items()} == {
        "Spells": "It knows a trick. At will: fog",
        "Actions": "Drag Under. Melee: +4 to hit, 1d8 + 2 damage.",
        "Legendary actions": "It acts twice. Sink. It sinks.",
        "Description": "Lives under the mill.",
    }


def test_front_matter_is_a_stat_block_and_a_block_may_show_it(tmp_path):
    note = "---\nstatblock: true\nname: Imp\nac: 11\nhp: 9\n---\nSmells.\n"
    note += "```statblock\nmonster: Imp\n```\n## Lair\nMud."
    result = imported(tmp_path, "note.md", note)
    assert list(result.rules) == ["Imp"] and not result.warnings
    assert result.rules["Imp"]["facts"] == {"Armor": "11", "Hit points": "9"}
    assert result.rules["Imp"]["sections"] == {"Description": "Smells.", "Lair": "Mud."}


def test_a_note_may_hold_nothing_but_a_stat_block(tmp_path):
    assert imported(tmp_path, "note.md", LURKER).rules["Weir Lurker"]["facts"]["Armor"] == "14"


def test_a_scene_keeps_its_card_and_links_to_its_creatures(tmp_path):
    blocks = "".join(f"\n```statblock\nname: {name}\nhp: 1\n```\n" for name in ("Rat", "Bat"))
    result = imported(tmp_path, "note.md", f"# The Mill\nIt is dark.\n{blocks}")
    assert set(result.rules) == {"The Mill", "Rat", "Bat"}
    assert words(result.rules["The Mill"]["text"]) == "It is dark. [[Rat]] [[Bat]]"


@pytest.mark.parametrize(
    "secret",
    [
        "## GM only\n```statblock\nname: Wight\nhp: 45\n```",
        "> [!secret]\n> ```statblock\n> name: Wight\n> hp: 45\n> ```",
        "```statblock\nname: Wight\nhp: 45\nsecret: true\n```",
        "%%\n```statblock\nname: Wight\nhp: 45\n```\n%%",
        "```statblock\nname: Rat\nhp: 1\ngm_notes: A Wight.\ntraits: [{name: Odd, desc: It is ||a Wight||.}]\n```",
    ],
)
def test_a_secret_stat_block_stays_secret(tmp_path, secret):
    rules = imported(tmp_path, "note.md", f"# The Mill\nIt is dark.\n\n{secret}\n").rules
    shown = [name + public(rule) for name, rule in rules.items() if not rule.get("secret")]
    assert "It is dark" in str(shown) and "Wight" not in str(shown)


def test_a_stat_block_that_is_broken_or_elsewhere_is_reported_at_its_line(tmp_path):
    note = "Dark.\n\n```statblock\nmonster: Goblin\n```\n```statblock\nname: A\nactions: [b\n```\n"
    elsewhere, broken = imported(tmp_path, "note.md", note).warnings
    assert elsewhere.place.line == 3 and '"Goblin" are in the plug-in\'s bestiary' in elsewhere.message
    assert broken.place.line in (8, 9) and "This stat block is left out" in broken.message


@pytest.mark.parametrize("top", ["---\ntags: [spell/level/1]\n---", "---\ntype: Spell\n---", "#spell\n"])
def test_a_note_that_is_tagged_or_typed_as_a_spell_is_one(tmp_path, top):
    assert imported(tmp_path, "Zap.md", f"{top}\nIt zaps.").rules["Zap"]["kind"] == "spell"


def test_an_actors_figures_and_features_are_worked_out(tmp_path):
    attack = activity("attack", attack={}, damage={"parts": [dice(1, 6, "fire")]})
    claw = {"damage": {"base": dice(2, 6, "slashing")}, "range": {"reach": 10}, "activities": attack}
    save = {"save": {"ability": ["dex"], "dc": {"calculation": "con"}}, "damage": {"parts": [dice(4, 6, "cold")]}}
    breath = "[[/save long]] (DC [[lookup @save.dc.value activity=a]]) or [[/damage average]] damage."
    recharge = {"recovery": [{"period": "recharge", "formula": "5"}]}
    spends = {"targets": [{"target": "resources.legres.value"}]}
    result = troll(
        tmp_path,
        item("Claw", "[[/attack extended]]. [[/damage extended]].", "weapon", **claw),
        item("Breath", breath, activities=activity("save", **save), uses=recharge),
        item("Stomp", "Uses [[/item Claw]].", activities=activity("utility", "legendary", 2)),
        item("Tough", "The [[lookup @name lowercase]] saves.", activities=activity("utility", "", consumption=spends)),
        item("Fog", "A cloud of fog fills all of the room.", "spell", level=1),
    )
    (rule,) = result.rules.values()
    assert not result.warnings and rule["subtitle"] == "Large giant"
    figures = {"Armor": "15", "Hit points": "84 (8d10 + 40)", "Speed": "30 ft.", "Senses": "passive Perception 17"}
    assert rule["facts"].items() >= figures.items()
    assert words(rule["text"]) == (
        "Armor: natural armor. Saves: Con +6. Skills: Perception +7. "
        "Resistances: cold; piercing from attacks that are not magical. Tough (2/Day). The troll saves."
    )
    assert {heading: words(text) for heading, text in rule["sections"].items()} == {
        "Spells": "Level 1: Fog",
        "Actions": "Claw. Melee Weapon Attack: +7 to hit, reach 10 ft. Hit: 11 (2d6 + 4) slashing damage plus 3 (1d6) "
        "fire damage. Breath (Recharge 5–6). DC 14 Dexterity saving throw (DC 14) or 14 (4d6) cold damage.",
        "Legendary actions": "Stomp (Costs 2 Actions). Uses Claw.",
    }


def test_an_older_actor_gets_its_attacks_and_armour_from_its_items(tmp_path):
    spear = {
        "actionType": "mwak",
        "properties": {"thr": True, "ver": True, "fin": False},
        "range": {"value": 20, "long": 60, "units": "ft"},
        "damage": {"parts": [["1d6 + @mod", "piercing"]], "versatile": "1d8 + @mod"},
        "save": {"ability": "con", "dc": 11, "scaling": "flat"},
    }
    bow = {"actionType": "rwak", "damage": {"parts": [["1d8 + @mod", "piercing"]]}}
    (rule,) = troll(
        tmp_path,
        item("Spear", type="weapon", **spear),
        item("Bow", "Ranged Weapon Attack: +9 to hit.", "weapon", **bow),
        item("Hide", type="equipment", equipped=True, armor={"type": "medium", "value": 12, "dex": 2}),
        item("Shield", type="equipment", equipped=True, armor={"type": "shield", "value": 2}),
        ac={"calc": "default"},
    ).rules.values()
    assert rule["facts"]["Armor"] == "15"
    assert words(rule["sections"]["Actions"]) == (
        "Spear. Melee or Ranged Weapon Attack: +7 to hit, reach 5 ft. or range 20/60 ft. Hit: 7 (1d6 + 4) piercing "
        "damage, or 8 (1d8 + 4) piercing damage if used with two hands. DC 11 Constitution saving throw. "
        "Bow. Ranged Weapon Attack: +9 to hit."
    )


def test_a_figure_that_the_file_does_not_give_is_reported_and_not_guessed(tmp_path):
    odd = item("Odd", "It is odd.", "weapon", actionType="mwak", attackBonus="@moon")
    result = troll(tmp_path, odd, ac={"calc": "custom", "formula": "@moon"}, effects=[{"changes": [{"key": "x"}]}])
    assert "Armor" not in result.rules["Troll"]["facts"] and "to hit" not in result.yaml
    assert all(words in result.said for words in ('"Armor" cannot be worked out', '"Odd" cannot all', "Active effects"))


def test_an_actors_secrets_stay_with_the_game_master(tmp_path):
    (rule,) = troll(
        tmp_path,
        item("Hum", '<p>It hums.</p><section class="secret"><p>SECRET1</p></section>'),
        item("SECRET2", '<section class="secret"><p>All of it.</p></section>'),
        item("SECRET3", "A ring.", "equipment", identified=False),
        item("Wink", "It winks.", gmNotes="SECRET4"),
    ).rules.values()
    assert "SECRET" not in public(rule) and rule["gm"].count("SECRET") == 4


def test_a_characters_spells_keep_their_own_cards(tmp_path):
    spell = {"school": "evo", "level": 3, "range": {"units": "ft"}, "properties": ["vocal", "concentration"]}
    spell |= {"activation": {"type": "bonus"}, "duration": {"value": "10", "units": "minute"}}
    rules = troll(tmp_path, item("Flare", "It burns.", "spell", **spell), type="character").rules
    assert [rule["kind"] for rule in rules.values()] == ["creature", "spell"]
    assert rules["Flare"]["subtitle"] == "Level 3 evocation"
    figures = {"Casting time": "1 bonus action", "Components": "V", "Duration": "Concentration, up to 10 minutes"}
    assert rules["Flare"]["facts"] == figures


@needs_shared
def test_the_ghoul_has_the_figures_of_its_book():
    result = Result(SHARED / "real/wild-2/foundry/ghoul.yml")
    (rule,) = result.rules.values()
    actions = words(rule["sections"]["Actions"])
    assert not result.warnings and (rule["facts"]["Armor"], rule["facts"]["Hit points"]) == ("12", "22 (5d8)")
    assert "Bite. Melee Weapon Attack: +2 to hit, reach 5 ft. Hit: 9 (2d6 + 2) piercing damage." in actions
    assert "Claws. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) slashing damage." in actions


def test_a_monster_whose_attacks_are_in_secret_blocks_is_a_whole_card_for_the_game_master(tmp_path):
    club = '<section class="secret"><p><em>Attack:</em><b>+7 to hit</b>.</p></section><p>It swings.</p>'
    brave = '<section class="secret"><p>It has no fear.</p></section>'
    result = troll(tmp_path, item("Club", club, "weapon"), item("Brave", brave))
    (rule,) = result.rules.values()
    assert rule["secret"] == "true" and "gm" not in rule and "--edition gm" in result.said
    assert words(rule["sections"]["Actions"]) == "Club. Attack: +7 to hit. It swings."
    assert words(rule["text"]).endswith("Brave. It has no fear.")


def test_whole_numbers_that_a_program_wrote_with_a_point_are_whole(tmp_path):
    facts = troll(tmp_path, hp={"max": 22.0}, movement={"walk": 1.5, "fly": 0.0}).rules["Troll"]["facts"]
    assert (facts["Hit points"], facts["Speed"]) == ("22", "1.5 ft.")


def test_a_monster_of_2024_has_its_initiative_its_range_and_its_saves(tmp_path):
    burst = {"type": {"value": "natural"}, "range": {"reach": 5, "value": 120}, "activities": activity("attack")}
    save = {"save": {"ability": ["con"], "dc": {"formula": "8 + @mod + @prof"}}, "damage": {"onSave": "half"}}
    roar = "DC [[lookup @save.dc.value activity=a]], [[lookup @damage.onSave activity=a]] damage."
    features = [
        item("Burst", "[[/attack extended]].", "weapon"),
        item("Roar", roar, activities=activity("save", **save)),
    ]
    features[0]["system"] |= burst
    result = troll(tmp_path, *features, init={"bonus": "@prof * 2"})
    assert not result.warnings and "Initiative: +7." in words(result.rules["Troll"]["text"])
    assert words(result.rules["Troll"]["sections"]["Actions"]) == (
        "Burst. Melee or Ranged Weapon Attack: +7 to hit, reach 5 ft. or range 120 ft. Roar. DC 14, half damage."
    )


def test_bonuses_that_go_round_in_a_circle_are_reported(tmp_path):
    assert '"Initiative" cannot be worked out' in troll(tmp_path, init={"bonus": "@attributes.init.total"}).said


def test_a_spells_area_is_that_of_its_own_level_and_its_activities_are_no_text(tmp_path):
    area = {"template": {"type": "sphere", "size": "20 * @item.level", "units": "ft"}}
    activities = {"vhb3e3EtnitzldGM": {"_id": "vhb3e3EtnitzldGM", "name": "Cast it on a window or a door"}}
    spell = item("Fog", "It is foggy.", "spell", school="con", level=2, target=area, activities=activities)
    result = imported(tmp_path, "fog.json", json.dumps(spell))
    assert not result.warnings and "gm" not in result.rules["Fog"]
    assert result.rules["Fog"]["facts"] == {"Area": "40 ft. sphere"}


def test_a_5etools_caster_has_its_armour_first_and_its_spells_where_it_asks(tmp_path):
    mage = {"name": "Mage", "source": "X", "ac": [12, {"ac": 15, "condition": "with {@spell ward}"}]}
    mage |= {"gear": ["wand|xphb"], "legendaryActions": 2, "legendary": [{"name": "Slip", "entries": ["She moves."]}]}
    mage["spellcasting"] = [{"name": "Blink", "headerEntries": ["She blinks."], "displayAs": "bonus"}]
    result = imported(tmp_path, "mage.json", json.dumps({"_meta": {}, "monster": [mage]}))
    rule = result.rules["Mage"]
    assert (result.warnings, rule["facts"], words(rule["text"])) == (
        [],
        {"Armor": "12"},
        "Armor: 15 with ward. Gear: wand.",
    )
    sections = {heading: words(text) for heading, text in rule["sections"].items()}
    assert sections == {"Bonus actions": "Blink. She blinks.", "Legendary actions": "2 per round. Slip. She moves."}


def test_a_stat_block_of_another_layout_has_its_abilities_in_a_row_and_its_attacks_as_actions(tmp_path):
    scores = "".join(f"  - {key}: {score}\n" for key, score in SCORES.items())
    block = f"name: Rat\ntraits: [beast, small]\nattributes:\n{scores}attacks: [{{name: Bite, desc: Quick., bonus: 6}}]"
    rule = imported(tmp_path, "note.md", f"```statblock\n{block}\n```\n").rules["Rat"]
    assert (len(rule["facts"]), rule["facts"]["STR"], rule["text"]) == (6, "18", "beast, small")
    assert words(rule["sections"]["Actions"]) == "Bite. Quick. Bonus: 6"


def test_front_matter_alone_is_a_stat_block(tmp_path):
    rule = imported(tmp_path, "Imp.md", "---\nstatblock: true\nac: 11\nhp: 9\n---\nSmells.\n").rules["Imp"]
    assert (rule["facts"], rule["sections"]) == ({"Armor": "11", "Hit points": "9"}, {"Description": "Smells."})
