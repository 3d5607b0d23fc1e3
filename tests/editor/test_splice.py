"""A form's edit changes its own lines of a file, and no others."""

import codecs
import random
import re

import pytest

from cards.editor.rule_file import RuleFile
from cards.editor.yaml_data import places_in, value_at, with_entry_before, with_key_renamed, with_value
from cards.editor.yaml_spans import read_spans
from cards.load.locate import built_in_packs, rule_files

BUILT_IN = [file for pack in built_in_packs().values() for file in rule_files(pack)]
WORDS = [
    "Fog",
    "",
    "**Bold** start",
    "Roll: twice",
    "Room #3 # of 4",
    "[[Dazed]]",
    "{harm}",
    'it\'s "so", they say',
    "Two\nlines",
    "- a\n- list",
    "Größe − 10%",
    "A long sentence that runs on. " * 9 + "End.",
]
VALUES = [*WORDS, {"text": "New", "values": {"harm": "1d6"}}, ["one", "two, three"], [{"given": {"roll": "3"}}]]
EDITS_PER_FILE = 10
ANCHOR = re.compile(r"[:-] &([\w-]+)")


def edited(tmp_path, before, edit):
    """Return the bytes of a file after `edit` was made to its data."""
    path = tmp_path / "rules.yaml"
    path.write_bytes(before if isinstance(before, bytes) else before.encode())
    file = RuleFile(path)
    after = file.holding(edit(file.data)).after
    return after if isinstance(before, bytes) else after.decode()


def setting(*path, to):
    return lambda data: with_value(data, ("rules", *path), to)


def random_edit(data, paths, dice):
    """Return what was done, the edited data, and the path of the entry whose lines may change."""
    path = dice.choice(paths)
    around, key = path[:-1], path[-1]
    parent = value_at(data, around)
    action = dice.choice(["set", "set", "add", "delete", "rename", "move"])
    if action == "set":
        return action, with_value(data, path, dice.choice(VALUES)), path
    if isinstance(parent, list):
        items = list(parent)
        items[key : key + 1] = [] if action == "delete" else [dice.choice(VALUES), parent[key]]
        return action, with_value(data, around, items), path
    if action == "delete":
        changed = with_value(parent, (key,), None)
    elif action == "rename":
        changed = with_key_renamed(parent, key, "7-9: odd name")
    elif action == "add":
        changed = with_entry_before(parent, key, "Added", dice.choice(VALUES))
    else:
        changed = with_entry_before(parent, dice.choice([*parent, None]), key, parent[key])
    if isinstance(around[-1], int):  # its first key shares a line with the dash
        return action, with_value(data, around, changed), around
    return action, with_value(data, around, changed), path if action in ("delete", "rename") else (*around, None)


def lines_of(text, span, path):
    """Return the numbers of the lines of an entry, or of the brackets or alias that hold it."""
    start = 0
    for step in path:
        if span.style not in (":", "-"):
            break
        entries = dict(enumerate(span.entries)) if span.style == "-" else {e.key.words: e for e in span.entries}
        if step not in entries:  # it is new, or a << brings it
            return ()
        start, span = entries[step].start, entries[step].value
    return range(text.count("\n", 0, start), text.count("\n", 0, span.end) + 1)


@pytest.mark.parametrize("source", BUILT_IN, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_random_edits_of_a_built_in_file_change_only_their_own_lines(source, tmp_path):
    dice = random.Random(f"{source.parent.name}/{source.name}")
    line_end = dice.choice(["\n", "\r\n"])
    file = RuleFile(tmp_path / source.name, source.read_text("utf-8").replace("\n", line_end).encode())
    old, root = file.text.split("\n"), read_spans(file.text)[1]
    paths = [each for _, each in places_in(file.root) if len(each) > 1 and value_at(file.data, each) is not None]
    assert file.holding(file.data).after == file.bytes
    for _ in range(EDITS_PER_FILE):
        action, wanted, own = random_edit(file.data, paths, dice)
        after = RuleFile(file.path, file.holding(wanted).after)
        assert file.changed_aliases or repr(after.data) == repr(wanted)
        assert "\n" not in after.bytes.decode().replace(line_end, "")

        # An alias is written out if its anchor goes, and then the anchor's name goes too.
        lost = set(ANCHOR.findall(file.text)) - set(ANCHOR.findall(after.text))
        if action == "move":  # or if it now stands above its anchor
            lost |= {name for name in ANCHOR.findall(file.text) if not re.search(rf"\*{name}\b", after.text)}
        allowed = lines_of(file.text, root, own)
        must_stay = [
            line
            for number, line in enumerate(old)
            if line.strip() and number not in allowed and not any(re.search(rf"[&*]{name}", line) for name in lost)
        ]
        new = after.bytes.decode().split(line_end)
        remaining = new if action == "move" else iter(new)  # an iterator is used up, so it checks the order too
        assert [line for line in must_stay if line not in remaining] == [], (action, own)


TYPED = """\
# Our table
rules:
    # The worst one
    Dazed:   # often
        text: 'You reel.'     # keep it short
        facts: {Resist: Wits,  Lasts: "1 round"}

    Soaked: You drip.

    Fever:
        text: >-
            It comes in the night and
            stays for days.
        uses:
        - first
        - second   # rare
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (setting("Dazed", "text", to="It's bad."), "'You reel.'", "'It''s bad.'"),
        (setting("Dazed", "facts", "Lasts", to="2 rounds"), '"1 round"', '"2 rounds"'),
        (setting("Dazed", "facts", "Resist", to="Wits, or Grit"), "Wits,", '"Wits, or Grit",'),
        (setting("Dazed", "facts", "Resist", to=None), "Resist: Wits,  ", ""),
        (setting("Dazed", "copies", to="2"), 'round"}\n', 'round"}\n        copies: 2\n'),
        (setting("Dazed", "text", to=None), "text: 'You reel.'     #", "# (removed) text:     #"),
        (setting("Soaked", to="Roll: twice"), "You drip.", '"Roll: twice"'),
        (
            setting("Fever", "text", to="It is over."),
            "It comes in the night and\n            stays for days.",
            "It is over.",
        ),
        (setting("Fever", "uses", 1, to="last"), "second", "last"),
        (setting("Mud", to="You stick."), "# rare\n", "# rare\n\n    Mud: You stick.\n"),
    ],
)
def test_an_edit_keeps_quotes_comments_and_indentation(tmp_path, edit, old, new):
    assert edited(tmp_path, TYPED, edit) == TYPED.replace(old, new)


def test_a_moved_rule_takes_its_comment_along(tmp_path):
    def move(data):
        return {"rules": with_entry_before(data["rules"], "Fever", "Dazed", data["rules"]["Dazed"])}

    dazed = TYPED[TYPED.index("    # The worst") : TYPED.index("    Soaked")]
    assert edited(tmp_path, TYPED, move) == TYPED.replace(dazed, "").replace("    Fever:", dazed + "    Fever:")


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", b""),
        ("utf-8", codecs.BOM_UTF8),
        ("utf-16-le", codecs.BOM_UTF16_LE),
        ("utf-16-be", codecs.BOM_UTF16_BE),
        ("cp1252", b""),
    ],
)
def test_a_file_keeps_its_encoding_line_ends_and_slips(tmp_path, encoding, mark):
    text = "rules:\r\n  Müde: **Tired**, 10\u00a0%\n  Nass:\r\n    text: Wet\r\n    color: #8b1d24\r\n  Kalt: Room #3"
    for path, words, old, new in [
        (("Nass", "text"), "Öde", "Wet", "Öde"),
        (("Nass", "color"), "red", "#8b1d24", "red"),
        (("Kalt",), "Hall", "Room #3", "Hall"),
    ]:
        after = edited(tmp_path, mark + text.encode(encoding), setting(*path, to=words))
        assert after == mark + text.replace(old, new).encode(encoding)


def test_a_slip_is_put_in_quotes_only_if_the_file_could_not_be_read_otherwise(tmp_path):
    text = "rules:\n  A: *Bold* start\n  B: {text: b,\n    uses: [x,\n      y]}\n"
    after = edited(tmp_path, text, setting("B", "uses", to=["y"]))
    assert after == "rules:\n  A: '*Bold* start'\n  B: {text: b,\n    uses: [y]}\n"


def test_a_letter_that_windows_1252_lacks_makes_the_file_utf_8(tmp_path):
    after = edited(tmp_path, "rules:\n  Müde: x\n".encode("cp1252"), setting("Müde", to="−10"))
    assert after == "rules:\n  Müde: −10\n".encode()


ALIASED = (
    "rules:\n  A:\n    facts: &same\n      Cost: 1\n  B:\n    facts: *same\n  C:\n    <<: {copies: 2}\n    text: c\n"
)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (setting("A", "facts", "Cost", to="2"), "Cost: 1", "Cost: 2"),
        (setting("B", "facts", "Cost", to="2"), " *same", "\n      Cost: 2"),
        (setting("A", to=None), ALIASED[7 : ALIASED.index("  C:")], "  B:\n    facts:\n      Cost: 1\n"),
        (setting("C", "copies", to=None), "    <<: {copies: 2}\n", ""),
        (setting("C", "copies", to="3"), "text: c\n", "text: c\n    copies: 3\n"),
    ],
)
def test_anchors_stay_unless_an_edit_takes_them_away(tmp_path, edit, old, new):
    assert edited(tmp_path, ALIASED, edit) == ALIASED.replace(old, new)


@pytest.mark.parametrize("empty", ["", "# Soon\n", "rules:\n", "rules: {}\n", "rules:\n  # Soon\n", '{"title": "T"}'])
def test_the_first_rule_of_an_empty_file_can_be_added(tmp_path, empty):
    (tmp_path / "after.yaml").write_text(edited(tmp_path, empty, setting("Mud", to={"text": "Stuck."})), "utf-8")
    after = RuleFile(tmp_path / "after.yaml")
    assert after.data["rules"] == {"Mud": {"text": "Stuck."}}
    assert ("# Soon" in after.text) == ("# Soon" in empty)
