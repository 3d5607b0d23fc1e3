"""Inputs: the figures that differ from one use of a rule to the next, each with all the values it can take."""

import re
from collections.abc import Sequence

from cards.base import limits
from cards.base.names import quoted, suggest
from cards.base.nodes import Map
from cards.base.problems import Problems
from cards.base.schema import ListOf, MapOf, Record, Words
from cards.dice.arithmetic import same
from cards.dice.odds import Distribution, Value, evenly
from cards.dice.ranges import DASHES, parse_range

INPUTS = MapOf(
    "Figures that differ from one use to the next, each with its bounds.",
    Record(
        "",
        "rule's input",
        {
            "range": Words("The whole numbers that it can be, such as 1-30."),
            "choices": ListOf("The words or numbers that it can be.", Words()),
            "steps": Words("A rule with a track, whose steps are the choices.", "link"),
            "except": ListOf("Choices or steps to leave out.", Words()),
            "default": Words("Its value when none is given: else the first choice, or the middle of the range."),
            "label": Words("How it prints in formulas and charts."),
            "stat": Words("The name by which a hand gives it, such as Toughness. If false, no hand sets it."),
        },
        short="range",
        listed="choices",
    ),
)


def typed_value(text: str) -> Value:
    """Read a whole number if `text` is one, and else return the words."""
    digits = re.fullmatch(r"([-+]?[0-9]{1,15}) ?%?", text.strip().translate(DASHES).replace("±", "+"))
    return int(digits[1]) if digits else text


def among(value: Value, options: Sequence[Value]) -> Value | None:
    """Find the option that a value means, however it was spelled."""
    return next((option for option in options if same(option, value)), None)


def read_input(name: str, node: Map, steps: Sequence[str], problems: Problems) -> tuple[Distribution, Value]:
    """Read an input's options and its default. A faulty input is reported, and stands in as always 1.

    `steps` are those of the track that it names, if any.
    """
    options = _options(name, node, steps, problems)
    for text in node.get("except", ()):
        left_out = among(typed_value(text), options)
        if left_out is None:
            problems.error(text.place, f"{quoted(name)} is never {quoted(text)}. {suggest(text, map(str, options))}")
            continue
        options.remove(left_out)
        if not options:
            problems.error(text.place, f'Nothing is left of {quoted(name)}. Shorten "except".')
    options = options or [1]
    return evenly(options), _default(name, node, options, problems)


def _options(name: str, node: Map, steps: Sequence[str], problems: Problems) -> list[Value]:
    kinds = [key for key in ("range", "choices", "steps") if node.get(key)]
    if not kinds:
        problems.error(node.place, f'{quoted(name)} has no range. Give it one, such as 1-10, or give it "choices".')
    elif len(kinds) > 1:
        problems.error(node.place, f'The input {quoted(name)} needs just one of "range", "choices" and "steps".')
    if "steps" in node:
        return list(steps)
    text = node.get("range")
    if not text:
        return list(dict.fromkeys(map(typed_value, node.get("choices", ()))))
    span = parse_range(text)
    if span is None:
        problems.error(text.place, f"{quoted(text)} is not a range. Write one like 1-30, or a list like [yes, no].")
        return []
    if sum(high - low + 1 for low, high in span.spans) > limits.DICE_TOTALS:
        problems.error(text.place, f"{quoted(text)} is past the limit of {limits.DICE_TOTALS:,} values. Narrow it.")
        return []
    return [value for low, high in span.spans for value in range(low, high + 1)]


def _default(name: str, node: Map, options: list[Value], problems: Problems) -> Value:
    if text := node.get("default"):
        chosen = among(typed_value(text), options)
        if chosen is not None:
            return chosen
        remedy = suggest(text, map(str, options), "Choose one within its range.")
        problems.error(text.place, f"The default {quoted(text)} is not a value of {quoted(name)}. {remedy}")
    middle = (len(options) - 1) // 2
    return options[middle] if "range" in node else options[0]
