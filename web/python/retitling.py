"""Gives another title to a project that need not be open."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from cards.editor.form_target import file_with
from cards.editor.project import Project
from cards.editor.yaml_data import spelling, with_value
from cards.load.locate import pack_in


def retitled(files: Mapping[str, bytes], title: str) -> tuple[str, bytes | None]:
    """Return the path and the new content of the file that names the pack. Raises RulesError or UsageError."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        project = Project(pack_in(folder), {})
        file = file_with(project, project.snapshot(), "title")
        change = file.holding(with_value(file.data, (spelling(file.data, "title"),), title))
        return change.path.relative_to(folder).as_posix(), change.after
