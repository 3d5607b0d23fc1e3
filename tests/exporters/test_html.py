"""The handbook as one page for phones, in a real browser."""

from base64 import b64encode

import pytest
from PIL import Image

from cards.compose.blocks import Cell, Chapter, Paragraph, Picture
from cards.exporters.html import page_of
from cards.style.pictures import load_picture
from cards.style.theme import load_theme
from tests.browser import browser_page, no_errors
from tests.sheet.samples import bold, entry, everything, line, row, table

TYPED = "</script><b>Żółć & {{ 7*7 }}"


@pytest.fixture(scope="module")
def handbook(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    Image.new("RGB", (40, 20), "green").save(folder / "map.png")
    art = Picture(str(folder / "map.png"))
    needs = line("Wade a long way. " * 12, "Then use a ", bold("Splint", link="splint"), ".")
    grid = table(["Height", *(f"Threshold {n}" for n in range(12))], row("1", *[Cell(line("100%"), heat=1)] * 12))
    entries = [entry(TYPED, "W" * 200, art, art), entry("Odds", grid)]
    entries += [entry(f"Break {n}", Paragraph(needs)) for n in range(9)]
    entries += [entry("Splint wood", "Ash."), entry("Splint", "Two sticks.")]
    chapters = (*everything().chapters, Chapter("", entries=tuple(entries), opens_part="More"))
    data = page_of(everything()._replace(chapters=chapters), load_theme("default"))
    assert data.count(b64encode(load_picture(art.path).data)) == 1
    (folder / "players.html").write_bytes(data)
    return (folder / "players.html").as_uri()


@pytest.fixture(scope="module")
def phone():
    with browser_page(320, 640) as page, no_errors(page):
        yield page


@pytest.fixture
def page(phone, handbook):
    phone.goto("about:blank")
    phone.goto(handbook)
    return phone


def found(page, words):
    page.fill("input", words)
    return page.locator("article .name:visible").all_text_contents()


def test_a_player_finds_a_rule_on_a_phone_with_no_network(page, handbook):
    asked = []
    page.on("request", lambda request: request.url.startswith("data:") or asked.append(request.url))
    page.reload()
    assert page.evaluate("[...document.links].filter(link => !document.querySelector(link.hash)).length") == 0
    assert found(page, "COORDINATION minute") == ["Fire"]
    assert found(page, "fortune die") == ["Dazed"]
    assert found(page, "zołc") == [TYPED]
    assert found(page, "dragon") == []
    assert page.is_visible("#nothing")
    found(page, "coordination")
    page.click("article a:visible")
    assert "Eel rot" in page.inner_text("tr:target")
    assert page.locator("tr:target").is_visible()
    assert asked == [handbook]


def test_the_rule_of_the_name_that_was_searched_for_comes_first(page):
    in_order = found(page, "")
    assert found(page, "splint")[:3] == ["Splint", "Splint wood", "Break 0"]
    assert found(page, "") == in_order


def test_back_returns_to_the_search_and_to_the_place_in_it(page):
    results = found(page, "wade")
    link = page.locator("article a:visible").nth(6)
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > 500
    link.click()
    assert (page.input_value("input"), page.inner_text(":target .name")) == ("", "Splint")
    page.go_back()
    page.wait_for_function("place => scrollY === place", arg=place)
    assert page.input_value("input") == "wade"
    assert page.locator("article .name:visible").all_text_contents() == results


def test_no_table_is_cut_off_at_320_pixels(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    cut_off = """[...document.querySelectorAll("td, th")]
        .filter(cell => cell.getBoundingClientRect().right > 320 || cell.scrollWidth > cell.clientWidth + 1)
        .map(cell => cell.textContent)"""
    assert page.evaluate(cut_off) == []
    assert page.locator("td:visible", has_text="100%").count() >= 12
