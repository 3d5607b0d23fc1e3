"""`charts`: figures worked out over one or two inputs, such as a chance by height and threshold; and plots."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from cards.base import limits
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, text_at, texts_in
from cards.base.schema import NO, YES, Count, Flag, ListOf, MapOf, Record, Words
from cards.dice.odds import Unresolved, Value
from cards.dice.ranges import parse_range
from cards.rules.engine.evaluation import chances
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.entry_builder import Cell, EntryBuilder
from cards.rules.formatting import Style, format_plain, percent, style_of, with_one_decimal
from cards.rules.given_inputs import read_given
from cards.rules.how_to_roll import note_inputs
from cards.rules.model import Given
from cards.rules.part import Part
from cards.rules.parts.charts.series import Case, Series, endings_of, series_of
from cards.rules.parts.charts.summary import summary_of
from cards.rules.parts.test import tests_in
from cards.rules.references import names_cited

_AXIS = ListOf("", Words())
_LONGEST_AXIS = isqrt(limits.CHART_CELLS)  # that takes a character's own value too; two such are within the limit


class _Heading(NamedTuple):
    """The heading of a row or a column, and the inputs that it sets."""

    label: str
    given: Given


class _Grid(NamedTuple):
    """A chart with its axes written out."""

    corner: str
    rows: list[_Heading]
    columns: list[tuple[_Heading, Text]]  # each with its formula
    given: Given  # the inputs that neither axis sets
    varied: set[str]  # those that an axis sets
    own: Given  # a character's figures

    def is_own(self, heading: _Heading, axis: Sequence[_Heading]) -> bool:
        """Tell whether a row or a column is the character's: she has every input of its axis, as it has them."""
        keys = {key for each in axis for key in each.given}
        setting = {**self.given, **heading.given}
        return bool(keys) and all(key in self.own and setting.get(key) == self.own[key] for key in keys)

    def inputs_down(self, column: _Heading) -> list[Given]:
        """List the inputs of each cell in a column."""
        return [{**self.given, **row.given, **column.given} for row in self.rows]


class _Plotted(NamedTuple):
    """A plot's lines, worked out."""

    drawn: list[Series]
    in_full: list[list[Series]]  # for its summary, whose figures may lie beyond the last round that is drawn


class Charts(Part):
    """A rule's charts."""

    key = "charts"
    schema = MapOf(
        "Computed tables and plots, by their headings.",
        Record(
            "",
            "chart",
            {
                "down": MapOf(
                    "The input that runs down the side, with its values: all of them if none are given.", _AXIS
                ),
                "rows": MapOf('In place of "down": named rows, each with its inputs.', MapOf("", Words())),
                "across": MapOf("The input that runs across the top, with its values.", _AXIS),
                "show": Words("The formula in each cell.", "formula"),
                "columns": MapOf(
                    'In place of "across" and "show": a formula under each heading.', Words("", "formula")
                ),
                "plot": ListOf("Endings of the course: draws the chance that they have come by each round.", Words()),
                "rounds": Count("How many rounds a plot shows. Unsaid, until its lines level out.", 1, limits.ROUNDS),
                "summary": Flag("False leaves a plot's own columns, such as the average, out of the table under it."),
                "given": MapOf("Other inputs, where not their defaults.", Words()),
                "note": Words("Small print below it.", "prose"),
                "card": Flag("Print it on the card too, not only on sheets."),
            },
        ),
    )

    def _grid(self, chart: Map, figures: Given) -> _Grid:
        _refuse_keys_of_the_other_form(chart)
        own = {**self._skills_charted(chart, figures), **figures}
        setting = self._setting(chart, own) if own else {}
        own = {key: value for key, value in own.items() if setting.get(key, value) == value}
        corner, rows = self._rows(chart, own)
        columns = self._columns(chart, own)
        if len(rows) * len(columns) > limits.CHART_CELLS or not (rows and (columns or "plot" in chart)):
            raise Unresolved(f"A chart has from one cell to the limit of {limits.CHART_CELLS:,}. List fewer values.")
        varied = {key for heading in (*rows, *(column for column, _ in columns)) for key in heading.given}
        varied |= {test.skill_key for test in tests_in(self.rule) if test.way.skill_input in varied}
        stated = self._stated(chart) if figures else set()
        fixed = {key: value for key, value in figures.items() if key not in varied | stated}
        given = self.rule.defaults | fixed | self._setting(chart, fixed)
        return _Grid(corner, rows, columns, given, varied, own)

    def _stated(self, chart: Map) -> set[str]:
        """Find the inputs that its title or note speaks of and does not cite, as "with no armour" does."""
        title = next(title for title, each in self.node.items() if each is chart)
        words = f"{title} {chart.get('note', '')}"
        patterns = {key: rf"(?i)(?<!your )\b{re.escape(each.name)}\b" for key, each in self.rule.inputs.items()}
        named = {key for key, pattern in patterns.items() if re.search(pattern, words)}
        return named - names_cited(chart.get("note"))

    def _setting(self, chart: Map, figures: Given) -> dict[str, Value]:
        """Read `given`. Its title may rest on that, so a character's figure wins only where its note cites it."""
        cited = names_cited(chart.get("note"))
        return read_given(self.rule, chart.get("given", {})) | {key: figures[key] for key in figures if key in cited}

    def _skills_charted(self, chart: Map, figures: Given) -> Given:
        """Where tests of several skills share an input, find her figure for the one that the chart is about."""
        formulas = [fold(text) for text in texts_in(chart) if text.role == "formula"]
        tests = tests_in(self.rule)
        named = [test for test in tests if test.label and any(fold(test.label) in text for text in formulas)]
        charted = named or tests[:1]
        if len(charted) != 1 or charted[0].skill_key not in figures:
            return {}
        return {charted[0].way.skill_input: figures[charted[0].skill_key]}

    def _rows(self, chart: Map, own: Given) -> tuple[str, list[_Heading]]:
        """Read the rows, and the title over their headings. A plot may do without, and then has one with no heading."""
        keys = chart.keys() & {"down", "rows"}
        if keys == {"down"}:
            return self._axis(chart["down"], own, limits.PLOT_LINES if "plot" in chart else _LONGEST_AXIS)
        if keys == {"rows"}:
            return "", [_Heading(label, read_given(self.rule, given)) for label, given in chart["rows"].items()]
        if keys or "plot" not in chart:
            raise Unresolved('A chart needs either "down" or "rows".', chart.place)
        return "", [_Heading("", {})]

    def _columns(self, chart: Map, own: Given) -> list[tuple[_Heading, Text]]:
        keys = chart.keys() & {"columns", "across", "show"}
        if "plot" in chart and not keys:
            return []
        if keys == {"columns"}:
            return [(_Heading(label, {}), text) for label, text in chart["columns"].items()]
        if keys != {"across", "show"}:
            raise Unresolved('A chart needs either "columns", or "across" with "show".', chart.place)
        name, headings = self._axis(chart["across"], own, _LONGEST_AXIS)
        return [(_with_input_name(name, heading), chart["show"]) for heading in headings]

    def _axis(self, axis: Map, own: Given, most: int) -> tuple[str, list[_Heading]]:
        """Read an axis: its input's printed name, and a heading for each value, with a character's if there is room."""
        if len(axis) != 1:
            raise Unresolved('An axis takes one input, such as "yards: [2, 4, 6]".', axis.place)
        ((name, texts),) = axis.items()
        source = self.rule.sources.get(fold(name))
        span = parse_range(texts[0]) if len(texts) == 1 else None
        if span and span.spans[-1][1] - span.spans[0][0] < limits.CHART_CELLS:
            numbers = [number for low, high in span.spans for number in range(low, high + 1)]
            texts = [text_at(str(number), texts[0].place) for number in numbers]
        elif not texts:
            options = source.options.outcomes if source and source.options else ["?"]
            texts = [text_at(str(option), name.place) for option in options]
        headings = []
        for text in texts:
            label = text.replace("-", "−") if text.startswith("-") else text
            headings.append(_Heading(label, read_given(self.rule, {name: text})))
        assert source  # else read_given has refused the name
        key = self.rule.input_called(name)
        if key in own and len(headings) < most:
            headings = _with_value(headings, key, own[key])
        return source.printed_name, headings

    def _plotted(self, chart: Map, grid: _Grid) -> _Plotted:
        known = self.rule.chart_figures
        key = (repr(chart), *grid.given.items(), *(row.label for row in grid.rows))
        if key not in known:
            lines = self._cases(chart, grid)
            drawn = series_of([case for cases in lines for case in cases], chart.get("rounds", 0))
            in_full = [[case.series() for case in cases] for cases in lines if chart.get("summary", True)]
            known[key] = _Plotted(drawn, in_full)
        plotted: _Plotted = known[key]
        return plotted

    def _cases(self, chart: Map, grid: _Grid) -> list[list[Case]]:
        """List a plot's lines: for each ending that is plotted apart, one in each row."""
        endings = self._endings(chart)
        if _has_rows(chart):
            named = [_with_input_name(grid.corner, row) if grid.corner else row for row in grid.rows]
            lines = [[Case(row.label, self.rule, {**grid.given, **row.given}, endings) for row in named]]
        else:
            lines = [[Case(ending, self.rule, grid.given, [ending])] for ending in endings]
        _refuse_a_crowded_legend(chart, [case.label for cases in lines for case in cases])
        return lines

    def _endings(self, chart: Map) -> list[str]:
        """Read the endings under `plot`, as the course spells them."""
        known = {fold(name): name for name in endings_of(self.rule)}
        place = chart.key("plot").place
        if not known:
            raise Unresolved(
                f'A plot shows how a course ends, and {quoted(self.rule.name)} has no "course" with "ends". '
                'Give it one, or take out "plot".',
                place,
            )
        if not chart["plot"]:
            raise Unresolved(f"Name the ending to plot. {suggest('', known.values())}", place)
        for name in chart["plot"]:
            if fold(name) not in known:
                message = f"The course of {quoted(self.rule.name)} has no ending {quoted(name)}."
                raise Unresolved(f"{message} {suggest(name, known.values())}", name.place)
        return list(dict.fromkeys(known[fold(name)] for name in chart["plot"]))

    def _results(self, text: Text, given: Given, read: set[str] | None = None) -> list[Value]:
        """List what a cell can be, and add the inputs that matter to `read`."""
        known, cell = self.rule.chart_figures, (text, tuple(given.items()))
        if cell not in known:
            inputs: set[str] = set()
            known[cell] = list(chances(self.rule, given, lambda scope: scope.value_of(text), inputs=inputs)), inputs
        results: list[Value] = known[cell][0]
        if read is not None:
            read.update(known[cell][1])
        return results

    def exercise(self, checker: ExhaustiveCheck) -> None:
        """Work out every cell."""
        for chart in self.node.values():
            try:
                grid = self._grid(chart, {})
                for column, text in grid.columns:
                    checker.cases += sum(len(self._results(text, given)) for given in grid.inputs_down(column))
                if "plot" in chart:
                    checker.cases += sum(series.rounds for series in self._plotted(chart, grid).drawn)
            except Unresolved as error:
                checker.report(error, chart.place)

    def show(self, builder: EntryBuilder) -> None:
        """Write each chart on a sheet, and on a card those that ask for it."""
        for title, chart in self.node.items():
            if builder.on_sheet or chart.get("card"):
                self._show_chart(builder, title, chart)

    def _show_chart(self, builder: EntryBuilder, title: str, chart: Map) -> None:
        figures = builder.evaluation.figures
        grid = self._grid(chart, figures)
        columns = [
            (column.label, self._cells(builder, text, grid.inputs_down(column))) for column, text in grid.columns
        ]
        builder.heading(title)
        if "plot" in chart:
            columns += self._show_plot(builder, self._plotted(chart, grid))
        if columns:
            align = "c" * len(columns)
            if _has_rows(chart):
                align = "l" + "r" * len(columns)
                columns.insert(0, (grid.corner, [builder.plain(row.label, bold=True) for row in grid.rows]))
            header, cells = zip(*columns, strict=True)
            marks = [grid.is_own(row, grid.rows) for row in grid.rows]
            rows = [builder.row(row, is_marked=mark) for mark, row in zip(marks, zip(*cells, strict=True), strict=True)]
            across = [column for column, _ in grid.columns]
            own = [index for index, column in enumerate(across, _has_rows(chart)) if grid.is_own(column, across)]
            builder.table(header, rows, align, next(iter(own), None))
        if "note" in chart:
            builder.note(builder.at(self._setting(chart, figures)).prose(chart["note"]))
        if figures:
            note_inputs(builder, self.rule, self._unsaid_inputs(chart, grid, figures), grid.given)

    def _unsaid_inputs(self, chart: Map, grid: _Grid, figures: Given) -> list[str]:
        """Where a character's figures bear on a chart, list the inputs that it rests on and does not name."""
        read: set[str] = set()
        for column, text in grid.columns:
            for given in grid.inputs_down(column):
                self._results(text, given, read)
        for row in grid.rows if "plot" in chart else ():
            chances(self.rule, {**grid.given, **row.given}, lambda scope: scope.get("ending"), inputs=read)
        read -= grid.varied | names_cited(chart.get("note"))
        if read.isdisjoint(figures):
            return []
        # A number that is only a default could be taken for hers. What `given` sets is for the chart's words to say.
        is_default = self.rule.inputs.keys() - self._setting(chart, {}).keys()
        numbers = {key for key in is_default if isinstance(grid.given[key], int) and grid.given[key]}
        return [key for key in self.rule.inputs if key in read and (key in figures or key in numbers)]

    def _show_plot(self, builder: EntryBuilder, plotted: _Plotted) -> list[tuple[str, list[Cell]]]:
        """Write a plot, and return its own columns for the table under it."""
        drawn, in_full = plotted
        builder.plot(drawn)
        if not in_full:
            return []
        summary = summary_of(in_full, builder.time_unit(drawn[0].timeline.period), builder.say)
        return [(column.title, [builder.plain(text) for text in column.cells]) for column in summary]

    def _cells(self, builder: EntryBuilder, text: Text, inputs: Sequence[Given]) -> list[Cell]:
        """Make one column. Its figures have the same number of decimals, and chances are shaded."""
        style = style_of(self.rule.meaning(text).expr, self.rule)
        results = [self._results(text, given) for given in inputs]
        figures = [_only_number(each) for each in results]
        known = [figure for figure in figures if figure is not None]
        are_chances = style.percent and all(0 <= figure <= 100 for figure in known)
        has_decimals = not style.percent and any(figure.denominator > 1 for figure in known)
        cells = []
        for given, figure in zip(inputs, figures, strict=True):
            if figure is None or style.signed or not (are_chances or has_decimals):
                cells.append(builder.cell(builder.at(given).figure(text)))
            elif are_chances:
                cells.append(builder.cell(builder.plain(percent(figure / 100, 0)), heat=float(figure / 100)))
            else:
                cells.append(builder.cell(builder.plain(with_one_decimal(figure))))
        return cells


def _only_number(results: Sequence[Value]) -> Fraction | None:
    """Give a cell's figure. One that holds dice, or a word such as "never", has none."""
    first, *others = results
    return None if others or isinstance(first, str | bool) else Fraction(first)


def _with_value(headings: list[_Heading], key: str, value: Value) -> list[_Heading]:
    """Give an axis a character's own value, in its place and written as the others are."""
    values = [heading.given[key] for heading in headings]
    if value in values:
        return headings
    typed = "".join(heading.label for heading in headings)
    own = _Heading(format_plain(value, Style(signed="+" in typed, percent="%" in typed)), {key: value})
    numbers = [each for each in values if isinstance(each, int)]
    position = len(values)
    if isinstance(value, int) and len(numbers) == len(values):
        is_rising = numbers[0] <= numbers[-1]
        position = sum((each < value) == is_rising for each in numbers)
    return [*headings[:position], own, *headings[position:]]


def _has_rows(chart: Map) -> bool:
    return "down" in chart or "rows" in chart


def _refuse_keys_of_the_other_form(chart: Map) -> None:
    """A table has no use for the keys of a plot, nor a plot for those of a table with two inputs."""
    for key in chart:
        if "plot" in chart and key in ("across", "show"):
            remedy = 'Give it a line for each case with "down" or "rows", and put formulas under "columns".'
            raise Unresolved(f"A plot has the rounds across it, so it takes no {quoted(key)}. {remedy}", key.place)
        if "plot" not in chart and key in ("rounds", "summary"):
            remedy = 'Name an ending under "plot", or take this line out.'
            raise Unresolved(f"Only a plot has {quoted(key)}. {remedy}", key.place)


def _refuse_a_crowded_legend(chart: Map, labels: Sequence[str]) -> None:
    key = next(chart.key(key) for key in ("down", "rows", "plot") if key in chart)
    if len(labels) > limits.PLOT_LINES:
        message = f"This plot would have {len(labels):,} lines, and the limit is {limits.PLOT_LINES}."
        raise Unresolved(f"{message} List fewer under {quoted(key)}, or make two plots.", key.place)
    for label in labels:
        if len(label) > limits.PLOT_LABEL:
            message = f"The name of a plot's line has a limit of {limits.PLOT_LABEL} letters."
            remedy = f'Shorten {quoted(label)}, and say the rest under "note".'
            raise Unresolved(f"{message} {remedy}", getattr(label, "place", key.place))


def _with_input_name(name: str, heading: _Heading) -> _Heading:
    """A bare "4" or "yes" above a column says nothing without its input's name."""
    (value,) = heading.given.values()
    if isinstance(value, int):
        return heading._replace(label=f"{name} {heading.label}")
    if str(value).lower() in YES | NO:
        return heading._replace(label=f"{name}: {heading.label}")
    return heading
