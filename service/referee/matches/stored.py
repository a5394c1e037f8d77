"""A match and its log, as they are stored. Every later release must go on opening these.

Times are milliseconds since the epoch. Unknown fields are ignored, so that old and new workers can
run side by side.
"""

from typing import Any, Generic, Literal, TypeVar

import msgspec

from ..engine.documents import Level
from ..engine.game import AnyGame
from ..games import Event
from ..stores.interface import StoreUnavailable
from .events import MatchEvent

FORMAT = 1

Status = Literal["waiting", "playing", "finished", "aborted"]
SeatKind = Literal["player", "open", "bot"]
Cause = Literal["player", "bot", "timeout", "host"]

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT", bound=Event)


class StoredSeat(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    kind: SeatKind
    name: str | None = None
    level: Level | None = None
    left: bool = False
    token_hash: str | None = None
    timed_out: int = 0
    """The version at which a bot answered for this seat, if it hasn't moved since."""


class StoredMatch(msgspec.Struct, Generic[StateT], frozen=True, gc=False):
    format: int
    id: str
    commit: str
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

    @property
    def has_ended(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def expires_at(self) -> int:
        return self.changed_at + 1000 * self.ttl_seconds


class StoredEntry(msgspec.Struct, Generic[ActionT, EventT], frozen=True, gc=False):
    commit: str
    parent: str
    version: int
    at: int
    seat: int | None
    cause: Cause
    action: ActionT | None
    events: tuple[EventT, ...]


AnyMatch = StoredMatch[Any]
AnyEntry = StoredEntry[Any, Event]

encode = msgspec.json.Encoder().encode


class _Format(msgspec.Struct):
    format: int


class Decoder:
    """Opens what was stored for one game."""

    def __init__(self, game: AnyGame) -> None:
        match_type: Any = StoredMatch
        entry_type: Any = StoredEntry
        types = game.types
        self._matches = msgspec.json.Decoder(match_type[types.state])
        self._entries = msgspec.json.Decoder(entry_type[types.action, types.event | MatchEvent])

    def match(self, data: bytes) -> AnyMatch:
        try:
            match: AnyMatch = self._matches.decode(data)
        except msgspec.ValidationError:
            _check_format(msgspec.json.decode(data, type=_Format).format)
            raise
        _check_format(match.format)
        return match

    def entries(self, data: list[bytes]) -> list[AnyEntry]:
        return [self._entries.decode(entry) for entry in data]


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise StoreUnavailable(f"A match is in format {number}, which needs a newer Referee")
