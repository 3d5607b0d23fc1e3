"""Projects in a folder on disk. These need the File System Access API; the site's private files stand for the disk."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cards.publish.opening import open_pack
from web.tests.visiting import ASKS_BEFORE_LEAVING, TEXT, click, start_blank, wait_until_stored, write_text

DISK = """
window.folderAt = async (path) => {
    let folder = await navigator.storage.getDirectory();
    for (const name of path.split("/")) folder = await folder.getDirectoryHandle(name, {create: true});
    return folder;
};
window.put = async (path, text) => {
    const [, folder, name] = path.match(/(.*)\\/(.*)/);
    const writer = await (await (await folderAt(folder)).getFileHandle(name, {create: true})).createWritable();
    await writer.write(text);
    await writer.close();
};
window.texts = async (path) => {
    const found = {};
    for await (const [name, handle] of await folderAt(path)) {
        if (handle.kind === "file") found[name] = await (await handle.getFile()).text();
    }
    return found;
};
window.showDirectoryPicker = () => folderAt(window.picked ?? "Documents");
// As a browser does, it forgets the permission when the page is closed.
let permission = "prompt";
const picker = showDirectoryPicker;
window.showDirectoryPicker = () => ((permission = "granted"), picker());
FileSystemHandle.prototype.queryPermission = async () => permission;
FileSystemHandle.prototype.requestPermission = async () => (permission = "granted");
"""
SYNC = """async ({base, here, there}) => {
    const app = new URL(".", document.querySelector("link[rel=stylesheet]").href);
    const {syncFolder} = await import(app + "disk-folder.js");
    const name = crypto.randomUUID();
    const encoded = ([path, text]) => [path, new TextEncoder().encode(text)];
    const filesOf = (texts) => new Map(Object.entries(texts).map(encoded));
    const [folder, synced] = [await folderAt(name), new Map()];
    await syncFolder(folder, filesOf(base), synced, true);
    for (const path of Object.keys(base)) if (!(path in there)) await folder.removeEntry(path);
    for (const [path, text] of Object.entries(there)) await put(`${name}/${path}`, text);
    const arrivals = await syncFolder(folder, filesOf(here), synced, true);
    return [await texts(name), arrivals.map(({path}) => path)];
}"""
pytestmark = pytest.mark.not_in_firefox(reason="it cannot keep a project in a folder: it has no showDirectoryPicker")
RULES = "Documents/our-table/rulecards.yaml"


@pytest.fixture
def page(page):
    page.add_init_script(DISK)
    return page


def rules_on_disk(page):
    wait_until_stored(page)
    return page.evaluate("texts('Documents/our-table')")["rulecards.yaml"]


def save_in_text_editor(page, old, new):
    text = page.evaluate("texts('Documents/our-table')")["rulecards.yaml"]
    assert old in text
    page.evaluate("([path, text]) => put(path, text)", [RULES, text.replace(old, new)])


def test_a_project_lives_in_its_folder_through_a_reload_a_text_editor_and_cleared_data(page, host):
    start_blank(page, host.url)
    notice = page.locator("#host-notice")
    page.evaluate("put('Other/rulecards.yaml', 'rules: {}').then(() => (window.picked = 'Other'))")
    click(page, "Keep it in a folder…")
    expect(page.locator("#toasts")).to_contain_text("holds a project already")
    page.evaluate("put('Documents/taxes.yaml', 'mine').then(() => (window.picked = 'Documents'))")
    click(page, "Keep it in a folder…")
    expect(page.locator("#toasts")).to_contain_text("saved in the folder “our-table”")
    write_text(page, "Typed here.")
    Path("rulecards.yaml").write_text(rules_on_disk(page))
    assert "Typed here." in Path("rulecards.yaml").read_text()
    assert len(open_pack(Path.cwd()).pack.rules) == 1
    assert not page.evaluate(ASKS_BEFORE_LEAVING)
    save_in_text_editor(page, "Typed here.", "Typed there.")
    expect(page.locator(TEXT)).to_have_value("Typed there.")

    page.reload()
    expect(notice).to_contain_text("needs your permission again")
    write_text(page, "Typed before the click.")
    expect(page.locator("#project")).to_contain_text("no copy")
    save_in_text_editor(page, "Typed there.", "Typed meanwhile.")
    click(page, "Allow")
    expect(notice).to_contain_text("rulecards-from-browser-1.yaml.txt")
    expect(page.locator(TEXT)).to_have_value("Typed meanwhile.")
    assert "Typed meanwhile." in rules_on_disk(page)
    beside = page.evaluate("texts('Documents/our-table')")
    assert "Typed before the click." in beside["rulecards-from-browser-1.yaml.txt"]
    assert page.evaluate("texts('Documents')") == {"taxes.yaml": "mine"}

    page.goto(f"{host.url}credits.html")
    page.evaluate("new Promise((done) => (indexedDB.deleteDatabase('rulecards').onsuccess = () => done()))")
    page.goto(host.url)
    click(page, "Open a folder…")  # the one above the project's
    expect(page.locator(TEXT)).to_have_value("Typed meanwhile.")
    write_text(page, "Typed in place.")
    assert "Typed in place." in rules_on_disk(page)

    moved = page.evaluate("texts('Documents/our-table')")
    page.evaluate("folderAt('Documents').then((folder) => folder.removeEntry('our-table', {recursive: true}))")
    expect(notice).to_contain_text("“our-table” was moved, emptied or deleted")
    expect(page.locator("#project")).to_contain_text("no copy")
    write_text(page, "Typed without it.")
    for name, text in moved.items():
        page.evaluate("([path, text]) => put(path, text)", [f"Moved/{name}", text])
    page.evaluate("window.picked = 'Moved'")
    click(page, "Use another folder…")
    expect(notice).to_be_empty()
    wait_until_stored(page)
    assert "Typed without it." in page.evaluate("texts('Moved')")["rulecards.yaml"]


def test_only_what_the_folder_has_not_changed_is_written_or_removed(page, host):
    page.goto(f"{host.url}credits.html")
    names = ["a.yaml", "edited here", "edited there", "edited in both", "removed here", "removed there"]
    base = dict.fromkeys([*names, "removed here, edited there", "edited here, removed there"], "old")
    here = base | dict.fromkeys(("edited here", "edited in both", "edited here, removed there", "new"), "mine")
    there = base | dict.fromkeys(("edited there", "edited in both", "removed here, edited there", "new"), "theirs")
    here = {name: text for name, text in here.items() if "removed here" not in name}
    there = {name: text for name, text in there.items() if "removed there" not in name} | {".hidden": "theirs"}
    on_disk, arrived = page.evaluate(SYNC, {"base": base, "here": here, "there": there})
    del there["removed here"]
    assert on_disk == there | {"edited here": "mine", "edited here, removed there": "mine"}
    assert {*arrived} == {"edited there", "edited in both", "removed there", "removed here, edited there", "new"}
