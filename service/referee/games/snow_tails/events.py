"""What an action did."""

from typing import Literal

from msgspec import field

from ...engine.events import (
    CardsDrawn,
    Event,
    GameEnded,
    PlayerOut,
    Reshuffled,
    SecretCards,
    TurnStarted,
)
from .state import Spot

Place = Literal["left", "right", "brake"]
Obstacle = Literal["sled", "scenery"]
Cause = Literal["speeding", "scenery", "sapling"]


class CardsPlayed(Event, frozen=True, tag="cards_played"):
    """A player put cards of one value on the sled."""

    seat: int
    """Who played."""
    value: int
    """The value of the cards."""
    on: tuple[Place, ...]
    """The places that each got one."""


class SledMoved(Event, frozen=True, tag="sled_moved"):
    """A sled took its steps. What they cost follows, in the order met."""

    seat: int
    """Whose sled it is."""
    from_: Spot = field(name="from")
    """Where it stood."""
    path: tuple[Spot, ...]
    """The cells that it entered, in order. Empty if it stayed where it was."""
    speed: int
    """Its speed, bonus included."""
    bonus: int
    """The steps that the bonus added; 0 without one."""
    stopped_by: Obstacle | None
    """What cut the move short; null if nothing did."""


class SaplingFelled(Event, frozen=True, tag="sapling_felled"):
    """A sled ran over a sapling, which is gone for good."""

    at: Spot
    """Where it stood."""


class Dented(Event, frozen=True, tag="dented"):
    """A sled took dents."""

    seat: int
    """Whose sled it is."""
    count: int
    """How many it took. Those past its fifth are not counted."""
    cause: Cause
    """What caused them."""


class LineCrossed(Event, frozen=True, tag="line_crossed"):
    """A sled crossed the finish line: this round is the last."""

    seat: int
    """Whose sled it is."""


class CardsDiscarded(SecretCards[int], frozen=True, tag="cards_discarded"):
    """A player discarded down to five cards."""


class RoundStarted(Event, frozen=True, tag="round_started"):
    """A new round begins."""

    round: int
    """Its number."""
    order: tuple[int, ...]
    """The seats in the order that they play it: the leader first."""


AnyEvent = (
    CardsPlayed
    | SledMoved
    | SaplingFelled
    | Dented
    | LineCrossed
    | CardsDiscarded
    | RoundStarted
    | TurnStarted
    | Reshuffled
    | CardsDrawn[int]
    | PlayerOut
    | GameEnded
)
