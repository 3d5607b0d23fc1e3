"""Works out which rules a pack has once it extends and uses others, and whose layers each rule has."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Seq, Text, text_at, without
from cards.base.problems import Place, Problems
from cards.load.merge_house_rules import LayeredRule, Lineage
from cards.rules.model import Pack, Rule
from cards.rules.parts.test.way import ways_used_by
from cards.rules.references import references

_Index = dict[str, list[LayeredRule]]  # by every folded name that a rule answers to
_CLASHES_TO_SETTLE = 10  # more than this are better avoided than settled one by one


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
        """Add single rules of a pack, with whatever they depend on.

        A rule that they only mention stays behind if the pack has it already, from another edition of the game.
        """
        had = {(draft.in_every_edition, fold(draft.name)) for draft in self.drafts.values()}
        other_editions = {
            rule
            for rule, draft in drafts.items()
            if (draft.in_every_edition, fold(draft.name)) in had and draft.lineage not in self.drafts
        }
        for name in names:
            rule = pack.find(name)
            if rule is None:
                self.problems.error(name.place, f"{pack.name} has no rule {quoted(name)}. {pack.suggest(name)}")
                continue
            needed = [rule]
            for each in needed:
                cited = references([*drafts[each].layers, each.game.tree])
                linked = dict.fromkeys(pack.find(link.rule, each) for link in cited if link.rule)
                left_behind = other_editions - _rules_read_by(each) if other_editions else set()
                needed += [link for link in linked if link and link not in needed and link not in left_behind]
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

    def keep_only(self, names: Seq) -> list[LayeredRule]:
        """Keep the inherited rules that the pack names under `only`, in that order. Return the others."""
        index, others = self._index(), self.drafts
        self.drafts = {}
        for name in names:
            if draft := self._find(name, index):
                self.drafts[draft.lineage] = draft
            else:
                remedy = suggest(name, (each.name for each in others.values()), "Check its name.")
                self.problems.error(name.place, f"No inherited rule is called {quoted(name)}. {remedy}")
        dropped = [draft for lineage, draft in others.items() if lineage not in self.drafts]
        for draft in dropped:
            self.removed_rules[draft.lineage] = draft
            self.removed |= dict.fromkeys((fold(draft.key), fold(draft.name)), text_at(draft.name, names.place))
        return dropped

    def add_own(self, rules: Map, path: Path, pack_name: str) -> None:
        """Add what the pack writes under `rules`: a layer for each inherited rule, and its new rules."""
        index = self._index()
        for key, layer in rules.items():
            if inherited := self._find(key, index):
                draft = self.drafts[inherited.lineage]  # it may have a layer already, under another of its names
                self.drafts[draft.lineage] = replace(draft, layers=(*draft.layers, layer))
            else:
                self.drafts[path, fold(key)] = LayeredRule(key, path, (layer,), (fold(pack_name),))

    def adopt(self, origins: list[Path]) -> None:
        """Take the rules of these origins for the pack's own, so that its layers on them are no house rules."""
        for lineage, draft in self.drafts.items():
            if draft.origin in origins:
                self.drafts[lineage] = replace(draft, layers_of_game=len(draft.layers))

    def place_among_their_kinds(self, path: Path) -> None:
        """Move each new rule of a pack after the last of its kind. One of a new kind follows the rule before it."""
        order = [draft for draft in self.drafts.values() if draft.origin != path]
        new_rules = [draft for draft in self.drafts.values() if draft.origin == path]
        kinds = [draft.kind for draft in order]
        position = len(order)
        for draft in new_rules:
            if draft.kind and draft.kind in kinds:
                position = len(kinds) - kinds[::-1].index(draft.kind)
            order.insert(position, draft)
            kinds.insert(position, draft.kind)
            position += 1
        self.drafts = {draft.lineage: draft for draft in order}

    def by_id(self) -> dict[str, LayeredRule]:
        """Give each rule its id: the folded key, after its pack's name where two rules share it."""
        sharing: _Index = {}
        for draft in self.drafts.values():
            sharing.setdefault(fold(draft.key), []).append(draft)
        pairs = ((first, other) for first, *others in sharing.values() for other in others)
        clashes = [(first, other) for first, other in pairs if fold(first.name) == fold(other.name)]
        of_editions = [pair for pair in clashes if self._are_editions_extended(*pair)]
        if len(of_editions) > _CLASHES_TO_SETTLE:
            self._report_editions(*of_editions[0], len(of_editions))
            clashes = [pair for pair in clashes if pair not in of_editions]
        for first, other in clashes:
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

    def _are_editions_extended(self, first: LayeredRule, second: LayeredRule) -> bool:
        return first.in_every_edition == second.in_every_edition and second.lineage not in self.borrowed

    def _report_editions(self, first: LayeredRule, second: LayeredRule, count: int) -> None:
        self.problems.error(
            self.brought_by[second.lineage],
            f"{first.through[0]} and {second.through[0]} are editions of one game, and {count} rules are in both. "
            'Extend one of them, and name under "use" the rules that you want from the other.',
        )

    def _report_clash(self, first: LayeredRule, second: LayeredRule) -> None:
        self.problems.error(
            self.brought_by.get(second.lineage, second.key.place),
            f"{quoted(first.key)} is in both {first.through[0]} and {second.through[0]}. Keep one with "
            f'"remove: [{first.full_name}]" or "remove: [{second.full_name}]", or keep both by giving '
            f'{quoted(second.full_name)} another "name" under "rules".',
        )


def _rules_read_by(rule: Rule) -> set[Rule | None]:
    """Find the rules whose figures or parts a rule needs. A link in a sentence needs neither."""
    cited = references([rule.tree, without(rule.game.tree, ("testing",)), ways_used_by(rule)])
    read = (each for each in cited if each.rule and (each.name or each.text.role in ("link", "like")))
    return {rule.pack.find(each.rule, rule) for each in read}
