"""A person's move: the token, the key, the deadline, the version, the rules, then one commit."""

from itertools import takewhile
from typing import Any, NamedTuple

from ..games import IllegalAction
from . import autoplay, changes
from .errors import MatchError
from .repository import MatchRepository
from .stored import AnyEntry, AnyMatch
from .tokens import require_seat

ATTEMPTS = 100


class MoveCommand(NamedTuple):
    token: str | None
    action: Any
    version: int | None = None
    idempotency_key: str | None = None


class Moved(NamedTuple):
    seat: int
    match: AnyMatch
    entries: list[AnyEntry]


def too_busy() -> MatchError:
    return MatchError("version_conflict", "The match keeps changing. Read it, and try again.")


def make_move(
    repository: MatchRepository, match_id: str, wanted: MoveCommand, receipt: str | None
) -> Moved:
    first_version, played = None, 0
    for _ in range(ATTEMPTS):
        match, landed_as = repository.load_with_receipt(match_id, receipt)
        seat = require_seat(match, wanted.token)
        if first_version is None:
            first_version = match.version
        if landed_as is not None:
            if repository.confirm(match):
                return _repeat(repository, match, seat, wanted.action, landed_as)
        elif due := _due_before(repository, match, seat, played):
            autoplay.play(repository, match, due)
            played += 1
        else:
            change = _judge(repository, match, seat, wanted, first_version)
            if repository.commit(change, receipt):
                return Moved(seat, *autoplay.follow_up(repository, change))
    raise too_busy()


def _due_before(
    repository: MatchRepository, match: AnyMatch, seat: int, played: int
) -> autoplay.Due | None:
    """A timeout comes before the move. So does a forgotten bot, unless the seat is to act too."""
    now = repository.now()
    due = autoplay.find_due(repository.game, match, now)
    if due is None or autoplay.is_overdue(match, now):
        return due
    is_to_act = seat in repository.game.to_act(match.state)
    return None if is_to_act or played >= autoplay.MOVES_PER_REQUEST else due


def _judge(
    repository: MatchRepository, match: AnyMatch, seat: int, wanted: MoveCommand, first_version: int
) -> changes.Change:
    game = repository.game
    try:
        changes.check_playable(match)
        _check_not_timed_out(repository, match, seat, wanted, first_version)
        if wanted.version not in (None, match.version):
            detail = f"The match is at version {match.version}, not {wanted.version}."
            raise MatchError("version_conflict", detail)
        return changes.move(game, match, seat, wanted.action, "player", repository.now())
    except (IllegalAction, MatchError) as refusal:
        outcome = "conflict" if refusal.code == "version_conflict" else "refused"
        repository.observer.moved(game.id, "player", outcome)
        raise


def _check_not_timed_out(
    repository: MatchRepository, match: AnyMatch, seat: int, wanted: MoveCommand, first_version: int
) -> None:
    """Late is a move whose own request saw the timeout, or that fits only the turn it missed."""
    timed_out = match.seats[seat].timed_out
    if not timed_out or wanted.version == match.version:
        return
    awaited = {action.type for action in repository.game.legal_actions(match.state, seat)}
    if timed_out > first_version or (not match.has_ended and wanted.action.type not in awaited):
        raise MatchError("version_conflict", "Your time ran out, and a bot answered for you.")


def _repeat(
    repository: MatchRepository, match: AnyMatch, seat: int, action: object, version: int
) -> Moved:
    """The move's entry and the bots' that followed it, with the match as it is now."""
    match = autoplay.catch_up(repository, match)
    until = min(match.version, version + autoplay.MOVES_PER_REQUEST)
    entries = repository.entries(match.id, version - 1, until)
    if not entries:  # A failover lost it just now.
        raise too_busy()
    if entries[0].action != action:
        detail = f"This Idempotency-Key was used for another action, at version {version}."
        raise MatchError("idempotency_key_reused", detail)
    repository.observer.moved(repository.game.id, "player", "repeated")
    return Moved(seat, match, [entries[0], *takewhile(lambda e: e.cause == "bot", entries[1:])])
