"""A spreadsheet under `extends`. Its rules are the user's own, and the importers, which lie above, read it."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from cards.base.names import TypoFinder, listed, nearest, quoted
from cards.base.nodes import Map, map_at, text_at
from cards.base.problems import Problems
from cards.load.files import shown
from cards.load.merge_house_rules import LayeredRule
from cards.load.pack_files import PackFiles
from cards.rules.model import Pack
from cards.rules.parts import PARTS

SpreadsheetReader = Callable[[Path, Problems], PackFiles]

IS_LOCKED = "This spreadsheet cannot be opened. If another program has locked it, close it there, and try again."

_SAYS_A_RULE = frozenset({"text", "effects", "like", *(part.key for part in PARTS)})
_MAY_SAY_A_RULE = frozenset({"facts", "sections"})
_MOST_SUGGESTIONS = 20  # each compares a name with every row


def with_settings_of(spreadsheets: Sequence[Pack], own: Map, has_game: bool) -> Map:
    """Return a pack's own settings, as though its spreadsheets had been imported into it."""
    if not spreadsheets:
        return own
    settings = map_at(own.items(), own.place)
    credits = [tree["credit"] for tree in (own, *(pack.tree for pack in spreadsheets)) if tree.get("credit")]
    if credits:
        settings["credit"] = text_at(" ".join(credits), credits[0].place)
    if not has_game and not own.get("title"):
        settings["title"] = text_at(" + ".join(pack.title for pack in spreadsheets), own.place)
    for pack in spreadsheets:
        if "language" in pack.tree:
            settings.setdefault("language", pack.tree["language"])
    return settings


def report_lost_rows(drafts: Collection[LayeredRule], pack: Path, spreadsheets: list[Path], problems: Problems) -> None:
    """Report each new rule that looks like a change to a row which has since been renamed or deleted."""
    rows = [draft.name for draft in drafts if draft.origin in spreadsheets]
    typos = TypoFinder(rows)
    files = listed(map(shown, spreadsheets), "or")
    # A rule that names its kind and says something is plainly a new one.
    new_rules = [draft for draft in drafts if draft.origin == pack and draft.layers[0]]
    doubtful = [draft for draft in new_rules if not (draft.kind and _has_any(draft, _SAYS_A_RULE | _MAY_SAY_A_RULE))]
    for count, draft in enumerate(doubtful):
        similar = nearest(draft.key, rows) if count < _MOST_SUGGESTIONS else []
        cause = f"No row of {files} is called {quoted(draft.key)}"
        remedy = "If its row was renamed, use the new name here too"
        question = f" Did you mean {quoted(similar[0])}?" if similar else ""
        if not _has_any(draft, _SAYS_A_RULE | _MAY_SAY_A_RULE):
            message = f'{cause}, so this changes no rule. {remedy}. If it is a new rule, give it a "text".{question}'
            problems.error(draft.key.place, message)
        elif (similar or not _has_any(draft, _SAYS_A_RULE)) and not typos.meant_by(draft.key):  # `check` tells of those
            message = f'{cause}, so this is a new rule. {remedy}. If it is meant to be new, give it a "kind".{question}'
            problems.warning(draft.key.place, message)


def _has_any(draft: LayeredRule, keys: frozenset[str]) -> bool:
    return not keys.isdisjoint(draft.layers[0])
