"""Finds the sign that sums up an effect: a figure of its sentence, or else an icon for its words."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from cards.base.nodes import Map
from cards.base.patterns import lazy_pattern
from cards.compose.blocks import Line, Span, Symbol
from cards.load.languages import stems, words_of

_DICE = r"[0-9]*[dDwW][0-9]+(?: ?[-+−] ?[0-9]+(?![0-9]*[dD]))?"
_FIGURE = lazy_pattern(
    rf"(?<![\w.,–/:−+-])(?P<figure>(?:[A-Z]{{2}} (?=[0-9]))?[-+−±]?(?:{_DICE}|[0-9]+(?: ?%|\+(?![0-9]))?))"
    r"(?![\w–/]|[-.,:][0-9]|\s[0-9]{3}\b)[ \u00a0-]?(?P<next>[^\W\d_]*|\ufffc)"
)
# No one of "1d6, 1d8 and 1d10 (keep the best 2)" sums it up.
_REMARKED_DICE = rf"{_DICE}\)?(?: \([^()]*\))?"
_LISTED_DICE = lazy_pattern(rf"{_REMARKED_DICE}(?:(?:,| and) \(?{_REMARKED_DICE})+")
_WORD = lazy_pattern(r"[^\W\d_]+(?:'[^\W\d_]{1,2}\b)?")  # "can't" is one word, and "d'attaque" is two
_SYMBOL = "\ufffc"  # stands for a die or a symbol, so that its name is not taken for a word
_LONGEST_PHRASE = 3  # words, in the table

_Icons = dict[str, tuple[int, str]]  # by word or phrase: its icon's position in the table, and the icon


class _Words(NamedTuple):
    """One language's words for signs."""

    language: str
    denials: _Icons
    icons: _Icons
    measures: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()
    scores: frozenset[str] = frozenset()


@cache
def _words(language: str) -> _Words:
    table = words_of(language).get("signs")
    if not table:
        return _Words(language, {}, {})
    lists = (frozenset(table[key].split()) for key in ("measures", "verbs", "scores"))
    return _Words(language, _by_phrase(table["denials"]), _by_phrase(table["icons"]), *lists)


def _by_phrase(table: Map) -> _Icons:
    icons: _Icons = {}
    for position, (icon, phrases) in enumerate(table.items()):
        for phrase in phrases.split(", "):
            icons.setdefault(phrase, (position, str(icon)))
    return icons


def icon_sign(icon: str) -> Line:
    """An icon as a sign."""
    return (Span(" ", symbol=Symbol("", icon)),)


def sign_for(sentence: Line, language: str, icon_of_rule: Callable[[str], str]) -> Line:
    """The sign of a sentence, if it has one. What is in bold counts first, and a figure before an icon."""
    words = _words(language)
    bold = [tuple(run) for is_bold, run in groupby(sentence, key=lambda span: span.bold) if is_bold]
    text = _text(sentence).replace(" –", " −")  # books set a minus as a dash
    figures = list(_figures(sentence, text, words))
    if figures:
        figure, _ = max(figures, key=lambda found: found[1])
        return (Span(figure.replace("-", "−"), whole=True),)
    if icon := _icon_for(text, words.denials, language):
        return icon_sign(icon)
    for run in bold:
        linked = (icon_of_rule(span.link) for span in run if span.link)
        if icon := next(filter(None, linked), "") or _icon_for(_text(run), words.icons, language):
            return icon_sign(icon)
    icon = _icon_for(text, words.icons, language)
    return icon_sign(icon) if icon else ()


def _text(line: Line) -> str:
    return "".join(_SYMBOL if span.symbol else span.text for span in line)


def _figures(sentence: Line, text: str, words: _Words) -> Iterator[tuple[str, bool]]:
    """Yield each figure that could sum the sentence up, and whether it is in bold."""
    in_bold = [span.bold and not span.link for span in sentence for _ in _text((span,))]
    lists_of_dice = list(_LISTED_DICE.finditer(text))
    for found in _FIGURE.finditer(text):
        figure, start = found["figure"], found.start()
        if any(listed.start() <= start < listed.end() for listed in lists_of_dice):
            continue
        score, _, number = figure.partition(" ")
        if score.isalpha() and score not in words.scores:
            figure, start = number, start + len(score) + 1
        has_unit = not words.measures.isdisjoint(stems(found["next"].lower(), words.language))
        if has_unit or text.startswith(_SYMBOL, found.end()):
            continue  # it would say nothing without its unit or its die
        if figure.rpartition(" ")[2].isdecimal() and text.startswith(("+ ", "× ", "÷ "), found.end()):
            continue
        before = text[:start].lower().split()[-1:]
        starts_bold = in_bold[start] and not (start and in_bold[start - 1])
        if not figure.isdecimal() or starts_bold or words.verbs.intersection(before):
            yield figure, in_bold[start]


def _icon_for(text: str, icons: _Icons, language: str) -> str:
    """The icon, earliest in the table, that has one of the words or phrases."""
    said = _WORD.findall(re.sub(r"\bcan ?not\b", "can't", text.lower().replace("’", "'")))
    found = []
    for length in range(1, _LONGEST_PHRASE + 1):
        for start in range(len(said) - length + 1):
            phrase = " ".join(said[start : start + length])
            found.append(next(filter(None, map(icons.get, stems(phrase, language))), None))
    return min(filter(None, found), default=(0, ""))[1]
