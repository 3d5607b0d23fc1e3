"""An import says what it found, brings its pictures along, and never makes junk in silence."""

import base64
import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cards.importers import import_file
from tests.command import done
from tests.importers.importing import imported, png

LONG = "It goes on and on. " * 200


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("t.csv", "Name,Text\nFog,Grey.\nfire_bolt,Hot.", ':3:1: warning: A rule\'s name, such as "fire_bolt"'),
        ("t.csv", "Name,Text\nFog,Save @Check[will].", ':2:1: warning: Markup such as "@Check["'),
        ("t.txt", "Fog\nIt is [b]grey[/b] here.", 'Markup such as "[/b]"'),
        ("t.md", "# Fog\nGrey {{red fog}}.", "or import with --format homebrewery"),
        ("t.md", f"# Fog\n{LONG}\n# Rain\nWet.", ':1:1: warning: "Fog" holds most of the file'),
        ("t.csv", f"d3,Result\n1,Fog\n2,Rain\n3,{LONG}", ':4:1: warning: This row of "T" is far longer'),
        (
            "t.txt",
            "!import-table-item --A --Fog --1\nRoll this at dawn on every day",
            ':2:1: warning: Text such as "Roll this',
        ),
        (
            "t.json",
            json.dumps({"name": "A", "type": "x", "system": {"description": "B", "lore": "It was made by a sad king"}}),
            'Text such as "It was made by a sad king" is in no rule',
        ),
    ],
    ids=lambda value: value[:20],
)
def test_what_would_print_as_junk_is_pointed_out_with_its_place(tmp_path, name, content, warning):
    assert warning in imported(tmp_path, name, content).said


def test_the_command_says_what_it_found_and_the_picture_prints(here):
    Path("notes/art").mkdir(parents=True)
    Image.new("RGB", (40, 40), "#00ff00").save("notes/art/hag.webp", lossless=True)
    Path("notes/bog.md").write_text("# Hag\n![[hag.webp]]\nShe bites.\n# Luck\n|d2|Result|\n|-|-|\n|1-2|Mud|\n")
    said = done("import", "notes/bog.md", "-o", "packs/bog.yaml")
    assert '2 rules (1 roll table, 1 picture), read as markdown: "Hag" and "Luck"' in said
    done("build", "packs/bog.yaml", "--only", "cards", "-o", "out")
    page = pypdfium2.PdfDocument(Path("out/bog/cards.pdf").read_bytes())[0].render(scale=0.5).to_pil().convert("RGB")
    assert (0, 255, 0) in {color for _, color in page.getcolors(10**6)}


def test_only_pictures_in_the_files_own_folder_come_along(tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "private.png").write_bytes(png())
    (tmp_path / "notes" / "broken.png").write_bytes(b"no picture")
    addresses = ["../private.png", str(tmp_path / "private.png"), "https://a.example/b.png", "broken.png"]
    page = "".join(f'<h1>Rule {number}</h1><img src="{address}">Text.' for number, address in enumerate(addresses))
    result = imported(tmp_path / "notes", "t.html", page)
    assert (result.imported.pictures, len(result.warnings)) == ({}, 4)


def test_a_dropped_file_brings_the_pictures_inside_it_and_touches_no_folder(here):
    Path("beside.png").write_bytes(png("blue"))
    inside = f'<img src="data:image/png;base64,{base64.b64encode(png()).decode()}">'
    result = import_file(Path("t.html"), data=f'<h1>Hag</h1><img src="beside.png">{inside}Bites.'.encode())
    assert list(result.pictures.values()) == [png()]
    assert [path.name for path in Path().iterdir()] == ["beside.png"]
