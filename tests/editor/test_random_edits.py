"""Random edits, key by key, lose no comment, give none to another rule, and change no other rule.

Each rule's name starts with a tag such as "R3", and each of its comments has that tag.
"""

import random
import re
from itertools import count
from pathlib import Path

import pytest

from cards.editor.yaml_data import node_of, places_in, value_at, with_entry_before, with_key_renamed, with_value
from tests.command import write
from tests.editor.editing import Page, Refused, text_of

SEEDS = range(8)
EDITS = 14
FILES = ("fen/rulecards.yaml", "fen/more.yaml")
BASE = """\
rules:
  R7: {text: You burn., values: {days: 3, harm: 2}, facts: {Resist: Wits, Lasts: A day}}
  R8: {text: You itch., copies: 2}
  R9: {track: {steps: {Well: Fine, Ill: Slow, Dead: Gone}}}
"""
# A tab is one level, and "¶" is a place for a comment.
OWN_RULES = [
    " You reel.¶",
    ' "You drip."¶',
    "\n\ttext: **Bold** slip¶\n\tgm: **Bold** slip¶",
    " {text: You sway., copies: 2}¶",
    "¶\n\t¶\n\ttext: 'Only this.'¶",
    "¶\n\ttext: |¶\n\t\tTwo\n\n\t\t# lines\n\t¶\n\tcopies: 2¶",
    "\n\ttext: >-\n\t\tFolded\n\t\twords.\n\tfacts: {Resist: Wits, Room: Hall}¶\n\t\t¶",
    "\n\tfacts:¶\n\t\t¶\n\t\tResist: Grit¶\n\n\t\tRoom: Hall #3¶\n\ttext:¶\n\t\tBelow.",
    "\n\teffects:¶\n\t- Slow.¶\n\t¶\n\t- text: Weak.¶\n\t  sign: -1¶\n\t- Cold.¶",
    "\n\ttable:\n\t\troll: d6¶\n\t\trows:\n\t\t\t1-2: Fog¶\n\t\t\t\t¶\n\t\t\t¶\n\t\t\t3-6:¶\n\t\t\t\tname: Rain¶",
    "\n\ttable:¶\n\t\t- Fog¶\n\t\t- Rain¶",
    "\n\teffects: [\n\t\tSlow.,¶\n\t\tWeak.¶\n\t\t]¶\n\tcolor: #8b1d24¶",
]
HOUSE_RULES = ["¶\n\tvalues:¶\n\t\tdays: 5¶", " {text: You glow.}¶", "\n\t¶\n\ttext: You smoke.¶\n\tcopies: 3¶"]
WORDS = ["3", "Yes", "a: b", "#3 x", "[[R0]]", "It's", "A\nb", "- é"]
KEY = re.compile(r" +(R\d)\b[^:#]*:")
COMMENT = re.compile(r"# (\w+) (\w+) \d+\.")


class Table:
    """A game master who edits at random."""

    def __init__(self, seed):
        self.dice, self.numbers = random.Random(seed), count()
        line_end = self.dice.choice(["\n", "\r\n"])
        house_rule = self.rule("R7", self.dice.choice(HOUSE_RULES))
        own = [self.rule(f"R{number}", self.dice.choice(OWN_RULES)) for number in range(1, 6)]
        heads = ["title: Fen\nextends: ../base.yaml\nrules:\n\tR0: Never edited.\n", "# file top 0.\nrules:\n"]
        self.first = {}
        for name, head, rules in zip(FILES, heads, [[*own[:2], house_rule, own[2]], own[3:]], strict=True):
            text = (head + "".join(rules)).replace("\t", self.dice.choice(["  ", "    "])).replace("\n", line_end)
            self.first[name] = text.encode()
            write(name, "").write_bytes(self.first[name])
        write("base.yaml", BASE)
        self.page = Page(pack="fen")

    def comment(self, tag, where):
        return f"# {tag} {where} {next(self.numbers)}."

    def rule(self, tag, body):
        def filled(spot):
            return f"{spot[1] or '  '}{self.comment(tag, 'in')}" if self.dice.random() < 0.7 else ""

        lines = re.sub(r"(\n\t+)?¶", filled, f"{tag}:{body}").replace("\n", "\n\t").replace("\t\n", "\n")
        above = ["", "\n", f"\t{self.comment(tag, 'above')}\n", f"\n\t{self.comment('file', 'heading')}\n\n"]
        below = ["", f"\t\t{self.comment(tag, 'in')}\n", f"\t{self.comment(tag, 'in')}\n\n"]
        if ": >-" in body or ": |" in body:
            below.pop(1)
        return f"{self.dice.choice(above)}\t{lines}\n{self.dice.choice(below)}"

    def edit(self):
        """Make one edit, and check the files after each of its keystrokes."""
        self.id = self.dice.choice([rule["id"] for rule in self.page.ask("overview")["rules"] if rule["id"] != "r0"])
        self.tag = self.id[:2].upper()
        actions = [self.retype, self.retype, self.rearrange, self.type_yaml, self.rename, self.move, self.undo_and_redo]
        action = self.dice.choice([*actions, self.save_outside])
        before, comments = rules_as_written(), all_comments()
        for typed in action():
            assert sorted(all_comments()) == sorted(comments + typed), action.__name__
            assert rules_as_written() | {self.tag: ""} == before | {self.tag: ""}, action.__name__

    def paths(self):
        data = self.page.form(self.id)
        return data, [path for _, path in places_in(node_of(data))]

    def retype(self):
        """Empty a field, in either way that a page may send that, and type in it again."""
        data, paths = self.paths()
        path = self.dice.choice([path for path in paths if isinstance(value_at(data, path), str)])
        words, lines = self.dice.choice(WORDS), self.own_lines()
        emptied = with_value(data, path, "") if self.dice.random() < 0.3 else without(data, path)
        for typed in [emptied, *(with_value(data, path, words[:end].strip()) for end in range(1, len(words) + 1))]:
            self.page.save(self.id, lambda _, typed=typed: typed, burst=f"{self.id} {path}")
            yield []
        if self.tag < "R7" and isinstance(data, dict):
            assert comments_beside(self.own_lines()) >= comments_beside(lines)

    def own_lines(self):
        return rules_as_written().get(self.tag, [])

    def rearrange(self):
        """Rename, move or delete an entry, or give a short form a key."""
        data, paths = self.paths()
        path = self.dice.choice(paths)
        parent = value_at(data, path[:-1])
        if not path:
            changed = {"text": data, "copies": "2"}
        elif isinstance(parent, list):
            shuffled = self.dice.sample(parent, len(parent))
            changed = self.dice.choice([shuffled, {"rows": parent} if path[-2] == "table" else shuffled[1:]])
        else:
            choices = [with_entry_before(parent, self.dice.choice([*parent, None]), path[-1], parent[path[-1]])]
            choices.append(with_value(parent, path[-1:], None))
            if path[-2:-1] in [("facts",), ("values",), ("rows",), ("steps",)]:
                choices.append(with_key_renamed(parent, path[-1], f"New {next(self.numbers)}"))
            changed = self.dice.choice(choices)
        self.page.save(self.id, lambda _: with_value(data, path[:-1], changed))
        yield []

    def type_yaml(self):
        """Type a comment at the left margin. That gives what pasting it gives."""
        saved = self.page.ask("open", id=self.id)["source"]
        lines = (saved or f"{self.tag}:\n  copies: 4").split("\n")
        key = next(at for at, line in enumerate(lines) if line.startswith(self.tag))
        at = self.dice.choice([0, len(lines), *([key + 1] if lines[key].endswith(":") else [])])
        comment, burst = self.comment(self.tag, "in" if at else "above"), f"yaml {next(self.numbers)}"
        for end in (0, 1, 2, 4, len(comment)):
            typed = "\n".join([*lines[:at], comment[:end], *lines[at:]])
            saved = self.page.ask("save source", id=self.id, before=saved, after=typed, burst=burst)["source"]
            assert saved == typed == self.page.ask("open", id=self.id)["source"]
        key_by_key = contents()
        self.page.ask("undo")
        self.page.ask("save source", id=self.id, before=self.page.ask("open", id=self.id)["source"], after=typed)
        assert contents() == key_by_key
        yield [comment]

    def rename(self):
        self.page.ask("rename", id=self.id, name=f"{self.tag} {self.dice.choice(['Fog', 'Größe', 'of 3'])}")
        yield []

    def move(self):
        """Move an own rule. Remove an inherited one, and put it back."""
        lines = self.own_lines()
        if self.tag < "R7":
            own = [rule["id"] for rule in self.page.ask("overview")["rules"] if "r0" < rule["id"] < "r7"]
            self.page.ask("move", id=self.id, beside=self.dice.choice(own), after=self.dice.random() < 0.5)
        else:
            self.page.ask("delete", id=self.id)
            assert not any(name.startswith(self.tag) for name in self.page.names())
            self.page.ask("put back", id=self.tag, removed=True)
        assert [line.strip() for line in self.own_lines()] == [line.strip() for line in lines]
        yield []

    def undo_and_redo(self):
        before, steps = contents(), min(self.dice.randint(1, 3), len(self.page.session.project.store.done))
        for redo in [False] * steps + [True] * steps:
            self.page.ask("undo", redo=redo)
        assert contents() == before
        yield []

    def save_outside(self):
        """Add a comment in a text editor, where no edit is made."""
        comment, above = self.comment("file", "outside"), self.dice.choice([b"title:", b"rules:"])
        name = FILES[0]
        line = comment.encode() + (b"\r\n" if b"\r" in self.first[name] else b"\n")
        Path(name).write_bytes(contents()[name].replace(above, line + above, 1))
        self.first[name] = self.first[name].replace(above, line + above, 1)
        yield [comment]


def without(data, path):
    """Return data without a value, and without whatever is then empty."""
    if not path:
        return ""
    parent = value_at(data, path[:-1])
    if isinstance(parent, list):
        rest = [item for at, item in enumerate(parent) if at != path[-1]]
    else:
        rest = with_value(parent, path[-1:], None)
    return with_value(data, path[:-1], rest) if rest else without(data, path[:-1])


def contents():
    return {name: Path(name).read_bytes() for name in FILES}


def all_comments():
    return [found[0] for name in FILES for found in COMMENT.finditer(text_of(name))]


def comments_beside(lines):
    return {found[0] for line in lines if not line.lstrip().startswith("#") for found in COMMENT.finditer(line)}


def rules_as_written():
    """Return each rule's lines, and check that each comment reads as its own rule's."""
    rules = {}
    for name in FILES:
        lines, tag = text_of(name).split("\n"), None
        for at, line in enumerate(lines):
            tag = key[1] if (key := KEY.match(line)) else tag
            owner, where = found.groups() if (found := COMMENT.search(line)) else (tag, "in")
            if owner == "file" or not line.startswith(" "):
                continue
            following = KEY.match(next(each for each in lines[at:] if not each.lstrip().startswith("#")))
            is_above = following and not key and line.index("#") == following.start(1)
            assert (owner, where) == ((following[1], "above") if is_above else (tag, "in")), line
            rules.setdefault(owner, []).append(line)
    return rules


@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits_lose_nothing_and_can_all_be_undone(here, seed):
    table = Table(seed)
    for _ in range(EDITS):
        table.edit()
    with pytest.raises(Refused, match="nothing to undo"):
        while True:
            table.page.ask("undo")
    assert contents() == table.first
