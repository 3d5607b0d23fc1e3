"""Looks over what an importer made, and warns of what is likely to print as junk."""

import re
from collections.abc import Callable
from statistics import median

from cards.base.advice import advice
from cards.base.names import quoted
from cards.importers.choices import USE_COLUMNS
from cards.importers.draft import DraftPack, DraftRule, rows_within
from cards.importers.draft_texts import texts_of
from cards.importers.review.lost_text import Loss, losses_in
from cards.importers.review.markup_left import LeftMark, format_of_most, marks_left
from cards.importers.source import ImportSource

# Reads the same file afresh in another format. It gives None if that format cannot.
Rereader = Callable[[str], tuple[DraftPack, ImportSource] | None]

_MACHINE_KEY = re.compile(
    r"""[_$@]\w+ | \w*[^\W_]_+[^\W_]\w*             # _meta, hit_points
    | [a-z]+(?:[A-Z][a-z0-9]+)+                     # hitPoints
    | \w{2,}(?:\.\w{2,}){2,} | [A-Z0-9]{2,}\.\w{3,} # GAME.Condition.dazed
    | (?=.*[0-9].*[A-Za-z])[A-Za-z0-9]{16,}         # a random id
    | [0-9a-f]{8}(?:-[0-9a-f]{4,12}){4}""",
    re.VERBOSE,
)

_LONG_RULE = 3000  # characters: about four cards
_LONG_ROW = 600
_TIMES_A_USUAL_ROW = 8
_ENDS_AND_BEGINS = re.compile(r"(?s)[a-z]{2}.{0,600}\.\n\n[A-Z].{0,600}[a-z,]")

_LOSSES_QUOTED = 10  # the places of the rest are listed in one message
_PAGE_FORMATS = ("text", "markdown", "homebrewery", "html", "docx", "mediawiki", "dokuwiki")


def review(draft: DraftPack, source: ImportSource, reread: Rereader) -> None:
    """Warn of lost text, markup left in text, names that are machine keys, and swollen rules."""
    texts = texts_of(draft)
    losses = losses_in(draft, texts, source)
    marks = marks_left(texts, source)
    _report_losses(losses, source)
    _report_marks(marks, _better_format(draft, marks, losses, reread), source)
    _review_names(draft.rules, source)
    _review_lengths(draft, sum(len(text.words) for text in texts), source)


def is_machine_key(name: str) -> bool:
    """Say whether a name looks meant for a program, and not for a reader."""
    return len(name) < 100 and bool(_MACHINE_KEY.fullmatch(name))


def _report_losses(losses: list[Loss], source: ImportSource) -> None:
    messages: set[str] = set()
    for loss in losses:
        message = f"Text such as {quoted(loss.words)} is in no rule. If you need it, add it to the pack."
        if loss.printed:
            message = f"The figures {loss.words} will print as {quoted(loss.printed)}. Part them in the pack."
        if len(messages) < _LOSSES_QUOTED:
            messages.add(message)
        elif message not in messages:
            message = "More text is in no rule, or is changed. Compare the pack with the file."
        source.report.warning(loss.place, message)


def _report_marks(marks: list[LeftMark], better_format: str, source: ImportSource) -> None:
    examples: dict[str, str] = {}
    for place, mark, format in marks:
        example = examples.setdefault(format, mark)
        remedy = "If that is not meant, take it out of the pack"
        if format == better_format:
            remedy += advice(f", or import with --format {format}", "", f", or import as {format}, under “Read as”")
        source.report.warning(place, f"Markup such as {quoted(example)} will print as typed. {remedy}.")


def _better_format(draft: DraftPack, marks: list[LeftMark], losses: list[Loss], reread: Rereader) -> str:
    """Return the format of most of the marks, if it leaves fewer of them and loses no rule, row or word by that."""
    format = format_of_most(marks, draft.format)
    other = reread(format) if format else None
    if not other or any(theirs < ours for theirs, ours in zip(_size(other[0]), _size(draft), strict=True)):
        return ""
    other_draft, other_source = other
    texts = texts_of(other_draft)
    has_fewer_marks = len(marks_left(texts, other_source)) < len(marks)
    return format if has_fewer_marks and len(losses_in(other_draft, texts, other_source)) <= len(losses) else ""


def _size(draft: DraftPack) -> tuple[int, int]:
    return len(draft.rules), sum(len(rows_within(rule.table)) for rule in draft.rules)


def _review_names(rules: list[DraftRule], source: ImportSource) -> None:
    suspects = [rule for rule in rules if is_machine_key(rule.name)]
    has_other_columns = sum(column.role != "name" for column in source.columns_read.values()) > 1
    how = advice(", or pick other names with --name-column.", ".", f".{USE_COLUMNS}")
    remedy = f"Rename it{how}" if has_other_columns else "Rename it in the pack."
    for rule in suspects:
        message = f"A rule's name, such as {quoted(suspects[0].name)}, looks like a program's key."
        source.report.warning(rule.place, f"{message} {remedy}")


def _review_lengths(draft: DraftPack, total: int, source: ImportSource) -> None:
    remedy_for_rule = "If it is several rules, split it in the pack."
    if draft.format in _PAGE_FORMATS:
        example = ' ("# Title")' if draft.format in ("text", "markdown", "homebrewery") else ""
        remedy_for_rule = f"If it is several rules, make each title a heading{example} and import again."
    remedy_for_rule = advice(remedy_for_rule, remedy_for_rule, "If it is several rules, use “Split…”.")
    remedy_for_row = "If it took in what follows the table, move that out of the row."
    if draft.format == "text":
        remedy_for_row = "If it took in what follows the table, put an empty line there and import again."
    for rule in draft.rules:
        length = len(rule.text) + sum(len(text) for _, text in rule.sections)
        if length > _LONG_RULE and length * 2 > total and not rule.text.startswith("|"):
            message = f"{quoted(rule.name)} holds most of the file, so titles may have been missed."
            source.report.warning(rule.place, f"{message} {remedy_for_rule}")
        rows = rows_within(rule.table)
        shifted = [row for row in rows if _ENDS_AND_BEGINS.fullmatch(row.text)]
        if len(shifted) > 1:
            message = f"Rows of {quoted(rule.name)} begin and end in mid-sentence, as when a PDF's table is copied."
            source.report.warning(shifted[0].place, f"{message} Put each roll before its own text, and import again.")
        usual = median([len(row.text) for row in rows] or [0])
        for row in rows:
            if len(row.text) > max(_LONG_ROW, usual * _TIMES_A_USUAL_ROW):
                message = f"This row of {quoted(rule.name)} is far longer than the others."
                source.report.warning(row.place, f"{message} {remedy_for_row}")
