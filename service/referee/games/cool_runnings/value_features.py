"""The inputs of the value function. The fitting script makes its tables from these functions."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from ...engine.analysis_network import Features, one_hot
from .components import ATTACKS, FULL_CUBE, MELT, NUMBER_ON, AttackKind, Card, Track
from .track import cell_at, finish_of, journey

_USUAL_NUMBERS = (1, 2, 2, 3, 3, 4)
_BACKWARD_NUMBERS = (-1, -2, -3)
_MOST_GUESSES = 8

Losses = tuple[tuple[float, int], ...]
"""What a hit may cost: pairs of a probability and microlitres."""


def _losses(kind: AttackKind) -> Losses:
    if kind != "guess":
        return ((1.0, getattr(MELT, kind)),)
    counts = range(1, _MOST_GUESSES + 1)
    return tuple([(0.5 ** min(count, _MOST_GUESSES - 1), count * MELT.guess) for count in counts])


LOSSES: dict[str, Losses] = {kind: _losses(kind) for kind in ATTACKS}
LOSSES["lava"] = tuple([(p / len(ATTACKS), loss) for kind in ATTACKS for p, loss in LOSSES[kind]])


@lru_cache(maxsize=4096)
def after_hit(cube: int, cause: str) -> tuple[float, int]:
    """The chance that a cube is gone by the end of this turn, and its mean size if it is not."""
    left = [(p, cube - loss) for p, loss in LOSSES[cause] if cube - loss > MELT.air]
    if not left:
        return 1.0, 0
    survival = sum([p for p, _ in left])
    mean = sum([p * size for p, size in left]) / survival
    return round(1 - survival, 9), round(mean / MELT.air) * MELT.air


def landing(track: Track, position: int, number: int, occupied: Sequence[int] = ()) -> int:
    paths = [path for path in journey(track, position, number, occupied) if path]
    return paths[-1][-1] if paths else position


@lru_cache(maxsize=1024)
def cube_features(cube: int) -> Features:
    return (cube / FULL_CUBE, exp(-cube / 400), exp(-cube / 1000), exp(-cube / 2500))


@lru_cache(maxsize=2048)
def place_features(track: Track, position: int) -> Features:
    """How far the line is, and what the cells around the pawn are likely to do to it."""
    to_go = finish_of(track) - position
    ahead = [landing(track, position, number) for number in _USUAL_NUMBERS]
    behind = [landing(track, position, number) for number in _BACKWARD_NUMBERS]
    later = track[position + max(_USUAL_NUMBERS) :]
    return (
        to_go / 20,
        exp(-to_go / 2),
        exp(-to_go / 5),
        exp(-to_go / 12),
        float(cell_at(track, position) == "ice"),
        sum(ahead) / len(ahead) - position - 2.5,
        _share(track, ahead, "lava"),
        _share(track, ahead, "ice"),
        ahead.count(finish_of(track)) / len(ahead),
        (position - sum(behind) / len(behind) - 2) / 2,
        _share(track, behind, "lava"),
        sum([max(NUMBER_ON.get(cell, 0), 0) for cell in later]) / 5,
    )


@lru_cache(maxsize=4096)
def card_features(track: Track, position: int, card: Card) -> Features:
    """What a card in hand offers a pawn here. A hand's features are the sum of its cards'."""
    to = landing(track, position, max(card.move, 0)) if card.move > 0 else position
    gain = max(to - position, 0) / 4
    is_moved = to != position
    return (
        max(card.move, 0) / 4,
        max(-card.move, 0) / 3,
        gain,
        gain * gain / 2,
        float(to == finish_of(track)),
        float(is_moved and cell_at(track, to) == "lava"),
        float(is_moved and cell_at(track, to) == "ice"),
        *one_hot(ATTACKS.index(card.attack), len(ATTACKS)),
    )


def _share(track: Track, positions: Sequence[int], kind: str) -> float:
    return [cell_at(track, position) for position in positions].count(kind) / len(positions)
