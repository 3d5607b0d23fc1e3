"""A character's figures on her cards."""

from fractions import Fraction
from itertools import product

import pytest

from cards.api.playing import roll_of_rule
from cards.compose.edition import Edition
from cards.compose.revision import words_of
from cards.compose.shown_inputs import inputs_shown
from cards.publish.opening import open_pack
from cards.rules.engine.results import odds_of
from cards.rules.formatting import percent
from cards.rules.given_inputs import read_given
from cards.rules.stats import open_inputs

PACK = """
ladder: {Easy: +2, Fair: 0, Hard: -2}
symbols: {hit: {}}
dice:
  Blue: {faces: {hit: 2, blank: 4}}
testing:
  move:
    inputs: {lucky: [no, yes], stat: -3-4}
    roll: (3d6kh2 if lucky else 2d6) + stat
    label: 2d6 + stat
    outcomes:
      Hit: {when: roll >= 8, passes: true}
      Miss:
  under:
    inputs: {skill: 1-20}
    roll: d20
    target: skill + difficulty
    outcomes:
      Pass: {when: roll <= target, passes: true}
      Fail:
rules:
  Damage:
    inputs: {threshold: {range: 1-20, label: T, stat: Guard}}
    text: Compare with your Threshold (T).
    track:
      steps: [Well, Hurt, Down]
      over: {threshold: 1, threshold + 6: 2}
  Peril:
    inputs: {threshold: {range: 1-20, stat: Nerve}}
    text: Your nerve is {threshold}, and your guard {Damage.threshold}.
  Bleeding:
    inputs: {brawn: {range: -2-9, label: "[BB]"}}
    values: {harm: 1d6 + brawn + 1}
    text: You last {brawn} turns, or [BB] hours. Take {harm}. Roll d8 + {brawn}. Heal up to your {brawn}.
  Breath:
    inputs: {brawn: {range: 1-9, label: B}}
    text: You last a number of minutes equal to **{brawn}**. B is your Brawn.
  Clash:
    test: {skill: Might, outcomes: {Hit: Win., Miss: Lose.}}
  Sneak:
    text: It is {difficulty}.
    test: {skill: Stealth, by: under, difficulty: varies, outcomes: {Pass: Unseen., Fail: Seen.}}
  Fever:
    tests:
      Resist: {skill: Toughness, by: under, difficulty: Easy, text: "Test {test skill} at {difficulty}."}
      Treat: {skill: Heal, by: under, difficulty: Hard, text: "Test {test skill} at {difficulty}."}
    course: {each: day, ends: {Well: {passes: 1}}}
    charts:
      Cure: {down: {skill: [5, 15]}, columns: {Cured: chance(Treat passed)}, card: true}
  March:
    inputs: {hour: 1-3}
    values: {base: 1}
    text: Test {test skill} at +{base}, less 1 an hour.
    test: {skill: Toughness, by: under, difficulty: base - hour}
  Trap:
    inputs: {level: 1-10}
    values: {dc: Hard if level > 3 else Easy}
    gm: It is {dc}.
    test: {skill: Stealth, by: under, difficulty: dc, outcomes: {Pass: Unseen., Fail: Seen.}}
  Reaction:
    inputs: {charm: -3-3, mood: 0-2}
    values: {total: 2d6 + charm + mood}
    table: {roll: total, rows: {6-: Foe, 7+: Friend}}
  Spells:
    inputs: {level: 1-10, school: [fire, ice]}
    text: You have {slots} slots.
    table:
      by: level
      rows:
        1-3: {values: {slots: level}, table: {by: school, rows: {fire: Warm, ice: Chill}}}
        4+: {values: {slots: level * 2}, table: {by: school, rows: {fire: Burn, ice: Freeze}}}
  Shoot:
    inputs: {level: 1-4}
    pool: {dice: {Blue: level}, results: {Hit: hit >= 1}}
  Mending:
    inputs: {wounds: 1-6, charm: 0-1}
    course:
      each: night
      next: {wounds: wounds - (1 + charm)}
      ends: {Well: {when: wounds <= 0}}
    charts:
      Healed: {plot: [Well], card: true}
  Leap:
    inputs: {level: 1-10, charm: -3-3}
    charts:
      Reach: {down: {level: [2, 6]}, across: {charm: [0, 1]}, show: chance(d10 + charm <= level), card: true}
  Dazed:
    inputs: {level: 1-10}
    text: Take {penalty} for each stack.
    stacks: {max: 2, penalties: {all: -10}}
  Nursing:
    inputs: {brawn: {range: 1-9, stat: false}}
    text: The patient lasts {brawn} days.
    tests:
      Resist: {skill: Toughness, by: under}
      Treat: {skill: Heal, by: under, stat: false}
  Rising:
    inputs: {pace: {range: 1-40, label: your pace, stat: Pace}, hit die: [6, 8]}
    values:
      cost: (pace / 2) feet
      dash: pace * 2
      steps: floor(pace / 2)
      rest: max(1, pace) * 3
    text: Spend {cost}. Run {dash}. Take a number of long steps equal to {steps}. Heal {rest}. Roll your {hit die}.
  Moon Curse: {secret: true, stacks: {max: 2}}
  Together: {combine: sum}
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    path = tmp_path_factory.mktemp("figures") / "ours.yaml"
    path.write_text(PACK, encoding="utf-8")
    loaded = open_pack(path)
    loaded.problems.stop_on_errors()
    return loaded.pack


@pytest.fixture
def card(pack):
    def words(name, gm=False, **given):
        entry = Edition(pack, gm, given=given).composed(pack.find(name)).entries[0]
        return [line.replace("\u00a0", " ") for line in words_of(entry)]

    return words


def chance_of_2d6(holds):
    return percent(Fraction(sum(holds(a + b) for a, b in product(range(1, 7), repeat=2)), 36))


def test_thresholds_and_their_legend_are_her_figures(card):
    assert {"Compare with your Threshold (7).", "1 step: 7", "2 steps: 13"} <= set(card("Damage", threshold="7"))


def test_a_stat_wins_over_a_name_and_reaches_the_rules_that_read_it(card):
    assert "Your nerve is 5, and your guard 9." in card("Peril", threshold="5", Guard="9")
    assert "Your nerve is 5, and your guard T." in card("Peril", Nerve="5")


@pytest.mark.parametrize(
    ("brawn", "words"),
    [
        ("1", "You last 1 turn, or 1 hour. Take 1d6+2. Roll d8 + 1. Heal up to your brawn (1)."),
        ("+4", "You last 4 turns, or 4 hours. Take 1d6+5. Roll d8 + 4."),
        ("0", "You last 0 turns, or 0 hours. Take 1d6+1. Roll d8 + 0."),
        ("-1", "Take 1d6. Roll d8 − 1."),
    ],
)
def test_sentences_read_whole_with_a_figure_in_them(card, brawn, words):
    assert words in card("Bleeding", brawn=brawn)[1]


def test_a_count_and_a_legend_are_reworded_for_her_figure(card):
    assert card("Breath", brawn="1")[-1] == "You last 1 minute. Your Brawn is 1."
    assert card("Breath")[-1] == "You last a number of minutes equal to B. B is your Brawn."


def test_a_test_gives_her_dice_and_chance_and_keeps_its_thresholds(card):
    chance = chance_of_2d6(lambda total: total - 1 >= 8)
    words = card("Clash", Might="-1")
    assert words[1] == "roll 2d6−1"
    assert {"(8+) Hit: Win.", f"({chance}) Might: You pass {chance} of the time."} <= set(words)
    assert card("Clash", Might="-1", lucky="yes")[-1].endswith("of the time, with lucky yes.")


def test_a_difficulty_that_is_not_given_stays_open(card):
    assert card("Sneak", Stealth="12")[-1] == "Stealth: Your target is 12 + difficulty."
    words = card("Sneak", Stealth="12", difficulty="Hard")
    assert "It is Hard −2." in words
    assert words[-1] == "(50%) Stealth: Your target is 10, and you pass 50% of the time."


def test_a_difficulty_that_her_figures_settle_is_printed(card):
    assert "Toughness test: Hard −2" in card("March", hour="3")


def test_each_of_two_tests_takes_its_own_skill(card):
    resist = "(50%) Resist (Toughness): Your target is 10, and you pass 50% of the time."
    treat = "(40%) Treat (Heal): Your target is 8, and you pass 40% of the time."
    assert {resist, treat, "[yours] 10 | 40%"} <= set(card("Fever", Toughness="8", Heal="10"))
    assert {resist, treat} <= set(card("Fever", Toughness="8", skill="10"))
    assert not any("Treat (Heal): Your" in line or "[yours]" in line for line in card("Fever", Toughness="8"))


def test_odds_take_the_names_of_skills(pack):
    rule = pack.find("Fever")
    odds = {each.label: each.chances for each in odds_of(rule, read_given(rule, {"Toughness": "3", "heal": "17"}))}
    assert odds["resist outcome"]["Pass"] == Fraction(5, 20)
    assert odds["treat outcome"]["Pass"] == Fraction(15, 20)
    assert odds["mean length"] == {4: 1}


def test_her_chance_never_gives_away_the_game_masters_difficulty(card):
    assert card("Trap", Stealth="12", level="5") == card("Trap")
    assert "Your target is 10, and you pass 50%" in " ".join(card("Trap", gm=True, Stealth="12", level="5"))


def test_no_input_is_named_after_a_secret_rule(pack):
    assert [each.names for each in open_inputs(pack.find("Together"))][:2] == [("test",), ("Dazed",)]
    assert "Moon" not in repr([each.names for each in open_inputs(pack.find("Together"))])


def test_the_odds_of_rows_are_hers_and_name_the_default_beside_them(card):
    words = card("Reaction", charm="2")
    assert f"7+ | Friend | {chance_of_2d6(lambda total: total + 2 + 1 >= 7)}" in words
    assert words[-1] == "Odds with charm 2, mood 1."


def test_a_lookup_marks_her_rows_and_leaves_the_others_open(card):
    words = card("Spells", level="5", school="Ice")
    assert [line.split(" |")[0] for line in words if "[yours]" in line] == ["[yours] 4+", "[yours] ice"]
    assert "You have 10 slots." in words
    assert any(line.startswith("1–3 | level") for line in words)
    assert sum("[yours] ice" in line for line in card("Spells", school="ice")) == 2


def test_a_pool_has_her_dice_and_odds(card):
    assert f"Hit | {percent(1 - Fraction(4, 6) ** 4)}" in card("Shoot", level="4")


def test_what_a_course_changes_only_starts_at_her_figure(card):
    words = card("Mending", wounds="6", charm="1")
    assert "Take 2 from wounds. Well with wounds at 0 or less." in words
    assert words[-2:] == ["3.0 | night 3", "Odds with wounds 6, charm 1."]


def test_a_chart_gains_her_row_and_marks_her_column(card):
    assert card("Leap", level="5", charm="1")[-4:] == [
        "Level | Charm 0 | [yours] Charm 1",
        "2 | 20% | 10%",
        "[yours] 5 | 50% | 40%",
        "6 | 60% | 50%",
    ]


def test_a_card_that_shows_nothing_of_a_figure_is_as_in_the_deck(card):
    assert card("Dazed", level="3") == card("Dazed", stacks="2", test="all") == card("Dazed")


def test_only_the_figures_that_cards_show_are_listed(pack):
    def shown(name):
        return [each.names[0] for each in inputs_shown(Edition(pack, gm=False), pack.find(name))]

    assert shown("Damage") == ["Guard"]
    assert shown("Fever") == ["Toughness", "Heal"]
    assert shown("Dazed") == shown("Trap") == []


def test_no_hand_sets_what_is_someone_elses_but_odds_take_it(pack, card):
    rule = pack.find("Nursing")
    assert [each.names for each in open_inputs(rule)] == [("Toughness", "skill")]
    assert card("Nursing", brawn="4", Heal="15") == card("Nursing")
    assert [line.split(":")[0] for line in card("Nursing", skill="8") if "Your" in line] == ["(40%) Resist (Toughness)"]
    for name in ("Heal", "skill"):
        odds = {each.label: each.chances for each in odds_of(rule, read_given(rule, {name: "15", "brawn": "4"}))}
        assert odds["treat outcome"]["Pass"] == Fraction(15, 20)


def test_a_formula_of_her_figure_is_plain_words_in_the_deck_and_a_figure_in_her_hand(card):
    assert card("Rising")[-1] == (
        "Spend half of your pace (in feet). Run twice your pace. Take a number of long steps equal to half of your "
        "pace (round down). Heal your pace (at least 1) × 3. Roll your hit die."
    )
    hers = card("Rising", **{"Pace": "30", "hit die": "8"})[-1]
    assert hers == "Spend 15 feet. Run 60. Take 15 long steps. Heal 90. Roll your hit die (d8)."


def test_a_roll_leaves_a_figure_that_was_not_given_in_words(pack):
    rule = pack.find("Rising")
    rolled = roll_of_rule(rule, {}, seed=1)
    assert "Run twice your pace." in rolled.steps[0].text
    assert rolled.results == {} and odds_of(rule, {}) == []
    rolled = roll_of_rule(rule, read_given(rule, {"Pace": "12"}), seed=1)
    assert "Run 24." in rolled.steps[0].text and rolled.results["dash"] == 24
