"""All that players can read of a pack: the measure of what may go into their zip, and of whether it came out right."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cards.base.names import fold
from cards.base.nodes import Map, Text, texts_in, without
from cards.base.problems import Place
from cards.compose.blocks import Entry, Look, Paragraph, Row, Span
from cards.compose.revision import picture_digest
from cards.compose.sheets import handbook, sheets
from cards.publish.choices import PIECES
from cards.publish.documents import Documents
from cards.publish.tokens_and_tents import rules_with_pieces
from cards.publish.zips.unprinted import Unprinted, strings_in
from cards.rules.model import Rule

_NOT_ALL_PRINTED = ("examples", "footnotes", "inputs", "values", "omit", "sheet only", "like")  # of a rule or a row
_KEY_OF_A_RULE = re.compile(r"\[\[[^\]]*|\{[^{}]*\.")  # in a link or a citation, which prints otherwise
_ID_FIELDS: dict[type, str] = {Entry: "id", Span: "link", Row: "anchor"}


class PlayersView:
    """A job's players' edition, as plain values that compare the same whatever its files and keys are called."""

    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.edition = documents.players
        self.unprinted = Unprinted(self.edition)
        self.rules = [rule for rule in self.edition.rules if rule not in self.unprinted.rules]
        self._pictures = set(map(str, documents.job.pictures))

    @cached_property
    def printed(self) -> dict[str, object]:
        """What players are given, without house-rule notes, each by its name in a message."""
        edition = self.edition
        printed: dict[str, object] = {"the deck": [(rule.name, rule.copies) for rule in self.rules]}
        for number, rule in enumerate(self.rules, 1):
            printed[f'the card "{rule.name}" (number {number})'] = edition.deck([rule])
        for hand in self.documents.hands.values():
            if hand.dealt:
                printed[f'the hand "{hand.owner}"'] = hand.cards()
        for kind in PIECES:
            printed[f"the {kind}"] = [rule.name for rule in rules_with_pieces(kind, edition)]
        printed["the handbook"] = handbook(edition)
        return {name: self._portable(each) for name, each in printed.items()}

    @cached_property
    def notes(self) -> list[object]:
        """The cards of each rule, with their house-rule notes."""
        notes = self.documents.house_rule_notes(self.edition)
        decks = [self.edition.deck([rule]) for rule in self.rules]
        return [self._portable(notes.deck(deck) if notes else deck) for deck in decks]

    def is_told_old_figures(self, rule: Rule) -> bool:
        """Whether a rule's cards have house-rule notes, which may say what its figures were."""
        notes, deck = self.documents.house_rule_notes(self.edition), self.edition.deck([rule])
        return notes is not None and notes.baseline.may_tell_figures(rule) and notes.deck(deck) != deck

    def mentions(self, name: str) -> bool:
        """Whether players can read this name somewhere, as whole words."""
        return fold(name) in self._folded or words_in(name) in self._words

    @cached_property
    def _texts(self) -> set[str]:
        written = (text for rule in self.rules for text in self._surely_public(rule.tree))
        public = (_KEY_OF_A_RULE.sub("", text) for text in written if text.role not in ("gm", "file", "icon", "link"))
        on_sheets = self._portable(sheets(self.edition, self.documents.house_ruled()))
        return {*public, *strings_in([*self.printed.values(), self.notes, on_sheets])}

    def _surely_public(self, node: object) -> Iterator[Text]:
        if not isinstance(node, Map):
            yield from (text for text in texts_in(node) if not self.unprinted.holds(text))
            return
        for key, item in without(node, _NOT_ALL_PRINTED).items():
            if not self.unprinted.holds([key, item] if isinstance(item, Text) else key):
                yield from (key, *self._surely_public(item))

    @cached_property
    def _folded(self) -> set[str]:
        return set(map(fold, self._texts))

    @cached_property
    def _words(self) -> str:
        return "\n".join(map(words_in, self._texts))

    def _portable(self, value: Any) -> object:
        if isinstance(value, Place):
            return None
        if isinstance(value, Look):  # only a built-in colour yields, and a zip of a built-in game is no longer one
            value = value._replace(yields_to_theme=False)
        if isinstance(value, Paragraph) and not value.text:  # the note on a gap has the name of what was there
            value = value._replace(field="")
        if (field := _ID_FIELDS.get(type(value))) and (entry_id := getattr(value, field)):  # it is made of a key
            rule = self.edition.pack.rules.get(entry_id.partition("#")[0])
            value = value._replace(**{field: rule and rule.name})
        if isinstance(value, tuple | list):
            return [self._portable(item) for item in value]
        return picture_digest(value) if isinstance(value, str) and value in self._pictures else value


def words_in(text: str) -> str:
    """Return the words of a text, each between spaces, so that one text can be looked for in another."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""]) if text else "\0"
