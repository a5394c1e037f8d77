"""The rules of every game, as a library: pure, with no server, no storage and no clock.

>>> from referee.games import GAMES
>>> game = next(iter(GAMES.values()))
>>> state = game.new(2, seed="demo")
>>> state, events = game.apply(state, 0, game.legal_actions(state, 0)[0])

The names below, and the public methods of `Game`, are this package's whole public interface.
"""

from ..engine.documents import Layout, Move, Record, Result, Standing, to_data
from ..engine.errors import GameError, IllegalAction, InvalidInput, InvalidState
from ..engine.events import Event
from ..engine.game import Game, Step
from .registry import GAMES, get_game

__all__ = [
    "GAMES",
    "Event",
    "Game",
    "GameError",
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
