"""Reads the YAML at the top of a note, and gives what it says to the note's rule."""

import re
from typing import NamedTuple

from cards.base.names import fold, listed
from cards.base.problems import RulesError
from cards.importers.draft import DraftPack, DraftRule, figures_and_sections
from cards.importers.pictures import PICTURE_NAME
from cards.importers.records import JsonObject, parse_foreign_yaml, records_in, strings_in
from cards.importers.report import ImportReport
from cards.importers.secrets.keys import made_secret, public_fields, secret_mark
from cards.importers.secrets.marks import note_gm_text
from cards.importers.source import ImportSource
from cards.importers.tables.columns import is_address, label_of
from cards.importers.tables.record_rows import is_bookkeeping
from cards.importers.text.markup import from_plain, paragraphs
from cards.importers.vault import VaultSource
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_field

_OPENING = r"\s*+--- *\n(?=(?: *+(?:#.*)?\n){0,20}+ *+[\"']?[\w-][\w '()-]*+[\"']? *:)"
FRONT_MATTER = re.compile(rf"{_OPENING}((?s:.*?)\n)(?:---|\.\.\.) *(?:\n|\Z)")

_UNCLOSED = re.compile(rf"{_OPENING}((?:[^#\n].*\n)++)")
_IN_TOML = re.compile(r"\s*+\+\+\+ *\n((?s:.*?)\n)\+\+\+ *(?:\n|\Z)")
_WORDS = re.compile(r"[\w'’ -]+")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]{0,300}\|)?([^\[\]|]{0,300})\]\]")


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
    try:
        (keys,) = parse_foreign_yaml(found[1], source.file, faults)
    except RulesError:
        keys = None
    labels = (words.strip() for words in _WORDS.findall(found[1]))
    suspect = next((label for label in labels if may_be_gm_field(label) or means(label, "public", "audience")), "")
    if not isinstance(keys, JsonObject):
        source.report.warning(source.at(), "The front matter is not valid YAML, and is left out. Mend it.")
        return FrontMatter(JsonObject(), text, suspect)
    if isinstance(source, VaultSource):
        source.aliases = [
            alias
            for aliases in strings_in([keys.value("aliases"), keys.value("alias")])
            for alias in aliases.split(",")
        ]
    marks = (secret_mark(record) for record in records_in(keys))
    is_whole = closed and not faults.problems()
    return FrontMatter(keys, text, next(filter(None, marks), "" if is_whole else suspect))


def with_front_matter(draft: DraftPack, front: FrontMatter, source: ImportSource) -> DraftPack:
    """Return the draft with the note's own rule filled in."""
    rules = made_secret(list(draft.rules), front.secret_mark, source.report)
    secrets: list[tuple[str, object]] = []
    keys = public_fields(front.keys, secrets)
    for label, value in secrets if rules else ():
        note_gm_text(label, source.at(), source.report)
        rules[0] = rules[0]._replace(gm=paragraphs(from_plain(_words(value)), rules[0].gm))
    fields = {key: _words(value) for key, value in keys.items() if not means(key, "name")}
    fields = {key: words for key, words in fields.items() if words}
    is_own = bool(rules) and (len(rules) == 1 or fold(rules[0].name) == fold(draft.title or source.title))
    unused = [key for key in fields if not is_own or is_bookkeeping(key) or means(key, "note settings")]
    if unused:
        source.report.note(source.at(), f"Of the front matter, this is left out: {listed(unused[:20])}.")
    if is_own:
        rules[0] = _with_fields(rules[0], {key: fields[key] for key in fields if key not in unused}, source)
    return draft._replace(rules=rules)


def _words(value: object) -> str:
    return _WIKI_LINK.sub(r"\1", ", ".join(strings_in(value))).strip()


def _with_fields(rule: DraftRule, fields: dict[str, str], source: ImportSource) -> DraftRule:
    labelled = []
    for key, words in fields.items():
        if means(key, "kind"):
            rule = rule._replace(kind=" ".join(words.split()))
        elif means(key, "subtitle"):
            rule = rule._replace(subtitle=" ".join(words.split()))
        elif means(key, "text"):
            rule = rule._replace(text=paragraphs(from_plain(words), rule.text))
        elif PICTURE_NAME.fullmatch(words):
            rule = rule._replace(art=source.pictures.find(words, source.at(), words) or rule.art)
        elif is_address(words):
            source.report.note(source.at(), "A web address in the front matter is left out.")
        else:
            labelled.append((label_of(key.replace("-", " ")), from_plain(words)))
    facts, sections = figures_and_sections(labelled)
    return rule._replace(facts=(*facts, *rule.facts), sections=(*rule.sections, *sections))
