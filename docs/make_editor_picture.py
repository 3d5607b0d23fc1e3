"""Takes the pictures of the editor for the README and the manual. It needs Chromium and Playwright."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

PICTURES = Path(__file__).with_name("pictures")
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
RULES = """\
title: Marsh campaign
extends: wfrp3
rules:
  Bog Mishaps:
    icon: waves
    text: Roll for each hour off the causeway.
    table:
      roll: 2d6
      rows:
        2-6: You lose a boot
        7: Leeches, and plenty of them
        8-12: A sinkhole. You are [[Dazed]]
    gm: The ferryman knows a dry path.
  Dazed:
    kind: condition
    text: You lose your next action.
  Marsh Fever:
    kind: disease
    text: Caught from standing water.
  The Drowned King:
    kind: creature
    secret: true
    text: He wakes at the third bell.
  Prone:
    copies: 4
"""
GAME = """\
title: Marsh rules
rules:
  Mending:
    kind: healing
    inputs:
      wounds: 1-23
      care: 0-3
    values: {healed: 1d6 + care}
    text: Each {course each}, you heal **{healed}** wounds.
    course:
      each: night
      next: {wounds: wounds - healed}
      ends:
        Well: {when: wounds <= 0}
"""
HOUSE_RULE = "title: Marsh campaign\nextends: game.txt\nrules:\n  Mending:\n    values: {healed: 1d4 + care}\n"
NOTES = """\
# Conditions of the marsh

## Soaked
You move at half speed. You take -2 on rolls against the cold.
It ends when you rest for an hour by a fire.

## Mired
You cannot move. Attacks against you have advantage.
You are also Soaked. It ends when a friend pulls you out.

GM note: the mud hides the ferryman's strongbox.
"""


def leave_a_gap(page: Page) -> None:
    """Give the form all the room, and leave a gap in the table."""
    page.get_by_label("Close the odds").click()
    page.get_by_label("Rolls").first.fill("2-5")
    page.wait_for_selector(".badge.error", timeout=120_000)


def move_a_slider(page: Page) -> None:
    """Take the care away, and wait for the plot and for what the house rule changes."""
    page.get_by_role("slider", name="Care").press("Home")
    page.get_by_text("was 3.9 nights").wait_for()
    page.wait_for_selector(".moved")


def import_notes(page: Page) -> None:
    """Import a page of notes, and wait for both cards."""
    page.set_viewport_size({"width": 1200, "height": 1090})
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import…").click()
    chooser.value.set_files({"name": "marsh.md", "mimeType": "text/markdown", "buffer": NOTES.encode()})
    page.get_by_role("dialog").get_by_alt_text("Soaked").wait_for()
    page.get_by_role("dialog").get_by_alt_text("Mired").wait_for()


def photograph(
    browser: Browser, files: dict[str, str], prepare: Callable[[Page], None], name: str, scale: float = 1.25
) -> None:
    """Run the editor on a small project, and save its picture."""
    with TemporaryDirectory() as folder:
        for file, text in files.items():
            Path(folder, file).write_text(text, "utf-8")
        command = [sys.executable, "-m", "cards", "edit", folder, "--port", "0", "--no-browser"]
        page = browser.new_page(viewport={"width": 1360, "height": 850}, device_scale_factor=scale)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(re.findall(r"http://\S+", server.stdout.readline())[0])
                page.wait_for_selector(".card-pane img")
                prepare(page)
                png = page.screenshot()
            finally:
                server.terminate()
    Image.open(BytesIO(png)).save(PICTURES / name, optimize=True)


def main() -> None:
    """Take the pictures."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        photograph(browser, {"rulecards.yaml": RULES}, leave_a_gap, "editor.png")
        photograph(browser, {"rulecards.yaml": HOUSE_RULE, "game.txt": GAME}, move_a_slider, "odds-pane.png")
        photograph(browser, {"rulecards.yaml": GAME}, import_notes, "import-dialog.png", scale=1)


if __name__ == "__main__":
    main()
