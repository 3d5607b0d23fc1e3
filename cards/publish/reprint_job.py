"""Printing only what has changed since the deck on the table.

`plan_reprint` and `swap_since` work on a checked job in memory. The other functions read and write files.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.problems import Place, Problem, fault
from cards.base.version import __version__
from cards.changes.baseline import Baseline
from cards.changes.course_change import CourseChange
from cards.changes.pack_diff import RuleChange, changes, course_changes
from cards.changes.reprint import OnTable, Swap, replaced, swap
from cards.changes.rewording import Rewording, rewordings, vocabulary
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.compose.revision import words_of
from cards.deck.by_hand import by_hand_notes
from cards.load.files import shown
from cards.load.locate import locate
from cards.publish import deck_settings
from cards.publish.build import Output
from cards.publish.deck_cards import cards_of, with_pieces_of
from cards.publish.documents import Documents
from cards.publish.job import Job, checked, checked_job, job_of
from cards.publish.last_build import note_deck, remember_folder
from cards.publish.links import output_root
from cards.publish.opening import open_pack
from cards.publish.output_folder import save_folders
from cards.publish.own_secrets import secrets_digest
from cards.publish.record import PrintedRecord, read_record, record_path
from cards.publish.rendering import DeckDocument
from cards.publish.stale_files import PackOutput
from cards.rules.model import Pack
from cards.rules.parts.charts.series import endings_of
from cards.upgrade.records import proves_unchanged

_FILE = "reprint.pdf"
_OLDER_RECORD = (
    "An earlier rulecards wrote this record, which cannot show whether a card would now look different. "
    "To print every card as it is now drawn, add --redrawn."
)
_CANNOT_TELL = "An earlier rulecards recorded this card, so it may or may not have changed."


class ReprintPlan(NamedTuple):
    """What to do so that the deck on the table is right."""

    since: str  # what the deck is compared with, in words
    cards: Swap
    deck: Deck  # the cards to put in, ready to print
    notes: list[str]
    unsure: set[str]  # the ids of the cards that are swapped only since the record cannot tell
    rewordings: dict[str, list[Rewording]]  # by the id of the card to put in; an empty list if the words are the same
    older: Pack | None = None  # the rules that the cards on the table may have been printed from


class Reprint(NamedTuple):
    """A plan, and the PDF that was written for it."""

    plan: ReprintPlan
    file: Output | None
    warnings: tuple[Problem, ...]
    removals: list[str]  # says which earlier files were removed
    courses: dict[str, CourseChange]  # see `moved_courses`


def plan_reprint(
    documents: Documents, record: PrintedRecord | None, since: Job | None = None, with_redrawn: bool = False
) -> ReprintPlan:
    """Compares the deck with a record, else with an older copy of the pack, else with the packs that it extends."""
    job, edition = documents.job, documents.usual
    label = _described(job)
    if record is None:
        label, record = _as_if_printed(documents, since)
    cards = swap_since(record, documents, with_redrawn)

    copies = {card.id: card.copies for card in cards.put_in}
    entries = [entry for entry in documents.all_cards().entries if entry.id in copies]
    deck = documents.marked(edition.deck_of(entry._replace(copies=copies[entry.id]) for entry in entries))
    cards = cards._replace(put_in=with_pieces_of(deck, cards.put_in, job))

    unsure = unsure_ids(cards) if is_same_deck(record, documents) and not with_redrawn else set()
    found, is_whole = _rewordings(cards, record, documents)
    notes = deck_settings.settings_notes(record.settings, deck_settings.settings_of(job))
    if not is_whole:
        notes.append("Old words that may now be secret are not shown.")
    return ReprintPlan(label, cards, deck, notes, unsure, found, since.loaded.pack if since else job.loaded.baseline)


def moved_courses(plan: ReprintPlan, documents: Documents) -> dict[str, CourseChange]:
    """How the courses on the cards to put in have moved, by the cards' ids.

    A record holds no odds. So they are known only for a card on the table that has the words of the older rule.
    """
    if plan.older is None:
        return {}
    edition = documents.usual
    baseline = Baseline(edition, plan.older)
    rules = []
    for old, new in replaced(plan.cards.put_in, plan.cards.take_out):
        rule = edition.rule_of(new.id)
        entry = baseline.entries(rule).get(new.id) if endings_of(rule) else None
        if entry and tuple(words_of(entry)) == old.words:
            rules.append(rule)
    return course_changes(edition, plan.older, rules)


def swap_since(record: PrintedRecord, documents: Documents, with_redrawn: bool = False) -> Swap:
    """Compares the deck with a record. After an upgrade, a card with the same words stays, unless `with_redrawn`."""
    job, deck = documents.job, documents.all_cards()
    wanted = cards_of(deck, job)
    if with_redrawn or not is_same_deck(record, documents):
        return swap(record.cards, wanted)
    on_table = _with_old_cards_cleared(record, deck, wanted, job) if record.old_digests else record.cards
    return swap(on_table, wanted, by_words=record.version != __version__)


def is_same_deck(record: PrintedRecord, documents: Documents) -> bool:
    """Whether the recorded cards are of the deck's edition, and were printed with its settings."""
    settings = deck_settings.settings_of(documents.job)
    return record.edition == documents.deck_edition and not deck_settings.differing(record.settings, settings)


def unsure_ids(cards: Swap) -> set[str]:
    """The cards that are swapped though they may be right, since an earlier rulecards recorded no drawing."""
    pairs = replaced(cards.put_in, cards.take_out)
    return {new.id for old, new in pairs if not old.drawing and (old.id, old.name) == (new.id, new.name)}


def reprint(
    path: Path, since: str | None, output: Path | None, edition: str, flags: Mapping[str, str], with_redrawn: bool
) -> Reprint:
    """Writes the cards that are new or changed, with the settings of those on the table."""
    record = None if since else read_record(record_path(path))
    loaded = open_pack(path)
    job = checked(job_of(loaded, deck_settings.kept_settings(record, loaded.pack) | dict(flags)))
    documents = Documents(job, edition or (record.edition if record else ""))
    plan = plan_reprint(documents, record, checked_job(locate(since), flags) if since else None, with_redrawn)
    if record and record.old_digests and plan.cards.kept:
        job.problems.note(Place(shown(record_path(path))), _OLDER_RECORD)

    pack_output = PackOutput(output_root(output, [path]), documents)
    folder = pack_output.folder
    document = DeckDocument(plan.deck, job.settings)
    name = documents.saved_name(_FILE, document)
    file, warnings = None, list(job.problems)
    if plan.cards.put_in:
        pdf = document.render(job.theme)
        folder.add(name, pdf, pack_output.passages.origin_of(document))
        file = Output(folder.path / name, pdf.pages, pdf.cards, True)
        warnings += pdf.warnings
        plan.notes.extend(by_hand_notes(str(file.path), pdf.pages, pdf.cards, job.settings))
    warnings += pack_output.withdraw_stale()
    if not plan.cards.put_in:
        folder.remove([name], "which is left from an earlier reprint")

    is_new_deck = bool(plan.cards.put_in or plan.cards.take_out)
    if is_new_deck:
        # The cards that are not reprinted are on the table, with the marks that they were printed with.
        marks = {card.id: card.mark for card in plan.cards.kept}
        note_deck(folder, documents, documents.all_cards(), is_whole=True, marks=marks)
        folder.note("last", None)  # so that the next build notes its own cards again
    save_folders(pack_output.folders)
    if is_new_deck:
        remember_folder(path, folder.root)
    return Reprint(plan, file, tuple(warnings), pack_output.removals(), moved_courses(plan, documents))


def differences(path: Path, since: str | None) -> tuple[str, list[RuleChange]]:
    """What differs from `since`, else from the packs extended, else from the printed record."""
    job = checked_job(path, {})
    record = None if since or job.loaded.baseline else read_record(record_path(path))
    if record:
        job = job_of(job.loaded, deck_settings.kept_settings(record, job.loaded.pack))
        return _described(job), _changes_in(swap_since(record, Documents(job, record.edition)))
    label, older = _older(job, checked_job(locate(since), {}) if since else None)
    return label, changes(Edition(job.loaded.pack, gm=True), older.loaded.pack, () if since else job.loaded.borrowed)


def _described(job: Job) -> str:
    return f"the deck recorded in {shown(record_path(job.loaded.path))}"


def _older(job: Job, since: Job | None) -> tuple[str, Job]:
    """The older copy of the pack; or else the packs that it extends, with its print settings."""
    if since:
        return since.name, since
    if not job.loaded.baseline:
        remedy = advice(
            'Run "rulecards printed" when you have printed it, or give --since.',
            "Download and print the deck, and press “Mark as printed”.",
        )
        cause = "There is nothing to compare with: this pack has no house rules."
        raise fault(Place(shown(job.loaded.path)), f"{cause} {remedy}")
    names = ", ".join(base.pack.name for base in job.loaded.extended)
    before = replace(job.loaded, pack=job.loaded.baseline)
    return names or "nothing", job_of(before, deck_settings.settings_of(job))


def _as_if_printed(documents: Documents, since: Job | None) -> tuple[str, PrintedRecord]:
    """The name of the older pack, and the record that its deck would have."""
    label, older = _older(documents.job, since)
    before = Documents(older, documents.edition)
    edition = before.usual
    if since is None:  # rules that are only borrowed were not in the deck that was extended
        edition.rules = [rule for rule in edition.rules if rule.id not in documents.job.loaded.borrowed]
    settings = deck_settings.settings_of(since or documents.job)
    cards = cards_of(before.all_cards(), older)
    return label, PrintedRecord(__version__, documents.deck_edition, settings, {}, secrets_digest(older.loaded), cards)


def _with_old_cards_cleared(record: PrintedRecord, deck: Deck, wanted: Sequence[OnTable], job: Job) -> list[OnTable]:
    """The cards of an earlier form of record. Those that it proves unchanged get today's words and drawing."""
    theme_digest = deck_settings.theme_digest(job)
    backs = job.settings.backing != "none"
    by_name = {card.name: (entry, card) for entry, card in zip(deck.entries, wanted, strict=True)}
    by_id = {entry.id: (entry, card) for entry, card in zip(deck.entries, wanted, strict=True)}
    cards = []
    for old in record.cards:
        entry, new = by_id.get(old.id) or by_name.get(old.name) or (None, old)
        is_cleared = entry and proves_unchanged(record.old_digests[old.id], entry, job.loaded.pack, theme_digest, backs)
        cards.append(old._replace(drawing=new.drawing, words=new.words) if is_cleared else old)
    return cards


def _rewordings(cards: Swap, record: PrintedRecord, documents: Documents) -> tuple[dict[str, list[Rewording]], bool]:
    """What changed in the words of each card that is replaced, and whether all the old words may be shown.

    Words can be reworded as they are made secret, so no search for them is safe. So beside a players' deck there are
    no old words once the secrets have changed.
    """
    for_players = not documents.usual.gm
    secrets = secrets_digest(documents.job.loaded) if for_players else ""
    hides_all = for_players and (record.edition == "gm" or secrets not in ("", record.secrets))
    found, is_whole = {}, True
    for old, new in replaced(cards.put_in, cards.take_out):
        if not old.words:
            continue
        places = found[new.id] = rewordings(old.words, new.words)
        is_hidden = hides_all or (secrets and _is_left_to_the_game_master(old, new, documents))
        if is_hidden and any(place.old not in ("", place.new) for place in places):
            is_whole = False
            found[new.id] = [Rewording("", place.new) for place in places if place.new]
            if not found[new.id]:
                del found[new.id]
    return found, is_whole


def _is_left_to_the_game_master(old: OnTable, new: OnTable, documents: Documents) -> bool:
    """Whether a word has left the players' card that the game master's edition of that rule still has."""
    entries = documents.gm.composed(documents.gm.rule_of(new.id)).entries
    for_gm = vocabulary(line for entry in entries for line in words_of(entry))
    return bool((vocabulary(old.words) - vocabulary(new.words)) & for_gm)


def _changes_in(cards: Swap) -> list[RuleChange]:
    olds = {new.id: old for old, new in replaced(cards.put_in, cards.take_out)}
    staying = {card.id for card in cards.kept}
    found = []
    for card in cards.put_in:
        if old := olds.get(card.id):
            found.append(RuleChange(card.name, "changed", _details(old, card)))
        else:
            found.append(RuleChange(card.name, "changed" if card.id in staying else "added"))
    for card in cards.take_out:
        if card not in olds.values():
            found.append(RuleChange(card.name, "changed" if card.id in staying else "removed"))
    return found


def _details(old: OnTable, new: OnTable) -> tuple[str, ...]:
    if not old.drawing:
        return (_CANNOT_TELL,)
    if not old.words:
        return (f"Its mark is now {new.mark}. Before, it was {old.mark}.",)
    return tuple(map(_sentence, rewordings(old.words, new.words))) or ("It has the same words, drawn otherwise.",)


def _sentence(place: Rewording) -> str:
    if place.old == place.new:
        return f"“{place.new}” has moved."
    if not place.new:
        return f"It no longer says “{place.old}”"
    if not place.old:
        return f"It now says “{place.new}”"
    return f"It now says “{place.new}” Before, it said “{place.old}”"
