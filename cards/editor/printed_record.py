"""The operations on the deck that is on the table: what has changed since, and recording a printing."""

import time
from collections.abc import Callable, Collection
from weakref import WeakKeyDictionary

from cards.base.names import first_names, listed
from cards.base.problems import UsageError
from cards.changes.reprint import OnTable
from cards.editor.project import WORK_SLICE, Project
from cards.editor.request import Reply, Request
from cards.editor.store import FileChange, UndoStep
from cards.publish.documents import Documents
from cards.publish.last_build import BuiltCards, built_cards, last_build
from cards.publish.record import PrintedRecord, read_record, record_bytes, record_path
from cards.publish.rendering import DeckDocument
from cards.publish.reprint_job import ReprintPlan, as_far_as_built, on_table, plan_reprint, record_of

# The cards that have been downloaded while each project was open, by edition and then by printed digest.
_DOWNLOADED: WeakKeyDictionary[Project, dict[str, BuiltCards]] = WeakKeyDictionary()


def _plan(project: Project, edition: str, record: PrintedRecord | None) -> tuple[Documents, ReprintPlan]:
    """New cards get the settings of those on the table, so that they match."""
    documents = project.documents(edition, record.settings if record else {})
    if record or documents.job.loaded.baseline:
        return documents, plan_reprint(documents, record)
    return documents, ReprintPlan("", [], [], documents.deck(), [])


def list_changes(project: Project, request: Request) -> Reply:
    """Return the cards to print and to take out, in the edition that was last printed.

    In the "background", it composes cards for a moment, and must be asked again until it is "done".
    """
    record = read_record(record_path(project.path))
    edition = "gm" if record and record.edition == "gm" else "players"
    if request.flag("background"):
        composer = project.documents(edition, record.settings if record else {}).usual
        deadline = time.monotonic() + WORK_SLICE
        for rule in composer.rules:
            composer.composed(rule)
            if time.monotonic() > deadline:
                return {"done": False}
    documents, plan = _plan(project, edition, record)
    keys = project.pictures.offer_cards(documents.edition, plan.deck, documents.job, project.snapshot().art_version)
    width, height = documents.job.settings.card_points()
    without_record = "base" if documents.job.loaded.baseline else "nothing"
    corrected = [card.name for card in plan.put_in if card.cause == "correction"]
    corrections = [f"rulecards has corrected these built-in cards: {listed(corrected)}."] if corrected else []
    return {
        "done": True,
        "since": "record" if record else without_record,
        "edition": documents.edition,
        "version": project.version(),
        "shape": width / height,
        "putIn": [
            {"id": entry.id, "key": key, "name": entry.name, "copies": entry.copies}
            for key, entry in zip(keys, plan.deck.entries, strict=True)
        ],
        "takeOut": [{"name": card.name, "mark": card.mark, "copies": card.copies} for card in plan.take_out],
        "notes": [*plan.notes, *corrections],
    }


def reprint_document(project: Project, request: Request) -> DeckDocument:
    """Return the new and changed cards."""
    documents, plan = _plan(project, request.edition, read_record(record_path(project.path)))
    if not plan.deck.entries:
        raise UsageError("No card has changed, so there is nothing to reprint.")
    return DeckDocument(plan.deck, documents.job.settings)


def download_noter(project: Project, request: Request, file: str, ids: Collection[str]) -> Callable[[], None]:
    """Return what to call once the cards with these ids are in a PDF. Only then can they be marked as printed."""
    if file == "reprint.pdf":
        record = read_record(record_path(project.path))
        documents = project.documents(request.edition, record.settings if record else {})
    else:
        documents = project.documents(request.edition, request.settings)
    cards = built_cards(documents.job, (entry for entry in documents.usual.deck().entries if entry.id in ids))
    downloaded = _DOWNLOADED.setdefault(project, {}).setdefault(request.edition, {})
    return lambda: downloaded.update({card.printed: card for card in cards.values()})


def _refuse_unbuilt(project: Project, record: PrintedRecord, cards: list[OnTable]) -> None:
    """Raise UsageError unless each of the cards was downloaded, built or recorded as it now stands."""
    downloaded = _DOWNLOADED.get(project, {}).get(record.edition, {})
    built = last_build(project.path, None).cards[record.edition] | downloaded
    _, unbuilt = as_far_as_built(cards, on_table(record_path(project.path), record), built)
    if unbuilt:
        raise UsageError(
            f"Some cards have not been downloaded as they now stand: {first_names(unbuilt)}. "
            "Download and print them first."
        )


def mark_printed(project: Project, request: Request) -> Reply:
    """Record that the "deck" of one edition is on the table, as it stood at "version".

    Unless the "whole" deck was printed afresh, its settings stay those of the last record.
    """
    if request.text("version") != project.version():
        raise UsageError("The rules have changed since. Download the cards again before you mark them printed.")
    path = record_path(project.path)
    old = None if request.flag("whole") else read_record(path)
    settings = old.settings if old else {}
    edition = "gm" if request.text("deck") == "gm" else "players"
    record = record_of(project.documents(edition, settings), settings)
    new_cards = record.cards
    if not request.flag("whole"):  # the cards that a reprint leaves out are on the table
        listed_ids = {entry.id for entry in _plan(project, edition, old)[1].deck.entries}
        new_cards = [card for card in record.cards if card.id in listed_ids]
    _refuse_unbuilt(project, record, new_cards)
    if old and old.asked is not None:
        record = record._replace(asked=old.asked, theme_digest=old.theme_digest)
    change = FileChange(path, path.read_bytes() if path.exists() else None, record_bytes(record, path))
    project.commit(UndoStep("marking the cards printed", (change,)))
    return {}
