"""Creating, reading and playing one game's stored matches."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..engine.game import AnyGame
from ..games import Record
from ..stores.apps import CreationRecord
from ..stores.shards import new_app_match_id
from . import autoplay, history, tokens
from .access import Caller, Credentials, identify, require_host, require_player
from .documents import Log, Update
from .errors import MatchError, too_busy
from .events import MatchAborted
from .hosting import HostService
from .moving import MoveCommand, MoveRequest
from .presenter import Viewer, show_entries, show_update, viewer_for
from .repository import ATTEMPTS, MatchRepository
from .seating import SeatService
from .stored import AnyMatch
from .transitions import creation
from .transitions.change import check_playable
from .transitions.creation import CreateCommand, MatchSecrets

AnyUpdate = Update[Any, Any, Any, Any]


class Reading(NamedTuple):
    """A match with all its secrets, and who is reading it."""

    match: AnyMatch
    caller: Caller

    @property
    def viewer(self) -> Viewer:
        return viewer_for(self.match, self.caller)

    @property
    def names(self) -> list[str | None]:
        return [seat.name for seat in self.match.seats]


class Position(NamedTuple):
    """A match's state at one version, with all its secrets."""

    match: AnyMatch
    state: Any
    seat: int | None
    """The seat whose secrets the reader could know then."""
    to_act: tuple[int, ...]


class MatchService:
    def __init__(self, repository: MatchRepository) -> None:
        self.repository = repository
        self.game: AnyGame = repository.game
        self.host = HostService(repository)
        self.seats = SeatService(repository)

    def create(self, command: CreateCommand) -> tuple[AnyMatch, MatchSecrets]:
        match_id = new_app_match_id(command.app) if command.app else tokens.new_id()
        seat_tokens = [tokens.new_token() if s.kind == "player" else None for s in command.seats]
        secrets = MatchSecrets(match_id, tokens.new_token(), seat_tokens)
        if match := self.create_with(command, secrets):
            return match, secrets
        raise too_busy()

    def create_with(
        self, command: CreateCommand, secrets: MatchSecrets, record: CreationRecord | None = None
    ) -> AnyMatch | None:
        """None if the id, or the record's key, is taken."""
        repository = self.repository
        max_ttl, now = repository.max_ttl_seconds, repository.now()
        return repository.insert(creation.create(self.game, command, secrets, max_ttl, now), record)

    def read(self, match_id: str, credentials: Credentials) -> Reading:
        """What has fallen due is played first."""
        match = self.repository.load(match_id).match
        caller = identify(match, credentials)
        self.repository.pack_if_missed(match)
        return Reading(autoplay.catch_up(self.repository, match), caller)

    def read_to_play(self, match_id: str, credentials: Credentials) -> tuple[Reading, int]:
        """The match and the caller's seat, if a move could be sent with these credentials."""
        reading = self.read(match_id, credentials)
        seat = require_player(*reading)
        check_playable(reading.match)
        return reading, seat

    def read_for_hint(self, match_id: str, credentials: Credentials) -> Reading:
        reading = self.read(match_id, credentials)
        if not reading.match.allow_hints:
            detail = "This match was created without `allow_hints`."
            raise MatchError("forbidden", detail, "no_hints")
        if reading.match.status == "waiting":
            check_playable(reading.match)
        return reading

    def play_due(self, match_id: str) -> int | None:
        """For the job runner: plays what is due, and says when something next will be."""
        match = self.repository.load(match_id).match
        return autoplay.due_at(self.game, autoplay.play_all(self.repository, match))

    def move(self, match_id: str, command: MoveCommand, *, previews: bool = False) -> AnyUpdate:
        seat, match, entries = MoveRequest(self.repository, match_id, command).run()
        viewer = viewer_for(match, Caller(seat), previews=previews)
        return show_update(self.game, match, entries, viewer)

    def log(self, reading: Reading, after: int, limit: int) -> Log[Any]:
        match = reading.match
        until = min(match.version, after + limit)
        entries = self.repository.entries(match.id, after, until)
        return Log(show_entries(entries, reading.viewer.seat), more=until < match.version)

    def record(self, match: AnyMatch) -> Record[Any, Any]:
        if not match.has_ended:
            detail = "The Record holds the seed, so it waits for the end."
            raise MatchError("match_not_ended", detail)
        entries = self.repository.entries(match.id, 0, match.version)
        return history.record_of(self.game, match, entries)

    def position(self, reading: Reading, version: int) -> Position:
        """An earlier version is replayed from the seed, which is costly."""
        match = reading.match
        if version > match.version:
            raise MatchError("not_found", f"The match is only at version {match.version}.")
        state, has_stopped = match.state, match.has_ended
        if version < match.version:
            entries = self.repository.entries(match.id, 0, version)
            state = history.state_after(self.game, match, entries)
            has_stopped = any(history.has_event(entry, MatchAborted) for entry in entries)
        if match.started_version is None or version < match.started_version:
            return Position(match, state, None, ())
        to_act = () if has_stopped else self.game.to_act(state)
        return Position(match, state, reading.viewer.seat, to_act)

    def delete(
        self, match_id: str, credentials: Credentials, check: Callable[[Reading], None]
    ) -> None:
        """`check` may refuse, for a request that has a precondition."""
        for _ in range(ATTEMPTS):
            match = self.repository.load(match_id).match
            caller = identify(match, credentials)
            require_host(caller)
            check(Reading(match, caller))
            if self.repository.delete(match):
                return
        raise too_busy()
