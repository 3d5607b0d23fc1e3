"""A plain static host on this computer, and a visitor's steps in the page."""

import gzip
import json
import lzma
import re
import threading
import time
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

from playwright.sync_api import expect

SITE = Path(__file__).parents[2] / "site"
SUB_PATH = "/some/one's%20cards/"
PATIENCE = 120_000  # milliseconds
DOWNLOADS = TemporaryDirectory()
CLEARING_PATH = "/clear/"
CARD = ".card-pane img"
TEXT = ".rule-form > * > [data-key=text] textarea"
ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
NO_FOLDER_API = "delete window.showDirectoryPicker"  # as in Firefox and Safari
# Firefox's WebDriver can choose files, but not a folder.
GIVE_FOLDER = """(box, given) => {
    const files = given.map(([path, data]) => {
        const file = new File([Uint8Array.fromBase64(data)], path.split("/").at(-1));
        return Object.defineProperty(file, "webkitRelativePath", {value: path});
    });
    Object.defineProperty(box, "files", {value: files}).dispatchEvent(new Event("change"));
}"""
# Like some real hosts, it does not know the type of .wasm.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@cache
def built_files():
    files = {path.relative_to(SITE).as_posix(): path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
    assert files, 'Run "make site" first.'
    return files


def carried():
    """The files of each part of the site."""
    for name, data in built_files().items():
        if name.startswith("parts/"):
            codec = lzma if data.startswith(b"\xfd7zXZ") else gzip
            with ZipFile(BytesIO(codec.decompress(data))) as archive:
                yield {path: archive.read(path) for path in archive.namelist()}


class Host(ThreadingHTTPServer):
    """Serves `files` under a sub-path, and notes what it `sent`. While it is not `online`, it hangs up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{SUB_PATH}"
        self.clearing_url = urljoin(self.url, CLEARING_PATH)
        self.files, self.sent, self.unknown, self.online = dict(built_files()), [], [], True
        self.before_sending = lambda name: None

    def gzipped_bytes_before_first_card(self):
        """All that was sent, but for the later parts that the service worker fetches once a card has been drawn."""
        later = self.later_parts()
        counted = [name for name, referrer in self.sent if not (name in later and "service-worker.js" in referrer)]
        return sum(len(gzip.compress(self.files[name], 6)) for name in counted)

    def later_parts(self):
        return json.loads(re.search(rb'"rest": (\[.*?\])', self.files["service-worker.js"])[1])

    def handle_error(self, request, client_address):
        """A page that is closed leaves requests unread."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(SUB_PATH) or "index.html"
        if path.startswith(CLEARING_PATH):
            self.send_response(200)
            self.send_header("Clear-Site-Data", f'"{Path(path).name}"')
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b'<link rel="icon" href="data:,">')
            return
        if not host.online:
            return
        if name not in host.files:
            host.unknown.append(path)
            self.send_error(404)
            return
        host.before_sending(name)
        host.sent.append((name, self.headers.get("Referer", "")))
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(Path(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(host.files[name])))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(host.files[name])

    def log_message(self, *_):
        pass


@contextmanager
def hosting():
    with Host() as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def is_firefox(page):
    return page.context.browser.browser_type.name == "firefox"


def before_each_load(page, script):
    """Run a script before the site's own. Firefox would also run it in blank pages, which have no storage."""
    page.add_init_script(f'if (location.protocol === "http:") {{ {script} }}')


def clear(page, host, kind):
    """Have the browser forget the host's "cache" or "storage"."""
    with page.context.new_page() as tab:
        tab.goto(host.clearing_url + kind)


def click(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def choose(page, name, files, within=None):
    """Press a button that asks for files."""
    with page.expect_file_chooser() as chooser:
        click(within or page, name)
    box = chooser.value.element
    if is_firefox(page) and box.evaluate("(box) => box.webkitdirectory"):
        inside = [path for path in Path(files).rglob("*") if path.is_file()]
        box.evaluate(GIVE_FOLDER, [(path.as_posix(), b64encode(path.read_bytes()).decode()) for path in inside])
    else:
        chooser.value.set_files(files)


@contextmanager
def downloading(page, count=1):
    """Gives a list, which afterwards holds the paths of at least that many downloads, in their order.

    Playwright misses most of Firefox's downloads, so this watches Firefox's folder, and moves Chromium's files there.
    """

    def move_to_folder(download):
        if not is_firefox(page):
            download.path().rename(folder / download.suggested_filename)

    def finished():
        # While Firefox writes to a ".part" file, an empty one holds the name.
        return [path for path in folder.iterdir() if path.suffix != ".part" and path.stat().st_size]

    folder, paths = Path(DOWNLOADS.name), []
    for old in folder.iterdir():
        old.unlink()
    page.on("download", move_to_folder)
    yield paths
    deadline = time.monotonic() + PATIENCE / 1000
    while len(finished()) < count:
        assert time.monotonic() < deadline, "A download did not arrive."
        page.wait_for_timeout(50)
    page.remove_listener("download", move_to_folder)
    paths += sorted(finished(), key=lambda path: path.stat().st_mtime)


def downloaded(page, name, within=None):
    with downloading(page) as paths:
        click(within or page, name)
    return paths[0].read_bytes()


def copy_of_project(page):
    click(page, re.compile("^Project"))
    return downloaded(page, "Download a copy", page.get_by_role("dialog"))


def ask(page, op, edition="gm", **fields):
    """Run one of the editor's operations as the page does."""
    script = """async (request) => {
        const backend = await import(new URL("backend.js", document.querySelector("script").src));
        return backend.send(request);
    }"""
    return json.loads(page.evaluate(script, json.dumps({"op": op, "edition": edition, **fields})))


def start_blank(page, url):
    page.goto(url)
    click(page, "Start a blank pack")
    page.locator("dialog .choice", has_text="No matter").click()
    page.wait_for_selector(CARD)


def write_text(page, text):
    """Give the open rule a new text, and wait until it is saved and its card is drawn."""
    old = page.locator(CARD).first.get_attribute("src")
    page.locator(TEXT).fill(text)
    # A new card alone is no sign of that: it may be the late card of the text before.
    expect(page.locator("#save-state")).to_have_text("Saved")
    expect(page.locator(CARD).first).not_to_have_attribute("src", old)


def wait_until_stored(page):
    expect(page.locator("[data-storing]")).to_have_count(0)


def unpacked(data):
    """Unpack a project's zip in a new folder under the current one, and return the project's folder."""
    folder = Path(mkdtemp(dir="."))
    ZipFile(BytesIO(data)).extractall(folder)
    (project,) = folder.iterdir()
    return project
