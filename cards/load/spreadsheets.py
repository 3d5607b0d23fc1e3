"""A spreadsheet under `extends`. Its rules are the user's own, and the importers, which lie above, read it."""

import re
from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from cards.base.markup import CITATION
from cards.base.names import first_names, fold, listed, nearest, quoted
from cards.base.nodes import Map, Seq, Text, in_role, map_at, seq_at, text_at, texts_in
from cards.base.problems import Problems
from cards.load.files import shown
from cards.load.merge_house_rules import LayeredRule, Lineage
from cards.load.pack_files import PackFiles
from cards.rules.model import Pack
from cards.rules.parts import PARTS

SpreadsheetReader = Callable[[Path, Problems], PackFiles]

IS_LOCKED = "This spreadsheet cannot be opened. If another program has locked it, close it there, and try again."

_WORDS = frozenset({"text", "effects", "like", *(part.key for part in PARTS)})  # keys that make a rule whole
_LABELLED_WORDS = frozenset({"facts", "sections"})
_MOST_SUGGESTIONS = 20  # each compares a name with every row


def with_settings_of(spreadsheets: Sequence[Pack], own: Map, has_game: bool) -> Map:
    """Return a pack's own settings, as though its spreadsheets had been imported into it."""
    # The title of a sheet of secrets is not for the footers of public cards.
    spreadsheets = [pack for pack in spreadsheets if not all(rule.secret for rule in pack.rules.values())]
    if not spreadsheets:
        return own
    settings = map_at(own.items(), own.place)
    credits = [tree["credit"] for tree in (own, *(pack.tree for pack in spreadsheets)) if tree.get("credit")]
    if credits:
        settings["credit"] = text_at(" ".join(credits), credits[0].place)
    if not has_game and not own.get("title"):
        settings["title"] = text_at(" + ".join(pack.title for pack in spreadsheets), own.place)
    if has_game:  # whose cards stay in its own language
        return settings
    first = spreadsheets[0].tree
    if "language" in first and settings.setdefault("language", first["language"]) == first["language"]:
        settings["labels"] = map_at((first.get("labels", {}) | own.get("labels", {})).items(), own.place)
    return settings


def settle_links(drafts: dict[Lineage, LayeredRule], spreadsheets: list[Path]) -> None:
    """Turn each link in a cell into its words, unless the pack has the rule that it names."""
    keys = {_compared(name): draft.name for draft in drafts.values() for name in (draft.key, draft.name)}

    def link(found: re.Match[str]) -> str:
        if not found["link"]:
            return found[0]
        target, label = keys.get(_compared(found["link"])), found["label"] or found["link"]
        if target is None:
            return label
        return f"[[{label}]]" if fold(target) == fold(label) else f"[[{target}|{label}]]"

    def settled(node: Any) -> Any:
        if isinstance(node, Map):
            changed = copy(node)
            changed.update((key, settled(item)) for key, item in node.items())
            return changed
        if isinstance(node, Seq):
            return seq_at(map(settled, node), node.place)
        if isinstance(node, Text) and node.role in ("prose", "gm", "value"):
            return in_role(text_at(CITATION.sub(link, node), node.place), node.role)
        return node

    for lineage, draft in drafts.items():
        row, *changes = draft.layers
        if draft.origin in spreadsheets and any("[[" in text for text in texts_in(row)):
            drafts[lineage] = replace(draft, layers=(settled(row), *changes))


def _compared(name: str) -> str:
    """An import keeps only the letters and digits of a link's target."""
    return re.sub(r"[\W_]+", "", fold(name))


def report_lost_rows(drafts: Collection[LayeredRule], pack: Path, spreadsheets: list[Path], problems: Problems) -> None:
    """Report each new rule that looks like a change to a row which has since been renamed or deleted."""
    rows = [draft.name for draft in drafts if draft.origin in spreadsheets]
    maybe_new = []
    files = listed(map(shown, spreadsheets), "or")
    doubtful = [draft for draft in drafts if draft.origin == pack and not _is_plainly_new(draft)]
    for count, draft in enumerate(doubtful):
        layer = draft.layers[0]
        similar = nearest(draft.key, rows) if count < _MOST_SUGGESTIONS else []
        missing = "kind" if layer.keys() & (_WORDS | _LABELLED_WORDS) else "text"
        message = (
            f"No row of {files} is called {quoted(draft.key)}. If it was renamed, use its new name here too. "
            f'If this is a new rule, give it a "{missing}".'
        )
        if similar:
            message += f" Did you mean {quoted(similar[0])}?"
        if not layer.keys() & _WORDS or (similar and layer.get("secret")):
            problems.error(draft.key.place, message)
        else:
            maybe_new.append(draft.key)
    if maybe_new:
        cause = (
            f"No row of {files} has the name of these rules, so they get cards of their own: {first_names(maybe_new)}."
        )
        remedy = 'If a row was renamed, use its new name here too. To say that a rule is new, give it a "kind".'
        problems.note(maybe_new[0].place, f"{cause} {remedy}")


def _is_plainly_new(draft: LayeredRule) -> bool:
    """It names its kind and says something; or it is still empty, as the editor first saves it."""
    layer = draft.layers[0]
    return not layer or bool(draft.kind and layer.keys() & (_WORDS | _LABELLED_WORDS))
