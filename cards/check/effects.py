"""Checks what effects, endings, footnotes and `sheet only` name."""

from cards.base.markup import FOOTNOTE_MARK
from cards.base.names import fold, quoted, suggest
from cards.base.nodes import Map, Text, texts_in, without
from cards.base.problems import Problems
from cards.rules.effects import (
    PARTS,
    WHOLE_RULE,
    Restatement,
    answers_to,
    passages_in,
    restatements_in,
)
from cards.rules.model import Rule


def check(rule: Rule, layer: Map, problems: Problems) -> None:
    """Checks a merged rule. `layer` is what the last pack wrote about it."""
    rows = [node for part in rule.parts for nodes, _ in part.alternatives() for node in nodes]
    for node in (rule.tree, *rows):
        for restatement in restatements_in(node):
            _check_restatement(restatement, node, problems)
    if not rule.parts:  # which headings a part prints is known only when it is composed
        for name in layer.get("sheet only", ()):
            if name not in (WHOLE_RULE, *PARTS, "art", "facts", "sections", "effects", "ends", "gm"):
                _check_name(name, rule.tree, problems, also=rule.tree.get("effects", Map()))
    if rule.footnotes:  # in a pack with none, "[^1]" has always been plain text
        _check_footnote_marks(rule, problems)


def _check_restatement(restatement: Restatement, node: Map, problems: Problems) -> None:
    own = restatement.node
    for name in own.get("from", ()):
        if name not in PARTS:
            _check_name(name, node, problems, also=Map())
    if own.get("sign") and own.get("icon"):
        problems.error(own["icon"].place, f'{quoted(restatement.name)} has both a "sign" and an "icon". Remove one.')
    if restatement.group == "ends" and not ("text" in own or restatement.covers or "from" in own):
        problems.error(own.place, 'This ending says nothing. Give it a "text", or name a section under "from".')


def _check_name(name: Text, node: Map, problems: Problems, also: Map) -> None:
    passages = passages_in(node)
    if any(answers_to(passage.path, name) for passage in passages) or fold(name) in map(fold, also):
        return
    remedy = suggest(name, [passage.name or "text" for passage in passages], "Add it, or take its name out here.")
    problems.error(name.place, f"There is no fact or section called {quoted(name)} here. {remedy}")


def _check_footnote_marks(rule: Rule, problems: Problems) -> None:
    footnotes = rule.cited_footnotes
    for text in texts_in([without(rule.tree, ("footnotes",)), footnotes]):
        if "[^" not in text:
            continue
        for mark in FOOTNOTE_MARK.finditer(text):
            if text.role not in ("prose", "gm", "value") or text in footnotes:
                message = f"{quoted(mark[0])} prints as typed here. Put it in a text, an effect or a fact's figure."
                problems.warning(text.place, message)
            elif fold(mark[1]) not in rule.footnotes:
                remedy = suggest(mark[1], rule.footnotes, 'Add it under "footnotes".')
                message = f"There is no footnote called {quoted(mark[1])}, so its mark prints as typed. {remedy}"
                problems.warning(text.place_of(mark.start()), message)
