"""What a person may ask for about their seat, from joining to playing again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..games import InvalidInput
from ..stores.shards import app_match_id_from
from . import autoplay, tokens
from .access import (
    Caller,
    Credentials,
    check_seat,
    identify,
    require_own_seat,
    require_player,
    require_seat,
    seat_holding,
)
from .changing import CallersTransition, Result, change_as
from .documents import Invitation
from .errors import MatchError
from .presenter import as_time
from .repository import Loaded, MatchRepository
from .stored import AnyMatch, StoredInvitation
from .transitions import departures, invitations, rematch, seats, undo
from .transitions.change import Change
from .transitions.seats import EditSeatCommand


class JoinCommand(NamedTuple):
    name: str | None = None
    token: str | None = None
    invite: str | None = None


class Seated(NamedTuple):
    match: AnyMatch
    seat: int
    token: str


class SeatService:
    def __init__(self, repository: MatchRepository) -> None:
        self._repository = repository
        self._game = repository.game

    def join(self, match_id: str, credentials: Credentials, command: JoinCommand) -> Seated:
        """A caller who has a seat, and brings no token or code, is given that seat again."""
        name, token, code = command
        if credentials.token not in (None, token):
            caller = identify(self._repository.load(match_id).match, credentials)
            if caller.seat is not None and not code:
                token = token or credentials.token
        token = token or tokens.new_token()
        token_hash, code_hash = tokens.hash_token(token), code and tokens.hash_token(code)

        def join(loaded: Loaded) -> Change | None:
            match, now, joined_before = loaded
            if (seat := seat_holding(match, token_hash)) is not None:
                invited = invitations.invited_seat(match, code_hash, now) if code_hash else None
                if invited is None:
                    return None
                if invited != seat:
                    raise InvalidInput("token", "This token has another seat. Use a new one.")
            elif joined_before is not None or token_hash == match.host_hash:
                raise InvalidInput("token", "This token is the host's, or has left. Use a new one.")
            if code_hash:
                return invitations.accept(match, code_hash, name, token_hash, now)
            return seats.join(match, name, token_hash, now)

        return self._seat_token(match_id, token, join)

    def leave(self, match_id: str, credentials: Credentials) -> Result:
        def leave(match: AnyMatch, caller: Caller, now: int) -> Change:
            return departures.leave(self._game, match, require_player(match, caller), now)

        return change_as(self._repository, match_id, credentials, leave, catch_up=False)

    def resign(self, match_id: str, credentials: Credentials) -> Result:
        def resign(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            return departures.resign(self._game, match, require_seat(caller), "player", now)

        return self._change(match_id, credentials, resign)

    def edit(
        self, match_id: str, credentials: Credentials, seat: int, command: EditSeatCommand
    ) -> Result:
        def edit(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            if not caller.is_host or command.auto is not None:
                require_own_seat(match, caller, seat)
            if command.player_id is not None and not caller.is_app:
                raise MatchError("forbidden", "Only the app that owns a match sets `player_id`.")
            check_seat(match, seat)
            return seats.edit(match, seat, command, caller.seat, now)

        return self._change(match_id, credentials, edit)

    def invite(
        self, match_id: str, credentials: Credentials, seat: int, seconds: int, *, revoke: bool
    ) -> Invitation:
        code = tokens.new_invitation_code()
        stored = StoredInvitation(tokens.hash_token(code), self._repository.now() + 1000 * seconds)
        callers_hash = credentials.token and tokens.hash_token(credentials.token)

        def invite(match: AnyMatch, caller: Caller, now: int) -> Change:
            require_own_seat(match, caller, seat)
            check_seat(match, seat)
            return invitations.invite(match, seat, stored, revoke=revoke, callers_hash=callers_hash)

        self._change(match_id, credentials, invite)
        return Invitation(code, as_time(stored.expires_at))

    def ask_undo(self, match_id: str, credentials: Credentials, move_version: int) -> Result:
        def ask(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            seat = require_player(match, caller)
            read_log = partial(self._repository.entries, match_id, 0, match.version)
            return undo.ask(self._game, match, seat, move_version, read_log, now)

        return self._change(match_id, credentials, ask)

    def decline_undo(self, match_id: str, credentials: Credentials) -> Result:
        def decline(match: AnyMatch, caller: Caller, now: int) -> Change | None:
            return undo.decline(match, require_player(match, caller), now)

        return self._change(match_id, credentials, decline)

    def rematch(
        self, match_id: str, credentials: Credentials, check_create_rate: Callable[[], None]
    ) -> Seated:
        """Makes the new match, announces it, then seats the caller. Each step is safe to repeat."""
        repository = self._repository
        old = repository.load(match_id).match
        seat = require_seat(identify(old, credentials))
        old = autoplay.catch_up(repository, old)
        rematch.check_allowed(old)
        digits = rematch.digits_for(old)
        new_id = app_match_id_from(digits) if old.app else digits
        if not old.rematch_id:
            check_create_rate()
            if not repository.insert(rematch.create(self._game, old, new_id, repository.now())):
                repository.update(new_id, lambda _: None)  # Another call made it: confirm that.
            repository.update(
                match_id,
                lambda loaded: rematch.announce(loaded.match, seat, new_id, loaded.now),
                start_from=old,
            )
        assert credentials.token
        token_hash, number = tokens.hash_token(credentials.token), rematch.next_seat(old, seat)

        def claim(loaded: Loaded) -> Change | None:
            match, now, joined_before = loaded
            if seat_holding(match, token_hash) is not None:
                return None
            return rematch.claim(match, number, token_hash, now, was_used=joined_before is not None)

        return self._seat_token(new_id, credentials.token, claim)

    def _seat_token(
        self, match_id: str, token: str, transition: Callable[[Loaded], Change | None]
    ) -> Seated:
        """The token is recorded with the change, so that it can't come back once it has died."""
        token_hash = tokens.hash_token(token)

        def recorded(loaded: Loaded) -> Change | None:
            change = transition(loaded)
            return change and change._replace(idempotency_key=token_hash)

        change = self._repository.update(match_id, recorded, idempotency_key=token_hash)
        match, _ = autoplay.follow_up(self._repository, change)
        return Seated(match, require_seat(identify(match, Credentials(token))), token)

    def _change(
        self, match_id: str, credentials: Credentials, transition: CallersTransition
    ) -> Result:
        return change_as(self._repository, match_id, credentials, transition)
