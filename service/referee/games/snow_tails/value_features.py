"""The inputs of the network that counts a sled's turns to the line.

The fitting script makes its tables from these functions.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp

from ...engine.analysis_network import Features, one_hot
from .chart import chart_of
from .components import LEFTWARD, RIGHTWARD, TILES, WRECKING_DENTS, Course
from .driving import Setting
from .state import Spot
from .track import Space

VALUES = range(1, 6)
STEPS_PER_TURN = 6.0
"""The network only corrects a first guess, which is the distance at this speed."""
CELLS_PER_TURN_SAVED = 12.0
"""Of the sleds that finish in one round the furthest wins, so those cells count as time."""
WRECKED_TURNS = 200.0
"""More than the longest course takes."""

_SIGHT = 12
_KINDS = list(TILES)
_OBSTACLES = ("corner", "u-turn", "saplings", "snowdrift", "chasm")


@lru_cache(maxsize=4096)
def place_features(course: Course, at: Spot) -> Features:
    """The tiles still to come, and the next steps in detail. The cell must lead to the line."""
    chart = chart_of(course)
    space, to_come = chart.track[at], course[at.tile + 1 :]
    distance = chart.distance[space]
    return (
        distance / 50,
        exp(-distance / 4),
        exp(-distance / 10),
        exp(-distance / 25),
        *[sum([name.startswith(kind) for name in to_come]) / 2 for kind in _OBSTACLES],
        *one_hot(_KINDS.index(course[at.tile]), len(_KINDS)),
        *one_hot(_KINDS.index(to_come[0]), len(_KINDS)),
        *one_hot(at.lane - 1, 10),
        *_best_route(space, chart.distance),
        *_straight_on(space, chart.distance),
    )


def _best_route(here: Space, distance: dict[Space, float]) -> list[float]:
    """For each next step of the shortest way: its drift, and the limit of a curve it enters."""
    features: list[float] = []
    for _ in range(_SIGHT):
        ways = [
            (distance[there] + 0.6 * abs(side) + 2 * there.has_sapling, side, there)
            for side in (0, LEFTWARD, RIGHTWARD)
            if (there := here.steps[side])
        ]
        _, side, there = min(ways, key=lambda way: way[0], default=(0, 0, here))
        limit = there.limit if there.at.tile != here.at.tile else None
        features += [side, (limit is not None) * 1.0, (limit == 3) * 1.0]
        here = there
    return features


def _straight_on(start: Space, distance: dict[Space, float]) -> list[float]:
    """For each step without a drift: whether something has been hit, and the ground wasted."""
    features: list[float] = []
    here, hits = start, 0.0
    for step in range(1, 9):
        there = here.steps[0]
        hits = max(hits, 1) if there is None else hits + there.has_sapling
        here = there or here
        features += [min(hits, 2), min(distance[here] + step - distance[start], 6) / 4]
    return features


@cache
def setting_features(setting: Setting) -> Features:
    left, right, brake = setting
    return (
        *one_hot(left - 1, 5),
        *one_hot(right - 1, 5),
        *one_hot(brake - 1, 5),
        float(left == right),
        abs(left - right) / 2,
        setting.speed / 4,
    )


@lru_cache(maxsize=4096)
def hand_features(hand: tuple[int, ...], dents: int) -> Features:
    """The cards kept for the next turn, before any are drawn. A hidden hand counts as none kept."""
    held = [float(hand.count(value) >= count) for value in VALUES for count in (1, 2, 3)]
    return (*held, *one_hot(dents, WRECKING_DENTS))


def pile_features(unseen: Sequence[int]) -> Features:
    """How much likelier than usual each value is to be drawn next."""
    return tuple([(2 * unseen.count(v) - 0.4 * len(unseen)) / (len(unseen) + 1) for v in VALUES])
