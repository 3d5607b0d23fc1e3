"""Files past a limit are refused by name, and real use is not."""

import json
from pathlib import Path

import pytest

from cards.base.problems import RulesError
from cards.importers.choices import ImportChoices
from cards.importers.source import ImportSource
from tests.importers.importing import imported, zipped


def ods(rows):
    return zipped({"content.xml": f"<d><body><spreadsheet><table>{rows}</table></spreadsheet></body></d>"})


def repeated(rows, columns, text):
    cell = f'<table-cell number-columns-repeated="{columns}"><p>{text}</p></table-cell>'
    return ods(f'<table-row number-rows-repeated="{rows}">{cell}</table-row>')


ALIASES = "".join(f"  a{n}: &a.{n} [{', '.join([f'*a.{n - 1}'] * 9)}]\n" for n in range(1, 12))
TOO_MUCH = {
    "zip-bomb.ods": (lambda: ods(" " * 20_100_000), "Unpacked, this workbook is over the size limit of 20 MB"),
    "filled.ods": (lambda: repeated(1_000_000, 16_000, "x"), "limit of 300,000 cells"),
    "echo.ods": (lambda: repeated(100, 100, "word " * 1000), "size limit of 20 MB"),
    "deep.json": (lambda: "[" * 100_000, "limit of 60 levels"),
    "deep.md": (lambda: ">" * 1000 + " a", "limit of 60 levels"),
    "brackets.md": (lambda: "# A\nb " + "[" * 120_000, "limit of 60 levels"),
    "deep.wiki": (lambda: "{|\n|" + "\n{|\n|" * 100, "limit of 60 levels"),
    "merged.xlsx": (lambda: zipped({"xl/workbook.xml": '<a><mergeCell ref="A1:XFD1048576"/></a>'}), "300,000 cells"),
    "aliases.yaml": (lambda: f"oracles:\n  a0: &a.0 [x]\n{ALIASES}", "limit of 300,000 keys and values"),
    "long.csv": (lambda: "name,text\n" + "a,b\n" * 21_000, "limit of 20,000 rules or rows"),
    "wide.csv": (lambda: "a," * 600, "limit of 500 columns"),
    "copies.csv": (lambda: "name,count\na,1000000", "limit of 500"),
    "deck.csv": (lambda: "name,count\n" + "a,500\n" * 101, "limit of 50,000 cards"),
    "dice.json": (lambda: json.dumps({"name": "A", "formula": "9999d9999", "results": ["x"]}), "dice limit"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_with_the_limit(tmp_path, name):
    content, words = TOO_MUCH[name]
    with pytest.raises(RulesError, match=words):
        imported(tmp_path, name, content())


def test_a_long_stretch_of_nothing_before_the_text_is_passed_over(tmp_path):
    assert imported(tmp_path, "t.txt", " " * 120_000 + "\n1-3 Fog\n4-6 Rain").table == (
        "d6",
        {"1-3": "Fog", "4-6": "Rain"},
    )


def test_a_rule_book_may_be_larger_than_any_other_file():
    padding = b" " * 20_000_001
    assert ImportSource(Path("book.pdf"), b"%PDF" + padding, ImportChoices()).data.startswith(b"%PDF")
    with pytest.raises(RulesError, match="size limit of 20 MB"):
        ImportSource(Path("book.pdf"), padding, ImportChoices())


def test_a_table_of_a_thousand_rows_is_real_use(tmp_path):
    result = imported(tmp_path, "t.csv", "".join(f"{roll},Thing {roll}\n" for roll in range(1, 1001)))
    assert (result.table[0], len(result.table[1]), result.warnings) == ("d1000", 1000, [])
