"""Turns other tools' files into packs: `reading.py` makes a draft of a file, and `packing.py` a pack of the draft."""

from pathlib import Path

from cards.importers.choices import ImportChoices
from cards.importers.imported import Imported


def import_file(
    path: Path,
    format: str | None = None,
    *,
    data: bytes | None = None,
    picture_folder: str = "",
    pages: str = "",
    name_column: str | None = None,
    text_column: str | None = None,
    count_column: str | None = None,
    kind_column: str | None = None,
    output: Path | None = None,
) -> Imported:
    """Read a file or a folder as a pack, and save nothing.

    With `data`, `path` is only the file's name, and no picture is looked for beside it.
    `output` is where the pack will be saved, so that a folder's import can pass it over.
    Raises RulesError for a file that cannot be used, and UsageError for a wrong argument.
    """
    from cards.importers.packing import packed
    from cards.importers.reading import read_draft
    from cards.importers.source import ImportSource

    flags = {"name": name_column, "text": text_column, "count": count_column, "kind": kind_column}
    columns = {role: choice for role, choice in flags.items() if choice}
    choices = ImportChoices(columns, pages=pages)
    if data is None and path.is_dir():
        from cards.importers.folder import FolderSource, read_folder

        folder = FolderSource(path, None, choices, output)
        return packed(read_folder(folder, format), folder, picture_folder)
    source = ImportSource(path, data, choices)
    return packed(read_draft(source, format), source, picture_folder)
