"""Finds what would stop a build of a pack that has passed its check, by trying the build's own steps on it.

Nothing is painted but drawings, and what is known to print is not tried: the built-in games as they are released,
and words and tables on cards of the usual size, which go on to as many cards as they need.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import cache, partial
from math import inf

from cards.base.nodes import Map
from cards.base.problems import NOWHERE, Place, Problem, RulesError, UsageError
from cards.compose.blocks import Deck, Sheet
from cards.compose.edition import Edition
from cards.compose.revision import short_digest
from cards.compose.sheets import check_field_names, sheets
from cards.deck.settings import PrintSettings, default_paper, paper_mm
from cards.load.locate import is_built_in, is_built_in_file
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.publish.job import Job
from cards.rules.model import Rule

_LIKELIEST_CAUSES = ("size", "margin", "bleed", "offset", "backs", "orientation", "paper")  # in that order
_DRAWN_PARTS = {"charts", "clock", "course", "pool", "track"}  # a drawing cannot be cut between two cards
_ROOMY_PAPER = 148  # mm, the width of A5. On less, a picture or a plot may be taller than a page
_PIECES_AT_ONCE = 10  # each PDF takes a moment to begin, and a keystroke may wait for it
_MANY_COPIES = 1_000  # with fewer, no deck is near the limit of cards

Attempt = Callable[[PrintSettings], object]  # it raises RulesError or UsageError as a build would


def print_problems(job: Job) -> list[Problem]:
    """Return all that `PrintCheck` finds, in order."""
    check = PrintCheck(job, set(), lambda rule: rule.id)
    check.go_on(deadline=inf)
    return check.problems


class PrintCheck:
    """Tries a job's documents, in steps short enough for an editor to take between keystrokes.

    A trial is skipped if its digest is in `passed`, and added to that if it passes. A rule's `fingerprint` must
    change with all that it prints.
    """

    def __init__(self, job: Job, passed: set[str], fingerprint: Callable[[Rule], str]) -> None:
        self.job = job
        self.passed = passed
        self.fingerprint = cache(fingerprint)
        self.documents = Documents(job)
        self.written: Map = job.loaded.pack.tree.get("print", Map())
        self._found: dict[Place, Problem] = {}  # one for each place, since a setting may fail every rule
        trees = [each.written.tree for each in job.loaded.ancestry if not is_built_in(each.path)]
        self.given = {key for tree in trees for key in tree.get("print", ())} | job.flags.keys()
        has_own_layouts = any("layouts" in tree for tree in trees)
        self.has_usual_cards = not has_own_layouts and not self.given & {"size", "orientation", "theme"}
        self._remaining = self._steps()

    @property
    def problems(self) -> list[Problem]:
        """What has been found so far."""
        return sorted(self._found.values())

    def go_on(self, deadline: float) -> bool:
        """Make trials until `time.monotonic()` is past the deadline. Return whether all have been made."""
        return all(time.monotonic() <= deadline for _ in self._remaining)

    def _steps(self) -> Iterator[None]:
        """Make the trials, and pause after each."""
        if is_built_in(self.job.loaded.path) and not self.given:
            return
        yield from self._rules()
        yield from self._drawings()
        yield from self._whole_decks()
        yield from self._pieces()
        yield from self._sheets()

    def _rules(self) -> Iterator[None]:
        documents = self.documents
        for rule in documents.gm.rules:
            is_composed = self._try(self.fingerprint(rule), partial(self._compose, rule))
            if is_composed and not rule.secret:
                self._try_cards(rule, documents.players)
            if is_composed:
                self._try_cards(rule, documents.gm)
            yield
        for hand in documents.hands.values():
            for rule in hand.dealt:
                self._try_cards(rule, hand)
                yield

    def _compose(self, rule: Rule, _settings: PrintSettings) -> None:
        self.documents.gm.composed(rule, on_sheet=True)

    def _try_cards(self, rule: Rule, edition: Edition) -> None:
        layout = rule.tree.get("layout") or rule.kind_keys.get("layout")
        has_own_layout = layout is not None and not is_built_in_file(layout.place.file)
        last_changed = self.job.loaded.drafts[rule].layers[-1].place
        has_own_drawing = rule.tree.keys() & _DRAWN_PARTS and not is_built_in_file(last_changed.file)
        if self.has_usual_cards and not (has_own_layout or has_own_drawing or edition.given):
            return

        def attempt(settings: PrintSettings) -> None:
            deck = edition.deck_of(entry for entry in edition.composed(rule).entries if entry.copies)
            notes = self.documents.notes_for(edition)
            self._fit(notes.deck(deck) if notes else deck, settings)

        place = layout.place if layout and has_own_layout else last_changed
        # A plain build makes no game master's card of a public rule.
        on_request = "the game master's deck" if edition.gm and not rule.secret else ""
        self._try((self.fingerprint(rule), edition.gm, edition.owner), attempt, place, on_request)

    def _fit(self, deck: Deck, settings: PrintSettings) -> None:
        from cards.deck.make_cards import fit_deck
        from cards.deck.pdf import grids_of

        grids_of(deck, self.job.theme, settings)
        fit_deck(deck, self.job.theme, settings)

    def _drawings(self) -> Iterator[None]:
        """An SVG that can be read may still be one that cannot be drawn."""
        for pack in self.job.loaded.ancestry:
            for name in pack.written.art:
                if name.path.lower().endswith(".svg") and not is_built_in(pack.path):
                    self._try(name.path, partial(_draw, name.path), name.place)
                    yield

    def _sheets(self) -> Iterator[None]:
        """On roomy paper a sheet takes any rule, so a sample of it will do."""
        gm, players = self.documents.gm, self.documents.players
        is_roomy = min(paper_mm(self.job.settings.paper)) >= _ROOMY_PAPER
        most_rules = 1 if is_roomy else None
        try:
            self._found |= {each.place: each for each in check_field_names(gm, self.job.loaded.own_files)}
            yield
            samples = sheets(gm, most_rules=most_rules) + sheets(players, (), True, most_rules)
        except RulesError as error:
            self._found |= {each.place: each for each in error.problems}
            return
        has_usual_pages = is_roomy and not self.given & {"margin", "theme"}
        written = self.job.loaded.pack.tree["sheets"]
        for sheet in samples:
            node = written.get(sheet.name, Map())
            place = node["title"].place if "title" in node else node.place
            if is_roomy:
                sheet = sheet._replace(chapters=sheet.chapters[:1])
            if not has_usual_pages or (sheet.style == "screen" and not is_built_in_file(place.file)):
                self._try(sheet, partial(self._lay_out, sheet), place)
                yield

    def _lay_out(self, sheet: Sheet, settings: PrintSettings) -> None:
        from cards.sheet.pdf import sheet_layout

        sheet_layout(sheet, self.job.theme, settings.paper or default_paper(), settings.printer_margins())

    def _whole_decks(self) -> Iterator[None]:
        """Try what no one rule can show: the page, the credit, and the number of cards."""
        pack, players = self.job.loaded.pack, self.documents.players
        dealt = [rule for rule in players.rules if rule.copies]
        if self._has_failed():
            return  # these trials would meet it again
        if dealt and self.given:
            credit = str(pack.tree["credit"]) if pack.tree["credit in deck"] else ""
            self._try((self.fingerprint(dealt[0]), credit), partial(self._begin_deck, dealt[0], credit))
            yield
        if sum(rule.copies - 1 for rule in dealt) > _MANY_COPIES:
            most = max(dealt, key=lambda rule: rule.copies)
            self._try(list(map(self.fingerprint, dealt)), self._count_cards, most.key.place)
            yield

    def _has_failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found.values())

    def _begin_deck(self, rule: Rule, credit: str, settings: PrintSettings) -> None:
        from cards.deck.credit import credit_cards
        from cards.deck.faces import Face

        deck = self.documents.players.deck([rule])
        self._fit(deck, settings)
        credit_cards(credit, Face(*settings.card_points()), deck, self.job.theme, settings)

    def _count_cards(self, settings: PrintSettings) -> None:
        from cards.deck.pdf import pieces_of, with_copies

        list(with_copies(pieces_of(self.documents.deck(), self.job.theme, settings, settings.backs != "none")))

    def _pieces(self) -> Iterator[None]:
        """Only a pack that has settings for tokens or tents is known to want them."""
        for kind in () if self._has_failed() else self.job.loaded.written.tree.get("pieces", ()):
            from cards.publish.tokens_and_tents import rules_with_pieces

            rules = rules_with_pieces(kind, self.documents.players)
            for start in range(0, len(rules), _PIECES_AT_ONCE):
                some = rules[start : start + _PIECES_AT_ONCE]
                attempt = partial(self._make_pieces, kind, some)
                self._try((kind, list(map(self.fingerprint, some))), attempt, kind.place, f"the {kind}")
                yield

    def _make_pieces(self, kind: str, rules: list[Rule], settings: PrintSettings) -> None:
        wanted = Wanted(rules=tuple(rule.id for rule in rules))
        documents = Documents(replace(self.job, settings=settings))
        for document in documents.pieces_file(kind, wanted).values():
            document.render(self.job.theme)

    def _try(self, subject: object, attempt: Attempt, place: Place = NOWHERE, on_request: str = "") -> bool:
        """Return whether it passes. A failure is noted at the setting that causes it, else at `place`, else at its own.

        It is only a warning if it stops nothing but a document that is made `on_request`.
        """
        digest = short_digest(repr(subject))
        if digest in self.passed:
            return True
        failure = _failure(attempt, self.job.settings)
        if not failure:
            self.passed.add(digest)
            return True
        place = self._setting_at_fault(attempt) or (place if place.file else failure.place)
        if on_request:
            warning = Problem(place, f"This keeps {on_request} from printing. {failure.message}", "warning")
            self._found.setdefault(place, warning)
        elif place not in self._found or self._found[place].severity != "error":
            self._found[place] = Problem(place, failure.message)
        return False

    def _setting_at_fault(self, attempt: Attempt) -> Place | None:
        """Put the pack's print settings back to the usual, one after another, until the attempt succeeds."""
        usual = asdict(PrintSettings())
        settings = self.job.settings
        for key in _LIKELIEST_CAUSES:
            if key in self.written and key not in self.job.flags:
                settings = replace(settings, **{key: usual[key]})
                if not _failure(attempt, settings):
                    place: Place = self.written[key].place
                    return place
        return None


def _failure(attempt: Attempt, settings: PrintSettings) -> Problem | None:
    try:
        attempt(settings)
    except RulesError as error:
        return error.problems[0]
    except UsageError as error:
        return Problem(NOWHERE, str(error))
    return None


def _draw(path: str, _settings: PrintSettings) -> None:
    from cards.pdf.pictures import try_picture

    try_picture(path)
