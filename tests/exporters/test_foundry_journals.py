"""Every rule as a journal page in Foundry, with its cards."""

import json
import re
from html import unescape
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.command import done, run, write
from tests.exporters.foundry_model import shown
from tests.exporters.test_foundry_export import after_the_macro, exported, needs_node, page_of

PUBLIC = """
rules:
  Dazed: {kind: condition, text: You reel.}
  Żar: {copies: 0, text: "You are [[Dazed]] by [[Bog|the bog]]."}
  Bog:
    table: {roll: d2, rows: {1: Mud, 2: {name: Leeches, text: They bite.}}}
  Rest:
    track: {steps: {Fresh: {text: Fine.}, Worn: {text: Slow.}}}
"""
WITH_SECRETS = (
    PUBLIC.replace("reel.", "reel., gm: zqxnote, rulings: [zqxruling]")
    .replace("bite.", "bite., gm: zqxrow")
    .replace("Slow.", "Slow., gm: zqxstep")
    + "  Zqxking: {secret: true, kind: zqxkind, text: zqxtext}  # zqxcomment\n"
)
LINK = re.compile(r"@UUID\[([^#\]]+)\]\{([^}]+)\}")  # as Foundry finds them


def written(folder, rules, *flags):
    done("export", "foundry", write(folder / "p.yaml", rules), "--dpi", 30, "-o", folder, *flags)
    (root,) = (folder / "p").glob("foundry*")
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("[!.]*.*")}


@pytest.fixture(scope="module")
def for_players(tmp_path_factory):
    return written(tmp_path_factory.mktemp("players"), WITH_SECRETS)


@pytest.fixture(scope="module")
def for_gm(tmp_path_factory):
    return written(tmp_path_factory.mktemp("gm"), WITH_SECRETS, "--edition", "gm")


def pictures_in(files):
    return {name.removeprefix("pictures/"): data for name, data in files.items() if name.startswith("pictures/")}


def test_every_rule_has_a_page_with_its_words_and_its_cards_even_if_it_is_not_in_the_deck(for_players):
    pages = {stem: page_of(for_players, stem) for stem in ("dazed", "żar", "bog", "rest")}
    sources = {stem: re.findall(r'src="rulecards/([a-z0-9-]+\.png)"', page) for stem, page in pages.items()}
    assert [len(each) for each in sources.values()] == [1, 1, 2, 1]
    pictures = pictures_in(for_players)
    assert {name for each in sources.values() for name in each} == pictures.keys()
    assert {Image.open(BytesIO(data)).size for data in pictures.values()} == {(74, 104)}
    assert "You reel." in pages["dazed"] and "They bite." in pages["bog"]


def test_links_lead_to_the_entries_of_other_rules_and_to_a_rules_roll_table(for_players):
    ids = {name: json.loads(data)["_id"] for name, data in for_players.items() if name.endswith(".json")}
    assert all(re.fullmatch(r"[a-zA-Z0-9]{16}", each) for each in ids.values())
    assert LINK.findall(page_of(for_players, "żar")) == [
        (f"JournalEntry.{ids['journals/dazed.json']}", "Dazed"),
        (f"JournalEntry.{ids['journals/bog.json']}", "the bog"),
    ]
    assert LINK.findall(page_of(for_players, "bog")) == [(f"RollTable.{ids['bog.json']}", "Bog")]


def test_the_players_files_are_those_of_a_pack_that_never_had_secrets(for_players, tmp_path):
    assert for_players == written(tmp_path, PUBLIC)


def test_outside_its_secret_sections_the_game_masters_export_is_the_players(for_players, for_gm):
    secrets = ""
    for stem in ("dazed", "żar", "bog", "rest"):
        before, *parts = re.split(r'<section class="secret">(.*)</section>', page_of(for_gm, stem))
        assert before + "".join(parts[1:]) == page_of(for_players, stem)
        secrets += "".join(parts[:1])
    assert set(re.findall(r"zqx\w+", secrets)) == {"zqxnote", "zqxruling", "zqxrow", "zqxstep"}
    ((name, _),) = pictures_in(for_gm).items() - pictures_in(for_players).items()
    assert "zqx" not in name
    assert re.fullmatch(rf'<section class="secret">.*{name}.*zqxtext.*</section>', page_of(for_gm, "zqxking"))


def test_players_get_only_the_cards_of_rules_that_are_kept_from_their_handbook(tmp_path):
    rules = """
sheets: {foes: {for: gm, kinds: foe}}
rules:
  Wolf: {kind: foe, text: It howls., sections: {Tactics: zqxflees}, sheet only: [Tactics]}
  Zqxbear: {kind: foe, copies: 0, text: zqxsleeps}
"""
    files = exported(tmp_path, rules)
    assert "It howls." in page_of(files, "wolf") and b"zqx" not in b"".join(files.values()).lower()
    files = exported(tmp_path, rules, "gm")
    assert "zqxflees" in page_of(files, "wolf")
    assert not json.loads(files["journals/wolf.json"])["flags"]["rulecards"]["public"]


def test_what_a_user_typed_stays_text_on_a_page_and_in_the_label_of_a_link(tmp_path):
    typed = "<img src=x onerror=1> } &amp; @UUID[x]"
    rules = {"A": {"name": typed, "text": r"\[\[1d4]] <script>"}, "B": "[[A]]"}
    files = exported(tmp_path, json.dumps({"rules": rules}))
    first, second = (json.loads(data)["pages"][0]["text"]["content"] for data in list(files.values())[:2])
    assert shown(first) == "[[1d4]] <script>"
    # Version 12 reads a label as HTML once more.
    assert shown(LINK.sub(lambda link: unescape(link[2]), second)) == typed


def test_a_rule_that_fits_no_card_still_gets_its_page_and_the_command_says_so(here):
    layout = "layouts: {bare: {regions: [{show: name, at: [3, 3, 50, 10]}]}}"
    write("p.yaml", layout + "\nrules: {Lore: {layout: bare, copies: 0, text: Long ago.}}")
    assert 'No picture of "Lore"' in done("export", "foundry", "p.yaml")
    assert "Long ago." in Path("output/p/foundry/journals/lore.json").read_text("utf-8")


def test_a_pack_of_nothing_but_secrets_points_to_the_other_edition(here):
    write("p.yaml", "rules: {King: {secret: true, text: He wakes.}}")
    assert "Try --edition gm" in run("export", "foundry", "p.yaml").said


@needs_node
@pytest.mark.parametrize("version", [12, 14])
def test_the_macro_uploads_each_picture_once_to_a_private_folder_and_shares_no_secret_rule(for_gm, version):
    pictures = list(pictures_in(for_gm))
    _, _, journals, server = after_the_macro(for_gm, chosen=[*pictures, "other.png"], share=True, version=version)
    files = [f"rulecards/{name}" for name in pictures]
    assert server == {"dirs": ["rulecards"], "files": files, "isPrivate": True, "warnings": []}
    assert {each["name"]: each["ownership"]["default"] for each in journals} == {
        "Dazed": 2,
        "Żar": 2,
        "Bog": 2,
        "Rest": 2,
        "Zqxking": 0,
    }


@needs_node
def test_the_macro_hides_a_rule_that_has_left_the_export_and_warns_of_pictures_that_were_not_chosen(for_players):
    shared = {"id": "old", "name": "Now secret", "ownership": {"default": 2}, "flags": {"rulecards": {"pack": "p"}}}
    edit = f'world.get("JournalEntry").set("old", {json.dumps(shared)})'
    _, _, (old, *_), server = after_the_macro(for_players, edit, share=True)
    assert (old["name"], old["ownership"]) == ("Now secret", {"default": 0})
    assert server["warnings"][0].startswith("Pictures missing: 5.")
