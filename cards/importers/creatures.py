"""Sets a stat block out as a creature's card, whatever format it came from."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cards.base.names import capitalized
from cards.base.problems import Place
from cards.importers.draft import DraftRule
from cards.importers.records import whole_number
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.vocabulary import vocabulary


class Feature(NamedTuple):
    """A trait or an action. One with no name is a paragraph of its group."""

    name: str
    text: str  # markup


class StatBlock(NamedTuple):
    """A creature. `figures` and `groups` have the keys of `words/creatures.yaml`; any other key is its own label."""

    place: Place
    name: str
    figures: Mapping[str, str]  # markup; an ability is its bare score
    groups: Mapping[str, Sequence[Feature]]
    size: str = ""
    type: str = ""
    subtype: str = ""
    alignment: str = ""


def creature_rule(block: StatBlock) -> DraftRule:
    """Return the one rule that holds a whole stat block."""
    words = vocabulary()["creature"]
    figures = {key: _figure(key, value) for key, value in block.figures.items()}
    texts = {key: paragraphs(*map(feature_text, features)) for key, features in block.groups.items()}
    sections = _in_order(texts, words["groups"])
    what = with_detail(f"{block.size} {block.type}".strip(), block.subtype)
    return DraftRule(
        block.place,
        block.name,
        kind="creature",
        layout="creature",
        subtitle=capitalized(joined([what, block.alignment])),
        facts=tuple(_in_order(figures, words["figures"])),
        text=paragraphs(*(text for heading, text in sections if not heading)),
        sections=tuple((heading, text) for heading, text in sections if heading),
    )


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


def _figure(key: str, value: str) -> str:
    words = vocabulary()["creature"]
    if key in words["abilities"] and (score := whole_number(value)) is not None:
        return with_detail(str(score), signed(modifier_of(score)))
    if key == "cr":
        return str(words["challenges"].get(value, value))
    return value


def _in_order(values: Mapping[str, str], labels: Mapping[str, str]) -> list[tuple[str, str]]:
    """Return the values that are not empty, with their labels: the known ones first."""
    keys = dict.fromkeys([*labels, *values])
    return [(str(labels.get(key, key)), values[key]) for key in keys if values.get(key)]
