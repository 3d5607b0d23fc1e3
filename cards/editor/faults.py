"""Tells which rule and field each of the checker's problems belongs to, and how to mend the plain ones."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from cards.base.names import fold
from cards.base.problems import Place, Problem
from cards.dice.ranges import ENDLESS, Range, joined, parse_range
from cards.editor.form_target import OWN_FORMS, Subject
from cards.editor.request import Reply
from cards.editor.rolling import rolling_fixes
from cards.editor.yaml_data import (
    Data,
    KeyPath,
    as_dict,
    places_in,
    spelling,
    to_json,
    value_at,
    with_entry_before,
    with_key_renamed,
    with_value,
)
from cards.load.files import shown
from cards.load.locate import rule_files
from cards.load.pack import Loaded

_GAP = re.compile(r"has no row for a roll of ([-−0-9, ]+)\.")
_OVERLAP = re.compile(r"rows for a roll of ([-−0-9, ]+):")
_PAST_THE_DIE = "cannot be rolled:"
_SUGGESTIONS = re.compile(r"Did you mean (.*)\?")
_QUOTED = re.compile(r'"([^"]+)"')


class FormIndex:
    """Finds the rule, the sheet or the hand whose lines hold a place."""

    def __init__(self, loaded: Loaded) -> None:
        owners = {key.place: ("pack", "") for each in loaded.ancestry for key in each.written.tree}
        main_file = [shown(file) for file in rule_files(loaded.path)[:1]]
        for key in loaded.written.tree:
            if key == "print" or (key not in OWN_FORMS and key.place.file in main_file):
                owners[key.place] = ("settings", "print" if key == "print" else "pack")
        owners |= {name.place: ("removed", str(name)) for name in loaded.written.tree.get("remove", ())}
        sheets = {fold(name): str(name) for name in loaded.pack.tree["sheets"]}
        owners |= {name.place: ("sheet", sheets.get(fold(name), "")) for name in loaded.written.tree.get("sheets", ())}
        hands = {fold(name): str(name) for name in loaded.pack.tree.get("hands", ())}
        for each in loaded.ancestry:
            written = [name for name in each.written.tree.get("hands", ()) if fold(name) in hands]
            owners |= {name.place: ("hand", hands[fold(name)]) for name in written}
        for rule, merged in loaded.drafts.items():
            owners |= {layer.place: ("rule", rule.id) for layer in merged.layers}
        self.starts = sorted(owners)
        self.owners = owners

    def owner_of(self, place: Place) -> dict[str, str]:
        """Return one key and its name: "rule" (an id), "sheet", "hand", "removed", "settings", or else "pack"."""
        position = bisect_right(self.starts, place)
        if not position or self.starts[position - 1].file != place.file:
            return {"pack": ""}
        return dict([self.owners[self.starts[position - 1]]])


def described(problem: Problem) -> Reply:
    """Return a problem as the page takes it."""
    place = problem.place
    return {"severity": problem.severity, "message": problem.message, "file": place.file, "line": place.line}


def field_faults(subject: Subject, problems: Iterable[Problem]) -> list[Reply]:
    """Return the problems of one form, each with the path of its field and any ways to mend it."""
    paths = dict(places_in(subject.merged))
    own = [(place, path) for place, path in places_in(subject.file.root) if path[: len(subject.path)] == subject.path]
    paths |= {place: path[len(subject.path) :] for place, path in own}
    starts = sorted(paths)
    faults = []
    for problem in problems:
        position = bisect_right(starts, problem.place)
        is_inside = position and starts[position - 1].file == problem.place.file
        path = paths[starts[position - 1]] if is_inside else ()
        fixes = [
            {"label": label, "data": to_json(data)} for label, data in _fixes(subject.shown, path, problem.message)
        ]
        fixes += rolling_fixes(problem.message)
        is_in_value = position > 1 and paths[starts[position - 2]] == path  # a key comes just before its value
        faults.append(described(problem) | {"path": path, "inValue": is_in_value, "fixes": fixes})
    return faults


def _fixes(data: Data, path: KeyPath, message: str) -> Iterator[tuple[str, Data]]:
    """Yield each remedy's label, and the form's content once it is applied."""
    while path and value_at(data, path) is None:  # it is written in a short form
        path = path[:-1]
    rows = as_dict(value_at(data, path[:-1]))
    gap, overlap = _GAP.search(message), _OVERLAP.search(message)
    if gap and (missing := parse_range(gap[1])) and path and path[-1] in rows:
        for label, mended in _gap_fixes(rows, missing):
            yield label, with_value(data, path[:-1], mended)
    elif overlap and (shared := parse_range(overlap[1])):
        for label, mended in _overlap_fixes(rows, shared):
            yield label, with_value(data, path[:-1], mended)
    elif _PAST_THE_DIE in message and (dice := _dice_for(rows)):
        table = value_at(data, path[:-2])
        yield f"Roll {dice}", with_value(data, (*path[:-2], spelling(table, "roll")), dice)
    elif suggestions := _SUGGESTIONS.search(message):
        wrong = _QUOTED.findall(message[: suggestions.start()]) + re.findall(r"[\[{]+([^\[\]{}]+)", message)
        for right in _QUOTED.findall(suggestions[1]):
            if (respelled := _respelled(data, path, wrong, right)) is not None:
                yield f"Use “{right}”", respelled


def _gap_fixes(rows: dict[str, Data], missing: Range) -> Iterator[tuple[str, Data]]:
    low, high = missing.spans[0][0], missing.spans[-1][1]
    ranges = {key: rolls for key in rows if (rolls := parse_range(key)) and rolls.parity is None}
    for key, rolls in ranges.items():
        if rolls.holds(low - 1) or rolls.holds(high + 1):
            wider = _written_like(joined([*rolls.spans, *missing.spans]), rows)
            yield f"Widen {key}", with_key_renamed(rows, key, wider)
    following = next((key for key, rolls in ranges.items() if rolls.spans[0][0] > high), None)
    yield "Add a row", with_entry_before(rows, following, _written_like(missing, rows), "")


def _overlap_fixes(rows: dict[str, Data], shared: Range) -> Iterator[tuple[str, Data]]:
    for key in rows:
        rolls = parse_range(key)
        if rolls and rolls.parity is None and (left := rolls.without(shared)).spans and left != rolls:
            narrower = _written_like(left, rows)
            if narrower not in rows:
                yield f"Narrow {key} to {narrower}", with_key_renamed(rows, key, narrower)


def _dice_for(rows: Iterable[str]) -> str:
    """Return the like dice whose totals run from the first row to the last, such as "d8" or "2d6", if any do."""
    ends = [end for key in rows if (rolls := parse_range(key)) for span in rolls.spans for end in span]
    count, most = min(ends, default=0), max(ends, default=0)
    if not 0 < count < most < ENDLESS or most % count:
        return ""
    return f"d{most}" if count == 1 else f"{count}d{most // count}"


def _written_like(rolls: Range, rows: Iterable[str]) -> str:
    return rolls.written(percentile=any(re.match(r"0\d", key) for key in rows))


def _respelled(data: Data, path: KeyPath, wrong: list[str], right: str) -> Data | None:
    """Put `right` in place of the first of the `wrong` words that stands at the path, as a key or in a text."""
    parent, value = value_at(data, path[:-1]), value_at(data, path)
    for word in wrong:
        if path and path[-1] == word and spelling(parent, right) not in as_dict(parent):
            return with_value(data, path[:-1], with_key_renamed(parent, word, right))
        if not isinstance(value, str):
            continue
        # In prose the same word may also stand outside a link, where it is no fault.
        for pattern in (rf"(?<=[\[{{]){re.escape(word)}(?=[\]}}|.])", rf"(?<!\w){re.escape(word)}(?!\w)"):
            if found := re.search(pattern, value):
                return with_value(data, path, value[: found.start()] + right + value[found.end() :])
    return None
