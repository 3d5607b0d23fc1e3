"""Puts a formula into words for a card: `(rating)d6kh1` is "a d6 per rating, keep the best"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto
from functools import reduce
from typing import NamedTuple

from cards.base.labels import Labels
from cards.base.patterns import lazy_pattern
from cards.dice.modifiers import PLAIN_WORDS, Faces, Modifiers
from cards.dice.parser import COMPARISONS, LEVELS, Call, Dice, DiceGroup, Expr, Name, Number, Word, parts_of, rolls
from cards.dice.ranges import ENDLESS
from cards.rules.formatting import PRINTED_SIGNS, WHERE, Formatted, unparse

_ARITHMETIC = ("+", "-", "*", "/")
_TIMES = lazy_pattern(r" *\* *|(?<=[0-9%)]) *[xX] *(?=[0-9(])")
_REMARK = lazy_pattern(r"\{a\} \((.*)\)")
_NOTATION = lazy_pattern(r"[({]|![<>0-9]")  # that is put into words even beside plain words
_ROUNDINGS = ("floor", "ceil", "round", "abs")
_YOUR = "your "  # a label that starts so is part of a sentence, and reads badly among signs
_DIGIT_DICE = ("066", "0666")  # the sides of ordinary dice that would be taken for tens and units without their zero
# The wording of each function and comparison, with {a} and {b} for its arguments. All are in labels.yaml.
WORDINGS = {
    "=": "{a} is {b}",
    "!=": "{a} is not {b}",
    "<": "{a} is under {b}",
    "<=": "{a} is at most {b}",
    ">": "{a} is over {b}",
    ">=": "{a} is at least {b}",
    "and": "{a} and {b}",
    "or": "{a} or {b}",
    "not": "not {a}",
    "odd": "{a} is odd",
    "even": "{a} is even",
    "floor": "{a} (round down)",
    "ceil": "{a} (round up)",
    "round": "{a} (rounded)",
    "abs": "{a} (without its sign)",
    "mod": "the remainder of {a} ÷ {b}",
    "harder": "{a}, a step harder per {b}",
    "mean": "the average of {a}",
    "chance": "the chance that {a}",
    "lowest": "the least that {a} can be",
    "highest": "the most that {a} can be",
    "best": "the best die of {a}",
    "worst": "the worst die of {a}",
    "max": "the higher of {a} and {b}",
    "min": "the lower of {a} and {b}",
}
# The same for what a roll or a die must be, where it is understood what is compared.
THRESHOLDS = {
    "=": "{a}",
    "!=": "not {a}",
    "<": "under {a}",
    "<=": "{a} or less",
    ">": "over {a}",
    ">=": "{a} or more",
}


def needs_words(expr: Expr) -> bool:
    """Tell whether an expression holds more than a rulebook's plain dice and sums."""
    for part in parts_of(expr):
        if isinstance(part, DiceGroup) or (isinstance(part, Call) and part.name not in _ARITHMETIC):
            return True
        if isinstance(part, Dice):
            is_plain = isinstance(part.count, Number) and isinstance(part.sides, str) and part.sides not in _DIGIT_DICE
            if not is_plain or part.modifiers != Modifiers():
                return True
    return False


def in_words(found: Formatted, say: Labels, stands_alone: bool = False) -> Formatted:
    """Reword a formatted value if it is in notation. One that `stands_alone` is not part of a sentence."""
    match found.expr:
        case Call("/", (Name(name), Number(2))) if found.unit and name.startswith(_YOUR):
            return found._replace(text=say("half of {a} (in {unit})", a=name, unit=found.unit), unit="")
        case Call("/", (Name(name), Number(2))):
            return found._replace(text=say("half of {a}", a=name))
        case Call("*", (Name(name), Number(2))) if name.startswith(_YOUR):
            return found._replace(text=say("twice {a}", a=name))
        case Call("*", (Call("min" | "max", (Number(), Name())) as bounded, Name() | Number() as factor)):
            return found._replace(text=f"{FormulaWords(say).phrase(bounded)} × {unparse(factor)}")
    if not needs_words(found.expr):
        text = _TIMES.sub(" × ", found.text) if isinstance(found.expr, Call) else found.text
        return found if text == found.text else found._replace(text=text)
    was_typed_in_words = PLAIN_WORDS.search(found.text) and not _NOTATION.search(found.text)
    if was_typed_in_words:
        return found
    wording = FormulaWords(say)
    return found._replace(text=wording.alone(found.expr) if stands_alone else wording.phrase(found.expr))


def _plus(first: Expr, second: Expr) -> Expr:
    return Call("+", (first, second))


class _Binding(IntEnum):
    """How firmly a phrase holds together. Where a firmer one is needed, it is put in brackets."""

    CLAUSES = auto()  # "a if b, otherwise c"
    OR = auto()
    AND = auto()
    CONDITION = auto()  # "a is over b"
    OPEN = auto()  # "the average of a", whose last words would run on into a sum
    REMARKED = auto()  # "a ÷ 2 (round down)", where the remark is about all that stands before it
    SUM = auto()
    PRODUCT = auto()
    TERM = auto()  # a number, a name, or dice with their own remarks


class _Phrase(NamedTuple):
    """Words, and the remarks that follow them."""

    words: str
    binding: _Binding = _Binding.TERM
    remarks: tuple[str, ...] = ()

    def at(self, needed: _Binding) -> str:
        """Write it for a place that needs such a binding."""
        if self.binding < needed:
            return f"({self.with_commas()})"
        return f"{self.words} ({', '.join(self.remarks)})" if self.remarks else self.words

    def with_commas(self) -> str:
        """Write it for a place of its own: "4d6, drop the lowest"."""
        return ", ".join([self.words, *self.remarks])


class FormulaWords:
    """Words expressions with a pack's labels. Read as arithmetic is read, the words are the same roll."""

    def __init__(self, say: Labels) -> None:
        self.say = say

    def alone(self, expr: Expr) -> str:
        """Word an instruction, which needs no brackets: "4d6, drop the lowest"."""
        if isinstance(expr, Dice | DiceGroup):
            return self._worded(expr).with_commas()
        if isinstance(expr, Call) and expr.name == "if":
            condition, then, otherwise = expr.args
            first = self.alone(then) if isinstance(then, Dice | DiceGroup) else self._at(then, _Binding.OR)
            wording = "{a} (if {b}); otherwise {c}" if "," in first else "{a} if {b}; otherwise {c}"
            return self.say(wording, a=first, b=self._at(condition, _Binding.OR), c=self.alone(otherwise))
        return self.phrase(expr)

    def phrase(self, expr: Expr) -> str:
        """Word part of a sentence: "4d6 (drop the lowest)"."""
        return self._at(expr, _Binding.CLAUSES)

    def threshold(self, comparison: str, against: Expr) -> str:
        """Word what a roll or a die must be: "8+", "Skill or less"."""
        if comparison == ">=" and isinstance(against, Number):
            return f"{unparse(against)}+"
        return self.say(THRESHOLDS[comparison], a=self._at(against, _Binding.OPEN))

    def _at(self, expr: Expr, needed: _Binding) -> str:
        return self._worded(expr).at(needed)

    def _worded(self, expr: Expr) -> _Phrase:
        if isinstance(expr, Dice):
            return self._dice(expr)._replace(remarks=tuple(self._modifiers(expr.modifiers)))
        if isinstance(expr, DiceGroup):
            return self._group(expr) if expr.kept else self._worded(reduce(_plus, expr.members))
        if not isinstance(expr, Call):
            return _Phrase(unparse(expr, len(LEVELS)))
        if expr.name in _ARITHMETIC:
            return self._arithmetic(expr)
        if expr.name in ("if", WHERE, "harder", "chance"):
            return _Phrase(self._clauses(expr), _Binding.CLAUSES)
        if expr.name in (*COMPARISONS, "and", "or", "not", "odd", "even"):
            return self._condition(expr)
        if expr.name in _ROUNDINGS:
            match expr.args[0]:
                case Call("/", (Name(name), Number(2))) if name.startswith(_YOUR):
                    return self._remarked(_Phrase(self.say("half of {a}", a=name)), WORDINGS[expr.name])
            return self._remarked(self._worded(expr.args[0]), WORDINGS[expr.name])
        if expr.name == "count":
            return self._count(expr.args[0])
        if expr.name in ("min", "max"):
            return self._extreme(expr)
        if expr.name in ("best", "worst") and isinstance(group := expr.args[0], DiceGroup):
            return self._best_or_worst(expr.name, group)
        return self._filled(WORDINGS[expr.name], expr.args, _Binding.TERM, _Binding.OPEN)

    def _filled(self, wording: str, args: Sequence[Expr], needed: _Binding, binding: _Binding) -> _Phrase:
        slots = {slot: self._at(arg, needed) for slot, arg in zip("ab", args, strict=False)}
        return _Phrase(self.say(wording, **slots), binding)

    def _arithmetic(self, call: Call) -> _Phrase:
        sign = PRINTED_SIGNS.get(call.name, call.name)
        if len(call.args) == 1:
            return _Phrase(sign + self._at(call.args[0], _Binding.TERM), _Binding.PRODUCT)
        binding = _Binding.SUM if call.name in ("+", "-") else _Binding.PRODUCT
        left = self._at(call.args[0], binding)
        right = self._at(call.args[1], _Binding(binding + 1))
        return _Phrase(f"{left} {sign} {right}", binding)

    def _clauses(self, call: Call) -> str:
        if call.name == "if":
            condition, then = (self._at(arg, _Binding.OR) for arg in call.args[:2])
            otherwise = call.args[2]
            is_chain = isinstance(otherwise, Call) and otherwise.name == "if"
            last = self._at(otherwise, _Binding.CLAUSES if is_chain else _Binding.OR)
            return self.say("{a} if {b}, otherwise {c}", a=then, b=condition, c=last)
        if call.name == WHERE:
            formula, name, roll = call.args
            wording = "{a}, where {b} is one roll of {c}"
            return self.say(wording, a=self.phrase(formula), b=unparse(name), c=self._at(roll, _Binding.OR))
        needed = _Binding.OR if call.name == "chance" else _Binding.TERM
        return self._filled(WORDINGS[call.name], call.args, needed, _Binding.CLAUSES).words

    def _condition(self, call: Call) -> _Phrase:
        wording = WORDINGS[call.name]
        if call.name == "=" and call.args[1] == Word("yes"):
            return self._worded(call.args[0])
        if call.name in ("and", "or"):
            binding = _Binding.AND if call.name == "and" else _Binding.OR
            return self._filled(wording, call.args, binding, binding)
        needed = _Binding.TERM if call.name == "not" else _Binding.OPEN
        return self._filled(wording, call.args, needed, _Binding.CONDITION)

    def _remarked(self, phrase: _Phrase, wording: str, **slots: str) -> _Phrase:
        """Add a remark that is about the whole phrase. `wording` is such as "{a} (round down)"."""
        if phrase.binding < _Binding.REMARKED:
            phrase = _Phrase(phrase.at(_Binding.TERM))
        elif phrase.words.endswith(")") and not phrase.remarks and phrase.binding < _Binding.TERM:
            phrase = _Phrase(phrase.at(_Binding.TERM))  # or the remark would seem to be about those brackets
        remark = _REMARK.fullmatch(self.say(wording, **slots))
        if remark is None:  # a translation may put it in another way
            return _Phrase(self.say(wording, a=phrase.at(_Binding.TERM), **slots), _Binding.OPEN)
        return _Phrase(phrase.words, _Binding.REMARKED, (*phrase.remarks, remark[1]))

    def _count(self, test: Expr) -> _Phrase:
        assert isinstance(test, Call)
        dice, against = test.args
        rolled = self._group(dice) if isinstance(dice, DiceGroup) else self._worded(dice)
        if isinstance(dice, Dice) and isinstance(dice.count, Name) and not rolled.remarks:
            rolled = _Phrase(rolled.words, _Binding.REMARKED)  # "a d6 per rank" needs no brackets here
        return self._remarked(rolled, "{a} (count each {b})", b=self.threshold(test.name, against))

    def _extreme(self, call: Call) -> _Phrase:
        """Word min() or max(). With one plain number among the arguments, that is a bound."""
        bounds = [arg for arg in call.args if isinstance(arg, Number)]
        others = [arg for arg in call.args if not isinstance(arg, Number)]
        if len(bounds) == 1:
            rest = others[0] if len(others) == 1 else Call(call.name, tuple(others))
            wording = "{a} (at least {b})" if call.name == "max" else "{a} (at most {b})"
            return self._remarked(self._worded(rest), wording, b=self._at(bounds[0], _Binding.TERM))
        *first, last = (self._at(arg, _Binding.TERM) for arg in call.args)
        return _Phrase(self.say(WORDINGS[call.name], a=", ".join(first), b=last), _Binding.OPEN)

    def _group(self, group: DiceGroup) -> _Phrase:
        """Word a group: "1d6, 1d8 and 1d10 (keep the best 2)"."""
        members = [self._worded(member) for member in group.members]
        # What all the dice do is said once.
        shared: tuple[str, ...] = ()
        if all(isinstance(member, Dice) for member in group.members) and len({each.remarks for each in members}) == 1:
            shared = members[0].remarks
        if shared in ((), (self.say("exploding"),)):
            members = [each._replace(remarks=each.remarks[len(shared) :]) for each in members]
            shared = (self.say("each exploding"),) * len(shared)
        *first, last = (each.at(_Binding.TERM) for each in members)
        words = self.say("{a} and {b}", a=", ".join(first), b=last)
        if not any(each.remarks for each in members):
            return _Phrase(words, _Binding.REMARKED, (*shared, *self._modifiers(group.modifiers)))
        if not group.kept:
            return _Phrase(words, _Binding.OPEN)
        # A remark after that of the last member would seem to be about that member.
        wording = "the best {count} of {a}" if group.kept > 0 else "the worst {count} of {a}"
        if abs(group.kept) == 1:
            wording = "the best of {a}" if group.kept > 0 else "the worst of {a}"
        return _Phrase(self.say(wording, count=abs(group.kept), a=words), _Binding.OPEN)

    def _best_or_worst(self, reading: str, group: DiceGroup) -> _Phrase:
        if group.kept:
            return _Phrase(self.say(WORDINGS[reading], a=self._group(group).at(_Binding.TERM)), _Binding.OPEN)
        return self._group(replace(group, modifiers=Modifiers(keep=1 if reading == "best" else -1)))

    def _dice(self, dice: Dice) -> _Phrase:
        count = dice.count
        one, several = self._die(dice.sides)
        if isinstance(count, Name):
            return _Phrase(self.say("a {die} per {count}", die=one, count=count.name), _Binding.OPEN)
        if not isinstance(count, Number):
            so_many = f"({self._worded(count).with_commas()})" if rolls(count) else self._at(count, _Binding.SUM)
            return _Phrase(self.say("as many {die} as {count}", die=several, count=so_many), _Binding.OPEN)
        if one == several:
            return _Phrase(unparse(count) + one)
        if count != Number(1):
            return _Phrase(f"{unparse(count)} {several}")
        return _Phrase(self.say("your {die}" if isinstance(dice.sides, Name) else "a {die}", die=one))

    def _die(self, sides: str | Expr) -> tuple[str, str]:
        """Name one die, and several: "d6" and "d6", or "trait die" and "trait dice"."""
        if isinstance(sides, Name):
            size = re.sub(rf"(?i)\s+{re.escape(self.say('die'))}$", "", sides.name)
            return self.say("{size} die", size=size), self.say("{size} dice", size=size)
        if isinstance(sides, str) and sides not in _DIGIT_DICE:
            die = f"d{sides.upper().lstrip('0')}"
            return die, die
        number = sides.lstrip("0") if isinstance(sides, str) else self._at(sides, _Binding.TERM)
        return self.say("die with {a} sides", a=number), self.say("dice with {a} sides", a=number)

    def _modifiers(self, modifiers: Modifiers) -> list[str]:
        words = []
        if modifiers.reroll:
            wording = "always reroll {faces}" if modifiers.reroll.until_gone else "reroll {faces} once"
            words.append(self.say(wording, faces=self._rerolled_faces(modifiers.reroll.faces)))
        if modifiers.explodes_on:
            words.append(self.say("exploding on {faces}", faces=self._faces(modifiers.explodes_on)))
        elif modifiers.explodes:
            words.append(self.say("exploding"))
        if modifiers.keep:
            wording = "keep the best" if modifiers.keep > 0 else "keep the worst"
            words.append(self._so_many(wording, abs(modifiers.keep)))
        if modifiers.drop:
            wording = "drop the highest" if modifiers.drop > 0 else "drop the lowest"
            words.append(self._so_many(wording, abs(modifiers.drop)))
        return words

    def _so_many(self, wording: str, count: int) -> str:
        return self.say(wording) if count == 1 else f"{self.say(wording)} {count}"

    def _rerolled_faces(self, faces: Faces) -> str:
        return self.say("{face}s", face=faces.low) if faces.low == faces.high else self._faces(faces)

    def _faces(self, faces: Faces) -> str:
        if faces.high == ENDLESS:
            return self.threshold(">=", Number(faces.low))
        return self.threshold("<=" if faces.low == -ENDLESS else "=", Number(faces.high))
