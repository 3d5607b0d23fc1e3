from io import BytesIO
from pathlib import Path

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

from cards.base.problems import Place
from cards.style.fonts.coverage import check_letters, needs_reportlab
from cards.style.fonts.families import find_family
from cards.style.fonts.font_file import font_fault, open_font, subset, whole_font
from cards.style.fonts.installed import font_folders
from cards.style.outlines import moved, path_data
from tests.set_text import THEME, needs_font

HERE = Place("marsh.yaml", 4, 9)
REGULAR = THEME.text_font.regular


def test_letters_have_the_shapes_that_fonttools_reads():
    ours, theirs = open_font(REGULAR), TTFont(REGULAR.path)
    glyphs = theirs.getGlyphSet()
    for letter in "AQgß&Жő":
        traced, expected = AreaPen(), AreaPen(glyphs)
        parse_path(path_data(moved(ours.outline(letter), ours.em, ours.em)), traced)
        glyphs[theirs.getBestCmap()[ord(letter)]].draw(expected)
        assert traced.value == pytest.approx(expected.value, rel=0.001)


def test_letters_that_cannot_print_are_named_at_their_place():
    assert check_letters(dict.fromkeys("łřΩж–\ufe0f\u200f\t", HERE), THEME.families()) == []
    missing, control = check_letters(dict.fromkeys("\U0010ff00\a\U0010ff01", HERE), THEME.families())
    assert str(missing).startswith("marsh.yaml:4:9: error: U+10FF00 is in no font")
    assert "fallback" in missing.message
    assert missing.message.endswith("The same goes for U+10FF01.")
    assert "control character" in control.message


@needs_font("毒")
def test_hebrew_and_hindi_sheets_go_to_reportlab_and_japanese_ones_need_not():
    texts = ["אב", "سم", "कि", "Zażółć – 毒"]
    assert [needs_reportlab(text, THEME.families()) for text in texts] == [True, True, True, False]


def test_a_font_for_a_web_page_has_its_letters_and_kerning_only():
    font = TTFont(BytesIO(subset(REGULAR, "AVe")))
    assert set(font.getBestCmap()) == set(map(ord, "AVe"))
    assert "kern" in {each.FeatureTag for each in font["GPOS"].table.FeatureList.FeatureRecord}


@pytest.mark.skipif(not find_family("Noto Sans CJK KR"), reason="Noto Sans CJK is not installed")
def test_the_korean_font_comes_out_of_its_collection_whole():
    file = find_family("Noto Sans CJK KR").regular
    alone, within = TTFont(BytesIO(whole_font(file, "중독"))), TTFont(file.path, fontNumber=file.number)
    assert alone["name"].getDebugName(1) == "Noto Sans CJK KR"
    assert all(alone.reader[tag] == within.reader[tag] for tag in ("CFF ", "cmap", "GSUB"))


@pytest.mark.parametrize("share", [0, 0.0001, 0.5, 0.99])
def test_a_font_that_was_not_fully_downloaded_is_refused(tmp_path, share):
    whole = Path(REGULAR.path).read_bytes()
    (tmp_path / "cut.ttf").write_bytes(whole[: int(len(whole) * share)])
    assert font_fault(tmp_path / "cut.ttf") == "is not a whole font"


def test_a_font_whose_maker_forbids_embedding_is_refused(tmp_path):
    font = TTFont(BytesIO(subset(REGULAR, "A")))
    font["OS/2"].fsType = 2
    font.save(tmp_path / "locked.ttf")
    assert "forbids embedding" in font_fault(tmp_path / "locked.ttf")


def test_pingfang_is_looked_for_where_macos_15_keeps_it(tmp_path):
    pingfang = tmp_path / "System/Library/AssetsV2/com_apple_MobileAsset_Font7/3419f2.asset/AssetData/PingFang.ttc"
    pingfang.parent.mkdir(parents=True)
    assert any(pingfang.is_relative_to(folder) for folder in font_folders("darwin", tmp_path))
