"""Builds one rule's blocks. The rule's parts write to it through `rules.entry_builder.EntryBuilder`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from cards.base.labels import Labels
from cards.base.names import capitalized, fold
from cards.base.nodes import Map, Text
from cards.base.patterns import lazy_pattern
from cards.compose import blocks
from cards.compose.blocks import Band, Block, Cell, Effects, Heading, Line, Paragraph, Row, Span, Symbol, Tile, plain
from cards.compose.citing import Citer, icon_of, spread_cell, spread_words, symbol_of
from cards.compose.lines import in_bold, joined, line_of, run_together, tidied
from cards.compose.plots import plot_of
from cards.compose.signs import icon_sign, sign_for
from cards.compose.time_units import time_unit
from cards.compose.wording import CitedFigure, agreeing_line, name_of_test
from cards.dice.odds import Distribution
from cards.dice.parser import Expr
from cards.rules.effects import ENDS, Passage, answers_to, field_path, passages_in, printed_words
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.entry_builder import EffectRow, TimeUnit
from cards.rules.formatting import format_value, percent
from cards.rules.model import Given, Rule
from cards.rules.parts.charts.series import Series
from cards.rules.references import names_cited, references
from cards.rules.stats import NO_STATS, Stats, given_to

_FIGURES = lazy_pattern(r"[0-9][\w+−-]*")
_MARK_ICON = "arrow-right-bold"
_STARTS_WITH_DICE = lazy_pattern(r"[dw][0-9%]")


class Audience(NamedTuple):
    """Whom the blocks are for, and in which form."""

    gm: bool
    say: Labels
    on_sheet: bool = False
    language: str = "en"  # without its region
    stats: Stats = NO_STATS  # those of the character whose hand it is


@dataclass
class EntryContent:
    """What has been written so far for one card: the rule's own, or a row's."""

    key: str  # empty for the rule's own; else which row it is
    name: str
    node: Map
    subtitle: str = ""
    unprinted: Sequence[str] = ()  # the names of parts and the like that are left off here
    names_cited: set[str] | None = None  # by the texts that print, once a part has asked
    tags: list[str] = field(default_factory=list)
    effects: list[Tile] = field(default_factory=list)
    named_effects: dict[str, Tile] = field(default_factory=dict)  # those that no part wrote
    tiles: list[Tile] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    band: Band | None = None
    fields: dict[str, Line] = field(default_factory=dict)  # what a gathered table can take as columns
    explained: dict[str, Distribution] = field(default_factory=dict)  # the dice whose range and mean it gives
    cited: set[CitedFigure] = field(default_factory=set)  # the figures whose nouns follow them in number


class BlockBuilder:
    """Writes to one card of a rule. `EntryBuilder` documents the methods that parts use."""

    def __init__(
        self, audience: Audience, contents: list[EntryContent], content: EntryContent, evaluation: CardEvaluation
    ) -> None:
        self.audience = audience
        self.contents = contents  # of all the rule's cards
        self.content = content
        self.evaluation = evaluation
        self.say = audience.say
        self.for_gm = audience.gm
        self.on_sheet = audience.on_sheet

    def at(self, given: Given | None = None, known: Mapping[Any, Any] | None = None) -> "BlockBuilder":
        """A builder for the same card, with these inputs, or this row or outcome, settled."""
        return BlockBuilder(self.audience, self.contents, self.content, self.evaluation.at(given, known))

    def without(self, keys: Collection[str]) -> "BlockBuilder":
        """A builder for the same card that leaves these of a character's figures open."""
        return BlockBuilder(self.audience, self.contents, self.content, self.evaluation.without(keys))

    def of(self, rule: Rule) -> "BlockBuilder":
        """A builder for the same card that reads another rule's names."""
        evaluation = CardEvaluation(rule, given_to(rule, self.audience.stats))
        return BlockBuilder(self.audience, self.contents, self.content, evaluation)

    def citer(self) -> Citer:
        """What prints the texts of the rule, as far as this builder has settled it."""
        return Citer(self.evaluation, self.say, self.content.cited)

    def sees(self, rule: Rule) -> bool:
        """Whether this edition may know of the rule."""
        return self.audience.gm or not rule.secret

    def prints(self, part: str) -> bool:
        """Whether one of `effects.PARTS` prints here."""
        return part not in self.content.unprinted

    def cites(self, name: str) -> bool:
        """Whether a text that prints here cites a value or a figure, which then need not print again."""
        if self.content.names_cited is None:
            self.content.names_cited = names_cited(printed_words(self.content.node, self.content.unprinted))
        return fold(name) in self.content.names_cited

    def keeps_back(self, expr: Expr) -> bool:
        """Whether an expression reads a value that this edition leaves to the game master's notes."""
        rule = self.evaluation.rule
        values = {key for owner, key in rule.formulas_behind(expr) if owner is rule}
        in_notes = {fold(each.name) for each in references(rule.tree) if each.text.role == "gm" and not each.rule}
        return not self.for_gm and not all(map(self.cites, values & in_notes))

    def name_of_test(self, skill: str, way: str, several: bool = False) -> str:
        """A test of a skill, or several, in the game's own word."""
        return name_of_test(skill, way, several, self.say)

    def plain(self, text: str, bold: bool = False) -> Line:
        """Text with no markup."""
        return line_of(text, bold)

    def prose(self, text: str) -> Line:
        """Markup, as one line."""
        return self.citer().line(text)

    def sentence(self, text: str) -> Line:
        """Markup that may have several paragraphs, as one line."""
        return run_together(self.citer().blocks(text))

    def icon(self, name: Text | None) -> Line:
        """An icon as a sign."""
        return icon_sign(icon_of(name)) if name else ()

    def figure(self, text: Text, noun: str = "") -> Line:
        """A value or formula, worked out as far as it is settled."""
        return self.citer().figure(text, noun)

    def link(self, name: str) -> Line:
        """The name of a rule, linked to it."""
        return self.citer().link(name)

    def symbol(self, name: str) -> Line:
        """One of the game's dice or symbols."""
        return (Span(str(name), symbol=symbol_of(name, self.evaluation.rule.game)),)

    def agreeing(self, line: Line) -> Line:
        """A line of this builder's with its nouns in the right number, for text that is not arranged."""
        return agreeing_line(line, self.content.cited, self.audience.language == "en")

    def account(self, node: Map) -> Line:
        """All that a row, step or outcome says, in one line."""
        citer = self.citer()
        band = self._band(node)
        passages = _beside(band, node)
        effects = [self._effect_line(tile) for _, tile in self._effects(node)]
        lines = list(effects)
        facts = [
            self.plain(f"{fact.name}: ") + in_bold(citer.line(fact.text)) for fact in passages if fact.group == "facts"
        ]
        if facts:
            lines.append(joined(facts, " · ") + self.plain("."))
        lines += [run_together(citer.blocks(each.text)) for each in passages if each.group == "text"]
        for section in passages:
            if section.group == "sections":
                lines.append(self.plain(f"{section.name}: ", bold=True) + run_together(citer.blocks(section.text)))
        if band:
            lines.append(self.plain(f"{plain(band.heading)}: ", bold=True) + band.text)
        if self.audience.gm and node.get("gm"):
            note = self._gm_label() + run_together(citer.blocks(node["gm"]))
            lines.append(tuple(span._replace(italic=True) for span in note))
        return joined(lines, "\n" if self.on_sheet and effects else " ")

    def cell(self, line: Line, heat: float | None = None) -> Cell:
        """A table cell, shaded by `heat` from 0 to 1."""
        return Cell(line, heat=heat)

    def odds(self, chance: Fraction, longest: Fraction) -> Cell:
        """A chance with its bar."""
        return Cell(self.plain(percent(chance)), bar=float(chance / longest), odds=True)

    def spread(self, text: Text) -> Cell | None:
        """The range and mean of plain dice."""
        odds = format_value(text, self.evaluation).odds()
        if not odds:
            return None
        cell = spread_cell(odds, self.say)
        return cell if self.on_sheet else cell._replace(is_spread=False)

    def row(self, cells: Sequence[Line | Cell], depth: int = 0, is_marked: bool = False) -> Row:
        """A table row. That of a nested table has a `depth` of 1 or more. A character's own row is marked."""
        made = [cell if isinstance(cell, Cell) else Cell(tidied(cell)) for cell in cells]
        if is_marked:
            made = [_marked(cell) for cell in made]
            made[0] = made[0]._replace(text=self._mark() + made[0].text)
        return Row(tuple(made), depth)

    def _mark(self) -> Line:
        """An arrow, which shows without colour too, and counts as a word of the card."""
        name = self.say("yours")
        return Span(name, symbol=Symbol(name, _MARK_ICON)), Span("\u00a0")

    def tag(self, text: str) -> None:
        """Adds a word to the subtitle."""
        self.content.tags.append(text)

    def fact(self, caption: str, figure: Line) -> None:
        """Adds a key figure."""
        self.content.tiles.append(Tile(figure, self.plain(caption), field=field_path("facts", caption)))
        self.field(caption, figure)

    def effects(self, rows: Sequence[EffectRow], with_own: bool = False) -> None:
        """Adds sentences beside their signs: here, or else straight after the rule's own effects."""
        written = self.content.blocks
        if written and isinstance(written[-1], Heading) and not with_own:
            section = written[-1].field
            self._add(Effects(tuple(self._tile(row, f"{section}/{fold(row.name)}") for row in rows)))
            return
        tiles = [self._tile(row, field_path("effects", row.name)) for row in rows]
        for tile in tiles:
            self._offer(tile)
        if with_own:
            self.content.effects += tiles
        elif tiles:
            written.append(Effects(tuple(tiles)))

    def _tile(self, row: EffectRow, path: str) -> Tile:
        if row.sign:
            return Tile(row.sign, row.sentence, field=path, sums_up=row.sums_up)
        sign = sign_for(row.sentence, self.audience.language, self._icon_of_rule)
        return Tile(sign, row.sentence, field=path, sums_up=True)

    def _icon_of_rule(self, rule_id: str) -> str:
        return icon_of(self.evaluation.rule.pack.rules[rule_id].tree.get("icon"))

    def _offer(self, effect: Tile) -> None:
        """Adds an effect to the column of all effects."""
        label = self.say("Effects")
        self.content.fields[label] = joined((self.content.fields.get(label, ()), self._effect_line(effect)), "\n")

    def field(self, label: str, line: Line) -> None:
        """Offers a column to a sheet that gathers rules into one table."""
        self.content.fields.setdefault(str(label), line)

    def heading(self, text: str) -> None:
        """Starts a section."""
        self.content.blocks.append(Heading(self.plain(text), field=field_path("sections", text)))

    def section(self, heading: str, line: Line) -> None:
        """Adds a heading and one paragraph."""
        self.heading(heading)
        if line and not line[0].symbol:
            line = (line[0]._replace(text=_capitalized(line[0].text)), *line[1:])
        self._add(Paragraph(tidied(line)))
        self.field(heading, line)

    def note(self, line: Line) -> None:
        """Adds small print."""
        self._add(Paragraph(line, tone="note"))

    def table(self, header: Sequence[str], rows: Sequence[Row], align: str, marked: int | None = None) -> None:
        """Adds a table. `align` has a letter for each column: l, c or r. `marked` is a character's own column."""
        titles = [self.plain(_capitalized(text)) for text in header]
        if marked is not None:
            titles[marked] = self._mark() + titles[marked]
            rows = [_with_marked_cell(row, marked) for row in rows]
        self._add(blocks.Table(tuple(titles), tuple(rows), align))

    def time_unit(self, period: str) -> TimeUnit:
        """The words in which to count a course's periods."""
        return time_unit(period, self.say, self.audience.language == "en")

    def plot(self, series: Sequence[Series]) -> None:
        """Adds a plot with a line for each series."""
        self._add(plot_of(series, self.say, self.audience.language == "en"))

    def ladder(self, rows: Sequence[Row]) -> None:
        """Adds the steps of a track."""
        self._add(blocks.Ladder(tuple(rows)))

    def boxes(self, boxes: Sequence[tuple[Line, Line]]) -> None:
        """Adds boxes to put a token on, each a figure and a caption."""
        self._add(blocks.Boxes(tuple(Tile(*box) for box in boxes)))

    def clock(self, segments: int) -> None:
        """Adds a circle of segments to fill in."""
        numbered = (Tile(self.plain(str(number)), ()) for number in range(1, segments + 1))
        self._add(blocks.Boxes(tuple(numbered), is_clock=True))

    def _add(self, block: Block) -> None:
        """A part's block belongs to the section that the part has begun, if any."""
        written = self.content.blocks
        is_in_section = written and isinstance(written[-1], Heading | blocks.Plot)
        is_note = isinstance(block, Paragraph) and block.tone == "note"
        if is_in_section or (written and is_note and not isinstance(written[-1], Paragraph)):
            block = block._replace(field=written[-1].field)
        written.append(block)

    def card(self, key: str, name: str, subtitle: str, node: Map) -> "BlockBuilder":
        """Starts a card for one row with all that it says, and gives the builder that goes on with it."""
        self.contents.append(EntryContent(key, name, node, subtitle))
        builder = BlockBuilder(self.audience, self.contents, self.contents[-1], self.evaluation)
        builder.words(node)
        builder.gm_note(node)
        return builder

    def words(self, node: Map) -> None:
        """Adds the effects, facts, text, sections and ending of a rule or a row."""
        for name, tile in self._effects(node):
            self.content.named_effects[name] = tile
            self.content.effects.append(tile)
            self._offer(tile)
        band = self.content.band = self._band(node) if self.prints("ends") else None
        if band:
            self.field(plain(band.heading), band.text)
        passages = _beside(band, node)
        for passage in passages:
            if passage.group == "facts":
                self._fact(passage)
            elif passage.group == "text" and passage.text:
                self._passage(self.say("Text"), passage)
        self._draw_dice(since=0)
        for passage in passages:
            if passage.group == "sections":
                drawn = len(self.content.explained)
                self.heading(passage.name)
                self._passage(passage.name, passage)
                if not any(answers_to(passage.path, name) for name in self.content.unprinted):
                    self._draw_dice(since=drawn)

    def offer_effects(self) -> None:
        """Offers each effect as a column under its name, unless something else has that name."""
        for name, tile in self.content.named_effects.items():
            self.field(name, self._effect_line(tile))

    def _fact(self, fact: Passage) -> None:
        citer = self.citer()
        figure = citer.line(fact.text)
        self.fact(fact.name, figure)
        if aside := self._aside(citer, figure, alone=True):
            tile = self.content.tiles[-1]
            self.content.tiles[-1] = tile._replace(caption=tile.caption + aside)

    def _effects(self, node: Map) -> Iterator[tuple[str, Tile]]:
        """Each effect with its name, which serves if it has no text. One whose text was emptied prints nothing."""
        for name, effect in node.get("effects", {}).items():
            sign = self.prose(effect["sign"]) if effect.get("sign") else self.icon(effect.get("icon"))
            if effect.get("text") != "" or effect.get("sign"):
                row = EffectRow(name, self.sentence(effect.get("text", "")) or self.plain(name), sign, sums_up=False)
                yield name, self._tile(row, field_path("effects", name))

    def _effect_line(self, effect: Tile) -> Line:
        """An effect as a sentence. An icon adds nothing to it."""
        line = blocks.as_sentence(effect)
        words = "".join(span.text for span in line if not span.footnote)
        return line if words.endswith((".", "!", "?")) else line + self.plain(".")

    def _band(self, node: Map) -> Band | None:
        ending = node.get("ends", {})
        if not ending.get("text"):
            return None
        return Band(self.plain(ending.get("heading") or self.say(ENDS)), self.sentence(ending["text"]))

    def _draw_dice(self, since: int) -> None:
        """On a sheet, each spread follows the words that name its dice. Under a later heading it would mislead."""
        dice = list(self.content.explained.items())[since:]
        if self.on_sheet and dice:
            rows = [self.row([self.plain(text, True), spread_cell(odds, self.say)]) for text, odds in dice]
            self.table((), rows, "ll")

    def gm_note(self, node: Map) -> None:
        """Adds the game master's note, in that edition only."""
        if not self.audience.gm or not node.get("gm"):
            return
        note = self.citer().blocks(node["gm"])
        if note and isinstance(note[0], Paragraph):
            note[0] = note[0]._replace(text=self._gm_label() + note[0].text)
        elif note:
            note.insert(0, Paragraph(self._gm_label()))
        for block in note:
            if isinstance(block, Paragraph):
                block = block._replace(tone="gm")
            self.content.blocks.append(block._replace(field="gm"))

    def _gm_label(self) -> Line:
        return self.plain(f"{self.say('GM')}: ", bold=True)

    def _passage(self, label: str, passage: Passage) -> None:
        citer = self.citer()
        written = citer.blocks(passage.text)
        self.field(label, run_together(written))
        for block in written:
            if citer.dice and isinstance(block, Paragraph):
                block = block._replace(text=block.text + self._aside(citer, block.text))
            self.content.blocks.append(block._replace(field=passage.path))

    def _aside(self, citer: Citer, line: Line, alone: bool = False) -> Line:
        """The range and mean of the line's dice, the first time that they come up. Sheets draw them instead."""
        words = plain(line)
        explained = self.content.explained
        fresh = {dice: odds for dice, odds in citer.dice.items() if dice in words and dice not in explained}
        explained.update(fresh)
        if self.on_sheet or not fresh:
            return ()
        among_figures = not alone and _FIGURES.search(words.replace(next(iter(fresh)), "", 1))
        if len(fresh) > 1 or among_figures:
            aside = "; ".join(f"{dice}: {spread_words(odds, self.say)}" for dice, odds in fresh.items())
        else:
            aside = spread_words(next(iter(fresh.values())), self.say)
        return line_of(f"\n{aside}" if alone else f" ({aside})", quiet=True)


def _marked(cell: Cell) -> Cell:
    return cell._replace(text=in_bold(cell.text), is_marked=True)


def _with_marked_cell(row: Row, column: int) -> Row:
    return row._replace(cells=(*row.cells[:column], _marked(row.cells[column]), *row.cells[column + 1 :]))


def _beside(band: Band | None, node: Map) -> list[Passage]:
    """The facts, text and sections. A band under its usual heading takes the place of a section called Ends."""
    replaced = field_path("sections", ENDS) if band and "heading" not in node["ends"] else ""
    return [passage for passage in passages_in(node) if passage.path != replaced]


def _capitalized(heading: str) -> str:
    """Dice keep their small d."""
    if _STARTS_WITH_DICE.match(heading):
        return heading
    return capitalized(heading)
