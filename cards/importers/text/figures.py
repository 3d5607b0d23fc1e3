"""Reads the head of a rule in prose: its subtitle, and lines such as "Range: 30 feet". They tell a spell too."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from cards.base.names import fold
from cards.importers.draft import LONGEST_FIGURE, DraftRule
from cards.importers.kinds import kind_named
from cards.importers.text.markup import labelled, plain
from cards.importers.text.passages import PagePassage
from cards.importers.vocabulary import means

_LINE_BREAK = "\\\n"
_SUBTITLE = re.compile(r"\*[^*\n]{0,57}[^*\n.]\*")
_BOLD_LABEL = re.compile(r"\*\*(?P<label>[^*\n]{1,30}?)(?P<colon>:\*\*|\*\* ?:|(?<![.!?])\*\*)\s+(?P<value>.+)")
_PLAIN_LABEL = re.compile(r"(?P<label>[^\W\d][^.:!?,*|\t\n]{0,29}):\s+(?P<value>.+)")
# The words before a colon, within a line.
_INNER_LABEL = re.compile(r"(?<=\s)(?=\**(?P<label>[A-Z][^.:,*()\n]{2,29})(?:\**\s?:\**|\*\*)\s)")
_MOST_LABEL_WORDS = 3
_LONGEST_RANK = 120  # characters, with a list of classes
_MOST_RANK_WORDS = 6  # without it
_FIGURES_ABOVE, _FIGURES_BELOW = 2, 6  # the most that books print around a spell's casting time
_LONGEST_HEAD = 400  # characters in which a spell's figures start


class FigureLine(NamedTuple):
    """A line that opens with a label."""

    label: str
    value: str  # markup
    is_bold: bool
    line: PagePassage


def is_spell_figure(line: str) -> bool:
    """Say whether a line reads like "Casting Time: 1 action"."""
    found = _label_in(line[:_LONGEST_HEAD])
    return bool(found and _is_spell_label(found["label"]))


def opens_spell(lines: Sequence[str]) -> bool:
    """Say whether lines read as those under a spell's name do: its level or school, and then a figure."""
    parted = [part for line in lines[:2] for part in _lines_of(line[:_LONGEST_HEAD])]
    return len(parted) > 1 and is_spell_figure(parted[1]) and _is_rank(plain(parted[0]))


def with_spell_colons(lines: list[str]) -> list[str]:
    """Put colons into lines such as "Casting Time 1 action" and those around them, whose labels were once bold."""
    mended = list(lines)
    for position, line in enumerate(lines):
        if not means(_bare_label(line), "casting time"):
            continue
        for near in range(max(position - _FIGURES_ABOVE, 0), min(position + _FIGURES_BELOW + 1, len(lines))):
            if label := _bare_label(lines[near]):
                mended[near] = f"{label}:{lines[near].removeprefix(label)}"
    return mended


def _bare_label(line: str) -> str:
    words = line.split(" ", _MOST_LABEL_WORDS)[:-1]
    labels = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    if ":" in line or not line[:1].isupper():
        return ""
    return next(filter(_is_spell_label, labels), "")


def with_figures(rule: DraftRule, prose: list[PagePassage]) -> tuple[DraftRule, list[PagePassage]]:
    """Return a rule with the subtitle, figures and labelled parts that its prose opens with, and the other prose."""
    rule, prose = _with_subtitle(rule, prose)
    figures, rest = _opening_figures(prose)
    rank = _words(rule.subtitle) if _is_rank(rule.subtitle) else []
    has_school = any(means(word, "spell school", "cantrip") for word in rank)
    has_casting_time = any(means(figure.label, "casting time") for figure in figures)
    if (figures and has_school) or (len(figures) > 1 and has_casting_time):
        rule = rule._replace(kind="spell")
    elif len(figures) == 1 and not figures[0].is_bold:
        return rule, prose  # a sentence with a colon in it
    is_all_parts = len(figures) > 1 and not rest and figures[-1].line.kind == "paragraph"
    facts, sections, kept = list(rule.facts), [], []
    for figure in figures:
        if means(figure.label, "name") and fold(plain(figure.value)) == fold(rule.name):
            continue
        is_effect = rule.kind != "spell" and means(figure.label, "text")
        if (_is_short(figure) and not is_effect) or (rule.kind == "spell" and _is_spell_label(figure.label)):
            facts.append((figure.label, figure.value))
        elif is_all_parts:
            sections.append((figure.label, as_paragraph(figure.value)))
        elif figure.is_bold:
            kept.append(figure.line)
        else:
            kept.append(figure.line._replace(text=labelled(figure.label, as_paragraph(figure.value))))
    return rule._replace(facts=tuple(facts), sections=tuple(sections)), kept + rest


def as_paragraph(markup: str) -> str:
    """Return what followed a label so that it opens no list, now that it stands first."""
    return re.sub(r"^([0-9]*)([-+#.)] )", r"\1\\\2", markup)


def _with_subtitle(rule: DraftRule, prose: list[PagePassage]) -> tuple[DraftRule, list[PagePassage]]:
    """Take an opening line in italics, or one that gives a spell's level."""
    if rule.subtitle or not prose or prose[0].kind != "paragraph":
        return rule, prose
    first_line, *others = _lines_of(prose[0].text)
    if not (_SUBTITLE.fullmatch(first_line) or opens_spell([passage.text for passage in prose[:2]])):
        return rule, prose
    subtitle = plain(first_line)
    rest = [prose[0]._replace(text=_LINE_BREAK.join(others))] if others else []
    return rule._replace(subtitle=subtitle, kind=rule.kind or kind_named(subtitle)), rest + prose[1:]


def _opening_figures(prose: list[PagePassage]) -> tuple[list[FigureLine], list[PagePassage]]:
    """Return the labelled lines that open the prose, and the prose that is left."""
    figures: list[FigureLine] = []
    for position, passage in enumerate(prose):
        has_sublist = any(below.kind == "item" and below.level > 1 for below in prose[position + 1 : position + 2])
        if passage.kind not in ("paragraph", "item") or has_sublist:
            return figures, prose[position:]
        lines = _lines_of(passage.text)
        found = list(filter(None, takewhile(bool, (_figure(passage._replace(text=line)) for line in lines))))
        if len(found) == len(lines):
            figures += found
            continue
        # The text of a spell may start right under its last figure. Any other line may carry on the one above.
        if not found or not _is_spell_label(found[-1].label) or not plain(lines[len(found)])[:1].isupper():
            return figures, prose[position:]
        rest = passage._replace(text=_LINE_BREAK.join(lines[len(found) :]))
        return figures + found, [rest, *prose[position + 1 :]]
    return figures, []


def _figure(line: PagePassage) -> FigureLine | None:
    found = _label_in(line.text)
    if not found or "\n" in line.text:
        return None
    label, is_bold = plain(found["label"]), found.re is _BOLD_LABEL
    if line.kind == "item" and not (is_bold or _is_spell_label(label)):
        return None
    return FigureLine(label, found["value"], is_bold, line)


def _label_in(line: str) -> re.Match[str] | None:
    if found := _BOLD_LABEL.match(line):
        # Stat blocks have no colon: "**Speed** 30 ft."
        is_label = ":" in found["colon"] or found["value"][0] in "+-0123456789" or _is_spell_label(found["label"])
        return found if is_label else None
    found = _PLAIN_LABEL.match(line)
    return found if found and line[0].isupper() and len(found["label"].split()) <= _MOST_LABEL_WORDS else None


def _is_short(figure: FigureLine) -> bool:
    words = plain(figure.value)
    is_sentence = not figure.is_bold and words[:1].isalpha() and words.endswith(".") and len(words.split()) > 1
    return len(words) <= LONGEST_FIGURE and not is_sentence


def _lines_of(markup: str) -> list[str]:
    """Part a paragraph at its line breaks, and between a spell's figures where a page ran them together."""
    lines = []
    for line in markup.split(_LINE_BREAK):
        head = line[:_LONGEST_HEAD] if ":" in line or "*" in line else ""  # most prose has no label to look for
        labels = [found for found in _INNER_LABEL.finditer(head) if _is_spell_label(found["label"])]
        starts = [0]
        if labels and (is_spell_figure(line) or _is_rank(plain(line[: labels[0].start()]))):
            starts += [found.start() for found in labels]
        lines += [line[start:end].strip() for start, end in pairwise([*starts, len(line)])]
    return lines


def _is_spell_label(label: str) -> bool:
    return means(label, "casting time", "spell figure")


def _is_rank(line: str) -> bool:
    """Say whether a line reads like "3rd-level evocation", "Level 3 Evocation (Wizard)" or "Evocation cantrip"."""
    words = _words(line)
    if len(line) > _LONGEST_RANK or len(words) > _MOST_RANK_WORDS or ":" in line or line.endswith("."):
        return False
    has_level = any(map(str.isdigit, line)) and any(means(word, "spell level") for word in words)
    is_of_schools = bool(words) and all(means(word, "spell school") for word in words)
    return has_level or is_of_schools or any(means(word, "cantrip") for word in words)


def _words(line: str) -> list[str]:
    """Return the words before any bracket."""
    return re.findall(r"[^\W\d_]+", re.split(r"[(\[]", line[:_LONGEST_RANK])[0])
