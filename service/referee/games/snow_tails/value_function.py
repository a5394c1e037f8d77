"""The fitted value function, in two steps.

A network says how many more turns each sled needs if it races alone. A logistic model then turns
the sleds' times into win chances, which is where it matters who blocks whom and who has the bonus.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import mul
from typing import NamedTuple

import msgspec

from ...engine.analysis import Chances
from ...engine.analysis_network import Features, Layers, Network, read_weights, softmax
from .chart import HOPELESS, Chart
from .components import COURSES, HAND_SIZE, WRECKING_DENTS, Course
from .rollout import Prospect
from .track import Space
from .value_features import (
    CELLS_PER_TURN_SAVED,
    STEPS_PER_TURN,
    VALUES,
    WRECKED_TURNS,
    hand_features,
    pile_features,
    place_features,
    setting_features,
)

_BUILT_IN = frozenset(COURSES.values())


class Weights(msgspec.Struct, frozen=True):
    pace: Layers
    race: list[float]
    """One for each of `race_features`."""


class Racer(NamedTuple):
    """A sled, as the second step sees it."""

    space: Space
    dents: int
    turns: float
    """How many it still needs. Over the line, less than none."""
    is_to_play: bool
    """Whether it has yet to move in this round."""


def is_fitted_for(course: Course) -> bool:
    return course in _BUILT_IN


@cache
def _weights() -> Weights:
    return read_weights(__package__, Weights)


@cache
def _network() -> Network:
    return Network(_weights().pace)


def turns_if_settled(chart: Chart, prospect: Prospect) -> float | None:
    """The turns of a sled that is over the line, or that will never get there."""
    if prospect.space.is_over_line:
        return (1 - prospect.space.at.cell) / CELLS_PER_TURN_SAVED
    is_trapped = chart.distance[prospect.space] >= HOPELESS
    return WRECKED_TURNS if is_trapped or prospect.dents >= WRECKING_DENTS else None


class Pace:
    """Counts a sled's turns to the line, given the cards that may be in its draw pile."""

    def __init__(self, chart: Chart, unseen: Sequence[int] = ()) -> None:
        self._chart = chart
        self._network = _network()
        self._pile = self._network.part("pile", pile_features(unseen))

    def turns(self, prospect: Prospect) -> float:
        """A hand that is too big is taken to keep its best cards."""
        if (settled := turns_if_settled(self._chart, prospect)) is not None:
            return settled
        space, setting, hand, dents, _ = prospect
        part, room = self._network.part, HAND_SIZE - dents
        parts = [
            self._pile,
            part("place", place_features(self._chart.course, space.at)),
            part("setting", setting_features(setting)),
        ]
        hands = [hand] if len(hand) <= room else _ways_to_keep(hand, room)
        corrections = [
            self._network.outputs([*parts, part("hand", hand_features(kept, dents))])[0]
            for kept in hands
        ]
        return self._chart.distance[space] / STEPS_PER_TURN + min(corrections)


@lru_cache(maxsize=256)
def _ways_to_keep(hand: tuple[int, ...], room: int) -> list[tuple[int, ...]]:
    every = combinations_with_replacement(VALUES, room)
    return [kept for kept in every if all(kept.count(card) <= hand.count(card) for card in kept)]


def contenders(racers: Sequence[Racer | None], order: Sequence[int]) -> list[int]:
    """The seats that can still win. `order` has those that race, the leader first."""
    racing = [(seat, racer) for seat in order if (racer := racers[seat])]
    if racing and racing[0][1].space.is_over_line:
        return [seat for seat, racer in racing if racer.is_to_play or seat == order[0]]
    return [seat for seat, racer in racing if racer.turns < WRECKED_TURNS]


def race_features(racers: Sequence[Racer]) -> list[Features]:
    """For each contender, the leader first. A seat's score is a weighted sum of its features."""
    ends = [racer.turns - racer.is_to_play for racer in racers]
    first = min(ends)
    rounds = max(first + 1, 0.0)
    nearness = 1 / (rounds + 0.5)
    scales = (1.0, nearness**0.5, nearness)
    crowd = (len(racers) - 2) / 3
    rows = []
    for place, (racer, end) in enumerate(zip(racers, ends, strict=True)):
        gap = min(end - first, 8.0)
        traits = (
            -gap,
            -gap * crowd,
            -min(gap, 0.5),
            -max(gap - 1.5, 0),
            float(racer.is_to_play),
            float(place == 0),
            place / 4,
            racer.dents / 4,
        )
        rows.append(tuple([trait * scale for trait in traits for scale in scales]))
    return rows


def win_chances(racers: Sequence[Racer | None], order: Sequence[int]) -> Chances:
    """`racers` is by seat, with None for a wreck."""
    seats, weights = contenders(racers, order), _weights().race
    rows = race_features([r for seat in seats if (r := racers[seat])]) if seats else []
    shares = softmax([sum(map(mul, row, weights)) for row in rows]) if rows else []
    by_seat = dict(zip(seats, shares, strict=True))
    return [by_seat.get(seat, 0.0) for seat in range(len(racers))]
