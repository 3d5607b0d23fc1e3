"""A pack as it was before its house rules, and how much of that an edition may be told.

A house rule may move words into `gm`, or into a secret rule, and no search for them is safe. So players are never shown
old prose. They are shown an old figure only where the words around it stayed, and nothing secret was written beside it.
"""

import re
from contextlib import suppress
from functools import cache, cached_property

from cards.base.nodes import texts_in, without
from cards.base.problems import RulesError
from cards.changes.edits import FigureReader
from cards.compose.blocks import Entry
from cards.compose.edition import Edition
from cards.rules.model import Pack, Rule
from cards.rules.references import has_same_odds, rules_read_by


class Baseline:
    """The rules that an edition is compared with."""

    def __init__(self, edition: Edition, before: Pack) -> None:
        self.edition = edition
        self.before = edition.of_pack(before)
        self.rules = {rule.id: rule for rule in self.before.rules}
        self.figure_reader = cache(FigureReader)  # one for each game

    def entries(self, rule: Rule, on_sheet: bool = False) -> dict[str, Entry]:
        """The entries that a rule had, by id. A new rule had none, and neither had a faulty one that is now mended."""
        if rule.id not in self.rules:
            return {}
        old = self.rules[rule.id]
        if rule.chart_figures and old.chart_figures is not rule.chart_figures and has_same_odds(old, rule):
            old.chart_figures = rule.chart_figures  # or its charts would be worked out twice, to the same figures
        with suppress(RulesError):
            return {entry.id: entry for entry in self.before.composed(old, on_sheet).entries}
        return {}

    def may_tell_figures(self, rule: Rule, *figures: str) -> bool:
        """Whether the edition may show old figures of this rule."""
        pack = self.edition.pack
        if not self.edition.gm and rule in map(pack.find, pack.tree.get("hide old figures", ())):
            return False
        if self.edition.gm or not self._new_secrets:
            return True
        if any(each.id in self._new_secrets for each in (rule, *rules_read_by(rule))):
            return False
        # A single digit is in too many texts to tell anything.
        return not any(len(figure) > 1 and self._is_in_new_secret(figure) for figure in figures)

    def may_tell_name(self, name: str) -> bool:
        """Whether the edition may name a rule that is gone."""
        return self.edition.gm or not self._is_in_new_secret(name)

    def _is_in_new_secret(self, words: str) -> bool:
        pattern = re.compile(rf"(?<!\w){re.escape(words.replace('−', '-'))}(?![0-9])", re.IGNORECASE)
        return any(pattern.search(text) for texts in self._new_secrets.values() for text in texts)

    @cached_property
    def _new_secrets(self) -> dict[str, set[str]]:
        """By rule, the texts for the game master that the house rules add."""
        found = {}
        for rule in self.edition.pack.rules.values():
            old = self.before.pack.rules.get(rule.id)
            if added := secret_texts(rule) - (secret_texts(old) if old else set()):
                found[rule.id] = added
        return found


def secret_texts(rule: Rule) -> set[str]:
    """All that a rule keeps from players. Its rulings are for the game master, but are no secrets."""
    if rule.secret:
        return {str(rule.name), *map(str, texts_in(rule.tree))}
    return {str(text) for text in texts_in(without(rule.tree, ("rulings",))) if text.role == "gm" and text}
