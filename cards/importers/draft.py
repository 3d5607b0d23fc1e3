"""What an importer found, on its way to YAML.

Names and labels are plain text. Texts and key figures are our markup.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cards.base.names import fold
from cards.base.problems import Place
from cards.dice.ranges import Range
from cards.importers.pictures import FoundPicture

LabelledTexts = tuple[tuple[str, str], ...]
FieldPlaces = tuple[tuple[tuple[str, ...], Place], ...]  # each field's cell, by ("text",) or ("facts", label)
LONGEST_FIGURE = 40  # characters; anything longer is a sentence, and reads badly as a key figure


class DraftRow(NamedTuple):
    """One row of a roll table."""

    place: Place
    rolls: Range
    text: str = ""
    name: str = ""
    facts: LabelledTexts = ()  # also those that its table's headings make sections
    gm: str = ""
    icon: str = ""
    color: str = ""
    reroll: bool = False
    more_rolls: int = 0
    table: "DraftTable | None" = None
    secret: bool = False
    is_only_words: bool = False  # it is no reroll, whatever it says
    places: FieldPlaces = ()


class DraftHeading(NamedTuple):
    """The heading of a column of results, and the key of the rows that holds its cells."""

    words: str
    key: Literal["name", "text", "facts", "sections"]


class DraftLookup(NamedTuple):
    """The input by which the rows of a table are found, where no die is rolled."""

    name: str
    values: Range


class DraftTable(NamedTuple):
    """A roll table, or a lookup."""

    place: Place
    roll: str
    rows: tuple[DraftRow, ...]
    modifiers: Range | None = None  # what may be added to the dice, when rows lie beyond them
    lookup: DraftLookup | None = None
    headings: tuple[DraftHeading, ...] = ()


class DraftRule(NamedTuple):
    """One rule. Most fields are the keys of the rule format."""

    place: Place
    name: str
    kind: str = ""
    layout: str = ""
    subtitle: str = ""
    icon: str = ""
    color: str = ""
    art: FoundPicture | None = None
    copies: int = 1
    secret: bool = False
    facts: LabelledTexts = ()
    text: str = ""
    sections: LabelledTexts = ()
    gm: str = ""
    table: DraftTable | None = None
    anchor: str = ""  # what links in the file call it, besides its name
    places: FieldPlaces = ()


class DraftPack(NamedTuple):
    """All that a file holds."""

    rules: list[DraftRule]
    title: str = ""
    credit: str = ""
    format: str = ""  # that the file was read as


def rows_within(table: DraftTable | None) -> list[DraftRow]:
    """Return a table's rows, and those of the tables inside them."""
    rows = []
    for row in table.rows if table else ():
        rows += [row, *rows_within(row.table)]
    return rows


def gathered(pairs: Iterable[tuple[str, str]]) -> LabelledTexts:
    """Return the texts that are not empty, with those under one label as one list."""
    grouped: dict[str, tuple[str, list[str]]] = {}
    for label, text in pairs:
        if text:
            _, texts = grouped.setdefault(fold(label), (label, []))
            texts.append(text)
    return tuple((label, _as_list(texts) if texts[1:] else texts[0]) for label, texts in grouped.values())


def figures_and_sections(pairs: Iterable[tuple[str, str]]) -> tuple[LabelledTexts, LabelledTexts]:
    """Sort labelled values: a short one is a key figure; a long one, or several with one label, a section."""
    figures, sections = [], []
    for label, text in gathered(pairs):
        if len(text) > LONGEST_FIGURE or "\n" in text:
            sections.append((label, text))
        else:
            figures.append((label, text))
    return tuple(figures), tuple(sections)


def _as_list(texts: list[str]) -> str:
    return "\n".join("- " + text.replace("\n", "\n  ") for text in texts)
