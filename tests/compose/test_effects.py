"""Effects, the ending and footnotes, and what house rules do to them."""

import pytest

from tests.command import done, run, words_in, write
from tests.compose.reading import DICE, entries, notes_on, printed

BASE = f"""{DICE}
footnotes: {{ours: Optional}}
rules:
  Prone:
    values: {{moves: 1}}
    facts:
      to shots: 1 {{Bad die}}
      to stand: "{{moves}}"
    text: You are slow and low.
    sections:
      Effect: You cannot move.
      Ends: When you stand.
      Remark: From a forum.
    effects:
      Stuck: {{icon: map-marker-off, from: Effect}}
      Shots: {{from: to shots, text: "to shots at you.[^ours]"}}
      Slow: {{text: You are slow., from: text}}
      Low: {{text: You are low., from: text}}
    ends: {{text: "{{moves}} manoeuvre to stand.", from: [to stand, Ends]}}
    sheet only: [Remark]
"""
EFFECTS = "Effects:  | You cannot move. | B | to shots at you.* |  | You are slow. |  | You are low."
BAND = "Band: Ends | 1 manoeuvre to stand."
FOOTNOTE = "Footnote: *\u00a0Optional"


@pytest.fixture
def prone(here):
    """Gives the card with a house rule."""
    write("base.yaml", BASE)
    return lambda house_rule: entries(f"extends: base.yaml\nrules:\n  Prone: {house_rule}")["Prone"]


def test_a_card_leads_with_its_effects_and_ends_with_the_band_and_the_footnote(here):
    assert printed(entries(BASE)["Prone"]) == [EFFECTS, BAND, FOOTNOTE]
    done("check", "ours.yaml", "--strict")
    done("build", "ours.yaml", "--only", "cards")
    words = words_in("output/ours/cards.pdf")
    assert words.index("cannot move") < words.index("at you.*") < words.index("1 manoeuvre") < words.index("Optional")
    assert "forum" not in words


def test_a_section_called_ends_goes_to_the_band_by_itself(here):
    rule = entries("rules: {Dazed: {sections: {Ends: At dawn., Effect: You reel.}}}")["Dazed"]
    assert printed(rule) == ["Heading: Effect", "Paragraph: You reel.", "Band: Ends | At dawn."]


@pytest.mark.parametrize(
    ("house_rule", "expected"),
    [
        ("{sections: {Effect: You crawl.}}", [EFFECTS.replace("cannot move", "crawl"), BAND]),
        ("{facts: {to shots: '2 {Bad die}'}}", [EFFECTS.replace("| B |", "| BB |"), BAND]),
        ("{values: {moves: 2}}", [EFFECTS, "Band: Ends | 2 manoeuvres to stand."]),
        ("{facts: {to stand: 3}}", [EFFECTS, "Figures: to stand | 3", "Band: Ends | When you stand."]),
        ("{sections: {Ends: Never.}}", [EFFECTS, "Figures: to stand | 1", "Band: Ends | Never."]),
        ("{text: You are quick.}", [EFFECTS.partition(" |  |")[0], "Paragraph: You are quick.", BAND]),
        ("{sections: {Remark: Ours.}}", [EFFECTS, "Heading: Remark", "Paragraph: Ours.", BAND]),
        ("{effects: {Stuck: {sign: '0'}}}", [EFFECTS.replace(":  |", ": 0 |"), BAND]),
        ("{effects: {Stuck: You roll.}}", [EFFECTS.replace("cannot move", "roll"), BAND]),
        ("{ends: At will.}", [EFFECTS, "Band: Ends | At will."]),
    ],
)
def test_a_house_rule_shows_on_the_card_once_and_is_not_contradicted(prone, house_rule, expected):
    card = prone(house_rule)
    assert printed(card) == [*expected, FOOTNOTE]
    assert len(notes_on(card)) == 1


@pytest.mark.parametrize(
    ("removed", "gone"),
    [("Effect", "cannot move"), ("Stuck", "cannot move"), ("Ends", "stand"), ("facts.to shots", "Optional")],
)
def test_what_a_house_rule_removes_does_not_come_back_in_another_form(prone, removed, gone):
    words = " ".join(printed(prone(f"{{remove: ['{removed}']}}")))
    assert gone not in words and "You are slow." in words


def test_footnotes_are_marked_in_order_and_print_only_where_they_are_cited(here):
    cards = entries("""
        footnotes: {a: First, b: Second}
        rules:
          Both: "**Two[^b]** and one.[^a] Again.[^b]"
          None: Plain*, as ever.
    """)
    assert printed(cards["Both"]) == [
        "Paragraph: Two* and one.** Again.*",
        "Footnote: *\u00a0Second",
        "Footnote: **\u00a0First",
    ]
    assert printed(cards["None"]) == ["Paragraph: Plain*, as ever."]


def test_in_a_pack_without_footnotes_their_mark_is_plain_text(here):
    assert printed(entries("rules: {Old: 'See this[^1].'}")["Old"]) == ["Paragraph: See this[^1]."]
    done("check", "ours.yaml", "--strict")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{sections: {Effect: x}, effects: {A: {from: Efect}}}", 'called "Efect" here. Did you mean "Effect"?'),
        ("{effects: {A: {sign: '1', icon: fire}}}", 'both a "sign" and an "icon"'),
        ("{text: x, ends: {heading: Cure}}", "This ending says nothing."),
        ("{footnotes: {ours: x}, text: 'x[^our]'}", 'no footnote called "our"'),
        ("{text: x, sheet only: [Lore]}", 'no fact or section called "Lore"'),
    ],
)
def test_a_slip_in_these_keys_is_named_at_its_line(here, rule, message):
    status, said = run("check", write("ours.yaml", f"rules:\n  Prone: {rule}"), "--strict")
    assert status == 1 and said.startswith("ours.yaml:2:") and message in said


@pytest.mark.parametrize(
    ("house_rule", "shown", "hidden"),
    [
        ("{stacks: {boxes: 2}}", ["Hampered", "Then tired"], ["per stack", "Afterwards"]),
        ("{stacks: {penalties: {all: -5}}}", ["per stack | −5", "Then tired"], ["Hampered", "Afterwards"]),
        ("{stacks: {remove: then}}", ["Hampered"], ["Then tired", "Afterwards"]),
    ],
)
def test_effects_stand_in_for_penalties_and_followers_until_a_house_rule_changes_them(here, house_rule, shown, hidden):
    write(
        "base.yaml",
        """
        rules:
          Tired: You yawn.
          Dazed:
            stacks: {penalties: {all: -10}, then: Tired}
            effects: {Slow: {text: Hampered., from: penalties}}
            ends: {text: Then tired., from: then}
        """,
    )
    card = " ".join(printed(entries(f"extends: base.yaml\nrules:\n  Dazed: {house_rule}")["Dazed"]))
    assert [words for words in shown + hidden if words in card] == shown


def test_an_effect_of_a_row_stands_in_for_its_table_until_a_house_rule_changes_that(here):
    effects = "{Hurt: It hurts., Side: {text: Either., from: table}}"
    row = f"{{name: Arm, effects: {effects}, table: {{by: roll, rows: {{odd: L, even: R}}}}}}"
    base = entries(f"rules: {{Hit: {{table: {{roll: d2, rows: {{1-2: {row}}}}}}}}}", "base.yaml")
    assert printed(base["Arm"]) == ["Effects:  | It hurts. |  | Either."]
    ours = entries("extends: base.yaml\nrules: {Hit: {table: {rows: {1-2: {table: {rows: {odd: Left}}}}}}}")
    card = " ".join(printed(ours["Arm"]))
    assert "odd | Left" in card and "Either" not in card


def test_a_gathered_table_has_the_ending_that_prints_and_says_what_stacks(here):
    rule = "{sections: {Ends: Never.}, ends: At dawn., stacks: {max: 3}}"
    write("ours.yaml", f"sheets: {{all: {{rules: Dazed, table: [Ends, Stacks]}}}}\nrules: {{Dazed: {rule}}}")
    done("build", "ours.yaml", "--only", "sheets", "--engine", "reportlab")
    assert "Dazed At dawn. Never. up to 3" in words_in("output/ours/all.pdf")


@pytest.mark.parametrize("house_rule", ["{facts: {Loss: 7}}", "{remove: Loss}"])
def test_a_house_rule_reaches_the_effects_of_a_rule_that_is_like_the_changed_one(here, house_rule):
    write(
        "base.yaml",
        """
        rules:
          Fever: {text: Hot., facts: {Loss: 2}, effects: {Weak: {sign: "-2", text: Strength, from: Loss}}}
          Chill: {like: Fever, effects: {Weak: {text: Agility}, Cold: You shiver.}}
          Ague: {like: Fever, facts: {Loss: 3}, effects: {Weak: {sign: "-3", text: Wits, from: Loss}}}
        """,
    )
    write("between.yaml", f"extends: base.yaml\nrules: {{Fever: {house_rule}}}")
    found = entries("extends: between.yaml")
    figures = ["Figures: Loss | 7"] if "7" in house_rule else []
    assert printed(found["Chill"]) == ["Effects:  | You shiver.", *figures, "Paragraph: Hot."]
    assert printed(found["Ague"]) == ["Effects: -3 | Wits", "Paragraph: Hot."]


def test_a_footnotes_mark_in_a_subtitle_is_warned_of(here):
    path = write("p.yaml", "footnotes: {ours: Optional}\nrules:\n  Dazed: {text: You reel., subtitle: 'State[^ours]'}")
    assert 'p.yaml:3:38: warning: "[^ours]" prints as typed' in run("check", path).said


def test_an_ending_and_a_section_called_ends_both_print():
    rule = entries("rules: {Wet: {text: Drip., ends: By a fire., sections: {Ends: Or at noon.}}}")["Wet"]
    assert printed(rule) == ["Paragraph: Drip.", "Band: Ends | By a fire. Or at noon."]


def test_a_row_with_an_ending_and_a_section_called_ends_prints_both():
    row = "{name: Wet, ends: By a fire., sections: {Ends: Or at noon.}}"
    assert printed(entries(f"rules: {{Rain: {{table: [Dry, {row}]}}}}")["Wet"]) == [
        "Band: Ends | By a fire. Or at noon."
    ]
