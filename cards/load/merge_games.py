"""Merges games. A rule keeps the dice, ladder and glossary of its own pack, with what house rules did to those."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cards.base.names import fold
from cards.base.nodes import Map, map_at, only, without
from cards.base.problems import Problems
from cards.load.rolls import ROLLING_KEYS
from cards.rules.format import PACK
from cards.rules.game import GAME, Game

_MIXABLE = ("symbols", "dice", "kinds")  # a ladder, say, is one game's and never a blend of two


class LayeredGame(NamedTuple):
    """A game before it is merged: what each pack in turn declared."""

    name: str
    layers: tuple[Map, ...]
    files: tuple[str, ...] = ()  # of the pack whose game it is

    def game(self) -> Game:
        """Merge the layers."""
        tree = Map()
        for layer in self.layers:
            tree = PACK.merge(tree, layer, Problems())
        return Game(self.name, tree)


Games = dict[Path, LayeredGame]  # by the pack that declared each


def inherited_games(bases: Iterable[Games]) -> Games:
    """Collect the bases' games. One that two bases have from a common ancestor gets the changes of both."""
    games: Games = {}
    for base in bases:
        for path, game in base.items():
            known = games[path].layers if path in games else ()
            new_layers = [layer for layer in game.layers if layer not in known]
            games[path] = game._replace(layers=(*known, *new_layers))
    return games


def with_house_rules(games: Games, extended: Sequence[Games], own: Map) -> Games:
    """Add a pack's own declarations to the games that it inherits.

    An entry changes each extended game that has it, and a new entry joins the first. Kinds apply to every
    game, even to one that is only used. With `rolls`, new steps and ways of testing are for the pack's own rules alone.
    """
    merged = {path: games[path].game() for base in extended for path in base}

    def applies(path: Path, key: str, name: str) -> bool:
        having = [other for other, game in merged.items() if fold(name) in game.named(key)]
        is_first = bool(extended) and path in extended[0]
        stays_own = bool(own.get("rolls")) and key in ROLLING_KEYS
        return key == "kinds" or path in having or (is_first and not having and not stays_own)

    changed = {}
    for path, game in games.items():
        layer = map_at((), own.place)
        for key in GAME.keys() & own.keys():
            entries = [(name, item) for name, item in own[key].items() if applies(path, key, name)]
            layer[key] = map_at(entries, own[key].place)
        changed[path] = game._replace(layers=(*game.layers, layer))
    return changed


def own_game(
    name: str, own: Map, rolling: Map, extended: Sequence[LayeredGame], used: Sequence[LayeredGame]
) -> LayeredGame:
    """Make the game of a pack's new rules: the first that it extends, the symbols of all, and its own entries.

    `rolling` is what its `rolls` brings, which takes the place of the inherited ladder and testing.
    """
    layers = [only(layer, _MIXABLE) for other in reversed([*extended[1:], *used]) for layer in other.layers]
    if extended:
        layers += extended[0].layers
    if rolling:
        layers = [*(without(layer, ROLLING_KEYS) for layer in layers), rolling]
    return LayeredGame(name, (*layers, only(own, GAME)))
