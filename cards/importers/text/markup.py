"""Writes our markup, so that every character of the original prints as itself."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cards.base.markup import escape
from cards.importers.vocabulary import means

# Until the rules have their keys, a link is `[[anchor|label]]`. Brackets in text are escaped.
ESCAPE_OR_LINK = re.compile(r"\\(?P<escaped>.)|\[\[(?P<anchor>=?\w+)\|(?P<label>[^\[\]]*)\]\]", re.S)
USE_TARGETS_NAME = "="  # before an anchor: the label is only for when the target is missing

# These hold the places of marks while a text is escaped. Cleaned text has neither.
_STAR, _LINK = "\x01", "\x03"
_MARKS = re.compile(rf"(?s){ESCAPE_OR_LINK.pattern}|\*")
_NOT_IN_AN_ANCHOR = re.compile(r"[\W_]+")
_BULLET = re.compile(r"[•●▪◦‣·] *(\S.*)|[-*–] +([^\s\d].*)")
_NUMBERED = re.compile(r"([0-9]{1,3})[.)] +(\S.*)")
_DASHES_ONLY = re.compile(r"(?m)^(?=:?-[-: ]*$)")  # under a line with a bar, it would start a table
_STARTS_A_BLOCK = re.compile(r"[-|#] |[0-9]+\. ")
_WORD_EDGES = ".,;:!?()[]'\"‘’“”-–—/"
# The house font has all of these, and follows every theme's own. It has few raised letters, and no lowered ones.
_RAISED = dict(zip("0123456789+-−–=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿˣ", strict=True))
_LOWERED = dict(zip("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎", strict=True))


class StyledText(NamedTuple):
    """A stretch of text in one style."""

    text: str
    stars: int = 0  # 1 for italic, 2 for bold, 3 for both
    anchor: str = ""  # of the rule that it links to


def anchor_of(name: str) -> str:
    """Return the form in which links and their targets are compared."""
    return _NOT_IN_AN_ANCHOR.sub("", name.casefold())


def can_stand_in_link(words: str) -> bool:
    """Say whether words can be a link's name or label, where nothing can be escaped."""
    return 0 < len(words) < 200 and not re.search(r"[\[\]|\\*_{}\n]", words)


def raised(text: str, before: str = "") -> str:
    """Return a superscript as plain text that cannot be read as a part of `before`, the text that it follows."""
    if before[-1:].isalnum() and means(text, "ordinal ending"):
        return text
    return _shifted(text, before, _RAISED)


def lowered(text: str, before: str = "") -> str:
    """Return a subscript as plain text that cannot be read as a part of `before`, the text that it follows."""
    return _shifted(text, before, _LOWERED)


def _shifted(text: str, before: str, forms: dict[str, str]) -> str:
    """Use the small characters if there is one for each letter and digit, and else brackets."""
    words = text.strip()
    letters = [character for character in words if character.isalnum() and character not in forms.values()]
    if all(letter in forms for letter in letters):
        return "".join(forms.get(character, character) for character in text)
    is_small_print = " " in words and not (before[-1:].isalnum() and text[0].isalnum())
    if is_small_print or words[0] in "([":
        return text
    gap = " " if len(words) > 1 and before[-1:].strip() else ""
    return text.replace(words, f"{gap}({words})")


def paragraphs(*texts: str) -> str:
    """Join the texts that are not empty."""
    return "\n\n".join(text for text in texts if text)


def literal(text: str) -> str:
    """Return plain text as one paragraph. Its line breaks are kept."""
    lines = (" ".join(line.split()) for line in text.split("\n"))
    escaped = escape("\n".join(line for line in lines if line))
    return _DASHES_ONLY.sub(r"\\", escaped).replace("\n", "\\\n")


def from_plain(text: str) -> str:
    """Return text that was typed with no markup. Lines that are plainly a list become one."""
    lines = [line.strip() for line in text.strip().split("\n")]
    if len(lines) == 1 and not (_BULLET.fullmatch(lines[0]) and lines[0].endswith(".")):
        return literal(text)
    numbers = [int(found[1]) for line in lines if (found := _NUMBERED.fullmatch(line))]
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    written = []
    line_before = list_before = ""
    for line in lines:
        if line:
            list_type, markup = _line_of_plain_text(line, counts_up)
            if list_type and list_type == list_before:
                gap = "\n"
            elif line_before and not (list_type or list_before) and line_before[-1] not in '.!?"”)':
                gap = "\\\n"
            else:
                gap = "\n\n"
            written += [gap, markup]
            list_before = list_type
        line_before = line
    return "".join(written[1:])


def _line_of_plain_text(line: str, counts_up: bool) -> tuple[str, str]:
    if bullet := _BULLET.fullmatch(line):
        return "bullets", f"- {literal(bullet[1] or bullet[2])}"
    if counts_up and (item := _NUMBERED.fullmatch(line)):
        return "numbers", f"{int(item[1])}. {literal(item[2])}"
    return "", literal(line)


def from_styled(runs: Iterable[StyledText]) -> str:
    """Return one paragraph with bold, italic and links."""
    links = []
    held = []
    for run in runs:
        if run.anchor and can_stand_in_link(run.text):
            links.append(f"[[{run.anchor}|{run.text}]]")
            run = StyledText(_LINK, run.stars)
        held.append(run)
    joined = _whole_words(held)
    texts = ["", *(run.text for run in joined), ""]
    pieces = (_marked(run, texts[position][-1:], texts[position + 2][:1]) for position, run in enumerate(joined))
    markup = literal("".join(pieces)).replace(_STAR, "*")
    remaining = iter(links)
    return re.sub(_LINK, lambda _: next(remaining), markup)


def _marked(run: StyledText, before: str, after: str) -> str:
    """Put a run between its marks, given the characters on either side."""
    text = run.text
    splits_a_number = (before.isdecimal() and text[0].isdecimal()) or (text[-1].isdecimal() and after.isdecimal())
    if not run.stars or splits_a_number:  # a star between digits multiplies
        return text
    # Markdown sees no emphasis between a letter outside and a punctuation mark inside.
    start, end = 0, len(text)
    if not _is_word_edge(before) and not text[0].isalnum():
        start += 1
    if not _is_word_edge(after) and not text[-1].isalnum():
        end -= 1
    words = text[start:end].strip()
    if not words:
        return text
    start = text.index(words, start)
    mark = _STAR * run.stars
    return f"{text[:start]}{mark}{words}{mark}{text[start + len(words) :]}"


def _is_word_edge(character: str) -> bool:
    return not character or character.isspace() or character in _WORD_EDGES


def _whole_words(runs: Iterable[StyledText]) -> list[StyledText]:
    """Keep two styles from touching, since their marks would run together. The first takes the shared word."""
    joined: list[StyledText] = []
    for stars, same in groupby((run for run in runs if run.text), key=lambda run: run.stars):
        text = "".join(run.text for run in same)
        if joined and stars and joined[-1].stars and not joined[-1].text[-1].isspace():
            word = re.split(r"\s", text, maxsplit=1)[0]
            joined[-1] = joined[-1]._replace(text=joined[-1].text + word)
            text = text.removeprefix(word)
        if text:
            joined.append(StyledText(text, stars))
    return joined


def pipe_table(rows: Sequence[Sequence[str]]) -> str:
    """Return a table of markup cells, with the first row as its header."""
    width = max(map(len, rows))
    header, *body = ([one_line(cell) for cell in row] + [""] * (width - len(row)) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * width, *body])


def one_line(markup: str) -> str:
    """Return markup without its line breaks."""
    unbroken = re.sub(r"(\\[^\n])|\\\n", lambda found: found[1] or " ", markup)
    return " ".join(unbroken.split())


def plain(markup: str) -> str:
    """Return the words of markup that was written here, on one line."""
    words = _MARKS.sub(lambda found: found["escaped"] or found["label"] or "", markup)
    return " ".join(words.split())


def bold(words: str) -> str:
    """Return plain words in bold."""
    return from_styled([StyledText(words, stars=2)])


def labelled(label: str, markup: str, stop: str = ":") -> str:
    """Return a paragraph that opens with a label in bold."""
    if label[-1:].isalnum() or label.endswith(")"):
        label += stop
    gap = "\n\n" if _STARTS_A_BLOCK.match(markup) else " "
    return f"{bold(label)}{gap}{markup}".strip()
