"""A proposal as the page takes it: first a line on each rule, and then the whole of those that come into sight."""

import json
from collections.abc import Iterator

from cards.base.names import counted, listed, quoted
from cards.base.problems import Place
from cards.editor.importing.fitting import bases_of
from cards.editor.importing.proposal import Proposal
from cards.editor.importing.upload import field_of, is_secret
from cards.editor.request import Reply
from cards.importers.choices import USE_COLUMNS
from cards.importers.formats import FORMATS
from cards.importers.mending import MendedRule, why_not_joined, with_secrets_apart
from cards.importers.splitting import lines_of
from cards.importers.text.markup import plain
from cards.style.theme import load_theme

_STAYS_SECRET = "It stays secret: its name says that it is for the game master, or it has no text for players."
_UNITS = {"docx": "paragraph", "xlsx": "row", "ods": "row"}  # what a place's line counts
_LONGEST_SAMPLE = 70  # characters of a column's first cell, by which the user knows the column


def listing(proposal: Proposal) -> Reply:
    """Return the rules, the remarks on them, and what the user can say of the file as a whole."""
    upload, imported = proposal.upload, proposal.imported
    return {
        "format": upload.draft.format,
        "formats": FORMATS,
        "hasPages": upload.source.ending == ".pdf" or upload.draft.format == "pdf",
        "isRuleFile": bool(upload.rule_file),
        "names": imported.names if imported else [],
        "rules": list(_rules(proposal)),
        "problems": [*_remarks_on_changes(proposal), *_remarks(proposal)],
        "columns": list(_columns(proposal)),
        "kinds": [look.kind for look in load_theme("").kinds],
        "tables": list(_tables(proposal)),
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
    before: MendedRule | None = None
    for mended in proposal.mending.rules.values():
        rule, written, key = mended.rule, proposal.written(mended.id), proposal.keys.get(mended.id, "")
        texts = proposal.parts.get(mended.id) or [(rule.place, "")]
        yield {
            "id": mended.id,
            "name": field_of(written, "name") or key or rule.name,
            "kind": field_of(written, "kind"),
            "secret": is_secret(written),
            "leftOut": mended.is_left_out,
            "where": _where(proposal, texts[0][0] if rule.place == proposal.source.at() else rule.place),
            "span": [texts[0][0], texts[-1][0]],
            "before": before.id if before else "",
            "whyNotJoined": why_not_joined(before.rule, rule) if before else "",
        }
        if not mended.is_left_out:
            before = mended


def _remark(severity: str, message: str, rule_id: str = "", where: str = "") -> Reply:
    """A remark with no rule is on the file as a whole."""
    return {"severity": severity, "message": message, "rule": rule_id, "where": where}


def _remarks(proposal: Proposal) -> list[Reply]:
    """Return what the importer says. Each rule gets each remark once, at its first place."""
    remarks: dict[tuple[str, str], Reply] = {}
    for problem in proposal.refusal or (proposal.imported.problems if proposal.imported else ()):
        has_place = problem.place != proposal.source.at()
        where = _where(proposal, problem.place) if has_place else ""
        owners = proposal.owners.of(problem.place) if has_place and problem.severity != "error" else []
        message = problem.message if proposal.upload.is_spreadsheet else problem.message.replace(USE_COLUMNS, "")
        for rule_id in owners or [""]:
            remarks.setdefault((rule_id, message), _remark(problem.severity, message, rule_id, where))
    return list(remarks.values())


def _remarks_on_changes(proposal: Proposal) -> Iterator[Reply]:
    """Say where the result is not what the file or the user asked for."""
    if bases := bases_of(proposal.data):
        names = listed(map(quoted, bases))
        yield _remark("warning", f"This file builds on {names}, so your project will get rules from there too.")
    if proposal.unmade:
        unmade = counted(proposal.unmade, "change")
        yield _remark("warning", f"The file is read in another way now, which leaves {unmade} of yours unmade.")
    old_names = {new: old for old, new in proposal.renamed.items()}
    for rule_id, key in proposal.keys.items():
        if key in old_names:
            yield _remark("warning", f"You already have {quoted(old_names[key])}, so this one gets a number.", rule_id)
        is_meant_for_players = proposal.is_changed and not proposal.mending.rules[rule_id].rule.secret
        if is_meant_for_players and is_secret(proposal.written(rule_id)):
            yield _remark("warning", _STAYS_SECRET, rule_id)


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
    """A table is shown with the rule that holds it. A spreadsheet's tables are shown with their columns."""
    holders = {each.rule.table.place: [each.id] for each in proposal.mending.rules.values() if each.rule.table}
    for place, is_rolled in sorted(proposal.upload.source.tables_read.items()):
        ids = holders.get(place) or proposal.owners.of(place)
        rule_id = ids[0] if ids and not proposal.upload.is_spreadsheet else ""
        yield {"id": _id_of(place), "rule": rule_id, "where": _where(proposal, place), "rolled": is_rolled}


def _id_of(place: Place) -> str:
    return json.dumps(place)


def _where(proposal: Proposal, place: Place) -> str:
    """Name a place in the words of its format: "line 4", or "Spells, row 4" in a workbook."""
    upload = proposal.upload
    unit = _UNITS.get(upload.draft.format, "line")
    part = place.file.removeprefix(upload.source.file).strip("[]/\\").replace("[", ", ")
    return f"{part}, {unit} {place.line}" if part else f"{unit} {place.line}"
