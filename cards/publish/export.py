"""Exports a pack in the form that another program wants.

A new format is a module in `exporters`, a case in `export_files`, and a name in `choices`.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import counted, first_names
from cards.base.problems import NOWHERE, Place, Problem, UsageError, fault
from cards.compose.blocks import Deck
from cards.compose.edition import Edition
from cards.exporters.address import folder_address
from cards.exporters.files import ExportedFiles
from cards.exporters.signature import SIGNATURE, sealed
from cards.load.files import shown
from cards.publish.documents import Documents
from cards.publish.export_summary import OF_CARDS, summary
from cards.publish.job import checked_job
from cards.publish.links import output_root
from cards.publish.output_folder import FOR_GM, Origin, save_folders
from cards.publish.public_passages import PublicPassages
from cards.publish.rendering import Rendered
from cards.publish.stale_files import PackOutput


class ExportOptions(NamedTuple):
    """The arguments of `export` that are not print settings."""

    format: str
    edition: str = ""  # the players', unless it is "gm"
    dpi: int = 300
    shop: str = ""
    url: str | None = None


class SavedExport(NamedTuple):
    """What an export wrote, and what the user should know about it."""

    folder: Path
    files: tuple[str, ...]
    notes: tuple[str, ...]
    warnings: tuple[Problem, ...]
    summary: tuple[str, ...]  # what it holds, and what of the pack it does not


def export_pack(path: Path, output: Path | None, options: ExportOptions, flags: Mapping[str, str]) -> SavedExport:
    """Checks a pack and saves its export. Our files from an earlier export are removed."""
    if options.shop and options.format != "print-shop":
        raise UsageError('--shop goes with "export print-shop". Leave it out for other formats.')
    if options.shop and "bleed" in flags:
        raise UsageError("--shop sets the bleed that the shop wants. Leave out --bleed.")
    if options.url is not None:
        if options.format != "tts":
            raise UsageError('--url goes with "export tts". Leave it out for other formats.')
        options = options._replace(url=folder_address(options.url))
    job = checked_job(path, {} if options.format == "zip" else flags)
    if options.format == "zip" and flags:
        job.problems.note(NOWHERE, f'A zip holds rules and not pages, so --{min(flags)} does nothing. Use "print".')
    documents = Documents(job, options.edition)
    pack_output = PackOutput(output_root(output, [path]), documents)
    # Players' folders get shared, so the game master's files never go there.
    folder = pack_output.export(f"{options.format}-gm" if options.edition == "gm" else options.format)
    exported = export_files(documents, options, folder.path)

    origin = _origin(options, pack_output.passages)
    for file, data in exported.files.items():
        folder.add(file, Rendered(data), origin)
    warnings = [*job.problems, *pack_output.withdraw_stale()]
    folder.remove([file for file in folder.files if file not in exported.files], "which the export no longer has")
    save_folders(pack_output.folders)

    if options.edition != "gm":
        warnings += _other_files(folder.path, exported)
    notes = (*exported.notes, *documents.notes, *pack_output.removals())
    said = summary(documents.usual, options.format, exported.contents)
    return SavedExport(folder.path, tuple(exported.files), notes, tuple(warnings), tuple(said))


def export_files(documents: Documents, options: ExportOptions, folder: Path) -> ExportedFiles:
    """Makes an export in memory. `folder` is where it will lie, for formats that hold paths."""
    theme, settings = documents.job.theme, documents.job.settings
    credit = str(documents.usual.pack.tree["credit"])
    # Each exporter is imported when it is used, since they need different heavy libraries.
    match options.format:
        case "png":
            from cards.exporters import png

            exported = png.export(_deck(documents), theme, settings, options.dpi, credit)
        case "print-shop":
            from cards.exporters import print_shop

            exported = print_shop.export(_deck(documents), theme, settings, options.dpi, options.shop, credit)
        case "tts":
            from cards.exporters import tts

            exported = tts.export(
                _deck(documents), theme, settings, folder, documents.usual.gm, credit, options.url or ""
            )
        case "foundry":
            exported = _foundry(documents, options.dpi)
        case "html":
            exported = _html(documents)
        case "zip":
            from cards.publish.zips import export_zip

            return export_zip(documents)  # it has a seal of its own
    return exported._replace(files={name: sealed(data) for name, data in exported.files.items()})


def _origin(options: ExportOptions, passages: PublicPassages) -> Origin:
    if options.edition == "gm":
        return FOR_GM
    if options.format == "zip":
        return Origin("players", passages.on_cards | passages.in_handbook | passages.of_secrets)
    if options.format in OF_CARDS:
        return Origin("players", passages.on_cards)
    if options.format == "html":
        return Origin("players", passages.on_cards | passages.in_hands | passages.in_handbook)
    return Origin("players", passages.on_cards | passages.in_handbook)


def _other_files(folder: Path, exported: ExportedFiles) -> list[Problem]:
    """Warns of the user's own files that lie among the players': they may hold secrets."""
    present = [path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()]
    others = sorted(path.as_posix() for path in present if path.as_posix() not in exported.files)
    if not others:
        return []
    message = (
        f"This folder also holds {counted(len(others), 'file')} that this export did not make: {first_names(others)}. "
        "Look before you share it with players."
    )
    return [Problem(Place(shown(folder)), message, "warning")]


def _deck(documents: Documents) -> Deck:
    deck = documents.deck()
    if not deck.entries:
        raise fault(NOWHERE, "This edition has no cards to export. Try --edition gm.")
    return deck


def _foundry(documents: Documents, dpi: int) -> ExportedFiles:
    from cards.exporters import foundry
    from cards.exporters.foundry.card_pictures import card_pictures
    from cards.exporters.foundry.journals import rules_with_pages

    edition, job = documents.usual, documents.job
    rules = rules_with_pages(edition)
    if not rules:
        raise fault(NOWHERE, _no_rules())
    # Nothing can hide a note on a picture, so a rule that players may read shows their card in both editions.
    for_players = Documents(job) if edition.gm else documents
    public = for_players.deck([rule for rule in rules if not rule.secret])
    secret = documents.deck([rule for rule in rules if rule.secret])
    deck = edition.deck_of([*public.entries, *secret.entries])
    return foundry.export(edition, card_pictures(deck, edition, job.theme, job.settings, dpi))


def _html(documents: Documents) -> ExportedFiles:
    if documents.usual.gm:
        return ExportedFiles({"gm.html": phone_page(documents, documents.gm)})
    documents.note_rules_kept_from_handbook()
    readers = {"players": documents.players, **documents.hands}
    return ExportedFiles({f"{stem}.html": phone_page(documents, edition) for stem, edition in readers.items()})


def phone_page(documents: Documents, edition: Edition) -> bytes:
    """The edition's handbook as one page for phones. That of a hand has the player's own cards first."""
    from cards.exporters import html

    handbook = documents.handbook(edition)
    if not handbook:
        raise fault(NOWHERE, _no_rules())
    return html.page_of(handbook, documents.job.theme) + f"<!-- {SIGNATURE} -->\n".encode()


def _no_rules() -> str:
    return advice("This edition has no rules to export. Try --edition gm.", "All rules are secret. Make one public.")
