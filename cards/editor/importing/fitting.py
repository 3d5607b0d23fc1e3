"""Fits an imported pack to the project that takes it, so that the project's own rules print as they did."""

from collections.abc import Iterable, Iterator, Mapping

from cards.base.names import fold
from cards.base.nodes import Map, Text
from cards.base.problems import Problems
from cards.editor.importing.upload import field_of, with_field
from cards.editor.renaming import renamed_in
from cards.editor.rule_file import RuleFile
from cards.editor.rule_list import unused_name
from cards.editor.yaml_data import Data, as_dict, as_list, data_of, spelling, value_at, with_value
from cards.importers.mending import NO_KIND
from cards.load.pack import Loaded
from cards.rules.format import PACK

_FOR_THE_WHOLE_PACK = ("language", "labels", "print")
_KEYS_OF_KIND_AND_RULE = ("icon", "color", "layout", "copies")


def free_names(names: Iterable[str], taken: set[str]) -> dict[str, str]:
    """Return a numbered name for each of the `names` whose folded form is taken."""
    names = list(names)
    used = taken | set(map(fold, names))
    renamed = {}
    for name in names:
        if fold(name) in taken:
            renamed[name] = unused_name(name, used)
            used.add(fold(renamed[name]))
    return renamed


def with_rules_renamed(file: RuleFile, renamed: Mapping[str, str], taken: set[str]) -> Data:
    """Return a pack with new keys for some rules. Links follow, and keep their words; those to "" become words.

    A rule whose printed `name` is `taken` gets a number there.
    """
    tree = PACK.conform(file.root, "", Problems())
    rules = tree.get("rules", {})
    names = [rule["name"] for rule in rules.values() if "name" in rule]
    numbered = free_names([*names, *rules], taken) | dict(renamed)
    new_names = {fold(old): new for old, new in numbered.items()}
    going_on = [like for rule in rules.values() for like in _rows_going_on(rule.get("table"))]
    replaced = renamed_in(tree, going_on, lambda cited: new_names.get(fold(cited)), keeps_words=True)
    replaced |= {name.place: new_names[fold(name)] for name in (*names, *rules) if new_names.get(fold(name))}
    return data_of(file.root, replaced)


def _rows_going_on(table: Map | None) -> Iterator[Text]:
    """Yield each `like` in a table, and in those inside its rows, that names no row."""
    rows = table.get("rows", {}) if table else {}
    for row in rows.values():
        others = [*rows, *(other.get("name", "") for other in rows.values() if other is not row)]
        if "like" in row and fold(row["like"].strip("[]")) not in map(fold, others):
            yield row["like"]
        yield from _rows_going_on(row.get("table"))


def bases_of(pack: Data) -> list[str]:
    """Return the names of the packs that a pack extends or uses."""
    extended, used = (value_at(pack, (spelling(pack, key),)) for key in ("extends", "use"))
    return [*map(str, as_list(extended)), *as_dict(used)]


def fitted(pack: Data, project: Loaded | None) -> Data:
    """Return a pack without its title, and without the settings that would reach the project's own rules."""
    pack = _without_cleared_kinds(with_value(pack, (spelling(pack, "title"),), None))
    if project is None:
        return pack
    for key in _FOR_THE_WHOLE_PACK:
        if project.pack.rules or key in project.written.tree:
            pack = with_value(pack, (spelling(pack, key),), None)
    if project.pack.game.tree.get("testing"):
        pack = _with_own_way_named(pack)
    in_use = {fold(rule.kind) for rule in project.pack.rules.values()} | project.pack.game.named("kinds").keys()
    return _without_kinds(pack, in_use)


def _with_own_way_named(pack: Data) -> Data:
    """Have a pack's tests name their usual way of testing, since the project's would come before it."""
    usual = next(iter(as_dict(value_at(pack, (spelling(pack, "testing"),)))), "")
    if not usual or bases_of(pack) or field_of(pack, "rolls"):
        return pack
    rules = spelling(pack, "rules")
    for name, rule in as_dict(value_at(pack, (rules,))).items():
        several = spelling(rule, "tests")
        paths = [(spelling(rule, "test"),), *((several, label) for label in as_dict(value_at(rule, (several,))))]
        for path in paths:
            test = as_dict(value_at(rule, path))
            if test and not field_of(test, "by"):
                pack = with_value(pack, (rules, name, *path), with_field(test, "by", usual))
    return pack


def _without_cleared_kinds(pack: Data) -> Data:
    pack = _without_kinds(pack, {fold(NO_KIND)})
    key = spelling(pack, "rules")
    rules = dict(as_dict(value_at(pack, (key,))))
    for name, rule in rules.items():
        if field_of(rule, "kind") == NO_KIND:
            rules[name] = with_field(rule, "kind", None)
    return with_value(pack, (key,), rules)


def _without_kinds(pack: Data, unwanted: set[str]) -> Data:
    """Take some kinds out of `kinds`, and give their look to each of their rules."""
    kinds_key, rules_key = spelling(pack, "kinds"), spelling(pack, "rules")
    kinds = as_dict(value_at(pack, (kinds_key,)))
    looks = {fold(kind): as_dict(look) for kind, look in kinds.items() if fold(kind) in unwanted}
    if not looks:
        return pack
    rules = {}
    for name, rule in as_dict(value_at(pack, (rules_key,))).items():
        for key, value in looks.get(fold(field_of(rule, "kind")), {}).items():
            if fold(key) in _KEYS_OF_KIND_AND_RULE and not field_of(rule, key):
                rule = with_field(rule, key, value)
        rules[name] = rule
    others = {kind: look for kind, look in kinds.items() if fold(kind) not in looks}
    return with_value(with_value(pack, (kinds_key,), others or None), (rules_key,), rules)


def joined(pack: Data, added: Data) -> Data:
    """Return a pack with another's rules, kinds and credit added. Where both give a thing, the first stays."""
    for name, value in as_dict(added).items():
        key = spelling(pack, name)
        own = value_at(pack, (key,))
        if isinstance(value, dict):
            taken = set(map(fold, as_dict(own)))
            new = {inner: item for inner, item in value.items() if fold(inner) not in taken}
            pack = with_value(pack, (key,), as_dict(own) | new)
        elif key == "credit" and own and own != value:
            pack = with_value(pack, (key,), f"{own} {value}")
        elif not own:
            pack = with_value(pack, (key,), value)
    return pack
