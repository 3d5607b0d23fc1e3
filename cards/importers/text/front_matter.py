"""Reads the YAML at the top of a note, and gives what it says to the note's rule."""

import re
from typing import Any, NamedTuple

from cards.base.names import fold, listed
from cards.base.problems import RulesError
from cards.importers.draft import LONGEST_FIGURE, DraftPack, DraftRule, figures_and_sections
from cards.importers.pictures import PICTURE_NAME
from cards.importers.records import JsonObject, parse_foreign_yaml, record_at, records_in, strings_in
from cards.importers.report import ImportReport
from cards.importers.secrets.keys import made_secret, public_fields, secret_mark
from cards.importers.secrets.marks import note_gm_text
from cards.importers.source import ImportSource
from cards.importers.tables.columns import is_address, label_of
from cards.importers.tables.record_rows import is_bookkeeping
from cards.importers.text.markup import from_plain, literal, paragraphs, plain
from cards.importers.text.obsidian import NoteSyntax, tags_in
from cards.importers.text.vault import VaultSource
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_field

_OPENING = r"\s*+--- *\n(?=(?: *+(?:#.*)?\n){0,20}+ *+[\"']?[\w-][\w '()-]*+[\"']? *:)"
FRONT_MATTER = re.compile(rf"{_OPENING}((?s:.*?)\n)(?:---|\.\.\.) *(?:\n|\Z)")

_UNCLOSED = re.compile(rf"{_OPENING}((?:[^#\n].*\n)++)")
_IN_TOML = re.compile(r"\s*+\+\+\+ *\n((?s:.*?)\n)\+\+\+ *(?:\n|\Z)")
_WORDS = re.compile(r"[\w'’ -]+")
_WIKI_LINK = re.compile(r"\[\[([^\[\]\n]{1,300})\]\]")
_HELD_LINK = re.compile("⟦([^⟦⟧]{1,300})⟧")
AROUND_A_PICTURE = re.compile(r"^!?\[\[|(?:\|[^|]*)?\]\]$")


class FrontMatter(NamedTuple):
    """The keys at the top of a note, and the note with empty lines in their place."""

    keys: JsonObject
    text: str
    secret_mark: str = ""  # what makes all of the note's rules secret


def split_front_matter(source: ImportSource) -> FrontMatter:
    """Read the front matter. If it is broken, any word of it that is the game master's keeps the note secret."""
    closed = FRONT_MATTER.match(source.text)
    found = closed or _UNCLOSED.match(source.text) or _IN_TOML.match(source.text)
    if not found:
        return FrontMatter(JsonObject(), source.text)
    source.report.omitted.append(found[1])
    text = "\n" * found[0].count("\n") + source.text[found.end() :]
    faults = ImportReport()
    keys = keys_in(found[1], source.file, faults)
    labels = (words.strip() for words in _WORDS.findall(found[1]))
    suspect = next((label for label in labels if may_be_gm_field(label) or means(label, "public", "audience")), "")
    if keys is None:
        source.report.warning(source.at(), "The front matter is not valid YAML, and is left out. Mend it.")
        return FrontMatter(JsonObject(), text, suspect)
    if isinstance(source, VaultSource):
        source.aliases = [*_items(keys, "aliases", "alias"), keys.words("name"), keys.words("title")]
    marks = (secret_mark(record) for record in records_in(keys))
    is_whole = closed and not faults.problems()
    return FrontMatter(keys, text, next(filter(None, marks), "" if is_whole else suspect))


def keys_in(text: str, file: str, faults: ImportReport) -> JsonObject | None:
    """Read a note's YAML, in which a [[link]] needs no quotes. If it is no mapping, return None."""

    def with_links(value: Any) -> Any:
        if isinstance(value, JsonObject):
            return record_at(value.place, {with_links(key): with_links(inner) for key, inner in value.items()})
        if isinstance(value, list):
            return [with_links(item) for item in value]
        return _HELD_LINK.sub(r"[[\1]]", value) if isinstance(value, str) else value

    try:
        (keys,) = parse_foreign_yaml(_WIKI_LINK.sub(r"⟦\1⟧", text), file, faults)
    except RulesError as error:
        for problem in error.problems:
            faults.add(problem)
        return None
    return with_links(keys) if isinstance(keys, JsonObject) else None


def with_front_matter(draft: DraftPack, front: FrontMatter, source: ImportSource) -> DraftPack:
    """Return the draft with the note's own rule filled in."""
    note = NoteSyntax([], source)
    secrets: list[tuple[str, object]] = []
    keys = public_fields(front.keys, secrets)
    fields = {key: _words(value) for key, value in keys.items() if not means(key, "name")}
    fields = {key: words for key, words in fields.items() if words}
    settings = [key for key in fields if is_bookkeeping(key) or means(key, "note settings")]
    rules = list(draft.rules)
    if not rules and any(key not in settings and not means(key, "kind") for key in fields):
        rules = [DraftRule(source.at(), draft.title or source.title)]  # all that it says is in its properties
    rules = made_secret(rules, front.secret_mark, source.report)
    for label, value in secrets if rules else ():
        note_gm_text(label, source.at(), source.report)
        rules[0] = rules[0]._replace(gm=paragraphs(_markup(_words(value), note), rules[0].gm))
    is_own = bool(rules) and (len(rules) == 1 or fold(rules[0].name) == fold(draft.title or source.title))
    unused = settings if is_own else list(fields)
    if unused:
        source.report.note(source.at(), f"Of the front matter, this is left out: {listed(unused[:20])}.")
    if is_own:
        rules[0] = _with_fields(rules[0], {key: fields[key] for key in fields if key not in unused}, note)
    if _is_spell(front):
        rules = [_as_spell(rule) for rule in rules]
    return draft._replace(rules=rules)


def _items(keys: JsonObject, *names: str) -> list[str]:
    """Return the items of lists, which may also be written as "one, two"."""
    texts = strings_in([keys.value(name) for name in names])
    return [item.strip() for text in texts for item in text.split(",")]


def _is_spell(front: FrontMatter) -> bool:
    kinds = [key.lower() for key in front.keys if means(key, "kind")]
    tags = [tag for item in _items(front.keys, "tags", "tag") for tag in item.split()]
    labels = [*_items(front.keys, *kinds), *tags, *tags_in(front.text)]
    return any(means(step.strip("#[]"), "spell") for label in labels for step in label.split("/"))


def _as_spell(rule: DraftRule) -> DraftRule:
    """Another kind that the note gives, such as its school, is kept as the subtitle or a key figure."""
    if rule.table or rule.layout:
        return rule
    other = "" if means(rule.kind, "spell") else rule.kind
    if other and rule.subtitle:
        rule = rule._replace(facts=(("Type", literal(other)), *rule.facts))
    return rule._replace(kind="spell", subtitle=rule.subtitle or other)


def _words(value: object) -> str:
    return ", ".join(strings_in(value)).strip()


def _markup(words: str, note: NoteSyntax) -> str:
    """A property is plain text, but for its links."""
    if _WIKI_LINK.search(words):
        return note.markup(words, note.source.at())[0]
    return from_plain(words)


def _with_fields(rule: DraftRule, fields: dict[str, str], note: NoteSyntax) -> DraftRule:
    source = note.source
    labelled = []
    for key, words in fields.items():
        picture = AROUND_A_PICTURE.sub("", words)
        if means(key, "kind") and not rule.layout:
            rule = rule._replace(kind=plain(_markup(words, note)))
        elif means(key, "subtitle"):
            rule = rule._replace(subtitle=plain(_markup(words, note)))
        elif means(key, "text"):
            rule = rule._replace(text=paragraphs(_markup(words, note), rule.text))
        elif PICTURE_NAME.fullmatch(picture):
            rule = rule._replace(art=source.pictures.find(picture, source.at(), picture) or rule.art)
        elif is_address(words):
            source.report.note(source.at(), "A web address in the front matter is left out.")
        else:
            labelled.append((label_of(key.replace("-", " ")), _markup(words, note)))
    facts, sections = figures_and_sections(labelled)
    # A link's anchor is long, but does not print.
    short = tuple((label, text) for label, text in sections if "[[" in text and len(plain(text)) <= LONGEST_FIGURE)
    sections = tuple(section for section in sections if section not in short)
    facts = tuple(fact for fact in (*facts, *short) if fact not in rule.facts)
    if rule.layout:  # a stat block's rows of figures have no room for more
        facts, sections = (), (*facts, *sections)
    return rule._replace(facts=(*facts, *rule.facts), sections=(*rule.sections, *sections))
