"""Finds the kind of a page's section, from the titles above it and the file's name."""

import re
from collections.abc import Collection

from cards.base.names import fold
from cards.importers.kinds import kind_named, names_a_group
from cards.importers.text.sections import PageSection
from cards.importers.vocabulary import means

_TAGGED = re.compile(r"(.+) \[(\w+)\]")
_AND = re.compile(r" (?:&|and|und|et|y) |, ")


def kind_under(section: PageSection, file_title: str, page_title: str, bare: Collection[str]) -> str:
    """Return the kind that the nearest title above a section names. `bare` are the titles with no text."""
    if not section.level or means(section.name, "introduction"):
        return ""
    kind, is_mixed = "", False
    for title in (file_title, *section.titles_above):
        subjects = [each for each in _AND.split(title) if title == file_title or _heads_its_kind(each)]
        named = [each for each in map(kind_named, subjects) if each]
        is_of_the_kind = not is_mixed or means(title.rpartition(" ")[2], "surroundings")
        passes_on = title == page_title or (title in bare and is_of_the_kind)
        if named:
            # Of "Hazards & healing", nothing says which one a chapter is about.
            kind, is_mixed = named[0], len(set(named)) > 1
        elif not passes_on:
            kind = ""
        kind = _or_treatment(kind, title)
    if not kind and section.parent in bare and not section.boxed:
        return section.parent
    return _or_treatment(kind, section.name)


def without_kind_tag(name: str) -> tuple[str, str]:
    """Part a title such as "Blinded [Condition]" into a name and a kind. Any other has no kind."""
    tagged = _TAGGED.fullmatch(name)
    kind = kind_named(tagged[2]) if tagged else ""
    return (tagged[1], kind) if tagged and kind else (name, "")


def is_introduction(section: PageSection, page_title: str) -> bool:
    """Say whether a section that heads other rules only leads in to them, and so is not of their kind."""
    is_in_page_title = fold(section.name) in map(fold, [page_title, *_AND.split(page_title)])
    return is_in_page_title or bool(kind_named(section.name)) or section.passages[0].kind == "table"


def names_only_a_kind(title: str) -> bool:
    """Say whether the kind of a chapter's rules says all that its title does."""
    return bool(kind_named(title)) and (len(title.split()) == 1 or not _is_about_treating(title))


def _heads_its_kind(title: str) -> bool:
    """What stands under "Spell Descriptions" are spells, but not what stands under "Spell Resistance"."""
    first_word, *others = re.findall(r"[^\W\d_]+", title) or [""]
    is_compound = len(others) == 1 and bool(kind_named(first_word)) and not names_a_group(title)
    return not is_compound or bool(kind_named(others[0])) or means(others[0], "collection")


def _or_treatment(kind: str, title: str) -> str:
    return "treatment" if means(kind, "ailment") and _is_about_treating(title) else kind


def _is_about_treating(title: str) -> bool:
    first_word, _, rest = title.partition(" ")
    return bool(rest) and means(first_word, "treating")
