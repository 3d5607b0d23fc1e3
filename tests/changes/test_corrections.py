"""An upgrade corrects built-in rules. A game master must see which cards those are, and keep their own."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cards.compose.edition import Edition
from cards.load import locate
from cards.load.pack import load_pack
from tests.command import ROOT, done, write

RELEASED = ROOT / "tests/frozen/release-1/packs"
PACKS = ["crushing", "wfrp3", "wfrp4", "zones", "zweihander"]
OURS = """
extends: wfrp3
rules:
  Soaked: You drip.
  Fire: {values: {wounds: 2}}
"""


@pytest.fixture
def upgrade(here, monkeypatch):
    """Puts a deck on the table with the released wfrp3 built in, and gives the function that corrects that pack."""
    shutil.copytree(RELEASED / "wfrp3", "built-in/wfrp3")
    monkeypatch.setattr(locate, "RULES_DATA", here / "built-in")
    write("ours.yaml", OURS)
    done("build", "ours.yaml", "--only", "cards")
    done("printed", "ours.yaml")

    def correct():
        file = Path("built-in/wfrp3/conditions.yaml")
        text = file.read_text("utf-8").replace("When you stand up", "Stand up").replace("a big fire", "a blaze")
        file.write_text(text.replace("Whenever you choose", "At will"), "utf-8")

    return correct


def as_the_first_release_wrote_it(file):
    record = json.loads(file.read_text("utf-8"))
    file.write_text(json.dumps({key: record[key] for key in ("format", "edition", "print", "cards")}), "utf-8")


def listed(said):
    """The names under each of the three headings."""
    groups = re.split(r"(?m)^(Corrections to \w+)", "Own\n" + said)
    names = [set(re.findall(r"(?m)^  (.+?)  rev", group)) for group in groups[::2]]
    return dict(zip(["own", *groups[1::2]], names, strict=True))


@pytest.mark.parametrize("is_older_record", [True, False])
def test_corrections_are_listed_apart_from_the_game_masters_own_edits(upgrade, is_older_record):
    if is_older_record:
        as_the_first_release_wrote_it(Path("ours.printed.json"))
    upgrade()
    assert listed(done("reprint", "ours.yaml")) == {
        "own": set(),
        "Corrections to built": {"Fire"},
        "Corrections to the": {"Prone", "Non-Lethal Damage"},
    }
    write("ours.yaml", OURS.replace("drip", "steam") + "  Prone: {values: {manoeuvres: 2}}\n")
    assert listed(done("reprint", "ours.yaml")) == {
        "own": {"Soaked", "Prone"},
        "Corrections to built": {"Fire"},
        "Corrections to the": {"Non-Lethal Damage"},
    }


@pytest.mark.parametrize("pack", PACKS)
def test_a_released_record_of_a_built_in_pack_lists_nothing_but_corrections(here, pack):
    write("rulecards.yaml", f"extends: {pack}")
    shutil.copy(RELEASED / pack / "printed.json", "printed.json")
    groups = listed(done("reprint"))
    assert not groups["own"] and "Corrections to built" not in groups


@pytest.mark.parametrize(
    ("pack", "rules"),
    [
        ("wfrp3", "{Natural Healing: {values: {cures: 17}}}"),  # a card that cites it is no longer dealt
        ("zones", "{Fire: {table: {rows: {2-4: {text: It smoulders.}}}}}"),  # the row gets a card
    ],
)
def test_a_correction_that_reaches_a_card_through_an_old_house_rule_is_no_edit(here, monkeypatch, pack, rules):
    write("ours.yaml", f"extends: {pack}\nrules: {rules}")
    with monkeypatch.context() as earlier:
        earlier.setattr(locate, "RULES_DATA", RELEASED)
        done("build", "ours.yaml", "--only", "cards")
        done("printed", "ours.yaml")
    assert not listed(done("reprint", "ours.yaml"))["own"]


@pytest.mark.parametrize("pack", PACKS)
def test_a_game_masters_own_cards_keep_their_marks_over_a_corrected_pack(here, pack):
    """Own rules take colours, dice and difficulties from the pack that they extend."""
    game = load_pack(RELEASED / pack).pack.game.tree
    names = [name for key in ("symbols", "dice", "ladder") for name in game.get(key, ())]
    rules = {f"Our {kind}": {"kind": kind, "text": "Ours."} for kind in game.get("kinds", ())}
    rules["Our words"] = " ".join(f"{{{name}}}" for name in names) or "Ours."
    if game.get("testing"):
        rules["Our test"] = {"test": {"skill": "Luck", "outcomes": {"Success": "Up.", "Failure": "Down."}}}

    def marks(base):
        edition = Edition(load_pack(write("ours.yaml", json.dumps({"extends": base, "rules": rules}))).pack, gm=False)
        own = [rule for rule in edition.rules if rule.name in rules]
        return {entry.name: entry.digest for entry in edition.deck(own).entries}

    assert marks(pack) == marks(str(RELEASED / pack))
