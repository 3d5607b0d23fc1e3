"""Tokens and tents."""

from pathlib import Path

import pytest

from cards.deck.raster import page_images
from tests.command import done, run, words_in, write
from tests.printed_cards import MM, pages_of

PACK = """
rules:
  Bleeding: {kind: condition, copies: 2, text: Lose a wound each round. Bind it to stop., gm: Sharks come.}
  Incapacitated: {kind: condition, effects: {Out: {icon: cancel, text: No actions.}}}
  Bog Wolf: {kind: creature, facts: {Armour: 13}, text: It bites.}
  Drowned King: {kind: creature, secret: true, facts: {Armour: 19}}
  Rope: {kind: item, text: Fifty feet.}
"""


def page_of(piece, *flags, more=""):
    write("pack.yaml", PACK + more)
    done("build", "pack.yaml", "--only", "cards", "--pieces", piece, *flags)
    name = f"{piece}-gm" if "gm" in flags else piece
    return pages_of(Path(f"output/pack/{name}.pdf").read_bytes())[0]


def text_facing(page, upright):
    return "".join(char["text"] for char in page.chars if (char["matrix"][3] > 0) == upright)


def cut_circles(page):
    return [round(curve["width"] / MM, 1) for curve in page.curves if curve["stroke"]]


def test_each_condition_gets_round_one_inch_tokens_with_its_name():
    page = page_of("tokens")
    assert cut_circles(page) == [25.4] * 3
    assert text_facing(page, upright=True) == "BleedingBleedingIncapacitated"
    cut = next(curve for curve in page.curves if curve["stroke"])
    picture = next(page_images(Path("output/pack/tokens.pdf").read_bytes(), 144))
    corner, rim = (cut["x0"], cut["top"]), (cut["x0"] - 1.5, cut["top"] + cut["height"] / 2)
    assert [picture.getpixel((2 * x, 2 * y)) for x, y in (corner, rim)] == [(255, 255, 255), (139, 29, 36)]


def test_a_pack_says_which_rules_get_tokens_how_many_and_how_large():
    page = page_of("tokens", more="pieces: {tokens: {kinds: creature, rules: Rope, copies: 3, size: 1.5in}}")
    assert cut_circles(page) == [38.1] * 6
    assert text_facing(page, upright=True) == "Bog Wolf" * 3 + "Rope" * 3


def test_a_conditions_tent_reads_upright_from_both_sides_of_its_fold():
    page = page_of("tents", "--rules", "Bleeding")
    assert text_facing(page, True) == text_facing(page, False)
    assert "".join(text_facing(page, True).split()) == "BleedingLoseawoundeachround." * 2
    fold = next(line for line in page.lines if line["dash"] and line["dash"][0])
    assert all((char["top"] > fold["top"]) == (char["matrix"][3] > 0) for char in page.chars)


def test_a_tent_leaves_out_a_sentence_that_only_introduces_a_table():
    page = page_of("tents", more='  Dark: {kind: condition, text: "Add dice:", table: {rows: [One, Two]}}')
    assert "Dark" in text_facing(page, upright=True)
    assert "Add" not in text_facing(page, upright=True)


def test_a_tent_for_the_screen_has_figures_and_secrets_on_the_game_masters_side_only():
    page = page_of("tents", "--edition", "gm")
    players, gm = text_facing(page, True), text_facing(page, False)
    assert "Bog Wolf" in players
    for secret in ("Armour", "13", "Sharks", "Drowned"):
        assert (secret in players, secret in gm) == (False, True)


def test_the_players_pieces_hold_no_secret():
    write("pack.yaml", PACK + "pieces: {tokens: {rules: [Drowned King, Rope]}}")
    done("build", "pack.yaml", "--only", "cards", "--pieces", "tokens,tents")
    printed = words_in("output/pack/tokens.pdf") + words_in("output/pack/tents.pdf")
    assert ["Rope" in printed, "Drowned" in printed, "Sharks" in printed] == [True, False, False]


@pytest.mark.parametrize("theme", ["grim", "large-print"])
def test_a_long_word_stays_whole_on_its_token(theme):
    write("pack.yaml", "rules: {Incapacitated: {kind: condition}, Hemorrhaging Badly: {kind: condition}}")
    done("build", "pack.yaml", "--only", "cards", "--pieces", "tokens", "--theme", theme)
    assert {"Incapacitated", "Hemorrhaging", "Badly"} <= set(words_in("output/pack/tokens.pdf").split())


def test_a_piece_grows_rather_than_lose_the_end_of_a_name_or_a_sentence():
    name = "Lost in the Deep and Endless Reeds of the Marsh"
    sentence = "You cannot move" + ", or run through the long wet grass" * 8 + ", unless you are helped."
    write("pack.yaml", f"rules:\n  {name}: {{kind: condition, text: '{sentence}'}}\n  Wet: {{kind: condition}}")
    said = done("build", "pack.yaml", "--only", "cards", "--pieces", "tokens,tents", "--backs", "duplex")
    assert f'pack.yaml:2:3: warning: "{name}" has too many words for a piece 25.4 mm across' in said
    assert words_in("output/pack/tokens.pdf").count(name) == 2
    assert words_in("output/pack/tents.pdf").count(sentence) == 2
    assert cut_circles(pages_of(Path("output/pack/tokens.pdf").read_bytes())[2]) == [25.4]


def test_words_that_no_piece_could_hold_stop_the_build():
    write("pack.yaml", f"rules:\n  Mired: {{kind: condition, text: {'You sink and ' * 150}drown.}}")
    status, said = run("build", "pack.yaml", "--only", "cards", "--pieces", "tents")
    assert status == 1
    assert 'pack.yaml:2:3: error: "Mired" has too many words for its piece' in said


@pytest.mark.parametrize(
    ("more", "flag", "expected"),
    [
        ("", "token", 'Did you mean "tokens"'),
        ("pieces: {tokens: {kinds: conditon}}", "tokens", ':7:26: error: No rule is of the kind "conditon"'),
        ("pieces: {tokens: {size: large}}", "tokens", "Give its diameter"),
        ("pieces: {tents: {layout: tnet}}", "tents", 'There is no layout "tnet"'),
        ("pieces: {tents: {size: 200x200mm}}", "tents", "too large for a4"),
    ],
)
def test_pieces_that_cannot_be_made_get_a_message(more, flag, expected):
    write("pack.yaml", PACK + more)
    status, said = run("build", "pack.yaml", "--only", "cards", "--pieces", flag)
    assert status
    assert expected in said


def test_a_pack_with_no_conditions_is_told_how_to_ask_for_tokens():
    write("pack.yaml", "rules: {Rope: Fifty feet.}")
    assert "pieces: {tokens: {kinds:" in done("build", "pack.yaml", "--only", "cards", "--pieces", "tokens")
