"""Digests of all that a rule's check reads, so that an edit has only what it touches checked again."""

from functools import cache

from cards.editor.pictures import digest_of
from cards.rules.model import Pack, Rule
from cards.rules.references import references

# No formula reads these, in their own rule or in another.
_ONLY_PRINTED = ("text", "gm", "facts", "sections", "effects", "ends", "rulings", "subtitle", "icon", "color", "art")
_NOT_READ_BY_RULES = ("title", "print", "sheets", "hands", "credit", "credits", "rulings", "games of rulings")


class CheckFingerprints:
    """The fingerprints of one loaded pack's rules, each worked out when it is first needed."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._shared = digest_of({key: item for key, item in pack.tree.items() if key not in _NOT_READ_BY_RULES})
        self._of_game = cache(lambda game: digest_of(game.name, game.tree))
        self._workings_of = cache(self._workings)

    def of_exercise(self, rule: Rule) -> str:
        """Return a digest of the rule's formulas, tables and examples, and of all that they read."""
        return self._reached_from([rule])

    def of_whole(self, rule: Rule) -> str:
        """Return a digest of that, of its texts, and of the rules that they cite."""
        ids, named = self._named_in(rule.tree, rule)
        return digest_of(rule.tree, ids, self._reached_from([rule, *named]))

    def _reached_from(self, rules: list[Rule]) -> str:
        reached = list(dict.fromkeys(rules))
        seen = set(reached)
        digests = []
        for rule in reached:
            digest, named = self._workings_of(rule)
            digests.append(digest)
            reached += [each for each in named if each not in seen]
            seen.update(named)
        return digest_of(self._shared, digests)

    def _workings(self, rule: Rule) -> tuple[str, list[Rule]]:
        """Return a digest of the rule without its texts, and the rules that the rest names."""
        tree = {key: item for key, item in rule.tree.items() if key not in _ONLY_PRINTED}
        ids, named = self._named_in(tree, rule)
        named += [other for part in rule.parts for other in part.rules_read()]
        return digest_of(rule.id, rule.name, tree, self._of_game(rule.game), ids), named

    def _named_in(self, tree: object, rule: Rule) -> tuple[list[str], list[Rule]]:
        """Return the id that each reference leads to, if any, and the rules that have them."""
        found = [self.pack.find(reference.rule, rule) for reference in references(tree) if reference.rule]
        return [each.id if each else "" for each in found], [each for each in dict.fromkeys(found) if each]
