"""Whatever someone typed prints as they typed it, through every format."""

import csv
import html
import io
import json
import random
import re

import pytest

from cards.check import check
from cards.compose.blocks import lines_in, plain
from cards.compose.edition import Edition
from cards.load.pack import load_pack
from tests.importers.importing import imported

PIECES = [
    *"\\*_{}[]|#>-+:&!`'\"%@~=<.,?“”",
    *[
        "{peril}",
        "[[Dazed]]",
        "{{ 7*7 }}",
        "<b>",
        "&amp;",
        "1.",
        "2)",
        "---",
        "no",
        "010",
        "1:4",
        "é",
        "word",
        "remove",
    ],
    *["a: b", " #3", "<<", "*a*", "like", "x" * 45, " ", " ", " ", " ", " "],
]


def texts(seed, breaks, format):
    # Italics and links in a cell are read as Markdown.
    pieces = [piece for piece in PIECES if format not in ("csv", "json") or piece not in ("*a*", "[[Dazed]]")]
    choose = random.Random(seed)
    made = ("".join(choose.choices(pieces + ["\n"] * 4 * breaks, k=choose.choice((1, 3, 8, 60)))) for _ in range(150))
    # Lines that open with a dash or a number may become lists, and JSON with **bold** is read as Markdown.
    return [
        text for text in made if re.search(r"[^\s-]", text) and not re.search(r"(?m)^ *([-*]|\d[.)]) |\*\*|^\|", text)
    ]


def as_csv(cards):
    file = io.StringIO()
    csv.writer(file).writerows([("Name", "Text"), *cards])
    return file.getvalue()


def as_markdown(cards):
    return "".join(
        "## {}\n{}\n\n".format(*(re.sub(r"[^\w\s“”]|_", r"\\\g<0>", each.strip()) for each in card)) for card in cards
    )


WRITERS = {
    "csv": as_csv,
    "json": lambda cards: json.dumps([{"name": name, "text": text} for name, text in cards]),
    "markdown": as_markdown,
    "rpg-cards": lambda cards: json.dumps(
        [
            {"title": html.escape(name), "contents": [f"text|{html.escape(text).replace('|', '&#124;')}"]}
            for name, text in cards
        ]
    ),
}


def printed(tmp_path, yaml):
    path = tmp_path / "pack.yaml"
    path.write_text(yaml, "utf-8")
    loaded = load_pack(path)
    assert not [problem for problem in check(loaded).problems if problem.severity == "error"]
    return Edition(loaded.pack, gm=False).deck().entries


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("format", WRITERS)
def test_any_name_and_text_reach_the_card_as_typed(tmp_path, format):
    names = [name + "." * (format == "markdown") for name in texts(1, False, format)]
    cards = list(zip(names, texts(2, format != "markdown", format), strict=False))
    entries = printed(tmp_path, imported(tmp_path, "t.txt", WRITERS[format](cards), format).yaml)
    found = [
        (each.name, squeezed(" ".join(plain(line) for block in each.blocks for line in lines_in(block))))
        for each in entries
    ]
    assert found == [(squeezed(name), squeezed(text)) for name, text in cards]


@pytest.mark.parametrize("format", ["csv", "foundry"])
def test_any_row_reaches_the_table_as_typed(tmp_path, format):
    rows = list(enumerate(texts(3, True, format), 1))
    results = [{"range": [roll, roll], "text": html.escape(text).replace("[", "&#91;")} for roll, text in rows]
    content = (
        as_csv(rows).replace("Name", "Roll", 1) if format == "csv" else json.dumps({"name": "T", "results": results})
    )
    (entry,) = printed(tmp_path, imported(tmp_path, "t.txt", content, format).yaml)
    assert [squeezed(plain(row.cells[1].text)) for row in entry.blocks[0].rows] == [squeezed(text) for _, text in rows]
