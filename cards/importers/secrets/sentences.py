"""Finds a secret within a paragraph, by a label such as "GM note:", "(Secret: ...)" or "[GM only]"."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cards.importers.secrets.marks import is_secret_field
from cards.importers.text.markup import plain
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_bare_gm_label, is_gm_label, may_be_gm_label

_LONGEST_LABEL = 80
_SENTENCE_START = re.compile(r"\A|\n|(?:(?<!\b[A-Z])\.|[!?;·…。])[*)\"”»]* +")
_COLON = re.compile(r"[:：](?![0-9]{2}|//)")
_SET_OFF = re.compile(
    r"""(?P<stars>\*{1,3})(?P<stressed>[^*\n]{2,80})(?P=stars)(?!\w)
    | \**[(\[](?P<bracketed>[^()\[\]\n]{2,80})[)\]](?!\])
    | (?P<dashed>[^\n.:–—]{2,40}?)(?:\ -\ |\ ?[–—])
    | (?P<stopped>[^\s.:]{2,20}(?:\ [^\s.:]{2,20}){1,3})[.!](?=\ )""",
    re.VERBOSE,
)
_CAPITALS = re.compile(r"[A-Z]{2,20}+(?: [A-Z]{2,20}+\b){0,2}+(?= \S)")
_LAST_BRACKET = re.compile(r"(?P<before>\w*(?: \w+)?)\W{0,5}[(\[](?P<label>[^()\[\]\n]{2,40})[)\]][*.]*\Z")
_CLOSING = {"(": ")", "[": "]"}


class PartedParagraph(NamedTuple):
    """A paragraph's markup in two parts, and the label that parted it."""

    public: str
    secret: str
    label: str
    is_last: bool = False  # the label closes the paragraph, and so says nothing of what follows


def parted_paragraph(markup: str) -> PartedParagraph | None:
    """Part a paragraph at its first such label. The secret runs to its end, or to the end of its brackets."""
    last = _LAST_BRACKET.search(markup[-100:]) if markup.rstrip("*.").endswith((")", "]")) else None
    if last and is_bare_gm_label(last["label"]) and not _is_spelled_out(last["before"]):
        return PartedParagraph("", markup, last["label"], is_last=True)
    starts = [found.end() for found in _SENTENCE_START.finditer(markup)]
    labels = [*_labels_set_off(markup, starts), *_labels_before_colons(markup, starts)]
    if not labels:
        return None
    start, label = min(labels)
    before, end = markup[:start].removesuffix("\\\n").rstrip(" ·\n"), _end_of_brackets(markup, start)
    if not end or any(other >= end for other, _ in labels):
        return PartedParagraph(before, markup[start:], label)
    public = f"{before}{markup[end:]}".strip()
    return PartedParagraph(public, markup[start + 1 : end - 1], label)


def _is_spelled_out(words: str) -> bool:
    """Rulebooks introduce "the Game Master (GM)"."""
    return is_bare_gm_label(words) or is_bare_gm_label(words.rpartition(" ")[2])


def _labels_set_off(markup: str, starts: list[int]) -> Iterator[tuple[int, str]]:
    """Yield each label that opens a sentence, in bold, capitals or brackets, or before a dash."""
    for start in starts:
        capitals = _CAPITALS.match(markup, start)
        # In "GM rolls a die", the capitals set nothing off.
        if capitals and (" " in capitals[0] or means(capitals[0], "flag")) and is_bare_gm_label(capitals[0]):
            yield start, capitals[0]
        found = _SET_OFF.match(markup, start)
        if not found:
            continue
        label = plain(found["stressed"] or found["bracketed"] or found["dashed"] or found["stopped"])
        rest = markup[found.end() : found.end() + _LONGEST_LABEL].lstrip()
        if not rest:
            is_label = is_gm_label(label) if found["stars"] == "**" else bool(start) and is_bare_gm_label(label)
        elif found["stressed"] and rest[0].islower() and not label.endswith("."):
            # "**Secret** doors" and "**The GM** rolls" are only stressed words.
            first, _, others = label.partition(" ")
            is_label = bool(others) and is_bare_gm_label(label) and not means(first, "determiner")
        elif found["stressed"]:
            is_label = may_be_gm_label(label) and is_secret_field(label.rstrip(":"), [plain(rest)])
        else:
            is_label = is_bare_gm_label(label)
        if is_label:
            yield start, label.rstrip(".:")


def _labels_before_colons(markup: str, starts: list[int]) -> Iterator[tuple[int, str]]:
    for sentence_start, sentence_end in pairwise([*starts, len(markup)]):
        start = sentence_start
        for colon in _COLON.finditer(markup, sentence_start, sentence_end):
            start = max(start, colon.start() - _LONGEST_LABEL)
            value = plain(markup[colon.end() : min(sentence_end, colon.end() + _LONGEST_LABEL)]).rstrip(" .·\\")
            for offset, label in _possible_labels(markup[start : colon.start()], start == sentence_start):
                if is_secret_field(label, [value]):
                    yield start + offset, label
                    break
            start = colon.end()


def _possible_labels(clause: str, opens_sentence: bool) -> Iterator[tuple[int, str]]:
    """Yield the ends of a clause that read as such a label, each with where it starts."""
    marked = re.search(r"\**[(\[][^()\[\]]*\Z|(?<=\s)\*+[^\s*][^*]*\**\Z", clause)
    if marked and may_be_gm_label(label := plain(marked[0]).lstrip("([")):
        yield marked.start(), label
    if opens_sentence and may_be_gm_label(plain(clause)):
        yield 0, plain(clause)
    # A label that began a line of the original may now follow a line that had no full stop.
    for before, word in pairwise(list(re.finditer(r"\S+", clause))[-4:]):
        label = clause[word.start() :]
        follows_prose = not before[0].istitle() and not means(before[0], "determiner")
        is_the_key = label.strip("* ").lower() == "gm" and not means(before[0], "article")
        if is_the_key or (follows_prose and label[0].isupper() and is_gm_label(label)):
            yield word.start(), plain(label)


def _end_of_brackets(markup: str, start: int) -> int:
    """Return where a remark such as "(GM: he lies)" ends, or 0 if none starts here."""
    opening = markup[start]
    depth = 0
    for position in range(start, len(markup) if opening in _CLOSING else 0):
        depth += (markup[position] == opening) - (markup[position] == _CLOSING[opening])
        if not depth:
            has_own_text = re.search(r"[:：]\W*\w", markup[start:position])
            return position + 1 if has_own_text else 0
    return 0
