"""Stock words for a course's `next` and `when`, and whether the rule's own texts have said them already."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from cards.base.labels import Labels
from cards.base.names import fold
from cards.base.nodes import Text
from cards.dice.modifiers import Modifiers
from cards.dice.odds import Value
from cards.dice.parser import COMPARISONS, Call, Dice, Expr, Name, Number, Word, names_in, parts_of, rolls, with_inner
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.figures import figure_name
from cards.rules.formatting import format_plain, summed
from cards.rules.formula_words import THRESHOLDS, FormulaWords
from cards.rules.model import Rule, value_in

_DEPTH = 3  # how far values are written out within values


class StateWords:
    """Words the formulas that a card prints. Dice that they read more than once keep their name."""

    def __init__(self, evaluation: CardEvaluation, say: Labels, formulas: Sequence[Text]) -> None:
        self.evaluation = evaluation
        self.rule = rule = evaluation.rule
        self.say = say
        self.words = FormulaWords(say)
        self.shared: set[str] = set()
        read: Counter[str] = Counter()
        for formula in formulas:
            self._written_out(rule.meaning(formula).expr, read=read)
        self.shared = {key for key, times in read.items() if times > 1}

    def shared_rolls(self) -> Iterator[str]:
        """Say what the dice that keep their name are: "Roll 1d6 for harm"."""
        for key, source in self.rule.sources.items():
            if key in self.shared:
                dice = self.phrase(self.rule.meaning(source.texts[0]).expr)
                yield self.say("Roll {a} for {b}", a=dice, b=source.printed_name)

    def phrase(self, expr: Expr) -> str:
        """Word an expression."""
        return self.words.phrase(self._written_out(expr))

    def change(self, name: Text, formula: Text) -> str:
        """Word an input's next value: "Take 1d6 from wounds"."""
        expr = self.rule.meaning(formula).expr
        wording = "Set {b} to {a}"
        match expr:
            case Call("+" | "-" as sign, (Name(first, ""), amount)) if fold(first) == fold(name):
                wording, expr = "Add {a} to {b}" if sign == "+" else "Take {a} from {b}", amount
        return self.say(wording, a=self.phrase(expr), b=self.phrase(Name(name)))

    def condition(self, formula: Text) -> str:
        """Word a `when`, to follow its ending's name: "with wounds at 0 or less"."""
        say, words = self.say, self.words
        expr = self._written_out(self.rule.meaning(formula).expr)
        match expr:
            case Call(sign, (first, second)) if sign in COMPARISONS and not rolls(second):
                threshold = say(THRESHOLDS[sign], a=words.phrase(second))
                if rolls(first):
                    return say("if {a} rolls {b}", a=words.phrase(first), b=threshold)
                if isinstance(first, Name) and sign in ("<=", ">=", "=") and not isinstance(second, Word):
                    return say("with {a} at {b}", a=first.name, b=threshold)
        return say("if {a}", a=words.phrase(expr))

    def by_row(self, formula: Text, cites: Callable[[str], bool]) -> str:
        """List the uncited values of rows or outcomes that a formula reads: " (Success: 1; Failure: 0)"."""
        names = [fold(name.name) for name in names_in(self.rule.meaning(formula).expr) if not name.rule]
        uncited = [key for key in names if not _is_cited(key, self.rule, cites)]
        found = []
        for figure in (figure for figures in self.rule.figures.values() for figure in figures):
            if fold(figure.value) in uncited:
                row = figure.name.removeprefix(figure_name(figure.value, "")).replace("-", "–")
                found.append(f"{row}: {self.phrase(self.rule.meaning(figure.texts[0]).expr)}")
        return f" ({'; '.join(found)})" if found else ""

    def _own_value(self, expr: Expr, rule: Rule) -> Value | None:
        """Work out what a character's figures settle. Of another rule's formulas, that is tried on each name."""
        if rule is self.rule:
            return self.evaluation.own_value(expr)
        return self.evaluation.own_value(Name(expr.name, expr.rule or rule.id)) if isinstance(expr, Name) else None

    def _written_out(
        self, expr: Expr, rule: Rule | None = None, depth: int = 0, read: Counter[str] | None = None
    ) -> Expr:
        """Put each value's formula in place of its name, and count in `read` those of our own that are dice.

        A value that differs by row or outcome keeps its name.
        """
        rule = rule or self.rule
        match expr:
            case Call("if", (condition, then, otherwise)) if (holds := self._own_value(condition, rule)) is not None:
                return self._written_out(then if holds else otherwise, rule, depth, read)
        if (value := self._own_value(expr, rule)) is not None:
            return Word(format_plain(value)) if isinstance(value, str | bool) else Number(value)
        if not isinstance(expr, Name):
            written = with_inner(expr, lambda inner: self._written_out(inner, rule, depth, read))
            has_own = any(self._own_value(name, rule) is not None for name in names_in(expr))
            return summed(written) if has_own else written
        owner, key = rule.owner_of(expr) or rule, fold(expr.name)
        source = owner.sources.get(key)
        if source is None:
            return expr
        own = value_in(owner.tree, key)
        if own is None or len(source.texts) > 1 or depth == _DEPTH or (owner is self.rule and key in self.shared):
            return Name(source.printed_name)
        formula = owner.meaning(own).expr
        if read is not None and owner is self.rule and rolls(formula):
            read[key] += 1
        return self._written_out(formula, owner, depth + 1, read)


def only_applies_cited_roll(name: Text, formula: Text, rule: Rule, cites: Callable[[str], bool]) -> bool:
    """Tell whether a next value is a track's step, or adds or takes one value that a text cites: `wounds - healed`."""
    expr = rule.meaning(formula).expr
    match expr:
        case Call("max", (Number(0), inner) | (inner, Number(0))):
            expr = inner
    match expr:
        case Name(value, ""):
            return cites(value) or (fold(value).endswith("step") and fold(value) not in rule.own_names)
        case Call("+" | "-", (Name(first, ""), Name(value, ""))) if fold(first) == fold(name):
            return cites(value)
    return False


def _is_cited(key: str, rule: Rule, cites: Callable[[str], bool]) -> bool:
    """Tell whether a value prints as a column, or a text cites it or that of one row or outcome: `{harm for Gale}`."""
    if key in map(fold, rule.tree.get("table", {}).get("columns", ())):
        return True
    figures = (figure for figures in rule.figures.values() for figure in figures)
    return cites(key) or any(cites(figure.name) for figure in figures if fold(figure.value) == key)


def figures_are_cited(formula: Text, rule: Rule, cites: Callable[[str], bool]) -> bool:
    """Tell whether texts cite every figure of a formula, or of the values that it reads, but for a 0 or a 1."""
    waiting = [rule.meaning(formula).expr]
    seen = set()
    for part in (part for expr in waiting for part in parts_of(expr)):
        # Dice such as `(count)d(size)` have no figure but those of their formulas.
        is_fixed_die = isinstance(part, Dice) and (isinstance(part.sides, str) or part.modifiers != Modifiers())
        if is_fixed_die or (isinstance(part, Number) and part.value not in (0, 1)):
            return False
        if isinstance(part, Name) and not part.rule and (key := fold(part.name)) not in seen:
            seen.add(key)
            source = rule.sources.get(key)
            if source and source.define and not _is_cited(key, rule, cites):
                own = value_in(rule.tree, key)
                if any(isinstance(rule.meaning(text).expr, Number) for text in source.texts if text is not own):
                    return False  # even a 0 or a 1 needs words, to say which row or outcome gives it
                waiting += [rule.meaning(text).expr for text in source.texts]
    return True
