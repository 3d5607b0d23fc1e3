"""A pack as one audience may read it: each rule as entries, and the entries as a deck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from cards.base.labels import Labels
from cards.base.names import capitalized, quoted
from cards.base.patterns import lazy_pattern
from cards.base.problems import fault
from cards.compose.arrange import Arranger
from cards.compose.block_builder import Audience, BlockBuilder, EntryContent
from cards.compose.blocks import Back, Block, Boxes, Deck, Effects, Entry, Figures, Heading, Line, Picture, Span, Tile
from cards.compose.citing import icon_of, symbol_of
from cards.compose.drawn_dice import dice_by_name
from cards.compose.fields import take_field
from cards.compose.footnotes import with_footnotes
from cards.compose.lines import joined, line_of, naming_symbols
from cards.compose.looks import card_look, kind_look
from cards.compose.revision import MARK, words_digest
from cards.compose.wording import labels_of
from cards.dice.odds import Unresolved
from cards.load.languages import without_region
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.game import Game
from cards.rules.model import Given, Pack, Rule
from cards.rules.part import Part
from cards.rules.stats import NO_STATS, Stats, given_to

_IN_BRACES = lazy_pattern(r"(\{[^{}]+\})")


class Composed(NamedTuple):
    """A rule as it prints."""

    entries: list[Entry]  # the rule's own, then a card for each row that has one
    fields: dict[str, Line]  # what a gathered table can take as columns


class Edition:
    """The rules that players, or the game master, may see."""

    owner = ""  # the player whose own edition it is; see `compose.hands`
    dealt: Sequence[Rule] = ()  # the rules of her hand

    def __init__(self, pack: Pack, gm: bool, like: "Edition | None" = None, given: Stats = NO_STATS) -> None:
        """An edition that is to be compared with another takes the labels and the language of that one.

        One that is `given` a character's figures prints those in place of the names of inputs.
        """
        self.given = given
        self.pack = pack
        self.gm = gm
        self.say: Labels = like.say if like else labels_of(pack)
        self.label = self.say("Game master’s edition") if gm else self.say("Players’ edition")
        self.language: str = like.language if like else str(pack.tree.get("language", ""))
        self.rules = [rule for rule in pack.rules.values() if gm or not rule.secret]
        self._without_region = without_region(self.language)
        self.english = self._without_region == "en"
        self._composed: dict[tuple[Rule, bool], Composed] = {}
        self._backs: dict[tuple[Game, str, bool], Back] = {}

    def of_pack(self, pack: Pack) -> "Edition":
        """The same edition of another version of the pack, to compare with this one."""
        return Edition(pack, self.gm, like=self)

    def deck(self, rules: Iterable[Rule] | None = None) -> Deck:
        """Every card; or those of the given rules, which then have at least one copy."""
        if rules is None:
            entries = [entry for rule in self.rules for entry in self.composed(rule).entries]
            return self.deck_of(entry for entry in entries if entry.copies)
        entries = [entry for rule in rules for entry in self.composed(rule).entries]
        return self.deck_of(entry._replace(copies=entry.copies or 1) for entry in entries)

    def deck_of(self, entries: Iterable[Entry]) -> Deck:
        """These entries as a deck of this pack."""
        return Deck(str(self.pack.title), tuple(entries), self.language, self.say)

    def rule_of(self, entry_id: str) -> Rule:
        """The rule that an entry belongs to. The id of a row's card is its rule's, "#" and the row's key.

        That of a card in a hand ends in "#@" and its owner.
        """
        while entry_id not in self.pack.rules and "#" in entry_id:
            entry_id = entry_id.rpartition("#")[0]
        return self.pack.rules[entry_id]

    def builder(self, rule: Rule, on_sheet: bool = False, figures: Given | None = None) -> BlockBuilder:
        """A builder for the rule's own card, with nothing on it yet. `figures` stand in for what the edition gives."""
        if figures is None:
            figures = given_to(rule, self.given)
        content = EntryContent("", rule.name, rule.tree, unprinted=rule.unprinted(on_sheet))
        audience = Audience(self.gm, self.say, on_sheet, self._without_region, self.given)
        return BlockBuilder(audience, [content], content, CardEvaluation(rule, figures))

    def composed(self, rule: Rule, on_sheet: bool = False) -> Composed:
        """The rule as it prints on cards, or on a sheet."""
        if (rule, on_sheet) not in self._composed:
            try:
                self._composed[rule, on_sheet] = self.written_by(self._write_rule, rule, on_sheet)
            except Unresolved as error:
                place = error.place if error.place.file else rule.key.place
                raise fault(place, error.message or f"{quoted(rule.name)} has faults. Mend them first.") from None
        return self._composed[rule, on_sheet]

    def written_by(self, write: Callable[[BlockBuilder], None], rule: Rule, on_sheet: bool = False) -> Composed:
        """The entries that `write` makes, arranged, each with its revision mark. Sheets print no marks."""
        return self._written(write, self.builder(rule, on_sheet))

    def digests_with(self, rule: Rule, figures: Given) -> list[str]:
        """The digest that each of a rule's cards would have with these figures."""
        entries = self._written(self._write_rule, self.builder(rule, figures=figures)).entries
        return [entry.digest for entry in entries]

    def _written(self, write: Callable[[BlockBuilder], None], builder: BlockBuilder) -> Composed:
        rule, on_sheet = builder.evaluation.rule, builder.on_sheet
        write(builder)
        cited = {figure for content in builder.contents for figure in content.cited}
        arranger = Arranger(self.say, dice_by_name(rule.game), cited, self.english)
        entries = []
        for entry in self._entries(rule, builder).values():
            entry = entry._replace(blocks=arranger.blocks(entry.blocks))
            digest = "" if on_sheet else words_digest(entry)
            entries.append(entry._replace(digest=digest, mark=digest[:MARK]))
        fields = {label: arranger.line(line) for label, line in builder.content.fields.items()}
        return Composed(entries, fields)

    def _write_rule(self, builder: BlockBuilder) -> None:
        rule = builder.evaluation.rule
        builder.words(rule.tree)
        for part in sorted(Part.all_in(rule), key=lambda part: not part.leads):
            with _written_by_part(part.key, builder.content):
                part.show(builder)
        if rule.id in self.pack.users or "uses" in rule.tree:
            with _written_by_part("uses", builder.content):
                self._write_uses(builder, rule)
        if builder.on_sheet:
            for name, words in rule.columns.items():
                builder.field(name, builder.sentence(words))
            builder.offer_effects()
        blocks = builder.content.blocks
        ends_in_tracker = len(blocks) > 1 and isinstance(blocks[-1], Boxes) and not isinstance(blocks[-2], Heading)
        tracker = [blocks.pop()] if ends_in_tracker else []
        builder.gm_note(rule.tree)
        blocks += tracker  # it belongs at the card's foot, below even the game master's note

    def _write_uses(self, builder: BlockBuilder, rule: Rule) -> None:
        users = [builder.link(user.id) for user in self.pack.users.get(rule.id, ()) if builder.sees(user)]
        uses = sorted(users) + [builder.prose(use) for use in rule.tree.get("uses", ())]
        if uses:
            light = [tuple(span._replace(bold=False) for span in use) for use in uses]
            builder.section(builder.say("Used for"), joined(light, ", "))

    def _entries(self, rule: Rule, builder: BlockBuilder) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for content in builder.contents:
            entry_id = f"{rule.id}#{content.key}" if content.key else rule.id
            while entry_id in entries:  # two rows of one name
                entry_id += "+"
            entries[entry_id] = self._entry(entry_id, rule, content, builder)
        return entries

    def _entry(self, entry_id: str, rule: Rule, content: EntryContent, builder: BlockBuilder) -> Entry:
        tree, say = rule.tree, builder.say
        kind_node = rule.kind_keys
        back = self._back_of_kind(rule)
        subtitle = [content.subtitle or tree.get("subtitle") or (back.name if back.look.kind else ""), *content.tags]
        if rule.secret:
            subtitle.append(say("secret"))

        subtitle_line = _subtitle_line(" · ".join(filter(None, subtitle)), rule)
        beside_name = self._beside_name(builder) if not content.key else ()
        layout = content.node.get("layout") or tree.get("layout") or kind_node.get("layout")
        return Entry(
            id=entry_id,
            name=str(content.name),
            subtitle=naming_symbols(subtitle_line),
            look=card_look(rule, content.node),
            blocks=_blocks(rule, content, builder.on_sheet),
            source=back.source,
            copies=rule.copies,
            back=back._replace(picture=icon_of(tree["back"])) if tree.get("back") else back,
            layout=str(layout or ""),
            edition=self.label if self.gm else "",
            beside_name=naming_symbols(beside_name),
            symbols=tuple(span.symbol for span in (*beside_name, *subtitle_line) if span.symbol),
        )

    def _beside_name(self, builder: BlockBuilder) -> Line:
        rule = builder.evaluation.rule
        text = rule.tree.get("beside name")
        return self.builder(rule, figures=builder.evaluation.figures).prose(text) if text else ()

    def _back_of_kind(self, rule: Rule) -> Back:
        """The back that all cards of the rule's kind share."""
        kind, is_named = rule.kind, "kind" in rule.tree
        key = (rule.game, kind, is_named)
        if key not in self._backs:
            node = rule.kind_keys
            name = str(node.get("name") or (kind if is_named else self.say(kind or "rule")))
            name = capitalized(name)
            self._backs[key] = Back(name, str(self.pack.title), kind_look(rule), icon_of(node.get("back")))
        return self._backs[key]


def _subtitle_line(subtitle: str, rule: Rule) -> Line:
    """A subtitle prints as it was typed, but for the game's symbols."""
    line: Line = ()
    for piece in _IN_BRACES.split(subtitle) if "{" in subtitle else [subtitle]:
        symbol = symbol_of(piece[1:-1], rule.game) if _IN_BRACES.fullmatch(piece) else None
        line += (Span(symbol.name, symbol=symbol),) if symbol else line_of(piece)
    return line


@contextmanager
def _written_by_part(key: str, content: EntryContent) -> Iterator[None]:
    """Marks what a part writes as its own, or takes it back if the part does not print here.

    It must be written even then, for the columns that it offers.
    """
    written: tuple[list[Any], ...] = (content.effects, content.tiles, content.blocks)
    counts = [len(each) for each in written]
    tag_count, unprinted = len(content.tags), content.unprinted
    yield
    for items, count in zip(written, counts, strict=True):
        items[count:] = [] if key in unprinted else [_of_part(item, key) for item in items[count:]]
    if key in unprinted:
        del content.tags[tag_count:]


def _of_part(item: Block | Tile, key: str) -> Block | Tile:
    if isinstance(item, Effects):
        item = item._replace(tiles=tuple(tile._replace(part=key) for tile in item.tiles))
    return item._replace(part=key)


def _blocks(rule: Rule, content: EntryContent, on_sheet: bool) -> tuple[Block, ...]:
    blocks: list[Block] = []
    if rule.tree.get("art") and not content.key:
        blocks.append(Picture(rule.tree["art"].path))
    if content.effects:
        blocks.append(Effects(tuple(content.effects)))
    if content.tiles:
        blocks.append(Figures(tuple(content.tiles)))
    for block in content.blocks:
        above = blocks[-1] if blocks else None
        if isinstance(block, Effects) and isinstance(above, Effects) and above.field == block.field:
            blocks[-1] = Effects(above.tiles + block.tiles)
        else:
            blocks.append(block)
    if content.band and content.band.text:
        blocks.append(content.band)
    omitted = [name for name in rule.left_off["omit"] if name != "ends"]  # that name would take a section too
    for name in (*rule.left_off["sheet only"], *omitted):
        taken, others = take_field(blocks, name)
        if name in rule.unprinted(on_sheet) or all(isinstance(block, Heading) for block in taken):
            blocks = others
    if rule.footnotes:
        blocks = with_footnotes(blocks)
    return tuple(blocks)
