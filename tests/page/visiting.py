"""Opening the editor in the browser, and a game master's steps in it."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.editor.editing import Page, text_of
from tests.editor.serving import serving
from tests.sheet.reading import texts

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

RULES = """\
title: Fen
rules:
  Soaked:
    text: You drip.  # and smell
    gm: Hush, the ferryman did it.
  Hush King:
    secret: true
    text: He stirs.
"""
CARD = ".card-pane img"


@contextmanager
def editing(page, rules=RULES, **options):
    with serving(Page(rules, **options).session) as server:
        page.goto(f"{server.url}#token={server.token}")
        yield server
        page.goto("about:blank")


def field(page, label):
    return page.get_by_label(label, exact=True)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page, holds, name="rulecards.yaml"):
    """Wait until the file's text satisfies `holds`, or contains it."""
    for _ in range(600):
        text = text_of(name) if Path(name).exists() else ""
        if holds(text) if callable(holds) else holds in text:
            return text
        page.wait_for_timeout(50)
    raise AssertionError(text)


def downloaded(page, name):
    with page.expect_download() as download:
        click(page, name)
    return download.value.suggested_filename, " ".join(texts(download.value.path().read_bytes()))


def hold_requests(page, op):
    """Keep the page's requests for one operation from the server, until the returned function is called."""
    script = """(op) => {
        const plainFetch = fetch;
        const released = new Promise((resume) => (window.release = resume));
        window.fetch = async (url, options) => {
            if (JSON.parse(options.body).op === op) await released;
            return plainFetch(url, options);
        };
    }"""
    page.evaluate(script, op)
    return lambda: page.evaluate("release()")
