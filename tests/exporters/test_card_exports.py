import json
from dataclasses import replace
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from cards.base.problems import UsageError
from cards.compose.blocks import Look
from cards.deck.pdf import pieces_of
from cards.deck.settings import PrintSettings
from cards.exporters import png, print_shop, tts
from cards.exporters.file_names import file_stems
from cards.style.theme import load_theme
from tests.printed_cards import MM
from tests.sample_cards import deck, entry, says

THEME, SETTINGS = load_theme("default"), PrintSettings()


def test_names_that_differ_only_in_case_or_punctuation_get_files_of_their_own():
    names = ["Fire!", "fire?", "Fire 2", "CON", "../a\\b: c.", "???", "Żar", "ı", "I"]
    assert file_stems(names) == ["fire", "fire-2", "fire-2-2", "con-card", "a-b-c", "card", "żar", "ı", "i-2"]
    assert len(file_stems(["毒" * 300])[0].encode()) <= 80


def test_each_card_becomes_a_png_at_the_resolution_asked_for():
    cards = deck(entry("Fog", copies=3), entry("Rain", says("It rains and rains all day. " * 50)))
    files = png.export(cards, THEME, PrintSettings(backs="duplex"), 254).files
    assert list(files) == ["fog.png", "rain-1-of-2.png", "rain-2-of-2.png", "backs/condition.png"]
    image = Image.open(BytesIO(files["fog.png"]))
    assert (image.size, image.getpixel((0, 0)), image.getpixel((629, 0))) == ((630, 880), *[(139, 29, 36)] * 2)


@pytest.mark.parametrize("dpi", [0, -5, 100_000])
def test_an_absurd_resolution_is_refused(dpi):
    with pytest.raises(UsageError, match="dpi"):
        png.export(deck(entry("Fog")), THEME, SETTINGS, dpi)


def test_a_print_shop_gets_bleed_trim_boxes_and_a_back_for_every_front():
    files = print_shop.export(deck(entry("Fog", copies=2)), THEME, SETTINGS, 300).files
    assert sorted(files) == [
        "backs/001-fog.png",
        "backs/002-fog.png",
        "cards.pdf",
        "fronts/001-fog.png",
        "fronts/002-fog.png",
    ]
    pages = PdfReader(BytesIO(files["cards.pdf"])).pages
    assert ["Fog" in page.extract_text() for page in pages] == [True, False] * 2
    for page in pages:
        assert [side / MM for side in (*page.trimbox, *page.bleedbox)] == pytest.approx(
            [3, 3, 66, 91, 0, 0, 69, 94], abs=0.01
        )
    front = Image.open(BytesIO(files["fronts/001-fog.png"]))
    assert (front.size, front.getpixel((0, 0))) == ((815, 1110), (139, 29, 36))


@pytest.mark.parametrize("settings", [{}, {"size": "poker-us", "orientation": "landscape", "bleed": "2"}])
@pytest.mark.parametrize(("shop", "pixels"), [("mpc", (822, 1122)), ("tgc", (825, 1125))])
def test_a_shop_that_takes_pictures_gets_them_upright_at_its_own_size(shop, pixels, settings):
    files, notes, _ = print_shop.export(deck(entry("Fog")), THEME, PrintSettings(**settings), 300, shop)
    assert sorted(files) == ["backs/001-fog.png", "fronts/001-fog.png"]
    front, back = (Image.open(BytesIO(files[f"{side}/001-fog.png"])) for side in ("fronts", "backs"))
    assert front.size == back.size == pixels
    corners = [(x, y) for x in (0, pixels[0] - 1) for y in (0, pixels[1] - 1)]
    assert (255, 255, 255) not in map(back.getpixel, corners), "the back's colour must fill the bleed"
    assert len(notes) == 1 and "RGB" in notes[0]


@pytest.mark.parametrize("settings", [{}, {"size": "poker-us"}, {"orientation": "landscape"}])
def test_drivethrucards_gets_each_back_before_its_front_with_text_clear_of_the_cut(settings):
    cards = deck(entry("Fog", says("It hides all that is past ten yards. " * 6)), entry("Rain"))
    files, notes, _ = print_shop.export(cards, THEME, PrintSettings(**settings), 300, "dtc")
    assert list(files) == ["cards.pdf"] and "is not PDF/X" in notes[0]
    pages = list(pypdfium2.PdfDocument(files["cards.pdf"]))
    texts = [page.get_textpage() for page in pages]
    names = [[name for name in ("Fog", "Rain") if name in text.get_text_range()] for text in texts]
    assert names == [[], ["Fog"], [], ["Rain"]]
    for page, text in zip(pages, texts, strict=True):
        assert page.get_size() == pytest.approx((2.75 * 72, 3.75 * 72), abs=0.01)
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, 2.75 * 72 - right, 3.75 * 72 - top) > 72 / 4 - 0.2


def test_a_size_that_the_shop_may_not_have_is_pointed_out():
    _, notes, _ = print_shop.export(deck(entry("Fog")), THEME, PrintSettings(size="mini"), 300, "mpc")
    assert "no template of MakePlayingCards for cards of 41x63mm" in notes[1]


@pytest.mark.parametrize(("shop", "dpi"), [("tgc", 600), ("mpc", 150)])
def test_a_resolution_that_the_shop_would_refuse_is_refused(shop, dpi):
    with pytest.raises(UsageError, match="300 dpi"):
        print_shop.export(deck(entry("Fog")), THEME, SETTINGS, dpi, shop)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_tabletop_simulator_is_told_of_landscape_cards_and_gets_them_in_upright_slots(tmp_path, orientation):
    cards, settings = deck(entry("Fog"), entry("Rain")), PrintSettings(orientation=orientation)
    files = tts.export(cards, THEME, settings, tmp_path).files
    (pile,) = json.loads(files["marsh-campaign.json"])["ObjectStates"]
    is_sideways = orientation == "landscape"
    assert [each["SidewaysCard"] for each in (pile, *pile["ContainedObjects"])] == [is_sideways] * 3
    sheet = Image.open(BytesIO(files[pile["CustomDeck"]["1"]["FaceURL"].rpartition("/")[2]]))
    card = Image.open(BytesIO(png.export(cards, THEME, settings, 1024 / 88 * 25.4).files["fog.png"]))
    expected = card.rotate(-90 if is_sideways else 0, expand=True).reduce(16)
    difference = ImageChops.difference(sheet.crop((0, 0, 733, 1024)).reduce(16), expected)
    assert difference.convert("L").getextrema()[1] < 40


def test_tabletop_simulator_finds_each_card_in_its_slot_within_the_limits(tmp_path):
    rules = [entry(f"Rule {n}", copies=1 + (n == 0))._replace(look=Look(color=f"#{8 * n:02x}0000")) for n in range(21)]
    files = tts.export(deck(*rules), THEME, SETTINGS, tmp_path / "my decks").files
    (pile,) = json.loads(files["marsh-campaign.json"])["ObjectStates"]
    assert pile["DeckIDs"] == [100, *range(100, 119), 200, 201]
    sheets = {}
    for key, sheet in pile["CustomDeck"].items():
        folder, _, name = sheet["FaceURL"].rpartition("/")
        assert folder == (tmp_path / "my decks").resolve().as_uri()
        assert sheet["BackURL"].rpartition("/")[2] in files
        sheets[key] = Image.open(BytesIO(files[name]))
        assert max(sheets[key].size) <= 4096
    for card in pile["ContainedObjects"]:
        ((key, sheet),) = card["CustomDeck"].items()
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        width, height = sheets[key].size
        spot = column * width // sheet["NumWidth"] + 16, row * height // sheet["NumHeight"] + 16
        assert sheets[key].getpixel(spot)[0] == pytest.approx(8 * int(card["Nickname"].split()[1]), abs=3)


def test_cards_of_two_sizes_get_a_folder_each_at_a_shop_and_a_pile_each_on_the_table(tmp_path, monkeypatch):
    def in_two_sizes(cards, theme, settings):
        for size in ("poker", "tarot"):
            yield from pieces_of(cards, theme, replace(settings, size=size))

    for exporter in (print_shop, tts):
        monkeypatch.setattr(exporter, "pieces_of", in_two_sizes)
    cards = deck(entry("Fog", copies=2))
    files = print_shop.export(cards, THEME, SETTINGS, 300, "tgc").files
    sizes = {(name.partition("/")[0], Image.open(BytesIO(data)).size) for name, data in files.items()}
    assert {pixels for _, pixels in sizes} == {(825, 1125), (900, 1500)}
    assert len({folder for folder, _ in sizes}) == 2
    piles = json.loads(tts.export(cards, THEME, SETTINGS, tmp_path).files["marsh-campaign.json"])["ObjectStates"]
    assert [(pile["DeckIDs"], list(pile["CustomDeck"])) for pile in piles] == [([100, 100], ["1"]), ([200, 200], ["2"])]
    assert piles[0]["Transform"] != piles[1]["Transform"]


def test_a_single_card_is_saved_as_a_card_and_not_as_a_deck(tmp_path):
    files = tts.export(deck(entry("Fog")), THEME, SETTINGS, tmp_path).files
    assert json.loads(files["marsh-campaign.json"])["ObjectStates"][0]["Name"] == "Card"
