"""A journal entry for each rule: its cards, its words, and a secret section for the game master."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from cards.compose.appendices import citer_of
from cards.compose.blocks import Block, Heading, Paragraph, Span, Table
from cards.compose.edition import Edition
from cards.compose.lines import run_together
from cards.compose.sheet_plans import kept_from_players
from cards.exporters.foundry.card_pictures import CardPicture
from cards.exporters.foundry.schema import (
    NO_ACCESS,
    OUR_FLAGS,
    PICTURE_FOLDER,
    Folder,
    JournalEntry,
    JournalPage,
    document_id,
    stable_id,
)
from cards.exporters.foundry.text import credit_of, html, inert, with_links
from cards.rules.model import Rule
from cards.rules.parts.table import table_of


class Journals:
    """The journal entries of one edition. All that is the game master's lies in their secret sections."""

    def __init__(self, edition: Edition, pictures: Iterable[CardPicture]) -> None:
        self._edition = edition
        self._players = Edition(edition.pack, gm=False) if edition.gm else edition
        self._kept_from_handbook = set(kept_from_players(self._players))
        self._pictures: dict[Rule, list[CardPicture]] = {}
        for picture in pictures:
            self._pictures.setdefault(picture.rule, []).append(picture)
        self.rules = rules_with_pages(edition)
        self._uuids = {rule.id: f"JournalEntry.{document_id(rule, 'journal')}" for rule in self.rules}
        self._uuids |= {_link_to_table(rule): f"RollTable.{document_id(rule)}" for rule in self.rules}

    def folder(self, rule: Rule) -> Folder:
        """The folder of the rule's kind."""
        kind = self._edition.composed(rule).entries[0].back.name
        return {"_id": stable_id(rule.pack.name, "", "folder", kind), "name": kind, "type": "JournalEntry"}

    def entry(self, rule: Rule) -> JournalEntry:
        """The rule's entry, which has one page."""
        name = inert(str(rule.name))
        page: JournalPage = {
            "_id": document_id(rule, "journal", "page"),
            "name": name,
            "type": "text",
            "text": {"format": 1, "content": self._content(rule)},
        }
        # The macro reads these: which entries it may share, and which are left from an earlier export.
        may_be_shared = not rule.secret and rule not in self._kept_from_handbook
        flags = OUR_FLAGS["rulecards"] | {"pack": rule.pack.name, "public": may_be_shared}
        return {
            "_id": document_id(rule, "journal"),
            "name": name,
            "folder": self.folder(rule)["_id"],
            "ownership": {"default": NO_ACCESS},
            "pages": [page],
            "flags": {"rulecards": flags},
        }

    def _content(self, rule: Rule) -> str:
        pictures = self._pictures.get(rule, [])
        cards = _images([picture for picture in pictures if not picture.is_of_row])
        cards_of_rows = _images([picture for picture in pictures if picture.is_of_row])
        credit = self._html(credit_of(self._edition))
        if rule.secret:
            words = self._html([*_words(rule, self._edition, on_sheet=True), *_rulings(rule, self._edition)])
            return _secret(cards + words + cards_of_rows) + credit
        # Of a rule that is kept from their handbook, players have only the cards. A sheet may say more.
        on_sheet = self._edition.gm or rule not in self._kept_from_handbook
        public = _words(rule, self._players, on_sheet)
        notes = [*_beyond(public, _words(rule, self._edition, on_sheet)), *_rulings(rule, self._edition)]
        return cards + self._html(public) + _secret(self._html(notes)) + cards_of_rows + credit

    def _html(self, blocks: Sequence[Block]) -> str:
        if not blocks:
            return ""
        text = html(with_links(block, self._uuids) for block in blocks)
        is_bare = not text.startswith(("<p>", "<h4>", "<table>", "<ul>", "<ol "))  # as a lone paragraph is
        return f"<p>{text}</p>" if is_bare else text


def rules_with_pages(edition: Edition) -> list[Rule]:
    """All the edition's rules, but those that players get nowhere else: in no handbook, deck or table."""
    kept_back = {rule for rule in kept_from_players(edition) if not rule.copies and not table_of(rule)}
    return [rule for rule in edition.rules if rule not in kept_back]


def _words(rule: Rule, edition: Edition, on_sheet: bool) -> list[Block]:
    """All that a sheet or the cards say of the rule. A table that is rolled on leads to its roll table."""
    entry, *rows = edition.composed(rule, on_sheet).entries
    subtitle = " · ".join(filter(None, (entry.beside_name, entry.subtitle)))
    for symbol in entry.symbols:
        subtitle = subtitle.replace(f"{{{symbol.name}}}", symbol.name)
    blocks: list[Block] = [Paragraph((Span(subtitle, italic=True),))] if subtitle else []
    blocks += entry.blocks
    for row in rows:
        blocks += [Heading((Span(row.name),)), *row.blocks]
    part = table_of(rule)
    if part and part.top.roll:
        link = Span(str(rule.name), link=_link_to_table(rule))
        blocks.append(Paragraph((Span(f"{edition.say('Roll')}: ", bold=True), link)))
    return blocks


def _link_to_table(rule: Rule) -> str:
    return f"{rule.id}#table"


def _beyond(public: Sequence[Block], whole: Sequence[Block]) -> Iterator[Block]:
    """What the game master's edition says and the players' does not. Of a table, that is the rows that differ."""
    public_rows = {row for block in public if isinstance(block, Table) for row in block.rows}
    heading = None
    for block in whole:
        if block in public:
            heading = block if isinstance(block, Heading) else None
            continue
        if heading:
            yield heading
            heading = None
        if isinstance(block, Table):
            block = block._replace(rows=tuple(row for row in block.rows if row not in public_rows))
        yield block


def _rulings(rule: Rule, edition: Edition) -> list[Block]:
    texts = rule.tree.get("rulings", ()) if edition.gm else ()
    items = [Paragraph(run_together(citer_of(edition, rule).blocks(text)), "•", 1) for text in texts]
    return [Heading((Span(edition.say("Rulings")),)), *items] if items else []


def _images(pictures: Sequence[CardPicture]) -> str:
    images = [
        f'<img src="{PICTURE_FOLDER}/{picture.file}" alt="{escape(inert(picture.title))}" width="{picture.width}" '
        'style="display:inline-block;border:1px solid #888">'
        for picture in pictures
    ]
    return f"<p>{' '.join(images)}</p>" if images else ""


def _secret(content: str) -> str:
    """Foundry shows such a section only to the entry's owners."""
    return f'<section class="secret">{content}</section>' if content else ""
