"""Fonts of every make, on cards and on both painters' sheets, by the pixels of each viewer."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import ImageOps, ImageStat

from cards.sheet.pdf import has_pango
from tests.command import done, run, write
from tests.pdf import bar_fonts
from tests.set_text import needs_font
from tests.viewers import assert_right_in_every_viewer, letters_in, pictures_of

needs_mupdf = pytest.mark.skipif(not shutil.which("mutool"), reason="MuPDF is not installed")
needs_pango = pytest.mark.skipif(not has_pango(), reason="Pango is not installed")
DPI = 200
MAKES = {
    "一二三": bar_fonts.true_type,
    "上中下": bar_fonts.in_colour,
    "四五六": bar_fonts.cff,
    "七八九": lambda letters: bar_fonts.cff(letters, "Fine", em=2048),
    "日本語": bar_fonts.cid_keyed,
    "火水木": lambda letters: bar_fonts.collection(bar_fonts.cid_keyed(letters, "First"), bar_fonts.cff("abc")),
    "金土月": lambda letters: bar_fonts.variable(letters, is_true_type=True),
    "山川田": lambda letters: bar_fonts.variable(letters, is_true_type=False),
}
WAYS = [
    ("cards.pdf", ("--only", "cards"), ""),
    ("reference.pdf", ("--only", "sheets", "--engine", "reportlab"), ""),
    pytest.param("reference.pdf", ("--only", "sheets"), "", marks=needs_pango),
    pytest.param("reference.pdf", ("--only", "sheets"), "h1 { color: navy }", marks=needs_pango),
]


def printed(text, fonts, file, options, css):
    for number, font in enumerate(fonts):
        font.save(f"{number}.otf")
    write("own.css", css)
    fallback = ", ".join(f"{number}.otf" for number in range(len(fonts)))
    write("own.yaml", f"fonts: {{fallback: [{fallback}]}}\n" + ("css: own.css" if css else ""))
    write("fen.yaml", f"rules:\n  Dazed: You lose {text} now.")
    done("build", "fen.yaml", "--theme", "own.yaml", *options)
    return Path("output/fen", file).read_bytes()


def ink_in_thirds(data):
    """For each viewer: each letter that is not Latin, with the ink in the left, middle and right of its place."""
    letters = [(letter, box) for letter, box in letters_in(data, DPI) if not letter.isascii()]
    for picture in pictures_of(data, DPI):
        found = []
        for letter, (left, top, right, bottom) in letters:
            third, middle = (right - left) / 3, (top + bottom) / 2
            boxes = [(left + at * third, middle - 1, left + (at + 1) * third, middle + 1) for at in range(3)]
            found.append((letter, [ImageStat.Stat(ImageOps.invert(picture.crop(box))).mean[0] for box in boxes]))
        yield found


def assert_bars_show(data, words):
    for found in ink_in_thirds(data):
        bars = [(letter, [ink > 35 for ink in thirds]) for letter, thirds in found]
        assert bars == [(letter, [at == 0, at == 1, at == 2]) for word in words for at, letter in enumerate(word)]


@needs_mupdf
@pytest.mark.parametrize(("file", "options", "css"), WAYS)
def test_a_font_of_any_make_shows_its_own_letters_and_a_variable_one_its_bold(file, options, css):
    fonts = [bar_fonts.with_blank_letters("一日甲"), *(make(letters) for letters, make in MAKES.items())]
    words = [*MAKES, "金", "山"]
    data = printed(f"{' '.join(MAKES)} **金 山**", fonts, file, options, css)
    assert_bars_show(data, words)
    for found in ink_in_thirds(data):
        for wanted in "金山":
            regular, bold = (sum(thirds) for letter, thirds in found if letter == wanted)
            assert bold > 1.2 * regular


@needs_pango
def test_no_box_follows_a_word_in_a_font_that_has_no_space():
    data = printed(
        "日 日", [bar_fonts.true_type("日本語")], "reference.pdf", ("--only", "sheets"), "h1 { color: navy }"
    )
    first, second = (box for letter, box in letters_in(data, DPI) if letter == "日")
    for picture in pictures_of(data, DPI):
        assert picture.crop((first[2], first[1], second[0], first[3])).getextrema()[0] > 200


def test_bold_comes_from_the_same_collection_as_the_regular_style():
    styles = [bar_fonts.true_type("日本語", weight=weight, width=weight // 4) for weight in (400, 700)]
    other = bar_fonts.true_type("日本語", "Other", weight=700, width=10)
    data = printed("日 **日**", [bar_fonts.collection(styles[0], other, styles[1])], *WAYS[0])
    for (_, regular), (_, bold) in ink_in_thirds(data):
        assert sum(bold) > 1.2 * sum(regular)


@needs_mupdf
@needs_pango
def test_a_font_that_only_the_themes_css_names_shows_too():
    bar_fonts.cid_keyed("ÀÉÖ").save("keyed.otf")
    css = "@font-face { font-family: own; src: url(keyed.otf) } p { font-family: own, rulecards-text }"
    assert_bars_show(printed("ÀÉÖ", [], "reference.pdf", ("--only", "sheets"), css), ["ÀÉÖ"])


@needs_pango
@pytest.mark.parametrize("css", ["", "h1 { color: navy }"])
def test_a_letter_that_the_text_font_leaves_blank_comes_from_the_next_font(css):
    bar_fonts.with_blank_letters("ÀÉÖ").save("sample.ttf")
    bar_fonts.true_type("ÀÉÖ").save("bars.ttf")
    write("own.css", css)
    write("own.yaml", "fonts: {text: sample.ttf, fallback: bars.ttf}\n" + ("css: own.css" if css else ""))
    write("fen.yaml", "rules: {Dazed: You lose ÀÉÖ now.}")
    done("build", "fen.yaml", "--theme", "own.yaml", "--only", "sheets")
    assert_bars_show(Path("output/fen/reference.pdf").read_bytes(), ["ÀÉÖ"])


@needs_pango
def test_a_sign_that_the_themes_css_adds_and_no_font_has_stops_the_build():
    write("own.css", 'p::after { content: "\\10ff00" }')
    write("own.yaml", "css: own.css")
    write("fen.yaml", "rules: {Dazed: You lose your action.}")
    status, said = run("build", "fen.yaml", "--theme", "own.yaml", "--only", "sheets")
    assert status == 1
    assert re.search(r"own\.css.*U\+10FF00 is in no font", said)
    assert not list(Path().rglob("*.pdf"))


@needs_mupdf
@needs_font("語")
def test_japanese_in_the_computers_own_font_shows_and_every_pdf_declares_the_version_that_it_needs():
    write("fen.yaml", "rules: {Dazed: You lose 日本語 your action.}")
    done("build", "fen.yaml", "--booklet", "--pieces", "tents")
    files = {file.stem: file for file in Path("output").rglob("*.pdf")}
    assert files.keys() >= {"cards", "players", "reference", "booklet"}
    for file in files.values():
        # "Duplex", among a PDF's viewer preferences, is from 1.7, and so is the handbook's PDF/UA-1.
        assert file.read_bytes().startswith(b"%PDF-1.7\n"), file
        if shutil.which("qpdf"):
            subprocess.run(["qpdf", "--check", file], capture_output=True, check=True)
    for name in ("cards", "players", "reference"):
        assert_right_in_every_viewer(files[name].read_bytes())
