"""The operations of the import dialog.

The page keeps all that the user has said, and sends it whole: the "files", perhaps of a "folder", the "format" to read
them as, a PDF's "pages", the "roles" of columns, which tables are "rolled", and the "mends". A file is read again only
when it, or the way to read it, has changed.
"""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, get_args

from cards.base.advice import advising
from cards.base.names import quoted
from cards.base.problems import Place, RulesError, UsageError
from cards.editor.importing.listing import details, listing
from cards.editor.importing.proposal import ImportEdit, Proposal
from cards.editor.importing.trial import TrialPack
from cards.editor.importing.upload import Upload
from cards.editor.pictures import digest_of
from cards.editor.project import Project
from cards.editor.request import Reply, Request, as_base64
from cards.editor.store import UndoStep
from cards.importers.choices import ColumnRole, ImportChoices
from cards.importers.folder import FolderSource
from cards.importers.mending import Mend
from cards.importers.source import ImportSource

_CHOICES = ("folder", "format", "pages", "roles", "rolled")
_MALFORMED = "The request has no usable choices. Reload the page."


class _Shown(NamedTuple):
    """The proposal that the page shows."""

    key: str
    proposal: Proposal
    title: str


class ImportDialog:
    """Keeps the last file that was looked at. `flags` are print settings that override the project's."""

    def __init__(self, flags: Mapping[str, str]) -> None:
        self._trial = TrialPack(flags)
        self._read: tuple[str, Upload] | None = None
        self._shown: _Shown | None = None

    def inspect(self, project: Project | None, request: Request) -> Reply:
        """Say what would be added, and add nothing. Cards name the "title", if there is no project yet."""
        proposal = self._proposal(project, request)
        key = digest_of(self._read and self._read[0], request.fields.get("mends"))
        self._shown = _Shown(key, proposal, request.text("title", ""))
        return listing(proposal) | {"key": key, "reading": _reading_key(request)}

    def rule(self, request: Request) -> Reply:
        """Return the cards and the original of the rule with this "id", in the listing with this "key"."""
        shown = self._shown
        if shown is None or shown.key != request.text("key") or request.text("id") not in shown.proposal.mending.rules:
            raise UsageError("Another import was begun meanwhile. Close this one, and import the file again.")
        mended = shown.proposal.mending.rules[request.text("id")]
        reply = details(shown.proposal, mended) | {"cards": [], "faults": [], "isFaulty": False, "dealt": True}
        if mended.id in shown.proposal.keys:
            reply |= self._trial.cards(shown.proposal, mended.id, shown.title)
        return reply

    def picture(self, request: Request) -> Reply:
        """Return the PNGs of a "key" that `rule` has listed."""
        return {"pngs": [as_base64(png) for png in self._trial.pngs(request.text("key"))]}

    def add(self, project: Project, request: Request) -> Reply:
        """Add what `inspect` lists for the same request, as one step."""
        proposal = self._proposal(project, request)
        if proposal.refusal:
            raise RulesError(problem for problem in proposal.refusal if problem.severity == "error")
        if not proposal.keys:
            raise UsageError("Every rule is left out, so there is nothing to add.")
        label = f"importing {quoted(proposal.upload.source.path.name)}"
        project.commit(UndoStep(label, proposal.file_changes(project), "", proposal.first_id()))
        self._read = self._shown = None
        return {"id": proposal.first_id(), "count": len(proposal.keys)}

    def _proposal(self, project: Project | None, request: Request) -> Proposal:
        key = digest_of(request.fields.get("files"), _reading_key(request))
        with advising("import dialog"):
            if self._read is None or self._read[0] != key or self._read[1].refusal:
                self._read = key, Upload(_source(request), request.text("format", ""))
            return Proposal(self._read[1], _changes(request), project)


def _source(request: Request) -> ImportSource:
    files = request.files()
    if folder := request.text("folder", ""):
        within = {path.removeprefix(f"{folder}/"): data for path, data in files.items()}
        return FolderSource(_last_name(folder), within, _choices(request))
    name, data = next(iter(files.items()))
    return ImportSource(_last_name(name), data, _choices(request))


def _last_name(path: str) -> Path:
    return Path(PurePosixPath(path.replace("\\", "/")).name)


def _reading_key(request: Request) -> str:
    """Return a name for the way in which the file is read."""
    return digest_of([request.fields.get(name) or "" for name in _CHOICES])


def _choices(request: Request) -> ImportChoices:
    roles: dict[str, Any] = request.named_texts("roles")
    if not set(roles.values()) <= set(get_args(ColumnRole)):
        raise UsageError(_MALFORMED)
    try:
        return ImportChoices(
            roles={_place(json.loads(key)): role for key, role in roles.items()},
            rolled={_place(json.loads(key)): word == "yes" for key, word in request.named_texts("rolled").items()},
            pages=request.text("pages", "").strip(),
        )
    except (TypeError, ValueError):
        raise UsageError(_MALFORMED) from None


def _changes(request: Request) -> list[ImportEdit]:
    try:
        return [_change(Request(dict(sent)), _reading_key(request)) for sent in request.fields.get("mends", ())]
    except (TypeError, ValueError):
        raise UsageError(_MALFORMED) from None


def _change(sent: Request, reading: str) -> ImportEdit:
    action: Any = sent.text("action")
    if action not in get_args(Mend.__annotations__["action"]):
        raise UsageError(_MALFORMED)
    mend = Mend(
        action,
        sent.text("rule", ""),
        is_on=sent.flag("on"),
        words=" ".join(sent.text("words", "").split()),
        other=sent.text("other", ""),
        line=sent.count("line"),
        line_words=sent.text("lineWords", ""),
    )
    if sent.text("reading", reading) == reading:
        return ImportEdit(mend)
    first, last = map(_place, sent.fields.get("span", ()))
    return ImportEdit(mend, (first, last))


def _place(sent: Any) -> Place:
    file, line, column = sent
    return Place(str(file), int(line), int(column))
