"""Makes rules of a page: each section is a rule, and each table of dice a roll table."""

import re
from collections.abc import Sequence

from cards.base.names import fold, quoted
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.secrets.pages import with_labelled_secrets, without_secret_rules
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.dice import die_in, table_of, without_die
from cards.importers.tables.evidence import LeadIn
from cards.importers.text.figures import with_figures
from cards.importers.text.listed_rolls import listed_rolls, lists_gathered
from cards.importers.text.markup import one_line, paragraphs, plain
from cards.importers.text.page_tables import rules_of_table
from cards.importers.text.passages import PagePassage, markup_of
from cards.importers.text.section_kinds import is_introduction, kind_under, names_only_a_kind, without_kind_tag
from cards.importers.text.sections import PageSection, sections_of
from cards.importers.text.titles import is_source_line, marked_title, with_labels_in_bold

_CAPTION_LABEL = re.compile(r"(?i)(?:table|tabelle|tableau|tabla)(?: [0-9][-–.0-9]*)? *[-–—:.] *")
_LONGEST_CAPTION = 80
_ALL_EMPHASIS = re.compile(r"(\*{1,3})[^*\n]{1,80}\1:?")
_LONGEST_CREDIT = 200
_UNTITLED_SECRETS = "GM notes"


def read_outline(passages: Sequence[PagePassage], source: ImportSource, title: str = "") -> DraftPack:
    """Return the rules of a whole page."""
    limit_rules(sum(passage.kind == "heading" for passage in passages), source.at())
    public, secret_rules = parted_page(passages, source)
    titles = [plain(passage.text) for passage in passages if passage.kind == "heading"]
    sections = sections_of(public, title or source.title, source.at(), source.report, titles)
    credits = _take_credits(sections)
    if len(sections) > 1 and not sections[0].level and fold(sections[0].name) == fold(sections[1].name):
        sections[1].passages[:0] = sections[0].passages  # or else two cards would have the page's name
        del sections[0]
    headed = [section for section in sections if section.level]
    if headed and all(section.level > headed[0].level for section in headed[1:]):
        has_text_above = sections[0] is not headed[0] and sections[0].passages
        title = title if has_text_above else headed[0].name
    rules = rules_of_sections(sections, title, source) + secret_rules
    return DraftPack(rules, without_die(title), " ".join(map(one_line, credits)))


def parted_page(
    passages: Sequence[PagePassage], source: ImportSource, is_one_rule: bool = False
) -> tuple[list[PagePassage], list[DraftRule]]:
    """Return a page with its secrets marked, and apart from it the rules that are secret as a whole."""
    kept, stretches = without_secret_rules(with_labelled_secrets(passages, source.report), is_one_rule)
    rules = []
    for stretch in stretches:
        sections = sections_of(stretch, _UNTITLED_SECRETS, stretch[0].place, source.report)
        rules += rules_of_sections(sections, sections[0].name if sections else "", source)
    return kept, [rule._replace(secret=True) for rule in rules]


def rules_of_sections(sections: list[PageSection], title: str, source: ImportSource) -> list[DraftRule]:
    """Return a rule for each section, of the kind that the heading above it names."""
    parents = {section.parent for section in sections}
    bare = {section.name for section in sections if not section.passages} - {title}
    rules: list[DraftRule] = []
    for section in sections:
        if not section.passages:
            if section.level and section.name not in parents and section.name != title:
                source.report.warning(section.place, f"{quoted(section.name)} has nothing under it, and is left out.")
                source.report.omitted.append(section.name)
            continue
        name, kind = without_kind_tag(section.name)
        rule = DraftRule(section.place, name, kind or kind_under(section, source.title, title, bare))
        found = rules_of_entry(rule, section.passages, source, section.level > 0)
        heads_rules = section.name in parents or any(other.kind and not other.table for other in found[1:])
        if heads_rules and found[0].place == rule.place and is_introduction(section, title):
            found[0] = found[0]._replace(kind="")
        elif section.parent in bare and not section.boxed:
            found = [_with_chapter(each, section.parent) for each in found]
        rules += found
    source.report.omitted += bare
    return rules


def rules_of_entry(
    rule: DraftRule, passages: Sequence[PagePassage], source: ImportSource, is_titled: bool = True
) -> list[DraftRule]:
    """Fill in a rule from its passages, and return it with the other rules that its tables make.

    `is_titled` is false for a rule that is only named after its file.
    """
    heading = rule.name
    public = [passage for passage in passages if not passage.secret]
    art = rule.art or next((passage.picture for passage in public if passage.picture), None)
    secrets = markup_of(passage for passage in passages if passage.secret)
    rule = rule._replace(name=without_die(heading), art=art, gm=paragraphs(secrets, rule.gm))
    prose, others = _prose_and_tables([each for each in public if not each.picture], heading, is_titled, source)
    rule = _with_prose(rule, prose)
    if is_titled and sum(passage.kind == "table" for passage in public) > 1:
        others = [_with_subtitle(other, rule.name) for other in others]
    others = [other._replace(secret=other.secret or rule.secret) for other in others]
    tables = [other for other in others if other.table or other.text.startswith("|")]
    if prose and not rule.secret:
        tables = [table for table in tables if not table.secret]
    own = next((table for table in tables if fold(table.name) == fold(rule.name)), None)
    if own:
        others.remove(own)
        rule = rule._replace(
            text=paragraphs(rule.text, own.text), table=own.table, anchor=own.anchor, secret=own.secret
        )
    elif others and not (prose or rule.facts):
        first = others[0]
        return [first._replace(art=first.art or rule.art, gm=paragraphs(first.gm, rule.gm)), *others[1:]]
    return [rule, *others]


def _take_credits(sections: list[PageSection]) -> list[str]:
    """Take out the lines that say where the page is from: above its title, or just below."""
    credits = []
    if len(sections) > 1 and not sections[0].level and sections[1].level == 1:
        above = sections[0].passages
        if len(above) == 1 and above[0].kind == "paragraph" and not above[0].secret:
            is_notice = re.search(r"(?i)licen[cs]|copyright|©", above[0].text)
            if is_notice and len(above[0].text) < _LONGEST_CREDIT:
                credits.append(above.pop().text)
    first = next((section for section in sections if section.passages), None)
    if first and (first is sections[0] or first.level == 1):
        opening = first.passages[0]
        is_short = opening.kind == "paragraph" and len(opening.text) < _LONGEST_CREDIT and "\n" not in opening.text
        if is_short and not opening.secret and is_source_line(plain(opening.text)):
            credits.append(first.passages.pop(0).text)
    return credits


def _with_chapter(rule: DraftRule, chapter: str) -> DraftRule:
    """Keep the title of a chapter with no text of its own, as the kind or the subtitle of its rules."""
    if rule.subtitle or names_only_a_kind(chapter) or fold(chapter) == fold(rule.kind):
        return rule
    return rule._replace(subtitle=chapter) if rule.kind else rule


def _with_subtitle(rule: DraftRule, section: str) -> DraftRule:
    return rule._replace(subtitle=section) if rule.table and fold(section) not in fold(rule.name) else rule


def _prose_and_tables(
    passages: list[PagePassage], heading: str, is_titled: bool, source: ImportSource
) -> tuple[list[PagePassage], list[DraftRule]]:
    name = without_die(heading)
    has_one_table = sum(passage.kind == "table" for passage in passages) == 1
    prose: list[PagePassage] = []
    rules: list[DraftRule] = []
    groups = lists_gathered(passages)
    for position, group in enumerate(groups):
        first = group[0]
        line_above = prose[-1].text if prose and prose[-1].kind in ("paragraph", "subheading") else ""
        caption_above = "" if first.kind == "table" and first.text else _caption(line_above)
        ends_part = position + 1 == len(groups) or groups[position + 1][0].kind == "subheading"
        if line_above and (ends_part if prose[-1].kind == "subheading" else marked_title(plain(line_above))):
            caption_above = without_caption_label(plain(line_above))
        caption = caption_above or (without_caption_label(plain(first.text)) if first.kind == "table" else "")
        leading = prose[-2:]  # the last may be only a caption
        lead = LeadIn(f"{heading} {caption}".strip(), plain(" ".join(each.text for each in leading)))
        nearby = f"{heading}. {lead.text}"
        found = []
        if first.kind == "table":
            own_name = caption or (heading if is_titled and has_one_table else "")
            found = rules_of_table(first, own_name, name, nearby, source)
        elif rows := listed_rolls(group, lead, source):
            own_name = without_die(caption) or name
            table = table_of(own_name, first.place, rows, die_in(caption) or die_in(heading), source.report, nearby)
            found = [DraftRule(first.place, own_name, table=table)]
        if not found:
            prose += group
            continue
        if caption_above:
            source.report.omitted.append(plain(prose.pop().text))
        if first.kind == "table":
            source.report.omitted.append(plain(first.text))
        rules += [found[0]._replace(anchor=group[-1].anchor), *found[1:]]
    return prose, rules


def _caption(markup: str) -> str:
    words = plain(markup)
    is_sentence = words.endswith(".") and not words.endswith("...")
    is_caption = _CAPTION_LABEL.match(words) or (_ALL_EMPHASIS.fullmatch(markup) and not is_sentence)
    if not is_caption or len(words) > _LONGEST_CAPTION or is_source_line(words):
        return ""
    return without_caption_label(words)


def without_caption_label(caption: str) -> str:
    """Turn "Table 3-1: Weather" into "Weather"."""
    label = _CAPTION_LABEL.match(caption)
    return caption[label.end() if label else 0 :].removesuffix(":")


def _with_prose(rule: DraftRule, prose: list[PagePassage]) -> DraftRule:
    """Fill in a rule's subtitle and figures, its text, and a section for each subheading."""
    rule, prose = with_figures(rule, prose)
    parts: list[tuple[str, list[PagePassage]]] = [("", [])]
    for passage in with_labels_in_bold(prose, rule.kind == "spell"):
        if passage.kind in ("heading", "subheading"):
            parts.append((plain(passage.text), []))
        else:
            parts[-1][1].append(passage)
    sections = tuple((heading, markup_of(under) or "—") for heading, under in parts[1:])
    return rule._replace(text=markup_of(parts[0][1]), sections=rule.sections + sections)
