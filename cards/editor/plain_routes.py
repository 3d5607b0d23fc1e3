"""The routes for programs: /view, /picture/KEY, /pdf/FILE and POST /pick.

They share one set of picks. A request may name its own edition with `?edition=`, and otherwise
takes the one that is picked when it arrives.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cards.base.names import counted
from cards.base.problems import NOWHERE, Problem, RulesError, UsageError
from cards.deck.make_cards import Card, fit_deck
from cards.deck.pdf import card_pdf
from cards.deck.settings import paper_mm
from cards.editor.documents import CARDS, document_named, offered_pages, sheet_files, title_of, words_on
from cards.editor.overview import settings_of
from cards.editor.pictures import CARD_DPI, digest_of, page_pngs
from cards.editor.project import Project
from cards.editor.request import EDITIONS, Reply, setting_choices
from cards.load.files import read_text
from cards.load.locate import pack_name
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.style.sizes import MM

_PICKERS = ("paper", "size", "theme")
_MOST_PROBLEMS = 100
_LONGEST_LINE = 300


class Picks(NamedTuple):
    """What a request is for. An empty setting is left to the flags and the pack."""

    edition: str = ""  # if empty, sheets are for the game master and all else is for players
    paper: str = ""
    size: str = ""
    theme: str = ""


class PlainRoutes:
    """While the files have a fault, it answers with the last good documents of the same picks, or with none."""

    def __init__(self, project: Project, edition: str) -> None:
        self.project, self.usual_edition = project, edition
        self.picks = Picks()
        self._last_good: dict[Picks, Documents] = {}
        self._views: dict[Picks, Reply] = {}

    def pick(self, picker: str, choice: str) -> bool:
        """Change a pick. Return whether that is one of the choices."""
        offered = {name: setting_choices()[name] for name in _PICKERS} | {"edition": list(EDITIONS)}
        if picker not in offered or choice not in ("", *offered[picker]):
            return False
        self.picks = self.picks._replace(**{picker: choice})
        return True

    def picks_for(self, edition: str) -> Picks:
        """Return the picks in force for a request that names this edition, or none."""
        if edition and edition not in EDITIONS:
            raise UsageError('The edition must be "players" or "gm".')
        return self.picks._replace(edition=edition or self.picks.edition or self.usual_edition)

    def version(self, picks: Picks) -> str:
        """Return a name that changes whenever the view may."""
        return digest_of(self.project.version(), picks, self.picks)

    def view(self, picks: Picks) -> Reply:
        """Return every document with its pictures, and the problems."""
        version, before = self.version(picks), self._views.get(picks)
        if before and before["version"] == version:
            return before
        problems, shown = list(self.project.checked().problems), []
        documents = self._documents(picks)
        try:
            shown = self._shown(documents, picks.edition) if documents else []
        except RulesError as error:
            problems += error.problems
        except UsageError as error:
            problems.append(Problem(NOWHERE, str(error)))
        _mark_changed(shown, before["documents"] if before else shown)
        self._views[picks] = {
            "version": self.version(picks) if before is None else version,
            "title": documents.job.loaded.pack.title if documents else pack_name(self.project.path),
            "busy": False,
            "pickers": self._pickers(),
            "documents": shown,
            "problems": _problems(problems, picks.edition),
        }
        return self._views[picks]

    def picture(self, key: str, picks: Picks) -> bytes | None:
        """Return a PNG that a view of this edition has listed."""
        with suppress(UsageError):
            return self.project.pictures.pngs(picks.edition, key)[0]
        return None

    def pdf(self, file: str, picks: Picks) -> Callable[[], bytes] | None:
        """Return a function that makes a file as `build` would, or None if there is no such file."""
        documents = self._documents(picks)
        if documents is None:
            raise UsageError("The rules have faults, and this edition has no earlier pages. Mend them first.")
        document = document_named(documents, file)
        return (lambda: document.render(documents.job.theme).data) if document else None

    def saved_name(self, file: str, picks: Picks) -> str:
        """Return the name under which `build` would save a file of this edition."""
        documents = self._documents(picks)
        document = document_named(documents, file) if documents else None
        return documents.saved_name(file, document) if documents and document else file

    def _documents(self, picks: Picks) -> Documents | None:
        settings = {picker: getattr(picks, picker) for picker in _PICKERS if getattr(picks, picker)}
        with suppress(UsageError):
            self._last_good = {picks: self.project.documents(picks.edition, settings)}
        return self._last_good.get(picks)

    def _shown(self, documents: Documents, edition: str) -> list[Reply]:
        job, deck = documents.job, documents.deck()

        def draw(card: Card) -> list[bytes]:
            return page_pngs(card_pdf([card], deck, job.theme, job.settings), CARD_DPI)

        cards = []
        for card in fit_deck(deck, job.theme, job.settings):
            entry = card.entry
            key = digest_of(card.digest, self.project.snapshot().art_version)
            self.project.pictures.offer(edition, key, partial(draw, card))
            name = entry.name if card.of == 1 else f"{entry.name}, {card.number} of {card.of}"
            cards.append(_picture(f"{card.number} {entry.id}", name, words_on(entry), key))
        size = [side / MM for side in job.settings.card_points()]
        shown = [_document(CARDS, "Cards", "cards", size, cards)] if cards else []

        for file, sheet in (sheet_files(documents) | documents.wanted(Wanted("players"))).items():
            title = title_of(file, sheet)
            pdf = self.project.pictures.draft_pdf(sheet, job.theme, self.project.snapshot().art_version)
            pages = [
                _picture(str(number), f"{title}, page {number}", page["words"], page["key"])
                for number, page in enumerate(offered_pages(self.project, edition, pdf.data), 1)
            ]
            shown.append(_document(file, title, "sheet", paper_mm(job.settings.paper), pages) | {"stale": False})
        return shown

    def _pickers(self) -> Reply:
        job = self.project.snapshot().job
        usual = settings_of(job) if job else {}
        choices = {
            picker: [("", f"As set: {usual.get(picker, '…')}"), *((name, name) for name in setting_choices()[picker])]
            for picker in _PICKERS
        }
        unpicked = f"As set: {self.usual_edition}" if self.usual_edition else "As usual"
        choices["edition"] = [("", unpicked), *EDITIONS.items()]
        return {name: {"choices": each, "chosen": getattr(self.picks, name)} for name, each in choices.items()}


def _picture(key: str, name: str, text: str, picture_key: str) -> Reply:
    return {"key": key, "name": name, "text": text, "url": f"/picture/{picture_key}"}


def _document(file: str, title: str, kind: str, size_mm: Iterable[float], pictures: list[Reply]) -> Reply:
    width, height = size_mm
    return {"key": file, "title": title, "kind": kind, "width": width, "height": height, "pictures": pictures}


def _mark_changed(documents: list[Reply], before: list[Reply]) -> None:
    """Mark what the last edit changed. An edit that changes nothing leaves the marks as they were."""

    def identity(document: Reply, picture: Reply) -> object:
        # A page's address changes with any page of its PDF.
        return picture["url"] if document["kind"] == "cards" else (document["key"], picture["text"])

    old = {identity(each, picture): picture.get("changed", False) for each in before for picture in each["pictures"]}
    new = [(identity(each, picture), picture) for each in documents for picture in each["pictures"]]
    has_news = any(name not in old for name, _ in new)
    for name, picture in new:
        picture["changed"] = name not in old if has_news else old[name]


def _problems(problems: list[Problem], edition: str) -> list[Reply]:
    """Errors come first, each with its line of the file. Players get only a count, since either may be secret."""
    if edition == "players":
        errors = sum(problem.severity == "error" for problem in problems)
        message = f"The rules have {counted(errors, 'fault')}. Pick the game master's edition to read about them."
        problems = [Problem(NOWHERE, message)] if errors else []
    problems = sorted(problems, key=lambda problem: problem.severity != "error")[:_MOST_PROBLEMS]
    lines = {file: _lines_of(file) for file in {problem.place.file for problem in problems}}
    return [
        {
            "severity": severity,
            "place": str(place) if place.file else "",
            "message": message,
            "line": "".join(lines[place.file][place.line - 1 : place.line]).strip()[:_LONGEST_LINE],
        }
        for place, message, severity in problems
    ]


def _lines_of(file: str) -> list[str]:
    if file.lower().endswith((".yaml", ".yml", ".css")):
        with suppress(RulesError):
            return read_text(Path(file)).split("\n")
    return []
