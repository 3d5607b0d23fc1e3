"""The built-in games on the first screen."""

import json

import pytest

from cards.editor.showcase import shown_cards
from cards.load.locate import built_in_packs
from tests.editor.editing import Page, Refused


def test_every_built_in_game_has_three_cards_to_stand_for_it():
    assert {name: len(cards) for name, cards in shown_cards().items()} == dict.fromkeys(built_in_packs(), 3)


def test_the_local_editor_draws_a_games_cards_with_its_credit(here):
    page = Page(pack=None)
    shown = json.dumps(page.ask("game", "players", game="wfrp4", chosen=True))
    assert shown.count("data:image/png;base64,") == 3
    assert "The card Ablaze" in shown
    assert "Neither endorses this pack." in shown
    with pytest.raises(Refused, match="no built-in game"):
        page.ask("game", "players", game="chess")


def test_a_second_start_is_told_that_a_project_is_open(here):
    page = Page(pack=None)
    page.ask("start", title="Fen")
    with pytest.raises(Refused, match="A project is open already"):
        page.ask("start", title="Fen")
