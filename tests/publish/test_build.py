import errno
import subprocess
import sys
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

import cards
from cards.compose.draw_pile import closest_counts
from tests.command import COMMAND, done, pages_in, run, spawn, words_in, write

RULES = """
sheets:
  fevers: {kinds: disease}
rules:
  Dazed: You lose your next action.
  Fever: {kind: disease, text: You burn., art: face.png}
  Bog:
    table: {roll: 2d6, rows: {2-6: Boot, 7: {name: Leeches, text: Lose 1 Wound.}, 8-12: Sinkhole}}
"""
OUT = Path("output/p")


@pytest.fixture
def pack(here):
    Image.new("RGB", (8, 4), "teal").save("face.png")
    return write("p.yaml", RULES)


@pytest.fixture
def quick_sheets(monkeypatch):
    """Paints sheets with ReportLab, for tests that do not look at them."""
    monkeypatch.setattr("cards.sheet.pdf.has_pango", lambda: False)


def rebuilt(**options):
    return sorted(file.path.stem for file in cards.build_pack("p.yaml", **options).files if file.rebuilt)


def contents(folder=OUT):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_build_lists_its_files_and_gives_the_same_bytes_in_another_process(pack):
    said = done("build", pack)
    assert said.split("\n")[0].split() == [str(OUT / "cards.pdf"), "1", "page,", "4", "cards"]
    assert spawn("build", pack, "-o", "again", env={"PYTHONHASHSEED": "7"}).status == 0
    assert sorted(contents()) == [".rulecards.json", "cards.pdf", "fevers.pdf", "players.pdf", "reference.pdf"]
    assert contents() == contents("again/p")


def test_a_rebuild_makes_only_what_has_changed(pack, quick_sheets):
    assert rebuilt() == ["cards", "fevers", "players", "reference"]
    assert rebuilt() == []
    write(pack, "# A comment\n" + RULES)
    assert rebuilt() == []
    write(pack, RULES.replace("next action", "next move"))
    assert rebuilt() == ["cards", "players", "reference"]
    assert rebuilt(size="tarot") == ["cards"]
    assert rebuilt() == ["cards"]
    (OUT / "fevers.pdf").write_bytes(b"")
    assert rebuilt() == ["fevers"]


def test_a_new_picture_theme_or_program_counts_as_a_change(pack, monkeypatch):
    theme = write("t.yaml", "extends: default")
    assert rebuilt(only="cards", theme=theme) == ["cards"]
    Image.new("RGB", (8, 4), "red").save("face.png")
    assert rebuilt(only="cards", theme=theme) == ["cards"]
    write(theme, "extends: low-ink")
    assert rebuilt(only="cards", theme=theme) == ["cards"]
    assert rebuilt(only="cards", theme=theme) == []
    monkeypatch.setattr("cards.publish.build_cache.program", lambda: "newer")
    assert rebuilt(only="cards", theme=theme) == ["cards"]


def test_only_a_full_build_removes_a_sheet_that_is_gone_and_never_the_users_files(pack, quick_sheets):
    done("build", pack)
    (OUT / "notes.pdf").write_bytes(b"mine")
    write(pack, RULES.replace("fevers:", "agues:"))
    done("build", pack, "--only", "cards")
    done("build", pack, "--rules", "dazed")
    assert (OUT / "fevers.pdf").exists()
    assert "Removed fevers.pdf" in done("build", pack)
    assert {"agues.pdf", "notes.pdf", "hand.pdf"} <= contents().keys() and "fevers.pdf" not in contents()


def test_another_programs_pdf_is_not_written_over(pack):
    OUT.mkdir(parents=True)
    Image.new("RGB", (8, 8)).save(OUT / "cards.pdf")
    before = contents()
    status, said = run("build", pack, "--only", "cards")
    assert status == 1 and "not made by rulecards" in said and contents() == before


@pytest.mark.parametrize(
    "damage", [b"", b"\0\xff", b"[]", b'{"files": {"../../p.yaml": ["a", "b", 0, 0, false]}, "notes": {}}']
)
def test_a_damaged_ledger_only_costs_time(pack, damage):
    done("build", pack, "--only", "cards")
    before = contents()
    (OUT / ".rulecards.json").write_bytes(damage)
    done("build", pack, "--only", "cards")
    assert contents() == before and pack.exists()


@pytest.mark.parametrize(
    ("target", "error", "remedy"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        ("pathlib.Path.replace", PermissionError(errno.EACCES, "Access is denied"), "open in a PDF viewer"),
        ("pathlib.Path.mkdir", OSError(errno.EROFS, "Read-only file system"), "can be written to"),
        ("os.fsync", KeyboardInterrupt(), "Stopped"),
    ],
)
def test_a_failure_to_write_leaves_earlier_output_whole_and_the_next_run_recovers(
    pack, monkeypatch, target, error, remedy
):
    def fail(*_, **__):
        raise error

    done("build", pack, "--only", "cards")
    before = contents()
    write(pack, RULES.replace("You burn", "You freeze"))
    with monkeypatch.context() as patch:
        patch.setattr(target, fail)
        status, said = run("build", pack, "--only", "cards")
    assert status and remedy in said and contents() == before
    done("build", pack, "--only", "cards")
    assert "You freeze" in words_in(OUT / "cards.pdf")


def test_a_build_killed_while_writing_is_swept_up_after(pack):
    done("build", pack, "--only", "cards")
    before = contents()
    code = "import os, cards; os.fsync = lambda _: os._exit(9); cards.build_pack('p.yaml', only='cards', size='mini')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 9
    assert contents().items() > before.items()
    done("build", pack, "--only", "cards", "--size", "mini")
    assert contents().keys() == before.keys()


def test_two_builds_at_once_leave_one_whole_deck(pack):
    builds = [
        subprocess.Popen([*COMMAND, "build", pack, "--only", "cards", "--size", size]) for size in ("mini", "tarot")
    ]
    assert [build.wait() for build in builds] == [0, 0]
    assert "Sinkhole" in words_in(OUT / "cards.pdf")
    assert sorted(len(rebuilt(only="cards", size=size)) for size in ("mini", "tarot")) in ([0, 1], [1, 1])
    assert sorted(contents()) == [".rulecards.json", "cards.pdf"]


def test_one_pdf_that_is_open_in_a_viewer_leaves_every_file_as_it_was(pack, monkeypatch):
    other = write("q.yaml", "rules: {Wet: You drip.}")
    done("build", pack, other, "--only", "cards")
    before = contents(), contents("output/q")
    replace = Path.replace

    def replace_unless_open(source, target):
        if target == Path("output/q/cards.pdf"):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)
    status, said = run("build", pack, other, "--only", "cards", "--size", "tarot")
    assert status == 1 and str(Path("output/q/cards.pdf")) in said and "close it there" in said
    assert (contents(), contents("output/q")) == before


def test_a_rule_with_a_comma_in_its_name_can_be_asked_for(pack):
    write(pack, RULES + "  Arrows, Silver: They shine.\n")
    assert "3 cards" in done("build", pack, "--rules", "arrows, silver", "--rules", "dazed,fever")


def test_a_hand_holds_the_rules_and_kinds_asked_for(pack):
    done("build", pack, "--rules", "dazed", "--kind", "Disease")
    hand = words_in(OUT / "hand.pdf")
    assert "Dazed" in hand and "Fever" in hand and "Bog" not in hand and "cards.pdf" not in contents()
    assert 'Did you mean "Dazed"?' in run("build", pack, "--rules", "dased").said


def test_flags_override_the_packs_print_settings(pack):
    write(pack, "print: {backs: duplex}\n" + RULES)
    assert "2 pages" in done("build", pack, "--only", "cards")
    assert "1 page" in done("build", pack, "--only", "cards", "--backs", "none")


def test_a_draw_deck_has_copies_by_the_odds_and_one_back(pack):
    assert "12 cards; the odds are exact" in done("build", pack, "--draw")
    fronts, backs = (" ".join(pages_in(OUT / "draw.pdf")[side::2]) for side in (0, 1))
    assert [fronts.count(row) for row in ("Boot", "Leeches", "Sinkhole")] == [5, 2, 5]
    assert backs.split() == backs.split()[:2] * 12
    assert 'largest error is 5.56 points, on "Leeches"' in done("build", pack, "--draw", 9)
    assert run("build", pack, "--draw", 2).status == 2


@pytest.mark.parametrize("size", range(4, 14))
def test_no_other_counts_come_closer_to_the_odds(size):
    odds = [Fraction(share, 100) for share in (1, 7, 29, 63)]

    def error(counts):
        return max(abs(Fraction(count, size) - chance) for count, chance in zip(counts, odds, strict=True))

    others = (counts for counts in product(range(1, size), repeat=4) if sum(counts) == size)
    assert error(closest_counts(odds, size)) == min(map(error, others))


def test_translated_labels_print_in_place_of_ours(pack):
    write(pack, "labels: {Odds: Chance, 'rev {mark}': 'Stand {mark}'}\n" + RULES)
    done("build", pack, "--only", "cards")
    printed = words_in(OUT / "cards.pdf")
    assert "CHANCE" in printed.upper() and "Stand " in printed and "rev " not in printed


def test_without_pango_a_build_gives_plainer_sheets_and_one_line_of_advice(pack):
    write("broken/weasyprint.py", "print('BANNER')\nraise OSError('cannot load library libpango')")
    status, said = spawn("build", pack, "--only", "players", env={"PYTHONPATH": str(Path("broken").resolve())})
    assert status == 0 and said.count("Pango") == 1 and "BANNER" not in said
    assert "Sinkhole" in words_in(OUT / "players.pdf")
    assert rebuilt(only="players") == ["players"]


def test_a_row_too_long_for_one_card_does_not_upset_the_odds_of_a_draw_deck(pack):
    write(pack, RULES.replace("Lose 1 Wound.", "They bite and bite. " * 150 + "They drop off."))
    assert 'Too long for one card: "Leeches"' in done("build", pack, "--draw")
    fronts, backs = (" ".join(pages_in(OUT / "draw.pdf")[side::2]) for side in (0, 1))
    assert backs.split().count("Bog") == 12
    assert (fronts.count("See its own entry."), fronts.count("drop off.")) == (2, 1)


def test_key_figures_too_long_for_tiles_still_read_in_order(pack):
    long = "for every round that you spend in the water"
    write(pack, f"rules:\n  Cold:\n    values: {{x: d6}}\n    facts:\n      {long}: '{{x}}'\n      Lasts: {long}\n")
    done("build", pack, "--only", "cards", "--size", "mini")
    assert f"d6 {long} (1–6, average 3.5) Lasts {long}" in words_in(OUT / "cards.pdf")


def test_a_house_rule_may_remove_a_rule_or_a_kind_that_inherited_pieces_name(here):
    pieces = "pieces: {tokens: {kinds: [curse], rules: [Fire, Mud]}}"
    write("base.yaml", f"{pieces}\nrules: {{Fire: Hot., Mud: Wet., Hex: {{kind: curse, text: Bad.}}}}")
    write("house.yaml", "extends: base.yaml\nremove: [Fire, Hex]")
    done("build", "house.yaml", "--only", "cards", "--pieces", "tokens")
    printed = words_in("output/house/tokens.pdf")
    assert "Mud" in printed and "Fire" not in printed
