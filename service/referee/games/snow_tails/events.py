"""What an action did."""

from typing import Literal

from msgspec import UNSET, UnsetType, field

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
TieBreak = Literal["curve", "next_curve", "flag"]


class CardsPlayed(Event, frozen=True, tag="cards_played"):
    """A player put cards of one value on the sled."""

    added_fields = ("first_by",)

    seat: int
    """Who played."""
    value: int
    """The value of the cards."""
    on: tuple[Place, ...]
    """The places that each got one."""
    first_by: TieBreak | UnsetType = UNSET
    """Only on a race's first play, which no `round_started` comes before: why this sled starts."""


class SledMoved(Event, frozen=True, tag="sled_moved"):
    """A sled took its steps. What they cost follows, in the order met."""

    added_fields = (
        "left", "right", "brake", "drift", "distance",
        "blocked_step", "blocked_by", "blocked_at", "dead_end",
    )  # fmt: skip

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
    left: int | UnsetType = UNSET
    """The strength of the left dog."""
    right: int | UnsetType = UNSET
    """The strength of the right dog."""
    brake: int | UnsetType = UNSET
    """The strength of the brake."""
    drift: int | UnsetType = UNSET
    """How many of the steps had to go one lane toward the stronger dog."""
    distance: float | UnsetType = UNSET
    """How far it advanced along the course, in cells of a straight. It compares routes."""
    blocked_step: int | UnsetType = UNSET
    """The step, from 1, that it could not take. Only with `stopped_by`."""
    blocked_by: int | UnsetType = UNSET
    """The seat whose sled it ran into, if it did."""
    blocked_at: str | UnsetType = UNSET
    """The id of the cell on which that sled stands."""
    dead_end: bool | UnsetType = UNSET
    """True if it ends on a cell that it can never leave. Left out otherwise."""


class SaplingFelled(Event, frozen=True, tag="sapling_felled"):
    """A sled ran over a sapling, which is gone for good."""

    at: Spot
    """Where it stood."""


class Dented(Event, frozen=True, tag="dented"):
    """A sled took dents."""

    added_fields = ("total", "speed", "limit")

    seat: int
    """Whose sled it is."""
    count: int
    """How many it took. Those past its fifth are not counted."""
    cause: Cause
    """What caused them."""
    total: int | UnsetType = UNSET
    """How many it now has."""
    speed: int | UnsetType = UNSET
    """Its speed. Only for `speeding`."""
    limit: int | UnsetType = UNSET
    """The curve's speed limit. Only for `speeding`."""


class LineCrossed(Event, frozen=True, tag="line_crossed"):
    """A sled crossed the finish line: this round is the last."""

    seat: int
    """Whose sled it is."""


class CardsDiscarded(SecretCards[int], frozen=True, tag="cards_discarded"):
    """A player discarded down to five cards."""


class RoundStarted(Event, frozen=True, tag="round_started"):
    """A new round begins."""

    added_fields = ("margin", "tie_break")

    round: int
    """Its number."""
    order: tuple[int, ...]
    """The seats in the order that they play it: the leader first."""
    margin: float | UnsetType = UNSET
    """The leader's lead over the next sled, in cells. 0 if they are level; left out if alone."""
    tie_break: TieBreak | UnsetType = UNSET
    """If they are level, what the leader is nearer to: the inside of a curve, or the flag."""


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
