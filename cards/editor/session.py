"""The editor's one entry point: JSON in and JSON out, with no thread, process or socket behind it.

A request is `{"op": NAME, ...}`. The reply is that operation's result, or
`{"error": {"kind": "refused" | "conflict" | "forbidden" | "bug", "message": ...}}`.
Bytes travel as base64. Each operation's docstring names its fields in quotes.
"""

import json
import traceback
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from cards.base.advice import advising
from cards.base.names import quoted
from cards.base.problems import RulesError, UsageError
from cards.editor import (
    adding,
    clicked_field,
    editing,
    examples,
    fonts,
    hand_editing,
    hand_view,
    odds_pane,
    overview,
    pasting,
    picking,
    rolling,
    rule_list,
    rule_view,
    showcase,
    starting,
    undoing,
)
from cards.editor.forms import form_schemas
from cards.editor.importing import IMPORT_KEY
from cards.editor.pictures import digest_of
from cards.editor.project import Project
from cards.editor.request import Reply, Request, as_base64
from cards.editor.tabs import Tabs
from cards.editor.yaml_data import EditConflict
from cards.style.fonts.families import house_family

if TYPE_CHECKING:
    from cards.editor.importing.dialog import ImportDialog

Operation = Callable[[Project, Request], Reply | Callable[[], Reply]]

_FOR_THE_GAME_MASTER = "This is for the game master only."
_NO_PROJECT = "No project is open yet."


class Access(Enum):
    """What an operation demands of a request."""

    EITHER_EDITION = 1  # it names its edition, and is answered in that
    GAME_MASTER = 2  # the answer may hold secrets, so it must name the game master's edition
    WRITE = 3  # that, and the right to write


def _lazily(module: str, name: str) -> Operation:
    """Return an operation whose module is imported at its first use. Those are large, and no first card needs them."""

    def run(project: Project, request: Request) -> Reply | Callable[[], Reply]:
        operation: Operation = getattr(import_module(f"cards.editor.{module}"), name)
        return operation(project, request)

    return run


_OPERATIONS: dict[Access, dict[str, Operation]] = {
    Access.EITHER_EDITION: {
        "overview": overview.overview,
        "check": overview.check_pack,
        "cards": _lazily("documents", "list_cards"),
        "pick": picking.pick_cards,
        "open hand": hand_view.open_hand,
        "hand choices": hand_view.hand_choices,
        "hand cards": _lazily("documents", "list_hand"),
        "sheets": _lazily("documents", "list_sheets"),
        "pages": _lazily("documents", "list_pages"),
        "picture": _lazily("documents", "picture"),
        "download": _lazily("documents", "download"),
    },
    Access.GAME_MASTER: {
        "open": rule_view.open_form,
        "preview": rule_view.preview,
        "field at": clicked_field.field_at,
        "moved": rule_view.house_rule_effects,
        "odds": odds_pane.odds,
        "roll": rule_view.roll,
        "open file": editing.open_file,
        "changes": _lazily("printed_record", "list_changes"),
        "icons": adding.search_icons,
        "starter": examples.starter,
        "paste": pasting.pasted_rows,
    },
    Access.WRITE: {
        "save": editing.save_form,
        "save source": editing.save_source,
        "save file": editing.save_file,
        "rename": editing.rename_rule,
        "set out": _lazily("setting_out", "set_out"),
        "keep full text": _lazily("setting_out", "keep_full_text"),
        "new rule": rule_list.new_rule,
        "new sheet": rule_list.new_sheet,
        "new hand": hand_editing.new_hand,
        "rename hand": hand_editing.rename_hand,
        "save hand": hand_editing.save_hand,
        "tidy hand": hand_editing.tidy_hand,
        "duplicate": rule_list.duplicate_rule,
        "delete": rule_list.delete,
        "put back": rule_list.put_back,
        "move": rule_list.move_rule,
        "undo": undoing.undo,
        "add picture": adding.add_picture,
        "set rolls": rolling.set_rolls,
        "set font": fonts.set_font,
        "set base theme": fonts.set_base_theme,
        "mark printed": _lazily("printed_record", "mark_printed"),
    },
}


class EditorSession:
    """Answers the page for one pack, one request at a time.

    With no `pack`, the page offers to start one in `folder`, as house rules for the game `suggested`
    if that is given. `options` are print settings that override the pack's, and the `edition` to show first.
    """

    def __init__(
        self,
        folder: Path,
        pack: Path | None = None,
        *,
        writable: bool = True,
        options: Mapping[str, str] | None = None,
        suggested: str = "",
    ) -> None:
        self.folder, self.writable, self.suggested = folder.resolve(), writable, suggested
        self.flags = dict(options or {})
        self.edition = self.flags.pop("edition", "")
        self.project = Project(pack.resolve(), self.flags) if pack else None
        self._tabs = Tabs()

    def handle(self, request: str) -> str:
        """Answer one request. It never raises."""
        reply = self.begin(request)
        return reply if isinstance(reply, str) else reply()

    def begin(self, request: str, trusted: bool = True) -> str | Callable[[], str]:
        """Answer a request or, for slow work such as a download, return a function that finishes it.

        A server may call that function while it answers other requests. Only a `trusted` request may write.
        """
        begun = _caught(lambda: self._dispatch(request, trusted))
        if callable(begun):
            return lambda: json.dumps(_caught(begun))
        return json.dumps(begun)

    def _dispatch(self, text: str, trusted: bool) -> Reply | Callable[[], Reply]:
        try:
            request = Request(dict(json.loads(text)))
        except (ValueError, TypeError, RecursionError):
            raise UsageError("A request must be a JSON object.") from None
        name = request.text("op")
        if name in (*_OPERATIONS[Access.WRITE], "start", "import") and not (self.writable and trusted):
            return _error("forbidden", self._why_read_only())
        if name == "status":
            return self._status() | {"trusted": trusted}
        if name == "schema":
            return form_schemas()
        if name == "font":
            return {"data": as_base64(Path(house_family().style(request.flag("bold"), False).path).read_bytes())}
        if name == "game":
            return showcase.show_game(request)
        if name == "inspect":
            return self._import_dialog.inspect(self.project if request.edition == "gm" else None, request)
        if name in ("import", "import rule") or (name == "picture" and request.text("key", "").startswith(IMPORT_KEY)):
            return self._go_on_importing(name, request)
        if self.project is None:
            return self._start(name, request)
        if name == "start":
            raise UsageError("A project is open already. Reload the page to see it.")
        for access, operations in _OPERATIONS.items():
            if name in operations:
                if request.edition != "gm" and access != Access.EITHER_EDITION:
                    raise UsageError(_FOR_THE_GAME_MASTER)
                return self._run(operations[name], self.project, request)
        raise UsageError(f"There is no operation {quoted(name)}.")

    def _run(self, operation: Operation, project: Project, request: Request) -> Reply | Callable[[], Reply]:
        self._tabs.refuse_if_stale(project, request)
        step = project.store.step
        reply = operation(project, request)
        if operation is overview.overview or project.store.step != step:
            self._tabs.note(project, request)
        return reply

    @cached_property
    def _import_dialog(self) -> "ImportDialog":
        """The importers take a while to load, and most sessions do without them."""
        from cards.editor.importing.dialog import ImportDialog

        return ImportDialog(self.flags)

    def _go_on_importing(self, name: str, request: Request) -> Reply | Callable[[], Reply]:
        if request.edition != "gm":
            raise UsageError(_FOR_THE_GAME_MASTER)
        if name == "import rule":
            return self._import_dialog.rule(request)
        if name == "picture":
            return self._import_dialog.picture(request)
        if self.project is None:
            raise UsageError(_NO_PROJECT)
        return self._run(self._import_dialog.add, self.project, request)

    def _status(self) -> Reply:
        """The page asks for this every moment. "version" changes with any file, and "project" names the pack."""
        status = {"writable": self.writable, "edition": self.edition, "project": "", "version": ""}
        if self.project:
            status |= {"project": digest_of(self.project.path), "version": self.project.version()}
        return status

    def _why_read_only(self) -> str:
        if self.writable:
            return "This page may not save. Open the whole address that was shown when the editor started."
        return "This page only shows the rules. Change them in their files, or open them in the editor."

    def _start(self, name: str, request: Request) -> Reply:
        if name == "offers":
            return starting.offers(self.folder, self.suggested)
        if name != "start":
            raise UsageError(_NO_PROJECT)
        self.project = Project(starting.start(self.folder, request), self.flags)
        return {"folder": str(self.project.folder)}


def _caught(work: Callable[[], Reply | Callable[[], Reply]]) -> Reply | Callable[[], Reply]:
    """Whatever goes wrong, the page must hear of it and the editor must go on."""
    try:
        with advising("editor"):
            return work()
    except EditConflict:
        return _error("conflict", "This was changed meanwhile, in another program or tab.")
    except RulesError as error:
        return _error("refused", " ".join(problem.message for problem in error.problems[:3]))
    except UsageError as error:
        return _error("refused", str(error))
    except OSError as error:
        return _error("refused", f"{error.filename or 'A file'}: {error.strerror}. Check it and try again.")
    except Exception as error:
        return _error("bug", f"This is a fault in rulecards, not in your rules. Please report it: {_origin(error)}")


def _origin(error: Exception) -> str:
    """Name an exception and its line, but not its message, which may quote the game master's notes."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"


def _error(kind: str, message: str) -> Reply:
    return {"error": {"kind": kind, "message": message}}
