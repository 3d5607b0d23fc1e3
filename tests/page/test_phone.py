"""A rule, its card and its pictures on a small screen."""

from base64 import b64encode

from PIL import Image

from tests.editor.test_card_pane import picture
from tests.page.visiting import CARD, click, editing, expect, field, saved

GIVE = """(target, [how, name, data]) => {
    const given = new DataTransfer();
    given.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
    const settings = {bubbles: true, cancelable: true, dataTransfer: given, clipboardData: given};
    target.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, settings));
}"""


def test_on_a_phone_a_rule_is_edited_from_its_card_and_takes_any_picture(page):
    rules = "rules:\n  Fog: Grey.\n  Mud:\n    text: You stick fast.\n"
    page.set_viewport_size({"width": 390, "height": 420})
    with editing(page, rules):
        click(page, "All rules")
        page.get_by_role("option", name="Mud").click()
        expect(field(page, "Name")).to_have_value("Mud")
        expect(field(page, "Name")).to_be_in_viewport(ratio=1)
        expect(page.locator("#tabs button").last).to_be_in_viewport(ratio=1)
        click(page, "Card")
        expect(page.locator(CARD)).to_have_attribute("alt", "Mud")
        page.get_by_role("button", name="Look closer").press("Enter")
        expect(page.get_by_role("dialog", name="Mud")).to_be_visible()
        page.keyboard.press("Escape")
        page.locator(CARD).click(position={"x": 40, "y": 25})
        expect(field(page, "Name")).to_be_focused()

        def give(how, key, name, data):
            page.locator(f"[data-key={key}]").evaluate(GIVE, [how, name, b64encode(data).decode()])

        give("drop", "icon", "clear", picture("WEBP", "RGBA", lossless=True))
        saved(page, "icon: pictures/clear.png")
        assert Image.open("pictures/clear.png").getpixel((5, 5))[3] == 0
        give("paste", "text", "wide.gif", picture("GIF", size=(4800, 20)))
        saved(page, "art: pictures/wide.png")
        assert Image.open("pictures/wide.png").size == (2400, 10)
        give("drop", "text", "phone.heic", b"\0\0\0\x18ftypheic")
        expect(page.locator("#toasts")).to_contain_text("save a copy as a JPEG or a PNG")
