"""Writes a difficulty as its game words it, such as "DC 13" or "2 successes", and reads those words back."""

import re

from cards.base.names import fold
from cards.base.nodes import Text, in_role, text_at
from cards.dice.ranges import DASHES
from cards.rules.game import Game
from cards.rules.inputs import typed_value

NUMBER = "{number}"
AS_TYPED = "{words}"  # the wording of a way whose difficulties are any words, which only print
_PLURAL_ENDING = re.compile(r"\((e?s|e?n|e)\)")  # "success(es)", "Erfolg(e)"
_STEP_AND_FIGURE = re.compile(r"(.+?)(?:,| \(| (?=[-+±][0-9])) ?(.+?)\)?")


def worded(figure: str, wording: str) -> str:
    """Put a figure into a wording."""
    return _PLURAL_ENDING.sub("" if figure == "1" else r"\1", wording).replace(NUMBER, figure)


def figure_in(words: str, wording: str) -> str:
    """Return the "13" of "DC 13" or "dc13". Words that do not follow the wording give nothing."""
    if NUMBER not in wording:
        return ""
    pieces = [r"\s*".join(map(re.escape, piece.split())) for piece in _PLURAL_ENDING.split(wording)]
    pieces[1::2] = [f"(?:{ending})?" for ending in pieces[1::2]]
    before, _, after = "".join(pieces).partition(re.escape(NUMBER))
    match = re.fullmatch(rf"{before}\s*([-+]?[0-9]+)\s*{after}", words.translate(DASHES), re.IGNORECASE)
    return match[1] if match else ""


def as_formula(difficulty: Text, wording: str, game: Game) -> Text:
    """Read a difficulty that is typed as it prints: "DC 13" is 13, and "Hard, DC 20" and "Hard −20%" are Hard."""
    if wording == AS_TYPED:
        return difficulty
    formula = ""
    if match := _STEP_AND_FIGURE.fullmatch(difficulty.translate(DASHES)):
        rung, figure = game.ladder.get(fold(match[1])), figure_in(match[2], wording) or match[2]
        is_sum = figure.startswith(("+", "-")) and not game.ladder_has_signs  # "Easy +10" may be a DC of 20
        if rung and rung.value == typed_value(figure) and not is_sum:
            formula = rung.name
    if not (game.ladder_has_signs and difficulty.endswith("%")):  # a text that cites it needs the "%"
        formula = formula or figure_in(difficulty, wording)
    return in_role(text_at(formula, difficulty.place), "value") if formula else difficulty
