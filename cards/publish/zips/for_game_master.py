"""The game master's zip: the project's files byte for byte, and whatever it needs from elsewhere."""

import json
import os
import posixpath
import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path, PurePosixPath

from cards.base import limits
from cards.base.names import first_names
from cards.base.nodes import Text
from cards.base.problems import Place, UsageError, fault
from cards.exporters.files import ExportedFiles
from cards.load.archives import check_size, is_kept
from cards.load.files import LAYOUTS, decode, read_bytes, read_text, shown
from cards.load.locate import PROJECT_FILE, RECORD_FILE, is_built_in, is_spreadsheet, locate
from cards.load.pack import Loaded
from cards.load.unpacking import on_disk
from cards.load.yaml_writer import write_flow
from cards.load.zip_paths import zip_holding
from cards.publish.job import Job
from cards.publish.output_folder import LEDGER
from cards.publish.record import read_record, record_path
from cards.publish.zips.trial import on_trial
from cards.style.theme import load_theme

_IN_QUOTES = re.compile(r"""\"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[“‘„][^”’“]*[”’“]""")
_HIDDEN = 'A zip has no hidden files and no folder called "output", but the pack needs this. Move or rename it.'


def game_masters_files(job: Job) -> ExportedFiles:
    """Collect the files, each by its path within the project."""
    copy = _Copy(job)
    with on_trial(job.name, copy.files) as trial:
        trial.problems.extend(trial.loaded.problems)
        trial.problems.stop_on_errors()
        if list(trial.loaded.pack.rules) != list(job.loaded.pack.rules):
            raise UsageError("It would have other rules. Copy what the pack extends into the pack's folder.")
    notes = []
    if copy.brought_in:
        notes.append(f"Copied in from outside the pack's folder: {first_names(copy.brought_in)}.")
    if copy.left_out:
        notes.append(f"Left out, as hidden, output, or a link to elsewhere: {first_names(sorted(copy.left_out))}.")
    return ExportedFiles(copy.files, tuple(notes))


def _folder_of(pack: Path) -> Path:
    return pack if pack.is_dir() else pack.parent


def _bases_named_by(pack: Loaded) -> list[Text]:
    return [*pack.written.tree.get("extends", ()), *pack.written.tree.get("use", ())]


def _style_files(pack: Loaded, job: Job) -> list[Path]:
    """The theme's files and the layouts' fonts, if this pack names any."""
    names_some = "layouts" in pack.written.tree or "theme" in pack.written.tree.get("print", ())
    return list(job.theme.files) if names_some else []


def _is_made(folder: Path) -> bool:
    """Whether it is output under another name, or a Python environment."""
    return (folder / LEDGER).exists() or (folder / "pyvenv.cfg").exists()


class _Copy:
    """Gives each file its path in the zip. The files of one folder keep their places within it."""

    def __init__(self, job: Job) -> None:
        self.top = job.loaded.path
        self.home = _folder_of(self.top)
        self.folders = {self.top: PurePosixPath()}  # where the folder of each pack goes in the zip
        self.sources: dict[str, Path] = {}  # by the path in the zip
        self.brought_in: list[str] = []
        self.left_out: list[str] = []
        if self.top.is_dir():
            self._add_whole_folder()
        packs = [each for each in job.loaded.ancestry if each is job.loaded or self._is_loose(each.path)]
        for pack in packs:
            self._add(pack.path, [*pack.written.files, *_style_files(pack, job)])
        targets = [(pack.path, name, self._target(name)) for pack in packs for name in _bases_named_by(pack)]
        check_size(job.name, [file.stat().st_size for file in self.sources.values()])
        self.files = {name: read_bytes(file, limits.PROJECT_BYTES) for name, file in self.sources.items()}
        self._point_inside(targets)
        self._add_record()
        self._mark_the_top()

    def _is_loose(self, pack: Path) -> bool:
        """Whether a base goes file by file. A built-in one stays a name, and one in a zip goes as that zip."""
        return not is_built_in(pack) and zip_holding(pack) == zip_holding(self.top)

    def _add_whole_folder(self) -> None:
        for folder, folders, files in os.walk(self.home):
            for name in (*folders, *files):
                path = Path(folder, name)
                within = PurePosixPath(path.relative_to(self.home).as_posix())
                if name in files and is_kept(within) and path.is_file() and path.resolve().is_relative_to(self.home):
                    self.sources[str(within)] = path
                elif name in files or not is_kept(within / "a file") or path.is_symlink() or _is_made(path):
                    self.left_out.append(str(within))
                    folders[:] = [each for each in folders if each != name]

    def _folder_for(self, pack: Path) -> PurePosixPath:
        """Find where a pack's folder goes. One from elsewhere keeps its name, and not those of the folders above."""
        if pack not in self.folders:
            folder = _folder_of(pack)
            place = PurePosixPath(*folder.parts[len(self.home.parts) :])
            if not (folder.is_relative_to(self.home) and is_kept(place / "a file")):
                taken = {path.parts[:1] for path in (*map(PurePosixPath, self.sources), *self.folders.values())}
                free = (f"extended-{number}" for number in count(1) if (f"extended-{number}",) not in taken)
                place = PurePosixPath(next(free), pack.name if pack.is_dir() else "")
                self.brought_in.append(pack.name)
            self.folders[pack] = place
        return self.folders[pack]

    def _path_for(self, file: Path, pack: Path) -> PurePosixPath:
        return self._folder_for(pack) / file.relative_to(_folder_of(pack)).as_posix()

    def _add(self, pack: Path, files: Iterable[Path]) -> None:
        """Add those of the files that lie with a pack. The others are ours, or copies made from a workbook."""
        for file in files:
            if file.is_relative_to(_folder_of(pack)) and not file.is_relative_to(LAYOUTS):
                path = self._path_for(file, pack)
                if not is_kept(path):
                    raise fault(Place(shown(file)), _HIDDEN)
                self.sources[str(path)] = file
                self.left_out = [each for each in self.left_out if each != str(path)]

    def _target(self, name: Text) -> PurePosixPath | None:
        """Find where the zip has the pack that a name under `extends` or `use` means."""
        pack = locate(name, Path(name.path))
        if is_built_in(pack):
            return None
        if (holder := zip_holding(pack)) and not self._is_loose(pack):
            pack = holder.file
            self._add(pack, [pack])
        return self._path_for(pack, pack)

    def _point_inside(self, targets: list[tuple[Path, Text, PurePosixPath | None]]) -> None:
        """Rewrite each name that would not lead to its pack. The last comes first, so that the places stay true."""
        for pack, name, target in sorted(targets, key=lambda each: each[1].place, reverse=True):
            if target is None:
                continue
            path = self._path_for(Path(name.path, Path(name.place.file).name), pack)
            typed = posixpath.normpath(path.parent / name.replace("\\", "/"))
            if typed in (str(target), str(target / PROJECT_FILE), str(target).removesuffix(target.suffix)):
                continue
            lines = decode(self.files[str(path)], name.place.file).split("\n")
            row, start = name.place.line - 1, name.place.column - 1
            in_quotes = _IN_QUOTES.match(lines[row], start)
            end = in_quotes.end() if in_quotes else start + len(name)
            new = write_flow(posixpath.relpath(f"/{target}", f"/{path.parent}"))
            lines[row] = lines[row][:start] + new + lines[row][end:]
            self.files[str(path)] = "\n".join(lines).encode()

    def _add_record(self) -> None:
        """Add the newest record as the project's, with the theme that the deck was printed in."""
        file = record_path(self.top)
        record = read_record(file)
        if record is None:
            return
        self.files[RECORD_FILE] = read_bytes(file)
        theme = on_disk(Path(record.settings.get("theme", ""))).resolve()
        if not theme.is_file():
            return
        if theme not in self.sources.values():
            for each in load_theme(str(theme)).files:
                if each.is_relative_to(theme.parent):
                    self.files[f"themes/printed/{each.relative_to(theme.parent).as_posix()}"] = read_bytes(each)
        path = next((path for path, each in self.sources.items() if each == theme), f"themes/printed/{theme.name}")
        stored = json.loads(read_text(file))
        if stored["print"]["theme"] != path:
            stored["print"]["theme"] = path
            self.files[RECORD_FILE] = json.dumps(stored, ensure_ascii=False, indent=1).encode()

    def _mark_the_top(self) -> None:
        """Add a project file, if a folder further down would otherwise be taken for the project."""
        if is_spreadsheet(self.top):
            self.files[PROJECT_FILE] = f"extends: {write_flow(self.top.name)}\n".encode()
        names = [PurePosixPath(path) for path in self.files]
        has_rules_at_top = any(len(path.parts) == 1 and path.suffix.lower() in (".yaml", ".yml") for path in names)
        if not has_rules_at_top or any(path.name == PROJECT_FILE for path in names):
            self.files.setdefault(PROJECT_FILE, b"format: 1\n")
