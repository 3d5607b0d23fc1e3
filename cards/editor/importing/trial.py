"""Draws the cards of an import before it is added, from a pack in a temporary folder that extends the project."""

import shutil
import weakref
from collections.abc import Mapping
from pathlib import Path
from tempfile import mkdtemp

from cards.base.names import fold
from cards.base.problems import Problems, RulesError
from cards.check import check_rule
from cards.editor.faults import FormIndex
from cards.editor.importing import IMPORT_KEY
from cards.editor.importing.proposal import Proposal
from cards.editor.importing.wording import reworded
from cards.editor.pictures import PictureCache
from cards.editor.request import Reply
from cards.editor.yaml_data import as_dict, as_list, spelling, value_at, with_value
from cards.load.locate import PROJECT_FILE
from cards.load.yaml_writer import Value, write_yaml
from cards.publish.documents import Documents
from cards.publish.job import Job, load_job


class TrialPack:
    """Holds one proposal at a time. `flags` are print settings that override the project's."""

    def __init__(self, flags: Mapping[str, str]) -> None:
        self._flags = flags
        self._pictures = PictureCache()
        self._folder: Path | None = None
        self._proposal: Proposal | None = None
        self._editions: dict[str, Documents] = {}

    def cards(self, proposal: Proposal, rule_id: str, title: str) -> Reply:
        """Return a rule's cards as players get them or, if it is secret, as the game master does.

        `title` is that of a project which is yet to be started.
        """
        checked = Problems()
        try:
            if proposal is not self._proposal:
                job = self._job(proposal, title)
                self._editions = {edition: Documents(job, edition) for edition in ("players", "gm")}
                self._proposal = proposal
            problems, cards = checked, self._cards(proposal.keys[rule_id], checked)
        except RulesError as error:
            problems, cards = Problems(error.problems), {"cards": []}
        # What the check says of an imported rule is among the remarks already. A rule file comes unchecked.
        if not proposal.upload.rule_file:
            problems = Problems(each for each in problems if each not in checked)
        return cards | {"faults": [reworded(each) for each in problems]}

    def pngs(self, key: str) -> list[bytes]:
        """Return the pictures of a card that `cards` has listed."""
        return self._pictures.pngs("gm", key.removeprefix(IMPORT_KEY))

    def _cards(self, key: str, problems: Problems) -> Reply:
        job = self._editions["gm"].job
        rule = job.loaded.pack.rules.get(fold(key))
        if rule is None:
            raise RulesError(job.loaded.problems)
        index = FormIndex(job.loaded) if job.loaded.problems else None
        problems += [each for each in job.loaded.problems if index and index.owner_of(each.place) == {"rule": rule.id}]
        check_rule(rule, job.loaded, problems)
        documents = self._editions["gm" if rule.secret else "players"]
        try:
            deck = documents.deck([rule])
        except Exception:  # composing trusts a checked rule, though most tables with a gap can be drawn
            problems.stop_on_errors()
            raise
        keys = self._pictures.offer_cards("gm", deck, job, "")
        width, height = job.settings.card_points()
        cards = [
            {"id": entry.id, "key": IMPORT_KEY + key, "name": entry.name, "shape": width / height}
            for key, entry in zip(keys, deck.entries, strict=True)
        ]
        return {"cards": cards, "dealt": any(entry.copies for entry in documents.usual.composed(rule).entries)}

    def _job(self, proposal: Proposal, title: str) -> Job:
        if self._folder is None:
            self._folder = Path(mkdtemp(prefix="rulecards-")).resolve()
            weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        settings: dict[str, Value] = {"title": title}
        if proposal.project:
            loaded = proposal.project.snapshot().loaded
            # What is added to a game of one's own is not marked as a house rule.
            is_own_game = loaded.is_own_game or not loaded.extended
            settings = {"title": str(loaded.pack.title), "extends": [str(loaded.path)], "own game": is_own_game}
        files = {PROJECT_FILE: write_yaml(settings).encode(), "added.yaml": _added_file(proposal)}
        for name, data in (files | (proposal.imported.pictures if proposal.imported else {})).items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(data)
        return load_job(self._folder, self._flags)


def _added_file(proposal: Proposal) -> bytes:
    """Return the file to be added. The packs that it builds on get whole paths, since it is not in their folder yet."""
    pack = proposal.data
    extends, use = spelling(pack, "extends"), spelling(pack, "use")
    extended = [str(proposal.path_of(str(name))) for name in as_list(value_at(pack, (extends,)))]
    used = {str(proposal.path_of(name)): rules for name, rules in as_dict(value_at(pack, (use,))).items()}
    pack = with_value(with_value(pack, (extends,), [*extended] or None), (use,), used or None)
    return write_yaml(as_dict(pack)).encode()
