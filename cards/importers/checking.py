"""Checks an import: whether it found anything, and what `check` will say of the pack."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cards.base.names import quoted, suggest
from cards.base.problems import Place, Problem, RulesError, UsageError
from cards.check import check
from cards.check.secrets import misplaced_label
from cards.importers.draft import DraftPack
from cards.importers.pack_text import PackText
from cards.importers.size_limits import limit_cards, limit_rules
from cards.importers.source import ImportSource
from cards.load.pack import load_pack
from cards.style.fonts.coverage import check_letters
from cards.style.theme import load_theme

_LAST_IN_EVERY_FONT = "ÿ"  # the end of Latin-1
_QUOTED = re.compile('".*?"')
_PAST_A_LIMIT = re.compile(r"past the (?:dice )?limit")
_CITED_LINE = re.compile(r'(?<=" \(line )[0-9]{1,9}(?=\))')


class PackFaults(NamedTuple):
    """What `check` says of an imported pack."""

    problems: list[Problem]
    labels: dict[str, str]  # each game master's label that would print, by its rule's key, or "" for the pack


def refuse_unusable(draft: DraftPack, source: ImportSource, remedy_if_empty: Callable[[], str]) -> None:
    """Raise an error if a chosen column was not found, or there are no rules."""
    for role, choice in source.choices.columns.items():
        if role in source.found_columns:
            continue
        advice = "Leave the flag out."
        if source.headings:
            advice = suggest(choice, source.headings)
        elif source.columns_read:
            advice = "Its columns have no headings, so give a number, or leave the flag out."
        cause = f"{source.file}, read as {draft.format}, has no column {quoted(choice)}"
        raise UsageError(f"--{role}-column: {cause}. {advice}")
    limit_rules(len(draft.rules), source.at())
    limit_cards([rule.copies for rule in draft.rules], source.at())
    if not draft.rules:
        message = f"Read as {draft.format}, this file has no rules or table rows. {remedy_if_empty()}"
        raise RulesError([*source.report.problems(), Problem(source.at(), message)])


def check_pack_text(pack: PackText) -> PackFaults:
    """Return the pack's faults as warnings, at the places they came from. Only a limit stops the import."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "imported.yaml")
        path.write_text(pack.text, "utf-8")
        for name in pack.pictures:  # they were tried already, so only their names matter here
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).touch()
        try:
            loaded = load_pack(path)
            found = [*check(loaded).problems, *_missing_letters(loaded.written.letters)]
        except RulesError as error:
            raise RulesError(_at_origin(problem, pack) for problem in error.problems) from None
    problems = [_at_origin(problem, pack) for problem in found]
    past_limits = [problem for problem in problems if _PAST_A_LIMIT.search(_QUOTED.sub("", problem.message))]
    if past_limits:
        raise RulesError(past_limits)
    labels = {pack.key_at(each.place.line): label for each in found if (label := misplaced_label(each))}
    warnings = [each._replace(severity="warning") if each.severity == "error" else each for each in problems]
    return PackFaults(warnings, labels)


def _missing_letters(letters: Mapping[str, Place]) -> list[Problem]:
    """Find the characters that would stop a build, since no font has them."""
    unusual = {letter: place for letter, place in letters.items() if letter > _LAST_IN_EVERY_FONT}
    return check_letters(unusual, load_theme("").families()) if unusual else []


def _at_origin(problem: Problem, pack: PackText) -> Problem:
    message = _CITED_LINE.sub(lambda line: str(pack.origin(int(line[0])).line), problem.message)
    return problem._replace(place=pack.origin(problem.place.line), message=message)
