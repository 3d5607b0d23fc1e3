"""The editor as a game master meets it: in a real browser, against the files and PDFs that it makes."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.command import done, write
from tests.editor.editing import Page, text_of
from tests.editor.serving import running, serving
from tests.editor.test_hands import RULES as HAND_RULES
from tests.page.visiting import CARD, RULES, click, downloaded, editing, expect, field, hold_requests, saved
from tests.sheet.reading import texts

# Chromium's name for a lost connection depends on how far the request had got when the server stopped.
LOST_CONNECTION = ["net::ERR_CONNECTION_", "net::ERR_SOCKET_NOT_CONNECTED", "net::ERR_EMPTY_RESPONSE"]
stops_the_server = pytest.mark.parametrize("expected_errors", [LOST_CONNECTION], ids=["server stops"])


def test_an_evening_from_an_empty_folder_to_a_reprint(page, here):
    with running(here, "edit") as url:
        page.goto(url)
        expect(page.get_by_role("img", name="The card Exhaustion")).to_be_visible()
        page.get_by_label("What is your new pack called?").fill("Marsh")
        click(page, "Start a blank pack")
        page.get_by_role("button", name=re.compile("^No matter")).click()
        expect(page.locator(CARD)).to_have_attribute("alt", "Dazed")

        click(page, "+ New rule")
        page.get_by_role("button", name=re.compile("^Table")).click()
        expect(page.locator("[name=rule-name]:focus")).to_have_value("New table")
        page.keyboard.type("Bog Mishaps")
        expect(page.locator(CARD)).to_have_attribute("alt", "Bog Mishaps")
        click(page, "Paste rows…")
        field(page, "Rows").fill("2-6\tLost boot\n7\tLeeches\n8-12\tSinkhole")
        click(page, "Use these rows")
        expect(page.locator(".odds")).to_have_text(["41.7%", "16.7%", "41.7%"])

        field(page, "Rolls").first.fill("2-5")
        expect(page.locator(".table-row:nth-child(2) .fault")).to_contain_text("no row for a roll of 6")
        expect(page.locator(".odds")).to_have_text(["27.8%", "16.7%", "41.7%"])
        expect(page.locator(".card-caption")).to_have_text("This is the last good card.")
        expect(page.locator(CARD)).to_be_visible()
        click(page, "Widen 7")
        saved(page, "        2-5: Lost boot\n        6-7: Leeches\n")
        click(page, "Roll it")
        expect(page.locator(".roll-result")).to_contain_text(re.compile("Lost boot|Leeches|Sinkhole"))

        click(page, "Icon: auto")
        field(page, "Find an icon").fill("skull")
        click(page, "skull")
        field(page, "Game master’s note").fill("Roll each hour.")
        saved(page, "    icon: skull\n    gm: Roll each hour.\n")

        click(page, "Deck")
        field(page, "Card size").select_option("tarot")
        saved(page, "print:\n  size: tarot\n")
        name, words = downloaded(page, "Download the deck")
        assert (name, "Sinkhole" in words, "each hour" in words) == ("cards-players.pdf", True, False)
        click(page, "Mark as printed")
        saved(page, "Bog Mishaps", "printed.json")
        page.get_by_role("checkbox", name="Dazed").check()
        assert "Sinkhole" not in downloaded(page, "Download 1 chosen")[1]

        click(page, "Rules")
        page.get_by_role("option", name="Dazed").click()
        expect(field(page, "Name")).to_have_value("Dazed")
        field(page, "Text").fill("You lose two actions. See ")
        page.keyboard.type("[[bog\n")
        saved(page, "two actions. See [[Bog Mishaps]]\n")
        click(page, "+ Effect")
        page.keyboard.insert_text("to all tests.")
        field(page, "Effects: sign").fill("-10")
        saved(page, "    effects:\n      - text: to all tests.\n        sign: -10\n")
        click(page, "Print 1 changed card")
        expect(page.locator(".take-out")).to_contain_text(re.compile(r"Dazed rev \w{4}"))
        expect(page.locator(".reworded")).to_contain_text("You lose two actions.")
        page.locator(".side").get_by_role("button", name="Mark as printed").click()
        expect(page.get_by_role("dialog")).to_contain_text("have not been downloaded")
        page.keyboard.press("Escape")
        words = downloaded(page, "Download 1 card")[1]
        assert "two actions" in words and "Sinkhole" not in words
        page.locator(".side").get_by_role("button", name="Mark as printed").click()
        expect(page.locator(".toolbar h2")).to_have_text("Nothing has changed since the last printing")
        page.goto("about:blank")
    assert "nothing to reprint" in done("reprint")
    assert "no faults" in done("check", "--strict")


def test_the_view_of_changes_plots_a_course_before_and_now(page):
    write("base.txt", "rules: {Fever: {course: {each: day, chance: 50, ends: {Well: {passes: 1}}}}}")
    with editing(page, "extends: base.txt\nrules: {Fever: {course: {chance: 25}}}"):
        page.get_by_role("button", name=re.compile("^Changes")).click()
        expect(page.locator(".reworded")).to_contain_text("It takes 4 days on average, up from 2.")
        expect(page.locator(".reworded svg")).to_have_attribute("aria-label", re.compile("Before: .* Now: "))


def test_a_house_rule_is_made_by_keyboard_alone_on_a_tablet_and_put_back(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    write("base.txt", "rules:\n  Mud: You stick.\n  Fall:\n    values: {harm: 1d6}\n    text: Take {harm}.\n")
    ours = "extends: base.txt\n"
    with editing(page, ours):

        def tab_to(label):
            for _ in range(60):
                page.keyboard.press("Tab")
                if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == label:
                    return
            raise AssertionError(label)

        expect(page.locator(CARD)).to_have_attribute("alt", "Mud")
        tab_to("Find a rule")
        page.keyboard.type("fal\n")
        expect(page.locator(CARD)).to_have_attribute("alt", "Fall")
        tab_to("Values: harm")
        page.keyboard.type("2d6")
        saved(page, f"{ours}rules:\n  Fall:\n    values:\n      harm: 2d6\n")
        expect(page.locator(".moved")).to_contain_text("is 7 on average, up from 3.5.")
        expect(page.locator(CARD)).to_be_in_viewport()
        assert page.evaluate("document.querySelector('main').scrollWidth") == 768
        unlabelled = """[...document.querySelectorAll('input, textarea, select, button')].filter(
            (it) => it.checkVisibility() &&
                !(it.ariaLabel || it.labels.length || it.innerText || it.querySelector('[alt]'))
        ).length"""
        assert page.evaluate(unlabelled) == 0

        page.keyboard.press("Control+z")
        saved(page, lambda text: text == ours)
        expect(field(page, "Values: harm")).to_have_value("1d6")
        page.keyboard.press("Control+Shift+z")
        expect(field(page, "Values: harm")).to_have_value("2d6")
        tab_to("Put back the original")
        page.keyboard.press("Enter")
        saved(page, lambda text: "Fall" not in text)


def test_the_author_of_a_new_edition_is_not_told_of_house_rules(page):
    write("first/old.yaml", "rules: {Soaked: You are wet., Mired: You stick.}")
    with editing(page, "extends: first/old.yaml\nown game: true\nrules: {Soaked: You drip.}"):
        expect(page.get_by_role("option", name="Soaked")).to_contain_text("changed")
        expect(page.get_by_role("button", name="Put back the original")).to_be_visible()
        assert "house rule" not in page.locator("body").inner_text().lower()
        page.get_by_role("option", name="Mired").click()  # on a changed rule, that button takes the advice's place
        expect(page.locator(CARD)).to_have_attribute("alt", "Mired")
        expect(page.get_by_text("What you change here is saved as part of your game.")).to_be_visible()
        assert "house rule" not in page.locator("body").inner_text().lower()


def test_a_form_keeps_what_it_does_not_show_and_markup_stays_text(page):
    name = "<img src=x onerror=alert(1)>"
    rules = f"""\
title: <b>Fen</b>
rules:
  {name}:
    Text: <script>alert(1)</script>
    colour: teal
    inputs: {{yards: 1-30, night: [no, yes]}}
    uses: Climbing
    table: [Fog, <i>Rain</i>, Sun, Hail]
    no such key: {{a: [1, 2]}}
"""
    with editing(page, rules):
        expect(page.locator("h1")).to_have_text("<b>Fen</b>")
        expect(page.get_by_role("option")).to_contain_text(name)
        expect(page.locator("[data-key='no such key'] .fault")).to_contain_text("is not a key")
        expect(page.locator(".odds")).to_have_text(["25%"] * 4)
        field(page, "Text").fill("Plain.")
        field(page, "Result").nth(2).fill("Snow")
        expected = rules.replace("<script>alert(1)</script>", "Plain.").replace("Sun", "Snow")
        saved(page, lambda text: text == expected)
        assert page.locator("body :is(script, img[src=x], i)").count() == 0

        click(page, "YAML")
        field(page, "YAML").fill(f"{name}:\n  text: [unclosed")
        expect(page.get_by_role("alert")).to_contain_text("Not saved. Line 2")
        assert text_of() == expected
        field(page, "YAML").fill(f"{name}:\n  text: Closed.  # at last")
        saved(page, lambda text: text.endswith(":\n    text: Closed.  # at last\n"))


@stops_the_server
def test_a_text_editors_saves_are_taken_in_and_typing_survives_a_stopped_server(page):
    with serving(Page(RULES).session) as server:
        page.goto(f"{server.url}#token={server.token}")
        expect(field(page, "Text")).to_have_value("You drip.")
        write("rulecards.yaml", RULES.replace("drip", "squelch"))
        write("far/down/new.yaml", "rules:\n  Mud: You stick.\n")
        expect(field(page, "Text")).to_have_value("You squelch.")
        expect(page.get_by_role("option", name="Mud")).to_be_visible()
    expect(page.locator("#gone")).to_contain_text("rulecards has stopped")
    field(page, "Text").fill("You are wet through.")
    expect(page.locator("#save-state")).to_have_text("Not saved")
    theirs = write("rulecards.yaml", RULES.replace("drip", "ooze")).read_text()
    page.goto("about:blank")

    with serving(Page().session, urlsplit(server.url).port) as server:
        page.goto(f"{server.url}#token={server.token}")
        expect(page.get_by_role("alert")).to_contain_text("changed meanwhile")
        expect(field(page, "Text")).to_have_value("You are wet through.")
        assert text_of() == theirs
        click(page, "Keep mine")
        saved(page, lambda text: text == RULES.replace("You drip.", "You are wet through."))
        page.goto("about:blank")


def test_typing_while_a_card_is_drawn_survives_closing_the_page(page):
    with editing(page) as server:
        expect(page.locator(CARD)).to_be_visible()
        hold_requests(page, "preview")
        page.get_by_role("option", name="Hush King").click()
        expect(field(page, "Text")).to_have_value("He stirs.")
        field(page, "Text").fill("He wakes.")
        expect(page.locator("#save-state")).to_have_text("Saving…")
        page.goto("about:blank")
        page.goto(f"{server.url}#token={server.token}")
        page.get_by_role("option", name="Hush King").click()
        saved(page, "He wakes.")


def test_a_second_tab_leaves_alone_what_the_first_has_not_saved_yet(page):
    with editing(page) as server, page.context.new_page() as other:
        other.goto(f"{server.url}#token={server.token}")
        expect(other.locator(CARD)).to_be_visible()
        release = hold_requests(page, "save")
        field(page, "Text").fill("You ooze.")
        write("rulecards.yaml", RULES.replace("ferryman", "miller"))
        expect(field(other, "Game master’s note")).to_have_value("Hush, the miller did it.")
        expect(other.locator("#save-state")).to_have_text("Saved")
        assert field(other, "Text").input_value() == "You drip."
        assert "You ooze." in other.evaluate("JSON.stringify(localStorage)")
        release()
        expect(field(other, "Text")).to_have_value("You ooze.")
        assert text_of() == RULES.replace("ferryman", "miller").replace("drip", "ooze")


def test_prose_is_set_out_by_a_button_or_a_paste_and_a_dropped_file_is_shown_before_it_is_added(page):
    paste = """(area) => {
        area.focus();
        area.dispatchEvent(new ClipboardEvent("paste"));
        document.execCommand("insertText", false, "Mired\\nYou lose 1 action. It ends at dawn.");
    }"""
    drop = """() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["Name,Text\\nFog,You see nothing.\\nGnats,You itch."], "swamp.csv"));
        dispatchEvent(new DragEvent("drop", {dataTransfer}));
    }"""
    with editing(page):
        click(page, "Set out as a card")
        saved(page, "- You drip.")
        click(page, "+ New rule")
        page.get_by_role("button", name=re.compile("^Condition")).click()
        expect(page.locator("[name=rule-name]:focus")).to_have_value("New condition")
        field(page, "Text").evaluate(paste)
        expect(page.locator(CARD)).to_have_attribute("alt", "Mired")
        assert "- You lose **1** action." in saved(page, "ends: It ends at dawn.")

        page.evaluate(drop)
        expect(page.locator("dialog .import-rule h3")).to_have_text(["Fog", "Gnats"])
        assert not Path("swamp.yaml").exists()
        click(page, "Add 2 rules")
        expect(page.locator(CARD)).to_have_attribute("alt", "Fog")
        page.get_by_role("option", name="Gnats").drag_to(
            page.get_by_role("option", name="Fog"), target_position={"x": 50, "y": 4}
        )
        saved(page, lambda text: 0 < text.find("Gnats") < text.find("Fog"), "swamp.yaml")


def test_pasted_text_is_mended_by_keyboard_on_a_phone_and_starts_a_project(page):
    page.set_viewport_size({"width": 390, "height": 800})
    text = "# Fog\nYou see nothing.\n\nGnats\n\nYou itch.\n\n# Page 2\nThey bite.\n\n# Advert\nBuy boots.\n"
    names, focused = page.locator(".import-rule h3"), page.locator(":focus")
    with editing(page, None, pack=None):
        click(page, "Paste text…")
        field(page, "Text to import").fill(text)
        click(page, "Show the cards")
        expect(page.get_by_alt_text("Fog")).to_be_visible()
        expect(page.get_by_role("region", name="In the file").first).to_contain_text("You itch.")
        page.get_by_role("button", name="Split…").first.press("Enter")
        expect(field(page, "Its name")).to_have_value("Gnats")
        page.keyboard.press("Enter")
        expect(names).to_have_text(["Fog", "Gnats", "Page 2", "Advert"])
        expect(focused).to_have_text("Gnats")
        names.nth(2).scroll_into_view_if_needed()
        page.get_by_role("group", name="Page 2").get_by_role("button", name="Join").press("Enter")
        expect(names).to_have_text(["Fog", "Gnats", "Advert"])
        page.get_by_role("group", name="Gnats").get_by_label("Secret").press("Space")
        expect(page.locator(".secret")).to_contain_text("players do not get this card")
        expect(focused).to_be_checked()
        page.locator(".import-rule").last.get_by_role("button", name="Leave out").press("Enter")
        expect(focused).to_have_text("Take it back")
        assert page.evaluate("document.querySelector('.import-body').scrollWidth") == 390
        page.keyboard.press("Control+Enter")
        expect(page.locator("#toasts")).to_contain_text("Added 2 rules.")
    added = text_of("pasted-text.yaml")
    assert ("They bite." in added.partition("secret: true")[2], "boots" in added) == (True, False)


def test_two_thousand_rules_are_searched_and_scrolled_with_few_elements(page):
    with editing(page, "rules:\n" + "".join(f"  Mishap {n}: Lose boot number{n}.\n" for n in range(2000))):
        expect(page.locator(CARD)).to_be_visible()
        field(page, "Rules").press("End")
        expect(page.get_by_role("option", name="Mishap 1999")).to_be_in_viewport()
        assert page.get_by_role("option").count() < 60
        field(page, "Find a rule").fill("NUMBER1234")
        expect(page.get_by_role("option")).to_have_text(["Mishap 1234"])


@stops_the_server
def test_serve_with_players_picked_shows_nothing_secret_during_a_fault_or_after_a_restart(page):
    with serving(Page(RULES, writable=False).session) as server:
        page.goto(server.url)
        click(page, "Game master")
        expect(page.get_by_alt_text("Hush King")).to_be_visible()
        click(page, "Sheets")
        expect(page.locator(".pages img")).to_be_visible()
        write("rulecards.yaml", RULES.replace("the ferryman", "the [[Hush ferryman]]"))
        expect(page.locator(".documents p.banner")).to_contain_text("These are the last good pages")
        click(page, "Players")
        assert page.locator("img").count() == 0
        expect(page.locator(".documents p.banner span")).to_have_text("The rules have 1 fault to mend first.")
        click(page, "1 fault")
        assert "hush" not in page.content().lower()
        page.keyboard.press("Escape")
    write("rulecards.yaml", RULES)
    with serving(Page(writable=False).session, urlsplit(server.url).port):
        expect(page.locator(".pages img")).to_be_visible()
        page.reload()
        expect(page.locator(".pages img")).to_be_visible()
        expect(page.locator(".edition")).to_contain_text("Players’ edition")
        name, words = downloaded(page, "Download")
        assert (name, "You drip" in words, "Hush" in words) == ("reference-players.pdf", True, False)
        page.goto("about:blank")


def test_a_printer_with_its_own_margin_and_no_duplex_is_set_up_on_the_page(page):
    with editing(page, "print: {paper: letter}\nrules:\n  Soaked: {kind: condition, copies: 18, text: You drip.}\n"):
        click(page, "Deck")
        field(page, "Margin").fill("narrow")
        expect(page.locator("[data-key=margin] .fault")).to_contain_text("Give millimetres, from 0 to 50.")
        field(page, "Margin").fill("5")
        expect(page.locator("[data-key=margin] .fault")).to_have_count(0)
        field(page, "Backs").select_option(label="Two-sided, turned by hand")
        saved(page, lambda text: "margin: 5" in text and "backs: by-hand" in text)
        with page.expect_download() as download:
            click(page, "Download the deck")
        assert [text.count("drip") for text in texts(download.value.path().read_bytes())] == [9, 9, 0, 0]
        expect(page.locator("#toasts")).to_contain_text(re.compile("Print pages 1-2 of cards.* Then print pages 3-4."))
        expect(page.get_by_text("1 fault")).to_have_count(0)


def test_a_box_is_added_to_a_games_screen_and_the_rest_stays(page):
    screen = "sheets: {screen: {style: screen, chapters: [{title: Wet, rules: [Soaked]}]}}"
    write("game/rules.yaml", f"rules: {{Soaked: You drip., Mud: You sink.}}\n{screen}")
    write("fen/rulecards.yaml", "extends: ../game\n")
    with editing(page, None, pack="fen"):
        page.get_by_text("Sheets", exact=True).click()
        page.get_by_text("What is on this sheet, and how").click()
        page.get_by_role("group", name="Chapters").get_by_role("button", name="+ Add a rule").last.click()
        page.get_by_role("group", name="Chapters").get_by_role("combobox", name="Rules").last.fill("Mud")
        written = saved(page, "Mud", "fen/rulecards.yaml")
        assert "Soaked" not in written and "replace" not in written
        _, words = downloaded(page, "Download")
        assert "You drip." in words and "You sink." in words
        expect(page.get_by_role("group", name="Sheets").get_by_role("button")).to_have_text(["Screen", "House rules"])


FALL = """\
rules:
  Fall:
    inputs: {yards: {range: 1-12, default: 2, label: <i>yards</i>}, ground: [mud, stone]}
    values: {harm: '(yards)d6 + (2 if ground = "stone" else 0)'}
    text: Take {harm}.
  Soaked: You drip.
"""


def test_the_odds_follow_a_drag_the_keyboard_and_a_house_rule(page):
    page.set_viewport_size({"width": 1280, "height": 720})
    write("base.txt", FALL)
    with editing(page, "extends: base.txt\n"):
        harm, slider = page.locator(".odds-results h3"), page.get_by_role("slider", name="<i>yards</i>")
        expect(harm).to_have_text("Harm 2–12, average 7")
        expect(page.locator(CARD)).to_be_in_viewport(ratio=1)
        box = slider.bounding_box()
        page.mouse.move(box["x"] + 2, box["y"] + 10)
        page.mouse.down()
        expect(harm).to_contain_text("average 3.5")
        release = hold_requests(page, "odds")
        page.mouse.move(box["x"] + box["width"] + 20, box["y"] + 10, steps=4)
        page.mouse.up()
        page.keyboard.press("ArrowLeft")
        release()
        expect(harm).to_contain_text("average 38.5")
        expect(slider).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.type("99")
        page.keyboard.press("Tab")
        expect(page.get_by_role("spinbutton")).to_have_value("12")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(harm).to_contain_text("average 44")
        assert text_of() == "extends: base.txt\n" and page.locator("#odds-pane i").count() == 0

        field(page, "Values: harm").fill("(yards)d6 + {Nowhere.harm}")
        expect(page.locator(".odds-note")).to_contain_text("once this rule’s faults are mended")
        field(page, "Values: harm").fill("(yards)d4")
        expect(harm).to_have_text("Harm 12–48, average 30 (was 44)")
        expect(page.locator(".bars .before").first).to_be_attached()
        page.get_by_role("option", name="Soaked").click()
        expect(page.locator("#odds-pane")).to_be_hidden()
        page.get_by_role("option", name="Fall").click()
        expect(page.get_by_role("spinbutton")).to_have_value("12")


def test_a_course_and_its_plot_are_written_in_the_form(page):
    with editing(page, "rules:\n  Mending: {inputs: {wounds: 1-23}, values: {healed: 1d6}, text: 'Heal {healed}.'}\n"):
        hold_requests(page, "starter")  # so the course is written from nothing, and not over its example
        click(page, "+ Course over time")
        page.keyboard.insert_text("night")
        click(page, "+ Figure that changes")
        field(page, "What changes: name").fill("wounds")
        field(page, "What changes: value").fill("wounds - healed")
        field(page, "Endings: name").fill("<i>Well")
        click(page, "+ When")
        field(page, "When").fill("wounds <= 0")
        click(page, "More…")
        page.get_by_role("button", name=re.compile("^Charts")).click()
        page.keyboard.insert_text("Healing")
        click(page, "+ Plot")
        page.keyboard.insert_text("<i>Well")
        saved(page, lambda text: re.search(r"plot: \[?<i>Well", text))
        expect(page.locator(".plot dd")).to_have_text("3.9 nights")
        expect(page.locator(".plot svg")).to_contain_text("<i>Well")
    assert "no faults" in done("check", "--strict")


def test_on_a_phone_no_odds_are_worked_out_until_the_pane_is_opened(page):
    page.set_viewport_size({"width": 390, "height": 800})
    with editing(page, FALL) as server:
        click(page, "Card")
        expect(page.get_by_role("button", name="Roll it")).to_be_visible()
        expect(page.locator("#odds-pane")).to_be_hidden()
        assert "copy_for_odds" not in vars(server.session.project.snapshot())
        click(page, "Odds")
        expect(page.locator(".odds-results h3")).to_have_text("Harm 2–12, average 7")
        assert page.evaluate("document.querySelector('main').scrollWidth") == 390


def test_a_player_is_dealt_a_hand_and_her_figures_are_typed(page):
    with editing(page, HAND_RULES + "hands:\n  Tom: {rules: [Wade, Hush Kign]}\n"):
        click(page, "1 fault")
        click(page, "The hand “Tom”")
        click(page, "Keep only what is shown here")
        saved(page, "Tom: {rules: [Wade]}")
        field(page, "New player").fill("Mia")
        page.keyboard.press("Enter")
        expect(field(page, "Player’s name")).to_have_value("Mia")
        field(page, "Wade").check()
        field(page, "Filter by").select_option("Player")
        page.get_by_role("checkbox", name="Mira").check()
        expect(field(page, "Mist")).to_be_disabled()

        field(page, "Brawn").fill("40")
        expect(page.locator(".hand-figure .fault")).to_contain_text("It can be 1-9")
        page.keyboard.press("Backspace")
        field(page, "Player’s name").fill("Mira")
        write("rulecards.yaml", saved(page, "Brawn: 4\n").replace("Brawn: 4", "Brawn: 5"))
        expect(field(page, "Brawn")).to_have_value("5")
        expect(page.locator("input:focus")).to_have_value("Mira")
        assert "  Mia:" in text_of()
        name, words = downloaded(page, "Download the PDF")
        assert (name, "11 turns" in words, "It hides" in words) == ("hand-mira.pdf", True, True)
        assert "hush" not in page.locator("#view").inner_html().lower()

        click(page, "Deck")
        click(page, "Game master")
        page.get_by_role("checkbox", name="hushling").check()
        click(page, "Players")
        page.get_by_role("checkbox", name="spell").check()
        assert "hush" not in page.locator("#view").inner_html().lower()
        field(page, "Sort by").select_option("Level")
        expect(page.locator(".cards figure:visible figcaption")).to_have_text(["Mist", "Gust", "Spark"])
        words = downloaded(page, "Download 3 shown")[1]
        assert words.index("It hides") < words.index("It blows") < words.index("It glows")
