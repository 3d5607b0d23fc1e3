"""The operation behind the Odds pane: a rule's odds at the page's settings, beside those of its original."""

from collections.abc import Callable
from contextlib import suppress

from cards.base.problems import RulesError, UsageError
from cards.changes.side_by_side import SideBySide, side_by_side
from cards.dice.odds import Unresolved
from cards.editor.fingerprints import CheckFingerprints
from cards.editor.odds_bars import bars_and_figures
from cards.editor.odds_controls import controls, settings_that_apply
from cards.editor.odds_plot import course_plot
from cards.editor.pictures import digest_of
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.rule_view import problems_of_rule
from cards.load.pack import Loaded
from cards.rules.engine.results import results_of
from cards.rules.model import Given, Rule
from cards.rules.parts.course.timeline import timeline_of

_ROLLS_NOTHING = "This rule rolls nothing. Give it a table, a test or a value such as 1d6, and its odds appear here."
_HAS_FAULTS = "The odds follow once this rule’s faults are mended."
_READS_FAULTS = "The odds follow once the faults of the rules that this one reads are mended."
_NO_CHANCE = "With these settings, nothing is left to chance."
_NO_CHANGE = "With these settings, the odds are the same as in the original rule."
_NO_ORIGINAL = "The original rule has no odds with these settings."


def odds(project: Project, request: Request) -> Reply | Callable[[], Reply]:
    """Return a rule's controls and its odds with the inputs that are "given", unless the page has them ("known").

    A long course can take seconds, so the function returned works them out, and no edit waits for it.
    """
    snapshot = project.snapshot()
    rule = snapshot.rule(request.text("id"))
    problems = [*problems_of_rule(snapshot, rule), *project.problems_of(snapshot, rule)]
    if any(problem.severity == "error" for problem in problems):
        raise UsageError(_HAS_FAULTS)
    given = settings_that_apply(rule, request.named_texts("given"))
    workings = snapshot.fingerprints.of_exercise(rule)
    original = _original(snapshot.loaded, rule)
    old_workings = CheckFingerprints(original.pack).of_exercise(original) if original else workings
    is_house_ruled = original is not None and original.tree != rule.tree
    key = digest_of(workings, old_workings, is_house_ruled, given)
    if key == request.text("known", ""):
        return {"key": key}
    if not results_of(rule):
        return {"key": key, "inputs": [], "note": _ROLLS_NOTHING}
    assert snapshot.job
    loaded, theme, last_rounds = snapshot.copy_for_odds, snapshot.job.theme, request.count("rounds")

    def work_out() -> Reply:
        own = loaded.pack.rules.get(rule.id, rule)
        try:
            found, why_alone = _compared(own, _original(loaded, own) if old_workings != workings else None, given)
            note = why_alone if is_house_ruled else ""
            return {"key": key} | _drawn(found, note, course_plot(found.sides, theme, last_rounds))
        except Unresolved as error:
            # The controls stay, since other settings may be within the limits.
            return {"key": key, "inputs": controls(own, own.inputs), "note": error.message or _READS_FAULTS}

    return work_out


def _original(loaded: Loaded, rule: Rule) -> Rule | None:
    """Find what an inherited rule was before this pack changed it, or a rule that it reads."""
    if rule.id in loaded.inherited and loaded.baseline:
        return loaded.baseline.rules.get(rule.id)
    return None


def _compared(rule: Rule, original: Rule | None, given: Given) -> tuple[SideBySide, str]:
    """Work out the odds, beside the original's if those differ. If they stand alone, a sentence says why."""
    # Each control shows a value, and the original is given that too, though its own default may be another.
    typed = {key: str(given.get(key, source.default)) for key, source in rule.inputs.items()}
    why_alone = _NO_ORIGINAL if original else _NO_CHANGE
    if original:
        # The original may not allow a setting, or have had the fault that the house rule mends.
        with suppress(Unresolved, RulesError):
            both = side_by_side([rule, original], typed)
            if not _are_alike(both):
                return both, ""
            why_alone = _NO_CHANGE
    return side_by_side([rule], typed), why_alone


def _drawn(found: SideBySide, note: str, plot: Reply | None) -> Reply:
    rule = found.sides[0].rule
    # A plot has the average length under it.
    matches = [match for match in found.matches if match[0] and not (plot and match[0].unit)]
    groups, figures = bars_and_figures(rule, matches)
    if not (note or plot or groups):
        note = _NO_CHANCE
    inputs = controls(rule, found.sides[0].read)
    return {"inputs": inputs, "plot": plot, "groups": groups, "figures": figures, "note": note}


def _are_alike(found: SideBySide) -> bool:
    if not all(ours and theirs and ours.chances == theirs.chances for ours, theirs in found.matches):
        return False
    # Two courses can have one average, and yet end at other times.
    now, before = (timeline_of(side.rule, side.given) for side in found.sides)
    return now == before
