"""Commands for keeping rules of your own: init, import, diff, printed and reprint."""

from argparse import Namespace
from pathlib import Path

from cards.base.names import counted
from cards.base.problems import Place, Problem, UsageError, fault
from cards.changes.reprint import Cause, OnTable
from cards.cli import choosing
from cards.cli.console import tell
from cards.cli.printing import described
from cards.load.files import shown
from cards.publish import reprint_job
from cards.publish.deck_settings import named
from cards.publish.links import refuse_links
from cards.publish.saving import save
from cards.publish.starter import start_project

_EDITED_PICTURE = "You have changed this picture, so it stays. For the original, delete it and import again."
_CAUSES: dict[Cause, str] = {
    "edit": "",
    "either": "Corrections to built-in rules that you have changed too, so these may also hold an edit of yours:",
    "correction": "Corrections to the built-in rules, which came with a newer rulecards:",
}


def init(arguments: Namespace) -> None:
    """Starts a project, and lists its files."""
    base = choosing.pack(arguments.base) if arguments.base else None
    for file in start_project(arguments.folder, base):
        print(file)
    print(f'Edit {arguments.folder / "rulecards.yaml"}, then run "rulecards build" in that folder.')


def import_(arguments: Namespace) -> None:
    """Turns another tool's file into a pack, and says what was found."""
    from cards.importers import import_file

    target: Path = arguments.output or Path(f"{arguments.file.stem}.yaml")
    if target.exists() and arguments.file.exists() and target.samefile(arguments.file):
        raise UsageError("That would write over the file being imported. Give -o another name.")
    if target.exists() and not arguments.force:
        raise fault(
            Place(shown(target)), "This file exists already. Give -o another name, or add --force to overwrite it."
        )
    columns = {key: value for key, value in vars(arguments).items() if key.endswith("_column")}
    imported = import_file(arguments.file, arguments.format, picture_folder=f"{target.stem}-pictures", **columns)
    pictures = {target.parent / name: data for name, data in imported.pictures.items()}
    for path in pictures:
        refuse_links(target.parent, path)
    # A picture is named by a digest of its bytes, so one that differs has been edited.
    edited = [path for path, data in pictures.items() if path.is_file() and path.read_bytes() not in (data, b"")]
    save({path: data for path, data in pictures.items() if path not in edited} | {target: imported.yaml.encode()})
    for problem in imported.problems:
        print(problem)
    for path in edited:
        print(Problem(Place(shown(path)), _EDITED_PICTURE, "note"))
    print(f"{target}  {imported.summary}")


def diff(arguments: Namespace) -> None:
    """Lists what has changed, rule by rule."""
    since, changes = reprint_job.differences(choosing.pack(arguments.pack), arguments.since, gm=True)
    print(f"Compared with {since}:" if changes else f"Nothing has changed since {since}.")
    for change in changes:
        print(f"{change.what.capitalize()}: {change.rule}")
        for detail in change.details:
            print(f"  {detail}")


def printed(arguments: Namespace) -> None:
    """Records the deck as being on the table."""
    path = choosing.pack(arguments.pack)
    flags = choosing.flags(arguments)
    file, record, warnings = reprint_job.record_printed(path, arguments.output, arguments.edition or "", flags)
    tell(warnings)
    cards = counted(sum(card.copies * card.pieces for card in record.cards), "card")
    print(f"{shown(file)}  {cards} on the table: {record.settings['size']}, {named(record.settings['theme'])} theme")


def reprint(arguments: Namespace) -> None:
    """Writes the new and changed cards, and lists what to take out and put in."""
    path = choosing.pack(arguments.pack)
    flags = choosing.flags(arguments)
    output = choosing.output(arguments)
    plan, file, warnings, removals = reprint_job.reprint(path, arguments.since, output, arguments.edition or "", flags)
    tell(warnings)
    if plan.put_in or plan.take_out:
        print(f"Compared with {plan.since}:")
        for cause, heading in _CAUSES.items():
            put_in = [card for card in plan.put_in if card.cause == cause]
            take_out = [card for card in plan.take_out if card.cause == cause]
            _print_swap(heading, put_in, take_out)
        print(described(file) if file else "There is nothing to print.")
        print('When the deck is in order, run "rulecards printed" to record it.')
    elif plan.notes:
        print(f"The rules are the same as in {plan.since}.")
    else:
        print(f"Nothing has changed since {plan.since}, so there is nothing to reprint.")
    for note in (*plan.notes, *removals):
        print(note)


def _print_swap(heading: str, put_in: list[OnTable], take_out: list[OnTable]) -> None:
    if heading and (put_in or take_out):
        print(heading)
    for action, cards in (("Take out:", take_out), ("Put in:", put_in)):
        if cards:
            print(action)
        for card in cards:
            copies = f"  ×{card.copies}" if card.copies > 1 else ""
            pieces = f"  ({card.pieces} cards)" if card.pieces > 1 else ""
            print(f"  {card.name}  rev {card.mark}{pieces}{copies}")
    if {card.digest for card in put_in} & {card.digest for card in take_out}:
        print("A card whose words are the same keeps its mark, though its order, a symbol or its layout has changed.")
