"""The operations that show and hand out documents. Each names its edition, and gets that or a refusal."""

from collections.abc import Callable
from pathlib import Path

from cards.base.names import quoted
from cards.base.problems import UsageError
from cards.compose.blocks import Entry, lines_in, plain
from cards.deck.by_hand import by_hand_notes
from cards.editor.pictures import digest_of, page_facts
from cards.editor.printed_record import download_noter, reprint_document
from cards.editor.project import Project
from cards.editor.request import Reply, Request, as_base64
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.publish.export import ExportOptions, export_files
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


def documents_of(project: Project, request: Request) -> Documents:
    """Return the composer of the request's edition. Raises UsageError while the pack has errors."""
    return project.documents(request.edition, request.settings)


def words_on(entry: Entry) -> str:
    """Return a card's text, for searching."""
    lines = [plain(line) for block in entry.blocks for line in lines_in(block)]
    return " ".join([entry.name, entry.subtitle, *lines])


def list_cards(project: Project, request: Request) -> Reply:
    """Return the deck's cards, each with the key of its pictures."""
    documents = documents_of(project, request)
    deck = documents.deck()
    keys = project.pictures.offer_cards(request.edition, deck, documents.job, project.snapshot().art_version)
    cards = [
        {"id": entry.id, "key": key, "name": entry.name, "copies": entry.copies, "words": words_on(entry)}
        for key, entry in zip(keys, deck.entries, strict=True)
    ]
    width, height = documents.job.settings.card_points()
    return {"edition": request.edition, "cards": cards, "shape": width / height}


def sheet_files(documents: Documents) -> dict[str, Renderable]:
    """Return the sheets and the screen, by file name."""
    return documents.wanted(Wanted("sheets", documents.edition))


def title_of(file: str, document: Renderable) -> str:
    """Return what a document is called on the page."""
    if file == HANDBOOK:
        return "Players’ handbook"
    return document.versions[0].title if isinstance(document, SheetDocument) else Path(file).stem


def list_sheets(project: Project, request: Request) -> Reply:
    """Return each sheet's file and title, and its id if the pack has settings for it."""
    documents = documents_of(project, request)
    written = documents.job.loaded.pack.tree["sheets"]
    ids = {f"{name}.pdf": name for name in written}
    for_players = {f"{name}.pdf" for name, sheet in written.items() if sheet.get("for") == "players"}
    sheets = [
        {"file": file, "title": title_of(file, document), "id": ids.get(file, ""), "forPlayers": file in for_players}
        for file, document in sheet_files(documents).items()
    ]
    return {"edition": request.edition, "sheets": sheets}


def document_named(documents: Documents, file: str) -> Renderable | None:
    """Compose one of the files that `build` writes, and as few others as can be."""
    return documents.wanted(_WANTED.get(file, Wanted("sheets"))._replace(edition=documents.edition)).get(file)


def _file_of(request: Request) -> str:
    file = request.text("file")
    if file in _FOR_PLAYERS_ONLY and request.edition != "players":
        raise UsageError(f"{quoted(file)} is for players. Ask for their edition.")
    return file


def _document(project: Project, request: Request) -> Renderable:
    documents, file = documents_of(project, request), _file_of(request)
    if file == REPRINT:
        return reprint_document(project, request)
    if file == CHOSEN:
        return _chosen_cards(documents, request.texts("cards"))
    found = document_named(documents, file)
    if found is None and _WANTED.get(file, Wanted()).pieces:
        raise UsageError(f'No rule gets {Path(file).stem}. Conditions do, and any that you name under Pack, "Pieces".')
    if found is None:
        raise UsageError(f"There is nothing to put in {quoted(file)} in this edition.")
    return found


def _chosen_cards(documents: Documents, ids: list[str]) -> Renderable:
    deck, wanted = documents.deck(), set(ids)
    chosen = tuple(entry for entry in deck.entries if entry.id in wanted)
    if not wanted or len(chosen) < len(wanted):
        raise UsageError("Some of the chosen cards are not in this edition of the deck. Choose again.")
    return DeckDocument(deck._replace(entries=chosen), documents.job.settings)


def offered_pages(project: Project, edition: str, pdf: bytes) -> list[Reply]:
    """Return the size, the text and the picture's key of each page."""
    whole = digest_of(pdf)
    return [
        {
            "key": project.pictures.offer_page(edition, digest_of(whole, number), pdf, number),
            "width": width,
            "height": height,
            "words": text,
        }
        for number, (width, height, text) in enumerate(page_facts(pdf))
    ]


def list_pages(project: Project, request: Request) -> Reply:
    """Return the pages of one "file"."""
    document, theme = _document(project, request), documents_of(project, request).job.theme
    pdf = project.pictures.draft_pdf(document, theme, project.snapshot().art_version)
    pages = offered_pages(project, request.edition, pdf.data)
    said = [warning.message for warning in pdf.warnings] if request.edition == "gm" else []
    return {"edition": request.edition, "pages": pages, "warnings": said}


def picture(project: Project, request: Request) -> Reply:
    """Return the PNGs of a "key" that was listed for this edition."""
    return {"pngs": [as_base64(png) for png in project.pictures.pngs(request.edition, request.text("key"))]}


def download(project: Project, request: Request) -> Callable[[], Reply]:
    """Compose one "file". The function returned makes it as `build` would, and reads nothing that edits change."""
    edition, file, documents = request.edition, _file_of(request), documents_of(project, request)
    if file == PHONE_PAGE:
        (page,) = export_files(documents, ExportOptions("html", edition), project.folder).files.values()
        return lambda: {"name": file, "type": "text/html", "edition": edition, "data": as_base64(page)}
    document, theme = _document(project, request), documents.job.theme
    settings = document.settings if isinstance(document, DeckDocument) else documents.job.settings
    version = project.version()
    name = file if file in _FOR_PLAYERS_ONLY else f"{Path(file).stem}-{edition}.pdf"
    entries = document.deck.entries if isinstance(document, DeckDocument) else ()
    note_download = download_noter(project, request, file, {entry.id for entry in entries}) if entries else None

    def render() -> Reply:
        pdf = document.render(theme)
        if note_download:
            note_download()
        reply = {"name": name, "type": "application/pdf", "edition": edition, "version": version}
        return reply | {"data": as_base64(pdf.data), "steps": by_hand_notes(name, pdf.pages, pdf.cards, settings)}

    return render
