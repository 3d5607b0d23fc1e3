"""Composes a pack's documents (deck, sheets, handbook, changes), each in the right edition."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from cards.base.advice import advice
from cards.base.names import counted, first_names, fold, quoted
from cards.base.problems import Problem, UsageError
from cards.compose.blocks import Deck, Entry, Paragraph, Sheet
from cards.compose.edition import Edition
from cards.compose.hands import Hand, HandEdition, hands_of, rules_in
from cards.compose.lines import line_of
from cards.deck.settings import default_paper
from cards.publish.build_request import Wanted
from cards.publish.job import Job
from cards.publish.output_names import hand_stems, with_edition
from cards.publish.rendering import DeckDocument, Renderable, SheetDocument
from cards.publish.sheet_notes import unmet_settings
from cards.rules.formatting import decimal
from cards.rules.model import Rule

if TYPE_CHECKING:
    from cards.changes.notes import HouseRuleNotes
    from cards.compose.draw_pile import DrawDeck


class Documents:
    """Composes the documents of one job, in memory. `edition` is as in `Wanted`."""

    def __init__(self, job: Job, edition: str = "") -> None:
        self.job = job
        self.edition = edition
        self.deck_edition = "gm" if edition == "gm" else "players"
        self.notes: list[str] = []  # remarks for the user, gathered while composing
        self.warnings: list[Problem] = []  # those of the remarks that have a place in a file
        self._house_rule_notes: dict[Edition, HouseRuleNotes] = {}

    def wanted(self, wanted: Wanted) -> dict[str, Renderable]:
        """The documents of a build, by their names in a plain build. One with nothing in it is left out."""
        files = self._usual_files(wanted)
        for kind in wanted.pieces:
            if f"{kind}.pdf" in files:
                raise UsageError(f"The sheet {quoted(kind)} would share its file with the {kind}. Rename the sheet.")
            files |= self.pieces_file(kind, wanted)
        return files

    def is_for_players(self, document: Renderable) -> bool:
        """Whether one of these documents is in the players' edition."""
        return self._is_for_players_in(document, self.edition)

    def saved_name(self, file: str, document: Renderable) -> str:
        """The name to save a document under. It has a suffix if a plain build makes `file` in the other edition."""
        if self.is_for_players(document) == self._is_for_players_in(document, ""):
            return file
        name = with_edition(file, self.edition)
        for other in self.job.loaded.pack.tree["sheets"]:
            if f"{other}.pdf".casefold() == name.casefold():
                raise UsageError(f"The sheet {quoted(other)} would share its file with {file}. Rename the sheet.")
        return name

    def _is_for_players_in(self, document: Renderable, edition: str) -> bool:
        if isinstance(document, DeckDocument) and document.is_for_one_player:
            return True
        sheet = document.versions[0] if isinstance(document, SheetDocument) else None
        if sheet is None or sheet.name == "changes":
            return edition != "gm"
        is_cheat_sheet = self.job.loaded.pack.tree["sheets"].get(sheet.name, {}).get("for") == "players"
        return edition == "players" or sheet.handbook or is_cheat_sheet

    def _usual_files(self, wanted: Wanted) -> dict[str, Renderable]:
        if wanted.draw is not None:
            rules = self.picked(wanted) if wanted.picks else self.usual.rules
            return self._deck_file("draw", self._draw_deck(rules, wanted.draw), wanted)
        if wanted.picks:
            return self._deck_file("hand", self.deck(self.picked(wanted)), wanted)

        files: dict[str, Renderable] = {}
        if wanted.includes("cards"):
            files |= self._deck_file("cards", self.deck(), wanted)
            for stem in self.hands:
                files |= self.hand_file(stem, wanted)
            self._note_secret_rules()
        return files | self._sheet_files(wanted)

    @cached_property
    def players(self) -> Edition:
        """The players' edition."""
        return Edition(self.job.loaded.pack, gm=False)

    @cached_property
    def gm(self) -> Edition:
        """The game master's edition."""
        return Edition(self.job.loaded.pack, gm=True)

    @property
    def usual(self) -> Edition:
        """The edition of everything but sheets: the players', unless the other is asked for."""
        return self.gm if self.edition == "gm" else self.players

    @cached_property
    def hands(self) -> dict[str, HandEdition]:
        """Each player's hand, by the stem of its files. Hands are always in the players' edition."""
        hands = hands_of(self.job.loaded.pack)
        stems = hand_stems([hand.name for hand in hands])
        return {stems[hand.name]: HandEdition(self.players, hand) for hand in hands}

    def hand_file(self, stem: str, wanted: Wanted) -> dict[str, Renderable]:
        """One of `hands` as a document, by its file's name. One with no cards has none."""
        return self._deck_file(stem, self.marked(self.hands[stem].cards()), wanted)

    def all_cards(self) -> Deck:
        """All that is on the table, without house-rule notes: the deck, and then each hand."""
        decks = [self.usual.deck(), *(hand.cards() for hand in self.hands.values())]
        return self.usual.deck_of(entry for deck in decks for entry in deck.entries)

    def deck(self, rules: Sequence[Rule] | None = None) -> Deck:
        """The cards of the given rules, or of all."""
        return self.marked(self.usual.deck(rules))

    def marked(self, deck: Deck) -> Deck:
        """The deck with its house-rule notes. Those on a player's cards are in her own figures."""
        editions: dict[str, Edition] = {hand.owner: hand for hand in self.hands.values()}
        entries: list[Entry] = []
        for owner, cards in groupby(deck.entries, lambda entry: entry.owner):
            part = deck._replace(entries=tuple(cards))
            notes = self.notes_for(editions.get(owner, self.usual))
            entries += notes.deck(part).entries if notes else part.entries
        return deck._replace(entries=tuple(entries))

    def sheets(self) -> list[Sheet]:
        """The pack's sheets: the game master's, unless the players' are asked for. Cheat sheets are for players."""
        from cards.compose.sheets import check_field_names

        if self.edition == "players":
            return self._sheets_of(self.players)
        self.warnings = check_field_names(self.gm, self.job.loaded.own_files)
        self.notes += map(str, self.warnings)
        found = self._sheets_of(self.gm)
        if any(sheet.get("for") == "players" for sheet in self.job.loaded.pack.tree["sheets"].values()):
            found += self._sheets_of(self.players, cheat_sheets_only=True)
        return found

    def _sheets_of(self, edition: Edition, cheat_sheets_only: bool = False) -> list[Sheet]:
        from cards.compose.sheets import sheets

        notes = self.notes_for(edition)
        found = sheets(edition, self.house_ruled(), cheat_sheets_only)
        return [notes.sheet(sheet) if notes else sheet for sheet in found]

    def handbook(self, edition: Edition) -> Sheet | None:
        """All the edition's rules as one document, or None if it has no rules."""
        from cards.compose.sheets import handbook

        book = handbook(edition)
        notes = self.notes_for(edition)
        return notes.sheet(book) if book and notes else book

    def changes(self, edition: Edition) -> tuple[Sheet, ...]:
        """The page that lists house rules, in versions from fullest to shortest."""
        loaded = self.job.loaded
        if not (loaded.extended and loaded.baseline):
            return ()
        from cards.changes.pack_diff import changes
        from cards.changes.summary import summaries

        return summaries(edition, changes(edition, loaded.baseline, loaded.borrowed))

    def picked(self, wanted: Wanted) -> list[Rule]:
        """Those of the named rules and kinds that this pack has: a hand with no name."""
        for rule in map(self.job.loaded.pack.find, wanted.rules):
            if rule and rule.secret and not self.usual.gm:
                remedy = advice("Add --edition gm", "Pick the game master’s edition")
                raise UsageError(f"{quoted(rule.name)} is secret. {remedy} to print it.")
        return rules_in(Hand(rules=wanted.rules, kinds=wanted.kinds), self.usual)

    def _deck_file(self, stem: str, deck: Deck, wanted: Wanted) -> dict[str, Renderable]:
        if not deck.entries:
            return {}
        tree = self.job.loaded.pack.tree
        credit = str(tree["credit"]) if stem == "cards" and tree["credit in deck"] else ""
        return {f"{stem}.pdf": DeckDocument(deck, self.job.settings, wanted.guides, credit, stem in self.hands)}

    def _sheet_files(self, wanted: Wanted) -> dict[str, Renderable]:
        """Sheets, screens, the list of house rules, the handbook and the booklet."""
        versions: list[tuple[Sheet, ...]] = []
        if wanted.includes("sheets"):
            versions += [(sheet,) for sheet in self.sheets()]
            versions.append(self.changes(self.usual))
        handbook = None
        if wanted.includes("players") or wanted.booklet:
            handbook = self.handbook(self.players)
            self.note_rules_kept_from_handbook()
        if handbook and wanted.includes("players"):
            versions.append((handbook,))
        if handbook and wanted.booklet:
            versions.append((self._booklet(handbook),))
        versions = [each for each in versions if each]

        paper = self.job.settings.paper or default_paper()
        self.notes += unmet_settings([each[0] for each in versions], self.job, wanted, paper)
        margins = self.job.settings.printer_margins()
        return {f"{each[0].name}.pdf": SheetDocument(each, paper, wanted.engine, margins) for each in versions}

    def _booklet(self, handbook: Sheet) -> Sheet:
        if "booklet" in map(fold, self.job.loaded.pack.tree["sheets"]):
            purpose = advice("use --booklet", "make the booklet")
            raise UsageError(f'The pack has a sheet called "booklet". Rename it to {purpose}.')
        self.notes.append("Print booklet.pdf on both sides, flipping on the short edge; then fold and staple.")
        return handbook._replace(name="booklet", style="booklet")

    def pieces_file(self, kind: str, wanted: Wanted) -> dict[str, Renderable]:
        """Tokens or tents: of the rules that were picked, or else of those that the pack gives them to."""
        from cards.publish.tokens_and_tents import PiecesDocument, pieces_for, rules_with_pieces

        rules = self.picked(wanted) if wanted.picks else rules_with_pieces(kind, self.usual)
        if not rules:
            self.notes.append(
                f'{self.job.name} has no rule that gets {kind}. Give one "kind: condition", or name other kinds '
                f'with "pieces: {{{kind}: {{kinds: [...]}}}}".'
            )
            return {}
        deck = self.marked(self.usual.deck_of(self.usual.composed(rule).entries[0] for rule in rules))
        pieces = tuple(pieces_for(kind, rules, deck.entries, self.players))
        empty = deck._replace(entries=())
        return {f"{kind}.pdf": PiecesDocument(kind, pieces, empty, self.job.settings, wanted.guides)}

    def notes_for(self, edition: Edition) -> "HouseRuleNotes | None":
        """What marks the edition's house rules, if it has any and the settings ask for that."""
        if not self.job.theme.marks or self.job.settings.notes == "off":
            return None
        return self.house_rule_notes(edition)

    def house_rule_notes(self, edition: Edition) -> "HouseRuleNotes | None":
        """What marks the edition's house rules, whether or not the settings ask for that. None if it has none."""
        loaded = self.job.loaded
        has_base = bool(loaded.extended) and not loaded.is_own_game
        if not has_base and not any(rule.tree.get("house rule") for rule in edition.rules):
            return None
        from cards.changes.notes import HouseRuleNotes

        if edition not in self._house_rule_notes:
            self._house_rule_notes[edition] = HouseRuleNotes(edition, loaded.baseline if has_base else None)
        return self._house_rule_notes[edition]

    def house_ruled(self) -> set[str]:
        """The ids of the rules that this pack changes, borrows, or adds to those it extends."""
        loaded = self.job.loaded
        if loaded.is_own_game:
            return set()
        ids = set()
        for rule, merged in loaded.drafts.items():
            is_changed = len(merged.layers) > merged.layers_of_game
            is_added = bool(loaded.extended) and merged.origin in loaded.own_origins
            if is_changed or is_added or rule.id in loaded.borrowed:
                ids.add(rule.id)
        return ids

    def _note_secret_rules(self) -> None:
        left_out = len(self.job.loaded.pack.rules) - len(self.usual.rules)
        if left_out:
            edition = advice("--edition gm", "the game master’s edition")
            self.notes.append(f"{counted(left_out, 'secret rule')} left out of the deck; {edition} puts all in.")

    def note_rules_kept_from_handbook(self) -> None:
        """Adds to `notes` which public rules the players' handbook lacks, if any."""
        from cards.compose.sheet_plans import kept_from_players

        names = [rule.name for rule in kept_from_players(self.players)]
        if names:
            self.notes.append(
                f'Left out of the handbook, since only a sheet with "for: gm" takes them: {first_names(names)}. Their '
                'cards are still in the deck. Give a rule "secret: true" to keep its card back too, or give the sheet '
                '"handbook: true" to let players read its rules.'
            )

    def _draw_deck(self, rules: Sequence[Rule], size: int) -> Deck:
        """The rules' roll tables as cards to draw from."""
        from cards.compose.draw_pile import can_be_drawn, draw_deck

        entries: list[Entry] = []
        for rule in filter(can_be_drawn, rules):
            drawn = draw_deck(self.usual, rule, size)
            entries += self._one_card_to_a_row(rule, drawn.entries)
            self.notes.append(f"{rule.name}: {_accuracy(drawn)}.")
        return self.usual.deck_of(entries)

    def _one_card_to_a_row(self, rule: Rule, rows: Sequence[Entry]) -> list[Entry]:
        """A row on two cards would be drawn twice as often. So its copies only name it, and its text prints once."""
        from cards.deck.make_cards import fit_deck

        edition = self.usual
        cards = fit_deck(edition.deck_of(rows), self.job.theme, self.job.settings)
        too_long = {card.entry.id for card in cards if card.of > 1}
        pointer = (Paragraph(line_of(edition.say("See its own entry."))),)
        usual_back = edition.composed(rule).entries[0].back
        to_draw = [row._replace(blocks=pointer) if row.id in too_long else row for row in rows]
        to_look_up = [row._replace(copies=1, back=usual_back) for row in rows if row.id in too_long]
        if to_look_up:
            self.notes.append(
                f"Too long for one card: {first_names([row.name for row in to_look_up])}. The cards to draw only name "
                "such a row. Its text is on cards with another back, which stay beside the deck."
            )
        return [*to_draw, *to_look_up]


def _accuracy(drawn: "DrawDeck") -> str:
    """How many cards stand for a table, and how close they come to its odds."""
    cards = counted(sum(entry.copies for entry in drawn.entries), "card")
    if not drawn.worst_error:
        return f"{cards}; the odds are exact"
    points = decimal(drawn.worst_error * 100, 2)
    return f"{cards}; the largest error is {points} points, on {quoted(drawn.worst_row)}"
