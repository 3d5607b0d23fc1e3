"""Puts a game's own terms into the sentences that it inherits from the game that it is built on."""

import re
from collections.abc import Container
from copy import copy
from typing import Any

from cards.base.advice import advice
from cards.base.markup import CITATION, FOOTNOTE_MARK, citations
from cards.base.names import capitalized, fold, quoted
from cards.base.nodes import Map, Text, map_at, only, text_at
from cards.base.problems import Place, Problems

_WEB_ADDRESS = r"https?://\S+"


class OwnTerms:
    """The words under a pack's `reword`. Whole words are matched, in their case, never in a citation or address."""

    def __init__(self, terms: Map, own_files: Container[str], problems: Problems) -> None:
        self.problems = problems
        terms = only(terms, [old for old, new in terms.items() if self._is_sound(old, new)])
        self.terms = terms
        self.own_files = own_files
        self.used: set[str] = set()
        # A term may also start a sentence.
        self.by_spelling = {capitalized(old): old for old in terms} | {old: old for old in terms}
        longest_first = "|".join(map(re.escape, sorted(self.by_spelling, key=len, reverse=True)))
        names = f"{CITATION.pattern}|{FOOTNOTE_MARK.pattern}|{_WEB_ADDRESS}"
        self.pattern = re.compile(rf"{names}|(?<!\w)(?P<term>{longest_first})(?!\w)")

    def applied(self, node: Any) -> Any:
        """Copy a node, with the new terms in its inherited sentences and among the terms of its glossary."""
        if not self.terms:
            return node
        if isinstance(node, Text):
            return self._reworded(node) if node.role in ("prose", "gm") else node
        if not isinstance(node, list | Map):
            return node
        changed: Any = copy(node)
        for key, item in node.items() if isinstance(node, Map) else enumerate(node):
            changed[key] = self.applied(item)
        if isinstance(node, Map) and isinstance(node.get("glossary"), Map):
            changed["glossary"] = self._with_new_headwords(changed["glossary"], node["glossary"].place)
        return changed

    def warn_of_unused(self) -> None:
        """Warn of each term that was found nowhere."""
        for old in self.terms:
            if old not in self.used:
                message = f"No inherited sentence has the words {quoted(old)}, so this changes nothing."
                self.problems.warning(old.place, f"{message} Check their spelling and capitals.")

    def _is_sound(self, old: Text, new: Text) -> bool:
        if not new.strip():
            remedy = advice("Write one after the colon.", "Type one beside it.")
            self.problems.error(old.place, f"{quoted(old)} has no new term. {remedy}")
            return False
        if any(citations(new)):
            message = f"The new term for {quoted(old)} cites a value or a rule. Write plain words here"
            self.problems.error(new.place, f'{message}, or write the whole sentence under "rules".')
            return False
        return True

    def _with_new_headwords(self, glossary: Map, place: Place) -> Map:
        changed = map_at((), place)
        former: dict[str, Text] = {}
        for term, meaning in glossary.items():
            new = self._reworded(term)
            other = former.setdefault(fold(new), term)
            if other is not term:
                message = f"{quoted(other)} and {quoted(term)} would both be {quoted(new)} in the glossary."
                self.problems.error(self.terms.place, f"{message} Give them different terms.")
            changed[new] = meaning
        return changed

    def _reworded(self, text: Text) -> Text:
        words = self.pattern.sub(self._new_term, text) if text.place.file not in self.own_files else text
        if words == text:
            return text
        reworded = text_at(words, text.place)
        vars(reworded).update(vars(text))
        return reworded

    def _new_term(self, match: re.Match[str]) -> str:
        if not match["term"]:
            return match[0]
        old = self.by_spelling[match["term"]]
        self.used.add(old)
        new: str = self.terms[old]
        return new if match["term"] == old else capitalized(new)
