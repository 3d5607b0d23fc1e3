"""Loading, storage, working offline and new versions."""

import json
import random
import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.importers.importing import png
from web.tests.visiting import (
    ASKS_BEFORE_LEAVING,
    CARD,
    TEXT,
    ask,
    before_each_load,
    built_files,
    choose,
    clear,
    click,
    copy_of_project,
    downloaded,
    start_blank,
    unpacked,
    wait_until_stored,
    write_text,
)

BUDGET = 15_000_000
REFUSE_STORAGE = """for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError"); }});
ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException("Denied", "SecurityError"));"""
# As the first version of the site stored it. Never change this.
STORE_OLD_PROJECT = """{
    const request = indexedDB.open("rulecards", 1);
    request.onupgradeneeded = () => {
        request.result.createObjectStore("projects", {keyPath: "id"})
            .put({id: "a1", name: "fen", title: "Fen", revision: 3, changed: 2, copied: 1});
        request.result.createObjectStore("files", {keyPath: ["project", "path"]})
            .put({project: "a1", path: "rulecards.yaml", data: new TextEncoder().encode("rules: {Mud: You stick.}")});
    };
    request.onsuccess = () => request.result.close();
}"""


def rules_in(copy):
    return (unpacked(copy) / "rulecards.yaml").read_text("utf-8")


def publish_new_version(host):
    """Change the site as a new build would: the page's folder gets another name, and so does the version."""
    old = re.search(rb"app-\w+", host.files["index.html"])[0].decode()
    files = {name.replace(old, "app-new"): data for name, data in host.files.items()}
    for name in ("index.html", "credits.html", "service-worker.js"):
        files[name] = files[name].replace(old.encode(), b"app-new").replace(b'"version": "', b'"version": "new')
    host.files = files


def test_the_plot_of_a_course_follows_its_slider(page, host):
    start_blank(page, host.url)
    click(page, "+ New rule")
    click(page, re.compile("^Disease Gets"))
    expect(page.locator(".plot dd")).to_have_text("3.5 days")
    page.get_by_role("spinbutton", name="Chance").press("Control+a")
    page.keyboard.type("20")
    expect(page.locator(".plot dd")).to_have_text("4.3 days")
    expect(page.locator(".plot svg")).to_contain_text("Recovered")


def test_a_first_visit_is_small_then_works_offline_and_takes_a_new_version(page, host):
    page.goto(host.url)
    expect(page.locator("#host-start")).to_have_text("Have a project already?Open a zip…Open a folder…")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    assert not {name for name, _ in host.sent} & {*host.later_parts()}
    page.locator(".choice").last.click()
    page.wait_for_selector(CARD)
    assert host.gzipped_bytes_before_first_card() <= BUDGET
    assert not {name for name, referrer in host.sent if referrer.endswith("/worker.js")} & {*host.later_parts()}

    page.wait_for_selector("[data-works-offline]")
    assert not [name for name, _ in host.sent if name.endswith(".pdf")]
    host.online = False
    clear(page, host, "cache")
    with page.context.new_page() as first:
        first.goto(host.url)
        assert (
            first.locator(".game img").evaluate_all("(cards) => cards.filter((card) => card.naturalWidth).length") == 24
        )
    assert "data" in ask(page, "download", "players", file="players.html")  # which needs a later part
    write_text(page, "Written offline.")
    wait_until_stored(page)
    page.reload()
    expect(page.locator(TEXT)).to_have_value("Written offline.")

    publish_new_version(host)
    host.online, host.sent = True, []
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => true)")
    expect(page.locator("#host-notice")).to_contain_text("A new version of rulecards is ready.")
    page.locator(TEXT).fill("Typed at the last moment.")
    click(page, "Reload")
    page.wait_for_selector("script[src^=app-new]", state="attached")
    expect(page.locator(TEXT)).to_have_value("Typed at the last moment.")
    assert not [name for name, _ in host.sent if name.startswith(("parts", "pyodide"))]
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_project_is_kept_shared_between_tabs_copied_deleted_and_opened_again(page, host):
    before_each_load(page, "navigator.storage.persist = async () => (window.askedToKeep = true)")
    start_blank(page, host.url)
    assert page.evaluate("window.askedToKeep")
    other = page.context.new_page()
    other.goto(host.url)
    other.get_by_role("link", name="Our table").click()
    write_text(other, "From the other tab.")
    expect(page.locator(TEXT)).to_have_value("From the other tab.")
    page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    write_text(page, "Unheard of by the other tab.")
    wait_until_stored(page)  # the tab that stores second is the one that is told
    write_text(other, "At the same time.")
    expect(other.locator("#host-notice")).to_contain_text("Another tab changed this project")
    other.close()

    expect(page.locator("#project")).to_contain_text("no copy")
    copy_of_project(page)
    expect(page.locator("#project")).to_have_text("Project")
    write_text(page, "From this tab.")
    expect(page.locator("#project")).to_contain_text("no copy")
    page.locator("#project").click()
    click(page, "All projects")
    page.wait_for_selector(".start")
    Path("copy.zip").write_bytes(downloaded(page, "Download a copy"))
    expect(page.get_by_role("group", name="Our table")).not_to_contain_text("no copy")
    click(page, "Delete…")
    click(page, "Delete")
    expect(page.get_by_role("link", name="Our table")).to_have_count(0)

    Path("cut.zip").write_bytes(Path("copy.zip").read_bytes()[:-30])
    choose(page, "Open a zip…", "cut.zip")
    expect(page.locator("#toasts")).to_contain_text("is damaged")
    choose(page, "Open a zip…", "copy.zip")
    expect(page.locator(TEXT)).to_have_value("From this tab.")
    expect(page.locator("#project")).to_have_text("Project")


def test_a_project_that_the_first_version_stored_opens_and_outlives_cleared_storage(page, host):
    before_each_load(page, STORE_OLD_PROJECT)
    page.goto(f"{host.url}?project=a1")
    expect(page.locator(TEXT)).to_have_value("You stick.")
    clear(page, host, "storage")
    write_text(page, "You sink.")
    page.locator("#project").click()
    click(page, "All projects")
    page.wait_for_selector(".start")
    assert "You sink." in rules_in(downloaded(page, "Download a copy"))


@pytest.mark.not_in_firefox(reason="WebDriver cannot change the quota of storage")
def test_full_storage_is_announced_and_loses_nothing(page, host):
    origin = "http://" + urlsplit(host.url).netloc
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    start_blank(page, host.url)
    large = png("green") + random.Random(1).randbytes(2_000_000)
    assert "name" in ask(page, "add picture", files={"large.png": b64encode(large).decode()})
    expect(page.locator("#host-notice")).to_contain_text("storage is full")
    write_text(page, "Typed while it was full.")
    expect(page.locator("#save-state")).to_be_hidden()
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    assert "Typed while it was full." in rules_in(downloaded(page, "Download a copy"))

    retry = page.get_by_role("button", name="Try again").element_handle()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    retry.evaluate("(button) => button.click()")  # it is gone already, if a store that was under way has got through
    expect(page.locator("#host-notice")).not_to_contain_text("storage is full")
    page.reload()
    expect(page.locator(TEXT)).to_have_value("Typed while it was full.")
    assert (unpacked(copy_of_project(page)) / "pictures/large.png").read_bytes() == large


def test_refused_storage_and_a_lost_connection_are_announced_and_lose_nothing(page, host):
    before_each_load(page, REFUSE_STORAGE)
    wasm = next(name for name in host.files if name.endswith(".wasm"))
    del host.files[wasm]
    page.goto(host.url)
    expect(page.locator(".not-loaded")).to_contain_text("could not be loaded")
    host.files, host.unknown = built_files(), []
    click(page, "Try again")
    click(page, "Start a blank pack")
    page.locator("dialog .choice", has_text="No matter").click()
    write_text(page, "Only in this tab.")
    expect(page.locator("#host-notice")).to_contain_text("Your changes are only in this tab")
    assert page.evaluate(ASKS_BEFORE_LEAVING)
    assert "Only in this tab." in rules_in(downloaded(page, "Download a copy"))

    assert ask(page, "status")["project"]  # which also fetches the module that `ask` needs
    host.online = False
    assert "could not be downloaded" in json.dumps(ask(page, "download", "players", file="players.html"))
    host.online = True
    assert "data" in ask(page, "download", "players", file="players.html")
