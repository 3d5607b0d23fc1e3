"""Plans the sheets of one edition: their chapters, and a sheet for the rules that are left over."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cards.base.names import capitalized, fold
from cards.base.nodes import Map, texts_in
from cards.compose.blocks import Line
from cards.compose.collation import sort_key
from cards.compose.edition import Edition
from cards.compose.sheet_picks import Pick, is_brief, sheet_picks
from cards.rules.model import Rule

_LEFT_OVER = "reference"  # the sheet of the rules that no other takes
_HEADING_AND_PARAGRAPH = 2
_THE_GM = re.compile(r"\b([GD]M|(game|dungeon) ?master)s?\b", re.IGNORECASE)


class ChapterPlan(NamedTuple):
    """A chapter's keys, with the rules that they pick."""

    node: Map
    rules: list[Rule]

    @property
    def columns(self) -> list[str]:
        """The columns of the table that its rules are gathered into, if any."""
        return [self.node["index"]] if self.node.get("index") else list(self.node.get("table", ()))


class SheetPlan(NamedTuple):
    """A sheet's keys, with its chapters."""

    name: str
    title: str
    node: Map
    chapters: list[ChapterPlan]

    @property
    def is_screen(self) -> bool:
        """Whether it is a game master's screen."""
        return self.node.get("style") == "screen"

    @property
    def is_for_players(self) -> bool:
        """Whether it is always in the players' edition."""
        return self.node.get("for") == "players"

    @property
    def names_the_gm(self) -> bool:
        """Whether its title, such as "GM Screen", would be out of place in the players' handbook."""
        return bool(_THE_GM.search(self.title))

    @property
    def is_brief(self) -> bool:
        """Whether it is for a glance in mid-game, and so does without rulings, charts and the ranges of dice."""
        return is_brief(self.node)


def sheet_plans(edition: Edition) -> list[SheetPlan]:
    """Return the pack's sheets, and one more for the rules that none of them takes."""
    plans: dict[str, SheetPlan] = {}
    rules = rules_on_sheets(edition)
    left_over = dict.fromkeys(rules)
    for name, picks in sheet_picks(edition.pack).items():
        node = edition.pack.tree["sheets"][name]
        chapters = _chapter_plans(edition, picks, set(rules))
        if chapters and (edition.gm or node.get("for") != "gm"):
            plans[fold(name)] = SheetPlan(name, node.get("title") or title_from(name), node, chapters)
            for rule in _rules_at_home(edition, plans[fold(name)]):
                left_over.pop(rule, None)
    if left_over:
        has_reference = any(not plan.is_brief for plan in plans.values())
        title = edition.say("More rules") if has_reference else edition.pack.title
        name = _LEFT_OVER
        while name in plans and plans[name].is_brief:
            name += "2"
        plans.setdefault(name, SheetPlan(name, title, Map(), []))
        plans[name].chapters.append(ChapterPlan(Map(), list(left_over)))
    return list(plans.values())


def rules_on_sheets(edition: Edition) -> list[Rule]:
    """Return the rules that the edition's sheets and handbook may hold."""
    kept_back = set(kept_from_players(edition))
    return [rule for rule in edition.rules if rule not in kept_back]


def kept_from_players(edition: Edition) -> list[Rule]:
    """Return the rules of the players' edition that only sheets `for: gm` take. They are on no sheet of theirs."""
    sheets = edition.pack.tree["sheets"]
    private = [name for name, sheet in sheets.items() if sheet.get("for") == "gm" and not sheet.get("handbook")]
    if edition.gm or not private:
        return []
    kept: set[Rule | None] = set()
    public: set[Rule] = set()
    for name, picks in sheet_picks(edition.pack).items():
        chapters = _chapter_plans(edition, picks, set(edition.rules))
        taken = {rule for chapter in chapters for rule in chapter.rules if takes(edition, chapter.node, rule)}
        if name in private:
            kept |= taken
            # To take a rule off such a sheet is not to hand it to players.
            for node in (sheets[name], *(pick.node for pick in picks)):
                kept.update(map(edition.pack.find, node.get("remove", ())))
        else:
            public |= taken
    return [rule for rule in edition.rules if rule in kept and rule not in public]


def takes(edition: Edition, node: Map, rule: Rule) -> bool:
    """Whether a chapter is a rule's place. An index is so only if it gives all that the rule says."""
    if "collect" in node:
        return False
    if "index" in node:
        return len(edition.composed(rule, on_sheet=True).entries[0].blocks) <= _HEADING_AND_PARAGRAPH
    return True


def column_text(edition: Edition, rule: Rule, column: str) -> Line:
    """Return what a rule has to say in a column of a gathered table."""
    names = (fold(column), fold(edition.say(column)))
    for name, line in edition.composed(rule, on_sheet=True).fields.items():
        if fold(name) in names:
            return line
    return ()


def title_from(name: str) -> str:
    """Return "GM screen" for "gm-screen"."""
    title = " ".join("GM" if word == "gm" else word for word in name.split("-"))
    return capitalized(title)


def _rules_at_home(edition: Edition, plan: SheetPlan) -> Iterator[Rule]:
    """Yield the rules that need no other sheet. A screen or cheat sheet must not be where part of a rule is lost."""
    for chapter in plan.chapters:
        is_abridged = bool(chapter.node.keys() & {"omit", "show", "table"}) or "omit" in plan.node
        for rule in chapter.rules:
            loses_something = plan.is_brief and (is_abridged or _is_too_full(edition, plan, rule))
            if takes(edition, chapter.node, rule) and not loses_something:
                yield rule


def _is_too_full(edition: Edition, plan: SheetPlan, rule: Rule) -> bool:
    """Whether the rule has something that this screen or cheat sheet never prints."""
    if not edition.gm:  # what players cannot see must not change their pages
        return bool(rule.tree.get("charts"))
    if rule.tree.get("rulings") or rule.tree.get("charts"):
        return True
    return plan.is_for_players and (rule.secret or any(text.role == "gm" for text in texts_in(rule.tree)))


def _chapter_plans(edition: Edition, picks: Sequence[Pick], allowed: Collection[Rule]) -> list[ChapterPlan]:
    picked = [ChapterPlan(pick.node, _printed(edition, pick, allowed)) for pick in picks]
    # A chapter whose rules are all secret would give them away by its title, and so would such a sheet.
    chapters = [each for each in picked if each.rules or not each.node.keys() & {"rules", "kinds", "index"}]
    return chapters if any(each.rules for each in chapters) or len(chapters) == len(picked) else []


def _printed(edition: Edition, pick: Pick, allowed: Collection[Rule]) -> list[Rule]:
    rules = [rule for rule in pick.rules if rule in allowed]
    if pick.node.get("index"):
        listed = [rule for rule in rules if column_text(edition, rule, pick.node["index"])]
        return sorted(listed, key=lambda rule: sort_key(rule.name, edition.language))
    return rules
