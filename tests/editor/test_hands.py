"""Players' hands and the deck's filter, through the editor's entry point."""

import json
import re

import pytest

from cards.editor.yaml_data import from_json, to_json, with_value
from tests.command import write
from tests.editor.editing import Page, Refused, text_of
from tests.sheet.reading import texts

RULES = """\
title: Fen
rules:
  Wade:
    kind: move
    inputs: {yards: 1-30, grit: {range: 1-9, stat: Brawn}}
    values: {reach: grit + 6}
    text: Wade {yards} yards, or rest after {reach} turns.
  Spark: {kind: spell, facts: {Level: 10, Player: "Mira, Tom"}, text: It glows.}
  Mist: {kind: spell, facts: {Level: 2, Player: Mira}, text: It hides.}
  Gust: {kind: spell, facts: {Level: 9, Player: Tom}, text: It blows., gm: Hush now.}
  Hush King:
    secret: true
    kind: hushling
    inputs: {hushes: 1-3}
    facts: {Hushed: always, Player: Hushwife}
    text: He stirs {hushes} times.
"""
MIRA = "hands:\n  Mira:  # the ranger\n    rules: [wade]  # for now\n    given: {Brawn: 4}\n"


def opened(page, name="Mira"):
    return page.ask("open hand", "players", id=name)


def offered(page, name="Mira", **fields):
    return page.ask("hand choices", "players", id=name, **fields)


def edit(page, *path, to, name="Mira", form=None, **fields):
    form = form or opened(page, name)
    after = to_json(with_value(from_json(form["data"]), path, to))
    return page.ask("save hand", id=name, before=form["data"], after=after, **fields)


def cards(page, name="Mira"):
    return [card["name"] for card in page.ask("hand cards", "players", player=name)["cards"]]


def errors(page):
    return [problem for problem in page.problems() if problem["severity"] == "error"]


def test_a_player_is_added_filtered_sorted_renamed_and_deleted(here):
    page = Page(RULES)
    page.ask("new hand", name=" Mira ")
    edit(page, "where", "Player", to=["Mira"])
    edit(page, "rules", to=["Wade"])
    edit(page, "sort", to=["Level"])
    assert cards(page) == ["Mist", "Spark", "Wade"]
    form = offered(page, fact="Player")
    assert [rule["name"] for rule in form["rules"] if rule["filtered"]] == ["Spark", "Mist"]
    assert form["choices"]["values"] == ["Mira", "Tom"]
    assert [(each["name"], each["range"], each["cards"]) for each in form["figures"]] == [
        ("Brawn", "1-9", ["Wade"]),
        ("yards", "1-30", ["Wade"]),
    ]
    edit(page, "given", "Brawn", to="7")
    page.ask("rename hand", id="Mira", name="Mira Fen")
    pdf = page.ask("download", "players", file="hand.pdf", player="Mira Fen")
    assert pdf["name"] == "hand-mira-fen.pdf"
    assert "13 turns" in " ".join(texts(page.download("hand.pdf", player="Mira Fen")))
    assert page.ask("download", "players", file="players.html", player="Mira Fen")["name"] == "hand-mira-fen.html"
    for name in ("mira-fen", "GM", " "):
        with pytest.raises(Refused, match="name"):
            page.ask("new hand", name=name)
    assert "hands" not in page.form("", "pack")
    page.ask("delete", kind="hand", id="Mira Fen")
    assert (page.ask("overview")["hands"], page.problems()) == ([], [])


def test_a_hand_in_another_file_keeps_its_comments_and_notices_a_conflict(here):
    write("table.yaml", MIRA)
    page = Page(RULES)
    stale = opened(page)
    edit(page, "given", "Brawn", to="5")
    edit(page, "rules", to=["Wade", "Gust"], form=stale)
    assert text_of("table.yaml") == MIRA.replace("4", "5").replace("wade", "wade, Gust")
    with pytest.raises(Refused) as refusal:
        edit(page, "given", "Brawn", to="6", form=stale)
    assert refusal.value.kind == "conflict"
    page.ask("new hand", name="Tom")
    assert ("Tom" in text_of("table.yaml"), text_of()) == (True, RULES)
    for _ in range(3):
        page.ask("undo")
    assert text_of("table.yaml") == MIRA


def test_an_inherited_hand_gets_a_house_rule_and_can_be_put_back(here):
    write("base.yaml", RULES + MIRA + "  Tom: [Gust]\n")
    write("ours.yaml", "extends: base.yaml\n")
    page = Page(pack="ours.yaml")
    edit(page, "rules", to=["Gust", "Mist"], name="Tom")
    edit(page, "given", "yards", to="3")
    edit(page, "given", "Brawn", to=None)
    assert from_json(opened(page)["data"]) == {"rules": ["Wade"], "given": {"yards": "3"}}
    assert (cards(page, "Tom"), page.problems()) == (["Gust", "Mist"], [])
    assert "Wade" not in text_of("ours.yaml")
    with pytest.raises(Refused, match="inherited"):
        page.ask("rename hand", id="Mira", name="Ann")
    page.ask("put back", kind="hand", id="Mira")
    assert from_json(opened(page)["data"])["given"] == {"Brawn": "4"}
    page.ask("delete", kind="hand", id="Tom")
    assert "hands.Tom" in text_of("ours.yaml") and page.problems() == []
    with pytest.raises(Refused):
        cards(page, "Tom")


def test_a_figure_out_of_range_is_shown_at_its_field_and_one_that_no_rule_has_goes_with_a_notice(here):
    page = Page(RULES + MIRA.replace("Brawn: 4", "grit: 40"))
    assert [problem["hand"] for problem in errors(page)] == ["Mira"]
    form = offered(page)
    assert [(fault["field"], "It can be 1-9" in fault["message"]) for fault in form["faults"]] == [("given grit", True)]
    assert [(each["name"], each["otherwise"]) for each in form["figures"][:2]] == [("Brawn", "40"), ("grit", "")]
    assert '"grit"' in edit(page, "rules", to=["Mist"])["notice"]
    assert (page.problems(), "given" in text_of()) == ([], False)


@pytest.mark.parametrize(
    "keys",
    [
        "rules: [Hush King, Wade], given: {hushes: 2}",
        "rules: [Hush Kign, Wade]",
        "rules: [Wade], kinds: [hushling], sort: [Hushed]",
        "rules: [Wade], kinds: [hushlin], given: {hushe: 2}",
        "rules: [Wade], where: {Hushed: always, Player: [Hushwife, Hushwif]}",
        "rules: [Wade], rule: Hush King, given: Hush King",
    ],
)
def test_a_hands_form_names_nothing_secret_keeps_what_it_hides_and_can_mend_it(here, keys):
    page = Page(f"{RULES}hands:\n  Mira: {{{keys}}}\n")
    hidden = text_of().count("ush")
    told = [edit(page, "rules", to=["Wade", "Gust"]), edit(page, "sort", to=["name"]), opened(page)]
    told += [offered(page, fact=fact) for fact in ("", "Player", "Level")]
    assert "hush" not in json.dumps(told).lower()
    assert offered(page, fact="Hushed")["choices"]["values"] == []
    assert (text_of().count("ush"), bool(told[-1]["faults"])) == (hidden, True)
    page.ask("tidy hand", id="Mira")
    assert (page.problems(), cards(page)) == ([], ["Gust", "Wade"])


def test_a_hands_files_are_only_in_the_players_edition(here):
    page = Page(RULES + "hands: {Tom: [Gust, Hush King]}\n")
    pdf = " ".join(texts(page.download("hand.pdf", player="Tom")))
    html = re.sub(r"base64,[\w+/=]+", "", page.download("players.html", player="Tom").decode())
    picked = json.dumps(page.ask("pick", "players", picks="", fact="Player"))
    assert ("It blows" in pdf, "hush" in (pdf + html + picked).lower()) == (True, False)
    with pytest.raises(Refused, match="for players"):
        page.download("hand.pdf", "gm", player="Tom")


def test_renaming_and_deleting_rules_keeps_hands_sound(here):
    write("table.yaml", MIRA + "  Tom: {kinds: [spell], where: {Rare: very}, sort: [Rare, Level], rules: Mist}\n")
    page = Page(RULES + "  Bolt: {kind: spell, facts: {Rare: very}}\n")
    page.ask("rename", id="wade", name="Ford")
    assert (cards(page), "[Ford]  # for now" in text_of("table.yaml")) == (["Ford"], True)
    assert page.ask("delete", id="ford")["hands"] == ["Mira"]
    page.ask("delete", id="bolt")
    assert (errors(page), cards(page), cards(page, "Tom")) == ([], [], ["Mist"])


@pytest.mark.parametrize("edition", ["players", "gm"])
def test_hands_are_marked_as_printed_with_the_deck_or_later_and_one_figure_reprints_one_card(here, edition):
    page = Page(RULES + MIRA.replace("wade", "Wade, Mist") + "  Tom: [Gust]\n")

    def mark(**fields):
        return page.ask("mark printed", deck=edition, version=page.ask("status")["version"], **fields)

    def to_print():
        return [(card["name"], card["owner"]) for card in page.ask("changes")["putIn"]]

    assert ("Gust", "Tom") in to_print()
    page.download("cards.pdf", edition)
    page.download("hand.pdf", player="Mira")
    assert mark(whole=True)["waiting"] == ["Tom"]
    assert (to_print(), page.ask("changes")["isDownloaded"]) == ([("Gust", "Tom")], False)
    page.download("hand.pdf", player="Tom")
    assert page.ask("changes")["isDownloaded"]
    mark()
    edit(page, "given", "Brawn", to="5")
    assert to_print() == [("Wade", "Mira")]
    assert [card["name"] for card in page.ask("changes")["takeOut"]] == ["Wade (Mira)"]
    assert "11 turns" in " ".join(texts(page.download("reprint.pdf", edition)))
    mark()
    assert to_print() == []


def test_the_deck_is_filtered_and_sorted_as_a_hand_is_and_downloaded_in_that_order(here):
    page = Page(RULES)
    picks = {"kinds": ["spell"], "where": {"Player": ["Tom"]}, "sort": ["Level"]}
    picked = page.ask("pick", "players", picks=to_json(picks), fact="Level")
    assert picked["order"] == ["mist", "gust", "spark", "wade"]
    assert (picked["passing"], picked["choices"]["values"]) == (["spark", "gust"], ["2", "9", "10"])
    words = " ".join(texts(page.download("hand.pdf", cards=["gust", "spark"])))
    assert words.index("It blows") < words.index("It glows")


def test_a_hand_that_is_only_a_list_keeps_its_comments_when_it_gains_a_key(here):
    page = Page(RULES + "hands:\n  Mira:\n    - Wade  # hers\n")
    edit(page, "given", "Brawn", to="2")
    assert text_of().endswith("  Mira:\n    rules:\n      - Wade  # hers\n    given:\n      Brawn: 2\n")
