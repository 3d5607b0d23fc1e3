"""Effects with their signs, the ending and footnotes, and what house rules do to them."""

import pytest

from cards.compose.signs import _words
from cards.style.icons import has_icon
from tests.command import done, run, words_in, write
from tests.compose.reading import DICE, entries, printed, said, signs_on

SOAKED = """
footnotes: {ours: Optional}
rules:
  Soaked:
    values: {hours: 2}
    effects:
      - Your torches go out.
      - You climb at **-10%**.[^ours]
      - At dawn: you shiver.
    ends: After {hours} hours by a fire.
    sections: {Remark: From a forum.}
    sheet only: Remark
"""
EFFECTS = ["Your torches go out.", "You climb at -10%.*", "At dawn: you shiver."]


def soaked(house_rule):
    write("base.yaml", SOAKED)
    return entries(f"extends: base.yaml\nrules:\n  Soaked: {house_rule}")["Soaked"]


def test_a_list_of_sentences_prints_with_signs_on_the_card_and_without_them_on_the_sheet(here):
    done("check", write("ours.yaml", SOAKED), "--strict")
    done("build", "ours.yaml", "--engine", "reportlab")
    card = words_in("output/ours/cards.pdf")
    assert card.index("torches") < card.index("−10% You climb") < card.index("After 2 hours") < card.index("Optional")
    assert "forum" not in card
    handbook = words_in("output/ours/players.pdf")
    assert "You climb at -10%" in handbook and "−10%" not in handbook and "forum" in handbook


@pytest.mark.parametrize(
    ("sentence", "sign"),
    [
        ("Your torches go out.", "torch"),
        ("Take 1d6+1 damage, or **2d6** in the sun.", "2d6"),
        ("Make a DC 13 save.", "DC 13"),
        ("Lose 2 wounds.", "2"),
        ("After **3 failures**, you die.", "3"),
        ("At 0 wounds, you die.", "skull"),
        ("You sleep for **1d4 hours**.", "timer-sand"),
        ("On 1-3 you **cannot see**, and you attack badly.", "eye-off"),
        ("Add 2 {Bad die} to your attacks.", "sword"),
        ("You are [[Odd]], and you fall.", "star"),
        ("Take –2 to hit.", "−2"),
        ("Take 1d8 + your Strength.", "1d8"),
        ("You gain an extra **Hit Die**.", "dice-d6"),
        ("You cannot be **blinded**.", "shield-check"),
        ("Something happens.", ""),
    ],
)
def test_an_effect_gets_its_sign_from_its_words(sentence, sign):
    found = entries(f"{DICE}\nrules:\n  Odd: {{icon: star, text: x}}\n  Rule:\n    effects:\n      - {sentence}")
    assert signs_on(found["Rule"]) == [sign]


@pytest.mark.parametrize(
    ("language", "sentence", "sign"),
    [
        ("en", "You **die** after **three turns**.", "skull"),
        ("de", "Du verlierst die Fackel.", "torch"),
        ("de", "Die Lampe geht aus.", ""),
        ("de", "Du siehst nur **5 Meter** weit.", ""),
        ("de-AT", "Du erleidest 2 Wunden.", "2"),
        ("fr", "Vos jets d'attaque échouent.", "sword"),
        ("fr", "Vous perdez **1 000** po.", ""),
        ("es", "Haz una salvación de **CD 12**.", "CD 12"),
        ("nl", "Je verliest die fakkel.", ""),
        ("nl", "Klimmen met -10%.", "−10%"),
    ],
)
def test_a_sign_comes_from_the_words_of_the_packs_own_language(language, sentence, sign):
    rule = entries(f"language: {language}\nrules:\n  Nass:\n    effects:\n      - {sentence}")["Nass"]
    assert signs_on(rule) == [sign]


def test_every_icon_in_the_table_of_words_exists():
    table = _words("en").icons | _words("en").denials
    assert [icon for _, icon in table.values() if not has_icon(icon)] == []


def test_a_chosen_sign_is_a_word_of_its_sentence_and_a_chosen_icon_is_not():
    rule = entries("rules: {Keen: {effects: [{sign: '+2', text: to hit.}, {icon: fire, text: Take 1d6.}]}}")["Keen"]
    assert signs_on(rule) == ["+2", "fire"]
    assert said(rule) == ["+2 to hit.", "Take 1d6."]


@pytest.mark.parametrize(
    ("house_rule", "effects"),
    [
        ("{effects: [You drip.]}", ["You drip."]),
        ("{effects: {Drip: You drip.}}", [*EFFECTS, "You drip."]),
        ("{effects: {1: Your torches hiss.}}", ["Your torches hiss.", *EFFECTS[1:]]),
        ("{remove: effects.3}", EFFECTS[:2]),
        ("{effects: []}", []),
    ],
)
def test_a_house_rule_takes_away_no_effect_that_it_does_not_name(house_rule, effects):
    assert said(soaked(house_rule))[: len(effects) + 1] == [*effects, "Ends After 2 hours by a fire."]


@pytest.mark.parametrize(
    ("listed", "effects"),
    [
        ("[You drip.]", ["You smell.", "Take -1.", "You drip."]),
        ("[Take -2.]", ["You smell.", "Take -2."]),
        ("[You smell., You drip.]", ["You smell.", "You drip."]),
    ],
)
def test_a_list_adds_to_named_effects_unless_it_repeats_one(listed, effects):
    write("base.yaml", "rules: {Wet: {effects: {Smell: You smell., Slow: Take -1.}}}")
    assert said(entries(f"extends: base.yaml\nrules: {{Wet: {{effects: {listed}}}}}")["Wet"]) == effects


def test_what_a_house_rule_sets_is_back_on_the_card():
    assert "Ours." in said(soaked("{sections: {Remark: Ours.}}"))
    assert "From a forum." not in said(soaked("{values: {hours: 3}}"))


@pytest.mark.parametrize(("house_rule", "names"), [("Lore: Ours.", ["Lore"]), ("Tale: {like: Lore}", ["Tale"])])
def test_a_rule_that_keeps_to_the_sheets_gets_a_card_when_it_is_changed(house_rule, names):
    write("base.yaml", "rules: {Lore: {text: Old., sheet only: all}, Myth: {text: Older., sheet only: all}}")
    assert list(entries(f"extends: base.yaml\nrules: {{{house_rule}}}")) == names


def test_of_an_ending_and_a_section_called_ends_the_later_one_prints():
    assert said(soaked("{sections: {Ends: Never.}}"))[3] == "Ends Never."
    write("base.yaml", "rules: {Wet: {sections: {Ends: Never.}}}")
    assert said(entries("extends: base.yaml\nrules: {Wet: {ends: At noon.}}")["Wet"]) == ["Ends At noon."]


def test_a_section_called_ends_goes_to_the_band_by_itself(here):
    rule = entries("rules: {Dazed: {sections: {Ends: At dawn., Effect: You reel.}}}")["Dazed"]
    assert printed(rule) == ["Heading: Effect", "Paragraph: You reel.", "Band: Ends | At dawn."]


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
        ("{effects: [{icon: fire}]}", "This effect has no sentence"),
        ("{effects: {remove: [Slow]}}", '"remove: [effects.NAME]"'),
        ("{effects: [You reel, and you fall.]}", "a comma ends an effect"),
        ("{stacks: {penalties: {all: {text: Slow.}}}}", '"all" has no figure'),
        ("{stacks: {penalties: {all: -5}}, text: '{penalty for al}'}", 'Did you mean "penalty for all"'),
        ("{effects: {A: {sign: '1', icon: fire}}}", 'both a "sign" and an "icon"'),
        ("{text: x, ends: {heading: Cure}}", "This ending says nothing."),
        ("{footnotes: {ours: x}, text: 'x[^our]'}", 'no footnote called "our"'),
        ("{text: x, sheet only: [Lore]}", 'no fact or section called "Lore"'),
    ],
)
def test_a_slip_in_these_keys_is_named_at_its_line(here, rule, message):
    status, said = run("check", write("ours.yaml", f"rules:\n  Prone: {rule}"), "--strict")
    assert status == 1 and said.startswith("ours.yaml:2:") and message in said


def test_a_gathered_table_has_the_ending_that_prints_and_says_what_stacks(here):
    rule = "{sections: {Ends: Never.}, ends: At dawn., stacks: {max: 3}}"
    write("ours.yaml", f"sheets: {{all: {{rules: Dazed, table: [Ends, Stacks]}}}}\nrules: {{Dazed: {rule}}}")
    done("build", "ours.yaml", "--only", "sheets", "--engine", "reportlab")
    assert "Dazed At dawn. Never. up to 3" in words_in("output/ours/all.pdf")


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
