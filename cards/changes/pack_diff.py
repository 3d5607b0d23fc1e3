"""What differs between two packs, rule by rule: the words that changed, and the odds that moved."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from cards.base.names import fold
from cards.base.nodes import Map
from cards.changes.baseline import Baseline
from cards.changes.block_diff import edits_between
from cards.changes.course_change import CourseChange, course_change
from cards.changes.edits import Edit
from cards.changes.moved_course import moved_course
from cards.changes.moved_odds import InputValues, MovedResult, moved_results
from cards.changes.sentences import Sentences
from cards.changes.sheet_losses import sheet_losses
from cards.check.examples import answers
from cards.compose.blocks import Block, Entry, with_lines
from cards.compose.edition import Edition
from cards.dice.odds import Unresolved
from cards.rules.engine.results import results_of
from cards.rules.model import Pack, Rule
from cards.rules.parts.charts.series import endings_of
from cards.rules.parts.course import Course
from cards.rules.references import has_same_odds

# Rolls to evaluate in looking for odds that moved: for one result, and for all the results of a pack, so that a house
# rule that touches every rule is still compared in seconds.
_EFFORT = 5000
_EFFORT_IN_ALL = 40_000
_EFFORT_BESIDE_COURSE = 1000  # for one round's odds, where the course's have been told


class RuleChange(NamedTuple):
    """One rule that was added, removed or changed. Each detail is one or more whole sentences."""

    rule: str
    what: Literal["added", "removed", "changed"]
    details: tuple[str, ...] = ()
    course: CourseChange | None = None  # its text is among the details


def changes(edition: Edition, before: Pack, absent: Collection[str] = ()) -> list[RuleChange]:
    """Each rule that differs. `absent` names rules that `before` holds only for comparison, and that count as added."""
    baseline = Baseline(edition, before)
    kept = [rule for rule in edition.rules if rule.id in baseline.rules and rule.id not in absent]
    comparers = {rule: _RuleComparer(baseline, rule) for rule in kept}
    results = sum(len(comparer.results) + comparer.may_course_differ for comparer in comparers.values())
    effort = min(_EFFORT, _EFFORT_IN_ALL // max(results, 1))
    found = []
    for rule in edition.rules:
        if rule not in comparers:
            found.append(RuleChange(str(rule.name), "added"))
        elif change := comparers[rule].change(effort):
            found.append(change)

    in_play = {fold(rule.name) for rule in edition.rules}
    for rule in baseline.rules.values():
        if rule.secret and "only" in edition.pack.tree:  # a players' zip must not name what it has left out
            continue
        if rule.id not in edition.pack.rules and rule.id not in absent and baseline.may_tell_name(rule.name):
            name = f"{rule.name} ({rule.game.name})" if fold(rule.name) in in_play else str(rule.name)
            found.append(RuleChange(name, "removed"))
    return found + [RuleChange(sheet, "changed", (lost,)) for sheet, lost in sheet_losses(edition, before)]


def _without_links(entry: Entry) -> list[Block]:
    """A link that now leads to another pack's rule of the same name reads as it did."""
    return [with_lines(block, lambda line: tuple(span._replace(link="") for span in line)) for block in entry.blocks]


def change_of(edition: Edition, before: Pack, rule: Rule) -> RuleChange | None:
    """How one rule differs from what it was in `before`, if it does."""
    baseline = Baseline(edition, before)
    if rule.id not in baseline.rules:
        return RuleChange(str(rule.name), "added")
    return _RuleComparer(baseline, rule).change(_EFFORT)


def course_changes(edition: Edition, before: Pack, rules: Sequence[Rule]) -> dict[str, CourseChange]:
    """How the courses of these rules have moved, by their ids."""
    baseline = Baseline(edition, before)
    kept = [rule for rule in rules if rule.id in baseline.rules and endings_of(rule)]
    effort = min(_EFFORT, _EFFORT_IN_ALL // max(len(kept), 1))
    return {rule.id: change for rule in kept if (change := _RuleComparer(baseline, rule).course(effort))}


class _RuleComparer:
    """Describes what changed in one rule."""

    def __init__(self, baseline: Baseline, rule: Rule) -> None:
        self.baseline = baseline
        self.edition = baseline.edition
        self.say = baseline.edition.say
        self.old = baseline.rules[rule.id]
        self.new = rule
        self.sentences = Sentences(baseline, rule)
        may_odds_differ = self._may_odds_differ()
        self.may_course_differ = may_odds_differ and bool(endings_of(rule))
        self.results = self._results_to_compare() if may_odds_differ else []

    def change(self, effort: int) -> RuleChange | None:
        edits = list(self._edits())
        shown = [edit for edit in edits if edit.what not in ("chart", "tracker")]
        shown = shown or [edit for edit in edits if edit.what == "tracker"]
        lines = list(dict.fromkeys(map(self.sentences.of_edit, shown)))
        course = self.course(effort)
        odds = self._odds_lines(effort, is_in_print=bool(lines), is_course_told=bool(course))
        lines += [course.text, *odds] if course else odds
        if not lines and (edits or self._differs_on_sheets()):
            lines.append(self.say("Its tables now show other figures."))
        if self.edition.gm and (lines or self.old.tree != self.new.tree or self.old.copies != self.new.copies):
            lines += self._unprinted(bool(lines))
        return RuleChange(str(self.new.name), "changed", tuple(lines), course) if lines else None

    def course(self, effort: int) -> CourseChange | None:
        moved = moved_course(self.old, self.new, effort) if self.may_course_differ else None
        return moved and course_change(moved, self.sentences)

    def _differs_on_sheets(self) -> bool:
        old = self.baseline.entries(self.new, on_sheet=True).get(self.new.id) if self.new.parts else None
        if not old:
            return False
        return _without_links(old) != _without_links(self.edition.composed(self.new, on_sheet=True).entries[0])

    def _edits(self) -> Iterator[Edit]:
        olds = self.baseline.entries(self.new)
        for entry in self.edition.composed(self.new).entries:
            old = olds.get(entry.id)
            if old is None:
                continue
            edits = edits_between(old.blocks, entry.blocks, self.old, self.new)
            if entry.id == self.new.id:
                titles = [Edit(self.say("Name"), old.title, entry.title)]
                titles.append(Edit(self.say("Under its name"), old.subtitle, entry.subtitle))
                yield from (title for title in titles if title.old != title.new)
                yield from edits
            else:
                for edit in edits:
                    yield edit._replace(where=", ".join(filter(None, (entry.name, edit.where))), what="words")

    def _may_odds_differ(self) -> bool:
        """Whether anything that the odds depend on has changed, and the edition may be told so."""
        if not (self.new.parts or "values" in self.new.tree) or has_same_odds(self.old, self.new):
            return False
        return self.baseline.may_tell_figures(self.new)

    def _results_to_compare(self) -> list[str]:
        """All but those of a course, which is compared as a whole.

        Players get only those of the parts, which are in print. A value may be there for a `gm` note alone.
        """
        part_of = self.sentences.part_of
        labels = results_of(self.new) if self.edition.gm else part_of
        return [label for label in labels if not isinstance(part_of.get(label), Course)]

    def _odds_lines(self, effort: int, is_in_print: bool, is_course_told: bool) -> list[str]:
        """Each result where it moved most, and where it moved nearest to the defaults.

        Beside a course that moved, one round's odds matter less: the game master gets the second, and players neither.
        """
        if is_course_told and not self.edition.gm:
            return []
        if is_course_told:
            effort = min(effort, _EFFORT_BESIDE_COURSE)

        def is_worth_telling(moved: MovedResult) -> bool:
            return bool(self.sentences.clauses(moved)) and not (is_in_print and self._is_plain_figure(moved))

        def is_enough(moved: MovedResult) -> bool:
            return is_course_told and moved.unusual <= 1 and is_worth_telling(moved)

        moves = moved_results(self.old, self.new, self.results, effort, is_enough)
        groups = _by_setting(list(filter(is_worth_telling, moves)))
        shown = []
        for label in self.results:
            having = [group for group in groups if any(each.new.label == label for each in group)]
            if having:
                nearest = min(having, key=lambda group: group[0].unusual)
                shown += [nearest] if is_course_told else [having[0], nearest]
        lines = [self.sentences.of_odds(group) for group in groups if group in shown]
        if any(group not in shown for group in groups) and not is_course_told:
            lines.append(self.say("The odds change in other cases too."))
        return lines

    def _is_plain_figure(self, moved: MovedResult) -> bool:
        """Whether it is a part's result that takes no roll, such as a penalty. The card's own words tell that."""
        label = moved.new.label
        is_certain = len(moved.old.chances) == len(moved.new.chances) == 1
        return is_certain and label in self.sentences.part_of

    def _unprinted(self, has_lines: bool) -> list[str]:
        """What only the game master is told."""
        lines = []
        if self.old.copies != self.new.copies:
            copies = self.say("the number of cards")
            lines.append(self.sentences.instead(copies, str(self.old.copies), str(self.new.copies)))
        if self.old.secret != self.new.secret:
            lines.append(self.say("It is now secret.") if self.new.secret else self.say("It is no longer secret."))
        is_told = has_lines or bool(lines)
        for example in self.old.tree.get("examples", ()):
            with suppress(Unresolved):
                lines += self._upset(example)
        if not is_told:
            keys = sorted({*self.old.tree, *self.new.tree})
            others = [key for key in keys if self.old.tree.get(key) != self.new.tree.get(key)]
            lines.append(self.say("Its words are the same. The change is in: {keys}.", keys=", ".join(others)))
        return lines

    def _upset(self, example: Map) -> Iterator[str]:
        moved = []
        for old, new in zip(answers(self.old, example), answers(self.new, example), strict=True):
            if old.holds and not new.holds:
                moved.append(self.sentences.instead(f"“{new.question}”", old.in_short, new.in_short))
        given = ", ".join(f"{name} {value}" for name, value in example.get("given", {}).items())
        if moved and given:
            yield self.say("In the example with {inputs}, {what}", inputs=given, what=" ".join(moved))
        elif moved:
            yield self.say("In an example, {what}", what=" ".join(moved))


def _by_setting(moved: Sequence[MovedResult]) -> list[list[MovedResult]]:
    """Results grouped by setting, the largest move first. Settings at which nothing new shows are left out."""
    groups: dict[InputValues, list[MovedResult]] = {}
    seen = set()
    for each in moved:
        odds = (each.new.label, tuple(each.old.chances.items()), tuple(each.new.chances.items()))
        if odds not in seen:
            seen.add(odds)
            groups.setdefault(each.setting if each.unusual else (), []).append(each)
    ordered = [sorted(group, key=lambda each: -each.size) for group in groups.values()]
    return sorted(ordered, key=lambda group: (-group[0].size, group[0].unusual))
