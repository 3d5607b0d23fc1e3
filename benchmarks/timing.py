"""Times whole processes. Each figure is a median, and the sides of a comparison take turns."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from compileall import compile_dir
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
RULECARDS = str(Path(sys.executable).with_name("rulecards"))


class Command(NamedTuple):
    """A process to time. Its `output` folder is deleted first, so that nothing is up to date."""

    words: list[str | Path]
    output: Path | None = None


class Cost(NamedTuple):
    """What a process took: time on the clock, processor time, and memory at its peak."""

    seconds: float
    cpu: float
    megabytes: float


def run_parts(parts: Mapping[str, Callable[[Path], None]]) -> None:
    """Run the parts that the command line names, or else all of them. Each is given a scratch folder."""
    wanted = sys.argv[1:] or list(parts)
    if not set(wanted) <= set(parts):
        sys.exit(f"Choose from: {', '.join(parts)}.")
    compile_dir(HERE.parent / "cards", quiet=1)  # as pip does when it installs
    with TemporaryDirectory() as folder:
        for name in wanted:
            parts[name](Path(folder))


def cold_build(pack: Path, *flags: str) -> Command:
    """Build a pack from nothing."""
    output = pack.with_name("output")
    return Command([RULECARDS, "build", pack, *flags, "-o", output], output)


def typst_build(template: str, pack: Path) -> Command:
    """Set a sample deck with one of the Typst templates in this folder."""
    return Command([sys.executable, HERE / "typst_side.py", HERE / template, pack.with_suffix(".json")])


def compare(runs: int, *commands: Command) -> list[Cost]:
    """The median cost of each command."""
    costs: list[list[Cost]] = [[] for _ in commands]
    for _ in range(runs):
        for command, own in zip(commands, costs, strict=True):
            own.append(_cost_of(command))
    return [Cost(*map(median, zip(*own, strict=True))) for own in costs]


def _cost_of(command: Command) -> Cost:
    if command.output:
        shutil.rmtree(command.output, ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(command.words, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {command.words}")
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_in_unit / 2**20)
