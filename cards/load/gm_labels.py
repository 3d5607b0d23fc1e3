"""Decides whether a label is the game master's, by the words in layouts/gm-words.yaml.

A label is whatever names a piece of content: a heading, a column, a worksheet, a key, a tag or a callout.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from cards.base.nodes import Map
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_own_yaml

Meanings = tuple[str, ...]  # for each word of a label, the list that has it

_UNKNOWN, _POSSESSIVE = "unknown", "'s"
_LINKING = {"for", "of", "the", "joining", _POSSESSIVE}
_SURE = {"master", "title", "secret"}
_VAGUE = {"vague title", "hidden"}
_ADDRESSING = {("for", "master"), ("for", "title"), ("master", _POSSESSIVE), ("master", "notes")}
_LONGEST_LABEL = 200  # characters
_LONGEST_PHRASE = 3  # words, in the lists
_MOST_OTHER_WORDS = 3  # with more, it is a sentence that mentions the game master
_SHORTEST_LATIN_PART = 3  # letters; shorter endings would find "secret" in "secretion"


def is_gm_label(label: str) -> bool:
    """Say whether a label plainly marks what is for the game master: "GM's notes", "Notes (Keeper)", `gmOnly`."""
    return any(map(_is_plain, _parts(label)))


def is_bare_gm_label(label: str) -> bool:
    """Say whether a label says only that, and names nothing: "GM notes", but not "The Mayor (GM only)"."""
    parts = _parts(label)
    return bool(parts) and _UNKNOWN not in parts[0] and _is_plain(parts[0])


def may_be_gm_label(label: str) -> bool:
    """Say whether a label is plain, or might be one but could be a name: "Dark secret", "Hidden motive"."""
    if any(_is_plain(part) or _is_doubtful(part) for part in _parts(label)):
        return True
    return _has_telling_phrase(label) or may_be_gm_divider(label)


def may_be_gm_divider(label: str) -> bool:
    """Say whether a label speaks of all that follows it: "GM only below this line", "Players, stop reading"."""
    if (rest := _without(label, "stopping")) is not None:
        meanings = _meanings(rest)
        return "players" in meanings and meanings.count(_UNKNOWN) <= _MOST_OTHER_WORDS
    rest = _without(label, "onward")
    return rest is not None and is_bare_gm_label(" ".join(rest))


def may_be_gm_field(label: str) -> bool:
    """Say the same of a column or key, which is never a thing's own name. So "Hidden" and "Secret lair" count."""
    return may_be_gm_label(label) or any(map(_has_hint, _parts(label)))


@lru_cache(maxsize=4096)
def _is_plain(part: Meanings) -> bool:
    said = set(part) - _LINKING
    if "ordinary" in said:
        return False
    if "players" in said and said & {"not", "hidden"}:
        return said <= {"players", "not", "hidden", "showing", "notes", *_SURE}
    if said <= {*_SURE, *_VAGUE, "notes"}:
        is_addressed = part[:1] == ("for",) and "vague title" in said  # "For the Judge"
        return bool(said & _SURE) or is_addressed or (bool(said & _VAGUE) and len(said) > 1)
    if "not" in said or part.count(_UNKNOWN) > _MOST_OTHER_WORDS:
        return False
    if "master" in said and part[0] == "master":
        return True
    without_articles = tuple(meaning for meaning in part if meaning not in ("the", "joining"))
    return not _ADDRESSING.isdisjoint(pairwise(without_articles))


@lru_cache(maxsize=4096)
def _is_doubtful(part: Meanings) -> bool:
    said = set(part) - _LINKING
    if said & {"ordinary", "not"} or not said:
        return False
    words = tuple(meaning for meaning in part if meaning != _POSSESSIVE)
    if any((first, "notes") in pairwise(words) for first in (*_SURE, "hidden")):
        return True  # "Keeper's notes on the mill"
    if part.count(_UNKNOWN) > _MOST_OTHER_WORDS:
        return False
    if "plot" in said and said & {"secret", "hidden", "title"} and _UNKNOWN not in said:
        return True
    if "master" in said and ("the", "master") not in pairwise(part):
        return True
    if "secret" in said and said & {"master", "title"}:
        return True
    return part[-1] == "secret" or ("secret", "of") in pairwise(part)


def _has_telling_phrase(label: str) -> bool:
    if (rest := _without(label, "knowing")) is not None:
        said = set(_meanings(rest)) - _LINKING
        return "showing" in said and bool(said & _SURE) and _UNKNOWN not in said
    if _without(label, "secrets") is None:
        return False
    whole = _parts(label)[0]
    return not {"ordinary", "not"} & set(whole) and whole.count(_UNKNOWN) <= _MOST_OTHER_WORDS


@lru_cache(maxsize=4096)
def _without(label: str, kind: str) -> list[str] | None:
    """Return a label's other words, if it has a phrase of this kind."""
    if len(label) > _LONGEST_LABEL:
        return None
    rest, found = _phrases(kind).subn(" ", " ".join(_words(label)))
    return rest.split() if found else None


def _has_hint(part: Meanings) -> bool:
    said = set(part) - _LINKING
    if said & {"not", "ordinary"}:
        return False
    return bool(said & {"secret", "hidden"}) or said == {"vague title"}


@lru_cache(maxsize=4096)
def _parts(label: str) -> tuple[Meanings, ...]:
    """Read a label whole, and each part that brackets, a colon or a dash set off, as in "The Mayor (GM only)"."""
    if len(label) > _LONGEST_LABEL:
        return ()
    label = unicodedata.normalize("NFKC", label)
    parts = re.split(r"[()\[\]{}:/|–—]| - ", label)
    return tuple(_meanings(_words(part)) for part in dict.fromkeys([label, *parts]))


def _words(text: str) -> list[str]:
    """Split a text such as "G.M.'s notes", `gmNotes` or `GMOnly2` into words, in lower case and with no accents."""
    text = re.sub(r"(?i)\b[0-9]*1st\b", "first", text)  # its "st" is no Storyteller
    text = re.sub(r"\b(\w)\.(?=\w\b)", r"\1", text)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text)
    text = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", text))
    return re.findall(r"'s\b|[^\W\d_]+(?:'t\b)?", text)


def _meanings(words: list[str]) -> Meanings:
    """Look up each word, or the longest phrase that starts with it."""
    known = _known()
    meanings: list[str] = []
    while words:
        lengths = range(_LONGEST_PHRASE, 0, -1)
        length = next((length for length in lengths if "".join(words[:length]) in known), 1)
        meanings += _compound("".join(words[:length])) or [_UNKNOWN]
        words = words[length:]
    return tuple(meanings)


@lru_cache(maxsize=4096)
def _compound(word: str) -> Meanings:
    """Read a known word, or one made of several, such as "gmnotes" or "Spielleiterinfo"."""
    known = _known()
    if word in known:
        return (known[word],)
    for cut in range(len(word) - 1, 0, -1):
        first, rest = known.get(word[:cut]), word[cut:]
        others = _compound(rest) if first else ()
        is_by_chance = word.isascii() and (len(rest) < _SHORTEST_LATIN_PART or _LINKING & {first, *others})
        if first and others and not is_by_chance:
            return (first, *others)
    return ()


@cache
def _known() -> dict[str, str]:
    """Return each word, and each phrase without its spaces, with the name of its list."""
    known = {_POSSESSIVE: _POSSESSIVE}
    for meaning, phrases in _lists().items():
        if meaning != "phrases":
            known.update({"".join(_words(phrase)): str(meaning) for phrase in phrases.split(",")})
    return known


@cache
def _phrases(kind: str) -> re.Pattern[str]:
    phrases = (" ".join(_words(phrase)) for phrase in _lists()["phrases"][kind].split(","))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")


@cache
def _lists() -> Map:
    return read_own_yaml(LAYOUTS / "gm-words.yaml")
