"""A person's move: the token, the key, the deadline, the version, the rules, then one commit."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ..games import IllegalAction
from . import autoplay, clocks
from .access import Credentials, identify, require_player, require_seat
from .errors import MatchError, too_busy
from .repository import ATTEMPTS, Loaded, MatchRepository
from .stored import AnyEntry, AnyMatch
from .tokens import hash_token
from .transitions import moves
from .transitions.change import Change, check_playable


class MoveCommand(NamedTuple):
    credentials: Credentials
    action: Any
    version: int | None = None
    idempotency_key: str | None = None


class Moved(NamedTuple):
    seat: int
    match: AnyMatch
    entries: Sequence[AnyEntry]


class MoveRequest:
    """One request to move. What fell due before it is played first."""

    def __init__(self, repository: MatchRepository, match_id: str, command: MoveCommand) -> None:
        self._repository = repository
        self._match_id = match_id
        self._command = command
        self._key = self._key_for(command.credentials.token)
        self._seat = 0
        self._first_version: int | None = None
        self._recorded_version: int | None = None
        self._played_first = 0

    def run(self) -> Moved:
        repository, key = self._repository, self._key
        for _ in range(ATTEMPTS):
            change = repository.update(self._match_id, self._next_change, idempotency_key=key)
            if self._recorded_version is not None:
                return self._repeat(change.match, self._recorded_version)
            if change.entry and change.entry.cause == "player":
                return Moved(self._seat, *autoplay.follow_up(repository, change))
            self._played_first += 1
        raise too_busy()

    def _key_for(self, owner: str | None) -> str | None:
        """Makes each seat's keys its own."""
        key = self._command.idempotency_key
        return hash_token(f"{owner} {key}")[:32] if owner and key else None

    def _next_change(self, loaded: Loaded) -> Change | None:
        match, now, self._recorded_version = loaded
        caller = identify(match, self._command.credentials)
        self._seat = require_seat(caller)
        if self._first_version is None:
            self._first_version = match.version
        key = self._key
        if key and self._recorded_version is None and match.seats[self._seat].has_shared_keys:
            key = self._key_for(f"seat {self._seat}")
            self._recorded_version = self._repository.load(match.id, key).recorded_version
        if self._recorded_version is not None:
            return None
        if due := self._due_first(match, now):
            return autoplay.answer(self._repository, match, due)
        require_player(match, caller)
        return self._judge(match, now)._replace(idempotency_key=key)

    def _due_first(self, match: AnyMatch, now: int) -> autoplay.Due | None:
        """A timeout comes before the move. So does a forgotten bot, unless the seat is to act."""
        game = self._repository.game
        due = autoplay.find_due(game, match, now)
        if due is None or clocks.is_overdue(match, now):
            return due
        is_to_act = self._seat in game.to_act(match.state)
        return None if is_to_act or self._played_first >= autoplay.MOVES_PER_REQUEST else due

    def _judge(self, match: AnyMatch, now: int) -> Change:
        game, command = self._repository.game, self._command
        try:
            check_playable(match)
            if command.version is None or not moves.is_current(match, command.version):
                self._check_not_late(match)
                if command.version is not None:
                    detail = f"The match is at version {match.version}, not {command.version}."
                    raise MatchError("version_conflict", detail)
            return moves.move(game, match, self._seat, command.action, "player", now)
        except (IllegalAction, MatchError) as refusal:
            outcome = "conflict" if refusal.code == "version_conflict" else "refused"
            self._repository.observer.moved(game.id, "player", outcome)
            raise

    def _check_not_late(self, match: AnyMatch) -> None:
        """Refuses a move for a turn that a bot has already played.

        That is so if the seat timed out during this request, or if it timed out before and the
        action is of a type that the seat can't play now.
        """
        timed_out = match.seats[self._seat].timed_out
        if not timed_out:
            return
        legal = self._repository.game.legal_actions(match.state, self._seat)
        fits = match.has_ended or any(self._command.action.type == other.type for other in legal)
        if timed_out > (self._first_version or 0) or not fits:
            detail = "Your time ran out, and a bot answered for you."
            raise MatchError("version_conflict", detail, "timed_out")

    def _repeat(self, match: AnyMatch, version: int) -> Moved:
        """The move's entry and those played right after it, with the match as it is now."""
        repository = self._repository
        match = autoplay.catch_up(repository, match)
        until = min(match.version, version + autoplay.MOVES_PER_REQUEST)
        entries = repository.entries(match.id, version - 1, until)
        if not entries:  # A failover has just lost it.
            raise too_busy()
        if entries[0].action != self._command.action:
            detail = f"This Idempotency-Key was used for another action, at version {version}."
            raise MatchError("idempotency_key_reused", detail)
        repository.observer.moved(repository.game.id, "player", "repeated")
        following = takewhile(lambda entry: entry.cause in ("bot", "auto"), entries[1:])
        return Moved(self._seat, match, [entries[0], *following])
