"""The check, the editor's count and the build agree, and each reader gets remedies that she can follow."""

import ast
import io
import re
import zipfile
from pathlib import Path

import pytest

import cards
from cards.editor.project import Project
from cards.publish import print_check
from tests.command import ROOT, run, write
from tests.editor.editing import Page, upload

RULE = "rules:\n  Dazed:\n    kind: condition\n    text: You reel.\n    facts: {Lasts: 1 round}\n"
SMALL = "print:\n  theme: large-print\n  paper: a4\n  size: 35x35mm # <\n"
NOT_FOR_THE_PAGE = re.compile(
    r"(?<![\w-])--(?:[a-z]|\{\w+\}-column)"
    r"|rulecards (?:check|build|edit|serve|init|import|export|list|show|icons|reprint)\b"
    r"|(?:the|rulecards) command\b|\bRun check|\b[Ii]nstall |fvtt|beside (?:the pack|this (?:one|file))"
)
RULE_FORM, SHEET_FORM, PRINT_FORM = ("rule", "dazed"), ("sheet", "a"), ("print", "")
# Each has its fault on the line that is marked, which is the given field of the given form.
BROKEN = {
    "a token's layout": (RULE + "    layout: token # <\n", RULE_FORM, ["layout"]),
    "a tent's layout for a kind": (
        RULE + "kinds:\n  condition: {layout: tent} # <\n",
        ("pack", ""),
        ["kinds", "condition", "layout"],
    ),
    "a layout larger than the paper": (
        RULE + "    layout: big # <\nlayouts:\n  big: {extends: standard, size: 250x400mm}\n",
        RULE_FORM,
        ["layout"],
    ),
    "a rule in a hand only": (
        RULE + "    copies: 0\n    layout: tent # <\nhands:\n  Mira: {rules: [Dazed]}\n",
        RULE_FORM,
        ["layout"],
    ),
    "a letter in no font": (RULE + '    subtitle: "\\u0378" # <\n', RULE_FORM, ["subtitle"]),
    "a damaged picture": (RULE + "    art: torn.png # <\n", RULE_FORM, ["art"]),
    "a missing picture": (RULE + "    art: gone.png # <\n", RULE_FORM, ["art"]),
    "a drawing that cannot be drawn": (RULE + "    art: odd.svg # <\n", RULE_FORM, ["art"]),
    "a name to omit": (RULE + "sheets:\n  a: {rules: [Dazed], omit: [Lasst]} # <\n", SHEET_FORM, ["omit", 0]),
    "a column": (RULE + "sheets:\n  a: {rules: [Dazed], table: [Lasst]} # <\n", SHEET_FORM, ["table", 0]),
    "a screen's title": (
        RULE + f"sheets:\n  a:\n    rules: [Dazed]\n    style: screen\n    title: {'Long ' * 500}# <\n",
        SHEET_FORM,
        ["title"],
    ),
    "a card too large": (RULE + "print:\n  paper: a5\n  size: 200x300mm # <\n", PRINT_FORM, ["size"]),
    "a card too small": (RULE + "    clock: 24\n" + SMALL, PRINT_FORM, ["size"]),
    "paper too small": (RULE + "print:\n  paper: 80x110mm # <\n", PRINT_FORM, ["paper"]),
    "a margin too wide": (RULE + "print:\n  paper: a5\n  margin: 45 # <\n", PRINT_FORM, ["margin"]),
    "a folded back": (RULE + "print:\n  backs: fold # <\n  paper: 100x150mm\n", PRINT_FORM, ["backs"]),
    "a sheet with no room": (
        RULE + "    copies: 0\nprint:\n  paper: 70x100mm\n  margin: 30 # <\n",
        PRINT_FORM,
        ["margin"],
    ),
}


@pytest.mark.parametrize(("rules", "form", "path"), BROKEN.values(), ids=BROKEN)
def test_what_stops_a_build_is_one_counted_fault_at_its_line_and_field(rules, form, path):
    line = rules.count("\n", 0, rules.index("# <")) + 1
    Path("torn.png").write_bytes(b"\x89PNG\r\n\x1a\ntorn")
    write(
        "odd.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g transform="matrix(1)"><circle r="1"/></g></svg>',
    )
    page = Page(rules.replace("# <", ""))

    (error,) = cards.check_pack(".").errors
    assert error.place.line == line
    status, said = run("build", "--engine", "reportlab")
    assert (status, str(error) in said) == (1, True), said
    (counted,) = (each for each in page.problems() if each["severity"] == "error")
    assert counted["line"] == line
    assert "pack" not in counted, "the count must lead to a form"
    assert not NOT_FOR_THE_PAGE.search(counted["message"])
    (shown,) = page.preview(form[1], kind=form[0])["faults"]
    assert (list(map(str, shown["path"])), shown["message"]) == (list(map(str, path)), counted["message"])


def test_a_secret_rule_must_fit_its_card_too():
    write("rulecards.yaml", RULE + "    secret: true\n    layout: token\n")
    (error,) = cards.check_pack(".").errors
    assert str(error) in run("build", "--only", "cards", "--edition", "gm").said


def test_what_stops_only_a_document_made_on_request_is_a_warning():
    write("rulecards.yaml", RULE + "pieces:\n  tents: {size: 200x200mm}\n")
    report = cards.check_pack(".")
    (warning,) = report.warnings
    assert not report.errors
    assert (warning.place.line, warning.message.split(".")[0]) == (7, "This keeps the tents from printing")


def test_the_layout_menu_has_no_layout_of_a_piece():
    overview = Page(RULE + "layouts:\n  mine: {extends: standard}\n").ask("overview")
    assert overview["layouts"] == ["art-top", "creature", "spell", "standard", "mine"]
    assert "token" in overview["allLayouts"]


def test_the_editor_tries_a_little_at_a_time_and_only_what_an_edit_touched(here, monkeypatch):
    tried, fit = [], print_check.PrintCheck._fit

    def noting(check, deck, settings):
        tried.append(deck.entries[0].name)
        fit(check, deck, settings)

    monkeypatch.setattr(print_check.PrintCheck, "_fit", noting)
    rules = "rules:\n  Fog: {clock: 4}\n  Mire: {clock: 6}\n"
    write("rulecards.yaml", rules)
    project = Project(here, {})
    for rule in project.snapshot().loaded.pack.rules.values():
        project.problems_of(project.snapshot(), rule)
    assert (project.checked(-1).is_checked, set(tried)) == (False, {"Fog"})
    assert project.checked().is_checked
    tried.clear()
    write("rulecards.yaml", rules.replace("6", "12"))
    assert (project.checked().is_checked, set(tried)) == (True, {"Mire"})


# Modules that only commands run; or, in one that the editor runs too, the words of a message that only they get.
ONLY_FOR_COMMANDS = {
    *("api", "cli", "exporters", "zips", "build.py", "calibrate.py", "draw_pile.py", "export_summary.py"),
    *("recording.py", "sheet_notes.py", "workers.py"),
    *("Choose another with --port", "add --redrawn", "--shop ", "--url ", "no cards to export", "Leave --engine out"),
    *("install MSYS2", "brew install", "apt install", "-column: {cause}. "),
}


def words_for_the_page(source):
    """Yield a module's strings, but for docstrings and what `advice` keeps for commands."""
    pending = [ast.parse(source)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "advice":
            pending += node.args[1:]
        elif isinstance(node, ast.JoinedStr) and "advice(" not in ast.unparse(node):
            yield ast.unparse(node)
        elif isinstance(node, ast.Constant):
            yield str(node.value)
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            pending += ast.iter_child_nodes(node)


def test_no_message_that_can_reach_the_page_names_a_flag_or_a_command():
    said = []
    for file in [*ROOT.glob("cards/**/*.py"), *ROOT.glob("web/python/*.py")]:
        source = file.read_text("utf-8")
        if ONLY_FOR_COMMANDS.isdisjoint(file.relative_to(ROOT).parts) and NOT_FOR_THE_PAGE.search(source):
            said += words_for_the_page(source)
    for file in ROOT.glob("cards/editor/page/*.js"):
        said += re.findall(r'"[A-Z][^"\n]* [^"\n]*"', file.read_text("utf-8"))
    found = filter(NOT_FOR_THE_PAGE.search, said)
    assert [text for text in found if not any(words in text for words in ONLY_FOR_COMMANDS if " " in words)] == []


def test_the_command_line_keeps_its_flags_once_the_editor_has_run():
    (counted,) = Page(RULE + "print: {size: 200x300mm}\n").problems()
    assert "Choose larger paper or a smaller card size." in counted["message"]
    assert "Choose a larger --paper or a smaller --size." in run("check").said


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, RULE)
        archive.writestr("fen/gear.xlsx", "xl/workbook.xml")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "what", "in_editor", "in_command"),
    [
        ("photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture", "drop the picture on the page", '"art"'),
        ("fen.zip", zipped("fen/rulecards.yaml"), "the zip of a whole project", "its .yaml files", "rulecards build"),
        ("notes.one", bytes(range(256)), "not a text file", "the program that made it", "the program that made it"),
    ],
    ids=["photo", "project", "unknown"],
)
def test_import_says_what_a_file_is_and_what_to_do_with_it(name, data, what, in_editor, in_command):
    (remark,) = Page(RULE).ask("inspect", files=upload(name, data))["problems"]
    Path(name).write_bytes(data)
    for said, remedy in ((remark["message"], in_editor), (run("import", name).said, in_command)):
        assert (f"This is {what}" in said, remedy in said, "UTF-8" in said) == (True, True, False), said
