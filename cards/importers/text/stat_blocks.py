"""Reads the stat blocks of Obsidian's Fantasy Statblocks: in a `statblock` code block, or in front matter."""

from functools import cache
from typing import Any

from cards.base.names import capitalized, fold, quoted
from cards.base.problems import Place
from cards.importers.creatures import Feature, StatBlock, creature_rule, feature_text, joined, signed, with_detail
from cards.importers.draft import LONGEST_FIGURE, DraftRule
from cards.importers.records import JsonObject, record_at, strings_in, whole_number
from cards.importers.secrets.keys import made_secret, public_fields, secret_mark
from cards.importers.secrets.marks import note_gm_text
from cards.importers.tables.columns import label_of
from cards.importers.tables.record_rows import is_bookkeeping
from cards.importers.text.front_matter import AROUND_A_PICTURE
from cards.importers.text.markup import labelled, literal, one_line, paragraphs, plain
from cards.importers.text.obsidian import NoteSyntax
from cards.importers.vocabulary import means, vocabulary


def stat_block_in(front_matter: JsonObject) -> JsonObject:
    """Return the keys of a note's front matter that are a stat block's, if it is one."""
    fields = {key: value for key, value in front_matter.items() if _role_of(key) or _is_list_of_features(value)}
    roles = {_role_of(key) for key, value in fields.items() if any(strings_in(value))}
    has_figures = bool(roles & {"ac", "hp", "stats"})
    is_declared = means(front_matter.text("statblock"), "yes")
    if not (has_figures and is_declared) and not {"ac", "hp", "stats"} <= roles:
        return JsonObject()
    return record_at(front_matter.place, fields)


def creature_name(block: JsonObject) -> str:
    """Return a stat block's own name, or that of the creature which it recalls from the plug-in's bestiary."""
    return plain(literal(block.words("name") or recalled_name(block)))


def recalled_name(block: JsonObject) -> str:
    """Return the creature whose figures a stat block takes over."""
    return block.words(*vocabulary()["statblock"]["recalls"])


def creature_of(block: JsonObject, name: str, note: NoteSyntax) -> DraftRule:
    """Return a stat block's rule. A key that no layout of the fifth edition has is kept under its own name."""
    secrets: list[tuple[str, Any]] = []
    reader = _Reader(public_fields(block, secrets), block.place, note)
    words = vocabulary()["statblock"]
    figures = {key: reader.line(key) for key in words["figures"]}
    figures["hp"] = with_detail(figures["hp"], reader.line("hit dice"))
    figures |= reader.abilities()
    groups = {key: reader.features(reader.values(key)) for key in words["groups"]}
    groups["traits"] = _with_keywords_joined(groups["traits"])
    for key, value in reader.others().items():
        features = reader.features(value)
        line = joined(one_line(feature_text(feature)) for feature in features)
        if len(plain(line)) > LONGEST_FIGURE:
            groups[label_of(key)] = features
        else:
            figures[label_of(key)] = line
    what = [plain(reader.line(key)) for key in ("size", "type", "subtype", "alignment")]
    rule = creature_rule(StatBlock(block.place, name, figures, groups, *what))
    picture = AROUND_A_PICTURE.sub("", next(strings_in(reader.values("picture")), ""))
    for label, value in secrets:
        note_gm_text(label, block.place, note.report)
        reader.secrets += map(feature_text, reader.features(value))
    art = note.source.pictures.find(picture, block.place, picture) if picture else None
    rule = rule._replace(art=art, gm=paragraphs(*reader.secrets))
    return made_secret([rule], secret_mark(block), note.report)[0]


def _with_keywords_joined(traits: list[Feature]) -> list[Feature]:
    """Some games list single words such as "beast" among the traits. They share one line."""
    keywords = [trait for trait in traits if not trait.name and " " not in plain(trait.text)]
    line = joined(keyword.text for keyword in keywords)
    return [Feature("", line), *(trait for trait in traits if trait not in keywords)]


def _role_of(key: str) -> str:
    return _roles().get(fold(key), "")


@cache
def _roles() -> dict[str, str]:
    words = vocabulary()["statblock"]
    roles = words["figures"] | words["groups"] | words["other keys"]
    return {fold(key): str(role) for role, keys in roles.items() for key in keys}


def _is_list_of_features(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, JsonObject) and item.text("desc") for item in value)


class _Reader:
    """Gives a stat block's values as markup, and gathers the secrets that lie in them."""

    def __init__(self, block: JsonObject, place: Place, note: NoteSyntax) -> None:
        self.place, self.note = place, note
        self.secrets: list[str] = []
        self.by_role: dict[str, dict[str, Any]] = {}
        for key, value in block.items():
            self.by_role.setdefault(_role_of(key), {})[key] = value

    def values(self, role: str) -> list[Any]:
        """A group's introduction comes before its list."""
        return sorted(self.by_role.get(role, {}).values(), key=lambda value: isinstance(value, list))

    def others(self) -> dict[str, Any]:
        return {key: value for key, value in self.by_role.get("", {}).items() if not is_bookkeeping(key)}

    def markup(self, text: str) -> str:
        public, secret = self.note.markup(text, self.place)
        self.secrets.append(secret)
        return public

    def line(self, role: str) -> str:
        """Return a figure such as "Dex +5, Wis +6", from a text, a mapping, or a list of either."""
        parts = []
        for name, text in self.features(self.values(role)):
            if role in vocabulary()["statblock"]["bonuses"]:
                number = whole_number(plain(text))
                name = capitalized(name.removesuffix(":"))
                text = text.replace("**", "") if number is None else signed(number)
            parts.append(one_line(f"{literal(name)} {text}"))
        return joined(part for part in dict.fromkeys(parts) if not means(plain(part), "nothing"))

    def abilities(self) -> dict[str, str]:
        keys = [str(key) for key in vocabulary()["creature"]["abilities"]]
        features = self.features(self.values("stats"))
        if features and all(feature.name for feature in features):
            scores = {label_of(name.removesuffix(":")): text for name, text in features}
            return {name.lower() if name.lower() in keys else name: text for name, text in scores.items()}
        if len(features) == len(keys):
            return {key: feature.text for key, feature in zip(keys, features, strict=True)}
        if features:
            cause = f"This stat block has {len(features)} {quoted('stats')} and not {len(keys)}"
            self.note.report.warning(self.place, f"{cause}, so they print with no names. Label them in the pack.")
        return {"Stats": joined(map(feature_text, features))}

    def features(self, value: Any) -> list[Feature]:
        if isinstance(value, list):
            return [feature for item in value for feature in self.features(item)]
        if isinstance(value, str):
            text = self.markup(value)
            return [Feature("", text)] if text else []
        if not isinstance(value, JsonObject):
            return []
        texts = [inner for key, inner in value.items() if means(key, "text") or key == "traits"]
        if not texts and "name" not in value:  # as in "At will: light", or "dexterity: 5"
            return [Feature(f"{key}:", joined(map(feature_text, self.features(inner)))) for key, inner in value.items()]
        text = paragraphs(*map(feature_text, self.features(texts)))
        # The plug-in rolls the dice that the text gives from keys of their own.
        known = ("name", "traits", *vocabulary()["statblock"]["for rolls"])
        rest = {key: inner for key, inner in value.items() if key not in known and not means(key, "text")}
        details = (labelled(label_of(name), detail) for name, detail in self.features(record_at(self.place, rest)))
        name = self.markup(value.text("name"))
        text = joined([text, joined(details, "; ")], "\n\n" if "\n" in text else " ")
        if "[[" in name:  # as a link, it cannot give away the name of a secret
            return [Feature("", f"**{name.replace('*', '')}** {text}".strip())]
        return [Feature(plain(name), text)]
