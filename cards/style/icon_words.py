"""Picks an icon for a rule from the words of its name, by the tables in layouts/languages."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from cards.load.languages import stems, words_of


@cache
def icons_by_word(language: str = "en") -> dict[str, str]:
    """Each word or phrase of a language's table, with its icon."""
    table = words_of(language).get("names", {})
    return {word: str(icon) for icon, words in table.items() for word in words.split(", ")}


@lru_cache(maxsize=1024)
def icon_for_name(name: str, language: str = "en") -> str:
    """The icon that a name suggests, or an empty string."""
    table = icons_by_word(language)
    qualifiers = [f" {word} " for word in words_of(language).get("qualifiers", "").split()]
    for part in re.split("|".join([*qualifiers, "[(:,]"]), name.lower()):
        words = re.findall(r"[^\W\d_]+", part)
        phrases = map(" ".join, pairwise(words))
        # The last word says what a thing is: a Fire Drake is a drake.
        for word in (*phrases, *reversed(words)):
            for stem in stems(word, language):
                if stem in table:
                    return table[stem]
    return ""
