"""Finds a comment that may have been meant as part of the text before it. YAML ends a text at " #"."""

from cards.base.patterns import lazy_pattern

SENTENCE_ENDS = (".", "!", "?", "。")
# As in "room # 3", "the # of dice" and "1 XP per # rolled.", where the sentence ends only after it.
_NUMBER_SIGN = lazy_pattern(r" # (?:[0-9].*|of .*|[a-zß-ÿ].*[.!?] *)|(?:(?<= the)|(?<= that)|(?<= per)|(?<= a)) #.*")


def rest_of_sentence(line: str, end: int) -> str:
    """Return the comment after a text that ends at column `end`, if it reads as the rest of that text."""
    if "#" not in line or line.endswith(SENTENCE_ENDS, 0, end):
        return ""
    comment = _NUMBER_SIGN.fullmatch(line, end)
    return comment[0].strip() if comment else ""
