"""5etools data and homebrew: conditions, diseases, hazards, tables, and all else that has "entries"."""

from html import escape
from typing import Any

from cards.base.names import listed, quoted
from cards.importers.creatures import as_creature, either, joined, label_of_figure, phrase, spell_rank
from cards.importers.draft import DraftPack, DraftRule, figures_and_sections
from cards.importers.formats.five_e_tools_figures import figure_of, spell_lists, what_it_is
from cards.importers.kinds import kind_named
from cards.importers.records import JsonObject, record_at, strings_in, top_records
from cards.importers.secrets.keys import public_fields, rules_of_records, secret_mark
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.columns import label_of
from cards.importers.text.html import from_html, passages_in, words_of
from cards.importers.text.markup import literal
from cards.importers.text.outline import parted_page, rules_of_entry
from cards.importers.text.tags import braced_tags_in_words
from cards.importers.vocabulary import spelled_out, vocabulary
from cards.load.gm_labels import may_be_gm_field, may_be_gm_label

_CONTENT_KEYS = ("entries", "rows", "tables", "table")
_TABLE_KEYS = {
    "caption",
    "colLabels",
    "colLabelRows",
    "colStyles",
    "intro",
    "outro",
    "footnotes",
    "isNameGenerator",
    *_CONTENT_KEYS,
}


def fits(source: ImportSource) -> bool:
    """Recognise named things with "colLabels", or with two of these: "entries", a source, tags in the file."""
    if not source.has_records:
        return False
    has_tags = "{@" in source.text or '"_meta"' in source.text
    for _, thing in _things(source):
        signs = [has_tags, thing.text("source"), thing.sequence("entries", "action", "trait")]
        if thing.sequence("collabels", "collabelrows") or sum(map(bool, signs)) >= 2:
            return True
    return False


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each thing, and more for the roll tables inside it."""
    things = _things(source)
    limit_rules(len(things), source.at())
    rules = rules_of_records(((thing, _rules_of(group, thing, source)) for group, thing in things), source)
    books = [book for root in top_records(source.values) for book in root.records("_meta.sources")]
    source.report.omitted += strings_in([root.value("_meta") for root in top_records(source.values)])
    book = books[0] if len(books) == 1 else JsonObject()
    authors = listed(strings_in(book.sequence("authors")))
    return DraftPack(rules, book.words("full"), literal(f"By {authors}") if authors else "")


def _things(source: ImportSource) -> list[tuple[str, JsonObject]]:
    """Return each named thing with the key of its list, such as "condition"."""
    things = []
    for root in top_records(source.values):
        if root.text("name", "caption"):
            things.append((root.text("__prop"), root))
            continue
        for key in root:
            things += [(key, thing) for thing in root.records(key) if thing.text("name", "caption")]
    return things


def _rules_of(group: str, thing: JsonObject, source: ImportSource) -> list[DraftRule]:
    known, place = vocabulary()["5etools"], thing.place
    name = words_of(braced_tags_in_words(thing.text("name", "caption")), place, source)
    if group.endswith("Fluff"):
        source.report.warning(place, f"The lore and pictures under {quoted(group)} are left out.")
        source.report.omitted += strings_in(thing)
        return []
    html = _entries(thing.sequence("entries"), 0)
    if thing.sequence("rows", "table"):
        html += _table(record_at(place, {key: value for key, value in thing.items() if key != "caption"}))
    html += _entries(thing.sequence("tables"), 0)
    kind = str(known["kinds"].get(group, kind_named(group) or label_of(group).lower()))
    if not kind and thing.value("hp") and thing.value("ac"):
        kind = "creature"
    elif not kind and thing.text("school") and thing.text("level"):
        kind = "spell"
    for key, heading in known["sections"].items():
        if entries := _section(thing, key):
            # A creature's traits open its text, and a spell's higher levels end it.
            if heading and not (kind == "creature" and key == "trait"):
                html += f"<h4>{heading}</h4>"
            html += _entries(entries, 1)
    _report_unread_keys(thing, source)
    figures = _figures(thing, kind, source)
    if not html and not figures:
        source.report.warning(place, f"{quoted(name)} has no text of its own, and is left out.")
        return []
    labelled = tuple((label_of_figure(key), figure) for key, figure in figures.items())
    facts, long_figures = (labelled, ()) if kind in ("creature", "spell") else figures_and_sections(labelled)
    rule = DraftRule(place, name or source.title, kind, facts=facts)
    if kind == "spell":
        school = str(known["schools"].get(thing.text("school"), thing.text("school")))
        marks = joined(key for key, value in thing.record("meta").items() if value is True)
        rule = rule._replace(subtitle=spell_rank(thing.text("level"), school, marks))
    passages, secret_rules = parted_page(passages_in(html, place, source), source, is_one_rule=True)
    first, *others = rules_of_entry(rule, passages, source)
    if kind == "creature":
        tagged = what_it_is(public_fields(thing, []))
        first = as_creature(first, figures, *(words_of(braced_tags_in_words(part), place, source) for part in tagged))
    return [first._replace(sections=(*first.sections, *long_figures)), *others, *secret_rules]


def _section(thing: JsonObject, key: str) -> list[Any]:
    """Return the entries under a key such as "action". A way of casting spells may ask to stand among them."""
    sections = vocabulary()["5etools"]["sections"]
    entries = [] if key == "spellcasting" else list(thing.sequence(key))
    for casting in thing.records("spellcasting"):
        wanted = casting.text("displayAs")
        if key == (wanted if wanted in sections else "spellcasting"):
            entries.append(casting)
    uses = thing.text("legendaryActions") if key == "legendary" else ""
    header = thing.sequence(f"{key}Header") or ([phrase("legendary", uses)] if uses else [])
    return header + entries


def _report_unread_keys(thing: JsonObject, source: ImportSource) -> None:
    known = vocabulary()["5etools"]
    read_keys = {*_TABLE_KEYS, *known["sections"], *known["figures"], *known["also read"]}
    for key in thing:
        if key in read_keys or may_be_gm_field(key):
            continue
        source.report.omitted += strings_in(thing[key])
        if not (key in known["ignored"].split() or key.startswith("__") or key.endswith("Tags")):
            source.report.warning(thing.place, f"{quoted(key)} is not read, and is left out.")


def _figures(thing: JsonObject, kind: str, source: ImportSource) -> dict[str, str]:
    """Return a thing's figures as markup, each under its label or its key on a creature's card."""
    labels = vocabulary()["5etools"]["figures"]
    typed = {key: figure_of(thing, key) for key in labels}
    if passive := thing.text("passive"):
        typed["senses"] = joined([typed["senses"], phrase("passive", passive)])
    if kind == "spell":  # its level is in the subtitle, and the other only helps the site to filter its lists
        del typed["level"], typed["conditionImmune"]
    html = {str(labels[key]): braced_tags_in_words(figure) for key, figure in typed.items() if figure}
    return {label: from_html(figure, thing.place, source) for label, figure in html.items()}


def _entries(entries: list[Any], depth: int) -> str:
    return "".join(_entry(entry, depth) for entry in entries)


def _entry(entry: Any, depth: int) -> str:
    """Return an entry as HTML. Named entries are sections at depth 0, and have run-in titles below that."""
    if isinstance(entry, list):
        return _entries(entry, depth)
    if not isinstance(entry, JsonObject):
        return f"<p>{_inline(entry)}</p>"
    labels = (entry.text("name", "caption"), entry.text("type"), *entry.text("style").split())
    is_secret = any(map(may_be_gm_label, labels)) or secret_mark(entry) or secret_mark(entry.record("data"))
    html = _block(entry, depth)
    return f'<section class="secret">{html}</section>' if is_secret else html


def _block(entry: JsonObject, depth: int) -> str:
    kind = entry.text("type")
    if entry.sequence("rows", "table"):
        return _table(entry)
    if kind == "list" or entry.sequence("items"):
        items = "".join(f"<li>{_entry(item, depth + 1)}</li>" for item in entry.sequence("items"))
        tag = "ol" if "decimal" in entry.text("style") else "ul"
        return f"{_entry(entry.text('name'), depth)}<{tag}>{items}</{tag}>"
    if kind == "image":
        return f'<img src="{escape(entry.text("href.path", "href.url"))}">'
    inner = entry.sequence("entries", "tables", "images", "blocks") or [entry.value("entry")]
    lists = [f"{{@i {label}:}} {joined(spells)}" for label, spells in spell_lists(entry)]
    inner = entry.sequence("headerentries") + lists + entry.sequence("footerentries") or inner
    if kind in ("inline", "inlineBlock") or inner == [None]:
        return f"<p>{_inline(entry)}</p>"
    name = _inline(entry.text("name"))
    body = _entries(inner, depth + bool(name))
    if speaker := joined([*strings_in(entry.value("by")), entry.text("from")]):
        body += f"<p>— {_inline(speaker)}</p>"
    if not name:
        return body
    if depth == 0:
        return f"<h4>{name}</h4>{body}"
    title = f"<b>{name}{'' if name.endswith(('.', ':', '!', '?')) else '.'}</b> "
    return f"<p>{title}{body.removeprefix('<p>')}" if body.startswith("<p>") else f"<p>{title}</p>{body}"


def _inline(entry: Any) -> str:
    if not isinstance(entry, JsonObject):
        return braced_tags_in_words(entry) if isinstance(entry, str) else ""
    if entry.sequence("entries"):
        return "".join(map(_inline, entry.sequence("entries")))
    known, kind = vocabulary()["5etools"], entry.text("type")
    abilities = either(map(spelled_out, strings_in(entry.sequence("attributes"))))
    if kind in ("bonus", "bonusSpeed"):
        bonus = f"+{entry.text('value')}".replace("+-", "-")
        return escape(phrase("feet", bonus) if kind == "bonusSpeed" else bonus)
    if kind in known["sentences"]:
        return _inline(known["sentences"][kind].replace("$", abilities).replace("#", entry.text("name")))
    if kind == "abilityGeneric":
        name = entry.text("name") and f"{{@b {entry.text('name')}}} ="
        return _inline(joined([name, entry.text("text"), abilities], " "))
    if kind == "attack":
        attack, hit = ("".join(map(_inline, entry.sequence(key))) for key in ("attackentries", "hitentries"))
        opening = _inline(f"{{@atk {entry.text('attacktype')}}}")
        return f"{opening} {attack} {_inline('{@h}') if hit else ''}{hit}"
    if pointer := entry.text(*known["pointers"]):
        return _inline(f"{{@feature {pointer.partition('|')[0]}}}")
    dice = " + ".join(map(_roll, entry.records("toroll"))) or entry.text("toroll")
    return _inline(
        entry.text("text", "displaytext") or (dice and f"{{@dice {dice}}}") or entry.text("name", "data.name")
    )


def _roll(dice: JsonObject) -> str:
    modifier = dice.number("modifier", "mod")
    added = f"{modifier:+}" if modifier and not dice.value("hidemodifier") else ""
    return f"{dice.text('number')}d{dice.text('faces')}{added}"


def _table(table: JsonObject) -> str:
    labels, rows = table.sequence("collabels"), table.sequence("rows")
    caption = table.text("caption", "option")
    if table.sequence("table"):  # the shape of encounter and name tables
        labels = [table.text("diceexpression") or "Roll", "Result"]
        rows = [[f"{row.text('min')}-{row.text('max', 'min')}", row.text("result")] for row in table.records("table")]
        if table.text("minlvl"):
            caption = f"{caption} Levels {table.text('minlvl')}–{table.text('maxlvl')}".strip()
    html = f"<caption>{_inline(caption)}</caption>"
    html += "".join(_row(row, "th") for row in table.sequence("collabelrows") or [labels])
    html += "".join(_row(row, "td") for row in rows)
    before, after = table.sequence("intro"), table.sequence("footnotes") + table.sequence("outro")
    return f"{_entries(before, 1)}<table>{html}</table>{_entries(after, 1)}"


def _row(row: Any, tag: str) -> str:
    cells = row.sequence("row") if isinstance(row, JsonObject) else row
    html = "<tr>"
    for cell in cells if isinstance(cells, list) else [cells]:
        width = cell.number("width") if isinstance(cell, JsonObject) else None
        html += f'<{tag} colspan="{width or 1}">{_cell(cell)}</{tag}>'
    return html


def _cell(cell: Any) -> str:
    roll = cell.record("roll") if isinstance(cell, JsonObject) else None
    if not roll:
        return _entry(cell, 1)
    if roll.text("exact"):
        return "100" if roll.text("exact") == "0" and roll.value("pad") else escape(roll.text("exact"))
    return escape(f"{roll.text('min')}-{'100' if roll.text('max') == '0' else roll.text('max')}")
