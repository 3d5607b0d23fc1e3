"""Public files from other tools: each imports, checks and prints as its manifest says."""

import json
import re

import pypdfium2
import pytest

from cards.cli import main
from tests.importers.importing import SHARED, Result, needs_shared

pytestmark = needs_shared
MANIFEST = SHARED / "real" / "manifest.json"
FILES = json.loads(MANIFEST.read_text("utf-8")) if MANIFEST.exists() else []
WILD_MANIFEST = SHARED / "real" / "wild" / "manifest.json"
WILD_FILES = json.loads(WILD_MANIFEST.read_text("utf-8")) if WILD_MANIFEST.exists() else []
CASES = [
    (folder / case["file"], case)
    for folder, name in [(SHARED / "inputs" / "imports", "cases.json"), (SHARED / "real" / "wild-2", "manifest.json")]
    if folder.exists()
    for case in json.loads((folder / name).read_text("utf-8"))
]
REFUSED = {".xml": "XML", ".rst": "reStructuredText"}
FAULT = re.compile(r'error: "(.*?)" has (no row|two rows) for a roll of ([0-9-]+)')


def mended(yaml, faults):
    """The pack once its owner has filled each gap, and moved the second row of each overlap off the shared roll."""
    for fault in faults:
        rolls, indent = fault["rolls"], " " * 8
        if fault["kind"] == "gap":
            yaml = yaml.replace("      rows:\n", f"      rows:\n{indent}{rolls}: Nothing\n")
        else:
            yaml = re.sub(rf"(?m)^{indent}{rolls}-{rolls}:.*\n", "", yaml)
            yaml = yaml.replace(f"\n{indent}{rolls}-", f"\n{indent}{int(rolls) + 1}-")
    return yaml


def letters(text):
    return re.sub(r"\W", "", text).casefold()


def printed_text(pack, folder):
    assert main(["build", str(pack), "-o", str(folder), "--only", "cards"]) == 0
    pages = pypdfium2.PdfDocument(folder / pack.stem / "cards.pdf")
    return " ".join(page.get_textpage().get_text_range() for page in pages)


@pytest.mark.parametrize("entry", FILES, ids=lambda entry: entry["file"])
def test_a_real_file_imports_checks_and_prints(tmp_path, capsys, entry):
    file, pack = SHARED / "real" / entry["file"], tmp_path / "pack.yaml"
    result = Result(file)
    assert result.format == entry["format"].removeprefix("conditions-")
    assert set(entry["names"]) <= set(result.rules)
    introduction = entry["counts"] == "cards" and "introduction" in entry["notes"]
    assert len(result.tables if entry["counts"] == "tables" else result.rules) == entry["count"] + introduction

    pack.write_text(result.yaml, "utf-8")
    assert main(["check", str(pack), "--strict"]) == bool(entry["faults"])
    said = "".join(capsys.readouterr())
    found = {(table, "gap" if rows == "no row" else "overlap", rolls) for table, rows, rolls in FAULT.findall(said)}
    assert found == {(fault["table"], fault["kind"], fault["rolls"]) for fault in entry["faults"]}
    assert said.count("error:") == len(found)
    assert all(f"for a roll of {rolls}" in result.said for *_, rolls in found)

    pack.write_text(mended(result.yaml, entry["faults"]), "utf-8")
    text = letters(printed_text(pack, tmp_path))
    assert [words for words in entry["names"] + entry["phrases"] if letters(words) not in text] == []


@pytest.mark.parametrize("entry", WILD_FILES, ids=lambda entry: entry["file"])
def test_a_file_from_the_wild_prints_its_rules_and_no_markup(tmp_path, entry):
    result = Result(SHARED / "real" / "wild" / entry["file"])
    tolerance = 1 if entry["notes"].startswith("About") else 0
    assert abs(len(result.rules) - entry["rules"]) <= tolerance
    expected_warnings = ("two rows for a roll of 88", "A picture is left out")
    assert all(any(words in problem.message for words in expected_warnings) for problem in result.warnings)

    pack = tmp_path / "pack.yaml"
    pack.write_text(result.yaml.replace(" 88-100:", " 89-100:"), "utf-8")
    text = printed_text(pack, tmp_path)
    assert [words for words in entry["phrases"] if letters(words) not in letters(text)] == []
    assert [markup for markup in entry["must_not_print"] if markup in text] == []


@pytest.mark.parametrize(("file", "case"), CASES, ids=[case["file"] for _, case in CASES])
def test_a_file_that_once_gave_junk_prints_well_or_is_refused_by_name(tmp_path, capsys, file, case):
    pack = tmp_path / "pack.yaml"
    if file.suffix in REFUSED:
        assert main(["import", str(file), "-o", str(pack)]) == 1
        assert f"seems to be {REFUSED[file.suffix]}," in "".join(capsys.readouterr())
        assert list(tmp_path.iterdir()) == []
        return
    result = Result(file)
    assert case["rules"] in (None, len(result.rules))
    assert [problem for problem in result.warnings if not problem.message.startswith('The icon "fas_fire"')] == []
    assert not re.search(case.get("pack_must_not_match", "(?!)"), result.yaml)

    pack.write_text(result.yaml, "utf-8")
    text = " ".join(printed_text(pack, tmp_path).split())
    assert [words for words in case["phrases"] if letters(words) not in letters(text)] == []
    assert [markup for markup in case["must_not_print"] if markup in text] == []


def test_a_pasted_table_of_critical_hits_is_one_table_of_fifteen_rows():
    result = Result(SHARED / "sources" / "crushing.txt")
    die, rows = result.table
    assert (len(result.rules), die, len(rows), list(rows)[-1]) == (1, "d100", 15, "97-100")
    assert [problem.message for problem in result.warnings] == ['"To Combat" has nothing under it, and is left out.']


def test_a_wiki_page_of_conditions_gives_its_twelve_and_the_note_above_them():
    rules = Result(SHARED / "sources" / "wfrp4.txt").rules
    conditions = [name for name, rule in rules.items() if rule.get("kind") == "condition"]
    assert (len(conditions), conditions[0], conditions[-1]) == (12, "Ablaze", "Unconscious")
    assert set(rules) - set(conditions) == {"Multiple Conditions"}
