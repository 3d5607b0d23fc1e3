"""A project as a zip, for the command and the site alike; or as the files of a folder that the site is given."""

import re
import stat
import unicodedata
import zlib
from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cards.base import limits
from cards.base.names import first_names, quoted
from cards.base.problems import UsageError
from cards.load.files import PROJECT_FILE

_NO_PART_OF_A_PROJECT = ("__MACOSX", "site-packages")
_OUTPUT = "output"
_BUILT_ENDINGS = (".pdf", ".html", ".json", ".zip")  # no rule can use these, so nobody misses them
_UTF8_FLAG = 0x800
_START_OF_AN_ENTRY = b"PK\x01\x02"
_LEADS_OUT = re.compile(r"^/|(^|/)(\.\.(/|$)|[A-Za-z]:)|\0")
_UNIX = 3


class FoundProject(NamedTuple):
    """The project that was found among uploaded files."""

    name: str  # of its folder
    paths: dict[str, str]  # for each of its files, the path as uploaded by the path within the project
    left_out: list[str]  # files that lie outside its folder, and those in its output that a rule might use


def find_project(name: str, sizes: Mapping[str, int]) -> FoundProject:
    """Find the one project among files of these paths and sizes, which came as `name`. Raises UsageError."""
    paths = {PurePosixPath(unicodedata.normalize("NFC", given.replace("\\", "/"))): given for given in sizes}
    if any(_LEADS_OUT.search(str(path)) for path in paths):
        raise UsageError(f"{quoted(name)} names files outside itself. Zip the project's folder again.")
    paths = {path: given for path, given in paths.items() if _is_visible(path)}
    if any(len(given) > limits.ZIP_NAME for given in paths.values()):
        raise UsageError(f"{quoted(name)} has a path over the limit of {limits.ZIP_NAME} characters. Shorten it.")
    folder = _project_folder(name, [path for path in paths if is_kept(path)] or list(paths))
    homes = {folder, *(path.parent for path in paths if path.name == PROJECT_FILE and _holds(folder, path))}
    outputs = {home / _OUTPUT for home in homes}
    built = {path for path in paths if not outputs.isdisjoint(path.parents)}
    kept = {path for path in paths if _holds(folder, path)} - built
    inside = {str(path.relative_to(folder)): given for path, given in paths.items() if path in kept}
    check_size(name, [sizes[given] for given in inside.values()])
    if any(str(parent) in inside for path in inside for parent in PurePosixPath(path).parents):
        raise UsageError(f"{quoted(name)} has a file and a folder of the same name. Rename one.")
    unmissed = {path for path in built if path.suffix.lower() in _BUILT_ENDINGS}
    left_out = [str(path) for path in paths if path not in kept and path not in unmissed]
    return FoundProject(folder.name or PurePosixPath(name).stem.strip(".") or "rules", inside, left_out)


def check_size(name: str, sizes: Sequence[int]) -> None:
    """Raise UsageError if files of these sizes are too many or too large for one project."""
    if len(sizes) > limits.PROJECT_FILES or sum(sizes) > limits.PROJECT_BYTES:
        raise _too_large(name)


def _too_large(name: str) -> UsageError:
    most = f"{limits.PROJECT_FILES:,} files or {limits.PROJECT_BYTES // 10**6} MB"
    return UsageError(f"{quoted(name)} is over the limit of {most}. Take out what the rules do not use.")


def _holds(folder: PurePosixPath, path: PurePosixPath) -> bool:
    return path.parts[:-1][: len(folder.parts)] == folder.parts


def is_kept(path: PurePosixPath) -> bool:
    """Tell whether a file goes into a project's zip. Hidden files and output do not."""
    return _is_visible(path) and _OUTPUT not in path.parts[:-1]


def _is_visible(path: PurePosixPath) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return bool(path.name) and not is_hidden and not any(part in _NO_PART_OF_A_PROJECT for part in path.parts[:-1])


def _project_folder(name: str, paths: list[PurePosixPath]) -> PurePosixPath:
    """The uppermost folder with a project file, or else the lowest that holds all the YAML."""
    projects = {path.parent for path in paths if path.name == PROJECT_FILE}
    homes = [home for home in projects if projects.isdisjoint(home.parents)]
    if len(homes) > 1:
        names = first_names(sorted(map(str, homes)))
        raise UsageError(f"{quoted(name)} holds several projects: {names}. Open one at a time.")
    if homes:
        return homes[0]
    rules = [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and "themes" not in path.parts]
    if not rules:
        raise UsageError(f"{quoted(name)} holds no .yaml files, so it is not a project. Import its files instead.")
    return next(folder for folder in rules[0].parents if all(_holds(folder, path) for path in rules))


def read_zip(name: str, data: bytes, refuse_links: bool = False) -> tuple[FoundProject, dict[str, bytes]]:
    """Return the project in a zip, and its files. A link that is not refused is a plain file. Raises UsageError."""
    if data.count(_START_OF_AN_ENTRY) > limits.ZIP_ENTRIES:  # even listing so many is slow
        raise _too_large(name)
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = {
                _name_of(entry): entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))
            }
            found = find_project(name, {path: entry.file_size for path, entry in entries.items()})
            kept = {path: entries[given] for path, given in found.paths.items()}
            links = [path for path, entry in kept.items() if stat.S_ISLNK(entry.external_attr >> 16)]
            if links and refuse_links:
                raise UsageError(f"{quoted(name)} holds links: {first_names(links)}. Zip the files themselves.")
            return found, {path: _content(archive, entry) for path, entry in kept.items()}
    except UsageError:  # it is a ValueError too
        raise
    except (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error):
        advice = "Unpack it on your computer, and open its folder."
        raise UsageError(f"{quoted(name)} is damaged, has a password, or is not a zip. {advice}") from None


def _content(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Unpack no more than the entry's header says. The library keeps to that only for the two usual methods."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _name_of(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so."""
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def write_zip(name: str, files: Mapping[str, bytes]) -> bytes:
    """Return a zip that unpacks to a folder of this name. The same files give the same bytes, on any day."""
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        archive.comment = _seal(b"")  # it holds the place, at the very end, of the true one
        for path, content in sorted(files.items()):
            entry = ZipInfo(f"{name}/{path}")
            entry.create_system = _UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    unsealed = data.getvalue().removesuffix(_seal(b""))
    return unsealed + _seal(unsealed)


def is_our_zip(data: bytes) -> bool:
    """Tell whether `write_zip` made these bytes, and no other program has saved them since."""
    return data.endswith(_seal(data[: -len(_seal(b""))]))


def _seal(data: bytes) -> bytes:
    return f"rulecards {sha256(data).hexdigest()[:16]}".encode()
