"""A folder or a vault imports as one pack, with links between its notes."""

import json
from pathlib import Path

import pytest
import yaml

from cards.base import limits
from cards.base.problems import RulesError
from cards.cli import main
from cards.importers.choices import ImportChoices
from cards.importers.folder import FolderSource, read_folder
from cards.importers.packing import packed
from tests.importers.importing import Result, png


def saved(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def vault(tmp_path, files):
    return Result(saved(tmp_path / "vault", files))


def test_files_come_in_the_order_that_people_count(tmp_path):
    files = {"A/Rain.md": "Wet.", "Note 10.md": "Ten.", "note 2.md": "Two.", "gear.csv": "Name,Text\nRope,Long.\n"}
    assert list(vault(tmp_path, files).rules) == ["Rope", "Note 2", "Note 10", "Rain"]


def test_each_kind_of_link_leads_to_its_rule(tmp_path):
    links = {
        "[[Fog]]": "[[Fog]]",
        "[[fog|mist]]": "[[Fog|mist]]",
        "[[Haar]]": "[[Fog|Haar]]",
        "![[Fog]]": "[[Fog]]",
        "[[Combat#Shove]]": "[[Shove]]",
        "[push](Combat.md#Shove)": "[[Shove|push]]",
        "[*old*](../Old%20Well.md)": "*[[The Well|old]]*",
        "[[Inns/Ghoul|inn]]": "[[Ghoul (Inns)|inn]]",
        "[[Ghoul|near]]": "[[Ghoul (Roads)|near]]",
        "[[Nowhere]]": "Nowhere",
    }
    files = {
        "Roads/Start.md": ", ".join(links),
        "Weather/Fog.md": "---\naliases: [Haar]\n---\nThick.",
        "Combat.md": "## Shove\nPush.\n## Trip\nFall.",
        "Old Well.md": "# The Well\nDeep.",
        **{f"{folder}/Ghoul.md": f"Of {folder}." for folder in ("Graves", "Inns", "Roads")},
    }
    result = vault(tmp_path, files)
    assert " ".join(result.rules["Start"]["text"].split()) == ", ".join(links.values())
    assert result.rules["Ghoul"]["subtitle"] == "Graves" and not result.warnings


def test_a_row_rolls_on_a_list_in_another_note(tmp_path):
    road = "| d4 | Road |\n|--|--|\n| 1-2 | Mud |\n| 3-4 | `dice: [[Tables#^loot]]` |\n"
    result = vault(tmp_path, {"Road.md": road, "Tables.md": "## Loot\n- Rope\n- Ring\n\n^loot\n"})
    assert result.tables["Road"][1]["3-4"] == {"like": "Loot"} and not result.warnings
    assert result.tables["Loot"] == ("d2", {"1": "Rope", "2": "Ring"})


def test_a_note_about_one_thing_is_one_rule_of_its_folders_kind(tmp_path):
    files = {f"Monsters/Old/{name}.md": "## Smell\nBad.\n## Noise\nLoud.\n## Hoard\n" for name in ("Rat", "Bat", "Cat")}
    rules = vault(tmp_path, files | {"Lair of the Creature/Odo.md": "## Appearance\nShort."}).rules
    assert list(rules) == ["Odo", "Bat", "Cat", "Rat"] and "kind" not in rules["Odo"]
    assert (rules["Rat"]["kind"], rules["Rat"]["sections"]) == ("creature", {"Smell": "Bad.", "Noise": "Loud."})


def test_a_note_with_only_properties_is_a_card(tmp_path):
    rules = vault(tmp_path, {"Rope.md": "---\ntype: item\ncost: 5 gp\n---\n"}).rules
    assert rules == {"Rope": {"kind": "item", "facts": {"Cost": "5 gp"}}}


def test_no_link_gives_the_name_of_a_secret_away(tmp_path):
    links = "[[Vampire]] ![[Vampire]] [[Count]] [[Vampire#Crypt]] [that Vampire](GM%20notes/Vampire.md) [[Plot]]"
    files = {
        "Town.md": f"---\nruler: [[Vampire]]\n---\n*Home of [[Vampire]]*\n\n{links} [[Blank]] [[Secrets/Gone]]",
        "Ogre.md": "```statblock\nname: Ogre\ntraits: [{name: 'Serves [[Vampire]]', desc: '[Plot](Plot)'}]\n```",
        "Inn.md": "Ask [[Vampire|the old man]].",
        "GM notes/Vampire.md": "---\naliases: Count\n---\n# Orlok\nSleeps.\n## Crypt\nCold.",
        "02 Private/Blank.md": "",
        "Plot.md": "---\nsecret: true\n---\n## First\nA.\n## Second\nB.",
        "Clues (GM only).md": "# Boots\nMuddy.",
    }
    rules = vault(tmp_path, files).rules
    shown = {name: {**rule, "gm": ""} for name, rule in rules.items() if not rule.get("secret")}
    assert list(shown) == ["Inn", "Ogre", "Town"] and shown["Inn"]["text"] == "Ask the old man."
    assert not [name for name in ("Vampire", "Count", "Orlok", "Crypt", "Plot", "Blank", "Gone") if name in str(shown)]


def test_pictures_are_found_anywhere_inside_and_never_outside(tmp_path):
    saved(tmp_path, {"out.png": png()})
    files = {"A/Fog.md": "![[fog.png]]\nThick.", "A/Rain.md": "![](../../out.png)\nWet.", "z/deep/Fog.PNG": png()}
    result = vault(tmp_path, files)
    assert "art" in result.rules["Fog"] and "art" not in result.rules["Rain"]
    assert "not in the folder being imported" in result.said


def test_what_is_not_rules_is_passed_over_and_a_bad_file_is_named(tmp_path):
    junk = (".obsidian/app.json", ".trash/Old.md", "~$Fog.docx", "Templates/Spell.md", "output/pack/notes.md")
    files = {"Fog.md": "Thick.", "a.md": "", "b.md": "\n", "bad.json": '{\n"a": ', "New.md": "# {{title}}\nText."}
    result = vault(tmp_path, files | dict.fromkeys(junk, "Junk."))
    (broken,) = result.warnings
    (empty,) = (each for each in result.imported.problems if "empty" in each.message)
    assert list(result.rules) == ["Fog"]
    assert empty.place.file.endswith("a.md") and empty.severity == "note" and "b.md" in empty.message
    assert (Path(broken.place.file).name, broken.place.line) == ("bad.json", 2)


def test_a_symbolic_link_is_not_followed(tmp_path):
    saved(tmp_path, {"vault/Fog.md": "Thick.", "other/Diary.md": "Mine."})
    try:
        (tmp_path / "vault/in").symlink_to(tmp_path / "other")
        (tmp_path / "vault/Diary.md").symlink_to(tmp_path / "other/Diary.md")
    except OSError:
        pytest.skip("this account may not make links")
    result = Result(tmp_path / "vault")
    assert list(result.rules) == ["Fog"] and "is not followed" in result.said


@pytest.mark.parametrize(
    ("limit", "said"),
    [("FOLDER_FILES", "limit of 1 files"), ("FOLDER_BYTES", "size limit"), ("", "no file with rules")],
)
def test_a_folder_that_is_too_large_or_empty_is_refused(tmp_path, monkeypatch, limit, said):
    if limit:
        monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(RulesError, match=said):
        vault(tmp_path, {"a.md": " ", "b.md": " "})


def test_the_command_names_the_pack_after_the_folder_and_passes_it_over(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(saved(tmp_path / "rules.v1.2", {"Fog.md": "Thick."}))
    assert [main(["import", "."]), main(["import", "./", "--force"])] == [0, 0]
    assert "warning" not in capsys.readouterr().out
    assert list(yaml.safe_load(Path("rules.v1.2.yaml").read_text("utf-8"))["rules"]) == ["Fog"]


def test_files_may_be_given_as_bytes():
    files = {
        "A\\Fog.md": b"![[f.png]] See [[Rain]].",
        "b.json": json.dumps([{"name": "Rain", "text": "Wet."}]).encode(),
    }
    folder = FolderSource(Path("weather"), files | {"f.png": png()}, ImportChoices())
    result = packed(read_folder(folder), folder)
    assert (result.names, len(result.pictures)) == (("Rain", "Fog"), 1) and "[[Rain]]" in result.yaml
