"""Games played beforehand from seeds, so that the driver need not think while it is measuring."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from referee.games import GAMES, Game, Move

AnyGame = Game[Any, Any, Any, Any]
Policy = Callable[[AnyGame, Any, int, Random], Any]

SEATS = 4
_MOST_MOVES = 5000


class Recording(NamedTuple):
    game: AnyGame
    seed: str
    moves: list[Move[Any]]
    states: list[Any]
    """Before each move, and after the last."""

    @property
    def seats(self) -> int:
        return self.game.player_count(self.states[0])


@cache
def whole_games(game_id: str, count: int) -> list[Recording]:
    """Random legal moves, to the end."""
    return [_record(GAMES[game_id], f"bench-{n}", _at_random, _MOST_MOVES) for n in range(count)]


def of_every_game(games: Sequence[str], count: int) -> list[Recording]:
    """The games take turns, and a few recordings are used again and again."""
    by_seed = zip(*(whole_games(game, min(count, 24)) for game in games), strict=True)
    return list(islice(cycle([recording for group in by_seed for recording in group]), count))


def long_game(moves: int) -> Recording | None:
    """The first game that can be dragged out for so many moves."""
    tries = (_record(game, "bench-long", _stalling, moves) for game in GAMES.values())
    return next((tried for tried in tries if len(tried.moves) == moves), None)


def _record(game: AnyGame, seed: str, choose: Policy, most: int) -> Recording:
    seats = min(game.about.player_counts, key=lambda count: abs(count - SEATS))
    random, moves, states = Random(seed), list[Move[Any]](), [game.new(seats, seed=seed)]
    while len(moves) < most and (to_act := game.to_act(states[-1])):
        moves.append(Move(to_act[0], choose(game, states[-1], to_act[0], random)))
        states.append(game.apply(states[-1], to_act[0], moves[-1].action).state)
    return Recording(game, seed, moves, states)


def _at_random(game: AnyGame, state: Any, seat: int, random: Random) -> Any:
    return game.suggest(state, seat, "random", random=random)


def _stalling(game: AnyGame, state: Any, seat: int, random: Random) -> Any:
    def haste(action: Any) -> tuple[bool, float, float]:
        after = game.apply(state, seat, action).state
        progress = sum(row.progress + row.out for row in game.standings(after))
        return after.result is not None, progress, random.random()

    return min(game.legal_actions(state, seat), key=haste)
