"""Merges what a pack inherits besides rules and games: title, sheets, labels, print settings, credits and rulings."""

from collections.abc import Sequence

from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, map_at, only, seq_at, text_at, without
from cards.base.problems import Problems
from cards.load.credits import Credit, credit_text, own_credit
from cards.rules.format import PACK
from cards.rules.model import Pack
from cards.rules.sheet_format import SHEET_SETTINGS, chapters_of
from cards.rules.sheet_merging import lay_over

_PASSED_ON = ("language", "labels", "print", "layouts", "pieces", "hands", "partial")
_HAND_PREFIX = "hands."
_HOUSE_RULES = "house rules"


def merged_settings(own: Map, extended: Sequence[Pack], used: Sequence[Pack], problems: Problems) -> Map:
    """Lay a pack's own settings over those of its bases. Credits and rulings add up; the rest merges."""
    tree = map_at([("sheets", _sheets(extended, own))], own.place)
    for base in used:  # a borrowed rule needs its layout, but the look of this pack's own cards stays
        layouts = base.tree.get("layouts", Map())
        borrowed = without(layouts, [name for name in layouts if fold(name) == "standard"])
        if borrowed:
            tree = PACK.merge(tree, map_at([("layouts", borrowed)], own.place), problems)
    for base in extended:
        tree = PACK.merge(tree, only(base.tree, _PASSED_ON), problems)
    _remove_hands(tree, own, problems)
    tree = PACK.merge(
        tree, only(own, ("title", "own game", "only", "hide old figures", "sheets", *_PASSED_ON)), problems
    )
    trees = [*(base.tree for base in extended), own]
    tree["rulings"] = list(dict.fromkeys(ruling for each in trees for ruling in each.get("rulings", ())))
    tree["games of rulings"] = _games_of_rulings(extended)
    if extended and not tree.get("title") and not own.get("own game"):
        titles = dict.fromkeys(base.title.removesuffix(f" + {_HOUSE_RULES}") for base in extended)
        tree["title"] = text_at(" + ".join([*titles, _HOUSE_RULES]), own.place)
    credit = own_credit(own, str(tree.get("title", "")))
    first = [credit] if own.get("own game") else []
    tree["credits"] = list(dict.fromkeys([*first, *_credits(extended), credit, *_credits(used)]))
    tree["credit"] = credit_text(tree["credits"], tree.get("labels", Map()))
    is_demanded = any(base.tree["credit in deck"] for base in (*extended, *used))
    tree["credit in deck"] = own.get("credit in deck", is_demanded)
    return tree


def names_a_hand(removed: str) -> bool:
    """Whether a name under a pack's `remove` is that of a hand, such as "hands.Mira", and not that of a rule."""
    return removed.casefold().startswith(_HAND_PREFIX)


def _remove_hands(tree: Map, own: Map, problems: Problems) -> None:
    hands = tree.get("hands", Map())
    by_name = {fold(_HAND_PREFIX + player): player for player in hands}
    for name in filter(names_a_hand, own.get("remove", ())):
        if fold(name) in by_name:
            tree["hands"] = without(tree["hands"], [by_name[fold(name)]])
        else:
            remedy = suggest(name, [_HAND_PREFIX + player for player in hands], "Check its name.")
            problems.error(name.place, f"This pack inherits no {quoted(name)} to remove. {remedy}")


def _credits(bases: Sequence[Pack]) -> list[Credit]:
    return [credit for base in bases for credit in base.tree["credits"]]


def _games_of_rulings(extended: Sequence[Pack]) -> dict[str, list[str]]:
    """The games that each inherited general ruling is about, so that a sheet of other games need not repeat it."""
    games: dict[str, list[str]] = {}
    for base in extended:
        its_games = sorted({rule.game.name for rule in base.rules.values()})
        for ruling in base.tree["rulings"]:
            games.setdefault(str(ruling), []).extend(base.tree["games of rulings"].get(ruling, its_games))
    return games


def _sheets(extended: Sequence[Pack], own: Map) -> Map:
    """Sheets of one name run together. A chapter leaves alone the games that it lists under "not of"."""
    if len(extended) == 1:
        sheets: Map = extended[0].tree["sheets"]
        return sheets
    games = [{rule.game.name for rule in base.rules.values()} for base in extended]
    sheets = map_at((), own.place)
    for base, its_games in zip(extended, games, strict=True):
        others = sorted(set().union(*games) - its_games)
        for name, sheet in base.tree["sheets"].items():
            if "fit" in sheets.get(name, ()):
                sheets[name]["fit"] += sheet.get("fit", 0)
            joined = sheets.setdefault(name, only(sheet, SHEET_SETTINGS))
            chapters = joined.setdefault("chapters", seq_at((), sheet.place))
            for chapter in chapters_of(sheet):
                # Two packs of house rules may have the same chapter from one game.
                same = next((each for each in chapters if each.place == chapter.place), None)
                if same is None:
                    same = map_at([*chapter.items(), ("not of", others)], chapter.place)
                    chapters.append(same)
                lay_over(same, chapter)
                if removed := [*same.get("remove", ()), *chapter.get("remove", ()), *sheet.get("remove", ())]:
                    same["remove"] = list(dict.fromkeys(removed))
    return sheets
