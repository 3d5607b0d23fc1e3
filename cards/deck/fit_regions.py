"""Fits one rule to one side of a layout: what each region holds, how far regions grow, and how many cards it takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.problems import UsageError, fault
from cards.compose.blocks import Block, Figures, Footnote, Line, Paragraph, Span
from cards.compose.lines import joined, line_of, with_symbols
from cards.deck.fields import Content, RuleContent, share_out
from cards.deck.fit_text import Flow, Trial
from cards.deck.footer import FittedFooter, fit_footer
from cards.deck.geometry import Area
from cards.deck.notice import Notice, belongs_in_notice, place_notice
from cards.deck.overprint import clear_band
from cards.deck.placed_side import PlacedSide
from cards.deck.region_colors import shown_by
from cards.deck.short_text import FittedText
from cards.style.layouts import Box
from cards.typeset.strips import Strip, height_of

_MOST_FROM_THE_BODY = 0.5  # the share of its height that a region of blocks may take by growing
_MOST_FOOTNOTE_LINES = 2  # in the footer; a longer footnote stays in the body
_ABOVE_COLOPHON = 2.0  # points


class FittedFlow(NamedTuple):
    """Blocks fitted to a region, with the strips that go on each card."""

    flow: Flow
    trial: Trial
    cards: list[list[Strip]]


class _TooSmallError(Exception):
    """A region cannot hold its content, which must go to the body instead."""

    def __init__(self, index: int) -> None:
        self.index = index


class Arrangement:
    """A rule fitted to a side. Regions are known by their index in the side.

    Whatever no region shows goes to the body. With no body it stays in `left`, for the caller to
    show on the other side or to report. A body that `gives_way` keeps clear of the regions that overlap it.
    """

    def __init__(
        self,
        side: PlacedSide,
        content: RuleContent,
        said_elsewhere: frozenset[str] = frozenset(),
        gives_way: bool = False,
    ) -> None:
        self.gives_way = gives_way
        self.side = side
        self.content = content
        self.said_elsewhere = said_elsewhere  # the fields that the card's other side shows
        self.color = side.color_of(content.entry.look)
        self._refused: dict[int, int] = {}  # how often each region has proved too small
        self._digits = 0  # in the number of cards, once it is known to be more than one
        self._overflows = False  # whether the body has proved too long for one card as it stands
        self._was_recounted = False
        while not self._try():
            pass
        self.notice = self._fit_notice() if side.continues_regions else None

    @property
    def type_size(self) -> float:
        """That of the body; or, if there is none, the smallest of any running text."""
        if self.side.body is not None:
            return self.flows[self.side.body].trial.size
        return min((fitted.trial.size for fitted in self.flows.values()), default=self.side.theme.largest)

    @property
    def is_whole(self) -> bool:
        """Whether each region holds all that it was to show."""
        return not self._refused and all(text.whole for text in self.texts.values())

    def _try(self) -> bool:
        """Fits everything once. If that shows that something must change, changes it and returns False."""
        side = self.side
        self.shares, self.left = share_out(self.content, side.regions, side.order, side.theme, self._refused)
        self.texts: dict[int, FittedText] = {}
        self.footers: dict[int, FittedFooter] = {}
        self.flows: dict[int, FittedFlow] = {}
        self.colophon: FittedFooter | None = None  # the footer of a layout that has none
        self._add_counter()
        self.shown = shown_by(self.shares)
        growth = [0.0] * len(self.shares)
        try:
            for index in side.regions_to_fit:
                growth[index] = self._fit_region(index, self.shares[index])
        except _TooSmallError as error:
            self._refused[error.index] = self._refused.get(error.index, 0) + 1
            return False
        self.growth = tuple(growth)
        self.areas: Sequence[Area] = side.areas_after(self.growth)
        if self.gives_way and side.body is not None:
            self.areas = self._with_body_clear(side.body)
        self._said_whole = {self.shown[index] for index, text in self.texts.items() if text.whole}
        self.left = self._unsaid_above() + self.left + self._unsaid_below()
        if side.body is not None and not self._fit_body(side.body):
            return False
        self.count = max([1, *(len(fitted.cards) for fitted in self.flows.values())])  # of cards
        if self.count > 1 and len(str(self.count)) > self._digits:
            self._digits = len(str(self.count))
            return False
        if self.count == 1 and self._digits and not self._was_recounted:  # as running text, it fits after all
            self._digits, self._was_recounted = 0, True
            return False
        return True

    def _with_body_clear(self, body: int) -> list[Area]:
        areas = list(self.areas)
        taken = [areas[index].box for index in (*self.texts, *self.footers, *self.flows)]
        clear = clear_band(areas[body].inner, taken)
        if clear != areas[body].inner:
            areas[body] = Area(areas[body].box._replace(top=clear.top, bottom=clear.bottom), clear)
        return areas

    @property
    def _widest_counter(self) -> str:
        return "/".join(["0" * self._digits] * 2)

    def _add_counter(self) -> None:
        """Leaves room for "1/2" after the subtitle, or else after the name."""
        self.counter_at: int | None = None
        if not self._digits:
            return
        fields = [
            None if index in self._refused or (share and share.field != region.field) else region.field
            for index, (region, share) in enumerate(zip(self.side.regions, self.shares, strict=True))
        ]
        for field in ("subtitle", "name"):
            if field in fields:
                index = self.counter_at = fields.index(field)
                share = self.shares[index] or Content(field)
                widest = line_of(self._widest_counter)
                self.shares[index] = share._replace(text=joined((share.text, widest), " · "))
                return

    def _fit_region(self, index: int, share: Content | None) -> float:
        """Fits the content of any region but the body. Returns how much the region grows."""
        side = self.side
        area = side.areas[index]
        if share is None:
            return -area.box.height if side.collapses(index) else 0
        if share.text:
            text = self.texts[index] = side.fit_text(index, share.text, 1 if index == self.counter_at else 0)
            if not text.whole and share.field == "subtitle":  # the body gives it whole, and a part of it says little
                counter = line_of(self._widest_counter) if index == self.counter_at else ()
                if not counter:
                    raise _TooSmallError(index)
                text = self.texts[index] = replace(side.fit_text(index, counter, 1), whole=False)
            if not text.whole and (share.field.startswith("facts.") or not text.lines):
                raise _TooSmallError(index)
            height = text.height
        elif share.field == "footer":
            self.footers[index] = self._fit_footer(index)
            height = self.footers[index].height
        elif share.blocks:
            return self._fit_blocks(index, share.blocks)
        else:
            return 0
        return round(max(0, height - area.inner.height), 1) if side.grows(index) else 0

    def _fit_footer(self, index: int) -> FittedFooter:
        """Short footnotes take the place of the pack's title. The edition is said whatever else is."""
        side, content = self.side, self.content
        edition = line_of(content.entry.edition)
        most_lines = side.most_lines(index)
        look, width = side.looks[index], side.areas[index].inner.width
        footnotes = [block for block in self.left if isinstance(block, Footnote)]
        if footnotes and not any(note.change for note in footnotes):
            text = joined((edition, joined((note.text for note in footnotes), "  ")), " · ")
            footer = fit_footer(text, content.revision, look, width, min(most_lines, _MOST_FOOTNOTE_LINES))
            if footer.left.whole:
                self.left = [block for block in self.left if not isinstance(block, Footnote)]
                return footer
        footer = fit_footer(line_of(content.source), content.revision, look, width, most_lines)
        if footer.left.whole:
            return footer
        shorter = fit_footer(edition, content.revision, look, width, most_lines)
        return shorter._replace(left=replace(shorter.left, whole=False))

    def _fit_blocks(self, index: int, blocks: Sequence[Block]) -> float:
        side = self.side
        height = side.areas[index].inner.height
        grows = side.grows(index)
        room = height + _MOST_FROM_THE_BODY * side.areas[side.body or 0].inner.height if grows else height
        flow = self._flow(index, blocks, room, side.continues_regions)
        trial = flow.on_one_card()
        if trial:
            self.flows[index] = FittedFlow(flow, trial, [trial.strips])
            return round(trial.height - height + 0.05, 1) if grows else 0
        broken = flow.on_fewest_cards() if side.continues_regions else None
        if not broken:
            raise _TooSmallError(index)
        self.flows[index] = FittedFlow(flow, *broken)
        return 0

    def _fit_body(self, index: int) -> bool:
        """Returns False if all must be fitted again, since the body overflows."""
        side = self.side
        room = self.areas[index].inner.height
        self.colophon = self._fit_colophon(index)
        if self.colophon:
            room -= self.colophon.height + _ABOVE_COLOPHON
        flow = self._flow(index, self.left, room, may_continue=self._overflows)
        trial = None if self._overflows else flow.on_one_card()
        if not trial and not self._overflows and any(isinstance(block, Figures) for block in self.left):
            flow = flow.compacted()
            trial = flow.on_one_card()
        if trial:
            trial = trial if side.regions[index].spare == "nothing" else flow.spread(trial)
            self.flows[index] = FittedFlow(flow, trial, [trial.strips])
        else:
            # A region that took room from the body would take it on every card, so it gives the room back.
            grown = {each for each in self.flows if side.grows(each)} - self._refused.keys()
            if grown:
                self._refused |= dict.fromkeys(grown, 1)
                return False
            if not self._overflows:
                self._overflows, self._digits = True, 1
                return False
            broken = flow.on_fewest_cards() if flow.blocks else None
            if not broken:
                raise self._no_room(index)
            self.flows[index] = FittedFlow(flow, *broken)
        self.left = []
        return True

    def _fit_colophon(self, index: int) -> FittedFooter | None:
        """The edition, the revision mark and the number of the card, where no region shows them."""
        if self.footers and (self.counter_at is not None or not self._digits):
            return None
        said = self._said_whole
        edition = "" if self.footers or "source" in said else self.content.entry.edition
        revision = "" if self.footers or "revision" in said else self.content.revision
        counter = self._widest_counter if self._digits and self.counter_at is None else ""
        text = " · ".join(filter(None, (edition, counter)))
        if not text and not revision:
            return None
        width = self.areas[index].inner.width
        return fit_footer(line_of(text), revision, self.side.small_print, width, most_lines=99)

    def _fit_notice(self) -> Notice | None:
        """With no body, our own remarks still need a place. If there is none, they stay in `left`."""
        entry = self.content.entry
        blocks = [block for block in self.left if belongs_in_notice(block, self.content)]
        remarks = [block.change or entry.subtitle for block in blocks]
        if entry.edition and not self.footers and "source" not in self._said_whole:
            remarks.insert(0, entry.edition)
            self.left.append(_small_print(line_of(entry.edition), "edition"))
            blocks.append(self.left[-1])
        revision = "" if self.footers or "revision" in self._said_whole else self.content.revision
        if not remarks and not revision:
            return None
        taken = [self._used_part(index) for index in (*self.texts, *self.footers, *self.flows)]
        notice = place_notice(remarks, revision, self.side, taken) or place_notice(remarks, "", self.side, taken)
        if notice:
            self.left = [block for block in self.left if block not in blocks]
        return notice

    def _used_part(self, index: int) -> Box:
        """The part of a region that its content takes, if that is known to start at the top."""
        box = self.areas[index].inner
        if index not in self.flows or self.side.leans[index][1] or self.flows[index].trial.strips_at_foot:
            return box
        return box._replace(bottom=box.top + max(map(height_of, self.flows[index].cards)))

    def _flow(self, index: int, blocks: Sequence[Block], room: float, may_continue: bool) -> Flow:
        return Flow(blocks, self.side.flow_look(index, self.color, self.shown), room, may_continue)

    def _unsaid_above(self) -> list[Block]:
        """The name and the subtitle, unless a region shows them whole."""
        entry = self.content.entry
        said = self._said_whole | self.said_elsewhere
        blocks: list[Block] = []
        if entry.name and "name" not in said:
            blocks.append(Paragraph(with_symbols(entry.title, entry.symbols, bold=True), field="name"))
        was_shortened = "subtitle" in self.shown or any(
            self.side.regions[each].field == "subtitle" for each in self._refused
        )
        # A subtitle that only names the kind says no more than the card's colour and back do.
        if entry.subtitle and "subtitle" not in said and (was_shortened or entry.subtitle != entry.back.name):
            blocks.append(_small_print(with_symbols(entry.subtitle, entry.symbols), "subtitle"))
        return blocks

    def _unsaid_below(self) -> list[Block]:
        """Fixed words and the pack's title, if they had to be shortened."""
        blocks: list[Block] = []
        is_source_cut = any(not footer.left.whole for footer in self.footers.values())
        shortened = {index for index, text in self.texts.items() if not text.whole}
        for index in sorted(shortened | self._refused.keys()):
            region = self.side.regions[index]
            if region.words:
                blocks.append(_small_print(line_of(region.words), "words"))
            is_source_cut |= region.field == "source"
        if is_source_cut and self.content.entry.source:
            blocks.append(_small_print((Span(self.content.entry.source, quiet=True),), "source"))
        return blocks

    def _no_room(self, index: int) -> Exception:
        name, smallest = quoted(self.content.entry.name), self.side.theme.smallest
        if self.side.stretches:
            return UsageError(
                f"{name} has no room on a card this small, in type of {smallest:g} pt. "
                f"Choose a larger {advice('--size', 'card size')}, or a theme with smaller type."
            )
        message = f'This "body" is too small for {name}, in type of {smallest:g} pt. Make it wider and taller.'
        return fault(self.side.regions[index].place, message)


def _small_print(text: Line, field: str) -> Paragraph:
    return Paragraph(text, tone="note", field=field)
