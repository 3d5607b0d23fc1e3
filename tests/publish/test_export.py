"""Where exports are saved, and what they leave alone."""

from pathlib import Path

import pytest

from cards.publish.choices import EXPORT_FORMATS
from tests.command import done, run, write

RULES = """
print: {size: mini}
rules:
  Fog:
    table: {roll: d2, rows: {1: Thin, 2: Thick}}
"""
SECRET = "  King: {secret: true, table: {roll: d2, rows: {1-2: He wakes.}}}\n"


def export(format, *flags):
    return run("export", format, "p.yaml", "--dpi", 30, *flags)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("[!.]*.*")}


@pytest.fixture(autouse=True)
def pack(here):
    return write("p.yaml", RULES)


@pytest.mark.parametrize("format", EXPORT_FORMATS)
def test_an_export_replaces_its_own_files_without_a_ledger_but_never_the_users(pack, format):
    folder = Path("output/p", format)
    assert export(format).status == 0
    before = contents(folder)
    (folder / ".rulecards.json").unlink()
    write(pack, RULES.replace("Thick", "Dense"))
    assert export(format).status == 0 and contents(folder) != before

    (folder / ".rulecards.json").unlink()
    mine = min(before.keys() & contents(folder).keys())
    (folder / mine).write_bytes(b"My own work")
    before = contents(folder)
    write(pack, RULES)
    status, said = export(format)
    assert status == 1 and Path(mine).name in said and "not made by rulecards" in said
    assert contents(folder) == before


@pytest.mark.parametrize(("format", "name"), [("html", "gm.html"), ("tts", "p-gm.json"), ("png", "king.png")])
def test_the_game_masters_export_never_touches_the_players_folder(pack, format, name):
    write(pack, RULES + SECRET)
    export(format)
    for_players = contents(f"output/p/{format}")
    assert export(format, "--edition", "gm").status == 0
    assert contents(f"output/p/{format}") == for_players
    assert name in contents(f"output/p/{format}-gm").keys() - for_players.keys()


def test_a_card_that_has_become_secret_leaves_the_players_folder_and_a_copy_of_it_is_pointed_out(pack):
    public = RULES + SECRET.replace("secret: true, ", "")
    for rules in (public, RULES + SECRET):
        write(pack, rules)
        said = export("png").said
    assert "king.png" not in contents("output/p/png") and "warning" not in said

    write(pack, public)
    export("png")
    Path("output/p/png/king.png").rename("output/p/png/mine.png")
    write(pack, RULES + SECRET)
    assert '1 file that this export did not make: "mine.png"' in export("png").said


def test_the_command_says_what_a_shop_wants_that_we_do_not_give():
    assert "wants CMYK and PDF/X-1a" in done("export", "print-shop", "p.yaml", "--shop", "dtc", "--size", "poker")
    assert "add --shop" in export("print-shop").said
    assert export("png", "--shop", "mpc").status == 2
    assert run("export", "print-shop", "p.yaml", "--shop", "mpc", "--bleed", 2).status == 2


def test_the_calibration_sheet_replaces_only_itself():
    done("calibrate")
    done("calibrate", "--paper", "letter")
    Path("output/calibrate.pdf").write_bytes(b"My own work")
    assert run("calibrate").status == 1 and Path("output/calibrate.pdf").read_bytes() == b"My own work"
