"""Times the editor in Chromium: from a keystroke to the new card, and scrolling a list of 2,000 rules.

    python benchmarks/editor.py [PACK]

The pack (zweihander, unless one is named) is edited in two ways: as a copy that is the user's own, and
through house rules. Each keystroke follows a pause, and is set beside a cold `build --only cards`.
"""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from cards.load.locate import built_in_packs
from cards.load.pack import load_pack

COMMAND = [sys.executable, "-m", "cards"]
BUILDS = 3
RULES = 6  # spread evenly over the pack
KEYSTROKES = "Stop"
PAUSE_MS = 700
MANY_RULES = 2000
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Resolves with the milliseconds from the next key until the card's new picture is decoded.
NEXT_CARD = """() => {
  const pane = document.querySelector(".card-pane .gallery");
  const old = pane.querySelector("img").src;
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true });
  window.timed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The card did not change.")), 30_000);
    new MutationObserver((_, observer) => {
      const image = pane.querySelector("img");
      if (!image || image.src === old) return;
      observer.disconnect();
      image.decode().then(() => resolve(performance.now() - pressed));
    }).observe(pane, { attributeFilter: ["src"], subtree: true });
  });
}"""

# Scrolls the list from top to bottom, and gives the milliseconds of work for each frame.
SCROLL = """async () => {
  const list = document.querySelector(".rule-list");
  const frames = [];
  while (list.scrollTop + list.clientHeight < list.scrollHeight - 1) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    list.scrollTop += 300;
    list.dispatchEvent(new Event("scroll"));
    list.getBoundingClientRect();
    frames.push(performance.now() - start);
  }
  return frames;
}"""

SEARCH = """() => {
  const search = document.querySelector("[aria-label='Find a rule']");
  return ["b", "bo", "boo", "boot", "boot 1", "boot 19", ""].map((words) => {
    const start = performance.now();
    search.value = words;
    search.dispatchEvent(new Event("input"));
    search.getBoundingClientRect();
    return performance.now() - start;
  });
}"""


def cold_build_ms(pack: Path) -> float:
    """Time `build --only cards` in a new process, into an empty folder."""
    with TemporaryDirectory() as output:
        start = time.perf_counter()
        subprocess.run([*COMMAND, "build", str(pack), "--only", "cards", "-o", output], check=True, capture_output=True)
        return (time.perf_counter() - start) * 1000


@contextmanager
def editor(browser: Browser, pack: Path) -> Iterator[Page]:
    """Open a pack in the editor, and wait for its first card."""
    command = [*COMMAND, "edit", str(pack), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, browser.new_page() as page:
        try:
            page.goto(re.findall(r"http://\S+", server.stdout.readline())[0])
            page.wait_for_selector(".card-pane img", timeout=120_000)
            yield page
        finally:
            server.terminate()


def rules_to_edit(pack: Path) -> list[str]:
    """Return the names of some rules whose text prints on their card, so that each keystroke changes it."""
    names = [
        str(rule.name)
        for rule in load_pack(pack).pack.rules.values()
        if not {"text", "all"} & {*rule.tree.get("sheet only", ())}
    ]
    return names[:: max(1, len(names) // RULES)][:RULES]


def keystrokes_ms(page: Page, names: list[str]) -> list[float]:
    """Type at the start of the text of several rules."""
    times = []
    page.wait_for_timeout(5000)  # the first check of the whole pack
    for name in names:
        page.get_by_label("Find a rule").fill(name)
        page.get_by_role("option", name=name, exact=True).first.click()
        page.wait_for_timeout(3 * PAUSE_MS)
        page.press(".rule-form > * > [data-key=text] textarea", "Control+Home")
        for key in KEYSTROKES:
            page.evaluate(NEXT_CARD)
            page.keyboard.press(key)
            times.append(page.evaluate("window.timed"))
            page.wait_for_timeout(PAUSE_MS)
    return times


def project(folder: Path, text: str) -> Path:
    """Write a project of one file."""
    folder.mkdir()
    (folder / "rulecards.yaml").write_text(text, "utf-8")
    return folder


def main(name: str = "zweihander") -> None:
    """Print the figures as Markdown."""
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        own = Path(shutil.copytree(built_in_packs()[name], Path(folder, "own")))
        house_ruled = project(Path(folder, "house"), f"extends: {name}\n")
        names = rules_to_edit(own)
        build = median(cold_build_ms(own) for _ in range(BUILDS))
        print(f"Cold build of {name}'s cards: {build:.0f} ms\n")
        print("| Editing | Keystroke to card, median | Share of the build | Slowest |\n|---|---|---|---|")
        for title, pack in {"own rules": own, "house rules": house_ruled}.items():
            with editor(browser, pack) as page:
                times = keystrokes_ms(page, names)
            print(
                f"| {title} | {median(times):.0f} ms | {median(times) / build:.2f} | {max(times):.0f} ms |", flush=True
            )

        rules = "".join(f"  Mishap {number}: Lose boot {number}.\n" for number in range(MANY_RULES))
        with editor(browser, project(Path(folder, "many"), f"rules:\n{rules}")) as page:
            frames, searches = page.evaluate(SCROLL), page.evaluate(SEARCH)
        print(f"\nWith {MANY_RULES:,} rules, a frame of scrolling takes {median(frames):.1f} ms (median), ", end="")
        print(f"and a keystroke in the search {median(searches):.1f} ms.")


if __name__ == "__main__":
    main(*sys.argv[1:])
