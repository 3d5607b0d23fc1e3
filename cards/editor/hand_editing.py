"""The operations that add, rename and change hands, and what keeps hands sound when a rule goes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from cards.base import limits
from cards.base.names import first_names, fold, quoted
from cards.base.problems import RulesError, UsageError
from cards.compose.edition import Edition
from cards.compose.facts import OF_EVERY_RULE
from cards.compose.hands import rules_in
from cards.dice.odds import Unresolved
from cards.editor.form_target import Subject, file_with
from cards.editor.hand_form import HandForm, with_keys
from cards.editor.picking import facts_in, hand_of
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.store import UndoStep
from cards.editor.yaml_data import (
    Data,
    as_dict,
    as_list,
    merged_edit,
    spelling,
    to_json,
    value_at,
    with_key_renamed,
    with_value,
)
from cards.publish.output_names import RESERVED_FOR_HAND, hand_stems
from cards.rules.model import Rule
from cards.rules.stats import stat_names

_SHARED = "Other hands repeat this part with a YAML *alias, so they have changed too."


def new_hand(project: Project, request: Request) -> Reply:
    """Add an empty hand for the player with this "name"."""
    snapshot = project.snapshot()
    if len(snapshot.loaded.pack.tree.get("hands", ())) >= limits.HANDS:
        raise UsageError(f"A pack can have {limits.HANDS} hands at most. Delete one first.")
    name = _free_name(project, request.text("name"))
    file = file_with(project, snapshot, "hands")
    change = file.holding(with_value(file.data, (spelling(file.data, "hands"), name), ""))
    project.commit(UndoStep(f"adding {quoted(name)}", (change,)))
    return {"id": name}


def rename_hand(project: Project, request: Request) -> Reply:
    """Give a player a new "name"."""
    subject = Subject(project, "hand", request.text("id"))
    if subject.merged is not None:
        raise UsageError("This hand is inherited. Rename it in the pack that it comes from.")
    name = _free_name(project, request.text("name"), subject.name)
    file, path = subject.file, subject.path[:1]
    hands = with_key_renamed(value_at(file.data, path), str(subject.path[1]), name)
    project.commit(UndoStep(f"renaming to {quoted(name)}", (file.holding(with_value(file.data, path, hands)),)))
    return {"id": name, "version": HandForm(project, name).version}


def _free_name(project: Project, typed: str, old_name: str = "") -> str:
    """Raises UsageError if no hand may have the name."""
    tree, name = project.snapshot().loaded.pack.tree, " ".join(typed.split())
    if not any(map(str.isalnum, name)):
        raise UsageError("Type the player’s name. It needs a letter or a digit.")
    if any(fold(other) == fold(name) for other in tree.get("hands", ()) if other != old_name):
        raise UsageError(f"There is already a player called {quoted(name)}. Choose another name.")
    stem = hand_stems([name])[name]
    if stem in (*RESERVED_FOR_HAND, *map(str.casefold, tree["sheets"])):
        raise UsageError(f"These cards would be {stem}.pdf, which is the name of another file. Choose another name.")
    return name


def save_hand(project: Project, request: Request) -> Reply:
    """Save a form's edit from "before" to "after". A figure goes with the last rule that has it."""
    form = HandForm(project, request.text("id"))
    edited = merged_edit(form.shown, request.data("before"), request.data("after"), request.flag("force"))
    gm = Edition(form.players.pack, gm=True)  # the figure of a secret rule is no fault, so it stays
    whole = _without_figures_of(rules_in(form.hand, gm), form.whole_after(edited or ""), gm)
    reply = _save(project, form.subject, whole, request.text("burst", ""))
    kept = _figures_in(whole)
    if dropped := [name for name in _figures_in(edited) if spelling(kept, name) not in kept]:
        reply["notice"] = f"No card of this hand uses {first_names(dropped)} now, so that is taken out too."
    return reply


def tidy_hand(project: Project, request: Request) -> Reply:
    """Take out of a hand all that its form does not show."""
    form = HandForm(project, request.text("id"))
    return _save(project, form.subject, form.shown, "")


def _save(project: Project, subject: Subject, whole: Data, burst: str) -> Reply:
    if isinstance(subject.shown, list) and list(as_dict(whole)) == ["rules"]:
        whole = as_dict(whole)["rules"]
    data = subject.file_data_after(subject.shown, whole)
    file = subject.file
    change = file.holding(data)
    project.commit(UndoStep(f"editing the hand {quoted(subject.name)}", (change,), burst=burst))
    saved = HandForm(project, subject.name)
    return {"version": saved.version, "data": to_json(saved.shown), "notice": _SHARED if file.changed_aliases else ""}


def _figures_in(hand: Data | None) -> dict[str, Data]:
    return as_dict(value_at(hand, (spelling(hand, "given"),)))


def _without_figures_of(former: Iterable[Rule], hand: Data, edition: Edition) -> Data:
    """Return a hand without the figures that only its former rules had."""
    figures = _figures_in(hand)
    unused = stat_names(former) - stat_names(rules_in(hand_of(hand), edition)) if figures else set()
    return _without(hand, "given", [name for name in figures if fold(name) in unused])


def _without(hand: Data, key: str, names: list[str]) -> Data:
    """Return a hand without some of the names under one key. The key goes with its last name."""
    if not names:
        return hand
    path = (spelling(hand, key),)
    written = value_at(hand, path)
    if isinstance(written, dict):
        return with_value(hand, path, {name: item for name, item in written.items() if name not in names} or None)
    return with_value(hand, path, [name for name in as_list(written) if name not in names] or None)


def hands_without(project: Project, rule: Rule) -> Iterator[tuple[Subject, Data | None]]:
    """Yield each of the pack's own hands that must change if a rule is deleted, with what is then written for it."""
    others = Edition(rule.pack, gm=True)
    others.rules.remove(rule)
    for name in rule.pack.tree.get("hands", ()):
        subject = Subject(project, "hand", name)
        before = with_keys(subject.shown)
        after = _without_rule(before, rule, others)
        with suppress(RulesError, Unresolved):  # a rule with faults can be deleted too
            after = _without_figures_of([rule], after, others)
        if subject.written is not None and after != before:
            yield subject, value_at(subject.file_data_after(subject.shown, after), subject.path)


def _without_rule(data: Data, rule: Rule, others: Edition) -> Data:
    """Return a hand without a rule, and without any kind or fact that only that rule has."""
    hand = hand_of(data)
    lost_kinds = {fold(rule.kind)} - {fold(other.kind) for other in others.rules}
    lost_facts = facts_in([rule]).keys() - facts_in(others.rules).keys() - set(OF_EVERY_RULE)
    kinds = [kind for kind in hand.kinds if fold(kind) in lost_kinds]
    data = _without(data, "rules", [name for name in hand.rules if rule.pack.find(name) is rule])
    data = _without(data, "sort", [name for name in hand.sort if fold(name) in lost_facts])
    if (kinds and len(kinds) == len(hand.kinds)) or lost_facts & set(map(fold, hand.where)):
        # The filter now lets nothing through. What was left of it would let through more than the whole did.
        return _without(_without(data, "kinds", list(hand.kinds)), "where", list(hand.where))
    return _without(data, "kinds", kinds)
