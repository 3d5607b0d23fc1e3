"""Cuts text of any format into words, and counts them, so that two texts can be compared."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from html import unescape
from itertools import chain, pairwise

from cards.importers.vocabulary import vocabulary

STOP = "."  # ends a sentence or a clause, and counts as a word so that a loss just before it shows
STAND_IN = "\x02"  # opens a word that is a whole tag, such as {@dc 15}
# No markup opens with a plain word. Passing over those first spares trying each pattern at each letter.
PLAIN_WORDS = r"(?:[,.]? ?[^\W_]{1,30}+(?![^ ,.\x1e]))++"
Run = str | tuple[str, ...]  # a word, or two or three in a row
RunCounts = Counter[Run]

# While many texts are cut together, these part them, part cells, and end a stand-in.
_BETWEEN_TEXTS, _BETWEEN_CELLS, _STAND_IN_END = "\x1e", "\x1f", "\x03"
_OWN_MARKS = re.compile(f"[{STAND_IN}{_STAND_IN_END}{_BETWEEN_TEXTS}{_BETWEEN_CELLS}]")
_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts with no spaces, where each character counts as a word
_SYMBOLS = "\u2190-\u2bff\U0001f300-\U0001faff"  # such as dice and emoji, which may print for an icon
_WORD = re.compile(
    rf"[^\W\d_{_RAISED_DIGITS}{_UNSPACED}]+|\d+|[.,;!?](?!\w)"
    rf"|{STAND_IN}[^{_STAND_IN_END}]*|[{_RAISED_DIGITS}]+|[{_UNSPACED}{_SYMBOLS}]"
)


def words_in(text: str) -> list[str]:
    """Return the words, figures and stops of a plain text, without case."""
    folded = text.casefold()
    if STAND_IN in folded:  # it may hold spaces
        return list(map(_usual_form, _WORD.findall(folded)))
    return list(chain.from_iterable(map(_words_between_spaces, folded.split())))


def cells_of_each(texts: list[str]) -> list[list[list[str]]]:
    """Return the words of texts that may have markup, by the cells that bars or tabs part them into.

    A stand-in is one word, and other syntax is none. The texts are cut together, since a tag may run over lines.
    """
    whole = _BETWEEN_TEXTS.join(_OWN_MARKS.sub(" ", text).strip().removeprefix("|") for text in texts)
    whole = _pattern("styles").sub(_kept_breaks, unescape(whole))
    whole = unescape(_special_text().sub(_marked_or_blanked, whole))
    cut = [list(map(words_in, text.split(_BETWEEN_CELLS))) for text in whole.split(_BETWEEN_TEXTS)]
    return cut if texts else []


def words_of_each(texts: list[str]) -> list[list[str]]:
    """Return the words of texts that may have markup."""
    return [list(chain.from_iterable(cells)) for cells in cells_of_each(texts)]


def triples(words: list[str]) -> Iterator[tuple[str, str, str]]:
    """Yield each three words in a row."""
    return zip(words, words[1:], words[2:], strict=False)


def counted_runs(texts: Iterable[list[str]]) -> RunCounts:
    """Count each word, and each two and three in a row."""
    return Counter(chain.from_iterable(chain(words, pairwise(words), triples(words)) for words in texts))


class RunIndex:
    """The same counts for a whole file, of which few are ever needed. So runs are counted by their first word."""

    def __init__(self, texts: Iterable[list[str]]) -> None:
        words: list[str] = []
        for text in texts:
            words += [*text, _BETWEEN_TEXTS]
        self._second, self._third = words[1:], [*words[2:], _BETWEEN_TEXTS]
        positions = defaultdict(list)
        for position, word in enumerate(words):
            positions[word].append(position)
        self.positions = dict(positions)  # of each word
        self._sequels: dict[str, Counter[tuple[str, ...]]] = {}

    def __getitem__(self, run: Run) -> int:
        if isinstance(run, str):
            return len(self.positions.get(run, ()))
        if run[0] not in self._sequels:
            positions = self.positions.get(run[0], ())
            seconds, thirds = [self._second[at] for at in positions], [self._third[at] for at in positions]
            self._sequels[run[0]] = Counter(chain(zip(seconds), zip(seconds, thirds, strict=True)))
        return self._sequels[run[0]][run[1:]]


@lru_cache(maxsize=2**14)
def _words_between_spaces(text: str) -> tuple[str, ...]:
    return tuple(map(_usual_form, _WORD.findall(text)))


def _usual_form(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word)
    if word[0] == "0":
        return word.lstrip("0") or "0"
    return STOP if word in ",;!?" else word


def _marked_or_blanked(found: re.Match[str]) -> str:
    if found["plain"]:
        return found[0]
    if found["stand_in"]:
        return STAND_IN + found[0].replace(_BETWEEN_TEXTS, " ") + _STAND_IN_END + _kept_breaks(found)
    return _BETWEEN_CELLS if found["bar"] else f" {_kept_breaks(found)}"


def _kept_breaks(found: re.Match[str]) -> str:
    return _BETWEEN_TEXTS * found[0].count(_BETWEEN_TEXTS)


@cache
def _special_text() -> re.Pattern[str]:
    stand_in, syntax = _pattern("stand-ins").pattern, _pattern("syntax").pattern
    return re.compile(rf"(?P<plain>{PLAIN_WORDS})|(?P<stand_in>{stand_in})|{syntax}|(?P<bar>[|\t])")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(vocabulary()["leftovers"][name]))
