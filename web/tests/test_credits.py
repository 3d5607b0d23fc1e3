"""The page of credits, against what the built site really holds."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pyphen
import pytest
import svglib.svglib
from playwright.sync_api import expect

from cards.load.locate import built_in_packs
from cards.load.pack import load_pack
from tests.command import write
from tests.sheet.reading import texts
from web.credits.credit import NoLicenceError
from web.credits.dictionaries import dictionary_credits, without_unlicensed_dictionaries
from web.credits.packages import npm_credit, python_credit
from web.parts import ROOT
from web.tests.visiting import CARD, NO_FOLDER_API, carried, choose, clear, click, downloaded, downloading

GPL_ONLY = {"cs_CZ", "gl", "kn_IN", "nb_NO", "nn_NO", "pt_PT", "ro_RO", "uk_UA"}
METADATA = "fen-1.dist-info/METADATA"
LICENSED = {
    METADATA: b"Name: fen\nVersion: 1\nLicense-Expression: MIT\n",
    "fen-1.dist-info/licenses/LICENSE": b"Take it.",
}


def dictionaries_in(names):
    return {found[1] for name in names if (found := re.search(r"/hyph_(\w+)\.dic$", name))}


def plain(text):
    return re.sub(r"[^!-~]+", " ", text).strip()


def opened_credits(page):
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Credits").click()
    expect(popup.value.get_by_role("heading", name="Credits and licences")).to_be_visible()
    popup.value.wait_for_load_state()
    return popup.value


def is_standard(path):
    with ZipFile(ROOT / "node_modules/pyodide/python_stdlib.zip") as library:
        return {path, path.removesuffix("c")} & {*library.namelist()}


def test_a_visitor_finds_the_licence_of_all_that_is_carried_and_the_source_of_what_is_copyleft(page, host):
    page.goto(host.url)
    page.wait_for_selector(".start")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    credits = opened_credits(page)
    assert not [name for name, _ in host.sent if name.startswith("source/")]

    whole = plain(credits.locator("main").text_content())
    names = credits.locator("summary b").all_text_contents()
    for files in carried():
        if not any("dist-info/" in path for path in files):  # the standard library, or a piece of another part
            assert {"rulecards", "reportlab", "pypdfium2", "pyodide"} <= {*names}
            assert all(path.startswith(("cards/", "reportlab/", "pypdfium2")) or is_standard(path) for path in files)
            continue
        (metadata,) = (data.decode() for path, data in files.items() if path.endswith("dist-info/METADATA"))
        assert re.search(r"(?m)^Name: (\S+)", metadata)[1] in names
        for path, data in files.items():
            if re.search(r"LICEN[CS]E|COPYING|README_hyph", path):
                assert plain(data.decode("latin-1")) in whole, path
    for folder in built_in_packs().values():
        assert plain(load_pack(folder).pack.tree["credit"]) in whole
    assert "Adobe Systems Incorporated" in whole  # in a comment of the JPEG encoder
    assert "Vinay Sajip" in whole  # in a comment of Python's library, which bytecode drops

    for entry, link, words in [
        ("pyodide", "Mozilla Public License 2.0", "Covered Software"),
        ("pyodide", "Python License 2.0.1", "PYTHON SOFTWARE FOUNDATION"),
        ("cobble", "BSD 2-Clause", "Redistributions in binary form"),
        ("uharfbuzz", "MIT License Modern Variant", "without written agreement"),
        ("svglib", "GNU Lesser General Public License v3.0", "GNU GENERAL PUBLIC LICENSE"),
    ]:
        details = credits.locator("details", has=credits.locator(f"summary b:text-is('{entry}')"))
        details.evaluate("(details) => (details.open = true)")
        details.get_by_role("link", name=link).first.click()
        expect(credits.locator("pre:target")).to_be_in_viewport()
        expect(credits.locator("pre:target")).to_contain_text(words)

    sources = {}
    for name in ("svglib", "pyphen", "python-bidi", "pyodide"):
        with downloading(credits) as paths:
            credits.get_by_role("link", name=f"Download the source of {name}").click()
        sources[name] = ZipFile(BytesIO(paths[0].read_bytes()))
    assert sources["svglib"].read("svglib/svglib.py") == Path(svglib.svglib.__file__).read_bytes()
    assert sources["pyphen"].read("pyphen/__init__.py") == Path(pyphen.__file__).read_bytes()
    assert "bidi/algorithm.py" in sources["python-bidi"].namelist()
    assert {"src/js/pyodide.ts", "src/py/pyodide/__init__.py"} <= {*sources["pyodide"].namelist()}
    dictionaries = dictionaries_in(path for files in carried() for path in files)
    assert dictionaries_in(sources["pyphen"].namelist()) == dictionaries
    assert {"de_DE", "en_GB", "es", "fr", "pl_PL"} <= dictionaries
    assert not dictionaries & GPL_ONLY
    assert credits.locator("section", has_text="Afrikaans").locator("details").count() == len(dictionaries)
    credits.close()

    host.online = False
    clear(page, host, "cache")
    credits = opened_credits(page)
    expect(credits.locator("#source")).to_contain_text("need a connection")
    expect(credits.locator("#bar")).to_have_css("color", "rgb(255, 255, 255)")


def test_a_language_whose_dictionary_is_left_out_prints_without_hyphens(page, host):
    text = "Der alte nejneobhospodařovávatelnějšími und der Donaudampfschifffahrtskapitän " * 4
    decks = {}
    page.add_init_script(NO_FOLDER_API)
    for language in ("de", "cs"):
        write(f"{language}/rulecards.yaml", f"language: {language}\nrules: {{Bog: {text}}}")
        page.goto(host.url)
        choose(page, "Open a folder…", language)
        page.wait_for_selector(CARD)
        click(page, "Deck")
        (decks[language],) = texts(downloaded(page, "Download the deck"))
    assert text.strip() in decks["cs"]
    assert text.strip() not in decks["de"]
    assert text.strip() in re.sub("[\x02\ufffe]|- ", "", decks["de"])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({METADATA: LICENSED[METADATA]}, "comes with no licence text"),
        (LICENSED | {"fen/core.so": b""}, "has compiled code"),
    ],
)
def test_a_new_library_whose_licences_are_not_known_stops_the_build(files, cause):
    with pytest.raises(NoLicenceError, match=cause):
        python_credit("fen", files)


def test_a_new_copyleft_library_gets_its_source_served():
    assert not python_credit("fen", LICENSED).source
    files = LICENSED | {METADATA: LICENSED[METADATA].replace(b"MIT", b"MPL-2.0"), "fen.py": b"depth = 1"}
    assert dict(python_credit("fen", files).source) == files


def test_a_new_pyodide_stops_the_build_until_someone_has_seen_what_is_in_it(here):
    write("package.json", json.dumps({"name": "pyodide", "version": "999.0.0", "license": "MPL-2.0"}))
    with pytest.raises(NoLicenceError, match=r"pyodide 999\.0\.0"):
        npm_credit(here, {}, {})


def test_a_new_dictionary_is_left_out_and_one_that_changes_its_licence_stops_the_build():
    files = {"pyphen/dictionaries/hyph_xx.dic": b"UTF-8\n", "pyphen/dictionaries/hyph_fr.dic": b"UTF-8\n"}
    kept = without_unlicensed_dictionaries(files | {"pyphen/dictionaries/README_hyph_fr.txt": b"License: GNU GPL"})
    assert dictionaries_in(kept) == {"fr"}
    with pytest.raises(NoLicenceError, match=r"hyph_fr\.dic no longer says"):
        dictionary_credits(kept)
