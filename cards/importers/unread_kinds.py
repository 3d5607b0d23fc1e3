"""Knows the kinds of file that no importer reads, so that they are refused by name and not read as prose.

Their signs are in `words/unread.yaml`. A text is of a kind if it has its opening or a sure sign; or its ending and
one sign; or two different signs on two lines or more, with signs on the share of lines that the kind's family asks for.
"""

import re
import sys
from collections.abc import Iterable
from typing import Any

from cards.base.advice import advice
from cards.importers.vocabulary import vocabulary

_SAMPLE_CHARACTERS = 20_000  # some hundred lines, which keeps the work the same for any size of file
_MIDDLE_OF_A_LONG_LINE = re.compile(r"(?m)^(.{200}).+(.{100})$")
_YAML_IN_A_ZIP = re.compile(rb"(?s)PK\x01\x02.{42}[^\0-\x1f]{1,400}\.ya?ml(?![a-z])")  # an entry of its directory
_FEWEST_SIGNS = 2  # one may be chance
_CERTAIN = 10**6  # more than any count of lines


def binary_refusal(data: bytes) -> str:
    """Return what to say of a file whose first bytes show that it is not text."""
    for first_bytes, message in vocabulary()["unread"]["binary"].items():
        if re.match(first_bytes.encode(), data, re.S):
            return advice(*message) if isinstance(message, list) else str(message)
    return ""


def project_refusal(data: bytes) -> str:
    """Return what to say of a zip that holds rule files."""
    if not _YAML_IN_A_ZIP.search(data):
        return ""
    in_editor = "To add its rules to these, unpack it and import its .yaml files."
    if sys.platform == "emscripten":
        in_editor = f"To open it, press “Open a zip…” on the first screen. {in_editor}"
    remedy = advice('It needs no import: give it to any command as the pack, as in "rulecards build".', in_editor)
    return f"This is the zip of a whole project. {remedy}"


def text_refusal(text: str, ending: str, by_opening_only: bool = False) -> str:
    """Return what to say of a text that is in a language which we do not read."""
    sample = "" if by_opening_only else _own_lines(text)
    best, message = 0, ""
    for family in vocabulary()["unread"]["families"]:
        is_cleared = "unless" in family and bool(re.search(family["unless"], text[:_SAMPLE_CHARACTERS], re.M))
        for name, kind in family["kinds"].items():
            has_ending = ending in kind.get("endings", "").split()
            if is_cleared and not (has_ending and "hints" in kind):
                continue
            if "opening" in kind and re.match(kind["opening"], text.lstrip()):
                weight = _CERTAIN
            else:
                weight = _weight(sample, kind, family, has_ending)
            if weight > best:
                remedy = kind.get("remedy", family["remedy"])
                best, message = weight, f"This seems to be {name}, which rulecards does not read. {remedy}"
    return message


def _own_lines(text: str) -> str:
    """Return the start of a text, without the blocks in which a page may quote any language."""
    sample = _MIDDLE_OF_A_LONG_LINE.sub(r"\1\2", text[:_SAMPLE_CHARACTERS])
    sample = "\n".join(line.rstrip() for line in sample.strip("\n").split("\n")) + "\n"
    for pattern in vocabulary()["unread"]["quoted"]:
        sample = re.sub(pattern, '""', sample, flags=re.M)
    return sample


def _weight(sample: str, kind: Any, family: Any, has_ending: bool) -> int:
    """Say how strongly a text speaks for a kind: 0 if it is not of that kind."""
    if "sure" in kind and re.search(kind["sure"], sample, re.M):
        return _CERTAIN
    own = _lines_by_sign(kind.get("signs", ()), sample)
    if has_ending:
        signs = [*kind.get("hints", ()), *family.get("signs", ())]
        return _CERTAIN - 1 if own or _lines_by_sign(signs, sample) else 0
    if not own:
        return 0
    found = own + _lines_by_sign(family.get("signs", ()), sample)
    signed = set().union(*found, *_lines_by_sign(kind.get("fillers", ()), sample))
    lines = sum(bool(line) for line in sample.split("\n"))
    if min(len(found), len(signed)) < _FEWEST_SIGNS or len(signed) * 100 < int(family["share"]) * lines:
        return 0
    return sum(map(len, own))


def _lines_by_sign(signs: Iterable[str], sample: str) -> list[set[int]]:
    """For each sign that is there, return where the lines that have it start."""
    found = []
    for sign in signs:
        starts = {sample.rfind("\n", 0, match.start()) + 1 for match in re.finditer(sign, sample, re.M)}
        if starts:
            found.append(starts)
    return found
