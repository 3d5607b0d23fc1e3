"""Puts words into lines by where they stand, whatever the order in which they were drawn."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from cards.base.problems import NOWHERE
from cards.importers.formats.pdf_pages.drawing import PageShape, PageWord, TypeStyle

# Symbol fonts give their bullets private or unknown characters.
MARKER = re.compile(r"(?:(?P<number>[0-9]{1,2})[.)]|[-–*•●○▪■□◦‣·◆◇♦❖✦➢➤►▶\ue000-\uf8ff\ufffd]) ")
TITLE_SIZE = 1.08  # times the body's

# In ems:
_SPACE = 0.13
_CELL_GAP = 0.5
_WIDEST_SPACE = 2.5
_SAME_BASELINE = 0.15
_RAISED = 0.6  # at most, and as much for what is lowered
_DROP_CAPITAL = 1.8


class PageLine:
    """Words side by side, from left to right."""

    def __init__(self, words: list[PageWord]) -> None:
        self.words = words
        self.left, self.right = words[0].left, words[-1].right
        tallest = max(words, key=lambda word: word.style.size)
        self.size, self.baseline = tallest.style.size, tallest.baseline
        self.place = NOWHERE

    @cached_property
    def texts(self) -> list[str]:
        """The text of each word, with a space after it where there is one."""
        gaps = [after.left - word.right for word, after in pairwise(self.words)]
        space = _SPACE * self.size
        if len(gaps) > 2 and all(len(word.text.rstrip()) == 1 for word in self.words) and min(gaps) < self.size / 2:
            space += max(sorted(gaps)[len(gaps) // 2], 0)  # the letters are spaced out
        texts = [
            word.text + " " if gap > space and word.text[-1] != " " else word.text
            for word, gap in zip(self.words, gaps, strict=False)
        ]
        return [*texts, self.words[-1].text.rstrip()]

    @cached_property
    def text(self) -> str:
        """The whole line."""
        return "".join(self.texts)

    @cached_property
    def is_bold(self) -> bool:
        """Whether all its letters are."""
        return all(word.style.bold for word in self.words if word.text[0].isalnum()) and self.words[0].style.bold

    @cached_property
    def cells(self) -> list["PageLine"]:
        """Its parts between wide gaps. The spaces of a justified line may be as wide, but they are all alike."""
        words = self.words
        gaps = [(after.left - word.right) / min(word.style.size, after.style.size) for word, after in pairwise(words)]
        spaces = [(position, gap) for position, gap in enumerate(gaps, 1) if gap > _SPACE]
        starts = [0]
        for number, (position, gap) in enumerate(spaces):
            if gap < _CELL_GAP:
                continue
            near = spaces[max(number - 1, 0) : number] + spaces[number + 1 : number + 2]
            is_stretched = gap < _WIDEST_SPACE and any(abs(gap - other) < 0.03 for _, other in near)
            is_stretched = is_stretched and (words[position].text[0].isalpha() or gap < 1)
            before = "".join(word.text for word in words[starts[-1] : position][:4]).rstrip()
            follows_marker = gap < _WIDEST_SPACE and MARKER.fullmatch(before + " ") and before not in "-–"
            if not (is_stretched or follows_marker):
                starts.append(position)
        if len(starts) == 1:
            return [self]
        return [PageLine(words[start:end]) for start, end in pairwise([*starts, len(words)])]


def rows_of(words: Iterable[PageWord]) -> list[PageLine]:
    """Return the words on each baseline, from the top down."""
    rows: list[list[PageWord]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if rows and word.baseline - rows[-1][-1].baseline < _SAME_BASELINE * word.style.size:
            rows[-1].append(word)
        else:
            rows.append([word])
    return [PageLine(_without_doubles(sorted(row))) for row in rows]


def lines_of(parts: Iterable[PageLine]) -> list[PageLine]:
    """Return the lines of one column, each with what is raised or lowered in it."""
    lines: list[PageLine] = []
    for part in sorted(parts, key=lambda part: part.baseline):
        if lines:
            small, large = sorted((lines[-1].size, part.size))
            reach = _RAISED if small < 0.85 * large else 2 * _SAME_BASELINE
            if part.baseline - lines[-1].baseline < reach * large:
                part = PageLine(sorted(lines.pop().words + part.words))
        lines.append(part)
    return lines


def body_style(lines: Iterable[PageLine]) -> TypeStyle:
    """Return the style of the running text. Lines count by their length squared, so that tables count for little."""
    counts: Counter[TypeStyle] = Counter()
    for line in lines:
        counts[line.words[len(line.words) // 2].style] += len(line.words) ** 2
    return counts.most_common(1)[0][0]


def with_drop_capitals_joined(words: list[PageWord]) -> list[PageWord]:
    """Move each large initial to the start of the first line beside it."""
    sizes = sorted(word.style.size for word in words)
    least = _DROP_CAPITAL * sizes[len(sizes) // 2]
    large = [word for word in words if word.style.size > least]
    for capital in large:
        size = capital.style.size
        is_alone = (
            sum(
                abs(word.baseline - capital.baseline) < 1
                and word.text[0].isalnum()
                and abs(word.left - capital.right) < size
                and word is not capital
                for word in large
            )
            == 0
        )
        if not (is_alone and len(capital.text.strip()) == 1 and capital.text.isupper()):
            continue
        beside = [
            word
            for word in words
            if word.style.size <= least
            and -0.2 * size < word.left - capital.right < 1.5 * word.style.size
            and -0.2 * size < capital.baseline - word.baseline < 0.75 * size
        ]
        if beside:
            first = min(beside, key=lambda word: (round(word.baseline), word.left))
            joined = first._replace(left=capital.left, text=capital.text + first.text)
            words = [joined if word is first else word for word in words if word is not capital]
    return words


def parts_of(rows: list[PageLine], shapes: list[PageShape]) -> list[PageLine]:
    """Part the rows at their wide gaps. A dot that is drawn before a part, as browsers do, becomes its bullet."""
    dots = [shape for shape in shapes if 1.5 < shape.right - shape.left < 8 and 1.5 < shape.bottom - shape.top < 8]
    marked = []
    for part in (cell for row in rows for cell in row.cells):
        for dot in dots:
            is_level = part.baseline - 0.8 * part.size < dot.top and dot.bottom < part.baseline + 1
            if is_level and 0 < part.left - dot.right < 1.5 * part.size:
                bullet = part.words[0]._replace(left=dot.left, right=dot.right, text="• ")
                part = PageLine([bullet, *part.words])
                break
        marked.append(part)
    return marked


def _without_doubles(row: list[PageWord]) -> list[PageWord]:
    """A word that is printed twice, a little apart, is faked bold."""
    kept = row[:1]
    for word in row[1:]:
        last = kept[-1]
        is_double = word.left - last.left < 0.1 * word.style.size and word.order != last.order
        if is_double and word.text.rstrip() == last.text.rstrip():
            kept[-1] = last._replace(style=last.style._replace(bold=True))
        else:
            kept.append(word)
    return kept
