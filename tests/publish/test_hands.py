"""Each player's hand: what it picks, how it is checked, and how it is reprinted."""

import re
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cards.compose.edition import Edition
from cards.compose.facts import fact_order, has_value
from cards.publish.opening import open_pack
from tests.command import done, run, words_in, write

SPELLS = """
Name,Kind,Level,Player,Text
Wish,spell,10,Mira,You get it.
Fireball,spell,3,"Mira, Tom",It burns.
Web,spell,2,mira,It sticks.
Shield,spell,1,Miranda,It holds.
Acid,spell,2,Tom and Mira,It bites.
Rope,gear,,Mira,It ties.
"""
TABLE = """
extends: spells.csv
kinds:
  condition: {copies: 4}
rules:
  Damage:
    kind: track
    inputs: {threshold: {range: 1-15, label: T}}
    track: {steps: [Unharmed, Hurt, Dying], over: {threshold: 1, threshold + 6: 2}}
  Dazed:
    kind: condition
    inputs: {grit: 1-9}
    values: {length: grit + 1}
    text: You sway for {length} turns.
  Potion: {kind: gear, text: Drink it., copies: 2}
hands:
  Mira:
    kinds: [spell]
    where: {Player: Mira}
    rules: [Damage]
    sort: [Level, name]
    given: {threshold: 7}
  Tom:
    rules: [Dazed, Potion, Damage]
    given: {threshold: 3, grit: 2}
"""
SECRETS = """
rules:
  Hex:
    kind: spell
    facts: {Player: Mira}
    text: Choose a foe.
    gm: XYZZY it turns on her.
    rulings: [XYZZY we ruled.]
  Xyzzy Curse:
    kind: spell
    secret: true
    facts: {Player: Mira}
    inputs: {doom: 1-5}
    text: XYZZY {doom}
hands:
  Mira: {where: {Player: Mira}, rules: [Xyzzy Curse], given: {doom: 2}}  # XYZZY
"""
OUTPUT = Path("output/table")


@pytest.fixture
def table():
    write("spells.csv", SPELLS)
    return write("table.yaml", TABLE)


def build(*flags):
    return done("build", "table.yaml", "--only", "cards", *flags)


def in_order(text, names):
    return sorted((name for name in names if name in text), key=text.index)


def test_a_hand_picks_by_kind_and_fact_and_sorts_numbers_as_numbers(table):
    assert re.search(r"hand-mira\.pdf +1 page, 5 cards", build())
    words = words_in(OUTPUT / "hand-mira.pdf")
    names = ["Acid", "Web", "Fireball", "Wish", "Damage"]
    assert in_order(words, [*names, "Shield", "Rope"]) == names
    assert words.count("· Mira") == 5 and "Tom" not in words
    assert "7 1 step 13 2 steps" in words
    assert "T + 6" in words_in(OUTPUT / "cards.pdf")


def test_the_copies_of_a_kind_are_for_the_table_and_those_of_a_rule_for_a_hand_too(table):
    build()
    assert words_in(OUTPUT / "cards.pdf").count("You sway") == 4
    words = words_in(OUTPUT / "hand-tom.pdf")
    assert (words.count("You sway for 3 turns."), words.count("Drink it.")) == (1, 2)


@pytest.mark.parametrize(
    ("language", "facts"),
    [
        ("", ["Cantrip", "-1", "0", "1/8", "¼", "0.5", "1st", "2", "2nd level", "10", "900 gp", "1,200 gp", ""]),
        ("", ["apple", "Éclair", "Level 2", "level 10", "Zebra"]),
        ("de", ["0,5", "1,25", "1,5", "2", "1.000", "1.000,5"]),
        ("", ["1/0", "1.2.3", "1.2.10"]),
    ],
)
def test_facts_sort_as_a_player_would(language, facts):
    edition = Edition(open_pack(write("a.yaml", f"language: {language}\nrules: {{A: b}}")).pack, gm=False)
    assert [pair for pair in pairwise(facts) if fact_order(pair[0], edition) >= fact_order(pair[1], edition)] == []


@pytest.mark.parametrize(
    ("fact", "value", "is_found"),
    [
        ("Tom; Mira.", "mira", True),
        ("Tom/Mira & Ann", "Mira", True),
        ("Tom, Mira (prepared)", "Mira", True),
        ("Tom (not Mira)", "Mira", False),
        ("Tom und Mira", "Mira", True),
        ("Fire, Salt and Iron", "Salt and Iron", True),
        ("Miranda", "Mira", False),
        ("Mira Lee", "Mira", False),
        ("Salt and Iron", "Salt and Iron", True),
        ("1,2,3", "2", True),
        ("1/2", "1", False),
        ("1,000", "1", False),
        ("10", "1", False),
    ],
)
def test_a_value_is_found_alone_or_in_a_list(fact, value, is_found):
    edition = Edition(open_pack(write("a.yaml", "language: de\nrules: {A: b}")).pack, gm=False)
    assert has_value(fact, [value], edition) == is_found


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "threshold: 7",
            "threshhold: 7",
            '21:13: error: No rule in the hand "Mira" has an input "threshhold". Did you',
        ),
        ("threshold: 7", "grit: 7", '21:13: error: No rule in the hand "Mira" has an input "grit".'),
        ("threshold: 7", "threshold: 16", '21:24: error: In "Damage", "threshold" cannot be "16". It can be 1-15.'),
        ("grit: 1-9}", "grit: {range: 1-9, stat: false}}", '24:27: error: A hand cannot set "grit" in "Dazed"'),
        ("[Damage]", "[Damge]", '19:13: error: There is no rule called "Damge". Did you mean "Damage"?'),
        ("[spell]", "[spells]", '17:13: error: No rule is of the kind "spells". Did you mean "spell"?'),
        ("{Player:", "{Players:", '18:13: error: No rule has a fact called "Players". Did you mean "Player"?'),
        (": Mira}", ": Mria}", '18:21: warning: No rule has "Mria" as its "Player". Did you mean "Mira"'),
        ("[Level,", "[Levl,", '20:12: error: No rule has a fact called "Levl". Did you mean "Level"?'),
        ("  Tom:", "  Players:", '22:3: error: The hand "Players" would be hand-players.pdf'),
        ("  Tom:", "  Ann:\n  Tom:", '22:3: warning: The hand "Ann" takes no rules.'),
    ],
)
def test_a_fault_in_a_hand_is_told_at_its_line(table, right, wrong, message):
    write(table, TABLE.replace(right, wrong))
    status, said = run("check", table)
    assert f"table.yaml:{message}" in said
    assert (status, said.count("table.yaml:")) == (int("error" in message), 1)


def test_a_list_of_players_that_cannot_be_read_is_not_passed_over_in_silence(table):
    write("spells.csv", SPELLS.replace("Tom and Mira", "Tom Mira"))
    assert 'warning: "Acid" is not in this hand, since its "Player" is "Tom Mira".' in done("check", table)


def test_a_fault_in_a_rule_does_not_hide_a_wrong_name_in_a_hand(table):
    write(table, TABLE.replace("{length} turns", "{lenght} turns").replace("[Damage]", "[Damge]"))
    assert re.findall(r'error: .*? called "(\w+)"', run("check", table).said) == ["lenght", "Damge"]


def test_when_a_figure_changes_only_the_cards_that_show_it_are_reprinted(table):
    build()
    assert "22 cards on the table" in done("printed", table)
    assert "nothing to reprint" in done("reprint", table)
    write(table, TABLE.replace("threshold: 3", "threshold: 4"))
    said = done("reprint", table)
    assert re.search(r"Take out:\n  Damage \(Tom\)  rev \w+\nPut in:\n  Damage \(Tom\)  rev \w+\n    was", said)
    assert "1 page, 1 card" in said and "4 1 step 10 2 steps" in words_in(OUTPUT / "reprint.pdf")
    done("printed", table)
    assert "nothing to reprint" in done("reprint", table)
    assert re.search(r"hand-mira.pdf.*up to date.*\n.*hand-tom.pdf +1 page, 4 cards\n", build())


def test_a_rule_that_another_player_learns_leaves_her_card_as_it_is(table):
    build()
    done("printed", table)
    write("spells.csv", SPELLS.replace("10,Mira", '10,"Mira, Ann"'))
    said = done("reprint", table)
    assert "Wish  rev" in said and "(Mira)" not in said


def test_a_player_who_leaves_has_her_cards_taken_out_and_her_file_removed(table):
    done("build", table, "--engine", "reportlab")
    done("printed", table)
    write(table, TABLE.partition("  Tom:")[0])
    assert re.search(r"Take out:\n(  \w+ \(Tom\).*\n){3}There is nothing to print", done("reprint", table))
    assert "Removed hand-tom.pdf" in done("build", table, "--engine", "reportlab")


def test_a_house_rule_is_noted_in_her_own_figures(table):
    write("ours.yaml", "extends: table.yaml\nrules: {Dazed: {values: {length: grit + 3}}}")
    done("build", "ours.yaml", "--only", "cards")
    assert re.search(r"You sway for 5 turns\. House rule; was 3", words_in("output/ours/hand-tom.pdf"))


def test_the_players_of_a_pack_that_is_extended_can_be_removed(table):
    write("ours.yaml", "extends: table.yaml\nremove: [hands.Tom]\nhands: {Mira: {given: {threshold: 2}}}")
    said = done("build", "ours.yaml", "--only", "cards")
    assert "hand-tom" not in said and "2 1 step 8 2 steps" in words_in("output/ours/hand-mira.pdf")
    done("export", "zip", "ours.yaml")
    assert "hand-tom" not in done("build", "output/ours/zip/ours.zip", "--only", "cards", "-o", "theirs")
    write("ours.yaml", "extends: table.yaml\nremove: [hands.Tim]")
    assert 'ours.yaml:2:10: error: This pack inherits no "hands.Tim"' in run("check", "ours.yaml").said


def test_a_hand_has_its_own_back(table):
    Image.new("RGB", (60, 80), (0, 200, 0)).save("tom.png")
    write(table, TABLE + "    back: tom.png\n")
    build("--backs", "duplex")

    def green_on_backs(file):
        backs = pypdfium2.PdfDocument((OUTPUT / file).read_bytes())[1].render(scale=0.2).to_pil().convert("RGB")
        return sum(count for count, (red, green, _) in backs.getcolors(10**5) if green > 180 and red < 30)

    assert green_on_backs("hand-tom.pdf") > 4 * 35 * 49 and not green_on_backs("hand-mira.pdf")


def test_her_page_for_phones_has_her_cards_first_and_every_rule_once(table):
    done("export", "html", table)
    page = (OUTPUT / "html/hand-tom.html").read_text("utf-8")
    rules = re.findall(r"<article .*?</h\d>", page, re.DOTALL)
    assert len(rules) == 9 and in_order("".join(rules[:3]), ["Damage", "Dazed", "Potion"]) == [
        "Dazed",
        "Potion",
        "Damage",
    ]
    assert "for 3 turns" in re.sub("<.*?>", "", page)
    assert "<title>Tom</title>" in page and "Your cards" not in (OUTPUT / "html/players.html").read_text("utf-8")


def test_no_hand_holds_a_secret_whichever_edition_is_asked_for():
    write("table.yaml", SECRETS)
    assert '"Xyzzy Curse" is secret, so it is left out of this hand' in build("--edition", "gm")
    assert "XYZZY" in words_in(OUTPUT / "cards-gm.pdf")
    words = words_in(OUTPUT / "hand-mira.pdf")
    assert "Choose a foe" in words and "xyzzy" not in words.lower() and "master" not in words
    build()
    done("printed", "table.yaml")
    done("export", "html", "table.yaml")
    for file in (OUTPUT / "html/hand-mira.html", OUTPUT / ".rulecards.json", Path("table.printed.json")):
        assert "xyzzy" not in re.sub(r"base64,[\w+/=]+", "", file.read_text("utf-8")).lower()


def test_a_hand_stays_until_one_of_its_rules_becomes_secret():
    write("table.yaml", SECRETS)
    build()
    done("export", "html", "table.yaml")
    assert "Removed" not in done("build", "table.yaml", "--rules", "Hex")
    write(
        "table.yaml",
        SECRETS.replace("text: Choose", "secret: true\n    text: Choose").replace("rules:\n", "rules:\n  A: b\n"),
    )
    build()
    assert not (OUTPUT / "hand-mira.pdf").exists() and not (OUTPUT / "html/hand-mira.html").exists()


def test_a_new_figure_of_hers_leaves_an_export_that_has_no_hands():
    rules = "rules:\n  Dazed: {inputs: {grit: 1-9}, text: 'Sway for {grit} turns.', gm: Hush.}\n"
    write("table.yaml", rules + "hands:\n  Mira: {rules: [Dazed], given: {grit: 2}}\n")
    done("export", "foundry", "table.yaml")
    exported = sorted(OUTPUT.glob("foundry/**/*.*"))
    write("table.yaml", rules + "hands:\n  Mira: {rules: [Dazed], given: {grit: 3}}\n")
    build()
    assert exported and sorted(OUTPUT.glob("foundry/**/*.*")) == exported
