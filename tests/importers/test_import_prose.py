"""Pasted prose: its titles and chapters, short lists of conditions, and spells."""

import pytest

from tests.importers.importing import SHARED, Result, imported, needs_shared

OUTCOMES = "Success\tIt mends\nFailure\tIt stays\n"
BOLT = {
    "kind": "spell",
    "facts": {
        "Casting Time": "1 action",
        "Components": "V, M (a feather from the wing of a very old goose)",
        "Duration": "Concentration, up to 1 minute",
    },
    "text": "Mud flies.",
}


def pasted(folder, text, name="t.txt"):
    return imported(folder, name, text).rules


def kinds_of(rules):
    return {name: rule.get("kind", "") for name, rule in rules.items()}


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("Dazed: You lose a turn.", {"Dazed": "You lose a turn."}),
        ("Dazed\nYou reel.\nProne\nYou crawl.", {"Dazed": "You reel.", "Prone": "You crawl."}),
        ("Dazed. You reel.\nProne. You crawl.", {"Dazed": "You reel.", "Prone": "You crawl."}),
        ("• Dazed: You reel.\n• Prone: You crawl.", {"Dazed": "You reel.", "Prone": "You crawl."}),
        (
            "Dazed:\n- You reel.\n- You sway.\nProne:\n- You crawl.",
            {"Dazed": "- You reel.\n- You sway.", "Prone": "- You crawl."},
        ),
        ("Dazed\n* No actions\n* No moves\n* No words", {"Dazed": "- No actions\n- No moves\n- No words"}),
        ("Dazed\n•\tYou reel.\n•\tYou sway.", {"Dazed": "- You reel.\n- You sway."}),
        ("Dazed\n- You reel.\n  You sway.\n  - A lot.", {"Dazed": "- You reel. You sway.\n  - A lot."}),
        ("Dazed\n\n- 2 to hit", {"Dazed": r"\- 2 to hit"}),
        ("Sonné\n• Tu titubes\nÀ terre\n• Tu rampes", {"Sonné": "- Tu titubes", "À terre": "- Tu rampes"}),
        (
            "Taub\n• Du hörst nichts und bemerkst keinen\nGegner.",
            {"Taub": "- Du hörst nichts und bemerkst keinen Gegner."},
        ),
    ],
)
def test_each_pasted_condition_is_a_rule_and_keeps_its_list(tmp_path, text, texts):
    assert {name: rule["text"] for name, rule in pasted(tmp_path, text).items()} == texts


@pytest.mark.parametrize(
    ("name", "text", "kinds"),
    [
        ("t.txt", "Conditions\nSoggy\n• You drip.", {"Soggy": "condition"}),
        ("t.txt", "Estados\nHay pocos.\nMojado. Goteas sin parar.", {"Estados": "", "Mojado": "condition"}),
        ("conditions.txt", "We use few.\n\nSoggy: You drip.", {"Conditions": "", "Soggy": "condition"}),
        ("conditions.txt", "Soggy\nYou drip.\n\nMuddy\nYou slip.", {"Soggy": "condition", "Muddy": "condition"}),
        ("t.md", "# Conditions\n## Of the marsh\n### Soggy\nYou drip.", {"Soggy": "condition"}),
        ("t.txt", "Soggy [Condition]\nYou drip.", {"Soggy": "condition"}),
        ("t.txt", "Poison\nIt burns.\n\nMud\nIt sticks.", {"Poison": "", "Mud": ""}),
        (
            "t.txt",
            "Diseases\n\nAgue\nYou shake.\n\nCuring ague\nRest.",
            {"Ague": "disease", "Curing ague": "treatment"},
        ),
        (
            "t.txt",
            "2 Poisons\n\nYew\nOw.\n\nRue\nOw.\n\nMy day\nFine.",
            {"Yew": "poison", "Rue": "poison", "My day": ""},
        ),
    ],
)
def test_a_kind_reaches_the_rules_under_its_title_and_no_others(tmp_path, name, text, kinds):
    assert kinds_of(pasted(tmp_path, text, name)) == kinds


def test_a_contents_list_says_where_each_chapter_ends(tmp_path):
    text = "• Poisons\n• Mud\n• Fog\n\nMarsh\n\nPoisons\n\nYew\n\nOw.\n\nMud\n\nIt sticks.\n\nFog\n\nIt hides."
    result = imported(tmp_path, "t.txt", text)
    assert (kinds_of(result.rules), result.warnings) == ({"Yew": "poison", "Mud": "", "Fog": ""}, [])
    assert "contents list is left out" in result.said


def test_a_table_of_outcomes_and_a_part_stay_with_their_rule(tmp_path):
    rules = pasted(tmp_path, f"Splint\n\nTie it.\n\nHeal test\n{OUTCOMES}\nAgue\n\nSymptoms\nYou shake.")
    assert {name: list(rule["sections"]) for name, rule in rules.items()} == {
        "Splint": ["Heal test"],
        "Ague": ["Symptoms"],
    }
    assert rules["Splint"]["sections"]["Heal test"].startswith("|  |  |\n| --- | --- |\n| Success | It mends |")


def test_labelled_lines_are_figures_and_sections(tmp_path):
    assert pasted(tmp_path, "Ague\n\nOnset: 2 days\n\nCure: Rest in a dry bed.") == {
        "Ague": {"facts": {"Onset": "2 days"}, "sections": {"Cure": "Rest in a dry bed."}}
    }


def test_a_doubtful_title_does_not_end_a_secret(tmp_path):
    rule = pasted(tmp_path, "Mill\nIt is shut.\n\nGM notes\nEels did it.\nThe cellar\nThey live there.")["Mill"]
    assert (rule["text"], "They live there." in rule["gm"]) == ("It is shut.", True)


@pytest.mark.parametrize("start", ["GM only\n• Hush.", "Mill\n\nIt is shut.\n\nGM only\n\nPit\n\nIt is deep."])
def test_no_guessed_chapter_ends_the_game_masters_part(tmp_path, start):
    rules = pasted(tmp_path, f"{start}\n\nBeasts\n\nEel\n\nIt bites.")
    (rule,) = (rule for rule in rules.values() if "It bites." in str(rule))
    assert "secret" in rule or [key for key in rule if "It bites." in str(rule[key])] == ["gm"]


@pytest.mark.parametrize(
    ("name", "rank", "shape"),
    [
        ("t.txt", "3rd-level evocation", "Bolt\n{}\n{}: {}\n{}: {}\n{}: {}\nMud flies."),
        ("t.txt", "Level 3 Evocation (Wizard)", "Bolt\n\n{}\n\n{}: {}\n\n{}: {}\n\n{}: {}\n\nMud flies."),
        ("t.md", "Evocation cantrip", "# Bolt\n{}\n{}: {}\n{}: {}\n{}: {}\n\nMud flies."),
        ("t.md", "Evocation cantrip", "**Bolt**\n*{}*\n**{}** {}\n**{}** {}\n**{}** {}\n\nMud flies."),
        (
            "t.html",
            "Evocation cantrip",
            "<p>Bolt<p><i>{}</i><p><b>{}:</b> {}<br><b>{}:</b> {}<br><b>{}:</b> {}<p>Mud flies.",
        ),
    ],
)
def test_a_spell_has_its_subtitle_and_all_its_figures_in_order(tmp_path, name, rank, shape):
    figures = [words for figure in BOLT["facts"].items() for words in figure]
    rules = pasted(tmp_path, shape.format(rank, *figures), name)
    assert rules == {"Bolt": BOLT | {"subtitle": rank}}
    assert list(rules["Bolt"]["facts"]) == list(BOLT["facts"])


def test_spells_from_a_narrow_column_are_told_apart(tmp_path):
    text = (
        "Mud bolt\nEvocation cantrip\nRange: 30 feet\nDuration: Concentration, up to 1 minute\n"
        "Mud flies from your hand and sticks to all\nthat it meets.\nAt Higher Levels. More flies.\n"
        "Schlamm\nHervorrufung des 1. Grades\nZeitaufwand: 1 Aktion\nEr fliegt."
    )
    rules = pasted(tmp_path, text)
    assert kinds_of(rules) == {"Mud bolt": "spell", "Schlamm": "spell"}
    assert rules["Mud bolt"]["facts"]["Duration"] == "Concentration, up to 1 minute"
    assert rules["Mud bolt"]["text"].endswith("that it meets.\n\n**At Higher Levels.** More flies.")


@needs_shared
def test_a_pasted_chapter_of_hazards_keeps_each_table_under_its_rule():
    result = Result(SHARED / "sources/zweihander.txt")
    rules, kinds = result.rules, kinds_of(result.rules)
    assert (result.warnings, [name for name in rules if "Test" in name]) == ([], [])
    assert "automatic success" in rules["Bind wounds"]["text"]
    assert "your Infection goes away" in rules["Infection"]["sections"]["Heal Test result"]
    assert "the Heatstroke goes away" in rules["Heatstroke"]["sections"]["Heal Test"]
    named = [kinds[name] for name in ("Diseases", "Red death", "Surgery", "Venom", "Starvation", "Elixir")]
    assert named == ["", "disease", "treatment", "poison", "hazard", ""]


@needs_shared
def test_a_numbered_list_of_named_diseases_gives_a_rule_each():
    kinds = kinds_of(Result(SHARED / "sources/zones.txt").rules)
    assert (list(kinds.values()).count("disease"), kinds["Vein worm"], kinds["Falls"]) == (12, "disease", "hazard")
