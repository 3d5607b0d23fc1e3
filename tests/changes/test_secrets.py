"""A secret is planted in every place that can hold one. No output for players may have it."""

import base64
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from cards.editor.session import EditorSession
from cards.publish.choices import EXPORT_FORMATS
from tests.changes.planted import write_planted
from tests.command import done, run, words_in

SECRET = re.compile(r"(?i)planted|(?<![\w.])4711(?!\w|\.\d)")
QUICK = ("--dpi", 72, "--size", "mini")


@pytest.fixture(params=[True, False], ids=["house rules", "no house rules"])
def pack(here, request):
    return write_planted(request.param)


def has_secret(name, data):
    """Whether the name holds one, or anything that can be read from the data."""
    if data.startswith(b"\x89PNG"):
        return bool(SECRET.search(name))
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        return any(has_secret(entry, archive.read(entry)) for entry in archive.namelist())
    if not data.startswith(b"%PDF"):
        return bool(SECRET.search(f"{name} {data.decode('utf-8', 'replace')}"))
    words = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    reader = pypdf.PdfReader(io.BytesIO(data))
    numbers = [*reader.xref_objStm, *(number for table in reader.xref.values() for number in table)]
    objects = [reader.get_object(number) for number in numbers if number]
    streams = [each.get_data().decode("latin-1") for each in objects if hasattr(each, "get_data")]
    return bool(SECRET.search(f"{name} {words}")) or "planted" in " ".join([*map(repr, objects), *streams]).lower()


def leaks(folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    assert files
    return sorted(path.name for path in files if has_secret(path.name, path.read_bytes()))


def test_nothing_that_is_written_for_players_holds_a_secret(pack):
    has_house_rules = "extends: base" in pack.read_text()
    more = ["--booklet", "--engine", "reportlab"] if has_house_rules else []  # so that each painter has a turn
    done("build", pack, "--edition", "gm", "--only", "cards")  # this must not linger
    done("build", pack, "--edition", "players", "--backs", "duplex", "--pieces", "tokens,tents", *more)
    done("build", pack, "--edition", "players", "--kind", "disease")
    done("build", pack, "--edition", "players", "--draw")
    if has_house_rules:
        done("reprint", pack)
    for format in EXPORT_FORMATS:
        done("export", format, pack, *QUICK)
    assert leaks("output") == []


def test_the_editors_page_gives_players_no_secret(pack, here):
    session = EditorSession(here, pack.resolve())

    def reply(op, **keys):
        return json.loads(session.handle(json.dumps({"op": op, "edition": "players", **keys})))

    for op in ("overview", "check", "cards", "sheets", "open", "preview", "changes"):
        assert not SECRET.search(json.dumps(reply(op))), op
    for file in ("cards.pdf", "screen.pdf", "players.html"):
        assert not has_secret(file, base64.b64decode(reply("download", file=file)["data"]))


def test_the_players_pictures_are_the_same_whatever_the_secrets_are(here):
    def pictures(word):
        shutil.rmtree("output", ignore_errors=True)
        done("export", "png", write_planted(word=word), *QUICK)
        return {path.name: path.read_bytes() for path in Path("output").rglob("*.png")}

    first = pictures("lanted")
    assert first and first == pictures("ruzzle")


def test_by_default_only_the_game_masters_sheets_hold_secrets(here):
    assert "5 secret rules left out of the deck" in done("build", write_planted(), "--engine", "reportlab")
    game_masters = {"planted-sheet.pdf", "reference.pdf", "stores.pdf", "screen.pdf", "beasts.pdf", ".rulecards.json"}
    assert game_masters >= set(leaks("output")) >= {"planted-sheet.pdf", "reference.pdf", "stores.pdf"}


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_the_game_masters_export_has_the_secrets_in_a_folder_of_its_own(here, format):
    done("export", format, write_planted(), *QUICK, "--edition", "gm")
    assert leaks(f"output/ours/{format}-gm") and not Path("output/ours", format).exists()


def test_each_card_of_the_game_masters_edition_says_so_and_the_handbook_stays_the_players(here):
    said = done("build", write_planted(), "--edition", "gm", "--engine", "reportlab")
    assert "cards-gm.pdf" in leaks("output") and "players.pdf" not in leaks("output")
    words = words_in("output/ours/cards-gm.pdf")
    assert "Planted note." in words and "House rule; was Sworn to the Planted ferryman." in words
    assert words.lower().count("game master’s edition") == int(re.search(r"cards-gm.pdf .* (\d+) cards", said)[1])


def test_a_secret_rule_is_not_dealt_to_a_player(here):
    status, said = run("build", write_planted(), "--rules", "planted king")
    assert status == 2 and "--edition gm" in said
