"""House-rule notes, and the diff: what was there before, told truly and once."""

import pytest

import cards
from tests.command import done, words_in, write
from tests.compose.reading import DICE, entries, notes_on

BASE = f"""{DICE}
rules:
  Dark:
    inputs: {{light: [None, Candle, Torch]}}
    table: {{by: light, columns: [black], rows: {{None: [4], Candle: [3], Torch: [2]}}}}
  Fire:
    values: {{wounds: 1, bad: 1, twice: 2 * wounds}}
    facts: {{Harm: "{{wounds}}", Penalty: "{{bad}} {{Bad die}}"}}
    text: Add {{bad}} {{Bad die}}. Suffer {{wounds}} wound for each star.
    sections: {{In armour: "Suffer {{twice}}."}}
  Toll: Pay 100 coins, or wait 3 days. The ferryman is rude. He rows at dawn.
  Climb:
    inputs: {{skill: {{range: 0-9, default: 2}}, rope: [no, yes]}}
    values: {{bonus: 1, roped: 2, safe: d10 <= skill + (roped if rope and skill > 5 else bonus)}}
    text: Roll under your skill.
"""


@pytest.fixture
def ours(here):
    """Writes house rules, and gives the notes on each card."""
    write("base.yaml", BASE)

    def notes(rules, edition="players"):
        found = entries(f"extends: base.yaml\nrules: {rules}", edition=edition)
        return {name: notes_on(entry) for name, entry in found.items() if notes_on(entry)}

    return notes


def test_a_new_row_is_not_taken_for_an_old_one_with_the_same_figure(ours):
    rules = "{Dark: {inputs: {light: [None, Moon, Candle, Torch]}, table: {rows: {Candle: [2], Moon: [3]}}}}"
    assert ours(rules) == {"Dark": ["House rule", "House rule; was 3 Bad dice"]}


def test_each_changed_value_makes_one_note_however_often_it_prints(ours):
    assert ours("{Fire: {values: {wounds: 2}}}") == {"Fire": ["House rule; was 1"]}
    assert ours("{Fire: {values: {wounds: 2, bad: 2}}}") == {"Fire": ["House rule; was 1", "House rule; was 1 Bad die"]}


def test_two_rows_that_change_alike_are_two_changes(ours):
    write("base.yaml", BASE.replace("[3]", "[4]"))
    assert ours("{Dark: {table: {rows: {None: [5], Candle: [5]}}}}") == {"Dark": ["House rule; was 4 Bad dice"] * 2}


def test_among_several_figures_the_old_one_stands_beside_the_new(ours):
    rules = "{Toll: 'Pay 103 coins, or wait 3 days. The ferryman is rude. He rows at dawn.'}"
    assert ours(rules) == {"Toll": ["House rule; was 100 coins, now 103 coins"]}
    assert cards.diff_pack("ours.yaml")[0].details == ("Pay 103 coins, or wait 3 days. (100 → 103)",)


def test_old_prose_is_for_the_game_master_and_comes_in_whole_sentences(ours):
    rules = "{Toll: 'Pay 100 coins, or wait 3 days. The ferryman is kind. He rows at dawn.'}"
    assert ours(rules) == {"Toll": ["House rule"]}
    assert ours(rules, "gm") == {"Toll": ["House rule; was The ferryman is rude."]}


def test_an_abbreviation_ends_no_sentence(ours):
    write("base.yaml", "rules: {Toll: 'Ask Dr. Oar, e.g. at dawn. He rows.'}")
    assert ours("{Toll: 'Ask Dr. Oar, e.g. at dusk. He rows.'}", "gm") == {
        "Toll": ["House rule; was Ask Dr. Oar, e.g. at dawn."]
    }


def test_a_new_default_moves_no_odds_and_hides_none_that_moved(ours):
    ours("{Climb: {inputs: {skill: {default: 4}}}}")
    assert not any("%" in line for change in cards.diff_pack("ours.yaml") for line in change.details)
    ours("{Dark: {inputs: {light: [Pitch, None, Candle, Torch]}, table: {rows: {Pitch: [5], Torch: [1]}}}}")
    said = done("diff", "ours.yaml")
    assert "With light Torch" in said and "With light Pitch" not in said


def test_a_note_on_a_row_of_several_figures_names_the_column(ours):
    table = "{by: size, columns: [harm, fear], rows: {small: [1, 3], big: [2, 3]}}"
    write("base.yaml", f"rules:\n  Bear:\n    inputs: {{size: [small, big]}}\n    table: {table}")
    assert ours("{Bear: {table: {rows: {big: [2, 4]}}}}") == {"Bear": ["House rule; was 3 (Fear)"]}


def test_a_note_prints_when_its_fact_stands_in_a_region_of_its_own(ours):
    write("base.yaml", "rules: {Blade: {layout: art-top, facts: {Cost: 3, Weight: 2}, text: Sharp.}}")
    ours("{Blade: {facts: {Cost: 5}}}")
    done("build", "ours.yaml", "--only", "cards")
    assert "House rule; was 3" in words_in("output/ours/cards.pdf")


def test_a_list_that_is_replaced_by_one_sentence_makes_one_note(ours):
    write("base.yaml", 'rules: {Toxin: "Slow.\\n\\n- It stings.\\n- It burns.\\n- It itches."}')
    assert ours("{Toxin: Quick.}") == {"Toxin": ["House rule"]}


def test_a_change_is_noted_even_when_the_two_marks_are_alike(here):
    old = entries("rules: {Fall: Pay 100 coins.}", "base.yaml")["Fall"]
    new = entries("extends: base.yaml\nrules: {Fall: Pay 103 coins.}")["Fall"]
    assert old.mark == new.mark and notes_on(new) == ["House rule; was 100 coins"]


def test_odds_that_move_only_away_from_the_defaults_are_found(ours):
    ours("{Climb: {values: {roped: 4}}}")
    assert cards.diff_pack("ours.yaml")[0].details[:2] == ("With skill 6, rope yes:", "safe 80% → 100%")


def test_the_largest_move_comes_first_and_the_one_at_the_defaults_follows(ours):
    ours("{Climb: {values: {bonus: 2, roped: 0}}}")
    details = cards.diff_pack("ours.yaml")[0].details
    assert details[:4] == ("With skill 6, rope yes:", "safe 80% → 60%", "With skill 2, rope no:", "safe 30% → 40%")


def test_a_flag_turns_the_notes_off(ours):
    ours("{Fire: {values: {wounds: 2}}}")
    done("build", "ours.yaml", "--only", "cards")
    assert "was 1" in words_in("output/ours/cards.pdf")
    done("build", "ours.yaml", "--only", "cards", "--notes", "off")
    assert "House rule" not in words_in("output/ours/cards.pdf")


def test_a_part_that_comes_back_in_place_of_an_effect_is_noted_only_where_it_changed(ours):
    stacks = "stacks: {penalties: {all: -10}, then: Tired}"
    effects = "effects: {Slow: {text: Hampered., from: [penalties, then]}}"
    hidden = "facts: {Cost: 2}, sheet only: Cost"
    write("base.yaml", f"rules: {{Tired: You yawn., Dazed: {{{stacks}, {effects}}}, Toll: {{{hidden}}}}}")
    notes = ours("{Dazed: {stacks: {penalties: {all: -5}}}, Toll: {facts: {Cost: 3}}}")
    assert notes == {"Dazed": ["House rule; was −10"], "Toll": ["House rule; was 2"]}


@pytest.mark.parametrize("house_rule", ["{remove: text}", "{text: ''}", "Slow."])
def test_a_list_that_is_taken_out_makes_one_note(ours, house_rule):
    write(
        "base.yaml", 'rules: {Toxin: {facts: {Cost: 1}, text: "Slow.\\n\\n- It stings.\\n- It burns.\\n- It itches."}}'
    )
    assert ours(f"{{Toxin: {house_rule}}}") == {"Toxin": ["House rule; something was taken out here"]}
    (note,) = ours(f"{{Toxin: {house_rule}}}", "gm")["Toxin"]
    assert note.endswith(" It stings. It burns. It itches.")


def test_a_new_difficulty_makes_one_note_though_it_moves_the_thresholds(ours):
    way = "{roll: d20, outcomes: {Success: {when: roll >= difficulty, passes: true}, Failure: }}"
    test = "{skill: Grit, difficulty: 13, outcomes: {Success: Fine., Failure: Ill.}}"
    write("base.yaml", f"testing: {{save: {way}}}\nrules: {{Venom: {{test: {test}}}}}")
    assert ours("{Venom: {test: {difficulty: 15}}}") == {"Venom": ["House rule; was 13"]}
    assert "Success: 13–20 → 15–20" in cards.diff_pack("ours.yaml")[0].details


def test_the_diff_gives_the_units_when_they_change(ours):
    write("base.yaml", "rules: {Rest: {values: {length: 8 hours}, text: 'Sleep for {length}.'}}")
    ours("{Rest: {values: {length: 7 days}}}")
    assert cards.diff_pack("ours.yaml")[0].details[0] == "Sleep for 7 days. (8 hours → 7 days)"


def test_the_effects_of_a_row_that_give_way_to_its_new_text_get_no_notes(ours):
    effects = "{Limp: {text: Useless., from: text}, Sore: It aches.}"
    row = f"{{name: Arm, text: It is useless., effects: {effects}, ends: {{text: At dawn., from: text}}}}"
    write("base.yaml", f"rules: {{Hit: {{table: {{roll: d2, rows: {{1-2: {row}}}}}}}}}")
    assert ours("{Hit: {table: {rows: {1-2: {text: It is numb.}}}}}") == {"Arm": ["House rule"]}
