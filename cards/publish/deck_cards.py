"""The cards of a deck as a record holds them: each with its words, and the digest of its drawing.

Drawing a card takes time, so a build notes only its *recipe*: a digest of all that the typesetter is given for it.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import PurePath

from cards.base.problems import Place
from cards.changes.reprint import OnTable
from cards.compose.blocks import Deck, Entry
from cards.compose.revision import picture_digest, short_digest, words_of
from cards.deck.settings import PrintSettings
from cards.publish.deck_settings import theme_digest
from cards.publish.job import Job
from cards.style.fonts.font_file import FontFile
from cards.style.icons import is_picture
from cards.style.layout_reader import find_layout
from cards.style.layouts import STANDARD

_ANY_TITLE = "Title"  # drawn in place of the pack's own, which makes no card wrong
_MOST_REMEMBERED = 30_000  # a few versions of the largest deck

# The digest of the drawing and the number of pieces, by recipe. The editor asks again after every edit.
_drawn: dict[str, tuple[str, int]] = {}


def cards_of(deck: Deck, job: Job) -> list[OnTable]:
    """The cards of a deck that has no house-rule notes."""
    from cards.deck.drawing_digest import DrawingDigests
    from cards.deck.pdf import pieces_of

    if len(_drawn) > _MOST_REMEMBERED:
        _drawn.clear()
    recipes = recipes_of(deck, job)
    undrawn = {recipe: entry for recipe, entry in zip(recipes, deck.entries, strict=True) if recipe not in _drawn}
    settings = _as_cut(job.settings)
    untitled = deck._replace(entries=tuple(map(_untitled, undrawn.values())))
    digests = DrawingDigests()
    for recipe, pieces in zip(undrawn, pieces_of(untitled, job.theme, settings, settings.backs != "none"), strict=True):
        _drawn[recipe] = short_digest(undrawn[recipe].digest + digests.of(pieces)), len(pieces)

    cards = []
    for entry, recipe in zip(deck.entries, recipes, strict=True):
        drawing, count = _drawn[recipe]
        name = f"{entry.name} ({entry.owner})" if entry.owner else entry.name
        cards.append(OnTable(entry.id, name, entry.mark, entry.copies, count, drawing, words_of(entry), recipe))
    return cards


def with_pieces_of(marked: Deck, cards: Sequence[OnTable], job: Job) -> list[OnTable]:
    """The cards, with the number of pieces that those in `marked` take, whose house-rule notes need room too."""
    from cards.deck.pdf import pieces_of

    entries = pieces_of(marked, job.theme, job.settings, backed=job.settings.backs != "none")
    counts = {pieces[0].front.entry.id: len(pieces) for pieces in entries}
    return [card._replace(pieces=counts.get(card.id, card.pieces)) for card in cards]


def recipes_of(deck: Deck, job: Job) -> list[str]:
    """The recipe of each entry. Entries with the same recipe are drawn the same."""
    from cards.deck.make_cards import layout_of

    theme = job.theme
    look = theme._replace(files=(), css=(), layouts=())
    standard = find_layout(STANDARD, theme.layouts)  # which lends its back to other layouts
    shared = [_as_cut(job.settings), deck.language, deck.labels, theme_digest(job), _portable((look, standard))]
    of_layout = cache(lambda layout: short_digest(repr([shared, _portable(layout)])))
    pictures = {json.dumps(str(file)): str(file) for file in job.pictures}
    any_picture = re.compile("|".join(map(re.escape, pictures)))
    by_bytes = cache(picture_digest)

    recipes = []
    of_layouts: dict[tuple[str, str], str] = {}
    for entry in deck.entries:
        choice = (entry.layout, entry.look.kind)
        if choice not in of_layouts:
            of_layouts[choice] = of_layout(layout_of(entry, theme))
        text = json.dumps(_untitled(entry), check_circular=False)
        if pictures:
            text = any_picture.sub(lambda path: by_bytes(pictures[path[0]]), text)
        recipes.append(short_digest(of_layouts[choice] + text))
    return recipes


def _untitled(entry: Entry) -> Entry:
    """The entry without what makes no card wrong."""
    return entry._replace(id="", copies=1, source=_ANY_TITLE, back=entry.back._replace(source=_ANY_TITLE))


def _as_cut(settings: PrintSettings) -> PrintSettings:
    """The settings without those that say only how cards lie on the paper."""
    backs = "none" if settings.backs == "none" else "duplex"
    return PrintSettings(size=settings.size, orientation=settings.orientation, backs=backs, overflow=settings.overflow)


def _portable(value: object) -> object:
    """A part of a theme, without what changes when its folder moves. `theme_digest` has the bytes of its files."""
    if isinstance(value, Place):
        return None
    if isinstance(value, FontFile):
        value = value._replace(saved=0)
    if isinstance(value, tuple):
        return [_portable(item) for item in value]
    if isinstance(value, str) and is_picture(value) and PurePath(value).is_absolute():
        return PurePath(value).name
    return value
