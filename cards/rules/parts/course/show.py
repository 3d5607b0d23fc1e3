"""Prints a course: its endings' own sentences, and stock ones such as "**Recovered** after 2 passes in a row."."""

from collections.abc import Callable, Iterator
from functools import cached_property

from cards.base.names import fold
from cards.base.nodes import Map, Text, without
from cards.base.patterns import lazy_pattern
from cards.dice.parser import Call, names_in
from cards.rules.entry_builder import EffectRow, EntryBuilder, Line, join_lines
from cards.rules.figures import figure_name
from cards.rules.formatting import format_plain
from cards.rules.how_to_roll import as_sentence
from cards.rules.model import Rule
from cards.rules.parts.course.format import COUNTERS
from cards.rules.parts.course.plan import Planner
from cards.rules.parts.course.state_words import StateWords, figures_are_cited, only_applies_cited_roll
from cards.rules.references import names_cited
from cards.rules.text_keys import SENTENCE

_ZERO = lazy_pattern(r"\b0\b")  # as in "At 0 wounds you are well."


def unit_for(time: Text, rule: Rule, course: Map) -> str:
    """Find what a time counts if it names no unit: the course's periods."""
    named = rule.sources.get(fold(time))
    has_unit = named and named.define and any(rule.meaning(each).unit for each in named.texts)
    return "" if has_unit else str(course.get("each", ""))


class CoursePrinter:
    """Writes one course to a builder."""

    def __init__(self, builder: EntryBuilder, planner: Planner) -> None:
        self.builder = builder
        self.planner = planner
        self.rule = planner.rule
        self.course = planner.node
        self.changes = {name: node for name, node in self.course.get("next", {}).items() if "to" in node}

    def show(self) -> None:
        """Write it."""
        builder, say, period = self.builder, self.builder.say, self.course.get("each")
        rolls = self.planner.counts_rolls or self.planner.has_state
        endings = list(self._own_sentences())
        builder.effects([*self._own_changes(), *self._own_chance(), *endings])
        line = self._paragraph(builder.cites)
        roll_each = say("Roll each {period}", period=period)
        is_tested = self.planner.counts_rolls or self.planner.test
        if period and line and not all(self._is_change_said(*change) for change in self.changes.items()):
            builder.section(roll_each if is_tested else say("Each {period}", period=period), line)
        elif rolls and period and not self._is_period_said(period):
            if line and is_tested:
                builder.section(roll_each, line)
            elif line:
                builder.section(say("How it ends"), builder.plain(f"{roll_each}. ") + line)
            elif "text" not in self.course:
                builder.effects([EffectRow("course each", builder.plain(f"{roll_each}."))])
        elif line:
            builder.section(say("How it ends"), line)
        if in_full := self._in_full(endings):
            builder.field(say("How it ends"), in_full)
            if rolls and period:
                builder.field(roll_each, in_full)

    def _is_period_said(self, period: str) -> bool:
        """A text may cite the period. Where inputs move, one that spells out "each night" will do as well."""
        if self.builder.cites("course each"):
            return True
        phrase = self.builder.say("Each {period}", period=period).casefold()
        text = self.rule.tree.get("text", "") if self.builder.prints("text") else ""
        return self.planner.has_state and phrase in text.casefold()

    def _own_changes(self) -> Iterator[EffectRow]:
        """Yield each next value that has words."""
        builder = self.builder
        for name, node in self.changes.items():
            if node.get("text"):
                yield EffectRow(f"next {name}", builder.sentence(node["text"]), builder.icon(node.get("icon")))

    def _own_chance(self) -> Iterator[EffectRow]:
        """Yield the chance to pass, if a character's figures settle it."""
        builder, text = self.builder, self.course.get("chance")
        expr = self.rule.meaning(text).expr if text and not builder.cites("course chance") else None
        if expr and (own := builder.evaluation.own_value(expr)) is not None and not builder.keeps_back(expr):
            chance = f"{format_plain(own)}%"
            words = as_sentence(builder.say("you pass {chance} of the time", chance=chance))
            source = self.rule.inputs.get(fold(str(text)))
            lead = builder.plain(f"{source.stat}: ", bold=True) if source and source.stat else ()
            yield EffectRow("course chance", lead + builder.plain(words), builder.plain(chance))

    def _is_change_said(self, name: Text, node: Map) -> bool:
        """A next value needs no stock words if it has its own, even none, or if it only applies what texts cite."""
        cites = self.builder.cites
        if cites(figure_name("next", name)):
            return True
        if self._outdates_words(("next", name), "to"):
            return False
        if "text" in node:
            return figures_are_cited(node["to"], self.rule, cites)
        return only_applies_cited_roll(name, node["to"], self.rule, cites)

    def _outdates_words(self, path: tuple[str, Text], key: str) -> bool:
        """Tell whether a house rule has changed a formula, and left the words that told of the inherited one."""
        group, name = path
        node = self.course[group][name]
        for rule in self.rule.forebears[1:]:
            before = rule.tree.get("course", {}).get(group, {}).get(name, {})
            has_same_words = before.get("text") is node.get("text")
            if key in before and has_same_words and rule.meaning(before[key]) != self.rule.meaning(node[key]):
                return True
        return False

    @cached_property
    def _words(self) -> StateWords:
        """What words the formulas that no text has said."""
        formulas = [node["to"] for name, node in self.changes.items() if not self._is_change_said(name, node)]
        for name, ending in self.course.get("ends", {}).items():
            if "when" in ending and not self._is_condition_said(name, ending, self.builder.cites):
                formulas.append(ending["when"])
        return StateWords(self.builder.evaluation, self.builder.say, formulas)

    def _in_full(self, own: list[EffectRow]) -> Line:
        """Give every ending and then `ends`, for a column of a gathered table, which stands without the effects."""
        builder = self.builder
        ends = self.rule.tree.get("ends", {}).get("text", "") if builder.prints("ends") else ""
        cited = names_cited(ends)
        left_to_effects = [
            self._ending(name, ending) + builder.plain(".")
            for name, ending in self.course.get("ends", {}).items()
            if ending.get("text") == "" and self._is_said(name, ending, lambda _: False)
        ]
        paragraph = self._paragraph(lambda name: fold(name) in cited)
        sentences = [*left_to_effects, *(ending.sentence for ending in own), paragraph, builder.sentence(ends)]
        return join_lines(builder, sentences, " ")

    def _own_sentences(self) -> Iterator[EffectRow]:
        """Yield each ending that has words. Its conditions lead them, unless texts cite those."""
        builder = self.builder
        for name, ending in self.course.get("ends", {}).items():
            if not ending.get("text"):
                continue
            sentence = builder.sentence(ending["text"])
            if not self._is_said(name, ending, builder.cites):
                sentence = self._ending(name, ending) + builder.plain(": ") + sentence
            counts = [ending[key] for key in COUNTERS if ending.get(key, "1") != "1"]
            sign = builder.icon(ending.get("icon")) or (builder.figure(counts[0]) if counts else ())
            yield EffectRow(f"ending {name}", sentence, sign)

    def _is_said(self, name: Text, ending: Map, cites: Callable[[str], bool]) -> bool:
        """Beside words of its own, even none, an outcome, a count of 1 or a formula of cited values needs no more."""
        for key, condition in without(ending, SENTENCE).items():
            if key == "when":
                if not self._is_condition_said(name, ending, cites):
                    return False
                continue
            is_obvious = "text" in ending and key != "after" and (key == "outcome" or condition == "1")
            names = [figure_name(key, name)]
            if "text" in ending and key != "outcome" and isinstance(expr := self.rule.meaning(condition).expr, Call):
                names += [each.name for each in names_in(expr)]
            if not is_obvious and not any(map(cites, names)):
                return False
        return True

    def _is_condition_said(self, name: Text, ending: Map, cites: Callable[[str], bool]) -> bool:
        """An ending's own sentence stands alone only if texts give the figures of its `when`."""
        if cites(figure_name("when", name)):
            return True
        if "text" not in ending or self._outdates_words(("ends", name), "when"):
            return False
        if not figures_are_cited(ending["when"], self.rule, cites):
            return False
        expr = self.rule.meaning(ending["when"]).expr
        values = [key for _, key in self.rule.formulas_behind(expr)]
        return not ending["text"] or any(map(cites, values)) or _ZERO.search(ending["text"]) is not None

    def _paragraph(self, cites: Callable[[str], bool]) -> Line:
        """Give its `text` or else the stock sentences, and then what ends it from outside."""
        builder = self.builder
        if "text" in self.course:
            lines = [builder.prose(self.course["text"])]
        else:
            lines = [sentence + builder.plain(".") for sentence in self._stock_sentences(cites)]
        return join_lines(builder, [*lines, builder.prose(self.course.get("until", ""))], " ")

    def _stock_sentences(self, cites: Callable[[str], bool]) -> Iterator[Line]:
        builder, course = self.builder, self.course
        if course.get("grace") and not cites("course grace"):
            yield builder.plain(f"{builder.say('Starts after')} ") + self._time(course["grace"])
        chance = course.get("chance")
        if chance and not cites("course chance") and (sentence := self._chance(chance)):
            yield builder.plain(sentence)
        yield from map(builder.plain, self._words.shared_rolls())
        for name, node in self.changes.items():
            if not self._is_change_said(name, node):
                yield builder.plain(
                    self._words.change(name, node["to"]) + self._words.by_row(node["to"], builder.cites)
                )
        for name, ending in course.get("ends", {}).items():
            if not ending.get("text") and not self._is_said(name, ending, cites):
                yield self._ending(name, ending)
        for outcome, times in course.get("counts", {}).items():
            if not cites(figure_name("counts", outcome)):
                counts_as = builder.say("{outcome} counts as", outcome=outcome)
                counter = "failures" if self._fails(outcome) else "passes"
                yield builder.plain(f"{counts_as} ") + self._count(counter, times)

    def _chance(self, chance: Text) -> str:
        """Word `chance`. One that reads names is left to the texts that cite those, unless inputs move."""
        expr = self.rule.meaning(chance).expr
        if not names_in(expr):
            return self.builder.say("The chance to pass is {chance}", chance=f"{chance.rstrip('% ')}%")
        is_cited = any(self.builder.cites(name.name) for name in names_in(expr))
        if not self.planner.has_state or is_cited or self.builder.evaluation.own_value(expr) is not None:
            return ""
        return self.builder.say("The chance to pass, in percent, is {a}", a=self._words.phrase(expr))

    def _fails(self, outcome: Text) -> bool:
        test = self.planner.test
        return test is not None and test.way.outcome_called(outcome) not in test.way.passing

    def _ending(self, name: Text, ending: Map) -> Line:
        builder, say = self.builder, self.builder.say
        line = builder.plain(name, bold=True)
        if outcomes := ending.get("outcome"):
            either = f" {say('or')} ".join(outcomes)
            line += builder.plain(f" {say('on {outcome}', outcome=either)}")
        counted = without(ending, ("outcome", "when", *SENTENCE))
        counts = [self._count(key, text) for key, text in sorted(counted.items())]
        if counts:
            line += builder.plain(f" {say('after')} ") + join_lines(builder, counts, f" {say('and')} ")
        if self.course.get("grace") and list(counted) == ["after"] and not outcomes:
            line += builder.plain(f" {say('in all')}")
        if when := ending.get("when"):
            comma = "," if counts or outcomes else ""
            line += builder.plain(f"{comma} {self._words.condition(when)}")
        return line

    def _time(self, text: Text) -> Line:
        return self.builder.figure(text, unit_for(text, self.rule, self.course))

    def _count(self, counter: str, text: Text) -> Line:
        if counter == "after":
            return self._time(text)
        figure = self.builder.figure(text)
        if figure == self.builder.plain("1"):
            noun = "failure" if counter == "failures" else "pass"
        else:
            noun = "passes in a row" if counter == "streak" else counter
        return figure + self.builder.plain(f" {self.builder.say(noun)}")
