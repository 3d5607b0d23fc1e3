"""Reads a row that says no more than "Roll again" or "Roll twice" as the instruction that it is."""

import re

from cards.base.nodes import Map, map_at, texts_in
from cards.base.patterns import lazy_pattern

_LOOKS = ("icon", "color", "gm")  # keys that add nothing to what a row tells players
_LONGEST = 80  # characters; no instruction below is longer
_THIS = r"(?:this|the|that)(?: (?:result|roll|row|one|die|dice))?"
_HERE = r"(?: on (?:this|the|the same) (?:table|chart|list))?"
_AGAIN = lazy_pattern(
    rf"(?:(?:ignore(?: {_THIS})?|no (?:result|effect))(?: and)? )?"
    rf"(?:re ?roll(?: {_THIS})?(?: again)?|roll(?: {_THIS})? again|roll over|roll once more){_HERE}(?: instead)?"
    rf"(?: (?:and )?ignor(?:e|ing) {_THIS})?|roll{_HERE} again"
    r"|(?:erneut|neu|nochmals?|noch (?:ein)?mal) würfeln|würfe?le? (?:erneut|neu|nochmals?|noch (?:ein)?mal)"
    r"|(?:relance[rz]?|rejoue[rz])(?: les? dés?)?|(?:vuelv[ea]|volver) a (?:tirar|lanzar)|tirar? (?:de nuevo|otra vez)"
    r"|rol(?:e|ar) (?:novamente|de novo)|ritira|tira di nuovo|(?:gooi|rol) opnieuw|slå (?:om|igen)|heitä uudelleen"
    r"|rzuć (?:ponownie|jeszcze raz)|przerzuć|hoď znovu|dobj újra|переброс(?:ить|ьте|ь)?"
    r"|брось(?:те)? (?:снова|заново|ещ[её] раз)|振り直し|重骰|重掷"
)
_TWICE = lazy_pattern(rf"(?:re ?)?roll(?: again)? (?:twice|(?:two|2) (?:more )?times)(?: more| again)?{_HERE}")


def with_roll_key(row: Map) -> Map:
    """Add the `reroll` or `roll more` that a row's words ask for. Any other row is returned as it is."""
    words = _all_that_it_says(row)
    if _AGAIN.fullmatch(words):
        return map_at([*row.items(), ("reroll", True)], row.place)
    if _TWICE.fullmatch(words):
        return map_at([*row.items(), ("roll more", 2)], row.place)
    return row


def _all_that_it_says(row: Map) -> str:
    """Return a row's one short text in lower case, with no punctuation; or nothing, if it says more."""
    texts: list[str] = []
    for key, item in row.items():
        if key in ("name", "text", "cells", "values"):
            texts += item.values() if isinstance(item, Map) else texts_in(item)
        elif key not in _LOOKS and not (key == "reroll" and item):
            return ""
    said = {" ".join(re.findall(r"[^\W_]+", text.lower())) for text in texts} - {""}
    return said.pop() if len(said) == 1 and len(max(texts, key=len)) <= _LONGEST else ""
