"""Divides our markup into paragraphs, and a paragraph into sentences."""

import re
from typing import NamedTuple

from cards.importers.setting_out.language import WORD, ProseWords
from cards.importers.setting_out.masking import MASK, emphasised, masked, with_hidden

_BULLET = re.compile(r"(?:[-+*] +|[•●▪◦‣] *)(?=\S)")
_NUMBER = re.compile(r"[0-9]{1,3}[.)] ")
_TABLE_OR_HEADING = re.compile(
    r"""\#{1,6}\  | \|
    | .*\n\ *\|?\ *:?-+:?\ *\|  # a table with no outer bars
    | \*\*[^*\n]+\*\*\n\n\|       # a table's caption""",
    re.VERBOSE,
)
_SOFT_BREAK = re.compile(r"(?<!\\)\n *(?![ ]|[-+*•●▪◦‣] |[0-9]+[.)] )")
_LINE_OF_ITS_OWN = re.compile(r"(?<=[^\\,:;])\\\n(?=[*_]*(\w))")  # after a forced break
_BRACKETS = re.compile(r"\([^()]*\)|“[^“”]*”|„[^„“]*“|«[^«»]*»")
_STOP = re.compile(r"""(?:[.!?…।؟]+(?:[*_"'”“’»)]|\s»)*(?=\s|\[\^)|[。！？]+[」』）]*)(?:\[\^[^\[\]\n]+\])*\s*""")
_ITEM_BELOW = re.compile(r"\n *(?:[-+*•●▪◦‣]|[0-9]+[.)]) |\Z")
_LAST_WORD = re.compile(r"[^\W_]+$")
_LABEL = re.compile(
    r"(\*{2,3})(?P<bold>[^*\n]{1,40}?)[.:]?\1[.:]?(?:\\?\s+|$)|(?P<plain>[^\W\d][^.:!?,*\n]{1,24}?) ?: "
)
_LONGEST_WORD = 30  # letters; no abbreviation is longer


class Prose(NamedTuple):
    """A paragraph or an item of a list, on one line but for the items under it."""

    markup: str
    is_item: bool


def prose_and_rest(markup: str) -> tuple[list[Prose], str]:
    """Return the paragraphs and items above a text's first table, heading or row of boxes, and the rest."""
    lines = _LINE_OF_ITS_OWN.sub(_parted, markup.strip()).split("\n")
    gathered: list[tuple[list[str], bool]] = []
    rest = ""
    is_open = False  # the next line goes on with the last paragraph
    for number, line in enumerate(lines):
        is_drawing = not is_open and bool(line.strip()) and not any(map(str.isalnum, line))
        if is_drawing or _TABLE_OR_HEADING.match("\n".join(lines[number : number + 3])):
            rest = "\n".join(lines[number:])
            break
        bullet = _BULLET.match(line)
        is_under_item = bool(gathered) and gathered[-1][1] and line.startswith("  ")
        if bullet or (_NUMBER.match(line) and (not is_open or gathered[-1][1] or line.startswith("1"))):
            gathered.append(([line[bullet.end() if bullet else 0 :]], True))
        elif line.strip() and (is_open or is_under_item):
            gathered[-1][0].append(line)
        elif line.strip():
            gathered.append(([line], False))
        is_open = bool(line.strip())
    return [Prose(_SOFT_BREAK.sub(" ", "\n".join(own)).strip(), is_item) for own, is_item in gathered], rest


def with_item(lead: Prose, item: Prose) -> Prose:
    """Return a paragraph with an item of a list under it."""
    bullet = "" if _NUMBER.match(item.markup) else "- "
    return lead._replace(markup=f"{lead.markup}\n{bullet}{item.markup}")


def _parted(line_break: re.Match[str]) -> str:
    """A line that was begun on purpose, and does not go on with a sentence, is as good as a paragraph."""
    return line_break[0] if line_break[1].islower() else "\n\n"


def label_of(markup: str) -> tuple[str, str]:
    """Return the label that opens a paragraph, as in "**Cure:** Rest.", and what follows it."""
    found = _LABEL.match(markup)
    if not found:
        return "", markup
    return found["bold"] or found["plain"], markup[found.end() :]


def sentences_of(paragraph: str, words: ProseWords) -> list[str]:
    """Divide a paragraph where its sentences or lines end, but not within brackets, emphasis, a link or a list."""
    visible = masked(paragraph)
    visible = with_hidden(visible, emphasised(visible))
    visible = with_hidden(visible, [found.span() for found in _BRACKETS.finditer(visible)])
    opening = _NUMBER.match(paragraph) or _LABEL.match(paragraph)
    list_start = next(_ITEM_BELOW.finditer(paragraph)).start()
    start = 0
    sentences = []
    for stop in _STOP.finditer(paragraph, opening.end() if opening else 0):
        is_within = visible[stop.end() - 1] == MASK or stop.end() > list_start
        if not is_within and _ends_sentence(paragraph, stop, words):
            sentences.append(paragraph[start : stop.end()].strip())
            start = stop.end()
    sentences.append(paragraph[start:].strip())
    return list(filter(None, sentences))


def _ends_sentence(paragraph: str, stop: re.Match[str], words: ProseWords) -> bool:
    following = paragraph[stop.end() : stop.end() + _LONGEST_WORD]
    goes_on = "\n" in stop[0] or following.lstrip("*_[(")[:1].islower()
    if goes_on or _NUMBER.match(following) or _BULLET.match(following):
        return False
    last = _LAST_WORD.search(paragraph[max(stop.start() - _LONGEST_WORD, 0) : stop.start()])
    if not last or not stop[0].startswith("."):
        return True
    is_initial = len(last[0]) == 1 and last[0].isalpha() and last[0].isascii()
    is_ordinal = words.has_ordinals and last[0].isdigit()
    if not (is_initial or is_ordinal or last[0].lower() in words.abbreviations):
        return True
    next_word = WORD.match(following)
    return bool(next_word and next_word[0].lower() in words.common and not following.startswith(".", next_word.end()))
