import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from cards.style.fonts.families import find_family, house_family
from cards.typeset.primitives import Rectangle, TextRun, Typeface
from tests.set_text import BLACK, line_pdf, needs_font, pdf_of
from tests.viewers import assert_right_in_every_viewer, difference, pictures_of


def copied(data):
    """What each viewer gives when all is selected."""
    texts = [pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range()]
    if shutil.which("pdftotext"):
        texts.append(subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True).stdout.decode())
    return {" ".join(text.replace("\u202b", "").replace("\u202c", "").split()) for text in texts}


def assert_drawn_as_freetype_draws(file, text, case=""):
    """Each letter stands alone, so only its shape is compared."""
    runs = [TextRun(20 + 60 * at, 70, letter, Typeface(file, case), 50, BLACK) for at, letter in enumerate(text)]
    expected = Image.new("L", (1200, 200), "white")
    font = ImageFont.truetype(file.path, 100, index=file.number)
    for run in runs:
        letter = run.text.upper() if case else run.text
        ImageDraw.Draw(expected).text((2 * run.x, 2 * run.y), letter, font=font, anchor="ls")
    for picture in pictures_of(pdf_of(*runs), 144):
        assert difference(expected, picture, blur=4) < 42


@pytest.mark.parametrize(
    ("family", "text", "case"),
    [
        ("Fira Sans Condensed", "Bog&őЖΩ", ""),
        ("Spectral", "AaBbéÉ", "capitals"),
        ("Noto Sans CJK JP", "毒を受けた", ""),  # CFF outlines, in a collection
        ("Noto Sans CJK KR", "중독Aa", "capitals"),
        ("WenQuanYi Micro Hei", "中毒", ""),  # TrueType outlines, in a collection
    ],
)
def test_every_viewer_shows_the_very_letters_of_the_font(family, text, case):
    if not find_family(family):
        pytest.skip(f"{family} is not installed")
    assert_drawn_as_freetype_draws(find_family(family).regular, text, case)


def test_viewers_that_all_hide_the_text_are_caught():
    run = TextRun(10, 50, "Fog", Typeface(house_family().regular), 12, BLACK)
    assert_right_in_every_viewer(pdf_of(run))
    with pytest.raises(AssertionError, match="does not show"):
        assert_right_in_every_viewer(pdf_of(Rectangle(0, 30, 60, 30, BLACK), run))


@pytest.mark.parametrize("case", ["", "capitals", "small capitals"])
@pytest.mark.parametrize("title", [False, True])
def test_kerned_text_and_capitals_are_copied_as_typed(title, case):
    text = "AVATAR Toughness, Your (off\\fit) Straße Aa 1d10"
    data = line_pdf(text, case=case, title=title, bold=title)
    assert copied(data) == {text}
    assert pypdf.PdfReader(BytesIO(data)).pages[0].extract_text() == text


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("毒を受けた者", marks=needs_font("毒")),
        pytest.param("אתה מאבד פעולה", marks=needs_font("א")),
        pytest.param("لا سلام من الأفعال", marks=needs_font("س")),
        pytest.param("किसी भी शक्ति के धर्म हैं क्रियाएँ", marks=needs_font("क")),
        pytest.param("Deal 1 🔥 or 👍🏽 now", marks=needs_font("👍🏽")),
    ],
)
def test_other_scripts_are_copied_as_typed_through_their_ligatures(text):
    assert copied(line_pdf(text)) == {text}


@needs_font("🔥")
def test_an_emoji_leaves_ink_between_its_neighbours():
    for picture in pictures_of(line_pdf("🔥"), 72):
        left, top, right, foot = picture.point(lambda level: level < 200).getbbox()
        assert 10 <= left < right - 10 < 26
        assert 28 < top < foot - 12 < 45


def test_only_the_glyphs_in_use_are_embedded():
    assert len(line_pdf("Bleeding")) < Path(house_family().regular.path).stat().st_size / 50
