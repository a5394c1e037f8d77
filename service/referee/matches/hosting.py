"""What a match's host, or the app that owns it, may ask for. Each is safe to repeat."""

from collections.abc import Callable

from ..engine.documents import Level
from .access import Caller, Credentials, check_seat, require_host
from .changing import Result, change_as
from .repository import Loaded, MatchRepository
from .stored import AnyMatch
from .transitions import departures, erasure, hosting
from .transitions.change import Change


class HostService:
    def __init__(self, repository: MatchRepository) -> None:
        self._repository = repository
        self._game = repository.game

    def start(self, match_id: str, credentials: Credentials, level: Level | None) -> Result:
        return self._change(
            match_id, credentials, lambda match, now: hosting.start(self._game, match, level, now)
        )

    def pause(self, match_id: str, credentials: Credentials, *, handover: bool) -> Result:
        return self._change(
            match_id, credentials, lambda match, now: hosting.pause(match, now, handover=handover)
        )

    def resume(self, match_id: str, credentials: Credentials) -> Result:
        return self._change(match_id, credentials, hosting.resume)

    def abort(self, match_id: str, credentials: Credentials) -> Result:
        return self._change(match_id, credentials, hosting.abort, catch_up=False)

    def remove(self, match_id: str, credentials: Credentials, seat: int) -> Result:
        def remove(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            require_host(caller)
            check_seat(match, seat)
            return departures.remove(self._game, match, seat, now, by_app=caller.is_app)

        return change_as(self._repository, match_id, credentials, remove)

    def erase(self, match_id: str, player_id: str) -> AnyMatch:
        """Removes an app's player from the match, with their name, their id and their tokens."""
        repository = self._repository

        def unseat(loaded: Loaded) -> Change | None:
            return erasure.unseat(self._game, loaded.match, player_id, loaded.now)

        def forget(loaded: Loaded) -> Change | None:
            log = repository.entries(match_id, 0, loaded.match.version)
            return erasure.forget(loaded.match, player_id, log)

        match = repository.update(match_id, unseat, confirm=False).match
        return repository.update(match_id, forget, start_from=match).match

    def _change(
        self,
        match_id: str,
        credentials: Credentials,
        transition: Callable[[AnyMatch, int], Change | None],
        *,
        catch_up: bool = True,
    ) -> Result:
        def as_host(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            require_host(caller)
            return transition(match, now)

        return change_as(self._repository, match_id, credentials, as_host, catch_up=catch_up)
