"""What an export says that it wrote and left out, and the address of Tabletop Simulator's sheets."""

import re
from pathlib import Path

import pytest

from cards.base.problems import UsageError
from cards.exporters.address import folder_address
from tests.command import done, run, write

RULES = """
hands: {Mira: {rules: [Dazed]}}
rules:
  Dazed: {copies: 2, text: You reel., gm: zqxnote}
  Ford: {copies: 0, inputs: {depth: [low]}, table: {by: depth, rows: {low: Wade.}}}
  Zqxking: {secret: true, text: zqxtext}
"""
SECRETS = "1 secret rule and the game master's notes, which --edition gm puts in"
NO_CARD = '1 rule with no card in the deck ("Ford")'
HANDS = '1 hand ("Mira"), which build prints'


@pytest.fixture(autouse=True)
def pack(here):
    return write("p.yaml", RULES)


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("png --dpi 20", ["Wrote 1 rule as 1 card.", f"Left out: {SECRETS}; {NO_CARD}; {HANDS}."]),
        ("png --dpi 20 --edition gm", ["Wrote 2 rules as 2 cards.", f"Left out: {NO_CARD}; {HANDS}."]),
        ("print-shop --dpi 20", ["Wrote 1 rule as 2 cards to order", f"Left out: {SECRETS}; {NO_CARD}; {HANDS}."]),
        ("html", ["Wrote 2 rules for phones.", f"Left out: {SECRETS}."]),
        ("tts", ["Wrote 1 rule as 2 cards on 2 sheets", "only on this computer", "--url", NO_CARD]),
        (
            "foundry --dpi 20",
            [
                "Wrote 2 rules to the journal, in 2 folders, with 2 cards and 0 roll tables.",
                f"Left out: {SECRETS}; {HANDS}.",
                'cannot roll 1 lookup table ("Ford")',
            ],
        ),
    ],
)
def test_an_export_says_what_it_wrote_and_left_out_and_names_no_secret(arguments, lines):
    format, *flags = arguments.split()
    said = done("export", format, "p.yaml", *flags)
    assert [line for line in lines if line not in said] == [] and "zqx" not in said.lower()


def test_a_hosted_object_holds_no_local_path_and_a_changed_sheet_gets_a_new_address(pack, here):
    def sheets():
        said = done("export", "tts", "p.yaml", "--url", "https://example.org/my cards")
        assert "Upload the .jpg files to https://example.org/my%20cards/ " in said and "this computer" not in said
        saved = Path("output/p/tts/p.json").read_text("utf-8")
        assert "file:" not in saved and Path.cwd().name not in saved and "zqx" not in saved.lower()
        names = {path.name for path in Path("output/p/tts").glob("*.jpg")}
        assert set(re.findall(r'URL": "(.*)"', saved)) == {f"https://example.org/my%20cards/{name}" for name in names}
        return names

    before = sheets()
    write(pack, RULES.replace("You reel.", "You fall."))
    assert [name[:6] for name in sheets() - before] == ["fronts"]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTP://example.org:8080/a/b// ", "http://example.org:8080/a/b/"),
        ("https://example.org/my%20cards/100%/a%2Fb", "https://example.org/my%20cards/100%25/a%2Fb/"),
        ('https://bücher.example/ü "x"', "https://xn--bcher-kva.example/%C3%BC%20%22x%22/"),
    ],
)
def test_an_address_is_quoted_once_and_ends_in_one_slash(typed, address):
    assert folder_address(typed) == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "does not start with https") for typed in ("", "example.org/a", "C:\\cards", "file:///cards")),
        *((f"https://{rest}", "is no web address") for rest in ("", "a b/", "a:x/", "[a/", "a..b", "a/b\\c", "a/b\nc")),
        ("https://example.org/share?dl=0", "leads to a page"),
        ("https://example.org/fronts.JPG", "names a file"),
        ("https://me:word@example.org/", "password"),
    ],
)
def test_a_bad_address_gets_its_cause_and_an_example(typed, cause):
    with pytest.raises(UsageError, match=f"(?s){cause}.*https://example.org/cards/"):
        folder_address(typed)


@pytest.mark.parametrize(("format", "url"), [("png", "https://example.org/"), ("tts", "")])
def test_an_address_that_is_empty_or_for_another_format_is_refused_before_anything_is_written(format, url):
    status, said = run("export", format, "p.yaml", "--url", url)
    assert status == 2 and "--url" in said and not Path("output").exists()
