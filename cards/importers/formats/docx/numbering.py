"""Counts a Word document's numbered paragraphs. The file holds only how they are numbered, and not their numbers."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cards.importers.formats.docx.styles import WordStyles, attribute_of, nearest

_LEVELS = 9
_LEVEL_NUMBER = re.compile(r"%([1-9])")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_LARGEST_ROMAN = 39  # that needs no L
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class ParagraphNumber(NamedTuple):
    """The number before a paragraph."""

    value: int
    label: str  # as Word shows it, such as "03." or "Level 3:"
    is_plain: bool  # it is in a list that counts 1, 2, 3
    is_inner: bool  # its list is under another


class WordNumbering:
    """The lists of one document. Ask for its paragraphs in their order."""

    def __init__(self, numbering: Element, styles: WordStyles) -> None:
        self._styles = styles
        self._lists = {attribute_of(each, "numId"): each for each in numbering.iterfind("{*}num")}
        self._patterns = {attribute_of(each, "abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")}
        self._counts: dict[Element, dict[int, int]] = {}  # by level; lists of one pattern count on together
        self._begun: set[tuple[Element, int]] = set()

    def next_number(self, paragraph: Element) -> ParagraphNumber | None:
        """Count a paragraph, and return its number. A bullet has none, and a heading's is no part of its name."""
        holders = [paragraph, *self._styles.of_paragraph(paragraph)]
        own_list = self._lists.get(attribute_of(nearest(holders, "{*}pPr/{*}numPr/{*}numId"), "val"))
        if own_list is None:
            return None
        pattern = self._patterns.get(attribute_of(own_list.find("{*}abstractNumId"), "val"))
        if pattern is None:
            return None
        depth = _whole(nearest(holders, "{*}pPr/{*}numPr/{*}ilvl"))
        counts = self._counts.setdefault(pattern, {})
        restart = _setting(own_list, pattern, depth, "startOverride")
        start = _whole(_setting(own_list, pattern, depth, "start") if restart is None else restart)
        if depth not in counts or (restart is not None and (own_list, depth) not in self._begun):
            counts[depth] = start - 1
        self._begun.add((own_list, depth))
        counts[depth] += 1
        for deeper in range(depth + 1, _LEVELS):
            counts.pop(deeper, None)

        def shown(found: re.Match[str]) -> str:
            level = int(found[1]) - 1
            return _formatted(counts.get(level, 1), attribute_of(_setting(own_list, pattern, level, "numFmt"), "val"))

        template = attribute_of(_setting(own_list, pattern, depth, "lvlText"), "val")
        style_names = (attribute_of(holder.find("{*}name"), "val").lower() for holder in holders)
        if not _LEVEL_NUMBER.search(template) or any(name.startswith("heading") for name in style_names):
            return None
        label = _LEVEL_NUMBER.sub(shown, template)
        is_plain = (depth > 0 or start == 1) and label.strip("().: ") == str(counts[depth])
        return ParagraphNumber(counts[depth], label, is_plain, depth > 0)


def _setting(own_list: Element, pattern: Element, level: int, name: str) -> Element | None:
    """Return what a list says of one level, or else what its pattern does."""
    levels = [*own_list.iterfind("{*}lvlOverride"), *pattern.iterfind("{*}lvl")]
    return nearest([each for each in levels if attribute_of(each, "ilvl") == str(level)], f".//{{*}}{name}")


def _whole(setting: Element | None) -> int:
    value = attribute_of(setting, "val")
    return int(value) if re.fullmatch(r"[0-9]{1,8}", value) else 0


def _formatted(number: int, style: str) -> str:
    if style == "decimalZero":
        return f"{number:02}"
    if style.endswith("Letter") and 0 < number <= len(_LETTERS):
        shown = _LETTERS[number - 1]
    elif style.endswith("Roman") and 0 < number <= _LARGEST_ROMAN:
        shown = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    else:
        return str(number)
    return shown.upper() if style.startswith("upper") else shown
