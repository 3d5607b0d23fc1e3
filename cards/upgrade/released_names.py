"""House rules on a built-in game that name a fact, section, text or effect whose words now stand elsewhere."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cards.base.advice import advice
from cards.base.markup import citations, has_digit
from cards.base.names import fold, listed, quoted
from cards.base.nodes import Map, Text, in_role, text_at, without
from cards.base.problems import Place, Problems
from cards.dice.parser import BadFormula, names_in, parse
from cards.dice.ranges import DASHES
from cards.rules.effects import ENDS
from cards.rules.references import names_cited
from cards.upgrade.layer_edit import PASSAGES, KeyPath, LayerEdit, at, prose_at, with_value, words_path

_TABLE_FILE = "former-names.toml"  # in the game's folder
_MAY_BE_GONE = ("color", "subtitle", "footnotes", "sheet only")  # keys that a rule may since have done without
_STEM = 4  # letters that two words share if one is a form of the other
_LEAST_SHARED = 1 / 3  # of a text's words, for it to be a rewording of a sentence


class ReleasedName(NamedTuple):
    """One line of a game's table."""

    path: KeyPath
    now: tuple[KeyPath, ...]  # the sentences that took its place
    figure: Text | None  # what a fact said, or the sign with which an effect began
    heading: bool  # whether a section's words need its name before them
    shared: bool  # whether those sentences say more than it did
    column: str  # by which a sheet took it into a table: the heading that an ending had


@cache
def game_table(file: Path) -> dict[str, Any]:
    """Read one of the tables in a built-in game's folder. A game that needs none has none."""
    import tomllib

    return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}


@cache
def released_names(game: Path) -> dict[str, list[ReleasedName]]:
    """Read a game's table: the names of each rule, or of a "Rule / row"."""
    file = game / _TABLE_FILE
    table = game_table(file)
    return {
        title: [_read(name, line, Place(str(file))) for name, line in names.items()] for title, names in table.items()
    }


def _read(name: str, line: Any, place: Place) -> ReleasedName:
    keys = line if isinstance(line, dict) else {"now": line}
    return ReleasedName(
        path=tuple(name.split(".", 1)),
        now=tuple(tuple(each.split(".")) for each in keys.get("now", name).split(" + ") if each),
        figure=in_role(text_at(keys["figure"], place), "prose") if "figure" in keys else None,
        heading=keys.get("heading", True),
        shared=keys.get("shared", False),
        column=keys.get("column", ""),
    )


def words_now(name: ReleasedName, rule: Map) -> Text | None:
    """Return what a rule says in place of a name."""
    sentences = [words for place in name.now if (words := at(rule, words_path(place)))]
    return name.figure or prose_at(" ".join(sentences), sentences[0]) if sentences else None


class Renaming(NamedTuple):
    """Puts today's names into one house rule."""

    edit: LayerEdit
    names: list[ReleasedName]
    problems: Problems

    def apply(self) -> None:
        """Follow each name that it removes or sets."""
        edit = self.edit
        for name in self.names:
            is_kept = at(edit.inherited, name.path) is not None
            typed = at(edit.written, name.path)
            if not is_kept and (removal := edit.removes(name.path)):
                self._remove(name, removal)
            if isinstance(typed, Map):
                self._set_effect(name, typed)
            elif typed is not None and edit.restates(name.path):
                edit.take_out([] if name.shared else edit.not_reworded(name.now))
            elif typed is not None and not is_kept:
                self._set_passage(name, typed)
        for key in ("remove", "sheet only"):
            edit.forget_names(key, (name.path for name in self.names))
        gone = {fold(key) for key in _MAY_BE_GONE if key not in edit.inherited}
        if any(fold(name.partition(".")[0]) in gone for name in edit.layer.get("remove", ())):
            edit.set_names(
                "remove", (name for name in edit.layer["remove"] if fold(name.partition(".")[0]) not in gone)
            )

    def _remove(self, name: ReleasedName, removal: Text) -> None:
        if name.shared or not self._can_go(name):
            self._warn(removal, name, "nothing is removed. To take it out, reword that")
        else:
            self.edit.take_out(name.now)

    def _can_go(self, name: ReleasedName) -> bool:
        """A fact takes an effect along, but no longer passage that happens to cite it."""
        return name.path[0] != "facts" or all(place[0] in ("effects", "facts") for place in name.now)

    def _set_passage(self, name: ReleasedName, typed: Text) -> None:
        edit, is_fact = self.edit, name.path[0] == "facts"
        places = edit.not_reworded(name.now)
        if is_fact and self._set_figure(name, typed):
            edit.set(name.path, None)
        elif not places:
            if name.path != ("text",) and not name.now:
                self._warn(typed, name, "yours is added")
        elif name.shared or not self._can_go(name) or not self._is_rewording(name, typed):
            self._add(name, typed, places[0])
        elif is_fact:
            edit.take_out(places)
        else:
            edit.set(name.path, None)
            edit.set(words_path(places[0]), _with_heading(name, typed, places[0]))
            edit.take_out(places[1:])
            self._restore_facts(places, typed)

    def _add(self, name: ReleasedName, typed: Text, place: KeyPath) -> None:
        if fold(name.path[-1]) == fold(ENDS) and place == ("ends",):  # as a section, it would replace the ending
            self.edit.set(name.path, None)
            self.edit.set(words_path(place), prose_at(f"{at(self.edit.inherited, words_path(place))} {typed}", typed))
        self._warn(typed, name, "yours is added. Write yours as an effect, or in place of that")

    def _restore_facts(self, places: list[KeyPath], words: Text) -> None:
        """Print by themselves the figures that only the replaced sentences gave."""
        for fact in self.names:
            if fact.path[0] == "facts" and fact.figure and set(fact.now) & set(places):
                is_named = at(self.edit.written, fact.path) is not None or self.edit.removes(fact.path)
                if not is_named and not names_cited(fact.figure) & names_cited(words):
                    self.edit.set(fact.path, fact.figure)

    def _set_effect(self, name: ReleasedName, typed: Map) -> None:
        """Move an effect or an ending to its new name. Its old sign may have been the first word of its text."""
        edit, sign, text = self.edit, typed.get("sign"), typed.get("text")
        places = [place for place in name.now if at(edit.inherited, place) is not None]
        if "from" in typed:  # it is written out whole
            edit.take_out(edit.not_reworded(places))
            return
        if name.path in places:  # a name that is still in use means that one sentence
            places = [name.path]
        if not places or (text and not self._is_rewording(name, text)):
            if name.now or name.path[0] == "effects":
                self._warn(text or typed, name, "yours is added. Write yours as an effect, or in place of that")
            return
        if name.path == ("ends",):  # it stays an ending, whatever its words have become
            edit.take_out(edit.not_reworded(places) if text else [])
            return
        if sign and not text and name.figure:
            typed = without(typed, ("sign",))
            if not self._set_figure(name, sign):
                self._warn(sign, name, "this sign is left out. Reword that")
        elif text and name.figure and not typed.keys() & {"sign", "icon"} and _lacks_figure(text):
            sign = name.figure
        edit.set(name.path, None)
        self._write_effect(typed, sign if text else None, places[0])
        edit.take_out(places[1:] if text else [])

    def _write_effect(self, typed: Map, sign: Text | None, place: KeyPath) -> None:
        if place[0] == "effects":
            self.edit.set(place, (with_value(typed, ("sign",), sign) if sign else typed) or None)
        elif text := typed.get("text"):
            lead = f"**{sign}** " if sign and place[0] != "stacks" else ""  # a penalty is its own sign
            self.edit.set(words_path(place), prose_at(lead + text, text))

    def _is_rewording(self, name: ReleasedName, typed: Text) -> bool:
        """A `text` or `ends` may be meant as an addition. It replaces sentences only if it has many of their words."""
        if name.path not in (("text",), ("ends",)) or name.path in name.now or not typed:
            return True
        ours = _stems(typed)
        if len(ours & _stems(words_now(name, self.edit.inherited) or "")) < max(1, _LEAST_SHARED * len(ours)):
            return False
        self.problems.note(typed.place, f"This rewords {_named(name.now)}, and prints in its place.")
        return True

    def _set_figure(self, name: ReleasedName, typed: Text) -> bool:
        """Set the one figure that a fact or a sign cited, if `typed` has its form: "−2" for "−{loss}" sets `loss`."""
        cited = list(citations(name.figure or ""))
        if len(cited) != 1 or name.figure is None:
            return False
        before, after = re.split(r"\{.*\}", name.figure.translate(DASHES))
        found = re.fullmatch(f"{re.escape(before)}(.+){re.escape(after)}", typed.translate(DASHES))
        path = _home_of(cited[0].name)
        old = at(self.edit.inherited, path)
        if not found or not old or at(self.edit.written, path) or _form(old) != _form(found[1]):
            return False
        self.edit.set(path, in_role(text_at(found[1], typed.place), old.role))
        return True

    def _warn(self, typed: Text | Map, name: ReleasedName, result: str) -> None:
        old = quoted(".".join(name.path))
        if name.now:
            message = f"What {old} said is now in {_named(name.now)}, so {result}."
        else:
            where = advice('with "rulecards show"', "on its card")
            message = f"This rule no longer has {old}, so yours is added. See it {where}, and rename yours."
        self.problems.warning(typed.place, message)


def _home_of(cited: str) -> KeyPath:
    if cited.startswith("penalty for "):
        return "stacks", "penalties", cited.removeprefix("penalty for "), "penalty"
    return "values", cited


def _named(places: tuple[KeyPath, ...]) -> str:
    return listed(quoted(".".join(place)) for place in places)


def _with_heading(name: ReleasedName, typed: Text, place: KeyPath) -> Text:
    needs_heading = name.path[0] == "sections" and name.heading and fold(name.path[1]) != fold(ENDS)
    if typed and needs_heading and place[0] not in PASSAGES:
        return prose_at(f"**{name.path[1]}:** {typed}", typed)
    return typed


def _lacks_figure(text: Text) -> bool:
    return text.lstrip("*_")[:1].islower() or not (has_digit(text) or "{" in text)


def _form(figure: str) -> tuple[bool, bool] | None:
    """Tell whether a plain figure has a sign, and whether it has a unit. Words and formulas have no form."""
    with suppress(BadFormula):
        formula = parse(figure)
        if not names_in(formula.expr):
            return figure.translate(DASHES).startswith(("+", "-", "±")), bool(formula.unit)
    return None


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[^\W\d_]+", text.lower()) if len(word) >= _STEM}
