"""Recording the deck that is on the table, and printing only what has changed since.

`record_of` and `plan_reprint` work on a checked job in memory. The other functions read and write files.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cards.base.names import counted, first_names
from cards.base.problems import Place, Problem, RulesError, fault
from cards.changes.corrections import built_in_cards, first_release_cards, with_causes
from cards.changes.fingerprints import cards_of
from cards.changes.pack_diff import Change, changes
from cards.changes.reprint import OnTable, Swap, swap
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.deck.by_hand import by_hand_notes
from cards.load.files import shown
from cards.load.locate import locate
from cards.publish import deck_settings
from cards.publish.build import Output
from cards.publish.documents import Documents
from cards.publish.job import Job, checked_job
from cards.publish.last_build import BuiltCards, card_key, last_build, note_cards, note_deck, remember_folder
from cards.publish.links import output_root
from cards.publish.output_folder import FOR_GM, Origin, OutputFolder, save_folders
from cards.publish.record import PrintedRecord, read_record, record_bytes, record_path
from cards.publish.rendering import DeckDocument
from cards.publish.saving import save
from cards.publish.stale_files import PackOutput

_FILE = "reprint.pdf"
_NO_BUILD = (
    'No build of this deck was found, so nothing is recorded. Run "rulecards build --only cards" and print the cards '
    "first; or, if you built them into another folder, give that with -o."
)
_NOTHING_BEFORE = (
    'There is nothing to compare with: this pack extends none. Run "rulecards printed" when you have printed it, '
    "or give --since."
)
_OLDER_RECORD = (
    "An earlier rulecards wrote this record, which cannot show a change of order alone, or of a symbol's icon. "
    'The next "rulecards printed" renews it.'
)


class ReprintPlan(NamedTuple):
    """What to do so that the deck on the table is right."""

    since: str  # what the deck is compared with, in words
    put_in: list[OnTable]
    take_out: list[OnTable]
    deck: Deck  # the cards to put in, ready to print
    notes: list[str]  # about settings, which concern every card


class Reprint(NamedTuple):
    """A plan, and the PDF that was written for it."""

    plan: ReprintPlan
    file: Output | None
    warnings: tuple[Problem, ...]
    removals: list[str]  # says which earlier files were removed


class Recorded(NamedTuple):
    """A record that was written."""

    file: Path
    record: PrintedRecord
    warnings: list[Problem]


def record_of(documents: Documents, flags: Mapping[str, str]) -> PrintedRecord:
    """The record of the job's deck as it stands. `flags` are the print settings that the job was given."""
    job, edition = documents.job, documents.usual
    settings = deck_settings.settings_of(job, flags)
    cards = cards_of(edition, deck_settings.prints_backs(settings))
    return PrintedRecord(
        edition="gm" if edition.gm else "players",
        settings=settings,
        cards=_with_pieces(cards, documents.deck(), job),
        asked=deck_settings.asked_by(job.loaded.pack),
        theme_digest=deck_settings.theme_digest(job),
        built_in=built_in_cards(job.loaded, edition.gm),
    )


def plan_reprint(
    documents: Documents, record: PrintedRecord | None, since: Job | None = None, flags: Mapping[str, str] | None = None
) -> ReprintPlan:
    """Compares the deck with a record, else with an older copy of the pack, else with the packs that it extends.

    With a record, the job should have its settings, so that new cards match, with any `flags` over them.
    """
    job, edition = documents.job, documents.usual
    if record:
        label = _described(job)
        cards = _swap_since_record(job, edition, record)
        notes = _settings_notes(job, record, flags or {})
    else:
        label, older = _older(job, since, edition.gm)
        cards = _swap_since_pack(job, edition, older, since is None)
        old_settings = deck_settings.settings_of(since, {}) if since else {}
        changed = deck_settings.differing(old_settings, deck_settings.settings_of(job, flags or {}))
        notes = [deck_settings.settings_note(changed)] if changed else []
    copies = {card.id: card.copies for card in cards.put_in}
    entries = [entry._replace(copies=copies[entry.id]) for entry in edition.deck().entries if entry.id in copies]
    deck = documents.marked(edition.deck_of(entries))
    return ReprintPlan(label, _with_pieces(cards.put_in, deck, job), cards.take_out, deck, notes)


def record_printed(path: Path, output: Path | None, edition: str, flags: Mapping[str, str]) -> Recorded:
    """Writes the record. The edition and settings that are not given are those of the last deck built or reprinted."""
    last = last_build(path, output)
    chosen = last.settings | dict(flags)
    job = checked_job(path, chosen)
    record = record_of(Documents(job, edition or last.edition), chosen)
    if last.asked is not None and not flags:
        record = record._replace(asked=last.asked, theme_digest=last.theme_digest)
    file = record_path(path)
    place = Place(shown(file))

    built = {} if deck_settings.differing(last.settings, record.settings) else last.cards[record.edition]
    earlier = on_table(file, record)
    cards, unbuilt = as_far_as_built(record.cards, earlier, built)
    # A card that has left the rules since the build is still on the table, until `reprint` says to take it out.
    ids = {card.id for card in record.cards}
    left_over = [card for card in earlier if card.id not in ids and card_key(card.id) in built]
    cards += left_over
    if unbuilt and not cards:
        raise fault(place, _NO_BUILD)
    record = record._replace(cards=cards)
    messages = [_left_out(unbuilt)] if unbuilt else []
    if left_over:
        names = first_names([card.name for card in left_over])
        messages.append(f'The last build still has {names}. Run "rulecards reprint" to see what to take out.')
    messages += _settings_notes(job, record, {})
    save({file: record_bytes(record, file)})
    return Recorded(file, record, [Problem(place, message, "warning") for message in messages])


def on_table(file: Path, record: PrintedRecord) -> list[OnTable]:
    """The cards of the earlier record in `file`, if they can be part of the deck that is now being recorded."""
    try:
        earlier = read_record(file)
    except RulesError:  # recording anew is the remedy for a damaged record
        return []
    if earlier is None or deck_settings.differing(earlier.settings, record.settings):
        return []
    return earlier.cards


def as_far_as_built(
    cards: Sequence[OnTable], earlier: Sequence[OnTable], built: BuiltCards
) -> tuple[list[OnTable], list[str]]:
    """The cards that can be on the table, and the names of those that cannot be there as they now stand.

    A card can be there if it was `built`, or recorded `earlier`. If it was neither, its last such version stands in.
    """
    lacking = {card.id: card.copies for card in swap(earlier, cards).put_in}
    copies_built = {card.printed: card.copies for card in built.values()}
    recorded = {card.id: card for card in earlier}
    found, unbuilt = [], []
    for card in cards:
        copies = max(card.copies - lacking.get(card.id, 0), copies_built.get(card.printed, 0))
        if copies < card.copies:
            unbuilt.append(card.name)
        if copies:
            found.append(card._replace(copies=min(copies, card.copies)))
        elif old := built.get(card_key(card.id)):
            found.append(card._replace(digest=old.digest, printed=old.printed, copies=old.copies, source=""))
        elif card.id in recorded:
            found.append(recorded[card.id])
    return found, unbuilt


def reprint(path: Path, since: str | None, output: Path | None, edition: str, flags: Mapping[str, str]) -> Reprint:
    """Writes the cards that are new or changed, with the settings of those on the table."""
    record = None if since else read_record(record_path(path))
    chosen = (record.settings if record else {}) | dict(flags)
    job = checked_job(path, chosen)
    documents = Documents(job, edition or (record.edition if record else ""))
    plan = plan_reprint(documents, record, checked_job(locate(since), {}) if since else None, flags)
    if record and record.asked is None:
        job.problems.note(Place(shown(record_path(path))), _OLDER_RECORD)

    folder = OutputFolder(output_root(output, [path]), job.name)
    pack_output = PackOutput(folder, documents)
    document = DeckDocument(plan.deck, job.settings)
    name = documents.saved_name(_FILE, document)
    file, warnings = None, list(job.problems)
    if plan.put_in:
        pdf = document.render(job.theme)
        origin = FOR_GM if documents.usual.gm else Origin("players", pack_output.passages.of(document))
        folder.add(name, pdf.data, origin, pages=pdf.pages, cards=pdf.cards)
        file = Output(folder.path / name, pdf.pages, pdf.cards, True)
        warnings += pdf.warnings
        plan.notes.extend(by_hand_notes(str(file.path), pdf.pages, pdf.cards, job.settings))
    warnings += pack_output.withdraw_stale()
    if not plan.put_in:
        folder.remove([name], "which is left from an earlier reprint")

    is_new_deck = bool(plan.put_in or plan.take_out)
    if is_new_deck:
        note_deck(folder, job, documents.edition, chosen)
        note_cards(folder, documents, documents.usual.deck().entries, whole_deck=True)  # the others are on the table
        folder.note("last", None)  # so that the next build notes its own cards again
    save_folders(pack_output.folders)
    if is_new_deck:
        remember_folder(path, folder.root)
    return Reprint(plan, file, tuple(warnings), pack_output.removals())


def differences(path: Path, since: str | None, gm: bool) -> tuple[str, list[Change]]:
    """What differs from `since`, else from the packs extended, else from the printed record, which knows only names."""
    job = checked_job(path, {})
    record = None if since or job.loaded.baseline else read_record(record_path(path))
    if record:
        cards = _swap_since_record(job, Edition(job.loaded.pack, record.edition == "gm"), record)
        return _described(job), _changes_by_name(cards, record)
    label, older = _older(job, checked_job(locate(since), {}) if since else None, gm)
    return label, changes(Edition(job.loaded.pack, gm), older.pack, () if since else job.loaded.borrowed)


def _described(job: Job) -> str:
    return f"the deck recorded in {shown(record_path(job.loaded.path))}"


def _older(job: Job, since: Job | None, gm: bool) -> tuple[str, Edition]:
    if since:
        return since.name, Edition(since.loaded.pack, gm)
    if not job.loaded.baseline:
        raise fault(Place(shown(job.loaded.path)), _NOTHING_BEFORE)
    names = ", ".join(base.pack.name for base in job.loaded.extended)
    return names or "nothing", Edition(job.loaded.baseline, gm)


def _swap_since_record(job: Job, edition: Edition, record: PrintedRecord) -> Swap:
    cards = swap(record.cards, cards_of(edition, deck_settings.prints_backs(record.settings)))
    if not cards.put_in and not cards.take_out:
        return cards
    was_gm = record.edition == "gm"
    then = first_release_cards(was_gm, record.cards) if record.built_in is None else record.built_in
    return with_causes(cards, job.loaded, then, built_in_cards(job.loaded, was_gm))


def _swap_since_pack(job: Job, edition: Edition, older: Edition, is_baseline: bool) -> Swap:
    backs = job.settings.backing != "none"
    if is_baseline:  # rules that are only borrowed were not in the deck that was extended
        older.rules = [rule for rule in older.rules if rule.id not in job.loaded.borrowed]
    put_in, take_out = swap(cards_of(older, backs), cards_of(edition, backs))
    leaving = {card.id for card in take_out}
    old_deck = older.deck_of(entry for entry in older.deck().entries if entry.id in leaving)
    return Swap(put_in, _with_pieces(take_out, old_deck, job))


def _with_pieces(cards: Iterable[OnTable], deck: Deck, job: Job) -> list[OnTable]:
    """The cards, each with the number of pieces of card that it takes in the deck."""
    from cards.deck.pdf import pieces_of

    entries = pieces_of(deck, job.theme, job.settings, backed=job.settings.backs != "none")
    counts = {pieces[0].front.entry.id: len(pieces) for pieces in entries}
    return [card._replace(pieces=counts[card.id]) for card in cards]


def _settings_notes(job: Job, record: PrintedRecord, flags: Mapping[str, str]) -> list[str]:
    wanted = deck_settings.newly_asked(job.loaded.pack, record.asked) | dict(flags)
    changed = deck_settings.differing(record.settings, wanted)
    is_same_theme = not any(change.startswith("theme") for change in changed)
    if is_same_theme and record.theme_digest not in (None, deck_settings.theme_digest(job)):
        changed.append(f"the theme {deck_settings.named(record.settings.get('theme', ''))} was edited")
    return [deck_settings.settings_note(changed)] if changed else []


def _left_out(names: Sequence[str]) -> str:
    return (
        f"The last build does not have {counted(len(names), 'card')} as the rules now stand: {first_names(names)}. "
        'Only what was built is recorded, so "rulecards reprint" will print the rest.'
    )


def _changes_by_name(cards: Swap, record: PrintedRecord) -> list[Change]:
    recorded = {card.id: card for card in record.cards}
    new_ids = {card.id for card in cards.put_in}
    found = []
    for card in cards.put_in:
        old = recorded.get(card.id)
        if old is None:
            found.append(Change(card.name, "added"))
        elif old.digest != card.digest:
            found.append(Change(card.name, "changed", (f"rev {old.mark} → {card.mark}",)))
        else:
            found.append(Change(card.name, "changed"))
    for card in cards.take_out:
        if card.id not in new_ids:
            is_gone = card.copies == recorded[card.id].copies
            found.append(Change(card.name, "removed" if is_gone else "changed"))
    return found
