"""Blocks as plain HTML for other programs."""

from cards.compose.blocks import Band, Boxes, Effects, Heading, Paragraph, Span, Tile
from cards.sheet.plain_html import html_of
from tests.sheet.samples import bold, line, row, table


def test_lists_nest_and_typed_markup_stays_text():
    blocks = [
        Heading(line("<When>")),
        Paragraph(line("Salt ", bold("helps")), "•", 1),
        Paragraph(line(Span("a\nlittle", italic=True)), "3.", 2),
        Paragraph(line("So does fire"), "•", 1),
        table(["d2"], row("1")),
    ]
    assert html_of(blocks) == (
        '<h4>&lt;When&gt;</h4><ul><li>Salt <strong>helps</strong><ol start="3"><li><em>a<br>little</em></li></ol></li>'
        "<li>So does fire</li></ul><table><tr><th>d2</th></tr><tr><td>1</td></tr></table>"
    )


def test_effects_an_ending_and_a_clock_are_not_lost():
    clock = Boxes((Tile((), ()),) * 4, is_clock=True)
    blocks = [Effects((Tile(line("-2"), line("to dodge")),)), clock, Band(line("Ends"), line("At dawn."))]
    assert html_of(blocks) == "<p><strong>-2</strong> to dodge</p><p>○○○○</p><p><strong>Ends: </strong>At dawn.</p>"


def test_a_lone_paragraph_has_no_tag_around_it():
    assert html_of([Paragraph(line("Wet."))], str.upper) == "WET."
