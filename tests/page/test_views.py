"""Deck, Sheets, For players and Changes do and say what the game master means."""

import json

from tests.command import write
from tests.editor.editing import text_of
from tests.editor.test_views import SHEETS
from tests.page.visiting import RULES, click, editing, expect, field, hold_requests, saved


def test_the_deck_that_is_marked_is_the_one_on_show_and_changes_follows_it(page):
    rules = RULES + "  Mud: You sink.\n"
    with editing(page, rules):
        click(page, "Deck")
        for edition in ("Players", "Game master"):
            click(page, edition)
            expect(page.get_by_text("Mark as printed")).to_have_count(0)
            with page.expect_download():
                click(page, "Download the deck")
        click(page, "For players")
        expect(page.get_by_text("Mark as printed")).to_be_visible()
        click(page, "Deck")
        click(page, "Players")
        click(page, "Mark as printed")
        assert json.loads(saved(page, "Mud", "printed.json"))["edition"] == "players"

        write("rulecards.yaml", rules.replace("You sink.", "{secret: true, text: You sink.}"))
        click(page, "Changes")
        expect(page.locator(".toolbar h2")).to_have_text("1 card to take out, and none to print")

        release = hold_requests(page, "status")  # as in a tab that the browser has put to sleep
        write("rulecards.yaml", rules.replace("You sink.", "You wade."))
        click(page, "Mark as printed")
        expect(page.locator("#toasts")).to_contain_text("Nothing was marked")
        release()
        expect(page.locator(".toolbar h2")).to_contain_text("1 new or changed card")
        click(page, "Mark as printed")
        page.get_by_role("button", name="Mark them").click()
        saved(page, "You wade", "printed.json")


def test_each_click_downloads_its_own_sheet_and_an_emptied_sheet_keeps_its_form(page):
    with editing(page, RULES + SHEETS):
        click(page, "Sheets")
        sheets = page.get_by_role("group", name="Sheets").get_by_role("button")
        expect(sheets).to_have_text(["Wet", "Hush screen", "Wet", "Bare"])
        release = hold_requests(page, "download")
        names = []
        page.on("download", lambda download: names.append(download.suggested_filename))
        for at in (0, 2):
            sheets.nth(at).click()
            click(page, "Download")
        with page.expect_download(lambda _: len(names) == 2):
            release()
        assert sorted(names) == ["all-gm.pdf", "cheat-players.pdf"]

        page.get_by_text("What is on this sheet, and how").click()
        page.get_by_role("combobox", name="Rules").first.select_text()
        page.keyboard.type("Hush King")
        page.keyboard.press("Tab")
        expect(page.get_by_text("Nothing is on this sheet for players.")).to_be_visible()
        expect(page.locator(".toolbar h2")).to_have_text("Wet Players’ cheat sheet")
        expect(field(page, "Title")).to_have_value("Wet")
        click(page, "Delete this sheet")
        expect(sheets).to_have_text(["Wet", "Hush screen", "Bare"])

        write("rulecards.yaml", text_of().replace("all: {", "all: {omit: [txet], "))
        page.reload()
        expect(page.locator(".sheet-pages .banner.error")).to_be_visible()
        sheets.nth(2).click()
        page.get_by_text("What is on this sheet, and how").click()
        expect(page.get_by_role("combobox", name="Rules").first).to_have_value("Hush King")


def test_players_who_look_on_keep_no_card_while_a_fault_may_hide_that_it_is_secret(page):
    with editing(page, writable=False):
        click(page, "Players")
        expect(page.get_by_alt_text("Soaked")).to_be_visible()
        write("rulecards.yaml", RULES.replace("  Soaked:", "  Soaked:\n    secret: true\n    copies: many"))
        expect(page.locator(".documents .banner")).to_have_text("The rules have 1 fault to mend first.")
        click(page, "None")
        assert "Soaked" not in page.content()


def test_the_players_edition_in_the_editor_keeps_no_page_during_a_fault_which_is_in_the_forms_words(page):
    with editing(page):
        click(page, "Deck")
        expect(page.get_by_alt_text("Soaked")).to_be_visible()
        write("rulecards.yaml", RULES + "print: {paper: a5, margin: 45}\n")
        expect(page.locator(".documents .banner span")).to_have_text("The rules have 1 fault to mend first.")
        expect(page.locator(".documents img")).to_have_count(0)
        click(page, "1 fault")
        page.get_by_role("dialog").get_by_role("button", name="Print settings").click()
        expect(page.locator(".settings .fault")).to_contain_text("give a smaller margin.")
        write("rulecards.yaml", "rules:\n  Fog: {table: {roll: d2, by: x, rows: {1-2: Mist}}}\n")
        click(page, "1 fault")
        expect(page.get_by_role("dialog")).to_contain_text("either “Roll” (such as d6 under “Roll”) or “Look up by”")
