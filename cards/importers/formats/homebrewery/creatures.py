"""Sets out as a creature's card each rule of a brew that is a stat block."""

import re
from functools import cache

from cards.base.names import fold
from cards.importers.creatures import Feature, StatBlock, creature_rule
from cards.importers.draft import DraftRule
from cards.importers.text.markup import paragraphs, plain
from cards.importers.vocabulary import vocabulary

_LINE_END = re.compile(r"\\\n|\n(?=- )")
_LABELLED = re.compile(r"(?:- )?\*\*(?P<label>[^*\n]{1,40}?):?\*\*:? +(?P<value>.+)")
_NEXT_LABEL = re.compile(r" +(?=\*\*[^*\n]{1,40}\*\* )")
_TIGHT_BRACKET = re.compile(r"(?<=[0-9])\(")


def with_creature_set_out(rule: DraftRule) -> DraftRule:
    """Return a rule that has armour and hit points with all of its figures together, and any other as it is."""
    figures = {_key_of(label) or label: value for label, value in rule.facts}
    prose = []
    for paragraph in rule.text.split("\n\n"):
        found = _abilities_in(paragraph) or _figures_in(paragraph)
        if found and not found.keys() & figures.keys():
            figures |= found
        else:
            prose.append(paragraph)
    if rule.table or not figures.keys() >= set(vocabulary()["brew"]["marks of a creature"]):
        return rule
    figures = {key: _TIGHT_BRACKET.sub(" (", value) for key, value in figures.items()}
    card = creature_rule(StatBlock(rule.place, rule.name, figures, {"traits": [Feature("", paragraphs(*prose))]}))
    return rule._replace(kind=card.kind, layout=card.layout, facts=card.facts, text=card.text)


def _key_of(label: str) -> str:
    """Return the key on a creature's card for a stat block's label, if it has one."""
    return _keys_by_label().get(fold(label), "")


@cache
def _keys_by_label() -> dict[str, str]:
    own = {fold(label): key for key, label in vocabulary()["creature"]["figures"].items()}
    return own | {fold(label): key for label, key in vocabulary()["brew"]["figures"].items()}


def _figures_in(paragraph: str) -> dict[str, str]:
    """Read a paragraph or list whose every line opens with a label, the first of them a known one."""
    figures: dict[str, str] = {}
    for line in _LINE_END.split(paragraph):
        bare = line.removeprefix("- ")
        parts = _NEXT_LABEL.split(bare)
        if not all(map(_LABELLED.fullmatch, parts)):
            parts = [bare]
        for found in map(_LABELLED.fullmatch, parts):
            if not found or found["label"].endswith("."):  # a trait's name
                return {}
            label = plain(found["label"])
            key = _key_of(label)
            if not (key or figures) or (key or label) in figures:
                return {}
            figures[key or label] = found["value"]
    return figures


def _abilities_in(paragraph: str) -> dict[str, str]:
    """Read the table that has the abilities over one row of scores."""
    rows = [line.strip("| ").split(" | ") for line in paragraph.split("\n") if line.startswith("| ")]
    if len(rows) != 3 or paragraph.count("\n") != 2 or len(rows[0]) != len(rows[2]):
        return {}
    keys = [_key_of(plain(heading)) for heading in rows[0]]
    if keys != list(vocabulary()["creature"]["abilities"]):
        return {}
    return {key: score.replace("(-", "(−") for key, score in zip(keys, rows[2], strict=True)}
