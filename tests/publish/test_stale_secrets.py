"""What has become a secret leaves the players' files of earlier runs, and the two editions never share a name."""

import json
import shutil
from pathlib import Path

import pytest

from tests.command import done, run, words_in, write

RULES = """
print: {size: mini}
sheets:
  aid: {for: players, kinds: condition}
rules:
  Dazed: {kind: condition, text: You reel.}
  Prone: You lie.
  Curse:
    kind: condition
    text: The zqxferryman did it.
    table: {roll: d2, rows: {1: Warts, 2: zqxboils}}
"""
SECRET = RULES + "    secret: true\n"
REWORDED = RULES.replace("text: The zqxferryman did it.", "gm: Blame the boatman.").replace("zqxboils", "Spots")
QUICK = ("--engine", "reportlab")
OUT = Path("output/p")


def build(*flags):
    return done("build", "p.yaml", *QUICK, *flags)


def export(format, *flags):
    return done("export", format, "p.yaml", "--dpi", 20, *flags)


def files():
    return {path.relative_to(OUT).as_posix(): path.read_bytes() for path in OUT.rglob("[!.]*.*")}


def holding(word):
    texts = {name: words_in(OUT / name) if name.endswith(".pdf") else str(data) for name, data in files().items()}
    return sorted(name for name, text in texts.items() if word in text)


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    """A folder with a players' file of each sort, from when Curse was public."""
    folder = tmp_path_factory.mktemp("handed-out")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        write("old.yaml", "rules: {Dazed: {kind: condition, text: You reel.}}")
        write("p.yaml", RULES)
        build("--rules", "Curse")
        build("--draw")
        done("reprint", "p.yaml", "--since", "old.yaml")
        for format in ("png", "foundry", "html"):
            export(format)
        build("--booklet", "--pieces", "tokens,tents")
        assert {"aid.pdf", "booklet.pdf", "draw.pdf", "hand.pdf", "reprint.pdf", "html/players.html"} < {
            *holding("zqx")
        }
    return folder


@pytest.fixture
def earlier(handed_out, here):
    shutil.copytree(handed_out, here, dirs_exist_ok=True)


def lose_ledgers():
    for ledger in OUT.rglob(".rulecards.json"):
        ledger.unlink()


def as_released():
    for path in OUT.rglob(".rulecards.json"):
        ledger = json.loads(path.read_text())
        del ledger["origins"]
        path.write_text(json.dumps(ledger))


@pytest.mark.parametrize(
    "command",
    [
        ["build", "p.yaml", *QUICK],
        ["build", "p.yaml", "--only", "cards", "--edition", "gm"],
        ["build", "p.yaml", "--rules", "Dazed"],
        ["export", "png", "p.yaml", "--dpi", 20],
        ["reprint", "p.yaml", "--since", "p.yaml"],
    ],
    ids=["build", "only", "hand", "export", "reprint"],
)
@pytest.mark.parametrize("rules", [SECRET, REWORDED], ids=["secret rule", "words moved and reworded"])
def test_no_run_leaves_players_a_file_with_what_has_become_secret(earlier, rules, command):
    write("p.yaml", rules)
    said = done(*command)
    assert set(holding("zqx")) <= {"reference.pdf", "cards-gm.pdf"}
    assert not files().keys() & {"tokens.pdf", "tents.pdf"}
    assert ("png/curse.png" in files()) == (rules == REWORDED and command[0] == "export")
    assert "Removed" in said and "booklet.pdf" in said and "1 file in html/" in said


@pytest.mark.parametrize("forget", [lose_ledgers, as_released])
def test_a_folder_whose_ledger_is_lost_or_older_is_cleared_only_once_there_is_a_secret(earlier, forget):
    forget()
    before = files()
    build("--only", "cards")
    assert files() == before
    shutil.copy(OUT / "booklet.pdf", OUT / "first session.pdf")
    write("p.yaml", SECRET)
    build("--only", "cards")
    assert sorted(files()) == ["cards.pdf", "first session.pdf", "reference.pdf"]


def test_a_build_that_finds_all_up_to_date_still_removes_a_stale_export(here):
    write("p.yaml", SECRET)
    build("--only", "cards")
    before = files()
    write("p.yaml", RULES)
    export("png")
    write("p.yaml", SECRET)
    assert "up to date" in build("--only", "cards") and files() == before


@pytest.mark.parametrize(
    "rules",
    [RULES + "    gm: A new note.\n  King: {secret: true, text: He sleeps.}", RULES.replace("did it", "fled")],
    ids=["new secrets", "an edit where there are no secrets"],
)
def test_files_that_can_hold_no_secret_stay(earlier, rules):
    before = files()
    write("p.yaml", rules)
    assert "Removed" not in build() + build() and files().keys() == before.keys()


def test_a_hand_without_the_rule_that_became_secret_stays(here):
    write("p.yaml", RULES)
    build("--rules", "Dazed")
    write("p.yaml", SECRET)
    assert "Removed" not in build("--only", "cards") and "hand.pdf" in files()


def test_a_column_that_a_new_note_makes_secret_takes_the_old_hand_with_it(here):
    rows = "{Ann: {values: {truth: zqx, room: attic}}, Bob: {values: {truth: loyal, room: barn}}}"
    rules = f"rules:\n  Guests:\n    inputs: {{who: [Ann, Bob]}}\n    table: {{by: who, rows: {rows}}}\n"
    write("p.yaml", rules)
    build("--rules", "Guests")
    assert holding("zqx") == ["hand.pdf"]
    write("p.yaml", rules + "    gm: Really {truth}")
    build("--only", "cards")
    assert holding("zqx") == []


def test_an_old_figure_that_moves_into_a_note_takes_the_hand_and_the_list_of_changes_with_it(here):
    write("base.yaml", "rules: {Fire: {values: {harm: 4711}, text: 'Lose {harm}.'}}")
    house = "extends: base.yaml\nrules:\n  King: {secret: true, text: Hm.}\n  Fire:\n    values: {harm: 2}\n"
    write("p.yaml", house)
    build("--rules", "Fire")
    build("--only", "sheets")
    assert "Removed" not in build("--only", "players", "--notes", "off")
    assert holding("4711") == ["changes.pdf", "hand.pdf", "reference.pdf"]
    write("p.yaml", house + "    gm: It is really still 4711.")
    build("--only", "cards")
    assert holding("4711") == ["reference.pdf"]


def test_a_pack_that_has_become_all_secret_is_cleared_though_another_is_built(earlier):
    write("p.yaml", "rules: {Curse: {secret: true, text: Bad.}}")
    assert "cards.pdf" in done("build", "p.yaml", "old.yaml", "--only", "cards").split("Removed")[1]
    assert list(files()) == ["reference.pdf"]


def test_a_stale_file_that_the_user_has_changed_stays_with_a_warning(earlier):
    annotated = files()["booklet.pdf"] + b"% my notes"
    (OUT / "booklet.pdf").write_bytes(annotated)
    write("p.yaml", SECRET)
    assert 'may show players what is now secret: "booklet.pdf"' in build("--only", "cards")
    assert files()["booklet.pdf"] == annotated


def test_no_name_is_the_players_in_one_build_and_the_game_masters_in_another(here):
    write("base.yaml", SECRET.replace("zqxboils", "Boils"))
    write("p.yaml", "extends: base.yaml\nrules: {Curse: {text: The zqxmonk did it.}}")
    with_secrets, without = set(), set()
    for edition in (["--edition", "gm"], [], ["--edition", "players"]):
        build(*edition, "--pieces", "tokens,tents")
        build(*edition, "--kind", "condition")
        secret = set(holding("Curse"))
        with_secrets |= secret
        without |= files().keys() - secret
    assert not secret and not with_secrets & without
    stems = ["cards", "changes", "hand", "tents", "tokens"]
    assert with_secrets == {"reference.pdf", *(f"{stem}-gm.pdf" for stem in stems)}
    assert without == {"aid.pdf", "players.pdf", "reference-players.pdf", *(f"{stem}.pdf" for stem in stems)}


def test_a_plain_build_and_the_game_masters_keep_each_others_files(here):
    write("p.yaml", SECRET)
    assert "Removed" not in build() + build("--edition", "gm") + build()
    assert holding("zqx") == ["cards-gm.pdf", "reference.pdf"] and "cards.pdf" in files()


def test_a_sheet_cannot_take_the_name_of_the_game_masters_deck(here):
    write("p.yaml", SECRET.replace("aid:", "Cards-GM:"))
    status, said = run("build", "p.yaml", "--only", "cards", "--edition", "gm")
    assert status == 2 and "Rename the sheet" in said


TRAPS = """
sheets:
  basics: {rules: [Dazed]}
  traps: {for: gm, kinds: trap, rules: [Dazed]}
rules:
  Dazed: You reel, as after a [[Pit]].
  Prone: You lie.
  Pit: {kind: trap, text: It is zqxdeep.}
"""


def test_a_rule_that_only_the_game_masters_sheet_takes_is_on_no_sheet_for_players(here):
    write("p.yaml", TRAPS.replace("for: gm", "title: Traps"))
    build("--booklet")
    write("p.yaml", TRAPS)
    assert 'only a sheet with "for: gm" takes them: "Pit".' in build()
    assert holding("zqx") == ["cards.pdf", "traps.pdf"]
    assert '"Pit"' in export("html")
    build("--edition", "players", "--booklet")
    assert holding("zqx") == ["cards.pdf"]
    assert "You reel" in words_in(OUT / "players.pdf") and "You lie" in words_in(OUT / "players.pdf")


def test_the_game_masters_sheet_can_give_its_rules_to_the_handbook(here):
    write("p.yaml", TRAPS.replace("for: gm", "for: gm, handbook: true"))
    assert "Left out" not in build("--only", "players") and holding("zqx") == ["players.pdf"]


def test_a_build_that_cannot_save_names_the_files_that_still_hold_the_secret():
    write("p.yaml", RULES)
    build()
    with (OUT / "players.pdf").open("ab") as annotated:
        annotated.write(b"% my notes\n")
    write("p.yaml", SECRET)
    status, said = run("build", "p.yaml", *QUICK)
    assert status == 1 and 'what is now secret: "aid.pdf", "cards.pdf"' in said


def test_a_card_that_became_secret_stays_in_the_record_until_it_is_taken_out():
    write("p.yaml", RULES)
    build("--only", "cards")
    done("printed", "p.yaml")
    write("p.yaml", SECRET)
    assert 'still has "Curse"' in done("printed", "p.yaml")
    assert "Curse" in done("reprint", "p.yaml").partition("Take out")[2]
    done("printed", "p.yaml")
    assert "Nothing has changed" in done("reprint", "p.yaml")
