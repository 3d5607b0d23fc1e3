"""Writes files so that a failure or an interruption leaves what was there before whole."""

import errno
import os
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cards.base.problems import Place, RulesError, fault
from cards.load.files import shown

_TEMPORARY = ".rulecards-tmp"
_ABANDONED_SECONDS = 60  # no run holds a temporary file this long


def save(files: Mapping[Path, bytes | None]) -> None:
    """Writes all the files or none. None in place of bytes removes a file.

    New files and copies of the old ones are first written under temporary names, so a full
    disk changes nothing. If a file then cannot be replaced, as when a viewer on Windows has
    it open, those already replaced are put back.
    """
    drafts = {path: _temporary_name(path) for path, data in files.items() if data is not None}
    backups = {path: _temporary_name(path) for path in files if os.path.lexists(path)}
    replaced: list[Path] = []
    try:
        for path, data in files.items():
            with _explaining(path):
                if data is not None:
                    _write_to_disk(drafts[path], data)
                if path in backups:
                    shutil.copy2(path, backups[path], follow_symlinks=False)
        for path in files:
            replaced.append(path)  # beforehand, since Ctrl+C may come just after the next step
            with _explaining(path):
                _replace(path, drafts.get(path))
    except BaseException:
        for path in replaced:
            with suppress(OSError):
                _replace(path, backups.get(path))
        raise
    finally:
        for temporary in (*drafts.values(), *backups.values()):
            with suppress(OSError):
                temporary.unlink()


@contextmanager
def locked(folders: Iterable[Path]) -> Iterator[None]:
    """Waits for any other run that is saving output, and removes what killed runs left in these folders.

    The lock's file lies in the state folder, since output folders get shared and zipped. Saving is brief, so one lock
    serves them all.
    """
    from filelock import FileLock  # only here: most commands save no output, and the site has no such library

    with ExitStack() as held:
        is_locked = False
        with suppress(OSError, RuntimeError):  # the user may have no folder of their own to write to
            state_folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(state_folder() / "saving.lock"))
            is_locked = True
        for folder in folders:
            for left in folder.glob(f"**/.*{_TEMPORARY}"):
                with suppress(OSError):
                    if is_locked or time.time() - left.stat().st_ctime > _ABANDONED_SECONDS:
                        left.unlink()
        yield


def state_folder() -> Path:
    """Where we keep what concerns no one project. Raises RuntimeError if the user has no home folder."""
    state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".local/state"
    return Path(state, "rulecards")


def is_out_of_space(error: OSError) -> bool:
    """Whether a write failed for a full disk, a quota or a limit on the size of files."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _temporary_name(path: Path) -> Path:
    return path.parent / f".{os.urandom(8).hex()}{_TEMPORARY}"


def _write_to_disk(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _replace(path: Path, replacement: Path | None) -> None:
    if replacement:
        replacement.replace(path)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    """Turns an OSError into a message with the file, the cause and a remedy."""
    try:
        yield
    except OSError as error:
        raise _write_fault(error, path) from None


def _write_fault(error: OSError, path: Path) -> RulesError:
    if is_out_of_space(error):
        remedy = "Free some space on the disk"
    elif isinstance(error, IsADirectoryError):
        remedy = "A folder has this name. Move or rename it"
    elif isinstance(error, PermissionError) and os.path.lexists(path) and os.access(path.parent, os.W_OK):
        remedy = "If it is open in a PDF viewer or another program, close it there"
    else:
        remedy = "Make sure that its folder can be written to, or choose another folder"
    return fault(Place(shown(path)), f"This file cannot be written: {error.strerror}. {remedy}, and run this again.")
