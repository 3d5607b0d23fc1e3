"""Copies of projects that are kept only in the browser, and the list of projects."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from web.tests.visiting import (
    ASKS_BEFORE_LEAVING,
    NO_FOLDER_API,
    TEXT,
    before_each_load,
    choose,
    click,
    downloading,
    start_blank,
    unpacked,
    wait_until_stored,
    write_text,
)

RELEASED = Path(__file__).parents[2] / "tests/frozen/release-2/browser-project.zip"
# As release 2 stored a project. Never change this.
STORE_RELEASED = """(files) => new Promise((done) => {
    const request = indexedDB.open("rulecards", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("projects", {keyPath: "id"})
            .put({id: "a1", name: "wfrp4-table", title: "Old", revision: 3, changed: 2, copied: 1});
        const store = request.result.createObjectStore("files", {keyPath: ["project", "path"]});
        for (const [path, bytes] of files) store.put({project: "a1", path, data: new Uint8Array(bytes)});
    };
    request.onsuccess = () => done(request.result.close());
})"""
AS_SAFARI = """Object.defineProperty(navigator, "userAgent", {value: "AppleWebKit/605.1.15 Safari/605.1.15"});
navigator.storage.persist = navigator.storage.persisted = async () => false;"""


@pytest.fixture
def page(page):
    page.add_init_script(NO_FOLDER_API)
    return page


def files_in(zip_file):
    with ZipFile(zip_file) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def test_a_copy_comes_with_the_game_masters_pdf_and_is_offered_to_anyone_else(page, host):
    before_each_load(page, AS_SAFARI)
    start_blank(page, host.url)
    notice = page.locator("#host-notice")
    expect(notice).to_contain_text("after seven days without a visit")
    wait_until_stored(page)
    assert not page.evaluate(ASKS_BEFORE_LEAVING)

    write_text(page, "Worth keeping.")
    click(page, "Deck")
    click(page, "Players")
    with downloading(page) as paths:
        click(page, "Download the deck")
    expect(notice).to_contain_text("changes of which you have no copy")
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    expect(page.get_by_role("dialog").get_by_role("button", name="Download a copy")).to_be_visible()
    page.keyboard.press("Escape")
    assert not page.evaluate(ASKS_BEFORE_LEAVING)

    click(page, "Game master")
    assert [path.name for path in paths] == ["cards-players.pdf"]
    with downloading(page, 2) as paths:
        click(page, "Download the deck")
    expect(page.locator("#toasts")).to_contain_text("A copy of your project came with it")
    expect(page.locator("#project")).to_have_text("Project")
    assert [path.name for path in paths] == ["cards-gm.pdf", "our-table.zip"]
    assert "Worth keeping." in (unpacked(paths[1].read_bytes()) / "rulecards.yaml").read_text()

    click(page, "Rules")
    click(page, "YAML")
    page.get_by_role("textbox", name="YAML").fill("Dazed: [unclosed")
    page.locator("#project").click()
    expect(page.get_by_role("dialog")).to_contain_text("What is marked “Not saved” is in no copy.")
    expect(page.get_by_role("dialog")).not_to_contain_text("all of it")


def test_a_released_project_is_listed_copied_whole_renamed_and_deleted_from_another_tab(page, host):
    released = files_in(RELEASED)
    page.goto(f"{host.url}credits.html")
    page.evaluate(STORE_RELEASED, [(path, list(data)) for path, data in released.items()])
    page.goto(host.url)
    with downloading(page) as paths:
        click(page, "Download a copy")
    assert files_in(paths[0]) == released
    click(page, "Rename…")
    page.keyboard.type("Fen: Part 2")
    page.keyboard.press("Enter")
    with downloading(page) as paths:
        page.get_by_role("group", name="Fen: Part 2").get_by_role("button", name="Download a copy").click()
    assert paths[0].name == "fen-part-2.zip"

    other = page.context.new_page()
    other.goto(host.url)
    choose(page, "Open a zip…", paths[0])
    expect(page.locator("h1")).to_have_text("Fen: Part 2")
    row = other.get_by_role("group", name="Fen: Part 2 (2)")
    expect(row).to_contain_text("From “fen-part-2.zip”")
    click(row, "Delete…")
    expect(other.get_by_role("dialog")).not_to_contain_text("no copy")
    write_text(page, "Typed while the other tab asks.")
    wait_until_stored(page)
    click(other, "Delete")
    expect(other.get_by_role("alert")).to_have_text("Another tab has just changed it.")
    expect(other.get_by_role("dialog")).to_contain_text("changes of which you have no copy")
    click(other, "Delete")
    expect(page.locator("#host-notice")).to_contain_text("deleted in another tab")
    page.locator(TEXT).fill("Typed afterwards.")
    expect(page.locator("[data-storing]")).to_have_count(1)
    expect(page.locator("#save-state")).to_be_hidden()
    expect(row).to_have_count(0)
    click(page, "Keep it after all")
    expect(row).to_contain_text("no copy")
    expect(page.locator("#save-state")).to_have_text("Saved")
