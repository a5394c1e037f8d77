"""The moves that bots choose in stored matches."""

import hmac
from functools import lru_cache
from random import Random
from threading import Lock
from typing import Any

from ..engine.documents import Level
from ..engine.game import AnyGame
from ..fairness import pause
from .stored import AnyMatch


class _Choice:
    def __init__(self) -> None:
        self.lock = Lock()
        self.action: Any = None


@lru_cache(maxsize=1024)
def _choice_for(match_id: str, commit: str, seat: int) -> _Choice:
    return _Choice()


def choose(game: AnyGame, match: AnyMatch, seat: int, level: Level) -> Any:
    """A worker computes each move once, however many requests find it due."""
    choice = _choice_for(match.id, match.commit, seat)
    with choice.lock:
        if choice.action is None:
            random = _random_for(match, seat)
            choice.action = game.suggest(match.state, seat, level, random=random, pause=pause)
        return choice.action


def _random_for(match: AnyMatch, seat: int) -> Random:
    """The same seed and moves give the same choices. The HMAC keeps them from telling the seed."""
    position = f"bot {match.moves} {seat}".encode()
    return Random(hmac.digest(match.state.rng.seed.encode(), position, "sha256"))
