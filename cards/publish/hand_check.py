"""Finds the faults of a pack's hands."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import first_names, fold, listed, quoted, suggest
from cards.base.nodes import Text
from cards.base.problems import Place, Problems
from cards.compose.edition import Edition
from cards.compose.facts import OF_EVERY_RULE, fact_names, fact_of, has_value, items_of
from cards.compose.hands import Hand, hands_of, rules_in
from cards.dice.odds import Unresolved
from cards.load.pack import Loaded
from cards.publish.output_names import RESERVED_FOR_HAND, hand_stems
from cards.rules.model import Rule
from cards.rules.stats import OpenInput, named_inputs, open_inputs, stat_names


def check_hands(loaded: Loaded, problems: Problems) -> None:
    """Report what is wrong with each hand. While `problems` has errors, only names are checked."""
    nodes = loaded.pack.tree["hands"]
    if len(nodes) > limits.HANDS:
        problems.error(nodes.place, f"This pack is past the limit of {limits.HANDS} hands. Split it.")
        return
    checker = _HandChecker(loaded, problems)
    stems = hand_stems(nodes)
    for name, hand in zip(nodes, hands_of(loaded.pack), strict=True):
        checker.check_file(name, stems[name])
        checker.check(hand, nodes[name])


class _HandChecker:
    """A house rule may take away what an inherited hand names, so only a pack's own unknown names are faults."""

    def __init__(self, loaded: Loaded, problems: Problems) -> None:
        self.loaded = loaded
        self.pack = loaded.pack
        self.problems = problems
        self.can_print = not problems.failed
        self.players = Edition(self.pack, gm=False)
        self.gm = Edition(self.pack, gm=True)
        rules = self.pack.rules.values()
        self.kinds = {fold(rule.kind): rule.kind for rule in rules if rule.kind}
        self.facts = {fold(name): name for rule in rules for name in fact_names(rule)}
        self.facts = {name: name for name in OF_EVERY_RULE} | self.facts

    def check_file(self, name: Text, stem: str) -> None:
        if stem in RESERVED_FOR_HAND:
            message = f"The hand {quoted(name)} would be {stem}.pdf, which is the name of another file. Rename it."
            self.problems.error(name.place, message)
        for sheet in self.pack.tree["sheets"]:
            if sheet.casefold() == stem:
                message = f"The hand {quoted(name)} would share its file with the sheet {quoted(sheet)}. Rename one."
                self.problems.error(name.place, message)

    def check(self, hand: Hand, node: Mapping[str, Sequence[Text]]) -> None:
        known_before = len(self.problems)
        for name in node.get("rules", ()):
            self._check_rule(name)
        for kind in node.get("kinds", ()):
            if fold(kind) not in self.kinds and not any(fold(rule.kind) == fold(kind) for rule in self._removed):
                self._unknown(kind, f"No rule is of the kind {quoted(kind)}. {suggest(kind, self.kinds.values())}")
        for name in (*node.get("where", ()), *node.get("sort", ())):
            if fold(name) in self.facts:
                if name in hand.where and self.can_print:
                    self._check_values(name, hand.where[name])
                    self._check_lists(name, hand)
            elif not any(fold(name) in map(fold, fact_names(rule)) for rule in self._removed):
                self._unknown(name, f"No rule has a fact called {quoted(name)}. {suggest(name, self.facts.values())}")
        found = self.problems[known_before:]
        if not self.can_print or any(problem.severity == "error" for problem in found):
            return

        dealt = rules_in(hand, self.players)
        if not dealt and not found:
            self.problems.warning(_place_of(hand.name), _why_empty(hand))
        self._check_given(hand, dealt)

    def _unknown(self, name: str, message: str) -> None:
        if _place_of(name).file in self.loaded.own_files:
            self.problems.error(_place_of(name), message)

    @cached_property
    def _removed(self) -> list[Rule]:
        """The removed rules. A hand keeps their kinds, facts and figures for when they are put back."""
        inherited = self.loaded.as_inherited.rules.values() if self.loaded.as_inherited else ()
        return [rule for rule in inherited if fold(rule.key) in self.loaded.removed]

    def _check_rule(self, name: Text) -> None:
        rule = self.pack.find(name)
        if rule is None and fold(name) not in self.loaded.removed:
            self._unknown(name, f"There is no rule called {quoted(name)}. {self.pack.suggest(name)}")
        elif rule and rule.secret:
            how = advice('with "--rules" and "--edition gm"', "from the game master’s edition, under Deck")
            remedy = f"Take it off the list, or print it {how}."
            message = f"{quoted(rule.name)} is secret, so it is left out of this hand. {remedy}"
            self.problems.warning(name.place, message)

    def _check_values(self, name: Text, values: Sequence[str]) -> None:
        if not values:
            remedy = advice("Write it after the colon.", "Tick one.")
            self.problems.error(name.place, f"{quoted(name)} needs the value to look for. {remedy}")
        facts = {fact_of(self.gm, rule, name) for rule in self.gm.rules}
        for value in values:
            if not any(has_value(fact, [value], self.gm) for fact in facts):
                known = sorted({item for fact in facts for item in items_of(fact, self.gm)}, reverse=True)
                message = f"No rule has {quoted(value)} as its {quoted(name)}. {suggest(value, known)}"
                self.problems.warning(_place_of(value), message)

    def _check_lists(self, name: Text, hand: Hand) -> None:
        """A list such as "Mira Tom" names her, but is read as one other name."""
        if fold(hand.name) not in map(fold, hand.where[name]):
            return
        word = re.compile(rf"(?i)(?<!\w){re.escape(hand.name)}(?!\w)")
        namesakes = [other for other in self.pack.tree["hands"] if word.search(other)]
        for rule in self.players.rules:
            fact = fact_of(self.players, rule, name)
            if word.search(fact) and not has_value(fact, namesakes, self.players):
                message = (
                    f"{quoted(rule.name)} is not in this hand, since its {quoted(name)} is {quoted(fact)}. If it "
                    "belongs here, put a comma between the names."
                )
                self.problems.warning(name.place, message)

    def _check_given(self, hand: Hand, dealt: Sequence[Rule]) -> None:
        if not hand.given:
            return
        named = [(rule, each) for rule in dealt for each in named_inputs(rule)]
        inputs = [each for _, each in named if each.is_holders]
        # Making a rule secret must not turn its figure into a fault.
        of_secret_rules = [each for rule in rules_in(hand, self.gm) if rule.secret for each in open_inputs(rule)]
        known = {fold(name): name for each in (*inputs, *of_secret_rules) for name in each.names}
        of_others = {fold(name): rule.name for rule, each in named for name in each.names}
        set_by: dict[str | None, list[OpenInput]] = {}
        for each in inputs:
            set_by.setdefault(each.name_in(hand.given), []).append(each)
        for name, text in hand.given.items():
            if fold(name) in of_others.keys() - known.keys():
                message = (
                    f'A hand cannot set {quoted(name)} in {quoted(of_others[fold(name)])}, where it has "stat: false": '
                    "the figure is someone else's, or changes in play. Take it out."
                )
                self._unknown(name, message)
            elif fold(name) not in known and fold(name) not in stat_names(self._removed):
                remedy = suggest(name, known.values()) if known else "Its rules take no figures, so leave it out."
                self._unknown(name, f"No rule in the hand {quoted(hand.name)} has an input {quoted(name)}. {remedy}")
            self._check_figure(name, text, set_by.get(name, []))

    def _check_figure(self, name: str, text: str, inputs: Sequence[OpenInput]) -> None:
        for each in inputs:
            try:
                each.value_of(text)
            except Unresolved as error:
                self.problems.error(_place_of(text), f"In {quoted(each.owner.name)}, {error.message}")
                return
        meanings = list({fold(each.names[0]): each.names[0] for each in inputs}.values())
        if len(meanings) > 1:
            message = (
                f"{quoted(name)} sets {first_names(meanings)} alike. If the character's figures differ, give each "
                "by that name."
            )
            self.problems.warning(_place_of(name), message)


def _why_empty(hand: Hand) -> str:
    if not (hand.rules or hand.kinds or hand.where):
        return f'The hand {quoted(hand.name)} takes no rules. List them under "rules" or "kinds", or use "where".'
    if not (hand.kinds or hand.where):
        return f"The hand {quoted(hand.name)} has no cards, since its rules are removed. Give it others."
    keys = listed(quoted(key) for key in ("kinds", "where") if getattr(hand, key))
    return f"The hand {quoted(hand.name)} has no cards, since no rule that players may see fits its {keys}. Widen that."


def _place_of(typed: str) -> Place:
    """The keys of a pack's hand are as they were read, each with its place."""
    assert isinstance(typed, Text)
    return typed.place
