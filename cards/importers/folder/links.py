"""Leads the links of a folder's files to the rules that were made of their targets."""

import re
from typing import NamedTuple

from cards.base.names import quoted
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.links import IN_PLACE_OF_A_NAME, STEP, rewritten
from cards.importers.report import ImportReport
from cards.importers.secrets.marks import is_secret_place
from cards.importers.text.markup import ESCAPE_OR_LINK, USE_TARGETS_NAME, anchor_of
from cards.importers.text.vault import Steps, VaultSource, best_fits


class FileRead(NamedTuple):
    """One file of a folder. Its draft is empty if it was left out."""

    source: VaultSource
    draft: DraftPack
    is_secret: bool  # by its name or its folder's


class _Target(NamedTuple):
    """Where a link leads. `name` is the target's name that the link's words give away, if there is one."""

    position: int | None
    name: str
    is_secret: bool


def with_links_led(files: list[FileRead], report: ImportReport) -> list[DraftRule]:
    """Return all the rules, each with an anchor of its own, which the links to it have."""
    index = _Index(files, report)
    rules = [rule for note in index.notes for rule in index.rules_of(note)]
    return [rule._replace(anchor=_anchor_at(position)) for position, rule in enumerate(rules)]


class _Note:
    """A file's rules, by what links call them. Positions count through the whole folder."""

    def __init__(self, file: FileRead, start: int) -> None:
        self.source, self.rules = file.source, file.draft.rules
        path = file.source.path
        self.steps: Steps = tuple(map(anchor_of, (*path.parent.parts, path.stem)))
        self.is_secret = file.is_secret or (bool(self.rules) and all(rule.secret for rule in self.rules))
        self.names = [name for name in map(anchor_of, [path.stem, file.draft.title, *file.source.aliases]) if name]
        self.positions: dict[str, int] = {}
        numbered = list(enumerate(self.rules, start))
        for position, rule in numbered:
            self.positions.setdefault(anchor_of(rule.name), position)
        for position, rule in numbered:
            for name in filter(None, (rule.anchor, *(heading for heading, _ in rule.sections))):
                self.positions.setdefault(anchor_of(name), position)
        # The rule that stands for the whole note. A list of rules with no introduction has none.
        named = [position for position, rule in numbered if anchor_of(rule.name) in self.names]
        prose = [position for position, rule in numbered if not rule.table]
        self.own = named[0] if named else None
        if not named and self.rules and (len(prose) == 1 or len(self.rules) == 1):
            self.own = prose[0] if prose else start


class _Index:
    """All notes, by their names and aliases."""

    def __init__(self, files: list[FileRead], report: ImportReport) -> None:
        self._report = report
        self._rules: list[DraftRule] = []
        self.notes: list[_Note] = []
        for file in files:
            self.notes.append(_Note(file, len(self._rules)))
            self._rules += file.draft.rules
        self._by_name: dict[str, dict[Steps, _Note]] = {}
        self._by_alias: dict[str, dict[Steps, _Note]] = {}
        # Where "Ghoul.md" lies beside "Ghoul.csv", a link means the note.
        for note in sorted(self.notes, key=lambda note: note.source.ending != ".md"):
            self._by_name.setdefault(note.steps[-1], {}).setdefault(note.steps, note)
            for alias in (*note.names, anchor_of(note.source.path.name)):
                self._by_alias.setdefault(alias, {}).setdefault(note.steps, note)

    def rules_of(self, note: _Note) -> list[DraftRule]:
        """Return a note's rules, with each link led to its target."""
        # A title or a label holds no link, but only its words, and these must not name a secret either.
        targets = {link: self._target(*link, note) for link in note.source.links}
        secret_names = [words for (_, words), target in targets.items() if target.is_secret and target.name]
        any_name = "|".join(map(re.escape, sorted(secret_names, key=len, reverse=True)))

        def without_secret_names(words: str) -> str:
            return re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", IN_PLACE_OF_A_NAME, words) if any_name else words

        rules = []
        for rule in note.rules:

            def led(markup: str, is_public: bool = not rule.secret) -> str:
                return ESCAPE_OR_LINK.sub(lambda link: self._led(link, note, is_public), markup)

            rules.append(rewritten(rule, led, str if rule.secret else without_secret_names))
        return rules

    def _led(self, link: re.Match[str], note: _Note, is_public: bool) -> str:
        if not link["anchor"]:
            return link[0]
        anchor = link["anchor"].removeprefix(USE_TARGETS_NAME)
        target = self._target(anchor, link["label"], note)
        if target.position is None:
            is_given_away = target.is_secret and target.name and is_public
            return IN_PLACE_OF_A_NAME if is_given_away else link[0]
        led = f"{_anchor_at(target.position)}{STEP}{target.name}"
        return f"[[{link['anchor'].removesuffix(anchor)}{led}|{link['label']}]]"

    def _target(self, anchor: str, label: str, linking: _Note) -> _Target:
        *steps, heading = anchor.split(STEP)
        note = self._note_at(tuple(steps), linking) if steps else linking
        names = [heading, *steps[-1:]]
        position = None
        is_secret = any(map(is_secret_place, steps[:-1]))
        if note:
            is_whole_note = heading == "".join(steps[-1:])
            position = None if is_whole_note else note.positions.get(heading)
            if steps:
                position = note.own if position is None else position
                names += note.names
                is_secret = note.is_secret
        if position is not None:
            rule = self._rules[position]
            names.append(anchor_of(rule.name.partition("(")[0]))
            is_secret = rule.secret
        words = anchor_of(label)
        return _Target(position, next((name for name in names if name and name in words), ""), is_secret)

    def _note_at(self, steps: Steps, linking: _Note) -> _Note | None:
        notes = self._by_name.get(steps[-1]) or self._by_alias.get(steps[-1])
        if not notes:
            return None
        first, *others = best_fits(steps, notes, linking.steps)
        note = notes[first]
        if others:
            # A public card never leads to a secret by a guess.
            note = next((notes[path] for path in (first, *others) if not notes[path].is_secret), note)
            message = f"Several notes are called {quoted(steps[-1])}, and links lead to {note.source.file}."
            self._report.note(linking.source.at(), f"{message} For another, put its folder in the link.")
        return note


def _anchor_at(position: int) -> str:
    return f"rule{position}ofthefolder"
