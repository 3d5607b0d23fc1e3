"""A job is a pack with its theme and print settings. This module loads and checks one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from cards.base.nodes import Map, Text, text_at
from cards.base.problems import Place, Problem, Problems, RulesError, UsageError
from cards.check import check
from cards.compose.blocks import Symbol
from cards.compose.citing import symbol_of
from cards.deck.settings import PrintSettings
from cards.load.files import inside
from cards.load.locate import SPREADSHEET_ENDINGS
from cards.load.pack import Loaded
from cards.load.zip_paths import zip_holding
from cards.publish.opening import open_pack
from cards.rules.game import Game
from cards.rules.model import Pack, Rule
from cards.style.fonts.coverage import check_letters
from cards.style.layout_reader import find_layout, no_such_layout
from cards.style.theme import Theme, is_built_in_theme, load_theme


@dataclass
class Job:
    """What to print from, and how. `problems` holds the faults of the pack's print settings and layouts."""

    loaded: Loaded
    theme: Theme
    settings: PrintSettings
    problems: Problems
    flags: Mapping[str, str]  # the print settings that override the pack's own
    given: tuple[str, ...]  # the settings that the pack or a flag gave; the others are defaults

    @property
    def name(self) -> str:
        """The pack's name, which is also that of its output folder."""
        return self.loaded.pack.name

    @property
    def files(self) -> list[Path]:
        """Every file that the pages depend on."""
        of_packs = [file for each in self.loaded.ancestry for file in each.written.files]
        return [*of_packs, *self.theme.files]

    @property
    def pictures(self) -> list[Path]:
        """Those of its files that hold no rules."""
        of_rules = (".yaml", ".yml", ".zip", *SPREADSHEET_ENDINGS)
        return [file for file in self.files if file.suffix.lower() not in of_rules]


def load_job(path: Path, flags: Mapping[str, str]) -> Job:
    """Loads a pack. `flags` are print settings that override its own; a bad one is a UsageError."""
    return job_of(open_pack(path), flags)


def job_of(loaded: Loaded, flags: Mapping[str, str]) -> Job:
    """Gives a loaded pack its theme and print settings."""
    problems = Problems()
    settings: dict[str, str] = {}
    theme = None
    for key, value in loaded.pack.tree.get("print", {}).items():
        try:
            if key != "theme":
                PrintSettings(**{key: value})  # one at a time, so that a fault has its own line
                settings[str(key)] = str(value)
            elif "theme" not in flags:
                theme = _theme_named_in_pack(value)
        except UsageError as error:
            problems.error(value.place, str(error))
        except RulesError as error:
            problems.extend(error.problems)
    settings |= {key: value for key, value in flags.items() if key != "theme"}
    theme = theme or load_theme(flags.get("theme", ""))
    theme = theme.for_pack(_dice_of(loaded.pack), loaded.pack.tree.get("language", ""))
    theme = theme.with_layouts(loaded.pack.tree.get("layouts", Map()), problems)
    return Job(loaded, theme, PrintSettings(**settings), problems, flags, tuple(settings))


def check_job(job: Job, sound: Collection[Rule] = frozenset()) -> tuple[tuple[Problem, ...], int]:
    """Every fault, those of letters and pictures included, and the number of cases exercised."""
    verdict = check(job.loaded, sound)
    problems = Problems([*job.problems, *verdict.problems])
    problems.extend(_check_letters(job))
    problems.extend(_check_art(job))
    _check_layouts(job, problems)
    if job.loaded.pack.tree.get("hands"):
        from cards.publish.hand_check import check_hands

        check_hands(job.loaded, problems)
    return problems.in_order(), verdict.cases


def checked_job(path: Path, flags: Mapping[str, str]) -> Job:
    """Loads and checks a pack. Errors raise RulesError, and warnings are left in `problems`."""
    return checked(load_job(path, flags))


def checked(job: Job) -> Job:
    """The job, once it has passed its check as in `checked_job`."""
    found, _ = check_job(job)
    job.problems = Problems(found)
    job.problems.stop_on_errors()
    return job


def _theme_named_in_pack(name: Text) -> Theme:
    is_file_of_zip = zip_holding(Path(name.path)) and not is_built_in_theme(name)
    if is_file_of_zip or name.lower().endswith((".yaml", ".yml")):
        return load_theme(str(inside(Path(name.path), name)))
    return load_theme(name)


def _games_of(pack: Pack) -> list[Game]:
    """The pack's own game, and every other that it has rules from."""
    return list(dict.fromkeys([pack.game, *(rule.game for rule in pack.rules.values())]))


def _dice_of(pack: Pack) -> list[Symbol]:
    dice = (symbol_of(name, game) for game in _games_of(pack) for name in game.named("dice"))
    return [die for die in dice if die]


def _check_letters(job: Job) -> list[Problem]:
    """Finds characters that no font has. Each is reported in the pack nearest to the user."""
    places: dict[str, Place] = {}
    for each in reversed(job.loaded.ancestry):
        places.update(each.written.letters)
    return list(check_letters(places, job.theme.families()))


def _check_layouts(job: Job, problems: Problems) -> None:
    """Finds the faults of layouts and pieces. Most packs have none of their own, and load no typesetter here."""
    pack, layouts = job.loaded.pack, job.theme.layouts
    nodes = [rule.tree for rule in pack.rules.values()]
    nodes += [kind for game in _games_of(pack) for _, kind in game.named("kinds").values()]
    nodes += pack.tree.get("pieces", {}).values()
    for name in filter(None, (node.get("layout") for node in nodes)):
        if not find_layout(name, layouts):
            problems.error(name.place, no_such_layout(name, layouts))
    if "pieces" in pack.tree:
        from cards.publish.tokens_and_tents import check_pieces

        check_pieces(job.loaded, problems)
    if layouts:
        from cards.publish.layout_check import check_layouts

        problems.extend(check_layouts(job.loaded, job.theme, job.settings, can_be_tried=not problems.failed))


def _check_art(job: Job) -> list[Problem]:
    """Finds icons, pictures and colours that cannot be drawn."""
    art = [text for each in job.loaded.ancestry for text in each.written.art]
    if not art:
        return []
    from cards.style.art_check import check_art

    icons = [text_at(text.path or text, text.place) for text in art if text.role != "color"]
    colors = [text for text in art if text.role == "color"]
    return list(check_art(icons, colors))
