"""The rules of every game, as a library: pure, with no server, no storage and no clock.

>>> from referee.games import GAMES
>>> game = next(iter(GAMES.values()))
>>> state = game.new(2, seed="demo")
>>> state, events = game.apply(state, 0, game.legal_actions(state, 0)[0])

The names below, and the public methods of `Game`, are this package's whole public interface.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..engine.documents import Layout, Move, Record, Result, Standing, to_data
from ..engine.errors import GameError, GameLoadError, IllegalAction, InvalidInput, InvalidState
from ..engine.events import Event
from ..engine.game import AnyGame, Game, Step
from .registry import get_game, load_games

__all__ = [
    "GAMES",
    "Event",
    "Game",
    "GameError",
    "GameLoadError",
    "IllegalAction",
    "InvalidInput",
    "InvalidState",
    "Layout",
    "Move",
    "Record",
    "Result",
    "Standing",
    "Step",
    "get_game",
    "to_data",
]

GAMES: Mapping[str, AnyGame]
"""Every installed game, by id."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """`GAMES` is loaded on first use, so that a plug-in's module may import this package."""
        if name == "GAMES":
            return load_games()
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
