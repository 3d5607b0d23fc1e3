"""A PDF, imported in the browser."""

import json
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from cards.editor.session import EditorSession
from tests.importers.test_import_pdf import CHILLED, HIDDEN, MIRED, box, column, pdf, picture, text
from web.tests.visiting import CARD, ask, choose, click, copy_of_project, unpacked


def test_a_pdf_gives_the_same_rules_as_at_the_command_line(page, host, here):
    hidden = [text(HIDDEN), box(49, 598, 100, 10, 0), picture(200, frame=(300, 100, 200, 200))]
    data = pdf(column(MIRED) + column(CHILLED, 300, 726) + hidden)
    request = {"files": {"marsh.pdf": b64encode(data).decode()}}
    page.goto(host.url)
    page.wait_for_selector(".start")
    found = ask(page, "inspect", **request)
    assert found == json.loads(EditorSession(here).handle(json.dumps({"op": "inspect", "edition": "gm", **request})))

    Path("marsh.pdf").write_bytes(data)
    choose(page, "Import a file…", "marsh.pdf")
    click(page, "Add 2 rules")
    expect(page.locator(CARD).first).to_have_attribute("alt", "Mired")
    pack = " ".join(file.read_text("utf-8") for file in unpacked(copy_of_project(page)).rglob("*.yaml"))
    assert "pulls" in pack
    assert "abbot" not in pack
