"""The card beside the form: the name on it, clicks on it, its pictures, and its place on a phone."""

import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cards.deck.pdf import faces_pdf
from tests.command import write
from tests.editor.editing import Page, text_of, upload

BASE = """\
rules:
  Mud: You stick fast.
  Rot: {text: It spreads., track: {steps: {Sound: All is well., Rotten: You fall apart.}}}
"""
RULES = """\
title: Fen
extends: base.txt
rules:
  Frost:
    kind: hazard
    values: {harm: 17}
    effects:
      Numb: {sign: "-20", text: "to **climb**, as in [[Mud]]"}
      Slow: {icon: snail, text: You move at half speed.}
    facts: {Onset: one hour}
    text: Take {harm} wounds.
    sections: {Shelter: A tent gives one hour more.}
    ends: You reach a fire.
    gm: The witch sent it.
    test: {skill: Vigour, outcomes: {Success: Nothing happens., Failure: You lose a toe.}}
  Mishaps:
    table:
      roll: d100
      rows:
        1-5: You lose a boot.
        6-70: You lose a glove.
        71-100: {name: Wisp, text: It leads you astray., ends: Dawn breaks.}
  Eel: {layout: creature, art: eel.png, facts: {Armour: 12, Speed: swift}, text: It bites ankles.}
  Sky: {beside name: (d3), table: [Rain, Rain again, Sun]}
  Rime: {like: Frost}
  Saga:
    sections: {Opening: %s, Closing: They lived happily.}
""" % ("It was a long night. " * 70)


def picture(kind, mode="RGB", size=(40, 20), **options):
    file = io.BytesIO()
    Image.new(mode, size, (200, 30, 30, 0)[: len(mode)]).save(file, kind, **options)
    return file.getvalue()


def spot_of(page, key, words):
    """Where PDFium finds some words on a card."""
    card = page.session.project.pictures.card("gm", key)
    for face, sheet in enumerate(pypdfium2.PdfDocument(faces_pdf(card.faces(), card.deck, card.settings))):
        text = sheet.get_textpage()
        if found := text.search(words).get_next():
            left, bottom, right, top = text.get_charbox(found[0] + found[1] - 1)
            width, height = sheet.get_size()
            return {
                "face": face,
                "x": round(500 * (left + right) / width),
                "y": round(1000 - 500 * (bottom + top) / height),
            }
    raise AssertionError(words)


def test_the_card_shows_a_name_while_it_is_typed_and_no_file_changes():
    rules = "rules:\n  Frost: You shiver.\n"
    page = Page(rules)
    (kept,) = page.preview("frost")["cards"]
    (typed,) = page.preview("frost", name="Hoar  fr")["cards"]
    assert typed["name"] == "Hoar fr"
    assert typed["pngs"] != kept["pngs"]
    assert page.preview("frost", name=" ")["cards"] == [kept]
    assert text_of() == rules


def test_each_part_of_a_card_leads_to_the_field_that_printed_it():
    write("base.txt", BASE)
    Path("eel.png").write_bytes(picture("PNG"))
    page = Page(RULES)

    def paths(rule, *clicks, card=0):
        key = page.ask("preview", id=rule, card="gm")["cards"][card]["key"]
        spots = (spot_of(page, key, each) if isinstance(each, str) else each for each in clicks)
        found = (page.ask("field at", id=rule, card="gm", key=key, **spot)["path"] for spot in spots)
        return [path and "/".join(map(str, path)) for path in found]

    assert paths("frost", "Frost", "Hazard", {"x": 880, "y": 80}, "Fen") == ["name", "kind", "icon", None]
    assert paths("frost", "20", "climb", "Mud") == ["effects/Numb/sign", "effects/Numb/text", "effects/Numb/text"]
    assert paths("frost", "Onset", "17", "gives one hour") == ["facts/Onset", "text", "sections/Shelter"]
    assert paths("frost", "a fire", "witch", "a toe") == ["ends", "gm", "test/outcomes/Failure"]
    assert paths("mishaps", "d100", "01", "65", "glove") == ["table/roll", "table/rows/1-5", *["table/rows/6-70"] * 2]
    of_row = [f"table/rows/71-100/{key}" for key in ("name", "text", "ends")]
    assert paths("mishaps", "Wisp", "astray", "Dawn", card=1) == of_row
    assert paths("sky", "Sky", "Rain", "again") == ["name", "table/0", "table/1"]
    assert paths("rime", "climb") == ["like"]
    assert paths("eel", "swift", "ankles") == ["facts/Speed", "text"]
    assert "art" in paths("eel", {"x": 150, "y": 400}, {"x": 850, "y": 400})
    assert spot_of(page, page.ask("preview", id="saga", card="gm")["cards"][0]["key"], "happily")["face"] > 0
    assert paths("saga", "happily") == ["sections/Closing"]
    assert paths("mud", "stick") + paths("rot", "apart") == ["text", "track/steps/Rotten"]


@pytest.mark.parametrize(
    ("name", "data", "stored"),
    [
        ("photo.jfif", picture("JPEG"), "pictures/photo.jpg"),
        ("map.jpg", picture("PNG"), "pictures/map.png"),
        ("sign", b'<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>', "pictures/sign.svg"),
    ],
    ids=["jfif", "wrong ending", "no ending"],
)
def test_a_picture_that_prints_is_stored_untouched_with_its_right_ending(name, data, stored):
    assert Page("rules: {Mud: You stick.}").ask("add picture", files=upload(name, data))["name"] == stored
    assert Path(stored).read_bytes() == data


def test_in_yaml_a_jfif_prints_and_a_webp_says_what_to_do():
    Path("a.jfif").write_bytes(picture("JPEG"))
    Path("b.webp").write_bytes(picture("WEBP"))
    (problem,) = Page("rules: {Mud: {text: Wet., art: a.jfif}, Fog: {text: Grey., art: b.webp}}").problems()
    assert problem["rule"] == "fog"
    assert "the editor will convert it" in problem["message"]
