"""The operations that show one form: its content, its faults, its card and its odds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from cards.base.names import fold
from cards.base.nodes import Map
from cards.base.problems import Problem, RulesError, UsageError
from cards.changes.pack_diff import change_of
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.compose.roll_steps import StepInWords, steps_in_words
from cards.dice.odds import Unresolved
from cards.dice.ranges import parse_range
from cards.editor.card_length import excess_length, has_prose
from cards.editor.editing import subject_of
from cards.editor.faults import FormIndex, field_faults
from cards.editor.form_target import Subject
from cards.editor.odds_controls import setting_in_words, settings_that_apply
from cards.editor.project import Project, Snapshot
from cards.editor.request import Reply, Request, as_base64
from cards.editor.yaml_data import as_dict, places_in, to_json
from cards.load.rule_yaml import rule_yaml
from cards.publish.documents import Documents
from cards.publish.opening import open_pack
from cards.rules.engine.evaluation import chances
from cards.rules.engine.results import results_of, roll_once
from cards.rules.formatting import percent
from cards.rules.model import Rule
from cards.rules.parts.table.rolls_in_words import with_roll_key


def open_form(project: Project, request: Request) -> Reply:
    """Return what a form shows, and the same as YAML."""
    subject = subject_of(project, request)
    rule = subject.rule
    return {
        "id": subject.name,
        "name": rule.name if rule else subject.name,
        "data": to_json(subject.shown),
        "version": subject.version,
        "source": subject.source,
        "key": subject.path[-1] if subject.path else "",
        "file": subject.file.name,
        "inherited": subject.merged is not None,
        "written": subject.written is not None,
        "merged": rule_yaml(rule) if rule and subject.merged is not None else "",
    }


def preview(project: Project, request: Request) -> Reply:
    """Return a form's faults and, for a rule, its odds and cards. Unless "thorough", slow checks are left out.

    A "name" that is still being typed shows on the card, and changes no file.
    """
    if request.flag("thorough"):
        project.checked()
    subject = subject_of(project, request)
    snapshot, rule = subject.snapshot, subject.rule
    problems = _problems_in(subject)
    is_written = subject.written is not None
    # The card of a rule that is only inherited need not wait for its check.
    if rule and is_written and not snapshot.is_checked and project.is_quick_to_check(snapshot, rule):
        problems += [each for each in project.problems_of(snapshot, rule) if each not in problems]
    is_house_ruled = subject.merged is not None and is_written
    reply: Reply = {"houseRuled": is_house_ruled, "checked": snapshot.is_checked or rule in snapshot.rule_problems}
    if rule:
        reply["odds"] = list(_row_odds(rule, rule.tree.get("table"), ["table"]))
        reply["citable"] = _citable(rule)
        reply["hasProse"] = has_prose(rule)
    if rule and not any(problem.severity == "error" for problem in problems):
        try:
            reply |= _cards(project, request, rule, is_written)
            reply |= {"rollable": bool(results_of(rule))}
        except RulesError as error:
            problems += error.problems
        except Exception:
            if snapshot.is_checked and not snapshot.errors:
                raise
            # Composing trusts a checked rule. The check that follows will name what is wrong.
    return reply | {"faults": field_faults(subject, problems)}


def problems_of_rule(snapshot: Snapshot, rule: Rule) -> list[Problem]:
    """Return those of the pack's problems found so far that lie in one rule."""
    if not snapshot.problems:
        return []
    index = FormIndex(snapshot.loaded)
    return [problem for problem in snapshot.problems if index.owner_of(problem.place) == {"rule": rule.id}]


def _problems_in(subject: Subject) -> list[Problem]:
    problems = subject.snapshot.problems
    if not problems:
        return []
    if subject.rule:
        return problems_of_rule(subject.snapshot, subject.rule)
    keys = subject.path or tuple(as_dict(subject.shown))
    depth = len(subject.path) or 1
    places = {place for place, path in places_in(subject.file.root) if all(key in keys for key in path[:depth])}
    return [problem for problem in problems if problem.place in places]


def _cards(project: Project, request: Request, rule: Rule, is_written: bool) -> Reply:
    """The first card's pictures come along, unless the page says that it has them ("known")."""
    snapshot = project.snapshot()
    assert snapshot.job
    edition = "gm" if rule.secret or request.text("card", "players") == "gm" else "players"
    documents = Documents(snapshot.job, edition)
    deck = _with_name(documents.deck([rule]), request.text("name", ""))
    is_dealt = any(entry.copies for entry in documents.usual.composed(rule).entries)
    keys = project.pictures.offer_cards(edition, deck, snapshot.job, snapshot.art_version)
    cards: list[Reply] = [{"key": key, "name": entry.name} for key, entry in zip(keys, deck.entries, strict=True)]
    if cards and keys[0] != request.text("known", ""):
        cards[0]["pngs"] = [as_base64(png) for png in project.pictures.pngs(edition, keys[0])]
    reply: Reply = {"cards": cards, "edition": edition, "secret": rule.secret, "dealt": is_dealt}
    if is_written:  # a game's own card is not the user's to shorten
        reply["length"] = excess_length(documents.usual if rule.secret else documents.players, rule)
    return reply


def _with_name(deck: Deck, typed: str) -> Deck:
    """Return one rule's cards, with the first under the name that is being typed, if there is one."""
    own, *rows = deck.entries
    name = " ".join(typed.split()) or own.name
    return deck._replace(entries=(own._replace(name=name), *rows))


def house_rule_effects(project: Project, request: Request) -> Callable[[], Reply]:
    """Return what a house rule changes, with the odds before and after.

    Comparing odds at every input can take seconds, so the function returned does it, on a pack of its own.
    """
    errors = project.checked().errors
    loaded = open_pack(project.path)
    rule = loaded.pack.rules.get(request.text("id"))

    def compare() -> Reply:
        if errors or rule is None or loaded.baseline is None:
            return {"lines": []}
        change = change_of(Edition(loaded.pack, gm=True), loaded.baseline, rule)
        return {"lines": change.details if change else []}

    return compare


def _row_odds(rule: Rule, table: Map | None, path: list[str]) -> Iterator[Reply]:
    """Yield the chance of each row of a table and the tables in it, even while they have gaps or overlaps."""
    rows = table.get("rows", {}) if table else {}
    for key, row in rows.items():
        yield from _row_odds(rule, row.get("table"), [*path, "rows", key, "table"])
    if not table or not table.get("roll"):
        return
    with suppress(Unresolved, RulesError):
        formula = rule.meaning(table["roll"]).expr
        rolls = chances(rule, {}, lambda evaluation: evaluation.evaluate(formula))
        ranges = {key: parse_range(key) for key in rows}
        shares = dict.fromkeys(rows, Fraction(0))
        for roll, chance in rolls.items():
            claiming = [key for key, span in ranges.items() if span and type(roll) is int and span.holds(roll)]
            for key in claiming or [key for key in rows if fold(key) == "otherwise"]:
                shares[key] += chance
        # A row that rolls again hands its chance on to the others.
        rolled_again = [key for key, row in rows.items() if with_roll_key(row).get("reroll")]
        final = 1 - sum(shares[key] for key in rolled_again)
        for position, key in enumerate(rows):
            if final > 0 and key not in rolled_again:
                yield {"path": [*path, "rows", key], "position": position, "chance": percent(shares[key] / final, 1)}


def _citable(rule: Rule) -> list[str]:
    """Return the names that the rule's texts can cite in braces: its own, then the game's."""
    own = [source.name for key, source in rule.sources.items() if key in rule.own_names]
    of_parts = [figures[0].name for key, figures in rule.figures.items() if key not in rule.own_names]
    return [*own, *of_parts, *rule.game.tree.get("symbols", ()), *rule.game.tree.get("dice", ())]


def roll(project: Project, request: Request) -> Reply:
    """Roll a rule once, with the inputs that are "given"."""
    snapshot = project.snapshot()
    rule = snapshot.rule(request.text("id"))
    if project.problems_of(snapshot, rule).failed:
        raise UsageError("Mend this rule's faults first.")
    given = settings_that_apply(rule, request.named_texts("given"))
    try:
        played = roll_once(rule, given, None)
    except Unresolved as error:
        raise UsageError(error.message or "This rule cannot be rolled with what was given.") from None
    steps = steps_in_words(played)
    if unusual := [key for key, value in given.items() if value != rule.sources[key].default]:
        words = ", ".join(setting_in_words(rule, key, given[key]) for key in unusual)
        steps.insert(0, StepInWords("with", words, ""))
    return {"steps": [step._asdict() for step in steps]}
