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
    for pack in spreadsheets:
        if "language" in pack.tree:
            settings.setdefault("language", pack.tree["language"])
    return settings


def report_lost_rows(drafts: Collection[LayeredRule], pack: Path, spreadsheets: list[Path], problems: Problems) -> None:
    """Report each new rule that looks like a change to a row which has since been renamed or deleted."""
    rows = [draft.name for draft in drafts if draft.origin in spreadsheets]
    typos = TypoFinder(rows)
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
        elif (similar or layer.get("secret")) and not typos.meant_by(draft.key):  # `check` tells of a typo
            problems.warning(draft.key.place, message)


def _is_plainly_new(draft: LayeredRule) -> bool:
    """It names its kind and says something; or it is still empty, as the editor first saves it."""
    layer = draft.layers[0]
    return not layer or bool(draft.kind and layer.keys() & (_WORDS | _LABELLED_WORDS))
