"""The interface through which a part is printed. The composer implements it, so parts know nothing of blocks."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from cards.base.labels import Labels
from cards.base.nodes import Map, Text
from cards.dice.parser import Expr
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.formatting import decimal
from cards.rules.model import Given, Rule

Line = tuple[Any, ...]  # lines are joined with +
Cell = Any
Row = Any
Series = Any  # see `parts.charts.series`


class EffectRow(NamedTuple):
    """A part's sentence, to print as effects do."""

    name: str
    sentence: Line
    sign: Line = ()  # without one, it is found from the sentence
    sums_up: bool = True  # false if the sign says what the sentence does not


class TimeUnit(NamedTuple):
    """The words in which a plot counts a course's periods."""

    axis: str  # "rounds at 0 Wounds"
    one: str = ""  # "round", if a period can be named by that and its number
    many: str = ""  # "rounds", if it is known
    step: int = 1  # how many of those are one period: 10 for "10 minutes"

    def time(self, periods: int, say: Labels) -> str:
        """Name the end of so many periods: "night 5", or "50 minutes"."""
        if self.one:
            return say("{period} {number}", period=self.one, number=periods)
        return f"{periods * self.step} {self.many}".strip()

    def duration(self, periods: Fraction | int, places: int) -> str:
        """Write so many periods as a time: "3.9 nights", or "39 minutes" if each is "10 minutes"."""
        if not self.many:
            return f"{decimal(periods, places)} × {self.axis}"
        figure = decimal(periods * self.step, places)
        if figure == "1" and self.one:
            return f"1 {self.axis.replace(self.many, self.one, 1)}"
        return f"{figure} {self.axis}"


class EntryBuilder(Protocol):
    """Builds one rule's card, or its entry on a sheet."""

    say: Labels
    on_sheet: bool
    for_gm: bool
    evaluation: CardEvaluation

    def at(self, given: Given | None = None, known: Mapping[Any, Any] | None = None) -> "EntryBuilder":
        """Get a builder for the same entry, with these inputs, or this row or outcome, settled."""

    def without(self, keys: Collection[str]) -> "EntryBuilder":
        """Get a builder for the same entry that leaves these of a character's figures open."""

    def of(self, rule: Rule) -> "EntryBuilder":
        """Get a builder for the same entry that reads another rule's names."""

    def sees(self, rule: Rule) -> bool:
        """Tell whether this edition may know of the rule."""

    def prints(self, part: str) -> bool:
        """Tell whether one of `effects.PARTS` prints here."""

    def cites(self, name: str) -> bool:
        """Tell whether a text that prints here cites a value or a figure, which then need not print again."""

    def keeps_back(self, expr: Expr) -> bool:
        """Tell whether an expression reads a value that this edition leaves to the game master's notes."""

    def name_of_test(self, skill: str, way: str, several: bool = False) -> str:
        """Name a test of a skill, or several, in the game's own word. `way` is the name of its way of testing."""

    def plain(self, text: str, bold: bool = False) -> Line:
        """Make a line of text with no markup."""

    def prose(self, text: str) -> Line:
        """Make one line of markup."""

    def sentence(self, text: str) -> Line:
        """Make one line of markup that may have several paragraphs."""

    def icon(self, name: Text | None) -> Line:
        """Make an icon into a sign."""

    def figure(self, text: Text, noun: str = "") -> Line:
        """Make a line of a value or formula, worked out as far as it is settled. `noun` says what it counts."""

    def link(self, name: str) -> Line:
        """Make a line that names a rule and links to it."""

    def symbol(self, name: str) -> Line:
        """Make a line that draws one of the game's dice or symbols."""

    def account(self, node: Map) -> Line:
        """Put all that a row, step or outcome says in one line."""

    def cell(self, line: Line, heat: float | None = None) -> Cell:
        """Make a table cell, shaded by `heat` from 0 to 1."""

    def odds(self, chance: Fraction, longest: Fraction) -> Cell:
        """Make a cell with a chance and its bar."""

    def spread(self, text: Text) -> Cell | None:
        """Make a cell with the range and mean of plain dice."""

    def row(self, cells: Sequence[Line | Cell], depth: int = 0, is_marked: bool = False) -> Row:
        """Make a table row. That of a nested table has a `depth` of 1 or more. A character's own row is marked."""

    def tag(self, text: str) -> None:
        """Add a word to the subtitle."""

    def fact(self, caption: str, figure: Line) -> None:
        """Add a key figure."""

    def effects(self, rows: Sequence[EffectRow], with_own: bool = False) -> None:
        """Add sentences beside their signs: here, or else straight after the rule's own effects."""

    def field(self, label: str, line: Line) -> None:
        """Offer a column to a sheet that gathers rules into one table."""

    def heading(self, text: str) -> None:
        """Start a section."""

    def section(self, heading: str, line: Line) -> None:
        """Add a heading and one paragraph."""

    def note(self, line: Line) -> None:
        """Add small print."""

    def table(self, header: Sequence[str], rows: Sequence[Row], align: str, marked: int | None = None) -> None:
        """Add a table. `align` has a letter for each column: l, c or r. `marked` is a character's own column."""

    def time_unit(self, period: str) -> TimeUnit:
        """Find the words in which to count a course's periods."""

    def plot(self, series: Sequence[Series]) -> None:
        """Add a plot with a line for each series."""

    def ladder(self, rows: Sequence[Row]) -> None:
        """Add the steps of a track."""

    def boxes(self, boxes: Sequence[tuple[Line, Line]]) -> None:
        """Add boxes to put a token on, each a figure and a caption."""

    def clock(self, segments: int) -> None:
        """Add a circle of segments to fill in."""

    def card(self, key: str, name: str, subtitle: str, node: Map) -> "EntryBuilder":
        """Start a card for one row with all that it says, and get the builder that goes on with it."""


def join_lines(builder: EntryBuilder, lines: Sequence[Line], separator: str) -> Line:
    """Join the lines that are not empty."""
    joined: Line = ()
    for line in filter(None, lines):
        if joined:
            joined += builder.plain(separator)
        joined += line
    return joined
