"""The parts of Foundry's documents that we write."""

from hashlib import sha256
from typing import Literal, NotRequired, TypedDict

from cards.exporters.signature import SIGNATURE
from cards.rules.model import Rule

Rolls = tuple[int, int]  # the lowest and the highest
Flags = dict[str, dict[str, object]]
OUR_FLAGS: Flags = {"rulecards": {"generator": SIGNATURE}}
PICTURE_FOLDER = "rulecards"  # in Foundry's data, where the macro uploads the pictures of cards
NO_ACCESS = 0  # the level of ownership at which players do not see a document
_ID_LENGTH = 16


class TableResult(TypedDict):
    """A row of a roll table. Version 12 reads other keys than later versions do."""

    _id: str
    type: Literal["text", "document"]  # a document that is a roll table is rolled in turn
    range: Rolls
    weight: int
    text: str  # version 12
    name: str  # from version 13
    description: str  # from version 13
    documentCollection: NotRequired[str]  # version 12
    documentId: NotRequired[str]  # version 12
    documentUuid: NotRequired[str]  # from version 13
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
    folder: str
    ownership: dict[str, int]
    pages: list[JournalPage]
    flags: Flags


class Folder(TypedDict):
    """A folder of journal entries. The macro puts it in that of the pack."""

    _id: str
    name: str
    type: Literal["JournalEntry"]


def document_id(rule: Rule, *path: str) -> str:
    """The id of something in a rule. It is the same in every export, so that links keep working."""
    return stable_id(rule.pack.name, rule.id, *path)


def stable_id(*path: str) -> str:
    """An id in Foundry's form, which depends on these names alone."""
    return sha256("/".join(path).encode()).hexdigest()[:_ID_LENGTH]
