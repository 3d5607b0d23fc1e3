"""Exports to Foundry VTT 12 to 14: roll tables, journal entries, pictures of cards, and a macro that imports them."""

import json
from collections.abc import Iterator, Mapping, Sequence

from cards.base.names import counted, first_names
from cards.compose.edition import Edition
from cards.exporters.file_names import file_stems
from cards.exporters.files import ExportedFiles
from cards.exporters.foundry.card_pictures import CardPicture
from cards.exporters.foundry.journals import Journals
from cards.exporters.foundry.links import cut_long_chains
from cards.exporters.foundry.schema import PICTURE_FOLDER, JournalEntry, RollTable
from cards.exporters.foundry.tables import RuleTables
from cards.exporters.signature import SIGNATURE
from cards.load.files import LAYOUTS
from cards.rules.model import Pack, Rule
from cards.rules.parts.table import table_of

_MACRO = "import-all.js"
_PICTURES = "pictures"
_ADVICE = (
    f"In Foundry 12, 13 or 14, make a macro of the type Script, paste {_MACRO} into it and run it. "
    f"When it asks for the pictures, select all the files in {_PICTURES}/."
)


def export(edition: Edition, pictures: Sequence[CardPicture] = ()) -> ExportedFiles:
    """A file for each table that is rolled on, one in `journals/` for each rule, the pictures, and the macro."""
    tables = roll_tables(edition)
    journals = Journals(edition, pictures)
    entries = [journals.entry(rule) for rule in journals.rules]
    folders = {folder["_id"]: folder for folder in map(journals.folder, journals.rules)}
    picture_files = {picture.file: picture.data for picture in pictures}

    files = _json_files("", tables) | _json_files("journals/", entries)
    files |= {f"{_PICTURES}/{name}": data for name, data in picture_files.items()}
    for_macro = {
        "name": edition.pack.name,
        "title": str(edition.pack.title),
        "folders": list(folders.values()),
        "pictures": {"folder": PICTURE_FOLDER, "files": list(picture_files)},
        "documents": {"RollTable": tables, "JournalEntry": entries},
    }
    files[_MACRO] = _macro(edition.pack, for_macro)
    contents = (
        f"{counted(len(entries), 'rule')} to the journal, in {counted(len(folders), 'folder')}, "
        f"with {counted(len(picture_files), 'card')} and {counted(len(tables), 'roll table')}"
    )
    return ExportedFiles(files, (*_shortfalls(edition, journals.rules, tables, pictures), _ADVICE), contents)


def roll_tables(edition: Edition) -> list[RollTable]:
    """A roll table for each of the edition's tables that is rolled on."""
    tables: list[RollTable] = []
    for rule in edition.rules:
        if part := table_of(rule):
            tables += RuleTables(rule, part.top, edition).tables(part.top)
    cut_long_chains(tables)
    return tables


def _shortfalls(
    edition: Edition, rules: list[Rule], tables: list[RollTable], pictures: Sequence[CardPicture]
) -> Iterator[str]:
    """A note on each thing that Foundry does not get as the pack has it."""
    if kept_back := len(edition.rules) - len(rules):
        yield f'Left out: {counted(kept_back, "rule")} with no card, which only a sheet with "for: gm" takes.'
    pictured = {picture.rule for picture in pictures}
    if names := [rule.name for rule in rules if rule not in pictured]:
        yield f"No picture of {first_names(names)}, since the words do not fit the card's size or layout."
    if names := [rule.name for rule in rules if (part := table_of(rule)) and not part.top.roll]:
        lookups = counted(len(names), "lookup table")
        yield f"Foundry cannot roll {lookups} ({first_names(names)}), so read the rows in the journal."
    if names := [table["name"] for table in tables if not table["displayRoll"]]:
        yield f"Foundry cannot roll the dice of {first_names(names)} as we do, so it rolls one die with the same odds."


def _json_files(folder: str, documents: Sequence[RollTable | JournalEntry]) -> dict[str, bytes]:
    stems = file_stems(document["name"] for document in documents)
    files = {}
    for stem, document in zip(stems, documents, strict=True):
        text = json.dumps(document, ensure_ascii=False, indent=2)
        files[f"{folder}{stem}.json"] = f"{text}\n".encode()
    return files


def _macro(pack: Pack, for_macro: Mapping[str, object]) -> bytes:
    """Import Data takes one document, gives it a new id, and knows no folders or pictures. A macro can do it all."""
    # JSON is a JavaScript literal, so the user's text cannot become code.
    data = json.dumps(for_macro)
    script = (LAYOUTS / "templates" / "foundry-macro.js").read_text("utf-8")
    # splitlines() knows every character that ends a comment in JavaScript.
    heading = [f"{SIGNATURE}.", *pack.tree.get("credit", "").splitlines()]
    comments = "".join(f"// {line}\n" for line in heading)
    return f"{comments}\n{script}\nawait importPack({data});\n".encode()
