"""A race, and what each seat may know of it."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from ...engine.chance import Rng, fresh_rng
from ...engine.documents import Document, Ordinal, Result, Rules, Seat
from .components import (
    DECK,
    DEFAULT_COURSE,
    DEFAULT_FLAG,
    MAX_CARDS,
    MAX_TILES,
    PRINTED_VALUE,
    WRECKING_DENTS,
    Course,
    CourseName,
    Side,
)

Phase = Literal["play", "discard"]
Value = Annotated[int, Meta(ge=1, le=5)]
Pile = Annotated[tuple[Value, ...], Meta(max_length=MAX_CARDS)]
Order = Annotated[tuple[Seat, ...], Meta(max_length=5)]


class Spot(Document, frozen=True, cache_hash=True):
    """A cell of the course. Its id in the layout is `tile-lane-cell`."""

    tile: Annotated[int, Meta(ge=0, le=99)]
    """The tile's index in the course, from 0."""
    lane: Annotated[int, Meta(ge=0, le=99)]
    """The lane, from the left, from 1. A straight has 5, and a curve 10."""
    cell: Annotated[int, Meta(ge=0, le=99)]
    """The cell along that lane of the tile, from 1."""

    @property
    def id(self) -> str:
        return f"{self.tile}-{self.lane}-{self.cell}"


class Sled(Document, frozen=True):
    """A player's sled and cards."""

    at: Spot
    """Where it stands, or where it was wrecked."""
    left: Value = PRINTED_VALUE
    """The strength of the left dog."""
    right: Value = PRINTED_VALUE
    """The strength of the right dog."""
    brake: Value = PRINTED_VALUE
    """The strength of the brake."""
    cards_on: Annotated[tuple[Side, ...], Meta(max_length=2)] = ()
    """The dogs that hold a real card, rather than the 3 printed on the sled."""
    hand: Annotated[tuple[Value, ...], Meta(max_length=len(DECK))] = ()
    """The dog cards in hand, ascending. Dents are counted apart."""
    dents: Annotated[int, Meta(ge=0, le=WRECKING_DENTS)] = 0
    """Each takes the place of a card in the hand, and the fifth wrecks the sled."""
    draw_pile: Pile = ()
    """The player's own draw pile, top card first."""
    discard_pile: Pile = ()
    """The player's own discards, the latest last."""
    out: Ordinal | None = None
    """The round in which it was wrecked; null while it races."""


Sleds = Annotated[tuple[Sled, ...], Meta(min_length=2, max_length=5)]
Felled = Annotated[tuple[Spot, ...], Meta(max_length=10 * MAX_TILES)]


class State(Document, frozen=True, kw_only=True):
    """A whole race, secrets included."""

    game: Literal["snow-tails"] = "snow-tails"
    """The game's id."""
    rules: Rules = 1
    """The version of the rules."""
    course: Course
    """The tiles, from `start` to `finish`."""
    flag: Side
    """The side of the chequered flag, which breaks ties once no curve is left."""
    strict_bonus: bool
    """Whether the bonus is refused in round 1 and at speed 0."""
    sleds: Sleds
    """The sleds, by seat."""
    round: Ordinal
    """The round, from 1."""
    phase: Phase
    """The type of action that the game waits for."""
    order: Order
    """The seats still to play this round. The first is to act."""
    felled: Felled
    """The cells whose sapling is gone, in the order felled."""
    rng: Rng
    """The source of the shuffles."""
    result: Result | None = None
    """How the race ended; null until then."""


class StateInput(Document, frozen=True, kw_only=True):
    """A race as people write it: only the sleds and their places are required."""

    game: Literal["snow-tails"] = "snow-tails"
    """The game's id."""
    rules: Rules = 1
    """The version of the rules."""
    course: CourseName | Course = DEFAULT_COURSE
    """A course's name, or the tiles from `start` to `finish`. By default, `nutcracker`."""
    flag: Side = DEFAULT_FLAG
    """The side of the chequered flag. By default, `left`."""
    strict_bonus: bool = False
    """Whether the bonus is refused in round 1 and at speed 0. By default, it is not."""
    sleds: Sleds
    """The sleds, by seat."""
    round: Ordinal = 1
    """The round. By default, 1."""
    phase: Phase = "play"
    """The type of action that the game waits for. By default, `play`."""
    order: Order | UnsetType = UNSET
    """The seats still to play this round. By default, all that race, the leader first."""
    felled: Felled = ()
    """The cells whose sapling is gone, in the order felled."""
    rng: Rng = field(default_factory=fresh_rng)
    """The source of the shuffles. By default, a fresh seed."""
    result: Result | None = None
    """How the race ended; null until then."""


class SledView(Document, frozen=True):
    """A sled and its cards, as one seat or a spectator may know them."""

    at: Spot
    """Where it stands, or where it was wrecked."""
    left: int
    """The strength of the left dog."""
    right: int
    """The strength of the right dog."""
    brake: int
    """The strength of the brake."""
    cards_on: tuple[Side, ...]
    """The dogs that hold a real card, rather than the 3 printed on the sled."""
    hand: tuple[int, ...] | None
    """The dog cards in hand, ascending; null to all but their owner."""
    hand_size: int
    """How many dog cards are in hand, dents not counted."""
    dents: int
    """Each takes the place of a card in the hand, and the fifth wrecks the sled."""
    draw_pile: tuple[int, ...] | None
    """Always null: nobody sees a draw pile."""
    draw_pile_size: int
    """How many cards are in the draw pile."""
    discard_pile: tuple[int, ...] | None
    """The discards, the latest last; null to all but their owner."""
    discard_pile_size: int
    """How many cards are in the discard pile."""
    out: int | None
    """The round in which it was wrecked; null while it races."""


class View(Document, frozen=True):
    """A race, as one seat or a spectator may know it."""

    game: Literal["snow-tails"]
    """The game's id."""
    rules: Rules
    """The version of the rules."""
    course: Course
    """The tiles, from `start` to `finish`."""
    flag: Side
    """The side of the chequered flag, which breaks ties once no curve is left."""
    strict_bonus: bool
    """Whether the bonus is refused in round 1 and at speed 0."""
    sleds: tuple[SledView, ...]
    """The sleds, by seat."""
    round: int
    """The round, from 1."""
    phase: Phase
    """The type of action that the game waits for."""
    order: tuple[int, ...]
    """The seats still to play this round. The first is to act."""
    felled: tuple[Spot, ...]
    """The cells whose sapling is gone, in the order felled."""
    result: Result | None
    """How the race ended; null until then."""


def view_of(state: State, seat: int | None) -> View:
    return View(
        game=state.game,
        rules=state.rules,
        course=state.course,
        flag=state.flag,
        strict_bonus=state.strict_bonus,
        sleds=tuple([_sled_view(sled, owner == seat) for owner, sled in enumerate(state.sleds)]),
        round=state.round,
        phase=state.phase,
        order=state.order,
        felled=state.felled,
        result=state.result,
    )


def _sled_view(sled: Sled, is_own: bool) -> SledView:
    return SledView(
        at=sled.at,
        left=sled.left,
        right=sled.right,
        brake=sled.brake,
        cards_on=sled.cards_on,
        hand=sled.hand if is_own else None,
        hand_size=len(sled.hand),
        dents=sled.dents,
        draw_pile=None,
        draw_pile_size=len(sled.draw_pile),
        discard_pile=sled.discard_pile if is_own else None,
        discard_pile_size=len(sled.discard_pile),
        out=sled.out,
    )
