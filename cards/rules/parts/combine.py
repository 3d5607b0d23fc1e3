"""`combine`: how the penalties of different conditions add up."""

from collections.abc import Iterable
from functools import cached_property

from cards.base.names import fold
from cards.base.nodes import Text
from cards.base.schema import Choice
from cards.dice.odds import Unresolved, Value, evenly
from cards.dice.parser import Expr, Name
from cards.rules.engine.evaluation import Evaluation
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.engine.rolling import Resolver, Uncertain
from cards.rules.entry_builder import EntryBuilder, Row, join_lines
from cards.rules.figures import PartFigure
from cards.rules.model import Rule, Scope, Variable
from cards.rules.part import Part
from cards.rules.parts.stacks import EVERY_TEST, MOST_EXERCISED, OTHER_TEST, Stacks, tests_label


class Combine(Part):
    """The rule for holding several conditions at once."""

    key = "combine"
    schema = Choice("Whether only the worst penalty of several conditions applies, or their sum.", "worst", "sum")

    @cached_property
    def conditions(self) -> list[Stacks]:
        """Every condition of the pack that stacks."""
        return [stacks for rule in self.rule.pack.rules.values() for stacks in Stacks.all_in(rule)]

    def rules_read(self) -> Iterable[Rule]:
        """The conditions."""
        return (condition.rule for condition in self.conditions)

    def sources(self) -> Iterable[Variable]:
        """The inputs `test` and the stacks of each condition, and the `penalty`."""
        named = {fold(tests): tests for condition in self.conditions for tests in condition.penalties}
        named.pop(EVERY_TEST, None)
        kinds_of_test = (OTHER_TEST, *named.values())
        yield Variable("test", evenly(kinds_of_test), OTHER_TEST, words=kinds_of_test)
        for condition in self.conditions:
            yield Variable(condition.rule.name, evenly(range(MOST_EXERCISED + 1)), 0, optional=True)
        texts = tuple(text for condition in self.conditions for text in condition.penalties.values())
        yield Variable("penalty", resolve=self._penalty, possible=lambda _: (0, -1), texts=texts)

    def figures(self) -> Iterable[PartFigure]:
        """Which penalty counts, in words."""
        words = "the worst penalty" if self.node == "worst" else "the sum of the penalties"
        yield PartFigure("combine", [Text(words)], is_label=True)

    def _penalty(self, scope: Scope) -> Value:
        test = str(scope.get("test"))
        held = [(condition, int(scope.get(condition.rule.name))) for condition in self.conditions]
        penalties = [each.penalty(stacks, test, scope.other(each.rule.id)) for each, stacks in held if stacks]
        return min(penalties, default=0) if self.node == "worst" else sum(penalties)

    def results(self) -> dict[str, Expr]:
        """The penalty."""
        return {"penalty": Name("penalty")}

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Hold each condition by itself. Only their penalties meet, as plain numbers, so no pair has a new fault."""
        if not self.conditions and not self.rule.pack.tree.get("partial"):
            message = 'No rule of this pack has "stacks" to combine. Add some, or remove this.'
            checker.problems.error(self.node.place, message)
        for condition in self.conditions:
            for test in condition.penalties:
                checker.cases += 1
                # A fault that the condition has outside this rule too is reported with the condition.
                fault = _fault(condition, test, Evaluation(self.rule, Resolver(), {"test": test}))
                if fault and not _fault(condition, test, Evaluation(condition.rule, Resolver(), {"test": test})):
                    checker.report(fault, self.node.place)

    def show(self, builder: EntryBuilder) -> None:
        """Write the rule as a key figure, and on a sheet list every condition."""
        say = builder.say
        how = say("Worst penalty") if self.node == "worst" else say("Add penalties")
        add = builder.field if builder.cites("combine") else builder.fact
        add(say("from different conditions"), builder.plain(how))
        if builder.on_sheet:
            rows = [_row(builder, condition) for condition in self.conditions if builder.sees(condition.rule)]
            builder.table([say("Condition"), say("Per stack"), say("At most"), say("Then")], rows, "llcl")


def _fault(condition: Stacks, test: str, scope: Scope) -> Unresolved | None:
    """Find why a condition's penalty cannot be worked out from a rule, whose values stand for its inputs."""
    try:
        condition.penalty(1, test, scope.other(condition.rule.id))
    except Unresolved as error:
        return error
    except Uncertain:
        pass  # the condition's own exercise tries its dice and inputs
    return None


def _row(builder: EntryBuilder, condition: Stacks) -> Row:
    penalties = [
        builder.of(condition.rule).figure(text) + builder.plain(f" {tests_label(builder, tests, condition.rule)}")
        for tests, text in condition.penalties.items()
    ]
    name = builder.link(condition.rule.id)
    most = builder.plain(str(condition.most or ""))
    return builder.row([name, join_lines(builder, penalties, "; "), most, condition.followers_line(builder)])
