"""What a sheet must not leave behind, and must not show to players."""

import pytest
from PIL import Image

import cards
from cards.sheet.pdf import has_pango
from cards.style.theme import load_theme
from tests.command import done, words_in, write


def test_players_see_no_column_that_only_secret_rules_fill(here):
    write(
        "town.yaml",
        """
        sheets:
          folk: {kinds: npc, table: [Trade, Coven rank]}
        rules:
          Baker: {kind: npc, facts: {Trade: bread}}
          Witch: {kind: npc, secret: true, facts: {Trade: herbs, Coven rank: 3}}
        """,
    )
    done("build", "town.yaml", "--only", "sheets", "--edition", "players")
    assert "coven" not in words_in("output/town/folk-players.pdf").lower()
    assert "bread" in words_in("output/town/folk-players.pdf")


@pytest.mark.parametrize(
    "citing",
    [
        "gm: Really {truth}",
        "gm: Really {both}\n    values: {both: 'a {truth}'}",
        "text: Ask.\n  Plot: {secret: true, text: 'It is {Guests.truth}'}",
        "text: Ask.\n  Inn: {text: Warm., gm: 'It is {Guests.truth}'}",
    ],
)
def test_a_value_cited_only_for_the_game_master_is_no_column_for_players(here, citing):
    write(
        "inn.yaml",
        "rules:\n  Guests:\n    inputs: {who: [Ann, Bob]}\n    table:\n      by: who\n      rows:\n"
        "        Ann: {values: {truth: spy, room: attic}}\n        Bob: {values: {truth: loyal, room: barn}}\n"
        f"    {citing}\n",
    )
    done("build", "inn.yaml", "--only", "cards")
    printed = words_in("output/inn/cards.pdf").lower()
    assert "attic" in printed
    assert "spy" not in printed and "truth" not in printed


def test_the_files_that_css_loads_count_as_the_themes_own(here):
    write("fen/fen.yaml", "css: fen.css")
    write("fen/fen.css", '@import "parts/more.css"; h1 { background: url(../outside.png) }')
    write("fen/parts/more.css", '@import url(../fen.css); .title { background: url("moss%20tile.png") }')
    for picture in ("fen/parts/moss tile.png", "outside.png"):
        Image.new("RGB", (2, 2)).save(picture)
    own = [file.name for file in load_theme("fen/fen.yaml").files if here in file.parents]
    assert own == ["fen.yaml", "fen.css", "more.css", "moss tile.png"]


@pytest.mark.skipif(not has_pango(), reason="Pango is not installed")
def test_a_build_with_no_workers_leaves_nothing_in_the_temporary_folder(here, monkeypatch):
    (here / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(here / "temporary"))
    cards.build_pack(write("one.yaml", "rules: {Dazed: Lose an action.}"), only="sheets")
    assert list((here / "temporary").iterdir()) == []
