"""Merges each rule's layers, which are what each pack in turn wrote about it, and follows every `like`."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.nodes import Map, Text, map_at, text_at, texts_in, without
from cards.base.problems import Problems
from cards.base.schema import MapOf, Record, Schema
from cards.load import inherited_words
from cards.load.locate import is_built_in, is_built_in_file, is_spreadsheet
from cards.rules.format import RULE
from cards.rules.model import Pack, Rule
from cards.rules.parts import PARTS, parts_of
from cards.upgrade import added_odds
from cards.upgrade.layer_edit import KeyPath, at
from cards.upgrade.rules import RuleUpgrade

Lineage = tuple[Path, str]  # tells one rule from all others: the pack that first wrote it, and its folded key
_NOT_INHERITED = ("name", "examples", "rulings", "house rule")
_PART_KEYS = {part.schema: part.key for part in PARTS}
_NEEDS_MERGING = frozenset({"like", "remove", "replace", "effects", "ends", *_PART_KEYS.values()})


@dataclass(frozen=True, eq=False)
class LayeredRule:
    """A rule before it is merged."""

    key: Text
    origin: Path  # the pack that first wrote it
    layers: tuple[Map, ...]
    through: tuple[str, ...]  # the folded names of the packs that it came by, from its origin on
    earlier: Rule | None = None  # as the last pack before this one had it
    upgraded: tuple[Map, ...] = ()  # its layers in today's form, once it is merged
    was_secret: bool = False  # in a pack that it came by
    layers_of_game: int = 1  # those after them are house rules
    taken_from: Path | None = None  # the pack that first wrote it, if a game built on that one is now its origin

    @property
    def lineage(self) -> Lineage:
        """What it is, by whichever packs it came."""
        return self.origin, fold(self.key)

    @property
    def in_every_edition(self) -> Lineage:
        """What it shares with the same rule of a game that its own is built on, or that is built on its own."""
        return self.taken_from or self.origin, fold(self.key)

    @property
    def kind(self) -> str:
        """Its folded kind, if it names one."""
        return fold(next((layer["kind"] for layer in reversed(self.layers) if layer.get("kind")), ""))

    @property
    def name(self) -> str:
        """Its printed name."""
        name: str = next((layer["name"] for layer in reversed(self.layers) if layer.get("name")), self.key)
        return name

    @property
    def must_stay_secret(self) -> bool:
        """Whether it was made secret, and never public in so many words. `replace` or another `like` is not enough."""
        for layer in reversed(self.layers):
            if "secret" in layer:
                return bool(layer["secret"])
            if "secret" in map(fold, layer.get("remove", ())):
                return False
        return self.was_secret

    @property
    def full_name(self) -> str:
        """How to name it where two packs have a rule with its key: "zones/Falling"."""
        return f"{self.through[0]}/{self.key}"

    @property
    def full_id(self) -> str:
        """Its id where two packs have a rule with its key."""
        return f"{self.through[0]}/{fold(self.key)}"

    def made_secret(self) -> "LayeredRule":
        """Return it with one more layer, which makes it secret."""
        layer = map_at([(text_at("secret", self.key.place), True)], self.key.place)
        return replace(self, layers=(*self.layers, layer))


class Merger:
    """Gives each rule of a pack its tree and its parts."""

    def __init__(self, pack: Pack, drafts: dict[Rule, LayeredRule], problems: Problems) -> None:
        self.pack = pack
        self.drafts = drafts
        self.problems = problems
        self.done: dict[Rule, None] = {}  # in order: each after the rule that it is like
        self.upgrades: dict[Rule, RuleUpgrade] = {}
        self.under_way: list[Rule] = []

    def merge_all(self) -> None:
        """Merge every rule, then read its parts, then let those look at other rules."""
        for rule in self.drafts:
            self._merge(rule)
        for rule in self.drafts:
            rule.parts = parts_of(rule, self.problems)
        for rule in self.drafts:
            for part in rule.parts:
                part.link()
        for rule, upgrade in self.upgrades.items():
            if upgrade.added:
                self._leave_out_misfits(rule, upgrade.added)
        for rule in self.done:
            before = rule.before
            if before and (before.replaced_values or rule.tree != before.tree):
                inherited_words.follow_figures(rule, before, self.problems)

    def _merge(self, rule: Rule) -> None:
        if rule in self.done:
            return
        draft = self.drafts[rule]
        model = None
        if len(draft.layers) == 1 and _NEEDS_MERGING.isdisjoint(draft.layers[0]) and not is_built_in(draft.origin):
            rule.tree = draft.layers[0]
            self.drafts[rule] = replace(draft, upgraded=draft.layers)
        else:
            self.under_way.append(rule)
            model = self._merge_layers(rule, draft)
            self.under_way.pop()
        self.done[rule] = None
        rule.before = draft.earlier or model
        is_own_game = self.pack.tree.get("own game")
        for layer in draft.layers[1 : None if is_own_game else draft.layers_of_game]:
            rule.key_in_game = layer.get("name") or rule.key_in_game
        # A game of its own changes a rule without asking for it to be printed where it was not.
        compared = model if is_own_game else rule.before
        if compared:
            inherited_words.note_what_is_left_off(rule, compared)

    def _merge_layers(self, rule: Rule, draft: LayeredRule) -> Rule | None:
        """Give a rule its tree, and return the rule that it is like."""
        last_replace = max((index for index, layer in enumerate(draft.layers) if layer.get("replace")), default=0)
        layers = draft.layers[last_replace:]
        like = next((layer["like"] for layer in reversed(layers) if "like" in layer), None)
        model = self._model(like, rule) if like else None
        tree = None
        if model:
            tree = without(model.tree, _NOT_INHERITED)
            rule.game = model.game
        upgrade = self.upgrades[rule] = RuleUpgrade(self.upgrades.get(model) if model else None)
        upgraded = list(draft.layers[:last_replace])
        for layer in layers:
            is_ours = is_built_in(draft.origin) and (layer is draft.layers[0] or is_built_in_file(layer.place.file))
            upgraded.append(layer if is_ours else upgrade.upgraded(layer, tree, self.problems))
            if tree and added_odds.replaces_added_course(layer, upgrade.added):
                self._note_charts_left_out(rule, upgrade.added)
                tree, upgrade.added = added_odds.without_paths(tree, upgrade.added), []
            own = without(upgraded[-1], ("replace",))
            for key in _PART_KEYS.values():
                if key in own:
                    own[key] = self._with_borrowed_parts(own[key], RULE.fields[key], rule)
            if tree and is_spreadsheet(draft.origin):
                tree = _without_replaced_words(tree, own, draft.layers[0].place.file)
            # What an inherited layer removes, a house rule may have removed from its model already.
            is_inherited = len(upgraded) <= len(draft.upgraded)
            tree = RULE.merge(tree, own, Problems() if is_inherited else self.problems)
            if is_ours and draft.earlier:
                upgrade.add_released_names(draft.origin, draft.key)
        assert tree is not None
        if draft.must_stay_secret:
            tree[text_at("secret", tree.place)] = True
        rule.tree = tree
        rule.columns = upgrade.columns(tree)
        rule.former_names = upgrade.former_names()
        self.drafts[rule] = replace(draft, upgraded=tuple(upgraded))
        return model

    def _leave_out_misfits(self, rule: Rule, added: list[KeyPath]) -> None:
        """Take out the added odds that the house rules do not fit. Those that they edit are left to the checker."""
        misfits = [path for path in added_odds.misfits(rule, added) if self._is_as_shipped(rule, path)]
        if not misfits:
            return
        self._note_charts_left_out(rule, misfits)
        if misfits == [added_odds.WHOLE_RULE]:
            self.pack.drop(rule)
            del self.drafts[rule], self.done[rule]
        else:
            inherited_words.give_tree(rule, added_odds.without_paths(rule.tree, misfits))

    def _is_as_shipped(self, rule: Rule, path: KeyPath) -> bool:
        node = rule.tree if path == added_odds.WHOLE_RULE else at(rule.tree, path)
        shipped = {draft.layers[0].place.file for draft in self.drafts.values() if is_built_in(draft.origin)}
        return all(text.place.file in shipped for text in texts_in(node))

    def _note_charts_left_out(self, rule: Rule, paths: list[KeyPath]) -> None:
        draft = self.drafts[rule]
        place = draft.layers[-1].place if len(draft.layers) > 1 else self.pack.tree.place
        for title in draft.earlier.tree.get("charts", ()) if draft.earlier else ():
            if ("charts", title) in paths or paths == [added_odds.WHOLE_RULE]:
                message = f"The chart {quoted(title)} does not fit these house rules, so it is left out."
                self.problems.note(place, message)

    def _model(self, like: Text, rule: Rule) -> Rule | None:
        """Find and merge the rule that `like` names. An unknown name is reported with the links."""
        model = self.pack.find(like, rule)
        if model in self.under_way:
            circle = [*self.under_way[self.under_way.index(model) :], model]
            names = " is like ".join(quoted(each.key) for each in circle)
            self.problems.error(like.place, f'{names}: a circle. Remove one "like".')
            return None
        if len(self.under_way) > limits.CHAIN:
            message = f"Rules are like rules past the limit of {limits.CHAIN} deep. Shorten the chain."
            self.problems.error(like.place, message)
            return None
        if model:
            self._merge(model)
        return model

    def _with_borrowed_parts(self, node: Any, schema: Schema, rule: Rule) -> Any:
        """Copy a node. Each part in it that is `like` another rule's is laid over that."""
        if not isinstance(node, Map) or not isinstance(schema, Record | MapOf):
            return node
        copy = map_at((), node.place)
        copy.bare = node.bare
        for key, item in node.items():
            inner = schema.fields[key] if isinstance(schema, Record) else schema.item
            copy[key] = self._with_borrowed_parts(item, inner, rule)
        if isinstance(schema, Record) and schema in _PART_KEYS and node.get("like"):
            return self._over_borrowed_part(copy, schema, rule)
        return copy

    def _over_borrowed_part(self, part: Map, schema: Record, rule: Rule) -> Map:
        like, key = part["like"], _PART_KEYS[schema]
        model = self._model(like, rule)
        if model is None:
            return part
        if key not in model.tree:
            self.problems.error(like.place, f'{quoted(like)} has no "{key}" to take. Name a rule that has one.')
            return part
        part.pop("replace", None)
        merged = schema.merge(model.tree[key], part, self.problems)
        merged["replace"] = True  # it takes the place of any part that the rule inherits
        return merged


def _without_replaced_words(row: Map, change: Map, sheet: str) -> Map:
    """Return a spreadsheet's rule or row without the `effects` and `ends` that were made of a text that is changed."""
    replaced = []
    if "text" in change and "effects" not in change:
        has_own_ending = "ends" in change or "heading" in row.get("ends", ())  # as a column "Cure" gives it
        keys = ["effects"] if has_own_ending else ["effects", "ends"]
        replaced = [key for key in keys if key in row and row[key].place.file == sheet]
    kept = without(row, replaced)
    for key, item in change.items():
        if isinstance(item, Map) and isinstance(row.get(key), Map):
            kept[key] = _without_replaced_words(row[key], item, sheet)
    return kept
