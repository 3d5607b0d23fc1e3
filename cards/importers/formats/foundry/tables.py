"""Foundry VTT's roll tables, and the texts that all of its documents hold."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cards.base.names import fold, quoted
from cards.base.problems import Place
from cards.dice.ranges import Range
from cards.importers.draft import DraftRow, DraftRule
from cards.importers.formats.foundry.rolls import with_table
from cards.importers.records import JsonObject, record_at, strings_in, whole_number
from cards.importers.secrets.keys import secret_mark
from cards.importers.secrets.marks import note_gm_text
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.dice import ROLL_TWICE
from cards.importers.tables.ranges import ranges_by_weight, single_span, typed_range
from cards.importers.text.html import passages_in
from cards.importers.text.markup import StyledText, anchor_of, from_styled, literal, one_line, paragraphs, plain
from cards.importers.text.passages import PagePassage, markup_of
from cards.importers.text.tags import foundry_tags_in_words
from cards.load.gm_labels import is_gm_label, may_be_gm_label

_STOCK_PICTURE = re.compile(r"icons/(?:svg|dice)/")
_SAYS_ROLL_MORE = re.compile(r"(?im)^roll (?:(?:once|twice|thrice)(?: more)?|\w+ (?:more )?times)\.?$")


class FoundryText:
    """Reads Foundry's HTML. `names` are those of the file's documents, by id."""

    def __init__(self, names: dict[str, str], source: ImportSource) -> None:
        self.names, self.source = names, source

    def passages(self, html: str, place: Place) -> list[PagePassage]:
        """Return a text's passages, with its tags in words."""
        if "</" not in html:
            html = html.replace("\n", "<br>")
        return passages_in(foundry_tags_in_words(html, self.names, place, self.source.report), place, self.source)

    def public_and_secret(self, html: str, place: Place) -> tuple[str, str]:
        """Return what everyone may read, and what is in secret blocks."""
        passages = self.passages(html, place)
        public = markup_of(passage for passage in passages if not passage.secret)
        return public, markup_of(passage for passage in passages if passage.secret)

    def gm_notes(self, document: JsonObject) -> list[str]:
        """Read the texts that a game system or a module keeps under a key such as "gmNotes", at any depth."""
        notes = []
        own = {key: value for key, value in document.items() if key not in ("items", "pages", "results", "effects")}
        for key, html in _secret_texts(own):
            if markup := markup_of(self.passages(html, document.place)):
                note_gm_text(key, document.place, self.source.report)
                notes.append(markup)
        return notes


def _secret_texts(fields: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in fields.items():
        is_an_id = isinstance(value, JsonObject) and value.text("_id") == key  # whose letters may spell "GM"
        if may_be_gm_label(key) and not is_an_id:
            # Older systems describe a field beside its value.
            texts = value["value"] if isinstance(value, JsonObject) and "value" in value else value
            yield from ((key, html) for html in strings_in(texts))
        elif isinstance(value, JsonObject):
            yield from _secret_texts(value)


def is_roll_table(record: JsonObject) -> bool:
    """Say whether a record is a roll table."""
    results = record.value("results")
    if not isinstance(results, list):
        return False
    return record.value("formula") is not None or (bool(record.text("name")) and any(map(_is_result, results)))


def _is_result(result: Any) -> bool:
    if not isinstance(result, JsonObject):
        return isinstance(result, str)
    return bool(result.sequence("range") or (result.text("text") and not result.text("name")))


def roll_table_of(table: JsonObject, text: FoundryText) -> list[DraftRule]:
    """Return the table's rule, unless it has no rows."""
    report = text.source.report
    name = table.words("name") or text.source.title
    text.source.report.omitted += strings_in(table.record("flags.rulecards"))  # our notes on how it was exported
    public, secret = text.public_and_secret(table.text("description").replace("\\n", "\n"), table.place)
    rows = _rows(table, name, text)
    if not rows:
        report.warning(table.place, f"{quoted(name)} has no rows, and is left out.")
        return []
    if table.value("replacement") is False:
        report.note(table.place, "Foundry draws each row of this table once only; here a row can come up again.")
    return [with_table(DraftRule(table.place, name, text=public, gm=secret), table, rows, report)]


def _rows(table: JsonObject, name: str, text: FoundryText) -> list[DraftRow]:
    report = text.source.report
    results = [
        result if isinstance(result, JsonObject) else record_at(table.place, {"text": result})
        for result in table.sequence("results")
    ]
    # Our export names a linked table in the row that has the same range.
    links = [result for result in results if result.value("flags.rulecards.link") is True]
    results = [result for result in results if result.value("flags.rulecards.link") is not True]
    more_rolls = Counter(_range(link) for link in links if _leads_to_itself(link, table))
    for link in links:
        if not _leads_to_itself(link, table) and _linked_table(link) not in text.names:
            cause = f"A row leads on to the table {quoted(link.words('name', 'text'))}, whose rows are in another file."
            report.warning(link.place, f"{cause} Import that file too.")
    limit_rules(len(results), table.place)
    ranges = [_range(result) for result in results]
    is_ours = bool(table.record("flags.rulecards"))  # we give each row a range, so 0 to 0 is meant
    if results and not is_ours and not any(span and span != single_span(0, 0) for span in ranges):
        report.note(table.place, f"{quoted(name)} has no ranges, so they are worked out from the rows' weights.")
        ranges = list(ranges_by_weight(max(result.number("weight") or 1, 1) for result in results))
    by_range: dict[Range, list[JsonObject]] = {}
    for result, span in zip(results, ranges, strict=True):
        if span:
            by_range.setdefault(span, []).append(result)
        else:
            words = result.text("name", "text", "description")
            report.warning(
                result.place, f'This row has no range, and is left out: {quoted(words)}. Add it under "rows:".'
            )
            report.omitted.append(words)
        if result.text("img") and not _STOCK_PICTURE.match(result.text("img")):
            report.warning(table.place, "The pictures of the rows are left out.")
    rows = [row for span, same in by_range.items() for row in _drawn_together(span, same, table, text)]
    return [_rolling_more(row, more_rolls[row.rolls]) if row.rolls in more_rolls else row for row in rows]


def _rolling_more(row: DraftRow, times: int) -> DraftRow:
    """The card says how often to roll, so the row's text need not."""
    return row._replace(reroll=False, more_rolls=times, text=_SAYS_ROLL_MORE.sub("", row.text).strip())


def _range(result: JsonObject) -> Range | None:
    ends = [whole_number(end) for end in result.sequence("range")[:2]]
    known = [end for end in ends or [result.number("rangel"), result.number("rangeh")] if end is not None]
    return single_span(min(known), max(known)) if known else typed_range(result.text("range"))


def _drawn_together(span: Range, results: list[JsonObject], table: JsonObject, text: FoundryText) -> list[DraftRow]:
    """Foundry draws every row on a range. That is meant when they roll again, here or elsewhere; others overlap."""
    rows = _with_notes_joined([_row_with_secrets(span, result, table, text) for result in results])
    first = rows[0]
    alike = all(row._replace(place=first.place) == first for row in rows)
    says_twice = alike and ROLL_TWICE.search(first.text)
    if len(rows) == 1 or not (says_twice or all(map(_linked_table, results))):
        return rows
    text.source.report.note(first.place, "Rows that share a range in order to roll several times are made one row.")
    if alike and (first.reroll or all(_leads_to_itself(result, table) for result in results)):
        return [_rolling_more(first, len(rows))]
    if says_twice:
        return [first]
    parts = (one_line(paragraphs(literal(row.name), row.text) or literal(table.text("name"))) for row in rows)
    return [DraftRow(first.place, span, " + ".join(parts), gm=paragraphs(*(row.gm for row in rows)))]


def _with_notes_joined(rows: list[DraftRow]) -> list[DraftRow]:
    """A row for the game master that shares its range with another is a note on that one."""
    public = [row for row in rows if not row.secret]
    if not public:
        return rows
    notes = (paragraphs(literal(row.name), row.text, row.gm) for row in rows if row.secret)
    return [public[0]._replace(gm=paragraphs(public[0].gm, *notes)), *public[1:]]


def _row_with_secrets(span: Range, result: JsonObject, table: JsonObject, text: FoundryText) -> DraftRow:
    """A result's name, or a key of its own, can give all or part of it to the game master."""
    row, report = _row(span, result, table, text), text.source.report
    row = row._replace(is_only_words=result.value("flags.rulecards.reroll") is False)
    row = row._replace(gm=paragraphs(row.gm, *text.gm_notes(result)))
    if label := secret_mark(result) or (row.name if is_gm_label(row.name) else ""):
        note_gm_text(label, row.place, report)
        row = row._replace(secret=True)
    return row


def _linked_table(result: JsonObject) -> str:
    """Return the id of the roll table that a result points to."""
    kind, _, linked = result.text("documentuuid").rpartition(".")
    collection = result.text("documentcollection", "collection").lower()
    if kind.endswith("RollTable") or re.search("table|oracle", collection):
        return linked or result.text("documentid", "resultid")
    return ""


def _leads_to_itself(result: JsonObject, table: JsonObject) -> bool:
    linked = _linked_table(result)
    has_its_name = fold(result.text("name", "text")) == fold(table.text("name"))
    return bool(linked) and (linked == table.text("_id") or has_its_name)


def _row(span: Range, result: JsonObject, table: JsonObject, text: FoundryText) -> DraftRow:
    place, name = result.place, result.words("name")
    public, secret = text.public_and_secret(result.text("description", "text"), place)
    if fold(name) == fold(plain(public)):
        public = ""
    if result.value("flags.rulecards.reroll") is True:
        return DraftRow(place, span, reroll=True)
    if _leads_to_itself(result, table):
        said = "" if fold(plain(public)) == fold(table.text("name")) else public
        return DraftRow(place, span, said, gm=secret, reroll=not said)
    linked = result.text("documentuuid", "documentid", "resultid").rpartition(".")[2]
    if linked in text.names and not (name and public):
        label = name or plain(public) or text.names[linked]
        return DraftRow(place, span, from_styled([StyledText(label, anchor=anchor_of(text.names[linked]))]), gm=secret)
    if linked:
        text.source.report.note(table.place, "Rows that link to other things in Foundry are kept as their names.")
    if not public:
        return DraftRow(place, span, literal(name), gm=secret)
    return DraftRow(place, span, public, name, gm=secret)
