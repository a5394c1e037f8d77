"""What a seat may do."""

from msgspec import UNSET, UnsetType

from ...engine.documents import Count, Tagged
from .components import Face


class Roll(Tagged, frozen=True, tag="roll"):
    """The active player rolls the die."""

    face: Face | UnsetType = UNSET
    """What the real die showed. Required when `rolling` is `reported`, and refused otherwise."""


class Joker(Tagged, frozen=True, tag="joker"):
    """Spend a joker to cancel another player's roll. That player rolls again."""

    roll: Count
    """The roll in question: the state's `rolls`. It keeps a late answer off the next roll."""


class Keep(Tagged, frozen=True, tag="keep"):
    """Let another player's roll stand, and keep the joker."""

    roll: Count
    """The roll in question: the state's `rolls`. It keeps a late answer off the next roll."""


Action = Roll | Joker | Keep
