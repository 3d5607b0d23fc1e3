"""A pack's way of testing: its dice, and which outcome each roll gives against each target."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from cards.base import limits
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, in_role, map_at, only, texts_in
from cards.base.problems import Problems
from cards.dice.arithmetic import is_plain_roll, number, plain_odds
from cards.dice.odds import Distribution, Unresolved, Value, evenly, from_chances, weighted
from cards.dice.parser import READINGS, Expr, calls_in, names_in, rolls
from cards.rules.engine.evaluation import Evaluation, chances
from cards.rules.engine.rolling import Resolver, TooMany, Uncertain
from cards.rules.formatting import terms_of
from cards.rules.game import Game
from cards.rules.model import Rule, Scope, Variable, value_in
from cards.rules.parts.test.difficulty import AS_TYPED, NUMBER
from cards.rules.parts.test.natural import NATURAL, read_shifts
from cards.rules.references import references


def _formula(text: str) -> Text:
    return in_role(Text(text), "formula")


# For a pack that does not say how its tests resolve.
BARE_CHANCE = Map(
    roll=_formula("d100"),
    inputs={Text("chance"): Map(range=Text("1-99"))},
    target=_formula("chance + difficulty"),
    outcomes={Text("Success"): Map(when=_formula("roll <= target"), passes=True), Text("Failure"): Map()},
)
# The order of a way's outcomes is tried on these.
_TRIAL_DIFFICULTY = 15
_TRIAL_TOTALS = range(-20, 121)
Setting = tuple[tuple[str, Value], ...]  # all that the outcome depends on besides the dice, by folded name


class JudgedRoll(NamedTuple):
    """One result of a test's dice."""

    outcome: str
    total: Value
    dice_values: tuple[Value, ...] = ()  # see `Way.dice_values`; empty until they are needed


class Judgements(NamedTuple):
    """Every result of a test's dice in one setting."""

    rolls: Distribution
    by_outcome: dict[str, Distribution]
    outcomes: Distribution


@lru_cache(maxsize=16)
def _shared_judgements(_way: str) -> dict[Setting, Judgements]:
    """Get the cache for ways that are written alike.

    Judging is most of a check, and a house rule or an editor loads the same game again and again.
    """
    return {}


class Way:
    """One way of testing. `from_rule` names what a test's own `roll` reads of its rule."""

    def __init__(self, name: Text, node: Map, rule: Rule, from_rule: Iterable[Variable] = ()) -> None:
        self.name = name
        self.node = node
        self.outcomes: dict[Text, Map] = node.get("outcomes", {})
        self.passing = [name for name, outcome in self.outcomes.items() if outcome.get("passes")]
        self.values: dict[Text, Text] = node.get("values", {})
        # Its formulas have names of their own, apart from those of any rule.
        self.scope = Rule(name, only(node, ("inputs", "values")), rule.game, rule.pack)
        self.inputs = list(self.scope.inputs.values())
        self.supplied = ["target", "difficulty", *self.scope.inputs]  # the names that a test gives values to
        for source in from_rule:
            self.supplied.append(fold(source.name))
            self.scope.sources[fold(source.name)] = Variable(source.name, evenly([0]), label=source.label)
        self.scope.sources["difficulty"] = Variable("difficulty", evenly([0]))
        self._define("target", node.get("target") or _formula("difficulty"))
        self._define("roll", node.get("roll") or _formula("0"))
        self.shifts = list(read_shifts(node, Problems()))

        self.exercised: set[Value] = set()  # difficulties, which many rules share
        self.cases = 0  # rolls judged so far
        self._has_sound_shifts = False
        self._judged: dict[Setting, Judgements] = {}
        self._totals: dict[Setting, Distribution] = {}
        self._by_total: dict[Setting, dict[Value, JudgedRoll]] = {}
        self._with_dice_values: dict[Setting, Distribution] = {}
        reads_other_rules = any(references(node))
        self._shared = {} if reads_other_rules else _shared_judgements(repr((node, rule.game.ladder, self.supplied)))

    def _define(self, name: str, text: Text) -> None:
        self.scope.sources[name] = Variable(name, define=lambda _: text, texts=(text,))

    @cached_property
    def skill_input(self) -> str:
        """The folded name of the input for the tested skill: the first that its formulas name and is no yes or no."""
        named: set[str] = set()
        for text in texts_in(self.node):
            if text.role in ("value", "formula"):
                with suppress(Unresolved):  # the checker reports it
                    named.update(fold(name.name) for name in names_in(self.scope.meaning(text).expr) if not name.rule)
        return next((key for key, each in self.scope.inputs.items() if key in named and not each.is_switch), "")

    def with_roll(self, roll: Text, rule: Rule) -> "Way":
        """Make a copy that rolls a test's own dice, which may read the names of its rule."""
        keys = dict.fromkeys(fold(name.name) for name in names_in(rule.meaning(roll).expr) if not name.rule)
        from_rule = [rule.sources[key] for key in keys if key in rule.sources and key not in self.scope.sources]
        return Way(self.name, map_at([*self.node.items(), ("roll", roll)], self.node.place), rule, from_rule)

    def outcome_called(self, name: str) -> Text | None:
        """Find an outcome, however its name was spelled."""
        return next((outcome for outcome in self.outcomes if fold(outcome) == fold(name)), None)

    @property
    def _conditions(self) -> list[Text]:
        conditions = [outcome["when"] for outcome in self.outcomes.values() if outcome.get("when")]
        if self.shifts and self._natural_die:
            conditions.append(self._natural_die)
        return conditions

    @cached_property
    def _natural_die(self) -> Text | None:
        """The formula of its value `natural`. Without one, the natural roll is that of the dice in `roll`."""
        return value_in(self.node, NATURAL)

    @cached_property
    def _added_terms(self) -> list[tuple[int, Expr]]:
        """What `roll` adds to its dice, each with its sign."""
        roll = self.node["roll"]
        terms = terms_of(self.scope.meaning(roll).expr)
        dice = [term for term in terms if self._is_rolled(term[1])]
        if [sign for sign, _ in dice] != [1]:
            remedy = 'Give that die a name under "values", as in "natural: d20", and use the name in "roll".'
            raise Unresolved(f'"natural" cannot tell which die of {quoted(roll)} it is about. {remedy}', roll.place)
        return [term for term in terms if term not in dice]

    def _is_rolled(self, expr: Expr) -> bool:
        behind = self.scope.formulas_behind(expr).values()
        return rolls(expr) or any(rolls(each) for exprs in behind for each in exprs)

    def _natural_roll(self, scope: Scope) -> int:
        if self._natural_die:
            return int(number(scope.get(NATURAL)))
        added = sum(sign * number(scope.evaluate(term)) for sign, term in self._added_terms)
        return int(number(scope.get("roll")) - added)

    def names_read(self, texts: Iterable[Text]) -> list[str]:
        """List the folded names that these formulas read and that a test must supply."""
        names: set[str] = set()
        for text in texts:
            for name in names_in(self.scope.meaning(text).expr):
                other = self.scope.owner_of(name) if name.rule else None
                names.update(other.inputs if other else [fold(name.name)])  # its inputs take ours of the same name
        return [key for key in self.supplied if key in names]

    @cached_property
    def reads(self) -> list[str]:
        """The folded names, besides the dice, on which the outcome and the values depend."""
        return self.names_read([*self._conditions, *self.values.values(), *self.scope.sources["roll"].texts])

    def _with_values_read(self, texts: Iterable[Text]) -> list[Text]:
        """Add to some formulas those of the values that they read, directly or not."""
        found = list(texts)
        values = {fold(name): text for name, text in self.values.items()}
        for text in found:
            for name in names_in(self.scope.meaning(text).expr):
                if not name.rule and fold(name.name) in values:
                    found.append(values.pop(fold(name.name)))
        return found

    def _follow_from_total(self, texts: Iterable[Text]) -> bool:
        """Tell whether formulas need nothing of the dice but their total."""
        exprs = [self.scope.meaning(text).expr for text in self._with_values_read(texts)]
        exprs += [each for expr in exprs for each in self._formulas_of_other_rules(expr)]
        return not any(rolls(expr) or calls_in(expr, *READINGS) for expr in exprs)

    def _formulas_of_other_rules(self, expr: Expr) -> list[Expr]:
        cited = [self.scope.formulas_behind(name) for name in names_in(expr) if name.rule]
        return [each for behind in cited for exprs in behind.values() for each in exprs]

    @cached_property
    def total_decides(self) -> bool:
        """Whether the outcome needs nothing of the dice but their total."""
        return self._follow_from_total(self._conditions)

    @cached_property
    def dice_values(self) -> list[Text]:
        """The names of its values that need more of the dice than their total."""
        return [name for name, text in self.values.items() if not self._follow_from_total([text])]

    @cached_property
    def dice_read(self) -> list[str]:
        """The folded names on which the dice depend."""
        return self.names_read(self._with_values_read(self.scope.sources["roll"].texts))

    @cached_property
    def _conditions_read(self) -> list[str]:
        read = self.names_read(self._with_values_read(self._conditions))
        return [*read, *self.dice_read] if self.shifts else read

    @cached_property
    def plain_dice(self) -> Distribution | None:
        """The odds of its roll, if that is always the same dice and only their total is read."""
        if not self.node.get("roll"):
            raise Unresolved
        roll = self.scope.meaning(self.node["roll"]).expr
        if self.total_decides and not self.dice_values and is_plain_roll(roll):
            return plain_odds(roll)
        return None

    def evaluation(self, setting: Setting, resolver: Resolver | None = None) -> Evaluation:
        """Start an evaluation of its formulas."""
        return Evaluation(self.scope, resolver or Resolver(), dict(setting))

    def outcome_in(self, scope: Scope) -> Text:
        """Find the outcome in an evaluation of its formulas."""
        outcome = self.first_that_holds(scope)
        if not self.shifts:
            return outcome
        natural = self._natural_roll(scope)
        steps = sum(shift.steps for shift in self.shifts if shift.faces.holds(natural))
        best_first = list(self.outcomes)
        position = best_first.index(outcome) - steps
        return best_first[max(0, min(position, len(best_first) - 1))]

    def first_that_holds(self, scope: Scope) -> Text:
        """Find the first outcome whose condition holds, before any natural roll moves it."""
        for name, outcome in self.outcomes.items():
            when = outcome.get("when")
            if not when or scope.read_as(number, when):
                return name
        total = scope.get("roll")
        raise Unresolved(f'No outcome takes a roll of {total}. Leave "when" off the last outcome.', self.node.place)

    def judge(self, scope: Scope) -> JudgedRoll:
        """Roll the dice in an evaluation of its formulas, and find the outcome and each of `dice_values`."""
        total = scope.get("roll")
        return JudgedRoll(self.outcome_in(scope), total, tuple(map(scope.get, self.dice_values)))

    def after_total(self, setting: Setting, total: Value) -> Evaluation:
        """Start an evaluation of its formulas in which the dice have given this total."""
        evaluation = self.evaluation(setting)
        evaluation.known.update(setting, roll=total)
        return evaluation

    def totals(self, setting: Setting) -> Distribution:
        """Work out the odds of the dice's total."""
        for_dice = tuple(pair for pair in setting if pair[0] in self.dice_read)
        if for_dice not in self._totals:
            totals = chances(self.scope, dict(for_dice), lambda scope: scope.get("roll"))
            self._totals[for_dice] = self.plain_dice or from_chances(totals)
        return self._totals[for_dice]

    def with_dice_values(self, setting: Setting) -> Distribution:
        """Judge every roll in one setting, with its `dice_values`. These make for many more cases."""
        if setting not in self._with_dice_values:
            self._with_dice_values[setting] = from_chances(chances(self.scope, dict(setting), self.judge))
        return self._with_dice_values[setting]

    def judgements(self, setting: Setting) -> Judgements:
        """Judge every roll in one setting."""
        if setting not in self._judged:
            if not self.plain_dice and self.cases > limits.CASES:
                raise TooMany
            if setting not in self._shared:
                self._shared[setting] = _grouped(self._judge_all(setting), self.outcomes)
            self._judged[setting] = self._shared[setting]
            self.cases += len(self._judged[setting].rolls.weights)
        return self._judged[setting]

    def _judge_all(self, setting: Setting) -> Distribution:
        if not self.total_decides:
            found = chances(
                self.scope, dict(setting), lambda scope: JudgedRoll(self.outcome_in(scope), scope.get("roll"))
            )
            return from_chances(found)
        # The dice and the conditions mostly read different inputs, so each is worked out only for its own.
        for_conditions = tuple(pair for pair in setting if pair[0] in self._conditions_read)
        judged = self._by_total.setdefault(for_conditions, {})
        weights = self.totals(setting).weights
        for total, _ in weights:
            if total not in judged:
                judged[total] = JudgedRoll(self.outcome_in(self.after_total(setting, total)), total)
        return weighted((judged[total], weight) for total, weight in weights)

    def check(self, problems: Problems) -> bool:
        """Report its faults, and tell whether it is sound enough to exercise."""
        before = len(problems)
        place = self.node.place
        if not self.node.get("roll"):
            problems.error(place, f'{quoted(self.name)} has no dice. Give it some, such as "roll: d100".')
        if not self.passing or len(self.passing) == len(self.outcomes):
            lacks = "failure" if self.passing else "success"
            remedy = 'Give some of its outcomes "passes: true", but not all.'
            problems.error(place, f"{quoted(self.name)} has no {lacks}. {remedy}")
        for outcome in self.outcomes.values():
            like = outcome.get("like")
            if like and not self.outcome_called(like):
                problems.error(like.place, f"There is no outcome {quoted(like)}. {suggest(like, self.outcomes)}")
        wording = self.node.get("difficulty")
        if wording is not None and wording != AS_TYPED and wording.count(NUMBER) != 1:
            problems.error(wording.place, 'Write {number} once, where the figure goes: "difficulty: DC {number}".')
        try:
            _ = self.plain_dice
            if not self._has_sound_shifts and list(read_shifts(self.node, problems)) and len(problems) == before:
                self._check_shifts(problems)
                self._has_sound_shifts = len(problems) == before
        except Unresolved as error:
            if error.message:
                problems.error(self.node["roll"].place, error.message)
            return False
        return len(problems) == before

    def _check_shifts(self, problems: Problems) -> None:
        """A step is to the next outcome in the list, so the list must be in order; and its faces must come up."""
        usual = {key: self.scope.sources[key].default for key in self.reads if key != "target"}
        usual["difficulty"] = _TRIAL_DIFFICULTY
        faces = chances(self.scope, usual, self._natural_roll)
        for written, shift in zip(self.node[NATURAL], self.shifts, strict=True):
            if not any(shift.faces.holds(int(face)) for face in faces):
                remedy = f"Choose from {min(faces)} to {max(faces)}."
                problems.error(written.place, f"The dice never show a natural {written}. {remedy}")

        names = list(self.outcomes)
        positions = []
        for total in _TRIAL_TOTALS:
            with suppress(Uncertain, Unresolved):
                positions.append(names.index(self.first_that_holds(self.after_total(tuple(usual.items()), total))))
        is_in_order = sorted(positions) in (positions, positions[::-1])
        if not is_in_order or names[: len(self.passing)] != self.passing:
            problems.error(
                self.node["outcomes"].place,
                f'"natural" moves along the outcomes of {quoted(self.name)}, but they are out of order. '
                "List them from the best to the worst.",
            )


def _grouped(judged: Distribution, outcomes: Iterable[str]) -> Judgements:
    groups: dict[str, list[tuple[JudgedRoll, int]]] = {name: [] for name in outcomes}
    for roll, weight in judged.weights:
        groups[roll.outcome].append((roll, weight))
    by_outcome = {name: weighted(pairs) for name, pairs in groups.items()}
    return Judgements(judged, by_outcome, weighted((name, odds.total) for name, odds in by_outcome.items()))


def ways_of(game: Game, rule: Rule) -> dict[str, Way]:
    """Get a game's ways of testing, by folded name. `rule` is any rule of the pack."""
    if Way not in game.memory:
        written = game.tree.get("testing") or {Text("chance"): BARE_CHANCE}
        game.memory[Way] = {fold(name): Way(name, node, rule) for name, node in written.items()}
    ways: dict[str, Way] = game.memory[Way]
    return ways


def ways_used_by(rule: Rule) -> list[Map]:
    """Get the ways of testing that a rule's tests resolve by, as its game writes them."""
    ways = ways_of(rule.game, rule)
    usual = next(iter(ways.values()))
    tests = [rule.tree.get("test"), *rule.tree.get("tests", {}).values()]
    return [ways.get(fold(test.get("by", "")), usual).node for test in tests if test is not None]
