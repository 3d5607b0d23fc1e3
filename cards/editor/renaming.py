"""Renames a rule wherever the pack's own files refer to it."""

import re
from collections.abc import Iterator

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.base.nodes import Text, texts_in
from cards.base.problems import Place
from cards.load.pack import Loaded
from cards.rules.model import Rule
from cards.rules.parts.table import table_of
from cards.rules.references import MARKUP


def renamed_references(loaded: Loaded, rule: Rule, name: str, old_names: set[str]) -> dict[Place, str]:
    """Return the new words for each text that calls the rule by one of the folded `old_names`."""

    def is_meant(cited: str) -> bool:
        return fold(cited.strip("[] ")) in old_names and loaded.pack.find(cited.strip(), rule) is rule

    def renamed(citation: re.Match[str]) -> str:
        cited = citation["link"] or (citation["value"] or "").rpartition(".")[0]
        return citation[0].replace(cited, name, 1) if cited and is_meant(cited) else citation[0]

    tree = loaded.written.tree
    replaced = {}
    for text in texts_in(tree):
        if text.role in MARKUP and (words := CITATION.sub(renamed, text)) != text:
            replaced[text.place] = words
        elif text.role == "link" and is_meant(text):
            replaced[text.place] = text.replace(text.strip("[]"), name)
    return replaced | {text.place: name for text in _plain_references(loaded) if is_meant(text)}


def _plain_references(loaded: Loaded) -> Iterator[Text]:
    """Yield the names of rules that are not marked as links: in sheets, in hands, and in rows that go on to a rule."""
    for sheet in loaded.written.tree.get("sheets", {}).values():
        for node in (sheet, *sheet.get("chapters", ())):
            yield from (*node.get("rules", ()), *node.get("remove", ()))
    for hand in loaded.written.tree.get("hands", {}).values():
        yield from hand.get("rules", ())
        yield from (name for fact, names in hand.get("where", {}).items() if fold(fact) == "name" for name in names)
    for table in filter(None, map(table_of, loaded.pack.rules.values())):
        yield from (row.goes_to for row in table.rows() if row.goes_to)
