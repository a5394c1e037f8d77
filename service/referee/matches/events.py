"""What happens to a match beside its game."""

from msgspec import UNSET, UnsetType

from ..engine.documents import Level
from ..games import Event
from .stored import StandingOrder


class SeatJoined(Event, frozen=True, tag="seat_joined"):
    """Someone took an open seat."""

    seat: int
    """The seat taken."""
    name: str | None
    """Their name, if they gave one."""


class SeatLeft(Event, frozen=True, tag="seat_left"):
    """Someone gave up their seat, or was removed from it if the entry's cause is `host`."""

    added_fields = ("during_play",)

    seat: int
    """The seat given up."""
    during_play: bool | UnsetType = UNSET
    """True if the match had started, so the seat keeps its name. Logs from 1.0.0 lack it."""


class MatchStarted(Event, frozen=True, tag="match_started"):
    """Every seat is taken, and play begins."""


class MatchAborted(Event, frozen=True, tag="match_aborted"):
    """The match ended without a result."""

    reason: str
    """`host`, `abandoned` (it can't go on without whoever left), `forfeit` or `too_long`."""


class BotSeated(Event, frozen=True, tag="bot_seated"):
    """The host started the match, and a bot took a seat that was still open."""

    seat: int
    """The seat taken."""
    level: Level
    """The bot's strength."""


class SeatResigned(Event, frozen=True, tag="seat_resigned"):
    """Someone resigned, or reached `forfeit_after` if the entry's cause is `timeout`."""

    seat: int
    """The seat that resigned."""


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    """A seat's name or its standing orders changed."""

    seat: int
    """The seat."""
    name: str | None
    """Its name from now on."""
    auto: tuple[StandingOrder, ...]
    """Its standing orders from now on."""
    renamed: bool
    """Whether the name changed. If not, the standing orders did."""


class MatchPaused(Event, frozen=True, tag="match_paused"):
    """The host stopped the clock."""

    handover: bool
    """True if it was only to pass a shared screen. A person's next move then restarts it."""


class MatchResumed(Event, frozen=True, tag="match_resumed"):
    """The host restarted the clock."""

    handover: bool
    """True if it was stopped only to pass a shared screen."""


class UndoRequested(Event, frozen=True, tag="undo_requested"):
    """Someone asked to undo a move, and all that followed it."""

    seat: int
    """Who asked."""
    move_version: int
    """The version of the first move to undo."""


class UndoAgreed(Event, frozen=True, tag="undo_agreed"):
    """Someone agreed to the undo that was asked for."""

    seat: int
    """Who agreed."""
    move_version: int
    """The version of the first move to undo."""


class UndoDeclined(Event, frozen=True, tag="undo_declined"):
    """Someone declined the request to undo, or withdrew it."""

    seat: int
    """Who did."""


class MovesUndone(Event, frozen=True, tag="moves_undone"):
    """Everyone agreed, and the position is back to what it was before a move."""

    move_version: int
    """The version of the first move that was undone. Every later move was undone with it."""
    count: int
    """How many moves were undone."""


class RematchCreated(Event, frozen=True, tag="rematch_created"):
    """Someone asked to play again, and the new match is ready."""

    seat: int
    """Who asked first."""
    rematch_id: str
    """The new match's id."""


MatchEvent = (
    SeatJoined
    | SeatLeft
    | MatchStarted
    | MatchAborted
    | BotSeated
    | SeatResigned
    | SeatChanged
    | MatchPaused
    | MatchResumed
    | UndoRequested
    | UndoAgreed
    | UndoDeclined
    | MovesUndone
    | RematchCreated
)
