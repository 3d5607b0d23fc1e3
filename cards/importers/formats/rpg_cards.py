"""Decks of the rpg-cards generator and its forks: a title, and lines such as "property | Range | 30 feet"."""

import re
from collections import Counter

from cards.base.names import fold, quoted
from cards.importers import appearance
from cards.importers.creatures import modifier_of
from cards.importers.draft import LONGEST_FIGURE, DraftPack, DraftRule
from cards.importers.kinds import kind_named
from cards.importers.pictures import FoundPicture
from cards.importers.records import JsonObject, records_in, whole_number
from cards.importers.secrets.keys import rules_of_records
from cards.importers.secrets.marks import is_secret_field, marks_as_secret, note_gm_text
from cards.importers.size_limits import limit_rules
from cards.importers.source import ImportSource
from cards.importers.tables.card_rows import copies_of
from cards.importers.text.html import passages_in, words_of
from cards.importers.text.inline_icons import icon_words
from cards.importers.text.markup import labelled, literal, paragraphs, pipe_table, plain
from cards.importers.text.passages import markup_of
from cards.importers.vocabulary import spelled_out, vocabulary
from cards.load.gm_labels import may_be_gm_field

_ONLY_SPACING = re.compile(r"fill|(?:p2e_)?ruler?|(?:pills|table)_(?:start|end)|p2e_(?:start|end)_trait_section")
_TABLE_ROWS = ("table_head", "table_header", "table_row", "table_line")
_MOST_BOXES = 100
_ATTRIBUTE_DICE = 5  # the first figures of a Savage Worlds stat block are die sizes


def fits(source: ImportSource) -> bool:
    """Recognise cards with a count, or with bars in their lines."""
    cards = _cards(source) if source.has_records else []
    return any(card.text("count") or "|" in "".join(_lines(card)) for card in cards)


def read(source: ImportSource) -> DraftPack:
    """Return a rule for each card."""
    cards = _cards(source)
    limit_rules(len(cards), source.at())
    made = ((card, [_CardReader(card, source).rule(number)]) for number, card in enumerate(cards, 1))
    return DraftPack(rules_of_records(made, source))


def _cards(source: ImportSource) -> list[JsonObject]:
    titled = (record for record in records_in(source.values) if "title" in map(str.lower, record))
    return [record for record in titled if isinstance(record.value("contents"), list | str)]


def _lines(card: JsonObject) -> list[str]:
    lines = card.sequence("contents") or card.text("contents").split("\n")
    return [line for line in lines if isinstance(line, str) and line.strip()]


class _CardReader:
    def __init__(self, card: JsonObject, source: ImportSource) -> None:
        self.card, self.place = card, card.place
        self.source, self.report = source, source.report
        self.subtitles = [self.words(card.text("card_type"))]
        self.art: FoundPicture | None = None
        self.facts: list[tuple[str, str]] = []
        self.parts: list[tuple[str, list[str]]] = [("", [])]  # the text, then each section
        self.table: list[list[str]] = []
        self.traits: list[str] = []
        self.secrets: list[str] = []
        self.elements = [[part.strip() for part in line.split("|")] for line in _lines(card)]
        self.has_prose = any(name in ("text", "description", "bullet") for name, *_ in self.elements)
        self.labels = Counter(fold(given[0]) for name, *given in self.elements if name == "property" and given)

    def markup(self, html: str) -> str:
        passages = passages_in(html, self.place, self.source)
        self.secrets.append(markup_of(passage for passage in passages if passage.secret))
        return markup_of(passage for passage in passages if not passage.secret)

    def words(self, html: str) -> str:
        return words_of(html, self.place, self.source)

    def rule(self, number: int) -> DraftRule:
        card, place, report = self.card, self.place, self.report
        for name, *given in self.elements:
            if name not in _TABLE_ROWS:
                self.end_table()
            self.read_element(name, given)
        self.end_table()
        if card.text("background_image"):
            report.warning(place, "The picture on the card's back is left out.")
        subtitle = " · ".join(filter(None, self.subtitles))
        (_, text), *sections = [(heading, paragraphs(*texts)) for heading, texts in self.parts]
        return DraftRule(
            place,
            self.words(card.text("title_display", "title")) or f"Card {number}",
            kind=self.kind(subtitle),
            subtitle=subtitle,
            icon=appearance.icon_for(card.text("icon_front", "icon"), place, report),
            color=appearance.color_for(card.text("color_front", "color"), place, report),
            art=self.art,
            copies=copies_of(card.text("count"), place, report),
            facts=tuple(self.facts),
            text=paragraphs(" · ".join(self.traits), text),
            sections=tuple((heading, words or "—") for heading, words in sections),
            gm=paragraphs(*self.secrets),
        )

    def kind(self, subtitle: str) -> str:
        tags = [" ".join(tag.split()) for tag in self.card.sequence("tags") if isinstance(tag, str) and tag.strip()]
        kind = next(filter(None, [*map(kind_named, [subtitle, *tags]), *tags]), "")
        if tags and tags != [kind]:
            self.report.note(self.place, "Tags only help to choose the kind; they are not printed.")
        return kind

    def add(self, markup: str) -> None:
        _, texts = self.parts[-1]
        if markup.startswith("- ") and texts and texts[-1].startswith("- "):
            texts[-1] += f"\n{markup}"
        elif markup:
            texts.append(markup)

    def end_table(self) -> None:
        if self.table:
            self.add(pipe_table(self.table))
        self.table = []

    def read_element(self, name: str, given: list[str]) -> None:
        first, second, third = [*given, "", "", ""][:3]
        everything = " | ".join(filter(None, given))
        match name.lower():
            case "subtitle":
                self.subtitles += map(self.words, given)
            case "property":
                for label, value in zip(given[::2], [*given[1::2], ""], strict=False):
                    self.read_property(label, self.markup(value))
            case "description" | "spelllist":
                self.add(labelled(self.words(first), self.markup(" | ".join(given[1:])), "."))
            case "p2e_activity":
                actions = f" ({spelled_out(second, 'actions')})" if second else ""
                self.add(labelled(self.words(first) + actions, self.markup(third), "."))
            case "text" | "center" | "justify" | "html" | "rawhtml":
                self.add(self.markup(everything))
            case "italic" | "footer":
                self.add(self.markup(f"<i>{' · '.join(filter(None, given))}</i>"))
            case "bullet":
                self.add(self.markup(f"<li>{everything}</li>"))
            case "section" | "divider":
                if heading := " · ".join(filter(None, map(self.words, given))):
                    self.parts.append((heading, []))
            case "pill":
                self.traits += filter(None, [self.markup(f"<b>{first}</b>")])
            case "p2e_trait":
                self.traits += filter(None, [self.markup(f"<b>{second}</b>")])
            case "boxes":
                count = whole_number(first or "1") or 0
                boxes = " ".join(["□"] * count) if count <= _MOST_BOXES else f"□ × {count}"
                self.add(f"{boxes} {self.markup(third)}".strip())
            case row if row in _TABLE_ROWS:
                if not self.table and "head" not in row:
                    self.table.append([""])
                self.table.append([self.markup(cell) for cell in given or [""]])
            case "picture" | "bgpicture":
                picture = self.source.pictures.find(first, self.place)
                self.art = self.art or picture
            case "icon":
                if not icon_words(first):
                    self.report.warning(self.place, "Icons within a card's text are left out.")
                self.add(literal(icon_words(first)))
            case "disabled":
                self.report.note(self.place, "A disabled line is left out.")
                self.report.omitted.append(everything)
            case block if block in vocabulary()["stat blocks"]:
                self.read_stat_block(block, given)
            case label if given and may_be_gm_field(label):
                note_gm_text(name, self.place, self.report)
                self.secrets.append(self.markup(everything))
            case other if not _ONLY_SPACING.fullmatch(other):
                message = f"{quoted(name)} is no element of rpg-cards, so its words are kept as text."
                self.report.warning(self.place, message)
                is_keyword = given and re.fullmatch(r"\w+", name)
                self.add(self.markup(everything if is_keyword else " | ".join([name, *given])))

    def read_property(self, label: str, value: str) -> None:
        """A short one is a key figure. A sentence, or one of several with the same label, gets a heading,
        unless the card's other text would then seem to stand under it."""
        is_repeated = self.labels[fold(label)] > 1
        label = self.words(label).rstrip(": ")
        last_heading = fold(self.parts[-1][0])
        in_section = len(self.parts) > 1 and not self.labels[last_heading]
        is_figure = not is_repeated and len(plain(value)) <= LONGEST_FIGURE and "\n" not in value
        if is_secret_field(label, [plain(value)]) and not marks_as_secret(label, plain(value)):
            note_gm_text(label, self.place, self.report)
            self.secrets.append(labelled(label, value))
        elif in_section or not fold(label) or not value or (self.has_prose and not is_figure):
            self.add(labelled(label, value))
        elif not is_figure:
            if last_heading != fold(label):
                self.parts.append((label, []))
            self.add("- " + value.replace("\n", "\n  ") if is_repeated else value)
        elif plain(value).strip("-–—"):
            self.facts.append((label, value))

    def read_stat_block(self, block: str, given: list[str]) -> None:
        values = [self.markup(value) for value in given]
        for position, score in enumerate(map(whole_number, values)):
            if score is not None and block == "dndstats":
                values[position] = f"{score} ({modifier_of(score):+})"
            elif score is not None and block == "swstats" and position < _ATTRIBUTE_DICE:
                values[position] = f"d{score}"
        for headings in vocabulary()["stat blocks"][block]:
            shown, values = values[: len(headings)], values[len(headings) :]
            if any(shown):
                self.add(pipe_table([headings[: len(shown)], shown]))
