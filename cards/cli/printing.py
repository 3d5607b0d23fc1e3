"""The commands that write pages: build, export and calibrate."""

import os
from argparse import Namespace

from cards.base.names import counted
from cards.cli import choosing
from cards.cli.console import progress_line, tell
from cards.publish.build import Output
from cards.publish.build import build as build_packs
from cards.publish.build_request import Wanted, pieces_named, split_at_commas

_MOST_WORKERS = 4  # each must load WeasyPrint, so more would not be quicker


def build(arguments: Namespace) -> None:
    """Builds the packs, and lists their files."""
    paths = choosing.packs(arguments.packs)
    wanted = Wanted(
        only=arguments.only or "",
        edition=arguments.edition,
        rules=tuple(arguments.rules or ()),
        kinds=tuple(kind for typed in arguments.kind or () for kind in split_at_commas(typed)),
        draw=arguments.draw,
        engine=arguments.engine or "",
        booklet=arguments.booklet,
        pieces=pieces_named(arguments.pieces or ()),
        guides=arguments.guides,
    )
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    with progress_line() as progress:
        built = build_packs(paths, arguments.output, wanted, choosing.flags(arguments), workers, progress)

    tell(warning for pack in built for warning in pack.warnings)
    files = [file for pack in built for file in pack.files]
    width = max((len(str(file.path)) for file in files), default=0)
    for file in files:
        print(described(file, width))
    for note in dict.fromkeys(note for pack in built for note in pack.notes):
        print(note)


def described(file: Output, width: int = 0) -> str:
    """A PDF's line in a list of files, with its path padded to `width`."""
    line = f"{file.path!s:{width}}  {counted(file.pages, 'page')}"
    if file.cards:
        line += f", {counted(file.cards, 'card')}"
    if not file.rebuilt:
        line += "  (up to date)"
    return line


def export(arguments: Namespace) -> None:
    """Exports the pack, and says where the files are."""
    from cards.publish.export import ExportOptions, export_pack

    options = ExportOptions(arguments.format, arguments.edition, arguments.dpi, arguments.shop or "", arguments.url)
    notes: list[str] = []
    for path in choosing.packs([arguments.pack] if arguments.pack else []):
        with progress_line() as progress:
            progress(f"Exporting {path.stem}")
            exported = export_pack(path, arguments.output, options, choosing.flags(arguments))
        tell(exported.warnings)
        if len(exported.files) == 1:
            print(exported.folder / exported.files[0])
        else:
            print(f"{exported.folder}  {counted(len(exported.files), 'file')}")
        tell(exported.summary)
        notes += exported.notes
    tell(dict.fromkeys(notes))


def calibrate(arguments: Namespace) -> None:
    """Writes the sheet that measures a printer."""
    from cards.deck.calibrate import calibration_pdf
    from cards.deck.settings import PrintSettings
    from cards.publish.links import output_root, refuse_links
    from cards.publish.output_folder import refuse_unless_ours
    from cards.publish.saving import save
    from cards.style.theme import load_theme

    root = output_root(arguments.output, [])
    path = root / "calibrate.pdf"
    settings = PrintSettings(**choosing.flags(arguments))
    refuse_links(root, path)
    refuse_unless_ours(path)
    save({path: calibration_pdf(load_theme("default"), settings)})
    print(f"{path}  Print it on both sides, at actual size, and follow the steps on it.")
