"""Foundry VTT's roll tables, journals, items and actors, of any version: alone, in lists or one to a line."""

import re
from collections.abc import Iterator
from typing import Any

from cards.base.names import fold, quoted
from cards.importers.draft import DraftPack, DraftRule, figures_and_sections
from cards.importers.formats.foundry.fifth_edition.actors import creature_of, is_creature
from cards.importers.formats.foundry.fifth_edition.features import is_unidentified
from cards.importers.formats.foundry.fifth_edition.figures import ActorFigures
from cards.importers.formats.foundry.fifth_edition.fill_ins import ItemTags
from cards.importers.formats.foundry.fifth_edition.spells import is_spell, spell_figures, spell_subtitle
from cards.importers.formats.foundry.tables import FoundryText, is_roll_table, roll_table_of
from cards.importers.kinds import kind_named
from cards.importers.pictures import FoundPicture
from cards.importers.records import JsonObject, record_at, records_in, strings_in, top_records
from cards.importers.secrets.keys import made_secret, marks_from_above, secret_mark
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.columns import label_of
from cards.importers.tables.record_rows import figure_in
from cards.importers.text.markup import literal, paragraphs, plain
from cards.importers.text.outline import parted_page, rules_of_entry, rules_of_sections
from cards.importers.text.passages import PagePassage
from cards.importers.text.sections import sections_of
from cards.importers.text.titles import with_titles_found
from cards.importers.vocabulary import means, vocabulary
from cards.load.gm_labels import may_be_gm_field, may_be_gm_label

_OWN_KEYS = ("_id", "_key", "_stats", "flags", "permission", "ownership", "img")
_STOCK_PICTURE = re.compile(r"icons/|systems/[\w-]+/icons/default-icons/")  # they ship with Foundry
_NO_ACCESS, _OBSERVER = 0, 2
_FOLDER_PLACEHOLDER = "#[CF_tempEntity]"  # left in packs by the Compendium Folders module
_DEEPEST_FOLDER = 20  # a damaged file may have folders inside each other
_FEWEST_TITLES = 3  # a page with fewer is one rule with sections


def fits(source: ImportSource) -> bool:
    """Recognise a document of any kind that is read."""
    return source.has_records and any(_documents(source.values))


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each table, item, actor and page of a journal."""
    documents = list(_documents(_current(source)))
    limit_rules(len(documents), source.at())
    named = {record.text("_id"): record for record in records_in(source.values) if record.text("name")}
    text = FoundryText({id: record.words("name") for id, record in named.items() if id}, source)
    marks = marks_from_above(source.values)
    rules = []
    for document in documents:
        if is_roll_table(document):
            made = _with_gm_notes(roll_table_of(document, text), document, text)
        elif _is_journal(document):
            made = _journal(document, text)
        elif is_creature(document):
            made = [creature_of(document, text)._replace(art=_picture(document, source))]
            _leave_automation_out(document, source)
        else:
            made = _item(document, text)
            _leave_automation_out(document, source)
        mark = marks.get(id(document)) or _secret_mark(document, named)
        if mark:
            marks |= {id(item): mark for item in document.records("items")}
        rules += made_secret(made, mark, source.report)
    return DraftPack(rules)


def _leave_automation_out(document: JsonObject, source: ImportSource) -> None:
    source.report.note(document.place, "Of a game system's own data, only texts and the usual key figures are kept.")
    for record in (document, *document.records("items")):
        source.report.omitted += strings_in([record.value(path) for path in vocabulary()["foundry automation"]])


def _secret_mark(document: JsonObject, folders: dict[str, JsonObject]) -> str:
    """Return what makes a whole document secret: its name, a key, or the name of a folder that it lies in."""
    names = [document.words("name"), *document.text("flags.cf.path").split("#/CF_SEP/")]
    folder = document
    while len(names) < _DEEPEST_FOLDER and folder.text("folder"):
        folder = folders.get(folder.text("folder"), JsonObject())
        names.append(folder.words("name"))
    return secret_mark(document) or next(filter(may_be_gm_label, names), "")


def _current(source: ImportSource) -> list[JsonObject]:
    """In a compendium's .db file, a later line replaces or deletes an earlier one with the same id."""
    current: dict[object, JsonObject] = {}
    is_database = len(source.values) > 1
    for position, record in enumerate(top_records(source.values)):
        key = record.text("_id") if is_database and record.text("_id") else position
        source.report.omitted += strings_in(current.get(key))
        current[key] = record
    kept = [record for record in current.values() if not record.value("$$deleted")]
    return [record for record in kept if record.text("name") != _FOLDER_PLACEHOLDER]


def _documents(value: Any) -> Iterator[JsonObject]:
    if isinstance(value, list):
        for item in value:
            yield from _documents(item)
    elif isinstance(value, JsonObject):
        if is_roll_table(value) or _is_journal(value) or _is_item(value):
            yield value
            # A monster's items are on its card. A character has too many for that, and wants a card for each.
            if value.text("type") != "npc" or not is_creature(value):
                yield from _documents(value.sequence("items"))
        else:
            yield from _documents(list(value.values()))


def _is_journal(record: JsonObject) -> bool:
    has_pages = any(page.record("text") or page.text("src") for page in record.records("pages"))
    is_lone_page = isinstance(record.value("text.content"), str)
    is_old = isinstance(record.value("content"), str) and any(key in record for key in _OWN_KEYS if key != "img")
    return bool(record.text("name")) and (has_pages or is_lone_page or is_old)


def _is_item(record: JsonObject) -> bool:
    """Up to version 9, a game system's data is under "data"."""
    if not (record.text("name") and record.text("type") and record.record("system", "data")):
        return False
    return any(key in record for key in _OWN_KEYS) or bool(record.record("system", "data").value("description"))


def _journal(journal: JsonObject, text: FoundryText) -> list[DraftRule]:
    pages = sorted(journal.records("pages"), key=lambda page: page.number("sort") or 0) or [journal]
    written = [page for page in pages if page.text("text.content", "content", "text.markdown")]
    shown = [page for page in pages if not _why_hidden(page, journal)]
    pictures = [picture for page in shown if (picture := _picture(page, text.source))]
    title = journal.words("name")
    rules = []
    for page in written:
        rule = DraftRule(page.place, title, art=pictures.pop(0) if pictures else None)
        if len(written) > 1:
            rule = rule._replace(name=page.words("name") or title, kind=kind_named(title))
        passages = text.passages(page.text("text.content", "content", "text.markdown"), page.place)
        text.source.report.omitted.append(page.text("text.markdown"))
        made = _page(rule, passages + _gm_notes(page, text), text.source)
        rules += made_secret(made, _why_hidden(page, journal), text.source.report)
    if pages[0] is not journal:
        rules = _with_gm_notes(rules, journal, text)
    if len(written) < len(pages) and not (written and len(pages) - len(written) == 1 and rules[0].art):
        text.source.report.warning(journal.place, f"Pages of {quoted(title)} that have no text are left out.")
    return rules


def _why_hidden(page: JsonObject, journal: JsonObject) -> str:
    """A journal that nobody may open says nothing by that, since it is Foundry's default. One such page does."""
    is_shared = (journal.number("ownership.default") or _NO_ACCESS) >= _OBSERVER
    stands_out = is_shared or any(other.number("ownership.default") for other in journal.records("pages"))
    if page is not journal and stands_out and page.number("ownership.default") == _NO_ACCESS:
        return "ownership: none"
    return page.words("name") if may_be_gm_label(page.words("name")) else secret_mark(page)


def _page(rule: DraftRule, passages: list[PagePassage], source: ImportSource) -> list[DraftRule]:
    """A page is one rule, unless it has titles enough to be a list of them."""
    if passages and passages[0].kind == "heading" and fold(plain(passages[0].text)) == fold(rule.name):
        passages = passages[1:]
    passages, secret_rules = parted_page(passages, source)
    passages = with_titles_found(passages, rule.name, 0, is_whole_file=False)
    headings = [plain(each.text) for each in passages if each.kind == "heading" and not each.secret]
    if sum(not means(heading, "part") for heading in headings) < _FEWEST_TITLES - means(rule.name, "glossary"):
        return (rules_of_entry(rule, passages, source) if passages or not secret_rules else []) + secret_rules
    rules = rules_of_sections(sections_of(passages, rule.name, rule.place, source.report), rule.name, source)
    return [each._replace(kind=each.kind or kind_named(rule.name) or rule.kind) for each in rules + secret_rules]


def _item(item: JsonObject, text: FoundryText) -> list[DraftRule]:
    system, report = item.record("system", "data"), text.source.report
    html = ItemTags(item, ActorFigures(JsonObject())).filled(system.text(*vocabulary()["foundry texts"]))
    passages = text.passages(html, item.place) + _gm_notes(item, text)
    if system.text("details.biography.public"):  # the other biography is then the private one
        private = text.passages(system.text("details.biography.value"), item.place)
        passages += [passage._replace(secret=True) for passage in private]
    passages += _other_texts(system, text) + _other_texts(system.record("details"), text)
    figures = spell_figures(system) if is_spell(item) else _usual_figures(system)
    figures = [(label, text.public_and_secret(figure, item.place)[0]) for label, figure in figures]
    facts, long_figures = figures_and_sections(figures)
    name = item.words("name")
    if not passages and not facts:
        report.warning(item.place, f"{quoted(name)} has no text, and is left out.")
        return []
    category = figure_in(system.text("category", "type.value", "consumabletype"))
    kind = kind_named(category) or kind_named(item.text("type")) or label_of(item.words("type")).lower()
    rule = DraftRule(item.place, name, kind, art=_picture(item, text.source), facts=facts)
    if item.text("type") == "spell":
        rule = rule._replace(kind="spell", subtitle=spell_subtitle(system) if is_spell(item) else "")
    if is_unidentified(system):
        report.note(item.place, "The players have not identified this item, so its rule is secret.")
        rule = rule._replace(secret=True)
    passages, secret_rules = parted_page(passages, text.source, is_one_rule=True)
    first, *others = rules_of_entry(rule, passages, text.source)
    rules = [first._replace(sections=(*first.sections, *long_figures)), *others, *secret_rules]
    return made_secret(rules, secret_mark(record_at(item.place, _flags_of(system))), report)


def _usual_figures(system: JsonObject) -> list[tuple[str, str]]:
    figures = []
    for label, paths in vocabulary()["foundry figures"].items():
        figure = next(filter(None, (figure_in(system.value(path)) for path in paths)), "")
        is_only_a_unit = figure in vocabulary()["foundry units"]
        if figure not in ("", "0", "common", "none") and not is_only_a_unit:
            figures.append((str(label), figure))
    return figures


def _flags_of(system: JsonObject) -> dict[str, Any]:
    return {key: value for key, value in system.items() if isinstance(value, bool) and may_be_gm_field(key)}


def _other_texts(system: JsonObject, text: FoundryText) -> list[PagePassage]:
    """Game systems keep more prose under keys of their own, such as "routine"."""
    known = [vocabulary()["foundry texts"], *vocabulary()["foundry figures"].values()]
    used = {part for paths in known for path in paths for part in path.split(".")}
    passages = []
    for key in system:
        html = system.text(key, f"{key}.value")
        if key.lower() not in used and means(label_of(key), "part") and ("</p>" in html or len(html.split()) > 3):
            passages += [
                PagePassage("subheading", system.place, literal(label_of(key))),
                *text.passages(html, system.place),
            ]
    return passages


def _gm_notes(document: JsonObject, text: FoundryText) -> list[PagePassage]:
    return [PagePassage("paragraph", document.place, note, secret=True) for note in text.gm_notes(document)]


def _with_gm_notes(rules: list[DraftRule], document: JsonObject, text: FoundryText) -> list[DraftRule]:
    notes = text.gm_notes(document)
    return [rules[0]._replace(gm=paragraphs(rules[0].gm, *notes)), *rules[1:]] if rules else rules


def _picture(document: JsonObject, source: ImportSource) -> FoundPicture | None:
    address = document.text("src", "img")
    if not address or _STOCK_PICTURE.match(address):
        return None
    return source.pictures.find(address, document.place)
