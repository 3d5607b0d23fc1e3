"""Makes figures and deciding words bold, and the names of other rules links."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cards.importers.setting_out.language import ProseWords
from cards.importers.setting_out.masking import emphasised, masked, with_hidden
from cards.importers.text.markup import can_stand_in_link

_DICE = r"[0-9]*[dDwWkKкд][0-9]+(?: ?[-+−–] ?[0-9]+(?![0-9]*[dDwW]))?"
_NUMBER = r"[0-9]+(?:[-–.,/][0-9]+)*(?: ?%|\+(?!\w))?"
_FIGURE = rf"(?:[-+−–±]?{_DICE}|[-+−–±]?{_NUMBER})"
_REMARK = re.compile(r"\([^()]*\)")
_LIST_NUMBER = re.compile(r"(?m)^ *[0-9]+[.)] ")
_TOKEN = re.compile(r"\w+(?:-\w+)*")
_MOST_WORDS_IN_A_NAME = 5
_SHORTEST_NAME = 3  # letters


class LinkTarget(NamedTuple):
    """A rule that other rules may name."""

    key: str
    name: str
    is_condition: bool  # books write these in lower case, and any other name with its capitals


class RuleNames:
    """Finds the names of rules in a sentence."""

    def __init__(self, targets: Iterable[LinkTarget], words: ProseWords) -> None:
        self._agreement = words.agreement
        self._targets: dict[str, LinkTarget] = {}
        for target in targets:
            if target.is_condition:  # "Liegend (Prone)" is called "liegend"
                target = target._replace(name=_REMARK.sub("", target.name).strip(" ."))
            stem = self._stem(target.name)
            if can_stand_in_link(target.key) and len(stem) >= _SHORTEST_NAME and stem[0].isalpha():
                self._targets.setdefault(stem, target)

    def _stem(self, name: str) -> str:
        return name.lower().rstrip(self._agreement)

    def links_in(self, visible: str, own_name: str) -> Iterator[tuple[int, int, str]]:
        """Yield where each name starts and ends, and the link to put there. The longest name wins."""
        tokens = list(_TOKEN.finditer(visible))
        done = 0
        for position, first in enumerate(tokens):
            for last in reversed(tokens[position : position + _MOST_WORDS_IN_A_NAME]):
                typed = visible[first.start() : last.end()]
                target = self._targets.get(self._stem(typed))
                if first.start() < done or not target:
                    continue
                # Any word has a capital where it opens a sentence.
                is_named = typed == target.name and (position > 0 or last is not first) and not typed.islower()
                if not (is_named or target.is_condition):
                    continue
                done = last.end()
                if own_name not in (target.name, target.key):
                    link = typed if typed == target.name == target.key else f"{target.key}|{typed}"
                    yield first.start(), done, f"[[{link}]]"


def with_emphasis(sentence: str, words: ProseWords, names: RuleNames, own_name: str) -> str:
    """Return a sentence with its links and its bold. What its author made bold or italic stays as it is."""
    visible = masked(sentence)
    stretches = emphasised(visible)
    changes = [link for link in names.links_in(visible, own_name) if _stands_free(sentence, *link[:2], "[]\\")]
    visible = with_hidden(visible, [*stretches, *((start, end) for start, end, _ in changes)])
    visible = with_hidden(visible, [found.span() for found in _LIST_NUMBER.finditer(visible)])
    for start, end in _joined(sorted(_to_stress(visible, words)), visible):
        follows_label = sentence.endswith("** ", 0, start)
        if _stands_free(sentence, start, end, "*_\\{}") and not follows_label:
            changes.append((start, end, f"**{sentence[start:end]}**"))
    for start, end, markup in sorted(changes, reverse=True):
        sentence = sentence[:start] + markup + sentence[end:]
    return sentence


def _to_stress(visible: str, words: ProseWords) -> Iterator[tuple[int, int]]:
    remarks = [found.span() for found in _REMARK.finditer(visible)]
    for figure in _figures(words).finditer(visible):
        is_remark = any(start < figure.start() < end for start, end in remarks)
        if not (is_remark and figure["figure"].isdigit()):
            yield figure.span()
    for phrase in words.deciding.finditer(visible):
        yield phrase.span()


@cache
def _figures(words: ProseWords) -> re.Pattern[str]:
    """A figure takes along the score before it, and the unit after it."""
    score = rf"(?:(?:{words.scores.pattern}|(?i:{words.ranks.pattern}))\s)?"
    unit = rf"(?:[ \u00a0-](?i:{words.measures.pattern}))?"
    return re.compile(rf"(?<![\w.,:/%+−–#-]){score}(?P<figure>{_FIGURE}){unit}(?![\w%]|[.,:/][0-9])")


def _joined(stretches: list[tuple[int, int]], visible: str) -> list[tuple[int, int]]:
    """Make one of stretches that overlap or touch."""
    joined: list[tuple[int, int]] = []
    for start, end in stretches:
        if joined and not visible[joined[-1][1] : start].strip():
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _stands_free(sentence: str, start: int, end: int, marks: str) -> bool:
    """Say whether new marks around a stretch would touch none of these."""
    return set(sentence[start - 1 : start] + sentence[end : end + 1]).isdisjoint(marks)
