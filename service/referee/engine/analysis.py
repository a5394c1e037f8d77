"""What a game is asked when a position is evaluated, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeVar

ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")

Method = Literal["value_function", "playouts", "standings", "result"]

Chances = Sequence[float]
"""Each seat's chance of winning, from 0 to 1, in seat order."""


@dataclass(frozen=True)
class Question(Generic[ViewT, ActionT]):
    """A position to evaluate, in a game that has not ended. The state is not part of it."""

    view: ViewT
    seat: int | None
    """Whose view it is. None is a spectator's."""
    actions: Sequence[ActionT]
    """What the seat may choose from. Empty if it has no choice to make now."""
    random: Random
    """Seeded from the view, so that the same question always gets the same answer."""
    pause: Callable[[], object]
    """To be called every millisecond or so, so that a server can let other requests in."""


@dataclass(frozen=True)
class Estimate:
    """The answer to a `Question`, supposing good play by all."""

    method: Method
    chances: Sequence[Chances]
    """The chances after each of the question's actions. If it has none, one row: those now."""
