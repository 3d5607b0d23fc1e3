"""What the script of a text asks of the typesetter: its direction, and whether it needs shaping."""

import re
import unicodedata

from cards.load.languages import without_region

# The patterns are compiled on first use, as most packs never need them.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# The scripts of India and South-East Asia, Mongolian, and loose Korean jamo.
_REORDERED = "[\u0900-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff]"
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "syr", "ug", "ur", "yi")


def has_right_to_left(text: str) -> bool:
    """Whether any of the text is in a script such as Hebrew or Arabic."""
    return not text.isascii() and bool(re.search(_RIGHT_TO_LEFT, text))


def is_complex(text: str) -> bool:
    """Whether any of the text is in a script whose letters join, reorder or run from the right."""
    return not text.isascii() and bool(has_right_to_left(text) or re.search(_REORDERED, text))


def reads_right_to_left(text: str, language: str = "") -> bool:
    """Whether a paragraph, card or sheet with this text starts at the right.

    It does when most of its letters run that way. In a pack whose language does, one is enough.
    """
    if not has_right_to_left(text):
        return False
    if without_region(language) in _RIGHT_TO_LEFT_LANGUAGES:
        return True
    directions = [unicodedata.bidirectional(letter) for letter in text]
    return directions.count("R") + directions.count("AL") >= directions.count("L")
