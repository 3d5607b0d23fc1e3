"""The check of an import finds what a faulty reader loses or leaves, and gives only advice that helps."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from cards.base.problems import RulesError
from cards.importers.choices import ImportChoices
from cards.importers.formats import format_module
from cards.importers.review import review
from cards.importers.source import ImportSource
from tests.importers.importing import imported, zipped

GEAR = [["Name", "Cost", "Text"], ["Rope", "1 gp", "It holds 300 pounds."], ["Lamp", "7", "It burns for 6 hours."]]


def workbook():
    book, file = Workbook(), io.BytesIO()
    for row in GEAR:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def document(*paragraphs):
    body = "".join(f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" for text in paragraphs)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped({"word/document.xml": f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'})


def entry(text):
    return json.dumps({"condition": [{"name": "Fog", "source": "A", "entries": [text]}]})


def said_of(format, content, right="", wrong=""):
    """What the check says where a reader gives `wrong` in place of `right`."""
    source = ImportSource(Path("t"), content if isinstance(content, bytes) else content.encode(), ImportChoices())
    draft = format_module(format).read(source)._replace(format=format)
    rules = [
        rule._replace(
            text=rule.text.replace(right, wrong),
            facts=tuple((label, value) for label, value in rule.facts if right not in (label, value)),
        )
        for rule in draft.rules
    ]
    assert (rules != draft.rules) == bool(right)
    review(draft._replace(rules=rules), source, lambda _: None)
    return [f"{each.place.line}: {each.message}" for each in source.report.problems() if each.severity == "warning"]


CSV = "\n".join(map(",".join, GEAR))
PLANTED = {
    "a figure": ("markdown", "# Fog\nGrey.\n\nTake 2 damage.", "2 ", "", '4: Text such as "2"'),
    "a figure where a line wraps": ("markdown", "# Fog\nYou take\n12 cold damage.", "12 ", "", '3: Text such as "12"'),
    "a word": ("html", "<h1>Fog</h1>\n<p>You can <b>not</b> see.</p>", "**not** ", "", '2: Text such as "not"'),
    "a line": ("markdown", "# Fog\nGrey.\n\nSpeed halved", "Speed halved", "", '4: Text such as "Speed halved"'),
    "a sentence": ("markdown", "# Fog\nGrey. It lifts by noon today. Wet.", "It lifts by noon today.", "", "2: Text"),
    "an icon": ("homebrewery", "# Fog\nReroll a :df_d20: and add one.", "d20 ", "", '2: Text such as ":df_d20:"'),
    "a tag": ("5etools", entry("You take {@damage 2d6} cold."), "2d6 ", "", '1: Text such as "{@damage 2d6}"'),
    "a tag's value": ("5etools", entry("Make a {@dc 15} save."), " 15", "", '1: Text such as "{@dc 15}"'),
    "a raised digit": ("markdown", "# Fog\nA DC 14¹ save.", "¹", "1", '2: The figures 14 and 1 will print as "141"'),
    "a raised tag": ("html", "<h1>Fog</h1>\nA DC 14<sup>1</sup> save.", "¹", "1", "2: The figures 14 and 1"),
    "a cell": ("csv", CSV, "7", "", '3: Text such as "7"'),
    "a workbook's cell": ("xlsx", workbook, "1 gp", "", '2: Text such as "1 gp"'),
    "a page's cell": ("markdown", "# A\nB.\n\n|a|b|c|\n|-|-|-|\n|Elm|tall|red|", "tall", "", '6: Text such as "tall"'),
    "a document's figure": ("docx", lambda: document("FOG", "Take 2 damage."), "2 ", "", '2: Text such as "2"'),
}


@pytest.mark.parametrize("loss", PLANTED)
def test_what_a_reader_loses_is_found_at_its_line(loss):
    format, content, right, wrong, expected = PLANTED[loss]
    content = content() if callable(content) else content
    assert said_of(format, content) == []
    assert [message[: len(expected)] for message in said_of(format, content, right, wrong)] == [expected]


def test_a_lost_column_is_found_in_each_row():
    assert [message[:20] for message in said_of("csv", CSV, "Cost")] == ['2: Text such as "1 g', '3: Text such as "7" ']


@pytest.mark.parametrize(
    "mark", ["*heal*", "^^^", "](fog.md)", "$[hp]", ":df_d6:", "#$prompt", "\\n", "</p>", "&amp;", "{{ name }}"]
)
def test_markup_that_will_print_is_found_at_its_own_line(mark):
    (message,) = said_of("text", f"Fog\n\nIt is grey.\n\nThen {mark} comes.\n\nRain\n\nIt is wet.")
    assert message.startswith('5: Markup such as "')


def test_stars_and_signs_that_are_meant_raise_no_alarm():
    assert said_of("text", "Fog\n\nPay 2*3 or 1d6 * 10 gp* for a rope* & a lamp [sic].\n\nRain\n\nSign ____.") == []


def test_hidden_text_is_never_quoted_even_beside_a_loss():
    page = "<h1>Fog</h1>\n<p>You take 2 damage <span hidden>from the mayor who is a vampire</span> at dusk.</p>"
    assert said_of("html", page) == []
    (message,) = said_of("html", page, "2 ", "")
    assert '"2"' in message


def test_another_format_is_advised_only_where_it_does_better(tmp_path):
    assert "--format homebrewery" in imported(tmp_path, "t.md", "# Fog\nGrey {{red fog}}.").said
    said = imported(tmp_path, "t.csv", "Name,Text\nFog,Grey {{red fog}}.\nRain,Wet.").said
    assert ("will print as typed" in said, "--format" in said) == (True, False)


def test_name_column_is_advised_only_where_there_are_columns(tmp_path):
    assert "--name-column" in imported(tmp_path, "t.csv", "Name,Label,Text\nfire_bolt,Bolt,Hot.").said
    said = imported(tmp_path, "t.md", "# fire_bolt\nHot.").said
    assert ("a program's key" in said, "--name-column" in said) == (True, False)
    with pytest.raises(RulesError, match='--name-column "foo"'):
        imported(tmp_path, "t.json", '[{"foo": "Fog", "bar": 1}, {"foo": "Rain", "bar": 2}]')
    with pytest.raises(RulesError, match=r'a "name" and a "text"\.$'):
        imported(tmp_path, "t.json", '{"width": 3, "height": 4}')


def test_a_format_that_finds_nothing_points_to_the_one_that_would(tmp_path):
    with pytest.raises(RulesError, match="Leave out --format, and it is read as csv"):
        imported(tmp_path, "t.csv", CSV, "roll20")
    with pytest.raises(RulesError, match="Import it with --format html"):
        imported(tmp_path, "t.txt", "<div>\n<h2>Fog</h2>\n<p>It is grey.</p>\n</div>")


def test_words_that_were_split_and_are_whole_again_are_not_lost():
    assert said_of("text", "Fog\n\nIt is so thick that nobody sees, and all must take a long\nr-\nest.") == []
