"""`table`: rows found by a roll, or by looking up a value."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from cards.base.nodes import Map
from cards.base.problems import Problems
from cards.dice.odds import Unresolved, Value
from cards.dice.parser import Expr, Name, rolls
from cards.rules.engine.evaluation import Evaluation
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.entry_builder import EntryBuilder
from cards.rules.figures import PartFigure, value_figures
from cards.rules.model import Alternatives, Missing, Rule, Scope, Variable
from cards.rules.part import Part
from cards.rules.parts.table.check import asked_values, exercise
from cards.rules.parts.table.format import TABLE, Remainder
from cards.rules.parts.table.resolve import path, roll_called
from cards.rules.parts.table.rows import Level, TableRow
from cards.rules.parts.table.show import TablePrinter, is_cited


class TablePart(Part):
    """A rule's table, with the tables within its rows."""

    key = kind = "table"
    schema = TABLE

    def __init__(self, node: Map, rule: Rule, problems: Problems) -> None:
        super().__init__(node, rule, problems)
        self.top = Level(node, None, problems)

    def link(self) -> None:
        """Note the named dice that it may reroll, and trim what house rules have left of rows."""
        if any(level.rerolls for level in self.top.levels()):
            with suppress(Unresolved):  # a roll that is no formula is reported by the checker
                self._note_rerolled_names()
        if any(isinstance(row.key, Remainder) for row in self.rows()):
            asked = asked_values(self.top, ExhaustiveCheck(self.rule, Problems()))
            for level, values in asked.items():
                level.trim_remainders(values)

    def _note_rerolled_names(self) -> None:
        rule = self.rule
        asked = [rule.meaning(level.asks).expr for level in self.top.levels() if level.asks]
        for owner, key in {name for expr in asked for name in rule.formulas_behind(expr)}:
            behind = owner.formulas_behind(Name(key)).values()
            if any(rolls(expr) for exprs in behind for expr in exprs):
                rule.rerolled[key if owner is rule else owner] = partial(path, self.top)

    def rows(self) -> list[TableRow]:
        """List its rows and those of every table within it."""
        return [row for level in self.top.levels() for row in level.rows]

    def sources(self) -> Iterable[Variable]:
        """The `row` that comes up, the innermost row as `result`, and each roll."""
        top_names = tuple(row.name for row in self.top.rows)
        all_names = tuple(row.name for row in self.rows())
        yield Variable("row", resolve=lambda scope: self._path(scope)[0].name, words=top_names)
        yield Variable("result", resolve=lambda scope: self._path(scope)[-1].name, words=all_names)
        for name in dict.fromkeys(level.roll_name for level in self.top.levels() if level.roll):
            yield Variable(name, resolve=partial(self._roll, name), rolled=True)

    def _path(self, scope: Scope) -> tuple[TableRow, ...]:
        if rows := path(self.top, scope):
            return rows
        raise Missing("The table asks for its own row. Roll or look up something else.", self.node.place)

    def _roll(self, name: str, scope: Scope) -> Value:
        self._path(scope)
        roll = roll_called(name, scope)
        if roll is None:
            raise Missing(f'"{name}" is read where no such die was rolled. Read it only within its row.')
        return roll

    def alternatives(self) -> Iterable[Alternatives]:
        """Its rows."""
        nodes = [row.node for row in self.rows()]
        yield Alternatives(nodes, lambda scope: [row.node for row in reversed(path(self.top, scope))])

    def figures(self) -> Iterable[PartFigure]:
        """The values of each row."""
        return self._figures_in(self.top, ())

    def _figures_in(self, level: Level, above: tuple[TableRow, ...]) -> Iterator[PartFigure]:
        key = (self.top, "path")
        for row in level.rows:
            for figure in value_figures(row.key, row.node, {key: (*above, row)}):
                yield figure._replace(within=(key, above))
            if row.nested:
                yield from self._figures_in(row.nested, (*above, row))

    def reads(self) -> Iterable[str]:
        """The values that print as columns."""
        for level in self.top.levels():
            if level.columns:
                yield from level.columns
            elif not level.roll:
                yield from (name for row in level.rows for name in row.node.get("values", ()))

    def results(self) -> dict[str, Expr]:
        """The row, and the innermost row if there are tables within it."""
        results: dict[str, Expr] = {"row": Name("row")}
        if any(row.nested for row in self.top.rows):
            results["result"] = Name("result")
        return results

    def further_rolls(self, scope: Scope) -> Iterable[Scope]:
        """The rule that the row sends the reader to, and the rolls of a row that says "roll more"."""
        rows = self._path(scope)
        if rows[-1].goes_to and (target := self.rule.pack.find(rows[-1].goes_to, self.rule)):
            yield Evaluation(target, scope.resolver, {})
        inputs = {key: value for key, value in scope.given.items() if key in self.rule.inputs}
        already_rolled = len(scope.known.get((self.top, "start"), ()))
        for depth in range(already_rolled, len(rows)):
            for _ in range(rows[depth].more_rolls):
                again = Evaluation(self.rule, scope.resolver, inputs)
                again.known[self.top, "start"] = rows[:depth]
                yield again

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Try every roll and input."""
        exercise(self.top, checker, _top_of)

    def show(self, builder: EntryBuilder) -> None:
        """Write its dice, its rows, and their cards."""
        if is_cited(self.top, builder.cites):
            return
        printer = TablePrinter(self.top, self.rule, builder.evaluation.figures)
        printer.name_dice(builder)
        printer.show(builder, self.top)


def table_of(rule: Rule) -> TablePart | None:
    """Find a rule's table."""
    return TablePart.of(rule)


def _top_of(rule: Rule) -> Level | None:
    table = table_of(rule)
    return table.top if table else None
