"""What a player may do."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from ...engine.documents import Tagged

# Wider than any card or step, so that a slip is answered by the rule that it breaks.
Number = Annotated[int, Meta(ge=0, le=99)]
Numbers = Annotated[tuple[Number, ...], Meta(max_length=20)]


class Play(Tagged, frozen=True, tag="play"):
    """Play one to three cards of one value, and move. With no dog card in hand, play none."""

    left: Number | UnsetType = UNSET
    """The card for the left dog. Left out if it gets none."""
    right: Number | UnsetType = UNSET
    """The card for the right dog. Left out if it gets none."""
    brake: Number | UnsetType = UNSET
    """The card for the brake. Left out if it gets none."""
    drift_at: Numbers = ()
    """Which steps, from 1, are drifts toward the stronger dog. Their order means nothing."""
    bonus: bool = False
    """Whether to add the sled's position to its speed. It takes equal dogs."""


class Discard(Tagged, frozen=True, tag="discard"):
    """Give up the cards that bring the hand, dents included, back to five."""

    cards: Numbers
    """The dog cards to discard. Their order means nothing."""


Action = Play | Discard
