"""Importing PDFs, which are made here by ReportLab and WeasyPrint."""

import io
import random
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageDraw
from pypdf.generic import DictionaryObject, NameObject
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from weasyprint import HTML

from cards.base.problems import RulesError, UsageError
from cards.importers.choices import ImportChoices
from cards.importers.draft import rows_within
from cards.importers.reading import read_draft
from cards.importers.source import ImportSource
from tests.importers.importing import imported

FONTS = {"#": ("Helvetica-Bold", 14), "=": ("Helvetica-Bold", 22), "*": ("Times-Bold", 10), "/": ("Times-Italic", 12)}
MIRED = ["#Mired", "You sink to the knee in the mud, and you move", "at half of your speed until a friend who stands"]
MIRED_TEXT = (
    "You sink to the knee in the mud, and you move at half of your speed until a friend who stands "
    "on firm ground pulls you out."
)
CHILLED = ["on firm ground pulls you out.", "#Chilled", "Your hands shake, and you cannot tie a knot or", "aim a bow."]


def column(lines, left=50, top=740, tabs=(0, 45, 130)):
    """Each word of the lines with its place and font. A line's first sign picks the font, and bars part cells."""
    words = []
    for line in lines:
        font = FONTS.get(line[:1], ("Times-Roman", 10))
        top -= font[1] + 2 if line[:1] not in ("#", "=") else font[1] + 12
        for tab, cell in zip(tabs, line.lstrip("#=*/").split("|"), strict=False):
            x = left + tab
            for word in cell.split():
                words.append((x, top, word, font))
                x += stringWidth(word + " ", *font)
    return words


def pdf(*pages, **options):
    """A page is a list of words, which are drawn in no order, and of functions that draw more after them."""
    file = io.BytesIO()
    canvas = Canvas(file, (595, 842), **options)
    for page in pages:
        words = [each for each in page if not callable(each)]
        for x, y, word, font in random.Random(1).sample(words, len(words)):
            canvas.setFont(*font)
            canvas.drawString(x, y, word)
        for draw in filter(callable, page):
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def text(words, x=50, y=600, mode=0, grey=0, size=10):
    def draw(canvas):
        canvas.saveState()
        written = canvas.beginText(x, y)
        written.setFont("Times-Roman", size)
        written.setFillGray(grey)
        written.setTextRenderMode(mode)
        written.textOut(words)
        canvas.drawText(written)
        canvas.restoreState()

    return draw


def box(x, y, width, height, grey):
    def draw(canvas):
        canvas.saveState()
        canvas.setFillGray(grey)
        canvas.rect(x, y, width, height, stroke=0, fill=1)
        canvas.restoreState()

    return draw


def picture(color, striped=False, frame=(0, 0, 595, 842)):
    image = Image.new("L", (300, 8), color)
    for x in range(0, 300 * striped, 2):
        ImageDraw.Draw(image).line((x, 0, x, 8), 0)
    return lambda canvas: canvas.drawImage(ImageReader(image), *frame)


class Read:
    """What the reader makes of a PDF, before it is set out as cards."""

    def __init__(self, data, pages=""):
        self.source = ImportSource(Path("book.pdf"), data, ImportChoices(pages=pages))
        self.draft = read_draft(self.source)
        self.rules = {rule.name: rule for rule in self.draft.rules}
        self.texts = {name: rule.text for name, rule in self.rules.items()}
        self.said = "\n".join(map(str, self.source.report.problems()))

    def rows(self, name):
        return {row.rolls.written(): f"{row.name} {row.text}".strip() for row in rows_within(self.rules[name].table)}


def saved(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def refusal(data, pages="", error=RulesError):
    with pytest.raises(error) as caught:
        Read(data, pages)
    return str(caught.value)


def test_two_columns_under_a_title_are_read_in_order_however_they_were_drawn():
    book = Read(pdf(column(["=Perils of the Marsh"], 200, 800) + column(MIRED) + column(CHILLED, 300, 726)))
    assert book.texts == {"Mired": MIRED_TEXT, "Chilled": "Your hands shake, and you cannot tie a knot or aim a bow."}
    assert (book.draft.title, book.said) == ("Perils of the Marsh", "")
    assert str(book.rules["Chilled"].place) == "book.pdf[page 1]:6:1"
    assert book.source.extracted[book.rules["Chilled"].place] == "Chilled"


def test_a_paragraph_goes_on_over_the_page_past_its_running_heads():
    def margins(number):
        return column(["The Marsh Book"], top=790) + column([str(number)], 540, 50)

    data = pdf(column(MIRED) + margins(11), column(CHILLED) + margins(12), column(["#Lost", "Wander."]) + margins(13))
    assert Read(data).texts["Mired"] == MIRED_TEXT
    assert Read(data, "3").texts == {"Lost": "Wander."}
    assert "The Marsh Book" in Read(data, "3").source.report.omitted


@pytest.mark.parametrize(("pages", "names"), [("2", "B"), ("1-2, 4", "ABD"), ("3-", "CD"), ("4,1", "AD")])
def test_only_the_chosen_pages_are_imported(tmp_path, pages, names):
    data = pdf(*(column([f"#Woe {name}", "It hurts."], top=600) for name in "ABCD"))
    assert list(imported(tmp_path, "book.pdf", data, pages=pages).rules) == [f"Woe {name}" for name in names]


@pytest.mark.parametrize("pages", ["3", "1-3", "3-", "0", "2-1", "one", "1,,2"])
def test_a_wrong_range_is_told_the_count_of_pages(pages):
    assert "book.pdf has 2 pages" in refusal(pdf(column(MIRED), column(CHILLED)), pages, UsageError)


def test_a_note_says_where_the_page_with_the_printed_number_is():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(column(MIRED), column(CHILLED))))
    writer.set_page_label(0, 0, "/r")
    writer.set_page_label(1, 1, "/D", start=1)
    assert 'its page 1 is labelled "i". For the page labelled "1", ask for page 2.' in Read(saved(writer), "1").said


def test_a_table_with_wrapped_cells_goes_on_in_the_next_column():
    left = [*MIRED, CHILLED[0], "#Weather", "*d6|Result", "1-2|Fog lies on the water, and nobody", "|sees past"]
    right = ["*d6|Result", "|ten yards.", "3-5|Rain puts out every fire that has", "|no roof.", "6|Sun."]
    assert Read(pdf(column(left) + column(right, 300))).rows("Weather") == {
        "1-2": "Fog lies on the water, and nobody sees past ten yards.",
        "3-5": "Rain puts out every fire that has no roof.",
        "6": "Sun.",
    }


def test_a_roll_that_is_centred_beside_its_lines_gets_them_all():
    rows = [
        "#Finds",
        "*d4|Find",
        "|A boot.",
        "1-2|It is wet.",
        "|It leaks.",
        "3|A coin.",
        "|A map.",
        "4|Torn.",
        "|Old.",
    ]
    assert Read(pdf(column(rows))).rows("Finds") == {
        "1-2": "A boot. It is wet. It leaks.",
        "3": "A coin.",
        "4": "A map. Torn. Old.",
    }


def test_a_table_across_both_columns_stays_whole_though_it_leaves_the_gutter_clear():
    rows = ["#Boats", "*Boat|Cost|Crew|Speed", "Punt|4 gp|1|slow", "Skiff|9 gp|2|fast", "Barge|80 gp|6|slow"]
    table = column(rows, top=800, tabs=(0, 120, 250, 370))
    book = Read(pdf(table + column(MIRED, top=710) + column(CHILLED, 300, 696)))
    assert "| Skiff | 9 gp | 2 | fast |" in book.texts["Boats"]
    assert book.texts["Mired"] == MIRED_TEXT


@pytest.fixture(scope="module")
def typeset():
    """Three justified columns, as a web page prints them."""
    style = """@page {size: 600pt 330pt; margin: 40pt} main {columns: 3; font: 10pt/12pt serif; hyphens: auto}
        p, li {text-align: justify; margin: 0} p + p {text-indent: 1em} h1 {column-span: all} h2 {font-size: 13pt}
        aside {background: #ddd; padding: 5pt; margin: 6pt 0; break-inside: avoid}"""
    page = f"""<h1>The Fen</h1><h2>Fever</h2><p>{LONG}</p><aside><b>GM only</b><p>The ferryman spreads it.</p></aside>
        <p>Make a <b>DC 14</b><sup>1</sup> test with <i>marsh tea</i>.</p>
        <h2>Leeches</h2><ul><li>They drink until they are as fat as a thumb.<li>Salt removes them.</ul>
        <h2>Conditions</h2><p><b>Damp.</b> You cannot get warm.</p><p><b>Lost.</b> You walk in circles.</p>"""
    return Read(HTML(string=f"<html lang=en><style>{style}</style><main>{page}</main>").write_pdf())


LONG = (
    "Travellers who underestimate the extraordinarily treacherous countryside find difficulties everywhere, and "
    "their companions afterwards remember uncontrollable shivering, considerable thirst and terrifying dreams."
)


def test_split_words_and_ligatures_are_joined(typeset):
    assert any(line.endswith("-") for line in typeset.source.extracted.values())
    assert typeset.texts["Fever"].startswith(LONG)


def test_bold_italic_and_raised_figures_are_kept(typeset):
    assert typeset.texts["Fever"].endswith("\n\nMake a **DC 14**¹ test with *marsh tea*.")


def test_a_side_box_for_the_game_master_is_kept_from_players(typeset):
    assert "ferryman" in typeset.rules["Fever"].gm
    assert "ferryman" not in " ".join(typeset.texts.values())


def test_bullets_and_run_in_titles_are_found(typeset):
    assert typeset.texts["Leeches"] == "- They drink until they are as fat as a thumb.\n- Salt removes them."
    assert (typeset.texts["Damp"], typeset.texts["Lost"]) == ("You cannot get warm.", "You walk in circles.")


def test_a_drop_capital_opens_its_word():
    lines = column(["#Dusk", "hen the light fails, the paths of the marsh", "move, and no map helps."], 76)
    assert Read(pdf([*lines, text("W", 48, 690, size=29)])).texts["Dusk"].startswith("When the light fails, the paths")


@pytest.mark.parametrize("faked", [[text("Stop.", mode=2)], [text("Stop."), text("Stop.", 50.3)]])
def test_faked_bold_is_bold(faked):
    assert Read(pdf(column(MIRED) + faked)).texts["Mired"].endswith("**Stop.**")


def test_a_sideways_watermark_is_left_out_and_a_turned_page_is_read():
    def watermark(canvas):
        canvas.rotate(90)
        canvas.drawString(300, -30, "Bought by Ann")

    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf([*column([*MIRED, CHILLED[0]]), watermark])))
    writer.pages[0].rotate(90).transfer_rotation_to_content()
    book = Read(saved(writer))
    assert book.texts == {"Mired": MIRED_TEXT}
    assert 'sideways is left out: "Bought by Ann"' in book.said


HIDDEN = "The abbot is the thief."


def clip(canvas):
    path = canvas.beginPath()
    path.rect(0, 0, 10, 10)
    canvas.clipPath(path, stroke=0)


def black_annotation(canvas):
    canvas.highlightAnnotation("", (40, 590, 240, 615), Color=(0, 0, 0))


@pytest.mark.parametrize(
    "hiding",
    [
        [text(HIDDEN, mode=3)],
        [text(HIDDEN, grey=1)],
        [text(HIDDEN, grey=0.97)],
        [text(HIDDEN, size=1)],
        [text(HIDDEN, x=700)],
        [clip, text(HIDDEN)],
        [lambda canvas: canvas.setFillAlpha(0), text(HIDDEN)],
        [text(HIDDEN), black_annotation],
        [text(HIDDEN), box(49, 598, 100, 10, 0)],
        [box(49, 598, 100, 10, 0), text(HIDDEN)],
        [text(HIDDEN), box(40, 590, 200, 25, 1), text("Nothing stood here before these words.", y=602)],
        [text(HIDDEN), picture(200, frame=(40, 590, 200, 25))],
        [picture(255, frame=(0, 0, 595, 650)), text(HIDDEN, mode=3)],
    ],
)
def test_text_that_does_not_show_is_left_out_with_a_note(hiding):
    book = Read(pdf(column(MIRED) + hiding))
    assert "abbot" not in f"{book.draft} {book.said} {book.source.extracted}"
    assert "thief" not in str(book.draft)
    assert "does not show on the page" in book.said


def test_one_word_that_is_blacked_out_of_a_line_is_left_out():
    book = Read(pdf([*column(MIRED), text(HIDDEN), box(67, 597, 25, 11, 0)]))
    assert "abbot" not in str(book.draft)
    assert "is the thief." in book.texts["Mired"]


def test_text_on_a_layer_that_is_switched_off_is_left_out():
    marks = [lambda canvas: canvas.addLiteral("/OC /Off BDC"), text(HIDDEN), lambda canvas: canvas.addLiteral("EMC")]
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf(column(MIRED) + marks)))
    layer = DictionaryObject.read_from_stream(io.BytesIO(b"<</Usage <</View <</ViewState /OFF>> >> >>"), None)
    writer.pages[0]["/Resources"][NameObject("/Properties")] = DictionaryObject({NameObject("/Off"): layer})
    assert "abbot" not in str(Read(saved(writer)).draft)


def test_a_row_that_is_drawn_in_one_piece_keeps_its_cells():
    rows = [text("Eel pie is hot" + " " * 9 + "and cheap", y=700), text("Eel tea is hot" + " " * 9 + "and dear", y=688)]
    assert "| Eel tea is hot | and dear |" in Read(pdf(column(["#Food"]) + rows)).texts["Food"]


@pytest.mark.parametrize("ground", [box(40, 590, 200, 25, 0), picture(30, frame=(40, 590, 200, 25))])
def test_white_text_on_a_dark_ground_is_read(ground):
    assert Read(pdf([*column(MIRED), ground, text("Keep still.", grey=1)])).texts["Mired"].endswith("Keep still.")


def test_a_page_that_its_running_head_gives_to_the_game_master_is_secret():
    book = Read(pdf(column(MIRED), column(["#Ambush", "Six eels wait."]) + column(["GM only|2"], top=40)))
    assert {name: rule.secret for name, rule in book.rules.items()} == {"Mired": False, "Ambush": True}


def test_the_text_layer_of_a_scan_is_read_with_a_warning():
    book = Read(pdf([picture(255, striped=True), text("Eels bite in the dark.", mode=3)]))
    assert list(book.texts.values()) == ["Eels bite in the dark."]
    assert "warning: This page is a scan" in book.said


def test_a_page_with_no_text_among_others_gets_a_warning():
    assert "book.pdf[page 2]:1:1: warning: This page has no text" in Read(pdf(column(MIRED), [picture(90)])).said


def test_a_scan_a_locked_file_and_a_damaged_one_are_refused_with_the_reason():
    assert "as in a scan" in refusal(pdf([picture(90)]))
    assert "is locked" in refusal(pdf(column(MIRED), encrypt=StandardEncryption("word")))
    assert "is damaged" in refusal(pdf(column(MIRED))[:500])


def test_fonts_are_read_without_their_names_but_refused_without_their_letters():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(HTML(string="<p>Eels <b>bite</b> in the dark.").write_pdf()))
    fonts = [font.get_object() for font in writer.pages[0]["/Resources"]["/Font"].values()]
    for number, font in enumerate(fonts):
        for each in (font, font["/DescendantFonts"][0].get_object()):
            each[NameObject("/BaseFont")] = NameObject(f"/CIDFont+F{number}")  # as Windows prints them
    assert list(Read(saved(writer)).texts.values()) == ["Eels **bite** in the dark."]
    for font in fonts:
        del font["/ToUnicode"]
    assert "do not say which letter" in refusal(saved(writer))


def test_a_title_in_small_capitals_gets_an_even_case():
    assert list(Read(pdf(column(["#bLinDeD", "You cannot see your hand."]))).rules) == ["Blinded"]


def test_a_sentence_goes_on_in_the_next_column_past_a_footnote():
    book = Read(pdf([*column(MIRED), text("1. Or a mule.", y=660, size=7), *column(CHILLED, 300, 726)]))
    assert book.texts["Mired"].startswith(MIRED_TEXT)


def test_a_contents_list_is_left_out():
    book = Read(pdf(column(["=Contents", "Mired|1", "Chilled|2", *MIRED])))
    assert list(book.rules) == ["Mired"]
    assert "contents list is left out" in book.said


def test_a_row_near_the_edge_of_the_paper_is_no_page_number():
    rows = [column([row], top=110 - 22 * at) for at, row in enumerate(["*d3|Bite", "1|Eel", "2|Rat", "3|Fly"])]
    assert Read(pdf(sum(rows, column(["#Bites"], top=146)))).rows("Bites") == {"1": "Eel", "2": "Rat", "3": "Fly"}


def test_a_heading_row_at_the_foot_of_a_column_heads_the_rows_in_the_next():
    left = column([*MIRED, CHILLED[0], "#Bites", "*d4|Bite"])
    assert Read(pdf(left + column(["1-2|Eel", "3|Rat", "4|Fly"], 300))).rules["Bites"].table.roll == "d4"


def test_a_large_bullet_makes_no_title():
    lines = column(["#Gnats", "They bite at dusk and at", "dawn."], 62)
    assert Read(pdf([*lines, text("•", 50, 700, size=14)])).texts == {"Gnats": "- They bite at dusk and at dawn."}


def test_a_secret_box_stays_secret_where_it_goes_on_in_the_next_column():
    left = column([*MIRED, CHILLED[0]]) + column(["*GM only", "The guide leads them astray on purpose."], top=650)
    right = column(["The abbot pays him for each one that is lost,", "and asks no questions."], 300)
    frames = [lambda canvas: canvas.rect(45, 620, 220, 32), lambda canvas: canvas.rect(295, 710, 220, 32)]
    book = Read(pdf(left + right + column(CHILLED[1:], 300, 710) + frames))
    assert book.texts["Mired"] == MIRED_TEXT
    assert "abbot" in book.rules["Mired"].gm


def test_headings_that_stand_close_join_no_columns():
    rows = column(["#Loads", "*Beast|Load Pace"]) + column(["Ox|9|2", "Ass|4|3"], top=702, tabs=(0, 45, 72))
    assert Read(pdf(rows)).texts["Loads"].startswith("| Beast | Load | Pace |\n| --- | --- | --- |\n| Ox | 9 | 2 |")


def test_a_page_number_far_from_the_edge_is_left_out():
    assert Read(pdf(column([*MIRED, CHILLED[0]]) + column(["7"], 290, 150))).texts == {"Mired": MIRED_TEXT}


def test_a_duration_that_fills_its_line_does_not_take_in_the_spell():
    lines = ["#Glow", "Duration: Concentration, up to ten minutes", "You make a globe of green flame that", "hovers."]
    assert "minutes You" not in str(Read(pdf(column(lines))).draft)


def test_italic_titles_are_titles_and_italics_under_a_title_are_not():
    italic = ["/Damp", "You are cold.", "/Lost", "You wander.", "/Mute", "You sign."]
    assert list(Read(pdf(column([*MIRED, CHILLED[0], *italic]))).rules) == ["Mired", "Damp", "Lost", "Mute"]
    subtitled = ["#Damp", "/A woe", "You are cold all day long.", "#Lost", "/A woe", "You wander all day long."]
    assert list(Read(pdf(column(subtitled))).rules) == ["Damp", "Lost"]


def test_a_title_with_spaced_letters_is_no_row_of_the_table_under_it():
    def title(canvas):
        canvas.setFont("Times-Bold", 11)
        canvas.drawString(50, 745, "FEN BITES", charSpace=2.2)

    book = Read(pdf([title, *column(["*d3|Bite", "1|Eel", "2|Rat", "3|Fly"], tabs=(0, 34))]))
    assert book.rows("FEN BITES") == {"1": "Eel", "2": "Rat", "3": "Fly"}


def test_a_first_letter_that_is_set_off_joins_its_word():
    book = Read(pdf(column(["#Woes", "C onditions last a day. Most conditions hurt."])))
    assert book.texts["Woes"].startswith("Conditions last")


CARDS = ["#Damp|Lost", "You are cold.|You wander.", "Dry off.|Find a path.", "Then rest.|Then eat."]


def test_cards_side_by_side_are_read_one_by_one():
    book = Read(pdf(column([*CARDS, "#Mute|Deaf", "You sign.|You shout."], tabs=(0, 170))))
    assert list(book.texts) == ["Damp", "Mute", "Lost", "Deaf"]
    assert " ".join(book.texts["Lost"].split()) == "You wander. Find a path. Then eat."


@pytest.mark.parametrize("lines", [CARDS, ["Jan|Feb|Mar", "10%", "20%", "30%", "40%||5%"]])
def test_what_may_be_cards_or_a_chart_is_not_taken_for_a_table_in_silence(lines):
    assert "may be cards, a chart or a form" in Read(pdf(column(lines, tabs=(0, 170, 340)))).said


def test_a_table_of_unknown_symbols_is_left_out_with_a_warning():
    table = "<table style='border-spacing: 30pt 0'>" + "<tr><td><b>x</b><td><b>o</b>" * 2 + "</table>"
    page = HTML(string=f"<p>Eels bite in the dark, and do not let go until dawn.{table}<p>Salt helps.")
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(page.write_pdf()))
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        if "Bold" in font.get_object()["/BaseFont"]:
            del font.get_object()["/ToUnicode"]
    book = Read(saved(writer))
    assert "|" not in " ".join(book.texts.values())
    assert "which letter or symbol stands here" in book.said
