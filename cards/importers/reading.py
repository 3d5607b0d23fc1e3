"""The first step of an import: a file is read as a draft."""

from cards.importers.checking import refuse_unusable
from cards.importers.draft import DraftPack
from cards.importers.formats import FORMATS, format_module, format_named
from cards.importers.review import review
from cards.importers.source import ImportSource


def read_draft(source: ImportSource, format: str | None = None) -> DraftPack:
    """Read a file in the format that is named, or else in the first that fits, and look the result over."""
    fitting = (name for name in FORMATS if format_module(name).fits(source))
    format = format_named(format) if format else next(fitting)
    draft: DraftPack = format_module(format).read(source)
    refuse_unusable(draft, format, source)
    review(draft, source)
    return draft._replace(format=format)
