"""The site's YAML parser, against the plain one and the C one."""

import random

import pytest
import yaml

from cards.load.files import RULES_DATA
from cards.load.yaml_parser import PythonParser
from tests.load.test_both_parsers import read_with
from web.python import caching_parser
from web.python.caching_parser import CachingParser

FILES = sorted(RULES_DATA.rglob("*.yaml"))
PACK = """\
---
# Ours
title: Fen
rules:
  Soaked:  # and cold
    text: |+
      You drip.
      # not a comment

    table: &bog
      roll: d4
      rows:
        1-2: "Fog: thick,
          and wet"
        3-4: {text: Rain, note: [a,
          b]}
# margin
  Dazed:
    effects:
    - one
    - text: two
      gm: three
        and more
    table: *bog

  "Odd: name":
    text: Why?
sheets:
  all: {}
"""
TYPED = [
    "\t",
    "\t",
    " ",
    "  ",
    "\n",
    "\n  ",
    "\n    ",
    ":",
    ": ",
    "- ",
    "? ",
    "#",
    " # ",
    '"',
    "'",
    "[",
    "}",
    "|",
    "&a ",
]


def events(parser, text):
    """All that the loader and the editor read of events, or where the fault is."""
    found = []
    try:
        for event in yaml.parse(text, parser):
            facts = {name: value for name, value in vars(event).items() if not name.endswith("_mark")}
            if isinstance(event, yaml.NodeEvent):
                marks = [event.start_mark] if "flow_style" in facts else [event.start_mark, event.end_mark]
                found.append((type(event), facts, [(mark.line, mark.column) for mark in marks]))
            else:
                found.append(type(event))
    except yaml.MarkedYAMLError as error:
        return error.problem, error.problem_mark.line
    return found


def mistyped(count):
    chance = random.Random(1)
    for _ in range(count):
        text = PACK
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice([*TYPED, ""]) + text[at + chance.choice([0, 0, 1, 2]) :]
        yield text


@pytest.fixture
def split_small_entries(monkeypatch):
    monkeypatch.setattr(caching_parser, "_SHORT_ENTRY", 0)


def test_the_built_in_games_are_read_as_at_the_command_line():
    for file in FILES:
        text = file.read_text("utf-8")
        assert read_with(CachingParser, text) == read_with(yaml.CBaseLoader, text), file


def test_a_file_that_the_build_has_parsed_reads_the_same_and_is_not_parsed_again(monkeypatch, tmp_path):
    text = FILES[0].read_text("utf-8")
    name, content = caching_parser.parsed_file(text)
    (tmp_path / caching_parser.PARSED_FOLDER).mkdir()
    (tmp_path / caching_parser.PARSED_FOLDER / name).write_bytes(content)
    monkeypatch.setattr(caching_parser, "__file__", str(tmp_path / "caching_parser.py"))
    monkeypatch.setattr(caching_parser, "_mapping", None)
    assert read_with(CachingParser, text) == read_with(yaml.CBaseLoader, text)


def test_reading_by_entries_changes_nothing_whatever_is_typed(split_small_entries):
    for text in mistyped(500):
        assert events(CachingParser, text) == events(PythonParser, text), text
        assert read_with(CachingParser, text) == read_with(PythonParser, text), text


def test_tabs_and_tight_colons_mean_the_same_as_at_the_command_line(split_small_entries):
    tabs = [f"{PACK[:at]}\t{PACK[at:]}" for at in range(len(PACK))]
    for text in [*tabs, "a: [b:]", "a: {b:[c]}", "a: [so:, b]"]:
        assert read_with(CachingParser, text) == read_with(yaml.CBaseLoader, text), text


def test_after_an_edit_only_its_entry_is_parsed(monkeypatch):
    text = "rules:\n" + "".join(f"  Mishap {number}:\n    text: Lose a boot.\n" for number in range(50))
    events(CachingParser, text)
    parsed = []
    monkeypatch.setattr(caching_parser, "PythonParser", lambda entry: parsed.append(entry) or PythonParser(entry))
    events(CachingParser, text.replace("Mishap 7:\n", "Mishap 7:\n    kind: bog\n"))
    assert parsed == ["  Mishap 7:\n    kind: bog\n    text: Lose a boot.\n"]


def test_a_slip_is_found_without_parsing_all_before_it(monkeypatch):
    text = "rules:\n" + "".join(f"  Boot {number}: Lose it.\n" for number in range(50)) + "  Fog: **Thick** fog.\n"
    events(CachingParser, text)
    parsed = []
    monkeypatch.setattr(caching_parser, "PythonParser", lambda entry: parsed.append(entry) or PythonParser(entry))
    assert events(CachingParser, text) == events(PythonParser, text)
    assert "Boot" not in "".join(parsed)
