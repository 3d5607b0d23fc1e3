"""Fits an imported pack to the project that takes it, so that the project's own rules print as they did."""

import re
from collections.abc import Iterable, Mapping

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.editor.importing.upload import field_of, with_field
from cards.editor.rule_list import unused_name
from cards.editor.yaml_data import Data, as_dict, as_list, spelling, value_at, with_value
from cards.importers.mending import NO_KIND
from cards.load.pack import Loaded

_FOR_THE_WHOLE_PACK = ("language", "labels", "print")
_KEYS_OF_KIND_AND_RULE = ("icon", "color", "layout", "copies")
_KEYS_THAT_NAME_RULES = ("like", "steps", "then", "rules")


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


def with_rules_renamed(pack: Data, renamed: Mapping[str, str]) -> Data:
    """Return a pack with new keys for some rules. Links follow, and keep their words; those to "" become words."""
    if not renamed:
        return pack
    pack = _with_links(pack, {fold(old): new for old, new in renamed.items()})
    key = spelling(pack, "rules")
    rules = as_dict(value_at(pack, (key,)))
    return with_value(pack, (key,), {renamed.get(name, name): rule for name, rule in rules.items()})


def _with_links(data: Data, renamed: Mapping[str, str], key: str = "") -> Data:
    def relinked(citation: re.Match[str]) -> str:
        cited = citation["link"] or (citation["value"] or "").rpartition(".")[0]
        name = renamed.get(fold(cited))
        if name is None:
            return citation[0]
        if not citation["link"]:
            return citation[0].replace(cited, name or cited, 1)
        words = citation["label"] or cited
        return f"[[{name}|{words}]]" if name else words

    if isinstance(data, dict):
        return {inner: _with_links(item, renamed, fold(inner)) for inner, item in data.items()}
    if isinstance(data, list):
        return [_with_links(item, renamed, key) for item in data]
    if key in _KEYS_THAT_NAME_RULES and (name := renamed.get(fold(data.strip("[]")))):
        return name
    return CITATION.sub(relinked, data)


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
