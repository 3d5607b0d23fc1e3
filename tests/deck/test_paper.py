import shutil
import subprocess
import sys
from io import BytesIO

import pytest
from pypdf import PdfReader

from cards.base.problems import UsageError
from cards.compose.blocks import Back, Look
from cards.deck.calibrate import calibration_pdf
from cards.deck.pdf import deck_pdf
from cards.deck.raster import page_images
from cards.deck.settings import PrintSettings, default_paper, paper_mm
from cards.style.theme import load_theme, theme_names
from tests.printed_cards import MM, letters_on, pages_of
from tests.sample_cards import deck, entry, every_block, says

COLORS = ["#800000", "#008000", "#000080", "#806000", "#006080"]


def printed(cards, theme="default", **settings):
    return deck_pdf(cards, load_theme(theme), PrintSettings(**{"paper": "a4", **settings}))


def plain_deck(count):
    return deck(entry("Fog", says("Thick."), copies=count))


def bands(page):
    """The headers, which span their cards."""
    return [rect for rect in page.rects if rect["width"] > 100 and rect["height"] > 20]


@pytest.mark.parametrize(("paper", "margin"), [("a4", ""), ("letter", "5")])
def test_nine_poker_cards_lie_edge_to_edge_in_the_middle_of_the_page(paper, margin):
    result = printed(plain_deck(10), paper=paper, margin=margin)
    assert (result.pages, result.cards) == (2, 10)
    page = pages_of(result.data)[0]
    width, height = paper_mm(paper)
    corners = [side / MM for band in bands(page) for side in (band["x0"], band["top"], band["width"])]
    left, top = (width - 189) / 2, (height - 264) / 2
    assert corners == pytest.approx([n for i in range(9) for n in (left + i % 3 * 63, top + i // 3 * 88, 63)], abs=0.02)
    ticks = [rect for rect in page.rects if min(rect["width"], rect["height"]) < 0.35]
    assert len([tick for tick in ticks if tick["non_stroking_color"] == (0, 0, 0)]) == 16
    assert all(tick["top"] > MM and tick["bottom"] < page.height - MM for tick in ticks)


@pytest.mark.parametrize(
    ("settings", "most", "wide"),
    [
        ({"size": "tarot"}, 4, False),
        ({"size": "a7"}, 4, False),
        ({"orientation": "landscape"}, 9, True),
        ({"bleed": "2"}, 8, True),
        ({"bleed": "3"}, 6, True),
        ({"paper": "letter"}, 8, True),
        ({"paper": "letter", "backs": "duplex", "offset": "1.5,-0.5"}, 8, True),
        ({"gap": "2", "paper": "a3"}, 18, True),
        ({"size": "2.5x3.5in", "paper": "letter"}, 8, True),
        ({"size": "2.5x3.5in", "paper": "letter", "margin": "0.25in"}, 9, False),
        ({"margin": "17"}, 8, True),
    ],
)
def test_the_page_is_turned_to_hold_the_most_cards(settings, most, wide):
    first = pages_of(printed(plain_deck(most + 1), **settings).data)[0]
    assert (len(bands(first)), first.width > first.height) == (most, wide)


def test_a_card_too_large_for_the_paper_is_refused():
    with pytest.raises(UsageError, match="too large for a4"):
        printed(plain_deck(1), size="205x290mm")


def backed_deck():
    """The third card has no back."""
    rules = [
        entry(f"Front{n}", back=Back(f"Back{n}", "", Look(color=color)) if n != 2 else Back("", ""))
        for n, color in enumerate(COLORS)
    ]
    return deck(*rules)


def middle_of(page, word):
    """Where a word is, and whether it is upright."""
    chars = [char for char in page.chars if char["text"].strip()]
    found = chars[letters_on(page).index(word) :][: len(word)]
    x = (min(char["x0"] for char in found) + max(char["x1"] for char in found)) / 2
    return x, (found[0]["top"] + found[0]["bottom"]) / 2, found[0]["matrix"][3] > 0


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_each_back_lands_behind_its_front_the_right_way_up(backs, orientation):
    front, back = pages_of(printed(backed_deck(), backs=backs, orientation=orientation, gap="1").data)
    width, height = PrintSettings(orientation=orientation).card_points()
    # The printer turns the sheet about one edge; is that edge upright as the front is read?
    about_upright_edge = (front.height > front.width) == (backs == "duplex")
    frames = [curve for curve in back.curves if curve["stroke"]]
    assert len(frames) == 4
    for n, frame in zip((0, 1, 3, 4), frames, strict=True):
        band = bands(front)[n]
        x, y = (frame["x0"] + frame["x1"]) / 2, (frame["top"] + frame["bottom"]) / 2
        through = (back.width - x, y) if about_upright_edge else (x, back.height - y)
        assert through == pytest.approx((band["x0"] + width / 2, band["top"] + height / 2), abs=0.05)
        word_x, word_y, upright = middle_of(back, f"Back{n}")
        assert abs(word_x - x) < 1
        assert abs(word_y - y) < height / 2
        assert upright == about_upright_edge


def test_backs_bleed_into_the_margin_but_not_on_to_a_neighbour():
    _, back = page_images(printed(backed_deck(), backs="duplex").data, 50.8)  # two pixels to a millimetre
    assert back.getpixel((2 * 201 - 1, 60)) == (128, 0, 0)
    assert back.getpixel((2 * 137 + 1, 60)) == (128, 0, 0)
    assert back.getpixel((2 * 136 - 1, 60)) == (0, 128, 0)
    assert back.getpixel((2 * 73 - 1, 60)) == (255, 255, 255)


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_an_offset_moves_only_the_backs_right_and_up(backs):
    true, moved = (pages_of(printed(backed_deck(), backs=backs, offset=offset).data) for offset in ("0,0", "1.5,-2"))
    assert middle_of(true[0], "Front1") == middle_of(moved[0], "Front1")
    x, y, upright = middle_of(true[1], "Back1")
    assert middle_of(moved[1], "Back1") == pytest.approx((x + 1.5 * MM, y + 2 * MM, upright), abs=0.01)


@pytest.mark.parametrize(("size", "beside"), [("poker", True), ("mini", True), ("150x80mm", False), ("60x90mm", True)])
def test_a_folded_back_meets_its_front_along_one_edge(size, beside):
    page = pages_of(printed(backed_deck(), backs="fold", size=size).data)[0]
    width, height = PrintSettings(size=size).card_points()
    band, frame = bands(page)[0], next(curve for curve in page.curves if curve["stroke"])
    x, y = (frame["x0"] + frame["x1"]) / 2 - band["x0"], (frame["top"] + frame["bottom"]) / 2 - band["top"]
    assert (x / width, y / height) == pytest.approx((1.5, 0.5) if beside else (0.5, 1.5), abs=0.001)
    assert middle_of(page, "Back0")[2] == beside


def test_a_sheet_of_backless_cards_still_gets_its_second_side():
    assert printed(deck(entry("Fog", back=Back("", ""), copies=10)), backs="duplex").pages == 4


def test_the_rest_of_a_long_rule_can_go_on_its_back():
    result = printed(deck(entry("Fog", says("The fog thickens and the frogs fall silent. " * 30))), overflow="back")
    front, back = pages_of(result.data)
    assert result.cards == 1
    assert "1/2" in letters_on(front)
    assert "2/2" in letters_on(back)
    assert bands(back)[0]["x1"] == pytest.approx(back.width - bands(front)[0]["x0"], abs=0.02)


def test_cut_lines_follow_rounded_corners_and_can_be_left_out():
    lined, bare = (pages_of(printed(plain_deck(2), cuts=cuts, corners="3").data)[0] for cuts in ("lines", "none"))
    outlines = [curve for curve in lined.curves if curve["stroke"]]
    assert [(round(each["width"] / MM), round(each["height"] / MM)) for each in outlines] == [(63, 88)] * 2
    assert not [mark for mark in bare.rects + bare.curves if mark["stroke"] or mark["width"] < 0.35]


@pytest.mark.parametrize("theme", theme_names())
def test_a_deck_is_a_sound_pdf_that_embeds_its_fonts_and_asks_for_actual_size(theme, tmp_path):
    data = printed(every_block(), theme, backs="duplex-short").data
    reader = PdfReader(BytesIO(data))
    assert reader.trailer["/Root"]["/ViewerPreferences"] == {
        "/PrintScaling": "/None",
        "/Duplex": "/DuplexFlipShortEdge",
    }
    assert reader.metadata.creator == "rulecards"
    assert all(
        "/FontFile2" in font.get("/DescendantFonts", [font])[0].get_object()["/FontDescriptor"]
        for font in map(dict_of, reader.pages[0]["/Resources"]["/Font"].values())
    )
    assert b"Helvetica" not in data
    assert b"ASCII85" not in data
    if shutil.which("qpdf"):
        (tmp_path / "cards.pdf").write_bytes(data)
        subprocess.run(["qpdf", "--check", tmp_path / "cards.pdf"], check=True, capture_output=True)


def dict_of(reference):
    return reference.get_object()


def test_the_same_deck_gives_the_same_bytes_in_another_process():
    program = (
        "import sys; from tests.deck.test_paper import *;"
        "sys.stdout.buffer.write(printed(every_block(), 'grim', backs='duplex').data)"
    )
    fresh = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert fresh == printed(every_block(), "grim", backs="duplex").data


def test_the_calibration_scales_read_the_offset_that_cancels_the_drift():
    # A printer that puts backs 2 mm right and 4 mm down is imitated by that offset.
    front, back = pages_of(calibration_pdf(load_theme("grim"), PrintSettings(paper="a4", offset="2,-4")))
    words = [word for word in back.extract_words(x_tolerance=0.1) if word["top"] > 200]
    on_cross_x = [w["text"] for w in words if abs((w["x0"] + w["x1"]) / 2 - back.width / 2) < 1]
    on_cross_y = [w["text"] for w in words if abs((w["top"] + w["bottom"]) / 2 - back.height / 2) < 1]
    assert (on_cross_x, on_cross_y) == (["−2"], ["4"])
    assert any(rect["width"] == pytest.approx(100 * MM, abs=0.01) for rect in front.rects)


@pytest.mark.parametrize(
    ("key", "value", "advice"),
    [
        ("paper", "leter", '"letter"'),
        ("size", "63x88", "63x88mm"),
        ("size", "5x5mm", "out of range"),
        ("backs", "duplx", '"duplex"'),
        ("offset", "1", "1.5,-0.5"),
        ("offset", "nan,1", "1.5,-0.5"),
        ("bleed", "-1", "from 0 to 10"),
        ("gap", "wide", "millimetres"),
        ("margin", "-1", "from 0 to 50"),
        ("margin", "nan", "millimetres"),
        ("backs", "hand", "by-hand"),
    ],
)
def test_a_bad_setting_comes_with_advice(key, value, advice):
    with pytest.raises(UsageError, match=advice):
        PrintSettings(**{key: value})


@pytest.mark.parametrize(
    ("region", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_paper_follows_the_region(monkeypatch, region, paper):
    monkeypatch.setenv("LC_ALL", region)
    assert default_paper() == paper
