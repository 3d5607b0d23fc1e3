"""What each operator and function does to its values, and the odds of formulas that read no names."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.schema import NO, YES
from cards.dice.dice_sets import COMPARE, TOTAL, DiceReading, DiceSet, MixedSet, reading_odds
from cards.dice.odds import Distribution, Unresolved, Value, as_die, evenly, weighted
from cards.dice.open_ends import open_ends
from cards.dice.parser import READINGS, Call, Dice, DiceGroup, Expr, Number, rolls

_LARGEST_BITS = 4096  # of a product; Python refuses to print numbers a few times as long


def number(value: Value) -> int | Fraction:
    """Return a value as a number. Yes and no count as 1 and 0; other words are a fault."""
    if not isinstance(value, str):
        return value
    if value.lower() in YES | NO:
        return int(value.lower() in YES)
    raise Unresolved(f"It reckons with {quoted(value)}, which is words and not a number. Give that a number.")


def whole(value: Value) -> int:
    """Return a value as a whole number. Anything else is a fault."""
    if type(value) is int:
        return value
    amount = number(value)
    if amount.denominator != 1:
        raise Unresolved(f"It gives {amount} where a whole number is needed. Round it with floor() or ceil().")
    return int(amount)


def same(first: Value, second: Value) -> bool:
    """Tell whether two values are equal. Words are compared as names are."""
    words = [value for value in (first, second) if isinstance(value, str)]
    if len(words) == 2:
        one, other = map(fold, words)
        return one == other or one in getattr(second, "former_names", ()) or other in getattr(first, "former_names", ())
    if words:
        return words[0].lower() in YES | NO and number(first) == number(second)
    return first == second


def _divisor(value: int | Fraction) -> int | Fraction:
    if not value:
        raise Unresolved("It divides by zero. Narrow the inputs, or guard the divisor with max(1, ...).")
    return value


def _printable(value: int | Fraction) -> int | Fraction:
    if value.numerator.bit_length() > _LARGEST_BITS or value.denominator.bit_length() > _LARGEST_BITS:
        raise Unresolved("It gives a number too large to print. Check the multiplications.")
    return value


def _product(first: int | Fraction, second: int | Fraction) -> int | Fraction:
    return _printable(first * second)


def _quotient(first: int | Fraction, second: int | Fraction) -> int | Fraction:
    return _printable(Fraction(first, _divisor(second)))


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": lambda first, second=0: first + second,
    "-": lambda first, second=None: -first if second is None else first - second,
    "*": _product,
    "/": _quotient,
    "mod": lambda first, second: first % _divisor(second),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "odd": lambda value: value % 2 == 1,
    "even": lambda value: value % 2 == 0,
}
# Shortcuts for two whole numbers, which is most of what the checker works out.
ON_WHOLE_NUMBERS: dict[str, Callable[[int, int], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _product,
    "min": min,
    "max": max,
    **COMPARE,
}


def apply(name: str, args: Sequence[Value]) -> Value:
    """Apply an operator, or a function of numbers, to its values."""
    if name == "=":
        return same(args[0], args[1])
    if name == "!=":
        return not same(args[0], args[1])
    result: Value = OPERATIONS[name](*[arg if type(arg) is int else number(arg) for arg in args])
    if type(result) is Fraction and result.denominator == 1:
        return int(result)
    return result


def reading_of(call: Call, evaluate: Callable[[Expr], Value]) -> tuple[Expr, DiceReading]:
    """Split `best(dice)`, `worst(dice)` or `count(dice >= 8)` into the dice and the way to read them."""
    (arg,) = call.args
    if call.name != "count":
        return arg, DiceReading(call.name)
    assert isinstance(arg, Call)
    dice, against = arg.args
    return dice, DiceReading("count", arg.name, number(evaluate(against)))


def is_plain_roll(expr: Expr) -> bool:
    """Tell whether an expression is dice and numbers alone, such as `2d10 + d6 + 2`. Its odds need no rule."""
    if isinstance(expr, Dice):
        return isinstance(expr.count, Number) and isinstance(expr.sides, str)
    if isinstance(expr, DiceGroup):
        return all(map(is_plain_roll, expr.members))
    if not isinstance(expr, Call):
        return isinstance(expr, Number)
    if expr.name in READINGS:
        (arg,) = expr.args
        args = arg.args if expr.name == "count" and isinstance(arg, Call) else expr.args
        is_dice = isinstance(args[0], Dice | DiceGroup)
        return is_dice and all(map(is_plain_roll, args)) and not any(map(rolls, args[1:]))
    return expr.name in OPERATIONS and all(map(is_plain_roll, expr.args))


@lru_cache(maxsize=1024)
def plain_odds(expr: Expr) -> Distribution:
    """Work out the odds of an expression for which `is_plain_roll` holds."""
    if isinstance(expr, Number):
        return evenly([expr.value])
    if isinstance(expr, Call) and expr.name not in READINGS:
        odds = _combined(expr)
    else:
        dice, reading = reading_of(expr, _constant) if isinstance(expr, Call) else (expr, TOTAL)
        odds = reading_odds(plain_set(dice), (reading,))[()]
    return odds._replace(open_ends=open_ends(expr))


def plain_set(dice: Expr) -> DiceSet | MixedSet:
    """Give the set that dice or a group are, if `is_plain_roll` holds for them."""
    if isinstance(dice, DiceGroup):
        return MixedSet(tuple(map(_member_odds, dice.members)), dice.kept, dice.typed)
    assert isinstance(dice, Dice) and isinstance(dice.sides, str)
    return DiceSet(whole(_constant(dice.count)), dice.sides, dice.modifiers)


@lru_cache(maxsize=1024)
def _member_odds(member: Expr) -> Distribution:
    return weighted((whole(total), weight) for total, weight in plain_odds(member).weights)


def _constant(expr: Expr) -> Value:
    value: Value = plain_odds(expr).outcomes[0]
    return value


def _combined(call: Call) -> Distribution:
    """Work out the odds of an operation from those of its arguments."""
    if not rolls(call):
        return evenly([apply(call.name, [_constant(arg) for arg in call.args])])
    import icepool

    is_sum = call.name in ("+", "-") and len(call.args) == 2
    if call.name not in ("min", "max"):
        limit = limits.SUMMED_PAIRS if is_sum else limits.COMBINED_PAIRS
        if math.prod(map(_count_of_totals, call.args)) > limit:
            raise Unresolved(f"Its rolls combine in more ways than the limit of {limit:,}. Roll fewer or smaller dice.")
    dice = [as_die(plain_odds(arg)) for arg in call.args]
    if is_sum and all(type(outcome) is int for die in dice for outcome in die):
        die = dice[0] + dice[1] if call.name == "+" else dice[0] - dice[1]
    elif call.name in ("min", "max"):
        die = icepool.lowest(dice) if call.name == "min" else icepool.highest(dice)
    else:
        die = icepool.map(lambda *rolled: apply(call.name, rolled), *dice, star=False)
    if len(die) > limits.DICE_TOTALS:
        raise Unresolved(f"It is past the limit of {limits.DICE_TOTALS:,} totals. Roll fewer or smaller dice.")
    return weighted(die.items())


def _count_of_totals(expr: Expr) -> int:
    """Plain dice are only estimated, so that too many are refused before any are worked out."""
    if isinstance(expr, Dice) and str(expr.sides).isdigit() and not expr.modifiers.explodes:
        kept = abs(expr.modifiers.keep) or whole(_constant(expr.count))
        return min(kept * max(0, int(str(expr.sides)) - 1) + 1, limits.DICE_TOTALS)
    return len(plain_odds(expr).weights)
