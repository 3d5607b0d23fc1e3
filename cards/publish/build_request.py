"""What a build is asked to make."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.base.names import fold, quoted, suggest
from cards.base.problems import UsageError
from cards.publish.choices import PIECES
from cards.publish.job import Job


class Wanted(NamedTuple):
    """The flags of `build` that are not print settings. A change to any of them rebuilds."""

    only: str = ""  # one of choices.GROUPS, or empty for all
    edition: str = ""  # if empty, sheets are for the game master and all else is for players
    rules: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    draw: int | None = None  # the size of a deck to draw from; 0 leaves the size to us
    pieces: tuple[str, ...] = ()  # some of choices.PIECES
    guides: bool = False  # whether cards and pieces show their regions and a grid
    engine: str = ""  # one of choices.ENGINES, or empty for WeasyPrint wherever Pango is
    booklet: bool = False

    @property
    def picks(self) -> bool:
        """Whether particular rules or kinds were named."""
        return bool(self.rules or self.kinds)

    @property
    def is_full(self) -> bool:
        """Whether every usual document is wanted."""
        return not self.only and not self.picks and self.draw is None

    def includes(self, group: str) -> bool:
        """Whether `--only` lets this group of documents through."""
        return self.only in ("", group)


def split_at_commas(typed: str) -> list[str]:
    """The names in a list such as "Dazed, Soaked"."""
    names = [name.strip() for name in typed.split(",")]
    return [name for name in names if name] or [typed]


def pieces_named(typed: Iterable[str]) -> tuple[str, ...]:
    """The kinds of piece in lists such as "tokens,tents". Raises UsageError for any other word."""
    names = [name for each in typed for name in split_at_commas(each)]
    for name in names:
        if fold(name) not in PIECES:
            raise UsageError(f"{quoted(name)} is not a kind of piece. {suggest(name, PIECES)}")
    return tuple(piece for piece in PIECES if piece in map(fold, names))


def with_rules_split(wanted: Wanted, jobs: Sequence[Job]) -> Wanted:
    """Splits lists of rules at commas, but keeps whole a rule's name such as "Arrows, Silver"."""
    names = []
    for typed in wanted.rules:
        if any(job.loaded.pack.find(typed) for job in jobs):
            names.append(typed)
        else:
            names += split_at_commas(typed)
    return wanted._replace(rules=tuple(names))


def refuse_unknown(wanted: Wanted, jobs: Sequence[Job]) -> None:
    """Raises UsageError unless each rule and kind asked for is in at least one of the packs."""
    packs = [job.loaded.pack for job in jobs]
    rules = [rule for pack in packs for rule in pack.rules.values()]
    for name in wanted.rules:
        if not any(pack.find(name) for pack in packs):
            advice = suggest(name, (rule.name for rule in rules))
            raise UsageError(f"There is no rule {quoted(name)}. {advice}")
    for kind in wanted.kinds:
        kinds = {fold(rule.kind): rule.kind for rule in rules if rule.kind}
        if fold(kind) not in kinds:
            raise UsageError(f"No rule is of the kind {quoted(kind)}. {suggest(kind, kinds.values())}")
