"""Sets a stat block out as a creature's card, and words its figures, whatever format it came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cards.base.names import capitalized
from cards.base.problems import Place
from cards.importers.draft import DraftRule, LabelledTexts
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.vocabulary import vocabulary

_NUMBER_AND_REMARK = re.compile(r"([0-9]+)(?: \(([^()]+)\)|[,;] (.+))")


class Feature(NamedTuple):
    """A trait or an action. One with no name is a paragraph of its group."""

    name: str
    text: str  # markup


class StatBlock(NamedTuple):
    """A creature. `figures` and `groups` have the keys of `words/creatures.yaml`; any other key is its own label."""

    place: Place
    name: str
    figures: Mapping[str, str]  # markup
    groups: Mapping[str, Sequence[Feature]]
    size: str = ""
    type: str = ""
    subtype: str = ""
    alignment: str = ""


def creature_rule(block: StatBlock) -> DraftRule:
    """Return the one rule that holds a whole stat block."""
    words = vocabulary()["creature"]
    figures = {key: text for key, text in block.figures.items() if text}
    if challenge := words["challenges"].get(figures.get("cr", "")):
        figures["cr"] = str(challenge)
    facts, details = _facts_and_details(figures)
    texts = {key: paragraphs(*map(feature_text, features)) for key, features in block.groups.items()}
    keys = dict.fromkeys([*words["groups"], *texts])
    sections = [(str(words["groups"].get(key, key)), texts[key]) for key in keys if texts.get(key)]
    what = with_detail(f"{block.size} {block.type}".strip(), block.subtype)
    return DraftRule(
        block.place,
        block.name,
        kind="creature",
        layout="creature",
        subtitle=capitalized(joined([what, block.alignment])),
        facts=facts,
        text=paragraphs(details, *(text for heading, text in sections if not heading)),
        sections=tuple((heading, text) for heading, text in sections if heading),
    )


def as_creature(rule: DraftRule, figures: Mapping[str, str], *what_it_is: str) -> DraftRule:
    """Give the figures of a stat block to a rule whose text and sections hold its features."""
    card = creature_rule(StatBlock(rule.place, rule.name, figures, {}, *what_it_is))
    text = paragraphs(card.text, rule.text)
    subtitle = card.subtitle or rule.subtitle
    return rule._replace(kind=card.kind, layout=card.layout, subtitle=subtitle, facts=card.facts, text=text)


def feature_text(feature: Feature) -> str:
    """Return a feature as a paragraph that opens with its name."""
    return labelled(feature.name, feature.text, ".") if feature.name else feature.text


def modifier_of(score: int) -> int:
    """Return what an ability's score adds to a roll."""
    rule = vocabulary()["creature"]["modifier"]
    return (score - int(rule["score"])) // int(rule["points"])


def signed(bonus: int) -> str:
    """Return a bonus with its sign, as in "+0" and "−2"."""
    return f"{bonus:+}".replace("-", "−")


def with_detail(figure: str, detail: str) -> str:
    """Return a figure such as "22 (5d8)", or whichever half there is."""
    return f"{figure} ({detail})" if figure and detail else figure or detail


def joined(parts: Iterable[str], separator: str = ", ") -> str:
    """Join the parts that are not empty."""
    return separator.join(part for part in parts if part)


def phrase(key: str, figure: object = "") -> str:
    """Return one of the phrases of a stat block or a spell, with a figure in it."""
    return str(vocabulary()["creature"]["phrases"][key]).replace("$", str(figure))


def either(choices: Iterable[str]) -> str:
    """Join choices, as in "Melee or Ranged"."""
    return joined(choices, f" {phrase('or')} ")


def spell_rank(level: str, school: str, marks: str) -> str:
    """Return the line under a spell's name, such as "Level 3 evocation (ritual)"."""
    rank = phrase("cantrip", school) if level == "0" else joined([level and phrase("level", level), school], " ")
    return capitalized(with_detail(rank.strip(), marks))


def label_of_figure(key: str) -> str:
    """Return what a card calls a figure."""
    words = vocabulary()["creature"]
    return str((words["figures"] | words["spelled out"]).get(key, key))


def _labelled(figures: Mapping[str, str], keys: Iterable[str]) -> LabelledTexts:
    return tuple((label_of_figure(key), figures[key]) for key in keys if key in figures)


def _facts_and_details(given: Mapping[str, str]) -> tuple[LabelledTexts, str]:
    """Return the key figures, and a paragraph of the others. A card sets few and short figures best."""
    words = vocabulary()["creature"]
    figures = dict(given)
    if armour := _NUMBER_AND_REMARK.fullmatch(figures.get("ac", "")):
        figures["ac"], figures["armour"] = armour[1], joined([armour[2] or armour[3], figures.get("armour", "")])
    facts = list(words["key figures"])
    details = [key for key in words["figures"] if key not in facts]
    unknown = [key for key in figures if key not in words["figures"]]
    if figures.keys() >= set(words["abilities"]):
        details += unknown
    else:
        facts += unknown
    sentences = (labelled(label, text.removesuffix(".") + ".") for label, text in _labelled(figures, details))
    return _labelled(figures, facts), " ".join(sentences)
