"""Loads a pack, with everything that it extends or uses."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cards.base import limits
from cards.base.names import fold, quoted
from cards.base.nodes import Map, Text, texts_in
from cards.base.problems import Problems, RulesError, UsageError, fault
from cards.load.files import shown
from cards.load.locate import ROWS_ENDING, is_spreadsheet, locate, pack_name
from cards.load.merge_games import Games, LayeredGame, inherited_games, own_game, with_house_rules
from cards.load.merge_house_rules import LayeredRule, Lineage, Merger
from cards.load.merge_settings import merged_settings, names_a_hand
from cards.load.pack_files import PackFiles, read_pack
from cards.load.reword import OwnTerms
from cards.load.rolls import named_way_to_roll
from cards.load.select_rules import Inheritance
from cards.load.spreadsheets import SpreadsheetReader, report_lost_rows, settle_links, with_settings_of
from cards.load.zip_paths import zip_holding
from cards.rules.model import Pack, Rule
from cards.upgrade.labels import upgrade_labels


@dataclass
class Loaded:
    """A pack, with where each of its rules came from."""

    path: Path
    pack: Pack
    written: PackFiles
    problems: Problems
    extended: list["Loaded"]  # but for its spreadsheets
    spreadsheets: list["Loaded"]  # their rules count as its own, so its changes to them are no house rules
    used: list["Loaded"]
    drafts: dict[Rule, LayeredRule]
    games: Games
    inherited: dict[str, LayeredRule]  # the rules before this pack changed them, by id
    borrowed: set[str]  # the ids of those that came by `use` alone
    removed: dict[str, Text]  # the name under `remove`, by each folded name of its rule
    removed_rules: dict[Lineage, LayeredRule]  # by this pack or its bases

    @cached_property
    def ancestry(self) -> list["Loaded"]:
        """This pack, and then all that it draws on, each once."""
        found = {self.path: self}
        for base in (*self.extended, *self.spreadsheets, *self.used):
            found |= {each.path: each for each in base.ancestry}
        return list(found.values())

    @cached_property
    def own_files(self) -> set[str]:
        """Its own files, named as places name them."""
        return set(map(shown, self.written.files))

    @property
    def is_own_game(self) -> bool:
        """Whether it says that it is a game of its own, and not house rules for the packs that it extends."""
        return bool(self.written.tree.get("own game"))

    @property
    def own_origins(self) -> list[Path]:
        """The origins of the rules that it adds: itself and its spreadsheets."""
        return [self.path, *(each.path for each in self.spreadsheets)]

    @cached_property
    def baseline(self) -> Pack | None:
        """What its house rules are marked against. A game has none, even one that is built on another."""
        if self.is_own_game:
            return None
        if not self.spreadsheets:
            return self.as_inherited
        of_games = {key: draft for key, draft in self.inherited.items() if draft.origin not in self.own_origins}
        return self._unchanged(of_games, [*self.extended, *self.used])

    @cached_property
    def as_inherited(self) -> Pack | None:
        """The rules as they would be without this pack's changes. A pack with no base has none."""
        return self._unchanged(self.inherited, [*self.extended, *self.spreadsheets, *self.used])

    def _unchanged(self, drafts: dict[str, LayeredRule], bases: list["Loaded"]) -> Pack | None:
        if not bases:
            return None
        games = inherited_games(base.games for base in bases)
        games[self.path] = own_game(self.pack.name, Map(), Map(), _own_games(self.extended), _own_games(self.used))
        settings = merged_settings(Map(), _packs(self.extended), [], Problems())
        return _merged_pack(self.path, settings, drafts, games, Problems())[0]


def load_pack(path: Path, read_spreadsheet: SpreadsheetReader = read_pack) -> Loaded:
    """Load a pack. Raise RulesError only when nothing more can be learnt; other faults are in `problems`.

    Without `read_spreadsheet`, every file is taken for YAML. `publish.opening.open_pack` gives one.
    """
    return _Loader(read_spreadsheet).load(path)


class _Loader:
    """Loads each pack once, however many others draw on it."""

    def __init__(self, read_spreadsheet: SpreadsheetReader) -> None:
        self.read_spreadsheet = read_spreadsheet
        self.done: dict[Path, Loaded] = {}
        self.under_way: list[Path] = []

    def load(self, path: Path) -> Loaded:
        problems = Problems()
        read = self.read_spreadsheet if is_spreadsheet(path) and not path.name.endswith(ROWS_ENDING) else read_pack
        written = read(path, problems)
        if holder := zip_holding(path):  # so that whatever follows the pack's files notices a new zip
            written = replace(written, files=[*written.files, holder.file])
        self.under_way.append(path)
        try:
            extended = {name: self.base(name) for name in written.tree.get("extends", ())}
            used = {name: self.base(name) for name in written.tree.get("use", ())}
        except RulesError as error:
            raise RulesError([*problems, *error.problems]) from None
        self.under_way.pop()
        for base in (*extended.values(), *used.values()):
            problems.extend(base.problems)
        self.done[path] = _combined(path, written, extended, used, problems)
        return self.done[path]

    def awaited(self, name: Text, otherwise: str) -> Path:
        """Give a missing spreadsheet's reader the time to wait for it: Excel saves by taking it away for a moment."""
        with suppress(OSError, RuntimeError, ValueError):
            path = (Path(name.path) / name.replace("\\", "/")).resolve()
            with suppress(RulesError):
                self.read_spreadsheet(path, Problems())
            if path.is_file():
                return path
        raise fault(name.place, otherwise)

    def base(self, name: Text) -> Loaded:
        try:
            path = locate(name, Path(name.path))
        except UsageError as error:
            if not is_spreadsheet(name) or zip_holding(Path(name.path)):
                raise fault(name.place, str(error)) from None
            path = self.awaited(name, str(error))
        if path in self.under_way:
            cycle = [*self.under_way[self.under_way.index(path) :], path]
            names = " → ".join(map(pack_name, cycle))
            raise fault(name.place, f"These packs extend each other in a cycle: {names}. Take {quoted(name)} out here.")
        if len(self.under_way) > limits.CHAIN:
            raise fault(name.place, f"Packs extend packs past the limit of {limits.CHAIN} deep. Shorten the chain.")
        base = self.done.get(path) or self.load(path)
        return _as_one_game(base) if base.is_own_game else base


def _as_one_game(game: Loaded) -> Loaded:
    """Show a game that is built on another as though it had written every rule, so that the two can be mixed."""
    built_on = set()
    base = game
    while base.extended:
        base = base.extended[0]
        built_on.add(base.path)
    drafts = dict(game.drafts)
    for rule, draft in game.drafts.items():
        draft = replace(draft, layers=draft.upgraded, layers_of_game=len(draft.layers))
        if draft.origin in built_on:
            first_written_in = draft.taken_from or draft.origin
            draft = replace(draft, origin=game.path, through=(fold(game.pack.name),), taken_from=first_written_in)
        drafts[rule] = draft
    # The games that it is built on stay, under other paths, since they say which of its files are the newer.
    games = {game.path / path.name if path in built_on else path: each for path, each in game.games.items()}
    on_sheets = set(map(fold, texts_in(game.pack.tree["sheets"])))
    removed = {name: line for name, line in game.removed.items() if name in on_sheets}
    return replace(game, drafts=drafts, games=games, removed=removed, removed_rules={})


def _combined(
    path: Path, written: PackFiles, extends: dict[Text, Loaded], uses: dict[Text, Loaded], problems: Problems
) -> Loaded:
    """Lay what a pack writes over its bases, each given by the name that it has under `extends` or `use`."""
    own, name = written.tree, pack_name(path)
    extended = [base for base in extends.values() if not is_spreadsheet(base.path)]
    spreadsheets = list({base.path: base for base in extends.values() if is_spreadsheet(base.path)}.values())
    used = list(uses.values())

    inheritance = Inheritance(problems)
    for line, base in extends.items():
        inheritance.inherit(_passed_on(base).values(), line.place)
        inheritance.removed |= base.removed
    from_extending = set(inheritance.drafts)
    for line, base in uses.items():
        inheritance.borrow(base.pack, _passed_on(base), own["use"][line])
    own_terms = _own_terms(written, problems)
    if own_terms.terms:
        for lineage, draft in inheritance.drafts.items():
            inheritance.drafts[lineage] = replace(draft, layers=tuple(map(own_terms.applied, draft.layers)))
    before = dict(inheritance.drafts)
    inheritance.remove(name for name in own.get("remove", ()) if not names_a_hand(name))
    for base in extended:
        for lineage in inheritance.keep_removed(base.removed_rules):
            del before[lineage]
    if "only" in own:  # to players, the others are as though they had never been there
        before |= {draft.lineage: draft.made_secret() for draft in inheritance.keep_only(own["only"])}
    inheritance.add_own(own.get("rules", Map()), path, name)
    if own.get("own game"):
        inheritance.place_among_their_kinds(path)
    if spreadsheets:
        origins = [base.path for base in spreadsheets]
        inheritance.adopt(origins)
        settle_links(inheritance.drafts, origins)
        report_lost_rows(inheritance.drafts.values(), path, origins, problems)
    drafts = inheritance.by_id()
    if len(drafts) > limits.RULES:
        raise fault(own.place, f"This pack is past the limit of {limits.RULES:,} rules. Split it.")

    games = inherited_games(base.games for base in (*extended, *spreadsheets, *used))
    games = with_house_rules(games, [base.games for base in extended], own)
    rolling = named_way_to_roll(own, problems)
    game = own_game(name, own, rolling, _own_games(extended), _own_games([*spreadsheets, *used]))
    games[path] = game._replace(files=tuple(map(shown, written.files)))
    for base in spreadsheets:  # like the pack's new rules, theirs have its dice, ladder and kinds
        games[base.path] = games[base.path]._replace(layers=(*game.layers, *games[base.path].layers))
    games = {origin: each._replace(layers=tuple(map(own_terms.applied, each.layers))) for origin, each in games.items()}
    own_settings = with_settings_of(_packs(spreadsheets), own, has_game=bool(extended))
    settings = own_terms.applied(merged_settings(own_settings, _packs(extended), _packs(used), problems))
    own_terms.warn_of_unused()
    pack, by_rule = _merged_pack(path, settings, drafts, games, problems)

    # Sheets may name a rule of added odds that the merging has left out.
    inheritance.removed |= {fold(draft.key): draft.key for key, draft in drafts.items() if key not in pack.rules}

    ids = {draft.lineage: rule_id for rule_id, draft in drafts.items()}
    inherited = {ids.get(lineage, draft.full_id): draft for lineage, draft in before.items()}
    return Loaded(
        path=path,
        pack=pack,
        written=written,
        problems=problems,
        extended=extended,
        spreadsheets=spreadsheets,
        used=used,
        drafts=by_rule,
        games=games,
        inherited=inherited,
        borrowed={rule_id for rule_id, draft in inherited.items() if draft.lineage not in from_extending},
        removed=inheritance.removed,
        removed_rules=inheritance.removed_rules,
    )


def _own_terms(written: PackFiles, problems: Problems) -> OwnTerms:
    terms = written.tree.get("reword", Map())
    if terms and not written.tree.get("own game"):
        problems.error(terms.place, 'Only a game of its own can reword what it inherits. Add "own game: true".')
    return OwnTerms(terms, set(map(shown, written.files)), problems)


def _passed_on(base: Loaded) -> dict[Rule, LayeredRule]:
    name = fold(base.pack.name)
    return {
        rule: replace(draft, through=(*draft.through, name), earlier=rule, was_secret=rule.secret)
        for rule, draft in base.drafts.items()
    }


def _packs(bases: Iterable[Loaded]) -> list[Pack]:
    return [base.pack for base in bases]


def _own_games(bases: Iterable[Loaded]) -> list[LayeredGame]:
    return [base.games[base.path] for base in bases]


def _merged_pack(
    path: Path, settings: Map, drafts: dict[str, LayeredRule], layered_games: Games, problems: Problems
) -> tuple[Pack, dict[Rule, LayeredRule]]:
    games = {origin: layered.game() for origin, layered in layered_games.items()}
    pack = Pack(pack_name(path), settings, games[path])
    pack.games_by_file = {file: games[origin] for origin, layered in layered_games.items() for file in layered.files}
    by_rule = {}
    for rule_id, draft in drafts.items():
        rule = pack.rules[rule_id] = Rule(draft.key, draft.layers[0], games[draft.origin], pack, rule_id, draft.name)
        by_rule[rule] = draft
    Merger(pack, by_rule, problems).merge_all()
    upgrade_labels(pack)
    return pack, by_rule
