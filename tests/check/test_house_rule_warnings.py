"""House rules that load, but do not do what they were likely meant to."""

import pytest

import cards
from tests.command import run, write

BASE = """
rules:
  Bog Fire:
    values: {harm: 2d6, loss: 3, rounds: 1}
    facts: {Resist: Toughness +10%}
    text: Take {harm} and lose {loss} wounds for {rounds} round.
    sections:
      Remark: %s
  Loot: Rope.
  Ferryman: {secret: true, text: A vampire.}
"""


def warnings(house_rule, remark="None."):
    write("base.yaml", BASE.replace("%s", remark))
    report = cards.check_pack(write("ours.yaml", f"extends: base.yaml\nrules:\n  {house_rule}\n"))
    assert report.errors == ()
    return [str(warning) for warning in report.warnings]


@pytest.mark.parametrize(
    ("change", "remark", "stale"),
    [
        ("values: {harm: 3d6}", "Armour does not stop the 2D6.", "2D6"),
        ("values: {loss: 4}", "The 3 wounds heal slowly.", "3"),
        ("values: {loss: 4}", "All three wounds heal slowly.", "three"),
        ("values: {loss: 4}", "A loss of 3 is for good.", "3"),
        ("facts: {Resist: Toughness +20%}", "Dwarfs double the +10%.", "10%"),
    ],
)
def test_a_changed_figure_that_the_inherited_text_still_spells_out_is_pointed_out(here, change, remark, stale):
    (warning,) = warnings(f"Bog Fire: {{{change}}}", remark)
    assert warning.startswith("ours.yaml:3:") and f'still says "{stale}" (base.yaml:7)' in warning


@pytest.mark.parametrize(
    ("change", "remark"),
    [
        ("values: {loss: 4}", "It spreads 3 yards."),
        ("values: {loss: 4}", "A giant takes 13 wounds."),
        ("values: {rounds: 2}", "One bucket puts it out."),
        ("values: {harm: 3d6}", "Embers deal 2d6+1."),
        ("values: {harm: 3d6}, sections: {Remark: It used to be 2d6.}", "Armour does not stop the 2d6."),
    ],
)
def test_another_figure_or_a_rewritten_text_is_left_in_peace(here, change, remark):
    assert warnings(f"Bog Fire: {{{change}}}", remark) == []


@pytest.fixture
def two_bases(here):
    write("base.yaml", BASE.replace("%s", "None."))
    write("lean.yaml", "extends: base.yaml\nremove: [Loot]")
    write("hot.yaml", "extends: base.yaml\nrules: {Bog Fire: {values: {loss: 5}}}")
    write("rich.yaml", "extends: base.yaml\nrules: {Loot: Gold.}")


@pytest.mark.parametrize("bases", ["[lean.yaml, hot.yaml]", "[hot.yaml, lean.yaml]"])
def test_a_removed_rule_stays_removed_when_two_packs_share_a_base(two_bases, bases):
    ours = write("ours.yaml", f"extends: {bases}")
    assert cards.list_rules(ours) == ["Bog Fire", "Ferryman"]
    assert cards.list_rules(write("theirs.yaml", "extends: [base.yaml, ours.yaml]")) == ["Bog Fire", "Ferryman"]
    assert cards.check_pack(ours).warnings == ()


def test_a_rule_that_one_pack_removes_and_another_changes_needs_a_decision(two_bases):
    both = "extends: [lean.yaml, rich.yaml]\n"
    (warning,) = cards.check_pack(write("ours.yaml", both)).warnings
    assert 'One pack changes "Loot", and another removes it' in warning.message
    assert cards.check_pack(write("ours.yaml", both + "remove: [Loot]"))[3:] == ((), ())
    assert cards.check_pack(write("ours.yaml", both + "use: {rich.yaml: [Loot]}"))[3:] == ((), ())
    assert "Loot" in cards.list_rules("ours.yaml")


@pytest.mark.parametrize(
    ("rule", "house_rule", "stale"),
    [
        ("text: It is a Hard test., facts: {Resist: '{Hard}'}", "facts: {Resist: '{Dire}'}", "Hard"),
        ("text: Hard luck. Roll at −20%., facts: {Resist: '{Hard}'}", "facts: {Resist: '{Dire}'}", "20%"),
        ("text: Up to 3 stacks., stacks: {max: 3}", "stacks: {max: 5}", "3"),
        ("text: Lose 10 per stack., stacks: {penalties: {all: -10}}", "stacks: {penalties: {all: -5}}", "10"),
        ("text: It has six segments., clock: 6", "clock: 8", "six"),
        ("text: Both 2 wounds heal., values: {n: 2}, effects: {A: {sign: '{n}', text: wounds}}", "values: {n: 3}", "2"),
    ],
)
def test_a_difficulty_or_a_count_of_a_part_that_prose_spells_out_is_warned_of(here, rule, house_rule, stale):
    write("base.yaml", f"ladder: {{Hard: -20%, Dire: -30%}}\nrules:\n  R: {{{rule}}}")
    said = run("check", write("ours.yaml", f"extends: base.yaml\nrules:\n  R: {{{house_rule}}}")).said
    assert said.startswith("ours.yaml:3:") and f'still says "{stale}" (base.yaml:3)' in said
