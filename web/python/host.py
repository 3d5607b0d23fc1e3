"""What worker.js calls: the editor's own session, on a project in Pyodide's file system."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cards.base.problems import RulesError, UsageError
from cards.editor.session import EditorSession
from cards.load import archives, yaml_parser
from cards.load.files import shown
from cards.load.locate import pack_in
from web.python.caching_parser import CachingParser
from web.python.later_parts import LaterParts
from web.python.retitling import retitled

_NO_CSS = "A theme's CSS does not apply in the browser, so sheets print without {}. It stays in the project."


class Host:
    """Serves one project, whose folder lies in `home`. `fetch` is as for `LaterParts`."""

    def __init__(self, later_parts: dict[str, str], fetch: Callable[[str], Any]) -> None:
        LaterParts(later_parts, lambda part: data.to_bytes() if (data := fetch(part)) else None)
        yaml_parser.PARSER = CachingParser
        self.session = EditorSession(Path.cwd())

    def open(self, home: str, name: str) -> None:
        """Edit the project in the folder `name` of `home`. With no name, offer to start one there."""
        # In an empty folder, the editor would start a project without a folder of its own.
        Path(home, "not empty").touch()
        self.session = EditorSession(Path(home), pack_in(Path(home, name)) if name else None)

    def folder(self) -> str:
        """Return the folder of the project, or nothing while there is none."""
        return str(self.session.project.folder) if self.session.project else ""

    def handle(self, request: str) -> str:
        """Answer the page."""
        project = self.session.project
        if project is None:
            return self.session.handle(request)
        os.chdir(project.folder)  # messages name files from here
        reply = self.session.handle(request)
        if '"check"' not in request or json.loads(request).get("op") != "check":
            return reply
        answer, job = json.loads(reply), project.snapshot().job
        if job and job.theme.css and "problems" in answer and json.loads(request)["edition"] == "gm":
            answer["problems"].append({"severity": "warning", "message": _NO_CSS.format(shown(job.theme.css[-1]))})
        return json.dumps(answer)

    def find_project(self, name: str, sizes: Any) -> dict[str, Any]:
        """As `archives.find_project`, with a refusal as "error"."""
        try:
            return archives.find_project(name, sizes.to_py())._asdict()
        except UsageError as error:
            return {"error": str(error)}

    def read_zip(self, name: str, data: Any) -> dict[str, Any]:
        """As `archives.read_zip`, with a refusal as "error"."""
        try:
            found, files = archives.read_zip(name, data.to_bytes())
        except UsageError as error:
            return {"error": str(error)}
        return {"name": found.name, "left_out": found.left_out, "files": list(files.items())}

    def retitle(self, files: Any, title: str) -> dict[str, Any]:
        """As `retitled`, with a refusal as "error"."""
        try:
            return {"files": [retitled({path: bytes(data) for path, data in files.to_py().items()}, title)]}
        except (RulesError, UsageError):
            return {"error": "This project has a fault that keeps it from being renamed. Open it, and mend that first."}

    def write_zip(self, name: str, files: Any) -> bytes:
        """As `archives.write_zip`."""
        return archives.write_zip(name, {path: bytes(data) for path, data in files.to_py().items()})
