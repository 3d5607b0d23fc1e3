"""Looks over what an importer made, and warns of what is likely to print as junk."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.draft import DraftPack, DraftRule, rows_within
from cards.importers.source import ImportSource
from cards.importers.text.markup import plain

_MACHINE_KEY = re.compile(
    r"""[_$@]\w+ | \w*[^\W_]_+[^\W_]\w*             # _meta, hit_points
    | [a-z]+(?:[A-Z][a-z0-9]+)+                     # hitPoints
    | \w{2,}(?:\.\w{2,}){2,} | [A-Z0-9]{2,}\.\w{3,} # GAME.Condition.dazed
    | (?=.*[0-9].*[A-Za-z])[A-Za-z0-9]{16,}         # a random id
    | [0-9a-f]{8}(?:-[0-9a-f]{4,12}){4}""",
    re.VERBOSE,
)
# Each kind of markup, under the format that would have read it.
_MARKUP = {
    "foundry": r"@[A-Z]\w{2,20}\[|\[\[/\w+",
    "5etools": r"\{@\w+",
    "homebrewery": r"\{\{[a-z][\w,:]*|\\(?:page|column)\b",
    "mediawiki": r"\{\| |'''\w|\{\{[A-Z]\w*",
    "markdown": r"\[\[[^\[\]]{1,80}\]\]|\bdice: ?\[|\*\*\w[^*]{0,80}\*\*|\]\(http",
    "html": r"</[a-z]\w{0,9}>|<(?:br|p|div|span|td|tr|img)\b[^<>]{0,80}>|&(?:[a-z]{2,6}|#[0-9]{2,5});",
    "": r"\[/(?:b|i|u|url|table|td|size|color|list|quote)\]",  # a forum's BBCode, which no format reads
}
_ANY_MARKUP = re.compile("|".join(f"({pattern})" for pattern in _MARKUP.values()))

_LONG_RULE = 3000  # characters: about four cards
_LONG_ROW = 600
_TIMES_A_USUAL_ROW = 8
_ENDS_AND_BEGINS = re.compile(r"(?s)[a-z]{2}.{0,600}\.\n\n[A-Z].{0,600}[a-z,]")

_NOT_PROSE = re.compile(r"<[^<>]{0,2000}>|&#?\w{2,8};|\]\([^()]{0,500}\)|[\[{][^\[\]{}]{0,300}[\]}]")
_PHRASE = re.compile(r"\b[^\W\d_]++(?:(?:,? |['’])[^\W\d_]++){5,}")  # six words or more in a row
_WORD = re.compile(r"[^\W\d_]+")
_SHARE_MISSING = 0.7  # of a phrase's pairs of words; tags and joined lines change a few


def review(draft: DraftPack, source: ImportSource) -> None:
    """Warn of names that are machine keys, markup left in text, swollen rules and dropped text."""
    texts = [(place, plain(text)) for rule in draft.rules for place, text in _texts_of(rule)]
    _review_names(draft.rules, source)
    _review_markup(texts, source)
    _review_lengths(draft.rules, sum(len(text) for _, text in texts), source)
    if not source.is_zip:
        kept = [draft.title, plain(draft.credit), *(text for _, text in texts)]
        _review_dropped_text(kept, source)


def is_machine_key(name: str) -> bool:
    """Say whether a name looks meant for a program, and not for a reader."""
    return len(name) < 100 and bool(_MACHINE_KEY.fullmatch(name))


def _texts_of(rule: DraftRule) -> Iterator[tuple[Place, str]]:
    for text in (rule.name, rule.kind, rule.subtitle, rule.text, rule.gm):
        yield rule.place, text
    for label, text in (*rule.facts, *rule.sections):
        yield rule.place, f"{label} {text}"
    for row in rows_within(rule.table):
        yield row.place, " ".join([row.name, row.text, row.gm, *(text for _, text in row.facts)])


def _review_names(rules: list[DraftRule], source: ImportSource) -> None:
    suspects = [rule for rule in rules if is_machine_key(rule.name)]
    for rule in suspects:
        message = f"A rule's name, such as {quoted(suspects[0].name)}, looks like a program's key."
        source.report.warning(rule.place, f"{message} Rename it, or pick other names with --name-column.")


def _review_markup(texts: list[tuple[Place, str]], source: ImportSource) -> None:
    examples: dict[str, str] = {}
    for place, text in texts:
        found = _ANY_MARKUP.search(text)
        if not found or not found.lastindex:
            continue
        format = list(_MARKUP)[found.lastindex - 1]
        example = examples.setdefault(format, found[0])
        remedy = "If that is not meant, take it out of the pack"
        if format and not (source.is_zip or source.has_records):
            remedy += f", or try --format {format}"
        source.report.warning(place, f"Markup such as {quoted(example)} will print as typed. {remedy}.")


def _review_lengths(rules: list[DraftRule], total: int, source: ImportSource) -> None:
    for rule in rules:
        length = len(rule.text) + sum(len(text) for _, text in rule.sections)
        if length > _LONG_RULE and length * 2 > total and not rule.text.startswith("|"):
            message = f"{quoted(rule.name)} holds most of the file, so titles may have been missed."
            remedy = 'If it is several rules, make each title a heading (in text, "# Title") and import again.'
            source.report.warning(rule.place, f"{message} {remedy}")
        rows = rows_within(rule.table)
        shifted = [row for row in rows if _ENDS_AND_BEGINS.fullmatch(row.text)]
        if len(shifted) > 1:
            message = f"Rows of {quoted(rule.name)} begin and end in mid-sentence, as when a PDF's table is copied."
            source.report.warning(shifted[0].place, f"{message} Put each roll before its own text, and import again.")
        usual = median([len(row.text) for row in rows] or [0])
        for row in rows:
            if len(row.text) > max(_LONG_ROW, usual * _TIMES_A_USUAL_ROW):
                message = f"This row of {quoted(rule.name)} is far longer than the others."
                remedy = "If it took in what follows the table, put an empty line there and import again."
                source.report.warning(row.place, f"{message} {remedy}")


def _review_dropped_text(kept: list[str], source: ImportSource) -> None:
    known = set()
    for text in (*kept, *source.report.omitted):
        known.update(_word_pairs(text))
    example = ""
    for place, text in source.original_texts():
        for phrase in _PHRASE.findall(_NOT_PROSE.sub("|", text)):
            pairs = _word_pairs(phrase)
            if sum(pair not in known for pair in pairs) > _SHARE_MISSING * len(pairs):
                example = example or phrase
                message = f"Text such as {quoted(example)} is in no rule. If you need it, add it to the pack."
                source.report.warning(place, message)
                break


def _word_pairs(text: str) -> list[tuple[str, str]]:
    return list(pairwise(_WORD.findall(text.lower())))
