"""Times rulecards: against Typst, at ten times the size, and on the built-in packs.

With no arguments it runs every part. Name some to run only those, as in: run.py reportlab weasyprint.
The others are cards, growth, combine, courses and packs.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sample_deck import write_deck
from timing import RULECARDS, Command, cold_build, compare, run_parts, typst_build

# The number of cards, how many runs to take the median of, and the most of Typst's time to take.
CARD_TARGETS = ((500, 21, 0.6), (5000, 9, 0.3))
# For each painter: the number of rules, how many runs, and the most of Typst's time to take.
SHEET_TARGETS = {"reportlab": (1000, 11, 1), "weasyprint": (300, 7, 10)}
# The inputs, the `next` and the `when` of each large course.
COURSES = {
    "one input that falls": ("a: {range: 1-2000, default: 2000}", "a: a - d6", "a < 1"),
    "one that rises and falls": ("a: 1-2000", "a: a + d6 - d6", "a < 1 or a > 2000"),
    "two that fall": (
        "a: {range: 1-45, default: 45}, b: {range: 1-45, default: 45}",
        "a: a - d4 + 1, b: b - d4 + 1",
        "min(a, b) < 1",
    ),
    "two that rise and fall": ("a: 1-45, b: 1-45", "a: a + d3 - 2, b: b + d3 - 2", "min(a, b) < 1 or max(a, b) > 45"),
}


def cards_against_typst(scratch: Path) -> None:
    """Cold builds of the sample deck."""
    for count, runs, target in CARD_TARGETS:
        pack = write_deck(scratch / str(count), count)
        ours, typst = compare(runs, cold_build(pack, "--only", "cards"), typst_build("cards.typ", pack))
        print(
            f"{count} cards: {ours.seconds:.2f} s, {ours.megabytes:.0f} MB; "
            f"Typst {typst.seconds:.2f} s, {typst.megabytes:.0f} MB; "
            f"{ours.seconds / typst.seconds:.2f} x its time (target {target}), "
            f"{ours.cpu / typst.cpu:.2f} x its processor time, {ours.megabytes / typst.megabytes:.2f} x its memory",
            flush=True,
        )


def sheet_against_typst(engine: str, scratch: Path) -> None:
    """Cold builds of the sample deck as a reference sheet, with one painter."""
    count, runs, target = SHEET_TARGETS[engine]
    pack = write_deck(scratch / str(count), count)
    build = cold_build(pack, "--only", "sheets", "--engine", engine)
    ours, typst = compare(runs, build, typst_build("sheet.typ", pack))
    print(
        f"{count} rules by {engine}: {ours.seconds:.2f} s; Typst {typst.seconds:.2f} s; "
        f"{ours.seconds / typst.seconds:.2f} x its time (target {target}), "
        f"{ours.cpu / typst.cpu:.2f} x its processor time",
        flush=True,
    )


def write_table(folder: Path, rows: int) -> Path:
    """Write a pack that is one long table, and return its path."""
    lines = "".join(f"        {row}: A trinket of the {row}th kind\n" for row in range(1, rows + 1))
    folder.mkdir(exist_ok=True)
    path = folder / "table.yaml"
    path.write_text(f"rules:\n  Finds:\n    table:\n      roll: d{rows}\n      rows:\n{lines}")
    return path


def write_conditions(folder: Path, count: int) -> Path:
    """Write a pack of conditions that combine, and a house rule on it. Return the house rule's path."""
    woes = "".join(f"  Woe {n}: {{stacks: {{penalties: {{all: -5, skill {n}: -10}}}}}}\n" for n in range(count))
    folder.mkdir(exist_ok=True)
    (folder / "woes.yaml").write_text(f"rules:\n{woes}  Together: {{combine: worst}}\n")
    path = folder / "harsher.yaml"
    path.write_text("extends: woes.yaml\nrules:\n  Together: {combine: sum}\n")
    return path


def combined_conditions(scratch: Path) -> None:
    """Each command on 30 conditions that combine, and on 300."""
    packs = [write_conditions(scratch / str(count), count) for count in (30, 300)]
    for name, commands in {
        "check": [Command([RULECARDS, "check", pack]) for pack in packs],
        "odds": [Command([RULECARDS, "odds", pack, "Together"]) for pack in packs],
        "diff": [Command([RULECARDS, "diff", pack]) for pack in packs],
        "build": [cold_build(pack, "--only", "cards") for pack in packs],
    }.items():
        small, large = compare(3, *commands)
        times = f"{small.cpu:.2f} s of processor time, then {large.cpu:.2f} s: {large.cpu / small.cpu:.1f} x"
        print(f"{name} of 30 and 300 conditions: {times}", flush=True)


def large_courses(scratch: Path) -> None:
    """The odds of courses of about 2,000 states, beside a check of zweihander."""
    for name, (inputs, moves, when) in COURSES.items():
        path = scratch / "course.yaml"
        course = f"{{next: {{{moves}}}, ends: {{Over: {{when: '{when}'}}}}}}"
        path.write_text(f"rules:\n  Long:\n    inputs: {{{inputs}}}\n    course: {course}\n")
        odds, check = compare(
            3, Command([RULECARDS, "odds", path, "Long"]), Command([RULECARDS, "check", "zweihander"])
        )
        print(f"{name}: {odds.cpu:.2f} s of processor time, {odds.cpu / check.cpu:.1f} x the check", flush=True)


def growth(scratch: Path) -> None:
    """Ten times the input should take at most ten times as long."""
    for what, write, size, only in (
        ("cards", write_deck, 500, "cards"),
        ("table rows on cards", write_table, 500, "cards"),
        ("table rows on a sheet", write_table, 100, "sheets"),
        ("rules on a sheet", write_deck, 100, "sheets"),
    ):
        packs = [write(scratch / str(count), count) for count in (size, size * 10)]
        small, large = compare(3, *(cold_build(pack, "--only", only) for pack in packs))
        times = f"{small.seconds:.2f} s, then {large.seconds:.2f} s: {large.seconds / small.seconds:.1f} x"
        print(f"{size} and {size * 10} {what}: {times}", flush=True)


def built_in_packs(scratch: Path) -> None:
    """Build them all, build them again with nothing changed, and check them."""
    output = scratch / "all"
    build: list[str | Path] = [RULECARDS, "build", "-o", output]
    first, second, check = compare(3, Command(build, output), Command(build), Command([RULECARDS, "check"]))
    print(f"all packs: {first.seconds:.1f} s, {first.cpu / first.seconds:.2f} cores busy; check {check.seconds:.1f} s")
    print(f"all packs again: {second.seconds:.2f} s, {second.seconds / first.seconds:.3f} x the first")


PARTS: dict[str, Callable[[Path], None]] = {
    "cards": cards_against_typst,
    "reportlab": partial(sheet_against_typst, "reportlab"),
    "weasyprint": partial(sheet_against_typst, "weasyprint"),
    "growth": growth,
    "combine": combined_conditions,
    "courses": large_courses,
    "packs": built_in_packs,
}

if __name__ == "__main__":
    run_parts(PARTS)
