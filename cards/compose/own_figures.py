"""Fits the words around a citation to a character's figure, where a name read well and a number would not."""

import re
from functools import partial

from cards.base.names import fold
from cards.base.patterns import lazy_pattern
from cards.dice.parser import cited
from cards.rules.engine.card_evaluation import CardEvaluation
from cards.rules.engine.evaluation import Evaluation
from cards.rules.formatting import format_expr
from cards.rules.stats import open_inputs

_CITATION = r"\{(?P<name>[^{}]+)\}"
_ADDED = lazy_pattern(rf"(?P<sign>\+|(?<=\S )[-−])(?P<space> ?){_CITATION}")
_OWNED = lazy_pattern(rf"(?i)(?P<owner>(?:\b(?:your|their|its|his|her)|\w['’]s) \**){_CITATION}")
_COUNTED = lazy_pattern(
    rf"(?:a number of|as many) (?P<noun>(?:\w+ ){{0,2}}?\w+) (?:equal to|as) "
    rf"(?:your )?(?P<bold>\**){_CITATION}(?P=bold)"
    r"(?=[.,;]| \(|$)"  # and not before "+ 1" or "times two"
)
_LEGEND = lazy_pattern(rf"(?P<start>^|\. |\(|where ){_CITATION} is your (?P<what>[\w ]+)(?=[.)])")
_ABBREVIATION = lazy_pattern(
    r"(?<!\[)\[[A-Z]{1,4}\](?![\](])"  # "[BB]", but no link
    r"|(?<=\()[A-Z]{1,4}(?=\))"  # "Threshold (T)"
    r"|(?<![Tt]he )\b[A-Z]{1,4}(?= is your )"
)


def fitted_to_figures(text: str, evaluation: Evaluation) -> str:
    """Rewrite a text's markup for the figures that its rule is given, if any."""
    if not isinstance(evaluation, CardEvaluation) or not evaluation.figures:
        return text
    fitted = _ABBREVIATION.sub(partial(_as_citation, evaluation), text)
    fitted = _COUNTED.sub(partial(_as_count, evaluation), fitted)
    fitted = _LEGEND.sub(partial(_as_statement, evaluation), fitted)
    fitted = _OWNED.sub(partial(_with_name, evaluation), fitted)
    return _ADDED.sub(partial(_with_sign_turned, evaluation), fitted)


def _as_count(evaluation: CardEvaluation, match: re.Match[str]) -> str:
    """Make "a number of days equal to {limit}" read "4 days"."""
    if not isinstance(evaluation.own_value(cited(match["name"])), int):
        return match[0]
    return f"{match['bold']}{{{match['name']}}} {match['noun']}{match['bold']}"


def _as_statement(evaluation: CardEvaluation, match: re.Match[str]) -> str:
    """Make the legend "{T} is your Threshold" read "Your Threshold is 7"."""
    if evaluation.own_value(cited(match["name"])) is None:
        return match[0]
    your = "your" if match["start"] in ("(", "where ") else "Your"
    return f"{match['start']}{your} {match['what']} is {{{match['name']}}}"


def _with_name(evaluation: CardEvaluation, match: re.Match[str]) -> str:
    """Make "your {toughness}" read "your Toughness (4)", and not "your 4"."""
    name = cited(match["name"])
    owner = evaluation.rule.owner_of(name)
    source = owner.inputs.get(fold(name.name)) if owner else None
    if evaluation.own_value(name) is None:
        return match[0]
    if source is None:  # a value, whose words are its formula
        formula = format_expr(name, evaluation.without(evaluation.figures)).text
        return f"{match['owner']}{formula.removeprefix('your ')} ({{{match['name']}}})"
    is_abbreviated = _ABBREVIATION.search(f"({source.label})") and source.label.casefold() != source.name.casefold()
    label = "" if is_abbreviated else source.label
    words = source.stat or label.removeprefix("your ") or source.name
    die = "d" if words.lower().endswith(" die") and not source.words else ""  # its figure is the number of sides
    return f"{match['owner']}{words} ({die}{{{match['name']}}})"


def _as_citation(evaluation: CardEvaluation, match: re.Match[str]) -> str:
    """Cite an input whose label is typed out, since the formulas that it explains no longer show that label."""
    for each in open_inputs(evaluation.rule):
        if each.source.printed_name == match[0] and each.key in evaluation.figures:
            owner = "" if each.owner is evaluation.rule else f"{each.owner.name}."
            return f"{{{owner}{each.source.name}}}"
    return match[0]


def _with_sign_turned(evaluation: CardEvaluation, match: re.Match[str]) -> str:
    """Make "d20 + {modifier}" read "d20 − 1", and not "d20 + −1"."""
    name = cited(match["name"])
    value = evaluation.own_value(name)
    if value is None or isinstance(value, str) or value >= 0:
        return match[0]
    found = format_expr(name, evaluation)
    sign = "−" if match["sign"] == "+" else "+"
    return f"{sign}{match['space']}{found.text.removeprefix('−')} {found.unit}".rstrip()
