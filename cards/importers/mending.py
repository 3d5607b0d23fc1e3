"""The user's changes to a draft: rules are left out, joined, split, made secret or given a kind."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from cards.base.names import fold
from cards.base.problems import Place
from cards.importers.draft import DraftPack, DraftRule, DraftTable
from cards.importers.kinds import kind_meant
from cards.importers.links import IN_PLACE_OF_A_NAME, LinkTargets, rewritten
from cards.importers.report import ImportReport
from cards.importers.secrets.drafts import with_secrets_kept
from cards.importers.source import ImportSource
from cards.importers.splitting import lines_of, split, with_section
from cards.importers.text.markup import ESCAPE_OR_LINK, anchor_of, labelled, literal, paragraphs

NO_KIND = "no kind"  # stands for a kind that the user has cleared, since packing guesses at an empty one
_PAGE = re.compile(r"(.*)\[page ([0-9]+)\]")


class Position(NamedTuple):
    """A place that sorts as the file is read. A PDF's places name each page as a file, but its text runs on."""

    file: str
    page: int
    line: int
    column: int


def position_of(place: Place) -> Position:
    """Return a place's position."""
    page = _PAGE.fullmatch(place.file) if place.file.endswith("]") else None
    file, number = (page[1], int(page[2])) if page else (place.file, 0)
    return Position(file, number, place.line, place.column)


class Mend(NamedTuple):
    """One change, to the rule with the id `rule`."""

    action: Literal["leave out", "secret", "kind", "join", "split"]
    rule: str  # for a kind, nothing means every rule
    is_on: bool = True  # or else the rule is taken back, or made public
    words: str = ""  # the kind, or the name of the rule that is split off
    other: str = ""  # the id of the rule that it is joined to, or of the one that is split off
    line: int = 0  # at which it is split, as `lines_of` counts
    line_words: str = ""  # by which that line is found if the file is read in another way


class MendedRule(NamedTuple):
    """A rule of the draft, under an id that no change alters."""

    id: str
    rule: DraftRule
    is_left_out: bool = False
    joined: tuple["MendedRule", ...] = ()  # the rules that it took in


PlaceOfLine = Callable[[DraftRule, str], Place | None]


class Mending:
    """Makes changes to rules, one after another. `place_of` finds a rule's line in the file by its words."""

    def __init__(self, rules: Iterable[MendedRule], source: ImportSource, place_of: PlaceOfLine) -> None:
        self.rules = {each.id: each for each in rules}
        self._source, self._place_of = source, place_of

    def apply(self, mend: Mend) -> bool:
        """Make a change. Return whether it could be made: the file may have been read in another way since."""
        if mend.action == "kind" and not mend.rule:
            return all(self.apply(mend._replace(rule=each)) for each in self.rules)
        mended = self.rules.get(mend.rule)
        if mended is None:
            return False
        if mend.action == "join":
            return self._join(mended, mend)
        if mend.action == "split":
            return self._split(mended, mend)
        if mend.action == "leave out":
            mended = mended._replace(is_left_out=mend.is_on)
        elif mend.action == "secret":
            mended = mended._replace(rule=mended.rule._replace(secret=mend.is_on))
        else:
            mended = mended._replace(rule=mended.rule._replace(kind=mend.words or NO_KIND))
        self.rules[mended.id] = mended
        return True

    def kept_rules(self) -> list[DraftRule]:
        """Return the rules that are not left out. A link to a rule that was joined leads to the one that took it in."""
        kept = [each for each in self.rules.values() if not each.is_left_out]
        if len(kept) == len(self.rules) and not any(each.joined for each in kept):
            return [each.rule for each in kept]
        links = _LinksToGoneRules(self.rules.values())
        return [links.relinked(each.rule) for each in kept]

    def _join(self, second: MendedRule, mend: Mend) -> bool:
        first = self.rules.get(mend.other)
        if first is None or first is second or why_not_joined(first.rule, second.rule):
            return False
        rules = [with_secrets_apart(each.rule, self._source) for each in (first, second)]
        self.rules[first.id] = first._replace(rule=_joined(*rules), joined=(*first.joined, second, *second.joined))
        del self.rules[second.id]
        return True

    def _split(self, whole: MendedRule, mend: Mend) -> bool:
        rule = with_secrets_apart(whole.rule, self._source)
        same = [position for position, line in enumerate(lines_of(rule)) if line.words == mend.line_words]
        if not (same and mend.words) or mend.other in self.rules:
            return False
        first, second = split(rule, min(same, key=lambda position: abs(position - mend.line)), mend.words)
        later: tuple[MendedRule, ...] = ()
        if place := self._place_of(rule, mend.line_words):
            second = second._replace(place=place)
            later = tuple(each for each in whole.joined if position_of(each.rule.place) >= position_of(place))
            if first.table and position_of(first.table.place) >= position_of(place):
                first, second = first._replace(table=None), second._replace(table=first.table)
        earlier = tuple(each for each in whole.joined if each not in later)
        halves = [whole._replace(rule=first, joined=earlier), MendedRule(mend.other, second, joined=later)]
        rules = list(self.rules.values())
        position = list(self.rules).index(whole.id)
        rules[position : position + 1] = halves
        self.rules = {each.id: each for each in rules}
        return True


def with_secrets_apart(rule: DraftRule, source: ImportSource) -> DraftRule:
    """Return a rule with its secrets under `gm`. A label must not be parted from the text that it keeps back."""
    # A secret rule is parted too, since either half of it may be made public later.
    (parted,) = with_secrets_kept(DraftPack([rule._replace(secret=False)]), source).rules
    return parted._replace(secret=rule.secret or parted.secret)


def why_not_joined(first: DraftRule, second: DraftRule) -> str:
    """Return why a rule cannot be joined to another, or nothing if it can."""
    if second.table and second.secret and not first.secret:
        return "Players would see this secret table. Make both rules secret first."
    if first.table and second.table and not _goes_on(first.table, second.table):
        return "A rule holds one table, and the rolls of this one do not go on from those before."
    return ""


def _goes_on(first: DraftTable, second: DraftTable) -> bool:
    """Say whether a roll table is the rest of another, as after a page's end."""
    highest = max((high for row in first.rows for _, high in row.rolls.spans), default=0)
    lowest = min((low for row in second.rows for low, _ in row.rolls.spans), default=0)
    has_same_columns = first.headings == second.headings or max(len(first.headings), len(second.headings)) == 1
    return bool(first.roll and second.roll) and lowest > highest and has_same_columns


def _joined(first: DraftRule, second: DraftRule) -> DraftRule:
    """The second rule's name heads its words. Those of a secret rule are for the game master."""
    table = first.table or second.table
    if first.table and second.table:
        rows = first.table.rows + second.table.rows
        table = first.table._replace(rows=rows, roll=second.table.roll, modifiers=second.table.modifiers)
    heading = "" if fold(second.name) == fold(first.name) else second.name
    # A kind that themes know may be a guess. Any other is a word of the file.
    kind = "" if second.kind == NO_KIND or kind_meant(second.kind) else second.kind
    tags = [tag for tag in (second.subtitle, kind) if fold(tag) not in map(fold, (first.subtitle, first.kind))]
    figures = [labelled(label, markup) for label, markup in second.facts]
    text = paragraphs(*map(literal, tags), *figures, second.text)
    if second.secret and not first.secret:
        sections = [paragraphs(f"# {literal(label)}", markup) for label, markup in second.sections]
        return first._replace(gm=paragraphs(first.gm, f"# {literal(second.name)}", text, *sections, second.gm))
    rule = first._replace(table=table, art=first.art or second.art, gm=paragraphs(first.gm, second.gm))
    for label, markup in ((heading, text), *second.sections):
        rule = with_section(rule, label, markup)
    return rule


class _LinksToGoneRules(LinkTargets):
    """Mends the links to rules that are left out or joined, which the packing can no longer know."""

    def __init__(self, rules: Iterable[MendedRule]) -> None:
        targets: list[DraftRule] = []
        self._heirs: dict[int, str] = {}  # for each gone rule, the anchor of the one that has its words, if any
        for mended in rules:
            host = mended.rule
            if mended.is_left_out:
                self._heirs[len(targets)] = ""
            targets.append(host)
            for each in mended.joined:
                is_lost = mended.is_left_out or (each.rule.secret and not host.secret)
                self._heirs[len(targets)] = "" if is_lost else anchor_of(host.anchor or host.name)
                targets.append(each.rule._replace(secret=each.rule.secret or host.secret))
        super().__init__(targets, [rule.name for rule in targets], ImportReport())

    def relinked(self, rule: DraftRule) -> DraftRule:
        """Return a rule with its links as they are now."""

        def mended(markup: str, is_public: bool = not rule.secret) -> str:
            return ESCAPE_OR_LINK.sub(lambda link: self._link_now(link, is_public), markup)

        return rewritten(rule, mended, str)._replace(gm=mended(rule.gm, is_public=False))

    def _link_now(self, link: re.Match[str], is_public: bool) -> str:
        """A secret's name stays a secret when its rule is gone."""
        target = self._target(link) if link["anchor"] else None
        if target is None or target not in self._heirs:
            return link[0]
        if is_public and self._names_a_secret(link):
            return IN_PLACE_OF_A_NAME
        return f"[[{self._heirs[target]}|{link['label']}]]" if self._heirs[target] else link["label"]
