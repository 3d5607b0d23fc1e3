"""`test` and `tests`: a skill, a difficulty, and what each outcome does. The pack says how they resolve."""

from collections.abc import Iterable
from typing import Any, ClassVar

from cards.base.markup import CITATION
from cards.base.nodes import Map, Node, in_role, text_at
from cards.base.problems import Problems
from cards.base.schema import MapOf, Schema
from cards.dice.parser import Expr
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.entry_builder import EntryBuilder
from cards.rules.figures import PartFigure
from cards.rules.model import Alternatives, Rule, Variable
from cards.rules.part import Part
from cards.rules.parts.test.check import exercise
from cards.rules.parts.test.format import TEST
from cards.rules.parts.test.resolve import Test
from cards.rules.parts.test.show import show


class _TestsSchema(MapOf):
    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """In a named test's own sentence, a plain `{difficulty}` is that test's, and not the first one's."""
        tests = super().conform(node, label, problems)
        for name, test in (tests or {}).items():
            if "text" in test and CITATION.fullmatch(f"{{{name} skill}}"):
                words = test["text"].replace("{test ", f"{{{name} ").replace("{difficulty}", f"{{{name} difficulty}}")
                if words != test["text"]:
                    test["text"] = in_role(text_at(words, test["text"].place), "prose")
        return tests


class NamedTests(Part):
    """Several tests, each under a name."""

    key = "tests"
    schema: ClassVar[Schema] = _TestsSchema("Several tests, each under a name such as Resist.", TEST)

    def __init__(self, node: Map, rule: Rule, problems: Problems) -> None:
        super().__init__(node, rule, problems)
        self.tests = [Test(test, rule, problems, label) for label, test in self._by_label().items()]

    def _by_label(self) -> dict[str, Map]:
        return dict(self.node)

    def sources(self) -> Iterable[Variable]:
        """Those of each test."""
        return (source for test in self.tests for source in test.sources())

    def alternatives(self) -> Iterable[Alternatives]:
        """The outcomes of each test."""
        return (outcomes for test in self.tests for outcomes in test.alternatives())

    def figures(self) -> Iterable[PartFigure]:
        """Those of each test."""
        return (figure for test in self.tests for figure in test.figures())

    def skills(self) -> Iterable[tuple[str, str, bool]]:
        """That of each test."""
        return (skill for test in self.tests for skill in test.skills())

    def results(self) -> dict[str, Expr]:
        """The outcome of each test."""
        return {label: expr for test in self.tests for label, expr in test.results().items()}

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Exercise each test."""
        for test in self.tests:
            exercise(test, checker)

    def show(self, builder: EntryBuilder) -> None:
        """Write each test."""
        for test in self.tests:
            show(test, builder, tests_in(self.rule))


class UnnamedTest(NamedTests):
    """One test, which needs no name."""

    key = "test"
    schema = TEST

    def _by_label(self) -> dict[str, Map]:
        return {"": self.node}


def tests_in(rule: Rule) -> list[Test]:
    """List a rule's tests: its `test`, and then those under `tests`."""
    return [test for part in NamedTests.all_in(rule) for test in part.tests]
