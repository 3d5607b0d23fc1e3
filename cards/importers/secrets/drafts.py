"""Goes over every finished draft, so that no format can leave a labelled secret in a public place."""

import re

from cards.base.names import fold, quoted
from cards.base.problems import Place
from cards.importers.draft import DraftHeading, DraftPack, DraftRow, DraftRule, DraftTable, LabelledTexts, rows_within
from cards.importers.report import ImportReport
from cards.importers.secrets.keys import made_secret
from cards.importers.secrets.marks import IN_PLACE_OF_A_ROW, is_secret_field, marks_as_secret, note_gm_text
from cards.importers.secrets.sentences import parted_paragraph
from cards.importers.secrets.texts import parted_text
from cards.importers.source import ImportSource
from cards.importers.text.markup import labelled, literal, paragraphs, plain
from cards.load.gm_labels import is_bare_gm_label, is_gm_label, may_be_gm_label

_TITLE_OF_SECRETS = "Game master's notes"
_LABEL_AND_VALUE = re.compile(r"(?m)^[-* ]*([^:;\n*]{2,40})\**:\** ([^\n\\]{1,40})\\?$")


def with_secrets_kept(draft: DraftPack, source: ImportSource) -> DraftPack:
    """Return the draft with each secret under `gm`, or in a secret rule."""
    report = source.report
    rules = [_rule(rule, report) for rule in draft.rules]
    if is_secret_title(draft.title):
        rules = made_secret(rules, draft.title, report)
    elif any(map(is_bare_gm_label, re.split(r"[()\[\]]| - ", source.path.stem))):
        rules = made_secret(rules, source.path.stem, report)
    credit, secret = parted_text(draft.credit, source.at(), report)
    if secret:
        rules[0] = rules[0]._replace(gm=paragraphs(rules[0].gm, secret))
    return DraftPack(rules, _public_title(draft.title, rules, source), credit)


def is_secret_title(title: str) -> bool:
    """Say whether a file's title gives all of its rules to the game master."""
    return may_be_gm_label(title) or bool(parted_paragraph(literal(title)))


def _public_title(title: str, rules: list[DraftRule], source: ImportSource) -> str:
    """The title prints for players, so it is never the name of a secret."""
    if all(rule.secret for rule in rules):
        return _TITLE_OF_SECRETS
    secret_names = {fold(rule.name) for rule in rules if rule.secret}
    public_names = [rule.name for rule in rules if not rule.secret]
    secret_names -= set(map(fold, public_names))
    if fold(title or source.title) not in secret_names:
        return title
    return public_names[0] if fold(source.title) in secret_names else source.title


def _rule(rule: DraftRule, report: ImportReport) -> DraftRule:
    labels = [words for words in (rule.name, rule.kind, rule.subtitle) if is_gm_label(words)]
    labels += [parted.label for words in (rule.name, rule.subtitle) if (parted := parted_paragraph(literal(words)))]
    labels += _marks(rule)
    if labels and not rule.secret:
        (rule,) = made_secret([rule], labels[0], report)
    if rule.secret:
        return rule
    text, secret = parted_text(rule.text, rule.place, report)
    facts, secret_facts = _labelled(rule.facts, rule.place, report)
    sections, secret_sections = _labelled(rule.sections, rule.place, report)
    gm = paragraphs(secret_facts, secret, secret_sections, *_secret_headings(rule.table), rule.gm)
    rule = rule._replace(text=text, facts=facts, sections=sections, gm=gm, table=_table(rule.table, report))
    if marks := _marks(rule):
        (rule,) = made_secret([rule], marks[0], report)
    elif gm and not (text or facts or sections or rule.table):
        report.note(rule.place, f"All that {quoted(rule.name)} says is for the game master, so it is secret.")
        rule = rule._replace(secret=True)
    return rule


def _marks(rule: DraftRule) -> list[str]:
    """Find the key figures and lines such as "Secret: yes", which speak of the whole rule."""
    pairs = [*rule.facts, *_LABEL_AND_VALUE.findall(paragraphs(rule.text, rule.gm))]
    return [f"{label}: {plain(value)}" for label, value in pairs if _is_mark(label, plain(value))]


def _is_mark(label: str, value: str) -> bool:
    return not value.isdigit() and marks_as_secret(label, value)


def _labelled(pairs: LabelledTexts, place: Place, report: ImportReport) -> tuple[LabelledTexts, str]:
    """Return the public key figures or sections, and the text of the others."""
    kept, secrets = [], []
    for label, markup in pairs:
        if is_gm_label(label) or (may_be_gm_label(label) and is_secret_field(label, [plain(markup)])):
            note_gm_text(label, place, report)
            public, secret = "", markup
        else:
            public, secret = parted_text(markup, place, report)
        if public or not secret:
            kept.append((label, public))
        if secret:
            secrets.append(labelled(label, secret))
    return tuple(kept), paragraphs(*secrets)


def _table(table: DraftTable | None, report: ImportReport) -> DraftTable | None:
    if not table:
        return None
    headings = tuple(heading for heading in table.headings if not _holds_a_secret(heading))
    return table._replace(rows=tuple(_row(row, report) for row in table.rows), headings=headings)


def _secret_headings(table: DraftTable | None) -> list[str]:
    tables = filter(None, [table, *(row.table for row in rows_within(table))])
    return [literal(heading.words) for each in tables for heading in each.headings if _holds_a_secret(heading)]


def _holds_a_secret(heading: DraftHeading) -> bool:
    """The label of a fact or a section is dealt with in its rows."""
    return heading.key in ("name", "text") and bool(parted_paragraph(literal(heading.words)))


def _row(row: DraftRow, report: ImportReport) -> DraftRow:
    """A row cannot be secret, since its rolls need an answer. So all that it says goes under `gm`."""
    is_named_so = is_gm_label(row.name) and (row.text or not is_bare_gm_label(row.name))
    if is_named_so or parted_paragraph(literal(row.name)):
        note_gm_text(row.name, row.place, report)
        row = row._replace(secret=True)
    if row.secret:
        return DraftRow(row.place, row.rolls, IN_PLACE_OF_A_ROW, gm=_all_of(row))
    text, secret = parted_text(row.text, row.place, report)
    facts, secret_facts = _labelled(row.facts, row.place, report)
    row = row._replace(text=text, facts=facts, gm=paragraphs(secret_facts, secret, row.gm))
    if row.gm and not (text or facts or row.name or row.reroll or row.more_rolls):
        row = row._replace(text=IN_PLACE_OF_A_ROW)
    return row._replace(table=_table(row.table, report))


def _all_of(row: DraftRow) -> str:
    figures = (labelled(label, figure) for label, figure in row.facts)
    inner_rows = row.table.rows if row.table else ()
    inner = (labelled(each.rolls.written("–"), _all_of(each)) for each in inner_rows)
    return paragraphs(literal(row.name), row.text, *figures, *inner, row.gm)
