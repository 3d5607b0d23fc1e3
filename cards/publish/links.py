"""Keeps our writes from being led elsewhere by a link, which can come with someone else's pack."""

import os
from collections.abc import Iterable
from pathlib import Path

from cards.base.problems import Place, fault

USUAL_OUTPUT = Path("output")


def output_root(named: Path | None, packs: Iterable[Path]) -> Path:
    """The folder that the user named, wherever it leads; or else `output`, unless that is a link among rule files."""
    if named is not None:
        return named
    here = Path.cwd()
    if any(here.is_relative_to(pack) for pack in packs) or any(here.glob("*.[yY]*[mM][lL]")):
        refuse_links(Path(), USUAL_OUTPUT)
    return USUAL_OUTPUT


def is_behind_link(root: Path, path: Path) -> bool:
    """Whether the way from `root` down to `path` has a symbolic link, or one of Windows' junctions."""
    return Path(os.path.realpath(path)) != Path(os.path.realpath(root), path.relative_to(root)) or path.is_symlink()


def refuse_links(root: Path, path: Path) -> None:
    """Raises RulesError, which names the link, if there is one on the way from `root` down to `path`."""
    if not is_behind_link(root, path):
        return
    link = path
    while link.parent != root and is_behind_link(root, link.parent):
        link = link.parent
    message = (
        f"This is a link to {os.path.realpath(link)}, and rulecards does not write through it. "
        "Remove the link, or say with -o where to write."
    )
    raise fault(Place(str(link)), message)
