"""The words of the forms, held against the rule format."""

from collections import Counter

from cards.editor.forms import form_schemas
from tests.page.visiting import editing, expect, field

READ_WORDING = """async (records) => {
    const { RECORDS, keyWording, suggestedLists } = await import("./wording.js");
    const keys = records.map(({ name, fields }) => Object.keys(fields).map((key) => [key, keyWording(name, key)]));
    return [RECORDS, keys.map(Object.fromEntries), Object.keys(suggestedLists())];
}"""
PICKED = ("icon", "color")  # roles that have a picker, and no box
MENUS = ("layout", "extends")


def lacks(shape, words, lists):
    """Yield what the wording of one key lacks."""
    if {words.get("suggests"), words.get("nameSuggests")} - {None, *lists}:
        yield "a known list"
    if shape["type"] in ("map", "list"):
        if "noun" not in words:
            yield "a noun"
        if shape["type"] == "map" and "nameExample" not in words and words["caption"] != "Effects":
            yield "an example of a name"
        inner = words | words.get("each", {})
        yield from lacks(shape["item"], inner, lists)
    if "choices" in shape and set(words.get("choices", ())) - {""} != set(shape["choices"]):
        yield "a caption for each choice"
    is_box = shape["type"] in ("words", "count") and shape.get("role") not in PICKED
    if is_box and not words.keys() & {"example", "prompt"}:
        yield "an example"


def test_every_key_has_a_caption_of_its_own_and_every_box_an_example(page):
    records = form_schemas()["records"]
    with editing(page, "ladder: {Calm: +10%}\nrules:\n  Ledge: {test: {skill: Climb, text: Hold on.}}\n"):
        expect(field(page, "Difficulty")).to_have_attribute("placeholder", "e.g. Calm")
        expect(field(page, "Outcomes: name")).to_have_attribute("placeholder", "e.g. Success")
        worded, keys, lists = page.evaluate(READ_WORDING, records)

    assert set(worded) == {record["name"] for record in records}
    for record, words in zip(records, keys, strict=True):
        name, fields = record["name"], record["fields"]
        placed = {key for place in ("usual", "offered", "first", "beside") for key in worded[name].get(place, ())}
        assert placed <= set(worded[name]["keys"]) == set(fields), name
        assert max(Counter(each["caption"] for each in words.values()).values()) == 1, name
        boxes = {key: shape for key, shape in fields.items() if key not in MENUS}
        assert not [(name, key, lack) for key, shape in boxes.items() for lack in lacks(shape, words[key], lists)]
