import json
import re

import pytest

from cards.load.files import decode
from cards.load.pack import load_pack
from tests.command import done, run, words_in, write

CLEAN = """title: Zustände
rules:
  Betäubt:
    values:
      harm: 2d6 + 1
    text: |
      Du verlierst “alles” – nimm {harm}.

      Dann ruhe.
  Omen:
    table:
      roll: d100
      rows:
        01-08: Krähen
        09-00: Wind
"""
FORMS = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "decomposed accents": CLEAN.replace("ä", "a\u0308").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "keys in another case": CLEAN.replace("text:", "Text:").replace("rules:", "RULES:").encode(),
    "other dashes": CLEAN.replace("01-08", "01 – 08").replace("09-00", "09—100").encode(),
    "a code fence": f"```yaml\n{CLEAN}```\n".encode(),
    "curly quotes around a value": CLEAN.replace("d100", "“d100”").encode(),
    "comments and empty lines": ("---\n# Ours\n\n" + CLEAN.replace("  Omen", "\n  # Sky\n  Omen") + "\n\n").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_prints_the_same_cards(here, form):
    write("clean/p.yaml", CLEAN)
    (here / "p.yaml").write_bytes(FORMS[form])
    done("build", "clean/p.yaml", "--only", "cards", "-o", "a")
    done("build", "p.yaml", "--only", "cards", "-o", "b")
    assert (here / "a/p/cards.pdf").read_bytes() == (here / "b/p/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("**Each round** you lose 1 Wound.", "Each round you lose 1 Wound."),
        ("*Slowly* you wake.", "Slowly you wake."),
        ("Until you rest: halve your speed.", "Until you rest: halve your speed."),
        ("Roll on table #3 and keep the worse.", "Roll on table #3 and keep the worse."),
        ("Rest. # a comment", "Rest. p rev"),
        ("[[Dazed]]", "Dazed p rev"),
        ("[[Dazed]] until dawn", "Dazed until dawn"),
        ("[BB] rounds", "[BB] rounds"),
        ("{n}", "010 p rev"),
        ("{n} it's: here", "010 it's: here"),
        ('"Halt" he said.', '"Halt" he said.'),
        ("!Ouch that hurt", "!Ouch that hurt"),
        ("&c. and so on", "&c. and so on"),
        ("% of all", "% of all"),
        ("2*3 and 4*5", "2*3 and 4*5"),
        (r"\{n\} and \[[Dazed]]", "{n} and [[Dazed]]"),
        ("<b>x</b> &amp; `y` [a](b) {{ 7*7 }}", "<b>x</b> &amp; `y` [a](b) {{ 7*7 }}"),
        ("|\n      | a | b |\n      |---|---|\n      | 1 | 2 | 3 |", "1 2 | 3"),
    ],
)
def test_a_text_prints_as_it_was_meant(here, typed, printed):
    write("p.yaml", f"rules:\n  Dazed: Slow.\n  A:\n    values: {{n: 010}}\n    text: {typed}\n")
    done("build", "p.yaml", "--only", "cards")
    assert printed in words_in("output/p/cards.pdf")


AWKWARD = """
rules:
  Off:
    text: "<Wet> for [BB] rounds, as in D&D: 3 < 5, {{ 2*3 }}, <img src=x.png>. Code 007, odds 3:1, price 2.50."
    table: {roll: d4, rows: {1-2: Yes, 3: No, 4: Null}}
  Omens:
    table: {roll: d100, rows: {01-08: Gulls, 09 – 99: Fog, 00: A comet}}
  Nerve:
    table: {roll: d6 - 3, rows: {-2--1: Flee, 0: Waver, 1-3: Stand}}
  Żółć Оглушён Φωτιά:
    text: Roll on table #3 and keep the worse.
  The Slow Sickness of the Drowned Lands Beyond the Outer Marsh: %s
  Finds:
    table: [%s]
""" % (" ".join(f"Phase{n} is worse." for n in range(40)), ", ".join(f"Find{n}" for n in range(100)))  # noqa: UP031
PHRASES = [
    "<Wet> for [BB] rounds, as in D&D: 3 < 5, {{ 2*3 }}, <img src=x.png>. Code 007, odds 3:1, price 2.50.",
    *("Off", "Yes", "No", "Null", "01–08", "A comet", "91%", "−2 to −1", "33.3%", "16.7%"),
    *("Żółć Оглушён Φωτιά", "Roll on table #3 and keep the worse.", "Beyond the Outer Marsh"),
    *(f"Phase{n}" for n in range(40)),
    *(f"Find{n}" for n in range(100)),
]


def test_input_that_breaks_other_tools_prints_whole_on_card_and_sheet(here):
    for only, file in (("cards", "cards"), ("sheets", "reference")):
        done("build", write("p.yaml", AWKWARD), "--only", only)
        printed = "".join(words_in(f"output/p/{file}.pdf").split())
        assert [phrase for phrase in PHRASES if phrase.replace(" ", "") not in printed] == []


def test_french_in_windows_1252_is_read_with_a_note_that_fails_no_strict_check(here):
    (here / "p.yaml").write_bytes("rules:\n  Manœuvre déçue: Rien.\n".encode("cp1252"))
    assert "Manœuvre déçue\n" in done("list", "p.yaml")
    done("check", "p.yaml", "--strict")
    (note,) = load_pack(here / "p.yaml").problems
    assert note.severity == "note" and "Windows-1252" in note.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("words", ["[+10%, ±0]", "1d6 × 10", "½ speed", "it’s 10°", "Größe"])
def test_a_short_file_with_one_sign_in_it_is_not_garbled(words, encoding):
    text = f"rules:\n  Dazed: {words}\n"
    assert decode(text.encode(encoding), "p.yaml") == text


def test_a_folder_is_read_but_for_themes_output_and_hidden_files(here):
    write("ours/rulecards.yaml", "extends: base.yaml\nrules: {A: One.}")
    write("ours/base.yaml", "rules: {A: Old., Z: Kept.}")
    write("ours/more/b.yml", "rules: {B: Two.}")
    for name in ("themes/t.yaml", "output/o.yaml", ".hidden.yaml", ".git/g.yaml"):
        write(f"ours/{name}", "nonsense: [")
    assert done("list", "ours").split() == ["A", "Z", "B"]


def test_a_path_that_holds_rules_wins_over_a_built_in_name_and_says_so(here):
    write("zones/a.yaml", "rules: {Ours: One.}")
    said = done("list", "zones")
    assert "not the built-in" in said and "Ours" in said


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{before}'] * 9)}]\n" for before, name in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    "pack",
    [
        BOMB,
        "rules: " + "[a, " * 5000 + "]" * 5000,
        "rules: " + "[" * 120_000,
        "rules:\n  A: *B\n  C: " + "[" * 60_000 + "]" * 60_000,
        "rules: {A: {copies: 100000, text: x}}",
        "rules: {A: {table: {roll: 1000000d1000000, rows: {1+: x}}}}",
        "rules: {A: {table: {roll: 100d20kh50, rows: {1+: x}}}}",
        "rules: {A: {inputs: {a: 1-1000000000}}}",
        "rules: {A: {inputs: {a: 1-1000, b: 1-1000, c: 1-1000}, values: {x: a + b + c}}}",
        "rules: {A: {table: {roll: " + "(" * 200 + "d6" + ")" * 200 + ", rows: {1+: x}}}}",
        "rules:\n" + "".join(f"  R{n}: {{like: R{n + 1}}}\n" for n in range(2000)) + "  R2000: x\n",
        "# " + "x" * 20_000_000,
    ],
    ids=range(12),
)
def test_input_past_a_limit_is_refused_and_the_limit_named(here, pack):
    write("p.yaml", pack)
    status, said = run("check", "p.yaml")
    assert status == 1 and "limit" in said


def test_large_rules_that_are_real_use_are_within_the_limits(here):
    rows = "".join(f"        {number}: Find {number}\n" for number in range(1, 1001))
    rules = "".join(f"  Rule {number}: Text.\n" for number in range(5000))
    hundred = "  Many:\n    table: {roll: 100d6, rows: {<=350: Low, 351+: High}}\n"
    write("p.yaml", f"rules:\n{rules}{hundred}  Finds:\n    table:\n      roll: d1000\n      rows:\n{rows}")
    report = json.loads(done("check", "p.yaml", "--json", "--strict"))["packs"][0]
    assert (report["rules"], report["cases"]) == (5002, 1501)


def test_an_imported_file_joins_a_project_that_has_a_title_of_its_own(here):
    write("ours/rulecards.yaml", "title: Ours\ncredit: By us.\nrules: {A: One.}")
    write("ours/spells.yaml", "title: Spells\ncredit: By them.\nrules: {B: Two.}")
    done("build", "ours", "--only", "players", "--engine", "reportlab")
    handbook = words_in("output/ours/players.pdf")
    assert "Spells" not in handbook and "By us. By them." in handbook


def test_a_sheet_draws_dice_under_the_words_that_name_them(here):
    write(
        "fire.yaml",
        """
        rules:
          Fire:
            values: {harm: 2d6, fit: 2d4}
            text: Take {harm}.
            sections:
              Smoke: Cough for {fit} turns.
              Ash: Grey.
        """,
    )
    done("build", "fire.yaml", "--only", "sheets", "--engine", "reportlab", "-o", "out")
    assert re.search(r"(?i)2d6.*2–12.* Smoke.*2d4.*2–8.* Ash", words_in("out/fire/reference.pdf"))


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Оглушён: Вы теряете действие.", "cp1251"),
        ("Яд: Урон 1к6.", "koi8_r"),
        ("Ogłuszony: Tracisz następną akcję.", "cp1250"),
        ("Ból: Rzuć kością.", "cp1250"),
        ("Ζάλη: Χάνεις την ενέργεια.", "cp1253"),
        ("朦朧: 次の行動を失う。", "cp932"),
        ("毒: 毒を受ける", "cp932"),
        ("Poison: Яд", "cp1251"),
        ("眩晕: 你失去下一个行动。", "gbk"),
    ],
)
@pytest.mark.parametrize("padding", ["", " "])  # an even number of bytes can pass for UTF-16
def test_a_file_in_another_old_encoding_is_refused_and_not_printed_as_nonsense(here, words, encoding, padding):
    (here / "p.yaml").write_bytes(f"rules:\r\n  Dazed: Slow.\r\n  {words}{padding}\r\n".encode(encoding))
    status, said = run("build", "p.yaml")
    assert status == 1 and re.match(r"p.yaml:[13]:1: error: .*old encoding.*UTF-8", said)


@pytest.mark.parametrize("words", ["Þú ert þýðingarlaus", "a ação é créée à pääte", "¿Qué? 2 m³, 1½ días", "Ærø"])
def test_western_words_with_many_accents_are_still_read(words):
    assert decode(f"rules:\n  A: {words}\n".encode("cp1252"), "p.yaml") == f"rules:\n  A: {words}\n"


@pytest.mark.parametrize(
    ("line", "cut"),
    [
        ("text: Go to room # 3 then flee", "# 3 then flee"),
        ("text: Add the # of stacks", "# of stacks"),
        ("text: Post it in #general first", "#general first"),
        ("text: Gain 1 XP per # rolled", "# rolled"),
        ("text: Write your room # on the card.", "# on the card."),
        ("text: **Gain** 1 XP per # rolled.", "# rolled."),
        ("subtitle: Trap # 12", "# 12"),
        ("gm: The key is in box # 4", "# 4"),
        ("table:\n      - Rope\n      - Key # 7", "# 7"),
        ("text: **Go** to room # 3 then flee", "# 3 then flee"),
    ],
)
def test_a_number_sign_that_would_cut_a_sentence_stops_the_build(line, cut):
    status, said = run("check", write("p.yaml", f"rules:\n  A:\n    {line}\n"))
    assert status == 1 and cut in said and "quotes" in said
    assert said.startswith(f"p.yaml:{3 + line.count(chr(10))}:")


def test_comments_and_lists_of_numbers_are_read_as_before():
    rules = """
        rules:
          A:
            kind: trap # 2nd edition
            inputs: {size: [100,200,300], step: [1,2, 3]}
            values: {dc: 12} # 15 in the book
            text: Beat {dc} with {size} and {step}. # 3 was too easy
            sections:
              Reach: 30 feet  # 6 squares
              Lore: Old and odd # from the book
            table: {roll: d3, rows: {1: 10,2: "1,000 gold",3: Axe}}
          B: {table: [1d4,1d6,2d10], track: {steps: {Sound: Dry, Sunk}}}
    """
    done("check", write("p.yaml", rules), "--strict")
    done("build", "p.yaml", "--only", "cards")
    printed = words_in("output/p/cards.pdf")
    assert "1,000 gold" in printed and "#" not in printed and "book" not in printed
