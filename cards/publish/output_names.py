"""The names of a build's files. No name serves both editions, so a file that players are sent never gains secrets."""

from collections.abc import Collection

from cards.exporters.file_names import file_stems

# These are the players', and the game master's edition of each has a suffix. With sheets it is the other way round.
_OF_BOTH_EDITIONS = ("cards.pdf", "changes.pdf", "hand.pdf", "draw.pdf", "tokens.pdf", "tents.pdf", "reprint.pdf")
FOR_PLAYERS = (*_OF_BOTH_EDITIONS, "players.pdf", "booklet.pdf")


def with_edition(name: str, edition: str) -> str:
    """The name with an edition's suffix, as in "cards-gm.pdf"."""
    return f"{name.removesuffix('.pdf')}-{edition}.pdf"


def hand_stems(players: Collection[str]) -> dict[str, str]:
    """The stem of each player's files, such as "hand-mira"."""
    return dict(zip(players, file_stems(f"hand {name}" for name in players), strict=True))


RESERVED_FOR_HAND = ("hand", "hand-gm", "hand-players")  # the stems of the hand that has no name

# Files that only a flag or another command makes. A full build does not remove them.
PLAYERS_ON_REQUEST = ("hand.pdf", "draw.pdf", "tokens.pdf", "tents.pdf", "reprint.pdf", "booklet.pdf")
GM_ON_REQUEST = tuple(with_edition(name, "gm") for name in _OF_BOTH_EDITIONS)
