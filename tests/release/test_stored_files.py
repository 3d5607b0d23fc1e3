"""What users stored with release 1.1 opens whole. That release wrote the files in tests/frozen/release-2."""

import json
import re

import pytest

from cards.compose.blocks import lines_in, plain
from cards.compose.edition import Edition
from cards.load.archives import read_zip
from cards.load.pack import load_pack
from tests.command import ROOT, done, words_in

STORED = ROOT / "tests/frozen/release-2"
GAMES = ["crushing", "srd5", "wfrp3", "wfrp4", "zones", "zweihander"]


def deck_of(project):
    loaded = load_pack(project)
    assert not loaded.problems.failed, loaded.problems
    return Edition(loaded.pack, gm=False).deck().entries


def recorded_names(project):
    return sorted(card["name"] for card in json.loads((project / "printed.json").read_bytes())["cards"].values())


@pytest.mark.parametrize("game", GAMES)
def test_stored_house_rules_that_name_facts_sections_and_effects_still_print(game):
    project = STORED / "house-rules" / f"{game}-table"
    typed = set(re.findall(r"Ours\d+", (project / "rulecards.yaml").read_text("utf-8")))
    assert typed
    deck = deck_of(project)
    lines = [line for entry in deck for block in entry.blocks for line in lines_in(block)]
    assert set(re.findall(r"Ours\d+", " ".join(map(plain, lines)))) == typed
    assert sorted(entry.name for entry in deck) == recorded_names(project)


def test_a_stored_translation_of_every_label_is_still_used():
    done("build", STORED / "translation", "--only", "cards")
    assert "odds°" in words_in("output/translation/cards.pdf").lower()


def test_a_copy_downloaded_from_the_site_opens_with_all_its_files():
    _, files = read_zip("copy.zip", (STORED / "browser-project.zip").read_bytes())
    assert files == {path.name: path.read_bytes() for path in (STORED / "house-rules/wfrp4-table").iterdir()}
