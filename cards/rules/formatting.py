"""Writes numbers, chances and formulas for a reader: `1d10 + stacks - 1` at 3 stacks is "1d10+2"."""

import math
import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from cards.base import limits
from cards.base.names import fold
from cards.base.nodes import Text
from cards.dice.arithmetic import is_plain_roll, number, plain_odds
from cards.dice.odds import SHORTFALL, Distribution, OpenEnds, Unresolved, Value
from cards.dice.parser import (
    COMPARISONS,
    LEVELS,
    Call,
    Dice,
    DiceGroup,
    Expr,
    Name,
    Number,
    Word,
    names_in,
    rolls,
    with_inner,
)
from cards.rules.engine.evaluation import Evaluation
from cards.rules.engine.rolling import Uncertain
from cards.rules.model import Rule, value_in

PRINTED_SIGNS = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "!=": "≠"}
WHERE = "where"  # a Call that only prints: a formula, a name that it reads more than once, and the roll of that name
_LARGEST_DIVISOR = 1000  # of a fraction that prints as a division; those of means can be far larger, and are rounded
_TOO_MANY_DIGITS = 10**21  # from here on, a number prints as 1.01e400
_MOST_SUBSTITUTIONS = 200  # of values for their names in one formula, which could else grow exponentially
_USUAL_PLACES = 4  # of decimals
_STYLE_DEPTH = 8  # how far to follow names for a style
_STYLE_SAMPLE = 3  # how many of a value's formulas to look at, since a table may have thousands
_UNSTYLED = (*COMPARISONS, "and", "or", "not", "odd", "even", "mod", "count")
_ON_WORDS = ("=", "!=", "and", "or", "not")  # in any other operation, yes and no count as numbers
_AS_NUMBERS: dict[Expr, Expr] = {Word("yes"): Number(1), Word("no"): Number(0)}

_RollKey = tuple[Rule, str]  # a value that holds dice: its rule, and its folded name


class Style(NamedTuple):
    """How a number prints: with its sign, and as a percentage."""

    signed: bool = False
    percent: bool = False


class Formatted(NamedTuple):
    """A value as it prints."""

    text: str
    expr: Expr  # a Word when `text` is the user's markup
    evaluation: Evaluation  # whose names that markup cites
    unit: str = ""
    # False if `expr` has other odds than the value, because a table may reroll it.
    has_true_odds: bool = True

    def odds(self) -> Distribution | None:
        """Return its odds if it is plain dice with more than one result."""
        if not (self.has_true_odds and rolls(self.expr) and is_plain_roll(self.expr)):
            return None
        odds = plain_odds(self.expr)
        return odds if len(odds.weights) > 1 else None


def decimal(value: int | Fraction, places: int) -> str:
    """Write a number rounded half up, as people do, with no trailing zeros."""
    if abs(int(value)) >= _TOO_MANY_DIGITS:
        return f"{Decimal(int(value)):.2e}".replace("-", "−").replace("+", "")
    may_be_cut_off = value.denominator * SHORTFALL > 1 and places <= _USUAL_PLACES
    size = abs(Fraction(value))
    if may_be_cut_off:
        size += SHORTFALL
    scaled = math.floor(size * 10**places + Fraction(1, 2))
    units, rest = divmod(scaled, 10**places)
    digits = f"{units}.{rest:0{places}}".rstrip("0").rstrip(".")
    return f"−{digits}" if value < 0 and scaled else digits


def with_one_decimal(value: Fraction) -> str:
    """Write a number for a column in which all have one decimal: "4.0"."""
    text = decimal(value, 1)
    return text if "." in text else f"{text}.0"


def percent(chance: Fraction, places: int = 1) -> str:
    """Write a chance: never "0%" for what can happen, nor "100%" for what can fail."""
    text = decimal(chance * 100, places)
    least = Fraction(1, 10**places)
    if text == "0" and chance:
        return f"<{decimal(least, places)}%"
    if text == "100" and chance != 1:
        return f">{decimal(100 - least, places)}%"
    return f"{text}%"


def format_plain(value: Value, style: Style = Style()) -> str:  # noqa: B008 (a tuple, so safe to share)
    """Write a value that has been worked out."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    value = Fraction(value)
    if style.signed and not value:
        return "±0"
    sign = "+" if style.signed and value > 0 else ""
    if style.percent and 0 < value < 100:
        return sign + percent(value / 100)
    digits = decimal(value, 2 if abs(value) < 10 else 1)
    return f"{sign}{digits}%" if style.percent else sign + digits


def format_range(outcomes: Collection[int | Fraction], ends: OpenEnds) -> str:
    """Write the range of a roll: "2–12", or "1+" if it explodes."""
    low, high = format_plain(min(outcomes)), format_plain(max(outcomes))
    if ends.below and ends.above:
        return "−∞ … ∞"
    if ends.above:
        return f"{low}+"
    if ends.below:
        return f"≤{high}"
    return f"{low}–{high}" if min(outcomes) >= 0 else f"{low} … {high}"


def style_of(expr: Expr, rule: Rule, depth: int = 0) -> Style:
    """Find how an expression's result prints. Figures typed as "+10%" give results that print that way."""
    if isinstance(expr, Number):
        return Style(percent=expr.percent)
    if isinstance(expr, Name):
        return _style_of_name(expr, rule, depth) if depth < _STYLE_DEPTH else Style()
    if not isinstance(expr, Call) or expr.name in _UNSTYLED:
        return Style()
    if expr.name == "chance":
        return Style(percent=True)
    if expr.name == "harder":
        return ladder_style(rule)
    args = expr.args[1:] if expr.name == "if" else expr.args
    styles = [style_of(arg, rule, depth) for arg in args]
    if expr.name in ("+", "-"):
        return Style(signed=len(styles) == 1 or styles[0].signed, percent=_merged(styles).percent)
    return _merged(styles)


def _style_of_name(name: Name, rule: Rule, depth: int) -> Style:
    owner = rule.owner_of(name) or rule
    source = owner.sources.get(fold(name.name))
    if source is None:
        return ladder_style(owner) if fold(name.name) in owner.game.ladder else Style()
    with suppress(Unresolved):
        exprs = [owner.meaning(text).expr for text in source.texts[:_STYLE_SAMPLE]]
        return _merged([style_of(expr, owner, depth + 1) for expr in exprs])
    return Style()


def ladder_style(rule: Rule) -> Style:
    """Find how difficulties print: as the game's ladder was typed, or signed if it has none."""
    typed = "".join(rung.typed for rung in rule.game.ladder.values())
    return Style(signed=rule.game.ladder_has_signs or not typed, percent="%" in typed)


def _merged(styles: list[Style]) -> Style:
    return Style(any(style.signed for style in styles), any(style.percent for style in styles))


def format_value(text: Text, evaluation: Evaluation, depth: int = 0) -> Formatted:
    """Write a value: as typed if it reads no names, and else worked out as far as `evaluation` is settled."""
    expr, unit = evaluation.rule.meaning(text)
    if isinstance(expr, Word):
        return Formatted(expr.text, expr, evaluation)
    if not names_in(expr):
        typed = text.strip().removesuffix(unit).strip()
        return Formatted(re.sub(r"^-(?=[0-9])", "−", typed), expr, evaluation, unit)
    found = format_expr(expr, evaluation, depth)
    return found._replace(unit=unit or found.unit)


def format_expr(expr: Expr, evaluation: Evaluation, depth: int = 0) -> Formatted:
    """Write an expression, worked out as far as `evaluation` is settled."""
    if isinstance(expr, Name) and depth < limits.CHAIN:
        owner, key = evaluation.owner_of(expr), fold(expr.name)
        if (text := _definition(key, owner)) is not None:
            found = format_value(text, owner, depth + 1)
            return found._replace(has_true_odds=False) if key in owner.rule.rerolled else found
        rung = owner.rule.game.ladder.get(key)
        if rung and key not in owner.rule.sources:
            return Formatted(f"{rung.name} {format_plain(rung.value, ladder_style(owner.rule))}", expr, evaluation)
    reducer = _Reducer(named=())
    reduced = reducer.reduce_whole(expr, evaluation)
    while reducer.repeated:
        reducer = _Reducer(named=(*reducer.named, reducer.repeated))
        reduced = reducer.reduce_whole(expr, evaluation)
    if isinstance(reduced, Number):
        written = format_plain(reduced.value, style_of(expr, evaluation.rule))
    else:
        written = unparse(reduced)
    if rolls(reduced) and not names_in(reduced):
        written = written.replace(" + ", "+").replace(" − ", "−")
    return Formatted(written, reduced, evaluation, has_true_odds=reducer.has_true_odds)


def _definition(key: str, evaluation: Evaluation) -> Text | None:
    """Find a value's formula. Where that depends on a roll, take the rule's own."""
    source = evaluation.rule.sources.get(key)
    if source is None or source.define is None or key in evaluation.given:
        return None
    try:
        return source.define(evaluation)
    except (Uncertain, Unresolved):
        return value_in(evaluation.rule.tree, key)


class _Reducer:
    """Works out what is settled in an expression, and puts values' formulas in place of their names.

    Dice that are written out twice would be rolled twice, so the rolls in `named` keep their names.
    """

    def __init__(self, named: tuple[_RollKey, ...]) -> None:
        self.named = named
        self.repeated: _RollKey | None = None  # the first other roll that is read twice
        self.has_true_odds = True
        self._substitutions = 0
        self._rolls_seen: set[_RollKey] = set()
        self._definitions: dict[_RollKey, tuple[Name, Expr]] = {}  # of the named rolls, each after those that it reads

    def reduce_whole(self, expr: Expr, evaluation: Evaluation) -> Expr:
        reduced = self._reduce(expr, evaluation)
        for name, roll in reversed(self._definitions.values()):
            reduced = Call(WHERE, (reduced, name, roll))
        return reduced

    def _reduce(self, expr: Expr, evaluation: Evaluation) -> Expr:
        if isinstance(expr, Number | Word):
            return expr
        with suppress(Uncertain, Unresolved):
            value = evaluation.evaluate(expr)
            return Word(format_plain(value)) if isinstance(value, str | bool) else Number(value)
        if isinstance(expr, Name):
            return self._substitute(expr, evaluation.owner_of(expr))
        if isinstance(expr, Call) and expr.name == "if":
            return self._reduce_choice(expr, evaluation)
        if isinstance(expr, Call) and expr.name == "count":
            # Its test is of each die, so it is never worked out as a test of their sum.
            return Call("count", (with_inner(expr.args[0], lambda inner: self._reduce(inner, evaluation)),))
        reduced = with_inner(expr, lambda inner: self._reduce(inner, evaluation))
        if isinstance(reduced, Call) and reduced.name not in _ON_WORDS:
            reduced = with_inner(reduced, lambda inner: _AS_NUMBERS.get(inner, inner))
        return summed(reduced)

    def _reduce_choice(self, choice: Call, evaluation: Evaluation) -> Expr:
        condition, then, otherwise = choice.args
        with suppress(Uncertain, Unresolved):
            return self._reduce(then if number(evaluation.evaluate(condition)) else otherwise, evaluation)
        condition = self._reduce(condition, evaluation)
        # Only one branch is read, so each may write out the same roll.
        seen_before = set(self._rolls_seen)
        then = self._reduce(then, evaluation)
        seen_in_then, self._rolls_seen = self._rolls_seen, seen_before
        otherwise = self._reduce(otherwise, evaluation)
        self._rolls_seen |= seen_in_then
        return Call("if", (condition, then, otherwise))

    def _substitute(self, name: Name, evaluation: Evaluation) -> Expr:
        rule, key = evaluation.rule, fold(name.name)
        source = rule.sources.get(key)
        printed = Name(source.printed_name if source else name.name)
        self._substitutions += 1
        text = _definition(key, evaluation) if self._substitutions < _MOST_SUBSTITUTIONS else None
        if text is None:
            return printed
        if key in rule.rerolled:
            self.has_true_odds = False
        if (rule, key) in self._rolls_seen and (rule, key) not in self.named:
            self.repeated = self.repeated or (rule, key)
        if (rule, key) in self._definitions:
            return self._definitions[rule, key][0]
        reduced = self._reduce(rule.meaning(text).expr, evaluation)
        if (rule, key) in self.named:
            self._definitions[rule, key] = (printed, reduced)
            return printed
        if rolls(reduced):
            self._rolls_seen.add((rule, key))
        return reduced


def _is_sum(expr: Expr) -> bool:
    return isinstance(expr, Call) and expr.name in ("+", "-") and len(expr.args) == 2


def summed(expr: Expr) -> Expr:
    """Add up the plain numbers of an expression that is a sum."""
    if not _is_sum(expr):
        return expr
    terms = terms_of(expr)
    numbers = [(sign, term.value) for sign, term in terms if isinstance(term, Number)]
    if len(numbers) > 1 or any(value <= 0 for _, value in numbers):
        total = sum((Fraction(sign * value) for sign, value in numbers), Fraction(0))
        terms = [(sign, term) for sign, term in terms if not isinstance(term, Number)]
        if total or not terms:
            terms.append((1 if total > 0 else -1, Number(abs(total))))
    sign, result = terms[0]
    if sign < 0:
        result = Call("-", (result,))
    for sign, term in terms[1:]:
        result = Call("+" if sign > 0 else "-", (result, term))
    return result


def terms_of(expr: Expr, sign: int = 1) -> list[tuple[int, Expr]]:
    """List the terms of a sum, each with its sign."""
    if not isinstance(expr, Call) or not _is_sum(expr):
        return [(sign, expr)]
    left, right = expr.args
    return terms_of(left, sign) + terms_of(right, sign if expr.name == "+" else -sign)


def _level_of(call: Call) -> int | None:
    """Return how tightly an operator binds, as an index of LEVELS. A function has no level."""
    return next((level for level, signs in enumerate(LEVELS) if call.name in signs), None)


def _exact(figure: Number, around: int) -> str:
    """Write a number of a formula. A third is "1 ÷ 3", since "0.33" would give other results."""
    value, sign = Fraction(figure.value), "%" if figure.percent else ""
    if (value * 10**4).denominator == 1:
        return decimal(value, 4) + sign
    if value.denominator > _LARGEST_DIVISOR:
        return format_plain(value, Style(percent=figure.percent))
    division = f"{format_plain(value.numerator)}{sign} ÷ {value.denominator}"
    return f"({division})" if around >= 0 else division


def unparse(expr: Expr, around: int = -1) -> str:
    """Write an expression in notation. `around` is how tightly its surroundings bind, as an index of LEVELS."""
    if isinstance(expr, Number):
        return _exact(expr, around)
    if isinstance(expr, Word):
        return expr.text
    if isinstance(expr, Name):
        return expr.name
    if isinstance(expr, Dice):
        count = unparse(expr.count) if isinstance(expr.count, Number) else f"({unparse(expr.count)})"
        sides = expr.sides.upper() if isinstance(expr.sides, str) else f"({unparse(expr.sides)})"
        return f"{count}d{sides}{expr.modifiers.written()}"
    if isinstance(expr, DiceGroup):
        return f"{{{', '.join(map(unparse, expr.members))}}}{expr.modifiers.written()}"
    sign, args = PRINTED_SIGNS.get(expr.name, expr.name), expr.args
    level = _level_of(expr)
    if expr.name == "if":
        level = -1
        text = f"{unparse(args[1], 0)} if {unparse(args[0], 0)} else {unparse(args[2])}"
    elif expr.name == WHERE:
        level = -1
        text = f"{unparse(args[0])}, {unparse(args[1])} = {unparse(args[2], 0)}"
    elif expr.name == "not":
        level = LEVELS.index(COMPARISONS)
        text = f"not {unparse(args[0], level)}"
    elif level is None:
        return f"{sign}({', '.join(map(unparse, args))})"
    elif len(args) == 1:
        return sign + unparse(args[0], len(LEVELS))
    else:
        text = f"{unparse(args[0], level)} {sign} {unparse(args[1], level + 1)}"
    return f"({text})" if level < around else text
