"""The pipeline from packs to PDFs: load, check, compose, render, save.

Nothing is written until every pack has passed its check and every PDF is made.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cards.base.names import quoted
from cards.base.problems import Problem, Problems, RulesError, UsageError
from cards.deck.by_hand import by_hand_notes
from cards.load.locate import pack_name
from cards.publish.build_cache import BuildCache
from cards.publish.build_request import Wanted, refuse_unknown, with_rules_split
from cards.publish.documents import Documents
from cards.publish.job import Job, check_job, load_job
from cards.publish.last_build import note_deck, remember_folder
from cards.publish.links import output_root, refuse_links
from cards.publish.output_folder import FOR_GM, OutputFolder, save_folders
from cards.publish.output_names import GM_ON_REQUEST, PLAYERS_ON_REQUEST, hand_stems, with_edition
from cards.publish.rendering import DeckDocument, Renderable, Rendered
from cards.publish.sheet_notes import speed_hint
from cards.publish.stale_files import PackOutput
from cards.publish.workers import RenderQueue

Progress = Callable[[str], None]


class Output(NamedTuple):
    """One PDF of a build. It is not `rebuilt` when the one that was there is up to date."""

    path: Path
    pages: int
    cards: int
    rebuilt: bool


class Built(NamedTuple):
    """What a build did for one pack."""

    pack: str
    files: tuple[Output, ...]
    notes: tuple[str, ...]
    warnings: tuple[Problem, ...]


@dataclass
class _PackBuild:
    """One pack on its way through the pipeline. Each step fills in more fields."""

    job: Job
    documents: Documents
    cache: BuildCache
    output: PackOutput
    files: list[str] = field(default_factory=list)  # all its PDFs, up to date or not
    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    outdated: dict[str, Renderable] = field(default_factory=dict)
    rendered: dict[str, Rendered] = field(default_factory=dict)


def build(
    paths: Sequence[Path],
    output: Path | None,
    wanted: Wanted,
    flags: Mapping[str, str],
    workers: int = 1,
    progress: Progress = lambda _: None,
) -> list[Built]:
    """Builds each pack into `output/<pack>/`, with None for the usual folder. `flags` are print settings.

    Raises RulesError, with the faults of all the packs, if any of them has an error.
    """
    problems = Problems()
    jobs = _load(paths, wanted, flags, problems)
    wanted = with_rules_split(wanted, jobs)
    if not problems:
        refuse_unknown(wanted, jobs)
    root = output_root(output, paths)
    packs = [_start(job, root, wanted) for job in jobs]

    with _failing_as_check_does(jobs, problems), RenderQueue(workers) as queue:
        # Largest first: workers render its sheets while the other packs are checked.
        for pack in sorted(packs, key=lambda pack: -len(pack.job.loaded.pack.rules)):
            if last := pack.cache.unchanged_build():
                pack.files, pack.notes = last
                continue
            progress(f"Checking {pack.job.name}")
            _check(pack, problems)
            if not problems.failed:
                _compose(pack, wanted)
                _start_rendering(pack, queue)
        problems.stop_on_errors()
        _finish_rendering(packs, queue, progress)

    if wanted.draw is not None and not any(pack.files for pack in packs):
        raise UsageError("--draw needs a rule with a roll table, and there is none here. Name one with --rules.")
    _save(packs, wanted)
    # ReportLab would not apply a theme's CSS.
    hint = speed_hint(pdf for pack in packs if not pack.job.theme.css for pdf in pack.rendered.values())
    eventful = [pack for pack in packs if pack.files or pack.output.removals()]
    return [_report(pack, hint) for pack in eventful or packs]


@contextmanager
def _failing_as_check_does(jobs: Sequence[Job], checked: Problems) -> Iterator[None]:
    """A failure to print comes with no line, so `check` is asked for it. One that a flag may have caused has none."""
    try:
        yield
    except (RulesError, UsageError):
        if not checked.failed:
            from cards.publish.print_check import print_problems

            Problems(problem for job in jobs if not job.flags for problem in print_problems(job)).stop_on_errors()
        raise


def _load(paths: Sequence[Path], wanted: Wanted, flags: Mapping[str, str], problems: Problems) -> list[Job]:
    """Reads each pack with its theme and print settings. Faults go to `problems`."""
    _refuse_shared_folders(paths)
    jobs = []
    for path in paths:
        try:
            job = load_job(path, flags)
        except RulesError as error:
            problems.extend(error.problems)
            continue
        if wanted.draw is not None and job.settings.backs == "none" and "backs" not in flags:
            job.settings = replace(job.settings, backs="duplex")  # cards are drawn face down
        jobs.append(job)
    return jobs


def _refuse_shared_folders(paths: Sequence[Path]) -> None:
    names = [pack_name(path).casefold() for path in paths]
    for name in names:
        if names.count(name) > 1:
            raise UsageError(
                f"Two packs are called {quoted(name)}, and would share a folder. Build one with another -o."
            )


def _start(job: Job, root: Path, wanted: Wanted) -> _PackBuild:
    refuse_links(root, root / job.name)
    documents = Documents(job, wanted.edition)
    output = PackOutput(root, documents)
    return _PackBuild(job, documents, BuildCache(output.folder, job, wanted), output)


def _check(pack: _PackBuild, problems: Problems) -> None:
    """Exercises every rule."""
    found, _ = check_job(pack.job)
    pack.warnings += [problem for problem in found if problem.severity == "warning"]
    pack.notes += [str(problem) for problem in found if problem.severity == "note"]
    problems.extend(found)


def _compose(pack: _PackBuild, wanted: Wanted) -> None:
    """Turns rules into documents, and notes which differ from the PDFs that are there."""
    composer = pack.documents
    documents = composer.wanted(wanted)
    named = {composer.saved_name(file, document): document for file, document in documents.items()}
    pack.files = list(named)
    pack.notes += composer.notes
    pack.outdated = pack.cache.outdated(named)
    if wanted.draw is None and any(isinstance(document, DeckDocument) for document in documents.values()):
        deck = composer.usual.deck(composer.picked(wanted)) if wanted.picks else composer.all_cards()
        note_deck(pack.cache.folder, composer, deck, is_whole=not wanted.picks)


def _start_rendering(pack: _PackBuild, queue: RenderQueue) -> None:
    # The handbook takes longest, so it starts first.
    for name in sorted(pack.outdated, key=lambda name: name != "players.pdf"):
        queue.add(f"{pack.job.name}/{name}", pack.outdated[name], pack.job.theme)


def _finish_rendering(packs: Sequence[_PackBuild], queue: RenderQueue, progress: Progress) -> None:
    rendered = queue.finish(progress)
    for pack in packs:
        for name in pack.outdated:
            pack.rendered[name] = rendered[f"{pack.job.name}/{name}"]
            pack.warnings += pack.rendered[name].warnings


def _save(packs: Sequence[_PackBuild], wanted: Wanted) -> None:
    """Writes the new PDFs of all the packs and removes the stale ones, or does none of that."""
    for pack in packs:
        for name, document in pack.outdated.items():
            pack.cache.store(name, pack.rendered[name], pack.output.passages.origin_of(document))
        if pack.files:
            pack.cache.remember(pack.files, pack.notes, pack.warnings)
        _remove_replaced(pack.cache.folder, pack.files, wanted)
        pack.warnings += pack.output.withdraw_stale(up_to_date=pack.files)
    try:
        save_folders([folder for pack in packs for folder in pack.output.folders])
    except RulesError as error:
        raise RulesError([*error.problems, *(each for pack in packs for each in pack.output.still_stale())]) from None
    for pack in packs:
        stems = hand_stems(pack.job.loaded.pack.tree.get("hands", ())).values()
        decks = {"cards.pdf", with_edition("cards.pdf", "gm"), *(f"{stem}.pdf" for stem in stems)}
        if decks & set(pack.files):
            remember_folder(pack.job.loaded.path, pack.cache.folder.root)


def _remove_replaced(folder: OutputFolder, made: Sequence[str], wanted: Wanted) -> None:
    """Marks for removal the files of ours that this build takes the place of."""
    others = [name for name in folder.files if name not in made]
    if wanted.is_full:
        kept = {*PLAYERS_ON_REQUEST, *GM_ON_REQUEST, *(with_edition(name, "players") for name in made)}
        gone = [name for name in others if name not in kept and with_edition(name, "gm") not in made]
        folder.remove(gone, "which the pack no longer has")
    if wanted.edition == "players":  # whoever asks for that may well send the whole folder
        twins = [name for name in others if with_edition(name, "players") in made]
        private = [name for name in others if folder.files[name].origin == FOR_GM and wanted.is_full]
        folder.remove([*twins, *private], "since only the players' edition was asked for")


def _report(pack: _PackBuild, hint: Sequence[str]) -> Built:
    """Lists a pack's files, with all that there is to say about them."""
    folder = pack.cache.folder
    files = []
    for name in pack.files:
        entry = folder.files[name]
        files.append(Output(folder.path / name, entry.pages, entry.cards, rebuilt=name in pack.rendered))

    notes = [*pack.notes, *hint, *pack.output.removals()]
    for file in files:
        notes += by_hand_notes(str(file.path), file.pages, file.cards, pack.job.settings)
    if any(folder.files[name].plain for name in pack.files):
        from cards.sheet.pdf import PANGO_ADVICE

        notes.append(PANGO_ADVICE)
    if not files:
        notes.append("Nothing to print in this edition.")
    return Built(pack.job.name, tuple(files), tuple(notes), tuple(dict.fromkeys(pack.warnings)))
