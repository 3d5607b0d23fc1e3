"""Blocks: what is to be printed, with no word on how. Renderers read these and know nothing of rules.

Every block, tile and row has `change`. It is empty unless a house rule applies there, and then holds the
whole note to print beside a change bar, such as "House rule; was 2d10+2".

Every block and tile has `field`, which says what of the rule it prints, such as "text", "facts.cost" or
"sections.dragunder". It may be empty. `compose.fields` finds blocks by it. They also have `part`: the key of the part
that printed them, or nothing for the rule's own words.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cards.base.labels import Labels
from cards.base.problems import NOWHERE, Place

_MARKED_SHADE = 0.6  # well clear of a table's stripes


class Symbol(NamedTuple):
    """A die or a symbol, drawn within a line of text."""

    name: str
    icon: str = ""  # a built-in icon's name or a picture's absolute path; a die without one gets its shape
    color: str = ""  # "#rrggbb", or empty for the colour of the text
    sides: int = 0  # 0 unless it is a die
    letter: str = ""  # drawn on a die, to tell it apart without colour


class Span(NamedTuple):
    """A run of text in one style. A newline in it forces a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    whole: bool = False  # dice such as "3 + 1d10": never broken across lines
    quiet: bool = False  # an aside, in the muted colour
    link: str = ""  # the `id` of an entry, which need not be in the same document
    symbol: Symbol | None = None  # drawn in place of `text`, which is its name
    footnote: "Line" = ()  # the small print that this asterisk points to; it never starts a line


Line = tuple[Span, ...]


class Heading(NamedTuple):
    """A small heading. It stays with what follows."""

    text: Line
    change: str = ""
    field: str = ""
    part: str = ""


class Paragraph(NamedTuple):
    """A paragraph, or one item of a list."""

    text: Line
    bullet: str = ""  # "•" or "3." for the first paragraph of a list item
    depth: int = 0  # 1 inside a list, 2 inside a list in a list
    tone: Literal["plain", "note", "gm"] = "plain"  # small print; or for the game master's eyes
    change: str = ""
    field: str = ""
    part: str = ""


class Tile(NamedTuple):
    """A key figure with its caption, or an effect's sign with its sentence."""

    figure: Line  # "+30%", though it may be a whole phrase
    caption: Line
    change: str = ""
    field: str = ""
    sums_up: bool = False  # the sign only repeats what the sentence says, so running text does without it
    part: str = ""


class Effects(NamedTuple):
    """What happens to you, one tile to a row: its `figure` is the sign, and its `caption` the phrase.

    A sign is a figure, dice, an icon (see `is_icon`) or nothing.
    """

    tiles: tuple[Tile, ...]
    change: str = ""
    field: str = "effects"
    part: str = ""


class Band(NamedTuple):
    """How a rule ends. On a card it is a band at the foot. Only footnotes follow it."""

    heading: Line  # "Ends"
    text: Line
    change: str = ""
    field: str = "ends"
    part: str = ""


class Footnote(NamedTuple):
    """The small print that an asterisk points to. It starts with its asterisks, and comes after all other blocks."""

    text: Line
    change: str = ""
    field: str = "footnotes"
    part: str = ""


class Figures(NamedTuple):
    """The key figures at the top of a card."""

    tiles: tuple[Tile, ...]
    change: str = ""
    field: str = "facts"
    part: str = ""


class Boxes(NamedTuple):
    """A strip of outlined boxes to put a token on. When last on a card, it sits at the foot."""

    tiles: tuple[Tile, ...]
    change: str = ""
    field: str = ""
    is_clock: bool = False  # drawn as a circle with one empty segment for each tile
    part: str = ""


class Cell(NamedTuple):
    """One cell of a table or a ladder."""

    text: Line
    bar: float | None = None  # 0 to 1: an odds bar before the text
    heat: float | None = None  # 0 to 1: how deeply to shade the cell
    is_spread: bool = False  # the text is the range and mean of dice, which a sheet may leave out
    odds: bool = False  # the text is a chance, which rulecards worked out
    is_marked: bool = False  # it is in a character's own row or column

    @property
    def shade(self) -> float | None:
        """How deeply it is shaded, from 0 to 1, if at all."""
        return _MARKED_SHADE if self.is_marked and self.heat is None else self.heat


class Row(NamedTuple):
    """One row of a table or a ladder."""

    cells: tuple[Cell, ...]
    depth: int = 0  # 1 for a row of a nested table: its first cell is indented
    anchor: str = ""  # the `id` of the entry that this row stands for, so that links can land here
    change: str = ""


class Table(NamedTuple):
    """Rows of cells, with or without a header."""

    header: tuple[Line, ...]  # empty for a table without one
    rows: tuple[Row, ...]
    align: str  # a letter per column: l, c or r
    change: str = ""
    field: str = ""
    part: str = ""


class Ladder(NamedTuple):
    """A track, best step first. Each row has two cells: the step, and what it does."""

    rows: tuple[Row, ...]
    change: str = ""
    field: str = ""
    part: str = ""


class Picture(NamedTuple):
    """The rule's art."""

    path: str  # absolute; PNG, JPEG or SVG
    change: str = ""
    field: str = "art"
    part: str = ""


class Curve(NamedTuple):
    """One line of a plot."""

    label: str
    chances: tuple[float, ...]  # from 0 to 1, by round 0, 1, 2 and so on; they never fall
    is_before: bool = False  # it shows how things were, and is muted


class Plot(NamedTuple):
    """The chance of something by each round. `compose.plots` makes one."""

    curves: tuple[Curve, ...]  # all of one length, which is at least 2
    axis: str  # "nights"
    step: int = 1  # how many of those a round takes
    description: str = ""  # its main figures in words, for a reader who cannot see it
    change: str = ""
    field: str = ""
    part: str = ""


Block = Heading | Paragraph | Figures | Boxes | Table | Ladder | Plot | Picture | Effects | Band | Footnote


class Look(NamedTuple):
    """Colour and icon. Where one is empty, the theme chooses by `kind`."""

    kind: str = ""  # folded, such as "disease"
    color: str = ""  # "#rrggbb"
    icon: str = ""  # a built-in icon's name or a picture's absolute path
    yields_to_theme: bool = False  # the colour gives way to one that a user's theme has for the kind
    shares_icon: bool = False  # the icon is that of its kind, or of the table that it is a row of


class Back(NamedTuple):
    """The back of a card. Equal backs must print identically, so that cards can be drawn blind."""

    name: str
    source: str  # the pack's title
    look: Look = Look()
    picture: str = ""  # the user's own, which fills the back
    blind: bool = False  # of a deck to draw from: nothing on it may tell the cards apart


class Entry(NamedTuple):
    """One rule, or one row of a table: a card in a deck, or a headed passage on a sheet."""

    id: str  # unique in its pack, stable across edits; any characters
    name: str
    subtitle: str  # "Condition · stacks"; may be empty
    look: Look
    blocks: tuple[Block, ...]
    source: str = ""  # the pack's title, for the footer
    mark: str = ""  # the revision mark, such as "9f48"
    copies: int = 1
    back: Back = Back("", "")
    layout: str = ""  # the name of the card layout that the rule or its kind picks
    edition: str = ""  # "Game master’s edition", which each such card must say; empty for players
    digest: str = ""  # of its words; the mark is its start
    beside_name: str = ""  # what follows the name where that is a title
    symbols: tuple[Symbol, ...] = ()  # those that `beside_name` and `subtitle` name in braces
    owner: str = ""  # the player in whose hand it is, whom the subtitle names

    @property
    def title(self) -> str:
        """The name, and what stands beside it."""
        return f"{self.name} {self.beside_name}" if self.beside_name else self.name


class Deck(NamedTuple):
    """The cards of one PDF."""

    title: str
    entries: tuple[Entry, ...]
    language: str = ""  # such as "de"; empty means English with no hyphenation
    labels: Labels = Labels()


class Excerpt(NamedTuple):
    """The fields of an entry that a chapter prints, named as for `compose.fields`."""

    omit: tuple[str, ...] = ()
    show: tuple[str, ...] = ()  # if there are any, nothing else prints


class Chapter(NamedTuple):
    """A stretch of a sheet: its own blocks, then its entries."""

    title: str  # empty for entries that need no heading above them
    blocks: tuple[Block, ...] = ()
    entries: tuple[Entry, ...] = ()
    look: Look = Look()
    opens_part: str = ""  # in a handbook, the title of the part that begins with this chapter
    excerpts: tuple[Excerpt, ...] = ()  # one for each entry; or none, if all print whole


class Sheet(NamedTuple):
    """A reference sheet, a screen, or the players' handbook."""

    name: str  # the file's stem
    title: str
    source: str  # the pack's title
    edition: str  # as printed: "Game master's edition"
    chapters: tuple[Chapter, ...]
    credit: str = ""  # small print at the very end
    handbook: bool = False  # every rule keeps its own heading, and it is tagged for screen readers
    language: str = ""
    labels: Labels = Labels()
    style: Literal["reference", "screen", "booklet"] = "reference"
    brief: bool = False  # for a glance in mid-game: no ranges of dice
    orientation: str = ""  # "portrait" or "landscape"; for these three, nothing means that the layout chooses
    columns: int = 0
    fit: int = 0  # the most pages that it should take
    place: Place = NOWHERE  # where `columns` and `fit` are written


def plain(line: Line) -> str:
    """The text of a line, with symbols by name."""
    return "".join(span.text for span in line)


def lines_in(block: Block) -> list[Line]:
    """Every line of text in a block, in reading order."""
    if isinstance(block, Heading | Paragraph | Footnote):
        return [block.text]
    if isinstance(block, Band):
        return [block.heading, block.text]
    if isinstance(block, Effects):
        return [line for tile in block.tiles for line in (tile.figure, tile.caption)]
    if isinstance(block, Figures | Boxes):
        return [line for tile in block.tiles for line in (tile.caption, tile.figure)]
    if isinstance(block, Picture):
        return []
    if isinstance(block, Plot):
        return [(Span(text),) for text in (*(curve.label for curve in block.curves), block.axis)]
    cells = [cell.text for row in block.rows for cell in row.cells]
    return [*block.header, *cells] if isinstance(block, Table) else cells


def with_lines(block: Block, rewrite: Callable[[Line], Line]) -> Block:
    """The block with each of its lines of text rewritten."""
    if isinstance(block, Heading | Paragraph | Footnote | Band):
        return block._replace(text=rewrite(block.text))
    if isinstance(block, Figures | Boxes | Effects):
        tiles = (tile._replace(figure=rewrite(tile.figure), caption=rewrite(tile.caption)) for tile in block.tiles)
        return block._replace(tiles=tuple(tiles))
    if isinstance(block, Picture | Plot):  # a plot's words are plain text
        return block
    if isinstance(block, Table):
        block = block._replace(header=tuple(map(rewrite, block.header)))
    rows = []
    for row in block.rows:
        cells = (cell._replace(text=rewrite(cell.text)) for cell in row.cells)
        rows.append(row._replace(cells=tuple(cells)))
    return block._replace(rows=tuple(rows))


def is_icon(sign: Line) -> bool:
    """Whether an effect's sign is an icon, which takes the card's colour, and not a figure or dice."""
    return len(sign) == 1 and sign[0].symbol is not None and not sign[0].symbol.name


def as_sentence(effect: Tile) -> Line:
    """An effect as running text. Its sign leads, in bold, only if that is a word of it."""
    if effect.sums_up or not effect.figure or is_icon(effect.figure):
        return effect.caption
    sign = (span._replace(bold=True) for span in effect.figure)
    return (*sign, Span(" "), *effect.caption)


def as_paragraphs(block: Effects | Band | Footnote) -> list[Paragraph]:
    """The same words as plain paragraphs, for a place that has no form of its own for the block."""
    if isinstance(block, Footnote):
        return [Paragraph(block.text, tone="note", change=block.change, field=block.field)]
    if isinstance(block, Band):
        heading = Span(f"{plain(block.heading)}: ", bold=True)
        return [Paragraph((heading, *block.text), change=block.change, field=block.field)]
    paragraphs = [Paragraph(as_sentence(tile), change=tile.change, field=tile.field) for tile in block.tiles]
    if block.change:
        paragraphs.append(Paragraph((), tone="note", change=block.change))
    return paragraphs
