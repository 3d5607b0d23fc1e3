"""Turns a rule's rolled tables into Foundry's roll tables."""

from collections.abc import Iterator
from contextlib import suppress

from cards.base.nodes import Text
from cards.compose.blocks import Paragraph, Span
from cards.compose.edition import Edition
from cards.compose.footnotes import with_footnotes
from cards.dice.arithmetic import is_plain_roll, whole
from cards.dice.odds import Unresolved
from cards.exporters.foundry.dice import TableDice, dice_for_odds, dice_for_plain_roll
from cards.exporters.foundry.odds import RuleOdds
from cards.exporters.foundry.schema import OUR_FLAGS, Flags, Rolls, RollTable, TableResult, document_id
from cards.exporters.foundry.text import RowPath, TableText, credit_of, html, inert, link_label
from cards.rules.engine.evaluation import Evaluation, chances
from cards.rules.formatting import format_value
from cards.rules.model import Rule
from cards.rules.parts.table import table_of
from cards.rules.parts.table.rows import Level, TableRow


class RuleTables:
    """The roll tables of one rule. They hold no `gm` note, since Foundry posts them in chat."""

    def __init__(self, rule: Rule, top: Level, edition: Edition) -> None:
        self._rule = rule
        self._top = top
        self._edition = edition
        self._text = TableText(rule, top, edition)
        self._odds = RuleOdds(rule, top)

    def tables(self, level: Level, above: RowPath = ()) -> Iterator[RollTable]:
        """The table itself if it is rolled on, and each such table within its rows."""
        if level.roll:
            yield self._table(level, level.roll, above)
        for row in level.rows:
            if row.nested:
                yield from self.tables(row.nested, (*above, row))

    def _table(self, level: Level, roll: Text, above: RowPath) -> RollTable:
        other_totals = self._totals_with_other_inputs(roll, above)
        dice = self._dice(level, roll, above, other_totals)
        results: list[TableResult] = []
        for rolls, row in dice.ranges:
            results += self._results(level, above, row, rolls)
        introduction = [] if above else with_footnotes(self._text.words(self._rule.tree, ()))
        return {
            "_id": self._id(above),
            "name": inert(self._text.title(above)),
            "description": html([*introduction, *self._text.headings(level), *credit_of(self._edition)]),
            "formula": dice.formula,
            "replacement": True,
            "displayRoll": not dice.is_weighted,  # the face of a weighted die means nothing to players
            "results": results,
            "flags": _flags(dice, is_modified=bool(other_totals)),
        }

    def _dice(self, level: Level, roll: Text, above: RowPath, other_totals: list[int]) -> TableDice:
        expr = self._rule.meaning(roll).expr
        if is_plain_roll(expr):
            return dice_for_plain_roll(level, expr)
        odds = self._odds.below(above)
        evaluation = self._text.builder(()).at(odds.given, self._settled(above)).evaluation
        return dice_for_odds(level, odds.rows, format_value(roll, evaluation).expr, other_totals)

    def _results(self, level: Level, above: RowPath, row: TableRow, rolls: Rolls) -> list[TableResult]:
        """A row's words, and a link for each roll that follows. Foundry draws them all."""
        result_id = self._id(above, f"#{rolls[0]}")
        if row.node.get("reroll"):
            # Foundry passes over a drawn row, with no limit on how often. If the table is
            # reset, the link to the table itself still rolls again.
            again = _link_result(result_id, rolls, self._edition.say("Roll again"), self._id(above))
            again["drawn"] = True
            again["flags"] = {"rulecards": {"reroll": True}}
            return [again]

        path = (*above, row.repeats or row)
        results = [self._text_result(result_id, rolls, level, path)]
        if path[-1].node.get("reroll") is False:  # or our importer would go by its words
            results[0]["flags"] = {"rulecards": {"reroll": False}}
        next_tables = [(self._text.title(above), self._id(above))] * path[-1].more_rolls
        if other := self._other_table(path):
            next_tables.append(other)
        for number, next_table in enumerate(next_tables):
            link_id = self._id(above, f"#{rolls[0]}", f"link {number}")
            link = _link_result(link_id, rolls, *next_table)
            link["flags"] = {"rulecards": {"link": True}}  # tells our importer that it is no row
            results.append(link)
        return results

    def _text_result(self, result_id: str, rolls: Rolls, level: Level, path: RowPath) -> TableResult:
        name, blocks = self._text.row(level, path)
        if not blocks:
            name, blocks = "", [Paragraph((Span(name),))]
        description = html(with_footnotes(blocks))
        text = description
        if name:  # in version 12 a result has no name of its own
            text = f"{html([Paragraph((Span(name, bold=True),))])} {description}"
        return _result(result_id, rolls, inert(name), description, text)

    def _other_table(self, path: RowPath) -> tuple[str, str] | None:
        """The name and id of the roll table within the row, or of the one that it sends us to."""
        row = path[-1]
        if row.nested:
            return (self._text.title(path), self._id(path)) if row.nested.roll else None
        target = self._rule.pack.find(row.goes_to, self._rule) if row.goes_to else None
        if target is None or target not in self._edition.rules:
            return None
        part = table_of(target)
        return (str(target.name), document_id(target)) if part and part.top.roll else None

    def _totals_with_other_inputs(self, roll: Text, above: RowPath) -> list[int]:
        """All that the roll can give with its inputs at their lowest and highest. Nothing, if it reads no input."""

        def rolled(evaluation: Evaluation) -> int:
            evaluation.known.update(self._settled(above))
            return evaluation.read_as(whole, roll)

        options = {key: source.options.outcomes for key, source in self._rule.inputs.items() if source.options}
        if not options:
            return []
        lowest = {key: outcomes[0] for key, outcomes in options.items()}
        highest = {key: outcomes[-1] for key, outcomes in options.items()}
        totals: set[int] = set()
        read: set[str] = set()
        for given in (lowest, highest):
            with suppress(Unresolved):  # these inputs may never lead to this table
                totals.update(chances(self._rule, given, rolled, inputs=read))
        return sorted(totals) if read else []

    def _settled(self, path: RowPath) -> dict[object, object]:
        """What an evaluation knows once these rows have come up."""
        return {(self._top, "path"): path} if path else {}

    def _id(self, path: RowPath, *more: str) -> str:
        return document_id(self._rule, *(row.key for row in path), *more)


def _flags(dice: TableDice, is_modified: bool) -> Flags:
    """Our signature, and what our importer needs to give the table back."""
    ours = dict(OUR_FLAGS["rulecards"])
    if dice.original:
        ours["original"] = dice.original
    if is_modified:
        ours["modified"] = True
    return {"rulecards": ours}


def _link_result(result_id: str, rolls: Rolls, name: str, table_id: str) -> TableResult:
    link = _result(result_id, rolls, link_label(name), description="", text=link_label(name))
    link["type"] = "document"
    link["documentCollection"] = "RollTable"
    link["documentId"] = table_id
    link["documentUuid"] = f"RollTable.{table_id}"
    return link


def _result(result_id: str, rolls: Rolls, name: str, description: str, text: str) -> TableResult:
    low, high = rolls
    return {
        "_id": result_id,
        "type": "text",
        "range": rolls,
        "weight": high - low + 1,
        "name": name,
        "description": description,
        "text": text,
    }
