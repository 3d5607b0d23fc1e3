"""The words of a draft, by the place in the file that they came from."""

import re
from typing import NamedTuple

from cards.base.problems import Place
from cards.importers.draft import DraftPack, LabelledTexts, rows_within
from cards.importers.text.markup import plain

_TABLE_RULER = re.compile(r"(?m)^[| :-]*---[| :-]*\|$")


class DraftText(NamedTuple):
    """One name, label or text, as it will print."""

    place: Place  # of its rule or row
    words: str


def texts_of(draft: DraftPack) -> list[DraftText]:
    """Return all the words of a draft's rules and rows, the game master's included."""
    texts = []
    for rule in draft.rules:
        words = [rule.name, rule.kind, rule.subtitle, _words(rule.text), _words(rule.gm)]
        words += _labels_and_values((*rule.facts, *rule.sections))
        texts += [DraftText(rule.place, each) for each in words if each]
        texts += [DraftText(rule.table.place, each.words) for each in rule.table.headings] if rule.table else []
        for row in rows_within(rule.table):
            words = [row.rolls.written(), row.name, _words(row.text), _words(row.gm), *_labels_and_values(row.facts)]
            texts += [DraftText(row.place, each) for each in words if each]
    return texts


def _labels_and_values(pairs: LabelledTexts) -> list[str]:
    return [words for label, markup in pairs for words in (label, _words(markup))]


def _words(markup: str) -> str:
    return plain(_TABLE_RULER.sub("", markup)) if markup else ""
