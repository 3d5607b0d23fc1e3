"""Worker processes leave nothing behind, however a build ends."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import uharfbuzz

from cards.style.fonts import font_file
from cards.style.fonts.families import house_family
from tests.command import run, spawn, write

# Presses Ctrl+C, for the whole process group, just as the first worker process is started.
INTERRUPTED = """
import multiprocessing, os, signal, sys
from cards.cli import main

def press():
    os.killpg(0, signal.SIGINT)

if __name__ == "__mp_main__":  # a spawned worker, before it is set up
    press()
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    if sys.argv[1] == "fork":
        os.register_at_fork(after_in_parent=press)
    os.cpu_count = lambda: 2
    sys.exit(main(["build", "p.yaml"]))
"""


@pytest.fixture
def temporary(here, monkeypatch):
    """An empty folder that new processes use for their temporary files."""
    write("p.yaml", "rules: {Dazed: You lose your next action.}")
    Path("temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(here / "temporary"))
    return here / "temporary"


def test_a_build_leaves_nothing_in_the_temporary_folder(temporary):
    assert spawn("build", "p.yaml", "--only", "players").status == 0
    assert list(temporary.iterdir()) == []


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_ctrl_c_while_workers_start_stops_the_build_quietly(temporary, start_method):
    command = [sys.executable, write("interrupted.py", INTERRUPTED), start_method]
    ended = subprocess.run(command, capture_output=True, text=True, start_new_session=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (130, "Stopped.\n")
    assert not Path("output").exists() and list(temporary.iterdir()) == []


def test_a_full_temporary_folder_is_named_with_the_pdf_that_needed_it(temporary, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("cards.deck.pdf.deck_pdf", fail)
    status, said = run("build", "p.yaml", "--only", "cards")
    assert status == 1 and "p/cards.pdf cannot be made" in said and "Free some space for temporary files" in said


def built_with(cores, pack, monkeypatch):
    """Builds a deck that counts as large, in batches of five."""
    monkeypatch.setattr("cards.publish.workers._LARGE_DECK", 10)
    monkeypatch.setattr("cards.deck.make_cards._BATCH", 5)
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    return run("build", pack, "--only", "cards", "--backs", "duplex", "-o", f"on-{cores}")


def test_a_large_deck_has_the_same_bytes_whether_or_not_workers_fit_it(here, monkeypatch):
    assert [built_with(cores, "wfrp3", monkeypatch)[0] for cores in (1, 2)] == [0, 0]
    assert Path("on-1/wfrp3/cards.pdf").read_bytes() == Path("on-2/wfrp3/cards.pdf").read_bytes()


def test_a_fault_that_a_worker_finds_in_a_large_deck_is_told_as_any_other(here, monkeypatch):
    layout = "layouts: {low: {regions: [{show: name, at: [2, 2, 59, 10]}, {show: body, at: [2, 14, 5, 3]}]}}"
    rules = "".join(f"  Rule {number}: {{layout: low, text: Far too many words.}}\n" for number in range(12))
    write("p.yaml", f"{layout}\nrules:\n{rules}")
    alone, helped = (built_with(cores, "p.yaml", monkeypatch) for cores in (1, 2))
    assert alone == helped and alone[0] != 0 and "Rule 0" in alone[1]


def test_ctrl_c_while_a_glyph_is_traced_is_not_lost(monkeypatch):
    tracer = uharfbuzz.DrawFuncs()
    tracer.set_move_to_func(lambda *_: signal.raise_signal(signal.SIGINT))
    monkeypatch.setattr(font_file, "_tracer", lambda: tracer)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background ignores it
    try:
        with pytest.raises(KeyboardInterrupt):
            font_file.open_font(house_family().style(False, False)).outline("a")
    finally:
        signal.signal(signal.SIGINT, before)
