"""The state of a race, and what each seat may know of it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from ...engine.chance import Rng, fresh_rng
from ...engine.documents import Document, Ordinal, Result, Rules, Seat
from .components import (
    FULL_CUBE,
    HAND_SIZE,
    MAX_CARDS,
    MAX_CELLS,
    MELT,
    START,
    AttackKind,
    Card,
    Melt,
    Melting,
    Track,
)

Pile = Annotated[tuple[Card, ...], Meta(max_length=MAX_CARDS)]


class Player(Document, frozen=True):
    """One seat's pawn, cube and cards."""

    position: Annotated[int, Meta(ge=0, le=MAX_CELLS + 1)] = START
    """Cells count from 1. The start is 0, and the finish is the track's length plus 1."""
    cube: Annotated[int, Meta(ge=0, le=FULL_CUBE)] = FULL_CUBE
    """What is left of the ice cube, in microlitres."""
    hand: Annotated[tuple[Card, ...], Meta(max_length=HAND_SIZE)] = ()
    """The cards held. Drawn cards join the end."""
    out: Ordinal | None = None
    """The turn in which the cube melted; null while it is in the race."""


class PendingAttack(Document, frozen=True):
    """An attack that waits for its target."""

    kind: AttackKind
    """Which attack it is."""
    by: Seat
    """Who would apply it: whoever played the last card, or the left neighbour after lava."""
    target: Seat
    """Who must answer."""
    guessing: bool = False
    """True once a `guess` attack has hit: the target must now name a hand."""


class State(Document, frozen=True, kw_only=True):
    """Everything about a race, secrets included."""

    game: Literal["cool-runnings"] = "cool-runnings"
    """The game's id."""
    rules: Rules = 1
    """The version of the rules."""
    track: Track
    """The cells, first to last."""
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=4)]
    """The players, by seat."""
    draw_pile: Pile = ()
    """The face-down cards, top first."""
    discard_pile: Pile = ()
    """The face-up cards, the latest last."""
    active: Seat = 0
    """Whose turn it is."""
    turn: Ordinal = 1
    """The number of the turn, counting every player's."""
    attack: PendingAttack | None = None
    """The attack that waits for an answer, if any."""
    melting: Melting = "simulated"
    """Whether the service melts the cubes, or their owners report on real ones."""
    melt: Melt = MELT
    """What simulated melting costs."""
    rng: Rng = field(default_factory=fresh_rng)
    """The source of every shuffle and guess. Left out, it gets a fresh seed."""
    result: Result | None = None
    """How the race ended; null while it goes on."""


class PlayerView(Document, frozen=True):
    """A player, as the reader may know them."""

    position: int
    """Cells count from 1. The start is 0, and the finish is the track's length plus 1."""
    cube: int
    """What is left of the ice cube, in microlitres."""
    hand: tuple[Card, ...] | None
    """The cards held; null unless they are the reader's own."""
    hand_size: int
    """How many cards are held."""
    out: int | None
    """The turn in which the cube melted; null while it is in the race."""


class View(Document, frozen=True):
    """A race as one seat, or a spectator, may know it."""

    game: Literal["cool-runnings"]
    """The game's id."""
    rules: Rules
    """The version of the rules."""
    track: Track
    """The cells, first to last."""
    players: tuple[PlayerView, ...]
    """The players, by seat."""
    draw_pile: tuple[Card, ...] | None
    """Always null: nobody sees the face-down cards."""
    draw_pile_size: int
    """How many cards are face down."""
    discard_pile: tuple[Card, ...]
    """The face-up cards, the latest last."""
    active: int
    """Whose turn it is."""
    turn: int
    """The number of the turn, counting every player's."""
    attack: PendingAttack | None
    """The attack that waits for an answer, if any."""
    melting: Melting
    """Whether the service melts the cubes, or their owners report on real ones."""
    melt: Melt
    """What simulated melting costs."""
    result: Result | None
    """How the race ended; null while it goes on."""


def view_of(state: State, seat: int | None) -> View:
    players = [
        PlayerView(p.position, p.cube, p.hand if owner == seat else None, len(p.hand), p.out)
        for owner, p in enumerate(state.players)
    ]
    return View(
        game=state.game,
        rules=state.rules,
        track=state.track,
        players=tuple(players),
        draw_pile=None,
        draw_pile_size=len(state.draw_pile),
        discard_pile=state.discard_pile,
        active=state.active,
        turn=state.turn,
        attack=state.attack,
        melting=state.melting,
        melt=state.melt,
        result=state.result,
    )
