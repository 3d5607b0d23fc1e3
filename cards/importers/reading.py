"""The first step of an import: a file is read as a draft."""

import re
from functools import partial

from cards.base.advice import advice
from cards.base.problems import Problem, RulesError, UsageError, fault
from cards.importers.checking import refuse_unusable
from cards.importers.draft import DraftPack
from cards.importers.draft_texts import DraftText
from cards.importers.formats import FORMATS, format_module, format_named
from cards.importers.review import review
from cards.importers.review.markup_left import format_of_most, marks_left
from cards.importers.source import CSV_ENDINGS, ImportSource
from cards.importers.unread_kinds import project_refusal, text_refusal

_NOT_TEXT = ("pdf", "xlsx", "ods", "docx")
_XHTML = re.compile(r"\s*+<\?xml[^<>]*+>\s*+(?:<[?!][^<>]*+>\s*+)*+<html\b")


def read_draft(source: ImportSource, format: str | None = None) -> DraftPack:
    """Read a file in the format that is named, or else in the first that fits, and look the result over."""
    draft = _read(source, format_named(format) if format else _recognised(source))
    refuse_unusable(
        draft, source, remedy_if_empty=lambda: _remedy_if_empty(source, draft.format, is_named=bool(format))
    )
    review(draft, source, partial(_reread, source))
    return draft


def _remedy_if_empty(source: ImportSource, format: str, is_named: bool) -> str:
    if is_named and (other := _reread(source, None)) and other[0].rules:
        how = advice("Leave out --format", "Pick “a guess” under “Read as”")
        return f"{how}, and it is read as {other[0].format}."
    marks = marks_left([DraftText(*text) for text in source.original_texts()], source)
    if (likely := format_of_most(marks, format)) and (other := _reread(source, likely)) and other[0].rules:
        return advice(f"Import it with --format {likely}.", f"Import it as {likely}, under “Read as”.")
    return "See that it is the right file, and that it has rows, or titles with text under them."


def _reread(source: ImportSource, format: str | None) -> tuple[DraftPack, ImportSource] | None:
    """Try another way of reading a file, so that it is advised only if it does better."""
    fresh = ImportSource(source.path, source.data, source.choices)
    try:
        return _read(fresh, format or _recognised(fresh)), fresh
    except (RulesError, UsageError):
        return None


def _read(source: ImportSource, format: str) -> DraftPack:
    draft: DraftPack = format_module(format).read(source)
    return draft._replace(format=format)


def _recognised(source: ImportSource) -> str:
    """Return the first format that fits. Refuse a text in a language that none of them reads."""
    if source.is_zip and (refusal := project_refusal(source.data)):  # first, since it may hold a workbook
        raise fault(source.at(), refusal)
    for format in _NOT_TEXT:
        if format_module(format).fits(source):
            return format
    if _XHTML.match(source.text):
        return "html"
    broken: tuple[Problem, ...] = ()
    try:
        is_data = source.has_records and bool(source.values)
    except RulesError as error:
        is_data, broken = False, error.problems
    # A spreadsheet's cells may hold anything.
    refusal = "" if is_data else text_refusal(source.text, source.ending, source.ending in CSV_ENDINGS)
    if refusal:
        raise RulesError([Problem(source.at(), refusal), *broken])
    if broken:
        raise RulesError(broken)
    return next(format for format in FORMATS if format_module(format).fits(source))
