"""A hand as its form has it. Players may be looking, so the form has only names that their own rules have."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from cards.base.names import counted, fold
from cards.base.problems import UsageError
from cards.compose.edition import Edition
from cards.compose.facts import OF_EVERY_RULE, fact_of
from cards.compose.hands import hands_of, rules_in
from cards.editor.faults import FormIndex
from cards.editor.form_target import Subject
from cards.editor.picking import by_folded_name, facts_in, values_of
from cards.editor.pictures import digest_of
from cards.editor.project import Project
from cards.editor.yaml_data import Data, as_dict, as_list, spelling, value_at, with_value
from cards.rules.model import Rule
from cards.rules.stats import open_inputs

Speller = Callable[[str], str | None]  # gives a name as the form spells it, or None if the form does not show it

_LISTS = ("kinds", "rules", "sort")


def with_keys(hand: Data | None) -> Data:
    """Return a hand with its keys written out. One that is only a list is a list of rules."""
    return {"rules": hand} if isinstance(hand, list) else as_dict(hand)


def name_in_hand(rule: Rule) -> str:
    """Return the name by which a hand lists a rule. Two games may each have a rule of one name."""
    return str(rule.name if rule.pack.find(rule.name) is rule else rule.id)


class HandForm:
    """Raises UsageError if there is no such hand, or if anything but a hand has errors."""

    def __init__(self, project: Project, name: str) -> None:
        snapshot = project.checked()
        self.subject = Subject(project, "hand", name)
        index = FormIndex(snapshot.loaded)
        owned = [(index.owner_of(problem.place), problem) for problem in snapshot.problems]
        if errors := sum(problem.severity == "error" and "hand" not in owner for owner, problem in owned):
            raise UsageError(f"The rules have {counted(errors, 'fault')} to mend first.")
        self.problems = [problem for owner, problem in owned if owner == {"hand": name}]
        self.players = snapshot.players
        self.hand = next(hand for hand in hands_of(self.players.pack) if hand.name == name)
        self.node = self.players.pack.tree["hands"][name]
        self.dealt = rules_in(self.hand, self.players)
        self.inputs = [each for rule in self.dealt for each in open_inputs(rule)]
        self.figures = by_folded_name(name for each in self.inputs for name in each.names)
        self.given = {
            self.figures[fold(name)]: str(text) for name, text in self.hand.given.items() if fold(name) in self.figures
        }
        self.facts = {name: name for name in OF_EVERY_RULE} | facts_in(self.players.rules)

    @cached_property
    def shown(self) -> Data:
        """The form's content."""
        hand = self.hand
        where = {
            self.facts[fold(fact)]: _spelled(values, self._values(fact))
            for fact, values in hand.where.items()
            if fold(fact) in self.facts
        }
        keys: dict[str, Data] = {
            **{key: _spelled(getattr(hand, key), self._speller(key)) for key in _LISTS},
            "where": {fact: values for fact, values in where.items() if values},
            "given": {**self.given},
            "back": str(self.node.get("back", "")),
        }
        return {key: item for key, item in keys.items() if item} or ""

    @property
    def version(self) -> str:
        """A name that changes with the form's content."""
        return digest_of(self.shown)

    @property
    def hides_a_filter(self) -> bool:
        """Whether the hand has a kind or a fact's value that the form does not show."""
        shown = as_dict(self.shown)
        lists = [shown.get("kinds"), *as_dict(shown.get("where")).values()]
        written = [self.hand.kinds, *self.hand.where.values()]
        return sum(len(as_list(each)) for each in lists) < sum(len(set(map(fold, each))) for each in written)

    def whole_after(self, edited: Data) -> Data:
        """Return the whole hand once its form reads `edited`. All that the form does not show stays."""
        whole, old, new = with_keys(self.subject.shown), as_dict(self.shown), as_dict(edited)
        for key in (*_LISTS, "back"):
            if old.get(key) != new.get(key):
                path = (spelling(whole, key),)
                value = new.get(key)
                if key in _LISTS:
                    value = _edited_list(value_at(whole, path), value, self._speller(key))
                whole = with_value(whole, path, value)
        for key in ("where", "given"):
            olds, news = as_dict(old.get(key)), as_dict(new.get(key))
            path = (spelling(whole, key),)
            for name in (name for name in olds | news if olds.get(name) != news.get(name)):
                entries, value = as_dict(value_at(whole, path)), news.get(name)
                written = spelling(entries, name)
                if key == "where":
                    value = _edited_list(entries.get(written), value, self._values(name))
                whole = with_value(whole, path, with_value(entries, (written,), value or None) or None)
        return whole

    def _speller(self, key: str) -> Speller:
        if key == "rules":
            return partial(_public_rule, self.players)
        spellings = self.facts if key == "sort" else values_of("", self.players.rules, self.players)
        return lambda name: spellings.get(fold(name))

    def _values(self, fact: str) -> Speller:
        """A hand may ask for a whole fact, such as "1 minute, concentration", as well as for an item of it."""
        rules = self.players.rules
        whole_facts = by_folded_name(fact_of(self.players, rule, fact) for rule in rules)
        spellings = whole_facts | values_of(fact, rules, self.players)
        return lambda value: spellings.get(fold(value))


def _public_rule(players: Edition, name: str) -> str | None:
    rule = players.pack.find(name)
    return name_in_hand(rule) if rule and not rule.secret else None


def _spelled(names: Sequence[str], spell: Speller) -> list[Data]:
    return list(dict.fromkeys(filter(None, map(spell, names))))


def _edited_list(written: Data | None, wanted: Data | None, spell: Speller) -> Data | None:
    """Return a list of which the form shows `wanted`. Names that stay keep their spelling and, if they can, place."""
    items = {spell(str(item)) or position: item for position, item in enumerate(as_list(written))}
    names = list(map(str, as_list(wanted)))
    kept = [name for name in items if isinstance(name, int) or name in names]
    edited = [*kept, *(name for name in names if name not in items)]
    if [name for name in edited if name in names] != names:
        edited = [*names, *(name for name in kept if name not in names)]
    return [items.get(name, str(name)) for name in edited] or None
