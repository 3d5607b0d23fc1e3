"""Proves a table: every roll finds one row, every row can come up, and the rolling ends."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby

from cards.base.names import fold, listed, nearest, quoted, suggest
from cards.dice.odds import Unresolved, Value
from cards.dice.parser import Dice, Number, names_in
from cards.dice.ranges import ENDLESS, range_of
from cards.rules.engine.evaluation import chances
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.formatting import format_plain
from cards.rules.model import Given, Rule, Scope
from cards.rules.parts.table.format import OTHERWISE
from cards.rules.parts.table.resolve import path
from cards.rules.parts.table.rows import Level, TableRow

TopOf = Callable[[Rule], Level | None]  # finds a rule's table
_LONGEST_LISTING = 200  # characters of values in one message
_MOST_ROWS_NAMED = 6


def asked_values(top: Level, checker: ExhaustiveCheck) -> dict[Level, dict[Value, None]]:
    """List all that each level of a table is asked, for every input and roll. If that is too much, list nothing."""
    asked: dict[Level, dict[Value, None]] = {}

    def resolve(scope: Scope) -> None:
        try:
            path(top, scope)
        finally:
            for level, values in scope.known.items():
                if isinstance(level, Level) and values[0] not in asked.setdefault(level, {}):
                    asked[level].update(dict.fromkeys(values))
                    checker.cases += len(values) - 1  # each was looked up when they were grouped

    for given in ((), *checker.later_rounds):
        checker.every(resolve, top.node.place, dict(given))
    return {} if checker.gave_up else asked


def exercise(top: Level, checker: ExhaustiveCheck, top_of: TopOf) -> None:
    """Report every fault of a table and the tables within it."""
    before = len(checker.problems)
    asked = asked_values(top, checker)
    for level in top.levels():
        if level in asked:
            _CoverageCheck(level, list(asked[level]), checker).run()
        _check_onward_rules(level, checker)
        _check_for_loop(level, checker, top_of)
    if len(checker.problems) == before:
        _check_more_rolls(top, checker)


class _CoverageCheck:
    """Compares one level's rows with all that it was asked: finds gaps, overlaps and rows that never come up."""

    def __init__(self, level: Level, asked: list[Value], checker: ExhaustiveCheck) -> None:
        assert level.asks
        self.level = level
        self.asked = asked
        self.rule = checker.rule
        self.problems = checker.problems
        self.may_be_asked_more = checker.has_more_later_rounds
        self.asks = level.asks
        self.expr = self.rule.meaning(level.asks).expr
        self.open_ends = self.rule.open_ends(self.expr)
        self.title = quoted(self.rule.name)
        self.numbers = sorted(value for value in asked if type(value) is int)

    def run(self) -> None:
        answers: dict[tuple[TableRow, ...], list[Value]] = {}
        for value in self.asked:
            answers.setdefault(tuple(self.level.answering(value)), []).append(value)
        for rows, values in answers.items():
            if len(rows) > 1:
                self.report_overlap(sorted(rows, key=lambda row: row.key.place), values)
        self.report_gaps(answers.get((), []))
        if self.may_be_asked_more:
            return
        reached = {row for rows in answers for row in rows}
        for row in self.level.rows:
            has_valid_key = row.rolls or not self.level.roll or fold(row.key) == OTHERWISE
            if row in reached:
                self.warn_of_overhang(row)
            elif has_valid_key and not self.is_past_last_explosion(row):
                self.report_unreached(row)

    def case(self, values: Sequence[Value]) -> str:
        return f"a roll of {_listing(values)}" if self.level.roll else f"{self.asks} = {_listing(values)}"

    def report_gaps(self, unanswered: list[Value]) -> None:
        if words := [value for value in unanswered if type(value) is not int]:
            place = self.level.node["rows"].place
            self.problems.error(place, f'{self.title} has no row for {self.case(words)}. Add one, or an "otherwise".')
        missing = set(unanswered)
        runs = [list(run) for is_missing, run in groupby(self.numbers, key=missing.__contains__) if is_missing]
        if self.open_ends.above and not self.level.answering(ENDLESS - 1) and self.numbers:
            self.report_closed_end(is_top=True)
            runs = [run for run in runs if run[-1] != self.numbers[-1]]
        if self.open_ends.below and not self.level.answering(1 - ENDLESS) and self.numbers:
            self.report_closed_end(is_top=False)
            runs = [run for run in runs if run[0] != self.numbers[0]]
        for run in runs:
            self.report_gap(run)

    def report_closed_end(self, is_top: bool) -> None:
        spans = [(span, row) for row in self.level.rows if row.rolls for span in row.rolls.spans]
        if not spans:
            return
        (low, high), row = (max if is_top else min)(spans, key=lambda pair: pair[0])
        extreme, end, opened = ("highest", "last", f"{low}+") if is_top else ("lowest", "first", f"<={high}")
        self.problems.error(
            row.key.place,
            f"{self.asks} explodes, so it has no {extreme} roll, and {self.title} needs an open {end} row. "
            f'Write "{opened}" in place of {quoted(row.key)}, or add a row.',
        )

    def neighbour(self, index: int) -> TableRow | None:
        return self.level.answering(self.numbers[index])[0] if 0 <= index < len(self.numbers) else None

    def report_gap(self, run: list[int]) -> None:
        below = self.neighbour(self.numbers.index(run[0]) - 1)
        above = self.neighbour(self.numbers.index(run[-1]) + 1)
        keys = dict.fromkeys(quoted(row.key) for row in (below, above) if row)
        remedy = f"Widen {listed(keys, 'or')}, or add a row." if keys else "Add a row."
        is_one_die = isinstance(self.expr, Dice) and self.expr.count == Number(1)
        if self.level.roll and names_in(self.expr) and not (below and above):
            end = f"{run[0] - 1}+" if below else f"<={run[-1] + 1}"
            remedy = f'The modified roll runs off the table: leave its end open, as in "{end}", or add a row.'
        elif below and not above and is_one_die:
            size = "one too large" if len(run) == 1 else "too large"
            remedy += f' If the rows are right to end at {run[0] - 1}, the die is {size}: write "roll: d{run[0] - 1}".'
        near = above or below
        place = near.key.place if near else self.level.node.place
        self.problems.error(place, f"{self.title} has no row for {self.case(run)}. {remedy}")

    def report_overlap(self, rows: list[TableRow], values: list[Value]) -> None:
        place = rows[-1].key.place
        claims = listed(f"{quoted(row.key)} ({row.key.place.seen_from(place)})" for row in rows[:_MOST_ROWS_NAMED])
        many = "two" if len(rows) == 2 else len(rows)
        message = f"{self.title} has {many} rows for {self.case(values)}: {claims} overlap. Narrow one of them."
        self.problems.error(place, message)

    def is_past_last_explosion(self, row: TableRow) -> bool:
        """Exploding dice are followed only so far, but can reach any row beyond."""
        if not row.rolls or not self.numbers:
            return False
        is_above = self.open_ends.above and row.rolls.spans[-1][1] > self.numbers[-1]
        is_below = self.open_ends.below and row.rolls.spans[0][0] < self.numbers[0]
        return is_above or is_below

    def report_unreached(self, row: TableRow) -> None:
        words = [value for value in self.asked if isinstance(value, str)]
        remedy = suggest(row.key, words) if words else "Change its range, or remove it."
        looked_up = self.rule.inputs.get(fold(self.level.node.get("by", "")))
        if looked_up and (words or not row.rolls):
            add = f'add it to the "choices" of the input {quoted(looked_up.name)}.'
            remedy = f"{remedy} If it is new, {add}" if nearest(row.key, words) else f"If it is new, {add}"
        elif looked_up:
            remedy = f'If it is new, add it to the "range" or "choices" of {quoted(looked_up.name)}; else remove it.'
        fails_to = "be rolled" if self.level.roll else "come up"
        self.problems.error(
            row.key.place,
            f"The row {quoted(row.key)} of {self.title} cannot {fails_to}: "
            f"{self.asks} gives {_listing(self.asked)}. {remedy}",
        )

    def warn_of_overhang(self, row: TableRow) -> None:
        if not row.rolls or not self.numbers or self.is_past_last_explosion(row):
            return
        lowest, highest = self.numbers[0], self.numbers[-1]
        ends = [end for span in row.rolls.spans for end in span if abs(end) != ENDLESS]
        if beyond := [end for end in ends if not lowest <= end <= highest]:
            self.problems.warning(
                row.key.place,
                f"The row {quoted(row.key)} of {self.title} reaches {beyond[0]}, but {self.asks} gives "
                f"{lowest} to {highest}. Narrow the row, or check the dice.",
            )


def _listing(values: Sequence[Value]) -> str:
    numbers = [value for value in values if type(value) is int]
    items = [range_of(numbers).written()] if numbers else []
    items += [format_plain(value) for value in values if type(value) is not int]
    text = ", ".join(items)
    if len(text) < _LONGEST_LISTING:
        return text
    return text[:_LONGEST_LISTING].rpartition(", ")[0] + " and more"


def _check_onward_rules(level: Level, checker: ExhaustiveCheck) -> None:
    pack = checker.rule.pack
    for row in level.rows:
        if row.goes_to and not pack.find(row.goes_to, checker.rule):
            names = [each.name for each in level.rows if not each.goes_to]
            names += [rule.name for rule in pack.rules.values()]
            message = f"No row or rule is called {quoted(row.goes_to)}. {suggest(row.goes_to, names)}"
            checker.problems.error(row.goes_to.place, message)


def _check_for_loop(level: Level, checker: ExhaustiveCheck, top_of: TopOf) -> None:
    if level.rows and not _can_end(level, checker.rule, top_of):
        checker.problems.error(
            level.rows[0].key.place,
            f"{quoted(checker.rule.name)} loops without end: every row rolls again, here or on a table that leads "
            "back. Give one row a result of its own.",
        )


def _can_end(start: Level, rule: Rule, top_of: TopOf) -> bool:
    """Search the tables that this one leads to for a row that calls for no further roll."""
    waiting = [(start, rule)]
    seen = {start}
    for level, owner in waiting:
        for row in level.rows:
            if row.node.get("reroll") or row.repeats or row.more_rolls:
                continue
            following, its_owner = row.nested, owner
            if following is None and row.goes_to and (target := owner.pack.find(row.goes_to, owner)):
                following, its_owner = top_of(target), target
            if following is None or not following.rows:
                return True
            if following not in seen:
                seen.add(following)
                waiting.append((following, its_owner))
    return False


def _check_more_rolls(top: Level, checker: ExhaustiveCheck) -> None:
    """Rolling more ends for certain only if each roll calls for less than one more, on average."""
    levels = [level for level in top.levels() if any(row.more_rolls for row in level.rows)]
    if not levels:
        return
    try:
        odds = row_odds(top, checker.rule, {})
    except Unresolved:
        return
    for level in levels:
        reached = sum(odds.get(row, 0) for row in level.rows)
        if reached and sum(odds.get(row, 0) * row.more_rolls for row in level.rows) >= reached:
            checker.problems.error(
                next(row.key.place for row in level.rows if row.more_rolls),
                f"{quoted(checker.rule.name)} may never stop rolling: on average, each roll calls for one or more "
                'others. Give "roll more" fewer rolls of the die.',
            )


def row_odds(top: Level, rule: Rule, given: Given, read: set[str] | None = None) -> dict[TableRow, Fraction]:
    """Work out the chance that each row comes up. Other inputs are at their defaults; `read` gets those that matter."""
    odds: dict[TableRow, Fraction] = {}
    for rows, chance in chances(rule, given, lambda scope: path(top, scope), inputs=read).items():
        for row in rows:
            odds[row] = odds.get(row, 0) + chance
    return odds
