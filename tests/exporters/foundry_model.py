"""How Foundry VTT rolls a table and shows its text, worked out by brute force. It shares no code with rulecards."""

import math
import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from html.parser import HTMLParser
from itertools import pairwise, product

COMPARE = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
FUNCTIONS = {"floor": math.floor, "ceil": math.ceil, "round": lambda x: math.floor(x + 0.5), "abs": abs}
FUNCTIONS |= {"min": min, "max": max}
# A modifier runs up to a space, a bracket or an operator. So it ends at a minus sign.
DICE = re.compile(r"(?<![a-z])(\d*)d(\d+|f)([^ (){}+\-*/,]*)")
POOL = re.compile(r"\{([^{}]*)\}([^ (){}+\-*/,]*)")
UNLIKELY = 1e-11  # explosions and rerolls are followed this far


class Refused(Exception):
    """Foundry gives an error, and no row."""


def _rolled_again(dice, faces, meets, keeps_first, once):
    """The odds of a handful after each die that meets the test is rerolled, or explodes if it `keeps_first`."""

    @cache
    def after(face, may_go_on, depth):
        if not (may_go_on and meets(face)):
            return {(face,): 1}
        odds = Counter()
        if (sum(map(meets, faces)) / len(faces)) ** depth > UNLIKELY and depth < 99:
            for following in faces:
                for rest, chance in after(following, not once, depth + 1).items():
                    odds[(face,) * keeps_first + rest] += chance / len(faces)
        return odds

    odds = {(): 1}
    for face, _ in dice:
        grown = Counter()
        for (held, chance), (more, its_chance) in product(odds.items(), after(face, True, 0).items()):
            grown[tuple(sorted(held + more))] += chance * its_chance
        odds = grown
    return {tuple((face, face) for face in held): chance for held, chance in odds.items()}


def _modified(dice, name, comparison, number, faces):
    """The odds of a handful after one modifier. A die is its face, and what it counts for."""
    usual = max(faces, default=0) if name[0] == "x" else 1
    target = int(number) if number else usual

    def meets(face):
        return COMPARE[comparison or "="](face, target)

    if name in ("r", "rr", "x", "xo"):
        return _rolled_again(dice, faces, meets, keeps_first=name[0] == "x", once=name in ("r", "xo"))
    how_many = int(number or 0) or 1
    in_order = tuple(sorted(dice))
    changed = {
        "k": in_order[-how_many:],
        "kh": in_order[-how_many:],
        "kl": in_order[:how_many],
        "d": in_order[how_many:],
        "dl": in_order[how_many:],
        "dh": in_order[:-how_many],
        "cs": tuple((face, int(meets(face))) for face, _ in dice),
        "cf": tuple((face, int(meets(face))) for face, _ in dice),
        "min": tuple((face, target if face < target else worth) for face, worth in dice),
        "max": tuple((face, target if face > target else worth) for face, worth in dice),
    }
    return {changed[name]: 1}


def _sum_of(members, modifiers, known, faces=()):
    """The odds of the total of dice or rolls, each given by its own odds. Modifiers not `known` do nothing."""
    handfuls = {(): 1}
    for member in members:
        grown = Counter()
        for (held, chance), (face, its_chance) in product(handfuls.items(), member.items()):
            grown[tuple(sorted((*held, (face, face))))] += chance * its_chance
        handfuls = grown
    for name, comparison, number in re.findall(r"([a-z]+)([<>=]*)(\d*)", modifiers):
        if name in known.split():
            changed = Counter()
            for held, chance in handfuls.items():
                for after, its_chance in _modified(held, name, comparison, number, faces).items():
                    changed[after] += chance * its_chance
            handfuls = changed
    odds = Counter()
    for held, chance in handfuls.items():
        odds[sum(worth for _, worth in held)] += chance
    return odds


def totals(formula, face_of=None):
    """The odds of each total. With `face_of`, each die shows the face that it picks, and no modifier applies."""
    terms = []

    def term(odds):
        terms.append(odds)
        return f"T[{len(terms) - 1}]"

    def dice(found):
        is_fate = found[2] == "f"
        faces = (-1, 0, 1) if is_fate else range(1, int(found[2]) + 1)
        if face_of:
            return term({int(found[1] or 1) * face_of(faces): 1})
        known = "r rr k kh kl d dh dl" + ("" if is_fate else " x xo cs cf min max")
        return term(_sum_of([dict.fromkeys(faces, 1 / len(faces))] * int(found[1] or 1), found[3], known, faces))

    def pool(found):
        members = [totals(member, face_of) for member in found[1].split(",")]
        return term(_sum_of(members, "" if face_of else found[2], "k kh kl d dh dl cs cf"))

    code = compile(DICE.sub(dice, POOL.sub(pool, formula.lower())), "formula", "eval")
    odds = Counter()
    for picked in product(*(each.items() for each in terms)):
        total = eval(code, {"T": [value for value, _ in picked], **FUNCTIONS})
        odds[total] += math.prod(chance for _, chance in picked)
    return odds


def draws(table):
    """The chance of each set of results that one roll on the table draws, by their positions."""
    available = {at: result["range"] for at, result in enumerate(table["results"]) if not result.get("drawn")}
    start = end = None
    for low, high in available.values():
        start = low if not start or low < start else start
        end = high if not end or high > end else end
    (least,), (most,) = (totals(table["formula"], pick) for pick in (operator.itemgetter(0), operator.itemgetter(-1)))
    if start > most or end < least:
        raise Refused(f"no result of {table['formula']} lies between {least} and {most}")

    if one_die := re.fullmatch(r"1d(\d+)", table["formula"]):  # it may have too many faces to try each
        beyond = int(one_die[1]) + 1
        cuts = {cut for low, high in available.values() for cut in (low, high + 1) if 1 < cut < beyond}
        cuts = sorted({1, beyond, *cuts})
        rolled = {low: Fraction(after - low, beyond - 1) for low, after in pairwise(cuts)}
    else:
        rolled = totals(table["formula"])
    odds = Counter()
    for total, chance in rolled.items():
        if drawn := tuple(at for at, (low, high) in available.items() if low <= total <= high):
            odds[drawn] += chance
    found = sum(odds.values())  # a roll that finds no row is made again, 10,000 times at most
    if (1 - found) ** 10_000 > UNLIKELY:
        raise Refused("too many rolls find no row")
    return {drawn: chance / found for drawn, chance in odds.items()}


def last_rows(tables, table, depth=0):
    """The chance of the words of each last row, with links to other tables followed."""
    if depth > 5:
        raise Refused("too deep")
    odds = Counter()
    for drawn, chance in draws(table).items():
        result = table["results"][drawn[-1]]
        outcomes = {result["name"] or result["description"]: 1}
        if result["type"] == "document":
            assert result["documentUuid"] == f"{result['documentCollection']}.{result['documentId']}"
            outcomes = last_rows(tables, tables[result["documentId"]], depth + 1)
        for outcome, its_chance in outcomes.items():
            odds[outcome] += chance * its_chance
    return odds


def shown(html):
    """What a reader sees of some HTML. It is an error if Foundry would make a roll or a link of any of it."""
    texts = []
    parser = HTMLParser()
    parser.handle_data = texts.append
    parser.feed(html)
    parser.close()
    for text in texts:
        assert not re.search(r"\[\[.*?\]\]|[@&][A-Za-z]+\[[^\]]+\]", text), text
    return "".join(texts).replace("\u2060", "")
