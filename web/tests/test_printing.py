"""What the site prints, against what the command makes of the same project."""

import json
import re
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from cards.editor.session import EditorSession
from cards.load.locate import built_in_packs
from cards.load.pack import load_pack
from cards.style.fonts.families import find_family
from tests.command import done, write
from tests.importers.importing import zipped
from tests.sheet.reading import texts
from web.tests.test_stand_ins import SVG, noise, saved
from web.tests.visiting import (
    CARD,
    NO_FOLDER_API,
    TEXT,
    ask,
    choose,
    click,
    copy_of_project,
    downloaded,
    unpacked,
    write_text,
)

DOCX = """<document xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><body><tbl>{}</tbl></body>
</document>"""
ROWS = [("Name", "Text"), ("Fog", "You see nothing."), ("Gnats", "You itch.")]
ONE_IS_ENOUGH = pytest.mark.not_in_firefox(reason="games differ in Python, not in what they ask of the browser")
GAMES = [pytest.param(game, marks=() if game == "wfrp3" else ONE_IS_ENOUGH) for game in built_in_packs()]


def assert_same(ours, path, tolerance=0):
    """The same bytes or, since those depend on the computer's zlib, the same words and pixels."""
    theirs = Path(path).read_bytes()
    if ours == theirs:
        return
    assert texts(ours) == texts(theirs)
    for pages in zip(pypdfium2.PdfDocument(ours), pypdfium2.PdfDocument(theirs), strict=True):
        difference = ImageChops.difference(*(page.render().to_pil() for page in pages))
        assert max(ImageStat.Stat(difference).mean) <= tolerance


def made(page, file, edition="players"):
    reply = ask(page, "download", edition, file=file)
    assert "error" not in reply
    return b64decode(reply["data"])


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_opened_house_ruled_printed_and_reprinted(page, host, game):
    page.goto(host.url)
    page.locator(".choice", has_text=load_pack(built_in_packs()[game]).pack.title).click()
    page.wait_for_selector(CARD)
    text = page.locator(TEXT).input_value()
    write_text(page, f"{text} Owls hoot.")
    click(page, "Deck")
    deck = downloaded(page, "Download the deck")
    click(page, "Mark as printed")
    expect(page.locator("#toasts")).to_contain_text("Marked as printed")
    sheet = ask(page, "sheets")["sheets"][0]["file"]
    sheet_pdf = made(page, sheet, "gm")
    project = unpacked(copy_of_project(page))
    done("build", project, "--only", "cards", "-o", "deck")
    done("build", project, "--only", "sheets", "--engine", "reportlab", "-o", "sheets")
    assert "Owls hoot." in " ".join(texts(deck))
    assert_same(deck, next(Path("deck").rglob("cards.pdf")))
    assert_same(sheet_pdf, next(Path("sheets").rglob(sheet)))

    click(page, "Rules")
    write_text(page, f"{text} Bats flit.")
    click(page, re.compile(r"^Print \d+ changed card"))
    reprint = downloaded(page, re.compile(r"^Download \d+ card"))
    done("reprint", unpacked(copy_of_project(page)), "-o", "reprint")
    assert "Bats flit." in " ".join(texts(reprint))
    assert_same(reprint, next(Path("reprint").rglob("reprint.pdf")))


def test_a_folder_with_pictures_fonts_and_css_prints_as_at_the_command_line(page, host):
    write("fen/rulecards.yaml", """
        language: de
        print: {theme: themes/own.yaml}
        rules:
          Clear: {art: clear.png, icon: drawn.svg, color: rebeccapurple, text: Donaudampfschifffahrtskapitän.}
          Plain: {art: plain.jpg, text: "שלום, עולם"}
          Phone: {art: phone.jpg, text: Upright and scaled down.}
          Drawn: {kind: condition, art: drawn.svg, text: As lines.}
    """)  # fmt: skip
    write("fen/themes/own.yaml", "extends: grim\ncss: own.css\nfonts: {fallback: hebrew.ttf}\n")
    write("fen/themes/own.css", "h1 { color: rgb(1, 2, 3) }\n")
    Path("fen/themes/hebrew.ttf").write_bytes(Path(find_family("Noto Sans Hebrew").regular.path).read_bytes())
    exif = Image.Exif()
    exif[0x0112] = 6
    Path("fen/clear.png").write_bytes(saved(noise("RGBA"), "PNG"))
    Path("fen/plain.jpg").write_bytes(saved(noise("RGB"), "JPEG"))
    Path("fen/phone.jpg").write_bytes(saved(noise("RGB").resize((2600, 900)), "JPEG", exif=exif))
    Path("fen/drawn.svg").write_bytes(SVG)

    page.add_init_script(NO_FOLDER_API)
    page.goto(host.url)
    choose(page, "Open a folder…", "fen")
    page.locator("#faults").click()
    expect(page.get_by_role("dialog")).to_contain_text("CSS does not apply in the browser")
    expect(page.get_by_role("dialog")).not_to_contain_text("Pango")
    page.keyboard.press("Escape")
    done("build", "fen", "--engine", "reportlab", "--booklet", "--pieces", "tokens", "-o", "native")
    for file in ("cards.pdf", "tokens.pdf", "players.pdf", "booklet.pdf"):
        assert_same(made(page, file), next(Path("native").rglob(file)), tolerance=0.1)
    assert "Upright and scaled down." in made(page, "players.html").decode()

    # Pictures and fonts are added in the page, too.
    before = page.locator(CARD).first.get_attribute("src")
    page.get_by_role("option", name="Clear").click()
    choose(page, "Choose a picture…", "fen/plain.jpg")
    expect(page.locator(CARD).first).not_to_have_attribute("src", before)
    click(page, "Pack")
    choose(page, "Choose a font…", find_family("Spectral").italic.path, page.get_by_role("group", name="Titles"))
    expect(page.locator("#toasts")).to_contain_text("The pack now uses Spectral-Italic.ttf")
    assert b"Spectral-Italic" in made(page, "cards.pdf")
    assert (unpacked(copy_of_project(page)) / "pictures/plain.jpg").read_bytes() == Path("fen/plain.jpg").read_bytes()


def test_files_are_imported_as_at_the_command_line(page, host, here):
    book, xlsx = openpyxl.Workbook(), BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(xlsx)
    cells = "".join(f"<tr><tc><p><r><t>{a}</t></r></p></tc><tc><p><r><t>{b}</t></r></p></tc></tr>" for a, b in ROWS)
    picture = b64encode(saved(noise("RGB"), "PNG")).decode()
    files = {
        "a.xlsx": xlsx.getvalue(),
        "a.docx": zipped({"word/document.xml": DOCX.format(cells)}),
        "a.csv": "Name;Text\nFäule;1d6 – 2\n".encode("cp1252"),
        "a.md": f"# Fog\nYou see **nothing**.\n\n![](data:image/png;base64,{picture})\n".encode(),
        "a.html": b"<h2>Weather</h2><table><tr><th>d4<th>Sky<tr><td>1-3<td>Fog<tr><td>4<td>Sun</table>",
        "a.json": b'[{"name": "Fog", "description": "You see nothing."}]',
    }
    page.goto(host.url)
    page.wait_for_selector(".start")
    for name, data in files.items():
        request = {"files": {name: b64encode(data).decode()}}
        native = json.loads(EditorSession(here).handle(json.dumps({"op": "inspect", "edition": "gm", **request})))
        assert native["names"]
        assert ask(page, "inspect", **request) == native

    damaged = b"# Fog\nYou see nothing.\n\n![](data:image/webp;base64,UklGRg==)\n"
    found = ask(page, "inspect", files={"a.md": b64encode(damaged).decode()})
    assert "is left out" in found["problems"][0]["message"]

    Path("a.xlsx").write_bytes(files["a.xlsx"])
    choose(page, "Import a file…", "a.xlsx")
    click(page, "Add 2 rules")
    expect(page.locator(CARD)).to_have_attribute("alt", "Fog")

    pictures = {kind: saved(noise("RGB"), kind, lossless=True) for kind in ("WEBP", "GIF", "BMP")}
    addresses = {
        kind: f"data:image/{kind.lower()};base64,{b64encode(data).decode()}" for kind, data in pictures.items()
    }
    write("art.html", "".join(f'<h2>{kind}</h2><p>Seen.</p><img src="{url}">' for kind, url in addresses.items()))
    choose(page, "Import…", "art.html")
    click(page, "Add 3 rules")
    expect(page.locator("#toasts")).to_contain_text("Added 3 rules")
    imported = {Image.open(file).convert("RGB").tobytes() for file in unpacked(copy_of_project(page)).rglob("*.png")}
    assert imported == {Image.open(BytesIO(data)).convert("RGB").tobytes() for data in pictures.values()}
