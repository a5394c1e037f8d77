"""What can happen in a race."""

from typing import Literal

from msgspec import UNSET, UnsetType, field

from ...engine.events import CardsDrawn, Event, GameEnded, PlayerOut, Reshuffled, TurnStarted
from .components import AttackKind, Card, Side

CardUse = Literal["move", "attack", "parry"]
MoveCause = Literal["card", "cell"]
MeltCause = Literal[AttackKind, "air"]
Ground = Literal["start", "plain", "number", "lava", "ice", "finish"]


class CardPlayed(Event, frozen=True, tag="card_played"):
    """A card went from a hand to the discard pile, face up."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    use: CardUse
    """What it was played for."""


class PawnMoved(Event, frozen=True, tag="pawn_moved"):
    """A pawn moved, or was told to and stayed at the start."""

    added_fields = ("onto",)

    pawn: int
    """The seat whose pawn it is."""
    from_: int = field(name="from")
    """Where it stood."""
    to: int
    """Where it landed."""
    path: tuple[int, ...]
    """The positions that it counted, ending with `to`; jumped cells are not among them. Empty if
    it stayed where it was."""
    cause: MoveCause
    """What moved it: a card, or the number on the cell where it had landed."""
    onto: Ground | UnsetType = UNSET
    """What is at `to`."""


class AttackAimed(Event, frozen=True, tag="attack_aimed"):
    """An attack was launched or parried, and waits for its target's answer."""

    added_fields = ("cost",)

    kind: AttackKind
    """Which attack it is."""
    by: int
    """Who played the card."""
    target: int
    """Who must answer."""
    cost: int | UnsetType = UNSET
    """The microlitres that a hit melts, or each guess. Left out with real cubes."""


class LavaCard(Event, frozen=True, tag="lava_card"):
    """A pawn landed on lava, and the top card of the draw pile went onto the discard pile."""

    is_chance = True

    pawn: int
    """The seat whose pawn it is."""
    card: Card
    """The card whose attack hits it."""


class Hit(Event, frozen=True, tag="hit"):
    """An attack hit. With real cubes, this is the moment to carry it out."""

    added_fields = ("real_cube",)

    kind: AttackKind
    """Which attack it is."""
    by: int
    """Who applies it."""
    target: int
    """Whose cube suffers."""
    real_cube: bool | UnsetType = UNSET
    """True if the players must now carry it out. Left out when melting is simulated."""


class Guessed(Event, frozen=True, tag="guessed"):
    """The victim of a `guess` hit named a hand."""

    is_chance = True

    seat: int
    """Who guessed."""
    hand: Side
    """The hand that they named."""
    correct: bool
    """Whether the cube was there."""


class CubeShrank(Event, frozen=True, tag="cube_shrank"):
    """A simulated cube lost some of its ice."""

    seat: int
    """Whose cube it is."""
    amount: int
    """The microlitres lost: at least 1, and never more than there were."""
    remaining: int
    """The microlitres left."""
    cause: MeltCause
    """The attack that did it, or `air`."""


AnyEvent = (
    CardPlayed
    | PawnMoved
    | AttackAimed
    | LavaCard
    | Hit
    | Guessed
    | CubeShrank
    | TurnStarted
    | Reshuffled
    | CardsDrawn[Card]
    | PlayerOut
    | GameEnded
)
