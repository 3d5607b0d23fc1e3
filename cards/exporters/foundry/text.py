"""What a rule and its rows say, as blocks and as HTML that Foundry will not act on."""

import re
from collections.abc import Iterable, Mapping
from html import escape, unescape
from itertools import groupby
from secrets import token_hex

from cards.base.names import fold
from cards.base.nodes import Map, Text
from cards.compose.block_builder import BlockBuilder
from cards.compose.blocks import Block, Line, Paragraph, Span, is_icon, plain, with_lines
from cards.compose.edition import Edition
from cards.compose.lines import joined
from cards.rules.model import Rule, value_in
from cards.rules.parts.table.rows import Level, TableRow
from cards.sheet.plain_html import html_of

RowPath = tuple[TableRow, ...]  # a row of the top table, then a row of the table in it, and so on

# Foundry turns [[1d4]], @UUID[…] and &Reference[…] into rolls and links. It decodes entities first, so only a
# character in between stops it. The word joiner has no width.
_WOULD_ENRICH = re.compile(r"\[(?=\[)|[@&][A-Za-z]+(?=\[)")
_MAY_BE_HTML = re.compile(r"<(?=[A-Za-z/!?])|&#?\w+;?")
_WORD_JOINER = "\u2060"
# Stands for "@UUID" in our own links until all else is made inert. It is random, so that no user can type it.
_OUR_LINK = f"{token_hex()}_"


def html(blocks: Iterable[Block]) -> str:
    """The blocks as HTML. A lone paragraph comes without its tag."""
    return html_of([with_lines(block, _dice_counted) for block in blocks], escape_text=_escaped)


def with_links(block: Block, uuids: Mapping[str, str]) -> Block:
    """The block with those links that `html` is to keep. `uuids` has Foundry's address for each that has a target."""

    def linked(span: Span) -> Span:
        if span.link not in uuids:
            return span
        # Nothing can escape a closing brace in a label, so the link goes on after it.
        labels = link_label(span.text).split("}")
        links = [label and f"{_OUR_LINK}[{uuids[span.link]}]{{{label}}}" for label in labels]
        return span._replace(text="}".join(links), bold=False)

    return with_lines(block, lambda line: tuple(map(linked, line)))


def _dice_counted(line: Line) -> Line:
    """Dice that a card draws side by side become words, such as "3 × boon die, bane die"."""
    spans: list[Span] = []
    for symbol, group in groupby(line, key=lambda span: span.symbol):
        run = list(group)
        if symbol and spans and spans[-1].symbol:
            spans.append(Span(", "))
        if symbol and len(run) > 1:
            run = [run[0]._replace(text=f"{len(run)} × {run[0].text}")]
        spans += run
    return tuple(spans)


def _escaped(text: str) -> str:
    # As an entity, the joiner lasts until our importer has looked for Foundry's tags.
    escaped = escape(inert(text), quote=False).replace(_WORD_JOINER, "&#8288;")
    return escaped.replace(_OUR_LINK, "@UUID")


def inert(text: str) -> str:
    """Plain text that looks the same, but in which Foundry finds no roll or link."""
    return _WOULD_ENRICH.sub(rf"\g<0>{_WORD_JOINER}", text)


def link_label(name: str) -> str:
    """A name that reads the same as plain text and as HTML. A link's label is HTML only up to version 12."""

    def parted(found: re.Match[str]) -> str:
        is_html = found[0] == "<" or unescape(found[0]) != found[0]
        return f"{found[0][0]}{_WORD_JOINER}{found[0][1:]}" if is_html else found[0]

    return _MAY_BE_HTML.sub(parted, inert(name))


def credit_of(edition: Edition) -> list[Block]:
    """The pack's credit. Each document has it, since each can be passed on alone."""
    credit = str(edition.pack.tree.get("credit", ""))
    return [Paragraph((Span(credit, italic=True),))] if credit else []


def labelled(label: Line, line: Line) -> Paragraph:
    """A paragraph such as "**Range:** 30 feet"."""
    return Paragraph((Span(f"{plain(label)}:", bold=True), Span(" "), *line))


class TableText:
    """Composes the words of one rule with a table. None of them is a game master's note."""

    def __init__(self, rule: Rule, top: Level, edition: Edition) -> None:
        self._rule = rule
        self._top = top
        self._edition = edition

    def builder(self, path: RowPath) -> BlockBuilder:
        """An empty builder, for which these rows have come up."""
        builder = self._edition.builder(self._rule)
        return builder.at(known={(self._top, "path"): path}) if path else builder

    def title(self, path: RowPath) -> str:
        """The name of the table in a row, such as "Bog Mishaps: Sinkhole"."""
        names = [str(self._rule.name)]
        for row in path:
            name = row.node.get("name") or row.key
            names.append(plain(self.builder(path).prose(name)) if name.role == "prose" else name)
        return ": ".join(names)

    def headings(self, level: Level) -> list[Block]:
        """A line with the headings of the rows' names and texts. Facts and sections have theirs in each row."""
        headings = [words for words, key in level.headings.items() if key in ("name", "text")]
        if {*headings} <= {"Result", "Effect"}:
            return []
        return [Paragraph((Span(" · ".join(headings), bold=True),))]

    def row(self, level: Level, path: RowPath) -> tuple[str, list[Block]]:
        """A row's name, and all else that it says. A row that is only a phrase has no name."""
        row, builder = path[-1], self.builder(path)
        name = row.node.get("name", Text())
        blocks: list[Block] = []
        if name.role == "prose":
            if phrase := builder.prose(name):
                blocks.append(Paragraph(phrase))
            name = ""
        for column in level.columns:
            if value := value_in(row.node, fold(column)):
                blocks.append(labelled(builder.plain(column), builder.figure(value)))
        blocks += self.words(row.node, path)
        if row.goes_to:
            blocks.append(Paragraph(builder.link(row.goes_to)))
        if row.more_rolls == 1:
            blocks.append(Paragraph(builder.plain(builder.say("Roll once more"))))
        elif row.more_rolls:
            more = builder.say("Roll {count} more times", count=row.more_rolls)
            blocks.append(Paragraph(builder.plain(more)))
        if row.nested and row.nested.roll:
            dice = builder.say("roll {dice}", dice=row.nested.roll)
            blocks.append(Paragraph((Span(self.title(path), bold=True), Span(f" ({dice})"))))
        elif row.nested:
            blocks += self._lookup(row.nested, path)
        return str(name), blocks

    def _lookup(self, level: Level, above: RowPath) -> list[Block]:
        """Foundry cannot choose a row of a lookup table, so all its rows are written out."""
        blocks: list[Block] = []
        for row in level.rows:
            name, said = self.row(level, (*above, row))
            blocks.append(Paragraph((Span(f"{row.key}: {name}".strip(), bold=True),)))
            blocks += said
        return blocks

    def words(self, node: Map, path: RowPath) -> list[Block]:
        """The effects, facts, text, sections and ending of the rule or a row."""
        builder = self.builder(path)
        builder.words(node)
        content = builder.content
        blocks: list[Block] = []
        for effect in content.effects:
            sign = () if effect.sums_up or is_icon(effect.figure) else effect.figure
            blocks.append(Paragraph(joined((sign, effect.caption), " ")))
        blocks += [labelled(_without_asides(tile.caption), tile.figure) for tile in content.tiles]
        blocks += content.blocks
        if content.band:
            blocks.append(labelled(content.band.heading, content.band.text))
        return [with_lines(with_lines(block, _without_asides), builder.agreeing) for block in blocks]


def _without_asides(line: Line) -> Line:
    """Drops the range and average that a card prints after dice."""
    return tuple(span for span in line if not span.quiet)
