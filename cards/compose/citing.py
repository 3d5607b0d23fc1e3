"""Prints what a text cites: `{harm}`, `{boon}`, `[[Dazed]]` and `[^note]`."""

import re
from dataclasses import dataclass
from fractions import Fraction

from cards.base import limits
from cards.base.labels import Labels
from cards.base.names import fold
from cards.base.nodes import Text, text_at
from cards.base.problems import fault
from cards.compose import markdown
from cards.compose.blocks import Block, Cell, Line, Span, Symbol, with_lines
from cards.compose.footnotes import marked
from cards.compose.lines import joined, line_of, tidied
from cards.compose.own_figures import fitted_to_figures
from cards.compose.wording import COUNT, CitedFigure, count_nouns, plural
from cards.dice.odds import Distribution
from cards.dice.parser import Name, Number, Word, cited
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.engine.evaluation import Evaluation
from cards.rules.figures import PartFigure
from cards.rules.formatting import Formatted, decimal, format_expr, format_range, format_value
from cards.rules.formula_words import in_words
from cards.rules.game import Game

_SHORT = 16  # a figure and its unit stay on one line up to this length
_OWNER = re.compile(r"\b(?:[Yy]our|their|its|his|her) \**\Z")
_SCORE = re.compile(r"\b[A-Z]{2} \**\Z")
_FIRST_WORD = re.compile(r"[*_ \u00a0]*([^\W\d_]*)")  # past any marks of emphasis


@dataclass
class _Budget:
    """How many more values may cite values, within one text."""

    left: int = limits.CITATIONS


class Citer:
    """Prints texts as one evaluation of a rule sees them. It notes the `dice` and the `figures` that they cite."""

    def __init__(self, evaluation: Evaluation, say: Labels, figures: set[CitedFigure]) -> None:
        self.say = say
        self.evaluation = evaluation
        self.figures = figures
        self.dice: dict[str, Distribution] = {}
        self._within: tuple[str, ...] = ()  # the values being printed, outermost first
        self._budget = _Budget()

    def blocks(self, text: str) -> list[Block]:
        """Markup as blocks."""
        blocks = markdown.blocks_of(fitted_to_figures(text, self.evaluation), self._cite)
        if "[^" in text:
            return [with_lines(block, self._with_asterisks) for block in blocks]
        return blocks

    def line(self, text: str) -> Line:
        """Markup as one line."""
        line = markdown.inline(fitted_to_figures(text, self.evaluation), self._cite)
        return self._with_asterisks(line) if "[^" in text else line

    def figure(self, text: Text, noun: str = "", following: str = "") -> Line:
        """A value or formula, worked out as far as it is settled. `noun` is its unit, if it names none."""
        found = format_value(text, self.evaluation)
        if noun and not found.unit and noun in count_nouns():
            found = found._replace(unit=noun if found.text == "1" else plural(noun))
        elif noun and text.isdecimal():
            return line_of(f"{text} × {noun}")
        return self._printed(found, following)

    def link(self, name: str, label: str = "") -> Line:
        """The name of a rule, or `label`, linked to that rule."""
        rule = self.evaluation.rule.pack.find(name, self.evaluation.rule)
        if rule is None:
            return line_of(label or name)
        return (Span(str(label or rule.name), bold=True, link=rule.id),)

    def _with_asterisks(self, line: Line) -> Line:
        footnotes = self.evaluation.rule.footnotes
        return marked(line, footnotes, self._footnote) if footnotes else line

    def _footnote(self, text: str) -> Line:
        """A footnote's markup. It has no footnotes of its own."""
        citer = Citer(self.evaluation, self.say, self.figures)
        citer._within, citer._budget = self._within, self._budget
        return markdown.inline(text, citer._cite)

    def _cite(self, match: re.Match[str]) -> Line:
        if match["link"]:
            return self.link(match["link"], match["label"])
        name, following = cited(match["value"]), match.string[match.end() :]
        owner, key = self.evaluation.owner_of(name), fold(name.name)
        is_own = key in owner.rule.own_names
        if not is_own and not name.rule and (symbol := symbol_of(name.name, owner.rule.game)):
            return (Span(symbol.name, symbol=symbol),)
        is_set = isinstance(owner, CardEvaluation) and (owner.setting or key in owner.figures)
        is_worked_out = is_own or (is_set and key in owner.rule.sources)  # as the penalty of so many stacks is
        figure_key = owner.rule.replaced_values.get(key) if is_worked_out else key
        if figure_key and (figures := owner.rule.figures.get(figure_key)):
            nearest = next((each for each in figures if each.within in owner.known.items()), figures[0])
            return self._figure_of_part(nearest, owner, following)
        found = format_expr(name, self.evaluation)
        if is_set and key == "difficulty" and key in owner.rule.inputs and isinstance(found.expr, Number):
            own_rung = owner.rule.game.rung(found.expr.value)
            found = format_expr(Name(own_rung.name), owner) if own_rung else found
        rung = owner.rule.game.ladder.get(fold(found.expr.name)) if isinstance(found.expr, Name) else None
        if rung and _SCORE.search(match.string, 0, match.start()):
            return line_of(str(rung.value))  # "DC 20", and not "DC Hard 20"
        if found.text.startswith("your ") and _OWNER.search(match.string, 0, match.start()):
            found = found._replace(text=found.text.removeprefix("your "))  # a label may have its own "your"
        return self._printed(found, following)

    def _figure_of_part(self, figure: PartFigure, owner: Evaluation, following: str) -> Line:
        given = (owner.figures, owner.setting) if isinstance(owner, CardEvaluation) else (owner.given, {})
        evaluation = CardEvaluation(owner.rule, *given, come_up=figure.known)
        citer = self._inner_citer(text_at(figure.name, owner.rule.key.place), evaluation)
        lines = []
        for text in figure.texts:
            if text.role in ("value", "formula"):
                lines.append(citer.figure(text, figure.noun, following))
            elif text.role == "link":
                lines.append(citer.link(text))
            elif text.role == "prose":
                lines.append(citer.line(text))
            else:
                lines.append(line_of(self.say(text) if figure.is_label else text))
        return joined((joined(lines[:-1], ", "), *lines[-1:]), f" {self.say('and')} ")

    def _printed(self, found: Formatted, following: str = "") -> Line:
        if isinstance(found.expr, Word):
            return self._inner_citer(found.text, found.evaluation).line(found.text)
        found = in_words(found, self.say)
        if odds := found.odds():
            self.dice[found.text] = odds
        if COUNT.fullmatch(found.text) and (word := _FIRST_WORD.match(found.unit or following)):
            self.figures.add((found.text, word[1]))
        text = f"{found.text} {found.unit}".strip()
        if found.unit and len(text) <= _SHORT:
            return (Span(text, whole=True),)
        return tidied([Span(text)])

    def _inner_citer(self, text: str, evaluation: Evaluation) -> "Citer":
        """A citer for what is cited and may itself cite more."""
        self._budget.left -= 1
        if text in self._within or len(self._within) > limits.CHAIN or self._budget.left < 0:
            place = getattr(text, "place", self.evaluation.rule.key.place)
            raise fault(place, "This value cites itself, or values cite values past the limit. Write one of them out.")
        inner = Citer(evaluation, self.say, self.figures)
        inner.dice = self.dice
        inner._within = (*self._within, text)
        inner._budget = self._budget
        return inner


def symbol_of(name: str, game: Game) -> Symbol | None:
    """The game's symbol or die of this name."""
    found = game.named("symbols").get(fold(name)) or game.named("dice").get(fold(name))
    if not found:
        return None
    spelling, node = found
    sides = sum(node.get("faces", {}).values())
    icon = icon_of(node.get("icon"))
    if not icon and not sides:
        icon = "circle"
    return Symbol(str(spelling), icon, str(node.get("color", "")), sides, str(node.get("letter", "")))


def icon_of(name: Text | None) -> str:
    """A built-in icon's name, or a picture's absolute path."""
    return str(name.path or name) if name else ""


def spread_words(odds: Distribution, say: Labels) -> str:
    """The range and mean of dice: "2–12, average 7"."""
    span = format_range(odds.outcomes, odds.open_ends)
    mean = Fraction(sum(outcome * weight for outcome, weight in odds.weights), odds.total)
    return say("{range}, average {mean}", range=span, mean=decimal(mean, 1))


def spread_cell(odds: Distribution, say: Labels) -> Cell:
    """The range and mean of dice, as a cell."""
    return Cell(line_of(spread_words(odds, say), quiet=True), is_spread=True)
