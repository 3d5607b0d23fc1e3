"""The operations on the deck that is on the table: what has changed since, and recording a printing."""

import time
from collections.abc import Callable

from cards.base.names import first_names, listed
from cards.base.problems import UsageError
from cards.changes.course_change import CourseChange
from cards.changes.reprint import Swap
from cards.compose.blocks import Deck
from cards.editor.pictures import digest_of
from cards.editor.plot_picture import plot_picture
from cards.editor.project import WORK_SLICE, Project, Snapshot
from cards.editor.request import Reply, Request
from cards.editor.store import FileChange, UndoStep
from cards.publish.deck_cards import cards_of
from cards.publish.deck_settings import kept_settings
from cards.publish.documents import Documents
from cards.publish.last_build import BuiltCards, built_cards, last_build
from cards.publish.record import PrintedRecord, read_record, record_bytes, record_path
from cards.publish.recording import accepted, as_far_as_built, record_of, swap_since_earlier
from cards.publish.rendering import DeckDocument
from cards.publish.reprint_job import ReprintPlan, moved_courses, plan_reprint

_RULES_AT_A_TIME = 25  # that are drawn in the background before the time is looked at
_PLOT_WIDTH = 480  # in pixels


def _documents(project: Project, edition: str, record: PrintedRecord | None) -> Documents:
    """Return the composer whose cards match those on the table."""
    return project.documents(edition, kept_settings(record, project.documents(edition, {}).job.loaded.pack))


def _plan(project: Project, edition: str, record: PrintedRecord | None) -> tuple[Documents, ReprintPlan]:
    documents = _documents(project, edition, record)
    if record or documents.job.loaded.baseline:
        return documents, plan_reprint(documents, record)
    return documents, ReprintPlan("", Swap([], [], [], []), documents.marked(documents.all_cards()), [], set(), {})


def _draw_for_a_moment(snapshot: Snapshot, documents: Documents, is_compared: bool) -> bool:
    """Compose cards, and draw them if they are to be compared. Return whether all are done."""
    edition = documents.usual
    deadline = time.monotonic() + WORK_SLICE
    waiting = snapshot.undrawn.setdefault(documents, list(edition.rules))
    while waiting and time.monotonic() < deadline:
        entries = [entry for rule in waiting[:_RULES_AT_A_TIME] for entry in edition.composed(rule).entries]
        if is_compared:
            cards_of(edition.deck_of(entry for entry in entries if entry.copies), documents.job)
        del waiting[:_RULES_AT_A_TIME]
    return not waiting


def list_changes(project: Project, request: Request) -> Reply:
    """Return the cards to print and to take out, in the edition that was last printed.

    In the "background", it works for a moment, and must be asked again until it is "done".
    """
    record = read_record(record_path(project.path))
    edition = record.edition if record else "players"
    if request.flag("background"):
        documents = _documents(project, edition, record)
        if not _draw_for_a_moment(project.snapshot(), documents, bool(record or documents.job.loaded.baseline)):
            return {"done": False}
    documents, plan = _plan(project, edition, record)
    width, height = documents.job.settings.card_points()
    without_record = "base" if documents.job.loaded.baseline else "nothing"
    notes = list(plan.notes)
    if plan.cards.redrawn:
        notes.append(
            "These cards keep their words, but are drawn otherwise since rulecards was upgraded: "
            f"{listed([card.name for card in plan.cards.redrawn])}. To print any of them, choose them under Deck."
        )
    courses = {} if request.flag("background") else moved_courses(plan, documents)
    return {
        "done": True,
        "since": "record" if record else without_record,
        "version": project.version(),
        "edition": edition,
        "shape": width / height,
        "putIn": project.offer_cards(documents, plan.deck),
        "isDownloaded": not request.flag("background") and not _not_downloaded(project, documents, plan.deck),
        "takeOut": [{"name": card.name, "mark": card.mark, "copies": card.copies} for card in plan.cards.take_out],
        "reworded": [
            {
                "name": card.name,
                "places": [place._asdict() for place in plan.rewordings[card.id]],
                "course": _course(courses[card.id], documents) if card.id in courses else None,
            }
            for card in plan.cards.put_in
            if card.id in plan.rewordings
        ],
        "unsure": [card.name for card in plan.cards.put_in if card.id in plan.unsure],
        "notes": notes,
    }


def _course(change: CourseChange, documents: Documents) -> Reply:
    svg = plot_picture(change.series, documents.usual, documents.job.theme, _PLOT_WIDTH) if change.series else ""
    return {"text": change.text, "title": change.title, "svg": svg}


def changed_cards(project: Project, edition: str) -> tuple[Documents, DeckDocument]:
    """Return the new and changed cards, with the composer whose theme matches those on the table."""
    record = read_record(record_path(project.path))
    if record and record.edition != edition:
        raise UsageError("The other edition of the deck is marked as printed. See Changes for the cards that it needs.")
    documents, plan = _plan(project, edition, record)
    if not plan.deck.entries:
        raise UsageError("No card has changed, so there is nothing to reprint.")
    return documents, DeckDocument(plan.deck, documents.job.settings)


def _by_recipe(documents: Documents, deck: Deck) -> BuiltCards:
    """Return what is remembered of a deck's cards once they are in a PDF."""
    edition, ids = documents.usual, {entry.id for entry in deck.entries}
    without_notes = edition.deck_of(entry for entry in documents.all_cards().entries if entry.id in ids)
    return {card.recipe: card for card in built_cards(documents.job, without_notes, {}).values()}


def deck_version(documents: Documents) -> str:
    """Return a name that changes with the deck's cards, and with nothing else in the pack."""
    return digest_of(sorted(_by_recipe(documents, documents.deck()).values()))


def download_noter(project: Project, documents: Documents, deck: Deck) -> Callable[[], None]:
    """Return what to call once the deck is in a PDF. Only then can its cards be marked as printed."""
    cards = _by_recipe(documents, deck)
    return lambda: project.downloaded[documents.edition].update(cards)


def _made(project: Project, edition: str) -> BuiltCards:
    """Return the cards that were built or downloaded. Hands are in the players' edition, whichever the deck is in."""
    return last_build(project.path, None).cards[edition] | project.downloaded["players"] | project.downloaded[edition]


def _not_downloaded(project: Project, documents: Documents, deck: Deck) -> set[str]:
    """Return the recipes of those of a deck's cards that are in no PDF yet."""
    return _by_recipe(documents, deck).keys() - {card.recipe for card in _made(project, documents.edition).values()}


def mark_printed(project: Project, request: Request) -> Reply:
    """Record that the "deck" of one edition is on the table, as it stood at "version".

    Unless the "whole" deck was printed afresh, its settings stay those of the last record. To "accept" records no new
    card, and takes as right those of which an older record cannot tell. The reply names the players whose hands were
    not downloaded along with a whole deck: those are still "waiting" to be printed.

    A whole deck may give its `deck_version`. The user may vouch for cards "from earlier", as after a restart.
    """
    edition = "gm" if request.text("deck") == "gm" else "players"
    version = request.text("version")
    is_same_deck = request.flag("whole") and version == deck_version(project.documents(edition, {}))
    if version != project.version() and not is_same_deck:
        raise UsageError("The rules have changed since. Download the cards again before you mark them printed.")
    path = record_path(project.path)
    old = None if request.flag("whole") else read_record(path)
    waiting: list[str] = []
    if old and request.flag("accept"):
        record = accepted(project.documents(old.edition, old.settings), old)
    else:
        record, waiting = _as_printed(project, edition, old, request.flag("whole"), request.flag("from earlier"))
    change = FileChange(path, path.read_bytes() if path.exists() else None, record_bytes(record, path))
    project.commit(UndoStep("marking the cards printed", (change,)))
    return {"waiting": waiting}


def _as_printed(
    project: Project, edition: str, old: PrintedRecord | None, is_whole: bool, is_vouched_for: bool
) -> tuple[PrintedRecord, list[str]]:
    """Return the deck's record, and the players whose cards it lacks.

    Raises UsageError unless each new card was downloaded or built as it now stands, or is vouched for.
    """
    documents = _documents(project, edition, old)
    record = record_of(documents)
    found, unbuilt = as_far_as_built(record, swap_since_earlier(documents, record), _made(project, edition))
    waiting = []
    if is_whole:  # hands are files of their own, so the deck may be printed before them
        owners = {entry.id: entry.owner for entry in documents.all_cards().entries if entry.owner}
        waiting = [owners[card.id] for card in unbuilt if card.id in owners]
        unbuilt = [card for card in unbuilt if card.id not in owners]
        of_deck = [card for card in record.cards if card.id not in owners]
        record = record._replace(cards=[*of_deck, *(card for card in found if card.id in owners)])
    else:  # the cards that a reprint leaves out are on the table, with the marks that they have there
        plan = _plan(project, edition, old)[1]
        listed_ids = {entry.id for entry in plan.deck.entries}
        unbuilt = [card for card in unbuilt if card.id in listed_ids]
        marks = {card.id: card.mark for card in plan.cards.kept}
        record = record._replace(cards=[card._replace(mark=marks.get(card.id, card.mark)) for card in record.cards])
    if unbuilt and not is_vouched_for:
        names = first_names([card.name for card in unbuilt])
        raise UsageError(
            f"Some cards have not been downloaded as they now stand: {names}. Download and print them first."
        )
    return record, list(dict.fromkeys(waiting))
