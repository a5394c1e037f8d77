"""Ranks, the same way in every game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .documents import Standing


class Place(NamedTuple):
    lead: tuple[float, ...]
    """Greater is further ahead."""
    out: int | None
    """The turn or round in which the seat went out."""
    progress: float


@lru_cache(maxsize=4096)
def _rounded(progress: float) -> float:
    """Rounding to decimals goes through text, and costs more than the ranking does."""
    return round(progress, 4)


def rank_places(places: Sequence[Place]) -> tuple[Standing, ...]:
    """Seats in the game rank by their lead; below them the others, the later exit first."""
    merits = [(True, lead) if out is None else (False, (out,)) for lead, out, _ in places]
    best_first = sorted(merits, reverse=True)
    return tuple(
        [
            Standing(seat, best_first.index(merits[seat]) + 1, out is not None, _rounded(progress))
            for seat, (_, out, progress) in enumerate(places)
        ]
    )
