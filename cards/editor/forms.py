"""Describes the rule format to the page, which builds its forms from that."""

from cards.base.schema import Choice, Count, Flag, ListOf, MapOf, Record, Schema, Words, records_in
from cards.editor.request import Reply
from cards.rules.format import PACK


def schema_of(kind: str) -> Record:
    """Return the schema of the form for a "rule", a "sheet", a "hand", the "print" settings or the "pack"."""
    field = PACK.fields.get({"rule": "rules", "sheet": "sheets", "hand": "hands"}.get(kind, kind), PACK)
    record = field.item if isinstance(field, MapOf) else field
    assert isinstance(record, Record)
    return record


def form_schemas() -> Reply:
    """Return every record of the format, and which of them each kind of form starts from."""
    records = records_in(PACK)
    described = [
        {
            "name": record.name,
            "short": record.short,
            "listed": record.listed,
            "fields": {key: _described(field, records) for key, field in record.fields.items()},
        }
        for record in records
    ]
    roots = {kind: records.index(schema_of(kind)) for kind in ("rule", "sheet", "hand", "print", "pack")}
    return {"records": described, "roots": roots}


def _described(schema: Schema, records: list[Record]) -> Reply:
    """Records may contain themselves, so each is given by its position in `records`."""
    details: Reply
    match schema:
        case Record():
            details = {"type": "record", "record": records.index(schema)}
        case MapOf():
            details = {"type": "map", "item": _described(schema.item, records), "role": schema.keys}
        case ListOf():
            details = {"type": "list", "item": _described(schema.item, records)}
        case Choice():
            details = {"type": "choice", "choices": schema.choices}
        case Count():
            details = {"type": "count", "least": schema.least, "most": schema.most}
        case Flag():
            details = {"type": "flag"}
        case _:
            details = {"type": "words", "role": schema.role if isinstance(schema, Words) else "plain"}
    return {"about": schema.about, **details}
