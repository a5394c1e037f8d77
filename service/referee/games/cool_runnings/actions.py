"""What a player may do."""

from typing import Annotated

from msgspec import Meta

from ...engine.documents import Tagged
from .components import Card, Side

# Wider than any table, so that naming a seat that isn't there gets `no_such_player`.
NamedSeat = Annotated[int, Meta(ge=-99, le=99)]


class MovePawn(Tagged, frozen=True, tag="move"):
    """Play a card for its number, on any pawn in the race."""

    card: Card
    """A card from your hand."""
    pawn: NamedSeat
    """The seat whose pawn moves. It may be your own."""


class Attack(Tagged, frozen=True, tag="attack"):
    """Play a card for its attack."""

    card: Card
    """A card from your hand."""
    target: NamedSeat
    """Another seat in the race, whose pawn is not on ice."""


class Parry(Tagged, frozen=True, tag="parry"):
    """Turn the attack that is aimed at you on someone else."""

    card: Card
    """A card from your hand that shows the same attack."""
    target: NamedSeat
    """Another seat in the race, whose pawn is not on ice. It may be the attacker."""


class TakeHit(Tagged, frozen=True, tag="take_hit"):
    """Let the attack that is aimed at you hit. Allowed even if you could parry."""


class Guess(Tagged, frozen=True, tag="guess"):
    """After a `guess` hit, say which hand hides your cube."""

    hand: Side
    """The hand that you pick."""


class Pass(Tagged, frozen=True, tag="pass"):
    """End your turn without playing. Allowed only with an empty hand."""


class Melted(Tagged, frozen=True, tag="melted"):
    """Report, at any moment, that your real cube is gone. Only when melting is `reported`."""


Action = MovePawn | Attack | Parry | TakeHit | Guess | Pass | Melted
