"""Commands for keeping rules of your own: init, import, diff, printed and reprint."""

from argparse import Namespace
from pathlib import Path

from cards.base.names import counted, listed
from cards.base.problems import Place, Problem, UsageError, fault
from cards.changes.course_change import CourseChange
from cards.changes.reprint import OnTable
from cards.changes.rewording import Rewording
from cards.cli import choosing
from cards.cli.bars import lines_of
from cards.cli.console import tell
from cards.cli.printing import described
from cards.cli.round_rows import table_of
from cards.load.files import shown
from cards.publish import recording, reprint_job
from cards.publish.deck_settings import as_typed, named
from cards.publish.links import refuse_links
from cards.publish.saving import save
from cards.publish.starter import start_project

_EDITED_PICTURE = "You have changed this picture, so it stays. For the original, delete it and import again."
_MOST_REWORDINGS = 4  # for one card


def init(arguments: Namespace) -> None:
    """Starts a project, and lists its files."""
    base = choosing.pack(arguments.base) if arguments.base else None
    for file in start_project(arguments.folder, base):
        print(file)
    print(f'Edit {arguments.folder / "rulecards.yaml"}, then run "rulecards build" in that folder.')


def import_(arguments: Namespace) -> None:
    """Turns another tool's file, or a folder of them, into a pack, and says what was found."""
    from cards.importers import import_file

    name = arguments.file.resolve().name if arguments.file.is_dir() else arguments.file.stem
    target: Path = arguments.output or Path(f"{name or 'imported'}.yaml")
    if target.exists() and arguments.file.exists() and target.samefile(arguments.file):
        raise UsageError("That would write over the file being imported. Give -o another name.")
    if target.exists() and not arguments.force:
        raise fault(
            Place(shown(target)), "This file exists already. Give -o another name, or add --force to overwrite it."
        )
    columns = {key: value for key, value in vars(arguments).items() if key.endswith("_column")}
    folder = f"{target.stem}-pictures"
    imported = import_file(
        arguments.file, arguments.format, picture_folder=folder, pages=arguments.pages, output=target, **columns
    )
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
    since, changes = reprint_job.differences(choosing.pack(arguments.pack), arguments.since)
    print(f"Compared with {since}:" if changes else f"Nothing has changed since {since}.")
    for change in changes:
        print(f"{change.what.capitalize()}: {change.rule}")
        for detail in change.details:
            print(f"  {detail}")
        _print_rounds(change.course, "  ")


def _print_rounds(course: CourseChange | None, indent: str) -> None:
    if course and course.series:
        for line in lines_of([table_of("by", course.series)._replace(caption=course.title)], indent):
            print(line)
        print()


def printed(arguments: Namespace) -> None:
    """Records the deck as being on the table."""
    path = choosing.pack(arguments.pack)
    flags = choosing.flags(arguments)
    if not arguments.accept:
        file, record, warnings = recording.record_printed(path, arguments.output, arguments.edition, flags)
    elif flags or arguments.edition or arguments.output:
        raise UsageError("--accept keeps the edition and the settings of the record. Give it no other option.")
    else:
        file, record, warnings = recording.record_accepted(path)
    tell(warnings)
    cards = counted(sum(card.copies * card.pieces for card in record.cards), "card")
    print(f"{shown(file)}  {cards} on the table: {record.settings['size']}, {named(record.settings['theme'])} theme")


def reprint(arguments: Namespace) -> None:
    """Writes the new and changed cards, and lists what to take out and put in."""
    path = choosing.pack(arguments.pack)
    flags = choosing.flags(arguments)
    plan, file, warnings, removals, courses = reprint_job.reprint(
        path, arguments.since, arguments.output, arguments.edition, flags, arguments.redrawn
    )
    tell(warnings)
    pack = f" {as_typed(arguments.pack)}" if arguments.pack else ""
    put_in, take_out, _, redrawn = plan.cards
    if put_in or take_out:
        print(f"Compared with {plan.since}:")
        _print_swap(plan, courses, are_unsure=False)
        if plan.unsure:
            print("An earlier rulecards wrote this record, so it cannot tell whether these cards have changed:")
            _print_swap(plan, courses, are_unsure=True)
            print(f"To keep these as they are on the table, run: rulecards printed{pack} --accept")
        print(described(file) if file else "There is nothing to print.")
        print('When the deck is in order, run "rulecards printed" to record it.')
    elif plan.notes or redrawn:
        print(f"The cards say the same as in {plan.since}.")
    else:
        print(f"Nothing has changed since {plan.since}, so there is nothing to reprint.")
    if redrawn:
        print("These keep their words, but are drawn otherwise since rulecards was upgraded:")
        print(f"  {listed([card.name for card in redrawn])}")
        print(f"To print them too, run: rulecards reprint{pack} --redrawn")
        print('Do that before "rulecards printed", which takes them as right.')
    for note in (*plan.notes, *removals):
        print(note)


def _print_swap(plan: reprint_job.ReprintPlan, courses: dict[str, CourseChange], are_unsure: bool) -> None:
    take_out = [card for card in plan.cards.take_out if (card.id in plan.unsure) == are_unsure]
    put_in = [card for card in plan.cards.put_in if (card.id in plan.unsure) == are_unsure]
    if take_out:
        print("Take out:", *map(_listed_card, take_out), sep="\n")
    if put_in:
        print("Put in:")
    for card in put_in:
        print(_listed_card(card))
        if card.id in plan.rewordings:
            _print_rewordings(plan.rewordings[card.id])
        if course := courses.get(card.id):
            print(f"    {course.text}")
            _print_rounds(course, "    ")


def _listed_card(card: OnTable) -> str:
    copies = f"  ×{card.copies}" if card.copies > 1 else ""
    pieces = f"  ({card.pieces} cards)" if card.pieces > 1 else ""
    return f"  {card.name}  rev {card.mark}{pieces}{copies}"


def _print_rewordings(places: list[Rewording]) -> None:
    if not places:
        print("    The same words, drawn otherwise.")
    for old, new in places[:_MOST_REWORDINGS]:
        if old == new:
            print(f"    moved: {new}")
        elif old and new:
            print(f"    was: {old}\n    now: {new}")
        else:
            print(f"    now: {new}" if new else f"    cut: {old}")
    if len(places) > _MOST_REWORDINGS:
        print(f"    and {counted(len(places) - _MOST_REWORDINGS, 'more change')}")
