"""Shares a rule's content out among the regions of a layout. What none of them shows is left for the body."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards.base.labels import Labels
from cards.base.patterns import lazy_pattern
from cards.compose.blocks import (
    Block,
    Effects,
    Entry,
    Figures,
    Heading,
    Line,
    Paragraph,
    Picture,
    Span,
    Tile,
    as_sentence,
    plain,
)
from cards.compose.fields import field_for_region, take_field
from cards.compose.lines import joined, line_of, with_symbols
from cards.style.layouts import LINE_FIELDS, Region
from cards.style.theme import Theme
from cards.typeset.tiles import bare_caption

_SENTENCE_END = lazy_pattern(r"(?<=[.!?。])\s")


class Content(NamedTuple):
    """What one region shows: an image, a line of text, or blocks."""

    field: str
    image: str = ""  # the rule's art, or an icon
    is_changed: bool = False  # by a house rule
    text: Line = ()
    blocks: tuple[Block, ...] = ()


_GENERAL_KINDS = ("", "rule", "table")
# These are the same for every rule. The body and the footer are filled last, from what is left.
_FIXED = {field: Content(field) for field in ("", "body", "footer")}


class RuleContent(NamedTuple):
    """All that one side of a card may show."""

    entry: Entry
    blocks: tuple[Block, ...]  # those of the entry that the other side does not show
    revision: str  # as it prints: "rev 9f48"
    icon: str
    has_stock_subtitle: bool = False  # its kind and our own remarks, or one that we have added an owner to

    @property
    def source(self) -> str:
        """The pack's title, after the edition if that must be said."""
        return " · ".join(filter(None, (self.entry.edition, self.entry.source)))


def content_of(entry: Entry, labels: Labels, theme: Theme) -> RuleContent:
    """All of an entry, for a side that is the first to be filled."""
    revision = labels("rev {mark}", mark=entry.mark) if entry.mark else ""
    first = entry.subtitle.partition(" · ")[0]
    is_stock = bool(entry.owner) or first in (entry.back.name, labels("House rule"), labels("secret"))
    blocks = _naming_test_once(entry.blocks, labels)
    return RuleContent(entry, blocks, revision, theme.icon(entry.look, entry.name), is_stock)


def _naming_test_once(blocks: tuple[Block, ...], labels: Labels) -> tuple[Block, ...]:
    """Head the outcomes of a lone test "Result" if a key figure names it. The rule's words, and so its mark, stay."""
    if any(block.part == "tests" for block in blocks):
        return blocks
    captions = [tile.caption for block in blocks if isinstance(block, Figures) for tile in block.tiles]
    return tuple(
        block._replace(text=line_of(labels("Result")))
        if isinstance(block, Heading) and block.part == "test" and block.text in captions
        else block
        for block in blocks
    )


def sharing_order(regions: Sequence[Region]) -> list[int]:
    """The regions' indexes. One for a single fact or section comes before one for all of them."""
    return sorted(range(len(regions)), key=lambda index: "." not in regions[index].field)


def share_out(
    content: RuleContent, regions: Sequence[Region], order: Sequence[int], theme: Theme, refused: Mapping[int, int]
) -> tuple[list[Content | None], list[Block]]:
    """The content of each region, or None where it is empty; and the blocks that are left.

    `refused` counts how often each region has proved too small: once for its field, twice for its `otherwise`.
    """
    sharer = _Sharer(content, theme)
    shares: list[Content | None] = [None] * len(regions)
    for index in order:
        region = regions[index]
        share = None if index in refused else sharer.take(region.show, region)
        if share is None and region.otherwise and refused.get(index, 0) < 2 and sharer.is_telling(region.otherwise):
            share = sharer.take((region.otherwise,), region)
        shares[index] = share
    return shares, sharer.left + sharer.notes


class _Sharer:
    def __init__(self, content: RuleContent, theme: Theme) -> None:
        self.content = content
        self.theme = theme
        self.left = list(content.blocks)
        self.notes: list[Block] = []  # of house rules that change a fact which stands alone

    def take(self, fields: Sequence[str], region: Region) -> Content | None:
        entry = self.content.entry
        field = fields[0] if fields else ""
        if field in _FIXED:
            return Content("words", text=line_of(region.words)) if region.words else _FIXED[field]
        if field in LINE_FIELDS:
            text = self._line(field)
            return Content(field, text=text) if text else None
        if field == "icon":
            return Content(field, self.content.icon)
        if field == "kind-icon":
            return Content(field, self.theme.icon(entry.back.look))

        blocks = [block for each in fields for block in self._blocks(each)]
        if not blocks:
            return None
        if isinstance(blocks[0], Picture):
            self._note(line_of(""), blocks[0].change)
            return Content(field, blocks[0].path)
        if len(fields) == 1 and field.startswith("facts.") and isinstance(blocks[0], Figures):
            return self._fact(field, blocks[0].tiles[0], bool(region.label))
        if region.label is False and isinstance(blocks[0], Heading) and not blocks[0].change:
            blocks = blocks[1:]
        return Content(field, blocks=tuple(_in_one_row(blocks)))

    def is_telling(self, field: str) -> bool:
        """Whether a field can stand in for a picture. The book of any rule and the grid of any table cannot."""
        entry = self.content.entry
        if field != "icon" or entry.look.kind not in _GENERAL_KINDS:
            return True
        return bool(entry.look.icon or self.theme.own_icon(entry.look, entry.name))

    def _line(self, field: str) -> Line:
        entry = self.content.entry
        if field == "summary":
            return _summary(entry.blocks)
        if field == "source":
            return line_of(self.content.source)
        if field == "revision":
            return line_of(self.content.revision)
        if field == "kind":
            return line_of(entry.back.name)
        return with_symbols(entry.title if field == "name" else entry.subtitle, entry.symbols)

    def _blocks(self, field: str) -> list[Block]:
        """Two regions may show the same fact or picture, as the corners of a playing card do."""
        field = field_for_region(self.content.blocks, field)
        taken, self.left = take_field(self.left, field)
        if not taken and ("." in field or field == "art"):
            taken, _ = take_field(self.content.blocks, field)
        return taken

    def _fact(self, field: str, tile: Tile, is_labelled: bool) -> Content:
        caption = bare_caption(tile)
        self._note(caption, tile.change)
        text = joined((caption, tile.figure), " ") if is_labelled else tile.figure
        return Content(field, text=text, is_changed=bool(tile.change))

    def _note(self, name: Line, change: str) -> None:
        note = Paragraph((), change=f"{plain(name)}: {change}" if name else change)
        if change and note not in self.notes:
            self.notes.append(note)


def _in_one_row(blocks: Sequence[Block]) -> list[Block]:
    """Facts that were taken one by one, together again."""
    merged: list[Block] = []
    for block in blocks:
        above = merged[-1] if merged else None
        if isinstance(block, Figures) and isinstance(above, Figures):
            merged[-1] = above._replace(tiles=above.tiles + block.tiles)
        else:
            merged.append(block)
    return merged


def _summary(blocks: Sequence[Block]) -> Line:
    """What a rule leads with: its first effect, else its first sentence, else its first fact."""
    for block in blocks:
        if isinstance(block, Effects) and block.tiles and block.field == "effects":
            return _without_asterisks(as_sentence(block.tiles[0]))
    for block in blocks:
        if isinstance(block, Paragraph) and block.tone == "plain" and block.text:
            sentence = _without_asterisks(_first_sentence(block.text))
            if not plain(sentence).rstrip().endswith(":"):  # that only introduces a list or a table
                return sentence
            break
    for block in blocks:
        if isinstance(block, Figures) and block.tiles:
            return _without_asterisks(joined((block.tiles[0].figure, bare_caption(block.tiles[0])), " "))
    return ()


def _first_sentence(line: Line) -> Line:
    spans: list[Span] = []
    for span in line:
        ended = spans and spans[-1].text.endswith((".", "!", "?")) and span.text[:1].isspace()
        if ended:
            break
        first, *others = _SENTENCE_END.split(span.text, maxsplit=1)
        spans.append(span._replace(text=first))
        if others:
            break
    return tuple(spans)


def _without_asterisks(line: Line) -> Line:
    """A summary has no room for footnotes or asides."""
    return tuple(span for span in line if not span.footnote and not span.quiet)
