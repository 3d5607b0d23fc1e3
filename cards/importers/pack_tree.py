"""Puts a draft in the rule format, and remembers where in the imported file each part came from."""

import re
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from pathlib import PurePosixPath
from statistics import mean

from cards.base.names import fold, quoted
from cards.base.problems import Place
from cards.importers.draft import DraftHeading, DraftPack, DraftRow, DraftRule, DraftTable, LabelledTexts
from cards.importers.links import LinkTargets
from cards.importers.pictures import FoundPicture, printable
from cards.importers.source import ImportSource
from cards.importers.text.markup import (
    ESCAPE_OR_LINK,
    USE_TARGETS_NAME,
    anchor_of,
    can_stand_in_link,
    paragraphs,
    plain,
)
from cards.load.gm_labels import is_gm_label
from cards.load.yaml_writer import Value

KeyPath = tuple[str | int, ...]

_LONGEST_KEY = 120
_PROSE_WIDTH = 90  # with its indent, a line then stays near the writer's width
_SHORTEST_ROW_CARD = 30  # characters on average, or about a sentence; less reads best in the table itself
_WORDS_IN_A_LABEL = 6
_RESERVED_KEYS = {"", "<<", "remove", "replace"}  # they have a meaning of their own in any mapping
_SAFE_TO_WRAP = re.compile(r"(?<=[^\s\\]) (?=[^\W\d_]|\*{1,3}[^\W\d_])(?![^\[\]]{0,300}\]\])")
# The colons that `check` would take for those of a misplaced key.
_AFTER_GM = re.compile(r"(?:(?<=\bgm)|(?<=\bgm )):")
_AFTER_SECRET = re.compile(r"(?i)(?:(?<=\bsecret)|(?<=\bsecret )):(?= *(?:true|yes|on)\b)")
_LIST_MARKER = re.compile(r" *(?:(?:-|[0-9]+\.) )?")
_MORE_THAN_A_PARAGRAPH = re.compile(r"(?<!\\)\n|^(?:[-#]|[0-9]+\.) ")


class PackTree:
    """A pack's keys and values (`tree`), the keys of its rules, and the picture files that it names.

    With `links_outwards`, a link to no rule of the draft stays a link, since another pack may have its target.
    """

    def __init__(self, draft: DraftPack, source: ImportSource, picture_folder: str, links_outwards: bool = False):
        self.keys = _rule_keys(draft.rules)
        self.pictures: dict[str, bytes] = {}
        self._source = source
        self._picture_folder = re.sub(r"[^\w/-]+", "-", picture_folder).strip("/")
        self._picture_paths: dict[bytes, str] = {}
        self._links = LinkTargets(draft.rules, self.keys, source.report)
        self._own_anchors = {anchor_of(rule.name) for rule in draft.rules} if links_outwards else None
        self.places: dict[KeyPath, Place] = {(): source.at()}
        self._position = 0  # of the rule being written
        self.tree = self._pack(draft)
        self._warn_of_spare_pictures()

    def _pack(self, draft: DraftPack) -> dict[str, Value]:
        title = draft.title
        if not title:
            title = draft.rules[0].name if len(draft.rules) == 1 else self._source.title
        kinds = _shared_by_kind(draft.rules)
        rules: dict[str, Value] = {}
        for position, (key, rule) in enumerate(zip(self.keys, draft.rules, strict=True)):
            self._position = position
            shared = kinds.get(rule.kind, {})
            rules[key] = {field: value for field, value in self._rule(key, rule).items() if field not in shared}
        credit = self._prose(draft.credit, is_public=not all(rule.secret for rule in draft.rules))
        return _filled({"title": title, "credit": credit, "kinds": kinds, "rules": rules})

    def _rule(self, key: str, rule: DraftRule) -> dict[str, Value]:
        path = ("rules", key)
        self._record_places(path, rule)
        fields = _filled(
            {
                "name": rule.name if rule.name != key else "",
                "kind": rule.kind,
                "layout": rule.layout,
                "subtitle": rule.subtitle,
                "icon": rule.icon,
                "color": rule.color,
                "art": self._picture_path(rule.art) if rule.art else "",
                "copies": str(rule.copies) if rule.copies != 1 else "",
                "secret": rule.secret,
                "facts": self._labelled(rule.facts),
                "text": self._prose(rule.text),
                "sections": self._labelled(rule.sections),
                "gm": self._prose(paragraphs(rule.gm, self._links.note_on_secrets(self._position)), is_public=False),
            }
        )
        if rule.table:
            roll = rule.table.roll
            if lookup := rule.table.lookup:
                fields["inputs"] = {lookup.name: {"range": lookup.values.written()}}
            if rule.table.modifiers:
                fields["inputs"] = {"modifier": {"range": rule.table.modifiers.written(), "default": "0"}}
                roll += " + modifier"
            fields["table"] = self._table(rule.table._replace(roll=roll), (*path, "table"))
        elif not (rule.facts or rule.text or rule.sections):
            fields["text"] = ""
        return fields

    def _record_places(self, path: KeyPath, part: DraftRule | DraftRow) -> None:
        self.places[path] = part.place
        for field, place in part.places:
            self.places[(*path, *field)] = place
        if text_cell := self.places.get((*path, "text")):  # a text may yet be set out under these keys
            self.places |= {(*path, "effects"): text_cell, (*path, "ends"): text_cell}

    def _table(self, table: DraftTable, path: KeyPath, outer_cards: str = "each") -> Value:
        self.places[path] = table.place
        cards = _row_cards(table) or outer_cards
        rows = {}
        times_seen: Counter[str] = Counter()
        for row in table.rows:
            rolls = row.rolls.written()
            times_seen[rolls] += 1
            key = _respelled(rolls, times_seen[rolls])
            rows[key] = self._row(row, table.headings, cards, (*path, "rows", key))
        fields: dict[str, Value] = {"by": table.lookup.name} if table.lookup else {"roll": table.roll}
        fields |= _filled({"headings": _headings(table), "cards": cards if cards != outer_cards else ""})
        return fields | {"rows": rows}

    def _row(self, row: DraftRow, headings: tuple[DraftHeading, ...], cards: str, path: KeyPath) -> Value:
        self._record_places(path, row)
        sections = _sections_of(row, headings)
        fields = _filled(
            {
                "name": row.name,
                "icon": row.icon,
                "color": row.color,
                "reroll": "false" if row.is_only_words else row.reroll,
                "roll more": row.more_rolls,
                "facts": self._labelled(tuple(pair for pair in row.facts if pair not in sections)),
                "text": self._prose(row.text),
                "sections": self._labelled(sections),
                "gm": self._prose(row.gm, is_public=False),
                "table": self._table(row.table, (*path, "table"), cards) if row.table else "",
            }
        )
        if list(fields) != ["text"] or _MORE_THAN_A_PARAGRAPH.search(row.text):
            return fields
        is_outermost = path.count("table") == 1
        if is_outermost and self._links.leads_back(row.text, self._position):
            return {"reroll": True}
        if next_table := self._links.table_led_to(row.text, self._position):
            return {"like": next_table}
        return fields["text"]

    def _labelled(self, pairs: LabelledTexts) -> dict[str, Value]:
        labels = _distinct([label, f"{label}:"] for label, _ in pairs)
        return {label: self._prose(text) for label, (_, text) in zip(labels, pairs, strict=True) if text}

    def _prose(self, markup: str, is_public: bool = True) -> str:
        markup = ESCAPE_OR_LINK.sub(lambda found: self._link(found, is_public), markup)
        markup = _AFTER_GM.sub(r"\\:", markup)
        if not is_public:
            markup = _AFTER_SECRET.sub(r"\\:", markup)
        if "\n" not in markup:
            return markup  # the writer folds a single line by itself
        return "\n".join(map(_wrapped, markup.split("\n")))

    def _link(self, found: re.Match[str], is_public: bool) -> str:
        resolved = self._links.resolved(found[0], self._position, is_public)
        if self._own_anchors is None or resolved != found["label"] or not can_stand_in_link(resolved):
            return resolved
        anchor = found["anchor"].removeprefix(USE_TARGETS_NAME)
        if anchor in self._own_anchors:
            return resolved
        return f"[[{resolved}]]" if anchor == anchor_of(resolved) else f"[[{anchor}|{resolved}]]"

    def _picture_path(self, picture: FoundPicture) -> str:
        if picture.data not in self._picture_paths:
            path = ""
            if found := printable(picture, self._source.report):
                ending, data = found
                stem = re.sub(r"\W+", "-", PurePosixPath(picture.name).stem[:60]).strip("-")
                # With its digest in its name, a picture never replaces another that is on disk.
                path = f"{self._picture_folder}/{stem}-{sha256(data).hexdigest()[:8]}{ending}"
                self.pictures[path] = data
            self._picture_paths[picture.data] = path
        return self._picture_paths[picture.data]

    def _warn_of_spare_pictures(self) -> None:
        for picture in self._source.pictures.found:
            if picture.data not in self._picture_paths:
                cause = "a rule holds one picture, and rows and secret notes hold none"
                self._source.report.warning(picture.place, f"The picture {quoted(picture.name)} is left out: {cause}.")


def _filled(fields: dict[str, Value]) -> dict[str, Value]:
    return {key: value for key, value in fields.items() if value}


def _sections_of(row: DraftRow, headings: tuple[DraftHeading, ...]) -> LabelledTexts:
    """Return those of a row's facts that its table's headings make sections."""
    return tuple((label, text) for label, text in row.facts if DraftHeading(label, "sections") in headings)


def _row_cards(table: DraftTable) -> str:
    """Return the table's `cards`, if any row could have one: only rows with much to say get their own."""
    lengths = []
    for row in table.rows:
        if row.name and (row.text or row.facts):
            sections = [text for _, text in _sections_of(row, table.headings)]
            lengths.append(len(plain(paragraphs(row.text, *sections))))
    if table.lookup or not lengths:
        return ""
    return "each" if mean(lengths) >= _SHORTEST_ROW_CARD else "one"


def _headings(table: DraftTable) -> dict[str, Value]:
    """Return the table's `headings`. Short names and texts stand in two columns, even if they came with none."""
    if not table.headings and _row_cards(table) == "one":
        has_pairs = sum(bool(row.name and row.text) for row in table.rows) * 2 > len(table.rows)
        return {"Result": "name", "Effect": "text"} if has_pairs else {}
    # A column may have lost all its cells to the game master's notes.
    labels = {label for row in table.rows for label, text in row.facts if text}
    kept = [heading for heading in table.headings if heading.key in ("name", "text") or heading.words in labels]
    keys = _distinct([heading.words, f"{heading.words}:"] for heading in kept)
    return {key: heading.key for key, heading in zip(keys, kept, strict=True)}


def _wrapped(line: str) -> str:
    """Break a long line of markup, but never inside a link, or where the next line could open a list or a label."""
    if len(line) <= _PROSE_WIDTH or line.startswith(("|", "#")):
        return line
    marker = _LIST_MARKER.match(line)
    indent = marker.end() if marker else 0
    first, *words = _SAFE_TO_WRAP.split(line[indent:])
    lines = [line[:indent] + first]
    for position, word in enumerate(words):
        opening, colon, _ = " ".join(words[position : position + _WORDS_IN_A_LABEL]).partition(":")
        if len(lines[-1]) + len(word) >= _PROSE_WIDTH and not (colon and is_gm_label(opening)):
            lines.append(" " * indent + word)
        else:
            lines[-1] += f" {word}"
    return "\n".join(lines)


def _respelled(rolls: str, times_seen: int) -> str:
    """YAML allows a key once, so a second row on the very same rolls spells them another way."""
    if times_seen == 2 and rolls.isdigit():
        return f"{rolls}-{rolls}"
    return ", ".join([rolls] * times_seen)


def _rule_keys(rules: list[DraftRule]) -> list[str]:
    """A repeated name is told apart by its subtitle or kind, where that will do."""
    choices = []
    for rule in rules:
        hints = filter(None, (rule.subtitle, rule.kind))
        choices.append([rule.name, *(f"{rule.name} ({hint})" for hint in hints)])
    return _distinct(choices)


def _distinct(choices: Iterable[list[str]]) -> list[str]:
    """From each list, pick the first spelling that is still free, or else the first with a number."""
    taken = set(_RESERVED_KEYS)
    repeats: Counter[str] = Counter()
    keys = []
    for spellings in choices:
        spellings = [spelling[:_LONGEST_KEY].strip() for spelling in spellings]
        key = next((spelling for spelling in spellings if fold(spelling) not in taken), "")
        first = spellings[0]
        while fold(key) in taken:
            repeats[fold(first)] += 1
            key = f"{first} ({repeats[fold(first)] + 1})".strip()
        taken.add(fold(key))
        keys.append(key)
    return keys


def _shared_by_kind(rules: list[DraftRule]) -> dict[str, dict[str, str]]:
    """Find each icon or colour that all rules of a kind have, so that it is written once."""
    by_kind: dict[str, list[DraftRule]] = {}
    for rule in rules:
        by_kind.setdefault(fold(rule.kind), []).append(rule)
    shared: dict[str, dict[str, str]] = {}
    for kind, (first, *others) in by_kind.items():
        if not others or kind in _RESERVED_KEYS or len(first.kind) >= _LONGEST_KEY or is_gm_label(kind):
            continue
        for field in ("icon", "color"):
            value = getattr(first, field)
            if value and all(getattr(rule, field) == value for rule in others):
                shared.setdefault(first.kind, {})[field] = value
    return shared
