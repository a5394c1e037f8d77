"""What is played without being sent: bots' turns, standing orders and timeouts.

Whoever finds one due plays it. For an app's match, the job runner also comes to look.
"""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine.game import AnyGame
from ..stores.interface import DamagedMatch, StoreUnavailable
from . import bots, clocks
from .errors import MatchError
from .repository import Loaded, MatchRepository
from .stored import AnyEntry, AnyMatch, Cause
from .transitions import departures, moves
from .transitions.change import Change

MOVES_PER_REQUEST = 24

_log = logging.getLogger(__name__)


class Due(NamedTuple):
    seat: int
    cause: Cause
    action: Any = None
    """A standing order's action. A bot has yet to choose one."""


def find_due(game: AnyGame, match: AnyMatch, now: int) -> Due | None:
    if match.status != "playing":
        return None
    to_act = game.to_act(match.state)
    for seat in to_act:
        if match.seats[seat].kind == "bot":
            return Due(seat, "bot")
        if match.seats[seat].auto and (action := _ordered(game, match, seat)) is not None:
            return Due(seat, "auto", action)
    return Due(to_act[0], "timeout") if clocks.is_overdue(match, now) else None


def due_at(game: AnyGame, match: AnyMatch) -> int | None:
    """When something next falls due without anyone's request."""
    return match.changed_at if find_due(game, match, now=0) else match.deadline


def awaited(game: AnyGame, match: AnyMatch) -> tuple[int, ...]:
    """The people who have a decision to make, which no standing order answers."""
    to_act = game.to_act(match.state) if match.status == "playing" else ()
    return tuple(
        seat
        for seat in to_act
        if match.seats[seat].kind == "player" and _ordered(game, match, seat) is None
    )


def answer(repository: MatchRepository, match: AnyMatch, due: Due) -> Change | None:
    """The change that plays what is due."""
    game, seat, action = repository.game, match.seats[due.seat], due.action
    if due.cause == "timeout" and seat.timeouts_in_a_row + 1 == match.forfeit_after:
        return departures.resign(game, match, due.seat, "timeout", repository.now())
    if action is None:
        action = bots.choose(game, match, due.seat, seat.level or match.stand_in)
    return moves.move(game, match, due.seat, action, due.cause, repository.now())


def play(repository: MatchRepository, match: AnyMatch) -> Change:
    """Plays the next thing that is due. The answer has no entry if nothing is."""

    def play_due(loaded: Loaded) -> Change | None:
        due = find_due(repository.game, loaded.match, loaded.now)
        return due and answer(repository, loaded.match, due)

    return repository.update(match.id, play_due, start_from=match, confirm=False)


def follow_up(repository: MatchRepository, change: Change) -> tuple[AnyMatch, Sequence[AnyEntry]]:
    """Plays what is due after a change that has landed, and which stands whatever happens here."""
    match, entries = change.match, [change.entry] if change.entry else []
    try:
        for _ in range(MOVES_PER_REQUEST):
            if not find_due(repository.game, match, repository.now()):
                break
            played = play(repository, match)
            # If another request got in first, it carries on from there.
            if played.entry is None or played.entry.parent != match.commit:
                break
            match = played.match
            entries.append(played.entry)
    except (StoreUnavailable, MatchError):  # The store failed, or the match was deleted.
        pass
    except Exception:
        _log.exception("A bot failed after a person's move.")
    return match, entries


def play_all(repository: MatchRepository, match: AnyMatch) -> AnyMatch:
    """The match once nothing is due, or after as many moves as one request plays."""
    for _ in range(MOVES_PER_REQUEST):
        if not find_due(repository.game, match, repository.now()):
            break
        match = play(repository, match).match
    return match


def catch_up(repository: MatchRepository, match: AnyMatch) -> AnyMatch:
    """The same, for a reader. A store that takes no writes doesn't stop a read."""
    try:
        return play_all(repository, match)
    except DamagedMatch:
        raise
    except StoreUnavailable:
        return match


def _ordered(game: AnyGame, match: AnyMatch, seat: int) -> Any:
    auto, action = match.seats[seat].auto, None
    if "forced" in auto:
        action = game.forced_action(match.state, seat)
    if action is None and "routine" in auto:
        action = game.routine_action(match.state, seat)
    return action
