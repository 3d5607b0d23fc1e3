"""The parts of Foundry's documents that we write."""

from hashlib import sha256
from typing import Literal, NotRequired, TypedDict

from cards.exporters.signature import SIGNATURE
from cards.rules.model import Rule

Rolls = tuple[int, int]  # the lowest and the highest
Flags = dict[str, dict[str, object]]
OUR_FLAGS: Flags = {"rulecards": {"generator": SIGNATURE}}
_ID_LENGTH = 16


class TableResult(TypedDict):
    """A row of a roll table. Version 12 and version 13 each read their own keys."""

    _id: str
    type: Literal["text", "document"]  # a document that is a roll table is rolled in turn
    range: Rolls
    weight: int
    text: str  # version 12
    name: str  # version 13
    description: str  # version 13
    documentCollection: NotRequired[str]  # version 12
    documentId: NotRequired[str]  # version 12
    documentUuid: NotRequired[str]  # version 13
    drawn: NotRequired[bool]  # Foundry rolls again until it meets a row that is not drawn
    flags: NotRequired[Flags]


class OriginalRow(TypedDict):
    """A row's faces on a weighted die, and its rolls on the dice that the die stands for."""

    range: Rolls
    rolls: str


class OriginalDice(TypedDict):
    """What a weighted die stands for. Our importer reads it from the table's flags."""

    formula: str  # the weighted die, by which the importer sees whether the table was edited since
    roll: str
    rows: list[OriginalRow]
    reroll: str  # the rolls that are rolled again, which have no faces on the weighted die


class RollTable(TypedDict):
    """A roll table. Its description and the rows that come up are posted in chat."""

    _id: str
    name: str
    description: str
    formula: str
    replacement: bool
    displayRoll: bool
    results: list[TableResult]
    flags: Flags


class PageText(TypedDict):
    """The text of a journal page."""

    format: Literal[1]  # HTML
    content: str


class JournalPage(TypedDict):
    """A page of a journal entry."""

    _id: str
    name: str
    type: Literal["text"]
    text: PageText


class JournalEntry(TypedDict):
    """A journal entry. Only the game master can open it until it is shared."""

    _id: str
    name: str
    pages: list[JournalPage]
    flags: Flags


def document_id(rule: Rule, *path: str) -> str:
    """The id of something in a rule. It is the same in every export, so that links keep working."""
    identity = "/".join([rule.pack.name, rule.id, *path])
    return sha256(identity.encode()).hexdigest()[:_ID_LENGTH]
