"""Fills in the tags that Foundry's fifth-edition system answers from an item's data, such as `[[/attack]]`.

A tag that cannot be answered is left as it is, to be reported with the other tags.
"""

import re
from html import escape, unescape

from cards.base.names import capitalized
from cards.importers.creatures import phrase
from cards.importers.formats.foundry.fifth_edition.activities import Activity, Damage, activities_of
from cards.importers.formats.foundry.fifth_edition.figures import ActorFigures, UnknownFigure, game
from cards.importers.records import JsonObject, whole_number

_TAG = re.compile(
    r"\[\[(?P<command>/attack|/damage|/heal(?:ing)?|/save|/check|/skill|/item|lookup)\b(?P<rest>[^\[\]]{0,300})\]\]"
    r"(?:\{(?P<label>[^{}]{0,300})\})?"
)
_ARGUMENT = re.compile(r"""(?:[^\s"]+|"[^"]*")+""")
_DIFFICULTY = re.compile(r"(?<=dc=)@[\w.]+")
_SWITCHES = {"extended", "long", "short", "average", "twoHanded", "oneHanded", "thrown", "true", "false"}
_STYLES = {"lowercase": str.lower, "uppercase": str.upper, "capitalize": capitalized}


class ItemTags:
    """Answers the tags of one item's texts."""

    def __init__(self, item: JsonObject, actor: ActorFigures) -> None:
        self.item, self.actor = item, actor
        self.activities = activities_of(item, actor)

    def filled(self, html: str) -> str:
        """Return HTML with words in place of the tags."""
        # "reach 5 ft." ends its sentence too.
        return re.sub(r"(?<=\.)\0\.|\0", "", _TAG.sub(self._filled, html))

    def _filled(self, tag: re.Match[str]) -> str:
        try:
            return self._words(tag) + "\0"
        except UnknownFigure:
            if tag["command"] == "lookup" and not tag["rest"].strip().startswith("@name"):
                return tag[0].partition("{")[0]  # its label is only a stand-in for the figure
            return tag[0]

    def _words(self, tag: re.Match[str]) -> str:
        command, label = tag["command"].removeprefix("/"), tag["label"]
        arguments = [argument.replace('"', "") for argument in _ARGUMENT.findall(unescape(tag["rest"]))]
        named = dict(argument.split("=", 1) for argument in arguments if "=" in argument)
        switches = {*arguments, *named.values()} & _SWITCHES
        if named.get("average", "false") != "false":
            switches.add("average")
        values = [argument for argument in arguments if "=" not in argument and argument not in _SWITCHES]
        chosen = named.get("activity", "")
        if command == "lookup":
            return escape(self._looked_up([*values, named.get("style", "")], chosen))
        if command == "item":
            return label or escape(self._item_name(" ".join(values)))
        if values or named.keys() & {"formula", "ability", "skill", "tool"}:
            return self._with_own_figures(tag, switches)
        if label:
            return label
        if command == "attack":
            return self._activity(chosen, "attack").attack("extended" in switches)
        if command == "save":
            save = self._activity(chosen, "save").save()
            return phrase("saving throw", save) if "long" in switches else save
        if command in ("check", "skill"):
            return self._check(self._activity(chosen, "check"), switches)
        types = ("attack", "damage", "save") if command == "damage" else ("heal",)
        dealing = (each for each in self.activities if each.type in types and each.damage_parts())
        activity = self._activity(chosen) if chosen else next(dealing, None)
        if not activity:
            raise UnknownFigure
        return damage_words(activity, activity.damage_parts("twoHanded" in switches), switches)

    def _with_own_figures(self, tag: re.Match[str], switches: set[str]) -> str:
        """A tag that gives its own dice or DC may still take a figure from the actor."""
        if tag["command"] in ("/save", "/check", "/skill"):
            return _DIFFICULTY.sub(lambda found: str(self.actor.number(found[0])), tag[0])
        if tag["command"] != "/damage" or tag["label"] or not self.actor.system:
            return tag[0]
        parts: Damage = []
        for part in unescape(tag["rest"]).split("&"):
            arguments = (each.removeprefix("formula=").removeprefix("type=") for each in part.split())
            words = [word for word in arguments if "=" not in word and word not in _SWITCHES]
            types = [word for word in words if re.fullmatch(r"[A-Za-z|/]{3,}", word)]
            formula = " ".join(word for word in words if word not in types)
            parts.append((formula, [name.lower() for word in types for name in re.split("[|/]", word)]))
        return damage_words(self._any_activity(), parts, switches)

    def _any_activity(self) -> Activity:
        return self.activities[0] if self.activities else Activity(JsonObject(), self.item, self.actor)

    def _activity(self, id: str, type: str = "") -> Activity:
        for activity in self.activities:
            if activity.record.text("_id") == id if id else activity.type == type:
                return activity
        raise UnknownFigure

    def _check(self, activity: Activity, switches: set[str]) -> str:
        """Write the tag again with its figures, so that it is worded like any other."""
        check = activity.record.record("check")
        skills = "/".join(code for code in check.sequence("associated") if isinstance(code, str))
        switch = "format=long" if "long" in switches else ""
        return escape(f"[[/check {check.text('ability')} {skills} dc={activity.difficulty('check')} {switch}]]")

    def _item_name(self, address: str) -> str:
        """An address is a name or an id. An activity that casts a spell stands for the actor's copy of it."""
        item_address, _, activity = address.partition(".Activity.")
        for item in self.actor.items:
            if activity and item.text("flags.dnd5e.cachedFor").endswith(activity):
                return item.words("name")
        for item in self.actor.items:
            if item_address.rpartition(".")[2] == item.text("_id") or address == item.text("name"):
                return item.words(f"system.activities.{activity}.name", "name")
        raise UnknownFigure

    def _looked_up(self, values: list[str], chosen: str) -> str:
        path = next((value[1:] for value in values if value.startswith("@")), "")
        words = self._of_activity(path, self._activity(chosen)) if chosen else self._of_actor(path)
        if not words:
            raise UnknownFigure
        for value in values:
            words = _STYLES.get(value, str)(words)
        return words

    def _of_actor(self, path: str) -> str:
        if path == "name":
            return self.actor.actor.words("name")
        if path.startswith("item."):
            return self._figure(self.item.text(*(path.replace("item.", key, 1) for key in ("system.", "data.", ""))))
        if path == "details.type.config.label":
            return self.actor.system.text("details.type.value").title()
        stored = self.actor.system.text(path)
        return stored if stored and whole_number(stored) is None else str(self.actor.value(path))

    def _of_activity(self, path: str, activity: Activity) -> str:
        key, _, rest = path.partition(".")
        stored = activity.setting(key) if key in ("range", "target", "duration", "activation") else None
        value = activity.record.text(path) if stored is None else stored.text(rest)
        match path.split("."):
            case [("save" | "check") as of, "dc", "value"]:
                return str(activity.difficulty(of))
            case ["target", "affects", "labels", "statblock"]:
                return activity.target()
            case ["healing", "formula"] if parts := activity.damage_parts():
                return str(activity.sum(parts[0][0]))
        return str(game()["looked up"].get(path, {}).get(value, "")) or self._figure(value)

    def _figure(self, stored: str) -> str:
        return str(self._any_activity().sum(stored)) if "@" in stored else stored


def damage_words(activity: Activity, parts: Damage, switches: set[str]) -> str:
    """Return damage as HTML. The short form leaves the last "damage" to the text that follows."""
    *first, last = activity.damage(parts, bool(switches & {"average", "extended"})) or [""]
    if not last:
        raise UnknownFigure
    is_long = bool(switches & {"long", "extended"})
    worded = [*(phrase("damage", part) for part in first), phrase("damage", last) if is_long else last]
    words = f" {phrase('plus')} ".join(worded)
    return f"<em>{phrase('hit')}</em> {words}" if "extended" in switches else words
