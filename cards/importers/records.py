"""Reads JSON and other tools' YAML as records that know their place. Numbers are kept as text."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cards.base.names import quoted
from cards.base.nodes import Map, Node, Seq, texts_in
from cards.base.problems import NOWHERE, Place, Problems, RulesError, fault
from cards.importers.report import ImportReport
from cards.importers.size_limits import limit_count, limit_depth, limit_repeated_text
from cards.load.yaml_file import parse_yaml

_JSON_TOKEN = re.compile(
    r""" "(?:[^"\\]++|\\.)*+"? | [{}\[\]] | ,(?P<last_comma>\s*+(?=[}\]]))?
    | (?P<comment> //.* | /\*(?s:.*?)(?:\*/|\Z) )""",
    re.VERBOSE,
)
_TOKENS_PER_VALUE = 3  # a key, a value and a comma
SCRIPT_VARIABLE = r"(?:(?:(?:export )?(?:var|let|const) |window\.|module\.)[\w$]+ *=|export default)"
_OPENING_VARIABLE = re.compile(rf"\A\s*+{SCRIPT_VARIABLE}")
_BETWEEN_VALUES = re.compile(r"[\s;,]*")
_ANCHOR_OR_ALIAS = re.compile(r"""(?<=[\s\[{,])([&*])([^\s\[\]{},"'\\]*[^\s\[\]{},"'\\:])""")
_NUMBERED_ANCHOR = re.compile(r"rulecards-anchor-([0-9]{1,9})-")
_WHOLE_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,15})(?:[.,]0{1,2})?\s*")


class JsonObject(dict[str, Any]):
    """An object whose keys are found in any case.

    Each getter takes the first key that has a value of the right type, so odd input reads as empty.
    """

    place: Place = NOWHERE

    @cached_property
    def _by_lower_key(self) -> dict[str, Any]:
        return {key.strip().lower(): value for key, value in self.items()}

    def value(self, key: str) -> Any:
        """Return a key's value, or None. A key such as "level.value" reaches into inner objects."""
        outer, dot, inner = key.partition(".")
        if dot:
            return self.record(outer).value(inner)
        return self._by_lower_key.get(key.lower())

    def text(self, *keys: str) -> str:
        """Return a text or a number as typed."""
        texts = (value.strip() for value in map(self.value, keys) if isinstance(value, str))
        return next(filter(None, texts), "")

    def words(self, *keys: str) -> str:
        """Return a text on one line."""
        return " ".join(self.text(*keys).split())

    def number(self, *keys: str) -> int | None:
        """Return a whole number."""
        return whole_number(self.text(*keys))

    def record(self, *keys: str) -> "JsonObject":
        """Return an inner object."""
        records = (value for value in map(self.value, keys) if isinstance(value, JsonObject))
        return next(records, JsonObject())

    def sequence(self, *keys: str) -> list[Any]:
        """Return a list."""
        return next((value for value in map(self.value, keys) if isinstance(value, list)), [])

    def records(self, *keys: str) -> list["JsonObject"]:
        """Return the objects in a list."""
        return [item for item in self.sequence(*keys) if isinstance(item, JsonObject)]


def record_at(place: Place, fields: dict[str, Any]) -> JsonObject:
    """Make an object that stands at `place`."""
    record = JsonObject(fields)
    record.place = place
    return record


def whole_number(value: object) -> int | None:
    """Return the whole number that a text such as "3" or "3.0" spells."""
    found = _WHOLE_NUMBER.fullmatch(value) if isinstance(value, str) else None
    return int(found[1]) if found else None


def records_in(value: object) -> Iterator[JsonObject]:
    """Yield every object under a value, outermost first."""
    if isinstance(value, JsonObject):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            if isinstance(inner, JsonObject | list):
                yield from records_in(inner)


def top_records(values: list[Any]) -> list[JsonObject]:
    """Return a file's outermost objects, whether they stand alone, in a list or one to a line."""
    records = []
    for value in values:
        items = value if isinstance(value, list) else [value]
        records += [item for item in items if isinstance(item, JsonObject)]
    return records


def strings_in(value: object) -> Iterator[str]:
    """Yield every text under a value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings_in(list(value.values()))
    elif isinstance(value, list):
        for inner in value:
            yield from strings_in(inner)


def parse_json(text: str, file: str, report: ImportReport) -> list[Any]:
    """Return each value in the file. Comments, last commas and `var cards =` are forgiven."""
    text, starts = _scanned(text, file)
    text = _OPENING_VARIABLE.sub(_blanked, text)
    places = iter(starts)

    def cleaned(value: Any, place: Place) -> Any:
        if isinstance(value, list):
            return [cleaned(item, place) for item in value]
        return report.cleaned(value, place) if isinstance(value, str) else value

    def make_record(pairs: list[tuple[str, Any]]) -> JsonObject:
        record = record_at(next(places, Place(file)), {})
        for key, value in pairs:
            key, value = cleaned(key, record.place), cleaned(value, record.place)
            if key in record and record[key] != value:
                report.warning(record.place, f"{quoted(key)} is given twice, and only the last is kept.")
            record[key] = value
        return record

    decoder = json.JSONDecoder(
        object_pairs_hook=make_record,
        parse_int=str,
        parse_float=lambda number: number.removesuffix(".0"),  # as some programs write every whole number
        parse_constant=str,
        strict=False,
    )
    values: list[Any] = []
    end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and gap.end() < len(text):
        try:
            value, end = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise _broken_json(error, file) from None
        values.append(cleaned(value, Place(file)))
        limit_count(len(values), "values", Place(file))
    return values


def _broken_json(error: json.JSONDecodeError, file: str) -> RulesError:
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    remedy = "Mend it, or export the file again."
    if error.doc.startswith(tuple("“”„‘’'"), error.pos):
        remedy = 'Use straight double quotes (").'
    return fault(Place(file, error.lineno, error.colno), f"This JSON is broken: {cause}. {remedy}")


def _blanked(match: re.Match[str]) -> str:
    return "\n".join(" " * len(line) for line in match[0].split("\n"))


def _scanned(text: str, file: str) -> tuple[str, list[Place]]:
    """Check the limits. Return strict JSON, and where each object starts, which the json module does not say."""
    places = []  # in the order in which the objects end
    opened = []
    strict = []
    line = 1
    line_start = counted_to = copied_to = 0
    for count, token in enumerate(_JSON_TOKEN.finditer(text), 1):
        if not count % 1024:  # checking at every token would be slow
            limit_count(count // _TOKENS_PER_VALUE, "values", Place(file, line))
        if token[0] in ("{", "["):
            line += text.count("\n", counted_to, token.start())
            line_start = max(line_start, text.rfind("\n", counted_to, token.start()) + 1)
            counted_to = token.start()
            opened.append(Place(file, line, token.start() - line_start + 1))
            limit_depth(len(opened), opened[-1])
        elif token[0] in ("}", "]") and opened:
            place = opened.pop()
            if token[0] == "}":
                places.append(place)
        elif token.lastgroup:  # a comment or a last comma
            strict += [text[copied_to : token.start()], _blanked(token)]
            copied_to = token.end()
    return "".join(strict) + text[copied_to:], places


def parse_foreign_yaml(text: str, file: str, report: ImportReport) -> list[Any]:
    """Return the file's one value, in a list as `parse_json` does."""
    limit_count(text.count("\n"), "lines", Place(file))
    text, anchors = _with_numbered_anchors(text, file)
    problems = Problems()
    root = parse_yaml(text, file, problems)
    for problem in problems:
        report.warning(problem.place, problem.message)
    limit_repeated_text(sum(map(len, texts_in(root))), Place(file))

    def as_typed(anchor: re.Match[str]) -> str:
        number = int(anchor[1])
        return anchors[number] if number < len(anchors) else anchor[0]

    def converted(node: Node) -> Any:
        if isinstance(node, Map):
            return record_at(node.place, {converted(key) or "": converted(value) for key, value in node.items()})
        if isinstance(node, Seq):
            return [converted(item) for item in node]
        words = str(_NUMBERED_ANCHOR.sub(as_typed, node))
        return None if words in ("null", "~") else report.cleaned(words, node.place)

    return [converted(root)]


def _with_numbered_anchors(text: str, file: str) -> tuple[str, list[str]]:
    """YAML allows anchors such as `&i18n.verb`, but libyaml does not. Return the text, and the old names."""
    renamed: dict[str, str] = {}
    for count, found in enumerate(_ANCHOR_OR_ALIAS.finditer(text)):
        limit_count(count, "anchors and aliases", Place(file))
        if found[1] == "&":
            renamed.setdefault(found[2], f"rulecards-anchor-{len(renamed)}-")
    text = _ANCHOR_OR_ALIAS.sub(lambda found: found[1] + renamed.get(found[2], found[2]), text)
    # Our reader takes an anchor with no alias for a word, so a comment names them all.
    aliases = " ".join(f"*{name}" for name in renamed.values())
    return f"{text}\n# {aliases}\n", list(renamed)
