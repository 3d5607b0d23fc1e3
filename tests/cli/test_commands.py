import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import cards
from cards.load.locate import built_in_packs, rule_files
from tests.command import COMMAND, done, run, spawn, words_in, write


def test_odds_come_with_bars_and_as_fractions():
    assert re.search(r"Moderate Blow +26% +13/50 +█{30}\n", done("odds", "crushing", "crushing criticals"))
    results = json.loads(done("odds", "crushing", "--json", "crushing-criticals"))["results"]
    assert {"outcome": "Moderate Blow", "fraction": "13/50", "decimal": 0.26} in results[0]["outcomes"]


def test_a_roll_goes_step_by_step_and_repeats_with_its_seed():
    said = done("roll", "crushing", "Crushing Criticals", "roll=00", "roll2=7")
    assert re.search(r"d100: 100\n  row: Cracked Ribs\n.*\n  d10: 7\n  row: Lungs Pierced\n.*1d20 quints", said)
    assert len({done("roll", "crushing", "Crushing Criticals", "--seed", seed) for seed in (1, 1, 2)}) == 2


def test_a_rolled_outcome_is_told_with_its_own_figures():
    rolled = cards.roll("zweihander", "Bind Wounds", target=55, roll=11)
    assert "recovers 2 " in next(step.text for step in rolled.steps if step.what == "outcome")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("odds p.yaml Faling", 'Did you mean "Falling"'),
        ("odds p.yaml Falling yrds=3", 'Did you mean "yards"'),
        ("odds p.yaml Falling yards=9999", "It can be"),
        ("roll crushing crushing-criticals roll=101", "It gives 1-100"),
        ("list zweihandr", 'Did you mean "zweihander"'),
        ("biuld", "Did you mean build"),
        ("build crushing --papr a4", "Did you mean --paper"),
        ("build crushing --size huge", "poker"),
        ("build crushing --theme grm", 'Did you mean "grim"'),
        ("odds wfrp4 Multiple Conditions", "quotes"),
        ("diff", "Name a pack"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_what_was_meant(words, advice):
    write("p.yaml", "rules:\n  Falling: {inputs: {yards: 1-20}, values: {harm: d6 + yards}, text: 'Suffer {harm}.'}")
    status, said = run(*words.split())
    assert status == 2 and advice in said


def test_a_negative_offset_is_no_flag():
    done("build", "crushing", "--only", "cards", "--backs", "duplex", "--offset", "-1,-0.5")


@pytest.mark.parametrize("words", ["--help", "list", "odds crushing crushing-criticals", "roll wfrp4 stunned"])
def test_commands_for_the_table_load_no_pdf_library(words):
    said = spawn(*words.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).said
    assert "cards.cli" in said and not re.search(r"reportlab|weasyprint|pypdfium2|fontTools|PIL", said)


def test_a_console_that_knows_only_ascii_gets_stand_ins():
    write("p.yaml", "rules:\n  Żółć:\n    table: {roll: d2, rows: {1: Gorączka, 2: B}}")
    status, said = spawn("odds", "p.yaml", "Żółć", env={"PYTHONIOENCODING": "ascii"})
    assert status == 0 and "###" in said and said.isascii()


def test_show_keeps_every_letter_through_a_windows_pipe():
    rules = "rules:\n  Żółć:\n    text: Gorączka → −1 at the café.\n"
    write("p.yaml", rules)
    assert spawn("show", "p.yaml", "Żółć", env={"PYTHONIOENCODING": "cp1252"}).said.splitlines() == rules.splitlines()


def test_a_note_is_printed_but_is_no_warning():
    Path("p.yaml").write_bytes("rules:\n  Café: You rest.\n".encode("cp1252"))
    said = done("check", "p.yaml", "--strict")
    assert "note:" in said and "no faults" in said
    (report,) = json.loads(done("check", "p.yaml", "--json"))["packs"]
    assert (len(report["notes"]), report["problems"]) == (1, [])
    for _ in ("built", "up to date"):
        built = cards.build_pack("p.yaml", only="cards")
        assert "note:" in built.notes[0] and built.warnings == ()


@pytest.mark.parametrize("base", ["", "crushing"])
def test_a_new_project_builds_as_it_is_and_is_never_overwritten(base, monkeypatch):
    done("init", "ours", *(["--from", base] if base else []))
    monkeypatch.chdir("ours")
    done("check", "--strict")
    done("build", "--only", "cards")
    assert ("Cracked Ribs" if base else "Leeches") in words_in("output/ours/cards.pdf")
    write("rulecards.yaml", "rules: {Mine: Kept.}")
    assert run("init", ".").status == 1
    assert done("show", "mine") == "rules:\n  Mine:\n    text: Kept.\n"


def test_the_schema_accepts_our_packs_and_catches_a_misspelt_key():
    done("init", "ours")
    assert "$schema=rulecards.schema.json" in Path("ours/rulecards.yaml").read_text()
    editor = jsonschema.Draft7Validator(json.loads(Path("ours/rulecards.schema.json").read_text()))
    for file in [Path("ours/rulecards.yaml"), *(f for path in built_in_packs().values() for f in rule_files(path))]:
        editor.validate(json.loads(json.dumps(yaml.load(file.read_text("utf-8"), yaml.CSafeLoader))))
    assert not editor.is_valid({"rules": {"A": {"txet": "x"}}})


def test_an_import_overwrites_only_when_forced():
    sheet = write("cards.csv", "Name,Text,Copies\nFog,You see nothing.,2\nRain,You are wet.,1\n")
    write("out.yaml", "mine")
    assert run("import", sheet, "-o", "out.yaml").status == 1 and Path("out.yaml").read_text() == "mine"
    assert "2 rules" in done("import", sheet, "-o", "out.yaml", "--force")
    assert "3 cards" in done("build", "out.yaml", "--only", "cards")


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_bash_completes_commands_packs_and_flags():
    script = f"""
        rulecards() {{ {" ".join(COMMAND)} "$@"; }}
        eval "$(rulecards --completion bash)"
        for COMP_LINE in "rulecards rep" "rulecards build zw" "rulecards build --pap"; do
            COMP_POINT=${{#COMP_LINE}}; _python_argcomplete rulecards 2>/dev/null; echo $COMPREPLY
        done
    """
    said = subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout
    assert said.split() == ["reprint", "zweihander", "--paper"]
