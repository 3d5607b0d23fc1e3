"""All that players can read of a pack: the measure of what may go into their zip, and of whether it came out right."""

import re
from collections.abc import Iterator
from functools import cached_property

from cards.base.names import fold
from cards.base.nodes import Map, Text, texts_in, without
from cards.base.problems import Place
from cards.compose.blocks import Look, Paragraph
from cards.compose.revision import picture_digest
from cards.compose.sheets import handbook, sheets
from cards.publish.choices import PIECES
from cards.publish.documents import Documents
from cards.publish.tokens_and_tents import rules_with_pieces
from cards.rules.model import Rule

_NOT_ALL_PRINTED = ("examples", "footnotes", "inputs", "values")  # keys of a public rule, or of its rows


class PlayersView:
    """A job's players' edition, as plain values that compare the same wherever its files lie."""

    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.edition = documents.players
        self._pictures = set(map(str, documents.job.pictures))

    @cached_property
    def printed(self) -> dict[str, object]:
        """What players are given, without house-rule notes, each by its name in a message."""
        edition = self.edition
        printed: dict[str, object] = {"the order of the cards": [rule.id for rule in edition.rules]}
        printed |= {f'the card "{rule.key}" ({rule.id})': edition.deck([rule]) for rule in edition.rules}
        printed |= {"the copies of the cards": [rule.copies for rule in edition.rules]}
        hands = (hand for hand in self.documents.hands.values() if hand.dealt)
        printed |= {f'the hand "{hand.owner}"': hand.cards() for hand in hands}
        printed |= {f"the {kind}": [rule.id for rule in rules_with_pieces(kind, edition)] for kind in PIECES}
        printed["the handbook"] = handbook(edition)
        return {name: self._portable(each) for name, each in printed.items()}

    @cached_property
    def notes(self) -> dict[str, object]:
        """The rules with their house-rule notes, by id."""
        notes = self.documents.house_rule_notes(self.edition)
        if notes is None:
            return {}
        return {rule.id: self._portable(notes.deck(self.edition.deck([rule]))) for rule in self.edition.rules}

    def is_told_old_figures(self, rule: Rule) -> bool:
        """Whether a rule's cards have house-rule notes, which may say what its figures were."""
        notes, deck = self.documents.house_rule_notes(self.edition), self.edition.deck([rule])
        return notes is not None and notes.baseline.may_tell_figures(rule) and notes.deck(deck) != deck

    def mentions(self, name: str) -> bool:
        """Whether players can read this name somewhere, as whole words."""
        return fold(name) in self._folded or words_in(name) in self._words

    @cached_property
    def _texts(self) -> set[str]:
        rules = self.edition.rules
        written = (text for rule in rules for text in (rule.key, *_surely_public(rule.tree)))
        public = (text for text in written if text.role not in ("gm", "file", "icon"))
        on_sheets = self._portable(sheets(self.edition, self.documents.house_ruled()))
        return {*public, *_strings_in([*self.printed.values(), *self.notes.values(), on_sheets])}

    @cached_property
    def _folded(self) -> set[str]:
        return set(map(fold, self._texts))

    @cached_property
    def _words(self) -> str:
        return "\n".join(map(words_in, self._texts))

    def _portable(self, value: object) -> object:
        if isinstance(value, Place):
            return None
        if isinstance(value, Look):  # only a built-in colour yields, and a zip of a built-in game is no longer one
            value = value._replace(yields_to_theme=False)
        if isinstance(value, Paragraph) and not value.text:  # the note on a gap has the name of what was there
            value = value._replace(field="")
        if isinstance(value, tuple | list):
            return [self._portable(item) for item in value]
        return picture_digest(value) if isinstance(value, str) and value in self._pictures else value


def words_in(text: str) -> str:
    """Return the words of a text, each between spaces, so that one text can be looked for in another."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""]) if text else "\0"


def _surely_public(node: object) -> Iterator[Text]:
    if not isinstance(node, Map):
        yield from texts_in(node)
        return
    for key, item in without(node, _NOT_ALL_PRINTED).items():
        yield from (key, *_surely_public(item))


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
