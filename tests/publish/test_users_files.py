"""A file that the user has saved is theirs, and a link that came with a pack leads no write elsewhere."""

import io
import threading
from pathlib import Path

import pypdf
import pytest
from filelock import FileLock
from PIL import Image
from pypdf.annotations import Text

import cards
from cards.publish.saving import state_folder
from tests.command import done, run, words_in, write

RULES = "print: {size: mini}\nrules:\n  Fog:\n    table: {roll: d2, rows: {1: Thin, 2: Thick}}\n"
BUILD = ("build", "p.yaml", "--only", "cards")
PNG = ("export", "png", "p.yaml", "--dpi", 20)


@pytest.fixture(autouse=True)
def pack(here):
    write("old.yaml", "rules: {Rain: Wet.}")
    return write("p.yaml", RULES)


def annotate(path, incremental=True):
    """As a viewer does, which keeps the PDF's creator."""
    original = io.BytesIO(path.read_bytes())
    writer = pypdf.PdfWriter(original, incremental=True) if incremental else pypdf.PdfWriter(clone_from=original)
    writer.add_annotation(0, Text(text="Mine", rect=(9, 9, 99, 99)))
    writer.write(path)
    assert "rulecards" in pypdf.PdfReader(path).metadata.creator


def rewrite(path):
    annotate(path, incremental=False)


def paint(path):
    Image.open(io.BytesIO(path.read_bytes())).rotate(180).save(path)


def retype(path):
    path.write_bytes(path.read_bytes().replace(b"Thin", b"Mine"))


def everything(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("has_ledger", [True, False])
@pytest.mark.parametrize(
    ("command", "name", "edit"),
    [
        (BUILD, "p/cards.pdf", annotate),
        (BUILD, "p/cards.pdf", rewrite),
        (("reprint", "p.yaml", "--since", "old.yaml"), "p/reprint.pdf", annotate),
        (("calibrate",), "calibrate.pdf", annotate),
        (PNG, "p/png/fog.png", paint),
        (("export", "foundry", "p.yaml"), "p/foundry/fog.json", retype),
    ],
)
def test_a_file_that_was_saved_over_ours_is_not_replaced(pack, command, name, edit, has_ledger):
    done(*command)
    path = Path("output", name)
    edit(path)
    if not has_ledger:
        (path.parent / ".rulecards.json").unlink(missing_ok=True)
    before = everything("output")
    write(pack, RULES.replace("Thick", "Dense"))
    status, said = run(*command)
    assert status == 1 and path.name in said and "Rename, move or delete it" in said
    assert everything("output") == before
    path.rename(path.with_stem("mine"))
    done(*command)


def test_an_annotated_reprint_stays_when_there_is_nothing_to_reprint():
    done("reprint", "p.yaml", "--since", "old.yaml")
    annotate(Path("output/p/reprint.pdf"))
    before = Path("output/p/reprint.pdf").read_bytes()
    done("reprint", "p.yaml", "--since", "p.yaml")
    assert Path("output/p/reprint.pdf").read_bytes() == before


def test_importing_again_keeps_a_picture_that_was_edited():
    Image.linear_gradient("L").save("wolf.png")
    write("beasts.csv", "name,text,image\nWolf,It bites.,wolf.png\n")
    done("import", "beasts.csv")
    (picture,) = Path("beasts-pictures").iterdir()
    paint(picture)
    edited = picture.read_bytes()
    assert "You have changed this picture" in done("import", "beasts.csv", "--force")
    assert picture.read_bytes() == edited and picture.name in Path("beasts.yaml").read_text()


def link(name, target):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("this system allows no links")


@pytest.mark.parametrize(
    ("name", "target", "command"),
    [
        ("output", "", BUILD),
        ("output", "", ("calibrate",)),
        ("output/p", "", BUILD),
        ("output/p", "", PNG),
        ("output/p", "", ("reprint", "p.yaml", "--since", "old.yaml")),
        ("output/p", "new", BUILD),
        ("output/p/cards.pdf", "new.pdf", BUILD),
        ("output/p/.rulecards.json", "notes.txt", BUILD),
        ("output/p/png", "", PNG),
        ("output/p/print-shop/fronts", "", ("export", "print-shop", "p.yaml", "--dpi", 20)),
    ],
)
def test_a_link_that_came_with_a_pack_is_not_written_through(tmp_path_factory, name, target, command):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    write(elsewhere / "notes.txt", "Mine")
    link(name, elsewhere / target)
    status, said = run(*command)
    assert status == 1 and said.startswith(str(Path(name)) + ":") and "This is a link" in said
    assert [(path.name, path.read_text()) for path in elsewhere.iterdir()] == [("notes.txt", "Mine")]


def test_an_import_puts_no_picture_through_a_link(here):
    Image.linear_gradient("L").save("wolf.png")
    write("beasts.csv", "name,text,image\nWolf,It bites.,wolf.png\n")
    Path("far").mkdir()
    link("beasts-pictures", here / "far")
    assert "This is a link" in run("import", "beasts.csv").said and not everything("far")


def test_nothing_is_removed_through_a_link(pack, here):
    done(*PNG, "-o", "far")
    before = everything("far")
    link("output/p/png", here / "far/p/png")
    write(pack, RULES + "    secret: true\n  Rain: Wet.")
    assert '"fog.png"' in done(*BUILD) and everything("far") == before


def test_a_link_that_the_user_names_is_followed(here):
    Path("far").mkdir()
    link("output", here / "far")
    with pytest.raises(cards.RulesError, match="This is a link"):
        cards.build_pack("p.yaml", only="cards")
    cards.build_pack("p.yaml", Path("output"), only="cards")
    done(*BUILD, "-o", "output")
    assert "Thick" in words_in("far/p/cards.pdf")


def test_a_build_saves_only_while_it_holds_the_lock_and_leaves_no_lock_file_in_the_output(monkeypatch):
    is_held = []
    replace = Path.replace

    def try_to_lock():
        try:
            with FileLock(state_folder() / "saving.lock", timeout=0):
                is_held.append(False)
        except TimeoutError:
            is_held.append(True)

    def replace_while_another_run_tries(source, target):
        other = threading.Thread(target=try_to_lock)
        other.start()
        other.join()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_while_another_run_tries)
    done(*BUILD)
    try_to_lock()
    assert is_held == [True, True, False]
    assert sorted(path.name for path in everything("output")) == [".rulecards.json", "cards.pdf"]


def test_a_build_works_for_a_user_with_no_state_folder(monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("p.yaml").resolve()))
    done(*BUILD)
    assert "1 card on the table" in done("printed", "p.yaml")
