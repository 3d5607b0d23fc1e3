"""A table gets a die only on evidence that it is rolled."""

import json

import pytest

from tests.command import done, shared, words_in
from tests.importers.importing import Result, imported

STEPS = ["1", "2", "3", "4", "5", "6"]
TIERS = ["1-4", "5-10", "11-16", "17-20"]


def rows_of(heading, numbers):
    return [
        (heading, "Skutek"),
        *((number, f"Woe {letter}.") for number, letter in zip(numbers, "abcdefghijk", strict=False)),
    ]


def markdown(heading, numbers, lead="", title="Chill"):
    header, *rows = (f"| {number} | {words} |" for number, words in rows_of(heading, numbers))
    return "t.md", "\n".join([f"# {title}\n\n{lead}\n", header, "|-|-|", *rows])


def html(heading, numbers):
    return "t.html", "<h1>Chill</h1><table>" + "".join(f"<tr><td>{a}<td>{b}" for a, b in rows_of(heading, numbers))


def csv(heading, numbers):
    return "t.csv", "\n".join(map(",".join, rows_of(heading, numbers)))


def text(heading, numbers):
    return "t.txt", "CHILL\n\nCold bites.\n\nIt does.\n\n" + "\n".join(map("\t".join, rows_of(heading, numbers)))


def records(heading, numbers):
    return "t.json", json.dumps([{heading: number, "text": words} for number, words in rows_of(heading, numbers)[1:]])


def table_in(result):
    (rule,) = result.rules.values()
    return rule["table"]


@pytest.mark.parametrize("write", [markdown, html, csv, text, records])
@pytest.mark.parametrize(("heading", "numbers"), [("Level", STEPS), ("Poziom", TIERS), ("段階", ["1", "2-3", "4+"])])
def test_levels_in_any_language_and_format_are_looked_up_and_not_rolled(tmp_path, write, heading, numbers):
    result = imported(tmp_path, *write(heading, numbers))
    table = table_in(result)
    assert (table.get("roll"), table["by"], list(table["rows"]), result.warnings) == (None, heading, numbers, [])


@pytest.mark.parametrize(
    "file",
    [
        markdown("Stage", STEPS, "Cold deals 1d6 damage, and hinders your attack rolls."),
        markdown("Stage", STEPS, "Roll a d6 each night. On a 1, you gain a stage."),
        markdown("Ранг", TIERS, title="Random encounters"),
        markdown("Hit Dice", STEPS),
        markdown("Die Stufe", STEPS),
        markdown("Score", ["3-8", "9-12", "13-18"]),
        markdown("", STEPS, "Each is worse, and hinders your attack roll."),
        markdown("#", STEPS),
        markdown("If", STEPS),
        markdown("Failed rolls", STEPS),
        markdown("Dice spent", STEPS),
        markdown("Anzahl Würfel", STEPS),
        markdown("No.", STEPS, "Each room holds 1d6 rats."),
        markdown("#", STEPS, "Roll initiative, then follow these steps in order."),
        markdown("#", STEPS, "Roll, and take the following steps."),
        markdown("Range", ["1-2", "3-6", "7-12"]),
        markdown("Range", ["1-4", "5-8", "9-12"], "Range in squares."),
        markdown("Hurt", STEPS, title="D6 System wound levels"),
        ("t.csv", "From,To,Title\n1,299,Page\n300,899,Squire\n900,2700,Knight"),
        ("t.md", "# Chill\n\nIt deals 1d8 damage.\n\n1: You shiver.\n\n2: You slow.\n\n3: You stop."),
        ("t.txt", "Slowed\nWeak\nFaint\nDead"),
    ],
)
def test_numbers_with_no_sign_of_a_roll_get_no_die(tmp_path, file):
    result = imported(tmp_path, *file)
    assert (result.tables, result.warnings) == ({}, [])


@pytest.mark.parametrize(
    ("file", "die"),
    [
        (markdown("k6", STEPS), "d6"),
        (markdown("к6", STEPS), "d6"),
        (csv("Д6", STEPS), "d6"),
        (text("1T6", STEPS), "d6"),
        (html("2k6", ["2-6", "7", "8-12"]), "2d6"),
        (csv("K100", ["1-50", "51-100"]), "d100"),
        (csv("Rzut", STEPS), "d6"),
        (markdown("Nr", STEPS, title="Pogoda (k6)"), "d6"),
        (markdown("", STEPS, title="Random woes"), "d6"),
        (markdown("#", STEPS, "Roll once each night:"), "d6"),
        (markdown("#", STEPS, "What they carry (d6):"), "d6"),
        (markdown("Dice total", STEPS), "d6"),
        (csv("Range", ["1-3", "4-5", "6"]), "d6"),
        (markdown("Wynik", STEPS, "Rzuć k6."), "d6"),
        (markdown("Mood", ["2-6", "7", "8-12"], "When they meet you, roll 2d6. Then see below."), "2d6"),
        (markdown("Szansa", ["01-10", "11-90", "91-00"]), "d100"),
        (markdown("", ["6-", "7-9", "10+"]), "2d6"),
        (("Random smells.txt", "Tar\nFish\nSmoke\nRain"), "d4"),
    ],
)
def test_a_die_or_a_word_for_rolling_or_percentile_rows_make_a_roll_table(tmp_path, file, die):
    assert imported(tmp_path, *file).table[0] == die


def test_a_table_that_a_book_says_to_roll_on_keeps_its_die_and_nothing_of_the_book_is_kept_back():
    result = Result(shared("real/wild/text/black-hack-from-pdf.txt"))
    assert result.tables["PANIC AND LIGHT"][0] == "d6"
    assert [name for name, rule in result.rules.items() if "gm" in rule or "secret" in rule] == []


def test_exhaustion_prints_its_six_levels_with_no_die_and_no_odds(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(Result(shared("real/wild-2/foundry/appendix-a-conditions.yml")).yaml, "utf-8")
    done("build", pack, "-o", tmp_path, "--only", "cards")
    printed = words_in(tmp_path / "pack" / "cards.pdf")
    assert "6 Death" in printed
    assert "%" not in printed
    assert "d6" not in printed


@pytest.mark.parametrize(
    "file",
    [
        ("t.csv", "d4,Name,Text\n1-2,Eel,It bites you.\n3,Cod,It does not.\n4,Roll again,—"),
        ("t.csv", "d4,Name,Text\n1-2,Eel,It bites you.\n3,Cod,It does not.\n4,Reroll,Roll again."),
        ("t.csv", "d4,Lake,Sea,Bog\n1-2,Eel,Eel,Eel\n3,Cod,Cod,Cod\n4,Reroll,Reroll,Reroll"),
        ("t.md", "| d4 | Find |\n|-|-|\n| 1-2 | Eel |\n| 3 | Cod |\n| 4 | *Roll again.* |"),
        ("t.md", "| d4 | Find |\n|-|-|\n| 1-2 | Eel |\n| 3 | Cod |\n| 4 | `dice: [[t^a]]` |\n^a"),
        ("t.txt", "d4 Finds\n1-2 Eel\n3 Cod\n4 Re-roll"),
        ("t.txt", "".join(f"!import-table-item --A --{row} --\n" for row in ("Eel --2", "Cod --1", "[[1t[A]]] --1"))),
        (
            "t.json",
            json.dumps([{"weight": 2, "text": "Eel"}, {"weight": 1, "text": "Cod"}, {"weight": 1, "text": "Reroll"}]),
        ),
    ],
)
def test_a_row_that_only_says_to_roll_again_takes_no_share_of_the_odds(tmp_path, file):
    result = imported(tmp_path, *file)
    (tmp_path / "pack.yaml").write_text(result.yaml, "utf-8")
    odds = done("odds", tmp_path / "pack.yaml", *result.tables)
    assert "66.7%" in odds or "66.67%" in odds
    assert "33.3" in odds


def test_a_footnotes_raised_figure_is_no_part_of_a_roll(tmp_path):
    table = imported(tmp_path, "loot.csv", "d4,Loot\n1-2,Rope\n3¹,Ring\n4,Hat\n").table
    assert (table[0], list(table[1])) == ("d4", ["1-2", "3", "4"])
