"""What a players' document says, as a set of digests: one for each rule, heading, block and house-rule note.

A file whose passages are all still in the players' edition holds no secret, whatever else has changed.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from cards.compose.blocks import Block, Boxes, Effects, Entry, Figures, Ladder, Sheet, Table, lines_in, plain
from cards.compose.edition import Edition
from cards.compose.revision import picture_digest, short_digest, words_digest
from cards.publish.documents import Documents
from cards.publish.output_folder import FOR_GM, Origin
from cards.publish.own_secrets import secrets_digest
from cards.publish.rendering import DeckDocument, Renderable, SheetDocument
from cards.rules.model import Rule


class PublicPassages:
    """The passages of a pack's players' edition as it now stands. Each group is composed only if it is needed.

    House-rule notes count even where this run has them turned off, since an earlier file may have them.
    """

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._players = documents.players

    def has_all(self, passages: frozenset[str]) -> bool:
        """Whether players may still read all of these."""
        missing = passages - self.on_cards
        missing = missing and missing - self.of_secrets
        missing = missing and missing - self.in_hands
        missing = missing and missing - self.in_handbook
        missing = missing and missing - self._on_sheets
        return not missing

    def origin_of(self, document: Renderable) -> Origin:
        """Who a document is for and, if that is the players, what it says."""
        if not self._documents.is_for_players(document):
            return FOR_GM
        return Origin("players", self._of_document(document))

    def _of_document(self, document: Renderable) -> frozenset[str]:
        if isinstance(document, SheetDocument):
            return self._of_sheet(document.versions[0])  # the fullest
        if isinstance(document, DeckDocument):
            entries = document.deck.entries
            if any(entry.back.blind for entry in entries):  # cards to draw from are in no other document
                return self.on_cards | self.in_handbook
            return _of_cards(entries)
        from cards.publish.tokens_and_tents import PiecesDocument

        assert isinstance(document, PiecesDocument)
        return _of_cards(piece.entry for piece in document.pieces)

    @cached_property
    def of_secrets(self) -> frozenset[str]:
        """A passage that goes when the secrets change. It is for a zip, which holds more than what prints."""
        return frozenset([short_digest(secrets_digest(self._documents.job.loaded))])

    @cached_property
    def on_cards(self) -> frozenset[str]:
        """The passages of every card, those that are not dealt included."""
        return self._of_rules(self._players, self._players.rules)

    @cached_property
    def in_hands(self) -> frozenset[str]:
        """The passages of the cards in the players' hands."""
        return frozenset().union(*(self._of_rules(hand, hand.dealt) for hand in self._documents.hands.values()))

    def _of_rules(self, edition: Edition, rules: Iterable[Rule]) -> frozenset[str]:
        deck = edition.deck(rules)
        notes = self._documents.house_rule_notes(edition)
        return _of_cards((notes.deck(deck) if notes else deck).entries)

    @cached_property
    def in_handbook(self) -> frozenset[str]:
        """The passages of the handbook."""
        from cards.compose.sheets import handbook

        book = handbook(self._players)
        return self._of_sheets([book] if book else [])

    @cached_property
    def _on_sheets(self) -> frozenset[str]:
        from cards.compose.sheets import sheets

        found = self._of_sheets(sheets(self._players, self._documents.house_ruled()))
        return found.union(*map(self._of_sheet, self._documents.changes(self._players)[:1]))

    def _of_sheets(self, plain_sheets: list[Sheet]) -> frozenset[str]:
        notes = self._documents.house_rule_notes(self._players)
        marked = map(notes.sheet, plain_sheets) if notes else plain_sheets  # notes only add passages
        return frozenset().union(*map(self._of_sheet, marked))

    def _of_sheet(self, sheet: Sheet) -> frozenset[str]:
        texts = [sheet.title]
        digests = set()
        for chapter in sheet.chapters:
            texts += [chapter.title, chapter.opens_part, *_notes_in("", chapter.blocks)]
            texts += ["\n".join(map(plain, lines_in(block))) for block in chapter.blocks]
            for entry in chapter.entries:
                unmarked = self._players.composed(self._players.rule_of(entry.id), on_sheet=True).entries[0]
                # A rule can leave the handbook and keep its card, so the two must not share a digest.
                digests.add(short_digest(_passage(unmarked, words_digest(unmarked))))
                texts += _notes_in(entry.id, entry.blocks)
        return frozenset(digests.union(map(short_digest, filter(None, texts))))


def _of_cards(entries: Iterable[Entry]) -> frozenset[str]:
    digests = set()
    for entry in entries:
        digests.add(_passage(entry, entry.digest))
        digests.update(map(short_digest, _notes_in(entry.id, entry.blocks)))
    return frozenset(digests)


def _passage(entry: Entry, of_words: str) -> str:
    """An icon, a colour or a back can give a secret away too."""
    icons = [entry.look.icon, entry.back.picture]
    for block in entry.blocks:
        if isinstance(block, Effects):
            icons += [span.symbol.icon for tile in block.tiles for span in tile.figure if span.symbol]
    return short_digest(" ".join([of_words, entry.look.kind, entry.look.color, *map(picture_digest, icons)]))


def _notes_in(entry_id: str, blocks: Iterable[Block]) -> Iterator[str]:
    """The house-rule notes, which may give an old figure that has since become a secret."""
    for block in blocks:
        notes = [block.change]
        if isinstance(block, Figures | Boxes | Effects):
            notes += [tile.change for tile in block.tiles]
        elif isinstance(block, Table | Ladder):
            notes += [row.change for row in block.rows]
        yield from (f"{entry_id} {note}" for note in notes if note)
