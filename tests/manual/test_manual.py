"""Every example in the manual runs, and everything public is in it."""

import doctest
import os
import re
import shlex
from argparse import _SubParsersAction

import pytest

import cards
from cards.base import limits
from cards.base.names import fold
from cards.base.problems import Problems
from cards.base.schema import records_in
from cards.cli.arguments import make_parser
from cards.dice.parser import FUNCTIONS
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_yaml
from cards.rules.format import PACK
from cards.style.theme import THEME
from tests.command import ROOT, done, write

PAGES = {path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
BLOCK = re.compile(r"(?ms)^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```")
PARSER = make_parser()
COMMANDS = next(action for action in PARSER._actions if isinstance(action, _SubParsersAction)).choices


def in_code(*pages):
    """The words set as code."""
    prose = BLOCK.sub("", "\n".join(PAGES[page] for page in pages))
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose))))


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if re.search("```(console|pycon)", text)])
def test_the_examples_of_a_page_run_in_order(page, here):
    names = {}
    for file, language, text in BLOCK.findall(PAGES[page]):
        if file or language == "yaml":
            write(file or re.match(r"# (\S+)", text)[1], text)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page, None, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "console":
            for typed, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
                program, *words = shlex.split(typed)
                said = os.chdir(*words) or "" if program == "cd" else done(*words)
                assert [line for line in shown.splitlines() if line.strip() not in said] == []


@pytest.mark.parametrize(
    ("shape", "pages"),
    [
        (
            PACK,
            [
                *("rule-format.md", "parts.md", "house-rules.md", "printing.md", "layouts.md", "sheets.md"),
                *("effects.md", "hands.md", "sharing.md"),
            ],
        ),
        (THEME, ["themes.md", "fonts.md", "layouts.md"]),
    ],
    ids=["rules", "themes"],
)
def test_every_key_is_documented(shape, pages):
    keys = {word for record in records_in(shape) for key in record.fields for word in key.split()}
    assert keys - {word.removeprefix("--") for word in in_code(*pages)} == set()


def test_every_command_flag_function_and_name_is_documented():
    flags = {
        flag for parser in (PARSER, *COMMANDS.values()) for each in parser._actions for flag in each.option_strings
    }
    assert {*COMMANDS, *flags} - {"-h"} - in_code("commands.md", "printing.md") == set()
    assert set(FUNCTIONS) - in_code("rule-format.md") == set()
    assert [name for name in cards.__all__ if name not in PAGES["python.md"] or not hasattr(cards, name)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_has_an_example_that_parses(command):
    example = re.search(r"example:\n  rulecards (.*)", done(command, "--help"))[1]
    assert PARSER.parse_args(shlex.split(example)).name == command


def test_every_limit_is_stated_with_its_figure():
    stated = PAGES["rule-format.md"].partition("## Limits")[2]
    figures = {name: figure for name, figure in vars(limits).items() if name.isupper()}
    written = {name: f"{figure // 10**6 if figure > 10**6 else figure:,}" for name, figure in figures.items()}
    assert [name for name, figure in written.items() if not re.search(rf"(?<![\d,]){figure} ", stated)] == []


def test_every_label_that_we_print_can_be_translated():
    files = [*(ROOT / "cards").rglob("*.py"), *(LAYOUTS / "templates").rglob("*.html")]
    said = {
        fold(m[2])
        for file in files
        for m in re.finditer(r"""\b(?:say|labels)\(\s*(["'])(.+?)\1""", file.read_text("utf-8"))
    }
    assert len(said) > 50
    assert said - set(map(fold, read_yaml(LAYOUTS / "labels.yaml", Problems()))) == set()


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", BLOCK.sub("", PAGES[page])):
        target = folder / (file or page)
        assert target.exists()
        if anchor:
            assert anchor in (
                re.sub(r"[^\w-]", "", title.lower().replace(" ", "-"))
                for title in re.findall("(?m)^#+ (.*)", PAGES[target.name])
            )
