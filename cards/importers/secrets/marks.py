"""Reads a labelled value, such as a cell under its heading: it may be a secret, or say that its rule is one."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_gm_label, may_be_gm_field, may_be_gm_label

IN_PLACE_OF_A_ROW = "Ask the game master."

_FIGURE = re.compile(r"[-+−–]?[0-9]{1,2}")
_AROUND_A_WORD = " .!?\ufe0f"  # the last makes a tick an emoji
_SET_OFF = re.compile(r"(\D{1,20}?)(?: ?[,;:.!(\[–—]| - )")
_BETWEEN_TAGS = re.compile(r"[,;#/\n]")


def is_secret_field(label: str, values: Iterable[str]) -> bool:
    """Say whether a column or key is the game master's. "Range DM" over +1 and -2 is a dice modifier."""
    last_word = label.rpartition(" ")[2]
    if means(last_word, "figure") and all(_FIGURE.fullmatch(value) for value in values):
        return is_gm_label(label)
    return may_be_gm_field(label)


def is_secret_place(folder: str) -> bool:
    """Say whether a folder is the game master's, by its name: "GM notes", "03 Private"."""
    return may_be_gm_label(folder) or means(folder.strip("0123456789_-. "), "unseen")


def is_yes(value: str) -> bool:
    """Say whether a value is only a tick."""
    return means(value.strip(_AROUND_A_WORD), "yes")


def is_yes_or_no(value: str) -> bool:
    """Say whether a value is only a tick, or its opposite."""
    return means(value.strip(_AROUND_A_WORD), "yes", "no")


def opens_with(value: str, answer: str) -> bool:
    """Say whether a value is a "yes" or a "no", with or without more words: "yes, for now"."""
    if means(value.strip(_AROUND_A_WORD), answer):
        return True
    first = value.partition(" ")[0]
    set_off = _SET_OFF.match(value)
    return bool(set_off and means(set_off[1], answer)) or (means(first, answer) and means(first, "plain answer"))


@lru_cache(maxsize=1024)
def can_mark_as_secret(label: str) -> bool:
    """Say whether any value under a label could make its rule secret."""
    return may_be_gm_field(label) or means(label.strip(_AROUND_A_WORD), "public", "audience", "kind", "tags")


def marks_as_secret(label: str, value: str) -> bool:
    """Say whether a value makes its whole rule secret: "Secret: yes", "Visibility: GM", "Public: no"."""
    if not can_mark_as_secret(label):
        return False
    label, value = label.strip(_AROUND_A_WORD), value.strip(_AROUND_A_WORD)
    if means(label, "public") and opens_with(value, "no"):
        return True
    if means(label, "audience"):
        return any(may_be_gm_field(tag) or means(tag, "nobody") for tag in _BETWEEN_TAGS.split(value))
    if means(label, "kind", "tags", "public"):
        return any(is_gm_label(tag) or means(tag, "unseen") for tag in _BETWEEN_TAGS.split(value))
    if means(label, "flag") and opens_with(value, "yes"):
        return True
    return means(value, "yes", "unseen") and is_secret_field(label, [value])


def note_gm_text(label: str, place: Place, report: ImportReport) -> None:
    """Tell the user that some text is kept back."""
    report.note(place, f"What is marked {quoted(label)} is for the game master, so players will not see it.")


def note_secret_rules(label: str, place: Place, report: ImportReport) -> None:
    """Tell the user that whole rules are kept back."""
    remedy = advice('To show one to players, give it "secret: false".', "To show one to players, untick “Secret”.")
    report.note(place, f"Rules marked {quoted(label)} are for the game master, so they are secret. {remedy}")
