"""The one list of games. Routes, types, conformance tests and load tests all follow from it."""

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType

from ..engine.errors import InvalidInput
from ..engine.game import AnyGame

_FOLDERS = (
    "cool_runnings",
    "seven_dwarfs",
    "snow_tails",
)

GAMES: Mapping[str, AnyGame] = MappingProxyType(
    {game.id: game for game in (import_module(f".{name}", __package__).GAME for name in _FOLDERS)}
)


def get_game(game_id: str) -> AnyGame:
    """The game with this id. Raises `InvalidInput` if there is none."""
    if game_id not in GAMES:
        raise InvalidInput("game", f"The games are: {', '.join(GAMES)}.")
    return GAMES[game_id]
