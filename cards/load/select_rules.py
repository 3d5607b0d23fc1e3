"""Works out which rules a pack has once it extends and uses others, and whose layers each rule has."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text
from cards.base.problems import Place, Problems
from cards.load.merge_house_rules import LayeredRule, Lineage
from cards.rules.model import Pack, Rule
from cards.rules.references import references

_Index = dict[str, list[LayeredRule]]  # by every folded name that a rule answers to


class Inheritance:
    """Collects a pack's rules: first the inherited ones, then what the pack removes, changes and adds."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.drafts: dict[Lineage, LayeredRule] = {}
        self.brought_by: dict[Lineage, Place] = {}  # the line of `extends` or `use`
        self.borrowed: set[Lineage] = set()
        self.removed: dict[str, Text] = {}  # the name under `remove`, by each folded name of its rule
        self.removed_rules: dict[Lineage, LayeredRule] = {}  # as they were when they were removed

    def inherit(self, drafts: Iterable[LayeredRule], place: Place) -> None:
        """Add a base's rules. One that two bases have from a common ancestor gets the changes of both."""
        for draft in drafts:
            if twin := self.drafts.get(draft.lineage):
                new_layers = [layer for layer in draft.layers if layer not in twin.layers]
                draft = replace(
                    twin,
                    layers=(*twin.layers, *new_layers),
                    through=twin.through + draft.through,
                    was_secret=twin.was_secret or draft.was_secret,
                )
            self.drafts[draft.lineage] = draft
            self.brought_by.setdefault(draft.lineage, place)

    def keep_removed(self, removed_rules: dict[Lineage, LayeredRule]) -> list[Lineage]:
        """Drop the rules that one base has removed, though another has them from a common ancestor.

        Those that the pack asks for under `use` stay. Return the others.
        """
        dropped = []
        for lineage, as_removed in removed_rules.items():
            if lineage in self.borrowed:
                continue
            self.removed_rules.setdefault(lineage, as_removed)
            draft = self.drafts.pop(lineage, None)
            if draft is None:
                continue
            dropped.append(lineage)
            if any(layer not in as_removed.layers for layer in draft.layers):
                self.problems.warning(
                    self.brought_by[lineage],
                    f"One pack changes {quoted(draft.name)}, and another removes it, so it is removed. To keep it, "
                    'name it under "use". To drop it without this warning, name it under "remove".',
                )
        return dropped

    def borrow(self, pack: Pack, drafts: dict[Rule, LayeredRule], names: Iterable[Text]) -> None:
        """Add single rules of a pack, with whatever they depend on."""
        for name in names:
            rule = pack.find(name)
            if rule is None:
                self.problems.error(name.place, f"{pack.name} has no rule {quoted(name)}. {pack.suggest(name)}")
                continue
            needed = [rule]
            for each in needed:
                cited = references([*drafts[each].layers, each.game.tree])
                linked = dict.fromkeys(pack.find(link.rule, each) for link in cited if link.rule)
                needed += [link for link in linked if link and link not in needed]
            self.inherit((drafts[each] for each in needed), name.place)
            self.borrowed.update(drafts[each].lineage for each in needed)

    def remove(self, names: Iterable[Text]) -> None:
        """Drop the inherited rules that the pack names under `remove`."""
        index = self._index()
        for name in names:
            draft = self._find(name, index)
            if draft is None:
                remedy = suggest(name, (each.name for each in self.drafts.values()), "Check its name.")
                message = f"No inherited rule is called {quoted(name)}, so none can be removed. {remedy}"
                self.problems.error(name.place, message)
                continue
            self.drafts.pop(draft.lineage, None)
            self.removed_rules[draft.lineage] = draft
            self.removed |= dict.fromkeys((fold(name), fold(draft.key), fold(draft.name)), name)

    def add_own(self, rules: Map, path: Path, pack_name: str) -> None:
        """Add what the pack writes under `rules`: a layer for each inherited rule, and its new rules."""
        index = self._index()
        for key, layer in rules.items():
            if inherited := self._find(key, index):
                draft = self.drafts[inherited.lineage]  # it may have a layer already, under another of its names
                self.drafts[draft.lineage] = replace(draft, layers=(*draft.layers, layer))
            else:
                self.drafts[path, fold(key)] = LayeredRule(key, path, (layer,), (fold(pack_name),))

    def by_id(self) -> dict[str, LayeredRule]:
        """Give each rule its id: the folded key, after its pack's name where two rules share it."""
        sharing: _Index = {}
        for draft in self.drafts.values():
            sharing.setdefault(fold(draft.key), []).append(draft)
        for first, *others in sharing.values():
            for other in others:
                if fold(first.name) == fold(other.name):
                    self._report_clash(first, other)
        ids = {}
        for draft in self.drafts.values():
            is_unique = len(sharing[fold(draft.key)]) == 1
            ids[fold(draft.key) if is_unique else draft.full_id] = draft
        return ids

    def _index(self) -> _Index:
        index: _Index = {}
        for draft in self.drafts.values():
            for name in {fold(draft.key), fold(draft.name)}:
                for key in {name, *(f"{pack}/{name}" for pack in draft.through)}:
                    index.setdefault(key, []).append(draft)
        return index

    def _find(self, name: Text, index: _Index) -> LayeredRule | None:
        found = index.get(fold(name), [])
        if len(found) > 1:
            choices = " or ".join(quoted(draft.full_name) for draft in found)
            self.problems.error(name.place, f"More than one pack has a rule {quoted(name)}. Say which: {choices}.")
        return found[0] if found else None

    def _report_clash(self, first: LayeredRule, second: LayeredRule) -> None:
        self.problems.error(
            self.brought_by.get(second.lineage, second.key.place),
            f"{quoted(first.key)} is in both {first.through[0]} and {second.through[0]}. Keep one with "
            f'"remove: [{first.full_name}]" or "remove: [{second.full_name}]", or keep both by giving '
            f'{quoted(second.full_name)} another "name" under "rules".',
        )
