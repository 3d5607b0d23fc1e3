"""Roll20's rollable tables, as the chat commands that the TableExport script writes and reads."""

import re

from cards.base.advice import advice
from cards.base.names import quoted
from cards.importers.draft import DraftPack, DraftRow, DraftRule
from cards.importers.records import whole_number
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.dice import table_of, with_plain_sides
from cards.importers.tables.ranges import single_span, top
from cards.importers.text.html import parted_html, rule_link

_COMMAND = re.compile(r"(?m)^[ \t]*!import-table(?:-item)? --")
_BETWEEN_ARGUMENTS = re.compile(r"(?<=\s)--")
_ESCAPED_CHARACTER = re.compile(r"<%%([0-9]{1,5})%%>|\[TABLEEXPORT:ESCAPE\]")
_TABLE_ROLL = re.compile(r"(?:\[\[ ?)?([0-9]{0,3})t\[([^\[\]]{1,200})\](?: ?\]\])?")
_INLINE_ROLL = re.compile(r"\[\[([^\[\]]{1,200})\]\]")


def fits(source: ImportSource) -> bool:
    """Recognise a command at the start of a line."""
    return bool(_COMMAND.search(source.text))


def read(source: ImportSource) -> DraftPack:
    """Return a roll table for each table, in which each row has as many rolls as its weight."""
    limit_rules(len(source.lines), source.at())
    tables: dict[str, tuple[DraftRule, list[DraftRow]]] = {}
    for number, line in enumerate(source.lines, 1):
        place = source.at(number)
        if not _COMMAND.match(line):
            continue
        command, key, *arguments = (_unescaped(part.strip()) for part in _BETWEEN_ARGUMENTS.split(line))
        text, weight = [*arguments, "", ""][:2]
        name = _name_of(source.report.cleaned(key, place)) or source.title
        rule, rows = tables.setdefault(key, (DraftRule(place, name), []))
        if command == "!import-table":
            if text.lower() == "hide":
                remedy = "To deal its card to them, " + advice('delete "secret: true".', "untick “Secret”.")
                source.report.note(place, f"Roll20 hides this table from players, so it is secret. {remedy}")
                tables[key] = rule._replace(secret=True), rows
            continue
        rolls = whole_number(weight or "1") or 0
        if rolls < 1:
            source.report.warning(place, f"This row is left out: its weight {quoted(weight)} is not 1 or more.")
            continue
        if any(arguments[2:]):
            source.report.warning(rule.place, "The pictures of the rows are left out.")
        first = top(rows[-1].rolls) + 1 if rows else 1
        public, secret = parted_html(_as_html(text), place, source)
        rows.append(DraftRow(place, single_span(first, first + rolls - 1), public, gm=secret))
    rules = []
    for rule, rows in tables.values():
        if rows:
            die = with_plain_sides(f"d{top(rows[-1].rolls)}")
            rules.append(rule._replace(table=table_of(rule.name, rule.place, rows, die, source.report)))
        else:
            source.report.warning(rule.place, f"{quoted(rule.name)} has no rows, and is left out.")
    return DraftPack(rules)


def _unescaped(text: str) -> str:
    return _ESCAPED_CHARACTER.sub(lambda found: chr(int(found[1])) if found[1] else "--", text)


def _name_of(key: str) -> str:
    """A table's name can hold no space in Roll20."""
    return " ".join(re.split(r"[\s_-]+", key)).strip()


def _as_html(text: str) -> str:
    def link(roll: re.Match[str]) -> str:
        count = f"{roll[1]} × " if roll[1] not in ("", "1") else ""
        return count + rule_link(roll[2], _name_of(roll[2]))

    return _INLINE_ROLL.sub(r"\1", _TABLE_ROLL.sub(link, text))
