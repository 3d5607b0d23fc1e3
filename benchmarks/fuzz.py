"""Fuzzes one of our parsers. Any input must give a result or a message of ours, never a crash or a hang.

pip install atheris
python benchmarks/fuzz.py formula|range|markup|yaml|import|words|number-format -max_total_time=60 -timeout=10 [CORPUS]
"""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["cards"]):
    from cards import RulesError, check_pack
    from cards.compose.markdown import blocks_of
    from cards.dice.arithmetic import is_plain_roll, plain_odds
    from cards.dice.odds import Unresolved
    from cards.dice.parser import BadFormula, parse
    from cards.dice.ranges import parse_range
    from cards.importers import import_file
    from cards.importers.formats import FORMATS
    from cards.importers.review.word_counts import cells_of_each
    from cards.importers.tables.number_formats import format_number
    from cards.rules.formatting import unparse

    SCRATCH = TemporaryDirectory()
    FILE = Path(SCRATCH.name, "input.yaml")
    FILE.write_text("rules: {A: B}")
    check_pack(FILE)  # so that what it imports late is instrumented too
    import_file(Path("input.txt"), data=b"1-3 Fog\n4-6 Rain")


def formula(data: bytes) -> None:
    with suppress(BadFormula, Unresolved):
        expr = parse(data.decode("utf-8", "replace")).expr
        unparse(expr)
        if is_plain_roll(expr):
            plain_odds(expr)


def range_(data: bytes) -> None:
    if span := parse_range(data.decode("utf-8", "replace")):
        span.written()


def markup(data: bytes) -> None:
    blocks_of(data.decode("utf-8", "replace"), lambda _: ())


def yaml(data: bytes) -> None:
    FILE.write_bytes(data)
    assert all(problem.place.file for problem in check_pack(FILE).errors)


def import_(data: bytes) -> None:
    """The first byte picks a format to force, or leaves it to be recognised."""
    formats = [None, *FORMATS]
    with suppress(RulesError):
        import_file(Path("input.txt"), formats[sum(data[:1]) % len(formats)], data=data[1:])


def words(data: bytes) -> None:
    """The check for lost text must cut any lines without losing count of them."""
    lines = data.decode("utf-8", "replace").split("\n")
    assert len(cells_of_each(lines)) == len(lines)


def number_format(data: bytes) -> None:
    for number in (0, 0.125, -1234.5, 45000.75, 1e30):
        format_number(number, data.decode("utf-8", "replace")[:255], datetime(1899, 12, 30))


if __name__ == "__main__":
    targets = {
        "formula": formula,
        "range": range_,
        "markup": markup,
        "yaml": yaml,
        "import": import_,
        "words": words,
        "number-format": number_format,
    }
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
