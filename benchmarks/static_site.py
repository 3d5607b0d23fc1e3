"""Times the static site in Chromium. Run `make site` first.

    python -m benchmarks.static_site [start] [keystrokes]

`start` builds the last release's site too, and times first visits to both in turn. `keystrokes` edits zweihander as
editor.py does, on the site and under `rulecards edit`.
"""

import gzip
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.editor import QUIET, editor, keystrokes_ms, project, rules_to_edit
from benchmarks.timing import run_parts
from cards.load.locate import built_in_packs
from cards.load.pack import load_pack
from web.parts import ROOT
from web.tests.visiting import CARD, NO_FOLDER_API, SITE, TYPES, choose, hosting

RELEASE = "bfbc3ef"
FIELD = ".rule-form textarea"  # on both sites
RUNS = 5
GAMES = ("srd5", "zweihander")
# Bits in a second, and seconds before each answer.
LINES = {"Loopback": (float("inf"), 0.0), "50 Mbit/s, 20 ms": (50e6, 0.02)}
CHUNK = 32_768  # bytes that one answer sends before another has its turn on the line
BROWSER_START = 2  # seconds for a new browser to finish its own start, as a visitor's has
PATIENCE_MS = 180_000

# Presses each of some buttons as soon as it is there, and resolves once a card is drawn and its form has taken a key.
# It runs in the page, since Playwright looks only every half second during a long wait.
VISIT = """async ({ buttons, card, field, patience }) => {
  const anyChange = { subtree: true, childList: true, attributeFilter: ["src", "hidden", "open", "class"] };
  let wake = () => {};
  new MutationObserver(() => wake()).observe(document, anyChange);
  const late = new Promise((_, reject) => setTimeout(() => reject(new Error("No card came.")), patience));
  const found = async (find) => {
    while (!find()) await Promise.race([late, new Promise((resume) => (wake = resume))]);
    return find();
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  for (const [selector, words] of buttons) {
    (await found(() => shown(selector).find((each) => (each.firstChild?.textContent ?? "") === words))).click();
  }
  await (await found(() => shown(card).find((image) => image.src))).decode();
  const box = await found(() => shown(field)[0]);
  box.focus();
  window.typed = new Promise((resolve) => box.addEventListener("input", () => resolve(performance.now())));
}"""


class Line(ThreadingHTTPServer):
    """Serves a site gzipped, as most hosts do. All its answers share one line, of `speed` bits in a second."""

    request_queue_size = 64

    def __init__(self, site: Path, speed: float, delay: float) -> None:
        super().__init__(("127.0.0.1", 0), Answer)
        self.files, self.speed, self.delay = gzipped_files(site), speed, delay
        self.lock = threading.Lock()
        self.busy_until = 0.0

    def wait_to_send(self, size: int) -> None:
        """Take as long as the line does to carry what is ahead, and then `size` bytes."""
        with self.lock:
            # Waking takes a moment, for which a real line would not stand idle.
            self.busy_until = due = max(self.busy_until, time.perf_counter() - 0.002) + size * 8 / self.speed
        time.sleep(max(0, due - time.perf_counter()))

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that is closed leaves answers unread."""


class Answer(BaseHTTPRequestHandler):
    """Sends one file over a `Line`."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Line

    def do_GET(self) -> None:
        """Answer a request."""
        name = self.path.partition("?")[0].lstrip("/") or "index.html"
        time.sleep(self.server.delay)
        if name not in self.server.files:
            self.send_error(404)
            return
        data = self.server.files[name]
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(Path(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        if not name.endswith(".bin"):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(data), CHUNK):
            chunk = data[start : start + CHUNK]
            self.server.wait_to_send(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_: object) -> None:
        """Print nothing."""


@cache
def gzipped_files(site: Path) -> dict[str, bytes]:
    """Return a site's files as a host sends them. Hosts do not compress a .bin file."""
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    return {name: data if name.endswith(".bin") else gzip.compress(data, 6) for name, data in files.items()}


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start a browser with a new profile."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


def released_site(folder: Path) -> Path:
    """Build the release's site in a folder, with the libraries that are installed here."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run([sys.executable, "-m", "web"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "site"


def seconds_to_editable_card(site: Path, line: tuple[float, float], buttons: list[tuple[str, str]]) -> float:
    """Visit a site for the first time, and press `buttons`, each given by a selector and its words."""
    with Line(site, *line) as host, chromium() as browser:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            page = browser.new_page(viewport={"width": 1400, "height": 900})
            time.sleep(BROWSER_START)
            page.goto(f"http://127.0.0.1:{host.server_address[1]}/", wait_until="domcontentloaded")
            page.evaluate(VISIT, {"buttons": buttons, "card": CARD, "field": FIELD, "patience": PATIENCE_MS})
            page.keyboard.press("a")
            return float(page.evaluate("window.typed")) / 1000
        finally:
            host.shutdown()


def start(folder: Path) -> None:
    """Print the time from the first request to an editable card, beside the release's."""
    release = released_site(folder)
    blank = ("button", "Start a blank pack")
    starts = {"A blank pack": {release: [blank], SITE: [blank, ("dialog .choice", "No matter")]}}
    for game in GAMES:
        choice = (".choice", load_pack(built_in_packs()[game]).pack.title)
        starts[f"House rules for {game}"] = {release: [choice], SITE: [choice]}
    print("| Line | Start | This site | The release | Ratio |\n|---|---|---|---|---|")
    for name, line in LINES.items():
        for title, sides in starts.items():
            runs = [[seconds_to_editable_card(site, line, sides[site]) for site in sides] for _ in range(RUNS)]
            released, now = map(median, zip(*runs, strict=True))
            print(f"| {name} | {title} | {now:.1f} s | {released:.1f} s | {now / released:.2f} × |", flush=True)


def keystrokes(folder: Path) -> None:
    """Print the time from a keystroke to its card, beside that under `rulecards edit`."""
    own = Path(shutil.copytree(built_in_packs()["zweihander"], folder / "own"))
    packs = {"Your own rules": own, "House rules": project(folder / "house", "extends: zweihander\n")}
    names = rules_to_edit(own)
    print("| Editing | On the site | Under `rulecards edit` | Ratio | Before the first card |\n|---|---|---|---|---|")
    with chromium() as browser:
        for title, pack in packs.items():
            with hosting() as host, browser.new_page() as page:
                page.set_default_timeout(PATIENCE_MS)
                page.add_init_script(NO_FOLDER_API)
                page.goto(host.url)
                choose(page, "Open a folder…", pack)
                page.wait_for_selector(CARD)
                size = f"{host.gzipped_bytes_before_first_card() / 1e6:.1f} MB"
                on_site = median(keystrokes_ms(page, names))
            with editor(browser, pack) as page:
                native = median(keystrokes_ms(page, names))
            print(f"| {title} | {on_site:.0f} ms | {native:.0f} ms | {on_site / native:.1f} × | {size} |", flush=True)


if __name__ == "__main__":
    run_parts({"start": start, "keystrokes": keystrokes})
