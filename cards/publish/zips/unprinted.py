"""Finds the words of public rules that players can read nowhere: on no card or sheet, and in no hand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from cards.base.markup import CITATION, FOOTNOTE_MARK
from cards.base.names import fold
from cards.base.nodes import Text, only, texts_in, without
from cards.base.problems import Place
from cards.base.schema import records_in
from cards.compose.edition import Edition
from cards.compose.hands import hands_of, rules_in
from cards.compose.sheet_plans import column_text, kept_from_players, sheet_plans
from cards.dice.parser import Word
from cards.load.locate import is_built_in_file
from cards.publish.choices import PIECES
from cards.publish.tokens_and_tents import rules_with_pieces
from cards.rules.effects import PARTS, WHOLE_RULE, content_of
from cards.rules.format import PACK
from cards.rules.model import Rule
from cards.rules.references import references, rules_named_by

KEYS = {key for record in records_in(PACK) for key in record.fields}  # of the rule format
NAMED_WORDS = ("facts", "sections", "effects")
OWN_WORDS = ("text", "ends", "subtitle", "beside name", "art", *NAMED_WORDS)  # the keys of a rule that only print
LABELS = ("name", "subtitle", "label", "heading", "skill")  # plain keys whose texts print
NAMED_IN_PARTS = (*NAMED_WORDS, "charts", "rows", "columns", "headings", "ends")  # the keys below these print
_OF_PARTS = (*PARTS, "stacks")
_INGREDIENTS = ("needs", "tools", "supplies")  # they print on the ingredients' cards too


class Unprinted:
    """What a players' edition leaves unprinted. The words of a built-in game are no secret, and do not count."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._off_sheets = set(kept_from_players(edition))
        self._asked_for: dict[Rule, set[str]] = defaultdict(set)  # the names that a gathered table or a hand reads
        self._chapters = [chapter for plan in sheet_plans(edition) for chapter in plan.chapters]
        for chapter in self._chapters:
            for rule in chapter.rules:
                self._asked_for[rule].update(chapter.columns, [edition.say(name) for name in chapter.columns])
        dealt = {rule for kind in PIECES for rule in rules_with_pieces(kind, edition)}
        for hand in hands_of(edition.pack):
            for rule in rules_in(hand, edition):
                self._asked_for[rule].update(hand.where, hand.sort)
                dealt.add(rule)
        self.rules = {rule for rule in self._off_sheets - dealt if not rule.copies}  # of which nothing prints
        self._readers: dict[Rule, list[Rule]] = defaultdict(list)
        for reader in edition.rules:
            for rule in rules_named_by(reader):
                self._readers[rule].append(reader)

        unprinted: set[Place] = set()
        printed: set[Place] = set()  # a rule may print what its model does not
        for rule in edition.rules:
            places = {text.place for text in self._texts_of(rule) if not is_built_in_file(text.place.file)}
            unprinted |= places
            printed |= _places_in(rule.tree) - places
        self.places = unprinted - printed

    def holds(self, node: object) -> bool:
        """Whether a node has words that print nowhere."""
        return any(text.place in self.places for text in texts_in(node))

    def needed_rules(self) -> list[Rule]:
        """List the rules that print somewhere, and those that these or the players' sheets name."""
        pack = self.edition.pack
        needed = [rule for rule in self.edition.rules if rule not in self.rules]
        for rule in needed if self.rules else ():  # grows as rules are named
            texts = texts_in([rule.tree, rule.game.tree, [chapter.node for chapter in self._chapters]])
            public = [text for text in texts if text.role != "gm" and text.place not in self.places]
            named = {pack.find(each.rule, rule) for each in references(public)}
            named.update(pack.users.get(rule.id, ()), *(part.rules_read() for part in rule.parts))
            needed += self.rules.intersection(named).difference(needed)
        unneeded = {rule for rule in self.rules.difference(needed) if not is_built_in_file(rule.key.place.file)}
        return [rule for rule in self.edition.rules if rule not in unneeded]

    def _texts_of(self, rule: Rule) -> list[Text]:
        names = rule.left_off["omit"]
        if rule in self.rules:
            names = [*OWN_WORDS, *PARTS]
        elif rule in self._off_sheets:
            names = [*names, *rule.left_off["sheet only"], "charts"]
        rows = [row for part in rule.parts for group in part.alternatives() for row in group.nodes]
        inner_tables = [row.get("table") for row in rows if "table" in row.get("omit", ())]
        left_off = _places_named(rule, names) | _places_in(inner_tables)
        rolled_again = [row for row in rows if row.keys() & {"reroll", "roll more"}]  # their words may be what says so
        left_off -= _places_named(rule, self._asked_for[rule]) | _places_in(rolled_again)
        if not left_off:
            return []

        texts = texts_in(list(only(rule.tree, OWN_WORDS).values()))
        # A part keeps its figures, to be rolled. Its words stay only if something prints or reads them.
        if of_parts := [text for text in _words_of(rule, only(rule.tree, _OF_PARTS)) if text.place in left_off]:
            known = set().union(*map(self._known_words, (rule, *self._readers[rule])))
            texts += [text for text in of_parts if not _stems(_without_citations(text)) <= known]
        return [text for text in texts if text.place in left_off]

    def _known_words(self, rule: Rule) -> set[str]:
        """The words that print with a rule, and those of its formulas and citations."""
        known: list[object] = [column_text(self.edition, rule, name) for name in self._asked_for[rule]]
        if rule not in self.rules:
            known += self.edition.composed(rule).entries
        if rule not in self._off_sheets:
            known += self.edition.composed(rule, on_sheet=True).entries
        texts = [text for text in texts_in(without(rule.tree, ["examples"])) if text.role != "gm"]
        for_people = set(map(id, _words_of(rule, rule.tree)))
        known += [text for text in texts if id(text) not in for_people]
        known += [reference.name for reference in references(texts)]
        # A value that is a word may name a difficulty, a symbol or a step.
        known += [list(rule.game.tree.get(key, ())) for key in ("ladder", "symbols")]
        known += ["automatic", "varies", *(list(track.steps) for track in rules_named_by(rule))]
        return _stems(" ".join(strings_in(known)))


def strings_in(value: object) -> Iterator[str]:
    """Yield every string in nested lists and tuples."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings_in(item)


def _places_in(node: object) -> set[Place]:
    return {text.place for text in texts_in(node)}


def _places_named(rule: Rule, names: Iterable[str]) -> set[Place]:
    """Find the texts of the facts, sections, parts and the like that have these names. A chart has its title too."""
    content = []
    for name in set(names) - {WHOLE_RULE}:
        found = content_of(rule.tree, name) or content_of(rule.tree, fold(name))
        content += [list(item) if isinstance(item, tuple) else item for item in found]
    titles = [title for title, chart in rule.tree.get("charts", {}).items() if chart in content]
    return _places_in([content, titles])


def _words_of(rule: Rule, node: object, key: str = "") -> Iterator[Text]:
    """Yield the texts of a node that are there to be read by people, and not worked out."""
    if isinstance(node, Text):
        is_worded_value = node.role == "value" and isinstance(rule.meaning(node).expr, Word)
        if node.role == "prose" or key in LABELS or is_worded_value:
            yield node
    elif isinstance(node, dict):
        for name, item in node.items():
            if key in NAMED_IN_PARTS and name not in KEYS:
                yield name
            if name not in _INGREDIENTS:
                yield from _words_of(rule, item, name)
    elif isinstance(node, list):
        for item in node:
            yield from _words_of(rule, item, key)


def _without_citations(text: str) -> str:
    return CITATION.sub(lambda found: f" {found['label'] or found['link'] or ''} ", FOOTNOTE_MARK.sub("", text))


def _stems(text: str) -> set[str]:
    """A card may print "1 wound" for "{harm} wounds"."""
    return {word.rstrip("s") for word in re.findall(r"[^\W\d_][^\W_]*", text.casefold())} - {""}
