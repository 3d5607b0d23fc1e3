"""Schemas for our YAML formats. One declaration checks a file, guides merging, and gives the JSON Schema."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cards.base.advice import advice
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Node, Role, Seq, Text, in_role, map_at, seq_at, text_at, without
from cards.base.problems import Problems

JsonSchema = dict[str, Any]
YES = frozenset({"true", "yes", "on"})
NO = frozenset({"false", "no", "off"})
_TITLES = frozenset({"name", "title", "subtitle", "heading", "label", "credit", "author", "license"})


class Schema:
    """What may stand under a key. `about` is the help that editors show."""

    def __init__(self, about: str = "") -> None:
        self.about = about

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return the node in its one standard form. If it does not fit, report that and return None.

        `label` is the key above it, for messages.
        """
        raise NotImplementedError

    def merge(self, old: Any, new: Any, problems: Problems) -> Any:
        """Lay `new` over `old`, which may be None. Mappings merge key by key; anything else is replaced."""
        return new

    def after_conform(self, record: Map) -> None:
        """Adjust a record that has this key, once all its keys are read."""

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Write it as JSON Schema. Records, which may contain themselves, go into `shared`."""
        raise NotImplementedError


def _as_text(node: Node) -> Text | None:
    """Return a scalar, or a text such as `{harm}` or `[[Dazed]]` that YAML took for a collection."""
    if isinstance(node, Text):
        return node
    has_values = isinstance(node, Map) and any(value != "" for value in node.values())
    if not node.typed or has_values:
        return None
    return text_at(node.typed, node.place)


def _report_misfit(node: Node, label: str, wanted: str, problems: Problems) -> None:
    if isinstance(node, Text):
        found = quoted(node) if node else "nothing"
    else:
        found = "a list" if isinstance(node, Seq) else "keys of its own"
    problems.error(node.place, f"{quoted(label)} has {found}, but needs {wanted}.")


def _report_cut_text(key: Text, problems: Problems) -> None:
    problems.error(
        key.place,
        f"Inside {{…}}, a comma ends a text, so {quoted(key)} is read as a name. Put the whole text in quotes; "
        "if it is a name, put a colon after it.",
    )


class Words(Schema):
    """Any scalar, as typed. `role` says what it is for."""

    def __init__(self, about: str = "", role: Role = "plain") -> None:
        super().__init__(about)
        self.role = role

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a Text."""
        text = _as_text(node)
        if text is None:
            remedy = f'Put it in quotes, or write "{label}: |" with the text indented below'
            _report_misfit(node, label, f"plain text. {remedy}", problems)
            return None
        if text.cut_off and self._is_sentence(text, label):
            problems.error(
                text.place,
                f"{quoted(text.cut_off)} is read as a comment and will not print. To keep it, put the whole text in "
                f'quotes: {quoted(f"{text} {text.cut_off}")}. If it is a comment, put two spaces before the "#".',
            )
        return text if self.role == "plain" else in_role(text, self.role)

    def _is_sentence(self, text: Text, label: str) -> bool:
        """Tell prose and titles from figures and settings, after which "# 3" is an ordinary comment."""
        is_words = self.role == "value" and " " in text and text.replace(" ", "").isalpha()
        return is_words or self.role in ("prose", "gm") or label in _TITLES

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow whatever another YAML reader may take a scalar for."""
        return {"type": ["string", "number", "boolean", "null"]}


class Flag(Schema):
    """True or false."""

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a bool."""
        if isinstance(node, Text) and node.lower() in YES | NO:
            return node.lower() in YES
        _report_misfit(node, label, "true or false", problems)
        return None

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow a boolean."""
        return {"type": "boolean"}


class Count(Schema):
    """A whole number from `least` to `most`."""

    def __init__(self, about: str, least: int, most: int) -> None:
        super().__init__(about)
        self.least = least
        self.most = most

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return an int."""
        if isinstance(node, Text) and re.fullmatch(r"\+?[0-9]{1,15}", node) and self.least <= int(node) <= self.most:
            return int(node)
        _report_misfit(node, label, f"a whole number from {self.least} to the limit of {self.most:,}", problems)
        return None

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow an integer within the bounds."""
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Choice(Schema):
    """One of a few words."""

    def __init__(self, about: str, *choices: str) -> None:
        super().__init__(about)
        self.choices = choices

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a Text, spelled as in `choices`."""
        for choice in self.choices:
            if isinstance(node, Text) and fold(node) == fold(choice):
                return text_at(choice, node.place)
        _report_misfit(node, label, f"one of: {', '.join(self.choices)}", problems)
        return None

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow the choices."""
        return {"enum": list(self.choices)}


class ListOf(Schema):
    """A list. One item may stand alone."""

    def __init__(self, about: str, item: Schema) -> None:
        super().__init__(about)
        self.item = item

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a Seq of the items that fit."""
        items: list[Node]
        if not isinstance(node, Seq):
            items = [] if node == "" else [node]
        elif re.fullmatch(r"\[\[[^\[\]]*\]\]", node.typed):  # a link, which YAML took for a list in a list
            items = [text_at(node.typed, node.place)]
        else:
            items = node
        conformed = [self.item.conform(item, label, problems) for item in items]
        return seq_at((item for item in conformed if item is not None), node.place)

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow an array, or one item."""
        item = self.item.schema(shared)
        return {"anyOf": [{"type": "array", "items": item}, item]}


class MapOf(Schema):
    """Names of the user's choosing, each with an item.

    Two names are one if `same` gives the same for both. With `bare`, a plain list of the names will do.
    `keys` is the role of the names.
    """

    def __init__(
        self, about: str, item: Schema, same: Callable[[str], object] = fold, bare: bool = False, keys: Role = "plain"
    ) -> None:
        super().__init__(about)
        self.item = item
        self.same = same
        self.bare = bare
        self.keys = keys

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a Map of the entries that fit."""
        conformed = map_at((), node.place)
        if node == "":
            return conformed
        if self.bare and isinstance(node, Seq) and all(isinstance(item, Text) for item in node):
            pairs = [(item, text_at("", item.place)) for item in node]
        elif isinstance(node, Map):
            pairs = list(node.items())
        else:
            _report_misfit(node, label, 'indented "name: ..." lines, with no dash before them', problems)
            return None
        seen: dict[object, Text] = {}
        for key, value in pairs:
            first = seen.setdefault(self.same(key), key)
            if not key.strip():
                remedy = advice("Write one before the colon.", "Type one.")
                problems.error(key.place, f"A name under {quoted(label)} is empty. {remedy}")
            elif self._is_misplaced_removal(key, value):
                problems.error(
                    key.place,
                    f"{quoted(key)} does not go under {quoted(label)}. Move it up a level, where "
                    f'"remove: [{label}.NAME]" drops one entry and "remove: [{label}]" drops them all.',
                )
            elif key.is_cut_by_comma and self._holds_texts:
                _report_cut_text(key, problems)
            elif first is not key:
                problems.error(
                    key.place,
                    f"{quoted(key)} repeats {quoted(first)} on {first.place.seen_from(key.place)}: case, spaces and "
                    "hyphens do not tell names apart. Rename or remove one.",
                )
            else:
                name = key if self.keys == "plain" else in_role(key, self.keys)
                _store(conformed, name, self.item.conform(value, key, problems))
        return conformed

    def _is_misplaced_removal(self, key: Text, value: Node) -> bool:
        is_removal = (key == "remove" and isinstance(value, Seq)) or (key == "replace" and value == "true")
        return is_removal and isinstance(self.item, Record) and not self.item.listed

    @property
    def _holds_texts(self) -> bool:
        """Whether each name needs a text, so that one with no colon after it is a mistake."""
        is_text = isinstance(self.item, Words) or (
            isinstance(self.item, Record) and self.item.short in ("text", "name")
        )
        return is_text and not self.bare

    def answers_to(self, wanted: object, key: Text, item: Any) -> bool:
        """Tell whether `remove` means an entry: by its key, or by its printed name."""
        return wanted == self.same(key) or (isinstance(item, Map) and wanted == fold(item.get("name", "")))

    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """Merge entries of the same name. The old spelling stays, so that nothing is renamed by accident."""
        merged = map_at((old or {}).items(), new.place)
        spellings = {self.same(key): key for key in merged}
        for key, item in new.items():
            name = spellings.get(self.same(key), key)
            merged[name] = self.item.merge(merged.get(name), item, problems)
        return merged

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Allow an object with any keys."""
        types = ["object", "null", "array"] if self.bare else ["object", "null"]
        return {"type": types, "additionalProperties": self.item.schema(shared)}


def _store(mapping: Map, key: Text, item: Any) -> None:
    """Keep an item that fits. Messages about a mapping as a whole then point at its key."""
    if isinstance(item, Map):
        item.place = key.place
    if item is not None:
        mapping[key] = item


class Record(Schema):
    """Fixed keys. A bare scalar stands for the key `short`, and a bare list for the key `listed`.

    `name` is what messages call it.
    """

    def __init__(self, about: str, name: str, fields: dict[str, Schema], short: str = "", listed: str = "") -> None:
        super().__init__(about)
        self.name = name
        self.fields = fields
        self.short = short
        self.listed = listed

    def conform(self, node: Node, label: str, problems: Problems) -> Any:
        """Return a Map of the fields that fit, with keys spelled as in `fields`."""
        conformed = map_at((), node.place)
        written = self._with_keys(node, label, problems)
        conformed.bare = bool(written) and written is not node
        for key, value in written.items():
            name = key if key in self.fields else self._field_meant_by(key, problems)
            if name is None:
                continue
            if name in conformed:
                where = conformed.key(name).place.seen_from(key.place)
                problems.error(key.place, f"{quoted(key)} is already given on {where}. Remove one.")
            else:
                _store(conformed, name, self.fields[name].conform(value, name, problems))
        for name in conformed:
            self.fields[name].after_conform(conformed)
        return conformed

    def _with_keys(self, node: Node, label: str, problems: Problems) -> dict[Text, Node]:
        """Write out a short form."""
        text = _as_text(node)
        if isinstance(node, Map) and (text is None or not node):
            return node
        if isinstance(node, Map) and ":" in node.typed and node.keys() <= self.fields.keys():
            return node  # such as {text: ""}, which is no citation
        if node == "":
            return {}
        if isinstance(node, Seq) and self.listed and not node.typed.startswith("[["):
            return {text_at(self.listed, node.place): node}
        if text is not None and self.short:
            return {text_at(self.short, node.place): text}
        example = next(iter(self.fields))
        _report_misfit(node, label, f'indented keys such as "{example}:", with no dash before them', problems)
        return {}

    def _field_meant_by(self, key: Text, problems: Problems) -> Text | None:
        wanted = fold(key).replace("colour", "color").replace("licence", "license")
        for name in self.fields:
            if fold(name) == wanted:
                return text_at(name, key.place)
        if key.is_cut_by_comma:
            _report_cut_text(key, problems)
            return None
        remedy = suggest(key, self.fields, f"Check its indentation, or use one of: {', '.join(self.fields)}.")
        problems.error(key.place, f"{quoted(key)} is not a key of a {self.name}. {remedy}")
        return None

    def merge(self, old: Any, new: Any, problems: Problems) -> Map:
        """Merge field by field, after `replace` and `remove` in `new` have dropped what they name."""
        if old is None or new.get("replace"):
            old = {}
        merged = map_at(old.items(), new.place)
        for name in new.get("remove", ()):
            self._remove(merged, name, problems)
        for key, item in new.items():
            if key not in ("remove", "replace"):
                merged[key] = self.fields[key].merge(merged.get(key), item, problems)
        return merged

    def _remove(self, record: Map, name: Text, problems: Problems) -> None:
        """Drop a key of the record or, failing that, a name under one of its keys: `gm`, `harm`, `facts.Resist`."""
        for key in record:
            if fold(key) == fold(name):
                del record[key]
                return
        known = list(record)
        found = False
        for key, entries in record.items():
            field = self.fields[key]
            if isinstance(field, MapOf):
                wanted = field.same(re.sub(rf"(?i)^{key}\.", "", name))
                removed = [each for each, item in entries.items() if field.answers_to(wanted, each, item)]
                record[key] = without(entries, removed)
                known += entries
                found = found or bool(removed)
        if not found:
            problems.error(name.place, f"This {self.name} inherits no {quoted(name)} to remove. {suggest(name, known)}")

    def schema(self, shared: JsonSchema) -> JsonSchema:
        """Define it in `shared`, and refer to that."""
        title = self.name.replace(" ", "-")
        if title not in shared:
            shared[title] = {}  # so that a record within itself finds it
            types = ["object", "null"]
            if self.short:
                types += ["string", "number", "boolean"]
            if self.listed:
                types.append("array")
            properties = {
                key: {"description": field.about, "allOf": [field.schema(shared)]} for key, field in self.fields.items()
            }
            shared[title] = {"type": types, "additionalProperties": False, "properties": properties}
        return {"$ref": f"#/definitions/{title}"}


def json_schema(root: Record) -> JsonSchema:
    """Write a whole format as a JSON Schema document."""
    shared: JsonSchema = {}
    reference = root.schema(shared)
    return {"$schema": "http://json-schema.org/draft-07/schema#", "allOf": [reference], "definitions": shared}


def records_in(root: Schema) -> list[Record]:
    """List every record that can occur under a schema, itself included."""
    seen = [root]
    for schema in seen:
        seen.extend(inner for inner in _inner(schema) if inner not in seen)
    return [schema for schema in seen if isinstance(schema, Record)]


def _inner(schema: Schema) -> Iterable[Schema]:
    if isinstance(schema, Record):
        return schema.fields.values()
    return [schema.item] if isinstance(schema, ListOf | MapOf) else []
