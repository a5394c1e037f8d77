"""What an action may do."""

from typing import Literal

from msgspec import field

from ...engine.events import Event, GameEnded, TurnStarted
from .components import Face, Via

Piece = Literal["dwarf", "witch"]


class Rolled(Event, frozen=True, tag="rolled"):
    """The die was rolled."""

    is_chance = True

    seat: int
    """Who rolled it."""
    roll: int
    """The roll's number, which a `joker` or a `keep` must name."""
    face: Face
    """What it showed."""


class RollKept(Event, frozen=True, tag="roll_kept"):
    """A player who holds a joker let the roll stand."""

    seat: int
    """Who answered."""


class JokerPlayed(Event, frozen=True, tag="joker_played"):
    """A joker was spent: the roll is cancelled, and the same player rolls again."""

    seat: int
    """Who spent it."""


class PieceMoved(Event, frozen=True, tag="piece_moved"):
    """A dwarf or the witch moved."""

    piece: Piece
    """Which sort of piece."""
    seat: int | None
    """Whose dwarf; null for the witch."""
    from_: int = field(name="from")
    """Where it stood. 0 is the mine or the castle."""
    landed: int
    """Where the pips took it."""
    to: int
    """Where it ended, after any ladder or trap."""
    via: Via | None
    """What led from `landed` to `to`; null if they are the same cell."""


class MoveBlocked(Event, frozen=True, tag="move_blocked"):
    """A move was lost, because it would have put a dwarf and the witch on one cell."""

    piece: Piece
    """Which sort of piece stays where it was."""
    seat: int | None
    """Whose dwarf; null for the witch."""
    from_: int = field(name="from")
    """Where it stays. 0 is the mine or the castle."""
    at: int
    """The occupied cell where the move would have ended, after any ladder or trap."""


AnyEvent = Rolled | RollKept | JokerPlayed | PieceMoved | MoveBlocked | TurnStarted | GameEnded
