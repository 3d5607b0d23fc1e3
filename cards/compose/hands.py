"""Hands: the rules that one player is dealt, and her cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards.base.names import fold
from cards.base.nodes import Map
from cards.compose.blocks import Deck, Entry
from cards.compose.citing import icon_of
from cards.compose.edition import Composed, Edition
from cards.compose.facts import fact_of, has_value, sorted_by
from cards.compose.fields import take_field
from cards.compose.revision import MARK, words_digest
from cards.rules.effects import field_path
from cards.rules.model import Pack, Rule
from cards.rules.stats import NO_STATS, Stats


class Hand(NamedTuple):
    """The keys of a hand. One with no name is what `--rules` and `--kind` ask for."""

    name: str = ""
    rules: Sequence[str] = ()
    kinds: Sequence[str] = ()
    where: Mapping[str, Sequence[str]] = {}
    sort: Sequence[str] = ()
    given: Stats = NO_STATS
    back: str = ""  # the path of a picture


def hands_of(pack: Pack) -> list[Hand]:
    """The hands of a pack's players."""
    return [read_hand(name, node) for name, node in pack.tree.get("hands", {}).items()]


def read_hand(name: str, node: Map) -> Hand:
    """The hand that these keys describe."""
    keys = {key: node[key] for key in ("rules", "kinds", "where", "sort", "given") if key in node}
    return Hand(name, back=icon_of(node.get("back")), **keys)


def rules_in(hand: Hand, edition: Edition) -> list[Rule]:
    """Those of a hand's rules that the edition may see, in the hand's order."""
    named = [rule for rule in map(edition.pack.find, hand.rules) if rule and (edition.gm or not rule.secret)]
    let_through = edition.rules if hand.kinds or hand.where else []
    if kinds := set(map(fold, hand.kinds)):
        let_through = [rule for rule in let_through if fold(rule.kind) in kinds]
    for name, values in hand.where.items():
        let_through = [rule for rule in let_through if has_value(fact_of(edition, rule, name), values, edition)]
    return sorted_by(hand.sort, dict.fromkeys([*named, *let_through]), edition)


class HandEdition(Edition):
    """The players' edition as one of them reads it: the rules of her hand have her name and her figures."""

    def __init__(self, players: Edition, hand: Hand, dealt: Sequence[Rule] | None = None) -> None:
        super().__init__(players.pack, gm=False, like=players, given=hand.given)
        self.players = players
        self.hand = hand
        self.owner = str(hand.name)
        self.dealt = rules_in(hand, players) if dealt is None else dealt
        self._ids = {rule.id for rule in self.dealt}
        self._owned: dict[tuple[Rule, bool], Composed] = {}

    def of_pack(self, pack: Pack) -> "HandEdition":
        """The same hand, of another version of the pack."""
        return HandEdition(self.players.of_pack(pack), self.hand, self.dealt)

    def cards(self) -> Deck:
        """Her cards."""
        return self.deck(self.dealt)._replace(title=f"{self.pack.title} · {self.owner}")

    def composed(self, rule: Rule, on_sheet: bool = False) -> Composed:
        """The rule as it prints for her."""
        if rule.id not in self._ids:
            return self.players.composed(rule, on_sheet)
        if (rule, on_sheet) not in self._owned:
            entries, fields = super().composed(rule, on_sheet)
            entries = [self._without_owners(entry) for entry in entries]
            if not on_sheet:
                entries = [self._as_her_card(entry, rule) for entry in entries]
            self._owned[rule, on_sheet] = Composed(entries, fields)
        return self._owned[rule, on_sheet]

    def _without_owners(self, entry: Entry) -> Entry:
        """A fact that picks a rule by her name would name her twice, and change when another player got the rule."""
        blocks = list(entry.blocks)
        for name, values in self.hand.where.items():
            if fold(self.owner) in map(fold, values):
                _, blocks = take_field(blocks, field_path("facts", name))
        return entry._replace(blocks=tuple(blocks))

    def _as_her_card(self, entry: Entry, rule: Rule) -> Entry:
        entry = entry._replace(
            id=f"{entry.id}#@{self.owner}",
            owner=self.owner,
            subtitle=" · ".join(filter(None, (entry.subtitle, self.owner))),
            copies=rule.tree.get("copies") or 1,  # the copies of a kind are a supply for the whole table
            back=entry.back._replace(picture=self.hand.back or entry.back.picture),
        )
        digest = words_digest(entry)
        return entry._replace(digest=digest, mark=digest[:MARK])
