"""A match and its log, as they are stored. Every later release must go on opening these.

Times are milliseconds since the epoch, by the store's clock.

Format 1 is what release 1.0.0 reads and writes. That release drops the fields that it doesn't know,
so a match becomes format 2, which 1.0.0 refuses, once it holds one that the log can't give back.
"""

from typing import Any, Generic, Literal, TypeVar

import msgspec

from ..engine.documents import Level
from ..games import Event
from .added_fields import AddedFields

FIRST_FORMAT = 1
FORMAT = 2

Status = Literal["waiting", "playing", "finished", "aborted"]
SeatKind = Literal["player", "open", "bot"]
Cause = Literal["player", "bot", "timeout", "host", "auto"]
StandingOrder = Literal["forced", "routine"]

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT", bound=Event)


class _Stored(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class StoredInvitation(_Stored, frozen=True):
    code_hash: str
    expires_at: int


class StoredSeat(_Stored, frozen=True):
    kind: SeatKind
    name: str | None = None
    level: Level | None = None
    left: bool = False
    token_hash: str | None = None
    """The newest token."""
    timed_out: int = 0
    """The version at which a bot answered for this seat, if it hasn't moved since."""

    # These can be worked out from the log.
    timeouts: int = 0
    forfeited: bool = False

    # These need format 2.
    older_token_hashes: tuple[str, ...] = ()
    has_shared_keys: bool = False
    """The seat has had several tokens, so its idempotency keys can't be filed under one."""
    invitation: StoredInvitation | None = None
    auto: tuple[StandingOrder, ...] = ()
    resigned: bool = False
    timeouts_in_a_row: int = 0
    changes: int = 0
    """How many entries other than moves the occupant has added to the log."""
    kept: bool = False
    """In a rematch: the seat belongs to someone from the match before."""
    by_invitation: bool = False
    player_id: str | None = None
    player_since: int = 0
    """The version from which the log's names for this seat are this player's."""

    @property
    def token_hashes(self) -> tuple[str, ...]:
        """Oldest first."""
        return (*self.older_token_hashes, self.token_hash) if self.token_hash else ()

    @property
    def is_seated_person(self) -> bool:
        return self.kind == "player" and not self.resigned and self.token_hash is not None

    @property
    def is_reserved(self) -> bool:
        return self.kind == "open" and (self.kept or self.by_invitation)


class StoredUndo(_Stored, frozen=True):
    move_version: int
    agreed: tuple[int, ...]


class FormerPlayer(_Stored, frozen=True):
    """A player who is no longer tied to a seat, but whose name the log may hold."""

    player_id: str
    seat: int
    since: int
    until: int


class StoredMatch(_Stored, Generic[StateT], frozen=True):
    format: int
    id: str
    commit: str
    """The id of the commit that wrote the last entry of the log."""
    version: int
    moves: int
    status: Status
    seats: tuple[StoredSeat, ...]
    host_hash: str
    options: msgspec.Raw
    seed_hash: str
    seed_chosen: bool
    turn_seconds: int | None
    ttl_seconds: int
    changed_at: int
    deadline: int | None
    state: StateT

    # These can be worked out from the log, or lost without harm.
    created_at: int = 0
    """0 where 1.0.0 wrote the match last."""
    started_version: int | None = None
    kept_until: int | None = None
    """A later expiry, for a turn that is longer than `ttl_seconds`."""
    clock_since: int | None = None
    """Outages count from here. None stands for the start of the turn."""

    # These need format 2.
    private_commit: str | None = None
    """The id of a later commit that added no entry to the log."""
    forfeit_after: int | None = None
    stand_in: Level = "strong"
    allow_undo: bool = False
    allow_rematch: bool = False
    allow_hints: bool = False
    paused: bool = False
    time_left: int | None = None
    """What the clock will restart with, while it is paused."""
    handover_at: int | None = None
    """The number of moves when the clock was last paused to pass a shared screen."""
    is_handover: bool = False
    position_age: int = 0
    """How many entries, at the end of the log, left the position as it was."""
    host_changes: int = 0
    undo: StoredUndo | None = None
    undos: int = 0
    ended_by_forfeit: bool = False
    rematch_id: str | None = None
    rematch_of: str | None = None
    app: str | None = None
    metadata: dict[str, str] | None = None
    former_players: tuple[FormerPlayer, ...] = ()
    erasures: int = 0
    event_count: int = 0
    """How many events the match has sent to its app."""
    packed: bytes | None = None
    """The log and the idempotency records, once an ended match has been packed."""

    @property
    def head(self) -> str:
        """The id of the last commit, which the next one is compared with."""
        return self.private_commit or self.commit

    @property
    def has_ended(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def expires_at(self) -> int:
        return self.kept_until or self.changed_at + 1000 * self.ttl_seconds


class StoredEntry(msgspec.Struct, Generic[ActionT, EventT], frozen=True, gc=False):
    commit: str
    parent: str
    """The commit of the entry before."""
    version: int
    at: int
    seat: int | None
    cause: Cause
    action: ActionT | None
    events: tuple[EventT, ...]
    added: AddedFields | msgspec.UnsetType = msgspec.UNSET


AnyMatch = StoredMatch[Any]
AnyEntry = StoredEntry[Any, Event]

encode = msgspec.json.Encoder().encode
