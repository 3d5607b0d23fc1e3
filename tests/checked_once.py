"""Hundreds of tests build a built-in pack, or a house rule on one. The same rule has the same faults each time."""

import os
import pickle
from functools import lru_cache
from pathlib import Path
from weakref import WeakSet

from cards.base.nodes import without
from cards.check import check
from cards.check.exercise import exercise
from cards.editor.pictures import digest_of
from cards.load.locate import is_built_in, is_built_in_file
from cards.rules.parts.charts import Charts
from cards.rules.references import references

FROZEN = Path(__file__).resolve().with_name("frozen")
ONLY_PRINTED = ("text", "gm", "facts", "sections", "effects", "ends", "rulings", "subtitle", "icon", "color", "art")
show_charts = Charts.show


class CheckedOnce:
    """A game's rule is exercised, and its charts worked out, again unless it and all that it reads is just as it was.

    What was found lies in a folder that the workers of one run share.
    """

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.verdicts = {}  # of built-in packs as they stand
        self.faulty_packs = WeakSet()

    def check(self, loaded, sound):
        """Stands in for `check`."""
        if sound or not is_built_in(loaded.path):
            return check(loaded, sound)
        if loaded.path not in self.verdicts:
            self.verdicts[loaded.path] = check(loaded, sound)
        return self.verdicts[loaded.path]

    def exercise(self, rule, problems):
        """Stands in for `exercise`."""
        key = fingerprint(rule) if rule.parts and is_of_a_game(rule) else None
        if key:
            rule.chart_figures |= self._read(f"{key}.charts") or {}
            # Less is asked of an inherited course, so its passing does not vouch for the game's own.
            names = [f"{key}.cases", f"{key}.inherited"] if rule.before and "course" in rule.tree else [f"{key}.cases"]
            if known := list(filter(None, map(self._read, names))):
                return known[0]
        found_before = len(problems)
        cases = exercise(rule, problems)
        if len(problems) > found_before:
            self.faulty_packs.add(rule.pack)
        # A fault that several rules share is reported with only the first of them.
        if key and rule.pack not in self.faulty_packs:
            self._write(f"{key}.charts", rule.chart_figures)
            self._write(names[-1], cases)
        return cases

    def show_charts(self, charts, builder):
        """Stands in for `Charts.show`."""
        rule = charts.rule
        if not builder.on_sheet or not is_of_a_game(rule):
            return show_charts(charts, builder)
        name = f"{fingerprint(rule)}.charts"
        rule.chart_figures |= self._read(name) or {}
        known = len(rule.chart_figures)
        show_charts(charts, builder)
        return self._write(name, rule.chart_figures) if len(rule.chart_figures) > known else None

    def _read(self, name):
        file = self.folder / name
        return pickle.loads(file.read_bytes()) if file.exists() else None

    def _write(self, name, found):
        if found:
            draft = self.folder / str(os.getpid())  # the other workers must not read half a file
            draft.write_bytes(pickle.dumps(found))
            draft.replace(self.folder / name)


def is_of_a_game(rule):
    file = rule.key.place.file
    return is_built_in_file(file) or Path(file).absolute().is_relative_to(FROZEN)


def fingerprint(rule):
    """A digest of a rule, and of the workings of all that it leads to. It is the same in any pack that has those."""
    reached = list(dict.fromkeys([rule, *filter(None, named_in(rule.tree, rule))]))
    found = [rule.tree, [each and reached.index(each) for each in named_in(rule.tree, rule)]]
    for each in reached:
        digest, named = workings_of(each)
        reached += [other for other in dict.fromkeys(named) if other and other not in reached]
        found += [digest, [other and reached.index(other) for other in named]]
    return digest_of(found)


@lru_cache(maxsize=500)
def workings_of(rule):
    """A digest of a rule without its texts, and the rules that the rest names."""
    tree = without(rule.tree, ONLY_PRINTED)
    named = named_in([tree, rule.game.tree.get("testing")], rule)
    named += [other for part in rule.parts for other in part.rules_read()]
    return digest_of(rule.key, tree, workings_of_game(rule.game)), named


@lru_cache(maxsize=10)
def workings_of_game(game):
    return digest_of([game.tree.get(key) or None for key in ("symbols", "dice", "ladder", "testing")])


def named_in(tree, rule):
    return [rule.pack.find(reference.rule, rule) for reference in references(tree) if reference.rule]
