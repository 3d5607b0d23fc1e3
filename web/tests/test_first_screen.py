"""The first screen: what it shows and hands out without Python, and what becomes of a click while Python loads."""

import gzip
import re
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import pytest
from playwright.sync_api import expect

from cards.editor.showcase import shown_cards
from cards.load.locate import built_in_packs
from cards.publish.build import build
from cards.publish.build_request import Wanted
from cards.publish.opening import open_pack
from web.tests.visiting import CARD, choose, click, downloading

BUDGET = 500_000
ENGINE = ("parts/", "pyodide-")
PATIENCE = 120  # seconds
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
WATCH_FIRST_SCREEN = """window.wasShown = false;
(function look() {
    window.wasShown ||= Boolean(document.querySelector(".start")?.checkVisibility());
    requestAnimationFrame(look);
})();"""


@contextmanager
def holding_back(host, *beginnings):
    """Let the host answer for some files only afterwards."""
    released = Event()
    host.before_sending = lambda name: name.startswith(beginnings) and released.wait(PATIENCE)
    try:
        yield
    finally:
        released.set()


def show_game(page, name):
    pack = open_pack(built_in_packs()[name]).pack
    page.locator(".game-tab", has_text=pack.title).click()
    return pack, page.locator(".game:visible")


@pytest.mark.not_in_firefox(reason="its WebDriver cannot turn JavaScript off")
def test_every_game_is_shown_and_handed_out_as_build_makes_it_without_javascript(browser, host, here):
    with browser.new_context(java_script_enabled=False, viewport={"width": 390, "height": 800}) as context:
        page = context.new_page()
        page.goto(host.url)
        for name in built_in_packs():
            pack, panel = show_game(page, name)
            expect(panel.get_by_role("img")).to_have_count(3)
            expect(panel.get_by_role("link")).to_have_count(6)
            assert pack.tree["credit"] in panel.text_content()
            assert pack.tree["credit in deck"] or pack.tree["credit"][-20:] in panel.inner_text()
        expect(page.get_by_role("button")).to_have_count(0)

        _, panel = show_game(page, "wfrp3")
        build([built_in_packs()["wfrp3"]], here / "A4", Wanted(only="cards"), {"paper": "a4"})
        build([built_in_packs()["wfrp3"]], here / "Letter", Wanted(), {"paper": "letter"})
        wanted = [("Deck", "cards", "A4"), ("Deck", "cards", "Letter")]
        for title, stem, paper in [*wanted, ("Screen", "gm-screen", "Letter"), ("Handbook", "players", "Letter")]:
            with page.expect_download() as download:
                panel.get_by_role("link", name=re.compile(f"^{title} .*{paper}$")).click()
            assert download.value.suggested_filename == f"wfrp3-{stem}-{paper.lower()}.pdf"
            assert Path(download.value.path()).read_bytes() == (here / paper / "wfrp3" / f"{stem}.pdf").read_bytes()


def test_the_screen_is_small_and_what_is_done_on_it_before_the_engine_arrives_is_kept(page, host):
    with holding_back(host, *ENGINE):
        page.goto(host.url, wait_until="domcontentloaded")
        expect(page.get_by_role("progressbar")).to_have_count(0)
        for name in shown_cards():
            _, panel = show_game(page, name)
            assert all(panel.locator("img").evaluate_all("(cards) => cards.map((card) => card.naturalWidth)"))
        page.get_by_role("button", name="Open a zip…").scroll_into_view_if_needed()
        page.locator(".choice", has_text="Crushing").dblclick()
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.get_by_label("What is your new pack called?").clear()
        page.keyboard.type("Marsh")
        page.get_by_role("button", name="Start a blank pack").dblclick()  # she thinks better of it
        page.locator("dialog .choice", has_text="No matter").click()
        sent = [host.files[name] for name, _ in host.sent]
        assert sum(len(gzip.compress(data)) for data in sent) <= BUDGET
    expect(page.locator(CARD)).to_have_attribute("alt", "Dazed")
    expect(page.locator("h1")).to_have_text("Marsh")
    expect(page.locator("#toasts")).not_to_contain_text("already")

    page.add_init_script(WATCH_FIRST_SCREEN)
    page.reload()
    page.wait_for_selector(CARD)
    assert not page.evaluate("wasShown")


def test_a_file_that_is_given_before_the_engine_arrives_is_imported(page, host):
    with holding_back(host, *ENGINE):
        page.goto(host.url, wait_until="domcontentloaded")
        choose(page, "Import a file…", {"name": "bog.txt", "mimeType": "text/plain", "buffer": b"The wrong file."})
        expect(page.get_by_role("dialog", name="Import bog.txt")).to_contain_text("Reading…")
        click(page, "Cancel")
        page.evaluate(DROP, ["fen.csv", "name,text\nMired,You stick.\n"])
    click(page, "Add 1 rule")
    expect(page.locator(CARD)).to_have_attribute("alt", "Mired")


def test_a_click_before_the_scripts_arrive_is_kept_and_the_cards_outlast_a_failure_to_load(page, host):
    host.files |= {name: b"" for name in host.files if name.startswith(ENGINE)}
    with holding_back(host, next(name for name in host.files if name.endswith("/main.js"))):
        page.goto(host.url, wait_until="commit")
        click(page, "Paste text…")
    expect(page.get_by_label("Text to import")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    _, panel = show_game(page, "zones")
    with downloading(page) as paths:
        panel.get_by_role("link").first.click()
    assert paths[0].read_bytes().startswith(b"%PDF")
