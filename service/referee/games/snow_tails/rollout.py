"""Imagines a sled's next turns on an empty track, for one order of the cards to come."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.game import Pause
from .chart import Chart, Ending, Motion
from .components import HAND_SIZE, WRECKING_DENTS
from .driving import Setting, placements
from .track import Space

# Every cost is in steps of track.
_TURN_COST = 6.0
_DENT_COSTS = (0.0, 3.0, 7.0, 13.0, 24.0)
_WRECK_COST = 80.0
_UNEVEN_DOGS_COST = 0.4

_HOME_STRETCH = 45.0
_DENT_WEIGHT_AT_LINE = 0.3
_MOST_DENTS = 32
"""More than a sled can have before a move and take in it."""

_NEW_MOVES_PER_PAUSE = 25


_Cards = tuple[Setting, int, int]
"""The setting that some cards make, their value, and how many they are."""


class Prospect(NamedTuple):
    """A sled between two turns, before it has drawn."""

    space: Space
    setting: Setting
    hand: tuple[int, ...]
    dents: int
    saplings: int
    """Those still standing, as the chart's bits."""


def dent_costs(distance: float) -> list[float]:
    """By the number of dents, however many. A small hand matters less as the line nears."""
    remoteness = min(1.0, distance / _HOME_STRETCH)
    weight = _DENT_WEIGHT_AT_LINE + remoteness * (1 - _DENT_WEIGHT_AT_LINE)
    return [cost * weight for cost in _DENT_COSTS] + [_WRECK_COST] * _MOST_DENTS


@lru_cache(maxsize=4096)
def _choices(
    before: Setting, value: int, count: int, bonus: int
) -> tuple[tuple[Motion, float, _Cards], ...]:
    """What cards of one value can do: the motion, the cost of the setting, and the play."""
    choices = []
    for places in placements(count) or [()]:
        after = before.with_cards(value, places)
        awkwardness = setting_cost(after)
        play = after, value, len(places)
        choices.append(((after.speed, after.drifts * after.side), awkwardness, play))
        if after.left == after.right and after.speed:
            choices.append(((after.speed + bonus, 0), awkwardness, play))
    return tuple(choices)


def setting_cost(setting: Setting) -> float:
    return _UNEVEN_DOGS_COST * abs(setting.left - setting.right)


class Rollouts:
    """Those of one decision, in which the sled is taken to keep its position, and so its bonus."""

    def __init__(self, chart: Chart, costs: Sequence[float], bonus: int, pause: Pause) -> None:
        self._chart = chart
        self._costs = costs
        self._bonus = bonus
        self._pause = pause
        self._new_moves = 0

    def cost(self, prospect: Prospect, deck: Sequence[int], turns: int) -> float:
        """How far from the line, dents counted, after some turns of the best-looking move."""
        space, setting, cards, dents, saplings = prospect
        hand, drawn, cost = list(cards), 0, 0.0
        for turns_left in range(turns, 0, -1):
            if space.is_over_line:
                return self._chart.distance[space] - _TURN_COST * turns_left
            if dents >= WRECKING_DENTS:
                return self._chart.distance[space] + _WRECK_COST
            missing = HAND_SIZE - dents - len(hand)
            if missing > 0:
                hand += deck[drawn : drawn + missing]
                drawn += missing
            elif missing:
                del hand[missing:]
            cost, space, dents, (setting, value, count) = self._best_move(
                space, setting, hand, dents, saplings
            )
            for _ in range(count):
                hand.remove(value)
        return cost

    def _best_move(
        self, space: Space, setting: Setting, hand: list[int], dents: int, standing: int
    ) -> tuple[float, Space, int, _Cards]:
        known, costs, bonus = self._chart.known[space], self._costs, self._bonus
        least, best = float("inf"), (0.0, space, dents, (setting, 0, 0))
        for value in set(hand) or (0,):
            for motion, awkwardness, play in _choices(setting, value, hand.count(value), bonus):
                for ending in known.get(motion) or self._new(space, motion):
                    cost, total = ending.distance, dents + ending.dents
                    if ending.saplings:
                        total += (ending.saplings & standing).bit_count()
                    if cost > 0:  # Over the line, only the distance counts.
                        cost += costs[total] + awkwardness
                    if cost < least:
                        least, best = cost, (cost, ending.space, total, play)
        return best

    def _new(self, space: Space, motion: Motion) -> tuple[Ending, ...]:
        self._new_moves += 1
        if self._new_moves % _NEW_MOVES_PER_PAUSE == 0:
            self._pause()
        return self._chart.work_out(space, motion)
