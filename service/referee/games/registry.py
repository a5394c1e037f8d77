"""Finds the installed games, Referee's own too, through the entry point group `referee.games`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from types import MappingProxyType

from ..engine.about import About
from ..engine.errors import GameLoadError, InvalidInput
from ..engine.game import AnyGame, Game, Types

_GROUP = "referee.games"
_OUR_PACKAGE = "referee"
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


@cache
def load_games() -> Mapping[str, AnyGame]:
    """Every installed game by id: Referee's own first, then the others. Raises `GameLoadError`."""
    return MappingProxyType(_load_all(entry_points(group=_GROUP)))


def get_game(game_id: str) -> AnyGame:
    """The game with this id. Raises `InvalidInput` if there is none."""
    games = load_games()
    if not isinstance(game_id, str) or game_id not in games:
        raise InvalidInput("game", f"The games are: {', '.join(games)}.")
    return games[game_id]


def _load_all(entries: Iterable[EntryPoint]) -> dict[str, AnyGame]:
    games: dict[str, AnyGame] = {}
    packages: dict[str, str] = {}
    for entry in sorted(entries, key=lambda e: (_package(e) != _OUR_PACKAGE, e.name, _package(e))):
        game = _load(entry)
        if game.id in games:
            raise _failure(entry, f"The package {packages[game.id]} already uses the id {game.id}.")
        games[game.id], packages[game.id] = game, _package(entry)
    if not games:
        raise GameLoadError(
            "No game is registered, not even Referee's own. Install Referee with pip, which "
            "records its entry points. Having its source on the path is not enough."
        )
    return games


def _load(entry: EntryPoint) -> AnyGame:
    try:
        game = entry.load()
    except (Exception, SystemExit) as fault:
        raise _failure(entry, f"{type(fault).__name__}: {str(fault).rstrip('.')}.") from fault
    if not isinstance(game, Game):
        raise _failure(entry, f"It must be an instance of a subclass of Game, but is {game!r}.")
    for name, kind in (("about", About), ("types", Types)):
        if not isinstance(getattr(game, name, None), kind):
            raise _failure(entry, f"Its `{name}` must be an instance of {kind.__name__}.")
    if not (isinstance(game.id, str) and _ID.fullmatch(game.id)):
        message = f"Its id must be lower-case words joined by hyphens, but is {game.id!r}."
        raise _failure(entry, message)
    return game


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module


def _failure(entry: EntryPoint, cause: str) -> GameLoadError:
    package = _package(entry)
    return GameLoadError(
        f"The game {entry.name} ({entry.value}) of the package {package} can't be loaded. "
        f"{cause} Fix or uninstall {package}."
    )
