"""Evaluates a rule for printing: nothing is rolled, and no input is filled in but with a character's figures."""

from collections.abc import Collection, Mapping
from typing import Any

from cards.dice.odds import Unresolved, Value
from cards.dice.parser import Expr
from cards.rules.engine.evaluation import Evaluation
from cards.rules.engine.rolling import Resolver, Uncertain
from cards.rules.model import Given, Rule


class CardEvaluation(Evaluation):
    """A rule as one place on its cards sees it."""

    def __init__(
        self,
        rule: Rule,
        figures: Given,
        setting: Given | None = None,
        come_up: Mapping[Any, Any] | None = None,
        at_start: bool = False,
    ) -> None:
        self.figures = figures  # the character's
        self.setting = setting or {}  # the inputs that this place is about, such as those of a chart's cell
        self.come_up = come_up or {}  # the row, step or outcome that it is about
        self.at_start = at_start  # whether it is about a course's first round alone
        super().__init__(rule, Resolver(), {**figures, **self.setting})
        self.known.update(self.come_up)

    def _work_out(self, key: str) -> Value:
        if key in self.figures and key not in self.setting and key in self.rule.moving_inputs and not self.at_start:
            raise Uncertain  # it only starts at her figure, and the card's words must hold in every round
        return super()._work_out(key)

    def at(self, setting: Given | None = None, come_up: Mapping[Any, Any] | None = None) -> "CardEvaluation":
        """Go to a place within this one. What came up under other inputs no longer holds there."""
        before = {} if setting else self.come_up
        return CardEvaluation(
            self.rule, self.figures, {**self.setting, **(setting or {})}, {**before, **(come_up or {})}
        )

    def without(self, keys: Collection[str]) -> "CardEvaluation":
        """Leave some of the character's figures open."""
        figures = {key: value for key, value in self.figures.items() if key not in keys}
        return CardEvaluation(self.rule, figures, self.setting, self.come_up)

    def own_value(self, expr: Expr) -> Value | None:
        """Work out an expression if it is the character's figures that settle it."""
        if not self.figures or _settled(expr, self.without(self.figures)) is not None:
            return None
        return _settled(expr, self)


def _settled(expr: Expr, evaluation: Evaluation) -> Value | None:
    try:
        return evaluation.evaluate(expr)
    except (Uncertain, Unresolved):
        return None
