"""Recording the deck that is on the table. Only cards that were built, or recorded before, can be there."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cards.base.names import counted, first_names
from cards.base.problems import Place, Problem, RulesError, UsageError, fault
from cards.base.version import __version__
from cards.changes.reprint import OnTable, Swap
from cards.load.files import shown
from cards.publish import deck_settings
from cards.publish.deck_cards import cards_of, with_pieces_of
from cards.publish.documents import Documents
from cards.publish.job import checked_job, job_of
from cards.publish.last_build import BuiltCards, card_key, last_build
from cards.publish.own_secrets import secrets_digest
from cards.publish.record import PrintedRecord, new_record_path, read_record, record_bytes, record_path
from cards.publish.reprint_job import is_same_deck, swap_since, unsure_ids
from cards.publish.saving import save

_NO_BUILD = (
    'No build of this deck was found, so nothing is recorded. Run "rulecards build --only cards" and print the cards '
    "first; or, if you built them into another folder, give that with -o."
)


class Recorded(NamedTuple):
    """A record that was written."""

    file: Path
    record: PrintedRecord
    warnings: list[Problem]


def record_of(documents: Documents) -> PrintedRecord:
    """The record of the job's deck as it stands."""
    job, edition = documents.job, documents.usual
    deck = documents.all_cards()
    pairs = zip(deck.entries, documents.marked(deck).entries, strict=True)
    with_notes = edition.deck_of(marked for entry, marked in pairs if marked != entry)
    return PrintedRecord(
        version=__version__,
        edition=documents.deck_edition,
        settings=deck_settings.settings_of(job),
        asked=deck_settings.asked_by(job.loaded.pack),
        secrets=secrets_digest(job.loaded),
        cards=with_pieces_of(with_notes, cards_of(deck, job), job),
    )


def record_printed(path: Path, output: Path | None, edition: str, flags: Mapping[str, str]) -> Recorded:
    """Writes the record. The edition and settings that are not given are those of the last deck built or reprinted."""
    last = last_build(path, output)
    job = checked_job(path, last.settings | dict(flags))
    documents = Documents(job, edition or last.edition)
    record = record_of(documents)
    if last.asked is not None and not flags:
        record = record._replace(asked=last.asked)
    file = new_record_path(path)
    place = Place(shown(file))

    built = {} if deck_settings.differing(last.settings, record.settings) else last.cards[record.edition]
    earlier = swap_since_earlier(documents, record)
    cards, unbuilt = as_far_as_built(record, earlier, built)
    # A card that has left the rules since the build is still on the table, until `reprint` says to take it out.
    ids = {card.id for card in record.cards}
    left_over = [card for card in earlier.take_out if card.id not in ids and card_key(card.id) in built]
    cards += [_carried_over(card, record) for card in left_over]
    if unbuilt and not cards:
        raise fault(place, _NO_BUILD)
    record = record._replace(cards=cards)

    messages = [_left_out(unbuilt)] if unbuilt else []
    if left_over:
        names = first_names([card.name for card in left_over])
        messages.append(f'The last build still has {names}. Run "rulecards reprint" to see what to take out.')
    kept = deck_settings.kept_settings(record, job.loaded.pack)
    messages += deck_settings.settings_notes(record.settings, deck_settings.settings_of(job_of(job.loaded, kept)))
    save({file: record_bytes(record, file)})
    return Recorded(file, record, [Problem(place, message, "warning") for message in messages])


def record_accepted(path: Path) -> Recorded:
    """Rewrites the record, with the cards of which it cannot tell taken as right. It needs no build."""
    file = new_record_path(path)
    earlier = read_record(record_path(path))
    if earlier is None:
        raise UsageError(f"There is no record at {shown(file)}, so there is nothing to accept. Leave out --accept.")
    record = accepted(Documents(checked_job(path, earlier.settings), earlier.edition), earlier)
    save({file: record_bytes(record, file)})
    return Recorded(file, record, [])


def accepted(documents: Documents, earlier: PrintedRecord) -> PrintedRecord:
    """The record, with the cards of which it cannot tell taken as right. The job must have the record's settings."""
    record = record_of(documents)
    cards = swap_since(earlier, documents)
    unsure = unsure_ids(cards)
    now = {card.id: card for card in record.cards}
    found = {card.id: card for card in cards.kept}
    for old in cards.take_out:
        if old.id in found:  # copies that are no longer wanted
            found[old.id] = found[old.id]._replace(copies=found[old.id].copies + old.copies)
        elif old.id in unsure:
            found[old.id] = now[old.id]._replace(mark=old.mark, copies=old.copies, pieces=old.pieces)
        else:
            found[old.id] = _carried_over(old, record)
    return record._replace(asked=earlier.asked, cards=list(found.values()))


def swap_since_earlier(documents: Documents, record: PrintedRecord) -> Swap:
    """Compares the deck that is being recorded with its earlier record, if those cards can be part of it."""
    try:
        earlier = read_record(record_path(documents.job.loaded.path))
    except RulesError:  # recording anew is the remedy for a damaged record
        earlier = None
    if earlier and is_same_deck(earlier, documents):
        return swap_since(earlier, documents)
    return Swap(record.cards, [], [], [])


def as_far_as_built(record: PrintedRecord, earlier: Swap, built: BuiltCards) -> tuple[list[OnTable], list[OnTable]]:
    """The cards that can be on the table, and those of the record that cannot be there as they now stand.

    A card can be there if it was `built`, or recorded `earlier`. If it was neither, its last such version stands in.
    """
    by_recipe = {card.recipe: card for card in built.values()}
    kept = {card.id: card for card in earlier.kept}
    outdated = {card.id: card for card in earlier.take_out}
    found, unbuilt = [], []
    for card in record.cards:
        places = [each for each in (by_recipe.get(card.recipe), kept.get(card.id)) if each]
        copies = min(card.copies, max((each.copies for each in places), default=0))
        if copies < card.copies:
            unbuilt.append(card)
        old, made = outdated.get(card.id), built.get(card_key(card.id))
        if copies:
            found.append(card._replace(mark=places[0].mark, copies=copies))
        elif made:
            # The ledger has no words, since it lies among the players' files.
            words = old.words if old and old.mark == made.mark else ()
            as_made = card._replace(mark=made.mark, copies=made.copies, drawing=made.recipe, words=words)
            found.append(_carried_over(as_made, record))
        elif old:
            found.append(_carried_over(old, record))
    return found, unbuilt


def _carried_over(card: OnTable, record: PrintedRecord) -> OnTable:
    """A card that is no longer as the rules stand. A players' record drops its words, if they may now be secret."""
    return card._replace(words=()) if record.secrets and record.edition == "players" else card


def _left_out(cards: list[OnTable]) -> str:
    names = first_names([card.name for card in cards])
    return (
        f"The last build does not have {counted(len(cards), 'card')} as the rules now stand: {names}. "
        'Only what was built is recorded, so "rulecards reprint" will print the rest.'
    )
