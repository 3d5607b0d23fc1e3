"""Tells which entry of a YAML text each comment belongs to, and what stays of them when their entry goes."""

import re
from collections.abc import Iterator

from cards.editor.yaml_spans import EntrySpan, YamlSpan, spans_under

REMOVED = "# (removed) "  # before a key that is gone, which holds the place of its comments until it is back
SET_ASIDE = "#|"  # before each line of a house rule whose rule is removed

_COMMENT = re.compile(r"[ \t]*(?<!\S)#.*")
# The loader takes the "#3" of "Room #3", and a colour, as part of the value.
_NUMBER = re.compile(r" *#[0-9](?:(?! # ).)*")
_COLOR = re.compile(r" *#(?:[0-9a-fA-F]{3}){1,2}(?= +#| *$)", re.MULTILINE)


def line_end(text: str, offset: int) -> int:
    """Return the end of the line that holds an offset."""
    found = text.find("\n", offset)
    return len(text) if found < 0 else found


def column(text: str, offset: int) -> int:
    """Return how far an offset is from the start of its line."""
    return offset - text.rfind("\n", 0, offset) - 1


def top_of(text: str, entry: EntrySpan, limit: int) -> int:
    """Return where the comment lines directly above an entry start, which is not before `limit`."""
    start = entry.start
    margin = " " * column(text, start)
    while (line_start := start - len(margin)) > limit:
        above = text.rfind("\n", 0, line_start - 1) + 1
        if above < limit or not text.startswith(f"{margin}#", above):
            break
        if text.startswith(SET_ASIDE, above) or (text.startswith(margin + REMOVED, above) and not entry.is_whole):
            break
        start = above + len(margin)
    return start


def bottom_of(text: str, entry: EntrySpan) -> int:
    """Return the end of an entry's last line, or of the comments that are indented under it.

    A whole rule also has the comments at its own margin that touch it and not the next rule.
    """
    end, indent = line_end(text, entry.value.end), column(text, entry.start)
    pattern = rf"(?:\s*\n {{{indent + 1},}}#.*)*"
    if entry.is_whole:
        pattern += rf"(?:(?:\n {{{indent},}}#.*)++(?!\n {{{indent}}}\S))?"
    below = re.compile(pattern).match(text, end)
    assert below
    return below.end()


def comments_in(text: str, entry: EntrySpan, start: int, end: int) -> dict[int, str]:
    """Return the comments in and around an entry, each with the spaces before it, by the offset of those."""
    if text.find("#", start, end) < 0:
        return {}
    masked = list(text[start:end])
    spans = spans_under(entry.value)
    keys = [each.key for each in (entry, *(inner for span in spans for inner in span.entries)) if each.key]
    for span in (*spans, *keys):
        if span.style in ("", "'", '"', "|", ">"):
            first, last = _words_of(text, span)
            masked[first - start : last - start] = "x" * (last - first)
    return {start + found.start(): found[0] for found in _COMMENT.finditer("".join(masked))}


def _words_of(text: str, scalar: YamlSpan) -> tuple[int, int]:
    """Return the stretch of a scalar in which "#" starts no comment."""
    if scalar.style in ("|", ">"):
        return min(line_end(text, scalar.start) + 1, scalar.end), scalar.end
    if scalar.style:
        return scalar.start, scalar.end
    taken = (not scalar.words and _COLOR.match(text, scalar.end)) or _NUMBER.match(text, scalar.end)
    return scalar.start, taken.end() if taken else scalar.end


def beside(text: str, entry: EntrySpan, comments: dict[int, str]) -> int:
    """Return the offset of the comment after an entry's value or else after its key, or -1 if it has none."""
    span = entry.value
    last = span.entries[0].start if span.style in ("-", ":") else line_end(text, span.end)
    stretches = [(entry.head_end, min(last, line_end(text, entry.head_end)))]
    if span.style not in ("-", ":"):
        stretches.insert(0, (span.end, last))
    return next((at for start, end in stretches for at in comments if start <= at < end), -1)


def remains(text: str, entries: list[EntrySpan], limit: int, comments: dict[int, str]) -> str:
    """Return the lines that hold `comments` once these entries are gone. Each line has a line break before it.

    A whole rule takes its comments along, but for those above it, which may be a heading over several.
    """
    comments, lines = dict(comments), {}
    for entry, top in _block_entries(text, entries, limit):
        bottom = bottom_of(text, entry)
        own = [at for at in comments if top - column(text, top) <= at < bottom]
        if entry.is_whole:
            comments = {at: comment for at, comment in comments.items() if not entry.start < at < bottom}
        elif own:
            key = " " * column(text, entry.start) + REMOVED + text[entry.start : entry.head_end]
            lines[entry.start] = key + comments.pop(beside(text, entry, comments), "")
    for at, comment in comments.items():
        line = text[at - column(text, at) : at + len(comment)]
        lines[at] = line.removesuffix(line.lstrip()) + comment.lstrip()
    return "".join(f"\n{lines[at]}" for at in sorted(lines))


def _block_entries(text: str, entries: list[EntrySpan], limit: int) -> Iterator[tuple[EntrySpan, int]]:
    """Yield some entries and those inside them, each with the top of its comments."""
    for entry in entries:
        yield entry, top_of(text, entry, limit)
        if entry.value.style in ("-", ":") and not entry.is_whole:
            yield from _block_entries(text, entry.value.entries, entry.head_end)
        limit = line_end(text, entry.value.end)
