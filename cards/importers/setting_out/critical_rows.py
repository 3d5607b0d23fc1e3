"""Sets out the rows of a table of injuries."""

import re
from typing import Any

from cards.base.markup import citations
from cards.importers.setting_out.card import CardSetter, Fields
from cards.importers.setting_out.language import ProseWords
from cards.importers.setting_out.sentences import label_of, prose_and_rest, sentences_of
from cards.importers.text.markup import plain

_LONGEST_NAME = 60  # characters: two lines of a card's title
_USUAL_NAME = 40
_FEWEST_ROWS = 4  # a shorter table says too little of what it is
_NAME_AND_DASH = re.compile(r"([^.!?:,–—*]{3,40}) [-–—] (?=\S)")


def is_of_injuries(table: Fields, words: ProseWords) -> bool:
    """Say whether two in three of a rolled table's rows speak of harm, and most have several sentences."""
    rows = [_fields(row) for row in table["rows"].values()]
    harmful = [row for row in rows if words.harm.search(f"{row.get('name', '')} {row.get('text', '')}")]
    told = [row for row in rows if "name" in row or len(sentences_of(row.get("text", ""), words)) > 1]
    return len(rows) >= _FEWEST_ROWS and len(harmful) * 3 >= len(rows) * 2 and len(told) * 2 > len(rows)


def with_rows_set_out(table: Fields, setter: CardSetter) -> Fields:
    """Return a table whose rows have effects. If most open with a name, as "Broken arm." is, they take it."""
    key = next((key for key in table if key.lower() == "rows"), "")
    written = table.get(key)
    if isinstance(written, list):
        numbered = with_rows_set_out({key: dict(enumerate(written))}, setter)
        return table | {key: list(numbered[key].values())}
    if not written:
        return table
    rows = {rolls: _fields(row) for rolls, row in written.items()}
    named = {rolls: _with_name(row, setter.words) for rolls, row in rows.items()}
    usual = [row for row in named.values() if 0 < len(row.get("name", "")) <= _USUAL_NAME]
    if len(usual) * 3 >= len(rows) * 2:
        rows = named
    return table | {key: {rolls: _row(row, written[rolls], setter) for rolls, row in rows.items()}}


def _fields(row: Any) -> Fields:
    return {key.lower(): value for key, value in row.items()} if isinstance(row, dict) else {"text": row}


def _row(row: Fields, as_written: Any, setter: CardSetter) -> Any:
    if isinstance(row.get("table"), dict):
        row = row | {"table": with_rows_set_out(row["table"], setter)}
    if not row.get("text"):
        return row if isinstance(as_written, dict) else as_written
    if isinstance(as_written, str) and "name" not in row:  # it has no card, and prints as one line of the table
        return setter.emphasised(as_written)
    return setter.set_out(row)


def _with_name(row: Fields, words: ProseWords) -> Fields:
    prose, rest = prose_and_rest(row.get("text", ""))
    if "name" in row or len(prose) != 1 or rest or prose[0].is_item:
        return row
    text = prose[0].markup
    name, others = label_of(text)
    if dashed := _NAME_AND_DASH.match(text):
        name, others = dashed[1], text[dashed.end() :]
    elif not name:
        name = sentences_of(text, words)[0]
        others = text.removeprefix(name).strip()
    has_figure = any(map(str.isdigit, name))
    if not others or has_figure or len(name) > _LONGEST_NAME or any(citations(name)):
        return row
    return {"name": plain(name).removesuffix("."), **row, "text": others}
