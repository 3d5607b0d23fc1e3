"""A slip stops the build, or the secret stays secret. Words that start with zqx are the game master's."""

import pytest

import cards
from tests.command import done, run, words_in, write

SLIPS = {
    "secret outdented": "Curse:\n    text: zqx\n  secret: true # <",
    "Secret outdented": "Curse:\n    text: zqx\n  Secret: yes # <",
    "gm outdented": "Mayor:\n    text: Kind.\n  gm: zqx # <",
    "gm among sections": "Mayor:\n    sections:\n      Lore: Kind.\n      gm: zqx # <",
    "secret among facts": "Smith:\n    facts:\n      Nature: zqx\n      secret: true # <",
    "secret among values": "Smith:\n    text: zqx\n    values:\n      secret: true # <",
    "gm among effects": "Wet:\n    effects:\n      Cold: Brr.\n      gm: zqx # <",
    "secret among steps": "Hull:\n    track:\n      steps:\n        zqx:\n        Sunk:\n        secret: true # <",
    "secret among footnotes": "A:\n    text: zqx[^a]\n    footnotes:\n      a: b\n      secret: true # <",
    "gm among a row's facts": "A:\n    table:\n      - x\n      - facts:\n          gm: zqx # <",
    "gm among a lookup's values": "A:\n    inputs: {n: [a]}\n    table:\n      by: n\n      rows:\n"
    "        a: {values: {cost: 1, gm: zqx}} # <",
    "a column": "A:\n    table:\n      roll: d2\n      columns: [Cost, GM notes] # <\n      rows: {1-2: [1, zqx]}",
    "a labelled section": "Mayor:\n    sections:\n      Notes (Keeper): zqx # <",
    "gm in a block": "Mayor:\n    text: |\n      Kind.\n      gm: zqx # <",
    "secret in a block": "Mayor:\n    text: |\n      zqx\n      secret: true # <",
    "secret in a note": "Mayor:\n    text: zqx\n    gm: |\n      A spy.\n      secret: true # <",
    "secret among inputs": "Fall:\n    text: zqx\n    inputs:\n      yards: 1-4\n      secret: true # <",
    "gm in a folded block": "Mayor:\n    text: >\n      It opens door A\n      GM: zqx # <",
    "secret in a folded block": "Mayor:\n    text: >\n      zqx\n      secret: true # <\n      kind: trap",
    "a secret in a folded block": "Pit:\n    text: >\n      It is deep\n      secret: zqx # <",
    "a labelled rule": "A: x\n  Mayor (GM only): # <\n    text: zqx",
    "gm on the text's line": "Mayor:\n    text: Kind. gm: zqx # <",
    "a bold label": "Mayor:\n    text: |\n      Kind.\n\n      **GM's note:** zqx # <",
    "a label in a list": "Mayor:\n    text: |\n      - Kind.\n      - Secret: zqx # <",
    "a heading": "Mayor:\n    text: |\n      Kind.\n      ## Spoilers # <\n      zqx",
    "a table in a text": "Inn:\n    text: |\n      | Ale | GM only | # <\n      |---|---|\n      | 1 | zqx |",
    "gm in an outcome": "A:\n    test:\n      outcomes:\n        Success: Up.\n        Failure: Ow. gm: zqx # <",
    "gm in the glossary": "A: x\nglossary:\n  gm: zqx # <",
    "a link in a footnote": "A: {text: 'a[^f]', footnotes: {f: 'see [[zqx]]'}} # <\n  zqx: {secret: true, text: x}",
    "a value in the pack's footnote": "A: a[^f]\n  zqx: {secret: true, values: {hp: 4}, text: '{hp}'}\n"
    "footnotes:\n  f: '{zqx.hp} hp' # <",
    "a link in a subtitle": "A: {text: a, subtitle: 'of [[zqx]]'} # <\n  zqx: {secret: true, text: x}",
    "a misspelt name": "Curse: zqx\n  Cruse: {secret: true} # <",
    "a name that no rule has": "Curse: zqx\n  Hex: {secret: true} # <",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_that_would_print_a_secret_stops_the_build_at_its_line(here, slip):
    pack = f"rules:\n  {SLIPS[slip]}\n"
    line = pack.count("\n", 0, pack.index(" # <")) + 1
    status, said = run("build", write("p.yaml", pack.replace(" # <", "")))
    assert status == 1 and any(each.startswith(f"p.yaml:{line}:") and "error" in each for each in said.splitlines())
    assert not list(here.rglob("*.pdf"))


def test_ordinary_words_about_secrets_and_the_game_master_print():
    rules = r"""
        rules:
          Secret Door:
            values: {secret: zqx}
            facts: {"GM": Anna}
            text: |
              Agree with players and GM: she decides. It hides a secret: a stair.
              GM\: roll in the open.
            sections: {"Secret": Yours alone.}
            gm: "GM notes: {secret}[^hint]"
          Keeper: {secret: false, text: A ghost.}
          Folded:
            text: >
              A stair.
            gm: zqx
          Boss: {secret: true, sections: {GM notes: zqx}}
          Plot: {secret: true, gm: zqx}
        footnotes: {hint: "see [[Boss]]"}
    """
    done("check", write("p.yaml", rules), "--strict")
    done("build", "p.yaml", "--only", "cards")
    printed = words_in("output/p/cards.pdf")
    assert "GM: roll in the open." in printed and "Yours alone." in printed
    assert "zqx" not in printed and "Boss" not in printed
    assert '"Secret": Yours alone.' in done("show", "p.yaml", "Secret Door")


BASE = """
    rules:
      Boss: {secret: true, text: zqx}
      Minion: {like: Boss, text: zqx}
      Rat: Squeaks.
      Curse: zqx
"""


def secret_rules(house_rules):
    write("base.yaml", BASE)
    write("first.yaml", "extends: base.yaml\nrules: {Curse: {secret: true}}")
    done("build", write("p.yaml", f"extends: first.yaml\nrules: {house_rules}"), "--only", "cards")
    printed = words_in("output/p/cards.pdf")
    return {name for name in cards.list_rules("p.yaml") if name not in printed}


@pytest.mark.parametrize(
    "house_rules",
    [
        "{Boss: {replace: true, text: zqx new}}",
        "{Curse: {replace: true, text: zqx new}}",
        "{Minion: {replace: true, text: zqx new}}",
        "{Minion: {like: Rat}}",
    ],
)
def test_a_secret_rule_stays_secret_whatever_replaces_it(house_rules):
    assert secret_rules(house_rules) == {"Boss", "Minion", "Curse"}


def test_only_saying_so_makes_a_secret_rule_public():
    assert secret_rules("{Boss: {secret: false}}") == {"Minion", "Curse"}
    assert secret_rules("{Curse: {replace: true, secret: false, text: Known.}}") == {"Boss", "Minion"}


@pytest.mark.parametrize("rule", ["Rats: {secret: true}", "Rat.: {secret: true}", "Rta: {secret: true, text: zqx}"])
def test_a_misspelt_name_does_not_leave_the_real_rule_public(rule):
    write("base.yaml", BASE)
    status, said = run("build", write("p.yaml", f"extends: base.yaml\nrules:\n  {rule}"))
    assert status == 1 and said.startswith("p.yaml:3:") and '"Rat" stays public' in said


def test_a_footnote_prints_its_links_and_values():
    rules = """
        footnotes: {rest: "Or **{nights}** nights, unless [[Wet]]."}
        rules:
          Wet: Cold.
          Tired: {values: {nights: 2}, text: "Sleep a week.[^rest]"}
    """
    done("check", write("p.yaml", rules), "--strict")
    done("build", "p.yaml", "--engine", "reportlab")
    for file in ("cards", "players"):
        assert "* Or 2 nights, unless Wet" in words_in(f"output/p/{file}.pdf")


def test_a_secret_rule_one_letter_from_another_secret_rule_is_still_questioned():
    write("base.yaml", BASE)
    status, said = run("check", write("p.yaml", "extends: base.yaml\nrules:\n  Bosss: {secret: true, text: zqx}"))
    assert status == 0 and 'warning: "Bosss" is a new rule, one letter from "Boss"' in said
