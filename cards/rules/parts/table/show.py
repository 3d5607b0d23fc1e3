"""Prints a table: each row with its exact odds, and a card for each row that has a text of its own."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cards.base.names import fold
from cards.base.nodes import Map, Text, map_at, without
from cards.dice.parser import names_in
from cards.dice.ranges import DASHES, joined
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.entry_builder import Cell, EntryBuilder, Line
from cards.rules.figures import figure_name
from cards.rules.how_to_roll import as_sentence, dice_in_words, fits_subtitle, label_in_words, note_inputs
from cards.rules.model import Given, Rule, value_in
from cards.rules.parts.table.check import row_odds
from cards.rules.parts.table.format import OTHERWISE
from cards.rules.parts.table.gm_values import gm_only_values
from cards.rules.parts.table.rows import Level, TableRow
from cards.rules.references import names_cited
from cards.rules.text_keys import has_words

Path = tuple[TableRow, ...]  # a row of the top table, then a row of the table within it, and so on
_Column = tuple[str, list[Line | Cell]]  # its heading, and a cell for each row
_Headings = Sequence[tuple[str, str]]  # each with the key of the rows that prints under it
_USUAL_HEADINGS = (("Result", "name"), ("Effect", "text"))  # which print in the pack's language
_WORDS_IN_A_PLAIN_HEADING = 2  # a longer one, such as "Effect (lasts an hour)", is part of the rule
_LONGEST_TITLE = 40  # a bare row with more characters makes no good title for a card
_LONGEST_HEADING = 8  # characters of dice above the column of rolls; more would only widen it
_PERCENTILE = ("d100", "1d100", "d%", "1d%", "w100")


class _Listed(NamedTuple):
    """A row as one line of a printed table, which may hold the rows of nested tables too."""

    level: Level
    path: Path

    @property
    def row(self) -> TableRow:
        return self.path[-1]


class TablePrinter:
    """Writes one rule's table to a builder."""

    def __init__(self, top: Level, rule: Rule, figures: Given) -> None:
        self.top = top
        self.rule = rule
        self.row_cards = True
        is_rolled = any(level.roll for level in top.levels())
        self.figures = figures
        self.inputs_read: set[str] = set()
        self.odds = row_odds(top, rule, figures, self.inputs_read) if is_rolled else {}
        self.repeats: dict[TableRow, list[TableRow]] = {}
        for level in top.levels():
            for row in level.rows:
                if row.repeats:
                    self.repeats.setdefault(row.repeats, []).append(row)

    def show(self, builder: EntryBuilder, level: Level, above: Path = ()) -> None:
        """Write a table, and the cards of its rows. `above` leads to the row that holds it."""
        listed = list(self._listed(builder, level, above))
        keys = [self._key_cell(builder, each) for each in listed]
        columns: list[_Column] = [(self._key_heading(builder, level, above), keys)]
        columns += self._result_columns(builder, level, listed)

        align = "l" * len(columns)
        odds = self._odds_cells(builder, listed, above) if level.roll and level.shows_odds else []
        if odds:
            columns.append((builder.say("Odds"), odds))
            align += "r"

        rows = []
        for index, each in enumerate(listed):
            depth = len(each.path) - len(above) - 1
            rows.append(builder.row([cells[index] for _, cells in columns], depth, self._is_marked(builder, each)))
        builder.table([heading for heading, _ in columns], rows, align)
        if odds:
            self._note_inputs(builder, level)
        for each in listed:
            if self._has_card(builder, each):
                self._card(builder, each)
            elif (nested := _printed_table(each.row)) and nested.roll:
                # It prints below, so that its rolls are not taken for the outer ones.
                name = builder.prose(each.row.node.get("name", ""))
                title = "".join(span.text for span in name) or self._key(builder, each.level, each.row)
                builder.heading(f"{title}: {self._how_to_roll(builder, nested, each.path)}")
                self.show(builder, nested, each.path)

    def drawn_card(self, builder: EntryBuilder, row: TableRow) -> None:
        """Write a top row as one card that holds all there is to it, for a deck to draw from."""
        self.row_cards = False
        here = self._at(builder, (row,))
        name = row.node.get("name", Text())
        said = here.prose(name) if name.role == "prose" else here.plain(name)
        words = "".join(span.text for span in said)
        is_title = 0 < len(words) <= _LONGEST_TITLE and not any(span.symbol for span in said)
        title = words if is_title else row.goes_to or self.rule.name
        key = self._key(builder, self.top, row)
        card = here.card(key, title, f"{self.rule.name} · {key}", row.node)
        for column in self.top.columns:
            if text := value_in(row.node, fold(column)):
                card.fact(column, card.figure(text))
        if row.goes_to:
            card.section(builder.say("Result"), card.link(row.goes_to))
        elif said and not is_title:
            card.section(builder.say("Result"), said)
        if further := _further_rolls(builder, row):
            card.section(builder.say("Result"), further)
        self._nested_table(card, (row,))

    def _at(self, builder: EntryBuilder, rows: Path) -> EntryBuilder:
        """Get a builder for which these rows have come up."""
        if self.figures:
            builder = builder.without([key for _, read in self._rows_of_others(rows) for key in read])
        return builder.at(known={(self.top, "path"): rows})

    def _own_rows(self, above: Path) -> tuple[list[TableRow], list[str]]:
        """Find the rows that a character's figures look up below the rows `above`, and the inputs that do so."""
        level = above[-1].nested if above else self.top
        if level is None or level.roll or level.asks is None:
            return [], []
        evaluation = CardEvaluation(self.rule, self.figures, come_up={(self.top, "path"): above}, at_start=True)
        value = evaluation.own_value(self.rule.meaning(level.asks).expr)
        rows = [] if value is None else level.answering(value)
        return [
            row.repeats if row.repeats and _prints_with_twin(row) else row for row in rows
        ], evaluation.inputs_read()

    def _rows_of_others(self, rows: Path) -> Iterator[tuple[TableRow, list[str]]]:
        """Yield each of these rows that a character's figures rule out, with the inputs that its words leave open."""
        for depth, row in enumerate(rows):
            own, read = self._own_rows(rows[:depth])
            if own and row not in own:
                yield row, read

    def _is_marked(self, builder: EntryBuilder, listed: _Listed) -> bool:
        if not self.figures or not listed.level.asks or listed.row not in self._own_rows(listed.path[:-1])[0]:
            return False
        asked = self.rule.meaning(listed.level.asks).expr
        return not any(self._rows_of_others(listed.path)) and not builder.keeps_back(asked)

    def _listed(self, builder: EntryBuilder, level: Level, above: Path) -> Iterator[_Listed]:
        for row in self._in_order(level):
            if _prints_with_twin(row):
                continue
            listed = _Listed(level, (*above, row))
            yield listed
            nested = _printed_table(row)
            if nested is None or self._has_card(builder, listed):
                continue
            if not _is_aside(level, nested) and not nested.roll:
                yield from self._listed(builder, nested, listed.path)

    def _in_order(self, level: Level) -> list[TableRow]:
        """A lookup's rows print in the order of its input's choices, wherever a house rule added them."""
        source = self.rule.inputs.get(fold(level.node.get("by", "")))
        if source is None or source.options is None:
            return level.rows
        chosen = [row for choice in source.options.outcomes for row in level.answering(choice)]
        rows = list(dict.fromkeys([*chosen, *level.rows]))
        return sorted(rows, key=lambda row: fold(row.key) == OTHERWISE)

    def _has_card(self, builder: EntryBuilder, listed: _Listed) -> bool:
        if not self.row_cards or builder.on_sheet or listed.level.cards == "one" or listed.row.node.get("reroll"):
            return False
        return bool(listed.level.roll and listed.row.node.get("name") and has_words(listed.row.node))

    def _card(self, builder: EntryBuilder, listed: _Listed) -> None:
        row = listed.row
        above = row.within.name if row.within else self.rule.name
        subtitle = f"{above} · {self._key(builder, listed.level, row)}"
        key = "/".join(fold(each.name) for each in listed.path)
        card = self._at(builder, listed.path).card(key, row.node["name"], subtitle, row.node)
        for heading, held in listed.level.headings.items():
            if held == "text" and _is_part_of_rule(heading):
                card.tag(heading)
        self._nested_table(card, listed.path)

    def _nested_table(self, card: EntryBuilder, rows: Path) -> None:
        """Write a row's own table on its card, under a heading, so that it is not read as part of a section."""
        nested = _printed_table(rows[-1])
        if nested is None:
            return
        if nested.roll:
            card.heading(self._how_to_roll(card, nested, rows))
        else:
            card.heading(card.say("By {input}", input=self._key_heading(card, nested, rows)))
        self.show(card, nested, rows)

    def name_dice(self, builder: EntryBuilder) -> None:
        """Say what to roll on the top table: in the subtitle if that is short, and else above the rows."""
        if not self.top.roll:
            return
        instruction = self._how_to_roll(builder, self.top, ())
        if fits_subtitle(self._dice(builder, self.top, ())):
            builder.tag(instruction)
        else:
            builder.note(builder.plain(as_sentence(instruction)))

    def _how_to_roll(self, builder: EntryBuilder, level: Level, above: Path) -> str:
        return builder.say("roll {dice}", dice=self._dice(builder, level, above))

    def _dice(self, builder: EntryBuilder, level: Level, above: Path) -> str:
        """Word a table's dice, or what it looks up, once the rows `above` have come up."""
        assert level.asks
        figures = self._at(builder, above).evaluation.figures if level.roll else {}
        evaluation = CardEvaluation(self.rule, figures, come_up={(self.top, "path"): above})
        if "label" in level.node:
            return label_in_words(level.node["label"], evaluation, figures, builder.say)
        return dice_in_words(level.asks, evaluation, builder.say)

    def _key_heading(self, builder: EntryBuilder, level: Level, above: Path) -> str:
        source = self.rule.sources.get(fold(level.asks or ""))
        if source and "label" not in level.node:
            return source.printed_name
        words = self._dice(builder, level, above)
        if level.roll and (above or len(words) > _LONGEST_HEADING):  # a nested table's heading has its dice
            return builder.say("Roll")
        return words

    def _key_cell(self, builder: EntryBuilder, listed: _Listed) -> Line:
        key = self._key(builder, listed.level, listed.row)
        return builder.plain(key, bold=bool(listed.level.roll or listed.row.nested))

    def _key(self, builder: EntryBuilder, level: Level, row: TableRow) -> str:
        if fold(row.key) in ("odd", "even", OTHERWISE):
            return builder.say(row.key)
        if row.rolls is None:
            return str(row.key)
        is_percentile = fold(level.roll or "") in _PERCENTILE
        if row.rolls.parity is not None:
            parity = builder.say("odd") if row.rolls.parity else builder.say("even")
            return f"{joined(row.rolls.spans).written('–', is_percentile)} {parity}"
        twins = [row, *self.repeats.get(row, ())]
        if len(twins) == 1 and row.key.translate(DASHES).endswith("-"):
            return str(row.key)  # "6-" is how some games write "6 or less"
        spans = [span for each in twins if each.rolls for span in each.rolls.spans]
        return joined(spans).written("–", is_percentile)

    def _result_columns(self, builder: EntryBuilder, level: Level, listed: list[_Listed]) -> list[_Column]:
        """Return the columns between the rolls and the odds. All that has no column of its own goes with the text."""
        headings = self._headings(builder, level, listed)
        values = list(self._value_columns(builder, level, listed))
        columns = []
        for heading, key in headings:
            cells: list[Line | Cell] = [self._cell(builder, each, heading, key, headings) for each in listed]
            if key == "text" and not level.roll:
                columns += values
            if any(cells):
                columns.append((heading, cells))
        return [*columns, *values] if level.roll else columns

    def _headings(self, builder: EntryBuilder, level: Level, listed: list[_Listed]) -> _Headings:
        result, effect = builder.say("Result"), builder.say("Effect")
        headings = []
        for written, held in level.headings.items():
            is_ours = (written, held) in _USUAL_HEADINGS
            headings.append((builder.say(written) if is_ours else written, str(held)))
        if "text" not in level.headings.values():
            keys = [key for _, key in headings]
            position = keys.index("name") + 1 if "name" in keys else 0
            headings.insert(position, (effect if position or not level.roll else result, "text"))
        if any(self._has_card(builder, each) for each in listed):
            return _without_prose(headings, result, effect)
        # Effects take a line each, and names between them would be hard to find.
        has_effects = builder.on_sheet and any(each.row.node.keys() >= {"name", "effects"} for each in listed)
        if has_effects and headings in ([(result, "text")], [(effect, "text")]):
            return [(result, "name"), (effect, "text")]
        return headings

    def _cell(self, builder: EntryBuilder, listed: _Listed, heading: str, key: str, headings: _Headings) -> Line:
        row, here = listed.row, self._at(builder, listed.path)
        name = row.node.get("name")
        is_bare_text = not name or name.role == "prose"
        is_name_apart = any(own == "name" for _, own in headings) and not (listed.level.headings and is_bare_text)
        if key == "name":
            return _row_name(here, row, bold=True) if is_name_apart else ()
        if key == "text":
            return self._account(builder, listed, not is_name_apart, headings)
        text = row.labelled(key, heading)
        return here.sentence(text) if text else ()

    def _value_columns(self, builder: EntryBuilder, level: Level, listed: list[_Listed]) -> Iterator[_Column]:
        """Yield a column for each printed value, and one for the range of their dice."""
        names = self._column_names(builder, level, listed)
        for key, name in names.items():
            figures = []
            for each in listed:
                text = value_in(each.row.node, key)
                figures.append(self._at(builder, each.path).figure(text) if text else ())
            yield name, figures
        has_room = builder.on_sheet or len(names) == 1
        if has_room and level.shows_odds:
            spreads = [self._spread(builder, each.row, names) for each in listed]
            if any(spreads):
                yield builder.say("Range"), spreads

    def _column_names(self, builder: EntryBuilder, level: Level, listed: list[_Listed]) -> dict[str, str]:
        """Find the values that print, by folded name. A lookup with no `columns` prints them all."""
        given = [name for each in listed for name in each.row.node.get("values", ())]
        names = [name for each in listed for name in each.level.columns]
        if not names and not level.roll:
            names = self._visible(builder, given)
        filled = set(map(fold, given))
        return {fold(name): name for name in names if fold(name) in filled}

    def _visible(self, builder: EntryBuilder, names: list[Text]) -> list[Text]:
        """Return those of the values that this edition may print without being asked to."""
        hidden = gm_only_values(self.rule) if names and not builder.for_gm else set()
        return [name for name in names if fold(name) not in hidden]

    def _spread(self, builder: EntryBuilder, row: TableRow, columns: dict[str, str]) -> Line | Cell:
        for key in columns:
            text = value_in(row.node, key)
            if text and (cell := builder.spread(text)):
                return cell
        return ()

    def _odds_cells(self, builder: EntryBuilder, listed: list[_Listed], above: Path) -> list[Line | Cell]:
        """Give each row's chance once the rows `above` have come up. Give nothing if they never do."""
        whole = self.odds.get(above[-1]) if above else Fraction(1)
        if not whole:
            return []
        odds = [self.odds.get(each.row, 0) / whole for each in listed]
        longest = max(odds)
        if not longest:
            return []
        return [builder.odds(chance, longest) if chance else () for chance in odds]

    def _account(self, builder: EntryBuilder, listed: _Listed, with_name: bool = True, apart: _Headings = ()) -> Line:
        """Put all that a row says in one line, but for what is on a card of its own or in the columns `apart`."""
        row = listed.row
        here = self._at(builder, listed.path)
        has_card = self._has_card(builder, listed)
        words = () if has_card else here.account(_without_columns(row.node, apart))
        line = _row_name(here, row, bold=bool(words)) if with_name else ()
        if line and words:
            line += builder.plain(" " if row.name[-1] in ".!?:" else ". ", bold=True)
        line += words

        after: Line = ()
        if row.more_rolls or row.node.get("reroll"):
            after = _further_rolls(builder, row)
            if line and after:
                after = builder.plain("(") + after + builder.plain(")")
        elif (nested := _printed_table(row)) and not has_card:
            if nested.roll:
                after = builder.plain(f"({self._how_to_roll(here, nested, listed.path)})")
            elif _is_aside(listed.level, nested):
                after = self._aside(builder, nested, listed.path)
        if line and after:
            line += builder.plain(" ")
        return line + after

    def _aside(self, builder: EntryBuilder, level: Level, above: Path) -> Line:
        """Put a small lookup in a few words: "(odd: left; even: right)"."""
        line: Line = ()
        for row in level.rows:
            listed = _Listed(level, (*above, row))
            here = self._at(builder, listed.path)
            opening = "; " if line else "("
            line += builder.plain(f"{opening}{self._key(builder, level, row)}:")
            values = row.node.get("values", {})
            figures = [here.figure(values[name]) for name in self._visible(builder, list(values))]
            for said in filter(None, [*figures, self._account(builder, listed)]):
                line += builder.plain(" ") + said
        return line + builder.plain(")")

    def _note_inputs(self, builder: EntryBuilder, level: Level) -> None:
        """Say for which inputs the odds hold."""
        assert level.roll
        named = [fold(name.name) for name in names_in(self.rule.meaning(level.roll).expr)]
        if not self.inputs_read.isdisjoint(self.figures):  # beside her own, no default may go unsaid
            named += sorted(self.inputs_read)
        note_inputs(builder, self.rule, [key for key in named if key in self.rule.inputs], self.figures)


def _prints_with_twin(row: TableRow) -> bool:
    """Tell whether a row's rolls print with the row that it repeats."""
    return bool(row.repeats and row.rolls and row.repeats.rolls)


def _without_prose(headings: _Headings, result: str, effect: str) -> _Headings:
    """Return the headings of a table whose prose is on its rows' own cards. Their names stand in for it."""
    has_names = any(key == "name" for _, key in headings)
    kept = []
    for heading, key in headings:
        if key == "facts":
            kept.append((heading, key))
        elif key == "name":
            kept.append((heading, "text"))
        elif key == "text" and not has_names:
            kept.append((result if heading == effect or _is_part_of_rule(heading) else heading, key))
    return kept


def _is_part_of_rule(heading: str) -> bool:
    return len(heading.split()) > _WORDS_IN_A_PLAIN_HEADING


def _without_columns(node: Map, headings: _Headings) -> Map:
    """Return a row without the facts and sections that print under headings."""
    apart = {(key, fold(heading)) for heading, key in headings if key in ("facts", "sections")}
    if not apart:
        return node
    pairs = []
    for key, item in node.items():
        if key in ("facts", "sections"):
            item = without(item, [label for label in item if (key, fold(label)) in apart])
        if key != "ends" or ("sections", fold(item.get("heading", ""))) not in apart:
            pairs.append((key, item))
    return map_at(pairs, node.place)


def _row_name(builder: EntryBuilder, row: TableRow, bold: bool) -> Line:
    name = row.node.get("name")
    if name and name.role == "prose":
        return builder.prose(name)
    line = builder.plain(name, bold) if name else ()
    if name and row.goes_to:
        line += builder.plain(": ")
    if row.goes_to:
        line += builder.link(row.goes_to)
    return line


def _further_rolls(builder: EntryBuilder, row: TableRow) -> Line:
    """Tell the reader to roll again or to roll more, if the row does not say so itself."""
    if row.says_to_roll or not (row.more_rolls or row.node.get("reroll")):
        return ()
    if row.node.get("reroll"):
        return builder.plain(builder.say("Roll again"))
    if row.more_rolls == 1:
        return builder.plain(builder.say("Roll once more"))
    if row.more_rolls == 2:
        return builder.plain(builder.say("Roll twice more"))
    return builder.plain(builder.say("Roll {count} more times", count=row.more_rolls))


def is_cited(level: Level, cites: Callable[[str], bool]) -> bool:
    """Tell whether a table is a lookup with no words, all of whose figures texts cite."""
    for row in level.rows:
        values = row.node.get("values", ())
        if level.roll or not values or row.node.keys() - {"values", "cells"} or row.goes_to:
            return False
        if not all(cites(figure_name(name, row.key)) for name in values):
            return False
    return True


def _printed_table(row: TableRow) -> Level | None:
    """Return a row's own table, unless the row's words say all that is in it."""
    if row.nested is None or "table" in row.node.get("omit", ()):
        return None
    cited = names_cited(without(row.node, ("table",)))
    return None if is_cited(row.nested, lambda name: fold(name) in cited) else row.nested


def _is_aside(level: Level, nested: Level) -> bool:
    """Tell whether a rolled row's table only asks odd or even, which is no reason for two more rows."""
    if not level.roll or nested.roll:
        return False
    return all(row.rolls and row.rolls.parity is not None and not row.nested for row in nested.rows)
