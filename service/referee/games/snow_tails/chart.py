"""What the bots know of a course: how far each cell is from the line, and where a move ends."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from .components import LEFTWARD, RIGHTWARD, Course
from .driving import speeding_dents
from .state import Spot
from .track import Space, track_of

HOPELESS = 2000.0
"""The distance of a cell from which the line can't be reached."""

_DRIFT_STEP = 1.6
_SAPLING_STEP = 2.0
_ENDINGS_KEPT = 3
_MOVES_KEPT = 24_000

Motion = tuple[int, int]
"""A speed, and the lanes drifted: negative to the left."""


# Thousands are remembered: were they tracked, a full garbage collection would stall the worker.
class Ending(Struct, frozen=True, gc=False):
    """One way for a move to end on an empty track."""

    distance: float
    space: Space
    dents: int
    """Those from saplings are not counted, since the saplings may be gone."""
    saplings: int
    """The saplings in its way, as bits."""


class Chart:
    """Shared by all races on a course. What it remembers saves time, and changes no choice."""

    def __init__(self, course: Course) -> None:
        self.course = course
        # The flag only breaks ties, so either side's track will do.
        self.track = track_of(course, "left")
        saplings = [at for at, space in self.track.items() if space.has_sapling]
        self.sapling_bits = {at: 1 << index for index, at in enumerate(saplings)}
        self.distance: dict[Space, float] = {}
        for space in sorted(self.track.values(), key=lambda space: space.lead, reverse=True):
            self.distance[space] = self._distance_from(space)
        self.known: dict[Space, dict[Motion, tuple[Ending, ...]]] = {s: {} for s in self.distance}
        self._known_count = 0

    def _distance_from(self, space: Space) -> float:
        """In steps, of which drifts and saplings count for more. Negative over the line."""
        if space.is_over_line:
            return -space.at.cell
        ways = [
            self.distance[there] + (_DRIFT_STEP if side else 1) + _SAPLING_STEP * there.has_sapling
            for side in (0, LEFTWARD, RIGHTWARD)
            if (there := space.steps[side])
        ]
        return min([HOPELESS, *ways])

    def work_out(self, start: Space, motion: Motion) -> tuple[Ending, ...]:
        """The few best endings of a move, which `known` then remembers."""
        if self._known_count >= _MOVES_KEPT:
            self._known_count = 0
            for moves in self.known.values():
                moves.clear()
        endings = list(self.endings(start, motion))
        self.known[start][motion] = best = tuple(_best_of(endings) if endings[1:] else endings)
        self._known_count += 1
        return best

    def endings(self, start: Space, motion: Motion) -> Iterator[Ending]:
        """What `drive` gives for every choice of drifts, in one pass that merges equal paths."""
        speed, drift = motion
        side = LEFTWARD if drift < 0 else RIGHTWARD
        sleds = {(start, abs(drift), 0, 0): None}  # A dict, for its stable order.
        for steps_left in range(speed, 0, -1):
            before, sleds = sleds, {}
            for here, drifts, dents, saplings in before:
                for way in (0,) if not drifts else (side,) if drifts == steps_left else (0, side):
                    there = here.steps[way]
                    if there is None:
                        yield Ending(self.distance[here], here, dents + 1, saplings)
                        continue
                    speeding = speeding_dents(here, there, speed) if there.limit else 0
                    sapling = self.sapling_bits[there.at] if there.has_sapling else 0
                    sleds[there, drifts - abs(way), dents + speeding, saplings | sapling] = None
        for here, _, dents, saplings in sleds:
            yield Ending(self.distance[here], here, dents, saplings)

    def standing(self, felled: tuple[Spot, ...]) -> int:
        """The saplings that are left, as bits."""
        return ~sum(self.sapling_bits[at] for at in felled)


def _best_of(endings: list[Ending]) -> list[Ending]:
    kept: list[Ending] = []
    for ending in sorted(endings, key=lambda e: (e.dents + e.saplings.bit_count(), e.distance)):
        if not any(_is_no_worse(other, ending) for other in kept):
            kept.append(ending)
    return kept[:_ENDINGS_KEPT]


def _is_no_worse(one: Ending, other: Ending) -> bool:
    has_other_saplings = one.saplings & ~other.saplings
    return one.distance <= other.distance and one.dents <= other.dents and not has_other_saplings


@lru_cache(maxsize=8)
def chart_of(course: Course) -> Chart:
    return Chart(course)
