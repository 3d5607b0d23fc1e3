"""Sheets print whole on a printer that leaves a border."""

from itertools import cycle
from pathlib import Path

import pytest

from cards.sheet.pdf import has_pango, sheet_pdf
from cards.style.fonts.families import font_for
from cards.style.theme import load_theme, theme_names
from tests.command import done, run, write
from tests.printed_cards import MM, pages_of
from tests.reach import ink_out_of_reach
from tests.sample_cards import entry, says
from tests.sheet import reading
from tests.sheet.samples import everything, many_rules, sheet

needs_pango = pytest.mark.skipif(not has_pango(), reason="Pango is not installed")
HOUSE_RULES = """
extends: base.yaml
rules:
  Jinxed: {text: "*jinxed* fingers fumble every roll, so you jump at shadows."}
sheets:
  wide: {orientation: landscape, kinds: condition}
  screen: {style: screen, kinds: condition}
"""


@pytest.mark.parametrize(("theme", "paper"), list(zip(theme_names(), cycle(["a4", "letter"]))))
def test_full_pages_of_every_style_lie_where_ink_can_reach(laid_out, theme, paper):
    rules = many_rules(18)
    for style, orientation in [("reference", ""), ("reference", "landscape"), ("screen", ""), ("screen", "portrait")]:
        written = sheet(rules, style=style, orientation=orientation, columns=3, handbook=True)
        assert ink_out_of_reach(laid_out(written, theme, paper).data) == {}, (style, orientation)
    assert ink_out_of_reach(laid_out(sheet(rules, style="booklet"), theme, paper).data) == {}


@needs_pango
@pytest.mark.parametrize(("theme", "paper"), [("grim", "letter"), ("large-print", "297x210mm")])
def test_weasyprint_keeps_to_the_same_border(theme, paper):
    assert ink_out_of_reach(sheet_pdf(everything(), load_theme(theme), paper, "weasyprint").data) == {}


@needs_pango
def test_a_theme_made_for_another_printer_keeps_its_footer_and_its_wider_margins():
    write("own.css", "@page { margin: 3mm 3mm 3mm 40mm }")
    theme = load_theme(str(write("own.yaml", "css: own.css")))
    data = sheet_pdf(sheet(many_rules(3)), theme, "a5").data
    assert ink_out_of_reach(data) == {}
    assert min(word.left for word in reading.words(data)) > 39 * MM
    assert reading.texts(data)[0].endswith("1 / 1")


def test_a_wider_margin_moves_every_sheet_of_a_build():
    write("base.yaml", "rules: {Jinxed: {kind: condition, text: You fumble.}}")
    write("pack.yaml", HOUSE_RULES)
    for flags, margins in [([], (12.7, 6.4)), (["--margin", "20"], (20, 20))]:
        done("build", "pack.yaml", "--booklet", "--engine", "reportlab", *flags)
        found = {file.stem: ink_out_of_reach(file.read_bytes(), margins) for file in Path("output/pack").glob("*.pdf")}
        assert found == {name: {} for name in ("cards", "wide", "screen", "changes", "players", "booklet")}


def test_a_short_sheet_in_large_type_keeps_its_footer_whole(laid_out):
    (page,) = pages_of(laid_out(sheet(many_rules(1))).data)
    assert max(char["bottom"] for char in page.chars) < page.height - 12.7 * MM


def test_a_booklet_bound_on_the_right_has_its_wide_margins_outside(laid_out):
    if not font_for("ש", (), False, False):
        pytest.skip("no Hebrew font is installed")
    rules = [entry(f"שלום {number}", says("שלום עולם ומלואו. " * 40)) for number in range(9)]
    assert ink_out_of_reach(laid_out(sheet(rules, style="booklet", language="he"), "grim").data) == {}


def test_a_margin_that_leaves_no_room_for_text_is_refused():
    write("pack.yaml", "rules: {Dazed: Ouch.}")
    status, said = run("build", "pack.yaml", "--only", "players", "--paper", "110x150mm", "--margin", "50")
    assert status == 2
    assert "Choose a larger --paper, or a smaller --margin." in said
