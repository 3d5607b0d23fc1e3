"""A rule's facts as plain words, to pick and sort rules by."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from cards.base.names import fold
from cards.base.patterns import lazy_pattern
from cards.compose.blocks import plain
from cards.compose.collation import sort_key
from cards.compose.edition import Edition
from cards.load.languages import without_region, words_of
from cards.rules.effects import passages_in
from cards.rules.model import Rule

OF_EVERY_RULE = ("name", "kind", "subtitle")  # these count as facts, unless a rule has a fact so called

_PLAIN_WORDS = lazy_pattern(r"[^\W_]+(?:,? [^\W_]+)*")  # they hold no markup, so they need no composing
# Neither "1,000" nor "1/2" is a list.
_BETWEEN_ITEMS = lazy_pattern(r"[;&·•|\n]|(?<![0-9])[,/]|,(?![0-9]{3}\b)|/(?![0-9])")
_REMARK = lazy_pattern(r"\([^()]*\)")
_NUMBER = lazy_pattern(r"((?:^[-−])?[0-9]{1,15}(?:[.,/][0-9]{1,15}){0,4})")
_IN_THOUSANDS = lazy_pattern(r"-?[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_FRACTION_SIGNS = str.maketrans({"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅛": "1/8"})


def fact_names(rule: Rule) -> list[str]:
    """The names of a rule's facts and sections, as they were typed."""
    return [passage.name for passage in passages_in(rule.tree) if passage.name]


def fact_of(edition: Edition, rule: Rule, name: str) -> str:
    """The words of a fact or section, whether or not the card prints it. They are empty if the rule has none."""
    wanted = fold(name)
    for passage in passages_in(rule.tree):
        if passage.name and fold(passage.name) == wanted:
            if _PLAIN_WORDS.fullmatch(passage.text):
                return str(passage.text)
            return plain(edition.builder(rule).sentence(passage.text)).strip()
    own = {"name": rule.name, "kind": rule.kind, "subtitle": rule.tree.get("subtitle", "")}
    return str(own.get(wanted, ""))


def items_of(fact: str, edition: Edition) -> list[str]:
    """The items of a list such as "Mira (prepared), Tom and Ann", without remarks. Any other fact is its only item."""
    before_last = _conjunction(edition.language)
    return _split(before_last.sub(";", _REMARK.sub("", fact))) or _split(fact)


def has_value(fact: str, values: Iterable[str], edition: Edition) -> bool:
    """Whether a fact has one of the values, alone or in a list."""
    found = set(map(fold, (fact, *_split(fact), *items_of(fact, edition))))
    return any(fold(value) in found for value in values)


def _split(fact: str) -> list[str]:
    items = (item.strip().removesuffix(".") for item in _BETWEEN_ITEMS.split(fact))
    return [item for item in items if item]


@cache
def _conjunction(language: str) -> re.Pattern[str]:
    words = " ".join(words_of(each).get("conjunctions", "") for each in ("en", without_region(language)))
    return re.compile(f" (?:{'|'.join(words.split())}) ")


def sorted_by(names: Sequence[str], rules: Iterable[Rule], edition: Edition) -> list[Rule]:
    """The rules by the first of these facts, then by the next. Those that are level keep their order."""
    return sorted(rules, key=lambda rule: [fact_order(fact_of(edition, rule, name), edition) for name in names])


def fact_order(fact: str, edition: Edition) -> list[tuple[int, object]]:
    """A key that sorts numbers as numbers, wherever they stand. Words come before numbers, and nothing comes last."""
    key: list[tuple[int, object]] = []
    for index, piece in enumerate(_NUMBER.split(fact.translate(_FRACTION_SIGNS))):
        if index % 2:
            key += [(1, number) for number in _numbers_in(piece, edition.english)]
        elif letters := sort_key(piece.strip(), edition.language)[0]:
            key.append((0, letters))
    return key if fact else [(2, 0)]


def _numbers_in(digits: str, is_english: bool) -> list[Fraction]:
    """Read "1,200", "0.5" or "1/4". Anything else, such as "1.2.3", is several numbers."""
    digits = digits.replace("−", "-")
    grouped = _IN_THOUSANDS.fullmatch(digits)
    if grouped and (grouped[1] == ",") == is_english:
        digits = digits.replace(grouped[1], "")
    try:
        return [Fraction(digits.replace(",", "."))]
    except (ValueError, ZeroDivisionError):
        return [Fraction(piece) for piece in digits.replace(",", ".").replace("/", ".").split(".")]
