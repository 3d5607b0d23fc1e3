"""Puts words into lines by where they stand, whatever the order in which they were drawn."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median

from cards.base.problems import NOWHERE
from cards.importers.formats.pdf_pages.objects import THICKEST_RULE, PageWord
from cards.importers.formats.pdf_pages.styles import TypeStyle
from cards.style.layouts import Box

Span = tuple[float, float]
_Edge = tuple[str, int]  # left or right, in quarters of a point

# Symbol fonts give their bullets private or unknown characters.
_BULLET = re.compile(r"[•●○▪■□◦‣·◆◇♦❖✦➢➤►▶\ue000-\uf8ff\ufffd] ?")
MARKER = re.compile(rf"(?:[0-9]{{1,2}}[.)]|[-–*+]|{_BULLET.pattern}) ")
TITLE_SIZE = 1.08  # times the body's
_LARGE_TITLE = 1.25
SMALL_SIZE = 0.87  # of the line's, as small capitals and raised figures are

# In ems:
_SPACE = 0.13
_TIGHT_CELL_GAP = 0.3  # before a word that lines up with other cells
_CELL_GAP = 0.5
_CAPITALS_CELL_GAP = 0.85  # titles in capitals are often spaced out
_WIDEST_SPACE = 2.5
_SAME_BASELINE = 0.15
_RAISED = 0.75  # at most, and as much for what is lowered
_NEAR = 8  # how far up and down a cell is looked for that lines up with a word
_DROP_CAPITAL = 1.8
_CAPITAL_HEIGHT = 0.7

_DOT = 1.5, 14  # points: the least and greatest size of a bullet


class PageLine:
    """Words side by side, from left to right. Its `cells` are its parts between wide gaps."""

    def __init__(self, words: list[PageWord], cells: Sequence["PageLine"] = ()) -> None:
        self.words = words
        self.cells = cells or [self]
        self.left, self.right = words[0].left, words[-1].right
        sizes = [word.style.size for word in words]
        self.size, self.smallest_size = max(sizes), min(sizes)
        self.baseline = words[sizes.index(self.size)].baseline
        self.top = self.baseline - _CAPITAL_HEIGHT * self.size
        self.place = NOWHERE

    @cached_property
    def texts(self) -> list[str]:
        """The text of each word, with a space after it where there is one."""
        if len(self.words) == 1:
            return [self.words[0].text.rstrip()]
        gaps = [after.left - word.right for word, after in pairwise(self.words)]
        tracking = 0.0
        texts = [word.text for word in self.words]
        if len(texts) > 2 and _is_mostly_lone_letters(texts) and median(gaps) < _CELL_GAP * self.size:
            tracking = max(sorted(gaps)[len(gaps) // 4], 0)  # the letters are spaced out
        for position, gap in enumerate(gaps):
            if gap > tracking + _SPACE * self.words[position + 1].style.size:
                texts[position] = texts[position].rstrip() + " "
        return [*texts[:-1], texts[-1].rstrip()]

    @cached_property
    def text(self) -> str:
        """The whole line."""
        return "".join(self.texts)

    @cached_property
    def is_bold(self) -> bool:
        """Whether all its letters are."""
        return self.words[0].style.bold and all(word.style.bold for word in self.words if word.text[0].isalnum())


def rows_of(words: list[PageWord], shapes: list[Box]) -> list[PageLine]:
    """Return the words on each baseline of a page, from the top down."""
    groups: list[list[PageWord]] = []
    for word in sorted(_with_bullets_in_line(_with_drop_capitals_joined(words)), key=lambda word: word.baseline):
        if groups and word.baseline - groups[-1][-1].baseline < _SAME_BASELINE * word.style.size:
            groups[-1].append(word)
        else:
            groups.append([word])
    rows = [_without_doubles(sorted(group)) for group in groups]
    gaps = [_gaps_in(row) for row in rows]
    edges: dict[_Edge, list[float]] = defaultdict(list)  # the baselines of the cells that have each
    for row, own in zip(rows, gaps, strict=True):
        for start, end in pairwise([0, *(position for position, is_sure in own if is_sure), len(row)]):
            for edge in _edges(row[start], row[end - 1]):
                edges[edge].append(row[start].baseline)
    edges = {edge: baselines for edge, baselines in edges.items() if len(baselines) > 1}
    upright_rules = [shape for shape in shapes if shape.width < THICKEST_RULE < shape.height / 2]
    dots = [shape for shape in shapes if all(_DOT[0] < side < _DOT[1] for side in (shape.width, shape.height))]
    lines = []
    for row, own in zip(rows, gaps, strict=True):
        walls = [rule.left for rule in upright_rules if rule.top < row[0].baseline - 1 < rule.bottom]
        cuts = [
            at
            for at, is_sure in own
            if is_sure
            or _lines_up(row[at - 1], row[at], edges)
            or any(row[at - 1].right < x < row[at].left for x in walls)
        ]
        cells = [PageLine(row[start:end]) for start, end in pairwise([0, *cuts, len(row)])]
        lines.append(_joined([_bulleted(cell, dots) for cell in cells]))
    return lines


def lines_of(parts: Iterable[PageLine]) -> list[PageLine]:
    """Return the lines of one column, each with what is raised or lowered in it."""
    groups: list[list[PageLine]] = []
    for part in sorted(parts, key=lambda part: part.baseline):
        if not groups or part.baseline - groups[-1][0].baseline > 2 * _SAME_BASELINE * min(
            part.size, groups[-1][0].size
        ):
            groups.append([])
        groups[-1].append(part)
    lines: list[PageLine] = []
    for group in groups:
        line = _joined(sorted(group, key=lambda part: part.left))
        if lines and (_is_shifted(line, lines[-1]) or _is_shifted(lines[-1], line)):
            cells: list[PageLine] = []
            for cell in sorted([*lines.pop().cells, *line.cells], key=lambda cell: cell.left):
                touches = cells and cell.left - cells[-1].right < _CELL_GAP * line.size
                cells.append(PageLine(sorted(cells.pop().words + cell.words)) if touches else cell)
            line = _joined(cells)
        lines.append(line)
    return lines


def covered(spans: Iterable[Span], least_gap: float = 0) -> list[Span]:
    """Merge the spans that overlap, or nearly do."""
    merged: list[Span] = []
    for left, right in sorted(spans):
        if merged and left - merged[-1][1] < least_gap:
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def is_large_title(part: PageLine, em: float) -> bool:
    """Say whether words are larger than a table's headings would be. `em` is the size of the body's type."""
    return part.size > _LARGE_TITLE * em and part.text[:2].isalpha()


def body_style(lines: Iterable[PageLine]) -> TypeStyle:
    """Return the style of the running text. Lines count by their length squared, so that tables count for little."""
    counts: Counter[TypeStyle] = Counter()
    for line in lines:
        length = len(line.words) + sum(word.text.count(" ") for word in line.words if word.space)
        counts[line.words[len(line.words) // 2].style] += length**2
    return max(counts, key=counts.__getitem__, default=TypeStyle("", 0, False, False, 0, True))


def _is_mostly_lone_letters(texts: list[str]) -> bool:
    lone_letters = sum([text.isalpha() for text in texts if len(text) == 1])
    return lone_letters > 2 and lone_letters * 2 >= len(" ".join(texts).split())


def _joined(cells: list[PageLine]) -> PageLine:
    return cells[0] if len(cells) == 1 else PageLine([word for cell in cells for word in cell.words], cells)


def _is_shifted(small: PageLine, line: PageLine) -> bool:
    """Say whether small type is raised or lowered right beside a word of a line."""
    if small.size >= line.size or abs(small.baseline - line.baseline) > _RAISED * line.size:
        return False
    first = small.cells[0]
    gaps = (min(abs(first.left - word.right), abs(word.left - first.right)) for word in line.words)
    return first.right - first.left < _WIDEST_SPACE * line.size and min(gaps) < _TIGHT_CELL_GAP * line.size


def _gaps_in(row: list[PageWord]) -> list[tuple[int, bool]]:
    """Return the position after each gap that may part two cells, and whether its width alone says so.

    The spaces of a justified line may be as wide, but they are all alike.
    """
    gaps = [(after.left - word.right) / after.style.size for word, after in pairwise(row)]
    spaces = [(position, gap) for position, gap in enumerate(gaps, 1) if gap > _SPACE]
    found = []
    start = 0
    for number, (position, gap) in enumerate(spaces):
        if gap < _TIGHT_CELL_GAP and not row[position - 1].text[0].isdigit():
            continue
        if position - start < 3 and gap < _WIDEST_SPACE:
            opening = "".join(word.text for word in row[start:position]).rstrip()
            if MARKER.fullmatch(opening + " ") and (not start or opening not in "-–+*"):
                continue
        is_in_capitals = row[position - 1].text.isupper() and row[position].text.isupper()
        is_sure = gap > (_CAPITALS_CELL_GAP if is_in_capitals else _CELL_GAP)
        if is_sure:
            letter = row[position].text[0]
            may_be_prose = gap < (_WIDEST_SPACE if letter.islower() else 2 * _CELL_GAP)
            tolerance = _SPACE if may_be_prose else 0.01 * letter.isalpha()  # an "f" overhangs its space
            before = _space_beside(row[position - 1], spaces[max(number - 1, 0) : number])
            after = _space_beside(row[position], spaces[number + 1 : number + 2])
            is_sure = min(abs(gap - before), abs(gap - after)) >= tolerance
        found.append((position, is_sure))
        start = position if is_sure else start
    return found


def _space_beside(word: PageWord, next_spaces: list[tuple[int, float]]) -> float:
    """Return the next space on one side of a gap, in ems. It may lie inside the word there."""
    if word.space:
        return word.space / word.style.size
    return next_spaces[0][1] if next_spaces else 0


def _edges(first: PageWord, last: PageWord) -> tuple[_Edge, _Edge]:
    return ("left", round(first.left * 4)), ("right", round(last.right * 4))


def _lines_up(before: PageWord, after: PageWord, edges: dict[_Edge, list[float]]) -> bool:
    """Say whether two cells nearby start or end where a gap does."""
    for edge in _edges(after, before):
        if edge in edges and sum(abs(y - after.baseline) < _NEAR * after.style.size for y in edges[edge]) > 1:
            return True
    return False


def _bulleted(part: PageLine, dots: list[Box]) -> PageLine:
    """Browsers draw a bullet as a shape, and some books have an icon for one."""
    for dot in dots:
        is_level = part.top - part.size / 2 < dot.top < part.baseline - 1 and dot.bottom < part.baseline + part.size / 3
        if is_level and 0 < part.left - dot.right < 1.5 * part.size and not part.text[0].isdigit():
            return PageLine([part.words[0]._replace(left=dot.left, right=dot.right, text="• "), *part.words])
    return part


def _without_doubles(row: list[PageWord]) -> list[PageWord]:
    """A word that is printed twice, a little apart, is faked bold."""
    kept = row[:1]
    for word in row[1:]:
        last = kept[-1]
        is_double = word.order != last.order and word.left - last.left < word.style.size / 10
        if is_double and word.text.rstrip() == last.text.rstrip():
            kept[-1] = last._replace(style=last.style._replace(bold=True))
        else:
            kept.append(word)
    return kept


def _with_bullets_in_line(words: list[PageWord]) -> list[PageWord]:
    """A bullet often has a size and baseline of its own. It takes those of the word after it."""
    placed = list(words)
    for position, bullet in enumerate(words):
        if not bullet.text.isascii() and _BULLET.fullmatch(bullet.text):
            level = [word for word in words if abs(word.baseline - bullet.baseline) < word.style.size / 2]
            after = [word for word in level if 0 < word.left - bullet.right < _WIDEST_SPACE * word.style.size]
            if after:
                placed[position] = bullet._replace(baseline=min(after).baseline, style=min(after).style)
    return placed


def _with_drop_capitals_joined(words: list[PageWord]) -> list[PageWord]:
    """Move each large initial to the start of the first line beside it."""
    least = _DROP_CAPITAL * median(word.style.size for word in words)
    for capital in [word for word in words if word.style.size > least and len(word.text.strip()) == 1]:
        size = capital.style.size
        beside = [
            word
            for word in words
            if -0.2 * size < word.left - capital.right < 1.5 * word.style.size
            and -0.2 * size < capital.baseline - word.baseline < 0.75 * size
            and word is not capital
        ]
        if beside and capital.text.isupper() and all(word.style.size * _DROP_CAPITAL < size for word in beside):
            first = min(beside, key=lambda word: (round(word.baseline), word.left))
            joined = first._replace(left=capital.left, text=capital.text + first.text)
            words = [joined if word is first else word for word in words if word is not capital]
    return words
