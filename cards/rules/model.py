"""Packs and rules. A rule is a name plus any mix of parts, which bring names that formulas can read."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from cards.base.markup import FOOTNOTE_MARK
from cards.base.names import fold, suggest
from cards.base.nodes import Map, Text, in_role, texts_in
from cards.base.problems import Problems
from cards.base.schema import NO, YES, Schema
from cards.dice.odds import Chances, Distribution, OpenEnds, Unresolved, Value
from cards.dice.open_ends import either, open_ends
from cards.dice.parser import BadFormula, Expr, Formula, Name, Number, Word, looks_like_dice, names_in, parse
from cards.rules.effects import WHOLE_RULE
from cards.rules.engine.rolling import Resolver
from cards.rules.figures import PartFigure
from cards.rules.game import Game
from cards.rules.inputs import read_input

T = TypeVar("T")
Given = Mapping[str, Value]  # inputs and rolls, by folded name
QUALIFIER = "\x1f"  # see `Rule.qualified`; no name that is typed has it
_SUGGESTION_WORK = 50_000  # rules compared in all, after which unknown names get no suggestion


class Scope(Protocol):
    """What a part may ask while its rule is being evaluated. `engine.evaluation.Evaluation` answers."""

    rule: Rule
    resolver: Resolver
    given: Given
    known: dict[Any, Any]  # values by folded name; parts keep their state here too, under keys of their own

    def get(self, name: str) -> Value:
        """Return the value of a name. It is worked out when first read, and then stays."""

    def evaluate(self, expr: Expr) -> Value:
        """Work out an expression."""

    def value_of(self, text: Text) -> Value:
        """Work out a formula. A fault points at `text`."""

    def read_as(self, kind: Callable[[Value], T], text: Text) -> T:
        """Work out a formula and convert it, as `number` or `whole` does. A fault points at `text`."""

    def other(self, name: str) -> Scope:
        """Return the scope of another rule. Its inputs take our inputs and values of the same name."""

    def again(self, changed: Given | None = None) -> Scope:
        """Start another roll of the rule with the same inputs, but for those `changed`. Its steps are not told."""

    def settled(self) -> Given:
        """Return what holds before any die is rolled."""

    def over_all_rolls(self, read: Callable[[Scope], Any], key: Hashable) -> Chances:
        """Work out the chance of each thing that `read` can find, once for each `key`.

        Inputs are as given, or else at their defaults.
        """

    def snapshot(self) -> Hashable:
        """Record all that has been worked out and rolled so far."""

    def restore(self, snapshot: Any) -> None:
        """Go back, or on, to what a snapshot recorded."""

    def tell(self, what: str, result: object, says: Map | None = None) -> None:
        """Note a step of a real roll, for `rulecards roll` to print."""


class Variable(NamedTuple):
    """A name, and where it gets its value: the user (`options`), a formula (`define`) or a part (`resolve`)."""

    name: str
    options: Distribution | None = None
    default: Value = 0
    label: str = ""  # how an input prints
    stat: str = ""  # for an input, the figure of a character that it is
    is_holders: bool = True  # false for an input that is not the figure of whoever holds the card
    optional: bool = False  # an input whose default means "not used", and goes unsaid
    define: Callable[[Scope], Text] | None = None
    texts: tuple[Text, ...] = ()  # every formula that `define` may pick
    resolve: Callable[[Scope], Value] | None = None
    # All that `resolve` might give. Other formulas are exercised over these, not over every way to reach them.
    possible: Callable[[Scope], Sequence[Value]] | None = None
    words: tuple[str, ...] = ()  # the words that it can be, in order
    rolled: bool = False  # a roll, which its part reads from `Scope.given` itself
    summary: bool = False  # a figure about every roll, such as a mean
    stands_for: str = ""  # the folded name of the input for which it is only another name
    last_of: str = ""  # the folded name of the input whose value it is at the end of a course
    mean: Callable[[Scope], Value | None] | None = None  # finds its mean without its odds, where that can be done
    open_ends: Callable[[], OpenEnds] | None = None  # for one that `resolve` gives, if it may have no bound

    @property
    def printed_name(self) -> str:
        """Its label, or else its name."""
        return str(self.label or self.name)

    @property
    def is_switch(self) -> bool:
        """Whether it is an input that is yes or no."""
        return bool(self.words) and all(word.lower() in YES | NO for word in self.words)


class Alternatives(NamedTuple):
    """The rows, steps or outcomes of a part. The values of those that come up stand in for the rule's."""

    nodes: Sequence[Map]
    pick: Callable[[Scope], Iterable[Map]]  # those that have come up, the innermost first


class PartModel:
    """What a part adds to its rule's model. `rules.part.Part` adds how it is checked and printed."""

    key: ClassVar[str]
    schema: ClassVar[Schema]
    kind: ClassVar[str] = ""  # that of a rule which has this part and names no kind

    def __init__(self, node: Any, rule: Rule, problems: Problems) -> None:
        """Read the YAML under `key`. Other rules are not there yet."""
        self.node = node
        self.rule = rule

    def link(self) -> None:
        """Finish what needs other rules, once every rule of the pack has its parts."""

    def sources(self) -> Iterable[Variable]:
        """Give the names that it adds to the rule. The rule's own names, and earlier parts', win."""
        return ()

    def alternatives(self) -> Iterable[Alternatives]:
        """Give its rows, steps or outcomes, which may bring values."""
        return ()

    def figures(self) -> Iterable[PartFigure]:
        """Give what it sets, for texts to cite. The rule's own names win."""
        return ()

    def reads(self) -> Iterable[str]:
        """Name the values that it takes or prints by their name alone."""
        return (source.name for source in self.sources())

    def steps(self) -> Sequence[Text]:
        """List the named steps that other rules may take as an input."""
        return ()

    def skills(self) -> Iterable[tuple[str, str, bool]]:
        """Give for each tested skill its input's folded name, the skill if named, and whether it is the holder's."""
        return ()

    def rules_read(self) -> Iterable[Rule]:
        """List the other rules whose figures it reads, though it does not name them."""
        return ()

    def consumes(self) -> Iterable[Text]:
        """Name the rules that it uses up or needs at hand."""
        return ()


class Missing(Unresolved):
    """The row or outcome that came up has no such value."""


class Rule:
    """One rule, with all that it inherits merged into `tree`."""

    def __init__(self, key: Text, tree: Map, game: Game, pack: Pack, id: str = "", name: str = "") -> None:
        self.key = key
        self.tree = tree
        self.game = game
        self.pack = pack
        self.id = id or fold(key)
        self.name: str = name or key
        self.key_in_game: str = key  # what a house rule writes: a game may rename what it has from another
        self.parts: list[PartModel] = []
        self.before: Rule | None = None  # itself without this pack's house rules, or else the rule that it is like
        self.replaced_values: dict[str, str] = {}  # the figure that prints for each, both by folded name
        self.columns: dict[str, Text] = {}  # what a gathered table may take from it besides what it prints
        self.former_names: set[str] = set()  # folded: of the facts, sections and effects that it was released with
        # Folded names, and other rules, whose dice a table may roll again. Each has the function that
        # resolves that table, which must run before the dice are read.
        self.rerolled: dict[str | Rule, Callable[[Scope], object]] = {}
        self.summaries: dict[Hashable, tuple[Chances, set[str]]] = {}  # see `Scope.over_all_rolls`
        # Its charts' cells and plots, which the checker, the card and each edition's sheet all ask for.
        self.chart_figures: dict[Hashable, Any] = {}
        self._meanings: dict[tuple[str, str, tuple[str, ...]], Formula] = {}

    @property
    def secret(self) -> bool:
        """Whether it is for the game master alone."""
        return bool(self.tree.get("secret"))

    @property
    def kind(self) -> str:
        """The kind that it names, or else that of its first part that has one."""
        kind: str = self.tree.get("kind") or next((part.kind for part in self.parts if part.kind), "")
        return kind

    @property
    def kind_keys(self) -> Map:
        """What the pack says of its kind, under `kinds`."""
        keys: Map = self.game.named("kinds").get(fold(self.kind), (None, Map()))[1]
        return keys

    @property
    def forebears(self) -> list[Rule]:
        """Itself, and then each rule that it builds on."""
        return [self, *self.before.forebears] if self.before else [self]

    @cached_property
    def left_off(self) -> dict[str, list[str]]:
        """The names under `sheet only` and `omit`. The loader takes out what a house rule has changed."""
        return {key: list(self.tree.get(key, ())) for key in ("sheet only", "omit")}

    def unprinted(self, on_sheet: bool) -> list[str]:
        """Name what does not print on its card, or on a sheet."""
        return self.left_off["omit"] + ([] if on_sheet else self.left_off["sheet only"])

    @property
    def copies(self) -> int:
        """How many of its cards a deck holds."""
        is_dealt = WHOLE_RULE not in self.left_off["sheet only"]
        usual = self.kind_keys.get("copies", 1) if is_dealt else 0
        return int(self.tree.get("copies", usual))

    @property
    def footnotes(self) -> dict[str, Text]:
        """Its own footnotes and its game's, by folded name."""
        if "footnotes" not in self.tree:
            return self.game.footnotes
        return self.game.footnotes | {fold(name): text for name, text in self.tree["footnotes"].items()}

    @cached_property
    def cited_footnotes(self) -> list[Text]:
        """The footnotes that its texts point to. One that only `gm` notes point to is the game master's too."""
        footnotes = self.footnotes
        cited = []
        for text in texts_in(self.tree) if footnotes else ():
            for name in map(fold, FOOTNOTE_MARK.findall(text) if "[^" in text else ()):
                if name in footnotes:
                    cited.append(in_role(footnotes[name], "gm") if text.role == "gm" else footnotes[name])
        return cited

    @property
    def steps(self) -> Sequence[Text]:
        """The steps of its track, if it has one."""
        return next(filter(None, (part.steps() for part in self.parts)), ())

    @cached_property
    def sources(self) -> dict[str, Variable]:
        """Every name that the rule's formulas and texts can read, folded."""
        found = {fold(name): self.input(name, node) for name, node in self.tree.get("inputs", {}).items()}
        from_parts = [source for part in self.parts for source in part.sources()]
        for source in (*self._values(), *from_parts):
            found.setdefault(fold(source.name), source)
        return found

    @cached_property
    def figures(self) -> dict[str, list[PartFigure]]:
        """The figures of its parts, by folded name. Those of tables within rows may share one."""
        found: dict[str, list[PartFigure]] = {}
        for part in self.parts:
            for figure in part.figures():
                found.setdefault(fold(figure.name), []).append(figure)
        return found

    def values_cited_as(self, name: str) -> list[str]:
        """List the names that a citation reads: "harm for Gale" reads "harm"."""
        if fold(name) in self.sources:
            return [name]
        return [figure.value for figure in self.figures.get(fold(name), ())]

    def input(self, name: str, node: Map) -> Variable:
        """Read one input. Its faults are left for the checker to report."""
        track = self.pack.find(node["steps"], self) if "steps" in node else None
        options, default = read_input(name, node, track.steps if track else (), Problems())
        words = tuple(option for option in options.outcomes if isinstance(option, str))
        source = Variable(name, options, default, node.get("label", ""), node.get("stat", ""), words=words)
        if source.stat.lower() in YES | NO:
            return source._replace(stat="", is_holders=source.stat.lower() in YES)
        return source

    def _values(self) -> Iterable[Variable]:
        """Yield a variable for each value of the rule, or of any of its rows, steps and outcomes."""
        groups = [group for part in self.parts for group in part.alternatives()]
        nodes = [self.tree, *(node for group in groups for node in group.nodes)]
        names: dict[str, Text] = {}
        texts: dict[str, dict[int, Text]] = {}  # for each name, its formula by the id of the node that gives it
        for node in nodes:
            for name, text in node.get("values", {}).items():
                names.setdefault(fold(name), name)
                texts.setdefault(fold(name), {})[id(node)] = text
        for key, name in names.items():
            defining = [group for group in groups if any(id(node) in texts[key] for node in group.nodes)]
            define = partial(self._formula_in_force, key, texts[key], defining)
            yield Variable(name, define=define, texts=tuple(texts[key].values()))

    def _formula_in_force(self, key: str, texts: dict[int, Text], groups: list[Alternatives], scope: Scope) -> Text:
        """Find a value's formula: that of the row or outcome that came up, or else the rule's own."""
        nodes = [node for group in groups for node in group.pick(scope)] if groups else []
        for node in nodes:
            if id(node) in texts:
                return texts[id(node)]
        own = texts.get(id(self.tree))
        if own is None:
            raise Missing(
                f'This has no value "{self.sources[key].name}", which a formula reads. Give it one, or give '
                'the rule one under "values" for all to fall back on.',
                nodes[0].place if nodes else self.key.place,
            )
        return own

    @cached_property
    def plain_numbers(self) -> dict[str, Value]:
        """Its values that are just a number, whatever comes up, by folded name. Most values are."""
        found: dict[str, Value] = {}
        for name, text in self.tree.get("values", {}).items():
            source = self.sources[fold(name)]
            if len(source.texts) == 1 and source.texts[0] is text and text.role == "value":
                expr = self.meaning(text).expr
                if isinstance(expr, Number):
                    found[fold(name)] = expr.value
        return found

    @cached_property
    def inputs(self) -> dict[str, Variable]:
        """The names whose value the user gives, folded."""
        return {key: source for key, source in self.sources.items() if source.options}

    @cached_property
    def moving_inputs(self) -> set[str]:
        """The folded names of the inputs that its course changes from round to round."""
        return {self.input_called(source.last_of) for source in self.sources.values() if source.last_of}

    @property
    def defaults(self) -> dict[str, Value]:
        """The default of each input, by folded name."""
        return {key: source.default for key, source in self.inputs.items()}

    @cached_property
    def own_names(self) -> set[str]:
        """Its inputs and values. In a text these come before the pack's symbols, and the names of parts after."""
        return {key for key, source in self.sources.items() if source.options or source.define}

    def is_within_range(self, values: Mapping[Any, Any]) -> bool:
        """Tell whether each input among these values is one that the user could give."""
        options = {key: source.options for key, source in self.inputs.items() if source.options and key in values}
        return all(values[key] in each.outcomes for key, each in options.items())

    def input_called(self, name: str) -> str:
        """Fold a name. An input's other names give its own."""
        source = self.sources.get(fold(name))
        return source.stands_for if source and source.stands_for else fold(name)

    def qualified(self, name: str) -> str:
        """Make the key under which any rule that reads this one can be given an input or a skill of this one."""
        return f"{self.id}{QUALIFIER}{fold(name)}"

    def takes_from(self, reader: Rule, key: str) -> bool:
        """Tell whether an input takes what the rule that reads it has by that name. Two stats are never one."""
        theirs, ours = reader.sources.get(key), self.sources[key]
        if theirs and theirs.stat and (ours.stat or not ours.is_holders):
            return fold(theirs.stat) == fold(ours.stat)
        return theirs is not None

    def knows(self, name: Name) -> bool:
        """Tell whether a formula may read the name. Those of other rules are checked as citations."""
        return bool(name.rule) or fold(name.name) in self.sources or fold(name.name) in self.game.ladder

    def owner_of(self, name: Name) -> Rule | None:
        """Find the rule to which a name belongs: this one, unless it names another."""
        return self.pack.find(name.rule, self) if name.rule else self

    @cached_property
    def _named_like_dice(self) -> list[Variable]:
        own = [source for source in self.sources.values() if source.options or source.define]
        return [source for source in own if looks_like_dice(source.name) or "," in source.name]

    def _names_before_dice(self, text: str) -> tuple[str, ...]:
        """In `d1 + d2`, the rule's names win over dice. But in `d20: d20 + 1`, the value's own name does not."""
        return tuple(each.name for each in self._named_like_dice if not any(own is text for own in each.texts))

    def parse(self, text: str) -> Formula:
        """Parse a formula of this rule, or raise BadFormula."""
        return parse(text, self._names_before_dice(text))

    def meaning(self, text: Text) -> Formula:
        """Return what `text` says here. A value that is no formula over known names is words."""
        key = (text, text.role, self._names_before_dice(text) if self._named_like_dice else ())
        formula = self._meanings.get(key)
        if formula is None:
            formula = self._meanings[key] = self._read(text)
        return formula

    def _read(self, text: Text) -> Formula:
        try:
            formula = self.parse(text)
        except BadFormula:
            if text.role == "formula":
                raise Unresolved from None
            return Formula(Word(text))
        if text.role == "formula":
            return formula
        source = self.sources.get(fold(text))
        names_itself = source is not None and text in source.texts and not looks_like_dice(text)  # "poison: poison"
        if names_itself or not all(map(self.knows, names_in(formula.expr))):
            return Formula(Word(text))
        return formula

    def open_ends(self, expr: Expr) -> OpenEnds:
        """Find whether an expression, through all the values that it reads, has a lowest and a highest result."""
        found: dict[tuple[Rule, str], OpenEnds] = {}

        def of_name(rule: Rule, name: Name) -> OpenEnds:
            owner, key = rule.owner_of(name), fold(name.name)
            if owner is None or key not in owner.sources:
                return OpenEnds()
            if (owner, key) not in found:
                found[owner, key] = OpenEnds()  # in case it reads itself
                source = owner.sources[key]
                ends = [open_ends(owner.meaning(text).expr, partial(of_name, owner)) for text in source.texts]
                found[owner, key] = source.open_ends() if source.open_ends else either(ends)
            return found[owner, key]

        return open_ends(expr, partial(of_name, self))

    def formulas_behind(self, expr: Expr) -> dict[tuple[Rule, str], list[Expr]]:
        """Find every value that an expression reads, directly or not, by rule and folded name."""
        found: dict[tuple[Rule, str], list[Expr]] = {}
        waiting = [(self, name) for name in names_in(expr)]
        for rule, name in waiting:
            owner, key = rule.owner_of(name), fold(name.name)
            if owner and (owner, key) not in found and key in owner.sources and owner.sources[key].define:
                found[owner, key] = [owner.meaning(text).expr for text in owner.sources[key].texts]
                waiting += [(owner, inner) for each in found[owner, key] for inner in names_in(each)]
        return found


def value_in(node: Map, key: str) -> Text | None:
    """Find the value with this folded name among those of a rule, row, step or outcome."""
    return next((text for name, text in node.get("values", {}).items() if fold(name) == key), None)


class Pack:
    """Rules, with everything that they extend merged in."""

    def __init__(self, name: str, tree: Map, game: Game) -> None:
        self.name = name
        self.tree = tree
        self.game = game
        self.title: str = tree.get("title") or name
        self.rules: dict[str, Rule] = {}  # by id
        self.games_by_file: dict[str, Game] = {}  # for the files of this pack, and of all that it draws on
        self._rules_compared = 0

    def game_of(self, text: Text) -> Game:
        """Find the game in whose terms a text of no rule speaks: that of the pack which wrote it."""
        return self.games_by_file.get(text.place.file, self.game)

    def find(self, name: str, near: Rule | None = None) -> Rule | None:
        """Find the rule that a link names. Of two that share a name, `near` means the one from its own game."""
        if name.startswith("[[") and name.endswith("]]"):
            name = name[2:-2]
        key = fold(name)
        if near and (own := self.rules.get(f"{fold(near.game.name)}/{key}")):
            return own
        return self.rules.get(key) or self._by_other_names.get(key)

    def drop(self, rule: Rule) -> None:
        """Take a rule out."""
        del self.rules[rule.id]
        vars(self).pop("_by_other_names", None)

    def suggest(self, name: str, otherwise: str = "Check its name.") -> str:
        """End a message about a rule that is not there. The search is slow, so a flood of them gets none."""
        self._rules_compared += len(self.rules)
        if self._rules_compared >= _SUGGESTION_WORK:
            return otherwise
        return suggest(name, (rule.name for rule in self.rules.values()), otherwise)

    @cached_property
    def _by_other_names(self) -> dict[str, Rule]:
        """Rules by printed name, key and "game/key". The first rule with a name keeps it."""
        rules = list(reversed(self.rules.values()))
        by_key = {fold(name): rule for rule in rules for name in (rule.key, f"{rule.game.name}/{rule.key}")}
        return by_key | {fold(rule.name): rule for rule in rules}

    @cached_property
    def users(self) -> dict[str, list[Rule]]:
        """For each substance or tool, by id, the rules that need it."""
        users: dict[str, list[Rule]] = {}
        for rule in self.rules.values():
            needed = [self.find(name, rule) for part in rule.parts for name in part.consumes()]
            for used in dict.fromkeys(filter(None, needed)):
                users.setdefault(used.id, []).append(rule)
        return users
