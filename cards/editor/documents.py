"""The operations that show and hand out documents. Each names its edition, and gets that or a refusal."""

from collections.abc import Callable
from pathlib import Path

from cards.base.names import fold, quoted
from cards.base.nodes import Map
from cards.base.problems import RulesError, UsageError
from cards.compose.blocks import lines_in, plain
from cards.compose.edition import Edition
from cards.compose.hands import HandEdition
from cards.compose.sheet_plans import title_from
from cards.deck.by_hand import by_hand_notes
from cards.editor.printed_record import changed_cards, deck_version, download_noter
from cards.editor.project import Project
from cards.editor.request import Reply, Request, as_base64
from cards.exporters.signature import sealed
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.publish.export import phone_page
from cards.publish.output_names import with_edition
from cards.publish.rendering import DeckDocument, Renderable, SheetDocument

CARDS, CHOSEN, REPRINT = "cards.pdf", "hand.pdf", "reprint.pdf"
HANDBOOK, BOOKLET, PHONE_PAGE = "players.pdf", "booklet.pdf", "players.html"
_FOR_PLAYERS_ONLY = (HANDBOOK, BOOKLET, PHONE_PAGE)
_WANTED = {
    CARDS: Wanted("cards"),
    HANDBOOK: Wanted("players"),
    BOOKLET: Wanted("players", booklet=True),
    "tokens.pdf": Wanted("cards", pieces=("tokens",)),
    "tents.pdf": Wanted("cards", pieces=("tents",)),
}


def list_cards(project: Project, request: Request) -> Reply:
    """Return the deck's cards, each with its words, for searching."""
    documents = project.documents(request.edition, request.settings)
    deck = documents.deck()
    cards = project.offer_cards(documents, deck)
    for card, entry in zip(cards, deck.entries, strict=True):
        lines = [plain(line) for block in entry.blocks for line in lines_in(block)]
        card["words"] = " ".join([entry.name, entry.subtitle, *lines])
    width, height = documents.job.settings.card_points()
    return {"edition": request.edition, "cards": cards, "shape": width / height}


def list_hand(project: Project, request: Request) -> Reply:
    """Return the cards of one "player"."""
    documents = project.documents(request.edition, request.settings)
    _, hand = _hand_of(documents, request.text("player"))
    width, height = documents.job.settings.card_points()
    return {"cards": project.offer_cards(documents, documents.marked(hand.cards())), "shape": width / height}


def _hand_of(documents: Documents, player: str) -> tuple[str, HandEdition]:
    """Return the stem of a player's files, and her hand."""
    if documents.edition != "players":
        raise UsageError("A hand is for players. Ask for their edition.")
    for stem, hand in documents.hands.items():
        if fold(hand.owner) == fold(player):
            return stem, hand
    raise UsageError("That hand is no longer in the pack.")


def list_sheets(project: Project, request: Request) -> Reply:
    """Return the sheets that the pack names, even if empty, and then those that are made unasked.

    While the pack has faults, the list is not "whole": it has only the first sort, so that their forms can be opened.
    Players are told of no sheet but cheat sheets and those that they get.
    """
    is_gm = request.edition == "gm"
    job = project.snapshot().job
    written = job.loaded.pack.tree["sheets"] if job else {}
    titles: dict[str, str] = {}  # of those that have something on them
    is_whole = True
    try:
        for document in project.documents(request.edition, request.settings).wanted(Wanted("sheets")).values():
            assert isinstance(document, SheetDocument)
            titles[document.versions[0].name] = document.versions[0].title
    except (UsageError, RulesError):
        if not (is_gm and written):
            raise
        is_whole = False
    sheets = []
    for name in {**written, **titles}:
        keys = written.get(name, Map())
        is_for_players = keys.get("for") == "players"
        if is_gm or is_for_players or name in titles:
            sheet = {
                "file": f"{name}.pdf",
                "title": titles.get(name) or keys.get("title") or title_from(name),
                "id": name if name in written else "",
                "kind": _kind_of_sheet(name, keys),
                "forPlayers": is_for_players,
                "isEmpty": is_whole and name not in titles,
            }
            sheets.append(sheet)
    return {"edition": request.edition, "sheets": sheets, "isWhole": is_whole}


def _kind_of_sheet(name: str, keys: Map) -> str:
    """Return what tells a sheet from another of much the same title."""
    if keys.get("for") == "players":
        return "Players’ cheat sheet"
    if keys.get("style") == "screen":
        return "Game master’s screen"
    return "List of changes" if name == "changes" else "Reference sheet"


def _file_of(request: Request) -> str:
    file = request.text("file")
    if file in _FOR_PLAYERS_ONLY and request.edition != "players":
        raise UsageError(f"{quoted(file)} is for players. Ask for their edition.")
    return file


def _document(project: Project, request: Request) -> tuple[Documents, Renderable]:
    """Compose one of the files that `build` or `reprint` writes, and as few others as can be."""
    documents, file = project.documents(request.edition, request.settings), _file_of(request)
    if file == REPRINT:
        return changed_cards(project, request.edition)
    wanted = _WANTED.get(file, Wanted("sheets"))
    if player := request.text("player", ""):
        stem, _ = _hand_of(documents, player)
        file, wanted = f"{stem}.pdf", _WANTED[CARDS]
        files = documents.hand_file(stem, wanted)
    elif file == CHOSEN:
        return documents, _chosen_cards(documents, request.texts("cards"))
    else:
        files = documents.wanted(wanted)
    if found := files.get(file):
        return documents, found
    if wanted.pieces:
        raise UsageError(f'No rule gets {Path(file).stem}. Conditions do, and any that you name under Pack, "Pieces".')
    raise UsageError(f"There is nothing to put in {quoted(file)} in this edition.")


def _chosen_cards(documents: Documents, ids: list[str]) -> Renderable:
    """Return some of the deck's cards, in the order of their ids."""
    deck = documents.deck()
    entries = {entry.id: entry for entry in deck.entries}
    if not ids or not entries.keys() >= set(ids):
        raise UsageError("Some of the chosen cards are not in this edition of the deck. Choose again.")
    chosen = tuple(entries[card] for card in dict.fromkeys(ids))
    return DeckDocument(deck._replace(entries=chosen), documents.job.settings)


def list_pages(project: Project, request: Request) -> Reply:
    """Return the size, the text and the picture's key of each page of one "file"."""
    documents, document = _document(project, request)
    pdf = project.pictures.draft_pdf(document, documents.job.theme, project.snapshot().art_version)
    pages = project.pictures.offer_pages(request.edition, pdf.data)
    said = [warning.message for warning in pdf.warnings] if request.edition == "gm" else []
    return {"edition": request.edition, "pages": pages, "warnings": said}


def picture(project: Project, request: Request) -> Reply:
    """Return the PNGs of a "key" that was listed for this edition."""
    return {"pngs": [as_base64(png) for png in project.pictures.pngs(request.edition, request.text("key"))]}


def download(project: Project, request: Request) -> Callable[[], Reply]:
    """Compose one "file", which may be that of one "player".

    The function returned makes it as `build` would, and reads nothing that edits change.
    """
    edition, file = request.edition, _file_of(request)
    documents = project.documents(edition, request.settings)
    reader: Edition = documents.players
    name = file if file in _FOR_PLAYERS_ONLY else ""
    if player := request.text("player", ""):
        stem, reader = _hand_of(documents, player)
        name = stem + Path(file).suffix
    if file == PHONE_PAGE:
        page = sealed(phone_page(documents, reader))
        return lambda: {"name": name, "type": "text/html", "edition": edition, "data": as_base64(page)}
    documents, document = _document(project, request)
    if documents.is_for_players(document):  # as a cheat sheet is, whichever edition was asked for
        edition = "players"
    name = name or with_edition(file, edition)
    theme, settings = documents.job.theme, documents.job.settings
    reply = {"name": name, "type": "application/pdf", "edition": edition, "version": project.version()}
    if file == CARDS and not player:
        reply["deckVersion"] = deck_version(documents)
    note_download = download_noter(project, documents, document.deck) if isinstance(document, DeckDocument) else None

    def render() -> Reply:
        pdf = document.render(theme)
        if note_download:
            note_download()
        return reply | {"data": as_base64(pdf.data), "steps": by_hand_notes(name, pdf.pages, pdf.cards, settings)}

    return render
