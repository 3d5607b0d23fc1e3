"""Typing in the editor, one key at a time: what is half done changes nothing, and the keyboard stays where it is."""

import random
import re

import pytest

from tests.command import write
from tests.editor.editing import text_of
from tests.page.visiting import CARD, click, editing, expect, field, saved

RULES = """\
rules:
  Frost:
    text: You shiver.  # ask Sam
  Dazed:
    text: As after [[Fire]].
    effects:
      - You sway.  # too harsh?
      - You mumble.
  Mishaps:
    table:
      roll: d12
      rows:
        1-5: Fog  # common
        12: Hail
"""


def retype(page, box, text):
    box.press("Control+a")
    box.press("Backspace")
    page.keyboard.type(text)


def open_rule(page, name):
    page.get_by_role("option", name=name).click()
    expect(field(page, "Name")).to_have_value(name)


def paste(box, text):
    script = """(box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
    }"""
    box.evaluate(script, text)


def test_half_a_name_and_an_empty_box_change_nothing(page):
    with editing(page, RULES):
        retype(page, field(page, "Text"), "")
        expect(page.locator("#save-state")).to_have_text("Typing…")
        page.keyboard.type("Brr.")
        retyped = saved(page, lambda text: text == RULES.replace("You shiver.", "Brr."))

        retype(page, field(page, "Name"), "Dazed\n")
        click(page, "Discard my change")
        expect(field(page, "Name")).to_have_value("Frost")
        retype(page, field(page, "Name"), "Fir")
        page.keyboard.press("Escape")
        expect(field(page, "Name")).to_have_value("Frost")
        retype(page, field(page, "Name"), "Fireball")
        expect(page.locator(CARD)).to_have_attribute("alt", "Fireball")
        assert text_of() == retyped
        click(page, "Duplicate")
        assert saved(page, "Fireball copy:").endswith(RULES[RULES.index("  Dazed") :])


def test_the_keyboard_stays_in_its_field_through_outside_saves_remedies_and_pastes(page):
    with editing(page, RULES):
        open_rule(page, "Dazed")
        click(page, "+ Key figure")
        write("rulecards.yaml", RULES.replace("As after [[Fire]]", "Ouch"))
        expect(field(page, "Text")).to_have_value("Ouch.")
        page.keyboard.type("Lasts")
        page.keyboard.press("Tab")
        page.keyboard.type("An hour")
        saved(page, "    facts:\n      Lasts: An hour\n")

        field(page, "Effects").get_by_role("textbox", name="Effects", exact=True).last.press("End")
        write("rulecards.yaml", text_of().replace("      - You sway", "      - You blink.\n      - You sway"))
        expect(page.get_by_role("textbox", name="Effects", exact=True)).to_have_count(3)
        page.keyboard.type(" Lots.")
        saved(page, "      - You blink.\n      - You sway.  # too harsh?\n      - You mumble. Lots.\n")

        open_rule(page, "Mishaps")
        click(page, "Add a row")
        page.keyboard.type("Wisp")
        saved(page, "        1-5: Fog  # common\n        6-11: Wisp\n        12: Hail\n")
        paste(page.locator(":focus"), "s lead you\noff the path.")
        rows = saved(page, "        6-11: Wisps lead you off the path.\n        12: Hail\n")
        paste(page.locator(":focus"), "1-3 Sun\n4-6 Rain")
        expect(page.get_by_role("dialog")).to_contain_text("Replace the table")
        page.keyboard.press("Escape")
        assert text_of() == rows


def test_what_was_typed_on_the_way_is_not_left_behind(page):
    rules = RULES.replace("[[Fire]]", "frost")
    with editing(page, rules):
        open_rule(page, "Mishaps")
        rolls = field(page, "Rolls").first
        retype(page, rolls, "12\n")
        click(page, "Discard my change")
        expect(rolls).to_have_value("1-5")
        for box, value in ((rolls, "1-5"), (field(page, "Result").first, "Fog")):
            for key in ("End", "Backspace", "Backspace", "Backspace", "Escape"):
                box.press(key)
            expect(box).to_have_value(value)
        expect(page.locator("#save-state")).to_have_text("Saved")
        assert text_of() == rules

        retype(page, field(page, "Name"), "Luc")
        write("rulecards.yaml", rules.replace("Mishaps", "Woes"))
        expect(page.locator("#toasts")).to_contain_text("no longer in the pack")
        page.keyboard.type("k\n")
        expect(field(page, "Name")).to_have_value("Luck")
        click(page, "Discard my change")
        expect(field(page, "Name")).to_have_value("Frost")


MIXED = """\
# our table
rules:
  # above Frost
  Frost:  # beside Frost
    text: You shiver.  # beside its text
    # inside Frost
    facts:
      Lasts: "An hour"  # beside a figure
  Mud: You stick.  # beside a short rule
  Rain:
    effects:
      - You drip.  # beside an effect
      - Fires go out.
    gm: |
      Roll each hour.
    # at the end of Rain
  Gusts:
    table:
      roll: d6
      rows:
        1-3: Calm  # beside a row
        4-6: Gale
  Last: You rest.
"""


def rules_in(text):
    """Each rule's lines, by its position, without the comments between rules."""
    return re.split(r"(?m)^(?=  \w)", re.sub(r"(?m)^  #.*\n", "", text))


@pytest.mark.parametrize("seed", [1])
def test_random_typing_loses_no_comment_and_changes_no_other_rule(page, seed):
    chance = random.Random(seed)
    names = ["Frost", "Mud", "Rain", "Gusts"]

    def settled():
        page.keyboard.press("Tab")
        expect(page.locator("#save-state")).to_have_text("Saved")
        return text_of()

    with editing(page, MIXED):
        for step in range(8):
            at = chance.randrange(len(names))
            open_rule(page, names[at])
            if chance.random() < 0.4:
                write("rulecards.yaml", f"{text_of()}  # outside {step}\n")
            before, word = text_of(), f"{chance.choice(['Mud', 'Ra', 'no', '1'])}{step}x"
            in_yaml = step % 4 == 3
            if in_yaml:
                click(page, "YAML")
                field(page, "YAML").press(chance.choice(["Control+Home", "Control+End"]))
                page.keyboard.press("End")
                page.keyboard.type(f"\n# {word}")
            else:
                boxes = page.locator(".form :is(textarea, .entry-name, [name=rule-name]):not(.before-sign *)").all()
                box = chance.choice([each for each in boxes if each.input_value()])
                old = box.input_value()
                retype(page, box, word)
            after = settled()

            assert after.count(word) == 1, after
            assert [each for each in re.findall("#.*", after) if word not in each] == re.findall("#.*", before)
            changed = [
                number for number, pair in enumerate(zip(rules_in(before), rules_in(after), strict=True), -1)
                if pair[0] != pair[1]
            ]  # fmt: skip
            assert changed == [at] or (in_yaml and not changed), after
            if in_yaml:
                click(page, "Form")
            elif chance.random() < 0.4:
                write("rulecards.yaml", f"{after}  # later {step}\n")
                page.keyboard.press("Control+z")
                saved(page, lambda text, wanted=f"{before}  # later {step}\n": text == wanted)
                expect(box).to_have_value(old)
            names[at] = rules_in(text_of())[at + 1].partition(":")[0].strip()


def test_tab_selects_a_short_text_and_a_long_formula_wraps(page):
    formula = " + ".join(["1d4"] * 20)
    with editing(page, f"rules:\n  Ghoul:\n    facts:\n      Health: 11\n    values:\n      bite: {formula}\n"):
        box = field(page, "Values: bite")
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight")
        box.press("Enter")
        expect(box).to_have_value(formula)
        field(page, "Key figures: name").press("Tab")
        page.keyboard.type("2")
        saved(page, "Health: 2\n")
