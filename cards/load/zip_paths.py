"""A zip is read from a temporary folder. This module knows which folder stands for which zip."""

import os
from pathlib import Path
from typing import NamedTuple

TEMPORARY_NAME = f"rulecards-{os.urandom(8).hex()}"  # of the folder that holds all that this run unpacks


class Unpacked(NamedTuple):
    """A zip, and the folder that holds its project."""

    file: Path
    folder: Path
    digest: str  # of the zip's bytes
    sizes: tuple[int, ...]  # of its files


UNPACKED: dict[Path, Unpacked] = {}  # by the zip's file


def is_zip(path: Path) -> bool:
    """Tell a zip by its ending."""
    return path.suffix.lower() == ".zip" and path.is_file()


def zip_holding(path: Path) -> Unpacked | None:
    """Find the zip that a file or folder was unpacked from."""
    if TEMPORARY_NAME not in path.parts:
        return None
    return next((each for each in list(UNPACKED.values()) if path.is_relative_to(each.folder)), None)


def through_zips(path: Path) -> Path:
    """Return a path as the user knows it, such as friend.zip/rules.yaml. It is the same in every run."""
    holder = zip_holding(path)
    return through_zips(holder.file) / path.relative_to(holder.folder) if holder else path
