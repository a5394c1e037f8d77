"""Everything that can be asked of one game's stored matches."""

from typing import Any

import msgspec

from ..games import InvalidInput, Move, Record
from . import autoplay, changes, tokens
from .documents import Created, Illegal, Joined, Legal, Log, Update
from .errors import MatchError
from .moving import ATTEMPTS, MoveCommand, make_move, too_busy
from .presenter import Viewer, judge, show_entries, show_match, show_update
from .repository import MatchRepository
from .setup import CreateCommand, set_up
from .stored import AnyMatch

AnyUpdate = Update[Any, Any, Any, Any]


class MatchService:
    """Each change loads the match, works out the next version, and compares and sets.

    If another request got in first, it starts again from the load.
    """

    def __init__(self, repository: MatchRepository, max_ttl_seconds: int) -> None:
        self.repository = repository
        self.game = repository.game
        self._max_ttl_seconds = max_ttl_seconds

    def create(self, wanted: CreateCommand) -> Created[Any, Any, Any]:
        new = set_up(self.game, wanted, self._max_ttl_seconds, self.repository.now())
        if not self.repository.commit(new.change):
            raise too_busy()
        shown = show_match(self.game, new.change.match, Viewer())
        return Created(shown, new.host_token, new.seat_tokens)

    def read(self, match_id: str, token: str | None) -> tuple[AnyMatch, int | None]:
        """The match with all its secrets, and the reader's seat."""
        match = self.repository.load(match_id)
        seat = tokens.identify(match, token)
        return autoplay.catch_up(self.repository, match), seat

    def move(self, match_id: str, wanted: MoveCommand, *, previews: bool = False) -> AnyUpdate:
        receipt = None
        if wanted.token and wanted.idempotency_key:
            # A seat keeps one token throughout play, so this makes each seat's keys its own.
            receipt = tokens.hash_token(f"{wanted.token} {wanted.idempotency_key}")[:32]
        seat, match, entries = make_move(self.repository, match_id, wanted, receipt)
        return show_update(self.game, match, entries, Viewer(seat, previews))

    def validate(self, match_id: str, token: str | None, action: object) -> Legal[Any] | Illegal:
        match, _ = self.read(match_id, token)
        seat = tokens.require_seat(match, token)
        changes.check_playable(match)
        return judge(self.game, match.state, seat, action)

    def log(self, match_id: str, token: str | None, after: int, limit: int) -> Log[Any]:
        match, seat = self.read(match_id, token)
        until = min(match.version, after + limit)
        entries = self.repository.entries(match_id, after, until)
        return Log(show_entries(entries, seat), more=until < match.version)

    def record(self, match_id: str, token: str | None) -> Record[Any, Any]:
        match, _ = self.read(match_id, token)
        if not match.has_ended:
            raise MatchError(
                "match_not_ended", "The Record holds the seed, so it waits for the end."
            )
        entries = self.repository.entries(match_id, 0, match.version)
        return Record(
            game=self.game.id,
            rules=match.state.rules,
            player_count=len(match.seats),
            options=msgspec.json.decode(match.options, type=self.game.types.options),
            seed=match.state.rng.seed,
            moves=tuple(Move(e.seat, e.action) for e in entries if e.action and e.seat is not None),
        )

    def join(
        self, match_id: str, name: str | None, token: str | None, bearer: str | None = None
    ) -> Joined[Any, Any, Any]:
        """A `bearer` who has a seat, and brings no other token, is given that seat again."""
        if bearer not in (None, token):
            is_seated = tokens.identify(self.repository.load(match_id), bearer) is not None
            token = token or (bearer if is_seated else None)
        token = token or tokens.new_token()
        token_hash = tokens.hash_token(token)
        for _ in range(ATTEMPTS):
            match, joined_before = self.repository.load_with_receipt(match_id, token_hash)
            if tokens.seat_holding(match, token_hash) is not None:
                if self.repository.confirm(match):
                    return self._joined(autoplay.catch_up(self.repository, match), token)
            elif joined_before or token_hash == match.host_hash:
                raise InvalidInput("token", "This token is the host's, or has left. Use a new one.")
            else:
                change = changes.join(match, name, token_hash, self.repository.now())
                if self.repository.commit(change, token_hash):
                    return self._joined(autoplay.follow_up(self.repository, change)[0], token)
        raise too_busy()

    def leave(self, match_id: str, token: str | None) -> AnyUpdate:
        """The answer is a spectator's: the seat and its secrets are no longer the leaver's."""
        for _ in range(ATTEMPTS):
            match = self.repository.load(match_id)
            # A repeat is told that its token is dead, which must be as durable as the leave.
            is_dead = token and tokens.seat_holding(match, tokens.hash_token(token)) is None
            if is_dead and not self.repository.confirm(match):
                continue
            seat = tokens.require_seat(match, token)
            change = changes.leave(self.game, match, seat, self.repository.now())
            if self.repository.commit(change):
                return show_update(
                    self.game, *autoplay.follow_up(self.repository, change), Viewer()
                )
        raise too_busy()

    def abort(self, match_id: str, token: str | None) -> AnyUpdate:
        """Safe to repeat: a match that is already aborted comes back with an empty log."""
        for _ in range(ATTEMPTS):
            match = self.repository.load(match_id)
            tokens.require_host(match, token)
            if match.status == "aborted":
                if self.repository.confirm(match):
                    return show_update(self.game, match, [], Viewer())
            elif self.repository.commit(change := changes.abort(match, self.repository.now())):
                return show_update(self.game, change.match, [change.entry], Viewer())
        raise too_busy()

    def delete(self, match_id: str, token: str | None) -> None:
        match = self.repository.load(match_id)
        tokens.require_host(match, token)
        self.repository.delete(match)

    def _joined(self, match: AnyMatch, token: str) -> Joined[Any, Any, Any]:
        seat = tokens.require_seat(match, token)
        return Joined(show_match(self.game, match, Viewer(seat)), seat, token)
