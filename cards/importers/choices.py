"""What the user says of a file, where the import would otherwise guess."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from cards.base.problems import Place

ColumnRole = Literal[
    "name",
    "text",
    "subtitle",
    "kind",
    "count",
    "color",
    "icon",
    "picture",
    "rolls",
    "fact",
    "section",
    "gm",
    "left out",
]

# The import dialog has this control only for a spreadsheet that is imported by itself.
USE_COLUMNS = " Or use “Columns and tables”."


class ImportChoices(NamedTuple):
    """The user's choices for one import."""

    columns: Mapping[str, str] = MappingProxyType({})  # by role: a heading, a number or a letter, as the flags give it
    roles: Mapping[Place, ColumnRole] = MappingProxyType({})  # by the place of a column's heading
    rolled: Mapping[Place, bool] = MappingProxyType({})  # by the place of a table's first cell
    pages: str = ""  # of a PDF, such as "3-5, 9"


class ColumnRead(NamedTuple):
    """A spreadsheet's column, and what it was taken for."""

    heading: str
    role: ColumnRole
