"""The built-in packs, built once by the real command and read back."""

import re
import shutil
import subprocess

import pypdf
import pytest

import cards
from cards.api.packs import readable
from cards.compose.blocks import Band, Effects, plain
from cards.compose.edition import Edition
from tests.command import done, words_in
from tests.viewers import assert_right_in_every_viewer


@pytest.mark.parametrize("pack", cards.list_packs())
def test_a_pack_passes_strictly_and_prints_sound_pdfs(pack, tmp_path):
    # Both painters draw one layout, so the smallest pack is enough for the slow one.
    engine = [] if pack == "crushing" else ["--engine", "reportlab"]
    assert "warning" not in done("build", pack, "-o", tmp_path, "--paper", "a4", *engine)
    files = sorted((tmp_path / pack).glob("*.pdf"))
    assert {file.stem for file in files} > {"cards", "players"}
    handbook = words_in(tmp_path / pack / "players.pdf")
    assert [name for name in cards.list_rules(pack) if name not in handbook] == []
    assert "Rulings" not in handbook
    credit = "".join(readable(pack).pack.tree["credit"].split())
    for file in files:
        words = words_in(file)
        assert not re.search(r"[{}]|\*\*|\[\[", words)
        # A licence may ask for its credit in full. PDFium reads a hyphen at the end of a line as U+FFFE.
        assert file.stem == "cards" or credit in "".join(words.replace("\ufffe", "-").split()), file.name
        for page in pypdf.PdfReader(file).pages:
            for font in page["/Resources"].get("/Font", {}).values():
                font = font.get_object().get("/DescendantFonts", [font])[0].get_object()
                assert any(key.startswith("/FontFile") for key in font["/FontDescriptor"])
        if shutil.which("qpdf"):
            assert subprocess.run(["qpdf", "--check", file], capture_output=True).returncode == 0
        assert_right_in_every_viewer(file.read_bytes())


def test_a_card_says_that_every_follower_is_gained(here):
    done("build", "wfrp4", "--only", "cards", "--rules", "Unconscious", "-o", "out")
    (file,) = here.glob("out/wfrp4/*.pdf")
    assert "gain 1 Prone and 1 Fatigued" in words_in(file)


def test_wfrp4_cards_give_the_penalties_and_followers_that_the_odds_use():
    """Effects and endings say these in their own words, so nothing else keeps the two alike."""
    edition = Edition(readable("wfrp4").pack, gm=False)
    conditions = [rule for rule in edition.rules if "stacks" in rule.tree]
    assert len({rule.tree["color"] for rule in conditions}) == len({rule.tree["icon"] for rule in conditions}) == 12
    for rule in conditions:
        stacks = rule.tree["stacks"]
        blocks = edition.composed(rule).entries[0].blocks
        signs = [plain(tile.figure) for block in blocks if isinstance(block, Effects) for tile in block.tiles]
        (ending,) = [plain(block.text) for block in blocks if isinstance(block, Band)]
        penalties = {penalty.replace("-", "−") for penalty in stacks.get("penalties", {}).values()} - {"±0"}
        assert penalties == {sign for sign in signs if re.fullmatch(r"−\d0", sign)}, rule.name
        assert re.findall(r"1\s(Prone|Fatigued)", ending) == list(stacks.get("then", ())), rule.name


def test_the_cool_test_ends_broken_as_its_source_says(here):
    done("build", "wfrp4", "--only", "cards", "--rules", "Broken", "-o", "out")
    words = words_in("out/wfrp4/hand.pdf")
    assert "to remove the condition" in words and "SL" not in words


def test_bloody_flux_is_treated_as_its_source_says_and_our_additions_are_marked(here):
    done("build", "zweihander", "--only", "cards", "--rules", "Bloody Flux", "-o", "out")
    words = words_in("out/zweihander/hand.pdf")
    assert "−20% Treat: Heal" in words
    assert "physical* Peril" in words and "1 day.*" in words and "* Our ruling" in words


@pytest.mark.parametrize("changed", ["Frostbite", "Bloodletting"])
def test_frostbite_words_its_difficulty_until_a_house_rule_changes_the_table(changed, here):
    done("build", "zweihander", "--rules", "Frostbite", "-o", "out")
    assert "Test at +20%, less 10% per Damage step." in words_in("out/zweihander/hand.pdf")
    table = "{table: {rows: {Unharmed: [+30%]}}}"
    (here / "mild.yaml").write_text(f"extends: zweihander\nrules:\n  {changed}: {table}\n")
    done("build", "mild.yaml", "--rules", "Frostbite", "-o", "out")
    words = words_in("out/mild/hand.pdf")
    assert "Unharmed +30%" in words and "Test at" not in words


def test_vein_worm_keeps_its_daily_roll_and_no_sheet_loses_the_rotting_feet(here):
    done("build", "zones", "--only", "cards", "--rules", "Vein Worm", "-o", "out")
    assert "Roll STR as each day ends" in words_in("out/zones/hand.pdf")
    done("build", "zones", "--only", "sheets", "--engine", "reportlab", "-o", "out")
    for sheet in ("hazards", "gm-screen"):
        assert "amputate" in words_in(f"out/zones/{sheet}.pdf")


def test_criticals_differ_in_icon_and_colour_and_mark_the_endings_that_we_chose():
    entries = Edition(readable("crushing").pack, gm=False).deck().entries
    assert len({entry.look.icon for entry in entries}) == len({entry.look.color for entry in entries}) == 19
    bands = {entry.name: block for entry in entries for block in entry.blocks if isinstance(block, Band)}
    ours = {name for name, band in bands.items() if plain(band.text) == "until healed.*"}
    assert ours == {"Knee Crushed", "Blow to Thigh", "Sharp Blow to Skull", "Ribs Broken"}


def test_what_void_salt_is_used_for_is_derived_from_the_recipes():
    pack = readable("zweihander").pack
    uses = plain(Edition(pack, gm=False).composed(pack.find("Void Salt")).fields["Used for"]).lower().split(", ")
    assert uses == [
        "aethyric fluid",
        "chitterchant brew",
        "decoction",
        "mutagenic potion",
        "treeman syndrome",
        "wytchblight",
        "wytchslime",
        "wytchstone incense",
    ]
