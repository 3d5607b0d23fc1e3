"""PDF files."""

from cards.base.problems import fault
from cards.importers.draft import DraftPack
from cards.importers.source import ImportSource


def fits(source: ImportSource) -> bool:
    """Recognise a PDF by its first bytes."""
    return source.data.startswith(b"%PDF")


def read(source: ImportSource) -> DraftPack:
    """Refuse the file."""
    raise fault(source.at(), "This is a PDF. Copy its text into a text file, and import that.")
