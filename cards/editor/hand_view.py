"""The operations that show a player's hand. They read only the players' edition, whichever is named."""

from collections.abc import Iterator

from cards.base.names import capitalized, fold
from cards.base.nodes import Text
from cards.base.problems import Place
from cards.compose.hands import rules_in
from cards.compose.shown_inputs import inputs_shown
from cards.dice.ranges import range_of
from cards.editor.faults import described
from cards.editor.hand_form import HandForm, name_in_hand
from cards.editor.odds_controls import control_of
from cards.editor.picking import choices
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.yaml_data import to_json
from cards.rules.model import Rule
from cards.rules.stats import OpenInput, open_inputs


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
        "figures": _figures(project, form),
        "faults": list(_faults(form)),
    }


def _inputs_shown(project: Project, form: HandForm, rule: Rule) -> list[OpenInput]:
    """Finding them composes a rule many times over, so that is done once for each version of it."""
    inputs = open_inputs(rule)
    if not inputs:
        return []
    fingerprint = form.subject.snapshot.fingerprints.of_whole(rule)
    if fingerprint not in project.inputs_shown:
        project.inputs_shown[fingerprint] = {each.key for each in inputs_shown(form.players, rule)}
    return [each for each in inputs if each.key in project.inputs_shown[fingerprint]]


def _figures(project: Project, form: HandForm) -> list[Reply]:
    """List the figures that the cards show, and any others that the hand gives. A character's own come first."""
    cards: dict[str, list[str]] = {}
    for rule in form.dealt:
        for each in _inputs_shown(project, form, rule):
            # An input with no figure under its most exact name takes one that is given under another.
            for name in filter(None, (each.names[0], each.name_in(form.hand.given))):
                cards.setdefault(fold(name), []).append(rule.name)
    given = [fold(name) for name in form.given]
    figures = {name: _figure(form, name, cards.get(name, [])) for name in (*cards, *given)}
    # Rules may give one name to inputs that have no value in common.
    usable = [figure for name, figure in figures.items() if name in given or figure["range"] or figure["choices"]]
    return sorted(usable, key=lambda figure: not figure["ofCharacter"])


def _figure(form: HandForm, folded: str, cards: list[str]) -> Reply:
    """Describe the field of one figure, with the values that suit every input that it sets."""
    name, given = form.figures[folded], form.hand.given
    inputs = [each for each in form.inputs if folded in map(fold, each.names)]
    inputs = [each for each in inputs if each.name_in({**given, name: ""}) == name] or inputs
    first = inputs[0]
    control = control_of(first.owner, fold(first.source.name), first.source)
    allowed = [set(map(str, each.source.options.outcomes)) for each in inputs if each.source.options]
    values = [value for value in control["values"] if all(value in each for each in allowed)]
    other_name = first.name_in(given) or name
    in_full = next((each for each in (*first.names, first.source.label) if each and not each.isupper()), "")
    captions = dict(zip(control["values"], control.get("captions", ()), strict=False))
    return {
        "name": name,
        "label": f"{name} ({in_full})" if name.isupper() and in_full else capitalized(name),
        "cards": list(dict.fromkeys(cards)),
        "ofCharacter": any(each.source.stat or len(each.names) > 1 for each in inputs),
        "otherwise": given[other_name] if fold(other_name) != folded else "",
        "range": "" if captions else range_of(map(int, values)).written(),
        "choices": [[value, captions[value]] for value in values if captions],
    }


def _faults(form: HandForm) -> Iterator[Reply]:
    """Yield each fault with its "field". One with no field lies in something that the form does not show."""
    pack = form.players.pack
    fields = [(pack.tree["hands"].key(form.hand.name), "name")]
    if "back" in form.node:
        fields.append((form.node["back"], "back"))
    for name, text in form.node.get("given", {}).items():
        if fold(name) in form.figures:
            fields += [(each, f"given {form.figures[fold(name)]}") for each in (name, text)]
    has_secrets = len(form.players.rules) < len(pack.rules)
    is_told_of_hidden_keys = False
    for problem in form.problems:
        fault = described(problem)
        fault["field"] = next((field for text, field in fields if _holds(text, problem.place)), "")
        is_told_of_hidden_keys |= not fault["field"]
        if has_secrets and not fault["field"]:  # the checker may quote a secret rule, or suggest one
            fault["message"] = f"Line {fault['line']} of {fault['file']} has something that fits no rule for players."
        if (fault["field"], problem.severity) != ("name", "warning"):  # the page says itself that it has no cards
            yield fault
    if form.hides_a_filter and not is_told_of_hidden_keys:
        message = "In its file, this hand also has a filter that fits no rule for players."
        yield {"severity": "note", "message": message, "file": form.subject.file.name, "field": ""}


def _holds(text: Text, place: Place) -> bool:
    return place == text.place or place in map(text.place_of, range(len(text)))
