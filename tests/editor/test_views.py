"""Deck, Sheets, For players and Changes do and say what the game master means."""

import pytest

from tests.editor.editing import Page, Refused
from tests.page.visiting import RULES

SHEETS = """\
sheets:
  all: {title: Wet, rules: [Soaked]}
  hush-screen: {style: screen, rules: [Hush King]}
  cheat: {title: Wet, for: players, rules: [Soaked]}
  bare: {for: players, rules: [Hush King]}
"""


def listed(editor, edition="gm"):
    return [(each["title"], each["kind"], each["isEmpty"]) for each in editor.ask("sheets", edition)["sheets"]]


def test_every_sheet_is_listed_with_its_sort_and_players_are_told_only_of_theirs(here):
    editor = Page(RULES + SHEETS)
    theirs = [
        ("Wet", "Reference sheet", False),
        ("Wet", "Players’ cheat sheet", False),
        ("Bare", "Players’ cheat sheet", True),
    ]
    assert listed(editor) == [theirs[0], ("Hush screen", "Game master’s screen", False), *theirs[1:]]
    assert listed(editor, "players") == theirs
    download = editor.ask("download", "gm", file="cheat.pdf")
    assert (download["name"], download["edition"]) == ("cheat-players.pdf", "players")


@pytest.mark.parametrize("fault", ["omit: [txet]", "columns: many", "style: scren", "kinds: {a: b}", "fro: gm"])
def test_a_sheet_with_a_fault_is_listed_and_can_be_opened(here, fault):
    editor = Page(RULES + SHEETS.replace("all: {", f"all: {{{fault}, "))
    reply = editor.ask("sheets")
    assert [each["id"] for each in reply["sheets"]] == ["all", "hush-screen", "cheat", "bare"]
    assert not reply["isWhole"]
    assert editor.form("all", "sheet")["title"] == "Wet"


def test_a_downloaded_deck_can_be_marked_until_one_of_its_cards_changes(here):
    editor = Page(RULES)
    version = editor.ask("download", "players", file="cards.pdf")["deckVersion"]
    editor.set("hushking", "text", to="He wakes.")
    editor.ask("mark printed", deck="players", version=version, whole=True)
    with pytest.raises(Refused, match="other edition"):
        editor.download("reprint.pdf", "gm")
    editor.set("", "size", kind="print", to="tarot")
    editor.download("cards.pdf")
    with pytest.raises(Refused, match="changed since"):
        editor.ask("mark printed", deck="players", version=version, whole=True)
