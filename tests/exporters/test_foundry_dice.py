"""A table has the same odds here, in Foundry, and when it has been imported again."""

import json
from itertools import pairwise
from random import Random

import pytest

from cards.dice.arithmetic import plain_odds
from cards.dice.odds import Unresolved
from cards.dice.parser import parse
from cards.dice.ranges import range_of
from cards.importers.formats.foundry.dice import NoSuchRoll, our_roll
from cards.load.pack import load_pack
from cards.rules.engine.evaluation import chances
from tests.exporters.foundry_model import Refused, last_rows, totals
from tests.exporters.test_foundry_export import exported, tables_in
from tests.importers.importing import imported


def approximately(odds):
    return pytest.approx({key: float(chance) for key, chance in odds.items() if chance > 1e-9}, abs=1e-8)


def likely(odds):
    return {key: float(chance) for key, chance in odds.items() if chance > 1e-9}


def odds_of(pack, name):
    return chances(pack.find(name), {}, lambda rolled: str(rolled.get("result")))


def everywhere(tmp_path, rules):
    """Checks each rule's odds in Foundry, and returns the roll tables by name."""
    tables = tables_in(exported(tmp_path, json.dumps({"rules": rules}) if isinstance(rules, dict) else rules))
    by_name = {table["name"]: table for table in tables.values()}
    pack = load_pack(tmp_path / "pack.yaml").pack
    for name, table in by_name.items():
        if ":" not in name:
            assert likely(last_rows(tables, table)) == approximately(odds_of(pack, name)), table["formula"]
    return by_name


def back_again(tmp_path, tables):
    """Imports the tables, and checks that they have the odds that they had."""
    back = imported(tmp_path, "back.json", json.dumps(list(tables.values())))
    (tmp_path / "back.yaml").write_text(back.yaml, "utf-8")
    assert not back.warnings
    before, after = (load_pack(tmp_path / file).pack for file in ("pack.yaml", "back.yaml"))
    for name in tables:
        assert likely(odds_of(after, name)) == approximately(odds_of(before, name)), back.tables[name]
    return back


def test_the_model_of_foundry_has_the_faults_that_foundry_has():
    assert likely(totals("4dFcs>0")) == approximately(totals("4dF"))
    assert min(totals("4dFr<=-1")) == -5
    assert max(totals("2d4x4kh1")) == 4
    with pytest.raises(Refused):
        last_rows({}, {"formula": "7d6kh1", "results": [{"range": [1, 6]}]})


@pytest.mark.parametrize(
    ("roll", "rows", "formula"),
    [
        ("count(4dF > 0)", "0: none, 1-2: some, 3-4: many", "1d81"),
        ("4dFro<0", "0 or less: bad, 1+: good", "1d6561"),
        ("best(7d6)", "1-3: fail, 4-5: partial, 6: success", "1d279936"),
        ("2d6!kh1", "1-3: fail, 4-7: success, 8+: raise", "1d1296"),
        ("d6ro1!", "1-5: low, 6+: high", "1d36"),
        ("10 - d6", "4: {reroll: true}, 5-8: some, 9: most", "1d5"),
        ("d1000", "1-999: {reroll: true}, 1000: rare", "1d1"),
        ("count(5d10 >= 8)", "0: botch, 1-2: fair, 3+: great", "5d10cs>=8"),
        ("2d6ro<=2", "2-6: fail, 7-12: success", "2d6r<=2"),
        ("best(3d6)", "1-3: fail, 4-6: success", "3d6kh1"),
        ("d6!", "1-5: low, 6+: high", "1d6x"),
        ("d20!>=19", "1-18: low, 20+: high", "1d20x>=19"),
        ("d4!1", "2-3: low, 4+: high", "1d4x1"),
        ("d3!>=2", "1: low, 3+: high", "1d3"),
        ("{d6,d8,d10}kh2", "2-9: low, 10-18: high", "{1d6,1d8,1d10}kh2"),
        ("{d8!,d6!}kh1", "1-3: fail, 4+: success", "{1d8x,1d6x}kh1"),
        ("count({d4,d6} >= 3)", "0: none, 1-2: some", "{1d4,1d6}cs>=3"),
        ("worst({d4,d6})", "1: none, 2-4: some", "{1d4,1d6}kl1"),
        ("d66", "11-36: low, 41-66: high", "1d6*10+1d6"),
    ],
)
def test_a_table_rolls_its_own_dice_in_foundry_or_one_die_with_the_same_odds(tmp_path, roll, rows, formula):
    tables = everywhere(tmp_path, f"rules:\n  T:\n    table:\n      roll: {roll}\n      rows: {{{rows}}}")
    assert tables["T"]["formula"] == formula
    back_again(tmp_path, tables)


def some_roll(random):
    def dice():
        count = random.choice([1, 1, 2, 3, 5])
        sides = random.choice(["F", "2", "3", "4", "6"])
        text = f"{count}d{sides}" if random.random() < 0.93 else "1d66"
        text += random.choice(["", "", "", "", "ro1", "rr1", "rr<=2", "ro<1", "rr>=3", "ro3", "ro0"])
        text += "!" if count < 3 and random.random() < 0.2 else ""
        text += random.choice(["", "", "", "kh1", "kl1", "kh2", "dl1", "dh1"])
        test = f"{random.choice(['>=', '>', '<', '<=', '=', '!='])} {random.randint(-1, 4)}"
        return random.choice([text, text, text, f"best({text})", f"worst({text})", f"count({text} {test})"])

    forms = ["A", "A", "A", "A + 2", "A - 7", "-A", "4 - A", "A * -2", "A + d2", "d3 - A", "max(A, d4)", "abs(A - 3)"]
    forms += ["floor(A / 2)", "round((A - 4) / 2)", "ceil(A * 0.7)", "mod(A, 3)", "min(A, 3) * 2"]
    return random.choice(forms).replace("A", dice())


def some_rows(random, roll):
    """Rows that answer every total, with open ends, odd and even, `otherwise`, `like` and rows that roll again."""
    odds = plain_odds(parse(roll).expr)
    possible = sorted(total for total, chance in odds.chances.items() if chance > 1e-4)
    if {total % 2 for total in possible} == {0, 1} and random.random() < 0.1:
        return {"odd": "Odd", "even": "Even"}
    starts = sorted(random.sample(possible[1:], min(len(possible) - 1, random.randint(1, 4))))
    if not starts:
        return {"otherwise": "Only"}
    keys = [f"<={starts[0] - 1}", *(range_of(range(a, b)).written() for a, b in pairwise(starts))]
    keys.append(random.choice([f"{starts[-1]}+", "otherwise"]))
    rows = {key: f"Row{number}" for number, key in enumerate(keys)}
    if random.random() < 0.35:
        rows[random.choice(keys)] = {"reroll": True}
    elif random.random() < 0.2:
        rows[keys[-1]] = {"like": "Row0"}
    return rows


def some_table(random):
    while True:
        roll = some_roll(random)
        try:
            return {"roll": roll, "rows": some_rows(random, roll)}
        except Unresolved:  # such as d2rr<=2
            continue


def test_any_table_has_its_odds_in_foundry_and_again_when_it_is_imported(tmp_path):
    random = Random(1)
    tables = everywhere(tmp_path, {f"T{number}": {"table": some_table(random)} for number in range(120)})
    weighted = sum(not table["displayRoll"] for table in tables.values())
    assert 30 < weighted < 90, "both ways of exporting must be tried"
    back_again(tmp_path, tables)


def test_any_table_within_a_row_has_its_odds_in_foundry(tmp_path):
    random = Random(2)
    rules = {}
    for number in range(20):
        table = some_table(random)
        key = random.choice([key for key, row in table["rows"].items() if isinstance(row, str)])
        table["rows"][key] = {"name": table["rows"][key], "table": some_table(random)}
        rules[f"T{number}"] = {"table": table}
    assert len(everywhere(tmp_path, rules)) == 40


def test_dice_that_are_read_twice_keep_their_odds(tmp_path):
    text = """
rules:
  Doubled:
    values: {die: d6}
    table: {roll: die + die, rows: {2-4: Low, 5-12: High}}
  Pool:
    values: {pool: 3d10}
    table: {roll: count(pool >= 8) - count(pool = 1), rows: {<=-1: Botch, 0: Fail, 1+: Hit}}
  Either:
    table: {roll: d4 if d2 = 1 else d8, rows: {1-4: Low, 5-8: High}}
"""
    back_again(tmp_path, everywhere(tmp_path, text))


def test_an_inner_table_that_reads_the_roll_above_keeps_its_odds(tmp_path):
    text = """
rules:
  Wound:
    table: {roll: d6, rows: {1-3: Graze, 4-6: {name: Deep, table: {roll: roll + d2, rows: {5-6: Arm, 7-8: Head}}}}}
  Shared:
    values: {die: d6}
    table: {roll: die, rows: {1-3: Graze, 4-6: {name: Deep, table: {roll: die + d2, rows: {5: Arm, 6-8: Head}}}}}
"""
    assert len(everywhere(tmp_path, text)) == 4


def test_rows_that_only_a_bonus_reaches_are_kept_and_come_back(tmp_path):
    rule = "{inputs: {bonus: {range: -3 to 6, default: 0}}, table: {roll: ROLL + bonus, rows: ROWS}}"
    rule = rule.replace("ROWS", "{<=0: Worst, 1-3: Low, 4-6: High, 7+: Best}")
    text = f"rules:\n  Plain: {rule.replace('ROLL', 'd6')}\n  Pool: {rule.replace('ROLL', 'best(12d6)')}"
    back = back_again(tmp_path, everywhere(tmp_path, text))
    for _, rows in back.tables.values():
        assert rows == {"<=0": "Worst", "1-3": "Low", "4-6": "High", "7+": "Best"}


def test_a_table_in_a_lookup_row_is_rolled_with_an_input_that_leads_there(tmp_path):
    text = """
rules:
  Loot:
    inputs: {level: {range: 1-9, default: 1}}
    table: {by: level, rows: {1-4: Nothing, 5-9: {table: {roll: d4 + level, rows: {6-7: Coin, 8+: Gem}}}}}
"""
    (table,) = tables_in(exported(tmp_path, text)).values()
    assert (table["formula"], last_rows({}, table)) == ("1d4+5", {"Coin": 0.5, "Gem": 0.5})


def test_a_chain_of_tables_longer_than_foundry_follows_still_rolls(tmp_path):
    rules = {
        f"T{step}": {"table": {"roll": "d2", "rows": {"1": "Stop", "2": {"like": f"T{step + 1}"}}}} for step in range(7)
    }
    rules["T7"] = {"table": {"roll": "d2", "rows": {"1-2": "End"}}}
    tables = tables_in(exported(tmp_path, json.dumps({"rules": rules})))
    odds = {table["name"]: last_rows(tables, table) for table in tables.values()}
    assert odds["T0"] == {"Stop": 0.75, "<strong>T2</strong>": 0.25}
    assert odds["T2"]["End"] == 1 / 32


def test_a_weighted_die_that_was_edited_in_foundry_comes_back_as_edited(tmp_path):
    text = "rules:\n  T:\n    table: {roll: best(7d6), rows: {1-5: Fail, 6: Hit}}"
    table = json.loads(exported(tmp_path, text)["t.json"])
    table["results"][0]["range"], table["results"][1]["range"] = [1, 69_984], [69_985, 279_936]
    back = imported(tmp_path, "back.json", json.dumps(table))
    assert back.table == ("d10000", {"1-2500": "Fail", "2501-10000": "Hit"})
    assert "odds are rounded" in back.said


@pytest.mark.parametrize(
    ("formula", "roll"),
    [
        ("5d10cs>=8", "count(5d10 >= 8)"),
        ("6d6cf<3", "count(6d6 < 3)"),
        ("{1d6x,1d6x}kh1", "2d6!kh1"),
        ("{1d8x, 1d6x}kh", "max(d8!, d6!)"),
        ("{1d6,1d8,1d10}kh2", "{d6, d8, d10}kh2"),
        ("1d10x>8", "d10!>8"),
        ("2d6r<=2", "2d6ro<=2"),
        ("1d20rr", "d20rr1"),
        ("3d20kh2kl", "best(3d20kl2)"),
        ("1d20min10", "max(d20, 10)"),
        ("4d6d", "4d6kh3"),
        ("/r 2D6[fire] + 1 # ouch", "2d6+1"),
        ("(1d4)d6", "(d4)d6"),
    ],
)
def test_a_formula_from_foundry_is_written_in_our_notation(formula, roll):
    assert our_roll(formula) == roll


@pytest.mark.parametrize(
    "formula", ["1d6 2", "1d6cs", "1d6r1=1", "4d6even", "1d20+@a*2", "(" * 99, "9" * 99 + "d6k", "{}"]
)
def test_a_formula_that_is_unclear_is_refused(formula):
    with pytest.raises(NoSuchRoll):
        our_roll(formula)


def test_a_table_on_dice_that_we_cannot_roll_gets_no_other_dice_and_no_odds(tmp_path):
    again = {"range": [0, 0], "type": "document", "name": "Hits", "documentUuid": "RollTable.self"}
    results = [again, {"range": [1, 2], "text": "Fair"}, {"range": [3, 9], "text": "Great"}]
    table = {"_id": "self", "name": "Hits", "formula": "5d10x10cs>=8", "results": results}
    back = imported(tmp_path, "table.json", json.dumps(table))
    assert back.rules["Hits"] == {
        "text": "Roll 5d10x10cs>=8, in Foundry's notation.",
        "inputs": {"total": {"range": "0-9"}},
        "table": {"by": "total", "rows": {"0": "Roll again.", "1-2": "Fair", "3-9": "Great"}},
    }
    (warning,) = back.warnings
    assert 'nothing like its "x10"' in warning.message


def some_foundry_formula(random):
    def modifiers(names):
        written = ""
        for name in random.choices(names.split(), k=random.choice([0, 1, 1, 1, 2, 2, 3])):
            test = random.choice(["", "", "=", "<", "<=", ">", ">="]) if name[0] in "rxc" else ""
            written += f"{name}{test}{random.randint(1, 4)}"
        return written.removesuffix("1") if not written.endswith(("=1", "<1", ">1")) else written

    def dice():
        written = modifiers("r rr x xo k kh kl d dh dl cs cf min max")
        count = 1 if "x" in written else random.randint(1, 3)  # the model is slow on explosions
        return f"{count}d{random.choice('34F')}{written}"

    def pool():
        members = [random.choice(["1d4", "1d4", "1d6x", "1d3r1", "2d2", "1d3+1"]) for _ in range(2)]
        members = random.choices(members, k=random.randint(1, 2 if "1d6x" in members else 3))
        return "{" + ",".join(members) + "}" + modifiers("kh kl dl dh cs cf")

    form = random.choice(["A", "A", "A", "2*A", "3-A", "-A+1d2", "floor(A/2)", "max(A,2)"])
    return form.replace("A", random.choice([dice, dice, pool])())


def test_any_formula_from_foundry_becomes_the_same_roll_or_is_refused():
    random = Random(3)
    translated = 0
    for formula in sorted({some_foundry_formula(random) for _ in range(400)}):
        try:
            ours = plain_odds(parse(our_roll(formula)).expr).chances
        except (NoSuchRoll, Unresolved):  # the check of the new pack reports the second
            continue
        assert likely(ours) == approximately(totals(formula)), formula
        translated += 1
    assert translated > 150
