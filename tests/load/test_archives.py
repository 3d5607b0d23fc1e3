"""Finding the project in whatever a user zips or picks."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from cards.base import limits
from cards.base.problems import UsageError
from cards.load.archives import find_project, read_zip, write_zip


def found_in(*paths, size=1):
    name, inside, left_out = find_project("Our game.zip", dict.fromkeys(paths, size))
    return name, sorted(inside), left_out


@pytest.mark.parametrize(
    ("paths", "name", "inside", "left_out"),
    [
        (["rulecards.yaml", "art/a.png"], "Our game", ["art/a.png", "rulecards.yaml"], []),
        (["up/fen/rulecards.yaml", "up/notes.txt"], "fen", ["rulecards.yaml"], ["up/notes.txt"]),
        (["fen\\rulecards.yaml", "fen\\art\\a.png"], "fen", ["art/a.png", "rulecards.yaml"], []),
        (["fen/a.yml", "fen/more/b.yaml", "fen/themes/t.yaml"], "fen", ["a.yml", "more/b.yaml", "themes/t.yaml"], []),
        (["fen/a.yaml", "fen/.git/HEAD", "fen/output/cards.pdf", "__MACOSX/fen/._a.yaml"], "fen", ["a.yaml"], []),
        (["fen/a.yaml", "fen/art/output/map.png"], "fen", ["a.yaml", "art/output/map.png"], []),
        (["fen/a.yaml", "fen/output/map.png"], "fen", ["a.yaml"], ["fen/output/map.png"]),
        (["output/fen/rulecards.yaml"], "fen", ["rulecards.yaml"], []),
        (["fen/rulecards.yaml", "fen/base/rulecards.yaml"], "fen", ["base/rulecards.yaml", "rulecards.yaml"], []),
    ],
)
def test_the_project_is_found_wherever_it_lies(paths, name, inside, left_out):
    assert found_in(*paths) == (name, inside, left_out)


@pytest.mark.parametrize(
    ("paths", "words"),
    [
        (["notes.txt"], "holds no .yaml files"),
        (["a/rulecards.yaml", "b/rulecards.yaml"], 'several projects: "a" and "b"'),
        (["rulecards.yaml", "../a.yaml"], "outside itself"),
        (["rulecards.yaml", "art", "art/a.png"], "a file and a folder"),
    ],
)
def test_what_is_not_one_project_is_refused(paths, words):
    with pytest.raises(UsageError, match=words):
        found_in(*paths)


def test_a_huge_project_is_refused_before_it_is_unpacked():
    with pytest.raises(UsageError, match="over the limit"):
        found_in("rulecards.yaml", size=limits.PROJECT_BYTES + 1)


@pytest.mark.parametrize(
    ("paths", "words"), [(["notes.txt"], "no .yaml files"), (["a/rulecards.yaml", "b/rulecards.yaml"], "several")]
)
def test_a_sound_zip_is_not_called_damaged(paths, words):
    with pytest.raises(UsageError, match=words):
        read_zip("fen.zip", write_zip("fen", dict.fromkeys(paths, b"")))


def test_a_zip_comes_back_as_it_went():
    files = {"rulecards.yaml": b"a: b\r\n", "pictures/Zwölf.png": b"\0"}
    data = write_zip("fen", files)
    assert ZipFile(BytesIO(data)).namelist() == ["fen/pictures/Zwölf.png", "fen/rulecards.yaml"]
    assert read_zip("copy.zip", data)[1] == files
    with pytest.raises(UsageError, match="is damaged"):
        read_zip("copy.zip", data[:-30])
