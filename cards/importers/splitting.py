"""Splits a draft's rule in two at one of its lines."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from cards.base.names import fold
from cards.importers.draft import DraftRule
from cards.importers.text.markup import labelled, literal, one_line, paragraphs, plain
from cards.importers.text.titles import LONGEST_TITLE, marked_title

_MOST_WORDS_IN_A_TITLE = 7
_MOST_WORDS_IN_A_RUN_IN = 4
_LIST_MARKER = re.compile(r"(?:[-#]|[0-9]+\.) ")
_BOLD_RUN_IN = re.compile(r"(\*{2,3})(?P<name>[^*\n]{2,50}?)(?:[:.]\1|\1 ?[:.–—-]) *(?P<text>.*)", re.S)
_PLAIN_RUN_IN = re.compile(r"(?P<name>[^\W\d][^.:!?,*\[\n]{1,38}?)(?::| [-–—]) +(?P<text>\S.*)", re.S)
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?] )(?<!^[0-9]\. )(?<!^[0-9]{2}\. )(?=\**[^\W\d_a-zß-ÿ])")
_ESCAPE_OR_STARS = re.compile(r"\\.|(\*+)")


class RuleLine(NamedTuple):
    """A key figure, a section's heading or a line or sentence of text."""

    role: Literal["figure", "heading", "text"]
    label: str = ""  # of a figure or a heading
    markup: str = ""  # of a text, with the line breaks that follow it

    @property
    def words(self) -> str:
        """What it says, without markup."""
        return plain(labelled(self.label, self.markup) if self.role == "figure" else self.markup) or self.label

    def title(self) -> tuple[str, str]:
        """Return the name that it would give a rule, if it is or opens with a title, and the markup that is left."""
        if self.role != "text":
            return self.label, self.markup
        marker = _LIST_MARKER.match(self.markup)
        markup = self.markup[marker.end() if marker else 0 :]
        if run_in := _BOLD_RUN_IN.fullmatch(markup) or _PLAIN_RUN_IN.fullmatch(markup):
            name = plain(run_in["name"])
            if run_in.re is _BOLD_RUN_IN or len(name.split()) <= _MOST_WORDS_IN_A_RUN_IN:
                return name, run_in["text"].removeprefix("\\\n")
        words = plain(markup)
        if marked := marked_title(words):
            return marked.words, ""
        if words.removesuffix(".").isalpha() and len(words) <= LONGEST_TITLE:
            return words.removesuffix("."), ""
        is_short = len(words) <= LONGEST_TITLE and len(words.split()) <= _MOST_WORDS_IN_A_TITLE
        if is_short and not words.endswith((".", ",", ";", "!")) and not words.startswith("|"):
            return words.removesuffix(":"), ""
        return "", self.markup


def lines_of(rule: DraftRule) -> list[RuleLine]:
    """Return the lines at which a rule can be split, in the order in which they print."""
    lines = [RuleLine("figure", label, markup) for label, markup in rule.facts]
    lines += _text_lines(rule.text)
    for heading, markup in rule.sections:
        lines += [RuleLine("heading", heading), *_text_lines(markup)]
    return lines


def split(rule: DraftRule, position: int, name: str) -> tuple[DraftRule, DraftRule]:
    """Return the rule up to one of its lines, and a new rule with the rest. Its table stays with the first.

    The line is given up only if it is the new `name`, so that no word is lost.
    """
    lines = lines_of(rule)
    line, *rest = lines[position:]
    title, markup = line.title()
    after_name = line.markup.removeprefix(f"{literal(name)} ")
    if line.role == "text" and after_name != line.markup and after_name[:1].isupper():  # "Dazed You lose an action."
        title, markup = name, after_name
    if title and fold(title) == fold(name):
        rest = [*_text_lines(markup), *rest] if line.role == "text" else [*_text_lines(f"{markup}\n\n"), *rest]
    else:
        rest = [line, *rest]
    second = DraftRule(rule.place, name, kind=rule.kind, secret=rule.secret)
    return _with_lines(rule, lines[:position]), _with_lines(second, rest)


def _text_lines(markup: str) -> Iterator[RuleLine]:
    """A table, an inner list, a link and a stretch in bold or italics each stay whole."""
    held = ""
    for piece in _pieces(markup.lstrip("\n")):
        goes_on = piece.startswith(("\n", " ")) or (piece.startswith("|") and held.endswith("|\n"))
        if held and not goes_on and not _ends_inside_markup(held):
            yield RuleLine("text", markup=held)
            held = ""
        held += piece
    if one_line(held):
        yield RuleLine("text", markup=held)


def _pieces(markup: str) -> Iterator[str]:
    """Cut a text into its sentences, since lines of the file may have been run together into one paragraph."""
    for line in markup.splitlines(keepends=True):
        yield from [line] if line.startswith(("|", " ")) else _AFTER_A_SENTENCE.split(line)


def _ends_inside_markup(markup: str) -> bool:
    runs_of_stars = sum(map(bool, _ESCAPE_OR_STARS.findall(markup)))
    is_in_link = markup.count("[[") > markup.count("]]")
    return markup.endswith((" ", "\\\n")) and (is_in_link or runs_of_stars % 2 == 1)


def _with_lines(rule: DraftRule, lines: list[RuleLine]) -> DraftRule:
    facts = tuple((line.label, line.markup) for line in lines if line.role == "figure")
    parts = [["", ""]]  # the text, and then each section
    for role, same in groupby(lines, key=lambda line: line.role):
        if role == "heading":
            parts += [[line.label, ""] for line in same]
        elif role == "text":
            parts[-1][1] += "".join(line.markup for line in same)
    rule = rule._replace(facts=facts, text=_trimmed(parts[0][1]), sections=())
    for heading, markup in parts[1:]:
        rule = with_section(rule, heading, _trimmed(markup))
    return rule


def with_section(rule: DraftRule, heading: str, markup: str) -> DraftRule:
    """Add a section at a rule's end. A heading that is long, or has nothing under it, is added as text."""
    if heading and markup and len(heading) <= LONGEST_TITLE:
        return rule._replace(sections=(*rule.sections, (heading, markup)))
    *earlier, (label, last) = ("", rule.text), *rule.sections
    longer = paragraphs(last, literal(heading), markup)
    (_, text), *sections = *earlier, (label, longer)
    return rule._replace(text=text, sections=tuple(sections))


def _trimmed(markup: str) -> str:
    return markup.removesuffix("\\\n").strip()
