"""Says on a card which dice to roll: in the subtitle if that is short, and else in a line of its own."""

import re
from collections.abc import Collection, Iterable

from cards.base.labels import Labels
from cards.base.names import capitalized, fold
from cards.base.nodes import Text, in_role
from cards.dice.parser import names_in
from cards.rules.engine.evaluation import Evaluation
from cards.rules.entry_builder import EntryBuilder
from cards.rules.formatting import format_plain, format_value
from cards.rules.formula_words import in_words
from cards.rules.model import Given, Rule

_LONGEST_TAG = 26  # characters of dice that fit in a poker card's subtitle, beside a kind


def dice_in_words(roll: Text, evaluation: Evaluation, say: Labels) -> str:
    """Word the dice of a table or a test, with values written out: "2d6 + stat", "4d6, drop the lowest"."""
    found = in_words(format_value(roll, evaluation), say, stands_alone=True)
    if not re.search(r"(?<![0-9])1[dD]", roll):
        return re.sub(r"(?<![0-9])1(?=d[0-9])", "", found.text)  # "d20" stays as it was typed
    return found.text


def label_in_words(label: Text, evaluation: Evaluation, own: Collection[str], say: Labels) -> str:
    """Word the label of some dice. One that is a formula, as "d20 + modifier" is, takes a character's `own` figures."""
    formula = in_role(label, "value")
    if not own:
        return str(label)
    expr = evaluation.rule.meaning(formula).expr
    read = {fold(name.name) for name in names_in(expr)}
    return str(label) if read.isdisjoint(own) else dice_in_words(formula, evaluation, say)


def inputs_in_words(rule: Rule, keys: Iterable[str], given: Given) -> str:
    """Say for which inputs some odds hold: "Might 3, cover half". Those that are not given are at their defaults."""
    words = []
    for key in dict.fromkeys(keys):
        source = rule.inputs[key]
        name = source.stat if source.stat and key in given else source.printed_name
        words.append(f"{name} {format_plain(given.get(key, source.default))}")
    return ", ".join(words)


def note_inputs(builder: EntryBuilder, rule: Rule, keys: Iterable[str], given: Given) -> None:
    """Add small print that says for which inputs the odds above it hold, if they rest on any."""
    if inputs := inputs_in_words(rule, keys, given):
        builder.note(builder.plain(builder.say("Odds with {inputs}.", inputs=inputs)))


def fits_subtitle(dice: str) -> bool:
    """Tell whether dice in words are short enough for a subtitle."""
    return len(dice) <= _LONGEST_TAG


def as_sentence(words: str) -> str:
    """Give words a capital and a full stop."""
    return f"{capitalized(words).removesuffix('.')}."
