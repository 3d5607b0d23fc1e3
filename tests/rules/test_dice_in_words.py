"""A card's words for a formula, read back as a player reads arithmetic, are the roll that was written."""

import random
import re

import pytest

from cards.base.labels import Labels
from cards.base.nodes import Map, Text, in_role
from cards.dice.arithmetic import number
from cards.dice.odds import Unresolved
from cards.rules.engine.evaluation import Evaluation, chances
from cards.rules.engine.rolling import Resolver
from cards.rules.formatting import format_value
from cards.rules.formula_words import in_words
from cards.rules.game import Game
from cards.rules.model import Pack, Rule
from tests.command import done, run, words_in, write

PART = r"(?:<\d+>|[\w.]+)"  # a bracket that has been read, a number, a name or dice
DICE_REMARKS = {
    "exploding": "!",
    "keep the best": "kh",
    "keep the worst": "kl",
    "drop the lowest": "dl",
    "reroll 1s once": "ro1",
}
REMARKS = {
    "round down": "floor({})",
    "round up": "ceil({})",
    "rounded": "round({})",
    "without its sign": "abs({})",
    r"at least (\S+)": "max({}, {})",
    r"at most (\S+)": "min({}, {})",
    r"count each (\d+)\+": "count({} >= {})",
}
REMARK = "|".join([*DICE_REMARKS, *(re.sub(r"\((?!\?)", "(?:", each) for each in REMARKS)]).replace("\\S+", "[^ ,()]+")
# From the loosest to the tightest.
PHRASES = {
    r"(.+?) if (.+?), otherwise (.+)": "({}) if ({}) else ({})",
    r"(.+) or (.+)": "({}) or ({})",
    r"(.+ is .+) and (.+ is .+|not <\d+>|<\d+>)": "({}) and ({})",
    r"((?:not )?<\d+>) and (.+)": "({}) and ({})",
    rf"not ({PART})": "not ({})",
    r"(.+) is odd": "odd({})",
    r"(.+) is over (.+)": "({}) > ({})",
    r"(.+) is at most (.+)": "({}) <= ({})",
    rf"the remainder of ({PART}) ÷ ({PART})": "mod({}, {})",
    rf"the higher of ({PART}) and ({PART})": "max({}, {})",
    rf"the lower of ({PART}) and ({PART})": "min({}, {})",
    rf"the best die of ({PART})": "best({})",
    rf"the average of ({PART})": "mean({})",
}


class Reader:
    """Turns words into notation. It knows nothing of how they were written."""

    def __init__(self):
        self.brackets = []
        self.values = {}

    def kept(self, notation):
        self.brackets.append(f"({notation})")
        return f"<{len(self.brackets) - 1}>"

    def read(self, words):
        words = re.sub(r"(\d+) dice with (\d+) sides", r"\1d0\2", words.replace("a die with 66 sides", "d066"))
        words = re.sub(r"\((−?\d+ ÷ \d+)\)", lambda found: self.kept(found[1]), words)
        words = re.sub(r"\b(yes|no)\b", lambda found: self.kept(int(found[0] == "yes")), words)
        # A remark on dice is about the dice just before it.
        for _ in range(2):
            for remark, notation in DICE_REMARKS.items():
                words = re.sub(rf"\b(\d*d\d+(?:ro1|!)*) \({remark}\)", rf"\1{notation}", words)
                words = re.sub(rf"\b(\d*d\d+(?:ro1|!)*) \({remark}, ", rf"\1{notation} (", words)
        words = re.sub(rf" \(((?:{REMARK})(?:, (?:{REMARK}))*)\)", r", \1", words)
        while inner := re.search(r"\(([^()]*)\)", words):
            words = words[: inner.start()] + self.kept(self.clause(inner[1])) + words[inner.end() :]
        return self.clause(words)

    def clause(self, words):
        words = re.sub(rf"\b(?:a|your|(\d+)) (dic?e with {PART} sides|n dic?e)(?! per)", self.so_many, words)
        if found := re.fullmatch(r"(.+), where (\w+) is one roll of (.+)", words):
            self.values[found[2]] = self.clause(found[3]).strip()
            return self.clause(found[1])
        for pattern, notation in PHRASES.items():
            if found := re.fullmatch(pattern, words):
                return notation.format(*map(self.clause, found.groups()))
        for remark, notation in REMARKS.items():
            if found := re.fullmatch(rf"(.+), {remark}", words):
                return notation.format(*map(self.clause, found.groups()))
        for remark, notation in DICE_REMARKS.items():
            if words.endswith(f", {remark}"):
                return self.clause(words.removesuffix(f", {remark}")) + notation
        if found := re.fullmatch(r"(?:as many (.+?) as|a (.+?) per) (.+)", words):
            return f"({self.clause(found[3])}){self.sides(found[1] or found[2])}"
        assert re.fullmatch(r"[\w<>.!() +−×÷]+", words) and not re.search(r"[\w>] [\w<]", words), words
        return re.sub(r"<(\d+)>", lambda found: self.brackets[int(found[1])], words)

    def so_many(self, found):
        return self.kept(f"{found[1] or 1}{self.sides(found[2])}")

    def sides(self, die):
        found = re.fullmatch(rf"dic?e with ({PART}) sides|(\w+) dic?e", die)
        return f"d({self.clause(found[1] or found[2])})" if found else die


def rule_with(values):
    game = Game("", Map())
    texts = Map({Text(name): in_role(Text(text), "formula") for name, text in values.items()})
    return Rule(
        Text("R"), Map(inputs=Map({Text("n"): Map(range=Text("1-3"))}), values=texts), game, Pack("", Map(), game)
    )


def odds_of(values):
    rule = rule_with(values)
    return [chances(rule, {"n": n}, lambda scope: number(scope.get("v"))) for n in (1, 3)]


def words_for(values):
    rule = rule_with(values)
    return in_words(format_value(rule.tree["values"]["v"], Evaluation(rule, Resolver(), {})), Labels()).text


def reads_back(values):
    reader, words = Reader(), words_for(values)
    notation = reader.read(words)
    assert odds_of(reader.values | {"v": notation}) == odds_of(values), f"{values}: {words}"


LEAVES = ["n", "2", "7", "d4", "2d3kh", "d3ro1", "(n)d2", "(n + 1)d2kl", "2d(n)", "d(n + 2)", "x", "y", "(1 / 3)"]
READINGS = ["best(2d3)", "count(3d3 >= 2)", "best(x)", "count(x >= 2)", "(d2)d2kh", "mean(x + d2)"]
FORMS = [
    *("({} + {})", "({} - {})", "({} * {})", "({} / 2)", "(-{})", "floor({} / 2)", "ceil({})", "round({})", "abs({})"),
    *("max(2, {})", "min({}, 3)", "max({}, {})", "min({}, {})", "mod({}, 3)", "({} if {c} else {})", "({c})"),
]
CONDITIONS = ["{} > {}", "{} <= 2", "odd(floor({}))", "not ({c})", "({c}) and ({c})", "({c}) or ({c})"]


def made_up(chance, depth, forms=FORMS):
    if not depth and forms is FORMS:
        return chance.choice(LEAVES + READINGS)
    form = chance.choice(forms if depth else forms[:3])
    inner = lambda: max(0, chance.randint(depth - 2, depth - 1))  # noqa: E731
    return re.sub(r"\{(c?)\}", lambda slot: made_up(chance, inner(), CONDITIONS if slot[1] else FORMS), form)


def test_the_words_for_any_formula_read_back_as_the_same_roll():
    chance = random.Random(7)
    read = 0
    for _ in range(300):
        values = {"x": "2d3", "y": "x + d2", "v": made_up(chance, chance.randint(1, 3))}
        try:
            odds_of(values)
        except Unresolved:
            continue
        if re.search(r"[a-ce-z]", values["v"]) and re.search("d[0-9(]|[xy]\\b", words_for(values)):  # else as typed
            reads_back(values)
            read += 1
    assert read > 200


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("3 * floor(d6 / 2)", "3 × (1d6 ÷ 2, round down)"),
        ("(n + 1)d6 + 2", "(as many d6 as n + 1) + 2"),
        ("(n)d6 + 2", "(a d6 per n) + 2"),
        ("mod(d20 + 1, 3)", "the remainder of (1d20 + 1) ÷ 3"),
        ("d066!", "a die with 66 sides (exploding)"),
        ("2d(n)", "2 n dice"),
        ("n + count(5d6 >= 5)", "n + (5d6, count each 5+)"),
        ("x * x", "x × x, where x is one roll of 2d3"),
        ("x if x > 3 else 0", "x if x is over 3, otherwise 0, where x is one roll of 2d3"),
        ("x if n > 1 else x + 1", "2d3 if n is over 1, otherwise 2d3 + 1"),
        ("n * d6 * (1 / 3)", "n × 1d6 × (1 ÷ 3)"),
    ],
)
def test_words_that_could_run_into_each_other_are_kept_apart(formula, words):
    assert words_for({"x": "2d3", "v": formula}) == words
    reads_back({"x": "2d3", "v": formula})


def test_a_card_does_not_repeat_a_long_phrase_to_give_its_range():
    write("p.yaml", "rules: {Echo: {values: {harm: 3 * floor(d6 / 2)}, text: 'Take {harm}.'}}")
    done("build", "p.yaml", "--only", "cards")
    assert "Take 3 × (1d6 ÷ 2, round down). (0–9, average 4.5)" in words_in("output/p/cards.pdf")


def test_a_card_says_that_one_roll_is_read_twice():
    write("p.yaml", "rules: {Echo: {values: {shout: d6, harm: shout + shout}, facts: {Harm: '{harm}'}}}")
    done("build", "p.yaml", "--only", "cards")
    assert "shout + shout, where shout is one roll of d6" in words_in("output/p/cards.pdf").replace("1d6", "d6")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ("v: 2d6k gp", '"keep" or "thousand"'),
        ("v: 1d6 x 1.000", '"1.000" may mean 1000 or 1.'),
        ("v: d6 * price, price: 2.500 gp", '"2.500" may mean 2500 or 2.5.'),
        ("v: " + "+".join("1" * 300), "past the limit of 500 characters"),
        ("v: " + "+".join("1" * 100), "past the limit of 60 operations"),
        ("v: " + " + ".join(["long name of a value"] * 30), "past the limit of 500 characters"),
        ("v: count(5d10! >= 8)", "counts it once"),
    ],
    ids=range(7),
)
def test_a_formula_that_may_mean_another_roll_stops_the_build(values, words):
    status, said = run("check", write("p.yaml", f"rules:\n  A:\n    values: {{{values}}}\n    text: '{{v}}'"))
    assert status == 1 and said.startswith("p.yaml:3:") and words in said


def test_long_words_and_a_plain_price_are_no_faulty_formulas():
    tale = "The fog rolls in (slowly) and stays. " * 20
    write("p.yaml", f"rules:\n  A:\n    values:\n      a: {tale}\n      b: 1.000 Taler\n    text: '{{a}} {{b}}'")
    done("check", "p.yaml", "--strict")
