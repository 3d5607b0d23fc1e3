"""Ranks the titles of plain text, which all look alike: as chapters, as rules, or as the parts of a rule."""

import re
from collections import Counter
from itertools import pairwise

from cards.base.names import fold, listed, quoted
from cards.importers.kinds import kind_named
from cards.importers.source import ImportSource
from cards.importers.tables.grid import names_rolls
from cards.importers.text.figures import opens_spell
from cards.importers.text.markup import plain
from cards.importers.text.passages import PagePassage
from cards.importers.text.titles import heads_outcomes, is_part_label, names_list
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_label

_TAKEN_FOR_CHAPTER = "This title has no text of its own, so it is taken for a chapter over the rules below it."
_COUNT = re.compile(r"[1-9][0-9]?(?= [^\W\d])")
_PAGE, _CHAPTER, _DEEPEST = 1, 2, 6  # levels
_OFTEN = 3  # times that a title must come, to be a part of each rule whatever it says
_FEWEST_ENTRIES = 3
_SHARE_OF_TITLES = 0.75  # in a contents list; some entries are out of date, or worded otherwise


def with_titles_ranked(passages: list[PagePassage], source: ImportSource) -> list[PagePassage]:
    """Return the passages with a level on each heading, and less their contents list."""
    passages, entries = _without_contents(_with_parts_marked(passages), source)
    ranked = []
    in_entry = False  # under a title of the contents list
    chapter_level = 0  # of the open chapter
    is_page_a_chapter = False  # its title names a list, and rules stand right under it
    for position, passage in enumerate(passages):
        if passage.kind != "heading":
            ranked.append(passage)
            continue
        title = plain(passage.text)
        if position == 0 and _titles_page(passages, source):
            level = _PAGE
        elif _stem(title) in entries:
            level, in_entry, chapter_level = _CHAPTER, True, 0
        elif _opens_chapter(passages, position):
            level = chapter_level = _PAGE if is_page_a_chapter else _CHAPTER + in_entry
            if not (kind_named(title) or names_list(title) or may_be_gm_label(title)):
                source.report.note(passage.place, _TAKEN_FOR_CHAPTER)
        elif chapter_level:
            level = chapter_level + 1
        else:
            level = _CHAPTER + in_entry
            is_page_a_chapter = not entries and names_list(_first_title(passages))
        ranked.append(passage._replace(level=level))
    return _with_secrets_open_ended(_with_count_obeyed(ranked))


def _with_secrets_open_ended(passages: list[PagePassage]) -> list[PagePassage]:
    """Where a chapter ends is a guess. So one of the game master's, or such a first title, runs to the end."""
    for position, (passage, below) in enumerate(pairwise(passages)):
        heads_rest = passage.kind == "heading" and (position == 0 or below.kind == "heading")
        if heads_rest and may_be_gm_label(plain(passage.text)):
            return passages[: position + 1] + _lowered(passages[position + 1 :], passage.level)
    return passages


def _lowered(passages: list[PagePassage], levels: int) -> list[PagePassage]:
    return [
        each._replace(level=min(each.level + levels, _DEEPEST)) if each.kind == "heading" else each for each in passages
    ]


def _with_count_obeyed(passages: list[PagePassage]) -> list[PagePassage]:
    """Under a title such as "4 New Conditions", a fifth title is about something else."""
    title = _first_title(passages)
    count = _COUNT.match(title)
    if not count or not names_list(title):
        return passages
    headings = [position for position, passage in enumerate(passages) if passage.kind == "heading"]
    end = next(iter(headings[int(count[0]) + 1 :]), len(passages))
    return passages[:end] + _lowered(passages[end:], -1)


def _with_parts_marked(passages: list[PagePassage]) -> list[PagePassage]:
    """Make a subheading of each title such as "Symptoms" or "Heal Test result"."""
    counts = Counter(fold(passage.text) for passage in passages if passage.kind == "heading")
    marked = list(passages)
    owner = None  # the position of the last title that stays one
    for position, passage in enumerate(passages[:-1]):
        if passage.kind != "heading":
            continue
        has_owner = owner is not None and not names_list(plain(passages[owner].text))
        if has_owner and _heads_part(plain(passage.text), counts[fold(passage.text)], passages[position + 1]):
            marked[position] = passage._replace(kind="subheading")
        else:
            owner = position
    return marked


def _heads_part(title: str, times: int, below: PagePassage) -> bool:
    if _has_rolls(below) or below.kind == "heading" or may_be_gm_label(title):
        return False
    if means(title, "only a part") or heads_outcomes(title, below):
        return True
    return times >= _OFTEN or (times > 1 and (below.kind == "table" or is_part_label(title)))


def _has_rolls(passage: PagePassage) -> bool:
    return passage.kind == "table" and (not passage.rows[0][0].text or names_rolls(passage.rows[0][0].words))


def _without_contents(passages: list[PagePassage], source: ImportSource) -> tuple[list[PagePassage], set[str]]:
    """Take out a list of titles that opens the text, or stands right under its title. Return its entries too."""
    start = 1 if passages and passages[0].kind == "heading" else 0
    end = next((at for at in range(start, len(passages)) if passages[at].kind != "item"), len(passages))
    entries = [plain(item.text) for item in passages[start:end]]
    titles = {_stem(plain(passage.text)) for passage in passages[end:] if passage.kind == "heading"}
    strays = [entry for entry in entries if _stem(entry) not in titles]
    if len(entries) - len(strays) < max(_FEWEST_ENTRIES, _SHARE_OF_TITLES * len(entries)):
        return passages, set()
    message = "The contents list is left out."
    if strays:
        message += f" It names {listed(map(quoted, strays))}, for which the text has no title."
    source.report.note(passages[start].place, message)
    source.report.omitted += entries
    return passages[:start] + passages[end:], set(map(_stem, entries))


def _first_title(passages: list[PagePassage]) -> str:
    return plain(passages[0].text) if passages and passages[0].kind == "heading" else ""


def _stem(title: str) -> str:
    return fold(title).removesuffix("s")


def _titles_page(passages: list[PagePassage], source: ImportSource) -> bool:
    """Say whether the first title is that of the whole text, and not only of its first rule or chapter."""
    title, below = plain(passages[0].text), passages[1:3]
    if not below or below[0].kind == "heading" or names_list(title):
        return True
    is_rule = below[0].kind == "item" or opens_spell([each.text for each in below])
    return not (is_rule or _has_rolls(below[0]) or kind_named(title) or names_list(source.title))


def _opens_chapter(passages: list[PagePassage], position: int) -> bool:
    """A chapter has no text of its own, or it names a list of rules and has only an introduction."""
    kinds = [passage.kind for passage in passages[position + 1 : position + 3]]
    if kinds == ["paragraph", "heading"]:
        return names_list(plain(passages[position].text))
    return kinds[:1] == ["heading"]
