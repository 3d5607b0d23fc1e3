"""Refuses a file that is past one of the project's limits, before any slow work is done on it."""

from cards.base import limits
from cards.base.problems import Place, fault

PDF_BYTES = 300_000_000  # a rule book is mostly pictures, which are never read
_ROOM_FOR_HEADERS = 100  # rows of a sheet that may turn out to be titles and headers


def limit_rules(count: int, place: Place) -> None:
    """Refuse too many rules, or too many rows in a table."""
    if count > limits.RULES:
        raise fault(place, f"This file passes the limit of {limits.RULES:,} rules or rows. Split it.")


def limit_cards(copies: list[int], place: Place) -> None:
    """Refuse more copies in all than a deck may have. Too many of one card is a fault of its own."""
    if sum(min(count, limits.COPIES) for count in copies) > limits.CARDS:
        raise fault(place, f"This file passes the limit of {limits.CARDS:,} cards. Ask for fewer copies.")


def limit_sheet_rows(count: int, place: Place) -> None:
    """Refuse too many rows in a sheet whose tables are not found yet."""
    limit_rules(count - _ROOM_FOR_HEADERS, place)


def limit_count(count: int, things: str, place: Place) -> None:
    """Refuse too many small things, such as cells, tags or lines."""
    if count > limits.NODES:
        raise fault(place, f"This file passes the limit of {limits.NODES:,} {things}. Split it.")


def limit_repeated_text(characters: int, place: Place) -> None:
    """Refuse too much of the text that a few bytes can repeat: aliases, shared strings, merged cells."""
    if characters > limits.FILE_BYTES:
        limit = f"the size limit of {limits.FILE_BYTES // 10**6} MB"
        raise fault(place, f"With its repeated text written out, this file is over {limit}. Split it.")


def limit_columns(count: int, place: Place) -> None:
    """Refuse a table that is too wide."""
    if count > limits.COLUMNS:
        remedy = "Delete those that are not needed."
        raise fault(place, f"This table passes the limit of {limits.COLUMNS:,} columns. {remedy}")


def limit_depth(depth: int, place: Place) -> None:
    """Refuse too deep a nesting."""
    if depth > limits.NESTING:
        raise fault(place, f"This is nested past the limit of {limits.NESTING} levels. Flatten it.")
