"""What an exporter gives back."""

from typing import NamedTuple


class ExportedFiles(NamedTuple):
    """Contents by file name, and what the user should know before using them."""

    files: dict[str, bytes]
    notes: tuple[str, ...] = ()
    contents: str = ""  # what the files hold, in words that follow "Wrote", such as "12 cards on 1 sheet"
