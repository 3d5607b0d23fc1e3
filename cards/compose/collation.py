"""Sorts names as a dictionary of the pack's language would."""

import re
import unicodedata
from functools import cache

from cards.load.files import LAYOUTS
from cards.load.languages import without_region
from cards.load.yaml_file import read_own_yaml

# Letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN_FORMS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})

Weight = tuple[str, int]  # a plain letter, and how many places after it a language's own letter comes


def sort_key(name: str, language: str) -> tuple[list[Weight], str]:
    """Return a key that ignores case, accents and punctuation, except for letters of the language's own."""
    code = without_region(language)
    if code == "tr":
        name = name.replace("I", "ı").replace("İ", "i")
    name = unicodedata.normalize("NFC", name.casefold())
    own = _own_letters(code) if language else {}
    weights: list[Weight] = []
    for letter in re.findall("|".join([*sorted(own, key=len, reverse=True), r"[\w ]"]), name):
        if letter in own:
            weights.append(own[letter])
        else:
            decomposed = unicodedata.normalize("NFKD", letter).translate(_PLAIN_FORMS)
            weights += [(part, 0) for part in decomposed if not unicodedata.combining(part)]
    return weights, name


@cache
def _own_letters(language: str) -> dict[str, Weight]:
    alphabets = read_own_yaml(LAYOUTS / "alphabets.yaml")
    letters = {}
    for sequence in alphabets.get(language, "").split(","):
        for place, letter in enumerate(sequence.split()[1:], 1):
            letters[letter] = (sequence.split()[0], place)
    return letters
