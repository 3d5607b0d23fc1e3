"""Keeps a tab from acting on what another tab or program has changed since it last looked."""

from typing import NamedTuple

from cards.base.problems import UsageError
from cards.editor.project import Project, Snapshot
from cards.editor.request import Request
from cards.editor.yaml_data import EditConflict

_MOST_TABS = 8  # each may hold on to an old copy of the pack
# These take the whole of what their "id" names. A form's save is merged key by key instead.
_ON_A_WHOLE = ("delete", "put back", "duplicate", "move", "set out", "keep full text", "tidy hand")
_RENAMES = ("rename", "rename hand")


class _Seen(NamedTuple):
    snapshot: Snapshot
    step: int


class Tabs:
    """What each tab saw last. A request names its "tab"."""

    def __init__(self) -> None:
        self._seen: dict[str, _Seen] = {}

    def note(self, project: Project, request: Request) -> None:
        """Record that the request's tab knows the project as it now stands."""
        if tab := request.text("tab", ""):
            others = [pair for pair in self._seen.items() if pair[0] != tab]
            self._seen = dict([*others[-_MOST_TABS:], (tab, _Seen(project.snapshot(), project.store.step))])

    def refuse_if_stale(self, project: Project, request: Request) -> None:
        """Raise if a request would act on something else than its tab shows. An undo may name its "step"."""
        operation, seen = request.text("op"), self._seen.get(request.text("tab", ""))
        meant = request.count("step") or (seen.step if seen else project.store.step)
        if operation == "undo" and meant != project.store.step:
            raise UsageError("Another tab has changed the project since. See what it did, then try again.")
        if seen is None or operation not in (*_ON_A_WHOLE, *_RENAMES) or request.flag("force"):
            return
        if _content(seen.snapshot, request) == _content(project.snapshot(), request):
            return
        if operation in _RENAMES:
            raise EditConflict
        raise UsageError("This was changed meanwhile, in another program or tab. See how it is now, then try again.")


def _content(snapshot: Snapshot, request: Request) -> object:
    if snapshot.job is None:
        return None
    pack, name = snapshot.loaded.pack, request.text("id", "")
    kind = "hand" if request.text("op").endswith(" hand") else request.text("kind", "rule")
    if kind == "rule":
        return pack.rules[name].tree if name in pack.rules else None
    return pack.tree.get(f"{kind}s", {}).get(name)
