"""Fills in a brew's variables: `[name]: value` and `$[name](value)` set one, and `$[name + 2]` prints a sum."""

import re
from fractions import Fraction

from cards.base.names import quoted
from cards.dice.arithmetic import is_plain_roll, number, plain_odds
from cards.dice.modifiers import BadFormula
from cards.dice.odds import Unresolved
from cards.dice.parser import parse, rolls
from cards.importers.size_limits import limit_count, limit_repeated_text
from cards.importers.source import ImportSource

_NAME = r"[^\[\]\n^][^\[\]\n]{0,200}+"
_BRACKETED = r"(?:[^()\n]|\((?:[^()\n]|\([^()\n]{0,200}+\)){0,200}+\)){1,2000}+"
_USE = rf"(?<!\\)\$\[(?P<name>{_NAME})\](?:\((?P<given>{_BRACKETED})\))?"
# A value runs on to the next empty line or the next definition.
_DEFINITION = (
    rf"^[$!]?\[(?P<defined>{_NAME})\]:(?!\() *+(?P<value>.*+(?:\n(?![$!]?\[{_NAME}\]:|\\page|\}}\}}) *+\S.*+)*+)"
)
_VARIABLE = re.compile(rf"(?m)```[^`]*+```|`[^`\n]*+`|{_DEFINITION}|{_USE}")
_INNER_USE = re.compile(_USE)
_OPERAND = re.compile(r"(?<![\w.])[^\W\d](?:[\w ]*\w)?+(?![\w ]*\()")
_SIGNED = re.compile(r"(sign|signed)\((.*)\)")
_ADDRESS = re.compile(r"<?(?:https?://|#|/|www\.)\S*(?: .*)?")
_LONGEST_CHAIN = 20  # of variables that each need the next
_DECIMALS = 4


def has_variables(text: str) -> bool:
    """Say whether a text both sets a variable and prints it. "$[0,1]$" alone is mathematics."""
    if "$[" not in text:
        return False
    given = _last_values(text)
    names = (name for use in _INNER_USE.finditer(text) for name in _OPERAND.findall(use["name"]))
    return any(name in given for name in names)


def with_variables_filled(text: str, source: ImportSource) -> str:
    """Return a brew with the value of each variable where it is used. Its lines stay where they are."""
    if "$[" not in text:
        return text
    limit_count(text.count("$["), "variables", source.at())
    return _Variables(text, source).filled()


class _Variables:
    """A variable has the value that it was last given. Before it is given any, it has its very last."""

    def __init__(self, text: str, source: ImportSource) -> None:
        self.text, self.source = text, source
        self.values: dict[str, str] = {}
        self.final = _last_values(text)
        self.wanted: list[str] = []  # the variables being worked out, each for the one before
        self.line, self.counted_to = 1, 0
        self.characters = self.lookups = 0

    def filled(self) -> str:
        return _VARIABLE.sub(self.replaced, self.text)

    def replaced(self, found: re.Match[str]) -> str:
        self.line += self.text.count("\n", self.counted_to, found.start())
        self.counted_to = found.start()
        if found["defined"]:
            value = found["value"].strip()
            self.values[_key(found["defined"])] = self.expanded(value)
            self.source.report.omitted.append(found[0])
            # A link's or a picture's address is Markdown's own, and its parser looks it up.
            return found[0].lstrip("$!") if _ADDRESS.match(value) else "\n" * found[0].count("\n")
        if not found["name"]:
            return found[0]
        if found["given"]:
            self.values[_key(found["name"])] = self.expanded(found["given"].strip())
        value = self.value_of(found["name"])
        if value is None or _INNER_USE.search(value):
            name = found["name"] if value is None else _INNER_USE.findall(value)[0][0]
            message = (
                f"{quoted(f'$[{name}]')} cannot be worked out, so it prints in brackets. Type its value in the brew."
            )
            self.source.report.warning(self.source.at(self.line), message)
            value = _INNER_USE.sub(r"(\1)", value or found[0])
        return _on_one_line(value)

    def expanded(self, value: str) -> str:
        return _INNER_USE.sub(lambda use: self.value_of(use["name"]) or use[0], value)

    def value_of(self, name: str) -> str | None:
        """Return a variable's value or that of a sum, or None if it has none."""
        self.lookups += 1
        limit_count(self.lookups, "variables", self.source.at(self.line))
        key = _key(name)
        if key in self.wanted or len(self.wanted) > _LONGEST_CHAIN:
            return None
        typed = self.values.get(key, self.final.get(key))
        if typed is None:
            return self.sum_of(key) if re.search(r"[-+*/(]", key) else None
        self.wanted.append(key)
        value = self.expanded(typed)
        self.wanted.pop()
        self.characters += len(value)
        limit_repeated_text(self.characters, self.source.at(self.line))
        return value

    def sum_of(self, formula: str) -> str | None:
        signed = _SIGNED.fullmatch(formula)
        figures = _OPERAND.sub(
            lambda name: f"({(self.value_of(name[0]) or '?').removeprefix('+')})",
            signed[2] if signed else formula,
        )
        try:
            expr, unit = parse(figures)
            if unit or rolls(expr) or not is_plain_roll(expr):
                return None
            total = number(plain_odds(expr).outcomes[0])
        except (BadFormula, Unresolved):
            return None
        if not signed:
            return _shown(total)
        sign = "-" if total < 0 else "+"
        return sign if signed[1] == "sign" else sign + _shown(total).removeprefix("-")


def _last_values(text: str) -> dict[str, str]:
    values = {}
    for found in _VARIABLE.finditer(text):
        if found["defined"] or found["given"]:
            values[_key(found["defined"] or found["name"])] = (found["value"] or found["given"] or "").strip()
    return values


def _key(name: str) -> str:
    return " ".join(name.split())


def _shown(total: int | Fraction) -> str:
    whole, part = divmod(round(abs(total) * 10**_DECIMALS), 10**_DECIMALS)
    digits = f"{whole}.{part:0{_DECIMALS}}".rstrip("0").removesuffix(".")
    return f"-{digits}" if total < 0 else digits


def _on_one_line(value: str) -> str:
    """Wrapped prose is joined. A table or a list needs its lines, which moves the lines of later messages."""
    return value if re.search(r"(?m)^ *(?:[|#>]|[-*] |[0-9]+\. )", value) else " ".join(value.split())
