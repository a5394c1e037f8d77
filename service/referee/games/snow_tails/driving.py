"""How a sled moves: its speed, its drift, and what it runs into."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from .components import LEFTWARD, RIGHTWARD
from .events import Cause, Obstacle, Place
from .state import Spot
from .track import Space

PLACES: tuple[Place, ...] = ("left", "right", "brake")


class Setting(NamedTuple):
    """What the dogs and the brake show."""

    left: int
    right: int
    brake: int

    @property
    def speed(self) -> int:
        return max(0, self.left + self.right - self.brake)

    @property
    def drifts(self) -> int:
        """How many of the steps go toward the stronger dog."""
        return min(abs(self.left - self.right), self.speed)

    @property
    def side(self) -> int:
        return LEFTWARD if self.left > self.right else RIGHTWARD

    def with_cards(self, value: int, places: Container[Place]) -> "Setting":
        return Setting(
            value if "left" in places else self.left,
            value if "right" in places else self.right,
            value if "brake" in places else self.brake,
        )


class Mishap(NamedTuple):
    cause: Cause
    dents: int
    at: Spot


class Run(NamedTuple):
    """A move, as it turned out."""

    end: Space
    path: tuple[Spot, ...]
    mishaps: list[Mishap]
    stopped_by: Obstacle | None
    bumped_at: Spot | None = None
    """Where the sled that stopped it stands."""


@cache
def placements(card_count: int) -> tuple[tuple[Place, ...], ...]:
    """Where up to three cards of one value can go: at most one on each place."""
    return tuple(on for size in range(1, card_count + 1) for on in combinations(PLACES, size))


def drift_choices(speed: int, drifts: int) -> Iterator[tuple[int, ...]]:
    return combinations(range(1, speed + 1), drifts)


def drive(
    start: Space,
    speed: int,
    side: int,
    drift_at: Container[int],
    other_sleds: Container[Spot],
    felled: Container[Spot],
) -> Run:
    here = start
    path: list[Spot] = []
    mishaps: list[Mishap] = []
    for step in range(1, speed + 1):
        there = here.steps[side if step in drift_at else 0]
        if there is None:
            mishaps.append(Mishap("scenery", 1, here.at))
            return Run(here, tuple(path), mishaps, "scenery")
        if there.at in other_sleds:
            return Run(here, tuple(path), mishaps, "sled", there.at)
        if dents := speeding_dents(here, there, speed):
            mishaps.append(Mishap("speeding", dents, there.at))
        if there.has_sapling and there.at not in felled:
            mishaps.append(Mishap("sapling", 1, there.at))
        path.append(there.at)
        here = there
    return Run(here, tuple(path), mishaps, None)


def speeding_dents(here: Space, there: Space, speed: int) -> int:
    """Only the step that enters a curve is held to its limit."""
    if there.limit is None or there.at.tile == here.at.tile:
        return 0
    return max(0, speed - there.limit)


def without(hand: Iterable[int], cards: Iterable[int]) -> tuple[int, ...]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)
