"""`pool`: some of the pack's symbol dice, rolled together, with cancelling, exploding and pushing."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from cards.base import limits
from cards.base.names import fold, listed, quoted, suggest
from cards.base.nodes import Text
from cards.base.schema import ListOf, MapOf, Record, Words
from cards.dice.arithmetic import number, whole
from cards.dice.odds import Unresolved, Value
from cards.dice.parser import Expr, Name, Number, with_inner
from cards.rules.engine.evaluation import Evaluation, chances
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.engine.rolling import Resolver
from cards.rules.entry_builder import EntryBuilder, join_lines
from cards.rules.figures import PartFigure, figure_name
from cards.rules.formatting import format_plain, format_value, percent
from cards.rules.formula_words import FormulaWords
from cards.rules.how_to_roll import inputs_in_words, note_inputs
from cards.rules.model import Scope, Variable
from cards.rules.part import Part
from cards.rules.symbol_dice import Cancelling, SymbolDice, Tally, faces_of, pushed, tally_odds, unknown_name
from cards.rules.text_keys import BORROWS

_MOST_EXERCISED = 8  # other formulas are exercised with up to this many of a symbol
_Counts = tuple[tuple[Text, int], ...]  # how many of each die


class Pool(Part):
    """A pool of symbol dice."""

    key = "pool"
    schema = Record(
        "Some of the pack's symbol dice, rolled together.",
        "pool",
        {
            "dice": MapOf("How many of each die, as numbers or formulas.", Words("", "formula")),
            "count": MapOf("Symbols that count as another in this pool.", Words("", "value")),
            "push": Record(
                "A second roll of every die that shows none of the symbols to keep.",
                "push",
                {
                    "keep": ListOf("The symbols whose dice stay as they are.", Words()),
                    "when": Words("When to push, if not always. Symbols are those of the first roll.", "formula"),
                },
                short="keep",
                listed="keep",
            ),
            "results": MapOf("What the roll can achieve, each with its condition.", Words("", "formula")),
            **BORROWS,
        },
    )

    def _symbols(self) -> list[Text]:
        return [name for name, _ in self.rule.game.named("symbols").values()]

    def sources(self) -> Iterable[Variable]:
        """Each symbol is what is left of it after cancelling, and each die is how many are rolled."""
        for name in self._symbols():
            yield Variable(name, resolve=partial(self._left, name), possible=lambda _: range(_MOST_EXERCISED + 1))
        for name in self.node.get("dice", ()):
            yield Variable(name, resolve=partial(self._how_many, name))
        if "push" in self.node:
            yield Variable("pushed", resolve=self._is_pushed, possible=lambda _: (False, True))

    def figures(self) -> Iterable[PartFigure]:
        """How many there are of each die."""
        return (PartFigure(figure_name("dice", die), [count]) for die, count in self.node.get("dice", {}).items())

    def _how_many(self, die: Text, scope: Scope) -> int:
        text = self.node["dice"][die]
        count = scope.read_as(whole, text)
        if count < 0:
            raise Unresolved(f"{quoted(text)} gives {count} dice. Guard it with max(0, ...).", text.place)
        return count

    def _counts(self, scope: Scope) -> dict[Text, int]:
        """Say how many of each die are rolled."""
        return {die: whole(scope.get(die)) for die in self.node.get("dice", ())}

    def _dice(self, scope: Scope) -> SymbolDice:
        counts = self._counts(scope)
        if sum(counts.values()) > limits.POOL_DICE:
            raise Unresolved(f"The pool is past the limit of {limits.POOL_DICE} dice. Roll fewer.", self.node.place)
        dice = [(faces_of(self.rule.game, die), count) for die, count in counts.items() if count]
        if "push" in self.node:
            kept = [fold(symbol) for symbol in self.node["push"].get("keep", ())]
            dice = [(pushed(die, kept), count) for die, count in dice]
        return tuple(dice)

    def _counted_as(self, scope: Scope) -> dict[str, str]:
        """Read `count`: for each symbol named there, the one that it counts as, both folded."""
        counted_as = {}
        for name, text in self.node.get("count", {}).items():
            is_symbol = fold(text) in self.rule.game.named("symbols")
            counted_as[fold(name)] = fold(text if is_symbol else str(scope.value_of(text)))
        return counted_as

    def _left(self, symbol: Text, scope: Scope) -> Value:
        stands_unpushed = "push" in self.node and not self._is_pushed(scope)
        left = self._left_of_roll(symbol, scope, before_push=stands_unpushed)
        scope.tell(symbol, left)
        return left

    def _left_of_roll(self, symbol: str, scope: Scope, before_push: bool) -> int:
        counted_as = self._counted_as(scope)
        key = (Cancelling, tuple(counted_as.items()))
        memory = self.rule.game.memory
        if key not in memory:
            memory[key] = Cancelling(self.rule.game, counted_as)
        cancelling: Cancelling = memory[key]
        return cancelling.left(fold(symbol), lambda tally: self._read(Tally(tally.weights, before_push), scope))

    def _read(self, tally: Tally, scope: Scope) -> int:
        """Draw a tally, given those that were read before it, so that all are of the one roll."""
        tallies, figures = scope.known.get(self, ((), ()))
        if tally not in tallies:
            if not tallies and scope.resolver.steps is not None:
                scope.tell("pool", ", ".join(f"{count} {die}" for die, count in self._counts(scope).items() if count))
            tallies += (tally,)
            figures += (scope.resolver.draw(tally_odds(self._dice(scope), tallies)[figures]),)
            scope.known[self] = tallies, figures
        figure: int = figures[tallies.index(tally)]
        return figure

    def _is_pushed(self, scope: Scope) -> bool:
        def after_first_roll(expr: Expr) -> Expr:
            if isinstance(expr, Name) and self._is_symbol(expr):
                left = self._left_of_roll(expr.name, scope, before_push=True)
                scope.tell(f"{expr.name} at first", left)
                return Number(left)
            return with_inner(expr, after_first_roll)

        if (self, "pushed") not in scope.known:
            when = self.node["push"].get("when")
            holds = not when or bool(number(scope.evaluate(after_first_roll(self.rule.meaning(when).expr))))
            scope.known[self, "pushed"] = holds
            scope.tell("pushed", format_plain(holds))
        is_pushed: bool = scope.known[self, "pushed"]
        return is_pushed

    def _is_symbol(self, name: Name) -> bool:
        key = fold(name.name)
        return not name.rule and key in self.rule.game.named("symbols") and key not in self.rule.own_names

    def results(self) -> dict[str, Expr]:
        """Its named results, or else each symbol."""
        if written := self.node.get("results"):
            return {label: self.rule.meaning(text).expr for label, text in written.items()}
        return {name: Name(name) for name in self._symbols()}

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Check its names, then its formulas, and only then work out its odds."""
        before = len(checker.problems)
        for stage in (self._check_names, self._check_formulas, self._check_odds):
            stage(checker)
            if len(checker.problems) > before:
                return

    def _check_names(self, checker: ExhaustiveCheck) -> None:
        game, push = self.rule.game, self.node.get("push", {})
        named = {"dice": self.node.get("dice", ()), "symbols": [*self.node.get("count", ()), *push.get("keep", ())]}
        for key, names in named.items():
            for name in names:
                if fold(name) not in game.named(key):
                    checker.problems.error(name.place, unknown_name(game, key, name))
        if not self.node.get("dice"):
            checker.problems.error(self.node.place, 'This pool has no dice. List them under "dice".')

    def _check_formulas(self, checker: ExhaustiveCheck) -> None:
        # One die at a time: each count is sound or not whatever the others are.
        most = [max(checker.every(partial(self._how_many, die), die.place), default=0) for die in self.node["dice"]]
        if sum(most) > limits.POOL_DICE:
            checker.every(self._dice, self.node.place)
        checker.every(self._check_counted_as, self.node.place)
        for text in self.node.get("results", {}).values():
            checker.every_value(number, text)
        if "push" in self.node:
            checker.every(self._check_no_explosions, self.node["push"].place)
            if when := self.node["push"].get("when"):
                checker.every_value(number, when)

    def _check_counted_as(self, scope: Scope) -> None:
        texts = self.node.get("count", {}).values()
        for text, symbol in zip(texts, self._counted_as(scope).values(), strict=True):
            if symbol != "nothing" and symbol not in self.rule.game.named("symbols"):
                remedy = suggest(symbol, [*self._symbols(), "nothing"])
                raise Unresolved(f"The pack has no symbol called {quoted(symbol)}. {remedy}", text.place)

    def _check_no_explosions(self, _: Scope) -> None:
        exploding = [die for die in self.node["dice"] if any(face.explodes for face in faces_of(self.rule.game, die))]
        if exploding:
            dice = listed(map(quoted, exploding))
            raise Unresolved(f'Dice that explode cannot be pushed. Take {dice} out of the pool, or remove "push".')

    def _check_odds(self, checker: ExhaustiveCheck) -> None:
        try:
            for text in self.node.get("results", {}).values():
                checker.cases += len(self._odds_of(text, Evaluation(self.rule, Resolver(), {})))
        except Unresolved as error:
            checker.report(error, self.node.place)

    def _odds_of(self, text: Text, evaluation: Evaluation) -> dict[Value, Fraction]:
        """Work out a result's odds. Inputs that are not given are at their defaults."""
        return evaluation.over_all_rolls(lambda scope: scope.value_of(text), (self, text))

    def _chance_of(self, text: Text, evaluation: Evaluation) -> Fraction:
        return sum((chance for value, chance in self._odds_of(text, evaluation).items() if value), Fraction(0))

    def show(self, builder: EntryBuilder) -> None:
        """Write the dice that no text cites, and the odds. Charts say what varies better, unless it is all given."""
        figures = builder.evaluation.figures
        counts, inputs = next(iter(chances(self.rule, figures, self._counts_and_inputs)))
        has_charts = self.rule.tree.get("charts") and not (inputs and inputs <= figures.keys())
        uncited = [count for die, count in self.node["dice"].items() if not builder.cites(figure_name("dice", die))]
        if any(not has_charts or count.isdecimal() for count in uncited):
            self._show_dice(builder, counts, inputs)
        if "push" in self.node:
            self._show_push(builder)
        results = self.node.get("results")
        if results and not has_charts:
            evaluation = Evaluation(self.rule, Resolver(), figures)
            rows = [
                builder.row([builder.plain(label), builder.plain(percent(self._chance_of(text, evaluation)))])
                for label, text in results.items()
            ]
            builder.table([builder.say("Result"), builder.say("Odds")], rows, "lr")
            read = evaluation.inputs_read()
            if not figures.keys().isdisjoint(read):
                note_inputs(builder, self.rule, [key for key in read if key not in inputs], figures)

    def _counts_and_inputs(self, scope: Scope) -> tuple[_Counts, frozenset[str]]:
        return tuple(self._counts(scope).items()), frozenset(self.rule.inputs.keys() & scope.known.keys())

    def _show_dice(self, builder: EntryBuilder, counts: _Counts, inputs: frozenset[str]) -> None:
        dice = [builder.plain(f"{count}\u00a0") + builder.symbol(die) for die, count in counts if count]
        line = join_lines(builder, dice, " ")
        read = [key for key in self.rule.inputs if key in inputs]
        if settings := inputs_in_words(self.rule, read, builder.evaluation.figures):
            line += builder.plain(f" ({settings})")
        builder.section(builder.say("Dice to roll"), line)

    def _show_push(self, builder: EntryBuilder) -> None:
        push, say = self.node["push"], builder.say
        line = builder.plain(say("roll every die again"))
        if kept := [builder.symbol(symbol) for symbol in push.get("keep", ())]:
            line = builder.plain(f"{say('keep')} ") + join_lines(builder, kept, f" {say('and')} ")
            line += builder.plain(f", {say('roll the rest again')}")
        if when := push.get("when"):
            condition = format_value(when, builder.evaluation).expr
            line = builder.plain(f"{say('if {a}', a=FormulaWords(say).phrase(condition))}: ") + line
        builder.section(say("Push"), line + builder.plain("."))
