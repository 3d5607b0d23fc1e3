"""The editor sets any rule's prose out as a card, and says when a card is too long."""

from pathlib import Path

import pytest

from tests.command import done, words_in
from tests.editor.editing import Page, Refused, text_of

RULES = """\
rules:
  # From the fen
  Soaked:
    kind: condition  # for now
    Text: You are prone for {hours} hours. You fear the Drowned. It ends by a fire.
    values: {hours: 2}
  Prone: {kind: condition, text: You crawl.}
  Drowned: {secret: true, text: Hush.}
"""
LONG = " ".join(f"Your boot number {number} leaks in the wet." for number in range(15))


def test_one_button_sets_a_rule_out_and_one_undo_takes_it_back():
    page = Page(RULES)
    assert page.preview("soaked")["hasProse"]
    page.ask("set out", id="soaked")
    form = page.form("soaked")
    assert form["effects"] == ["You are [[Prone|prone]] for {hours} hours.", "You fear the Drowned."]
    assert (form["ends"], "color" in form, page.problems()) == ("It ends by a fire.", True, [])
    assert "# From the fen" in text_of()
    assert "# for now" in text_of()
    with pytest.raises(Refused, match="no prose here"):
        page.ask("set out", id="soaked")
    page.ask("undo")
    assert text_of() == RULES


def test_new_sentences_follow_the_effects_of_a_built_in_rule():
    page = Page("extends: srd5\nrules: {Prone: {text: You get muddy. You lose 1 coin.}}\n")
    before = page.form("prone")
    page.ask("set out", id="prone")
    after = page.form("prone")
    assert list(after["effects"].values()) == [*before["effects"].values(), "You get muddy.", "You lose **1** coin."]
    assert (after["ends"], page.problems()) == (before["ends"], [])


def test_text_pasted_from_a_book_is_joined_and_gives_the_name_and_the_language():
    page = Page("rules: {New condition: {kind: condition}}\n")
    pasted = (
        "Durchnässt\nDie Kreatur kann nicht klet-\ntern und ist\nlangsam.\n• Sie tropft.\nDer Zustand endet am Feuer."
    )
    page.set("newcondition", "text", to=pasted)
    assert page.ask("set out", id="newcondition", pasted=True, unnamed=True) == {"id": "durchnässt"}
    form = page.form("durchnässt")
    assert form["effects"] == ["Die Kreatur kann **nicht klettern** und ist langsam.", "Sie tropft."]
    assert form["ends"] == "Der Zustand endet am Feuer."
    assert "language: de" in text_of()


@pytest.mark.parametrize(
    "rule", ["{kind: spell, text: It burns. It ends.}", '{kind: condition, text: "Ow.\\n\\nGM only: A lie."}']
)
def test_a_pasted_spell_or_secret_stays_as_it_is(rule):
    page = Page(f"rules: {{Spark: {rule}}}\n")
    before = text_of()
    assert page.ask("set out", id="spark", pasted=True) == {"id": ""}
    assert text_of() == before


def test_a_long_card_can_be_shortened_while_the_sheets_keep_its_full_text():
    page = Page(f"rules:\n  Soaked:\n    kind: condition\n    text: {LONG} It ends at dawn.\n")
    page.ask("set out", id="soaked")
    assert page.preview("soaked")["length"]["kept"] is False
    page.ask("keep full text", id="soaked")
    assert page.preview("soaked")["length"]["kept"] is True
    page.set("soaked", "effects", to=["You squelch."])
    assert page.preview("soaked")["length"] is None
    done("build", "--engine", "reportlab", "-o", "out")
    (cards,), (sheet,) = (list(Path("out").rglob(name)) for name in ("cards.pdf", "players.pdf"))
    assert "boot" not in words_in(cards)
    assert "boot number 14 leaks in the wet. Ends: It ends at dawn." in words_in(sheet)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("{Soaked: {text: You drip., sections: oops}}", "faults first"),
        ("{Soaked: {text: &same You drip. It ends.}, Wet: {text: *same}}", "alias"),
        ("{Wet: You drip., Soaked: {like: Wet, text: You sneeze.}}", "takes words from"),
        ("{Soaked: You drip., Wet: {like: Soaked, text: You sneeze.}}", "these effects too"),
    ],
)
def test_a_rule_is_not_set_out_if_that_would_change_what_a_card_says(rules, reason):
    with pytest.raises(Refused, match=reason):
        Page(f"rules: {rules}\n").ask("set out", id="soaked")


def test_what_is_left_off_the_card_stays_off_it_and_no_comment_is_lost():
    facts = "    facts:\n      Effect: You drip.  # a lot\n"
    page = Page(f"rules:\n  Soaked:\n{facts}    sections: {{Cure: A towel.}}\n    omit: Cure\n")
    page.ask("set out", id="soaked")
    form = page.form("soaked")
    assert (form["effects"], form["sections"], form.get("ends")) == (["You drip."], {"Cure": "A towel."}, None)
    assert "# a lot" in text_of()
    page.ask("keep full text", id="soaked")
    assert page.form("soaked")["sections"]["In full"] == "You drip."


def test_listed_rows_are_set_out_too():
    page = Page("rules: {Hits: {table: {roll: d2, rows: [Torn ear. You wince., Cut arm. You bleed.]}}}\n")
    page.ask("set out", id="hits")
    assert page.form("hits")["table"]["rows"][1] == {"name": "Cut arm", "effects": ["You bleed."]}
