"""The names of a build's files. No name serves both editions, so a file that players are sent never gains secrets."""

# These are the players', and the game master's edition of each has a suffix. With sheets it is the other way round.
_OF_BOTH_EDITIONS = ("cards.pdf", "changes.pdf", "hand.pdf", "draw.pdf", "tokens.pdf", "tents.pdf", "reprint.pdf")
FOR_PLAYERS = (*_OF_BOTH_EDITIONS, "players.pdf", "booklet.pdf")


def with_edition(name: str, edition: str) -> str:
    """The name with an edition's suffix, as in "cards-gm.pdf"."""
    return f"{name.removesuffix('.pdf')}-{edition}.pdf"


# Files that only a flag or another command makes. A full build does not remove them.
PLAYERS_ON_REQUEST = ("hand.pdf", "draw.pdf", "tokens.pdf", "tents.pdf", "reprint.pdf", "booklet.pdf")
GM_ON_REQUEST = tuple(with_edition(name, "gm") for name in _OF_BOTH_EDITIONS)
