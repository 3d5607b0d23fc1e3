"""Turns the layers of one rule into today's form, each before it is merged."""

from collections.abc import Hashable, Iterator
from pathlib import Path

from cards.base.names import fold
from cards.base.nodes import Map, Text, seq_at, texts_in
from cards.base.problems import Problems
from cards.rules.effects import ENDS
from cards.rules.model import Rule
from cards.rules.parts.table.format import rolls_of
from cards.upgrade.added_odds import added_odds
from cards.upgrade.added_stats import AddedStats, added_stats, give_way
from cards.upgrade.from_key import Covered, CoveredByName, follow_house_rule, write_out
from cards.upgrade.layer_edit import PASSAGES, KeyPath, LayerEdit, at, with_value
from cards.upgrade.released_names import ReleasedName, Renaming, released_names, words_now

_Holder = tuple[Hashable, ...]  # the keys that lead to a row, step or outcome; none for the rule itself


class RuleUpgrade:
    """Follows one rule through its layers, and knows the names that it and its rows once had."""

    def __init__(self, model: "RuleUpgrade | None") -> None:
        self.released: dict[_Holder, list[ReleasedName]] = dict(model.released) if model else {}
        self.added: list[KeyPath] = model.added if model else []  # the odds that it has gained since its release
        self.stats: AddedStats | None = model.stats if model else None
        self.covered: dict[_Holder, CoveredByName] = {}
        for holder, covered in model.covered.items() if model else ():
            self.covered[holder] = dict(covered)

    def add_released_names(self, game: Path, key: str) -> None:
        """Learn the names that a built-in rule was released with. Its own take the place of its model's."""
        self.released.setdefault((), [])
        self.added = added_odds(game).get(key, self.added)
        self.stats = added_stats(game, key, self.stats)
        for title, names in released_names(game).items():
            rule, *rows = title.split(" / ")
            if rule == key:
                holder = tuple(_id(key) for row in rows for key in ("table", "rows", row))
                by_path = {name.path: name for name in [*self.released.get(holder, ()), *names]}
                self.released[holder] = list(by_path.values())

    def upgraded(self, layer: Map, inherited: Map | None, problems: Problems, holder: _Holder = ()) -> Map:
        """Return a layer of the rule, or of its row `holder`, in today's form. One that has it is not copied."""
        if inherited is None or (holder and layer.get("replace")):
            inherited = Map()
            self.released.pop(holder, None)
            self.covered.pop(holder, None)
        for path, inner in _holders_in(layer):
            upgraded = self._upgraded_row(path, layer, inherited, problems, holder)
            if upgraded is not inner:
                layer = with_value(layer, path, upgraded)

        edit = LayerEdit(layer, inherited)
        released, covered = self.released.get(holder), self.covered.get(holder, {})
        if not getattr(layer.get("effects"), "bare", False):  # a list of effects was written for today's names
            if released is not None:
                Renaming(edit, released, problems).apply()
            follow_house_rule(edit, covered)
        write_out(edit, covered, _as_covered(released or [], inherited), problems)
        if covered:
            self.covered[holder] = covered
        if self.stats and not holder:
            give_way(edit, self.stats)
        return edit.layer

    def _upgraded_row(self, path: KeyPath, layer: Map, inherited: Map, problems: Problems, above: _Holder) -> Map:
        """A row builds on the inherited one with its key, or on the one beside it that it is like."""
        group, row = path[:-1], at(layer, path[:-1])[path[-1]]
        holder = (*above, *map(_id, path))
        rows = {**(at(inherited, group) or {}), **at(layer, group)} if "like" in row else {}
        like = fold(row.get("like", ""))
        for key, model in rows.items():
            if model is not row and like in (fold(key), fold(model.get("name", ""))):
                self.covered[holder] = dict(self.covered.get((*holder[:-1], _id(key)), {}))
                return self.upgraded(row, model, problems, holder)
        same = (item for key, item in (at(inherited, group) or {}).items() if _id(key) == holder[-1])
        return self.upgraded(row, next(same, None), problems, holder)

    def columns(self, tree: Map) -> dict[str, Text]:
        """Give the words of the rule's former passages, which stored sheets may name as columns."""
        passages = [*_as_covered(self.released.get((), []), tree), *self.covered.get((), {}).values()]
        columns = {each.path[-1]: each.words for each in passages}
        columns |= {name.column: words_now(name, tree) for name in self.released.get((), []) if name.column}
        return {column: words for column, words in columns.items() if words}

    def former_names(self) -> set[str]:
        """Give the folded names that the rule was released with, which stored sheets may name."""
        return {fold(name.path[-1]) for name in self.released.get((), [])}


def _as_covered(names: list[ReleasedName], rule: Map) -> list[Covered]:
    return [Covered(name.path, words_now(name, rule) or Text()) for name in names if name.path[0] in PASSAGES]


def with_columns(layer: Map, rule: Rule) -> Map:
    """Add to an upgraded layer the former passages that sheets take as columns, for a file that is to lose `from`."""
    named = {fold(text) for text in texts_in(rule.pack.tree["sheets"])} if rule.columns else ()
    kept = [name for name in rule.columns if fold(name) in named and fold(name) not in (fold(ENDS), "text")]
    for name in kept:
        layer = with_value(layer, ("sections", name), rule.columns[name])
    if kept:
        omitted = [*rule.left_off["omit"], *(f"sections.{name}" for name in kept)]
        layer = with_value(layer, ("omit",), seq_at(omitted, layer.place))
    return layer


def _id(key: str) -> Hashable:
    return rolls_of(key) or fold(key)


def _holders_in(node: Map) -> Iterator[tuple[KeyPath, Map]]:
    """Yield the rows, steps and outcomes directly within a rule or a row, each with its path."""
    groups: list[KeyPath] = [("table", "rows"), ("track", "steps"), ("test", "outcomes")]
    groups += [("tests", name, "outcomes") for name in node.get("tests", ())]
    for group in groups:
        if group[0] in node:
            yield from (((*group, key), item) for key, item in (at(node, group) or {}).items())
