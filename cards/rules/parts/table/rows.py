"""A table's rows once they are merged, and which row answers a roll."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from cards.base import limits
from cards.base.names import counted, fold, nearest, quoted
from cards.base.nodes import Map, Text, in_role, map_at, text_at, without
from cards.base.problems import Problems
from cards.dice.arithmetic import is_plain_roll, plain_odds, whole
from cards.dice.odds import Distribution, Unresolved, Value, weighted
from cards.dice.parser import Expr
from cards.dice.ranges import Range
from cards.rules.parts.table.format import OTHERWISE, ROW, Remainder, remainder_key, rolls_of
from cards.rules.parts.table.rolls_in_words import with_roll_key
from cards.rules.text_keys import SAYS


class TableRow:
    """One row of a table."""

    def __init__(self, key: Text, node: Map, rolled: bool) -> None:
        self.key = key
        self.node = with_roll_key(node) if rolled else node
        self.says_to_roll = self.node is not node  # in its own words, so that ours need not follow
        self.rolls = rolls_of(key)
        self.rolled = rolled
        self.repeats: TableRow | None = None  # the row that this one is, under other rolls
        self.goes_to: Text | None = None  # the rule that it sends the reader to
        self.nested: Level | None = None
        self.within: TableRow | None = None  # the row that holds its table

    @property
    def more_rolls(self) -> int:
        """How many more times it says to roll on its table."""
        return int(self.node.get("roll more", 0))

    @property
    def name(self) -> str:
        """What `odds` and `roll` call it."""
        name: str | None = self.node.get("name") or self.goes_to
        if not name and self.rolled:
            name = self.node.get("text")
        if name:
            return name
        if self.more_rolls:
            return f"Roll {self.more_rolls} more"
        return f"{self.within.name}, {self.key}" if self.within else self.key

    def labelled(self, key: str, label: str) -> Text | None:
        """Find one of its `facts` or `sections`. Its ending counts as a section, if it has a heading."""
        ending = self.node.get("ends", {})
        if key == "sections" and fold(ending.get("heading", "")) == fold(label):
            text: Text | None = ending.get("text")
            return text
        return next((text for own, text in self.node.get(key, {}).items() if fold(own) == fold(label)), None)


class GroupedRolls(NamedTuple):
    """The odds of each group of totals that find the same row. Each group is itself a distribution."""

    every: Distribution
    standing: Distribution  # without those that are rolled again


class Level:
    """A table, or a table within one of its rows."""

    def __init__(self, node: Map, above: "Level | None", problems: Problems) -> None:
        self.node = node
        self.roll: Text | None = node.get("roll")
        self.asks: Text | None = self.roll or node.get("by")  # None if the table is too faulty to use
        self.dice: int = int(bool(self.roll))  # how many rolls have been made once this one is
        self.columns: list[Text] = node.get("columns", [])
        self.headings: dict[Text, Text] = node.get("headings", {})  # each with the key of a row that prints under it
        self.shows_odds: bool = node.get("odds", above.shows_odds if above else True)
        self.cards: str = node.get("cards", above.cards if above else "each")
        self._grouped_rolls: GroupedRolls | None = None
        if above:
            self.dice += above.dice
            self.columns = self.columns or above.columns
        self.rows = [
            TableRow(key, self._with_cells(row, problems), bool(self.roll)) for key, row in node.get("rows", {}).items()
        ]
        self._check_form(problems)
        for row in self.rows:
            self._follow_like(row, problems)
        self._check_headings(problems)
        self.rerolls = any(row.node.get("reroll") for row in self.rows)
        for row in self.rows:
            if "table" in row.node and not row.repeats:
                row.nested = Level(row.node["table"], self, problems)
                for inner in row.nested.rows:
                    inner.within = row
        if all(row.rolls for row in self.rows):
            self.rows.sort(key=lambda row: row.rolls.spans if row.rolls else ())

    @property
    def roll_name(self) -> str:
        """The name under which formulas read its roll."""
        return "roll" if self.dice == 1 else f"roll{self.dice}"

    def _check_form(self, problems: Problems) -> None:
        place = self.node.place
        if bool(self.roll) == bool(self.node.get("by")):
            problems.error(place, 'A table needs either "roll" (such as "roll: d6") or "by", and not both.')
            self.asks = None
        elif not self.rows:
            problems.error(place, 'This table has no rows. Add them under "rows", such as "1-3: Fog".')
            self.asks = None
        for row in self.rows:
            if self.roll and row.rolls is None and fold(row.key) != OTHERWISE:
                problems.error(row.key.place, f"{quoted(row.key)} is not a range. Write 7, 2-6 (low first) or 20+.")
            if row.more_rolls and (not self.roll or row.node.get("reroll")):
                message = '"roll more" needs a table with "roll", and a row without "reroll". Remove it here.'
                problems.error(row.key.place, message)

    def _check_headings(self, problems: Problems) -> None:
        used = set()
        for heading, key in self.headings.items():
            if key in ("facts", "sections") and not any(row.labelled(key, heading) for row in self.rows):
                # A house rule may well empty a column, so only a likely slip is reported.
                labels = {label: None for row in self.rows for label in row.node.get(key, ())}
                if meant := nearest(heading, [label for label in labels if label not in self.headings]):
                    cause = f"No row has {quoted(heading)} under {quoted(key)}, so this column is empty."
                    problems.warning(heading.place, f"{cause} Did you mean {quoted(meant[0])}?")
            elif key in ("name", "text") and key in used:
                cause = f"A row has only one {quoted(key)}, which has a heading already."
                problems.error(key.place, f'{cause} Write "facts" here, and give each row the fact {quoted(heading)}.')
            used.add(key)

    def _with_cells(self, row: Map, problems: Problems) -> Map:
        """Turn a row's list of cells into values named after the columns."""
        cells = row.get("cells")
        is_bare_text = row.get("name", Text()).role == "prose"
        if is_bare_text and self.columns and not self.roll:
            cells = [in_role(row["name"], "value")]
            row = without(row, ("name",))
        if cells is None:
            return row
        if len(cells) != len(self.columns):
            problems.error(
                row.place,
                f"This row has {counted(len(cells), 'cell')} for {counted(len(self.columns), 'column')}. Name each "
                'under the table\'s "columns", and put text with commas or brackets in quotes.',
            )
        names = [text_at(column, column.place) for column in self.columns]
        values = map_at(zip(names, cells, strict=False), row.place)
        values = SAYS["values"].merge(values, row.get("values", Map()), problems)
        return map_at([*row.items(), ("values", values)], row.place)

    def _follow_like(self, row: TableRow, problems: Problems, seen: tuple[TableRow, ...] = ()) -> None:
        """Give a row what the row that it is like says. If no row has that name, it names a rule."""
        like = row.node.get("like")
        if not like:
            return
        own = without(row.node, ("like",))
        name = like.strip("[]")
        model = self._row_called(name, besides=row)
        if model is None:
            row.node = own
            row.goes_to = in_role(text_at(name, like.place), "like")
        elif model in (*seen, row) or len(seen) > limits.CHAIN:
            problems.error(like.place, "These rows are like each other in a circle. Give one a text of its own.")
            row.node = own
        else:
            self._follow_like(model, problems, (*seen, row))
            if not own:
                row.repeats = model.repeats or model
            row.node = ROW.merge(model.node, own, problems)
            row.goes_to = model.goes_to
            row.says_to_roll = model.says_to_roll

    def _row_called(self, name: str, besides: TableRow) -> TableRow | None:
        wanted = fold(name)
        for row in self.rows:
            if row is not besides and wanted == fold(row.node.get("name", "")):
                return row
        return next((row for row in self.rows if wanted == fold(row.key)), None)

    @cached_property
    def _by_number(self) -> tuple[list[int], list[list[TableRow]]]:
        """The number line cut at every row's ends, and the rows over each piece."""
        spans = [(row, span) for row in self.rows if row.rolls for span in row.rolls.spans]
        cuts = sorted({cut for _, (low, high) in spans for cut in (low, high + 1)})
        pieces: list[list[TableRow]] = [[] for _ in range(len(cuts) + 1)]
        for row, (low, high) in spans:
            for piece in pieces[bisect_right(cuts, low) : bisect_right(cuts, high) + 1]:
                piece.append(row)
        return cuts, pieces

    @cached_property
    def _by_word(self) -> dict[str, list[TableRow]]:
        return {fold(row.key): [row] for row in self.rows}

    def answering(self, value: Value) -> list[TableRow]:
        """List every row that claims the value. A sound table has exactly one."""
        found = []
        if isinstance(value, bool):
            value = "yes" if value else "no"
        if isinstance(value, str):
            found = self._by_word.get(fold(value), [])
        elif value.denominator == 1:
            cuts, pieces = self._by_number
            candidates = pieces[bisect_right(cuts, value)]
            found = [row for row in candidates if row.rolls and row.rolls.parity in (None, value % 2)]
        return found or self._by_word.get(OTHERWISE, [])

    def grouped_rolls(self, roll: Expr) -> GroupedRolls | None:
        """Group the totals of its roll by their row, if it is plain dice that give whole numbers."""
        if self._grouped_rolls is None and is_plain_roll(roll):
            with suppress(Unresolved):  # that is reported, with its place, when the dice are rolled
                self._grouped_rolls = self._grouped(plain_odds(roll))
        return self._grouped_rolls

    def _grouped(self, odds: Distribution) -> GroupedRolls:
        totals: dict[tuple[TableRow, ...], list[tuple[int, int]]] = {}
        for outcome, weight in odds.weights:
            total = whole(outcome)
            totals.setdefault(tuple(self.answering(total)), []).append((total, weight))
        every, standing = [], []
        for rows, pairs in totals.items():
            group = weighted(pairs)
            every.append((group, group.total))
            if not any(row.node.get("reroll") for row in rows):
                standing.append((group, group.total))
        return GroupedRolls(weighted(every), weighted(standing))

    def trim_remainders(self, asked: Collection[Value]) -> None:
        """Drop what house rules have left of inherited rows where no value in `asked` can reach it.

        A house rule for 15-20 leaves "21+" of the row "15+", which a d20 never rolls.
        """
        reached: dict[TableRow, list[Value]] = {}
        for value in asked:
            for row in self.answering(value):
                reached.setdefault(row, []).append(value)
        kept = [row for row in self.rows if row in reached or not isinstance(row.key, Remainder)]
        for row in kept:
            if isinstance(row.key, Remainder) and row.rolls:
                numbers = [value for value in reached[row] if isinstance(value, int)]
                spans = [span for span in row.rolls.spans if any(map(Range((span,)).holds, numbers))]
                row.rolls = Range(tuple(spans), row.rolls.parity)
                row.key = remainder_key(row.key, row.rolls)
            if row.repeats and row.repeats not in kept:
                row.nested, row.repeats = row.repeats.nested, None
        self.rows = kept
        self._grouped_rolls = None
        self.__dict__.pop("_by_number", None)
        self.__dict__.pop("_by_word", None)

    def levels(self) -> Iterator["Level"]:
        """Yield this table and every table within it."""
        yield self
        for row in self.rows:
            if row.nested:
                yield from row.nested.levels()
