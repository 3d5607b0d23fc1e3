"""The operations that show a player's hand. They read only the players' edition, whichever is named."""

from collections.abc import Iterator

from cards.base.names import capitalized, fold
from cards.compose.hands import rules_in
from cards.compose.shown_inputs import inputs_shown
from cards.dice.ranges import range_of
from cards.editor.hand_form import HandForm, name_in_hand
from cards.editor.odds_controls import control_of
from cards.editor.picking import choices
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.yaml_data import as_dict, spelling, to_json
from cards.rules.model import Rule
from cards.rules.stats import OpenInput


def open_hand(project: Project, request: Request) -> Reply:
    """Return the content of a hand's form."""
    form = HandForm(project, request.text("id"))
    subject = form.subject
    return {
        "id": subject.name,
        "name": subject.name,
        "data": to_json(form.shown),
        "version": form.version,
        "source": None,
        "inherited": subject.merged is not None,
        "written": subject.written is not None,
    }


def hand_choices(project: Project, request: Request) -> Reply:
    """Return what a hand's form offers: the rules, the values of one "fact", and the figures. Give its faults too."""
    form = HandForm(project, request.text("id"))
    players = form.players
    filtered = set(rules_in(form.hand._replace(rules=(), sort=()), players))
    rules = [
        {"id": name_in_hand(rule), "name": rule.name, "kind": rule.kind, "filtered": rule in filtered}
        for rule in players.rules
    ]
    return {
        "rules": rules,
        "choices": choices(request.text("fact", ""), players.rules, players),
        "figures": _figures(form),
        "faults": list(_faults(form)),
    }


def _figures(form: HandForm) -> list[Reply]:
    """List the figures that the cards show, and any others that the hand gives. A character's own come first."""
    uses: dict[str, list[tuple[Rule, OpenInput]]] = {}
    for rule in form.dealt:
        for each in inputs_shown(form.players, rule):
            # An input with no figure under its most exact name takes one that is given under another.
            for name in dict.fromkeys(map(fold, [each.names[0], each.name_in(form.hand.given) or each.names[0]])):
                uses.setdefault(name, []).append((rule, each))
    figures = [_figure(form, name, [each for _, each in found], found) for name, found in uses.items()]
    for name in map(fold, as_dict(as_dict(form.shown).get("given"))):
        if name not in uses:
            figures.append(_figure(form, name, [each for each in form.inputs if name in map(fold, each.names)], []))
    return sorted(figures, key=lambda figure: not figure["ofCharacter"])


def _figure(form: HandForm, folded: str, inputs: list[OpenInput], uses: list[tuple[Rule, OpenInput]]) -> Reply:
    first = inputs[0]
    name = next(name for each in form.inputs for name in each.names if fold(name) == folded)
    control = control_of(first.owner, fold(first.source.name), first.source)
    allowed = [set(map(str, each.source.options.outcomes)) for each in inputs if each.source.options]
    values = [value for value in control["values"] if all(value in each for each in allowed)]
    other_name = first.name_in(form.hand.given) or name
    figure = {
        "name": name,
        "label": capitalized(name),
        "cards": list(dict.fromkeys(rule.name for rule, _ in uses)),
        "ofCharacter": any(each.source.stat or len(each.names) > 1 for each in inputs),
        "otherwise": form.hand.given[other_name] if fold(other_name) != folded else "",
    }
    if "captions" not in control:
        return figure | {"range": range_of(list(map(int, values))).written()}
    captions = dict(zip(control["values"], control["captions"], strict=True))
    return figure | {"choices": [[value, captions[value]] for value in values]}


def _faults(form: HandForm) -> Iterator[Reply]:
    """Yield each fault with its "field". One with no field lies in something that the form does not show."""
    node, given = form.node, as_dict(as_dict(form.shown).get("given"))
    fields = {form.hand.name.place: "name"}  # type: ignore[attr-defined]
    if "back" in node:
        fields[node["back"].place] = "back"
    for name, text in node.get("given", {}).items():
        if (shown_as := spelling(given, name)) in given:
            fields |= dict.fromkeys([name.place, text.place], f"given {shown_as}")
    has_secrets = len(form.players.rules) < len(form.players.pack.rules)
    for problem in form.problems:
        field, message = fields.get(problem.place, ""), problem.message
        if field == "name" and problem.severity == "warning":  # it has no cards, which the page says in its own words
            continue
        if has_secrets and not field:  # the checker may quote a secret rule, or suggest one
            message = f"Line {problem.place.line} of {problem.place.file} has something that fits no rule for players."
        yield {"severity": problem.severity, "message": message, "field": field}
    if form.hides_a_filter and all(problem.place in fields for problem in form.problems):
        message = "In its file, this hand also has a filter that fits no rule for players."
        yield {"severity": "note", "message": message, "field": ""}
