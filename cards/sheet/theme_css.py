"""Checks a theme's CSS: reports what would have no effect at its line, and keeps its pages within reach."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import tinycss2

from cards.base.names import quoted
from cards.base.problems import Place, Problems
from cards.load.files import read_text, shown
from cards.sheet.page_style import PageStyle

_ROUNDING = 0.01  # points


@contextmanager
def captured_log() -> Iterator[list[logging.LogRecord]]:
    """Collect the warnings that WeasyPrint and its libraries would have printed."""
    handler = BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    loggers = {logger: logger.propagate for logger in map(logging.getLogger, ("weasyprint", "fontTools"))}
    for logger in loggers:
        logger.addHandler(handler)
        logger.propagate = False
    try:
        yield handler.buffer
    finally:
        for logger, propagate in loggers.items():
            logger.removeHandler(handler)
            logger.propagate = propagate


def margins_within_reach(style: PageStyle, margins: Sequence[float]) -> str:
    """Return CSS that widens each of a theme's page margins that the printer cannot reach; or nothing, if none is.

    `margins` are the points left of, above, right of and below the text.
    """
    side, top, foot = style.least_margins()
    least = {"left": side, "top": top, "right": side, "bottom": foot}
    declarations = [
        f"margin-{edge}: {needed - style.frame}pt !important"
        for (edge, needed), margin in zip(least.items(), margins, strict=True)
        if margin < needed - _ROUNDING
    ]
    return f"@page {{ {'; '.join(declarations)} }}" if declarations else ""


def css_faults(path: Path, is_understood: Callable[[str], bool]) -> Problems:
    """Return the faults of one CSS file. `is_understood` says whether WeasyPrint accepts a piece of CSS."""
    problems = Problems()
    rules = tinycss2.parse_stylesheet(read_text(path), skip_comments=True, skip_whitespace=True)
    for node, cause in _faults(rules, is_understood, "", ""):
        place = Place(shown(path), node.source_line, node.source_column)
        problems.error(place, f"This CSS would have no effect: {cause}. Mend or remove it.")
    return problems


def _faults(
    nodes: Iterable[Any], is_understood: Callable[[str], bool], before: str, after: str
) -> Iterator[tuple[Any, str]]:
    """Try each rule and declaration alone, between the text that opens and closes the rules around it."""
    for node in nodes:
        if node.type == "error":
            yield node, node.message.rstrip(".")
        elif node.type == "at-rule" and node.lower_at_keyword in ("import", "font-face", "charset"):
            continue  # the URL fetcher watches what these load
        elif is_understood(f"{before}{node.serialize()}{after}"):
            continue
        elif node.type == "declaration":
            value = tinycss2.serialize(node.value).strip()
            yield node, f"WeasyPrint does not know {quoted(f'{node.name}: {value}')}"
        else:
            keyword = f"@{node.at_keyword}" if node.type == "at-rule" else ""
            opening = f"{keyword}{tinycss2.serialize(node.prelude)}"
            contents = tinycss2.parse_blocks_contents(node.content or [], skip_comments=True, skip_whitespace=True)
            inner = list(_faults(contents, is_understood, f"{before}{opening}{{", f"}}{after}"))
            has_sound_opening = keyword or is_understood(f"{before}{opening}{{color: red}}{after}")
            if inner and has_sound_opening:
                yield from inner
            else:
                yield node, f"WeasyPrint does not know {quoted(opening.strip())}"
