"""Unpacks a zip into a temporary folder, so that it can be read as any other pack is."""

import atexit
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from threading import Lock

from cards.base import limits
from cards.base.names import quoted
from cards.base.problems import RulesError, UsageError
from cards.load.files import read_bytes, shown
from cards.load.zip_paths import TEMPORARY_NAME, UNPACKED, Unpacked, is_zip, through_zips, zip_holding

_one_at_a_time = Lock()  # the editor works out odds beside its other requests


def unpacked(file: Path) -> Path:
    """Return the folder of a zip's project. It is unpacked again if the zip has changed. Raises UsageError."""
    name = shown(file)
    try:
        data = read_bytes(file, limits.ZIP_BYTES)
    except RulesError as error:
        raise UsageError(f"{quoted(name)}: {error.problems[0].message}") from None
    digest = sha256(data).hexdigest()
    with _one_at_a_time:
        if file not in UNPACKED or UNPACKED[file].digest != digest:
            _unpack(file, name, data, digest)
        return UNPACKED[file].folder


def on_disk(path: Path) -> Path:
    """Find the file that a path such as friend.zip/themes/dark.yaml means. Any other path is returned as it is."""
    with suppress(UsageError, OSError, ValueError):
        for parent in filter(is_zip, path.parents):
            return on_disk(unpacked(parent.resolve()) / path.relative_to(parent))
    return path


def _unpack(file: Path, name: str, data: bytes, digest: str) -> None:
    from cards.load.archives import check_size, read_zip  # only here: most runs read no zip

    found, files = read_zip(name, data, refuse_links=True)
    sizes = tuple(map(len, files.values()))
    # Zips in a zip share its limits, or each could hold as much again.
    outermost, *inner = _nesting(file)
    if len(inner) > limits.ZIP_NESTING:
        raise UsageError(f"{quoted(name)} is past the limit of {limits.ZIP_NESTING} zips in zips. Unpack some.")
    others = [each for each in UNPACKED.values() if inner and each.file != file and _nesting(each.file)[0] == outermost]
    check_size(shown(outermost), [*sizes, *(size for each in others for size in each.sizes)])

    home = _temporary_folder() / sha256(bytes(through_zips(file))).hexdigest()[:12]
    UNPACKED.pop(file, None)
    shutil.rmtree(home, ignore_errors=True)
    _write(files, home / found.name, name, changed=int(digest[:7], 16))
    UNPACKED[file] = Unpacked(file, home / found.name, digest, sizes)


def _nesting(file: Path) -> list[Path]:
    """List the zips around a zip, the outermost first, and then itself."""
    holder = zip_holding(file)
    return [*_nesting(holder.file), file] if holder else [file]


def _write(files: Mapping[str, bytes], folder: Path, name: str, changed: int) -> None:
    """Caches know a font or a picture by the time of its last change, so `changed` follows the zip's bytes."""
    for path, content in files.items():
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:  # on some systems, a.yaml would replace A.yaml
                file.write(content)
            os.utime(folder / path, (changed, changed))
        except OSError as error:
            cause = f"{quoted(path)} in {quoted(name)} cannot be unpacked: {error.strerror}."
            raise UsageError(f"{cause} Rename that file, or free some space on the disk.") from None


@cache
def _temporary_folder() -> Path:
    from tempfile import gettempdir

    folder = Path(gettempdir()).resolve() / TEMPORARY_NAME
    folder.mkdir(mode=0o700)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
