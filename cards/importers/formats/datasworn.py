"""Datasworn's oracles, moves and assets, as built JSON or source YAML, from the 2023 schema on."""

import re
from collections.abc import Iterator

from cards.base.names import fold, quoted
from cards.base.problems import Place
from cards.dice.ranges import Range
from cards.importers.draft import LONGEST_FIGURE, DraftHeading, DraftPack, DraftRow, DraftRule, LabelledTexts
from cards.importers.records import JsonObject, records_in, strings_in, top_records
from cards.importers.secrets.keys import rules_of_records, with_secret_keys
from cards.importers.source import ImportSource
from cards.importers.tables.dice import table_of, tidy_die, with_plain_sides
from cards.importers.tables.ranges import single_span, typed_range
from cards.importers.tables.roll_tables.rows import worth_printing
from cards.importers.text.html import from_html
from cards.importers.text.markdown import html_of_markdown
from cards.importers.text.markup import labelled, literal, paragraphs, pipe_table, plain

_KINDS = {"moves": "move", "assets": "asset", "oracles": "oracle"}
_CONTAINERS = (
    "oracles",
    "contents",
    "collections",
    "tables",
    "categories",
    "moves",
    "assets",
    "truths",
    "site_domains",
    "site_themes",
)
_TEXT_KEYS = ("summary", "description", "requirement", "text", "your_character", "match.text")
_ROW_KEYS = ("text", "result", "name", "summary", "text2", "detail", "description", "text3")
_EMBEDDED_TABLE = re.compile(r"\{\{(?:table|table_columns)[>:][^{}]*\}\}")
_HAS_NO_MARKDOWN = re.compile(r"[^\W\d_][^\n\\*_\[<&`~]*|")
_LINK_TARGET = re.compile(r"\]\([^()]*\)")
_DICE = re.compile(r"[1-9][0-9]{0,2}d[0-9]{1,5}(?:[-+][0-9]{1,5})?")
_LONGEST_ROW_NAME = 60


def fits(source: ImportSource) -> bool:
    """Recognise the keys that only Datasworn has."""
    if not source.has_records:
        return False
    for record in records_in(source.values):
        if record.text("datasworn_version", "oracle_type") or (record.text("$id") and record.records("table")):
            return True
    return any(isinstance(root, JsonObject) and root.value("oracles") for root in source.values)


def read(source: ImportSource) -> DraftPack:
    """Return a table for each oracle and truth, and a card for each move and asset."""
    roots = top_records(source.values)
    rules = rules_of_records(
        (found for root in roots for found in _rules(root, (), "", root.record("column_labels"), source)), source
    )
    for root in (root for root in roots if not root.text("name")):
        for key, value in root.items():
            if isinstance(value, JsonObject) and value and key.lower() not in (*_CONTAINERS, "source", "_source"):
                source.report.warning(value.place, f"{quoted(key)} holds no oracles, moves or assets, and is left out.")
                source.report.omitted += strings_in(value)
    book = next((each for each in records_in(source.values) if each.text("license") and each.text("title")), None)
    if not book:
        return DraftPack(rules)
    authors = ", ".join(author.words("name") for author in book.records("authors"))
    by_line = f" by {authors}" if authors else ""
    return DraftPack(rules, book.words("title"), literal(f"{book.words('title')}{by_line} ({book.words('license')})"))


def _rules(
    node: JsonObject, above: tuple[str, ...], kind: str, labels: JsonObject, source: ImportSource
) -> Iterator[tuple[JsonObject, list[DraftRule]]]:
    """Yield the node with its own rule if it says anything, then those inside it. `above` names its collections.

    `labels` are the headings of its collection's columns.
    """
    labels = node.record("column_labels") or labels
    name = node.words("name", "label")
    text, sections = _text(node, source), _partial_tables(node, source)
    subtitle = ": ".join(above[-2:])
    rows = node.records("rows", "table", "options")
    if any(map(_rolls, rows)):
        name = name or "Oracle"
        headings = _headings(rows, labels)
        table = table_of(name, node.place, _rows(rows, headings, source), _die(node, source), source.report)
        table = table._replace(headings=worth_printing(tuple(headings.values()), name))
        yield node, [DraftRule(node.place, name, subtitle=subtitle, text=text, table=table)]
    elif name and (text or sections):
        yield node, [DraftRule(node.place, name, kind, subtitle, text=text, sections=sections)]
    around = (*above, name) if name else above
    for holder in (node, *node.records("options"), *node.records("abilities")):
        for key in _CONTAINERS:
            for inner in [*holder.record(key).values(), *holder.sequence(key)]:
                if isinstance(inner, JsonObject):
                    yield from _rules(inner, around, _KINDS.get(key, kind), labels, source)


def _text(node: JsonObject, source: ImportSource) -> str:
    summary, description, *others = (node.text(key) for key in _TEXT_KEYS)
    texts = ["" if summary in description else summary, description, *others]
    markups = [_markup(text, node.place, source) for text in texts]
    for ability in node.records("abilities"):
        markups.append(labelled(ability.text("name"), _markup(ability.text("text"), ability.place, source)))
    return paragraphs(*markups)


def _partial_tables(node: JsonObject, source: ImportSource) -> LabelledTexts:
    """A site's theme and its domain each hold part of a d100, so neither is a whole roll table."""
    sections = []
    for key in ("features", "dangers"):
        rows = _rows(node.records(key), {}, source)
        cells = [[row.rolls.written("–"), paragraphs(literal(row.name), row.text)] for row in rows if not row.secret]
        if cells:
            sections.append((key.capitalize(), pipe_table([[""], *cells])))
    return tuple(sections)


def _die(node: JsonObject, source: ImportSource) -> str:
    dice = node.text("dice").lower()
    if _DICE.fullmatch(dice):
        return with_plain_sides(tidy_die(dice))
    source.report.note(node.place, "This oracle names no dice, so it is rolled on d100, as Datasworn lays down.")
    return "d100"


def _rolls(row: JsonObject) -> Range | None:
    ends = row.record("roll") or row
    low, high = ends.number("min", "floor", "low"), ends.number("max", "ceiling", "high")
    if low is None or high is None:
        return typed_range(row.text("roll"))
    return single_span(min(low, high), max(low, high))


def _headings(records: list[JsonObject], labels: JsonObject) -> dict[str, DraftHeading]:
    """Return the heading of each key that the rows use, if each has one of its own."""
    used = [key for key in _ROW_KEYS if any(record.text(key) for record in records)]
    if not used or len({fold(labels.words(key)) for key in used} - {""}) < len(used):
        return {}
    longest = {key: max(len(_LINK_TARGET.sub("", record.text(key))) for record in records) for key in used}
    headings = {}
    for key in used:
        headings[key] = DraftHeading(labels.words(key), "sections" if longest[key] > LONGEST_FIGURE else "facts")
    first, *others = used
    text = first
    if others and longest[first] <= _LONGEST_ROW_NAME:
        headings[first] = headings[first]._replace(key="name")
        text = max(others, key=lambda key: longest[key])
    headings[text] = headings[text]._replace(key="text")
    return headings


def _rows(records: list[JsonObject], headings: dict[str, DraftHeading], source: ImportSource) -> list[DraftRow]:
    rows = []
    for record in records:
        place, rolls = record.place, _rolls(record)
        texts = {key: markup for key in _ROW_KEYS if (markup := _markup(record.text(key), place, source))}
        if starter := _markup(record.text("quest_starter"), place, source):
            texts["quest_starter"] = labelled("Quest starter", starter)
        if rolls:
            rows.append(_with_secrets(_filled_in(DraftRow(place, rolls), texts, headings), record, source))
        else:
            words = plain(paragraphs(*texts.values()))
            source.report.warning(place, f"The row {quoted(words)} cannot be rolled on this oracle, and is left out.")
            source.report.omitted.append(words)
    return rows


def _filled_in(row: DraftRow, texts: dict[str, str], headings: dict[str, DraftHeading]) -> DraftRow:
    """Put each text under its heading. With no headings, a short first text of several is the row's name."""
    first, *others = list(texts.values()) or [""]
    if not headings and others and len(first) <= _LONGEST_ROW_NAME and fold(plain(first)):
        return row._replace(name=plain(first), text=paragraphs(*others))
    for key, markup in texts.items():
        heading = headings.get(key)
        if not heading or heading.key == "text":
            row = row._replace(text=paragraphs(row.text, markup))
        elif heading.key == "name":
            row = row._replace(name=plain(markup))
        else:
            row = row._replace(facts=(*row.facts, (heading.words, markup)))
    return row


def _with_secrets(row: DraftRow, record: JsonObject, source: ImportSource) -> DraftRow:
    (rule,) = with_secret_keys([DraftRule(row.place, row.name)], record, source.report)
    return row._replace(gm=rule.gm, secret=rule.secret)


def _markup(text: str, place: Place, source: ImportSource) -> str:
    text = _EMBEDDED_TABLE.sub("", text)
    # Most texts are plain, and the Markdown parser is slow.
    return (
        literal(text) if _HAS_NO_MARKDOWN.fullmatch(text) else from_html(html_of_markdown(text, place), place, source)
    )
