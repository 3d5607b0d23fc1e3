"""A proposal as the page takes it: first a line on each rule, and then the whole of those that come into sight."""

import json
from collections.abc import Iterator
from typing import get_args

from cards.base.names import listed, quoted
from cards.base.problems import Place, Problem
from cards.editor.importing.fitting import bases_of
from cards.editor.importing.proposal import Proposal
from cards.editor.importing.upload import field_of, is_secret
from cards.editor.importing.wording import reworded
from cards.editor.request import Reply
from cards.importers.choices import ColumnRole
from cards.importers.formats import FORMATS
from cards.importers.mending import MendedRule, why_not_joined, with_secrets_apart
from cards.importers.splitting import lines_of
from cards.importers.text.markup import plain
from cards.style.theme import load_theme

_LONGEST_SAMPLE = 70  # characters of a column's first cell, by which the user knows the column


def listing(proposal: Proposal) -> Reply:
    """Return the rules, the remarks on them, and what the user can say of the file as a whole."""
    upload, imported = proposal.upload, proposal.imported
    problems = proposal.refusal or (imported.problems if imported else ())
    if bases := bases_of(proposal.data):
        message = f"This file builds on {listed(map(quoted, bases))}, so your project will get rules from there too."
        problems = (Problem(upload.source.at(), message, "warning"), *problems)
    return {
        "format": upload.draft.format,
        "formats": FORMATS,
        "hasPages": upload.source.ending == ".pdf" or upload.draft.format == "pdf",
        "isRuleFile": bool(upload.rule_file),
        "names": imported.names if imported else [],
        "taken": list(proposal.renamed),
        "rules": list(_rules(proposal)),
        "problems": _remarks(proposal, problems),
        "columns": list(_columns(proposal)),
        "roles": get_args(ColumnRole),
        "kinds": [look.kind for look in load_theme("").kinds],
        "tables": list(_tables(proposal)),
        "unmade": proposal.unmade,
    }


def details(proposal: Proposal, mended: MendedRule) -> Reply:
    """Return a rule's part of the file, what it keeps from players, and the lines at which it can be split."""
    texts = proposal.parts.get(mended.id, [])
    rule = with_secrets_apart(mended.rule, proposal.source)
    return {
        "original": proposal.upload.original.shown(texts),
        "gm": plain(rule.gm),
        "lines": [{"words": line.words, "title": line.title()[0]} for line in lines_of(rule)],
    }


def _rules(proposal: Proposal) -> Iterator[Reply]:
    old_names = {new: old for old, new in proposal.renamed.items()}
    before: MendedRule | None = None
    for mended in proposal.mending.rules.values():
        rule, written, key = mended.rule, proposal.written(mended.id), proposal.keys.get(mended.id, "")
        texts = proposal.parts.get(mended.id) or [(rule.place, "")]
        yield {
            "id": mended.id,
            "name": field_of(written, "name") or key or rule.name,
            "renamedFrom": old_names.get(key, ""),
            "kind": field_of(written, "kind") if key else rule.kind,
            "secret": is_secret(written) if key else rule.secret,
            "leftOut": mended.is_left_out,
            "where": _where(proposal, texts[0][0] if rule.place == proposal.source.at() else rule.place),
            "span": [texts[0][0], texts[-1][0]],
            "before": before.id if before else "",
            "whyNotJoined": why_not_joined(before.rule, rule) if before else "",
        }
        if not mended.is_left_out:
            before = mended


def _remarks(proposal: Proposal, problems: tuple[Problem, ...]) -> list[Reply]:
    """Each remark is given once, with the rules that it concerns. One on the file as a whole has none."""
    remarks: dict[tuple[str, str, bool], Reply] = {}
    for problem in problems:
        is_on_file = problem.severity == "error" or problem.place == proposal.source.at()
        ids = [] if is_on_file else proposal.owners.of(problem.place)
        key = problem.severity, problem.message, bool(ids)
        if key not in remarks:
            message = reworded(problem, proposal.upload.is_spreadsheet)
            remarks[key] = {"severity": problem.severity, "message": message, "places": {}}
        where = "" if problem.place == proposal.source.at() else _where(proposal, problem.place)
        for rule_id in ids or [""]:
            remarks[key]["places"].setdefault(rule_id, where)
    return list(remarks.values())


def _columns(proposal: Proposal) -> Iterator[Reply]:
    upload = proposal.upload
    if not upload.is_spreadsheet:
        return
    for place, column in sorted(upload.source.columns_read.items()):
        sample = upload.original.first_under(place)
        if column.heading or sample or column.role != "left out":
            yield {
                "id": _id_of(place),
                "table": _where(proposal, place),
                "heading": column.heading or f"Column {place.column}",
                "role": column.role,
                "sample": sample[:_LONGEST_SAMPLE],
            }


def _tables(proposal: Proposal) -> Iterator[Reply]:
    """A table is shown with the rule that holds it. A spreadsheet's only table is shown with its columns."""
    upload = proposal.upload
    is_whole_file = upload.is_spreadsheet and len(upload.source.tables_read) == 1
    for place, is_rolled in sorted(upload.source.tables_read.items()):
        ids = proposal.owners.of(place, or_next=upload.is_spreadsheet) or proposal.owners.of(place, or_next=True)
        yield {
            "id": _id_of(place),
            "rule": ids[0] if ids and not is_whole_file else "",
            "where": _where(proposal, place),
            "rolled": is_rolled,
        }


def _id_of(place: Place) -> str:
    return json.dumps(place)


def _where(proposal: Proposal, place: Place) -> str:
    """Name a place in the words of its format: "row 4", or "Spells, row 4" in a workbook."""
    upload = proposal.upload
    unit = {"docx": "paragraph"}.get(upload.draft.format, "row" if upload.is_spreadsheet else "line")
    part = place.file.removeprefix(upload.source.file).strip("[]/\\").replace("[", ", ")
    return f"{part}, {unit} {place.line}" if part else f"{unit} {place.line}"
