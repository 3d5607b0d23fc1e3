"""Breaks every table and link of the built-in packs in turn. The checker must name each break at its line."""

import copy
import re
from functools import cache

import pytest

from cards.base.names import fold
from cards.base.nodes import Map, Text, only, text_at
from cards.base.problems import Problems
from cards.check import texts
from cards.dice.ranges import parse_range
from cards.load import pack, pack_files
from cards.load.locate import built_in_packs, rule_files
from cards.load.pack import load_pack
from cards.load.pack_files import PackFiles
from cards.load.yaml_file import read_yaml
from cards.rules.engine.exhaustive_check import ExhaustiveCheck
from cards.rules.format import RULE
from cards.rules.game import GAME
from cards.rules.parts.table import table_of
from cards.rules.references import references


def mappings(node, trail=()):
    if isinstance(node, Map):
        yield trail, node
        for key, item in node.items():
            yield from mappings(item, (*trail, key))


def rekeyed(mapping, key, *keys):
    """The mapping with `key` replaced by none, one or two others."""
    pairs = [(text_at(new, key.place), item) for old, item in mapping.items() if old is key for new in keys]
    changed = copy.copy(mapping)
    del changed[key]
    changed.update(pairs)
    return changed


def breaks_of_rows(rows):
    """Each way to break them, with the lines at which it may be reported."""
    keys = sorted(rows, key=lambda key: key.place)
    for key in keys:
        line, span = {key.place.line}, parse_range(key)
        near = {rows.place.line, rows.place.line - 1, *(each.place.line for each in keys)}
        if "otherwise" not in keys:  # else the rolls of a dropped row go to that one, by design
            yield f"drop {key}", rekeyed(rows, key), near
        if span and span.parity is None:
            low, high = span.spans[0][0], min(span.spans[-1][1], 10**6)
            yield f"repeat {key}", rekeyed(rows, key, key, f"{low} to {high}"), line
            if high < 10**6:
                after = {each.place.line for each in keys[keys.index(key) :][:2]}
                yield f"shift {key}", rekeyed(rows, key, f"{low} to {high + 1}"), after
        else:
            yield f"repeat {key}", rekeyed(rows, key, key, key.swapcase()), line
            yield f"misspell {key}", rekeyed(rows, key, key + "x"), line


def breaks_of(trail, node):
    if trail[-2:] == ("table", "rows"):
        yield from breaks_of_rows(node)
    elif trail[-1:] == ("table",):
        yield from ((f"misspell {key}", rekeyed(node, key, key + "z"), {key.place.line}) for key in node)
    for key, text in node.items():
        if isinstance(text, Text) and (link := re.search(r"\[\[", text)):
            changed = copy.copy(node)
            changed[key] = text_at(text.replace("[[", "[[Zq", 1), text.place)
            changed[key].block = text.block
            yield f"misspell a link in {key}", changed, {text.place_of(link.start()).line}


def replaced(node, trail, new):
    if not trail:
        return new
    changed = copy.copy(node)
    changed[trail[0]] = replaced(node[trail[0]], trail[1:], new)
    return changed


FILES = [(name, file) for name, path in built_in_packs().items() for file in rule_files(path)]


@cache
def whole_pack(name):
    return load_pack(built_in_packs()[name])


def with_what_it_needs(loaded, key):
    """The pack's game and one rule, with the rules that it refers to, as a small pack that is quick to load."""
    needed = [loaded.pack.rules[fold(key)]]
    for rule in needed:
        cited = references([*loaded.drafts[rule].layers, rule.game.tree])
        linked = {loaded.pack.find(reference.rule, rule) for reference in cited if reference.rule}
        needed += linked.difference(needed, [None])
    tree = only(loaded.written.tree, (*GAME, "extends", "own game"))
    tree["rules"] = only(loaded.written.tree["rules"], {rule.key for rule in needed})
    tree["remove"] = [draft.key for key, draft in loaded.inherited.items() if loaded.pack.find(key) not in needed]
    return tree


def faults_in(small_pack, key, written, path, monkeypatch):
    """What the checker says of one rule, written in this way."""

    def read_pack(wanted, problems):
        if wanted != path:
            return pack_files.read_pack(wanted, problems)
        rule = RULE.conform(written, key, problems)
        return PackFiles(replaced(small_pack, ("rules", key), rule))

    monkeypatch.setattr(pack, "read_pack", read_pack)
    loaded = load_pack(path)
    problems = Problems(loaded.problems)
    rule = loaded.pack.rules[fold(key)]
    if not problems:
        texts.check(rule, rule.tree, {}, problems)
        if table := table_of(rule):
            table.exercise(ExhaustiveCheck(rule, problems))
    return problems


@pytest.mark.parametrize(("name", "file"), FILES, ids=[f"{name}/{file.name}" for name, file in FILES])
def test_every_break_is_reported_at_its_line(name, file, monkeypatch):
    loaded = whole_pack(name)
    for key, sound in read_yaml(file, Problems()).get("rules", {}).items():
        small_pack = with_what_it_needs(loaded, key)
        for trail, node in mappings(sound):
            for what, broken, lines in breaks_of(trail, node):
                if what.startswith("drop") and ("like" in sound or fold(key) in loaded.inherited):
                    continue  # the row of the rule that it builds on shows through, by design
                problems = faults_in(small_pack, key, replaced(sound, trail, broken), loaded.path, monkeypatch)
                found = {problem.place.line for problem in problems if problem.place.file == key.place.file}
                assert found & lines, f"{key} > {' > '.join(trail)}: {what}: {[str(each) for each in problems]}"


def test_the_mutations_reach_every_table_of_every_pack():
    broken, tables = set(), set()
    for _, file in FILES:
        nodes = mappings(read_yaml(file, Problems()))
        broken |= {key.place for trail, node in nodes if trail[-2:] == ("table", "rows") for key in node}
    for name in built_in_packs():
        rules = whole_pack(name).pack.rules.values()
        tables |= {row.key.place for rule in rules for part in rule.parts if part.key == "table" for row in part.rows()}
    assert len(tables) > 100
    assert tables <= broken
