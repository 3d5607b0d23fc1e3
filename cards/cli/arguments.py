"""Every command and flag. A command names the function that runs it, which is imported only then."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from cards import __version__
from cards.base.names import nearest
from cards.base.print_keys import PRINT
from cards.base.problems import RulesError, UsageError
from cards.load.files import LAYOUTS
from cards.load.locate import PROJECT_FILE, built_in_packs
from cards.publish.choices import EDITIONS, ENGINES, EXPORT_FORMATS, GROUPS, SHOPS

# Adds a command, from its name, its function as "module.function", and its help.
_AddCommand = Callable[[str, str, str], ArgumentParser]

_PACK_HELP = "a built-in name or a path; the project in this folder if left out"
_HIGHEST_PORT = 65535


@cache
def make_parser() -> ArgumentParser:
    """The parser of the whole command line."""
    examples = _examples()
    top = _Parser(
        prog="rulecards",
        description="Check tabletop rules kept in YAML, and print them as cards and reference sheets.",
        epilog=examples["init"],
    )
    top.add_argument("--version", action="version", version=f"rulecards {__version__}")
    top.add_argument(
        "--completion",
        choices=("bash", "zsh", "fish", "powershell"),
        help="print the script that completes commands in a shell",
    )
    commands = top.add_subparsers(metavar="COMMAND", title="commands")

    def command(name: str, run: str, help: str) -> ArgumentParser:
        description = f"{help[0].upper()}{help[1:]}."
        parser = commands.add_parser(name, help=help, description=description, epilog=examples[name])
        parser.set_defaults(run=run, parser=parser, name=name)
        return parser

    _build_command(command)
    _reading_commands(command)
    _playing_commands(command)
    _project_commands(command)
    _browser_commands(command)
    _import_command(command)
    _export_command(command)
    _calibrate_command(command)
    return top


def _build_command(command: _AddCommand) -> None:
    parser = command("build", "printing.build", "check, then write cards, sheets and the players' handbook")
    _add_packs(parser)
    _add_output(parser)
    parser.add_argument("--only", choices=GROUPS, help="make just these")
    parser.add_argument(
        "--rules", action="append", metavar="NAME,...", help="write just these rules' cards, as hand.pdf"
    )
    parser.add_argument("--kind", action="append", help="write just the cards of this kind, as hand.pdf")
    parser.add_argument(
        "--draw",
        nargs="?",
        const=0,
        type=_whole_number(1, 10**6),
        metavar="N",
        help="write roll tables as decks of N cards to draw from, as draw.pdf",
    )
    parser.add_argument(
        "--pieces", action="append", metavar="tokens,tents", help="also write tokens.pdf, tents.pdf or both"
    )
    parser.add_argument(
        "--guides", action="store_true", help="draw each card's regions and a millimetre grid, to help make a layout"
    )
    parser.add_argument("--booklet", action="store_true", help="also write the handbook to fold and staple")
    parser.add_argument("--engine", choices=ENGINES, help="which paints the sheets; weasyprint wherever Pango is")
    _add_edition(parser)
    _add_print_settings(parser)


def _reading_commands(command: _AddCommand) -> None:
    parser = command("check", "reading.check", "report every fault, and how many cases were exercised")
    _add_packs(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")

    parser = command("list", "reading.list_", "list the built-in packs, or a pack's rules")
    _add_pack(parser)

    parser = command("show", "reading.show", "print the YAML of a rule or a sheet, ready to paste and change")
    _add_pack_and_rule(parser)

    parser = command("icons", "reading.icons", "find built-in icons")
    parser.add_argument("word", metavar="WORD")


def _playing_commands(command: _AddCommand) -> None:
    parser = command("odds", "playing.odds", "print the exact odds of a rule, or of dice such as 4d6dl1")
    _add_pack_and_rule(parser)
    _add_inputs(parser)
    against: Any = parser.add_argument(
        "--against",
        metavar="OTHER",
        help='set it beside another rule, dice, its "original", the same rule in another PACK, or PACK/RULE',
    )
    against.completer = _complete_other
    parser.add_argument("--json", action="store_true", help="print fractions and decimals as JSON")

    parser = command("roll", "playing.roll", "roll a rule or dice once, step by step")
    _add_pack_and_rule(parser)
    _add_inputs(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same roll")


def _project_commands(command: _AddCommand) -> None:
    parser = command("init", "projects.init", "start a project that builds as it is")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--from", dest="base", metavar="PACK", help="start house rules for this pack")

    parser = command("diff", "projects.diff", "say what house rules changed, and how the odds moved")
    _add_pack(parser)
    parser.add_argument("--since", metavar="OLD", help="the pack to compare with, if not the one extended")

    parser = command("printed", "projects.printed", "record that the deck as it stands is on the table")
    _add_pack(parser)
    _add_output(parser, "the folder of the build that was printed (that of the last)")
    parser.add_argument(
        "--accept", action="store_true", help="only keep the cards of which an older record cannot tell"
    )
    _add_edition(parser)
    _add_print_settings(parser)

    parser = command("reprint", "projects.reprint", "write only the new and changed cards, as reprint.pdf")
    _add_pack(parser)
    parser.add_argument(
        "--since", metavar="OLD", help="the pack that is on the table, if not the last printed or the one extended"
    )
    parser.add_argument("--redrawn", action="store_true", help="also the cards that an upgrade only draws otherwise")
    _add_output(parser)
    _add_edition(parser)
    _add_print_settings(parser)


def _browser_commands(command: _AddCommand) -> None:
    parser = command("edit", "previewing.edit", "make, change and print rules in a browser")
    _add_pack(parser)
    _add_port(parser)
    parser.add_argument("--no-browser", action="store_true", help="only print the address")

    parser = command("serve", "previewing.serve", "preview cards and sheets in a browser as you edit")
    _add_pack(parser)
    _add_port(parser)
    _add_edition(parser)
    _add_print_settings(parser)


def _add_port(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_whole_number(0, _HIGHEST_PORT),
        metavar="N",
        help="the port, if not the first free one from 8000",
    )


def _import_command(command: _AddCommand) -> None:
    parser = command("import", "projects.import_", "turn another tool's file, or a folder, into a pack")
    parser.add_argument("file", type=Path, metavar="FILE", help="a file, or a folder such as an Obsidian vault")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT.yaml",
        help="the pack to write (the file's name, as .yaml, in this folder)",
    )
    parser.add_argument("--format", metavar="NAME", help="the file's format, if it is not recognised")
    parser.add_argument("--pages", default="", metavar="3-5", help="the pages of a PDF to read (all)")
    parser.add_argument("--force", action="store_true", help="overwrite the pack if it exists")
    for role in ("name", "text", "count", "kind"):
        parser.add_argument(f"--{role}-column", metavar="HEADING", help=f"the column that holds each card's {role}")


def _export_command(command: _AddCommand) -> None:
    parser = command("export", "printing.export", "write a pack for another program")
    parser.add_argument("format", choices=EXPORT_FORMATS, metavar="FORMAT", help=", ".join(EXPORT_FORMATS))
    _add_pack(parser)
    _add_output(parser)
    parser.add_argument("--dpi", type=int, default=300, help="dots per inch of pictures (300)")
    parser.add_argument(
        "--shop",
        choices=SHOPS,
        help="for print-shop: the sizes and order of MakePlayingCards, The Game Crafter or DriveThruCards",
    )
    parser.add_argument("--url", help="for tts: the web address of the folder to which you will upload the sheets")
    _add_edition(parser)
    _add_print_settings(parser, ("size", "orientation", "bleed", "corners", "overflow", "theme"))


def _calibrate_command(command: _AddCommand) -> None:
    parser = command(
        "calibrate", "printing.calibrate", "write a sheet that measures a printer's scale and duplex drift"
    )
    _add_output(parser)
    _add_print_settings(parser, ("paper", "margin", "size", "orientation", "backs", "offset", "gap", "bleed"))


def _add_pack(parser: ArgumentParser, nargs: str | None = "?", help: str = _PACK_HELP, name: str = "pack") -> None:
    action: Any = parser.add_argument(name, nargs=nargs, metavar="PACK", help=help)
    action.completer = _complete_pack


def _add_packs(parser: ArgumentParser) -> None:
    _add_pack(parser, "*", f"{_PACK_HELP}, or else every built-in pack", name="packs")


def _add_pack_and_rule(parser: ArgumentParser) -> None:
    _add_pack(parser, None, "a built-in name or a path; in a project it may be left out")
    rule: Any = parser.add_argument("rule", nargs="?", metavar="RULE", help="the rule's name")
    rule.completer = _complete_rule


def _add_inputs(parser: ArgumentParser) -> None:
    parser.add_argument("given", nargs="*", metavar="name=value", help="an input, or roll=57 for the die")


def _add_output(parser: ArgumentParser, help: str = "the folder to write into (output)") -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help=help)


def _add_edition(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--edition",
        choices=EDITIONS,
        default="",
        help="who it is for; if left out, sheets are for the game master and all else for players",
    )


def _add_print_settings(parser: ArgumentParser, keys: Iterable[str] = PRINT) -> None:
    group = parser.add_argument_group("print settings")
    for key in keys:
        group.add_argument(f"--{key}", help=PRINT[key])


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a number within a range."""

    def number(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return number


def _complete_pack(prefix: str, **_: object) -> list[str]:
    from argcomplete.completers import FilesCompleter

    completer: Any = FilesCompleter
    yaml_files = completer(("yaml", "yml"))
    return [*built_in_packs(), *yaml_files(prefix)]


def _complete_rule(parsed_args: Namespace, **_: object) -> list[str]:
    from cards.api.packs import list_rules

    for pack in (parsed_args.pack, PROJECT_FILE):  # in a project, the first word may be a rule
        with suppress(UsageError, RulesError):
            return list_rules(pack or "")
    return []


def _complete_other(prefix: str, parsed_args: Namespace, **_: object) -> list[str]:
    return [*_complete_rule(parsed_args), "original", *_complete_pack(prefix)]


def _examples() -> dict[str, str]:
    """The examples that end each command's help. They are data, since they name games."""
    examples: dict[str, str] = {}
    for line in (LAYOUTS / "command-examples.txt").read_text("utf-8").splitlines():
        command = line.split()[1]
        examples[command] = examples.get(command, "example:") + f"\n  {line}"
    return examples


class _Parser(ArgumentParser):
    """A parser whose errors are short, and suggest the nearest choice."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False, **settings)
        self.suggest_on_error = False  # Python 3.15 would add a second suggestion

    def error(self, message: str) -> NoReturn:
        """Prints the message and exits with status 2."""
        invalid = re.search(r"invalid choice: '(.*?)' \(choose from (.*)\)", message)
        if invalid:
            typed, choices = invalid[1], re.findall(r"[\w-]+", invalid[2])
            if close := nearest(typed, choices, 1):
                message += f". Did you mean {close[0]}?"
        self.exit(2, f'{self.prog}: error: {message}\nSee "{self.prog} --help".\n')
