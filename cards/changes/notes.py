"""House rules on paper: a note where each applies, with the old figure or words where the edition may show them."""

from collections.abc import Sequence

from cards.changes.baseline import Baseline
from cards.changes.block_diff import edits_between
from cards.changes.causes import by_cause
from cards.changes.edits import Edit, EditSpot, differing_sentences, said
from cards.compose.blocks import (
    Block,
    Cell,
    Chapter,
    Deck,
    Effects,
    Entry,
    Figures,
    Ladder,
    Paragraph,
    Plot,
    Sheet,
    Table,
)
from cards.compose.edition import Edition
from cards.compose.sheet_plans import column_text
from cards.rules.effects import field_path
from cards.rules.model import Pack, Rule

# More than this would crowd a card, and `diff` has it all.
_MOST_NOTES = 4
_LONGEST_QUOTE = 120  # characters of old words or figures, which a card's notes share


class HouseRuleNotes:
    """Marks one edition of a pack against the pack as it was, if it has a base."""

    def __init__(self, edition: Edition, before: Pack | None) -> None:
        self.edition = edition
        self.say = edition.say
        self.baseline = Baseline(edition, before or edition.pack)

    def deck(self, deck: Deck) -> Deck:
        """The deck with its notes."""
        return deck._replace(entries=tuple(self._entry(entry, on_sheet=False) for entry in deck.entries))

    def sheet(self, sheet: Sheet) -> Sheet:
        """The sheet with its notes."""
        return sheet._replace(chapters=tuple(map(self._chapter, sheet.chapters)))

    def _chapter(self, chapter: Chapter) -> Chapter:
        blocks = list(chapter.blocks)
        for index, block in enumerate(blocks):
            if block.field == "gathered" and isinstance(block, Table):
                blocks[index] = self._gathered(block)
        entries = tuple(self._entry(entry, on_sheet=True) for entry in chapter.entries)
        return chapter._replace(blocks=tuple(blocks), entries=entries)

    def _gathered(self, table: Table) -> Table:
        """Each row is a rule. A row that is gone is simply gone."""
        rows = []
        titles = [said(title) for title in table.header[1:]]
        for row in table.rows:
            name = row.cells[0]
            rule = self.edition.pack.find(row.anchor or name.text[0].link or said(name.text))
            note = self.say("House rule") if rule and rule.tree.get("house rule") else ""
            if rule and self.baseline.entries(rule, on_sheet=True):
                old = self.baseline.rules[rule.id]
                cells = [name, *(Cell(column_text(self.baseline.before, old, title)) for title in titles)]
                before = table._replace(rows=(row._replace(cells=tuple(cells)),))
                edits = edits_between([before], [table._replace(rows=(row,))])
                if edits and (old.tree != rule.tree or self.say("Used for") not in titles):
                    note = self._note(edits, rule, _LONGEST_QUOTE)
            rows.append(row._replace(change=note))
        return table._replace(rows=tuple(rows))

    def _entry(self, entry: Entry, on_sheet: bool) -> Entry:
        rule = self.edition.rule_of(entry.id)
        plain = self._stamped(entry) if rule.tree.get("house rule") else entry
        if rule.id not in self.baseline.rules:
            return plain
        old = self.baseline.entries(rule, on_sheet).get(entry.id)
        if old is None:  # the card of a new row
            return self._stamped(entry)
        if (old.title, old.subtitle, old.blocks) == (entry.title, entry.subtitle, entry.blocks):
            return plain

        old_rule = self.baseline.rules[rule.id]
        edits = edits_between(old.blocks, entry.blocks, old_rule, rule)
        if old_rule.tree == rule.tree:  # a new recipe makes no house rule of its ingredients
            edits = [edit for edit in edits if edit.field != field_path("sections", self.say("Used for"))]
            if not edits:
                return plain
        if not edits:
            return self._stamped(entry)
        if entry.id != self.edition.composed(rule, on_sheet).entries[0].id:  # all of a row's card is one part's
            edits = [edit._replace(part="table") for edit in edits]
        groups = by_cause(edits, old_rule, rule)
        if len(groups) > _MOST_NOTES:
            return self._stamped(entry)

        blocks = list(entry.blocks)
        notes = [self._placed(group, rule, _LONGEST_QUOTE // len(groups)) for group in groups]
        # A gap moves the blocks after it, so gaps are filled last, and from the end.
        for edit, note in sorted(notes, key=lambda pair: (pair[0].spot.is_gap, -pair[0].spot.block)):
            # A plot's old chances mean nothing without their rounds. The page of changes draws them.
            is_plot = not edit.spot.is_gap and isinstance(blocks[edit.spot.block], Plot)
            _put(self.say("House rule") if is_plot else note, edit, blocks)
        return plain._replace(blocks=tuple(blocks))

    def _stamped(self, entry: Entry) -> Entry:
        return entry._replace(subtitle=" · ".join(filter(None, (entry.subtitle, self.say("House rule")))))

    def _placed(self, group: list[Edit], rule: Rule, room: int) -> tuple[Edit, str]:
        """The one note of a group, and the edit at which it stands. That of several rows stands by their block."""
        if any(edit.what == "row" and not edit.old for edit in group):
            # The new row has taken its rolls from these, or has taken their place.
            group = [edit for edit in group if edit.what != "rolls" and edit.new]
        first = next((edit for edit in group if edit.new), group[0])
        together = [edit for edit in group if edit.spot.block == first.spot.block and edit.spot.item is not None]
        if len(together) > 1:
            first = first._replace(spot=EditSpot(first.spot.block))
            if all(edit.where for edit in together):
                return first, self._note_on_rows(together, rule, room)
        return first, self._note(group, rule, room)

    def _note_on_rows(self, rows: Sequence[Edit], rule: Rule, room: int) -> str:
        rows_by_figure: dict[str, list[str]] = {}
        for row in rows:
            rows_by_figure.setdefault(self._old_figures([row], rule), []).append(row.where)
        figures = "; ".join(f"{old} ({', '.join(names)})" for old, names in rows_by_figure.items())
        if all(rows_by_figure) and len(figures) <= room:
            return self.say("House rule; was {old}", old=figures)
        names = ", ".join(row.where for row in rows)
        if len(names) > room:
            return self.say("House rule for {count} rows", count=len(rows))
        return self.say("House rule for {rows}", rows=names)

    def _note(self, edits: Sequence[Edit], rule: Rule, room: int) -> str:
        figures = self._old_figures(edits, rule)
        if figures and len(figures) <= room:
            return self.say("House rule; was {old}", old=figures)
        olds, news = zip(*map(differing_sentences, edits), strict=True)
        old = " ".join(filter(None, olds))
        if old and self.edition.gm and len(old) <= room:
            return self.say("House rule; was {old}" if any(news) else "House rule; no longer: {old}", old=old)
        if any(edit.new for edit in edits):
            return self.say("House rule")
        return self.say("House rule; something was taken out here")

    def _old_figures(self, edits: Sequence[Edit], rule: Rule) -> str:
        """The old figures, if nothing else changed. Where one could be taken for another, the new one follows it."""
        reader = self.baseline.figure_reader(rule.game)
        if not all(map(reader.moved, edits)):
            return ""
        moved = [pair for edit in edits for pair in reader.moved(edit)]
        if not self.baseline.may_tell_figures(rule, *(old.bare for old, _ in moved)):
            return ""
        first = edits[0]
        if len(edits) == 1 and reader.is_all_figures(first.old):
            return f"{first.old} ({first.column})" if first.column else first.old
        pairs = list({(old.bare, new.bare): (old, new) for old, new in moved}.values())
        old, new = reader.moved(first)[0]
        alike = {figure.bare for figure in reader.figures(first.new) if figure.unit == new.unit}
        if len(pairs) == len(alike) == 1:
            return old.text
        one, *others = (f"{old.text}, {self.say('now {text}', text=new.text)}" for old, new in pairs)
        return "; ".join([one, *(self.say("was {old}", old=other) for other in others)])


def _put(note: str, edit: Edit, blocks: list[Block]) -> None:
    """Write a note at the edit's spot. Where something is gone, an empty paragraph holds it."""
    index, item, is_gap = edit.spot
    if is_gap:
        blocks.insert(index, Paragraph((), tone="note", change=note, field=edit.field))
        return
    block = blocks[index]
    if item is not None and isinstance(block, Figures | Effects):
        tiles = list(block.tiles)
        tiles[item] = tiles[item]._replace(change=note)
        blocks[index] = block._replace(tiles=tuple(tiles))
    elif item is not None and isinstance(block, Table | Ladder):
        rows = list(block.rows)
        rows[item] = rows[item]._replace(change=note)
        blocks[index] = block._replace(rows=tuple(rows))
    else:
        blocks[index] = block._replace(change="\n".join(dict.fromkeys(filter(None, (block.change, note)))))
