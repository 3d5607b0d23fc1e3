"""Translates Foundry's roll formulas into ours. A formula becomes the very same roll, or is refused."""

import re
from typing import NamedTuple

from cards.base import limits
from cards.base.names import quoted
from cards.dice.dice_sets import COMPARE
from cards.dice.parser import BadFormula, parse, plain_sides
from cards.dice.ranges import DASHES

_COMMENTS = re.compile(r"\[[^\[\]]*\]|#.*|^\s*/r(?:oll)? ")
_MODIFIERS = r"(?P<modifiers>(?:[a-z][a-z0-9<>=]*)?)"
_SIDES = re.compile(rf"[dw](?P<sides>[0-9]+|%|f){_MODIFIERS}")
_END_OF_POOL = re.compile(rf"\s*\}}{_MODIFIERS}")
_NUMBER = re.compile(r"\s*([0-9]+(?:\.[0-9]+)?)")
_FUNCTION = re.compile(r"\s*(floor|ceil|round|abs|min|max)\(")
_OPERATOR = re.compile(r"\s*([-+*/])")
_SIGN = re.compile(r"\s*([-+])")
_ONE_MODIFIER = re.compile(r"(min|max|rr|r|xo|x|k[hl]?|d[hl]?|cs|cf)(?:(<=|>=|<|>|=)?([0-9]+))?")
_REROLLS, _LIMITS, _COUNTS = ("r", "rr"), ("min", "max"), ("cs", "cf")
_ONE_DIE = re.compile(r"d(?:[0-9]+|F)(?:r[or][<>=]*[0-9]+)?(?:![<>=]*[0-9]*)?")
_DIGIT_DICE = {"d6*10+d6": "d66", "(d6*10)+d6": "d66", "d6*100+d6*10+d6": "d666"}
_TOO_MANY_DIGITS = re.compile(rf"[0-9]{{{limits.NUMBER_DIGITS + 1}}}")
_MOST_LIMITED_DICE = 10  # each is written out


class NoSuchRoll(Exception):
    """We cannot write the roll. The message says which part of it."""


class _Modifier(NamedTuple):
    letters: str
    comparison: str
    number: int | None

    @property
    def chooses(self) -> bool:
        """Whether it keeps or drops dice."""
        return self.letters[0] in "kd"

    def meets(self, face: int, usual: int) -> bool:
        """Whether it applies to a face. With no number, it applies to the `usual` one."""
        return bool(COMPARE[self.comparison or "="](face, usual if self.number is None else self.number))

    def refused(self) -> NoSuchRoll:
        """The error for a modifier that we cannot write where it stands."""
        typed = f"{self.letters}{self.comparison}{'' if self.number is None else self.number}"
        return NoSuchRoll(f"rulecards has nothing like its {quoted(typed)}")


def our_roll(formula: str) -> str:
    """Return the formula in our notation, or raise NoSuchRoll."""
    brackets = formula.count("(") + formula.count("{")
    if len(formula) > limits.FORMULA_LENGTH or brackets > limits.NESTING or _TOO_MANY_DIGITS.search(formula):
        raise NoSuchRoll("it is too long")
    roll = _Reader(_COMMENTS.sub("", formula).translate(DASHES).lower().strip()).whole()
    try:
        parse(roll)
    except BadFormula:
        raise NoSuchRoll("rulecards cannot read it") from None
    return _DIGIT_DICE.get(roll, roll)


class _Reader:
    """Reads a formula from left to right. Operators bind as ours do, so only its terms change."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def whole(self) -> str:
        roll = self._expression()
        if self._at < len(self._text):
            raise self._stuck()
        return roll

    def _take(self, pattern: re.Pattern[str] | str) -> re.Match[str] | None:
        found = re.compile(pattern).match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _need(self, pattern: re.Pattern[str] | str) -> re.Match[str]:
        found = self._take(pattern)
        if found is None:
            raise self._stuck()
        return found

    def _stuck(self) -> NoSuchRoll:
        rest = self._text[self._at :].strip()
        return NoSuchRoll(f"rulecards cannot read {quoted(rest)}" if rest else "it ends too soon")

    def _expression(self) -> str:
        roll = self._signed_term()
        while operator := self._take(_OPERATOR):
            roll += operator[1] + self._signed_term()
        return roll

    def _expressions(self) -> list[str]:
        rolls = [self._expression()]
        while self._take(r"\s*,"):
            rolls.append(self._expression())
        return rolls

    def _signed_term(self) -> str:
        sign = self._take(_SIGN)
        return (sign[1] if sign else "") + self._term()

    def _term(self) -> str:
        if function := self._take(_FUNCTION):
            arguments = self._expressions()
            self._need(r"\s*\)")
            return f"{function[1]}({', '.join(arguments)})"
        if self._take(r"\s*\{"):
            members = self._expressions()
            return _pool(members, _modifiers(self._need(_END_OF_POOL)["modifiers"]))
        if self._take(r"\s*\("):
            return self._maybe_dice(self._rest_of_brackets())
        if number := self._take(_NUMBER):
            return self._maybe_dice(number[1])
        self._need(r"\s*(?=[dw][0-9%f(])")
        return self._maybe_dice("1")

    def _rest_of_brackets(self) -> str:
        inner = self._expression()
        self._need(r"\s*\)")
        return inner if inner.isdigit() else f"({inner})"

    def _maybe_dice(self, count: str) -> str:
        """Dice, if their sides come next; else what was read is no count, but a term of its own."""
        if self._take(r"d\("):
            return f"{count}d({self._rest_of_brackets()})"
        dice = self._take(_SIDES)
        if dice is None:
            return count
        modifiers = _modifiers(dice["modifiers"])
        if count.isdigit():
            return _dice(int(count), dice["sides"], modifiers)
        if modifiers:
            raise modifiers[0].refused()
        return count + _dice(1, dice["sides"], [])


def _modifiers(text: str) -> list[_Modifier]:
    modifiers = []
    for typed in re.findall(r"[a-z]+[^a-z]*", text):
        found = _ONE_MODIFIER.fullmatch(typed)
        if found is None:
            raise NoSuchRoll(f"rulecards has nothing like its {quoted(typed)}")
        modifier = _Modifier(found[1], found[2] or "", int(found[3]) if found[3] else None)
        takes_no_test = modifier.chooses or modifier.letters in _LIMITS
        lacks_its_number = modifier.number is None and modifier.letters in (*_LIMITS, *_COUNTS)
        if (takes_no_test and modifier.comparison) or lacks_its_number:
            raise modifier.refused()
        modifiers.append(modifier)
    return modifiers


def _dice(count: int, sides: str, modifiers: list[_Modifier]) -> str:
    """Foundry applies modifiers in the order written. Ours have one order: reroll or explode, choose, then read."""
    if sides == "f":
        die, lowest, highest = "dF", -1, 1
        for modifier in modifiers:
            if not (modifier.chooses or modifier.letters in _REROLLS):
                raise modifier.refused()
    else:
        lowest, highest = 1, 100 if sides in ("%", "00") else int(sides)
        die = f"d{plain_sides(highest)}"

    first = modifiers[0] if modifiers else None
    if first and first.letters in _REROLLS:
        return _chosen_and_read(count, die + _reroll(first, lowest, highest), modifiers[1:])
    if first and first.letters == "x":
        # In Foundry an explosion is one more die, so whatever follows would look at other dice than ours.
        if len(modifiers) > 1:
            raise first.refused()
        return _counted(count, die + _explosion(first, lowest, highest))
    return _chosen_and_read(count, die, modifiers)


def _explosion(explosion: _Modifier, lowest: int, highest: int) -> str:
    number = highest if explosion.number is None else explosion.number
    on_the_die = min(max(number, lowest), highest)
    meets = [explosion.meets(face, highest) for face in (lowest, on_the_die, highest)]
    if all(meets):
        raise explosion.refused()
    if not any(meets):
        return ""
    if meets[-1] and not explosion.meets(highest - 1, highest):
        return "!"
    return f"!{explosion.comparison.lstrip('=')}{number}"


def _reroll(reroll: _Modifier, lowest: int, highest: int) -> str:
    number = 1 if reroll.number is None else reroll.number
    on_the_die = min(max(number, lowest), highest)
    meets = [reroll.meets(face, 1) for face in (lowest, on_the_die, highest)]
    if not any(meets) or (all(meets) and reroll.letters == "r"):
        return ""  # it changes no odds
    letters = "rr" if reroll.letters == "rr" else "ro"
    return f"{letters}{reroll.comparison.lstrip('=')}{number}"


def _counted(count: int, die: str) -> str:
    return die if count == 1 else f"{count}{die}"


def _chosen_and_read(count: int, die: str, modifiers: list[_Modifier]) -> str:
    """So many of one die, of which some are kept, and then counted or held within limits."""
    choices = [modifier for modifier in modifiers if modifier.chooses]
    readings = [modifier for modifier in modifiers if not modifier.chooses]
    kept = _kept(count, choices)
    dice = _counted(count, die)
    is_from_the_middle = kept.start > 0 and kept.stop < count
    if is_from_the_middle and len(kept) == 1:
        dice = f"best({dice}kl{kept.stop})"
    elif is_from_the_middle:
        raise choices[-1].refused()
    elif len(kept) < count:
        dice += _choice(count, kept, choices)
    if not readings:
        return dice

    # Counts and limits leave each die's face as it is, so dice are chosen alike before and after them.
    first = readings[0]
    if first.letters in _COUNTS and len(readings) == 1 and not is_from_the_middle:
        return f"count({dice} {first.comparison or '='} {first.number})"
    if len(kept) == 1:
        return _limited(dice, readings)
    if len(kept) == count <= _MOST_LIMITED_DICE:
        return f"({'+'.join([_limited(die, readings)] * count)})"
    raise readings[-1].refused()


def _kept(count: int, choices: list[_Modifier]) -> range:
    """The dice that are left, by their places from the lowest to the highest."""
    kept = range(count)
    for choice in choices:
        number = choice.number or 1
        if choice.letters in ("k", "kh"):
            kept = kept[-number:]
        elif choice.letters == "kl":
            kept = kept[:number]
        elif choice.letters == "dh":
            kept = kept[:-number]
        else:
            kept = kept[number:]
        if not kept:
            raise choice.refused()
    return kept


def _choice(count: int, kept: range, choices: list[_Modifier]) -> str:
    if len(choices) == 1 and choices[0].letters in ("dh", "dl"):
        return f"{choices[0].letters}{choices[0].number or ''}"
    return f"{'kh' if kept.stop == count else 'kl'}{len(kept)}"


def _limited(die: str, modifiers: list[_Modifier]) -> str:
    """One die with a least or a most."""
    bounds: dict[str, int] = {}
    for modifier in modifiers:
        if modifier.letters not in _LIMITS or modifier.letters in bounds or modifier.number is None:
            raise modifier.refused()
        bounds[modifier.letters] = modifier.number
        die = f"{'max' if modifier.letters == 'min' else 'min'}({die}, {modifier.number})"
    if len(bounds) == len(_LIMITS) and bounds["min"] > bounds["max"]:
        raise modifiers[-1].refused()
    return die


def _pool(members: list[str], modifiers: list[_Modifier]) -> str:
    """Rolls in braces, each of which is kept or counted by its total."""
    for modifier in modifiers:
        if not (modifier.chooses or modifier.letters in _COUNTS):
            raise modifier.refused()
    if len(set(members)) == 1 and _ONE_DIE.fullmatch(members[0]):
        return _chosen_and_read(len(members), members[0], modifiers)
    choices = [modifier for modifier in modifiers if modifier.chooses]
    counts = [modifier for modifier in modifiers if not modifier.chooses]
    size = len(members)
    kept = _kept(size, choices)
    if (kept.start > 0 and kept.stop < size) or len(counts) > 1 or (counts and size == 1):
        raise modifiers[-1].refused()
    if not counts and len(kept) == size:
        return f"({'+'.join(members)})"
    if not counts and len(kept) == 1:
        return f"{'max' if kept.start else 'min'}({', '.join(members)})"
    group = f"{{{', '.join(members)}}}"
    if len(kept) < size:
        group += _choice(size, kept, choices)
    return f"count({group} {counts[0].comparison or '='} {counts[0].number})" if counts else group
