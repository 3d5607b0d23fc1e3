"""Renames a rule wherever the pack's own files refer to it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from cards.base.markup import CITATION
from cards.base.names import fold
from cards.base.nodes import Map, Text, texts_in
from cards.base.problems import Place
from cards.editor.rule_file import RuleFile
from cards.editor.store import FileChange
from cards.editor.yaml_data import data_of
from cards.load.pack import Loaded
from cards.rules.model import Rule
from cards.rules.parts.table import table_of
from cards.rules.references import MARKUP

NewName = Callable[[str], str | None]  # gives None for a rule that keeps its name, and "" for one that is gone


def renamed_references(loaded: Loaded, rule: Rule, name: str, old_names: set[str]) -> dict[Place, str]:
    """Return the new words for each text that calls the rule by one of the folded `old_names`."""

    def new_name(cited: str) -> str | None:
        return name if fold(cited) in old_names and loaded.pack.find(cited, rule) is rule else None

    tables = filter(None, map(table_of, loaded.pack.rules.values()))
    going_on = [row.goes_to for table in tables for row in table.rows() if row.goes_to]
    return renamed_in(loaded.written.tree, going_on, new_name, keeps_words=False)


def rewritten_files(loaded: Loaded, replaced: dict[Place, str], but_for: RuleFile) -> list[FileChange]:
    """Return the changes that give the pack's other files these new words."""
    names = {place.file for place in replaced} & loaded.own_files - {but_for.name}
    return [file.holding(data_of(file.root, replaced)) for file in (RuleFile(Path(each)) for each in names)]


def renamed_in(pack: Map, going_on: list[Text], new_name: NewName, keeps_words: bool) -> dict[Place, str]:
    """Return the new words for each text that refers to a renamed rule. With `keeps_words`, links print as before.

    `going_on` has each `like` of a row that names a rule, and not another row.
    """

    def renamed(citation: re.Match[str]) -> str:
        cited = (citation["link"] or (citation["value"] or "").rpartition(".")[0]).strip()
        name = new_name(cited) if cited else None
        if name is None or not (keeps_words and citation["link"]):
            return citation[0].replace(cited, name or cited, 1)
        words = citation["label"] or cited
        return f"[[{name}|{words}]]" if name else words

    texts = texts_in(pack)
    edited = [(text, CITATION.sub(renamed, text)) for text in texts if text.role in MARKUP]
    for text in (*(text for text in texts if text.role == "link"), *going_on, *_plain_references(pack)):
        cited = text.strip("[] ")
        edited.append((text, text.replace(cited, new_name(cited) or cited)))
    return {text.place: words for text, words in edited if words != text}


def _plain_references(pack: Map) -> Iterator[Text]:
    """Yield the names of rules that are not marked as links: in sheets and in hands."""
    for sheet in pack.get("sheets", {}).values():
        for node in (sheet, *sheet.get("chapters", ())):
            yield from (*node.get("rules", ()), *node.get("remove", ()))
    for hand in pack.get("hands", {}).values():
        yield from hand.get("rules", ())
        yield from (name for fact, names in hand.get("where", {}).items() if fold(fact) == "name" for name in names)
