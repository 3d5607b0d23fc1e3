"""Composes sheets, screens and the players' handbook from the pack's rules."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from cards.base.advice import advice
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, only
from cards.base.problems import NOWHERE, Problem, Problems
from cards.compose.appendices import Appendices, citer_of
from cards.compose.blocks import Block, Chapter, Entry, Excerpt, Look, Plot, Sheet
from cards.compose.edition import Edition
from cards.compose.excerpts import excerpted, has_field
from cards.compose.rules_table import gathered_table, gm_notes
from cards.compose.sheet_picks import layer_of
from cards.compose.sheet_plans import ChapterPlan, SheetPlan, column_text, rules_on_sheets, sheet_plans, takes
from cards.rules.model import Rule

# What `omit` and `show` can name, whether or not a rule has it.
_GROUPS = ("art", "text", "facts", "effects", "sections", "ends", "table", "gm", "charts")
_APPENDICES = ("legend", "glossary", "rulings")


def sheets(
    edition: Edition, in_full: Collection[str] = (), cheat_sheets_only: bool = False, most_rules: int | None = None
) -> list[Sheet]:
    """Return the edition's sheets. Those that are `for: players` are in the players' edition alone.

    `in_full` names gathered rules that print as entries too, since the columns may not show what was changed.
    With `most_rules`, they are samples that have no more in each chapter.
    """
    plans = sheet_plans(edition)
    composer = _SheetComposer(edition, plans, in_full)
    if edition.gm:
        plans = [plan for plan in plans if not plan.is_for_players]
    if cheat_sheets_only:
        plans = [plan for plan in plans if plan.is_for_players]
    if most_rules:
        plans = [_sample_of(plan, most_rules) for plan in plans]
    composed = (composer.sheet(plan) for plan in plans)
    return [sheet for sheet in composed if sheet.chapters]


def _sample_of(plan: SheetPlan, most_rules: int) -> SheetPlan:
    return plan._replace(chapters=[chapter._replace(rules=chapter.rules[:most_rules]) for chapter in plan.chapters])


def handbook(edition: Edition) -> Sheet | None:
    """Return every rule that the edition may see, once and in full, in a part for each reference sheet.

    A player's own handbook begins with her hand.
    """
    readable = rules_on_sheets(edition)
    plans = [plan for plan in sheet_plans(edition) if not plan.is_screen and plan.node.get("handbook", True)]
    plans.sort(key=_rank_in_handbook)
    homes = _handbook_chapters(edition, plans)
    parts: list[tuple[str, list[Chapter]]] = []
    own = [rule for rule in edition.dealt if rule in readable]
    if own:
        parts.append((edition.say("Your cards"), [_chapter_in_full(edition, Map(), own)]))
    more: list[Chapter] = []
    for plan in plans:
        chapters = []
        for chapter in plan.chapters:
            rules = [rule for rule in chapter.rules if homes.get(rule) is chapter]
            others = [rule for rule in rules if rule not in own]
            introduces = rules and "text" in chapter.node
            if others or introduces or chapter.node.keys() <= {"title", "text", "not of", "remove"}:
                chapters.append(_chapter_in_full(edition, chapter.node, others))
        if plan.names_the_gm or not plan.node:
            more += chapters
        elif chapters:
            parts.append((plan.title, chapters))
    if homeless := [rule for rule in readable if rule not in homes and rule not in own]:
        more.append(_chapter_in_full(edition, Map(), homeless))
    if more:
        more.sort(key=lambda chapter: bool(chapter.title))  # after a heading, rules with none would seem to be its
        parts.append((edition.say("More rules"), more))
    if not parts:
        return None
    book: list[Chapter] = []
    for title, (first, *rest) in parts:
        book += [first._replace(opens_part=title if len(parts) > 1 else ""), *rest]
    appendices = Appendices(edition)
    rulings = appendices.general_rulings(readable) + appendices.rulings(readable)
    book += appendices.closing(book, readable, rulings)
    return _sheet(edition, "players", edition.owner or edition.pack.title, book)._replace(handbook=True)


def check_field_names(edition: Edition, own_files: Collection[str]) -> list[Problem]:
    """Raise RulesError for the names under `table`, `omit` or `show` that none of the chapter's rules has.

    Inherited sheets are spared, since a house rule may have removed what they name. A name that a built-in rule
    has lost is no fault of the user's, so a warning is returned for it.
    """
    problems = Problems()
    for rules, key, name in _named_fields(edition):
        if not rules or name.place.file not in own_files:
            continue
        if _is_known(edition, rules, key, name):
            continue
        if _was_released(rules, name):
            problems.append(_lost_name(key, name))
        else:
            problems.error(name.place, _unknown_name(edition, rules, key, name))
    problems.stop_on_errors()
    return problems


def unknown_field_names(edition: Edition) -> list[Text]:
    """List the names under `table`, `omit` or `show` that none of the chapter's rules has in this edition."""
    return [name for rules, key, name in _named_fields(edition) if not _is_known(edition, rules, key, name)]


def _named_fields(edition: Edition) -> Iterator[tuple[Sequence[Rule], str, Text]]:
    """Yield each name under `table`, `omit` or `show`, after the rules that it applies to and its key."""
    for plan in sheet_plans(edition):
        everything = ChapterPlan(only(plan.node, ("omit",)), [rule for each in plan.chapters for rule in each.rules])
        for chapter in (everything, *plan.chapters):
            for key in ("table", "omit", "show"):
                yield from ((chapter.rules, key, name) for name in chapter.node.get(key, ()))


def _was_released(rules: Sequence[Rule], name: str) -> bool:
    """Whether one of the rules was released with this name."""
    item = fold(name.split(".", 1)[-1])
    return any(item in rule.former_names for rule in rules)


def _lost_name(key: str, name: Text) -> Problem:
    result = {"table": "the column is left out", "omit": "nothing is omitted for it", "show": "they print in full"}[key]
    where = advice('with "rulecards show"', "under Rules")
    message = f"These rules no longer have {quoted(name)}, so {result}. See their names {where}."
    return Problem(name.place, message, "warning")


def _is_known(edition: Edition, rules: Sequence[Rule], key: str, name: str) -> bool:
    if key == "table":
        return any(column_text(edition, rule, name) for rule in rules)
    return fold(name) in (*_GROUPS, *_APPENDICES) or _is_printed(edition, rules, name)


def _unknown_name(edition: Edition, rules: Sequence[Rule], key: str, name: Text) -> str:
    known = list(dict.fromkeys(field for rule in rules for field in edition.composed(rule, on_sheet=True).fields))
    if key != "table":
        known = [field for field in known if fold(field) not in _GROUPS and _is_printed(edition, rules, field)]
        known += _GROUPS
    purpose = "to fill a column" if key == "table" else f"to {key}"
    return f"None of these rules has {quoted(name)} {purpose}. {suggest(name, known)}"


def _is_printed(edition: Edition, rules: Sequence[Rule], name: str) -> bool:
    names = _field_names(edition, [name])
    return any(has_field(_entry(edition, rule).blocks, each) for rule in rules for each in names)


class _SheetComposer:
    """Composes the sheets of one edition, knowing what each has collected from the others."""

    def __init__(self, edition: Edition, plans: Sequence[SheetPlan], in_full: Collection[str]) -> None:
        self.edition = edition
        self.in_full = in_full
        self.appendices = Appendices(edition)
        self.collected_rulings: set[Block] = set()  # in a pack of mixed games, several chapters collect
        # For "rulings", "charts" and "glossary": the chapter that collects those of each rule.
        self.collector: dict[tuple[str, Rule], ChapterPlan] = {}
        for chapter in (chapter for plan in plans if not plan.is_brief for chapter in plan.chapters):
            if "collect" in chapter.node:
                for rule in chapter.rules:
                    self.collector.setdefault((chapter.node["collect"], rule), chapter)

    def sheet(self, plan: SheetPlan) -> Sheet:
        edition = self.edition
        chapters = [self._chapter(plan, chapter) for chapter in plan.chapters]
        chapters = [chapter for chapter in chapters if chapter.blocks or chapter.entries]
        if chapters and not plan.is_screen:
            chapters += self._appendices(plan, chapters)
        node = plan.node
        # An inherited `fit` still guides the layout, but house rules that outgrow it are at no fault.
        asks_fit = "fit" in node and edition.pack.game_of(node.key("fit")) is edition.pack.game
        return _sheet(edition, plan.name, plan.title, chapters)._replace(
            style="screen" if plan.is_screen else "reference",
            brief=plan.is_brief,
            orientation=str(node.get("orientation", "")),
            columns=node.get("columns", 0),
            fit=node.get("fit", 0),
            place=node.place if asks_fit or "columns" in node else NOWHERE,
        )

    def _appendices(self, plan: SheetPlan, chapters: Sequence[Chapter]) -> list[Chapter]:
        rules = [rule for each in plan.chapters for rule in each.rules if takes(self.edition, each.node, rule)]
        omitted = {fold(name) for name in plan.node.get("omit", ())}
        if all(("glossary", rule) in self.collector for rule in rules):
            omitted.add("glossary")
        uncollected = [rule for rule in rules if ("rulings", rule) not in self.collector]
        rulings = []
        if not plan.is_brief:
            rulings = self.appendices.general_rulings(uncollected) + self.appendices.rulings(uncollected)
        all_rules = [rule for each in plan.chapters for rule in each.rules]
        return self.appendices.closing(list(map(excerpted, chapters)), all_rules, rulings, omitted)

    def _chapter(self, plan: SheetPlan, chapter: ChapterPlan) -> Chapter:
        if "collect" in chapter.node:
            return self._collection(chapter)
        edition = self.edition
        whole = _chapter_in_full(edition, chapter.node, chapter.rules)
        omit = _field_names(edition, [*plan.node.get("omit", ()), *chapter.node.get("omit", ())])
        rules = chapter.rules
        if chapter.columns and rules:
            rules = [rule for rule in rules if self._prints_in_full(plan, chapter, rule)]
            blocks: list[Block] = [gathered_table(edition, chapter, {rule.id for rule in rules})]
            for rule in chapter.rules:
                if rule not in rules and "gm" not in omit and takes(edition, chapter.node, rule):
                    blocks += gm_notes(_entry(edition, rule))
            whole = whole._replace(blocks=(*whole.blocks, *blocks))
        named = chapter.node.get("show", ())
        released = [name for name in named if _was_released(chapter.rules, name)]
        has_lost_one = not all(_is_known(edition, chapter.rules, "show", name) for name in released)
        show = [] if has_lost_one else _field_names(edition, named)
        return whole._replace(
            entries=tuple(_entry(edition, rule) for rule in rules),
            excerpts=tuple(self._excerpt(plan, rule, omit, show) for rule in rules),
        )

    def _prints_in_full(self, plan: SheetPlan, chapter: ChapterPlan, rule: Rule) -> bool:
        """Whether a gathered rule gets an entry as well. On a brief sheet, only if its row would be half empty."""
        if "index" in chapter.node or not _entry(self.edition, rule).blocks:
            return False
        pack = self.edition.pack
        is_newer_than_table = layer_of(pack, rule.key) > layer_of(pack, chapter.node["table"][0])
        if rule.id not in self.in_full and not is_newer_than_table:
            return False
        filled = [name for name in chapter.columns if column_text(self.edition, rule, name)]
        return not plan.is_brief or 2 * len(filled) <= len(chapter.columns)

    def _excerpt(self, plan: SheetPlan, rule: Rule, omit: Sequence[str], show: Sequence[str]) -> Excerpt:
        if "charts" in show:
            show = [*show, *_chart_fields(rule, those_on_cards=True)]
        if "charts" in omit:
            omit = [*omit, *_chart_fields(rule, those_on_cards=True)]
        elif not show and (plan.is_brief or ("charts", rule) in self.collector):
            omit = [*omit, *_chart_fields(rule)]
        if plan.is_brief and not show:  # a plot is no help at a glance, even one that is on the card
            omit = [*omit, *(block.field for block in _entry(self.edition, rule).blocks if isinstance(block, Plot))]
        return Excerpt(tuple(omit), tuple(show))

    def _collection(self, chapter: ChapterPlan) -> Chapter:
        """Return a chapter of rulings, charts or terms. It is empty if there are none."""
        what = chapter.node["collect"]
        rules = [rule for rule in chapter.rules if self.collector.get((what, rule), chapter) is chapter]
        opening = _chapter_in_full(self.edition, chapter.node, [])
        if what == "charts":
            rules = [rule for rule in rules if _prints_charts(self.edition, rule)]
            entries = tuple(_entry(self.edition, rule)._replace(subtitle="") for rule in rules)
            excerpts = tuple(Excerpt(show=tuple(_chart_fields(rule))) for rule in rules)
            return opening._replace(entries=entries, excerpts=excerpts) if rules else Chapter("")
        if what == "rulings":
            is_whole_pack = not chapter.node.keys() & {"rules", "kinds"}
            general = self.appendices.general_rulings(rules) if is_whole_pack else []
            found = [block for block in general if block not in self.collected_rulings]
            self.collected_rulings.update(found)
            found += self.appendices.rulings(rules)
        else:
            found = self.appendices.glossary(rules, [b for rule in rules for b in _entry(self.edition, rule).blocks])
        collected = self.appendices.chapter(what, [*opening.blocks, *found] if found else [])
        return collected._replace(title=opening.title or collected.title)


def _rank_in_handbook(plan: SheetPlan) -> bool:
    """A cheat sheet, and a sheet that is named for the game master, get only what no other sheet has."""
    return plan.is_brief or plan.names_the_gm


def _handbook_chapters(edition: Edition, plans: Sequence[SheetPlan]) -> dict[Rule, ChapterPlan]:
    """Return each rule's chapter: the first that prints it in full, else the first that has it in a table."""
    homes: dict[Rule, ChapterPlan] = {}
    ranked = [(_rank_in_handbook(plan), bool(each.columns), each) for plan in plans for each in plan.chapters]
    for _, _, chapter in sorted(ranked, key=lambda each: each[:2]):
        for rule in chapter.rules:
            if takes(edition, chapter.node, rule):
                homes.setdefault(rule, chapter)
    return homes


def _sheet(edition: Edition, name: str, title: str, chapters: Iterable[Chapter]) -> Sheet:
    return Sheet(
        name=str(name),
        title=str(title),
        source=str(edition.pack.title),
        edition=edition.label,
        chapters=tuple(chapters),
        credit=str(edition.pack.tree.get("credit", "")),
        language=edition.language,
        labels=edition.say,
    )


def _chapter_in_full(edition: Edition, node: Map, rules: Sequence[Rule]) -> Chapter:
    citer = citer_of(edition, edition.pack.game_of(node.get("text", Text())))
    entries = tuple(_entry(edition, rule) for rule in rules)
    is_of_one_kind = len({entry.look.kind for entry in entries}) == 1
    look = entries[0].back.look if is_of_one_kind else Look()
    return Chapter(str(node.get("title", "")), tuple(citer.blocks(node.get("text", ""))), entries, look)


def _entry(edition: Edition, rule: Rule) -> Entry:
    return edition.composed(rule, on_sheet=True).entries[0]


def _field_names(edition: Edition, names: Iterable[str]) -> list[str]:
    """Return the names as typed and as translated, since a stock heading answers to both."""
    found = []
    for name in names:
        found += [fold(name)] if fold(name) in _GROUPS else [str(name), edition.say(name)]
    return list(dict.fromkeys(map(str, found)))


def _prints_charts(edition: Edition, rule: Rule) -> bool:
    """Whether a rule has charts to collect. It may have some that only an effect or its ending cites."""
    return any(has_field(_entry(edition, rule).blocks, field) for field in _chart_fields(rule))


def _chart_fields(rule: Rule, those_on_cards: bool = False) -> list[str]:
    """Return the fields of a rule's charts. One that is on the card is needed in mid-game, and stays with its rule."""
    charts = rule.tree.get("charts", {})
    return [f"sections.{title}" for title, chart in charts.items() if those_on_cards or not chart.get("card")]
