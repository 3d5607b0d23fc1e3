"""Decides which of a pack's keys players may have. A thing stays only if their edition has a use for it."""

import re
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import chain, filterfalse
from typing import Any

from cards.base.names import fold
from cards.base.nodes import Map, Seq, Text, map_at, only, seq_at, text_at, texts_in, without
from cards.base.problems import Place
from cards.check.unused_values import names_read
from cards.compose.edition import Edition
from cards.compose.hands import hands_of, rules_in
from cards.compose.sheet_plans import kept_from_players, sheet_plans
from cards.compose.sheets import unknown_field_names
from cards.dice.parser import Word
from cards.load.locate import is_built_in, is_spreadsheet
from cards.load.merge_house_rules import LayeredRule
from cards.load.pack import Loaded
from cards.publish.zips.players_view import PlayersView, words_in
from cards.publish.zips.unprinted import KEYS, LABELS, NAMED_IN_PARTS, NAMED_WORDS, OWN_WORDS, Unprinted
from cards.rules.effects import PARTS, content_of
from cards.rules.model import Rule
from cards.rules.parts.table.format import rolls_of
from cards.rules.parts.table.gm_values import gm_only_values
from cards.rules.references import references
from cards.rules.stats import stat_names
from cards.style.layout_reader import layout_names
from cards.style.theme import theme_files
from cards.upgrade.rules import with_columns

_LEFT_OUT = "…"  # for words that cannot just go, such as those of a base that a house rule is marked against
_ALIAS = "left out "  # and a number, for such a name
_NAMED = (*NAMED_IN_PARTS, "steps")  # a name under these keys may be a secret
_NAMES = ("choices", "kind", "skill")  # and so may the text of these
_LEFT_OFF = ("omit", "sheet only")
_USELESS_IF_EMPTY = ("facts", "sections", "values", "inputs", "footnotes", "given", "remove", "sort", *_LEFT_OFF)
_SHOWN = ("title", "text", "index")  # of a sheet or a chapter
_OF_THE_GAME = ("symbols", "dice", "testing")
_AS_WRITTEN = ("format", "extends", "own game", "credit in deck", "language", "labels", "print", "rolls", "ladder")
_PRIVATE_SHEET = "game-master"


class PublicKeys:
    """Filters the files of one loaded pack.

    `told` are the ids of the rules whose old figures players may know. `faulty` are the places of names that have lost
    what they named.
    """

    def __init__(self, loaded: Loaded, view: PlayersView, told: set[str], faulty: Collection[Place] = ()) -> None:
        self.loaded, self.view, self.told = loaded, view, told
        self.pack = loaded.pack
        self.packs = [loaded, *(each for each in loaded.ancestry[1:] if not is_built_in(each.path))]  # to be written
        self.edition = Edition(self.pack, gm=False)
        self.unprinted = Unprinted(self.edition)
        self.rules = self.unprinted.needed_rules()
        self.faulty = {*faulty, *(name.place for name in unknown_field_names(self.edition))}
        self.kinds = {fold(rule.kind) or "rule" for rule in self.rules}
        self._public_rules = set(self.rules)

        drafts = [(loaded.drafts[rule], rule) for rule in self.rules]
        self._by_lineage = {key: rule for draft, rule in drafts for key in (draft.lineage, draft.in_every_edition)}
        self._by_layer = {layer.place: rule for draft, rule in drafts for layer in draft.layers}
        removed = [draft for draft in loaded.removed_rules.values() if draft.must_stay_secret]
        secret = [*removed, *(draft for rule, draft in loaded.drafts.items() if rule.secret)]
        self.secret_names = {name for draft in secret for name in (draft.key, draft.name, draft.full_name)}

        self._games = [game.tree for game in dict.fromkeys([self.pack.game, *(rule.game for rule in self.rules)])]
        in_force = [self.pack.tree, *self._games, *(rule.tree for rule in self.rules)]
        self._in_force = {text.place for text in texts_in(in_force) if text.role != "plain"}
        self._settings = set(texts_in([self.pack.tree, *self._games]))
        self._texts: dict[Rule, set[str]] = {}
        self._aliases: dict[tuple[Rule, str], Text] = {}

    def of_pack(self, pack: Loaded, added: dict[str, list[str]]) -> Map:
        """Return a pack's own keys for players, with further names for `only` and `hide old figures`."""
        own = pack.written.tree
        public = only(own, _AS_WRITTEN)
        for key in ("title", "credit", "author", "version", "license"):
            if key in own and (own[key] in self.pack.title or own[key] in self.pack.tree["credit"]):
                public[key] = own[key]
        public |= self._filtered(only(own, ("remove", "only", "hide old figures", "pieces", "reword")))
        parts = {part.key for rule in self.rules for part in rule.parts}
        if pack is self.loaded and "combine" in parts and "stacks" not in parts:
            public["partial"] = True
        for key, names in added.items():
            public[key] = [*(name for name in public.get(key, ()) if name not in names), *names]
        public["use"] = Map(zip(own.get("use", ()), (self._borrowed(pack, base) for base in pack.used), strict=True))
        used = self.of_look(own)
        used |= _entries(own, ("glossary",), lambda name, _: self.view.mentions(name))
        used |= _entries(own, ("footnotes",), lambda _, text: text.place in self._footnotes)
        used |= _entries(own, _OF_THE_GAME, lambda name, _: fold(name) in self._game_names)
        public |= {key: self._filtered(entries) for key, entries in used.items()}
        public["sheets"] = self._sheets(own.get("sheets", Map()))
        kept_back = self.names_of(kept_from_players(self.edition))
        if kept_back and pack is self.loaded and any("sheets" in each.written.tree for each in self.packs):
            public["sheets"][_PRIVATE_SHEET] = {"for": "gm", "rules": kept_back}
        public["hands"] = self._hands(own.get("hands", Map()))
        public["rules"] = self._rules(pack)
        return Map({key: item for key, item in public.items() if item or item is False or key == "only"})

    def names_of(self, rules: list[Rule]) -> list[str]:
        """Name those of the rules that players get, as a pack's lists do."""
        drafts = [(rule.id, self.loaded.drafts[rule]) for rule in rules if rule in self._public_rules]
        return [draft.full_name if "/" in rule_id else draft.key for rule_id, draft in drafts]

    def of_look(self, own: Map) -> Map:
        """Return those of the kinds and layouts of a pack or a theme that public cards have."""
        kinds = _entries(own, ("kinds",), lambda name, _: fold(name) in self.kinds)
        return Map(kinds | _entries(own, ("layouts",), lambda name, _: fold(name) in self._layouts))

    def is_secret(self, text: str) -> bool:
        """Whether a text has the name of a secret rule or of its kind, which players cannot read anywhere."""
        return any(name in words_in(text) for name in self._unspoken)

    @cached_property
    def _unspoken(self) -> set[str]:
        names = {*self.secret_names, *(rule.kind for rule in self.pack.rules.values() if rule.secret and rule.kind)}
        return {words_in(name) for name in names if not self.view.mentions(name)}

    def _rule_of(self, draft: LayeredRule) -> Rule | None:
        return self._by_lineage.get(draft.lineage) or self._by_lineage.get(draft.in_every_edition)

    def _borrowed(self, pack: Loaded, base: Loaded) -> list[str]:
        """Name each public rule that a pack takes from a base, since a secret one may have brought it along."""
        names = [name for names in pack.written.tree["use"].values() for name in names]
        asked_for = set(map(base.pack.find, names))
        taken = {pack.inherited[rule_id].lineage for rule_id in pack.borrowed}
        drafts = [draft for rule, draft in base.drafts.items() if rule in asked_for or draft.lineage in taken]
        return [draft.key for draft in drafts if self._rule_of(draft)]

    def _rules(self, pack: Loaded) -> Map:
        rules = Map()
        for key, layer in pack.written.tree.get("rules", Map()).items():
            new = self._by_lineage.get((pack.path, fold(key)))
            rule = new or (None if is_spreadsheet(pack.path) else self._by_layer.get(layer.place))
            if rule is None:
                continue
            if not is_spreadsheet(pack.path):
                layer = self._in_todays_form(layer, rule)
            public = self._filtered(self._without_unprinted(layer), rule)
            changes_nothing = not public or (key.place in self.faulty and rule.before and rule.before.tree == rule.tree)
            if new or not changes_nothing:
                rules[key] = public
        return rules

    def _without_unprinted(self, layer: Map) -> Map:
        """Drop a rule's own words that print nowhere. An effect in a list stays, or the later ones would move up."""
        kept = without(layer, ["secret"] if layer.get("secret") else [])
        for key, words in only(layer, OWN_WORDS).items():
            if key in NAMED_WORDS and not words.bare:
                kept[key] = without(words, [name for name in words if self.unprinted.holds(words[name])])
            if self.unprinted.holds(words) and (key not in NAMED_WORDS or not kept[key]):
                del kept[key]
        return kept

    def _in_todays_form(self, layer: Map, rule: Rule) -> Map:
        """In an earlier form, a text may print though the merged rule no longer has it."""
        draft = self.loaded.drafts[rule]
        upgraded = next((each for each in draft.upgraded if each.place == layer.place), layer)
        return with_columns(upgraded, rule) if len(draft.layers) == 1 else upgraded

    def _sheets(self, written: Map) -> Map:
        """Keep the sheets that players have, and changes to built-in ones, with the words that they may read."""
        plans = [plan for plan in sheet_plans(self.edition) if plan.node]
        built_in = [each.pack.tree["sheets"] for each in self.loaded.ancestry[1:] if is_built_in(each.path)]
        names = set(map(fold, chain(*built_in, (plan.name for plan in plans))))
        nodes = [plan.node for plan in plans] + [chapter.node for plan in plans for chapter in plan.chapters]
        shown = names.union(map(fold, texts_in([built_in, [only(node, _SHOWN) for node in nodes]])))
        return Map(
            {name: self._filtered(_as_shown(each, shown)) for name, each in written.items() if fold(name) in names}
        )

    def _hands(self, written: Map) -> Map:
        dealt = {fold(hand.name) for hand in hands_of(self.pack) if rules_in(hand, self.edition)}
        hands = Map()
        for name, node in written.items():
            if fold(name) in dealt:
                hands[name] = hand = self._filtered(node)
                lost_kinds = node.get("kinds") and not hand["kinds"]
                lost_fact = any(not hand["where"].get(fact) for fact in node.get("where", ()))
                if lost_kinds or lost_fact:  # it let only secret rules through
                    hands[name] = without(hand, ("kinds", "where"))
        return hands

    def _filtered(self, node: Any, rule: Rule | None = None, key: str = "") -> Any:
        """Copy a node without what is not for players. `key` is the one above it, and None stands for nothing."""
        if isinstance(node, Text):
            return self._text(node, rule, key)
        public: Seq | Map
        if isinstance(node, Map):
            public = map_at((), node.place)
            public.bare = node.bare
            for name, item in node.items():
                if (
                    self._is_public_entry(name, item, rule, key)
                    and (kept := self._filtered(item, rule, name)) is not None
                ):
                    public[self._name(name, rule) if key in _NAMED else name] = kept
        elif isinstance(node, list):
            items = (self._filtered(item, rule, key) for item in node if self._is_public_item(item, key))
            public = Seq(item for item in items if item is not None)
        else:
            return node
        return None if node and not public and key in _USELESS_IF_EMPTY else public

    def _is_public_item(self, item: object, key: str) -> bool:
        if not isinstance(item, Text) or item.role != "plain":
            return True
        is_public_rule = self.pack.find(item) in self._public_rules
        if key in ("rules", "only", "hide old figures"):
            return is_public_rule
        if key == "kinds":
            return fold(item) in self.kinds
        if key == "remove" and fold(item) in map(fold, self.secret_names) and not is_public_rule:
            return False
        return item.place not in self.faulty

    def _is_public_entry(self, name: Text, item: Any, rule: Rule | None, key: str) -> bool:
        if rule is None:
            is_idle_figure = key == "given" and fold(name) not in self._inputs
            return not is_idle_figure and not (key in ("given", "where", "reword") and name.place in self.faulty)
        if name in ("rulings", "examples") and not key:
            return False
        if key == "inputs" and not rule.parts:
            return any(fold(name) == read for _, read in self._values)
        if key == "footnotes" and isinstance(item, Text):
            return item.place in self._footnotes
        if key == "values" and isinstance(item, Text):
            return (rule, fold(name)) in self._values or self._formulas.get(item.place) == item
        return True

    def _name(self, name: Text, rule: Rule | None) -> Text:
        """Give a heading, row or step an alias, if a house rule has taken it away or it prints nowhere."""
        if rule is None or name in KEYS or rolls_of(name) or name.startswith(_ALIAS):
            return name
        if fold(name) in map(fold, self._texts_in(rule)):
            return name
        alias = text_at(f"{_ALIAS}{len(self._aliases) + 1}", name.place)
        return self._aliases.setdefault((rule, fold(name)), alias)

    def _path(self, name: Text, rule: Rule, key: str) -> Text | None:
        """Follow a name under `remove`, `omit` or `sheet only` to its alias. Drop one that leaves nothing off."""
        group, stop, entry = name.partition(".")
        if alias := self._aliases.get((rule, fold(entry))):
            return text_at(f"{group}{stop}{alias}", name.place)
        if alias := self._aliases.get((rule, fold(name))):
            return alias
        is_ours = name in PARTS or name.startswith(_ALIAS) or fold(name) in self._headings_of_parts
        return name if key == "remove" or is_ours or content_of(rule.tree, name) else None

    def _text(self, text: Text, rule: Rule | None, key: str) -> Text | None:
        if text.role == "gm":
            return None
        if rule and key in ("remove", *_LEFT_OFF):
            return self._path(text, rule, key)
        if self._is_in_force(text, rule):
            return text
        names_a_row = key == "name" and self.unprinted.holds(text)  # the odds of rows with one name would merge
        if names_a_row or (key in _NAMES and text.role == "plain"):
            return self._name(text, rule)
        return None if text.path else self._stand_in(text, rule, key)

    def _stand_in(self, text: Text, rule: Rule | None, key: str) -> Text | None:
        """A house rule may have moved what it replaces into a note, so the base keeps no more than old figures."""
        cited = (self.pack.find(each.rule, rule) for each in references(text) if each.rule and text.role != "like")
        names_a_secret = self.is_secret(text) or not self._public_rules.issuperset(cited)
        if text.role in ("link", "like", "formula"):
            return None if names_a_secret else text
        if text.role not in ("prose", "value") and key not in LABELS:
            return text
        if rule and rule.id in self.told and not names_a_secret and self._is_old_figure(text, rule):
            return text
        return text_at(_LEFT_OUT, text.place)

    def _is_in_force(self, text: Text, rule: Rule | None) -> bool:
        if self.unprinted.holds(text):
            return False
        if text in (self._texts_in(rule) if rule else self._settings):
            return True
        # Loading changes some words, which keep their place. But all the texts of a spreadsheet's cell have one place.
        is_of_a_cell = rule and is_spreadsheet(self.loaded.drafts[rule].origin) and "[[" not in text
        return text.place in self._in_force and not (is_of_a_cell and not self.loaded.is_own_game)

    def _is_old_figure(self, text: Text, rule: Rule) -> bool:
        """Whether it is a formula, or differs from a text that is in force in its figures alone."""
        if text.role == "value" and not isinstance(rule.meaning(text).expr, Word):
            return True
        return _wording(text) in map(_wording, self._texts_in(rule))

    def _texts_in(self, rule: Rule) -> set[str]:
        """The texts of a merged rule that players may have."""
        if rule not in self._texts:
            texts = [text for text in texts_in([rule.tree, rule.columns]) if text.role != "gm"]
            self._texts[rule] = {*rule.columns, *filterfalse(self.unprinted.holds, texts)}
        return self._texts[rule]

    @cached_property
    def _headings_of_parts(self) -> set[str]:
        """The folded names under `omit` and `sheet only` that are no keys of their rule, but what a part prints."""
        rules = self.view.edition.rules
        return {fold(name) for rule in rules for name in rule.unprinted(False) if not content_of(rule.tree, name)}

    @cached_property
    def _inputs(self) -> set[str]:
        return stat_names(self.rules)

    @cached_property
    def _footnotes(self) -> set[Place]:
        return {text.place for rule in self.rules for text in rule.cited_footnotes if text.role != "gm"}

    @cached_property
    def _values(self) -> set[tuple[Rule, str]]:
        """The values that something reads, but for those that only the game master's words do."""
        read = set()
        for rule in self.rules:
            read |= {(owner, fold(name)) for owner, name in names_read(rule)}
            read |= {(rule, fold(name)) for part in rule.parts for name in part.reads()}
        for each in references([self.pack.tree["sheets"], self._games]):
            if each.name and (owner := self.pack.find(each.rule)):
                read |= {(owner, fold(name)) for name in owner.values_cited_as(each.name)}
        for rule in self.rules:
            if model := self.pack.find(rule.tree.get("like", ""), rule):  # or the model's value would take its place
                read |= {(rule, name) for name in model.own_names if (model, name) in read}
            if "like" in rule.tree or "table" in rule.tree:  # a lookup claims every value of its rows
                read -= {(rule, name) for name in gm_only_values(rule) - _columns_in(rule.tree)}
        return read

    @cached_property
    def _formulas(self) -> dict[Place, Text]:
        """The formulas of those values. One may be read only by a rule that is like its own."""
        sources = (rule.sources.get(name) for rule, name in self._values)
        return {text.place: text for source in sources if source for text in source.texts}

    @cached_property
    def _layouts(self) -> set[str]:
        """The folded names of the layouts that public cards and pieces have or build on, and of ours."""
        job = self.view.documents.job
        nodes = [node for rule in self.rules for node in (rule.tree, rule.kind_keys)]
        names = [node.get("layout", "") for node in (*nodes, *self.pack.tree.get("pieces", {}).values())]
        names += [layout for kind, layout in job.theme.kind_layouts if kind in self.kinds]
        names += layout_names()
        written = [
            pair for keys in (self.pack.tree, *theme_files(job.theme)) for pair in keys.get("layouts", {}).items()
        ]
        for name in names:  # grows as bases are met
            bases = [layout.get("extends") for called, layout in written if fold(called) == fold(name)]
            names += [base for base in bases if base and base not in names]
        return set(map(fold, names))

    @cached_property
    def _game_names(self) -> set[str]:
        """The folded names of the dice, symbols and ways of testing that public rules need."""
        entries = [pair for game in self._games for key in _OF_THE_GAME for pair in game.get(key, {}).items()]
        usual_ways = [name for game in self._games for name in list(game.get("testing", ()))[:1]]
        words = "".join(map(words_in, [*usual_ways, *self._formulas.values()]))
        needed: set[str] = set()
        for name, item in entries * len(entries):  # a die that is needed brings its symbols, and those bring others
            names = () if fold(name) in needed else (name, *item.get("aliases", ()))
            if any(self.view.mentions(each) or words_in(each) in words for each in names):
                needed.add(fold(name))
                words += "".join(map(words_in, texts_in(item)))
        return needed


def _as_shown(sheet: Map, shown: set[str]) -> Map:
    """Copy a sheet without titles and texts that are not shown, and without the chapters that have such a title."""

    def hidden(node: Map) -> set[str]:
        return {key for key in _SHOWN if key in node and fold(node[key]) not in shown}

    public = without(sheet, {"chapters", *hidden(sheet)})
    for chapter in sheet.get("chapters", ()):
        kept = without(chapter, hidden(chapter))
        if kept and ("text" in kept or hidden(chapter) <= {"text"}):
            public.setdefault("chapters", seq_at((), sheet.place)).append(kept)
    return public


def _entries(own: Map, keys: Collection[str], is_used: Callable[[Text, Any], bool]) -> Map:
    """Return the entries under these keys that are used."""
    used = {key: Map(pair for pair in own.get(key, {}).items() if is_used(*pair)) for key in keys}
    return Map({key: entries for key, entries in used.items() if entries})


def _wording(text: str) -> str:
    return re.sub(r"[0-9]*d[0-9]+|[\W\d]", "", text)


def _columns_in(node: object) -> set[str]:
    """The folded names under every `columns` in a rule. They print whatever cites them."""
    if not isinstance(node, Map):
        return set()
    named = set(map(fold, node["columns"])) if isinstance(node.get("columns"), Seq) else set()
    return named.union(*map(_columns_in, node.values()))
