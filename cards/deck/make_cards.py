"""Turns each entry of a deck into its cards, with their backs, in the layout that it picks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import listed, quoted
from cards.base.problems import Place, RulesError, fault
from cards.compose.blocks import Back, Block, Deck, Effects, Entry, Figures, Heading, plain
from cards.deck.draw_faces import draw_faces
from cards.deck.faces import BACK_BLEED, Face
from cards.deck.fields import RuleContent, content_of
from cards.deck.fit_regions import Arrangement
from cards.deck.overprint import overprinted_text
from cards.deck.placed_side import PlacedSide, place_side
from cards.deck.settings import PrintSettings
from cards.style.layout_reader import layout_named
from cards.style.layouts import STANDARD, CardLayout, Side, Size
from cards.style.sizes import MM
from cards.style.theme import Theme
from cards.typeset.tiles import bare_caption

# A back that shows nothing else is the same for all cards of a kind.
_OF_THE_KIND = frozenset({"kind", "kind-icon", "source"})
# So many entries are fitted, then drawn, then painted. Staying at one step is a fifth quicker than going card by card.
_BATCH = 250


class Card(NamedTuple):
    """Card number `number` of the `of` that its entry takes."""

    entry: Entry
    number: int
    of: int
    size: float  # of its body's text, in points
    face: Face
    back: Face  # it has no marks if backs are not printed
    has_own_back: bool = False  # as against the back that all cards of its kind share


# `map`, or one that works in other processes. It takes a function of a part of the deck, and the parts.
MapBatches = Callable[[Callable[[Deck], list[list[Card]]], list[Deck]], Iterable[list[list[Card]]]]


class FittedRule(NamedTuple):
    """An entry that is fitted to its layout. Its main side, which may take several cards, is not yet drawn."""

    main: Arrangement
    other: Face  # the other side of each of its cards
    has_own_back: bool = False
    main_is_behind: bool = False
    before: tuple[Face, ...] = ()  # these two hold a side that must be a card of its own
    after: tuple[Face, ...] = ()

    def cards(self) -> list[Card]:
        """Draws its cards."""
        faces = [*self.before, *draw_faces(self.main), *self.after]
        entry, size = self.main.content.entry, self.main.type_size
        cards = []
        for number, face in enumerate(faces, 1):
            front, back = (self.other, face) if self.main_is_behind else (face, self.other)
            cards.append(Card(entry, number, len(faces), size, front, back, self.has_own_back))
        return cards


def fit_deck(deck: Deck, theme: Theme, settings: PrintSettings) -> list[Card]:
    """Every card of every entry, once each whatever its `copies`."""
    return [card for cards in fit_entries(deck, theme, settings, settings.backs != "none") for card in cards]


def fit_entries(
    deck: Deck, theme: Theme, settings: PrintSettings, backed: bool, map_batches: MapBatches = map
) -> Iterator[list[Card]]:
    """The cards of each entry. They have backs if `backed`."""
    starts = range(0, len(deck.entries), _BATCH)
    batches = [deck._replace(entries=deck.entries[start : start + _BATCH]) for start in starts]
    for batch in map_batches(partial(_fit_batch, theme, settings, backed), batches):
        yield from batch


def _fit_batch(theme: Theme, settings: PrintSettings, backed: bool, deck: Deck) -> list[list[Card]]:
    @cache
    def maker_for(name: str) -> CardMaker:
        layout = layout_named(name, theme.layouts)
        return CardMaker(layout, layout.card_size(settings.card_mm()), deck, theme, settings)

    rules = [maker_for(_layout_name(entry, theme)).fit(entry, backed) for entry in deck.entries]
    return [rule.cards() for rule in rules]


def layout_of(entry: Entry, theme: Theme) -> CardLayout:
    """The layout that the rule or its kind picks, else the theme's for that kind, else the standard one."""
    return layout_named(_layout_name(entry, theme), theme.layouts)


def _layout_name(entry: Entry, theme: Theme) -> str:
    return entry.layout or dict(theme.kind_layouts).get(entry.look.kind, STANDARD)


def plain_back(back: Back, deck: Deck, theme: Theme, settings: PrintSettings, width: float, height: float) -> Face:
    """The standard back, on a card of any size in points."""
    return CardMaker(layout_named(STANDARD), (width / MM, height / MM), deck, theme, settings).kind_back(back)


class CardMaker:
    """Makes cards of one layout and one size, which is in mm."""

    def __init__(self, layout: CardLayout, size: Size, deck: Deck, theme: Theme, settings: PrintSettings) -> None:
        self.layout, self.size, self.deck, self.theme, self.settings = layout, size, deck, theme, settings
        back = layout.back
        self.has_own_backs = bool(back and not back.fields <= _OF_THE_KIND)
        # The main side shows what the other does not, and goes on to more cards if it must.
        self.back_is_main = bool(back and back.has_body and not layout.front.has_body)
        self.front = self.place(layout.front, is_main=not self.back_is_main)
        self.blank = Face(size[0] * MM, size[1] * MM)
        self.kind_back = lru_cache(maxsize=64)(self._kind_back)

    def fit(self, entry: Entry, backed: bool) -> FittedRule:
        """Fits one entry. Raises RulesError if the layout has no place for some of it."""
        content = content_of(entry, self.deck.labels, self.theme)
        is_free = not (entry.back.picture or entry.back.blind or self.settings.overflow == "back")
        if self.back_is_main:
            return self._with_text_on_the_back(content, backed, backed and is_free)
        back, said = self.blank, frozenset[str]()
        is_own = backed and is_free and self.has_own_backs
        if is_own:
            content, said, back = self._lesser_side(self._own_back(is_main=False), content)
        elif backed:
            back = self.kind_back(entry.back)
        try:
            return FittedRule(self._main_side(self.front, content, said), back, is_own)
        except RulesError:
            if is_own or not self.has_own_backs or self.layout.front.has_body:
                raise
        # Only the back has a place for some of it, so the back follows as a card of its own.
        content, said, following = self._lesser_side(self._own_back(is_main=False), content)
        return FittedRule(self._main_side(self.front, content, said), back, after=(following,))

    def place(self, side: Side, is_main: bool, extra_bleed: float = 0) -> PlacedSide:
        """A side of the layout, placed on this card."""
        bleed = self.settings.points("bleed") + extra_bleed
        return place_side(side, self.size, self.layout.stretch, self.theme, bleed, self.deck.language, is_main)

    def _with_text_on_the_back(self, content: RuleContent, backed: bool, is_two_sided: bool) -> FittedRule:
        """If the back cannot be printed behind its front, it follows as a card of its own."""
        entry = content.entry
        content, said, front = self._lesser_side(self.front, content)
        main = self._main_side(self._own_back(is_main=True), content, said)
        if is_two_sided:
            return FittedRule(main, front, has_own_back=True, main_is_behind=True)
        return FittedRule(main, self.kind_back(entry.back) if backed else self.blank, before=(front,))

    def _own_back(self, is_main: bool) -> PlacedSide:
        side = self.layout.back or Side()
        if not is_main:  # one body is enough
            side = side._replace(regions=tuple(region for region in side.regions if region.field != "body"))
        return self.place(side, is_main, BACK_BLEED)

    def _lesser_side(self, side: PlacedSide, content: RuleContent) -> tuple[RuleContent, frozenset[str], Face]:
        """What is left for the main side, the fields that this side says whole, and its face."""
        arranged = Arrangement(side, content)
        unsaid = {block.field for block in arranged.left}
        left = tuple(block for block in arranged.left if block.field not in ("name", "subtitle"))
        said = frozenset({"name", "subtitle"} - unsaid)
        return content._replace(blocks=left), said, draw_faces(arranged)[0]

    def _main_side(self, side: PlacedSide, content: RuleContent, said: frozenset[str]) -> Arrangement:
        arranged = Arrangement(side, content, said)
        if side.has_overlaps and any(map(overprinted_text, draw_faces(arranged))):
            arranged = Arrangement(side, content, said, gives_way=True)
        lost = [block for block in arranged.left if block.field != "source"]
        if lost:
            raise _nowhere_to_go(content.entry, lost, self.layout.name, self.layout.place)
        return arranged

    def _kind_back(self, back: Back) -> Face:
        """The back that all cards of a kind share."""
        if back == Back("", ""):
            return self.blank
        side = Side(background=back.picture) if back.picture else self._shared_back()
        stand_in = Entry("", back.name, "", back.look, (), back.source, back=back)
        arranged = Arrangement(
            self.place(side, False, BACK_BLEED), RuleContent(stand_in, (), "", self.theme.icon(back.look))
        )
        return draw_faces(arranged)[0]

    def _shared_back(self) -> Side:
        for layout in (self.layout, layout_named(STANDARD, self.theme.layouts), layout_named(STANDARD)):
            if layout.back and layout.back.fields <= _OF_THE_KIND:
                return layout.back
        raise AssertionError("The standard layout has a back.")


def _nowhere_to_go(entry: Entry, blocks: Sequence[Block], layout: str, place: Place) -> RulesError:
    parts = list(dict.fromkeys(name for block in blocks for name in _names_of(block)))
    if not place.file:  # only those of pieces are built in and have no body
        cause = f"The layout {quoted(layout)} is not for cards, and has no room for {listed(parts[:6])}"
        pieces = advice("come with --pieces", "are under Deck")
        remedy = f'Choose another, such as "{STANDARD}". Tokens and tents {pieces}.'
        return fault(place, f"{cause} of {quoted(entry.name)}. {remedy}")
    return fault(
        place,
        f'The layout {quoted(layout)} has no "body", and no region that holds {listed(parts[:6])} of '
        f'{quoted(entry.name)}. Add a region that shows "body", or add or enlarge one for each of those.',
    )


def _names_of(block: Block) -> list[str]:
    """What a message calls the things in a block."""
    if isinstance(block, Figures):
        return [f"the fact {quoted(plain(bare_caption(tile)))}" for tile in block.tiles]
    if isinstance(block, Heading):
        return [f"the section {quoted(plain(block.text))}"]
    if isinstance(block, Effects):
        return ["the effects"]
    if block.field.startswith("sections."):
        return []  # its heading names it
    if block.field == "gm":
        return ["the game master's note"]
    if block.change and not block.field:
        return ["a house-rule note"]
    return [f"the {block.field or type(block).__name__.lower()}"]
