"""Draws the cards of an import before it is added, from a pack in a temporary folder that extends the project."""

import shutil
import weakref
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from cards.base.names import fold
from cards.base.problems import Problems, RulesError
from cards.check import check_rule
from cards.editor.faults import FormIndex
from cards.editor.importing import IMPORT_KEY
from cards.editor.importing.proposal import Proposal
from cards.editor.pictures import PictureCache
from cards.editor.request import Reply
from cards.editor.yaml_data import Data, as_dict, as_list, spelling, value_at, with_value
from cards.load.locate import PROJECT_FILE
from cards.load.yaml_writer import Value, write_yaml
from cards.publish.documents import Documents
from cards.publish.job import Job, load_job
from cards.rules.parts.table.format import OTHERWISE

_IN_A_GAP = "**A row is missing**"


class TrialPack:
    """Holds one proposal at a time. `flags` are print settings that override the project's."""

    def __init__(self, flags: Mapping[str, str]) -> None:
        self._flags = flags
        self._pictures = PictureCache()
        self._folder = Path(mkdtemp(prefix="rulecards-")).resolve()
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        self._proposal: Proposal | None = None
        self._jobs: dict[bool, Job] = {}  # by whether the gaps of its tables are filled

    def cards(self, proposal: Proposal, rule_id: str, title: str) -> Reply:
        """Return a rule's cards as players get them or, if it is secret, as the game master does.

        `title` is that of a project which is yet to be started.
        """
        if proposal is not self._proposal:
            self._proposal, self._jobs = proposal, {}
        key = fold(proposal.keys[rule_id])
        try:
            job = self._job(proposal, title, fills_gaps=False)
            problems = _problems_of(job, key)
            is_faulty = any(each.severity == "error" for each in problems)
            cards = self._cards_despite_faults(proposal, title, key) if is_faulty else self._cards(job, key)
        except RulesError as error:
            return {"faults": [each.message for each in error.problems], "isFaulty": True}
        # What the check says of an imported rule is among the remarks already. A rule file comes unchecked.
        faults = [each.message for each in problems] if proposal.upload.rule_file else []
        return cards | {"faults": faults, "isFaulty": is_faulty}

    def pngs(self, key: str) -> list[bytes]:
        """Return the pictures of a card that `cards` has listed."""
        return self._pictures.pngs("gm", key.removeprefix(IMPORT_KEY))

    def _cards_despite_faults(self, proposal: Proposal, title: str, key: str) -> Reply:
        for fills_gaps in (False, True):
            with suppress(Exception):  # composing trusts a checked rule, though most faulty ones can be drawn
                return self._cards(self._job(proposal, title, fills_gaps), key)
        return {}

    def _cards(self, job: Job, key: str) -> Reply:
        rule = job.loaded.pack.rules[key]
        documents = Documents(job, "gm" if rule.secret else "players")
        deck = documents.deck([rule])
        keys = self._pictures.offer_cards("gm", deck, job, "")
        width, height = job.settings.card_points()
        cards = [
            {"id": entry.id, "key": IMPORT_KEY + key, "name": entry.name, "shape": width / height}
            for key, entry in zip(keys, deck.entries, strict=True)
        ]
        return {"cards": cards, "dealt": any(entry.copies for entry in documents.usual.composed(rule).entries)}

    def _job(self, proposal: Proposal, title: str, fills_gaps: bool) -> Job:
        if fills_gaps in self._jobs:
            return self._jobs[fills_gaps]
        settings: dict[str, Value] = {"title": title}
        if proposal.project:
            loaded = proposal.project.snapshot().loaded
            # What is added to a game of one's own is not marked as a house rule.
            is_own_game = loaded.is_own_game or not loaded.extended
            settings = {"title": str(loaded.pack.title), "extends": [str(loaded.path)], "own game": is_own_game}
        added = _with_whole_paths(proposal)
        if fills_gaps:
            added = _with_gaps_filled(added)
        files = {PROJECT_FILE: write_yaml(settings).encode(), "added.yaml": write_yaml(as_dict(added)).encode()}
        for name, data in (files | (proposal.imported.pictures if proposal.imported else {})).items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(data)
        self._jobs[fills_gaps] = load_job(self._folder, self._flags)
        return self._jobs[fills_gaps]


def _problems_of(job: Job, key: str) -> Problems:
    """Check one rule. Raises RulesError if it could not even be loaded."""
    loaded = job.loaded
    if key not in loaded.pack.rules:
        raise RulesError(loaded.problems)
    index = FormIndex(loaded) if loaded.problems else None
    problems = Problems(each for each in loaded.problems if index and index.owner_of(each.place) == {"rule": key})
    check_rule(loaded.pack.rules[key], loaded, problems)
    return problems


def _with_gaps_filled(data: Data) -> Data:
    """Give each table a row for the rolls that have none. Without it, a table has no odds and cannot be drawn."""
    if not isinstance(data, dict):
        return data
    filled = {key: _with_gaps_filled(item) for key, item in data.items()}
    if rows := as_dict(filled.get("rows")):
        filled["rows"] = rows | {OTHERWISE: rows.get(OTHERWISE, _IN_A_GAP)}
    return filled


def _with_whole_paths(proposal: Proposal) -> Data:
    """Return the pack to be added. Those that it builds on get whole paths, since it is not in their folder yet."""
    pack = proposal.data
    extends, use = spelling(pack, "extends"), spelling(pack, "use")
    extended = [str(proposal.path_of(str(name))) for name in as_list(value_at(pack, (extends,)))]
    used = {str(proposal.path_of(name)): rules for name, rules in as_dict(value_at(pack, (use,))).items()}
    return with_value(with_value(pack, (extends,), [*extended] or None), (use,), used or None)
