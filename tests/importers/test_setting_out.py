"""Imported prose becomes effects and an ending, and keeps every word in its order."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.compose.blocks import Span, lines_in, plain
from cards.compose.markdown import blocks_of
from cards.importers.setting_out.card import CardSetter
from cards.importers.setting_out.colors import colors_for
from cards.importers.setting_out.emphasis import LinkTarget, RuleNames
from cards.importers.setting_out.language import language_of, prose_words
from cards.style.colors import contrast
from tests.command import done, words_in
from tests.importers.importing import SHARED, Result, imported, needs_shared

TARGETS = [LinkTarget("Prone", "Prone", True), LinkTarget("Fire", "Fire", False)]


def set_out(text, language="en", **fields):
    words = prose_words(language)
    return CardSetter(words, RuleNames(TARGETS, words), "Soaked").set_out({"text": text, **fields})


def printed(*texts):
    """The words of markup as they print, but for the bullets."""

    def cite(found):
        return (Span(found["label"] or found["link"] or found[0]),)

    lines = (line for text in texts for block in blocks_of(text, cite) for line in lines_in(block))
    return " ".join(map(plain, lines)).split()


def words_of(rule):
    """All that a rule or a row says, in the order in which it was typed."""
    ending = rule.get("ends", "")
    texts = [rule.get("name", ""), *(f"{label} {text}" for label, text in rule.get("facts", {}).items())]
    texts += [*rule.get("effects", ()), rule.get("text", "")]
    texts += [part for section in rule.get("sections", {}).items() for part in section]
    texts += ending.values() if isinstance(ending, dict) else [ending]
    rows = rule.get("table", {}).get("rows", {}).values()
    own = re.findall(r"\w+", " ".join(printed(*texts)))
    return own + [word for row in rows for word in words_of(row if isinstance(row, dict) else {"text": row})]


@pytest.mark.parametrize(
    ("language", "text", "effects", "ends"),
    [
        (
            "en",
            "You can't see. Take -10 on tests, e.g. Climb, within 5 ft. of water. It ends when you dry off.",
            ["You **can't see**.", "Take **-10** on tests, e.g. Climb, within **5 ft**. of water."],
            "It ends when you dry off.",
        ),
        (
            "en",
            "- You fall prone. You drip.\n- Fire hurts you less, and fire goes out.\n- A Fire removes it.",
            ["You fall [[Prone|prone]]. You drip.", "Fire hurts you less, and fire goes out."],
            "A [[Fire]] removes it.",
        ),
        (
            "en",
            "Lose 1d6 at the end of each round. Each dawn, make a DC 12 save. On a success, you recover.",
            ["Lose **1d6** at the end of each round."],
            "Each dawn, make a **DC 12** save. On a success, you recover.",
        ),
        (
            "en",
            "You sleep. You cannot wake until it is removed.",
            ["You sleep.", "You **cannot wake** until it is removed."],
            None,
        ),
        ("en", "1. You drip.\n2. The condition ends.", ["1. You drip.", "2. The condition ends."], None),
        ("en", "You drip.\n\nIt ends at dawn.\n\n*Core, page 29.*", ["You drip."], "It ends at dawn. *Core, page 29.*"),
        ("de", "Du tropfst.\n\n*Grundbuch, Seite 29.*", ["Du tropfst. *Grundbuch, Seite 29.*"], None),
        ("en", "It lasts an hour. You drip.", ["It lasts an hour.", "You drip."], None),
        (
            "en",
            "You drip.\n\n**Cure:** A towel. Any will do.",
            ["You drip."],
            {"heading": "Cure", "text": "A towel. Any will do."},
        ),
        (
            "en",
            "Roll a die. On 1-3, you slip. Drop it. On 4+, you fall. Scream.",
            ["Roll a die.", "On **1-3**, you slip. Drop it.", "On **4+**, you fall. Scream."],
            None,
        ),
        (
            "de",
            "Du kannst nicht sehen. Im 2. Zug erleidest du z. B. 1W6 Schaden. Der Zustand endet nach 1 Stunde.",
            ["Du kannst **nicht sehen**.", "Im **2**. Zug erleidest du z. B. **1W6** Schaden."],
            "Der Zustand endet nach **1 Stunde**.",
        ),
        (
            "fr",
            "Vous ne pouvez pas courir. Vous êtes désavantagé à 1,50 m ! L’état prend fin à l’aube.",
            ["Vous **ne pouvez pas courir**.", "Vous êtes **désavantagé** à **1,50 m** !"],
            "L’état prend fin à l’aube.",
        ),
        (
            "es",
            "No puedes correr. ¡Tienes desventaja! El estado termina con una prueba de CD 12.",
            ["**No puedes correr**.", "¡Tienes **desventaja**!"],
            "El estado termina con una prueba de **CD 12**.",
        ),
        (
            "pl",
            "Tracisz 2k6 punktów. Masz -10% do testów.",
            ["Tracisz **2k6** punktów.", "Masz **-10%** do testów."],
            None,
        ),
        ("ja", "動けない。判定に -2 を受ける。", ["動けない。", "判定に **-2** を受ける。"], None),
    ],
)
def test_each_sentence_is_an_effect_and_the_closing_ones_on_its_end_go_to_the_band(language, text, effects, ends):
    card = set_out(text, language)
    assert (card["effects"], card.get("ends"), card.get("text")) == (effects, ends, None)


def test_a_diseases_labelled_parts_keep_their_order():
    sections = {"Effect": "You shiver. You lose 2 Wounds.", "Spread": "By touch.", "Treatment": "Rest for 3 days."}
    assert set_out("Resist: Toughness\n\nA marsh sickness.", sections=sections) == {
        "facts": {"Resist": "Toughness"},
        "effects": ["A marsh sickness.", "**Effect:** You shiver.", "You lose **2** Wounds."],
        "sections": {"Spread": "By touch."},
        "ends": {"heading": "Treatment", "text": "Rest for **3 days**."},
    }


def test_a_table_and_all_after_it_stay_text():
    table = "**Depths**\n\n| Yards | Harm |\n| --- | --- |\n| 1 | 2 |\n\nIt ends ashore."
    assert set_out(f"You sink. It ends in air.\n\n{table}") == {
        "effects": ["You sink.", "It ends in air."],
        "text": table,
    }


WORDS = [
    "You",
    "can't",
    "see",
    "prone",
    "Fire",
    "ends",
    "DC",
    "12",
    "1d6",
    "-10%",
    "2*3",
    "e.g.",
    "(so",
    "3)",
    "feet",
    "Otherwise",
]
MARKUP = [
    "**bold 2. Words**",
    "*half. Prone*",
    "***both***",
    "_3 low_",
    "[[Prone]]",
    "{harm}",
    "\\*",
    "\\[\\[4",
    "“Go. Now.”",
]
SENTENCES = st.lists(st.sampled_from(WORDS + MARKUP), min_size=1, max_size=7).map(lambda words: f"It {' '.join(words)}")
GAPS = st.sampled_from([". ", "! ", ".\n", ".\n\n", ".\n\n- ", ".\\\n", ".) ", ".[^a] "])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(SENTENCES, GAPS), min_size=1, max_size=5))
def test_any_prose_prints_the_same_words_in_the_same_order(pieces):
    text = "".join(sentence + gap for sentence, gap in pieces) + "It is so."
    card = set_out(text)
    assert printed(*card["effects"], card.get("ends", "")) == printed(text)


@needs_shared
@pytest.mark.parametrize(
    ("file", "least_with_effects", "least_with_ends"),
    [
        ("sources/wfrp4.txt", 12, 11),
        ("sources/crushing.txt", 0, 0),
        ("real/markdown/srd-conditions.md", 15, 2),
        ("real/wild-2/markdown/conditions_hd.md", 15, 1),
        ("real/more/csv/condizioni-it.csv", 15, 0),
    ],
)
def test_a_real_file_keeps_every_word_in_its_order(file, least_with_effects, least_with_ends):
    result = Result(SHARED / file)
    assert {name: words_of(rule) for name, rule in result.cards.items()} == {
        name: words_of(rule) for name, rule in result.rules.items()
    }
    assert sum("effects" in rule for rule in result.cards.values()) >= least_with_effects
    assert sum("ends" in rule for rule in result.cards.values()) >= least_with_ends


def test_conditions_get_colours_of_their_own_and_their_introduction_stays_prose(tmp_path):
    page = "# Conditions\nThey pass. Mostly.\n## Ablaze\nYou burn.\n## Aflame\nYou are dazed.\n## Dazed\nYou sway.\n"
    cards = imported(tmp_path, "page.md", page).cards
    assert cards.pop("Conditions")["text"] == "They pass. Mostly."
    assert len({card["color"] for card in cards.values()}) == 3
    assert cards["Aflame"]["effects"] == ["You are [[Dazed|dazed]]."]


def test_many_conditions_have_readable_colours_that_a_new_one_hardly_moves():
    names = [f"State {number}" for number in range(60)]
    colors = colors_for(names, "en", set())
    assert len(set(colors)) == 60
    assert min(contrast(color, "#ffffff") for color in colors) >= 4.5
    few = colors_for(names[:8], "en", set())
    assert (
        sum(old != new for old, new in zip(few, colors_for(["Soaked", *names[:8]], "en", set())[1:], strict=True)) <= 2
    )


def test_a_secret_rules_name_becomes_no_link(tmp_path):
    sheet = "Condition,Text,Secret\nSoaked,You may be cursed.,no\nCursed,You rot.,yes\n"
    assert imported(tmp_path, "list.csv", sheet).cards["Soaked"]["effects"] == ["You may be cursed."]


def test_spells_stay_prose_and_take_their_layout(tmp_path):
    result = imported(tmp_path, "list.csv", "Spell,Text\nSpark,It deals 1d6. The spell ends.\nHush,None can speak.\n")
    assert result.cards["Spark"] == {"kind": "spell", "text": "It deals 1d6. The spell ends."}
    assert result.written["kinds"] == {"spell": {"layout": "spell"}}


def test_the_rows_of_a_critical_table_get_names_and_effects(tmp_path):
    rows = "1-3 Winded. Lose 1 Wound. You fall.\n4-5 Torn ear. You can't hear. It heals in 1d6 days.\n6 You die.\n"
    assert imported(tmp_path, "hits.txt", f"d6 Critical Hits\n{rows}").cards["Critical Hits"]["table"]["rows"] == {
        "1-3": {"name": "Winded", "effects": ["Lose **1** Wound.", "You fall."]},
        "4-5": {"name": "Torn ear", "effects": ["You **can't hear**."], "ends": "It heals in **1d6 days**."},
        "6": "**You die**.",
    }


def test_a_german_file_prints_in_german(tmp_path):
    sheet = "Name;Typ;Text\nNass;Zustand;Du kannst nicht zaubern. Der Zustand endet an einem Feuer.\n"
    result = imported(tmp_path, "liste.csv", sheet)
    assert (result.written["language"], result.cards["Nass"]["kind"]) == ("de", "condition")
    Path("liste.yaml").write_text(result.yaml, "utf-8")
    done("build", "liste.yaml", "--only", "cards", "-o", "out")
    assert "Nass Zustand Du kannst nicht zaubern. Endet Der Zustand endet" in words_in("out/liste/cards.pdf")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("You die if the die shows a 1.", "en"),
        ("Die Kreatur ist taub.", "de"),
        ("La créature ne peut pas voir.", "fr"),
        ("La criatura no puede ver y es lenta.", "es"),
        ("La creatura non può vedere.", "it"),
        ("La criatura no pot veure els atacs i falla.", "ca"),
        ("Creatura nu poate vedea de la distanță și este lentă.", "ro"),
        ("A ray. V, S, M. 1 s to do o.", ""),
        ("Fey NE Beast CE Large LE", ""),
        ("Sword Axe Mace 1d6", ""),
    ],
)
def test_the_language_is_told_from_the_words(text, language):
    assert language_of(text) == language


def test_short_bullets_with_no_full_stop_stay_effects_of_their_own(tmp_path):
    result = imported(tmp_path, "conditions.md", "# Conditions\n## Slowed\n- Slow\n- no dash\n## Dazed\nYou sway.\n")
    assert (result.cards["Slowed"]["effects"], result.said) == (["Slow", "no dash"], "")


@pytest.mark.parametrize(
    ("language", "last", "is_ending"),
    [
        ("en", "Whenever you remove your armor, you take 2 more.", False),
        ("en", "You recover only half your hit points.", False),
        ("en", "While this lasts, you take -2 to AC.", False),
        ("en", "Magic can restore the lost eye. Alternatively, rest for a year.", True),
        ("en", "A towel removes Soaked.", True),
        ("de", "Ist er weiter entfernt, hat er Nachteil.", False),
        ("de", "Ein Handtuch entfernt den Zustand.", True),
        ("fr", "La chute est dure.", False),
        ("fr", "Faites un jet. S'il est réussi, l'état prend fin.", True),
        ("es", "Si termina el día sin beber, muere.", False),
        ("es", "Dura una hora.", True),
    ],
)
def test_the_band_takes_no_sentence_that_only_has_a_word_of_ending(language, last, is_ending):
    assert (set_out(f"Ow. {last}", language)["effects"] == ["Ow."]) == is_ending


def test_the_ways_in_which_it_ends_stay_with_the_words_that_announce_them():
    card = set_out("You drip. It ends if:\n- you dry. Slowly.\n- you leave")
    assert card == {"effects": ["You drip."], "ends": "It ends if:\n- you dry. Slowly.\n- you leave"}


def test_a_french_quotation_ends_its_sentence():
    assert set_out("Il crie : « Non ! » Il tombe.", "fr")["effects"] == ["Il crie : « Non ! »", "Il tombe."]


def test_a_condition_is_linked_in_any_gender_and_without_its_translation(tmp_path):
    page = "# États\n## Effrayé (Frightened)\nIl est effrayé.\n## Maudit\nLa créature est effrayée.\n"
    cards = imported(tmp_path, "page.md", page).cards
    assert cards["Maudit"]["effects"] == ["La créature est [[Effrayé (Frightened)|effrayée]]."]
    assert cards["Effrayé (Frightened)"]["effects"] == ["Il est effrayé."]


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        ("Skilled,You gain a skill.\nGifted,You add 1.", None),
        ("Soldado,Vives de la guerra.\nAbogado,Conoces la ley y el foro.", None),
        ("Rattled,You shake. It ends at dawn.\nSmudged,You are dirty.", "condition"),
    ],
)
def test_the_form_of_their_names_alone_does_not_make_rules_conditions(tmp_path, rows, kind):
    cards = imported(tmp_path, "list.csv", f"Name,Text\n{rows}\n").cards
    assert {card.get("kind") for card in cards.values()} == {kind}


def test_the_names_tell_the_language_of_a_list_with_no_sentences(tmp_path):
    sheet = "Zustand;Wirkung\nTaub;Kein Lauschen\nLiegend;Halbe Bewegung\n"
    assert imported(tmp_path, "kurz.csv", sheet).written["language"] == "de"
