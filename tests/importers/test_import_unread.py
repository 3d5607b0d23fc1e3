"""What no importer reads is refused by name, whatever it is called, and honest text never is."""

from pathlib import Path

import pytest

from cards.base.problems import RulesError
from cards.cli import main
from cards.importers import import_file
from tests.importers.importing import imported, png

UNREAD = [
    ("JavaScript", "// weather\nfunction fog(day) {\n  return day > 3;\n}\n"),
    ("JavaScript", "const spells = [\n  { name: 'Fog', level: 1 },\n  { name: 'Rain', level: 2 },\n];\n"),
    ("Python", '# Weather\nimport random\n\ndef fog():\n    """Roll it.\n\n    It is grey."""\n    return 3\n'),
    ("Python", 'SPELLS = {\n    "Fog": "Nobody sees far.",\n    "Rain": "Fires go out.",\n}\n'),
    ("Lua", 'local spells = {\n  Fog = "Nobody sees far.",\n}\nreturn spells\n'),
    ("C#", 'using System;\n\npublic class Fog\n{\n    public string Text = "Grey";\n}\n'),
    ("SQL", "INSERT INTO spells (name, text) VALUES\n('Fog', 'Grey.'),\n('Rain', 'Wet.');\n"),
    ("a style sheet", ".phb h1 {\n  color: red;\n}\n"),
    ("a shell script", "#!/bin/sh\nrulecards build\n"),
    ("XML", '<compendium version="5"><spell><name>Fog</name><text>Grey.</text></spell></compendium>'),
    ("XML", '<root>\n <spell>\n  <name type="string">Fog</name>\n  <level type="number">1</level>\n'),
    ("a drawing", '<?xml version="1.0"?>\n<svg><text>Fog</text></svg>'),
    ("reStructuredText", "Weather\n~~~~~~~\n\nIt turns.\n\nFog\n^^^\n\nIt is grey.\n\nRain\n^^^^\n\nIt is wet.\n"),
    ("reStructuredText", "Fog\n===\n\n.. note::\n   It is grey.\n"),
    ("reStructuredText", "Roll ``d6`` for it.\n\nThen read::\n\n  1 Fog\n"),
    ("reStructuredText", "Fog\n***\n\nSee `Rain`_.\n"),
    ("reStructuredText", "====  ====\nRoll  Sky\n====  ====\n1     Fog\n====  ====\n"),
    ("XML", '<!-- ours -->\n<spells>\n<spell name="Fog">\nIt is grey.\nAnd wet.\nAnd cold.\n</spell>\n</spells>\n'),
    ("JavaScript", "export default {\n  content: `\nFog\nIt is grey.\nIt is wet.\nIt is cold.\n`\n}\n"),
    ("LaTeX", "\\section{Fog}\nIt is \\textbf{grey}.\n"),
    ("Typst", '#set page(paper: "a5")\n= Fog\nIt is grey.\n'),
    ("AsciiDoc", "= Weather\n:toc:\n\n== Fog\n\nIt is grey.\n"),
    ("an Org file", "* Weather\n** Fog\nIt is grey.\n** Rain\nIt is wet.\n"),
    ("a file of settings", '[[spell]]\nname = "Fog"\ntext = """\nIt is grey.\n"""\n'),
    ("a file of settings", "[Fog]\ntext=It is grey.\n\n[Rain]\ntext=It is wet.\n"),
    ("a forum's BBCode", "[b]Fog[/b]\nIt is grey.\n\n[b]Rain[/b]\nIt is wet.\n"),
    ("a picture", png()),
    ("an archive", b"\x1f\x8b\x08\0"),
    ("a database", b"SQLite format 3\0"),
    ("a pack already", "title: Weather\nrules:\n  Fog: It is grey.\n"),
    ("a pack already", "# Ours\nextends: srd5\n"),
]
HONEST = {
    "prose": "Fog\n\nLet the players roll (twice);\nif they fail, they return home.\n\nRain\n\nFires go out.\n",
    "emoji": "# Fog\n:warning: It is grey.\n:skull: Roll ``1d6``.\n",
    "formulas": "Fog\nRange = 10 yards\nDamage = 1d6 + Strength\n",
    "bracketed titles": "[Fog]\nIt is grey.\n\n[Rain]\nIt is wet.\n",
    "underlined": "Weather\n=======\n\nFog\n---\nIt is grey.\n\nRain\n----\nIt is wet.\n",
    "code block": "# Fog\nIt is grey.\n\n```js\nconst a = 1;\nconst b = 2;\nfunction c() {\n  return a;\n}\n```\n",
    "indented code": "# Fog\nIt is grey.\n\n    const a = 1;\n    const b = 2;\n    function c() {\n    }\n",
    "a brew's styles": "<style>\n.phb {\n  color: red;\n  top: 0;\n}\n</style>\n\n# Fog\nIt is grey.\n",
    "variable": '// Ours\nexport const cards = [\n  {"name": "Fog", "text": "It is grey."}\n];\n',
    "XHTML": '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"><h1>Fog</h1><p>It is grey.</p></html>',
    "YAML": "- name: Fog\n  text: It is grey.\n- name: Rain\n  text: It is wet.\n",
}


@pytest.mark.parametrize(("kind", "content"), UNREAD, ids=[kind for kind, _ in UNREAD])
def test_a_file_that_no_importer_reads_is_named_for_what_it_is(tmp_path, kind, content):
    with pytest.raises(RulesError, match=f"This (is|seems to be) {kind}"):
        imported(tmp_path, "pasted.txt", content)


@pytest.mark.parametrize("name", HONEST)
def test_honest_text_is_never_taken_for_a_program(tmp_path, name):
    assert "Fog" in imported(tmp_path, "pasted.txt", HONEST[name]).rules


def test_a_files_ending_settles_a_doubt_but_condemns_no_prose(tmp_path):
    with pytest.raises(RulesError, match="reStructuredText"):
        imported(tmp_path, "weather.rst", HONEST["underlined"])
    assert "Fog" in imported(tmp_path, "saved from example.org", HONEST["prose"]).rules


def test_a_refusal_writes_nothing_and_naming_a_format_overrides_it(here):
    Path("t.adoc").write_text("== Fog\n\nIt is grey.\n")
    assert (main(["import", "t.adoc"]), Path("t.yaml").exists()) == (1, False)
    assert (main(["import", "t.adoc", "--format", "text"]), Path("t.yaml").exists()) == (0, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", "Surgery\n\nNeeds a rank in Heal (\uf048).\n\nRest\n\nSleep."),
        ("t.csv", "Name,Text\nSurgery,Needs a rank in \ue001 Heal."),
        ("t.json", '[{"name": "Surgery", "text": "Needs a rank in Heal\\uf048."}]'),
        ("t.html", "<h1>Surgery</h1><p>Needs a rank in Heal &#xf048;.</p>"),
    ],
)
def test_a_symbol_of_a_special_font_is_left_out_with_a_note(tmp_path, name, content):
    result = imported(tmp_path, name, content)
    assert "Needs a rank in Heal." in result.yaml
    assert ("note: A private-use character" in result.said, result.warnings) == (True, [])


def test_a_symbol_that_opens_a_line_is_a_bullet(tmp_path):
    result = imported(tmp_path, "t.txt", "Kit\n\nYou carry:\n\uf0b7\ta rope\n\uf0a7 a lamp\n\nRest\n\nSleep.")
    assert ("- a rope" in result.yaml, "- a lamp" in result.yaml, result.said) == (True, True, "")


def test_a_letter_that_would_stop_the_build_is_pointed_out_by_the_import():
    problems = import_file(Path("t.csv"), data="Name,Text\nFog,Grey.\nRune,It is \U000e0fff.".encode()).problems
    assert [(problem.place.line, "is in no font" in problem.message) for problem in problems] == [(3, True)]
